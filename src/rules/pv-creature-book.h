/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/pv-creature-record.h"

/* The sheet of one of the book's creatures, in the user's language. Returns: (transfer full) */
PvSheet *pv_creature_to_local_sheet (const PvCreature *self, const PvRuleset *ruleset);
