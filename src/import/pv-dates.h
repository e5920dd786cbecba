/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A spreadsheet turns 1/2, 1-1 and 01-05 into dates, whose day and month are the two figures. */

/* Reads such a date at the start of @text: "2026-01-08", "01/08/26", "8-Jan". @low and @high are
 * its figures. Returns: (nullable): the text after it */
const char *pv_date_read (const char *text, int *low, int *high);
