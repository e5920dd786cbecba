/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pv-defence.h"

#include "base/pv-text.h"
#include "rules/pv-rules-enums.h"

#include <glib/gi18n.h>

#define FIELD(key, member, type) PV_FIELD (PvDefence, key, member, type)

static const PvField fields[] = {
  { FIELD ("against", against, pv_field_tags), .row = { 1, N_ ("Against"), 6 } },
  { FIELD ("unless", unless, pv_field_tags), .row = { 1, N_ ("Unless"), 6 } },
  { FIELD ("takes", takes, pv_field_enum), .get_type = pv_takes_get_type,
    .row = { 1, N_ ("Damage taken"), 2 } },
  { FIELD ("chance", chance, pv_field_number), 1, 100, .row = { 1, N_ ("Chance in 100"), 2 } },
  { FIELD ("save", save, pv_field_number), .row = { 1, N_ ("To save"), 2 } },
  { FIELD ("armour", armour, pv_field_number), .row = { 1, N_ ("To armour"), 2 } },
  { NULL },
};

static PvFields
check (gpointer record, const PvJson *json, PvFields given, gconstpointer context)
{
  PvDefence *defence = record;

  if (defence->chance != 0 && !pv_json_has (json, "takes"))
    defence->takes = PV_TAKES_NONE;

  if (defence->takes == PV_TAKES_ALL && defence->save == 0 && defence->armour == 0)
    pv_json_fail (json, NULL, _ ("a defence needs “takes”, “save” or “armour”"));
  else if ((defence->takes != PV_TAKES_ALL || defence->armour != 0)
           && pv_tags_is_empty (&defence->against))
    pv_json_fail (json, "against", _ ("a value is needed here"));
  else if (defence->chance != 0 && defence->takes != PV_TAKES_NONE)
    pv_json_fail (json, "chance", _ ("only a defence that takes none of a harm has a chance"));
  return given;
}

const PvRecord pv_defence_record = { "defence", sizeof (PvDefence), fields, .finish = check };

static char *
describe_share (const PvDefence *defence, const char *against)
{
  switch (defence->takes)
    {
    case PV_TAKES_ALL:
      break;
    case PV_TAKES_NONE:
      if (defence->chance == 0)
        return g_strdup_printf (_ ("Immune to %s."), against);
      if (memcmp (&defence->against, &PV_TAGS (PV_TAG_SPELL), sizeof (PvTags)) == 0)
        return g_strdup_printf (_ ("Magic resistance %d%%."), defence->chance);
      return g_strdup_printf (_ ("%d%% resistant to %s."), defence->chance, against);
    case PV_TAKES_HALF:
      return g_strdup_printf (_ ("Half damage from %s."), against);
    case PV_TAKES_DOUBLE:
      return g_strdup_printf (_ ("Double damage from %s."), against);
    }
  return NULL;
}

char *
pv_defence_describe (const PvDefence *defence)
{
  g_autofree char *against = pv_tags_describe (&defence->against);
  g_autofree char *unless = pv_tags_describe_any (&defence->unless);
  g_autofree char *bonus = pv_text_signed (defence->save);
  GString *text = g_string_new (NULL);
  bool needs_a_weapon =
      defence->takes == PV_TAKES_NONE && defence->chance == 0 && *unless != '\0'
      && memcmp (&defence->against, &PV_TAGS (PV_TAG_WEAPON), sizeof (PvTags)) == 0;

  pv_text_take_sentence (text, needs_a_weapon
                                   ? g_strdup_printf (_ ("Hit only by %s weapons."), unless)
                                   : describe_share (defence, against));
  if (defence->save != 0)
    pv_text_take_sentence (
        text, *against == '\0' ? g_strdup_printf (_ ("%s to saving throws."), bonus)
                               : g_strdup_printf (_ ("%s to save against %s."), bonus, against));
  if (defence->armour != 0)
    pv_text_take_sentence (text, g_strdup_printf (defence->armour > 0
                                                      ? _ ("Armour class better by %d against %s.")
                                                      : _ ("Armour class worse by %d against %s."),
                                                  abs (defence->armour), against));
  if (*unless != '\0' && !needs_a_weapon)
    pv_text_take_sentence (text, g_strdup_printf (_ ("Except: %s."), unless));
  return g_string_free (text, FALSE);
}
