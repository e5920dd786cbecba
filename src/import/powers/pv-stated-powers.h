/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bestiary/pv-creature.h"
#include "import/stat-block/pv-block.h"

/* Gives @creature the tags, defences, regeneration and powers that @block states, and remarks on
 * those that stay as words. @words: all that is said of each of its attacks */
void pv_stated_powers_read (PvCreature *creature, PvBlock *block, const GPtrArray *words);
