/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bestiary/pv-kinship.h"

#include "base/pv-text.h"
#include "bestiary/pv-creature-powers.h"

#include <glib/gi18n.h>

#define MOST_DICE_FOR_POWERS 12

static bool
is (const PvCreature *creature, PvTag tag)
{
  return creature != NULL && pv_tags_has (&creature->nature->tags, tag);
}

/* A goblin skeleton is undead. A wolf rider is no animal, and an orc's dog no person.
 * Returns: (nullable) */
static const PvCreature *
find_among_words (const PvBestiary *bestiary, const char *name)
{
  g_auto (GStrv) words = g_strsplit_set (name, " ,()", -1);
  const PvCreature *person = NULL;
  bool names_another = false;

  for (char **word = words; *word != NULL; word++)
    {
      const PvCreature *kin = pv_bestiary_find_built_in (bestiary, *word);

      if (is (kin, PV_TAG_UNDEAD))
        return kin;
      if (is (kin, PV_TAG_PERSON))
        person = person != NULL ? person : kin;
      else
        names_another |= kin != NULL;
    }
  return names_another ? NULL : person;
}

static void
take_singular (PvCreature *creature, const PvCreature *kin)
{
  g_autofree char *name = pv_text_fold (creature->name);
  g_autofree char *singular = pv_text_fold (kin->name);
  g_autofree char *plural = pv_text_fold (kin->plural != NULL ? kin->plural : "");

  if (!g_str_equal (name, singular) && !g_str_equal (name, plural))
    return;
  pv_creature_edit_nature (creature)->feminine = kin->nature->feminine;
  pv_sheet_set_text (&creature->name, kin->name);
  pv_sheet_set_text (&creature->plural, kin->plural);
}

static bool
read_dice (const PvCreature *creature, PvHitDice *dice)
{
  return creature->hit_dice != NULL && pv_hit_dice_parse (dice, creature->hit_dice, NULL);
}

/* How many whole hit dice part them, or 0 if that is not known. */
static int
compare_dice (const PvCreature *creature, const PvCreature *kin)
{
  PvHitDice own, other;

  return read_dice (creature, &own) && read_dice (kin, &other) ? ABS (own.count - other.count) : 0;
}

/* What is stated about a harm stays. Returns: whether it gained any */
static bool
lend_defences (PvCreature *creature, const PvCreature *kin)
{
  PvTags stated = { 0 };
  bool has_gained = false;

  for (int i = 0; i < creature->nature->defences.count; i++)
    stated.known |= creature->nature->defences.items[i].against.known;
  for (int i = 0; i < kin->nature->defences.count; i++)
    {
      PvDefence defence = kin->nature->defences.items[i];

      if ((defence.against.known &= ~stated.known) == 0)
        continue;
      pv_creature_add_defence (creature, &defence);
      has_gained = true;
    }
  if (creature->nature->regenerates.hp == 0 && kin->nature->regenerates.hp > 0)
    {
      pv_creature_edit_nature (creature)->regenerates = kin->nature->regenerates;
      has_gained = true;
    }
  if (pv_tags_is_empty (&creature->nature->splits) && !pv_tags_is_empty (&kin->nature->splits))
    {
      pv_creature_edit_nature (creature)->splits = kin->nature->splits;
      has_gained = true;
    }
  return has_gained;
}

static bool
has_powers (const PvCreature *creature)
{
  for (guint i = 0; i < creature->attacks->len; i++)
    if (pv_creature_attack (creature, i)->on_hit != NULL)
      return true;
  return creature->nature->powers.count > 0;
}

/* A block that says anything of its powers has said it all. Returns: whether it gained any */
static bool
lend_powers (PvCreature *creature, const PvCreature *kin)
{
  if (has_powers (creature) || creature->special != NULL || creature->level != PV_UNSET)
    return false;
  for (int i = 0; i < kin->nature->powers.count; i++)
    pv_items_append (&pv_creature_edit_nature (creature)->powers, &pv_power_record,
                     &kin->nature->powers.items[i]);
  for (guint i = 0; i < kin->attacks->len; i++)
    {
      const PvAttack *attack = pv_creature_attack (kin, i);

      /* A hug needs its high roll, or its two paws. */
      if (attack->on_hit != NULL && attack->on_roll == 0)
        {
          pv_creature_set_on_hit (creature, pv_creature_guess_bearers (creature, attack->on_hit),
                                  attack->on_hit);
          break;
        }
    }
  return has_powers (creature);
}

/* Its defences and powers are worth as many more hit dice as they are to @kin. */
static void
lend_worth (PvCreature *creature, const PvCreature *kin)
{
  PvHitDice own, other;

  if (creature->xp != PV_UNSET || creature->nature->doubts & PV_DOUBT_HD
      || !read_dice (creature, &own) || !read_dice (kin, &other))
    return;
  for (int more = 0; more < MOST_DICE_FOR_POWERS && pv_hit_dice_get_experience (other) < kin->xp;
       more++)
    {
      other.count++;
      own.count++;
    }
  creature->xp =
      g_str_equal (creature->hit_dice, kin->hit_dice) ? kin->xp : pv_hit_dice_get_experience (own);
}

/* With another armour class, it may come from a game where it has other powers. */
static bool
is_of_another_game (const PvCreature *creature, const PvCreature *kin)
{
  int armour = creature->ac_descending != PV_UNSET  ? creature->ac_descending
               : creature->ac_ascending != PV_UNSET ? pv_mirror (creature->ac_ascending)
                                                    : PV_UNSET;

  return armour != PV_UNSET && kin->ac_descending != PV_UNSET
         && ABS (armour - kin->ac_descending) > 2;
}

static void
lend_to_namesake (PvCreature *creature, const PvCreature *kin)
{
  bool has_defences = lend_defences (creature, kin), has_gained = lend_powers (creature, kin);
  bool differs = is_of_another_game (creature, kin);

  if (has_defences)
    pv_creature_doubt (creature, differs ? PV_DOUBT_POWERS : 0, NULL,
                       _ ("It has the defences of “%s” in the bestiary."), kin->name);
  if (has_gained)
    pv_creature_doubt (
        creature, differs || compare_dice (creature, kin) > 1 ? PV_DOUBT_POWERS : 0, NULL,
        _ ("Its powers are not given: those of “%s” in the bestiary were taken."), kin->name);
  if (has_defences || has_gained)
    lend_worth (creature, kin);
  if (creature->morale_2d6 == PV_UNSET && creature->morale_2d10 == PV_UNSET)
    {
      creature->morale_2d6 = kin->morale_2d6;
      creature->morale_2d10 = kin->morale_2d10;
    }
}

void
pv_kinship_liken (PvCreature *creature, const PvCreature *model)
{
  PvSheet *nature = pv_creature_edit_nature (creature);

  lend_to_namesake (creature, model);
  lend_worth (creature, model);
  nature->initiative_bonus = model->nature->initiative_bonus;
  if (!pv_tags_is_empty (&nature->tags))
    return;
  nature->tags = model->nature->tags;
  nature->turn_as = compare_dice (creature, model) == 0 ? model->nature->turn_as : 0;
}

void
pv_kinship_lend (PvCreature *creature, const PvBestiary *bestiary)
{
  const PvCreature *namesake = pv_bestiary_find_built_in (bestiary, creature->name);
  const PvCreature *kin = namesake != NULL ? namesake : find_among_words (bestiary, creature->name);
  bool is_turned_alike;

  if (namesake != NULL)
    {
      take_singular (creature, namesake);
      lend_to_namesake (creature, namesake);
    }
  /* A mummy's claw is turned by its own hit dice. */
  is_turned_alike = kin != NULL && (namesake != NULL || compare_dice (creature, kin) == 0);
  if (kin != NULL && !is_turned_alike && creature->nature->turn_as > 0
      && creature->nature->turn_as == kin->nature->turn_as)
    pv_creature_edit_nature (creature)->turn_as = 0;
  if (kin == NULL || pv_tags_is_empty (&kin->nature->tags)
      || !pv_tags_is_empty (&creature->nature->tags))
    return;
  pv_creature_edit_nature (creature)->tags = kin->nature->tags;
  if (is_turned_alike)
    pv_creature_edit_nature (creature)->turn_as = kin->nature->turn_as;
  pv_creature_remark (
      creature, _ ("Its kind is not given: that of “%s” in the bestiary was taken."), kin->name);
}
