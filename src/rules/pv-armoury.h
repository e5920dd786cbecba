/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/pv-sheet.h"

typedef struct
{
  char *name;
  char *english;
  int protection; /* what it adds to a sheet's armour */
  PvEncumbrance encumbrance;
  bool is_shield; /* worn with any other */
} PvArmour;

/* A warrior strikes more often from level 7, and again from 13. */
#define PV_N_TIERS 3

/* What the armoury knows of a weapon, and no sheet repeats. */
typedef struct
{
  char *english;              /* its name */
  GStrv folded;               /* the same in each language */
  int rate_of_fire;           /* in halves, or 0 */
  int specialist[PV_N_TIERS]; /* the same, for one who has it as a speciality */
} PvArm;

/* The usual weapons and armour, named in the user's language. */
typedef struct
{
  PvWeapon *weapons; /* ready for pv_sheet_add_weapon () */
  int n_weapons;
  PvArm *arms; /* one for each weapon */
  PvArmour *armours;
  int n_armours;
} PvArmoury;

/* A shield adds to what is worn; any other armour replaces it. The armour class is then derived. */
void pv_armour_put_on (const PvArmour *armour, PvSheet *sheet);

/* Returns: (transfer none) */
const PvArmoury *pv_armoury_get (void);
/* The weapon whose name, in either language, is the longest in @name: "Battle axe +1" is a battle
 * axe. Returns: (transfer none) (nullable) */
const PvWeapon *pv_armoury_recognise (const char *name);

/* The same. */
const PvArm *pv_armoury_recognise_arm (const char *name);
