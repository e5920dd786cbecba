/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Returns: (transfer none) (nullable): the field that is to be typed in */
typedef GtkText *PvFindField (gpointer data);
/* Whether no other figure could follow those in @field. */
typedef bool PvIsFull (GtkText *field, gpointer data);

/* Figures for a game master with only a mouse. It never takes the focus. @is_full: (nullable)
 * Returns: (transfer floating) */
GtkWidget *pv_number_pad_new (PvFindField *find, PvIsFull *is_full, gpointer data);
