/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pv-workspace.h"

/* Gives the window of @workspace win.play, win.play-with-party, win.enter and win.restock (a URI),
 * win.new-here, win.keep-party, win.keep-foes and win.ledger. */
void pv_party_actions_add (PvWorkspace *workspace);
