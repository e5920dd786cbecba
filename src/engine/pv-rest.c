/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a fighter has spent or lost, set by hand or given back by rest. */

#include "engine/pv-run.h"

/* Levels that come back bring their share of the lost hit points. */
static void
set_drained (PvRun *run, PvFighter *fighter, int drained)
{
  if (drained < fighter->drained)
    {
      int back =
          (int)((gint64)fighter->drained_hp * (fighter->drained - drained) / fighter->drained);

      fighter->drained = drained;
      fighter->drained_hp -= back;
      fighter->max_hp = MIN (fighter->max_hp + back, PV_MAX_NUMBER);
      pv_harm_settle (run, fighter);
    }
  else
    pv_harm_drain (run, fighter, drained - fighter->drained);
}

void
pv_wear_apply (PvRun *run, PvFighter *fighter, const PvWear *wear)
{
  if (wear->has_drained)
    set_drained (run, fighter, MAX (wear->drained, 0));
  for (int i = 0; i < wear->n_spent; i++)
    {
      int power = pv_fighter_find_power (fighter, wear->spent[i].id);

      if (power < 0)
        continue;
      fighter->used[power] = (guint8)CLAMP (
          wear->spent[i].count, 0, MAX (pv_power_get_uses (fighter->figures->powers[power]), 0));
      fighter->waits[power] = 0;
    }
}

void
pv_do_wear (PvRun *run)
{
  PV_TELL (run, PV_EVENT_EDITED, .who = pv_run_get_chosen_name (run));
  PV_FOR_EACH_CHOSEN (fighter, run)
    pv_wear_apply (run, fighter, &run->command->wear);
}

/* Lasting wounds, poison, disease and blindness; not stone. */
static bool
ends_with_full_rest (const PvConditionKind *kind)
{
  return ((kind->traits & PV_TRAIT_LASTING) && !(kind->traits & PV_TRAIT_OUT))
         || pv_tags_has (&kind->tags, PV_TAG_POISON) || g_str_equal (kind->id, "blinded");
}

void
pv_rest_reward (PvRun *run, PvFighter *fighter, const PvRest *rest)
{
  if (fighter->status == PV_STATUS_DEAD)
    return;
  memset (fighter->used, 0, sizeof fighter->used);
  memset (fighter->waits, 0, sizeof fighter->waits);
  fighter->waiting = false;
  fighter->declared = 0;
  fighter->hurt = false;
  fighter->temp_hp = 0;
  for (int i = fighter->n_conditions - 1; i >= 0 && rest->full; i--)
    if (ends_with_full_rest (fighter->conditions[i].kind))
      {
        PV_TELL (run, PV_EVENT_RECOVERED, .who = fighter->name,
                 .condition = fighter->conditions[i].kind);
        pv_conditions_remove (run, fighter, i);
      }
  pv_fighter_refresh (fighter, run->fight);
  pv_harm_heal (run, fighter,
                rest->full ? 2 * PV_MAX_NUMBER : pv_rest_get_healing (rest->days, rest->in_bed),
                NULL);
}

static bool
rests (const PvFighter *fighter)
{
  return fighter->is_hero || fighter->figures->in_party;
}

/* A night has its checks, unless the place is safe. Returns: whether all its hours passed */
static bool
pass_hours (PvRun *run, const PvRest *rest)
{
  PvClock *clock = &run->fight->clock;
  int rounds = pv_fight_count_rest (run->fight, rest);
  bool checks = rest->days == 0 && !rest->full && !rest->safe;

  clock->meeting = NULL;
  run->outcome->passed = pv_time_pass (run, rounds, checks ? PV_PASSING_CHECKS : 0);
  clock->rest_left = rounds - run->outcome->passed;
  clock->rest = clock->rest_left > 0 ? (PvRest){ rest->days, .full = rest->full } : (PvRest){ 0 };
  clock->rest_stopped = clock->rest_left > 0 ? clock->elapsed : 0;
  return clock->rest_left == 0;
}

/* It binds wounds, passes its hours, and then gives what it gives. */
void
pv_do_rest (PvRun *run)
{
  PvFight *fight = run->fight;
  const PvRest *rest = &run->command->rest;
  guint first = run->events != NULL ? run->events->len : 0;

  PV_FOR_EACH_FIGHTER (fighter, fight)
    if (rests (fighter) && run->command->rests_at_once)
      pv_conditions_end_timed (fight, fighter);
    else if (rests (fighter) && fighter->status != PV_STATUS_DEAD)
      pv_conditions_end (run, fighter, PV_TRAIT_ENDS_ON_HEALING, 0);
  run->outcome->was_stopped = !run->command->rests_at_once && !pass_hours (run, rest);
  if (run->outcome->was_stopped)
    {
      pv_run_tell_first (run, first,
                         (PvEvent){ PV_EVENT_REST_STOPPED,
                                    .time = { pv_clock_get_minute (&fight->clock),
                                              run->outcome->passed, fight->clock.rest_left } });
      return;
    }
  pv_run_tell_first (run, first,
                     (PvEvent){ PV_EVENT_RESTED, .number = rest->full ? -1 : rest->days });
  PV_FOR_EACH_FIGHTER (fighter, fight)
    if (rests (fighter))
      pv_rest_reward (run, fighter, rest);
}
