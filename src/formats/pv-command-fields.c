/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/pv-command-fields.h"

#include "fight/pv-powers.h"
#include "formats/pv-fight-file.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#define NAME PV_SCHEMA_REF ("name")
#define NAMES PV_SCHEMA_REF ("names")
#define NUMBERS_BY_NAME                                                                            \
  "{\"type\": \"object\", \"additionalProperties\": " PV_SCHEMA_REF ("number") "}"

static gpointer
hold_array (const PvCommandContext *context, GArray *array, int *count)
{
  *count = (int)array->len;
  pv_pool_keep (context->held, array, (GDestroyNotify)g_array_unref);
  return array->data;
}

/* A creature, or a horde: then @fighter is left 0. Returns: (nullable): the entry */
static const PvEntry *
read_anyone (const PvCommandContext *context, const PvJson *json, PvId *fighter)
{
  const PvFight *fight = context->fight;
  const char *name = pv_json_require (json, NULL) ? pv_json_name (json, NULL) : NULL;
  const PvFighter *one = name != NULL ? pv_fight_find_fighter (fight, name) : NULL;
  const PvEntry *entry = name != NULL && one == NULL ? pv_fight_find_entry (fight, name) : NULL;

  *fighter = one != NULL ? one->id : 0;
  if (name != NULL && one == NULL && entry == NULL)
    pv_json_fail (json, NULL, _ ("there is nobody named “%s”"), name);
  return one != NULL ? pv_fight_get_entry_of (fight, one) : entry;
}

static void
read_one (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  if (read_anyone (context, json, value) != NULL && *(PvId *)value == 0)
    pv_json_fail (json, NULL, _ ("“%s” is a horde: name one of its members"),
                  pv_json_name (json, NULL));
}

const PvFieldType pv_field_one = { read_one, NULL, NAME };

static void
read_entry (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  const PvEntry *entry = read_anyone (context, json, &(PvId){ 0 });

  *(PvId *)value = entry != NULL ? entry->id : 0;
}

const PvFieldType pv_field_entry = { read_entry, NULL, NAME };

static void
read_chosen (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  PvCommand *command = value;
  const PvEntry *entry = read_anyone (context, json, &command->who);

  command->entry = entry != NULL ? entry->id : 0;
}

const PvFieldType pv_field_chosen = { read_chosen, NULL, NAME };

/* A horde stands for those who are there, but for all its members in a split. A volley at a horde
 * with none left is still aimed at it, and so forbidden. */
static void
add_members (const PvCommand *command, const PvFight *fight, const PvEntry *horde, GArray *ids)
{
  guint before = ids->len;

  if (command->type != PV_COMMAND_SPLIT)
    pv_fight_add_targets (fight, horde, ids);
  if (ids->len == before
      && (command->type == PV_COMMAND_SPLIT || command->type == PV_COMMAND_VOLLEY))
    PV_FOR_EACH_MEMBER (member, fight, horde)
      g_array_append_val (ids, member->id);
}

static void
read_targets (const PvField *field, gpointer value, const PvJson *json, gconstpointer data)
{
  const PvCommandContext *context = data;
  g_autofree bool *named = g_new0 (bool, (gsize)context->fight->n_entries + 1);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (PvId));
  PvCommand *command = value;
  PvJson item;

  PV_JSON_FOR_EACH (item, json, PV_MAX_COMBATANTS)
    {
      PvId id;
      const PvEntry *entry = read_anyone (context, &item, &id);

      if (id != 0)
        g_array_append_val (ids, id);
      else if (entry != NULL && !named[entry->id])
        {
          named[entry->id] = true;
          add_members (command, context->fight, entry, ids);
        }
    }
  if (field->required && pv_json_length (json, PV_MAX_COMBATANTS) == 0)
    pv_json_fail (json, NULL, _ ("a value is needed here"));
  pv_fight_drop_repeats (context->fight, ids);
  command->targets = hold_array (context, ids, &command->n_targets);
}

const PvFieldType pv_field_targets = { read_targets, NULL, NAMES };

/* Toward a horde is toward its first member who stands. */
static void
read_toward (const PvField *field, gpointer value, const PvJson *json, gconstpointer data)
{
  const PvCommandContext *context = data;
  PvCommand *command = value;
  const PvEntry *goal = read_anyone (context, json, &command->target);

  if (goal == NULL)
    return;
  PV_FOR_EACH_MEMBER (member, context->fight, goal)
    if (command->target == 0 && pv_fighter_is_standing (member))
      command->target = member->id;
  if (command->target == 0)
    command->target = goal->first_member;
}

const PvFieldType pv_field_toward = { read_toward, NULL, NAME };

static void
read_side (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  g_autoptr (GPtrArray) sides = pv_fight_list_sides (((const PvCommandContext *)context)->fight);
  const char *side = pv_json_name (json, NULL);

  if (side != NULL && !g_ptr_array_find_with_equal_func (sides, side, g_str_equal, NULL))
    pv_json_fail (json, NULL, _ ("nobody is on the side “%s”"), side);
  *(const char **)value = side;
}

const PvFieldType pv_field_side = { read_side, NULL, NAME };

static void
read_exceptions (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (PvId));
  PvCommand *command = value;
  PvJson item;

  PV_JSON_FOR_EACH (item, json, PV_MAX_COMBATANTS)
    {
      PvId id;

      read_entry (field, &id, &item, context);
      g_array_append_val (ids, id);
    }
  command->start.exceptions = hold_array (context, ids, &command->start.n_exceptions);
}

const PvFieldType pv_field_exceptions = { read_exceptions, NULL, NAMES };

static void
read_scores (const PvField *field, gpointer value, const PvJson *json, gconstpointer data)
{
  const PvCommandContext *context = data;
  GArray *scores = g_array_new (FALSE, FALSE, sizeof (PvScore));
  g_autoptr (GList) names = pv_json_keys (json);
  PvCommand *command = value;

  for (const GList *name = names; name != NULL; name = name->next)
    {
      const PvEntry *entry = pv_fight_find_entry (context->fight, name->data);
      PvScore score = { entry != NULL ? entry->id : 0, pv_json_number (json, name->data, 0) };

      if (entry == NULL)
        pv_json_fail (json, NULL, _ ("there is nobody named “%s”"), (const char *)name->data);
      g_array_append_val (scores, score);
    }
  command->scores.items = hold_array (context, scores, &command->scores.count);
}

const PvFieldType pv_field_scores = { read_scores, NULL, NUMBERS_BY_NAME };

static void
read_spent (const PvField *field, gpointer value, const PvJson *json, gconstpointer data)
{
  const PvCommandContext *context = data;
  GArray *all = g_array_new (FALSE, FALSE, sizeof (PvSpentUses));
  g_autoptr (GList) ids = pv_json_keys (json);
  PvCommand *command = value;
  const PvEntry *entry = pv_fight_get_entry (context->fight, command->entry);

  for (const GList *id = ids; id != NULL && entry != NULL; id = id->next)
    {
      PvSpentUses spent = { id->data, pv_json_int (json, id->data, 0, PV_MAX_USES, 0) };
      PvId who = command->who != 0 ? command->who : entry->first_member;

      if (pv_fighter_find_power (pv_fight_get_fighter (context->fight, who), spent.id) < 0)
        pv_json_fail (json, NULL, _ ("there is no power named “%s”"), spent.id);
      g_array_append_val (all, spent);
    }
  command->wear.spent = hold_array (context, all, &command->wear.n_spent);
}

const PvFieldType pv_field_spent = { read_spent, NULL, NUMBERS_BY_NAME };

static void
read_held (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  gpointer object = g_malloc (field->record->size);

  pv_record_init (field->record, object);
  pv_record_read (field->record, object, json, context);
  *(gconstpointer *)value =
      pv_pool_keep (((const PvCommandContext *)context)->held, object, g_free);
}

static void
write_held_schema (const PvField *field, PvJsonWriter *writer)
{
  pv_field_object.write_schema (field, writer);
}

const PvFieldType pv_field_held = { read_held, NULL, NULL, write_held_schema };

static void
read_held_dice (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  PvDice *dice = g_new0 (PvDice, 1);

  pv_dice_read (dice, json, NULL);
  *(const PvDice **)value = pv_pool_keep (((const PvCommandContext *)context)->held, dice, g_free);
}

const PvFieldType pv_field_held_dice = { read_held_dice, NULL, PV_SCHEMA_REF ("dice") };

static void
read_held_table (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  *(const PvTable **)value = pv_pool_keep (((const PvCommandContext *)context)->held,
                                           pv_table_read (json), (GDestroyNotify)pv_table_unref);
}

const PvFieldType pv_field_held_table = { read_held_table, NULL, PV_SCHEMA_REF ("table") };

#define PATH_SCHEMA "{\"type\": \"string\"}"

static void
read_held_fight (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  PvPool *held = ((const PvCommandContext *)context)->held;
  const char *path = pv_json_string (json, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = NULL;

  if (path == NULL)
    return;
  file = g_file_new_for_path (path);
  *(const PvFight **)value = pv_fight_read_file (file, held, &error);
  if (error != NULL)
    pv_json_fail (json, NULL, "%s: %s", path, error->message);
}

const PvFieldType pv_field_held_fight = { read_held_fight, NULL, PATH_SCHEMA };

static void
read_room (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  PvCommand *command = value;

  read_held_fight (field, (gpointer)&command->meet.room, json, context);
  if (command->meet.room != NULL)
    command->meet.path = pv_pool_keep (((const PvCommandContext *)context)->held,
                                       realpath (pv_json_string (json, NULL), NULL), free);
}

const PvFieldType pv_field_room = { read_room, NULL, PATH_SCHEMA };
