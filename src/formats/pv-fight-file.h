/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fight/pv-event.h"

#include <gio/gio.h>

#define PV_FILE_FORMAT "paravent-encounter"
#define PV_FILE_VERSION 3

/* The text of a .paravent file. Any thread may call it, on a fight that is not changing. To stay
 * within what can be read, it shares what combatants have in common. Returns: (transfer full) */
GBytes *pv_fight_write (const PvFight *fight, const PvEvent *events, int n_events);

/* Reads that text, appending its log to @events. Returns: (transfer full) (nullable) */
PvFight *pv_fight_read (GBytes *bytes, PvPool *pool, GArray *events, GError **error);

/* The same of an ordinary file, less its log. Returns: (nullable): it belongs to @pool */
const PvFight *pv_fight_read_file (GFile *file, PvPool *pool, GError **error);

/* A part of a log that has left its file. Its name is so many hexadecimal digits. */
#define PV_LOG_NAME_LENGTH 32

/* @earlier: (nullable): the name of the part before it. Returns: (transfer full) */
GBytes *pv_log_part_write (const char *earlier, const PvEvent *events, int n_events);
/* Appends to @events. @earlier: (out) (nullable): it belongs to @pool, as what they point at does
 */
bool pv_log_part_read (GBytes *bytes, PvPool *pool, GArray *events, const char **earlier,
                       GError **error);
