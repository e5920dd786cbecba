/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A combatant in a file, with nothing that can be derived. */

#include "fight/pv-fight-enums.h"
#include "fight/pv-powers.h"
#include "formats/pv-fight-records.h"
#include "rules/pv-rules-enums.h"

#include <glib/gi18n.h>

#define COUNT 0, PV_MAX_TOTAL
#define LIST_OF(schema) "{\"type\": \"array\", \"items\": " schema "}"
#define INDEX_SCHEMA "{\"type\": \"integer\", \"minimum\": 0}"

/* A PvCondition with whole members. */
typedef struct
{
  const PvConditionKind *kind;
  int rounds;
  PvId opponent;
  int charges;
  bool secret;
  bool untimed;
  bool counting;
  bool owes_turn;
  const char *power;
  PvId user;
  int level;
  bool is_magic;
  PvUpkeep upkeep;
  bool saves_again;
  PvSave against;
} Borne;

/* A source outlives the file's pool, in a party that remembers it. */
static void
read_interned (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  *(const char **)value = g_intern_string (pv_json_name (json, NULL));
}

static void
write_interned (const PvField *field, gconstpointer value, PvJsonWriter *writer,
                gconstpointer context)
{
  pv_json_put_string (writer, field->key, *(const char *const *)value);
}

static const PvFieldType field_interned = { read_interned, write_interned, PV_SCHEMA_REF ("name") };

static const PvField borne_fields[] = {
  { PV_FIELD (Borne, "condition", kind, pv_field_kept_condition), .required = true },
  { PV_FIELD (Borne, "rounds", rounds, pv_field_number), 0, PV_MAX_NUMBER },
  { PV_FIELD (Borne, "opponent", opponent, pv_field_fighter) },
  { PV_FIELD (Borne, "charges", charges, pv_field_number), 0, PV_MAX_CHARGES },
  { PV_FIELD (Borne, "power", power, field_interned) },
  { PV_FIELD (Borne, "user", user, pv_field_fighter) },
  { PV_FIELD (Borne, "level", level, pv_field_number), 0, PV_MAX_DICE },
  { PV_FIELD (Borne, "magic", is_magic, pv_field_switch) },
  { PV_FIELD (Borne, "while", upkeep, pv_field_flags), .get_type = pv_upkeep_get_type },
  { PV_FIELD (Borne, "save_again", against, pv_field_enum), .get_type = pv_save_get_type,
    .presence = PV_PRESENCE (Borne, saves_again) },
  { PV_FIELD (Borne, "secret", secret, pv_field_switch) },
  { PV_FIELD (Borne, "untimed", untimed, pv_field_switch) },
  { PV_FIELD (Borne, "counting", counting, pv_field_switch) },
  { PV_FIELD (Borne, "owes_turn", owes_turn, pv_field_switch) },
  { NULL },
};

const PvRecord pv_borne_record = { "borne", sizeof (Borne), borne_fields };

PvCondition
pv_file_read_borne (const PvJson *json, const PvFileContext *file)
{
  Borne borne = { 0 };

  pv_record_read (&pv_borne_record, &borne, json, file);
  return (PvCondition){ .kind = borne.kind,
                        .rounds = borne.rounds,
                        .opponent = (guint)borne.opponent,
                        .charges = (guint)borne.charges,
                        .secret = borne.secret,
                        .counting = borne.counting,
                        .owes_turn = borne.owes_turn,
                        .untimed = borne.untimed,
                        .source = { borne.power, borne.user, (guint)borne.level, borne.is_magic,
                                    borne.upkeep, borne.saves_again ? 1 + borne.against : 0 } };
}

void
pv_file_write_borne (const PvCondition *condition, PvJsonWriter *writer, const PvFileContext *file)
{
  const PvProvenance *source = &condition->source;
  Borne borne = { .kind = condition->kind,
                  .rounds = condition->rounds,
                  .opponent = condition->opponent,
                  .charges = condition->charges,
                  .secret = condition->secret,
                  .untimed = condition->untimed,
                  .counting = condition->counting,
                  .owes_turn = condition->owes_turn,
                  .power = source->power,
                  .user = source->user,
                  .level = source->level,
                  .is_magic = source->is_magic,
                  .upkeep = source->upkeep,
                  .saves_again = source->save_again > 0,
                  .against = MAX (source->save_again - 1, 0) };

  pv_record_write (&pv_borne_record, &borne, writer, NULL, file);
}

static void
read_conditions (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  const PvFileContext *file = context;
  PvFighter *fighter = value;
  PvJson item;

  PV_JSON_FOR_EACH (item, json, PV_MAX_CONDITIONS)
    {
      int place = pv_json_is_object (&item, NULL)
                      ? -1
                      : pv_json_int (&item, NULL, 0, (int)file->borne->len - 1, -1);

      fighter->conditions[fighter->n_conditions++] =
          place >= 0 ? g_array_index (file->borne, PvCondition, place)
                     : pv_file_read_borne (&item, file);
    }
}

static int
share (const PvFileContext *file, const PvCondition *condition)
{
  g_autoptr (GBytes) key = g_bytes_new (condition, sizeof *condition);
  gpointer place = GUINT_TO_POINTER (file->borne->len);

  if (!g_hash_table_lookup_extended (file->numbers, key, NULL, &place))
    {
      g_hash_table_insert (file->numbers, g_bytes_ref (key), place);
      g_array_append_vals (file->borne, condition, 1);
    }
  return GPOINTER_TO_INT (place);
}

static void
write_conditions (const PvField *field, gconstpointer value, PvJsonWriter *writer,
                  gconstpointer context)
{
  const PvFileContext *file = context;
  const PvFighter *fighter = value;

  if (fighter->n_conditions == 0)
    return;
  pv_json_begin_list (writer, field->key);
  for (int i = 0; i < fighter->n_conditions; i++)
    if (file->numbers != NULL)
      pv_json_put_int (writer, NULL, share (file, &fighter->conditions[i]));
    else
      pv_file_write_borne (&fighter->conditions[i], writer, file);
  pv_json_end_list (writer);
}

static const PvFieldType field_conditions = { read_conditions, write_conditions,
                                              LIST_OF ("{\"anyOf\": [" INDEX_SCHEMA
                                                       ", " PV_SCHEMA_REF ("borne") "]}") };

static void
read_sheet (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  const GArray *models = ((const PvFileContext *)context)->models;
  int place = pv_json_int (json, NULL, 0, (int)models->len - 1, -1);
  PvFighter *fighter = value;

  if (place < 0)
    return;
  fighter->sheet = g_array_index (models, PvFighter, place).sheet;
  fighter->figures = g_array_index (models, PvFighter, place).figures;
}

static void
write_sheet (const PvField *field, gconstpointer value, PvJsonWriter *writer, gconstpointer context)
{
  pv_json_put_int (writer, field->key,
                   GPOINTER_TO_INT (g_hash_table_lookup (((const PvFileContext *)context)->sheets,
                                                         ((const PvFighter *)value)->sheet)));
}

static const PvFieldType field_sheet = { read_sheet, write_sheet, INDEX_SCHEMA };

static void
read_horde (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  ((PvFighter *)value)->entry =
      pv_file_read_reference (((const PvFileContext *)context)->entries, json, NULL);
}

static void
write_horde (const PvField *field, gconstpointer value, PvJsonWriter *writer, gconstpointer context)
{
  const PvEntry *entry =
      pv_fight_get_entry_of (((const PvFileContext *)context)->fight, (const PvFighter *)value);

  if (entry->is_horde)
    pv_json_put_string (writer, field->key, entry->name);
}

static const PvFieldType field_horde = { read_horde, write_horde, PV_SCHEMA_REF ("name") };

static void
read_status (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  ((PvFighter *)value)->status = pv_json_enum (json, NULL, PV_TYPE_STATUS, PV_STATUS_UP);
}

static void
write_status (const PvField *field, gconstpointer value, PvJsonWriter *writer,
              gconstpointer context)
{
  if (!pv_fighter_knows_hp (value))
    pv_json_put_enum (writer, field->key, PV_TYPE_STATUS, ((const PvFighter *)value)->status);
}

static const PvFieldType field_status = { read_status, write_status, PV_SCHEMA_REF ("status") };

typedef struct
{
  const char *weapon;
  PvGear state;
  int metres;
} Lost;

static const PvField lost_fields[] = {
  { PV_FIELD (Lost, "weapon", weapon, pv_field_borrowed_name), .required = true },
  { PV_FIELD (Lost, "state", state, pv_field_enum), .get_type = pv_gear_get_type,
    .required = true },
  { PV_FIELD (Lost, "metres", metres, pv_field_number), COUNT },
  { NULL },
};

static const PvRecord lost_record = { "lost", sizeof (Lost), lost_fields };

static void
read_lost (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  PvFighter *fighter = value;
  PvJson item;

  PV_JSON_FOR_EACH (item, json, PV_MAX_WEAPONS)
    {
      Lost lost = { "" };
      int weapon;

      pv_record_read (&lost_record, &lost, &item, context);
      weapon = pv_json_ok (json) ? pv_sheet_find_weapon (fighter->sheet, lost.weapon) : -1;
      if (weapon < 0 || weapon == fighter->sheet->weapons.count)
        {
          pv_json_fail (&item, "weapon", _ ("there is no weapon named “%s”"),
                        lost.weapon != NULL ? lost.weapon : "");
          return;
        }
      fighter->gear[weapon] = (guint8)lost.state;
      fighter->metres_away[weapon] = lost.metres;
    }
}

static void
write_lost (const PvField *field, gconstpointer value, PvJsonWriter *writer, gconstpointer context)
{
  const PvFighter *fighter = value;

  if (pv_fighter_find_gear (fighter, PV_GEAR_DROPPED) < 0
      && pv_fighter_find_gear (fighter, PV_GEAR_BROKEN) < 0)
    return;
  pv_json_begin_list (writer, field->key);
  for (int i = 0; i < fighter->sheet->weapons.count; i++)
    if (fighter->gear[i] != PV_GEAR_READY)
      pv_record_write (&lost_record,
                       &(Lost){ fighter->sheet->weapons.items[i].name, fighter->gear[i],
                                fighter->metres_away[i] },
                       writer, NULL, context);
  pv_json_end_list (writer);
}

static void
write_items_schema (const PvField *field, PvJsonWriter *writer)
{
  pv_json_put_string (writer, "type", "array");
  pv_json_begin_object (writer, "items");
  pv_field_object.write_schema (field, writer);
  pv_json_end_object (writer);
}

static const PvFieldType field_lost = { read_lost, write_lost, NULL, write_items_schema };

typedef struct
{
  const char *id;
  int used;
  int waits;
  bool declared;
} Uses;

static const PvField uses_fields[] = {
  { PV_FIELD (Uses, "id", id, pv_field_borrowed_name), .required = true },
  { PV_FIELD (Uses, "used", used, pv_field_number), 0, PV_MAX_USES },
  { PV_FIELD (Uses, "waits", waits, pv_field_number), 0, PV_MAX_USES },
  { PV_FIELD (Uses, "declared", declared, pv_field_switch) },
  { NULL },
};

static const PvRecord uses_record = { "uses", sizeof (Uses), uses_fields };

static void
read_uses (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  PvFighter *fighter = value;
  PvJson item;

  PV_JSON_FOR_EACH (item, json, PV_MAX_OWNED_POWERS)
    {
      Uses uses = { "" };
      int place;

      pv_record_read (&uses_record, &uses, &item, context);
      place = pv_json_ok (json) ? pv_fighter_find_power (fighter, uses.id) : -1;
      if (place < 0)
        {
          pv_json_fail (&item, "id", _ ("there is no power named “%s”"),
                        uses.id != NULL ? uses.id : "");
          return;
        }
      fighter->used[place] = (guint8)uses.used;
      fighter->waits[place] = (guint8)uses.waits;
      fighter->waiting = fighter->waiting || uses.waits > 0;
      fighter->declared = uses.declared ? place + 1 : fighter->declared;
    }
}

static void
write_uses (const PvField *field, gconstpointer value, PvJsonWriter *writer, gconstpointer context)
{
  const PvFighter *fighter = value;
  bool begun = false;

  for (int i = 0; i < fighter->figures->n_powers; i++)
    {
      Uses uses = { fighter->figures->powers[i]->id, fighter->used[i], fighter->waits[i],
                    fighter->declared == i + 1 };

      if (uses.used == 0 && uses.waits == 0 && !uses.declared)
        continue;
      if (!begun)
        pv_json_begin_list (writer, field->key);
      begun = true;
      pv_record_write (&uses_record, &uses, writer, NULL, context);
    }
  if (begun)
    pv_json_end_list (writer);
}

static const PvFieldType field_uses = { read_uses, write_uses, NULL, write_items_schema };

/* An array of so many ids, or of so many interned names. */
#define PLACES(field, Type) ((int)((field)->size / sizeof (Type)))

static void
read_withstood (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  PvJson item;

  PV_JSON_FOR_EACH (item, json, PLACES (field, char *))
    read_interned (field, (const char **)value + item.index, &item, context);
}

static void
write_withstood (const PvField *field, gconstpointer value, PvJsonWriter *writer,
                 gconstpointer context)
{
  const char *const *names = value;

  pv_json_begin_list (writer, field->key);
  for (int i = 0; i < PLACES (field, char *) && names[i] != NULL; i++)
    pv_json_put_string (writer, NULL, names[i]);
  pv_json_end_list (writer);
}

static const PvFieldType field_withstood = { read_withstood, write_withstood,
                                             PV_SCHEMA_REF ("names") };

static void
read_spent_items (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  PvFighter *fighter = value;

  for (int i = 0; fighter->sheet != NULL && i < fighter->sheet->items.count; i++)
    fighter->spent_items[i] =
        (guint8)pv_json_int (json, fighter->sheet->items.items[i].id, 0, PV_MAX_STOCK, 0);
}

static void
write_spent_items (const PvField *field, gconstpointer value, PvJsonWriter *writer,
                   gconstpointer context)
{
  const PvFighter *fighter = value;

  if (memcmp (fighter->spent_items, (guint8[PV_MAX_ITEMS]){ 0 }, sizeof fighter->spent_items) == 0)
    return;
  pv_json_begin_object (writer, field->key);
  for (int i = 0; i < fighter->sheet->items.count; i++)
    pv_json_put_int_if_set (writer, fighter->sheet->items.items[i].id, fighter->spent_items[i]);
  pv_json_end_object (writer);
}

static const PvFieldType field_spent_items = {
  read_spent_items, write_spent_items,
  "{\"type\": \"object\", \"additionalProperties\": " INDEX_SCHEMA "}"
};

static void
read_ids (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  PvJson item;

  PV_JSON_FOR_EACH (item, json, PLACES (field, PvId))
    pv_field_fighter.read (field, (PvId *)value + item.index, &item, context);
}

static void
write_ids (const PvField *field, gconstpointer value, PvJsonWriter *writer, gconstpointer context)
{
  const PvId *ids = value;

  pv_json_begin_list (writer, field->key);
  for (int i = 0; i < PLACES (field, PvId); i++)
    if (ids[i] != 0)
      pv_field_fighter.write (&(PvField){ NULL }, &ids[i], writer, context);
    else
      pv_json_put_null (writer, NULL);
  pv_json_end_list (writer);
}

static const PvFieldType field_ids = { read_ids, write_ids,
                                       LIST_OF ("{\"type\": [\"string\", \"null\"]}") };

static const PvField aid_fields[] = {
  { PV_FIELD (PvAid, "ally", ally, pv_field_fighter), .required = true },
  { PV_FIELD (PvAid, "against", against, pv_field_fighter), .required = true },
  { PV_FIELD (PvAid, "bonus", bonus, pv_field_enum), .get_type = pv_aid_bonus_get_type,
    .required = true },
  { NULL },
};

static const PvRecord aid_record = { "aid", sizeof (PvAid), aid_fields };

static bool
is_hero_by_its_sheet (const PvFighter *fighter)
{
  return fighter->figures->in_party && !fighter->sheet->ally;
}

/* It is read with the entry, which knows its default. */
static void
read_nothing (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
}

static void
write_hero (const PvField *field, gconstpointer value, PvJsonWriter *writer, gconstpointer context)
{
  const PvFighter *fighter = value;

  if (fighter->is_hero != is_hero_by_its_sheet (fighter))
    pv_json_put_bool (writer, field->key, fighter->is_hero);
}

static const PvFieldType field_hero = { read_nothing, write_hero, "{\"type\": \"boolean\"}" };

/* Members are read last first, so that each goes at the head of its entry's list. */
static PvFields
join_entry (gpointer record, const PvJson *json, PvFields given, gconstpointer context)
{
  const PvFileContext *file = context;
  PvFighter *fighter = record;
  bool in_horde = fighter->entry != 0;
  PvEntry *entry;

  pv_json_int (json, "hp", -PV_MAX_NUMBER, fighter->max_hp, 0);
  if (!in_horde)
    fighter->entry = pv_file_read_reference (file->entries, json, "name");
  if (fighter->entry == 0)
    return given;
  fighter->is_hero = pv_json_bool (json, "hero", is_hero_by_its_sheet (fighter));
  if (fighter->room != NULL)
    pv_json_require (json, "prepared_as");
  entry = pv_fight_get_entry_of (file->growing, fighter);
  if (entry->is_horde != in_horde
      || (in_horde && g_hash_table_contains (file->entries, fighter->name))
      || (entry->first_member != 0
          && !pv_fighter_is_ally (pv_fight_get_lead (file->fight, entry), fighter)))
    pv_json_fail (json, NULL, _ ("“%s” does not belong with its entry"), fighter->name);
  fighter->next_member = entry->first_member;
  entry->first_member = fighter->id;
  file->growing->n_aids += fighter->aid.ally != 0;
  pv_fighter_refresh (fighter, file->fight);
  return given;
}

#define FIELD(key, member, type) PV_FIELD (PvFighter, key, member, type)

static const PvField fields[] = {
  { FIELD ("name", name, pv_field_kept_name), .required = true },
  { PV_WHOLE_FIELD ("horde", field_horde) },
  { PV_WHOLE_FIELD ("sheet", field_sheet), .required = true },
  { FIELD ("hp", hp, pv_field_number), .required = true },
  { FIELD ("max_hp", max_hp, pv_field_number), 1, PV_MAX_NUMBER },
  { PV_WHOLE_FIELD ("status", field_status) },
  { FIELD ("temp_hp", temp_hp, pv_field_number), 0, PV_MAX_NUMBER },
  { FIELD ("burnt", burnt, pv_field_number), 0, 2 * PV_MAX_NUMBER },
  { FIELD ("slain", slain, pv_field_switch) },
  { FIELD ("drained", drained, pv_field_number), 0, PV_MAX_DICE },
  { FIELD ("drained_hp", drained_hp, pv_field_number), COUNT },
  { FIELD ("held_status", held_status, pv_field_enum), .get_type = pv_status_get_type },
  { FIELD ("held_hp", held_hp, pv_field_number) },
  { PV_WHOLE_FIELD ("hero", field_hero) },
  { FIELD ("absent", away, pv_field_switch) },
  { FIELD ("awarded", awarded, pv_field_switch) },
  { FIELD ("room", room, pv_field_kept_name) },
  { FIELD ("prepared_as", prepared_as, pv_field_kept_name) },
  { FIELD ("came_changed", came_changed, pv_field_switch) },
  { FIELD ("edited", edited, pv_field_switch) },
  { FIELD ("position", position, pv_field_number), -PV_BAND_OUT_OF_RANGE, PV_BAND_OUT_OF_RANGE },
  { FIELD ("damage_dealt", damage_dealt, pv_field_number), COUNT },
  { PV_WHOLE_FIELD ("conditions", field_conditions) },
  { PV_WHOLE_FIELD ("lost", field_lost), .record = &lost_record },
  { PV_WHOLE_FIELD ("powers", field_uses), .record = &uses_record },
  { FIELD ("spent_move", spent.move, pv_field_switch) },
  { FIELD ("spent_attack", spent.attack, pv_field_switch) },
  { FIELD ("blows", spent.blows, pv_field_number), COUNT },
  { FIELD ("routine_step", routine_step, pv_field_number), 0, PV_MAX_ROUTINE },
  { FIELD ("hurt", hurt, pv_field_switch) },
  { FIELD ("charging", charging, pv_field_switch) },
  { FIELD ("holding", holding, pv_field_switch) },
  { FIELD ("held_for", held_for, pv_field_fighter) },
  { FIELD ("aid", aid, pv_field_object), .record = &aid_record },
  { FIELD ("open_to", open_to, field_ids) },
  { FIELD ("struck", struck, field_ids) },
  { FIELD ("dares", dares, pv_field_fighter) },
  { FIELD ("daunted_by", daunted_by, pv_field_fighter) },
  { FIELD ("withstood", withstood, field_withstood) },
  { FIELD ("sustains", sustains, pv_field_switch) },
  { FIELD ("temp_from", temp_from, field_interned) },
  { FIELD ("mending", mending, pv_field_number), COUNT },
  { PV_WHOLE_FIELD ("spent_items", field_spent_items) },
  { NULL },
};

const PvRecord pv_combatant_record = { "combatant", sizeof (PvFighter), fields,
                                       .finish = join_entry };
