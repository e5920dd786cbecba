/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Using a power: what it needs of its user, and what it costs. */

#include "engine/pv-run.h"
#include "rules/pv-slots.h"

/* The fight keeps a copy of a power that only the command has. */
static const PvPower *
find_power (PvRun *run, int place)
{
  const PvCommand *command = run->command;
  const PvPower *power =
      pv_fighter_get_version (run->who, place, command->use.id, command->use.power);

  if (power == NULL)
    pv_run_refuse (run, PV_REFUSAL_NO_SUCH_POWER, command->use.id);
  else if (place < 0 && power == command->use.power)
    return pv_pool_keep (run->fight->pool, pv_power_copy (power), (GDestroyNotify)pv_power_free);
  return power;
}

static bool
is_allowed (PvRun *run, const PvCasting *casting, int place)
{
  const PvFighter *user = run->who;
  const char *name = pv_power_get_name (casting->power);

  const PvItem *item = pv_fighter_get_holder (user, place);
  bool is_kept = pv_fighter_find_kept (user, casting->power) != NULL;

  return pv_run_allows_unless (
             run, item != NULL && item->spell != NULL && (user->traits & PV_TRAIT_NO_VOICE),
             PV_REFUSAL_NO_VOICE, user->name)
         && pv_run_allows_unless (
             run, place < 0 && !is_kept && !pv_slots_open_the_book (user->sheet, casting->power),
             PV_REFUSAL_LACKS_POWER, name)
         && pv_run_allows_unless (
             run, place >= 0 && !is_kept && pv_fighter_count_uses (user, place) == 0,
             item != NULL ? PV_REFUSAL_NONE_LEFT : PV_REFUSAL_NO_USE_LEFT, name)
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
  bool is_kept = pv_fighter_find_kept (user, power) != NULL;

  if (place >= 0 && !is_kept)
    {
      pv_spend_use (user, place);
      user->waits[place] = (guint8)power->every;
      user->waiting = user->waiting || power->every > 0;
    }
  if (power->free)
    return;
  user->declared = 0;
  if (pv_power_is_spell (power) && !is_kept)
    pv_budget_spend_turn (run->fight, user);
  else
    pv_budget_spend_attack (run->fight, user);
}

static void
announce (PvRun *run, const PvCasting *casting, int place, int rounds)
{
  const PvPower *power = casting->power;
  const PvItem *item = pv_fighter_get_holder (run->who, place);
  PvPower seen = *power;
  const PvFighter *lone = casting->n_targets == 1 && casting->targets[0] != run->who->id
                              ? pv_fight_get_fighter (run->fight, casting->targets[0])
                              : NULL;

  PV_TELL (run, PV_EVENT_USED, .who = run->who->name, .whom = lone != NULL ? lone->name : NULL,
           .what = pv_power_get_name (power), .is_spell = pv_power_is_spell (power));
  if (item != NULL && item->alias != NULL)
    seen = (PvPower){ power->id, item->alias, .aim = power->aim };
  pv_spotlight_show_power (run, &seen, casting->targets, casting->n_targets);
  if (rounds > 0)
    pv_timers_set (run, pv_power_get_label (power), rounds);
}

static void
tell_stock (PvRun *run, int item)
{
  const PvItem *held = &run->who->sheet->items.items[item];

  PV_TELL (run, PV_EVENT_STOCK, .who = run->who->name,
           .what = held->power != NULL ? pv_power_get_name (held->power) : held->name,
           .number = pv_fighter_count_item (run->who, item),
           .roll = held->power != NULL && held->cost > 1 ? held->cost : 0);
}

/* One with no power is only counted. A light starts its timer. */
static void
use_plain_item (PvRun *run)
{
  PvFighter *user = run->who;
  const PvRuleset *ruleset = run->fight->ruleset;
  int place = pv_belongings_find (&user->sheet->items, run->command->use.id);
  const PvItem *item = place >= 0 ? &user->sheet->items.items[place] : NULL;
  g_autofree char *label = item != NULL ? pv_item_dup_label (item) : NULL;

  if (item == NULL)
    pv_run_refuse (run, PV_REFUSAL_NO_SUCH_ITEM,
                   pv_pool_keep_text (run->fight->pool, run->command->use.id));
  if (item == NULL
      || !pv_run_allows_unless (run, pv_fighter_count_item (user, place) == 0, PV_REFUSAL_NONE_LEFT,
                                item->name)
      || !pv_run_allows (run, pv_budget_check_attack (run->fight, user)))
    return;
  /* What works while it is carried is not used up. */
  if (item->charges >= 0 || !pv_item_is_worn (item))
    pv_fighter_spend_item (user, place, 1);
  pv_budget_spend_attack (run->fight, user);
  PV_TELL (run, PV_EVENT_USED, .who = user->name, .what = item->name);
  if (item->lights != PV_FUEL_NONE)
    pv_timers_set (
        run, label,
        PV_ROUNDS_A_TURN
            * (item->lights == PV_FUEL_TORCH ? ruleset->torch_turns : ruleset->lantern_turns));
  tell_stock (run, place);
}

/* Its user bears a condition for as long as the power serves again. */
static void
keep (PvRun *run, const PvCasting *casting)
{
  PvEffect effect = { PV_EFFECT_CONDITION, .condition = pv_condition_kind_find ("in-hand", NULL),
                      .amount = casting->power->kept };
  PvOrigin origin = casting->origin;

  origin.power = casting->power;
  pv_conditions_end (run, run->who, PV_TRAIT_KEEPS_POWER, 0);
  pv_effect_apply (run, &effect, &(PvAmount){ 0 }, &origin, run->who);
}

static void
prepare (PvCasting *casting, const PvFighter *user, int level)
{
  const PvPower *power = casting->power;
  const PvCondition *kept = pv_fighter_find_kept (user, power);

  if (level == 0)
    level = kept != NULL ? (int)kept->source.level
                         : pv_sheet_get_caster_level (user->sheet, power, user->drained);
  casting->origin.tags = pv_fighter_get_power_tags (user, power);
  casting->origin.variables = pv_fighter_get_variables (user, power, level);
  casting->origin.level = level;
  /* A potion's target is its drinker, unless another is named. */
  if (casting->n_targets == 0
      && (power->aim == PV_MEANT_FOR_SELF || (power->of_item && power->aim == PV_MEANT_FOR_FRIEND)))
    {
      casting->targets = &user->id;
      casting->n_targets = 1;
    }
}

static void
carry_out (PvRun *run, PvCasting *casting, int place)
{
  PvFighter *user = run->who;
  const PvPower *power = casting->power;
  int rounds = pv_effect_roll (run, PV_ROLL_DURATION, &power->lasts, casting->origin.variables);

  bool was_kept = pv_fighter_find_kept (user, power) != NULL;

  pay (run, power, place);
  if (run->events != NULL)
    announce (run, casting, place, rounds);
  if (power->aim == PV_MEANT_FOR_FOE)
    pv_conditions_end (run, user, PV_TRAIT_ENDS_ON_ATTACKING, 0);
  if (!was_kept && !pv_formula_is_zero (&power->kept))
    keep (run, casting);
  pv_casting_land (run, casting);
  if (power->of_item && !was_kept)
    tell_stock (run, user->figures->item_of[place]);
  run->outcome->damage = casting->origin.damage;
}

void
pv_use_lawfully (PvRun *run, int place, const PvId *targets, int n_targets)
{
  PvCasting casting = {
    run->who->figures->powers[place], { run->who, run->who }, targets, n_targets
  };

  prepare (&casting, run->who, 0);
  carry_out (run, &casting, place);
}

/* A use is spent even when the touch misses. */
void
pv_do_use (PvRun *run)
{
  const PvCommand *command = run->command;
  PvFighter *user = run->who;
  int place = pv_fighter_find_power (user, command->use.id);
  bool is_plain_item = command->use.is_item && pv_fighter_get_holder (user, place) == NULL;
  const PvPower *power = is_plain_item ? NULL : find_power (run, place);
  PvCasting casting = {
    power, { user, user }, command->targets, command->n_targets, command->modifier
  };

  if (is_plain_item)
    use_plain_item (run);
  if (power == NULL)
    return;
  prepare (&casting, user, command->use.caster_level);
  if (casting.n_targets == 0 && power->effects.count > 0)
    pv_run_refuse (run, PV_REFUSAL_NO_TARGET, pv_power_get_name (power));
  else if (is_allowed (run, &casting, place))
    carry_out (run, &casting, place);
}
