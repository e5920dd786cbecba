/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "party/pv-parties.h"
#include "storage/pv-user-rules.h"

#include <adwaita.h>

#define PV_TYPE_MEMBER_EDITOR (pv_member_editor_get_type ())

/* The sheet of a member of a party, in a dialog. */
G_DECLARE_FINAL_TYPE (PvMemberEditor, pv_member_editor, PV, MEMBER_EDITOR, AdwBin)

/* Opens the sheet of @entry of the party that plays, or of a new one for 0. It is kept and closed
 * when @owner leaves the screen. */
void pv_member_editor_present (GtkWidget *owner, PvParties *parties, PvUserRules *rules, PvId entry,
                               bool henchman);
