/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "adventure/pv-adventures.h"
#include "bestiary/pv-user-bestiary.h"
#include "import/rooms/pv-finds.h"
#include "party/pv-parties.h"

typedef enum
{
  PV_LEAF_NONE,
  PV_LEAF_ROOM,
  PV_LEAF_SECTION,
  PV_LEAF_TABLE,
} PvLeafKind;

/* Something to read. */
typedef struct
{
  PvLeafKind kind;
  int place; /* among the adventure's of that kind, or -1 for a room that is not one of them */
} PvLeaf;

static inline bool
pv_leaf_equal (PvLeaf a, PvLeaf b)
{
  return a.kind == b.kind && a.place == b.place;
}

#define PV_TYPE_TOUR (pv_tour_get_type ())

/* The adventure that is open, and what the game master is reading. Reading a room is not entering
 * it, but the party's entering one turns to it. Signals: "changed", when the adventure is another
 * or anything in it has changed; "turned", to another leaf; "revised", when the leaf has changed,
 * or what the party knows of it. */
G_DECLARE_FINAL_TYPE (PvTour, pv_tour, PV, TOUR, GObject)

/* Returns: (transfer full) */
PvTour *pv_tour_new (PvLibrary *library, PvAdventures *adventures, PvParties *parties,
                     PvUserBestiary *bestiary);

/* Returns: (transfer none) (nullable), as do the other getters */
PvAdventure *pv_tour_get_adventure (PvTour *self);
const PvContents *pv_tour_get_contents (PvTour *self);
PvParties *pv_tour_get_parties (PvTour *self);
/* It turns to the room where the party is or was last, or else to the first. */
void pv_tour_set_adventure (PvTour *self, PvAdventure *adventure);

PvLeaf pv_tour_get_leaf (PvTour *self);
/* Whether it is one of the adventure's. */
bool pv_tour_has_leaf (PvTour *self, PvLeaf leaf);
/* With a place past the end, it turns to the last of that kind. */
void pv_tour_read (PvTour *self, PvLeaf leaf);
/* Any encounter. If it is in another adventure, that one is opened. */
void pv_tour_read_document (PvTour *self, PvDocument *document);
/* After a look at an encounter that is neither the party's room nor the adventure's. */
void pv_tour_return (PvTour *self);

/* Of the room that is read, if it can be. */
PvDocument *pv_tour_get_document (PvTour *self);
PvEncounter *pv_tour_get_room (PvTour *self);
/* See pv_fight_dup_key (). */
const char *pv_tour_get_key (PvTour *self);
/* Why it cannot. */
const char *pv_tour_get_trouble (PvTour *self);
/* Of any room of the adventure, with what the party knows of it. */
PvLibraryItem *pv_tour_get_listing (PvTour *self, PvLeaf leaf);

/* The room with that key. Keys start again on each level, so it is looked for on the one that is
 * read first. Returns: its place, or -1 */
int pv_tour_find_number (PvTour *self, const char *number);
/* For a new room after the one that is read. Returns: (transfer full) */
char *pv_tour_suggest_number (PvTour *self);

/* A PvFindCreature whose data is the tour: one that the adventure defines, or that only a room of
 * it has the figures of. */
const PvCreature *pv_tour_find_own_creature (const char *name, gpointer self);
/* The name of the first of those, among the rooms' foes, that @start begins.
 * Returns: (transfer none) (nullable) */
const char *pv_tour_complete_own_creature (const char *start, gpointer self);

/* The same, or else the bestiary's. */
const PvCreature *pv_tour_find_creature (const char *name, gpointer self);
/* As pv_finds_read (), among those; a stated group has the kind of its namesake. */
GArray *pv_tour_read_finds (PvTour *self, const char *text);
const PvBestiary *pv_tour_get_bestiary (PvTour *self);
