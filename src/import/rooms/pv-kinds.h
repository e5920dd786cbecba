/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "import/rooms/pv-stat-lines.h"
#include "import/rooms/pv-subject.h"

/* Tags @creature as undead, a construct or a person, where the words around its stat @line tell.
 * Turning and many spells depend on it. */
void pv_kinds_give (PvCreature *creature, const PvSubject *subject, const PvRoomText *room,
                    const PvStatLine *line);
