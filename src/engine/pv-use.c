/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Using a power: what it needs of its user, and what it costs. */

#include "engine/pv-run.h"
#include "rules/pv-slots.h"

/* The sheet's version, or else the book's, or else the command's own. */
static const PvPower *
find_power (PvRun *run, int place)
{
  const PvCommand *command = run->command;
  const PvPower *power;

  if (place >= 0)
    return run->who->figures->powers[place];
  if (command->use.power != NULL)
    return pv_pool_keep (run->fight->pool, pv_power_copy (command->use.power),
                         (GDestroyNotify)pv_power_free);
  power = pv_book_find (command->use.id);
  if (power == NULL)
    pv_run_refuse (run, PV_REFUSAL_NO_SUCH_POWER, command->use.id);
  return power;
}

static bool
is_allowed (PvRun *run, const PvCasting *casting, int place)
{
  const PvFighter *user = run->who;
  const char *name = pv_power_get_name (casting->power);

  return pv_run_allows_unless (run,
                               place < 0 && !pv_slots_open_the_book (user->sheet, casting->power),
                               PV_REFUSAL_LACKS_POWER, name)
         && pv_run_allows_unless (run, place >= 0 && pv_fighter_count_uses (user, place) == 0,
                                  PV_REFUSAL_NO_USE_LEFT, name)
         && pv_run_allows_unless (run, place >= 0 && user->waits[place] > 0, PV_REFUSAL_NOT_READY,
                                  name)
         && pv_run_allows (run, pv_budget_check_power (run->fight, user, casting->power))
         && pv_run_allows_unless (run,
                                  casting->n_targets > 1
                                      && casting->n_targets > pv_power_count_targets (
                                             casting->power, casting->origin.variables),
                                  PV_REFUSAL_TOO_MANY_TARGETS, name);
}

static void
pay (PvRun *run, const PvPower *power, int place)
{
  PvFighter *user = run->who;

  if (place >= 0)
    {
      pv_spend_use (user, place);
      user->waits[place] = (guint8)power->every;
      user->waiting = user->waiting || power->every > 0;
    }
  if (power->free)
    return;
  user->declared = 0;
  if (pv_power_is_spell (power))
    pv_budget_spend_turn (run->fight, user);
  else
    pv_budget_spend_attack (run->fight, user);
}

static void
announce (PvRun *run, const PvCasting *casting, int rounds)
{
  const PvPower *power = casting->power;
  const PvFighter *lone = casting->n_targets == 1 && casting->targets[0] != run->who->id
                              ? pv_fight_get_fighter (run->fight, casting->targets[0])
                              : NULL;

  PV_TELL (run, PV_EVENT_USED, .who = run->who->name, .whom = lone != NULL ? lone->name : NULL,
           .what = pv_power_get_name (power), .is_spell = pv_power_is_spell (power));
  pv_spotlight_show_power (run, power, casting->targets, casting->n_targets);
  if (rounds > 0)
    pv_timers_set (run, pv_power_get_label (power), rounds);
}

/* A use is spent even when the touch misses. */
void
pv_do_use (PvRun *run)
{
  const PvCommand *command = run->command;
  PvFighter *user = run->who;
  int place = pv_fighter_find_power (user, command->use.id);
  const PvPower *power = find_power (run, place);
  PvCasting casting = {
    power, { user, user }, command->targets, command->n_targets, command->modifier
  };

  if (power == NULL)
    return;
  casting.origin.tags = pv_power_get_tags (power);
  casting.origin.variables = pv_fighter_get_variables (user, power, command->use.caster_level);
  if (casting.n_targets == 0 && power->aim == PV_MEANT_FOR_SELF)
    {
      casting.targets = &user->id;
      casting.n_targets = 1;
    }
  if (casting.n_targets == 0 && power->effects.count > 0)
    pv_run_refuse (run, PV_REFUSAL_NO_TARGET, pv_power_get_name (power));
  else if (is_allowed (run, &casting, place))
    {
      int rounds = pv_effect_roll (run, PV_ROLL_DURATION, &power->lasts, casting.origin.variables);

      pay (run, power, place);
      if (run->events != NULL)
        announce (run, &casting, rounds);
      if (power->aim == PV_MEANT_FOR_FOE)
        pv_conditions_end (run, user, PV_TRAIT_ENDS_ON_ATTACKING, 0);
      pv_casting_land (run, &casting);
      run->outcome->damage = casting.origin.damage;
    }
}
