/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fight/pv-campaign.h"
#include "fight/pv-clock.h"
#include "fight/pv-fighter.h"
#include "fight/pv-pool.h"
#include "fight/pv-purse.h"
#include "rules/pv-table.h"

#define PV_TICKS_A_ROUND 10
/* Totals, scores and counters stop here, so that adding two never overflows. */
#define PV_MAX_TOTAL 1000000000

typedef enum
{
  PV_TURN_TO_COME,
  PV_TURN_DELAYED,
  PV_TURN_PASSED, /* it was passed over, or came too late for this round */
  PV_TURN_TAKEN,
} PvTurn;

typedef enum
{
  PV_RESULT_MISS,
  PV_RESULT_HIT,
  PV_RESULT_CRITICAL,
  PV_RESULT_FUMBLE,
} PvResult;

/* The table that a critical or a fumble is rolled on. */
static inline PvRole
pv_result_get_role (PvResult result)
{
  return result == PV_RESULT_FUMBLE ? PV_ROLE_FUMBLES : PV_ROLE_CRITICALS;
}

/* A line of the turn order: one fighter, or a horde. */
typedef struct
{
  PvId id;
  PvId first_member; /* 0 once removed */
  PvId next;         /* in the turn order */
  const char *name;
  bool is_horde;

  bool has_score;
  bool pinned;
  int score; /* its initiative; with speed factors, the tick of its next turn */
  int ticks_spent;
  PvTurn turn;
  bool surprised;
  bool declared; /* what it will use this round, whose speed is the next */
  int speed;

  bool shows_armour; /* the players see its armour class */

  int morale_checks; /* how many of its side's two checks have been suggested */
  bool morale_due;
} PvEntry;

typedef struct
{
  const char *name;
  int rounds;
  bool shown; /* to the players */
} PvTimer;

/* A line to read out or a picture, prepared for the players. */
typedef struct
{
  const char *text;    /* the line, or the picture's name, which they do not see */
  const char *picture; /* (nullable): a PNG or a JPEG, in base 64 */
  const char *file;    /* (nullable): in its place, the name of one in the adventure's folder */
} PvCue;

static inline bool
pv_cue_is_picture (const PvCue *cue)
{
  return cue->picture != NULL || cue->file != NULL;
}

typedef struct
{
  int count;
  PvCue items[PV_MAX_CUES];
} PvCues;

typedef enum
{
  PV_SPOTLIGHT_CHANGE, /* with no author that the players know of */
  PV_SPOTLIGHT_BLOW,
  PV_SPOTLIGHT_POWER,
} PvSpotlightKind;

/* A blow of which the players saw either end. */
typedef struct
{
  int attacks; /* 0 when there is none; above 1 for a volley */
  int hits;
  PvId attacker; /* 0 when it was hidden, as is the next */
  PvId target;   /* 0 too when a volley had several */
  PvResult result;
  int damage;
  int roll;         /* on the table of @result */
  const PvRow *row; /* (nullable) */
} PvLitBlow;

/* What the players saw happen to one creature, or to those of a horde who go by one name. */
typedef struct
{
  PvId who; /* the first of them */
  int count;
  int damage, healed, drained, fallen, risen;
  bool lost_spell;
  int rounds;
  const PvConditionKind *condition; /* (nullable): the last open one that landed */
  int afflicted;                    /* on how many of them */
  PvId last_afflicted;
} PvLitChange;

#define PV_MAX_LIT_CHANGES 8

/* The last thing that the players saw, as it fell out. No file keeps it. */
typedef struct
{
  int serial; /* 0 when there is none */
  int round;
  PvSpotlightKind kind;
  PvLitBlow blow;
  PvId actor;        /* the user of the next */
  const char *power; /* (nullable): its name, untranslated */
  PvId target;       /* the first whom they saw it reach, or 0 */
  int targets;       /* how many they saw it aimed at */
  int full_damage;   /* of a harm that a saving throw halves, or 0 */
  PvLitChange total;
  int n_changes;
  PvLitChange changes[PV_MAX_LIT_CHANGES]; /* the party's are the last to be left out */
} PvSpotlight;

/* A side can lose so many more with no check of morale falling due, which spares a count of it at
 * each fall. */
typedef struct
{
  const char *side; /* (nullable) */
  int falls;
} PvCalm;

/* The whole state of a fight: a plain value. Read it freely; change it only through
 * pv_fight_apply (). Everything that it points at, but its two arrays, belongs to @pool. */
struct PvFight
{
  PvPool *pool;
  const PvRuleset *ruleset;
  PvHouseRules rules;
  const PvTable *tables[2];        /* by PvRole */
  const GPtrArray *own_conditions; /* (nullable) (element-type PvConditionKind) */
  const char *title;               /* (nullable), as are the next five */
  const char *award;               /* in version 2, the id of its line in the party's ledger */
  const char *adventure;
  const char *notes;
  const PvCues *cues;
  const PvFight *preparation; /* as things stood before the first blow */

  const char *number;   /* (nullable): its key in its adventure, such as "12" or "6a" */
  int page;             /* of the adventure's source, or 0 */
  const PvStock *stock; /* never NULL */
  PvTraces traces;      /* of play in its own file */

  const char *id;          /* (nullable): what a party remembers it by, wherever its file goes */
  PvRuleChoice own_rules;  /* those that were changed for this encounter itself */
  bool guesses_own_rules;  /* its file does not say: they are those that differ from the defaults */
  const char *earlier_log; /* (nullable): the name of the part that comes before its log */

  /* What outlasts a meeting. Each pointer can be NULL. */
  bool is_party;
  PvClock clock;
  const PvRoom *rooms; /* on the board, the latest first */
  const PvUsualRules *usual;
  const PvVisit *visits;
  const PvAward *ledger;
  int xp_owed; /* for foes who are gone, or whose award was cancelled; and for what */
  const char *owed_for;
  const struct PvMap *map;    /* its own, for where there is no adventure */
  const struct PvStroke *fog; /* what has been revealed, of any map: see map/pv-fog.h */
  const char *last_room;      /* the path of the one that was entered last */

  bool started;
  int round; /* 0 is the surprise round */
  int tick;
  PvId turn; /* an entry */
  PvId first_entry;
  int n_aids; /* how many fighters are aiding */
  int n_timers;
  PvTimer timers[PV_MAX_TIMERS];
  PvSpotlight spotlight;
  int foes_removed; /* of the defeated, whose experience is the next */
  int xp_removed;
  PvPurse purse;
  const struct PvCast
      *cast; /* (nullable): it is rehearsed, with nobody but these: see pv-deeds.h */

  PvCalm calm[2]; /* by whether the side is the party's; no file keeps them */

  /* These only grow until the party leaves, so an id is never reused within a meeting. */
  int n_entries;
  int n_fighters;
  PvEntry *entries;
  PvFighter *fighters;
  int entry_capacity;
  int fighter_capacity;
};

/* The part of a fight before its arrays. */
#define PV_FIGHT_HEADER_SIZE offsetof (PvFight, entries)

/* @pool must outlive the fight and its copies. Returns: (transfer full) */
PvFight *pv_fight_new (PvPool *pool, const PvRuleset *ruleset);
/* Returns: (transfer full) */
PvFight *pv_fight_copy (const PvFight *fight);
/* Makes @fight a copy of @other, allocating only if it has to grow. */
void pv_fight_assign (PvFight *fight, const PvFight *other);
/* Makes room for @n_entries and @n_fighters, and zeroes what is new. */
void pv_fight_reserve (PvFight *fight);
/* Quicker, for a @fight that began as a copy of @start. Its bytes may differ where they are unused.
 */
void pv_fight_rewind (PvFight *fight, const PvFight *start);
void pv_fight_free (PvFight *fight);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PvFight, pv_fight_free)

/* These functions serve the macros below, through which a const fight gives
 * only const fighters and entries. */

static inline PvFighter *
pv_fighter_in (const PvFight *fight, PvId id)
{
  return id > 0 && id <= fight->n_fighters && fight->fighters[id - 1].entry != 0
             ? &fight->fighters[id - 1]
             : NULL;
}

static inline PvEntry *
pv_entry_in (const PvFight *fight, PvId id)
{
  return id > 0 && id <= fight->n_entries && fight->entries[id - 1].first_member != 0
             ? &fight->entries[id - 1]
             : NULL;
}

static inline PvFighter *
pv_next_fighter_in (const PvFight *fight, const PvFighter *from)
{
  for (; from < fight->fighters + fight->n_fighters; from++)
    if (from->entry != 0)
      return (PvFighter *)from;
  return NULL;
}

/* Members mostly follow each other, and a processor that guesses so need not wait for each link. */
static inline PvFighter *
pv_next_member_in (const PvFight *fight, const PvFighter *member)
{
  if (G_LIKELY (member->next_member == member->id + 1))
    return (PvFighter *)member + 1;
  return member->next_member != 0 ? &fight->fighters[member->next_member - 1] : NULL;
}

static inline PvEntry *
pv_next_entry_in (const PvFight *fight, const PvEntry *entry)
{
  return entry->next != 0 ? &fight->entries[entry->next - 1] : NULL;
}

PvFighter *pv_named_fighter_in (const PvFight *fight, const char *name);
PvEntry *pv_named_entry_in (const PvFight *fight, const char *name);

#define PV_AS_CONST_AS(fight, Type, item)                                                          \
  _Generic((fight), const PvFight * : (const Type *)(item), default : (item))

/* Each returns (transfer none), and NULL for 0 or for one that is removed. */
#define pv_fight_get_fighter(fight, id) PV_AS_CONST_AS (fight, PvFighter, pv_fighter_in (fight, id))
#define pv_fight_get_entry(fight, id) PV_AS_CONST_AS (fight, PvEntry, pv_entry_in (fight, id))
/* The first member, whose sheet speaks for its entry. */
#define pv_fight_get_lead(fight, of)                                                               \
  PV_AS_CONST_AS (fight, PvFighter, &(fight)->fighters[(of)->first_member - 1])
#define pv_fight_get_entry_of(fight, fighter)                                                      \
  PV_AS_CONST_AS (fight, PvEntry, &(fight)->entries[(fighter)->entry - 1])
#define pv_fight_get_fighter_after(fight, id)                                                      \
  PV_AS_CONST_AS (fight, PvFighter, pv_next_fighter_in (fight, (fight)->fighters + (id)))
/* By exact name. */
#define pv_fight_find_fighter(fight, name)                                                         \
  PV_AS_CONST_AS (fight, PvFighter, pv_named_fighter_in (fight, name))
#define pv_fight_find_entry(fight, name)                                                           \
  PV_AS_CONST_AS (fight, PvEntry, pv_named_entry_in (fight, name))

/* In the turn order. */
#define PV_FOR_EACH_ENTRY(name, fight)                                                             \
  for (__auto_type name = pv_fight_get_entry (fight, (fight)->first_entry); (name) != NULL;        \
       (name) = pv_next_entry_in (fight, name))
/* In the order of adding, as is the next. */
#define PV_FOR_EACH_FIGHTER(name, fight)                                                           \
  for (__auto_type name = pv_fight_get_fighter_after (fight, 0); (name) != NULL;                   \
       (name) = pv_next_fighter_in (fight, (name) + 1))
#define PV_FOR_EACH_MEMBER(name, fight, of)                                                        \
  for (__auto_type name = pv_fight_get_fighter (fight, (of)->first_member); (name) != NULL;        \
       (name) = pv_next_member_in (fight, name))

/* @name: (nullable). Returns: (transfer none) (nullable) */
const PvTimer *pv_fight_find_timer (const PvFight *fight, const char *name);
/* Only a fight counts in bare rounds. Returns: (transfer full) */
char *pv_fight_describe_time_left (const PvFight *fight, const PvTimer *timer);

int pv_fight_count_fighters (const PvFight *fight);
int pv_fight_count_members (const PvFight *fight, const PvEntry *entry);
int pv_fight_count_standing (const PvFight *fight, const PvEntry *entry);
/* As it is shown: a horde is plural. Returns: (transfer full) */
char *pv_fight_name_entry (const PvFight *fight, const PvEntry *entry);
/* Those who can act, and do not flee. */
int pv_fight_count_willing (const PvFight *fight, const PvEntry *entry);
/* Returns: (transfer container): the interned names of the sides, in the order of adding */
GPtrArray *pv_fight_list_sides (const PvFight *fight);

/* Where the party is: the others on the board joined it. Returns: (transfer none) (nullable) */
static inline const PvRoom *
pv_fight_get_first_room (const PvFight *fight)
{
  const PvRoom *room = fight->rooms;

  while (room != NULL && room->next != NULL)
    room = room->next;
  return room;
}

static inline bool
pv_fight_is_surprise (const PvFight *fight)
{
  return fight->started && fight->round == 0;
}

static inline bool
pv_fight_counts_ticks (const PvFight *fight)
{
  return fight->rules.order == PV_ORDER_SPEED_FACTORS;
}

/* Always contact, without range bands. */
static inline PvBand
pv_fight_get_distance (const PvFight *fight, const PvFighter *a, const PvFighter *b)
{
  return fight->rules.range_bands ? MIN (ABS (a->position - b->position), PV_BAND_OUT_OF_RANGE)
                                  : PV_BAND_CONTACT;
}

/* Whether the players see it. They see no foe before the start, nor one that is invisible. */
static inline bool
pv_fight_shows (const PvFight *fight, const PvFighter *fighter)
{
  return !fighter->sheet->hidden && !fighter->absent
         && (fighter->figures->in_party
             || (fight->started && !(fighter->traits & PV_TRAIT_INVISIBLE)));
}

/* Appends to @ids the members that @entry stands for in a list of targets: those who are there. */
void pv_fight_add_targets (const PvFight *fight, const PvEntry *entry, GArray *ids);
/* A name that is given twice counts once. */
void pv_fight_drop_repeats (const PvFight *fight, GArray *ids);

/* Whether it would be given its turn, and not be passed over. */
bool pv_fight_can_act (const PvFight *fight, const PvEntry *entry);
/* Who would play if the turn ended now. Returns: (transfer none): NULL if the round ends first;
 * with speed factors, whoever is due and able as things stand, which may be the present entry again
 */
const PvEntry *pv_fight_peek_next (const PvFight *fight);
/* Whether a morale check of its side concerns @entry: in the party, only those with a score. */
bool pv_fight_checks_morale (const PvFight *fight, const PvEntry *entry);
/* The first entry that owes such a check. Returns: (transfer none) (nullable) */
const PvEntry *pv_fight_find_morale_due (const PvFight *fight);
/* Whether a fumble of @attacker against @target (nullable) could fall on @ally. */
bool pv_fight_can_be_bumped (const PvFight *fight, const PvFighter *ally, const PvFighter *attacker,
                             const PvFighter *target);

/* Hands @sheet (transfer full) to the pool, and makes it @fighter's. */
void pv_fight_give_sheet (PvFight *fight, PvFighter *fighter, PvSheet *sheet);
/* Makes @fighter, a copy of one in another fight, point at nothing of that one but its sheet. */
void pv_fight_naturalise (PvFight *fight, PvFighter *fighter);
/* Hands a reference (transfer full) (nullable) to the pool. Returns: (transfer none) */
const PvConditionKind *pv_fight_keep_condition (PvFight *fight, const PvConditionKind *kind);
const PvTable *pv_fight_keep_table (PvFight *fight, const PvTable *table);
/* Keeps @kind (transfer none) and, if it is the user's, lists it in place of any with its id. */
void pv_fight_learn_condition (PvFight *fight, const PvConditionKind *kind);

static inline int
pv_add_total (int total, int more)
{
  return (int)CLAMP ((gint64)total + more, -PV_MAX_TOTAL, PV_MAX_TOTAL);
}
