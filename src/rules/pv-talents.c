/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pv-talents.h"

#include "base/pv-text.h"
#include "rules/pv-typed.h"
#include "rules/pv-weapon.h"

#include <glib/gi18n.h>

static const struct
{
  const char *id;
  const char *label;
  const char *typed;
} known[PV_N_TALENTS] = {
  { "pick-pockets", N_ ("Pick pockets"), NC_ ("typed", "pick pockets|pockets") },
  { "open-locks", N_ ("Open locks"), NC_ ("typed", "open locks|pick locks|locks") },
  { "find-traps", N_ ("Find traps"),
    NC_ ("typed", "find traps|find/remove traps|remove traps|traps") },
  { "move-silently", N_ ("Move silently"), NC_ ("typed", "move silently|sneak") },
  { "hide-in-shadows", N_ ("Hide in shadows"), NC_ ("typed", "hide in shadows|hide") },
  { "detect-noise", N_ ("Detect noise"), NC_ ("typed", "detect noise|hear noise|listen") },
  { "climb-walls", N_ ("Climb walls"), NC_ ("typed", "climb walls|climb") },
  { "read-languages", N_ ("Read languages"), NC_ ("typed", "read languages") },
};

const char *
pv_talent_get_id (PvKnownTalent talent)
{
  return known[talent].id;
}

const char *
pv_talent_get_label (const char *id)
{
  for (int i = 0; i < PV_N_TALENTS; i++)
    if (g_str_equal (known[i].id, id))
      return _ (known[i].label);
  return id;
}

const char *
pv_talent_find_typed (const char *text)
{
  for (int i = 0; i < PV_N_TALENTS; i++)
    if (pv_typed_is (text, known[i].typed))
      return known[i].id;
  return NULL;
}

static PvTalent *
find (const PvTalents *talents, const char *id)
{
  for (int i = 0; i < talents->count; i++)
    if (g_str_equal (talents->items[i].id, id))
      return &talents->items[i];
  return NULL;
}

int
pv_talents_get (const PvTalents *talents, const char *id)
{
  return find (talents, id) != NULL ? find (talents, id)->percent : PV_UNSET;
}

void
pv_talents_set (PvTalents *talents, const char *id, int percent)
{
  if (find (talents, id) != NULL)
    find (talents, id)->percent = percent;
  else
    pv_items_append (talents, &pv_talent_record, &(PvTalent){ (char *)id, percent });
}

static const PvField talent_fields[] = {
  { PV_FIELD (PvTalent, "id", id, pv_field_name) },
  { PV_FIELD (PvTalent, "percent", percent, pv_field_number) },
  { NULL },
};

const PvRecord pv_talent_record = { "skill", sizeof (PvTalent), talent_fields };
static const PvField as_list = { .record = &pv_talent_record };

static void
read_field (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  g_autoptr (GList) keys = pv_json_keys (json);

  if (g_list_length (keys) > PV_MAX_TALENTS)
    pv_json_fail (json, NULL, _ ("this list is too long: the limit is %d"), PV_MAX_TALENTS);
  for (const GList *key = keys; key != NULL && pv_json_ok (json); key = key->next)
    {
      GError *error = NULL;

      if (!pv_text_check_name (key->data, &error))
        pv_json_take_error (json, key->data, error);
      else if (pv_json_has (json, key->data))
        pv_talents_set (value, key->data,
                        pv_json_int (json, key->data, field->min, PV_MAX_PERCENT, 0));
    }
}

static void
write_field (const PvField *field, gconstpointer value, PvJsonWriter *writer, gconstpointer context)
{
  const PvTalents *talents = value;

  pv_json_begin_object (writer, field->key);
  for (int i = 0; i < talents->count; i++)
    pv_json_put_int (writer, talents->items[i].id, talents->items[i].percent);
  pv_json_end_object (writer);
}

static bool
is_same_field (const PvField *field, gconstpointer a, gconstpointer b)
{
  return pv_field_list.equal (&as_list, a, b);
}

static void
own_field (const PvField *field, gpointer value)
{
  pv_field_list.own (&as_list, value);
}

static void
clear_field (const PvField *field, gpointer value)
{
  pv_field_list.clear (&as_list, value);
}

const PvFieldType pv_field_talents = {
  read_field,
  write_field,
  "{\"type\": \"object\", \"additionalProperties\": {\"type\": [\"integer\", \"null\"], \"minimum\": 0, \"maximum\": " G_STRINGIFY (
      PV_MAX_PERCENT) "}}",
  NULL,
  is_same_field,
  own_field,
  clear_field
};
