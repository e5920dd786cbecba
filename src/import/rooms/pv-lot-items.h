/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "import/rooms/pv-room-text.h"

/* The items among a room's treasure. */

/* Those that are known by their name, before coins are looked for. */
void pv_lot_items_find_named (PvRoomText *room);

/* Those that are known by the treasure beside them. */
void pv_lot_items_find_others (PvRoomText *room);
