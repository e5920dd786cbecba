/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/pv-sheet.h"

/* The figures that a check is rolled at or under. */

typedef enum
{
  PV_ABILITY_STR,
  PV_ABILITY_DEX,
  PV_ABILITY_CON,
  PV_ABILITY_INT,
  PV_ABILITY_WIS,
  PV_ABILITY_CHA,
} PvAbility;

#define PV_N_ABILITIES (PV_ABILITY_CHA + 1)

/* @call must be for a check. */
static inline PvAbility
pv_save_call_get_ability (const PvSaveCall *call)
{
  return (PvAbility)(call->check - PV_SAVE_CHECK_STR);
}

static inline PvSaveCheck
pv_ability_get_check (PvAbility ability)
{
  return (PvSaveCheck)(PV_SAVE_CHECK_STR + (int)ability);
}

int pv_sheet_get_ability (const PvSheet *sheet, PvAbility ability);

/* By its name or its abbreviation, in any language. Returns: the PvAbility, or -1 */
int pv_ability_find_typed (const char *text);

/* The book's score for its people and Dexterity, with an even share of the points of its level.
 * Returns: PV_UNSET if none of its classes has it */
int pv_sheet_derive_talent (const PvSheet *sheet, const char *id, int drained);

/* The same, unless the sheet gives it. */
int pv_sheet_get_talent (const PvSheet *sheet, const char *id, int drained);

/* The ids of all that it has. Returns: (transfer container) */
GPtrArray *pv_sheet_list_talents (const PvSheet *sheet);

/* What a backstab multiplies its dice by: 2 to a thief's level 4, 3 to level 8, and 5 at most. */
int pv_sheet_get_backstab_factor (const PvSheet *sheet, int drained);
