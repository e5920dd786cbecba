/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/pv-thing.h"

/* A sheet holds its own copy of each of the user's spells and items. A copy that is as the book
 * once had it, but for its uses or its stock, is unvaried, and follows the book. */

/* Returns: (transfer full), as does the next: what one version is known by */
char *pv_power_dup_checksum (const PvPower *power);
char *pv_item_dup_checksum (const PvItem *item);

/* @versions: a set of such checksums. Returns: the members of @sheet that it has changed */
PvFields pv_own_book_update_sheet (const PvOwnBook *book, GHashTable *versions, PvSheet *sheet);
