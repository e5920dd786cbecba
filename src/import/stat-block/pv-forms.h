/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/pv-pattern.h"
#include "import/stat-block/pv-values.h"

#define PV_BEST_ARMOUR (-30)
#define PV_MOST_ARMOUR 99
#define PV_POINTS_PATTERN "(?:hps?|hit ?points?|pv|pdv|points? de vie)\\b"
#define PV_AFTER_HIT_DICE PV_N_TOPICS /* a topic for what follows them */

/* Where a group of a form goes. A pair and hit dice take the next group too. */
typedef enum
{
  PV_SLOT_NONE,
  PV_SLOT_ARMOUR,
  PV_SLOT_DESCENDING,
  PV_SLOT_ASCENDING,
  PV_SLOT_THAC0,
  PV_SLOT_BONUS,
  PV_SLOT_MORALE_2D6,
  PV_SLOT_MORALE_2D10,
  PV_SLOT_XP,
  PV_SLOT_LEVEL,
  PV_SLOT_PAIR,
  PV_SLOT_LOOSE_PAIR,
  PV_SLOT_HIT_DICE,
  PV_SLOT_FRACTION,
  PV_SLOT_ROLLED_HIT_DICE,
  PV_SLOT_POINT_DICE,
  PV_SLOT_POINTS,
  PV_SLOT_THOUSANDS_OF_POINTS,
  PV_SLOT_XP_FOR_EACH_POINT,
  PV_SLOT_APPEARING,
} PvSlot;

/* One way to write a figure. The first of a topic's forms that fits is taken. */
typedef struct
{
  int topic;
  PvPattern pattern;
  PvSlot slots[2];
  int then; /* the topic whose forms read what follows */
  PvReading at_best;
} PvForm;

/* It ends with one that has no topic. */
extern PvForm pv_forms[];
