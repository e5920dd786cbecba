/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fight/pv-event.h"

#define PV_FILE_FORMAT "paravent-encounter"
#define PV_FILE_VERSION 3

/* The text of a .paravent file. Any thread may call it, on a fight that is not changing. To stay
 * within what can be read, it shares what combatants have in common, then drops the oldest events.
 * Returns: (transfer full) */
GBytes *pv_fight_write (const PvFight *fight, const PvEvent *events, int n_events);

/* Reads that text, appending its log to @events. Returns: (transfer full) (nullable) */
PvFight *pv_fight_read (GBytes *bytes, PvPool *pool, GArray *events, GError **error);
