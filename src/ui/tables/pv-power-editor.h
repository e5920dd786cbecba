/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/widgets/pv-power-form.h"

#define PV_TYPE_POWER_EDITOR (pv_power_editor_get_type ())

/* One of the user's powers in a dialog, read back as it is typed. */
G_DECLARE_FINAL_TYPE (PvPowerEditor, pv_power_editor, PV, POWER_EDITOR, GtkBox)

/* Starts from @model (nullable), which it @replaces or copies. */
void pv_power_editor_present (GtkWidget *owner, PvUserRules *rules, const PvRuleset *ruleset,
                              const PvPower *model, bool replaces);

/* The same for an item. */
void pv_power_editor_present_item (GtkWidget *owner, PvUserRules *rules, const PvRuleset *ruleset,
                                   const PvItem *model, bool replaces);
