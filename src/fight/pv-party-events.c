/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fight/pv-party-events.h"

#include "base/pv-text.h"

#include <glib/gi18n.h>

static char *
describe_time (const PvEvent *event)
{
  g_autofree char *length = pv_rounds_describe (event->time.passed);
  g_autofree char *left = pv_rounds_describe (event->time.left);
  g_autofree char *hour = pv_minute_format_hour (event->time.minute);
  GString *text;

  if (event->type == PV_EVENT_REST_STOPPED)
    return g_strdup_printf (_ ("The rest is cut short at %s, with %s to go."), hour, left);
  text = g_string_new (NULL);
  g_string_printf (text, _ ("%s later, it is %s."), length, hour);
  if (event->time.left > 0)
    pv_text_take_sentence (text, g_strdup_printf (_ ("The party stops, with %s to go."), left));
  return g_string_free (text, FALSE);
}

static char *
describe_rest (int days)
{
  if (days <= 0)
    return g_strdup (days == 0 ? _ ("The party sleeps for a night.")
                               : _ ("The party rests until all are well."));
  return g_strdup_printf (
      ngettext ("The party rests for %d day.", "The party rests for %d days.", days), days);
}

static char *
describe_award (const PvEvent *event)
{
  GString *text = g_string_new (NULL);

  g_string_printf (
      text,
      ngettext ("%d XP go to %d hero.", "%d XP are shared among %d heroes.", event->award.heroes),
      event->award.total, event->award.heroes);
  if (event->award.dropped > 0)
    pv_text_take_sentence (
        text, g_strdup_printf (ngettext ("%d point does not divide.", "%d points do not divide.",
                                         event->award.dropped),
                               event->award.dropped));
  return g_string_free (text, FALSE);
}

static char *
describe_setting (const PvEvent *event)
{
  g_autofree char *hour = pv_minute_format_hour (event->time.minute);

  return g_strdup_printf (_ ("The clock is set to day %d, %s, and nothing runs out."),
                          event->time.minute / PV_ROUNDS_A_DAY + 1, hour);
}

static char *
describe_find (const PvEvent *event)
{
  g_autofree char *value = pv_purse_describe (&(PvPurse){ .coins[PV_COIN_GOLD] = event->number });

  return g_strdup_printf (_ ("Into the purse: %s, worth %s."), event->what, value);
}

static char *
describe_map (PvMapped mapped, const char *room)
{
  switch (mapped)
    {
    case PV_MAPPED_REVEALED:
      return room != NULL ? g_strdup_printf (_ ("“%s” is revealed on the map."), room)
                          : g_strdup (_ ("More of the map is revealed."));
    case PV_MAPPED_COVERED:
      return room != NULL ? g_strdup_printf (_ ("“%s” is covered on the map."), room)
                          : g_strdup (_ ("Part of the map is covered."));
    case PV_MAPPED_LIFTED:
      return g_strdup (_ ("A patch is lifted from the map."));
    case PV_MAPPED_PATCHED:
      return g_strdup (_ ("A patch is put back on the map."));
    case PV_MAPPED_SHOWN:
      return g_strdup (_ ("The players turn to another map."));
    default:
      return g_strdup (_ ("The map is changed."));
    }
}

char *
pv_event_describe_party (const PvEvent *event)
{
  bool is_named = *event->what != '\0';

  switch (event->type)
    {
    case PV_EVENT_MET:
      if (is_named && event->round >= 0)
        return g_strdup_printf (event->time.left != 0 ? _ ("Nobody comes from “%s”.")
                                                      : _ ("Those of “%s” join the fight."),
                                event->what);
      return is_named ? g_strdup_printf (_ ("The party comes to “%s”."), event->what)
                      : g_strdup (_ ("The party meets someone."));
    case PV_EVENT_FELL_BEFORE:
      return is_named
                 ? g_strdup_printf (_ ("%s has already fallen, in “%s”."), event->who, event->what)
                 : g_strdup_printf (_ ("%s has already fallen, in another room."), event->who);
    case PV_EVENT_LEFT:
      if (event->time.left != 0)
        return g_strdup (_ ("The fight is over."));
      return is_named ? g_strdup_printf (_ ("The party leaves “%s”."), event->what)
                      : g_strdup (_ ("The party moves on."));
    case PV_EVENT_RESTOCKED:
      return is_named ? g_strdup_printf (_ ("“%s” is restocked."), event->what)
                      : g_strdup (_ ("The room is restocked."));
    case PV_EVENT_SPRUNG:
      return g_strdup_printf (_ ("“%s” is set off."), pv_power_translate_name (event->what));
    case PV_EVENT_TAKEN:
      return describe_find (event);
    case PV_EVENT_NOTED:
      return is_named ? g_strdup_printf (_ ("The note on “%s” is changed."), event->what)
                      : g_strdup (_ ("The note on the room is changed."));
    case PV_EVENT_MAP:
      return describe_map (event->number, is_named ? event->what : NULL);
    case PV_EVENT_TIME:
    case PV_EVENT_REST_STOPPED:
      return describe_time (event);
    case PV_EVENT_RESTED:
      return describe_rest (event->number);
    case PV_EVENT_CLOCK:
      return describe_setting (event);
    case PV_EVENT_WANDERING:
      return is_named ? g_strdup_printf (_ ("Something comes: %s"), event->what)
                      : g_strdup_printf (_ ("Nothing comes, on a roll of %d."), event->roll);
    case PV_EVENT_AWARDED:
      return describe_award (event);
    case PV_EVENT_LEDGER:
      return g_strdup (event->is_cancelled ? _ ("An award is taken back.")
                                           : _ ("The ledger is corrected."));
    case PV_EVENT_JOINED:
      return g_strdup_printf (_ ("%s joins the party."), event->who);
    case PV_EVENT_ABSENT:
      return g_strdup_printf (
          event->is_away ? _ ("%s does not play tonight.") : _ ("%s plays tonight."), event->who);
    default:
      return g_strdup (_ ("The clock’s settings are changed."));
    }
}
