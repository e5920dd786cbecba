/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bestiary/pv-user-bestiary.h"
#include "encounter/pv-encounter.h"
#include "storage/pv-user-rules.h"

#include <gtk/gtk.h>

#define PV_TYPE_TABLE_VIEW (pv_table_view_get_type ())

/* One table: to search, roll on, apply to a combatant, and edit if it is the user's. */
G_DECLARE_FINAL_TYPE (PvTableView, pv_table_view, PV, TABLE_VIEW, GtkBox)

/* Returns: (transfer floating) */
GtkWidget *pv_table_view_new (PvEncounter *encounter, PvUserRules *rules, PvUserBestiary *bestiary,
                              const PvTable *table);
void pv_table_view_show_roll (PvTableView *self, int roll);
/* Shows what its reader had to say of the table, until the next edit. */
void pv_table_view_warn (PvTableView *self, GStrv warnings);
