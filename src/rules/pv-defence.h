/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/pv-tags.h"

/* How much of a harm gets through. */
typedef enum
{
  PV_TAKES_ALL,
  PV_TAKES_NONE,
  PV_TAKES_HALF,
  PV_TAKES_DOUBLE,
} PvTakes;

/* What a sheet or a condition opposes to harms: a plain value. */
typedef struct
{
  PvTags against; /* empty for a bonus to every saving throw */
  PvTags unless;
  PvTakes takes;
  int chance; /* in 100, that PV_TAKES_NONE holds; 0 for always */
  int save;
  int armour; /* better by so much, against such a blow */
} PvDefence;

typedef struct
{
  PvDefence *items;
  int count;
} PvDefences;

extern const PvRecord pv_defence_record;

/* It answers a harm that has any tag of "against" and none of "unless". */
static inline bool
pv_defence_answers (const PvDefence *defence, const PvTags *harm)
{
  return (pv_tags_is_empty (&defence->against) || pv_tags_meet (&defence->against, harm))
         && !pv_tags_meet (&defence->unless, harm);
}

/* In a few words. Returns: (transfer full) */
char *pv_defence_describe (const PvDefence *defence);
