/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which power is worth a turn, and on whom. */

#include "engine/pv-budget.h"
#include "fight/pv-powers.h"
#include "forecast/pv-tactician.h"

/* No more are weighed for one use, so that a turn costs the same in any crowd. */
#define MOST_WEIGHED 48
/* A help that lasts is cast by this round or not at all. */
#define LAST_EARLY_ROUND 2
/* A limited use must beat a blow by this much. */
#define PRICE_OF_A_USE 1.3F
/* Of two that do as much, the lesser spell is spent. */
#define PRICE_OF_A_LEVEL 0.04F

typedef struct
{
  int power; /* -1 for none */
  float worth;
  int n_targets;
  PvId targets[MOST_WEIGHED];
  float worths[MOST_WEIGHED]; /* of each, the greatest first */
} Act;

static const PvPower *
get_power (const PvFighter *user, int place)
{
  return user->figures->powers[place];
}

static bool
is_limited (const PvPower *power)
{
  return pv_power_get_uses (power) != PV_NO_LIMIT && power->per == PV_PER_DAY;
}

static bool
is_in_peril (const PvFighter *fighter)
{
  return fighter->status != PV_STATUS_UP || 3 * fighter->hp < fighter->max_hp;
}

static bool
is_held_back (PvTactician *self, const PvFighter *user, const PvPower *power)
{
  if (self->tactics.powers != PV_SPEND_SPARING || !user->figures->in_party || !is_limited (power))
    return false;
  PV_FOR_EACH_FIGHTER (hero, self->fight)
    if (!self->in_earnest && hero->figures->in_party && !hero->sheet->bystander
        && is_in_peril (hero) && (hero->status != PV_STATUS_DEAD || hero->has_fallen))
      self->in_earnest = true;
  return !self->in_earnest && !self->is_stuck;
}

static bool
can_use (PvTactician *self, const PvFighter *user, int place)
{
  return pv_fighter_has_ready (user, place)
         && pv_budget_check_power (self->fight, user, get_power (user, place)).code
                == PV_REFUSAL_NONE
         && !is_held_back (self, user, get_power (user, place));
}

static bool
use (PvTactician *self, const PvFighter *user, int place, const PvId *targets, int count)
{
  PvCommand command = { PV_COMMAND_USE, .who = user->id, .targets = targets, .n_targets = count,
                        .use.id = get_power (user, place)->id };

  if (!pv_tactician_order (self, &command))
    return false;
  if (self->uses != NULL)
    self->uses[PV_MAX_OWNED_POWERS * (user->id - 1) + place]++;
  self->eventful = true;
  return true;
}

/* Keeps the @most that are worth most. */
static void
offer (Act *act, const PvFighter *target, float worth, int most)
{
  int place = act->n_targets;

  if (worth <= 0 || (place == most && worth <= act->worths[place - 1]))
    return;
  if (place == most)
    place--;
  else
    act->n_targets++;
  for (; place > 0 && act->worths[place - 1] < worth; place--)
    {
      act->worths[place] = act->worths[place - 1];
      act->targets[place] = act->targets[place - 1];
    }
  act->worths[place] = worth;
  act->targets[place] = target->id;
}

static bool
bears (const PvFighter *fighter, const char *id)
{
  for (int i = 0; i < fighter->n_conditions; i++)
    if (g_str_equal (fighter->conditions[i].kind->id, id))
      return true;
  return false;
}

static bool
is_already_under (const PvFighter *target, const PvPower *power)
{
  for (int i = 0; target->n_conditions > 0 && i < power->effects.count; i++)
    if (power->effects.items[i].condition != NULL
        && bears (target, power->effects.items[i].condition->id))
      return true;
  return false;
}

static float
weigh_on_foe (PvTactician *self, const PvFighter *user, int place, const PvFighter *foe,
              float times)
{
  const PvKind *kind = pv_kind_of (self, user);
  PvEffectOdds odds = pv_matchup_of (self, user, foe)->powers[place];
  float damage = odds.damage * times;

  if (kind->powers[place].scales_with_hp)
    damage = damage * user->hp / kind->model.hp;
  if (odds.disables > 0 && is_already_under (foe, get_power (user, place)))
    odds.disables = 0;
  return pv_kind_of (self, foe)->weight * MIN (damage + odds.disables * foe->hp, foe->hp);
}

/* Repeats go to as few targets as they can fell. */
static void
spread_repeats (PvTactician *self, const PvFighter *user, Act *act)
{
  float repeats = pv_kind_of (self, user)->powers[act->power].repeats;
  const PvFighter *first = pv_fight_get_fighter (self->fight, act->targets[0]);
  float damage = pv_matchup_of (self, user, first)->powers[act->power].damage * repeats;

  act->n_targets =
      CLAMP ((int)(damage / first->hp), 1, MIN (act->n_targets, MAX ((int)repeats, 1)));
  for (int i = 0; i < act->n_targets; i++)
    act->worths[i] =
        weigh_on_foe (self, user, act->power, pv_fight_get_fighter (self->fight, act->targets[i]),
                      repeats / act->n_targets);
}

static float
get_share_within_budget (const PvTactician *self, const Act *act, float budget)
{
  float cost = 0;

  for (int i = 0; i < act->n_targets; i++)
    cost += pv_hit_dice_get_cost (
        pv_fighter_get_hit_dice (pv_fight_get_fighter (self->fight, act->targets[i])));
  return MIN (budget * PV_PARTS_OF_A_DIE / cost, 1);
}

/* The helpless are left for last, and a touch needs contact. */
static void
aim_at_foes (PvTactician *self, const PvFighter *user, Act *act)
{
  const PvPowerPlan *plan = &pv_kind_of (self, user)->powers[act->power];
  const PvPower *power = get_power (user, act->power);
  bool touches = power->touch && !power->ranged;
  int weighed = 0;

  for (int i = 0; i < self->foes->count && weighed < MOST_WEIGHED; i++)
    {
      const PvFighter *foe = self->foes->items[i];
      float worth;

      if (!pv_is_fighting (foe) || (pv_fighter_is_helpless (foe) && !self->is_stuck)
          || ((power->once || power->needs != 0) && !pv_power_can_touch (power, foe))
          || (touches && pv_fight_get_distance (self->fight, user, foe) != PV_BAND_CONTACT))
        continue;
      worth = weigh_on_foe (self, user, act->power, foe, MAX (plan->repeats, 1));
      weighed += worth > 0;
      offer (act, foe, worth, MIN (plan->most, MOST_WEIGHED));
    }
  if (plan->repeats > 0 && act->n_targets > 0)
    spread_repeats (self, user, act);
  for (int i = 0; i < act->n_targets; i++)
    act->worth += act->worths[i];
  if (plan->budget > 0 && act->n_targets > 0)
    act->worth *= get_share_within_budget (self, act, plan->budget);
}

static float
weigh_effects (PvTactician *self, const PvEffects *effects, PvVariables variables,
               const PvFighter *target)
{
  bool is_early = self->fight->round <= LAST_EARLY_ROUND;
  float gain = 0;

  for (int i = 0; i < effects->count; i++)
    {
      const PvEffect *effect = &effects->items[i];

      if (is_early && pv_fighter_is_able (target))
        gain -= pv_effect_get_hindrance (effect, variables, target);
      for (char **id = effect->conditions; id != NULL && *id != NULL; id++)
        if (bears (target, *id))
          gain += pv_fighter_is_able (target) ? 0.2F : 1;
    }
  return gain * pv_kind_of (self, target)->weight * target->hp;
}

static void
aim_at_friends (PvTactician *self, const PvFighter *user, Act *act)
{
  const PvPower *power = get_power (user, act->power);
  PvVariables variables = pv_fighter_get_variables (user, power, 0);
  int most = MIN (pv_kind_of (self, user)->powers[act->power].most, MOST_WEIGHED);
  int weighed = 0;

  PV_FOR_EACH_FIGHTER (target, self->fight)
    {
      bool is_friend = pv_fighter_is_ally (user, target);

      if (!pv_is_fighting (target) || (power->aim == PV_MEANT_FOR_SELF && target != user)
          || (!is_friend && power->on_foes.count == 0) || !pv_power_can_touch (power, target)
          || is_already_under (target, power))
        continue;
      offer (act, target,
             is_friend ? weigh_effects (self, &power->effects, variables, target)
                       : -weigh_effects (self, &power->on_foes, variables, target),
             most);
      if (++weighed == MOST_WEIGHED)
        break;
    }
  for (int i = 0; i < act->n_targets; i++)
    act->worth += act->worths[i];
}

static void
aim (PvTactician *self, const PvFighter *user, int place, Act *act)
{
  act->power = place;
  act->worth = 0;
  act->n_targets = 0;
  (pv_kind_of (self, user)->powers[place].play == PV_PLAY_HELP ? aim_at_friends
                                                               : aim_at_foes) (self, user, act);
}

static bool
try_turning (PvTactician *self, const PvFighter *user, int place)
{
  int most = pv_kind_of (self, user)->powers[place].most;
  int count = 0;

  for (int i = 0; i < self->foes->count && count < most; i++)
    if (pv_is_fighting (self->foes->items[i])
        && pv_matchup_of (self, user, self->foes->items[i])->powers[place].disables > 0)
      self->targets[count++] = self->foes->items[i]->id;
  return count > 0 && use (self, user, place, self->targets, count);
}

static bool
would_raise (const PvTactician *self, const PvFighter *user, int place, const PvFighter *friend)
{
  return friend->hp + pv_kind_of (self, user)->powers[place].most_healing > 0;
}

static bool
can_cure (const PvTactician *self, const PvFighter *user, int place, const PvFighter *friend)
{
  const PvPower *power = get_power (user, place);

  return pv_kind_of (self, user)->powers[place].play == PV_PLAY_CURE
         && pv_fighter_is_ally (user, friend) && pv_fighter_is_there (friend)
         && !friend->sheet->bystander && (power->aim != PV_MEANT_FOR_SELF || friend == user)
         && pv_power_can_touch (power, friend);
}

bool
pv_tactics_can_raise (PvTactician *self, const PvFighter *user, const PvFighter *friend)
{
  for (int i = 0; self->tactics.powers != PV_SPEND_NONE && i < user->figures->n_powers; i++)
    if (pv_fighter_count_uses (user, i) != 0 && can_cure (self, user, i, friend)
        && would_raise (self, user, i, friend))
      return true;
  return false;
}

/* In a fight, a friend who is down or below a third, if the cure could put them on their feet. At
 * leisure, anyone on whom it would not be wasted. The worst hurt comes first. */
bool
pv_tactics_cure (PvTactician *self, const PvFighter *user, bool at_leisure)
{
  const PvFighter *patient = NULL;
  float best = 0;
  int cure = -1;

  for (int i = 0; i < user->figures->n_powers; i++)
    {
      float healing = pv_kind_of (self, user)->powers[i].healing;

      if (pv_kind_of (self, user)->powers[i].play != PV_PLAY_CURE
          || !pv_fighter_has_ready (user, i))
        continue;
      PV_FOR_EACH_FIGHTER (friend, self->fight)
        {
          int missing = friend->max_hp - friend->hp;
          bool needs_it = at_leisure ? missing >= healing || 2 * friend->hp < friend->max_hp
                                     : is_in_peril (friend);
          float worth;

          if (!needs_it || !can_cure (self, user, i, friend)
              || (!at_leisure && !would_raise (self, user, i, friend)))
            continue;
          worth = MIN (missing, healing) * missing / friend->max_hp
                  * (1 - PRICE_OF_A_LEVEL * get_power (user, i)->level);
          if (worth > best && (at_leisure || can_use (self, user, i)))
            {
              best = worth;
              patient = friend;
              cure = i;
            }
        }
    }
  return patient != NULL && use (self, user, cure, &patient->id, 1);
}

bool
pv_tactics_can_hurt_by_power (PvTactician *self, const PvFighter *user, const PvFighter *foe)
{
  const PvMatchup *matchup = pv_matchup_of (self, user, foe);

  for (int i = 0; self->tactics.powers != PV_SPEND_NONE && i < user->figures->n_powers; i++)
    if (pv_fighter_count_uses (user, i) != 0
        && matchup->powers[i].damage + matchup->powers[i].disables > 0)
      return true;
  return false;
}

/* What its weapons would do this turn. @is_mopping_up: (out): its side's blows will finish the foes
 * that are left within the round. */
static float
weigh_blows (PvTactician *self, const PvFighter *user, bool *is_mopping_up)
{
  const PvFighter *toughest = NULL;
  float best[2] = { 0 }; /* on the front rank, and on the back */
  float left = 0;
  int weighed = 0;

  for (int i = 0; i < self->foes->count && weighed < MOST_WEIGHED; i++)
    {
      const PvFighter *foe = self->foes->items[i];
      float *blow = &best[foe->sheet->rank == PV_RANK_BACK];

      if (!pv_is_fighting (foe) || pv_fighter_is_helpless (foe))
        continue;
      weighed++;
      left += foe->hp;
      toughest = toughest == NULL || foe->hp > toughest->hp ? foe : toughest;
      *blow = MAX (*blow, pv_kind_of (self, foe)->weight
                              * MIN (pv_matchup_of (self, user, foe)->best_weapon, foe->hp));
    }
  weighed = 0;
  PV_FOR_EACH_FIGHTER (friend, self->fight)
    if (toughest != NULL && pv_fighter_is_ally (friend, user) && pv_is_fighting (friend)
        && pv_fighter_is_able (friend))
      {
        left -= pv_matchup_of (self, friend, toughest)->best_weapon;
        if (++weighed == MOST_WEIGHED)
          break;
      }
  *is_mopping_up = left <= 0 && !self->is_stuck;
  return best[0] > 0 ? best[0] : best[1];
}

static bool
use_the_best (PvTactician *self, const PvFighter *user)
{
  const PvKind *kind = pv_kind_of (self, user);
  Act acts[2];
  Act *best = NULL;
  float blows = -1;
  bool is_mopping_up = false;

  for (int i = 0; i < user->figures->n_powers; i++)
    {
      const PvPower *power = get_power (user, i);
      Act *act = best == acts ? acts + 1 : acts;

      if ((kind->powers[i].play != PV_PLAY_ON_FOES && kind->powers[i].play != PV_PLAY_HELP)
          || power->free || !can_use (self, user, i))
        continue;
      aim (self, user, i, act);
      if (act->n_targets == 0)
        continue;
      if (blows < 0)
        blows = weigh_blows (self, user, &is_mopping_up);
      if (is_limited (power) && pv_fighter_find_kept (user, power) == NULL)
        act->worth *= is_mopping_up ? 0 : (1 - PRICE_OF_A_LEVEL * power->level) / PRICE_OF_A_USE;
      if (act->worth > (best != NULL ? best->worth : blows))
        best = act;
    }
  return best != NULL && use (self, user, best->power, best->targets, best->n_targets);
}

bool
pv_tactics_use_powers (PvTactician *self, const PvFighter *user)
{
  const PvKind *kind = pv_kind_of (self, user);
  bool has_any = false;

  for (int i = 0; i < user->figures->n_powers; i++)
    {
      PvPlayedAs play = kind->powers[i].play;
      bool is_free = get_power (user, i)->free;
      Act act;

      if (play == PV_PLAY_NEVER || !pv_fighter_has_ready (user, i))
        continue;
      has_any = true;
      if (play == PV_PLAY_TURNING && can_use (self, user, i) && try_turning (self, user, i)
          && !is_free)
        return true;
      if (!is_free || play == PV_PLAY_TURNING || play == PV_PLAY_CURE || !can_use (self, user, i))
        continue;
      aim (self, user, i, &act);
      if (act.n_targets > 0)
        use (self, user, i, act.targets, act.n_targets);
    }
  return has_any && (pv_tactics_cure (self, user, false) || use_the_best (self, user));
}
