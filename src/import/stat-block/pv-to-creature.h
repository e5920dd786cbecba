/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bestiary/pv-creature.h"
#include "import/stat-block/pv-block.h"

/* Understands a block, and gives the creature its doubts. In a list (@is_row) the name is taken as
 * it stands, and nothing is looked for outside the labelled values. Fails past a limit, or if not
 * one figure can be read. Returns: (transfer full) (nullable) */
PvCreature *pv_block_to_creature (PvBlock *block, bool is_row, GError **error);
