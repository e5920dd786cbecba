/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/pv-sheet.h"

/* The spells that a caster has in a day: a suggestion in both games, which nothing enforces. */

/* The slots of a spell's @level, once @drained levels are lost. */
int pv_slots_count (const PvSheet *sheet, PvSpellList list, int level, int drained);

/* The level at which @one casts the spells of @list, or 0. */
int pv_slots_get_caster_level (PvClassLevel one, PvSpellList list);

/* The level at which a mage or a cleric gains spells of @level. */
int pv_slots_get_first_level (PvSpellList list, int level);

/* The uses of the sheet's power at @index that no longer fit: the last listed go first. */
int pv_slots_count_lost (const PvSheet *sheet, int index, int drained);
bool pv_slots_has_any (const PvSheet *sheet);
/* A caster whose sheet lists no spell has the book's, of its list and of the levels that it has
 * slots for. */
bool pv_slots_open_the_book (const PvSheet *sheet, const PvPower *power);
/* Adds the book's first spells of each level to @powers, until no slot of @sheet is empty. */
void pv_slots_fill (const PvSheet *sheet, PvPowers *powers);

/* "Wizard, level 1: 2 of 3", a line for each level. Returns: (transfer full) */
char *pv_slots_describe (const PvSheet *sheet, const PvPowers *powers);
