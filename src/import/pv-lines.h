/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/pv-tree.h"

/* Some nodes of a tree, one after the other. */
typedef struct
{
  const PvNode *const *items;
  guint count;
} PvNodes;

static inline PvNodes
pv_nodes_of (const PvTree *tree, guint first, guint count)
{
  return (PvNodes){ count > 0 ? (const PvNode *const *)tree->nodes->pdata + first : NULL, count };
}

/* Stat blocks and rolls run on from one paragraph to the next, so they are looked for in lines: a
 * heading starts with "# ", tabs part a row's cells, and a gap is an empty line. What people type
 * to draw with (bullets, rules, bars and stars) is taken off. Returns: (transfer full) */
char *pv_lines_write (PvNodes nodes);

/* A row on one line, with its cells between tabs. */
void pv_lines_append_row (GString *out, const PvCellRow *row);

/* @lines as a tree of one table. Returns: (transfer full) (nullable): NULL past a limit */
PvTree *pv_lines_cut (const char *lines, char separator);
