/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Saving throws, and the spell that a failed one or a wound costs. */

#include "engine/pv-run.h"

void
pv_spend_use (PvFighter *fighter, int power)
{
  const PvItem *item = pv_fighter_get_holder (fighter, power);

  if (item != NULL)
    pv_fighter_spend_item (fighter, fighter->figures->item_of[power], MAX (item->cost, 1));
  else if (pv_fighter_count_uses (fighter, power) > 0)
    fighter->used[power]++;
}

void
pv_lose_declared_spell (PvRun *run, PvFighter *fighter)
{
  int power = fighter->declared - 1;

  if (power < 0 || !run->fight->ruleset->pain_spoils_spells
      || !pv_power_is_spell (fighter->figures->powers[power]))
    return;
  fighter->declared = 0;
  pv_spend_use (fighter, power);
  pv_spotlight_show (run, fighter, (PvLitChange){ .lost_spell = true });
  PV_TELL (run, PV_EVENT_SPELL_LOST, .who = fighter->name,
           .what = pv_power_get_name (fighter->figures->powers[power]));
}

static int
get_against (const PvSaves *saves)
{
  return saves->call->unnamed ? 0 : 1 + (int)saves->call->against;
}

static bool
passes_check (PvRun *run, const PvSaves *saves, const PvFighter *fighter, int needed)
{
  int roll = pv_dice_source_roll_save (run->dice, PV_ROLL_CHECK, fighter->name, needed,
                                       1 + (int)saves->call->against);

  PV_TELL (run, PV_EVENT_CHECK, .who = fighter->name,
           .ability = pv_save_call_get_ability (saves->call), .roll = roll, .needed = needed);
  return roll <= needed;
}

static bool
makes_save (PvRun *run, const PvSaves *saves, const PvFighter *fighter, int needed)
{
  int roll = pv_dice_source_roll_save (run->dice, PV_ROLL_SAVE, fighter->name, needed,
                                       get_against (saves));

  PV_TELL (run, PV_EVENT_SAVE, .who = fighter->name, .roll = roll, .needed = needed,
           .against = get_against (saves));
  return roll >= needed;
}

bool
pv_saves_roll (PvRun *run, PvSaves *saves, PvFighter *fighter)
{
  int needed =
      pv_fighter_get_save_needed (fighter, run->fight, saves->call, saves->tags, saves->modifier);

  if (saves->rolled++ == 0)
    saves->first_needed = needed;
  if (saves->call->check != PV_SAVE_CHECK_NONE ? passes_check (run, saves, fighter, needed)
                                               : makes_save (run, saves, fighter, needed))
    return true;
  saves->failed++;
  pv_lose_declared_spell (run, fighter);
  return false;
}

void
pv_saves_sum_up (PvRun *run, const PvSaves *saves)
{
  run->outcome->attacks = saves->rolled;
  run->outcome->hits = saves->failed;
  if (saves->rolled > 0)
    run->outcome->needed = saves->first_needed;
  if (saves->rolled > 1 && saves->call->check == PV_SAVE_CHECK_NONE)
    PV_TELL (run, PV_EVENT_SAVES,
             .saves = { get_against (saves), .made = saves->rolled - saves->failed,
                        .tried = saves->rolled });
}

void
pv_do_save (PvRun *run)
{
  PvSaves saves = { &run->command->area.save, &run->command->tags, run->command->modifier };

  PV_FOR_EACH_CHOSEN (fighter, run)
    if (run->who != NULL || fighter->status != PV_STATUS_DEAD)
      pv_saves_roll (run, &saves, fighter);
  pv_saves_sum_up (run, &saves);
}
