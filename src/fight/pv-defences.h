/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fight/pv-fight.h"
#include "rules/pv-checks.h"

#define PV_MAX_CHANCES 8

/* What the defences of a fighter's sheet and conditions make of a harm, before any die. */
typedef struct
{
  const PvDefence *stop;    /* (nullable): one that is sure to stop it */
  const PvDefence *scaling; /* (nullable): one that halves or doubles it */
  int save;                 /* the sum of their bonuses */
  int armour;
  int n_chances;
  const PvDefence *chances[PV_MAX_CHANCES]; /* those that may stop it */
} PvAnswer;

PvAnswer pv_fighter_answer (const PvFighter *fighter, const PvTags *harm);
/* From 0 to 1: that none of them stops it. @may_resist is false for what a friend casts. */
double pv_answer_get_chance_to_pass (const PvAnswer *answer, bool may_resist);

/* What damage is multiplied by. */
static inline double
pv_answer_get_scale (const PvAnswer *answer)
{
  return answer->scaling == NULL ? 1 : answer->scaling->takes == PV_TAKES_HALF ? 0.5 : 2;
}

/* The least that its d20 must show, with its defences, its lost levels and @modifier; for a
 * check, the most.
 * @harm: (nullable) */
int pv_fighter_get_save_needed (const PvFighter *fighter, const PvFight *fight,
                                const PvSaveCall *call, const PvTags *harm, int modifier);

/* Its defences and its regeneration, in a few words. Returns: (transfer full): "" for none */
char *pv_sheet_describe_defences (const PvSheet *sheet);

/* As a check takes it. */
int pv_fighter_get_ability (const PvFighter *fighter, PvAbility ability);
