/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fight/pv-hero-events.h"

#include "base/pv-text.h"
#include "rules/pv-labels.h"
#include "rules/pv-rules-enums.h"

#include <glib/gi18n.h>

static char *
describe_check (const PvEvent *event)
{
  const char *figure =
      *event->what != '\0'
          ? pv_talent_get_label (event->what)
          : pv_label_of (PV_TYPE_ABILITY, (int)((guint)event->ability % PV_N_ABILITIES));

  return g_strdup_printf (event->roll <= event->needed
                              ? _ ("%s passes a check (%s): %d, for %d or less.")
                              : _ ("%s fails a check (%s): %d, for %d or less."),
                          event->who, figure, event->roll, event->needed);
}

static char *
describe_gift (const PvEvent *event)
{
  g_autofree char *gift = event->number > 1 ? g_strdup_printf ("%s ×%d", event->what, event->number)
                                            : g_strdup (event->what);
  GString *text = g_string_new (NULL);

  if (*event->whom != '\0')
    g_string_printf (text, _ ("%s receives from %s: %s."), event->who, event->whom, gift);
  else
    g_string_printf (text, _ ("%s receives: %s."), event->who, gift);
  if (event->worn == PV_WORN_MAGIC_COUNTS)
    g_string_append_printf (text, " %s", _ ("Its magic now counts in the armour class."));
  else if (event->worn == PV_WORN_TO_BE_TYPED)
    g_string_append_printf (text, " %s",
                            _ ("If it is worn, change the armour class on the sheet."));
  return g_string_free (text, FALSE);
}

static char *
describe_rise (const PvEvent *event)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("%s rises to level %d, and gains %d hp."), event->who,
                   event->rise.level, event->rise.hp);
  if (event->rise.skill_points > 0)
    pv_text_take_sentence (
        text, g_strdup_printf (_ ("Share %d new points among the skills, on the sheet."),
                               event->rise.skill_points));
  if (event->rise.slots > 0)
    pv_text_take_sentence (
        text,
        g_strdup_printf (ngettext ("There is room for %d more spell a day.",
                                   "There is room for %d more spells a day.", event->rise.slots),
                         event->rise.slots));
  return g_string_free (text, FALSE);
}

static char *
describe_purse (const PvEvent *event)
{
  PvPurse change = { 0 };
  g_autofree char *sum = NULL;

  change.coins[(guint)event->coin % PV_N_COINS] = ABS (event->number);
  sum = pv_purse_describe (&change);
  return g_strdup_printf (
      event->number > 0 ? _ ("Into the purse: %s.") : _ ("Out of the purse: %s."), sum);
}

char *
pv_event_describe_hero (const PvEvent *event)
{
  const char *name = *event->what != '\0' ? pv_power_translate_name (event->what) : "";

  if (event->type == PV_EVENT_CHECK)
    return describe_check (event);
  if (event->type == PV_EVENT_GIVEN)
    return describe_gift (event);
  if (event->type == PV_EVENT_PURSE)
    return describe_purse (event);
  if (event->type == PV_EVENT_MAY_RISE)
    return g_strdup_printf (_ ("%s can rise a level."), event->who);
  if (event->type == PV_EVENT_ROSE)
    return describe_rise (event);
  if (event->type == PV_EVENT_FORGOT)
    return g_strdup_printf (_ ("%s no longer has room for: %s ×%d."), event->who, name,
                            event->number);
  if (event->type == PV_EVENT_STOCK && event->roll > 1)
    return g_strdup_printf (ngettext ("%s: a use spends %d charges, and %d is left.",
                                      "%s: a use spends %d charges, and %d are left.",
                                      event->number),
                            name, event->roll, event->number);
  if (event->type == PV_EVENT_STOCK && event->number == 0)
    return g_strdup_printf (_ ("%s: none is left."), name);
  if (event->type == PV_EVENT_STOCK)
    return g_strdup_printf (ngettext ("%s: %d is left.", "%s: %d are left.", event->number), name,
                            event->number);
  if (event->type == PV_EVENT_DAUNTED)
    return g_strdup_printf (_ ("%s cannot bring themself to attack %s."), event->who, event->whom);
  if (event->type == PV_EVENT_DIVIDED)
    return g_strdup_printf (_ ("%s splits in two."), event->who);
  if (event->type == PV_EVENT_WHIM)
    return g_strdup_printf (_ ("%s acts freely this round (%d)."), event->who, event->roll);
  if (event->roll == 0)
    return g_strdup_printf (_ ("On %s, “%s” is dispelled."), event->who, name);
  return g_strdup_printf (event->is_dispelled ? _ ("On %s, “%s” is dispelled: %d, for %d or more.")
                                              : _ ("On %s, “%s” holds: %d, for %d or more."),
                          event->who, name, event->roll, event->needed);
}
