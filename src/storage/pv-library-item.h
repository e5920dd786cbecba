/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fight/pv-fight.h"
#include "forecast/pv-judgement.h"

#include <gio/gio.h>

typedef enum
{
  PV_LIBRARY_ITEM_UNSAVED,   /* open, and its file is out of date */
  PV_LIBRARY_ITEM_RECOVERED, /* a rescue file from an earlier launch */
  PV_LIBRARY_ITEM_IN_PROGRESS,
  PV_LIBRARY_ITEM_PREPARED,
  PV_LIBRARY_ITEM_OVER,
  PV_LIBRARY_ITEM_UNREADABLE,
} PvLibraryItemState;

/* What the library says of one encounter. Counted, and constant once the library gives it out,
 * but for what concerns the party. */
typedef struct
{
  GFile *file; /* NULL for a sample */
  PvLibraryItemState state;
  char *title;
  char *number;    /* (nullable), as are the next two: its key in its adventure */
  char *adventure; /* that it is yet to be moved to */
  char *notes;     /* for one that is unreadable, why */
  char *foes;      /* "Orc chief, Goblins ×12" */
  GStrv kinds; /* (nullable): the names of the sheets of its foes whose figures are in no doubt */
  const PvRuleset *ruleset;
  int round;       /* -1 before the start */
  int owed;        /* the experience of a fight that is over, until it is awarded */
  gint64 modified; /* in microseconds since 1970 */
  char *words;     /* folded, for search */
  char *key;       /* (nullable): what a party remembers it by */
  char *hero;      /* (nullable): the first of an older file whose heroes have no ids */

  guint party_state; /* that the rest is for */
  bool is_ours;      /* its heroes are copies of a party's */
  PvVisitMark visit;
  bool was_entered; /* even if it was restocked since */
  bool is_entered;  /* the party is there now */

  /* The judge's. */
  guint64 judged_for; /* a digest of the party and of the user's rules */
  int n_rehearsals;   /* for that: a glance, then the one that settles it */
  bool has_verdict;
  PvJudgement judgement;
} PvLibraryItem;

/* "Orc chief, Goblins ×12". Returns: (transfer full) */
char *pv_library_describe_foes (const PvFight *fight);

/* @file: (nullable). Returns: (transfer full) */
PvLibraryItem *pv_library_item_new (GFile *file, const PvFight *fight);
/* Returns: (transfer full), even for a file that cannot be read */
PvLibraryItem *pv_library_item_read (GFile *file);
PvLibraryItem *pv_library_item_ref (PvLibraryItem *listing);
void pv_library_item_unref (PvLibraryItem *listing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PvLibraryItem, pv_library_item_unref)

/* Its key and its title. Returns: (transfer full) */
char *pv_library_item_dup_heading (const PvLibraryItem *listing);
/* Notes what @party (nullable) remembers of it, unless it did so for the same @state.
 * Returns: whether it did */
bool pv_library_item_mark (PvLibraryItem *listing, const PvFight *party, guint state);
/* Whether it is to be taken up again, and so comes first. */
bool pv_library_item_is_pending (const PvLibraryItem *listing);
/* Those that are pending, the latest first; then by adventure, title and the latest first; then
 * the unreadable. */
int pv_library_item_compare (const PvLibraryItem *a, const PvLibraryItem *b);
/* Whether each word of @query is in its title, adventure, notes or names, whatever the case and
 * accents. */
bool pv_library_item_matches (const PvLibraryItem *listing, const char *query);
