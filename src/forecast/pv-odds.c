/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The attack is applied with no generator. Each time that the rules lack a roll, it is applied
 * again with every sum of those dice, so this file knows no rule but two: what follows a result
 * depends on the d20s that gave it only through a weapon's "on_roll", and a fumble never harms its
 * target. */

#include "forecast/pv-odds.h"

#include "dice/pv-distribution.h"
#include "engine/pv-aim.h"
#include "fight/pv-defences.h"

#define MAX_TRIALS 150000
#define MAX_SUMS 2500
#define MAX_ROLLS 48
#define N_RESULTS (PV_RESULT_FUMBLE + 1)

/* A way is plain, or stopped by a defence, or high enough for the weapon's power. */
#define N_MANNERS 3
#define MAX_FIRST_ROLLS (4 + PV_MAX_CHANCES)

/* The attack die, and perhaps resistances and a confirmation, of one way to reach a result. */
typedef struct
{
  double chance; /* of all the ways */
  PvRoll rolls[MAX_FIRST_ROLLS];
  int n_rolls;
} Way;

typedef struct
{
  const PvFight *fight;
  PvFight *trial;
  PvCommand attack;
  PvRoll rolls[MAX_ROLLS];
  int n_trials;
  Way ways[N_RESULTS][N_MANNERS];
  int on_roll;
  PvOdds *odds;
} Count;

typedef bool Explorer (Count *count, int n_rolls, double chance);

/* Only the two at either end of the blow are put back: no other has any bearing on it. */
static bool
try_rolls (Count *count, int n_rolls, PvDiceSource *dice, PvOutcome *outcome)
{
  PvId ends[] = { count->attack.who, count->attack.target };

  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    count->trial->fighters[ends[i] - 1] = count->fight->fighters[ends[i] - 1];
  for (int i = 0; i < n_rolls; i++)
    count->rolls[i].used = false;
  *dice = (PvDiceSource){ .given = count->rolls, .n_given = n_rolls };
  return ++count->n_trials <= MAX_TRIALS
         && (pv_fight_apply (count->trial, &count->attack, dice, NULL, outcome)
             || outcome->refusal.code == PV_REFUSAL_DICE);
}

/* Neighbouring sums that fall on one row of the critical table, or on one side of what a check
 * needs, are one outcome. */
static bool
is_like_next (const Count *count, const PvRoll *roll, int sum)
{
  const PvTable *table = count->fight->tables[PV_ROLE_CRITICALS];

  if (roll->has_needed)
    return sum != roll->needed - (roll->name == PV_ROLL_SAVE);
  return roll->name == PV_ROLL_TABLE
         && pv_table_find_row (table, sum + table->die.bonus)
                == pv_table_find_row (table, sum + table->die.bonus + 1);
}

static bool
branch (Count *count, const PvRoll *wanted, int n_rolls, double chance, Explorer *explore)
{
  int lowest = pv_dice_lowest_sum (&wanted->dice);
  int highest = pv_dice_highest_sum (&wanted->dice);
  g_autoptr (PvDistribution) sums = NULL;
  double share = 0;
  int possible = 0;

  if (n_rolls < MAX_ROLLS && highest - lowest < MAX_SUMS)
    sums = pv_distribution_new (&wanted->dice, NULL);
  if (sums == NULL)
    return false;
  for (int sum = lowest; sum <= highest; sum++)
    {
      double own = pv_distribution_get_chance (sums, sum);

      share += own;
      possible = own > 0 ? sum : possible;
      if (share == 0 || (sum < highest && is_like_next (count, wanted, sum)))
        continue;
      count->rolls[n_rolls] = (PvRoll){ .name = wanted->name, .sum = possible };
      if (!explore (count, n_rolls + 1, chance * share))
        return false;
      share = 0;
    }
  return true;
}

static bool
explore_results (Count *count, int n_rolls, double chance)
{
  PvDiceSource dice;
  PvOutcome outcome;
  Way *way;

  if (!try_rolls (count, n_rolls, &dice, &outcome))
    return false;
  /* A resistance that lacks its die counts as made, which tells the blow's from its power's. */
  if (dice.status == PV_DICE_MISSING
      && (dice.fault.name == PV_ROLL_ATTACK || dice.fault.name == PV_ROLL_CONFIRM
          || (dice.fault.name == PV_ROLL_SAVE && n_rolls == 0)
          || (dice.fault.name == PV_ROLL_RESIST && outcome.resisted)))
    return branch (count, &dice.fault, n_rolls, chance, explore_results);
  way = &count->ways[outcome.result][outcome.resisted                    ? 1
                                     : outcome.natural >= count->on_roll ? 2
                                                                         : 0];
  way->chance += chance;
  way->n_rolls = n_rolls;
  memcpy (way->rolls, count->rolls, sizeof way->rolls);
  return true;
}

static bool
explore_harm (Count *count, int n_rolls, double chance)
{
  PvDiceSource dice;
  PvOutcome outcome;

  if (!try_rolls (count, n_rolls, &dice, &outcome))
    return false;
  if (dice.status == PV_DICE_MISSING && outcome.result != PV_RESULT_FUMBLE)
    return branch (count, &dice.fault, n_rolls, chance, explore_harm);
  count->odds->mean_damage += chance * (outcome.damage + outcome.on_hit_damage);
  if (pv_fight_get_fighter (count->trial, count->attack.target)->status != PV_STATUS_UP)
    count->odds->down += chance;
  return true;
}

static int
get_on_roll (const PvFight *fight, const PvCommand *attack)
{
  const PvFighter *attacker = pv_fight_get_fighter (fight, attack->who);
  int weapon = pv_aim_find_weapon (fight, attacker, attack->weapon);

  return weapon >= 0 ? pv_sheet_get_weapon (attacker->sheet, weapon)->on_roll : 0;
}

bool
pv_odds_of_attack (const PvFight *fight, const PvCommand *attack, PvOdds *odds)
{
  g_autoptr (PvFight) trial = pv_fight_copy (fight);
  Count count = { fight, trial, *attack, .odds = odds };
  double *const shares[] = { &odds->miss, &odds->hit, &odds->critical, &odds->fumble };

  *odds = (PvOdds){ 0 };
  if (attack->who == attack->target || pv_fight_get_fighter (fight, attack->who) == NULL
      || pv_fight_get_fighter (fight, attack->target) == NULL)
    return false;
  count.attack.force = true;
  count.on_roll = get_on_roll (fight, attack);
  count.attack.attack.announced = NULL;
  /* Spares each fall a count of its whole side. */
  PV_FOR_EACH_ENTRY (entry, trial)
    entry->morale_checks = 2;
  if (!explore_results (&count, 0, 1))
    return false;
  for (PvResult result = 0; result < N_RESULTS; result++)
    for (const Way *way = count.ways[result]; way < count.ways[result] + N_MANNERS; way++)
      {
        memcpy (count.rolls, way->rolls, sizeof way->rolls);
        if (way->chance > 0 && !explore_harm (&count, way->n_rolls, way->chance))
          return false;
        *shares[result] += way->chance;
      }
  return true;
}
