/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pv-ruleset.h"

#include "base/pv-text.h"
#include "rules/pv-slots.h"

#include <glib/gi18n.h>

#define LAY_ON_HANDS "lay-on-hands"

const PvRuleset *const *
pv_ruleset_list (void)
{
  static const PvRuleset *const rulesets[] = { &pv_ruleset_adnd2e, &pv_ruleset_osr, NULL };

  return rulesets;
}

const PvRuleset *
pv_ruleset_find (const char *id)
{
  const PvRuleset *const *ruleset = pv_ruleset_list ();

  while (*ruleset != NULL && g_strcmp0 ((*ruleset)->id, id) != 0)
    ruleset++;
  return *ruleset;
}

const PvRuleset *
pv_ruleset_read (const PvJson *json, const char *key)
{
  const char *id = pv_json_name (json, key);
  const PvRuleset *ruleset = pv_ruleset_find (id);

  if (id != NULL && ruleset == NULL)
    pv_json_fail (json, key, _ ("“%s” is not a game that Paravent knows"), id);
  return ruleset != NULL ? ruleset : pv_ruleset_list ()[0];
}

int
pv_ruleset_convert (const PvRuleset *ruleset, int armour_class)
{
  return ruleset->descending ? pv_mirror (armour_class) : armour_class;
}

const char *
pv_ruleset_get_attack_label (const PvRuleset *ruleset)
{
  return ruleset->descending ? _ ("THAC0") : _ ("Attack");
}

char *
pv_ruleset_format_attack (const PvRuleset *ruleset, int attack_bonus)
{
  if (ruleset->descending)
    return g_strdup_printf ("%d", pv_mirror (attack_bonus));
  return pv_text_signed (attack_bonus);
}

static int
given_or (int given, int derived)
{
  return given != PV_UNSET ? given : derived;
}

/* A sheet that has only one of its classes. It points at what @sheet owns. */
static PvSheet
as_one_class (const PvSheet *sheet, int index, int drained)
{
  PvClassLevel one = pv_sheet_get_drained_class (sheet, index, drained);
  PvSheet single = *sheet;

  single.classes.count = 0;
  single.class = one.class;
  single.level = one.level;
  if (sheet->class == PV_CLASS_MONSTER)
    single.hit_dice = pv_sheet_get_drained_hit_dice (sheet, drained);
  return single;
}

int
pv_ruleset_derive_attack (const PvRuleset *ruleset, const PvSheet *sheet, int drained)
{
  int best = G_MININT;

  if (drained == 0 && sheet->classes.count == 0)
    return ruleset->base_attack (sheet);
  for (int i = 0; i < pv_sheet_count_classes (sheet); i++)
    {
      PvSheet single = as_one_class (sheet, i, drained);

      best = MAX (best, ruleset->base_attack (&single));
    }
  return best;
}

int
pv_ruleset_derive_save (const PvRuleset *ruleset, const PvSheet *sheet, PvSave against,
                        int difficulty, int drained)
{
  int best = G_MAXINT;

  if (drained == 0 && sheet->classes.count == 0)
    return ruleset->save_needed (sheet, pv_save_get_column (against), difficulty);
  for (int i = 0; i < pv_sheet_count_classes (sheet); i++)
    {
      PvSheet single = as_one_class (sheet, i, drained);

      best = MIN (best, ruleset->save_needed (&single, pv_save_get_column (against), difficulty));
    }
  return best;
}

bool
pv_ruleset_allows_rate (const PvRuleset *ruleset, const PvSheet *sheet)
{
  for (int i = 0; i < pv_sheet_count_classes (sheet); i++)
    if (sheet->rate <= ruleset->rate_cap (pv_sheet_get_class (sheet, i).class))
      return true;
  return false;
}

bool
pv_ruleset_allows_two_weapons (const PvRuleset *ruleset, const PvSheet *sheet)
{
  for (int i = 0; i < pv_sheet_count_classes (sheet); i++)
    if (ruleset->allows_two_weapons (pv_sheet_get_class (sheet, i).class))
      return true;
  return false;
}

int
pv_sheet_get_turning_level (const PvSheet *sheet, int drained)
{
  return MAX (pv_sheet_get_level_in (sheet, PV_CLASS_CLERIC, drained),
              pv_sheet_get_level_in (sheet, PV_CLASS_PALADIN, drained) - 2);
}

/* The level of the class that casts it; failing one, the highest level or the whole hit dice. */
int
pv_sheet_get_caster_level (const PvSheet *sheet, const PvPower *power, int drained)
{
  if (power->caster_level > 0)
    return MAX (power->caster_level - (power->of_item ? 0 : drained), 0);
  if (pv_power_turns (power) && pv_sheet_get_turning_level (sheet, 0) > 0)
    return pv_sheet_get_turning_level (sheet, drained);
  for (int i = 0; i < pv_sheet_count_classes (sheet) && sheet->class != PV_CLASS_MONSTER; i++)
    {
      PvClassLevel one = pv_sheet_get_drained_class (sheet, i, drained);

      if (pv_slots_get_caster_level (one, power->list) > 0)
        return pv_slots_get_caster_level (one, power->list);
      if (one.class == PV_CLASS_PALADIN && g_str_equal (power->id, LAY_ON_HANDS))
        return one.level;
    }
  return pv_sheet_get_drained_hit_dice (sheet, drained).count;
}

int
pv_ruleset_get_save_needed (const PvRuleset *ruleset, const PvSheet *sheet, PvSave against,
                            int difficulty)
{
  return given_or (sheet->saves[pv_save_get_column (against)],
                   pv_ruleset_derive_save (ruleset, sheet, against, difficulty, 0));
}

/* The chance that two dice show @score or less. */
static double
chance_of (int score, int sides)
{
  int ways = 0;

  for (int first = 1; first <= sides; first++)
    ways += CLAMP (score - first, 0, sides);
  return (double)ways / (sides * sides);
}

int
pv_ruleset_convert_morale (const PvRuleset *ruleset, const PvRuleset *from, int score)
{
  int sides = ruleset->morale_dice.terms[0].sides;
  double chance;
  int best = 2;

  if (score == PV_UNSET || ruleset == from)
    return score;
  chance = chance_of (score, from->morale_dice.terms[0].sides);
  for (int other = 3; other <= 2 * sides; other++)
    if (ABS (chance_of (other, sides) - chance) < ABS (chance_of (best, sides) - chance))
      best = other;
  return best;
}

int
pv_rest_get_healing (int days, bool in_bed)
{
  return days * (in_bed ? 3 : 1);
}

/* (score − 10) ÷ 2, rounded down. */
int
pv_ability_modifier (int score)
{
  return score / 2 - 5;
}

/* 10 metres for a medium creature, 2 more for each size, 2 less for each step of encumbrance. */
int
pv_metres_a_move (PvSize size, PvEncumbrance encumbrance)
{
  return MAX (2, 10 + 2 * ((int)size - PV_SIZE_MEDIUM) - 2 * (int)encumbrance);
}

int
pv_death_threshold (const PvSheet *sheet, PvDeath house_rule)
{
  switch ((PvDeath)given_or (sheet->death, house_rule))
    {
    case PV_DEATH_ZERO:
      return 0;
    case PV_DEATH_MINUS_TEN:
      return -10;
    case PV_DEATH_MINUS_CON:
      return -sheet->constitution;
    case PV_DEATH_MINUS_TEN_PLUS_CON:
      return -(10 + pv_ability_modifier (sheet->constitution));
    case PV_DEATH_NEVER:
      break;
    }
  return PV_UNSET;
}

int
pv_class_damage_die (PvClass class, bool raging, bool animal_form, int size_change)
{
  static const int dice[] = {
    [PV_CLASS_MAGE] = 4,  [PV_CLASS_CLERIC] = 6,   [PV_CLASS_DRUID] = 6,
    [PV_CLASS_THIEF] = 8, [PV_CLASS_PALADIN] = 8,  [PV_CLASS_RANGER] = 8,
    [PV_CLASS_BARD] = 8,  [PV_CLASS_FIGHTER] = 10, [PV_CLASS_BARBARIAN] = 10,
  };
  int steps = size_change + (class == PV_CLASS_BARBARIAN && raging)
              + (class == PV_CLASS_DRUID && animal_form);

  return class == PV_CLASS_MONSTER ? 0 : CLAMP (dice[class] + 2 * steps, 4, 12);
}

char *
pv_ruleset_settle_armour (const PvRuleset *ruleset, PvSheet *sheet)
{
  const int unarmoured = 10;
  int typed = sheet->armour_class;

  if (ruleset->descending || typed == PV_UNSET || typed >= unarmoured)
    return NULL;
  sheet->armour_class = pv_mirror (typed);
  return g_strdup_printf (_ ("AC %d is read as descending, and becomes %d."), typed,
                          sheet->armour_class);
}
