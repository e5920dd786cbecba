/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bestiary/pv-creature.h"

/* The creatures that a passage names, with their counts: "2d4 goblins", "Goblins (2–8)",
 * "Rat, giant". */

typedef enum
{
  PV_MENTION_SURE,
  PV_MENTION_LIKELY,   /* other words go with the name: "fungus goblins", "orc warriors" */
  PV_MENTION_UNLIKELY, /* they make it another thing: "tiny spiders", "dead orcs" */
  PV_MENTION_UNKNOWN,  /* something is counted, which is no known creature */
} PvMentionKind;

typedef struct
{
  PvMentionKind kind;
  char *words; /* as they stand, with the count */
  char *noun;  /* the one among them that says what it is */
  PvDice count;
  bool is_counted;            /* by more than an article */
  bool is_listed;             /* it opens the passage, or is joined to what stands before */
  const PvCreature *creature; /* NULL if it is unknown */
} PvMention;

/* @name: singular or plural. Returns: (transfer none) (nullable) */
typedef const PvCreature *PvFindCreature (const char *name, gpointer data);

/* @says_more: (out) (optional): whether @text holds more than its sure, listed mentions.
 * Returns: (transfer full) (element-type PvMention) */
GArray *pv_mentions_find (const char *text, PvFindCreature *find, gpointer data, bool *says_more);
