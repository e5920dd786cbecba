/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fight/pv-fight.h"
#include "rules/pv-checks.h"
#include "rules/pv-reaction.h"

/* Files hold these as numbers. */
typedef enum
{
  PV_EDITED_SHEET,
  PV_EDITED_HIDDEN,
  PV_EDITED_REVEALED,
  PV_EDITED_ALIAS,
  PV_EDITED_EXPERIENCE,
} PvEdited;

/* Why hit points changed, in a file as numbers too. */
typedef enum
{
  PV_SHIFT_PLAIN,
  PV_SHIFT_REGENERATED,
  PV_SHIFT_BURNT,
} PvShift;

/* What was done to a map, in a file as numbers too. */
typedef enum /*< skip >*/
{
  PV_MAPPED_CHANGED,
  PV_MAPPED_REVEALED,
  PV_MAPPED_COVERED,
  PV_MAPPED_LIFTED,
  PV_MAPPED_PATCHED,
  PV_MAPPED_SHOWN,
} PvMapped;

/* What a gift does to armour class, in a file as numbers too. */
typedef enum /*< skip >*/
{
  PV_WORN_UNSAID,
  PV_WORN_MAGIC_COUNTS,
  PV_WORN_TO_BE_TYPED,
} PvWorn;

/* Comments name the members of PvEvent that each has. */
typedef enum
{
  PV_EVENT_ADDED,   /* who; number: how many */
  PV_EVENT_ARRIVED, /* who */
  PV_EVENT_EDITED,  /* who, edited; what alias, or number: the experience gained */
  PV_EVENT_REMOVED, /* who */
  PV_EVENT_SPLIT,   /* who, from whom */
  PV_EVENT_RULES,   /* what: the id of the rule, if one alone changed */
  PV_EVENT_ROUND,   /* number */
  PV_EVENT_INITIATIVE,
  PV_EVENT_PASSED_OVER,  /* who, passed; condition, or none when surprised */
  PV_EVENT_DELAYED,      /* who */
  PV_EVENT_HANDED_TURN,  /* who */
  PV_EVENT_ATTACK,       /* who, whom, what weapon, result; roll (0 if none) and needed */
  PV_EVENT_UNCONFIRMED,  /* the result that did not come; roll and needed */
  PV_EVENT_ROW,          /* role, roll, row */
  PV_EVENT_VOLLEY,       /* who, whom, volley */
  PV_EVENT_DAMAGE,       /* who, shift, number; the condition that caused it, if any */
  PV_EVENT_HEALED,       /* the same */
  PV_EVENT_STATUS,       /* who, fall */
  PV_EVENT_CONDITION,    /* who, condition; number: rounds */
  PV_EVENT_RECOVERED,    /* who, condition */
  PV_EVENT_GEAR,         /* who, what, gear */
  PV_EVENT_FREE_ATTACK,  /* who, on whom */
  PV_EVENT_HOLDING,      /* who */
  PV_EVENT_HELD_BLOW,    /* who, on whom */
  PV_EVENT_MOVED,        /* who, toward whom */
  PV_EVENT_CHARGED,      /* who */
  PV_EVENT_CAST,         /* who; what spell, if it was named */
  PV_EVENT_ACTED,        /* who */
  PV_EVENT_AIDED,        /* who, whom, against what; bonus */
  PV_EVENT_SAVE,         /* who, against; roll and needed */
  PV_EVENT_SAVES,        /* saves */
  PV_EVENT_AREA,         /* area; condition, if any landed; what: the afflicted, if of one entry */
  PV_EVENT_MORALE_DUE,   /* what side */
  PV_EVENT_MORALE,       /* who; roll and needed */
  PV_EVENT_TIMER,        /* what; number: rounds, or 0 as it ends */
  PV_EVENT_USED,         /* who, what power, on whom if on one; is_spell */
  PV_EVENT_FATE,         /* who, what power, fate; number: a PvSparing */
  PV_EVENT_FATES,        /* fates */
  PV_EVENT_DEFENCE,      /* who, takes; defence, or none by hand; roll, if it has a chance */
  PV_EVENT_BLOCKED,      /* who, condition; number: the charges left */
  PV_EVENT_TEMPORARY,    /* who, number */
  PV_EVENT_DRAINED,      /* who, drain; what levels are left, with several classes */
  PV_EVENT_TURNING,      /* turning */
  PV_EVENT_DECLARED,     /* who, what, is_power */
  PV_EVENT_SPELL_LOST,   /* who, what */
  PV_EVENT_RESTED,       /* number: days, or -1 until all is mended */
  PV_EVENT_SURPRISE,     /* what side, is_surprised, roll */
  PV_EVENT_REACTION,     /* reaction; number: the total */
  PV_EVENT_DICE,         /* what dice, for no rule; number: their total */
  PV_EVENT_MET,          /* what room; time.minute; time.left: 1 if nobody is there */
  PV_EVENT_LEFT,         /* what room; time.minute; time.left: 1 if the party stays there */
  PV_EVENT_RESTOCKED,    /* what room */
  PV_EVENT_TIME,         /* time */
  PV_EVENT_REST_STOPPED, /* time */
  PV_EVENT_CLOCK,        /* time.minute, to which it is set */
  PV_EVENT_CHECKS,       /* they are changed, or who sees the time is */
  PV_EVENT_WANDERING,    /* roll and needed; what comes, if anything */
  PV_EVENT_AWARDED,      /* award */
  PV_EVENT_LEDGER,       /* what award, is_cancelled */
  PV_EVENT_JOINED,       /* who */
  PV_EVENT_ABSENT,       /* who, is_away */
  PV_EVENT_CHECK,        /* who; what skill, or else ability; roll and needed */
  PV_EVENT_MAY_RISE,     /* who */
  PV_EVENT_ROSE,         /* who, rise */
  PV_EVENT_FORGOT,       /* who, what spell; number: the uses that a drain took */
  PV_EVENT_GIVEN,        /* to who, what, from whom if anyone, worn; number: how many */
  PV_EVENT_STOCK,        /* of who, what item; number: how many are left; roll: charges spent */
  PV_EVENT_PURSE,        /* coin; number: how many more */
  PV_EVENT_DISPEL,       /* on who, what power, is_dispelled; roll (0 if none) and needed */
  PV_EVENT_DAUNTED,      /* who, by whom */
  PV_EVENT_DIVIDED,      /* who */
  PV_EVENT_WHIM,         /* who, left free by a roll */
  PV_EVENT_SPRUNG,       /* what hazard, on whom if on one */
  PV_EVENT_TAKEN,        /* what thing; number: its value */
  PV_EVENT_NOTED,        /* about what room */
  PV_EVENT_MAP,          /* number: a PvMapped; what room, if it is one */
  PV_EVENT_FELL_BEFORE,  /* who, in what room */
} PvEventType;

/* What kind of word a name is, for the articles and the verbs around it. */
typedef enum
{
  PV_NOUN_PROPER, /* "Aude", or "Goblin 3" */
  PV_NOUN_COMMON, /* "Troll" */
  PV_NOUN_PLURAL, /* "Goblins" */
  PV_NOUN_LIST,   /* "Aude and Odo", or "3 targets" */
} PvNoun;

/* Something that happened. It holds names and no ids, so it outlives those that it speaks of; its
 * pointers belong to the fight's pool. */
typedef struct
{
  PvEventType type;
  bool opens;    /* the first of its command */
  bool minor;    /* a detail that a summary covers */
  bool feminine; /* the words about @who agree so */
  int round;     /* -1 before the start */
  PvNoun noun, whom_noun;
  bool whom_feminine;
  const char *who;
  const char *whom;
  const char *what;
  const PvConditionKind *condition;
  const PvRow *row;
  const PvDefence *defence;

  /* Four figures at most, which a file holds by their places: a payload never changes its order.
   * Each names all four, since an initialiser need not clear the rest of a union. */
  union
  {
    struct
    {
      union
      {
        PvEdited edited;
        PvResult result;
        PvRole role;
        PvShift shift;
        PvAidBonus bonus;
        PvTargetFate fate;
        PvTakes takes;
        PvReaction reaction;
        int against; /* 1 + a PvSave, or 0 */
        gboolean is_spell;
        gboolean is_power;
        gboolean is_surprised;
        gboolean is_dispelled;
        PvAbility ability;
        PvCoin coin;
        PvWorn worn;
        gboolean is_cancelled;
        gboolean is_away;
      };
      int number;
      int roll; /* a die, and what it had to show */
      int needed;
    };
    struct
    {
      PvStatus status;
      gboolean is_plural;
      int unused[2];
    } passed;
    struct
    {
      PvStatus status;
      gboolean is_finished_off;
      int unused[2];
    } fall;
    struct
    {
      PvGear state;
      int metres;
      gboolean is_natural; /* and so kept */
      int unused;
    } gear;
    struct
    {
      int told; /* the damage that other events tell */
      int damage, hits, attacks;
    } volley;
    struct
    {
      int against, unused, made, tried;
    } saves;
    struct
    {
      int afflicted, damage, fallen, caught;
    } area;
    struct
    {
      int unused, spared, resisted, also_unused;
    } fates;
    struct
    {
      int level_left, levels, hp_lost, hp_left;
    } drain;
    struct
    {
      int unused, most, roll, beyond_most;
    } turning;
    struct
    {
      int minute, passed, left, unused;
    } time;
    struct
    {
      int heroes, total, dropped, unused;
    } award;
    struct
    {
      int level, hp, skill_points, slots;
    } rise;
    int figures[4];
  };
} PvEvent;

/* A sentence in the user's language. Returns: (transfer full) */
char *pv_event_describe (const PvEvent *event);
/* The sentences of @count events, less the minor ones. Returns: (transfer full) */
char *pv_events_describe (const PvEvent *events, int count);
