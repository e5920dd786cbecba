/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bestiary/pv-creature.h"

/* The conditions that a failed save is said to give, and how their words begin. */
#define PV_FATES(EACH)                                                                             \
  EACH ("asleep", "asleep|sleep|s'endor|endorm|sommeil")                                           \
  EACH ("paralysed", "paral")                                                                      \
  EACH ("petrified", "p[ée]trif|turn(?:ed)?\\s(?:in)?to\\sstone")                                  \
  EACH ("blinded", "blind|aveugl")                                                                 \
  EACH ("charmed", "charm")                                                                        \
  EACH ("stunned", "stun|étourdi")                                                                 \
  EACH ("knocked-out", "unconscious|knocked\\sout|assomm|inconscient")                             \
  EACH ("fleeing", "flee|fuir|s'enfui")

/* "Save vs. poison or be sick for 1d4 rounds", where no power of the book is named. */

/* The first such words of @text, or NULL. Returns: (transfer full) */
char *pv_save_or_find (const char *text);

/* Puts that saving throw on the attack that @text names last before it, or on the only one,
 * unless it carries something already. */
void pv_save_or_give (PvCreature *creature, const char *text);

/* Makes @effect the condition that @words name: the game's, or else one that only bears them.
 * Returns: (transfer full) (nullable): that one, which must outlive @effect */
PvConditionKind *pv_save_or_name_condition (PvEffect *effect, const char *words);

/* @text, with the sentence that opens @next (nullable) if it says how long a sickness lasts.
 * Returns: (transfer full) */
char *pv_save_or_extend (const char *text, const char *next);
