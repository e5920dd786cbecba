/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "dice/pv-dice-source.h"
#include "rules/pv-table.h"

typedef struct
{
  char *name; /* in the bestiary */
  int count;
} PvMet;

/* A row of a table that was rolled by itself, with every die in it rolled. */
typedef struct
{
  char *text; /* NULL when there is no meeting */
  struct
  {
    PvMet *items;
    int count;
  } creatures;
} PvMeeting;

extern const PvRecord pv_meeting_record;

void pv_meeting_free (PvMeeting *self);
void pv_meeting_clear (PvMeeting *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PvMeeting, pv_meeting_clear)

/* Asks @dice for each "count", and for two other rows of @table if @row says to roll twice.
 * Returns: (transfer full) */
PvMeeting pv_meeting_roll (const PvTable *table, const PvRow *row, PvDiceSource *dice);
