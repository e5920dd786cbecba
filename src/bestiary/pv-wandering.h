/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bestiary/pv-bestiary.h"
#include "rules/pv-table.h"

/* Tables whose rows name creatures. */

/* Three levels of a dungeon, and the wilds. Returns: (transfer none) (element-type PvTable) */
const GPtrArray *pv_wandering_list_built_in (void);
/* Looks in @own, then among those. @name: (nullable). Returns: (transfer none) (nullable) */
const PvTable *pv_wandering_find_table (const char *name, const GPtrArray *own);
/* The user's creature of that name or plural, or else the built-in one.
 * Returns: (transfer none) (nullable) */
const PvCreature *pv_wandering_find_creature (const PvBestiary *bestiary, const char *name);
/* Fails if @edited names a creature that is not in @bestiary, unless @old named it already. */
bool pv_wandering_check_edit (const PvTable *old, const PvTable *edited, const PvBestiary *bestiary,
                              GError **error);
