/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/pv-sheet.h"

#define PV_MAX_PEOPLE_DEFENCES 2

/* What a people brings to a sheet, as data/rules/peoples.json has it. */
typedef struct
{
  PvPeople people;
  PvTags tags;
  PvDefences defences;
  PvTags hardy;      /* the harms against which Constitution helps it to save */
  PvTags foes;       /* it has +1 to attack them in melee */
  GStrv weapons;     /* (nullable): and with these of the armoury, by their English names */
  PvTalents talents; /* what it adds to a thief's */
} PvPeopleGifts;

/* Returns: (transfer none) */
const PvPeopleGifts *pv_people_get_gifts (PvPeople people);
/* An older sheet says its people by a tag alone. */
PvPeople pv_people_of (const PvSheet *sheet);
