/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fight/pv-fight.h"

/* Whom the game master most likely means. Nothing here changes a fight. */

/* @last (nullable) or else one in melee with it, a neighbour of @last, or the nearest foe in sight.
 * One who is helpless, flees or is down comes only when no other is left. Returns: 0 if it is alone
 */
PvId pv_targets_suggest (const PvFight *fight, const PvFighter *attacker, const PvFighter *last);

/* All but @viewer (nullable): its foes who stand, its allies who do, the fallen, then the dead.
 * Returns: (transfer full): of PvId */
GArray *pv_targets_list (const PvFight *fight, const PvFighter *viewer);

/* Makes @shares, how many of @attacker's horde go for each of @targets, add up to @wanted. The most
 * beset lose attackers first, and the least beset in reach gain them; then those in melee
 * with the horde come first. */
void pv_targets_share (const PvFight *fight, const PvFighter *attacker, const PvId *targets,
                       int *shares, int n_targets, int wanted);
