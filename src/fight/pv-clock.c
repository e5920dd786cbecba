/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fight/pv-fight.h"

#include <glib/gi18n.h>

PvClock
pv_clock_for_game (const PvRuleset *ruleset)
{
  return (PvClock){ .checks = { NULL, ruleset->wandering_turns, ruleset->wandering_die, 1 } };
}

void
pv_clock_advance (PvClock *self, int rounds)
{
  self->elapsed = pv_add_total (self->elapsed, rounds);
  self->left = MAX (self->left - rounds, 0);
  if (self->checks.table != NULL)
    self->unchecked = pv_add_total (self->unchecked, rounds);
}

int
pv_clock_get_minute (const PvClock *self)
{
  return (int)CLAMP ((gint64)PV_FIRST_MINUTE + self->elapsed + self->offset, 0, G_MAXINT / 2);
}

int
pv_clock_count_until (const PvClock *self, int minute)
{
  return (minute - pv_clock_get_minute (self) % PV_ROUNDS_A_DAY + PV_ROUNDS_A_DAY - 1)
             % PV_ROUNDS_A_DAY
         + 1;
}

int
pv_clock_get_rest_left (const PvClock *self, const PvRest *rest)
{
  bool is_same = self->rest.full == rest->full && (rest->full || self->rest.days == rest->days);

  return is_same && self->elapsed - self->rest_stopped <= PV_ROUNDS_AN_HOUR ? self->rest_left : 0;
}

char *
pv_minute_format_hour (int minute)
{
  /* Translators: hours, then minutes. */
  return g_strdup_printf (_ ("%02d:%02d"), minute % PV_ROUNDS_A_DAY / PV_ROUNDS_AN_HOUR,
                          minute % PV_ROUNDS_AN_HOUR);
}

char *
pv_minute_format (int minute)
{
  g_autofree char *hour = pv_minute_format_hour (minute);

  return g_strdup_printf (_ ("Day %d, %s"), minute / PV_ROUNDS_A_DAY + 1, hour);
}
