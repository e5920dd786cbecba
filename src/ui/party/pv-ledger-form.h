/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pv-workspace.h"

#define PV_TYPE_LEDGER_FORM (pv_ledger_form_get_type ())

/* A party's awards, the latest first, to correct and to export. */
G_DECLARE_FINAL_TYPE (PvLedgerForm, pv_ledger_form, PV, LEDGER_FORM, GtkBox)

/* For the party that plays tonight, which must exist. */
void pv_ledger_form_present (PvWorkspace *workspace);
/* The same of what it shows, kept or not. Returns: (transfer full): NULL on a bad share */
GBytes *pv_ledger_form_to_csv (PvLedgerForm *self, GError **error);
