/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Entries, timers, events, and what the players last saw. */

#include "formats/pv-fight-records.h"

#include "fight/pv-fight-enums.h"

#include <glib/gi18n.h>

#define TOTAL -PV_MAX_TOTAL, PV_MAX_TOTAL
#define COUNT 0, PV_MAX_TOTAL

PvId
pv_file_read_reference (GHashTable *ids, const PvJson *json, const char *key)
{
  const char *name = pv_json_name (json, key);
  PvId id = name != NULL ? GPOINTER_TO_INT (g_hash_table_lookup (ids, name)) : 0;

  if (name != NULL && id == 0)
    pv_json_fail (json, key, _ ("there is nobody named “%s”"), name);
  return id;
}

static void
read_fighter (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  *(PvId *)value = pv_file_read_reference (((const PvFileContext *)context)->fighters, json, NULL);
}

static void
write_fighter (const PvField *field, gconstpointer value, PvJsonWriter *writer,
               gconstpointer context)
{
  const PvFight *fight = ((const PvFileContext *)context)->fight;

  pv_json_put_string (writer, field->key, pv_fight_get_fighter (fight, *(const PvId *)value)->name);
}

const PvFieldType pv_field_fighter = { read_fighter, write_fighter, PV_SCHEMA_REF ("name") };

static void
read_kept_name (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  *(const char **)value =
      pv_pool_keep_text (((const PvFileContext *)context)->fight->pool, pv_json_name (json, NULL));
}

static void
write_kept_name (const PvField *field, gconstpointer value, PvJsonWriter *writer,
                 gconstpointer context)
{
  pv_json_put_string (writer, field->key, *(const char *const *)value);
}

const PvFieldType pv_field_kept_name = { read_kept_name, write_kept_name, PV_SCHEMA_REF ("name") };

static void
read_kept_condition (const PvField *field, gpointer value, const PvJson *json,
                     gconstpointer context)
{
  pv_field_condition_kind.read (field, value, json, context);
  pv_fight_keep_condition (((const PvFileContext *)context)->growing,
                           *(const PvConditionKind **)value);
}

static void
write_kept_condition (const PvField *field, gconstpointer value, PvJsonWriter *writer,
                      gconstpointer context)
{
  pv_field_condition_kind.write (field, value, writer, context);
}

const PvFieldType pv_field_kept_condition = { read_kept_condition, write_kept_condition,
                                              PV_SCHEMA_REF ("condition") };

#define ENTRY(key, member, type) PV_FIELD (PvEntry, key, member, type)

static const PvField entry_fields[] = {
  { ENTRY ("name", name, pv_field_kept_name), .required = true },
  { ENTRY ("horde", is_horde, pv_field_switch) },
  { ENTRY ("initiative", score, pv_field_number), TOTAL,
    .presence = PV_PRESENCE (PvEntry, has_score) },
  { ENTRY ("pinned", pinned, pv_field_switch) },
  { ENTRY ("turn", turn, pv_field_enum), .get_type = pv_turn_get_type },
  { ENTRY ("ticks_spent", ticks_spent, pv_field_number), 0, PV_MAX_NUMBER },
  { ENTRY ("surprised", surprised, pv_field_switch) },
  { ENTRY ("speed", speed, pv_field_number), .presence = PV_PRESENCE (PvEntry, declared) },
  { ENTRY ("shows_armour", shows_armour, pv_field_switch) },
  { ENTRY ("morale_checks", morale_checks, pv_field_number), 0, 2 },
  { ENTRY ("morale_due", morale_due, pv_field_switch) },
  { NULL },
};

const PvRecord pv_entry_record = { "entry", sizeof (PvEntry), entry_fields };

static const PvField timer_fields[] = {
  { PV_FIELD (PvTimer, "name", name, pv_field_kept_name), .required = true },
  { PV_FIELD (PvTimer, "rounds", rounds, pv_field_number), 1, PV_MAX_NUMBER, .required = true },
  { PV_FIELD (PvTimer, "shown", shown, pv_field_switch) },
  { NULL },
};

const PvRecord pv_timer_record = { "timer", sizeof (PvTimer), timer_fields };

/* The row of a built-in table is known by its roll; any other is written out. */
static const PvRow *
read_row (const PvJson *json, PvRole role, int roll, const PvFileContext *file)
{
  PvTable *holder;

  if (pv_json_is_string (json, NULL))
    return pv_table_find_row (pv_table_get_built_in (role), roll);
  holder = pv_table_new (NULL, &(PvDice){ 0 });
  pv_table_read_row (holder, json);
  return pv_fight_keep_table (file->growing, holder)->rows;
}

static void
write_row (const PvRow *row, PvRole role, int roll, PvJsonWriter *writer)
{
  if (row == NULL)
    return;
  if (row == pv_table_find_row (pv_table_get_built_in (role), roll))
    pv_json_put_string (writer, "row", "built-in");
  else
    pv_row_write (row, writer, "row");
}

#define ROW_SCHEMA "{\"anyOf\": [{\"const\": \"built-in\"}, " PV_SCHEMA_REF ("row") "]}"

static void
read_event_row (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  PvEvent *event = value;

  event->row = read_row (json, event->role != 0, event->roll, context);
}

static void
write_event_row (const PvField *field, gconstpointer value, PvJsonWriter *writer,
                 gconstpointer context)
{
  const PvEvent *event = value;

  write_row (event->row, event->role, event->roll, writer);
}

static const PvFieldType field_event_row = { read_event_row, write_event_row, ROW_SCHEMA };

static void
read_defence (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  PvDefence *defence = g_new0 (PvDefence, 1);

  pv_record_read (&pv_defence_record, defence, json, context);
  *(const PvDefence **)value =
      pv_pool_keep (((const PvFileContext *)context)->fight->pool, defence, g_free);
}

static void
write_defence (const PvField *field, gconstpointer value, PvJsonWriter *writer,
               gconstpointer context)
{
  pv_record_write (&pv_defence_record, *(const PvDefence *const *)value, writer, field->key,
                   context);
}

static const PvFieldType field_defence = { read_defence, write_defence, PV_SCHEMA_REF ("defence") };

static bool
is_row (gconstpointer event)
{
  return ((const PvEvent *)event)->type == PV_EVENT_ROW;
}

static PvFields
check_event (gpointer event, const PvJson *json, PvFields given, gconstpointer context)
{
  if (is_row (event))
    pv_json_int (json, "detail", 0, PV_ROLE_FUMBLES, 0);
  return given;
}

#define EVENT(key, member, type) PV_FIELD (PvEvent, key, member, type)

static const PvField event_fields[] = {
  { EVENT ("event", type, pv_field_enum), .get_type = pv_event_type_get_type, .required = true },
  { EVENT ("round", round, pv_field_number), COUNT },
  { EVENT ("opens", opens, pv_field_switch) },
  { EVENT ("minor", minor, pv_field_switch) },
  { EVENT ("feminine", feminine, pv_field_switch) },
  { EVENT ("noun", noun, pv_field_number), 0, PV_NOUN_LIST },
  { EVENT ("whom_noun", whom_noun, pv_field_number), 0, PV_NOUN_LIST },
  { EVENT ("whom_feminine", whom_feminine, pv_field_switch) },
  { EVENT ("who", who, pv_field_kept_name) },
  { EVENT ("whom", whom, pv_field_kept_name) },
  { EVENT ("what", what, pv_field_kept_name) },
  { EVENT ("number", figures[1], pv_field_number), TOTAL },
  { EVENT ("roll", figures[2], pv_field_number), TOTAL },
  { EVENT ("needed", figures[3], pv_field_number), TOTAL },
  { EVENT ("detail", figures[0], pv_field_number), COUNT },
  { EVENT ("condition", condition, pv_field_kept_condition) },
  { EVENT ("defence", defence, field_defence) },
  { PV_WHOLE_FIELD ("row", field_event_row), .applies = is_row },
  { NULL },
};

const PvRecord pv_event_record = { "event", sizeof (PvEvent), event_fields,
                                   &(PvEvent){ .round = -1 }, check_event };
