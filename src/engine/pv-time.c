/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Time outside a fight: the end of a round, so many times, and the checks for wandering monsters.
 */

#include "engine/pv-run.h"

#include "base/pv-text.h"

#include <glib/gi18n.h>

/* Someone who bleeds and never dies would have something happen in every round, for ever. */
#define MOST_BUSY_ROUNDS 100000

static PvMeeting
roll_meeting (const PvTable *table, PvDiceSource *dice)
{
  int roll = pv_dice_source_roll (dice, PV_ROLL_TABLE, NULL, &table->die) + table->die.bonus;
  const PvRow *row = pv_table_find_row (table, roll);

  if (row != NULL)
    return pv_meeting_roll (table, row, dice);
  return (PvMeeting){ g_strdup_printf (_ ("“%s” has no row for %d"), pv_table_get_label (table),
                                       roll) };
}

/* Over a long time, only a meeting is worth a line. Returns: whether something comes */
static bool
check (PvRun *run, bool is_one_of_many)
{
  PvClock *clock = &run->fight->clock;
  int roll = pv_dice_source_roll_check (run->dice, PV_ROLL_WANDERING, NULL, clock->checks.die,
                                        clock->checks.on);
  PvEvent event = { PV_EVENT_WANDERING, .roll = roll, .needed = clock->checks.on };

  clock->unchecked = 0;
  if (roll <= clock->checks.on)
    {
      PvMeeting meeting = roll_meeting (clock->checks.table, run->dice);
      g_autofree char *line = pv_text_to_line (meeting.text, -1);
      g_autofree char *excerpt = pv_text_excerpt (line);

      clock->meeting = pv_pool_keep (run->fight->pool, g_memdup2 (&meeting, sizeof meeting),
                                     (GDestroyNotify)pv_meeting_free);
      event.what = pv_pool_keep_text (run->fight->pool, excerpt);
    }
  event.minor = event.what == NULL && is_one_of_many;
  pv_run_tell (run, event);
  return event.what != NULL;
}

/* The rounds that would do nothing but count down, up to @most. */
static int
count_quiet (const PvFight *fight, int most, bool checks)
{
  const PvClock *clock = &fight->clock;

  PV_FOR_EACH_FIGHTER (fighter, fight)
    most = pv_rounds_count_quiet (fighter, most);
  for (int i = 0; i < fight->n_timers; i++)
    most = MIN (most, fight->timers[i].rounds - 1);
  if (checks)
    most = MIN (most, clock->checks.every * PV_ROUNDS_A_TURN - clock->unchecked - 1);
  return MAX (most, 0);
}

static void
skip (PvFight *fight, int rounds)
{
  PV_FOR_EACH_FIGHTER (fighter, fight)
    pv_rounds_skip (fighter, rounds);
  for (int i = 0; i < fight->n_timers; i++)
    fight->timers[i].rounds -= rounds;
  pv_clock_advance (&fight->clock, rounds);
}

static bool
counts (const PvFighter *fighter)
{
  return fighter->is_hero && !fighter->away && fighter->status != PV_STATUS_DEAD;
}

/* A wound that works each round, or something that is about to turn into worse. */
static bool
would_harm_a_hero (const PvFight *fight)
{
  PV_FOR_EACH_FIGHTER (hero, fight)
    for (int i = 0; i < hero->n_conditions && counts (hero); i++)
      {
        const PvConditionKind *kind = hero->conditions[i].kind;

        if (kind->hp_each_round < 0 || !pv_dice_is_zero (&kind->harm_each_round)
            || (hero->conditions[i].rounds == 1 && kind->then != NULL && kind->ladder == 0
                && !pv_condition_kind_only_helps (kind->then)))
          return true;
      }
  return false;
}

/* Nobody has turns, so everything counts by rounds and no turn is owed. */
static void
end_round_for (PvRun *run, PvFighter *fighter)
{
  PvCountdown countdown = run->fight->rules.countdown;

  run->fight->rules.countdown = PV_COUNTDOWN_ROUND;
  pv_conditions_lose_turn (fighter);
  pv_rounds_end_for (run, fighter);
  run->fight->rules.countdown = countdown;
}

/* Returns: whether a hero fell, died or was petrified */
static bool
end_round (PvRun *run)
{
  bool is_grave = false;

  PV_FOR_EACH_FIGHTER (fighter, run->fight)
    {
      PvStatus status = fighter->status;
      bool was_whole = counts (fighter) && !pv_fighter_is_petrified (fighter);

      end_round_for (run, fighter);
      is_grave |= was_whole && (fighter->status > status || pv_fighter_is_petrified (fighter));
    }
  pv_timers_end_round (run);
  pv_clock_advance (&run->fight->clock, 1);
  return is_grave;
}

int
pv_time_pass (PvRun *run, int rounds, PvPassing how)
{
  PvFight *fight = run->fight;
  bool checks =
      (how & PV_PASSING_CHECKS) && fight->clock.checks.table != NULL && run->events != NULL;
  bool stops = false;
  int passed = 0;

  /* The last deed is no news to the players once time has passed. */
  if (rounds > 0)
    fight->spotlight = (PvSpotlight){ 0 };
  for (int busy = 0; passed < rounds && !stops && run->dice->status == PV_DICE_FINE; busy++)
    {
      int quiet = count_quiet (fight, rounds - passed - 1, checks);

      if (busy == MOST_BUSY_ROUNDS)
        {
          pv_run_refuse (run, PV_REFUSAL_BAD_NUMBER, NULL);
          break;
        }
      skip (fight, quiet);
      passed += quiet;
      if ((how & PV_PASSING_AFTER_A_FIGHT) && would_harm_a_hero (fight))
        break;
      stops = end_round (run);
      passed++;
      if (checks && fight->clock.unchecked >= fight->clock.checks.every * PV_ROUNDS_A_TURN
          && check (run, rounds > PV_ROUNDS_AN_HOUR))
        {
          stops |= !(how & PV_PASSING_AFTER_A_FIGHT);
          checks = false;
        }
    }
  if (!(how & PV_PASSING_CHECKS))
    fight->clock.unchecked = 0;
  return passed;
}

void
pv_time_catch_up (PvRun *run, PvFighter *fighter, int rounds)
{
  for (int busy = 0; rounds > 0 && busy < MOST_BUSY_ROUNDS; busy++)
    {
      int quiet = pv_rounds_count_quiet (fighter, rounds - 1);

      pv_rounds_skip (fighter, quiet);
      end_round_for (run, fighter);
      rounds -= quiet + 1;
    }
}

void
pv_do_pass (PvRun *run)
{
  PvClock *clock = &run->fight->clock;
  int rounds = run->command->amount;
  guint first = run->events != NULL ? run->events->len : 0;

  if (rounds < 0)
    pv_run_refuse (run, PV_REFUSAL_BAD_NUMBER, NULL);
  if (rounds < 0
      || !pv_run_allows_unless (run, pv_fight_is_raging (run->fight), PV_REFUSAL_IN_A_FIGHT, NULL))
    return;
  clock->meeting = NULL;
  run->outcome->passed = pv_time_pass (run, rounds, PV_PASSING_CHECKS);
  clock->left = MAX (clock->left, rounds - run->outcome->passed);
  pv_run_tell_first (
      run, first,
      (PvEvent){ PV_EVENT_TIME, .time = { pv_clock_get_minute (clock), run->outcome->passed,
                                          rounds - run->outcome->passed } });
}

static void
set_checks (PvRun *run, const PvClockChange *change)
{
  PvFight *fight = run->fight;
  PvChecks *checks = &fight->clock.checks;

  if (change->has_table)
    checks->table = change->checks.table != NULL
                        ? pv_fight_keep_table (fight, pv_table_ref (change->checks.table))
                        : NULL;
  checks->every = change->checks.every != 0 ? change->checks.every : checks->every;
  /* One that is now overdue falls as the present turn ends. */
  fight->clock.unchecked =
      MIN (fight->clock.unchecked,
           (checks->every - 1) * PV_ROUNDS_A_TURN + fight->clock.unchecked % PV_ROUNDS_A_TURN);
  checks->die = change->checks.die != 0 ? change->checks.die : checks->die;
  checks->on = change->checks.on != 0 ? change->checks.on : checks->on;
}

/* Setting the time makes nothing run out. */
void
pv_do_clock (PvRun *run)
{
  const PvClockChange *change = &run->command->clock;
  PvClock *clock = &run->fight->clock;
  int now = pv_clock_get_minute (clock);

  set_checks (run, change);
  if (change->has_shown)
    clock->shown = change->shown;
  if (change->dismisses)
    clock->meeting = NULL;
  if (change->day == 0 && !change->has_minute)
    {
      PV_TELL (run, PV_EVENT_CHECKS, .minor = true);
      return;
    }
  clock->offset = (int)CLAMP (
      (gint64)(change->day > 0 ? change->day - 1 : now / PV_ROUNDS_A_DAY) * PV_ROUNDS_A_DAY
          + (change->has_minute ? change->minute : PV_DAWN) - PV_FIRST_MINUTE - clock->elapsed,
      -PV_MAX_TOTAL, PV_MAX_TOTAL);
  clock->left = 0;
  clock->rest_left = 0;
  PV_TELL (run, PV_EVENT_CLOCK, .time.minute = pv_clock_get_minute (clock));
}
