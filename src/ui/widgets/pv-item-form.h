/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/widgets/pv-record-rows.h"

#define PV_TYPE_ITEM_FORM (pv_item_form_get_type ())

/* All of an item but its stock: its names, its standing effects and its power. */
G_DECLARE_FINAL_TYPE (PvItemForm, pv_item_form, PV, ITEM_FORM, GtkBox)

/* Returns: (transfer floating) */
GtkWidget *pv_item_form_new (const PvItem *item, const PvEditing *editing);
bool pv_item_form_read (PvItemForm *self, PvItem *item, GError **error);
