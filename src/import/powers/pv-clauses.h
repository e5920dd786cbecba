/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bestiary/pv-creature.h"
#include "document/pv-pattern.h"
#include "import/stat-block/pv-block.h"

/* One thing that a block says of a creature's powers. */
typedef struct
{
  PvBlockEntry *entry; /* where it stands */
  char *text;          /* folded; a reader blanks what no other should take for its own */
  bool defends;        /* its label is one of defences */
} PvClause;

/* Those of @block's specials, magic resistance and spells. They last as long as it does.
 * Returns: (transfer full): of PvClause */
GArray *pv_clauses_new (PvBlock *block);

static inline PvClause *
pv_clauses_get (GArray *clauses, guint index)
{
  return &g_array_index (clauses, PvClause, index);
}

/* The clauses that match @wanted and not @unwanted (nullable) as one text, which may be empty.
 * @first is set to the first of them, or NULL. Returns: (transfer full) */
char *pv_clauses_gather (GArray *clauses, PvPattern *wanted, PvPattern *unwanted, PvClause **first);
/* Whether it would gather any. */
bool pv_clauses_say (GArray *clauses, PvPattern *wanted, PvPattern *unwanted);

/* As a clause has it: plain figures, small letters, no accents. Returns: (transfer full) */
char *pv_clause_fold (const char *text);

/* The kinds of harm that folded @words name. */
PvTags pv_clause_find_harms (const char *words);

/* A saving throw of the category that the first @length bytes of @words name, if they do. */
PvSaveCall pv_clause_read_save (const char *words, gsize length);

/* The groups of @match are dice, and one of PV_TIME_UNITS. */
bool pv_clause_read_time (PvFormula *rounds, const GMatchInfo *match);
