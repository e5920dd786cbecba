/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "encounter/pv-chip.h"

/* All that a combatant bears and can use, in the rows of the side pane. */

typedef struct
{
  char *title; /* (nullable): a spell level; or else the next */
  const char *icon;
  const char *name;  /* for a screen reader */
  GListStore *chips; /* PvChip: at least one */
} PvShelf;

/* @whole: for all of @fighter's horde. Returns: (transfer full) (element-type PvShelf) */
GArray *pv_shelves_list (const PvFight *fight, const PvFighter *fighter, bool whole);
