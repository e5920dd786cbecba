/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The numbers of the old-school d20 game. */

#include "rules/pv-ruleset.h"

#include <glib/gi18n.h>

static int
size_modifier (PvSize size)
{
  static const int modifiers[] = { 8, 4, 2, 1, 0, -1, -2, -4, -8 };

  return modifiers[size];
}

static int
base_attack (const PvSheet *sheet)
{
  int level = pv_sheet_get_hit_dice (sheet).count;

  switch (pv_sheet_get_group (sheet))
    {
    case PV_GROUP_WARRIOR:
      return level;
    case PV_GROUP_WIZARD:
      return level / 2;
    case PV_GROUP_PRIEST:
    case PV_GROUP_ROGUE:
      break;
    }
  return level * 3 / 4;
}

static int
armour_class (const PvSheet *sheet)
{
  return 10 + sheet->armour + pv_ability_modifier (sheet->dexterity) + size_modifier (sheet->size);
}

static PvWeaponFigures
weapon_figures (const PvSheet *sheet, const PvWeapon *weapon, int base)
{
  int strength = pv_ability_modifier (sheet->strength.score);
  int aim = pv_weapon_is_ranged (weapon) ? pv_ability_modifier (sheet->dexterity) : strength;

  return (PvWeaponFigures){
    .attack_bonus = base + aim + size_modifier (sheet->size) + weapon->magic,
    .critical_thac0 = pv_mirror (base + weapon->magic),
    .damage_bonus = (weapon->kind == PV_WEAPON_MISSILE ? 0 : strength) + weapon->magic,
  };
}

static int
save_needed (const PvSheet *sheet, PvSave against, int difficulty)
{
  return difficulty - pv_sheet_get_hit_dice (sheet).count / 2;
}

static int
rate_cap (PvClass class)
{
  switch (class)
    {
    case PV_CLASS_MONSTER:
      return PV_MAX_RATE;
    case PV_CLASS_FIGHTER:
      return 4 * PV_RATE_ONE;
    case PV_CLASS_BARBARIAN:
      return 3 * PV_RATE_ONE;
    case PV_CLASS_PALADIN:
    case PV_CLASS_RANGER:
      return 2 * PV_RATE_ONE;
    case PV_CLASS_CLERIC:
    case PV_CLASS_DRUID:
    case PV_CLASS_THIEF:
    case PV_CLASS_BARD:
    case PV_CLASS_MAGE:
      break;
    }
  return PV_RATE_ONE;
}

static bool
allows_two_weapons (PvClass class)
{
  return class == PV_CLASS_MONSTER || class == PV_CLASS_FIGHTER || class == PV_CLASS_THIEF
         || class == PV_CLASS_RANGER;
}

const PvRuleset pv_ruleset_osr = {
  .id = "osr",
  .title = N_ ("Old-school d20"),
  .defaults = { .criticals = PV_CRITICALS_MAX_PLUS_DICE,
                .order = PV_ORDER_D20_ONCE,
                .death = PV_DEATH_MINUS_TEN,
                .range_bands = TRUE,
                .aid = TRUE,
                .treasure_xp = TRUE },
  .morale_dice = PV_DICE (2, 6),
  .default_morale = 8,
  .torch_turns = 6,
  .lantern_turns = 24,
  .wandering_turns = 2,
  .wandering_die = 6,
  .surprise_die = 6,
  .surprised_on = 2,
  .base_attack = base_attack,
  .armour_class = armour_class,
  .weapon = weapon_figures,
  .size_modifier = size_modifier,
  .save_needed = save_needed,
  .rate_cap = rate_cap,
  .allows_two_weapons = allows_two_weapons,
};
