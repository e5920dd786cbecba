/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fight/pv-fight.h"

/* Two creatures are in melee from a blow at contact by either, until one is down or out of the
 * fight, or moves away. */

void pv_melee_join (PvFighter *attacker, const PvFighter *target);
void pv_melee_leave (PvFight *fight, PvFighter *fighter);
/* Of two who stand. */
bool pv_melee_holds (const PvFighter *a, const PvFighter *b);

/* Those in melee with any of @ids, but for these themselves, in the order of adding.
 * Returns: (transfer full) (element-type PvId) */
GArray *pv_melee_list (const PvFight *fight, const PvId *ids, int count);

/* The same for each fighter at once. Returns: (transfer full): by its id less 1, such a list or
 * NULL */
GPtrArray *pv_melee_list_all (const PvFight *fight);
