/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "encounter/pv-results.h"

#include <gtk/gtk.h>

/* Fills @grid with the rows of @results (nullable), less those that are in @elsewhere. It
 * hides when that leaves none. */
void pv_result_rows_show (GtkGrid *grid, const PvResults *results, GHashTable *elsewhere);

/* Shows @change of hit points, in its colour, or nothing for 0. */
void pv_result_rows_show_change (GtkWidget *label, int change);
