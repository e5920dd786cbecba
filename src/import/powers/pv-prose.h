/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bestiary/pv-creature.h"

/* Searches the description of @creature, which is the text that was not read, for powers. Prose
 * speaks of other creatures too, so what it gives is only offered.
 * Returns: (transfer full) (nullable): a copy that has them as well, or NULL if it gives none */
PvCreature *pv_prose_find_powers (const PvCreature *creature);
