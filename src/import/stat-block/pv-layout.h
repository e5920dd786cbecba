/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "import/stat-block/pv-block.h"

/* Rewrites tidied text so that each value follows its label: for labels that stand in a row above
 * their values, labels that a PDF gave all before their values, and figures told in a sentence
 * ("22 hp, and does 2d4 damage"). Returns a new string. */
char *pv_layout_straighten (const char *text);

/* The blocks of the creatures that share @block as columns, as a new array, or NULL if it holds
 * just one. @doubtful is set when only spaces told the columns apart. */
GPtrArray *pv_layout_split_columns (const PvBlock *block, bool *doubtful);

/* "Club. Melee Weapon Attack: +2 to hit. Hit: 3 (1d6)" as "Club +2 (1d6)".
 * Returns: (transfer full) (nullable) */
char *pv_layout_read_blow (const char *sentence);
