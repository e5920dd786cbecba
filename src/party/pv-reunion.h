/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "encounter/pv-encounter.h"

/* A fight that was begun in its own file, with heroes of its own, goes on with the party. */

/* One of its heroes whom the party lacks, or has in another state. */
typedef struct
{
  const PvFighter *own;    /* in the fight */
  const PvFighter *member; /* (nullable): in the party */
  char *own_state;         /* "7 / 22, Stunned" */
  char *member_state;      /* (nullable) */
  bool
      takes_own; /* the user's pick: at first, the fight's if it is newer or no hit point differs */
} PvDifference;

/* @is_newer: @begun has changed since the party did. Returns: (transfer full) (element-type
 * PvDifference) */
GArray *pv_reunion_compare (const PvFight *party, const PvFight *begun, bool is_newer);
/* One step of @party, which takes over @begun and, the first time, its log.
 * @path: (nullable): of @begun. @defaults: (nullable): has the user's rules for its game */
bool pv_reunion_go_on (PvEncounter *party, PvEncounter *begun, const GArray *differences,
                       const char *path, const PvFight *defaults, GError **error);
/* Once @party has taken the fight over and left it, its file goes back to being a prepared room.
 * @path: (nullable): of @begun */
void pv_reunion_close (const PvFight *party, PvEncounter *begun, const char *path);
/* "7 / 22, Stunned, 2 uses spent". Returns: (transfer full) */
char *pv_hero_describe_state (const PvFighter *hero);
/* "7 / 22 → 8 / 22", and the uses that come back. Returns: (transfer full) */
char *pv_hero_describe_rest (const PvFighter *hero, const PvFighter *rested);
