/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/pv-doubt.h"

#include "fight/pv-campaign.h"
#include "fight/pv-melee.h"
#include "fight/pv-powers.h"
#include "rules/pv-slots.h"

#include <glib/gi18n.h>

/* The least figure that a stray 6 makes: on AZERTY, the "-" key is also that digit. */
#define SLIP 60
#define MOST_HARM 600
#define MOST_HIT_DICE 50
#define MOST_MODIFIER 30

static char *
doubt_armour_class (int ascending, const PvRuleset *ruleset)
{
  if (ascending == PV_UNSET || (ascending >= 0 && ascending <= 45))
    return NULL;
  return g_strdup_printf (_ ("Armour class %d: is that what you meant?"),
                          pv_ruleset_convert (ruleset, ascending));
}

static char *
doubt_modifier (int modifier)
{
  return ABS (modifier) > MOST_MODIFIER
             ? g_strdup_printf (_ ("A modifier of %d: is that what you meant?"), modifier)
             : NULL;
}

/* @victim: (nullable) */
static char *
doubt_amount (int amount, const PvFighter *victim)
{
  if (amount < SLIP || (amount < MOST_HARM && victim != NULL && amount <= victim->max_hp))
    return NULL;
  return g_strdup_printf (
      ngettext ("%d point: is that what you meant?", "%d points: is that what you meant?", amount),
      amount);
}

static char *
doubt_weapons (const PvSheet *sheet, const PvSheet *before)
{
  char *doubt = NULL;

  for (int i = 0; i < sheet->weapons.count && doubt == NULL; i++)
    {
      const PvWeapon *weapon = &sheet->weapons.items[i];
      const PvWeapon *old = pv_sheet_get_weapon (before, i);
      g_autofree char *damage = pv_dice_to_string (&weapon->damage);

      if (weapon->damage.n_terms > 0 && weapon->damage.terms[0].sides > 100
          && !pv_dice_equal (&weapon->damage, &old->damage))
        doubt = g_strdup_printf (_ ("Damage of %s: is that what you meant?"), damage);
      else if (weapon->magic != old->magic)
        doubt = doubt_modifier (weapon->magic);
    }
  return doubt;
}

char *
pv_doubt_sheet (const PvSheet *sheet, const PvSheet *before, const PvRuleset *ruleset)
{
  g_autoptr (PvSheet) blank = pv_sheet_new ("");
  char *doubt = NULL;

  if (before == NULL)
    before = blank;
  if (sheet->hit_dice.count > MOST_HIT_DICE && sheet->hit_dice.count != before->hit_dice.count)
    return g_strdup_printf (_ ("%d hit dice: is that what you meant?"), sheet->hit_dice.count);
  if (sheet->armour_class != before->armour_class)
    doubt = doubt_armour_class (sheet->armour_class, ruleset);
  if (doubt == NULL && sheet->base_attack != before->base_attack && sheet->base_attack != PV_UNSET
      && ABS (sheet->base_attack) > MOST_MODIFIER)
    doubt =
        g_strdup_printf (_ ("An attack figure of %d: is that what you meant?"),
                         ruleset->descending ? pv_mirror (sheet->base_attack) : sheet->base_attack);
  if (doubt == NULL && sheet->initiative_bonus != before->initiative_bonus)
    doubt = doubt_modifier (sheet->initiative_bonus);
  return doubt != NULL ? doubt : doubt_weapons (sheet, before);
}

static char *
doubt_announced (const PvAnnounced *announced, const PvFighter *target, const PvRuleset *ruleset)
{
  char *doubt = doubt_armour_class (announced->armour_class, ruleset);

  return doubt != NULL ? doubt : doubt_amount (announced->damage, target);
}

static char *
doubt_target (const PvPower *power, const PvFighter *target, const PvFight *fight)
{
  g_autoptr (GArray) foes = power->out_of_melee ? pv_melee_list (fight, &target->id, 1) : NULL;
  const PvConditionKind *rot = pv_fighter_find_rot (target);

  if (foes != NULL && foes->len > 0)
    return g_strdup_printf (_ ("%s is already in melee, and “%s” is only for those who are not."),
                            target->name, pv_power_get_label (power));
  if (rot != NULL && pv_power_has_effect (power, PV_EFFECT_HEAL))
    return g_strdup_printf (_ ("Magic does not heal %s until “%s” is cured."), target->name,
                            pv_condition_kind_get_label (rot));
  return NULL;
}

static char *
doubt_use (const PvCommand *command, const PvFighter *user, const PvFight *fight)
{
  int place = pv_fighter_find_power (user, command->use.id);
  const PvPower *power = pv_fighter_get_version (user, place, command->use.id, command->use.power);
  char *doubt = NULL;

  /* The turn has often moved on by one more than was thought. */
  if (place < 0 && power != NULL && pv_power_is_spell (power)
      && (user->sheet->class != PV_CLASS_MONSTER ? !pv_slots_has_any (user->sheet)
                                                 : pv_fighter_is_fleeing (user)))
    return g_strdup_printf (_ ("%s has no spells: is that who you meant?"), user->name);
  for (int i = 0; power != NULL && doubt == NULL && i < command->n_targets; i++)
    {
      const PvFighter *target = pv_fight_get_fighter (fight, command->targets[i]);

      if (target != NULL && command->n_targets == 1 && pv_fighter_has_escaped (target))
        return g_strdup_printf (_ ("%s has got away."), target->name);
      doubt = target != NULL ? doubt_target (power, target, fight) : NULL;
    }
  return doubt;
}

char *
pv_doubt_command (const PvCommand *command, const PvFight *fight)
{
  const PvEntry *entry = pv_fight_get_entry (fight, command->entry);
  const PvFighter *chosen = pv_fight_get_fighter (
      fight, command->who == 0 && entry != NULL ? entry->first_member : command->who);
  char *doubt = doubt_modifier (command->modifier);

  if (doubt != NULL)
    return doubt;
  if (command->type == PV_COMMAND_USE && chosen != NULL && command->use.id != NULL)
    return doubt_use (command, chosen, fight);
  if (command->type == PV_COMMAND_ADD)
    return pv_doubt_sheet (command->add.sheet, NULL, fight->ruleset);
  if (command->type == PV_COMMAND_EDIT && chosen != NULL)
    return pv_doubt_sheet (command->edit.changes, chosen->sheet, fight->ruleset);
  if (command->type == PV_COMMAND_DAMAGE || command->type == PV_COMMAND_HEAL)
    return doubt_amount (command->amount, chosen);
  if (command->type == PV_COMMAND_ATTACK && command->attack.announced != NULL)
    return doubt_announced (command->attack.announced,
                            pv_fight_get_fighter (fight, command->target), fight->ruleset);
  if (command->type == PV_COMMAND_AREA && command->area.damage != NULL && command->n_targets > 0
      && !command->area.save.allowed)
    return doubt_amount (command->area.damage->bonus,
                         pv_fight_get_fighter (fight, command->targets[0]));
  if (command->type == PV_COMMAND_CONDITION && command->condition.kind != NULL)
    return doubt_modifier (ABS (command->condition.kind->attack)
                                   > ABS (command->condition.kind->armour_penalty)
                               ? command->condition.kind->attack
                               : command->condition.kind->armour_penalty);
  return NULL;
}
