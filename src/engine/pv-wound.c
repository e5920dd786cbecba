/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The damage of a weapon. */

#include "engine/pv-run.h"

/* A hit does at least 1 point, unless it is a natural attack with no damage at all. */
#define LEAST_DAMAGE 1

/* The blow's own target has already had its chance to stop it. */
PV_INLINED int
pv_wound_deal (PvRun *run, PvStrike *strike, PvFighter *victim, int amount)
{
  PvFighter *attacker = strike->attacker;
  bool is_target = victim == strike->target;
  int dealt = pv_harm_deal (
      run, victim,
      &(PvHarm){ amount, attacker != NULL ? &attacker->figures->weapons[strike->weapon].tags : NULL,
                 is_target ? attacker : NULL,
                 .admitted = is_target && run->command->type != PV_COMMAND_ROW, .is_blow = true,
                 .takes = is_target ? strike->takes : PV_TAKES_ALL });

  if (is_target)
    strike->damage = pv_add_total (strike->damage, dealt);
  return dealt;
}

/* Double and triple multiply the dice, rolled once; fixed bonuses are added once after. A
 * backstab's multiplier adds to them. Of an announced total, the dice are what is left without that
 * bonus. */
PV_INLINED void
pv_wound_roll (PvRun *run, PvStrike *strike, PvFighter *victim, PvBlow blow, int extra)
{
  PvDamage damage = pv_fighter_find_damage (strike->attacker, run->fight, strike->weapon, victim);
  int announced = strike->announced != NULL ? strike->announced->damage : PV_UNSET;
  int factor = blow == PV_BLOW_TRIPLE ? 3 : blow == PV_BLOW_DOUBLE ? 2 : 1;
  int least = announced != PV_UNSET ? MAX (announced, LEAST_DAMAGE) : LEAST_DAMAGE;
  int sum;

  if (announced == PV_UNSET && pv_dice_is_zero (damage.dice)
      && pv_sheet_get_weapon (strike->attacker->sheet, strike->weapon)->kind == PV_WEAPON_NATURAL)
    return;
  if (strike->manoeuvre == PV_MANOEUVRE_BACKSTAB && victim == strike->target)
    factor += pv_sheet_get_backstab_factor (strike->attacker->sheet, strike->attacker->drained) - 1;
  if (blow == PV_BLOW_MAXIMUM)
    sum = pv_dice_highest_sum (damage.dice);
  else if (announced != PV_UNSET)
    sum = announced - damage.bonus;
  else
    sum = pv_dice_source_roll (run->dice, PV_ROLL_DAMAGE, NULL, damage.dice);
  pv_wound_deal (run, strike, victim,
                 (int)CLAMP ((gint64)sum * factor + damage.bonus + extra, least, PV_MAX_TOTAL));
}

PV_INLINED void
pv_wound_roll_bare (PvRun *run, PvFighter *attacker, PvFighter *victim, PvDamage damage)
{
  int sum = pv_dice_source_roll (run->dice, PV_ROLL_DAMAGE, NULL, damage.dice);

  pv_harm_deal (
      run, victim,
      &(PvHarm){ MAX (sum + damage.bonus, LEAST_DAMAGE), .source = attacker, .is_blow = true });
}
