/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "import/pv-lines.h"

/* A line of a pasted table that starts with a roll. */
typedef struct
{
  int from; /* G_MININT for "2 or less" */
  int to;   /* G_MAXINT for "12 or more" */
  int line;
  GString *text;
  bool was_date; /* a spreadsheet made one of its range */
} PvTableLine;

/* A pasted table, cut into its parts. */
typedef struct
{
  GPtrArray *above; /* of strings: the lines before the first row, cells between tabs */
  GArray *rows;     /* of PvTableLine; one past PV_MAX_ROWS at most */
} PvTableRows;

/* Lines that cannot be read add a sentence to @warnings. */
PvTableRows pv_table_rows_cut (PvNodes nodes, GPtrArray *warnings);
void pv_table_rows_clear (PvTableRows *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PvTableRows, pv_table_rows_clear)
