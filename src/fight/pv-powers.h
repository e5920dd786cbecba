/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fight/pv-fight.h"
#include "rules/pv-slots.h"

/* A fighter's powers, and whom they can touch. A power is known by its place in the figures. */

/* Returns: its place, or -1 */
int pv_fighter_find_power (const PvFighter *fighter, const char *id);
/* The version at @place among its powers; with no place, @own (nullable), or else the book's.
 * Returns: (nullable) */
const PvPower *pv_fighter_get_version (const PvFighter *fighter, int place, const char *id,
                                       const PvPower *own);

/* After a change of sheet, powers keep their spent uses by id. */
void pv_fighter_carry_uses_over (PvFighter *fighter, const PvFighter *old);

/* Or PV_NO_LIMIT. */
static inline int
pv_fighter_count_uses (const PvFighter *fighter, int power)
{
  int uses = pv_power_get_uses (fighter->figures->powers[power]);

  if (fighter->figures->powers[power]->of_item)
    {
      int item = fighter->figures->item_of[power];

      return pv_fighter_count_item (fighter, item)
             / MAX (fighter->sheet->items.items[item].cost, 1);
    }
  if (fighter->drained > 0 && power < fighter->sheet->powers.count && uses != fighter->used[power])
    uses -= pv_slots_count_lost (fighter->sheet, power, fighter->drained);

  return uses == PV_NO_LIMIT ? uses : MAX (uses - fighter->used[power], 0);
}

/* Returns: (transfer none) (nullable): the condition by which @power serves it again, for nothing
 */
static inline const PvCondition *
pv_fighter_find_kept (const PvFighter *fighter, const PvPower *power)
{
  const PvCondition *kept = fighter->traits & PV_TRAIT_KEEPS_POWER
                                ? pv_fighter_find_trait (fighter, PV_TRAIT_KEEPS_POWER)
                                : NULL;

  return kept != NULL && g_strcmp0 (kept->source.power, pv_power_get_name (power)) == 0 ? kept
                                                                                        : NULL;
}

static inline bool
pv_fighter_has_ready (const PvFighter *fighter, int power)
{
  return (pv_fighter_count_uses (fighter, power) != 0 && fighter->waits[power] == 0)
         || pv_fighter_find_kept (fighter, fighter->figures->powers[power]) != NULL;
}

/* Returns: (transfer none) (nullable): the item that holds the power at that place */
static inline const PvItem *
pv_fighter_get_holder (const PvFighter *fighter, int power)
{
  return power >= 0 && fighter->figures->powers[power]->of_item
             ? &fighter->sheet->items.items[fighter->figures->item_of[power]]
             : NULL;
}

/* What @power carries when @user deals it. */
static inline PvTags
pv_fighter_get_power_tags (const PvFighter *user, const PvPower *power)
{
  return pv_tags_sign (pv_power_get_tags (power), &user->figures->tags);
}

/* L and HP as it would use @power now. @level: in place of its own, or 0 */
PvVariables pv_fighter_get_variables (const PvFighter *fighter, const PvPower *power, int level);
/* What it would do then, and the charges that it would cost. Returns: (transfer full) */
char *pv_fighter_describe_power (const PvFighter *fighter, const PvPower *power, int level);

/* Whether @target is of a kind and a strength that @power touches. */
bool pv_power_can_touch (const PvPower *power, const PvFighter *target);
/* Whether one effect of a caster of @level is for @target; whether any of a power's is. */
bool pv_effect_is_for (const PvEffect *effect, const PvFighter *target, int level);
bool pv_power_is_for (const PvPower *power, const PvFighter *target, int level);

/* Whether @target has a saving throw against it. @user: (nullable) */
bool pv_power_allows_save (const PvPower *power, const PvFighter *user, const PvFighter *target,
                           int level);

/* Returns: (nullable): the condition that keeps powers from healing @fighter */
const PvConditionKind *pv_fighter_find_rot (const PvFighter *fighter);
/* What its hit dice and its people add to that throw. */
int pv_power_get_weakness (const PvPower *power, const PvFighter *target);

/* What stands between a power and one target, before any die. */
typedef struct
{
  bool is_useless; /* it is spared, or surely defended */
  double passes;   /* the chance that no defence stops it */
  int needed;      /* to save, or PV_UNSET */
  double saves;    /* the chance of that */
  double scale;    /* of its damage */
} PvProspect;

/* @modifier: to the save, with that for the number of targets */
PvProspect pv_power_face (const PvPower *power, const PvFight *fight, const PvFighter *user,
                          const PvFighter *target, int level, int modifier);
/* Those whom @user would aim it at, as many as there are: the friends, or the foes that it can
 * touch, or itself. Returns: (transfer full) (element-type PvId) */
GArray *pv_power_list_candidates (const PvPower *power, const PvFight *fight,
                                  const PvFighter *user);

/* What hit dice cost in a budget, in parts of a die: bonuses cost nothing. */
#define PV_PARTS_OF_A_DIE 840
int pv_hit_dice_get_cost (PvHitDice hit_dice);
/* Keeps, of @ids, the weakest who stand, up to @hit_dice in all. */
void pv_fight_keep_weakest (const PvFight *fight, GArray *ids, int hit_dice);
/* Sorts places in @ids by the hit dice of their fighters. Ties keep the order given. */
void pv_fight_sort_by_strength (const PvFight *fight, const PvId *ids, int *places, int count);

/* Turning. */

#define PV_TURN_NEVER 21
#define PV_TURN_ALWAYS 1

typedef struct
{
  int row;
  int needed; /* on the d20 */
  bool destroys;
  bool destroys_more; /* 2d4 more of such rows */
} PvTurning;

PvTurning pv_turning_find (int level, const PvFighter *undead);

/* Why a power does nothing to a target. A file holds it as a number. */
typedef enum /*< skip >*/
{
  PV_SPARED_UNSAID,
  PV_SPARED_BY_KIND,
  PV_SPARED_BY_HIT_DICE,
  PV_SPARED_BY_SENSES,
  PV_SPARED_BY_EARLIER_SAVE,
  PV_SPARED_BY_NUMBER,
  PV_SPARED_BY_TURNING,
} PvSparing;

/* Of a @target that @power has spared. */
PvSparing pv_power_explain_sparing (const PvPower *power, const PvFighter *target, int level);

/* Returns: (nullable): the first of its conditions that a cure of the one with @id ends */
const PvConditionKind *pv_fighter_find_ill (const PvFighter *fighter, const char *id);
/* Whether it would end one of @target's conditions. */
bool pv_power_relieves (const PvPower *power, const PvFighter *target);
