/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fight/pv-event.h"

/* The log tells at once what one command did alike to several: ten deaths are one row. */

/* Appends to @places, an array of int, the events from @first to before @end that have a row. These
 * are of one command. */
void pv_log_list_rows (const PvEvent *log, int first, int end, GArray *places);

/* The sentence of the row that the event at @place heads, in a log of @count events.
 * Returns: (transfer full) */
char *pv_log_describe_row (const PvEvent *log, int place, int count);
