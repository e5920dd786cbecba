/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pv-power.h"

#include "base/pv-built-in.h"
#include "base/pv-locale.h"
#include "base/pv-text.h"
#include "rules/pv-rules-enums.h"

#include <glib/gi18n.h>

static void
read_modifiers (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  PvSaveModifiers *modifiers = value;
  PvJson item;

  if (!pv_json_is_list (json, NULL))
    *modifiers = (PvSaveModifiers){ { pv_json_number (json, NULL, 0) }, 1 };
  else
    PV_JSON_FOR_EACH (item, json, PV_MAX_SAVE_MODIFIERS)
      modifiers->items[modifiers->count++] = pv_json_number (&item, NULL, 0);
}

static void
write_modifiers (const PvField *field, gconstpointer value, PvJsonWriter *writer,
                 gconstpointer context)
{
  const PvSaveModifiers *modifiers = value;

  if (modifiers->count == 1)
    {
      pv_json_put_int (writer, field->key, modifiers->items[0]);
      return;
    }
  pv_json_begin_list (writer, field->key);
  for (int i = 0; i < modifiers->count; i++)
    pv_json_put_int (writer, NULL, modifiers->items[i]);
  pv_json_end_list (writer);
}

static const PvFieldType field_modifiers = { read_modifiers, write_modifiers,
                                             PV_SCHEMA_REF ("numbers") };

static bool
has_category (gconstpointer save)
{
  return !((const PvPowerSave *)save)->call.unnamed;
}

static PvFields
finish_save (gpointer record, const PvJson *json, PvFields given, gconstpointer context)
{
  PvSaveCall *call = &((PvPowerSave *)record)->call;

  call->allowed = true;
  call->unnamed = !pv_json_has (json, "against");
  if (call->unnamed)
    call->against = PV_SAVE_SPELL;
  return given;
}

#define SAVE(key, member, type) PV_FIELD (PvPowerSave, key, member, type)

static const PvField save_fields[] = {
  { SAVE ("against", call.against, pv_field_enum), .get_type = pv_save_get_type,
    .presence = PV_PRESENCE (PvPowerSave, call.allowed), .applies = has_category,
    .row = { 1, N_ ("Against"), 3 } },
  { SAVE ("modifier", modifiers, field_modifiers), .row = { 1, N_ ("Modifier"), 3 } },
  { SAVE ("check", call.check, pv_field_enum), .get_type = pv_save_check_get_type,
    .row = { 1, N_ ("Check of an ability, in place of the save"), 6 } },
  { SAVE ("difficulty", call.difficulty, pv_field_number), 1, PV_MAX_NUMBER,
    .row = { 1, N_ ("Difficulty, in the d20 game"), 6 } },
  { SAVE ("halves", call.halves, pv_field_switch),
    .row = { 1, N_ ("A save halves the damage"), 6 } },
  { SAVE ("from_hd", from_hd, pv_field_hit_dice),
    .row = { 1, N_ ("No save under these hit dice"), 6 } },
  { SAVE ("from_lead", from_lead, pv_field_number), 1, PV_MAX_DICE,
    .row = { 1, N_ ("But a save from so many hit dice above the caster"), 6 } },
  { SAVE ("to_hd", to_hd, pv_field_hit_dice),
    .row = { 1, N_ ("No save above these hit dice"), 6 } },
  { SAVE ("weak_hd", weak_hd, pv_field_hit_dice),
    .row = { 1, N_ ("Weak up to these hit dice"), 3 } },
  { SAVE ("weak_modifier", weak_modifier, pv_field_number),
    .row = { 1, N_ ("Modifier for the weak"), 3 } },
  { SAVE ("human_modifier", human_modifier, pv_field_number),
    .row = { 1, N_ ("Modifier for humans"), 6 } },
  { SAVE ("foes_only", foes_only, pv_field_switch),
    .row = { 1, N_ ("Only the unwilling save"), 6 } },
  { NULL },
};

const PvRecord pv_power_save_record = { "save", sizeof (PvPowerSave), save_fields,
                                        .finish = finish_save };

static void
read_count (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  PvTargetCount *count = value;

  count->any = pv_json_is_string (json, NULL) && g_str_equal (pv_json_string (json, NULL), "any");
  if (!count->any)
    pv_field_formula.read (field, &count->most, json, context);
  if (pv_formula_has_dice (&count->most)
      || (!count->any && count->most.text == NULL && count->most.dice.bonus < 1))
    pv_json_fail (json, NULL, _ ("expected “any”, or a number of targets with no dice in it"));
}

static void
write_count (const PvField *field, gconstpointer value, PvJsonWriter *writer, gconstpointer context)
{
  const PvTargetCount *count = value;

  if (count->any)
    pv_json_put_string (writer, field->key, "any");
  else
    pv_field_formula.write (field, &count->most, writer, context);
}

static bool
is_same_count (const PvField *field, gconstpointer first, gconstpointer second)
{
  const PvTargetCount *a = first;
  const PvTargetCount *b = second;

  return a->any == b->any && pv_field_formula.equal (field, &a->most, &b->most);
}

static const PvFieldType field_count = { read_count, write_count, PV_SCHEMA_REF ("dice"), NULL,
                                         is_same_count };

static void
check_effects (const PvEffects *effects, const PvJson *json, const char *key)
{
  PvJson list = pv_json_member (json, key);

  pv_effects_check (effects->items, effects->count, PV_IN_POWERS, &list);
  for (int i = 0; i < effects->count; i++)
    if (effects->items[i].type == PV_EFFECT_TURN
        && (effects->count > 1 || !g_str_equal (key, "effects")))
      pv_json_fail (&list, NULL, _ ("turning must be a power’s only effect"));
}

static PvFields
finish (gpointer record, const PvJson *json, PvFields given, gconstpointer context)
{
  const PvPower *power = record;
  PvDice repeat = pv_formula_work_out (&power->repeat, (PvVariables){ 1, 1 });

  check_effects (&power->effects, json, "effects");
  check_effects (&power->on_save, json, "on_save");
  check_effects (&power->on_foes, json, "on_foes");
  if (pv_dice_highest_sum (&repeat) + repeat.bonus > PV_MAX_REPEAT)
    pv_json_fail (json, "repeat", _ ("a power repeats %d times at most"), PV_MAX_REPEAT);
  if (pv_formula_has_dice (&power->to_hit))
    pv_json_fail (json, "to_hit", _ ("expected a number with no dice in it"));
  if (power->on_save.count > 0 && !power->save.call.allowed)
    pv_json_fail (json, "on_save", _ ("this power allows no saving throw"));
  return given;
}

#define FIELD(key, member, type) PV_FIELD (PvPower, key, member, type)
#define ROW(group, ...) .row = { PV_POWER_ROWS_##group, __VA_ARGS__ }
#define EFFECTS(key, member)                                                                       \
  FIELD (key, member, pv_field_list), .max = PV_MAX_EFFECTS, .record = &pv_effect_record

#define ITEM_MARK 1
#define ITEMS .marks = ITEM_MARK

enum
{
  FIELD_ID,
  FIELD_EFFECTS,
};

static const PvField fields[] = {
  [FIELD_ID] = { FIELD ("id", id, pv_field_name), .required = true },
  [FIELD_EFFECTS] = { EFFECTS ("effects", effects) },
  { FIELD ("name", name, pv_field_name), ROW (MAIN, N_ ("Name"), 6), ITEMS },
  { FIELD ("list", list, pv_field_enum), .get_type = pv_spell_list_get_type,
    ROW (MAIN, N_ ("Spell list"), 2), ITEMS },
  { FIELD ("level", level, pv_field_number), 0, PV_MAX_SPELL_LEVEL, ROW (MAIN, N_ ("Level"), 2),
    ITEMS },
  { FIELD ("time", time, pv_field_number), 0, PV_MAX_NUMBER, ROW (MAIN, N_ ("Casting time"), 2) },
  { FIELD ("tags", tags, pv_field_tags), ROW (MAIN, N_ ("Kind of harm"), 6) },
  { FIELD ("aim", aim, pv_field_enum), .get_type = pv_meant_for_get_type,
    ROW (MAIN, N_ ("Meant for"), 3) },
  { FIELD ("count", count, field_count), ROW (MAIN, N_ ("Targets, or “any”"), 3) },
  { FIELD ("catches", catches, pv_field_number), 1, PV_MAX_COMBATANTS,
    ROW (DETAILS, N_ ("Usually caught in its area"), 6) },
  { FIELD ("only", only, pv_field_tags), ROW (DETAILS, N_ ("Touches only"), 6) },
  { FIELD ("except", except, pv_field_tags), ROW (DETAILS, N_ ("Spares"), 6) },
  { FIELD ("max_hd", max_hd, pv_field_hit_dice), ROW (DETAILS, N_ ("Most hit dice"), 3) },
  { FIELD ("hd_budget", hd_budget, pv_field_formula), ROW (DETAILS, N_ ("Hit dice in all"), 3) },
  { FIELD ("touch", touch, pv_field_switch), ROW (DETAILS, N_ ("A foe must be hit first"), 6) },
  { FIELD ("ranged", ranged, pv_field_switch), ROW (DETAILS, N_ ("It is thrown or shot"), 6) },
  { FIELD ("as_fighter", as_fighter, pv_field_switch),
    ROW (DETAILS, N_ ("Aimed as by a fighter"), 6) },
  { FIELD ("out_of_melee", out_of_melee, pv_field_switch),
    ROW (DETAILS, N_ ("Only for those not in melee"), 6) },
  { FIELD ("to_hit", to_hit, pv_field_formula), ROW (DETAILS, N_ ("To attack"), 2) },
  { FIELD ("reaches", reaches, pv_field_formula), ROW (DETAILS, N_ ("It reaches"), 2) },
  { FIELD ("kept", kept, pv_field_formula), ROW (DETAILS, N_ ("Serves again for"), 2) },
  { FIELD ("needs", needs, pv_field_flags), .get_type = pv_senses_get_type },
  { FIELD ("once", once, pv_field_switch), ROW (DETAILS, N_ ("One save holds for the fight"), 6) },
  { FIELD ("save", save, pv_field_object), .record = &pv_power_save_record },
  { EFFECTS ("on_save", on_save) },
  { EFFECTS ("on_foes", on_foes) },
  { FIELD ("repeat", repeat, pv_field_formula), ROW (DETAILS, N_ ("Times"), 2) },
  { FIELD ("lasts", lasts, pv_field_formula), ROW (DETAILS, N_ ("Rounds"), 2) },
  { FIELD ("max_level", max_level, pv_field_number), 1, PV_MAX_DICE,
    ROW (DETAILS, N_ ("Highest L"), 2) },
  { FIELD ("free", free, pv_field_switch), ROW (DETAILS, N_ ("It takes no action"), 6) },
  { FIELD ("text", text, pv_field_text), ROW (MAIN, N_ ("Reminder"), 6) },
  { FIELD ("uses", uses, pv_field_number), 0, PV_MAX_USES },
  { FIELD ("per", per, pv_field_enum), .get_type = pv_per_get_type,
    ROW (USES, N_ ("Its uses are for"), 6), ITEMS },
  { FIELD ("every", every, pv_field_number), 1, PV_MAX_USES,
    ROW (USES, N_ ("Once in so many rounds"), 3) },
  { FIELD ("caster_level", caster_level, pv_field_number), 1, PV_MAX_DICE,
    ROW (USES, N_ ("Caster level"), 3), ITEMS },
  { NULL },
};

/* With "effects" a power is whole. Without, it varies the book's, or is only words. */
static void
read_item (gpointer value, const PvJson *json, gconstpointer context)
{
  bool is_object = pv_json_is_object (json, NULL);
  const char *key = is_object ? "id" : NULL;
  const char *id = pv_json_require (json, key) ? pv_json_name (json, key) : NULL;
  bool is_whole = is_object && pv_json_has (json, "effects");
  const PvPower *model = id != NULL && !is_whole ? pv_book_find (id) : NULL;

  if (model != NULL)
    {
      *(PvPower *)value = *model;
      pv_record_own (&pv_power_record, value);
    }
  else if (id != NULL && !is_whole
           && !(is_object && (pv_json_has (json, "text") || pv_json_has (json, "name"))))
    pv_json_fail (json, key, _ ("there is no power named “%s”"), id);
  if (is_object)
    pv_record_read (&pv_power_record, value, json, context);
}

static void
write_item (gconstpointer value, PvJsonWriter *writer, const char *key, gconstpointer context)
{
  const PvPower *power = value;
  const PvPower *model = pv_book_find (power->id);
  PvFields varied = model != NULL ? pv_record_compare (&pv_power_record, power, model) : ~0UL;
  bool is_whole = varied & PV_FIELD_BIT (FIELD_EFFECTS);

  if (varied == 0)
    {
      pv_json_put_string (writer, key, power->id);
      return;
    }
  pv_json_begin_object (writer, key);
  pv_record_write_members (&pv_power_record, power, is_whole ? NULL : model, writer, context);
  if (is_whole && power->effects.count == 0)
    pv_json_put_text (writer, "effects", "[]");
  pv_json_end_object (writer);
}

const PvRecord pv_power_record = {
  "power",           sizeof (PvPower),   fields, &(PvPower){ .uses = PV_USUAL_USES }, finish,
  .read = read_item, .write = write_item
};

PvFields
pv_power_get_fields_of_item (void)
{
  return pv_record_select (&pv_power_record, ITEM_MARK);
}

char *
pv_power_make_id (const char *name)
{
  g_autofree char *folded = g_strdelimit (pv_text_fold (name), " ", '-');
  g_autofree char *stem =
      g_utf8_substring (folded, 0, MIN (g_utf8_strlen (folded, -1), PV_MAX_NAME / 2));

  return g_strconcat ("own-", stem, NULL);
}

PvPower *
pv_power_new (const char *id)
{
  PvPower *power = pv_power_copy (pv_power_record.usual);

  power->id = g_strdup (id);
  return power;
}

PvPower *
pv_power_new_reminder (const char *name)
{
  g_autofree char *id = pv_power_make_id (name);
  PvPower *power = pv_power_new (id);

  power->name = g_strdup (name);
  power->aim = PV_MEANT_FOR_SELF;
  power->uses = 1;
  return power;
}

PvPower *
pv_power_copy (const PvPower *power)
{
  return pv_record_copy (&pv_power_record, power);
}

void
pv_power_free (PvPower *power)
{
  pv_record_free (&pv_power_record, power);
}

static void
read_field (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  *(PvPower **)value = pv_power_new (NULL);
  read_item (*(PvPower **)value, json, context);
}

static void
write_field (const PvField *field, gconstpointer value, PvJsonWriter *writer, gconstpointer context)
{
  write_item (*(PvPower *const *)value, writer, field->key, context);
}

static bool
is_same_field (const PvField *field, gconstpointer first, gconstpointer second)
{
  const PvPower *a = *(PvPower *const *)first;
  const PvPower *b = *(PvPower *const *)second;

  return a == NULL || b == NULL ? a == b : pv_record_compare (&pv_power_record, a, b) == 0;
}

static void
own_field (const PvField *field, gpointer value)
{
  if (*(PvPower **)value != NULL)
    *(PvPower **)value = pv_power_copy (*(PvPower **)value);
}

static void
clear_field (const PvField *field, gpointer value)
{
  g_clear_pointer ((PvPower **)value, pv_power_free);
}

const PvFieldType pv_field_power = { read_field, write_field,   PV_SCHEMA_REF ("power"),
                                     NULL,       is_same_field, own_field,
                                     clear_field };

static gpointer
load_book (gpointer unused)
{
  static const char *const files[] = { "rules/wizard-spells.json", "rules/priest-spells.json",
                                       "rules/monster-powers.json" };
  PvPowers *book = g_new0 (PvPowers, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      PvJsonDocument *document = pv_built_in_open (files[i]);
      PvJson list = pv_json_root (document);
      PvJson item;

      PV_JSON_FOR_EACH (item, &list, G_MAXINT)
        {
          g_autoptr (PvPower) power = pv_power_new (NULL);

          pv_record_read (&pv_power_record, power, &item, &(PvDialect){ 0 });
          pv_items_append (book, &pv_power_record, power);
        }
      pv_built_in_close (document);
    }
  return book;
}

const PvPowers *
pv_book_get (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load_book, NULL);
}

const PvPower *
pv_powers_find (const PvPowers *powers, const char *id)
{
  for (int i = 0; i < powers->count; i++)
    if (g_strcmp0 (powers->items[i].id, id) == 0)
      return &powers->items[i];
  return NULL;
}

const PvPower *
pv_book_find (const char *id)
{
  return pv_powers_find (pv_book_get (), id);
}

const char *
pv_power_translate_name (const char *name)
{
  const PvPowers *book = pv_book_get ();

  for (int i = 0; i < book->count; i++)
    if (g_str_equal (book->items[i].name, name))
      return pv_translate_data (name);
  return g_dpgettext2 (NULL, "item", name);
}

const char *
pv_power_get_label (const PvPower *power)
{
  return pv_power_translate_name (pv_power_get_name (power));
}

const char *
pv_power_get_text (const PvPower *power)
{
  const PvPower *model = pv_book_find (power->id);

  if (power->of_item && power->text != NULL)
    return pv_translate_data (g_dpgettext2 (NULL, "item", power->text));
  return power->text != NULL && model != NULL && g_strcmp0 (model->text, power->text) == 0
             ? pv_translate_data (power->text)
             : power->text;
}

int
pv_power_count_targets (const PvPower *power, PvVariables variables)
{
  if (power->count.any || pv_power_turns (power))
    return G_MAXINT;
  return MAX (1, pv_formula_work_out (&power->count.most, variables).bonus);
}

int
pv_power_get_save_modifier (const PvPower *power, int n_targets)
{
  const PvSaveModifiers *modifiers = &power->save.modifiers;

  return modifiers->count > 0 ? modifiers->items[CLAMP (n_targets, 1, modifiers->count) - 1] : 0;
}
