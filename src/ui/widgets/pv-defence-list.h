/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/widgets/pv-item-row.h"
#include "ui/widgets/pv-picker.h"

#define PV_TYPE_DEFENCE_LIST (pv_defence_list_get_type ())

/* What a creature is and what it resists: its tags, defences and regeneration. */
G_DECLARE_FINAL_TYPE (PvDefenceList, pv_defence_list, PV, DEFENCE_LIST, GtkBox)

/* Returns: (transfer floating) */
GtkWidget *pv_defence_list_new (const PvSheet *sheet, const PvEditing *editing);
/* Replaces those members of @sheet. */
bool pv_defence_list_read (PvDefenceList *self, PvSheet *sheet, GError **error);
/* A list of defences alone, with the button that adds one. Returns: (transfer floating) */
GtkWidget *pv_defence_rows_new (const PvDefences *defences, const PvEditing *editing);
bool pv_defence_rows_read (GtkWidget *rows, PvDefences *defences, GError **error);

/* Offers the usual ones, as PvDefence. */
void pv_picker_offer_defences (PvPicker *picker);
