/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bestiary/pv-bestiary.h"

/* A module does not say that a ghoul is undead or an orc a person, and spells depend on it. Gives
 * @creature the kind of the built-in one that its name tells, with a remark. One that has that
 * one's very name or plural also takes its singular, its turning row, its morale, its defences, its
 * powers and their worth in experience. What is stated stays. */
void pv_kinship_lend (PvCreature *creature, const PvBestiary *bestiary);

/* The same, but for the name, from a @model that the text gives: "stats as a zombie". */
void pv_kinship_liken (PvCreature *creature, const PvCreature *model);
