/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/pv-tree.h"
#include "import/stat-block/pv-block.h"

/* A list of creatures, one a row under a row of labels. */
typedef struct PvList PvList;

/* @table must outlive the list. Returns: (transfer full) (nullable): NULL if it is not a list */
PvList *pv_list_open (const PvNode *table);

/* The same for lines whose columns are parted by tabs, by spaces or as in CSV. */
PvList *pv_list_open_lines (const char *lines);

void pv_list_free (PvList *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PvList, pv_list_free)

/* How many rows are left to read. */
guint pv_list_count_rows (const PvList *self);

/* The next row that is not empty. Returns: (transfer full) (nullable): NULL with an error for a
 * bad row, after which reading goes on, and NULL without one at the end */
PvBlock *pv_list_read_row (PvList *self, GError **error);
int pv_list_get_row_number (const PvList *self);

/* A column has one direction of armour class, so the rows that go against the others, among
 * @creatures (of PvCreature) from @first on, become unsettled. Its morales are all for the same
 * dice. */
void pv_list_compare_rows (const PvList *self, GPtrArray *creatures, guint first);
