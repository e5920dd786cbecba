/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pv-workspace.h"

/* Gives the window of @workspace what passes the party's time, from any page: win.pass-turn,
 * win.pass-left, win.clock, win.rest, win.meet, win.dismiss-meeting and win.meet-row (the text of a
 * meeting, and its creatures). */
void pv_time_actions_add (PvWorkspace *workspace);
