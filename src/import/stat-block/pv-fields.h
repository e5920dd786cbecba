/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/pv-tree.h"
#include "import/stat-block/pv-block.h"

/* The block that a node of labelled fields holds.
 * Returns: (transfer full) (nullable): NULL if it gives fewer than two figures */
PvBlock *pv_fields_to_block (const PvNode *node);
