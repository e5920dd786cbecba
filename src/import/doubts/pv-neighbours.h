/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "import/stat-block/pv-block.h"

/* Doubts the figures of @creature that disagree with the others, or that no creature has. An armour
 * class or hit dice that are missing are taken from the book's creature of that name, or doubted.
 */
void pv_neighbours_check (PvCreature *creature, const PvBlock *block, bool is_row);
