/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "import/rooms/pv-room-text.h"

#define PV_ABILITY_PATTERN                                                                         \
  "(?:strength|dexterity|constitution|intelligence|wisdom|charisma|force|dextérité|sagesse|charisme|str|dex|con|int|wis|cha)\\b"

/* A saving throw, and its words. */
typedef struct
{
  PvSpan span;
  PvSaveCall call;
  int modifier;
} PvCalledSave;

/* The first in @part. A check of an ability counts as one. */
bool pv_called_save_find (const PvRoomText *room, PvSpan part, PvCalledSave *save);

/* "A second save" is of the same category as the one before it, from @floor on. */
void pv_called_save_take_category (const PvRoomText *room, gsize floor, PvCalledSave *save);

/* The first that @words name, if any. */
PvSaveCheck pv_called_save_find_ability (const PvRoomText *room, PvSpan words);
