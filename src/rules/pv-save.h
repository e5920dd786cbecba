/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/pv-tags.h"

#define PV_DEFAULT_DIFFICULTY 15

/* The last two have the figure of the first. */
typedef enum
{
  PV_SAVE_POISON,
  PV_SAVE_WAND,
  PV_SAVE_PETRIFICATION,
  PV_SAVE_BREATH,
  PV_SAVE_SPELL,
  PV_SAVE_PARALYSIS,
  PV_SAVE_DEATH,
} PvSave;

/* How many have a figure of their own. */
#define PV_N_SAVES (PV_SAVE_SPELL + 1)

static inline PvSave
pv_save_get_column (PvSave save)
{
  return save < PV_N_SAVES ? save : PV_SAVE_POISON;
}

/* The check of an ability that stands for a saving throw. They follow PvAbility's order. */
typedef enum /*< prefix=PV_SAVE_CHECK >*/
{
  PV_SAVE_CHECK_NONE,
  PV_SAVE_CHECK_STR,
  PV_SAVE_CHECK_DEX,
  PV_SAVE_CHECK_CON,
  PV_SAVE_CHECK_INT,
  PV_SAVE_CHECK_WIS,
  PV_SAVE_CHECK_CHA,
} PvSaveCheck;

/* A saving throw that something calls for. */
typedef struct
{
  bool allowed;
  PvSave against;
  int difficulty; /* 0: the usual one */
  bool halves;    /* a save halves damage, and does not avoid it */
  bool unnamed;   /* no category was given, as the d20 game allows */
  PvSaveCheck check;
} PvSaveCall;

/* For a defence's bonus, a category counts as this tag. */
PvTag pv_save_get_tag (PvSave save);
/* The words that follow "against". Returns: (transfer none) */
const char *pv_save_get_object (PvSave save);
