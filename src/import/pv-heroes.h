/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "import/pv-import.h"

/* A hero as its player keeps it, put as the line that pv_hero_line_read () takes. */
typedef struct
{
  char *line;
  char *notes; /* what has no place in the line; may be empty */
} PvPastedHero;

/* The heroes of a paste or a file: typed lines, labelled sheets, rows of a spreadsheet or stat
 * lines, each with a class. @descending: which of "4 [15]" the game takes.
 * Returns: (transfer full) (element-type PvPastedHero): empty if there is none */
GArray *pv_heroes_find (GBytes *bytes, bool descending);
