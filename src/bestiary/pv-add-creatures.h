/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bestiary/pv-bestiary.h"
#include "encounter/pv-encounter.h"
#include "rules/pv-meeting.h"

/* So many of a creature. */
typedef struct
{
  const PvCreature *creature;
  const char *count; /* a number or dice; empty is 1 */
} PvRecruit;

/* Adds them all as one step. Returns: how many combatants that made, or -1 with @error */
int pv_add_creatures (PvEncounter *encounter, const PvRecruit *recruits, guint count,
                      GError **error);

/* The same for the creatures of a meeting, after @n_first commands. Fails on a name that @bestiary
 * lacks. */
bool pv_meeting_join (const PvMeeting *self, const PvBestiary *bestiary, PvEncounter *encounter,
                      const PvCommand *first, int n_first, GError **error);
