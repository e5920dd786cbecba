/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/pv-tree.h"

/* How an .xlsx file shows a number. */

/* The code of a format that a file names by its number alone. Returns: (transfer none) */
const char *pv_number_format_from_id (int id);

/* @number as the format @code shows it, but for what would hide its value: a minus sign is always
 * written, thousands are not grouped, and a date is 2026-01-08.
 * @from_1904: the workbook counts its days as old Macs did. @flaw: (out)
 * Returns: (transfer full) */
char *pv_number_format_apply (const char *code, double number, bool from_1904, PvCellFlaw *flaw);
