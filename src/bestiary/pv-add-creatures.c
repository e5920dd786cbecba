/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bestiary/pv-add-creatures.h"

#include "base/pv-error.h"
#include "base/pv-text.h"
#include "bestiary/pv-wandering.h"

#include <glib/gi18n.h>

/* Dice that come to less than one give one. */
static int
roll_count (const char *text, PvRandom *random, GError **error)
{
  g_autofree char *excerpt = pv_text_excerpt (text);
  PvDice dice;

  if (*text == '\0')
    return 1;
  if (pv_dice_parse_damage (&dice, text, NULL) && (dice.n_terms > 0 || dice.bonus >= 0))
    {
      int count = pv_dice_roll_sum (&dice, random) + dice.bonus;

      return MAX (count, dice.n_terms > 0);
    }
  g_set_error (error, PV_ERROR, PV_ERROR_INVALID,
               _ ("“%s” is neither a number nor dice such as 2d4."), excerpt);
  return -1;
}

/* After @n_first commands, in the same step. */
static int
add_after (PvEncounter *encounter, const PvCommand *first, int n_first, const PvRecruit *recruits,
           guint count, GError **error)
{
  g_autoptr (GPtrArray) sheets = g_ptr_array_new_with_free_func ((GDestroyNotify)pv_sheet_free);
  g_autofree PvCommand *commands = g_new0 (PvCommand, count + (guint)n_first);
  const PvFight *fight = pv_encounter_get_fight (encounter);
  int before = pv_fight_count_fighters (fight);

  for (int i = 0; i < n_first; i++)
    commands[i] = first[i];
  for (guint i = 0; i < count; i++)
    {
      const GArray *each = recruits[i].creature->hit_points;
      int number = roll_count (recruits[i].count, pv_encounter_get_random (encounter), error);
      PvSheet *sheet =
          number > 0 ? pv_creature_to_sheet (recruits[i].creature, fight->ruleset, error) : NULL;

      if (number == 0)
        continue;
      if (sheet == NULL)
        return -1;
      commands[n_first + (int)sheets->len] =
          (PvCommand){ PV_COMMAND_ADD, .force = true,
                       .add = { sheet, number, .each_hp = (const int *)(gpointer)each->data,
                                .n_hp = each->len > 1 ? (int)each->len : 0 } };
      g_ptr_array_add (sheets, sheet);
    }
  if (n_first + (int)sheets->len > 0
      && !pv_encounter_apply (encounter, commands, n_first + (int)sheets->len, NULL, NULL, error))
    return -1;
  return MAX (pv_fight_count_fighters (fight) - before, 0);
}

int
pv_add_creatures (PvEncounter *encounter, const PvRecruit *recruits, guint count, GError **error)
{
  return add_after (encounter, NULL, 0, recruits, count, error);
}

bool
pv_meeting_join (const PvMeeting *self, const PvBestiary *bestiary, PvEncounter *encounter,
                 const PvCommand *first, int n_first, GError **error)
{
  PvRecruit recruits[PV_MAX_EFFECTS];
  char counts[PV_MAX_EFFECTS][G_ASCII_DTOSTR_BUF_SIZE];

  for (int i = 0; i < self->creatures.count; i++)
    {
      g_snprintf (counts[i], sizeof counts[i], "%d", self->creatures.items[i].count);
      recruits[i] =
          (PvRecruit){ pv_wandering_find_creature (bestiary, self->creatures.items[i].name),
                       counts[i] };
      if (recruits[i].creature == NULL)
        {
          g_set_error (error, PV_ERROR, PV_ERROR_INVALID,
                       _ ("The bestiary has no creature named “%s”."),
                       self->creatures.items[i].name);
          return false;
        }
    }
  return add_after (encounter, first, n_first, recruits, (guint)self->creatures.count, error) >= 0;
}
