/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#define PV_TYPE_CARD_GRID (pv_card_grid_get_type ())

/* Lays cards out in equal columns. Any other child has a row to itself, and ends the row before it
 * even while it is hidden. The height to spare goes to the cards, which then show more; a row keeps
 * its height for as long as it can, whatever happens in the fight. */
G_DECLARE_FINAL_TYPE (PvCardGrid, pv_card_grid, PV, CARD_GRID, GtkWidget)

/* The columns depend on the width and on how many @heroes there are, and on nothing else. The rows
 * are shared out again when @cast, any digest of who is there, changes. */
void pv_card_grid_set_cast (PvCardGrid *self, int heroes, guint cast);
