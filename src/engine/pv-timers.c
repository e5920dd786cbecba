/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Named countdowns that belong to the fight. */

#include "engine/pv-run.h"

static void
remove_timer (PvRun *run, int index)
{
  PvFight *fight = run->fight;

  PV_TELL (run, PV_EVENT_TIMER, .what = fight->timers[index].name);
  fight->n_timers--;
  memmove (&fight->timers[index], &fight->timers[index + 1],
           sizeof (PvTimer) * (gsize)(fight->n_timers - index));
}

void
pv_timers_end_round (PvRun *run)
{
  for (int i = run->fight->n_timers - 1; i >= 0; i--)
    if (--run->fight->timers[i].rounds == 0)
      remove_timer (run, i);
}

static void
put (PvRun *run, PvTimer timer, const char *old_name)
{
  PvFight *fight = run->fight;
  const PvTimer *old = pv_fight_find_timer (fight, old_name);
  int index = old != NULL ? (int)(old - fight->timers) : fight->n_timers;

  timer.name = pv_pool_keep_text (fight->pool, timer.name);
  if (timer.rounds < 0 || timer.rounds > PV_MAX_NUMBER)
    pv_run_refuse (run, PV_REFUSAL_BAD_NUMBER, NULL);
  else if (old == NULL && (timer.rounds == 0 || !g_str_equal (old_name, timer.name)))
    pv_run_refuse (run, PV_REFUSAL_NO_SUCH_TIMER, pv_pool_keep_text (fight->pool, old_name));
  else if (pv_fight_find_timer (fight, timer.name) != NULL
           && pv_fight_find_timer (fight, timer.name) != old)
    pv_run_refuse (run, PV_REFUSAL_TIMER_NAMESAKE, timer.name);
  else if (timer.rounds == 0)
    remove_timer (run, index);
  else if (index == PV_MAX_TIMERS)
    pv_run_refuse (run, PV_REFUSAL_TOO_MANY_TIMERS, NULL);
  else
    {
      fight->timers[index] = timer;
      fight->n_timers = MAX (fight->n_timers, index + 1);
      PV_TELL (run, PV_EVENT_TIMER, .what = timer.name, .number = timer.rounds);
    }
}

void
pv_timers_put (PvRun *run, PvTimer timer)
{
  put (run, timer, timer.name);
}

void
pv_timers_set (PvRun *run, const char *name, int rounds)
{
  pv_timers_put (run, (PvTimer){ name, rounds });
}

/* The first hero who carries any gives one. */
static void
burn (PvRun *run, PvFuel fuel)
{
  PV_FOR_EACH_FIGHTER (hero, run->fight)
    for (int i = 0;
         hero->figures->in_party && pv_fighter_is_there (hero) && i < hero->sheet->items.count; i++)
      if (hero->sheet->items.items[i].lights == fuel && pv_fighter_count_item (hero, i) > 0)
        {
          pv_fighter_spend_item (hero, i, 1);
          PV_TELL (run, PV_EVENT_STOCK, .who = hero->name, .what = hero->sheet->items.items[i].name,
                   .number = pv_fighter_count_item (hero, i));
          return;
        }
}

void
pv_do_timer (PvRun *run)
{
  const PvCommand *command = run->command;

  put (run, command->timer, command->timer_was != NULL ? command->timer_was : command->timer.name);
  if (command->burns != PV_FUEL_NONE && command->timer.rounds > 0)
    burn (run, command->burns);
}
