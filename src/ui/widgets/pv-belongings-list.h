/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/widgets/pv-picker.h"
#include "ui/widgets/pv-record-rows.h"

#define PV_TYPE_BELONGINGS_LIST (pv_belongings_list_get_type ())

/* A sheet's items, each with its stock. */
G_DECLARE_FINAL_TYPE (PvBelongingsList, pv_belongings_list, PV, BELONGINGS_LIST, GtkBox)

/* Returns: (transfer floating) */
GtkWidget *pv_belongings_list_new (const PvSheet *sheet, const PvEditing *editing);

/* Replaces the items of @sheet. */
bool pv_belongings_list_read (PvBelongingsList *self, PvSheet *sheet, GError **error);
