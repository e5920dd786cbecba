/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pv-workspace.h"

/* Gives the window of @workspace win.undo and win.redo for the page in view, and win.undo-bestiary
 * for a toast that outlasts its page. */
void pv_undo_actions_add (PvWorkspace *workspace);
