/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/widgets/pv-record-rows.h"

#define PV_TYPE_TALENT_ROWS (pv_talent_rows_get_type ())

/* A sheet's skills: an entry for each of the book's, and a line for any others. */
G_DECLARE_FINAL_TYPE (PvTalentRows, pv_talent_rows, PV, TALENT_ROWS, GtkGrid)

/* Returns: (transfer floating) */
GtkWidget *pv_talent_rows_new (const PvSheet *sheet, const PvEditing *editing);

/* Replaces the skills of @sheet, and shows what its classes would give. */
bool pv_talent_rows_read (PvTalentRows *self, PvSheet *sheet, GError **error);
