/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "import/pv-heroes.h"
#include "ui/pv-workspace.h"

/* Shows @heroes (element-type PvPastedHero) as they are read, each under its line, which can be
 * corrected. They join the party that plays as one undo step.
 * @creatures: (transfer full) (nullable): the same text read as foes, which the user may prefer */
void pv_heroes_preview_present (PvWorkspace *workspace, const GArray *heroes, PvImport *creatures,
                                bool for_bestiary);
