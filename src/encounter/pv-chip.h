/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fight/pv-fight.h"

#include <gio/gio.h>

typedef enum
{
  PV_CHIP_MEMBER,
  PV_CHIP_WEAPON,
  PV_CHIP_POWER,
  PV_CHIP_CONDITION,
  PV_CHIP_TIMER,
  PV_CHIP_ITEM,
  PV_CHIP_ACTION, /* its key is the action's name */
} PvChipKind;

/* One small thing that is shown among others of its kind, and can be clicked. */
typedef struct
{
  PvChipKind kind;
  PvId fighter;    /* whose it is */
  bool whole;      /* it stands for that fighter's horde */
  const char *key; /* a weapon's or a timer's name, or a condition's or a power's id */

  const char *name;  /* for a screen reader */
  const char *label; /* (nullable), as are the next four */
  const char *icon;
  const char *look; /* one word: "lost", "boon", "stunned"… */
  const char *explanation;
  const char *uses; /* "●●○" */
  int number;       /* a member's, or 0 */
  bool secret;
} PvChipFacts;

#define PV_TYPE_CHIP (pv_chip_get_type ())

/* Those facts, for a list model. A chip never changes: another takes its place. */
G_DECLARE_FINAL_TYPE (PvChip, pv_chip, PV, CHIP, GObject)

/* Returns: (transfer none) */
const PvChipFacts *pv_chip_get_facts (PvChip *self);
/* Appends a chip with a copy of @facts. */
void pv_chip_append (GListStore *chips, PvChipFacts facts);
gboolean pv_chip_equal (gconstpointer a, gconstpointer b);
