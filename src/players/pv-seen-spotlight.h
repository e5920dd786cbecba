/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "players/pv-player-view.h"

/* Private to this room. */

/* What the players call a fighter, alone and with others of its horde. */
typedef struct
{
  const char *name; /* NULL when they do not see it */
  const char *plural;
  bool feminine;
} PvPublicName;

typedef PvPublicName PvNameLookup (PvId fighter, gconstpointer data);

/* Returns: (transfer full): an empty one if the spotlight is stale, or shows one who is now hidden
 */
PvSeenSpotlight pv_seen_spotlight_make (const PvFight *fight, PvNameLookup *look_up,
                                        gconstpointer data);
