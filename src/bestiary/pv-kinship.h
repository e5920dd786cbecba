/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bestiary/pv-bestiary.h"

/* A module does not say that a ghoul is undead or an orc a person, and spells depend on it. Gives
 * @creature the kind and the turning row of the built-in one that its name tells, with a remark.
 * One that is named by that one's plural takes its singular. A stated kind stays. */
void pv_kinship_lend (PvCreature *creature, const PvBestiary *bestiary);
