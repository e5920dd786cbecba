/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Private to this room: the types of a command's members, which find names in the fight. */

#include "engine/pv-command.h"

/* The context of a command's record. */
typedef struct
{
  PvDialect dialect;
  const PvFight *fight;
  PvPool *held; /* what the command points at, besides the JSON document */
} PvCommandContext;

/* A PvId: of one creature; of the entry of a creature or a horde. */
extern const PvFieldType pv_field_one, pv_field_entry;
/* The name of a side that someone is on. */
extern const PvFieldType pv_field_side;
/* Pointers to what the context holds: the field's record; dice; a table; the fight of a file. */
extern const PvFieldType pv_field_held, pv_field_held_dice, pv_field_held_table,
    pv_field_held_fight;
/* These are of the whole PvCommand. */
extern const PvFieldType pv_field_chosen, pv_field_targets, pv_field_toward, pv_field_exceptions,
    pv_field_scores, pv_field_spent, pv_field_room;
