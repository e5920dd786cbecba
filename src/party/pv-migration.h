/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "storage/pv-library.h"

/* Makes a file in @library of each party of the parties.json at @path, of version 1 or 2, once.
 * That file stays as it is, and a marker beside it records the move. A party whose members are
 * already there is skipped, so a move that was cut short goes on.
 *
 * @defaults: has the game, rules and tables that they get. @own_tables: (element-type PvTable).
 * @current: (out) (transfer full) (nullable): the file of the one that played last */
bool pv_migrate_parties (const char *path, PvLibrary *library, const PvFight *defaults,
                         const GPtrArray *own_tables, GFile **current, GError **error);
/* Whether that has anything to do. */
bool pv_migration_is_due (const char *path);
