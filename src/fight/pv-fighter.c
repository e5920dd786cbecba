/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fight/pv-fight.h"

#include <stdlib.h>

bool
pv_condition_outlasts (const PvCondition *condition, const PvCondition *other)
{
  return other->rounds != 0 && (condition->rounds == 0 || condition->rounds > other->rounds);
}

bool
pv_condition_is_like (const PvCondition *condition, const PvCondition *other)
{
  return condition->opponent == other->opponent
         && (condition->kind == other->kind || g_str_equal (condition->kind->id, other->kind->id));
}

bool
pv_condition_replaces (const PvCondition *condition, const PvCondition *lesser)
{
  return condition->kind->replaces != NULL
         && g_str_equal (condition->kind->replaces, lesser->kind->id);
}

const PvCondition *
pv_fighter_get_ladder (const PvFighter *fighter)
{
  const PvCondition *worst = NULL;

  for (const PvCondition *step = fighter->conditions;
       step < fighter->conditions + fighter->n_conditions; step++)
    if (step->kind->ladder > (worst != NULL ? worst->kind->ladder : 0)
        || (worst != NULL && step->kind->ladder == worst->kind->ladder
            && pv_condition_outlasts (step, worst)))
      worst = step;
  return worst;
}

/* Of a secret and an open one, the worse applies, and the same one counts once. */
static bool
is_eclipsed (const PvFighter *fighter, const PvCondition *condition)
{
  for (const PvCondition *other = fighter->conditions;
       other < fighter->conditions + fighter->n_conditions; other++)
    if (other->secret != condition->secret
        && (pv_condition_replaces (other, condition)
            || (pv_condition_is_like (other, condition)
                && (condition->secret ? !pv_condition_outlasts (condition, other)
                                      : pv_condition_outlasts (other, condition)))))
      return true;
  return false;
}

PV_INLINED bool
pv_fighter_is_in_force (const PvFighter *fighter, const PvCondition *condition)
{
  if (condition->kind->ladder > 0)
    return condition == pv_fighter_get_ladder (fighter);
  return !fighter->has_secrets || !is_eclipsed (fighter, condition);
}

const PvCondition *
pv_fighter_find_trait (const PvFighter *fighter, PvTrait traits)
{
  for (int i = 0; i < fighter->n_conditions; i++)
    if ((fighter->conditions[i].kind->traits & traits)
        && pv_fighter_is_in_force (fighter, &fighter->conditions[i]))
      return &fighter->conditions[i];
  return NULL;
}

PvCondition
pv_fighter_get_sequel (const PvFighter *fighter, const PvCondition *condition)
{
  PvCondition sequel = { condition->kind->then, condition->kind->then_rounds };

  if (condition->rounds == 0 || sequel.kind == NULL)
    return (PvCondition){ 0 };
  /* A lesser step that was already running may outlast the one that follows. */
  for (int i = 0; i < fighter->n_conditions; i++)
    {
      const PvCondition *other = &fighter->conditions[i];

      if (other->kind == sequel.kind && sequel.rounds > 0)
        sequel.rounds =
            other->rounds == 0 ? 0 : MAX (sequel.rounds, other->rounds - condition->rounds);
    }
  return sequel;
}

static int
count_with_sequels (const PvCondition *condition)
{
  int rounds = condition->rounds;

  for (const PvConditionKind *kind = condition->kind; kind->then != NULL && rounds > 0;
       kind = kind->then)
    rounds = kind->then_rounds > 0 ? rounds + kind->then_rounds : 0;
  return rounds;
}

int
pv_fighter_get_recovery (const PvFighter *fighter, const PvCondition *condition)
{
  int longest = count_with_sequels (condition);

  for (int i = 0; i < fighter->n_conditions && condition->kind->ladder > 0 && longest > 0; i++)
    if (fighter->conditions[i].kind->ladder > 0)
      {
        int rounds = count_with_sequels (&fighter->conditions[i]);

        longest = rounds == 0 ? 0 : MAX (longest, rounds);
      }
  return longest;
}

int
pv_fighter_get_hp_each_round (const PvFighter *fighter, const PvConditionKind **cause)
{
  const PvConditionKind *most = NULL;
  int change = 0;

  for (int i = 0; i < fighter->n_conditions; i++)
    {
      const PvConditionKind *kind = fighter->conditions[i].kind;

      if (kind->hp_each_round == 0 || !pv_fighter_is_in_force (fighter, &fighter->conditions[i]))
        continue;
      change += kind->hp_each_round;
      if (most == NULL || ABS (kind->hp_each_round) > ABS (most->hp_each_round))
        most = kind;
    }
  if (cause != NULL)
    *cause = most;
  return change;
}

bool
pv_fighter_will_rise (const PvFighter *fighter)
{
  if (fighter->status != PV_STATUS_DOWN || !pv_fighter_knows_hp (fighter)
      || (fighter->traits & PV_TRAIT_OUT))
    return false;
  return pv_fighter_get_hp_each_round (fighter, NULL)
             + (fighter->burnt < fighter->max_hp && fighter->figures->regenerates.every <= 1
                    ? fighter->figures->regenerates.hp
                    : 0)
         > 0;
}

static PvStatus
derive_status (const PvFighter *fighter, PvDeath house_rule)
{
  int threshold;

  if (fighter->hp > 0)
    return PV_STATUS_UP;
  threshold = pv_death_threshold (fighter->sheet, house_rule);
  if (threshold == PV_UNSET)
    return PV_STATUS_DOWN;
  return (pv_fighter_must_be_burnt (fighter) ? fighter->slain : fighter->hp <= threshold)
             ? PV_STATUS_DEAD
             : PV_STATUS_DOWN;
}

/* It takes the place of a lesser armour. Dexterity and size still count. */
static int
gain_from_armour (const PvFighter *fighter, const PvRuleset *ruleset, int protection)
{
  int bare = ruleset->armour_class (fighter->sheet) - fighter->sheet->armour;

  return MAX (0, bare + protection - fighter->figures->armour_class);
}

static void
sum_conditions (PvFighter *fighter, const PvRuleset *ruleset)
{
  int protection = 0;

  for (int i = 0; i < fighter->n_conditions; i++)
    fighter->has_secrets |= fighter->conditions[i].secret;
  for (int i = 0; i < fighter->n_conditions; i++)
    {
      const PvCondition *condition = &fighter->conditions[i];
      const PvConditionKind *kind = condition->kind;

      if (!pv_fighter_is_in_force (fighter, condition))
        continue;
      fighter->traits |= kind->traits;
      fighter->attack_modifier += kind->attack;
      fighter->armour_penalty += kind->armour_penalty;
      fighter->size_change += kind->size_change;
      fighter->damage_modifier += kind->damage;
      fighter->initiative_modifier += kind->initiative;
      fighter->defended |= kind->defences.count > 0;
      fighter->strength_change += kind->strength * MAX ((int)condition->charges, 1);
      fighter->base_strength = MAX (fighter->base_strength, kind->base_strength);
      fighter->morale_modifier += kind->morale;
      protection =
          MAX (protection,
               kind->base_armour
                   + (kind->traits & PV_TRAIT_ARMOUR_BY_CHARGES ? (int)condition->charges : 0));
    }
  if (protection > 0)
    fighter->armour_penalty -= gain_from_armour (fighter, ruleset, protection);
  if (fighter->size_change != 0)
    {
      int gain = ruleset->size_modifier (pv_fighter_get_size (fighter))
                 - ruleset->size_modifier (fighter->sheet->size);

      fighter->attack_modifier += gain;
      fighter->armour_penalty -= gain;
    }
}

static bool
is_held (const PvFighter *fighter)
{
  return fighter->held_status == PV_STATUS_DEAD
             ? fighter->hp <= fighter->held_hp
             : fighter->hp >= fighter->held_hp && fighter->hp <= 0;
}

void
pv_fighter_refresh_status (PvFighter *fighter, const PvFight *fight)
{
  fighter->slain &= fighter->hp <= 0;
  if (fighter->held_status != PV_STATUS_UP && !is_held (fighter))
    {
      fighter->held_status = PV_STATUS_UP;
      fighter->held_hp = 0;
    }
  if (pv_fighter_knows_hp (fighter))
    fighter->status = fighter->held_status != PV_STATUS_UP
                          ? fighter->held_status
                          : derive_status (fighter, fight->rules.death);
  fighter->fights =
      !pv_fighter_is_defeated (fighter) && !fighter->absent && !fighter->sheet->bystander;
}

void
pv_fighter_refresh (PvFighter *fighter, const PvFight *fight)
{
  const PvRuleset *ruleset = fight->ruleset;

  fighter->absent = fighter->away || fighter->sheet->arrives > MAX (fight->round, 1);
  fighter->drain_penalty =
      fighter->drained == 0
          ? 0
          : pv_ruleset_derive_attack (ruleset, fighter->sheet, 0)
                - pv_ruleset_derive_attack (ruleset, fighter->sheet, fighter->drained);
  fighter->traits = 0;
  fighter->attack_modifier = -fighter->drain_penalty;
  fighter->armour_penalty = 0;
  fighter->size_change = 0;
  fighter->damage_modifier = 0;
  fighter->initiative_modifier = 0;
  fighter->strength_change = 0;
  fighter->base_strength = 0;
  fighter->morale_modifier = 0;
  fighter->defended = fighter->figures->defended;
  fighter->has_secrets = false;
  if (fighter->n_conditions > 0)
    sum_conditions (fighter, ruleset);
  pv_fighter_refresh_status (fighter, fight);
}

void
pv_fighter_refresh_as_is (PvFighter *fighter, const PvFight *fight)
{
  PvStatus old = fighter->status;

  pv_fighter_refresh (fighter, fight);
  if (old == fighter->status || old == PV_STATUS_UP || fighter->status == PV_STATUS_UP)
    return;
  fighter->status = old;
  fighter->held_status = old;
  fighter->held_hp = fighter->hp;
}

void
pv_fighter_forget_the_fight (PvFighter *fighter)
{
  fighter->spent = (PvSpent){ 0 };
  fighter->routine_step = 0;
  fighter->sustains = false;
  fighter->dares = fighter->daunted_by = 0;
  memset (fighter->struck, 0, sizeof fighter->struck);
  memset (fighter->withstood, 0, sizeof fighter->withstood);
  for (int i = 0; i < fighter->n_conditions; i++)
    fighter->conditions[i].source.user = 0;
  fighter->hurt = false;
  fighter->charging = false;
  fighter->holding = false;
  fighter->held_for = 0;
  fighter->aid = (PvAid){ 0 };
  memset (fighter->open_to, 0, sizeof fighter->open_to);
  fighter->damage_dealt = 0;
  fighter->has_fallen = false;
  fighter->has_died = false;
  memset (fighter->waits, 0, sizeof fighter->waits);
  fighter->waiting = false;
  fighter->declared = 0;
}

bool
pv_fighter_is_untouched (const PvFighter *fighter)
{
  for (int i = 0; i < fighter->sheet->items.count; i++)
    if (fighter->spent_items[i] > 0)
      return false;
  for (int i = 0; i < fighter->figures->n_powers; i++)
    if (fighter->used[i] > 0)
      return false;
  return fighter->hp == fighter->max_hp && fighter->status == PV_STATUS_UP && fighter->temp_hp == 0
         && fighter->drained == 0 && fighter->n_conditions == 0 && !fighter->awarded
         && !fighter->edited && pv_fighter_find_gear (fighter, PV_GEAR_DROPPED) < 0
         && pv_fighter_find_gear (fighter, PV_GEAR_BROKEN) < 0;
}

bool
pv_fighter_is_petrified (const PvFighter *fighter)
{
  const PvTrait both = PV_TRAIT_OUT | PV_TRAIT_LASTING;

  for (int i = 0; i < fighter->n_conditions; i++)
    if ((fighter->conditions[i].kind->traits & both) == both)
      return true;
  return false;
}

PvWeaponFigures
pv_fighter_get_weapon_figures (const PvFighter *fighter, int weapon)
{
  PvWeaponFigures figures = fighter->figures->weapons[weapon];

  figures.attack_bonus -= fighter->drain_penalty;
  figures.critical_thac0 += fighter->drain_penalty;
  return figures;
}

PV_INLINED int
pv_fighter_get_rate (const PvFighter *fighter, int weapon)
{
  const PvSheet *sheet = fighter->sheet;
  int rate = fighter->figures->weapons[weapon]
                 .rates[fighter->drained > 0 ? pv_sheet_get_tier (sheet, fighter->drained)
                                             : fighter->figures->tier];

  if (sheet->hp_per_blow == 0)
    return rate;
  return MAX (rate - MIN ((fighter->max_hp - fighter->hp) / sheet->hp_per_blow, rate) * PV_RATE_ONE,
              MIN (rate, PV_RATE_ONE));
}

/* A gain stops at 18, and a loss takes exceptional Strength with its first point. */
PvStrength
pv_fighter_get_strength (const PvFighter *fighter)
{
  PvStrength own = fighter->base_strength > fighter->figures->strength.score
                       ? (PvStrength){ fighter->base_strength }
                       : fighter->figures->strength;

  if (fighter->strength_change >= 0)
    return own.score >= 18 ? own : (PvStrength){ MIN (own.score + fighter->strength_change, 18) };
  return (PvStrength){ MAX (own.score + fighter->strength_change, 0) };
}

PvWeaponFigures
pv_fighter_get_strength_gain (const PvFighter *fighter, const PvFight *fight, int weapon)
{
  const PvWeapon *held = pv_sheet_get_weapon (fighter->sheet, weapon);
  PvSheet sheet = *fighter->sheet;
  PvWeaponFigures before, after;

  sheet.strength = fighter->figures->strength;
  before = fight->ruleset->weapon (&sheet, held, 0);
  sheet.strength = pv_fighter_get_strength (fighter);
  after = fight->ruleset->weapon (&sheet, held, 0);
  return (PvWeaponFigures){ .attack_bonus = after.attack_bonus - before.attack_bonus,
                            .damage_bonus = after.damage_bonus - before.damage_bonus };
}

PvSheet *
pv_fighter_dup_sheet (const PvFighter *fighter)
{
  PvSheet *sheet = pv_sheet_copy (fighter->sheet);

  for (int i = 0; i < sheet->items.count; i++)
    pv_item_set_stock (&sheet->items.items[i], pv_fighter_count_item (fighter, i));
  return sheet;
}

int
pv_fighter_get_armour_class (const PvFighter *fighter)
{
  return fighter->figures->armour_class - fighter->armour_penalty
         - (fighter->charging ? PV_CHARGE_PENALTY : 0);
}

PvSize
pv_fighter_get_size (const PvFighter *fighter)
{
  return CLAMP ((int)fighter->sheet->size + fighter->size_change, PV_SIZE_FINE, PV_SIZE_COLOSSAL);
}

int
pv_fighter_get_metres_a_move (const PvFighter *fighter)
{
  if (fighter->sheet->move != PV_UNSET)
    return fighter->sheet->move;
  return pv_metres_a_move (pv_fighter_get_size (fighter), fighter->sheet->encumbrance);
}

PvBand
pv_fighter_get_band (const PvFighter *fighter)
{
  return abs (fighter->position);
}

int
pv_fighter_find_gear (const PvFighter *fighter, PvGear state)
{
  for (int i = 0; i < MAX (fighter->sheet->weapons.count, 1); i++)
    if (fighter->gear[i] == state)
      return i;
  return -1;
}

bool
pv_fighter_is_open_to (const PvFighter *fighter, PvId opponent)
{
  for (int i = 0; i < PV_MAX_FREE_ATTACKS; i++)
    if (fighter->open_to[i] == opponent)
      return true;
  return false;
}

static const PvDice *
get_class_die (int sides)
{
  static const PvDice dice[] = { PV_DICE (1, 4), PV_DICE (1, 6), PV_DICE (1, 8), PV_DICE (1, 10),
                                 PV_DICE (1, 12) };

  return &dice[sides / 2 - 2];
}

static PV_INLINED PvDamage
damage_with (const PvFighter *fighter, const PvFight *fight, int index, bool on_large,
             PvTrait traits, int size_change)
{
  const PvWeapon *weapon = pv_sheet_get_weapon (fighter->sheet, index);
  const PvDice *dice = on_large && !pv_dice_is_zero (&weapon->damage_large) ? &weapon->damage_large
                                                                            : &weapon->damage;
  int bonus = fighter->figures->weapons[index].damage_bonus;

  if (fight->rules.class_damage && fighter->sheet->class != PV_CLASS_MONSTER)
    return (PvDamage){ get_class_die (
                           pv_class_damage_die (fighter->sheet->class, traits & PV_TRAIT_RAGING,
                                                traits & PV_TRAIT_ANIMAL_FORM, size_change)),
                       weapon->damage.bonus + bonus };
  return (PvDamage){ dice, dice->bonus + bonus };
}

static PvDice
spell_out (PvDamage damage)
{
  PvDice dice = *damage.dice;

  dice.bonus = damage.bonus;
  return dice;
}

PV_INLINED PvDamage
pv_fighter_find_damage (const PvFighter *fighter, const PvFight *fight, int weapon,
                        const PvFighter *target)
{
  PvDamage damage =
      damage_with (fighter, fight, weapon, target != NULL && pv_fighter_is_large (target),
                   fighter->traits, fighter->size_change);

  damage.bonus += fighter->damage_modifier;
  if (pv_fighter_has_other_strength (fighter))
    damage.bonus += pv_fighter_get_strength_gain (fighter, fight, weapon).damage_bonus;
  return damage;
}

PvDice
pv_fighter_get_damage (const PvFighter *fighter, const PvFight *fight, int weapon,
                       const PvFighter *target)
{
  return spell_out (pv_fighter_find_damage (fighter, fight, weapon, target));
}

PvDice
pv_fighter_get_plain_damage (const PvFighter *fighter, const PvFight *fight, int weapon)
{
  return spell_out (damage_with (fighter, fight, weapon, false, 0, 0));
}
