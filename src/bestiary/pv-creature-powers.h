/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bestiary/pv-creature.h"
#include "rules/pv-special-line.h"

/* Some of a creature's attacks, by their places. */
typedef guint32 PvAttackSet;
#define PV_ATTACK_BIT(index) (1U << (index))

/* One that is as an earlier one but for its harms widens it. Past PV_MAX_DEFENCES, does nothing. */
void pv_creature_add_defence (PvCreature *self, const PvDefence *defence);

/* Adds a copy of @power where it belongs: a poison, a paralysis or a drain goes on its likely
 * attacks, and a spell that it has already gains a use. Past PV_MAX_POWERS, does nothing. */
void pv_creature_add_power (PvCreature *self, const PvPower *power);

/* A poison is in a sting, or else a bite, or else the last blow; the rest is in every blow. */
PvAttackSet pv_creature_guess_bearers (const PvCreature *self, const PvPower *power);
void pv_creature_set_on_hit (PvCreature *self, PvAttackSet bearers, const PvPower *power);

/* Its tags, defences, regeneration and powers, and what its attacks carry. */
void pv_creature_clear_powers (PvCreature *self);

/* The same, in short sentences. Returns: (transfer full) */
char *pv_creature_describe_powers (const PvCreature *creature);

/* As pv_sheet_get_special_topics (). */
PvSpecialTopic pv_creature_get_special_topics (const PvCreature *self);
