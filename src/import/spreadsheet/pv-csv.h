/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Appends a cell of text and a comma, quoted as needed. Text that a spreadsheet would take for
 * a formula gets an apostrophe before it. */
void pv_csv_append_cell (GString *out, const char *text);
/* Appends a cell that holds a number, and a comma. */
void pv_csv_append_number (GString *out, int number);

/* Ends a row that has at least one cell. */
void pv_csv_end_row (GString *out);
