/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "import/rooms/pv-room-text.h"

/* Puts a doubt on a group whose paragraph goes on to tell of a power that it does not have, so that
 * no verdict is given without it. The groups and the hazards must have been found. */
void pv_told_powers_doubt (PvRoomText *room);

/* "Sting 1d3*", in the stat line of the group @find of @text, has a power too. */
void pv_told_powers_doubt_asterisk (const char *text, const PvFind *find);
