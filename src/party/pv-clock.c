/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "party/pv-clock.h"

#include "base/pv-error.h"
#include "base/pv-text.h"
#include "bestiary/pv-wandering.h"

#include <glib/gi18n.h>

#define FIRST_HOUR (8 * PV_TURNS_AN_HOUR)

static const PvField timer_fields[] = {
  { PV_FIELD (PvClockTimer, "name", name, pv_field_name), .required = true },
  { PV_FIELD (PvClockTimer, "turns", turns, pv_field_number), 1, PV_MAX_NUMBER, .required = true },
  { NULL },
};
static const PvRecord timer_record = { "timer", sizeof (PvClockTimer), timer_fields };

#define FIELD(key, member, type) PV_FIELD (PvOldClock, key, member, type)

static const PvField fields[] = {
  { FIELD ("in_use", in_use, pv_field_switch) },
  { FIELD ("turns", turns, pv_field_number), -FIRST_HOUR, PV_MAX_TOTAL },
  { FIELD ("left", left, pv_field_number), 0, PV_MAX_NUMBER },
  { FIELD ("timers", timers, pv_field_list), .max = PV_MAX_TIMERS, .record = &timer_record },
  { FIELD ("table", table, pv_field_name) },
  { FIELD ("every", every, pv_field_number), 1, PV_MAX_NUMBER,
    .row = { 1, N_ ("Turns apart"), 2 } },
  { FIELD ("on", on, pv_field_number), 1, PV_MAX_SIDES, .row = { 1, N_ ("Chances"), 2 } },
  { FIELD ("die", die, pv_field_number), 2, PV_MAX_SIDES, .row = { 1, N_ ("Out of"), 2 } },
  { FIELD ("unchecked", unchecked, pv_field_number), 0, PV_MAX_NUMBER },
  { FIELD ("shown", shown, pv_field_switch), .row = { 1, N_ ("Show the time to the players"), 6 } },
  { FIELD ("news", news, pv_field_text) },
  { FIELD ("meeting", meeting, pv_field_object), .record = &pv_meeting_record },
  { NULL },
};
const PvRecord pv_old_clock_record = { "clock", sizeof (PvOldClock), fields };

void
pv_clock_start (PvOldClock *self, const PvRuleset *ruleset)
{
  self->in_use = true;
  self->every = self->every != 0 ? self->every : ruleset->wandering_turns;
  self->die = self->die != 0 ? self->die : ruleset->wandering_die;
  self->on = MAX (self->on, 1);
}

bool
pv_clock_add_timer (PvOldClock *self, const char *name, int turns, GError **error)
{
  if (!pv_text_check_name (name, error))
    return false;
  if (self->timers.count == PV_MAX_TIMERS)
    {
      g_set_error (error, PV_ERROR, PV_ERROR_LIMIT, _ ("The clock counts down %d things at most."),
                   PV_MAX_TIMERS);
      return false;
    }
  pv_items_append (&self->timers, &timer_record, &(PvClockTimer){ (char *)name, turns });
  return true;
}

void
pv_clock_remove_timer (PvOldClock *self, int index)
{
  pv_items_remove (&self->timers, &timer_record, index);
}

char *
pv_clock_describe_lost_table (const PvOldClock *self, const GPtrArray *own)
{
  if (!self->in_use || self->table == NULL || pv_wandering_find_table (self->table, own) != NULL)
    return NULL;
  return g_strdup_printf (_ ("No check: the table “%s” is gone."), self->table);
}

static char *
describe_end (const char *timer)
{
  if (g_str_equal (timer, _ ("Torch")))
    return g_strdup (_ ("The torch goes out."));
  if (g_str_equal (timer, _ ("Lantern")))
    return g_strdup (_ ("The lantern goes out."));
  return g_strdup_printf (_ ("“%s” has run out."), timer);
}

void
pv_old_clock_advance (PvOldClock *self, int turns, GString *news)
{
  self->turns = pv_add_total (self->turns, turns);
  self->left = MAX (self->left - turns, 0);
  for (int i = 0; i < self->timers.count; i++)
    {
      self->timers.items[i].turns -= turns;
      if (self->timers.items[i].turns > 0)
        continue;
      pv_text_take_sentence (news, describe_end (self->timers.items[i].name));
      pv_clock_remove_timer (self, i--);
    }
}

static int
get_day (const PvOldClock *self)
{
  return (self->turns + FIRST_HOUR) / PV_TURNS_A_DAY + 1;
}

int
pv_clock_get_hour (const PvOldClock *self)
{
  return (self->turns + FIRST_HOUR) % PV_TURNS_A_DAY;
}

void
pv_clock_set (PvOldClock *self, int day, int hour)
{
  int midnight = ((day > 0 ? day : get_day (self)) - 1) * PV_TURNS_A_DAY;

  self->turns = MIN (midnight + hour - FIRST_HOUR, PV_MAX_TOTAL);
  self->left = 0;
}

int
pv_old_clock_count_until (const PvOldClock *self, int hour)
{
  return (hour - pv_clock_get_hour (self) + PV_TURNS_A_DAY - 1) % PV_TURNS_A_DAY + 1;
}

char *
pv_hour_format (int hour)
{
  /* Translators: hours, then minutes. */
  return g_strdup_printf (_ ("%02d:%02d"), hour / PV_TURNS_AN_HOUR,
                          hour % PV_TURNS_AN_HOUR * PV_MINUTES_A_TURN);
}

char *
pv_clock_format_hour (const PvOldClock *self)
{
  return pv_hour_format (pv_clock_get_hour (self));
}

char *
pv_clock_format_time (const PvOldClock *self)
{
  g_autofree char *hour = pv_clock_format_hour (self);

  return g_strdup_printf (_ ("Day %d, %s"), get_day (self), hour);
}

char *
pv_clock_describe_to_players (const PvOldClock *self)
{
  return self->in_use && self->shown ? pv_clock_format_time (self) : NULL;
}
