/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/pv-builder.h"

/* CSV and its kin. */

typedef struct
{
  char separator; /* a tab, a semicolon, a comma, or 0 if the lines do not look like rows */
  bool is_tight;  /* no space follows it, as one would in a sentence */
} PvDelimiter;

PvDelimiter pv_delimited_guess (const char *text);

/* Adds one table, which keeps @text. The apostrophe that guards a formula is taken off, and so are
 * the tags of HTML in a cell. */
void pv_delimited_read (PvBuilder *builder, const char *text, char separator);

/* Whether a spreadsheet would run @text. Apostrophes before a formula count as one, so that the
 * guard can always be taken off again. */
bool pv_delimited_is_formula (const char *text);
