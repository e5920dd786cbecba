/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pv-workspace.h"

#define PV_TYPE_PARTY_BUTTON (pv_party_button_get_type ())

/* In the header bar: the party's hour, or from anywhere else the way back to it. */
G_DECLARE_FINAL_TYPE (PvPartyButton, pv_party_button, PV, PARTY_BUTTON, GtkButton)

void pv_party_button_watch (PvPartyButton *self, PvWorkspace *workspace);
