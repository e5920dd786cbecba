/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What a fight that never ends keeps from one meeting to the next. All of it is immutable and
 * belongs to the fight's pool; a list grows at its head, so that a command copies none of it. */

#include "fight/pv-clock.h"
#include "fight/pv-fighter.h"
#include "fight/pv-treasure.h"
#include "rules/pv-table.h"

/* Some of the house rules and tables. */
typedef struct
{
  guint rules;    /* a bit for each, by its place in pv_house_rule_list () */
  bool tables[2]; /* by PvRole */
} PvRuleChoice;

/* The party's own rules, while a room has put some of its own in their place. */
typedef struct
{
  PvRuleChoice replaced;
  PvHouseRules rules;
  const PvTable *tables[2];
} PvUsualRules;

/* A creature of a room and its entry, by their names as prepared. */
typedef struct
{
  const char *entry;
  const char *name;
} PvGuest;

/* What has gone from a room's stock, and what has come to it. Each is (nullable). */
typedef struct
{
  const char *const *sprung; /* a hazard's id for each time */
  const char *const *taken;  /* see pv_treasure_dup_id () */
  const PvStock *left;       /* its treasure is what the fallen carried */
} PvTraces;

/* A prepared encounter whose creatures are on the board. */
typedef struct PvRoom
{
  const struct PvRoom *next; /* (nullable): one that was met before */
  const char *key;           /* see pv_fight_dup_key () */
  const char *path;          /* (nullable): where its notes and pictures are read */
  const char *title;         /* (nullable) */
  const PvGuest *guests;     /* those who came, entry by entry */
  int n_guests;
  PvTraces traces;
} PvRoom;

typedef enum
{
  PV_VISIT_NONE,
  PV_VISIT_SEEN,       /* with no fight */
  PV_VISIT_LEFT_ALIVE, /* fought, and some are still there */
  PV_VISIT_CLEARED,
} PvVisitMark;

/* The individuals who fell in a room, since an adventure may list one of them in several. */
typedef struct
{
  const char *const *names; /* (nullable): as prepared. With none, the rest is NULL too */
  const char *room;         /* (nullable): its heading */
  const char *folder;       /* (nullable): see pv_room_dup_folder () */
} PvFallen;

/* How a room was left: only what had changed. It hides the older visits of its key. */
typedef struct PvVisit
{
  const struct PvVisit *next;
  const char *key;
  PvVisitMark mark;        /* "none" once it is forgotten */
  int elapsed;             /* on the clock, then */
  const char *const *gone; /* (nullable): names as prepared, of creatures or of whole hordes */
  const PvFight *changed;  /* (nullable): those who are not as prepared, under those names */
  PvTraces traces;
  const char *note; /* (nullable): the game master's, on what this party did there */
  PvFallen fallen;
} PvVisit;

typedef struct
{
  const char *name;
  int experience;
} PvShare;

/* A line of the ledger, which begins with the latest. */
typedef struct PvAward
{
  const struct PvAward *next;
  const char *date;  /* 2026-12-31 */
  const char *title; /* (nullable) */
  int for_foes;      /* the part that is owed again if it is cancelled */
  const PvShare *shares;
  int n_shares;
  const char *id; /* (nullable): by which a fight of version 2 knows it */
} PvAward;

/* What a party remembers it by: its id, or else a digest of its @path (nullable).
 * Returns: (transfer full) (nullable) */
char *pv_fight_dup_key (const PvFight *room, const char *path);
/* What the rooms of one adventure share: a digest of the folder of @path (nullable).
 * Returns: (transfer full) (nullable) */
char *pv_room_dup_folder (const char *path);
/* Where a namesake of @foe has fallen, in another room of its adventure. @foe is of @owner, and was
 * prepared in the room that has @key and @path (nullable). Returns: (transfer none) (nullable) */
const PvFallen *pv_fight_find_fall (const PvFight *party, const PvFight *owner,
                                    const PvFighter *foe, const char *key, const char *path);
/* Returns: (transfer none) (nullable), as do the next two */
const PvRoom *pv_fight_find_room (const PvFight *fight, const char *key);
const PvVisit *pv_fight_find_visit (const PvFight *fight, const char *key);
/* Whether it has ever left that room, even if the room was restocked since. */
bool pv_fight_has_been_to (const PvFight *fight, const char *key);
/* @line: 1 for the oldest */
const PvAward *pv_fight_get_award (const PvFight *fight, int line);
int pv_fight_count_awards (const PvFight *fight);

/* In the room with @key, where the party is or has been; for NULL, in the fight's own stock. */
PvTraces pv_fight_get_traces (const PvFight *fight, const char *key);
/* The times that it can still be sprung. */
int pv_traces_count_uses (PvTraces traces, const PvPower *hazard);
/* A room's @stock, with what was left on the fallen after its own treasure.
 * Returns: (transfer full) */
PvStock *pv_traces_dup_stock (PvTraces traces, const PvStock *stock);
bool pv_traces_has_taken (PvTraces traces, const PvTreasure *treasure, int place);
int pv_traces_count_lots_left (PvTraces traces, const PvTreasure *treasure);
/* "6. The ossuary", or whichever of the two it has. Returns: (transfer full) (nullable) */
char *pv_room_dup_heading (const char *number, const char *title);

bool pv_fight_has_heroes (const PvFight *fight);
/* Files of versions 1 and 2 hold copies of a party's heroes, known by their id or else by the names
 * that @party (nullable) has. One namesake among several is a coincidence. */
bool pv_fighter_is_copy (const PvFighter *fighter, const PvFight *fight, const PvFight *party);
bool pv_fight_has_copies (const PvFight *fight, const PvFight *party);
/* Whether @party plays it: it has no heroes, or only copies that have yet to fight. */
bool pv_fight_is_for_party (const PvFight *fight, const PvFight *party);
/* Whether it has started, and is not over. */
bool pv_fight_is_raging (const PvFight *fight);
/* Returns: the first hero who stands, but for @other (nullable); or 0 */
PvId pv_fight_find_other_hero (const PvFight *fight, const PvFighter *other);
/* Whether anyone else is on the board. */
bool pv_fight_has_strangers (const PvFight *fight);
/* The same, captives aside: whether there could be a fight. */
bool pv_fight_has_free_strangers (const PvFight *fight);
/* Whether it is a party that explores, with nobody to fight. */
bool pv_fight_is_at_peace (const PvFight *fight);
bool pv_fighter_has_escaped (const PvFighter *fighter);
/* Dead; or down, not of the party, and not regenerating. What is meant for several passes it by. */
bool pv_fighter_is_lost (const PvFighter *fighter);
/* "Grak" or "Orc chief": alone, with no number, and not under the name of its kind. */
bool pv_fighter_is_individual (const PvFighter *fighter, const PvFight *fight);
/* Alive, and beaten for good: it has surrendered, for instance. */
bool pv_fighter_is_captive (const PvFighter *fighter);
/* The rounds that @rest would take from now. */
int pv_fight_count_rest (const PvFight *fight, const PvRest *rest);

/* The rules and tables in which @fight differs from @rules and @tables. */
PvRuleChoice pv_fight_compare_rules (const PvFight *fight, const PvHouseRules *rules,
                                     const PvTable *const tables[2]);
/* Copies those of @from that are in @choice. */
void pv_rule_choice_copy (PvRuleChoice choice, PvHouseRules *rules, const PvHouseRules *from);
