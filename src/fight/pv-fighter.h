/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/pv-condition-kind.h"
#include "rules/pv-ruleset.h"

#define PV_MAX_FREE_ATTACKS 4
#define PV_CHARGE_PENALTY 2
#define PV_MAX_CHARGES 127
#define PV_MAX_STRUCK 4
#define PV_MAX_WITHSTOOD 4

/* A fighter's or an entry's place in its array, counted from 1. 0 is nobody. */
typedef int PvId;

typedef struct PvFight PvFight;

typedef enum
{
  PV_STATUS_UP,
  PV_STATUS_DOWN,
  PV_STATUS_DEAD,
} PvStatus;

typedef enum
{
  PV_GEAR_READY,
  PV_GEAR_DROPPED,
  PV_GEAR_BROKEN,
} PvGear;

typedef enum
{
  PV_AID_ATTACK,
  PV_AID_DEFENCE,
} PvAidBonus;

/* Where a condition came from. All zeros if it was given by hand or by a table. */
typedef struct
{
  const char *power; /* its name, untranslated */
  PvId user;         /* 0 once it has gone */
  guint level : 25;
  guint is_magic : 1;
  guint upkeep : 3;     /* PvUpkeep */
  guint save_again : 3; /* 1 + the PvSave that ends it, or 0 */
} PvProvenance;

typedef struct
{
  const PvConditionKind *kind;
  int rounds;          /* left, this one included; 0 until cleared */
  guint opponent : 21; /* the PvId that an opening serves */
  guint charges : 7;
  guint secret : 1;
  guint counting : 1;  /* it was there when its bearer's turn began */
  guint owes_turn : 1; /* a power's, which stops its bearer and has yet to cost it a turn */
  guint untimed : 1;   /* a foe's spell on its own side: the players see no countdown */
  PvProvenance source;
} PvCondition;

typedef struct
{
  PvId ally;
  PvId against;
  PvAidBonus bonus;
} PvAid;

/* What a fighter has spent of its present turn. */
typedef struct
{
  bool move;
  bool attack;
  int blows;
} PvSpent;

/* One creature in a fight: a plain value, whose pointers belong to the fight's pool. What every
 * turn and blow needs comes first, so that a rehearsed crowd stays in the cache. */
typedef struct
{
  PvId id;
  PvId entry; /* 0 once removed: only the name is left, so that it is not given out again */
  PvId next_member;
  int n_conditions;
  const PvSheet *sheet;
  const PvFigures *figures;

  int hp;          /* minus the damage taken, when they are unknown */
  int max_hp;      /* 0 when unknown */
  PvStatus status; /* follows from @hp, unless they are unknown */
  int drained;     /* levels */

  /* Derived by pv_fighter_refresh (), as are the modifiers below. */
  PvTrait traits;
  bool defended; /* it has defences, on its sheet or from a condition */
  bool absent;   /* away, or a reinforcement that has not come yet */
  bool fights;   /* it is there and undefeated, and no bystander */

  bool waiting; /* for a power to be ready again */
  PvSpent spent;
  int routine_step; /* with speed factors, a routine goes on from one turn to the next */
  PvId held_for;    /* until its next turn, as are the next two and @aid */
  bool holding;     /* a blow, for a foe who comes within reach */
  bool charging;
  bool sustains;                     /* some condition may hang on it */
  bool hurt;                         /* in this round */
  int declared;                      /* 1 + the place of this round's spell, or 0 */
  PvId open_to[PV_MAX_FREE_ATTACKS]; /* who has a free attack on it this round */
  PvAid aid;

  int temp_hp;
  /* A change of the rule of death leaves it so, until its hit points go the other way. */
  PvStatus held_status; /* "up" when nothing is held */
  int damage_dealt;
  bool has_fallen; /* since a rehearsal cleared them; no file keeps these two */
  bool has_died;
  bool slain;                      /* at 0 or less by a harm that it cannot regenerate */
  guint8 gear[PV_MAX_WEAPONS + 1]; /* PvGear */
  PvId struck[PV_MAX_STRUCK];      /* at contact, the latest first: it is in melee with them */
  int position;                    /* on the line of range bands: the party's end is negative */

  int attack_modifier;
  int armour_penalty;
  int size_change;
  int damage_modifier;
  int initiative_modifier;
  int drain_penalty; /* to attack; it is part of @attack_modifier */
  int strength_change;
  int base_strength;
  int morale_modifier;
  bool has_secrets; /* it bears secret conditions, which may stand beside open ones */

  bool is_hero;      /* one of the party, on whatever side it now is */
  bool away;         /* a hero who does not play tonight: its entry is not in the order */
  bool awarded;      /* its experience is given, or owed */
  bool came_changed; /* it was not untouched when it came from @room */
  bool edited;       /* its sheet is no longer its room's */
  const char *name;
  const char *room; /* (nullable): the key of the room that it came from, and its name there */
  const char *prepared_as;

  const char *temp_from; /* (nullable): the power that gave @temp_hp, and takes them as it ends */
  int held_hp;           /* when @held_status began */
  int mending;           /* rounds since it was last whole, for one who regenerates */
  int burnt;             /* the damage that it cannot regenerate */
  int drained_hp;        /* what the levels took from @max_hp */
  PvId dares;            /* it may attack that one in its sanctuary; it may not attack the next */
  PvId daunted_by;
  const char *withstood[PV_MAX_WITHSTOOD]; /* names of powers that are tried once a fight */
  int metres_away[PV_MAX_WEAPONS + 1];     /* of its @gear */

  /* By the place of a power among those of its figures. */
  guint8 used[PV_MAX_OWNED_POWERS];
  guint8 waits[PV_MAX_OWNED_POWERS]; /* rounds until it is ready again */
  guint8 spent_items[PV_MAX_ITEMS];  /* by their places on its sheet */

  PvCondition conditions[PV_MAX_CONDITIONS];
  guint8 padding[32]; /* to an odd number of cache lines: a crowd then spreads over every set */
} PvFighter;

static inline bool
pv_fighter_knows_hp (const PvFighter *fighter)
{
  return fighter->max_hp > 0;
}

/* Alive, arrived, and neither escaped nor surrendered: one of those whom its horde stands for. */
static inline bool
pv_fighter_is_there (const PvFighter *fighter)
{
  return fighter->status != PV_STATUS_DEAD && !fighter->absent && !(fighter->traits & PV_TRAIT_OUT);
}

/* Up, here, and neither escaped nor surrendered. */
static inline bool
pv_fighter_is_standing (const PvFighter *fighter)
{
  return fighter->status == PV_STATUS_UP && !fighter->absent && !(fighter->traits & PV_TRAIT_OUT);
}

static inline bool
pv_fighter_is_able (const PvFighter *fighter)
{
  return pv_fighter_is_standing (fighter) && !(fighter->traits & PV_TRAIT_NO_ACTION);
}

/* On the run, and not yet away. */
static inline bool
pv_fighter_is_fleeing (const PvFighter *fighter)
{
  return pv_fighter_is_able (fighter) && (fighter->traits & PV_TRAIT_FLEEING);
}

static inline bool
pv_fighter_is_helpless (const PvFighter *fighter)
{
  return fighter->status != PV_STATUS_UP || (fighter->traits & PV_TRAIT_HELPLESS);
}

static inline bool
pv_fighter_is_defeated (const PvFighter *fighter)
{
  /* With no branch, which a rehearsal would mispredict for each fighter at each turn. */
  return (fighter->status != PV_STATUS_UP)
         | ((fighter->traits & (PV_TRAIT_OUT | PV_TRAIT_FLEEING)) != 0);
}

static inline bool
pv_fighter_is_large (const PvFighter *fighter)
{
  return (int)fighter->sheet->size + fighter->size_change >= PV_SIZE_LARGE;
}

static inline bool
pv_fighter_is_ally (const PvFighter *fighter, const PvFighter *other)
{
  return fighter->figures->side == other->figures->side;
}

bool pv_condition_outlasts (const PvCondition *condition, const PvCondition *other);
/* The same kind, for the same opponent, whether secret or open. */
bool pv_condition_is_like (const PvCondition *condition, const PvCondition *other);
bool pv_condition_replaces (const PvCondition *condition, const PvCondition *lesser);

/* Derives the status and the sums of conditions again, after any change to what they come from. */
void pv_fighter_refresh (PvFighter *fighter, const PvFight *fight);
/* The same after a change of hit points alone. */
void pv_fighter_refresh_status (PvFighter *fighter, const PvFight *fight);
/* The same under another rule of death, which neither kills nor revives it. */
void pv_fighter_refresh_as_is (PvFighter *fighter, const PvFight *fight);
/* Drops all that ties it to a round, a turn or another fighter. */
void pv_fighter_forget_the_fight (PvFighter *fighter);
/* Whether it has lost, spent and been given nothing. */
bool pv_fighter_is_untouched (const PvFighter *fighter);
bool pv_fighter_is_petrified (const PvFighter *fighter);

/* Returns: (transfer none) (nullable): the worst step of the ladder that it bears */
const PvCondition *pv_fighter_get_ladder (const PvFighter *fighter);
/* False for a step of the ladder under a worse one, and for the lesser of a secret condition and
 * its open twin. */
bool pv_fighter_is_in_force (const PvFighter *fighter, const PvCondition *condition);
/* Returns: (transfer none) (nullable): a condition in force with one of @traits */
const PvCondition *pv_fighter_find_trait (const PvFighter *fighter, PvTrait traits);
/* What follows the step in force, and for how long. Its kind is NULL when nothing does. */
PvCondition pv_fighter_get_sequel (const PvFighter *fighter, const PvCondition *condition);
/* Rounds until @condition and all that follows it are over, or 0 if that never comes. */
int pv_fighter_get_recovery (const PvFighter *fighter, const PvCondition *condition);

/* What its conditions in force add to its hit points as a round ends.
 * @cause: (out) (optional) (nullable): the one that counts most */
int pv_fighter_get_hp_each_round (const PvFighter *fighter, const PvConditionKind **cause);

/* Only a harm that it cannot regenerate can kill it. */
static inline bool
pv_fighter_must_be_burnt (const PvFighter *fighter)
{
  return fighter->sheet->regenerates.hp > 0
         && !pv_tags_is_empty (&fighter->sheet->regenerates.except);
}

/* Down, and sure to get up again if it is left alone. */
bool pv_fighter_will_rise (const PvFighter *fighter);

/* Its hit dice or its level, less what was drained. */
static inline PvHitDice
pv_fighter_get_hit_dice (const PvFighter *fighter)
{
  return pv_sheet_get_drained_hit_dice (fighter->sheet, fighter->drained);
}

/* A weapon's figures at its present level, with no condition. */
PvWeaponFigures pv_fighter_get_weapon_figures (const PvFighter *fighter, int weapon);
/* A weapon's attacks a round, in halves, at its present level and with the heads that it has left.
 */
int pv_fighter_get_rate (const PvFighter *fighter, int weapon);

static inline bool
pv_fighter_has_other_strength (const PvFighter *fighter)
{
  return (fighter->strength_change | fighter->base_strength) != 0;
}

/* With its items and its conditions. */
PvStrength pv_fighter_get_strength (const PvFighter *fighter);

/* What its conditions' change of Strength adds to a weapon's attack and damage. */
PvWeaponFigures pv_fighter_get_strength_gain (const PvFighter *fighter, const PvFight *fight,
                                              int weapon);

/* The count or the charges that are left of the item at that place on its sheet. */
static inline int
pv_fighter_count_item (const PvFighter *fighter, int item)
{
  return MAX (pv_item_get_stock (&fighter->sheet->items.items[item]) - fighter->spent_items[item],
              0);
}

static inline void
pv_fighter_spend_item (PvFighter *fighter, int item, int count)
{
  fighter->spent_items[item] += MIN (count, pv_fighter_count_item (fighter, item));
}

/* Its sheet, with the items that are left. Returns: (transfer full) */
PvSheet *pv_fighter_dup_sheet (const PvFighter *fighter);

/* Ascending, conditions included. */
int pv_fighter_get_armour_class (const PvFighter *fighter);
PvSize pv_fighter_get_size (const PvFighter *fighter);
int pv_fighter_get_metres_a_move (const PvFighter *fighter);
/* Its steps from the middle of the line. */
PvBand pv_fighter_get_band (const PvFighter *fighter);
/* Returns: the first weapon in @state, or -1. Bare hands count only for one who has no weapon. */
int pv_fighter_find_gear (const PvFighter *fighter, PvGear state);
bool pv_fighter_is_open_to (const PvFighter *fighter, PvId opponent);

/* The dice that a weapon rolls, and what adds to their sum in place of their own bonus. */
typedef struct
{
  const PvDice *dice;
  int bonus;
} PvDamage;

/* With every bonus, as things stand. @target: (nullable) */
PvDamage pv_fighter_find_damage (const PvFighter *fighter, const PvFight *fight, int weapon,
                                 const PvFighter *target);
/* The same as one expression. */
PvDice pv_fighter_get_damage (const PvFighter *fighter, const PvFight *fight, int weapon,
                              const PvFighter *target);
/* The same with no condition and no target. */
PvDice pv_fighter_get_plain_damage (const PvFighter *fighter, const PvFight *fight, int weapon);
