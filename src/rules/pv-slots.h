/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/pv-sheet.h"

/* The spells that a caster has in a day: a suggestion in both games, which nothing enforces. */

/* The book goes no higher. */
#define PV_SLOT_LEVELS 5

int pv_slots_count (const PvSheet *sheet, PvSpellList list, int level);
bool pv_slots_has_any (const PvSheet *sheet);
/* A caster whose sheet lists no spell has the book's, of its list and of the levels that it has
 * slots for. */
bool pv_slots_open_the_book (const PvSheet *sheet, const PvPower *power);
/* Adds the book's first spells of each level to @powers, until no slot of @sheet is empty. */
void pv_slots_fill (const PvSheet *sheet, PvPowers *powers);
/* A power that is only @name (not empty), with one use: a spell of level 1 if @sheet has slots.
 * Returns: (transfer full) */
PvPower *pv_slots_new_spell (const PvSheet *sheet, const char *name);
/* "Wizard, level 1: 2 of 3", a line for each level. Returns: (transfer full) */
char *pv_slots_describe (const PvSheet *sheet, const PvPowers *powers);
