/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Checks, and rising a level. */

#include "engine/pv-run.h"
#include "fight/pv-powers.h"
#include "rules/pv-levels.h"
#include "rules/pv-slots.h"

/* Returns: the figure, or PV_UNSET for a skill that it lacks */
static int
get_figure (const PvCommand *command, const PvFighter *fighter)
{
  if (command->check.skill != NULL)
    return pv_sheet_get_talent (fighter->sheet, command->check.skill, fighter->drained);
  return pv_fighter_get_ability (fighter, command->check.ability);
}

/* A d20 or a d100, at or under the figure. */
static void
check (PvRun *run, const PvFighter *fighter)
{
  const PvCommand *command = run->command;
  int needed = get_figure (command, fighter);
  int roll;

  if (needed == PV_UNSET)
    return;
  needed += command->modifier;
  roll = pv_dice_source_roll_check (run->dice, PV_ROLL_CHECK, fighter->name,
                                    command->check.skill != NULL ? 100 : 20, needed);
  if (run->outcome->attacks++ == 0)
    run->outcome->needed = needed;
  PV_TELL (run, PV_EVENT_CHECK, .who = fighter->name,
           .what = pv_pool_keep_text (run->fight->pool, command->check.skill),
           .ability = command->check.ability, .roll = roll, .needed = needed);
}

void
pv_do_check (PvRun *run)
{
  const PvCommand *command = run->command;

  for (int i = 0; i < command->n_targets; i++)
    check (run, pv_fight_get_fighter (run->fight, command->targets[i]));
  if (command->n_targets == 0 && run->entry != NULL)
    PV_FOR_EACH_CHOSEN (fighter, run)
      if (run->who != NULL || fighter->status != PV_STATUS_DEAD)
        check (run, fighter);
  if (run->outcome->attacks == 0)
    pv_run_refuse (run, command->check.skill != NULL ? PV_REFUSAL_NO_SUCH_SKILL : PV_REFUSAL_NOBODY,
                   pv_pool_keep_text (run->fight->pool, command->check.skill));
}

/* Returns: its index among the sheet's, or -1 */
static int
find_class (const PvFighter *hero, PvClass class)
{
  if (class == PV_CLASS_MONSTER)
    return pv_sheet_find_next_class (hero->sheet, hero->drained);
  for (int i = 0; i < pv_sheet_count_classes (hero->sheet); i++)
    if (pv_sheet_get_class (hero->sheet, i).class == class)
      return i;
  return -1;
}

/* Levels that were drained are lost for good. Figures that were typed move as the derived ones do.
 */
static PvSheet *
raise_sheet (const PvRuleset *ruleset, const PvFighter *hero, int index)
{
  const PvSheet *old = hero->sheet;
  PvSheet *sheet = pv_sheet_copy (old);
  int gain;

  for (int i = 0; i < pv_sheet_count_classes (old); i++)
    {
      PvClassLevel one = pv_sheet_get_drained_class (old, i, hero->drained);

      one.level += i == index;
      if (old->classes.count > 0)
        sheet->classes.items[i] = one;
      if (i == 0 || one.level > sheet->level)
        {
          sheet->class = one.class;
          sheet->level = one.level;
        }
    }
  gain = pv_ruleset_derive_attack (ruleset, sheet, 0) - pv_ruleset_derive_attack (ruleset, old, 0);
  sheet->base_attack += sheet->base_attack != PV_UNSET ? gain : 0;
  for (PvWeapon *weapon = sheet->weapons.items;
       weapon != NULL && weapon < sheet->weapons.items + sheet->weapons.count; weapon++)
    {
      weapon->attack_bonus += weapon->attack_bonus != PV_UNSET ? gain : 0;
      weapon->critical_thac0 -= weapon->critical_thac0 != PV_UNSET ? gain : 0;
    }
  for (PvSave save = 0; save < PV_N_SAVES; save++)
    if (sheet->saves[save] != PV_UNSET)
      sheet->saves[save] += pv_ruleset_derive_save (ruleset, sheet, save, PV_DEFAULT_DIFFICULTY, 0)
                            - pv_ruleset_derive_save (ruleset, old, save, PV_DEFAULT_DIFFICULTY, 0);
  for (int i = sheet->powers.count - 1; i >= 0 && hero->drained > 0; i--)
    if (pv_power_is_spell (&sheet->powers.items[i]))
      sheet->powers.items[i].uses =
          pv_power_get_uses (&old->powers.items[i]) - pv_slots_count_lost (old, i, hero->drained);
  return sheet;
}

static int
count_slots (const PvSheet *sheet, int drained)
{
  int count = 0;

  for (int level = 1; level <= PV_MAX_SPELL_LEVEL; level++)
    count += pv_slots_count (sheet, PV_SPELL_LIST_WIZARD, level, drained)
             + pv_slots_count (sheet, PV_SPELL_LIST_PRIEST, level, drained);
  return count;
}

/* Several classes each give their share of the die, and a level gives 1 at least. */
void
pv_do_level_up (PvRun *run)
{
  PvFighter *hero = run->who;
  int index = find_class (hero, run->command->class);
  int next = index >= 0 ? pv_sheet_get_next_level_in (hero->sheet, index, hero->drained) : PV_UNSET;
  PvFighter old = *hero;
  PvClassLevel reached;
  PvSheet *sheet;
  PvDice dice;
  int gain;

  if (next == PV_UNSET)
    pv_run_refuse (run, PV_REFUSAL_NO_SUCH_LEVEL, hero->name);
  if (next == PV_UNSET
      || !pv_run_allows_unless (run, hero->status == PV_STATUS_DEAD, PV_REFUSAL_DEAD, hero->name)
      || !pv_run_allows_unless (run, hero->sheet->experience < next, PV_REFUSAL_LACKS_EXPERIENCE,
                                hero->name))
    return;

  sheet = raise_sheet (run->fight->ruleset, hero, index);
  reached = pv_sheet_get_class (sheet, index);
  dice = pv_level_get_hit_points (reached.class, reached.level, sheet->constitution);
  gain = pv_dice_source_roll (run->dice, PV_ROLL_HP, NULL, &dice) + dice.bonus;
  gain = MAX (gain / pv_sheet_count_classes (sheet), 1);
  if (pv_fighter_knows_hp (hero))
    {
      hero->max_hp = MIN (hero->max_hp + gain, PV_MAX_NUMBER);
      hero->hp = MIN (hero->hp + gain, hero->max_hp);
      pv_sheet_set_hp (sheet, hero->max_hp);
      sheet->max_hp = PV_UNSET;
    }
  pv_fight_give_sheet (run->fight, hero, sheet);
  pv_fighter_carry_uses_over (hero, &old);
  hero->drained = hero->drained_hp = 0;
  hero->edited = hero->room != NULL;
  PV_TELL (run, PV_EVENT_ROSE, .who = hero->name,
           .rise = { reached.level, gain,
                     run->fight->ruleset->rewards_training
                         ? pv_level_get_skill_points (reached.class)
                         : 0,
                     count_slots (hero->sheet, 0) - count_slots (old.sheet, old.drained) });
  pv_harm_settle (run, hero);
}
