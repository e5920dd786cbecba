/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pv-checks.h"

#include "rules/pv-levels.h"
#include "rules/pv-people.h"
#include "rules/pv-typed.h"

#include <glib/gi18n.h>

#define NONE PV_UNSET
#define LOWEST_DEXTERITY 9
#define HIGHEST_DEXTERITY 19
#define LAST_RANGER_LEVEL 15
#define HIGHEST_SKILL 95

int
pv_sheet_get_ability (const PvSheet *sheet, PvAbility ability)
{
  const int scores[] = { sheet->strength.score, sheet->dexterity, sheet->constitution,
                         sheet->intelligence,   sheet->wisdom,    sheet->charisma };

  return scores[ability];
}

int
pv_ability_find_typed (const char *text)
{
  static const char *const ways[PV_N_ABILITIES] = {
    NC_ ("typed", "str|strength"),     NC_ ("typed", "dex|dexterity"),
    NC_ ("typed", "con|constitution"), NC_ ("typed", "int|intelligence"),
    NC_ ("typed", "wis|wisdom"),       NC_ ("typed", "cha|charisma")
  };

  for (int ability = 0; ability < PV_N_ABILITIES; ability++)
    if (pv_typed_is (text, ways[ability]))
      return ability;
  return -1;
}

static int
get_start (PvClassLevel one, PvKnownTalent talent)
{
  static const int thief[PV_N_TALENTS] = { 15, 10, 5, 10, 5, 15, 60, 0 };
  static const int bard[PV_N_TALENTS] = { 10, NONE, NONE, NONE, NONE, 20, 50, 5 };
  static const int hiding[LAST_RANGER_LEVEL] = { 10, 15, 20, 25, 31, 37, 43, 49,
                                                 56, 63, 70, 77, 85, 93, 99 };
  static const int sneaking[LAST_RANGER_LEVEL] = { 15, 21, 27, 33, 40, 47, 55, 62,
                                                   70, 78, 86, 94, 99, 99, 99 };
  int row = CLAMP (one.level, 1, LAST_RANGER_LEVEL) - 1;

  if (one.class == PV_CLASS_THIEF || one.class == PV_CLASS_BARD)
    return one.class == PV_CLASS_THIEF ? thief[talent] : bard[talent];
  if (one.class != PV_CLASS_RANGER
      || (talent != PV_TALENT_HIDE_IN_SHADOWS && talent != PV_TALENT_MOVE_SILENTLY))
    return NONE;
  return talent == PV_TALENT_HIDE_IN_SHADOWS ? hiding[row] : sneaking[row];
}

static int
get_dexterity_bonus (int score, PvKnownTalent talent)
{
  static const int rows[][PV_N_TALENTS] = {
    { -15, -10, -10, -20, -10 },
    { -10, -5, -10, -15, -5 },
    { -5, 0, -5, -10, 0 },
    { 0, 0, 0, -5, 0 },
    { 0 },
    { 0 },
    { 0 },
    { 0, 5 },
    { 5, 10, 0, 5, 5 },
    { 10, 15, 5, 10, 10 },
    { 15, 20, 10, 15, 15 },
  };

  return rows[CLAMP (score, LOWEST_DEXTERITY, HIGHEST_DEXTERITY) - LOWEST_DEXTERITY][talent];
}

static int
get_people_bonus (const PvSheet *sheet, PvKnownTalent talent)
{
  int gift = pv_talents_get (&pv_people_get_gifts (pv_people_of (sheet))->talents,
                             pv_talent_get_id (talent));

  return gift != NONE ? gift : 0;
}

static int
count_points (PvClassLevel one)
{
  int first = one.class == PV_CLASS_THIEF ? 60 : one.class == PV_CLASS_BARD ? 20 : 0;

  return first + pv_level_get_skill_points (one.class) * (MAX (one.level, 1) - 1);
}

/* The points of its level are dealt one at a time, to each skill that can still rise. */
static int
derive_in_class (const PvSheet *sheet, PvClassLevel one, PvKnownTalent wanted)
{
  int scores[PV_N_TALENTS];
  int points = count_points (one);

  if (get_start (one, wanted) == NONE)
    return NONE;
  for (PvKnownTalent talent = 0; talent < PV_N_TALENTS; talent++)
    {
      int start = get_start (one, talent);

      scores[talent] = start == NONE ? NONE
                                     : start + get_people_bonus (sheet, talent)
                                           + get_dexterity_bonus (sheet->dexterity, talent);
    }
  while (points > 0 && scores[wanted] < HIGHEST_SKILL)
    for (int i = 0; i < PV_N_TALENTS && points > 0; i++)
      if (scores[i] != NONE && scores[i] < HIGHEST_SKILL)
        {
          scores[i]++;
          points--;
        }
  return MAX (scores[wanted], 0);
}

int
pv_sheet_derive_talent (const PvSheet *sheet, const char *id, int drained)
{
  PvKnownTalent talent = 0;
  int best = NONE;

  while (talent < PV_N_TALENTS && !g_str_equal (pv_talent_get_id (talent), id))
    talent++;
  for (int i = 0; talent < PV_N_TALENTS && i < pv_sheet_count_classes (sheet); i++)
    best =
        MAX (best, derive_in_class (sheet, pv_sheet_get_drained_class (sheet, i, drained), talent));
  return best;
}

int
pv_sheet_get_talent (const PvSheet *sheet, const char *id, int drained)
{
  int given = pv_talents_get (&sheet->talents, id);

  return given != NONE ? given : pv_sheet_derive_talent (sheet, id, drained);
}

GPtrArray *
pv_sheet_list_talents (const PvSheet *sheet)
{
  GPtrArray *ids = g_ptr_array_new ();

  for (PvKnownTalent talent = 0; talent < PV_N_TALENTS; talent++)
    if (pv_sheet_get_talent (sheet, pv_talent_get_id (talent), 0) != NONE)
      g_ptr_array_add (ids, (gpointer)pv_talent_get_id (talent));
  for (int i = 0; i < sheet->talents.count; i++)
    if (!g_ptr_array_find_with_equal_func (ids, sheet->talents.items[i].id, g_str_equal, NULL))
      g_ptr_array_add (ids, sheet->talents.items[i].id);
  return ids;
}

int
pv_sheet_get_backstab_factor (const PvSheet *sheet, int drained)
{
  int level = pv_sheet_get_level_in (sheet, PV_CLASS_THIEF, drained);

  return MIN (2 + (MAX (level, 1) - 1) / 4, 5);
}
