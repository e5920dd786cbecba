/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bestiary/pv-add-creatures.h"

#define PV_MINUTES_A_TURN 10
#define PV_TURNS_AN_HOUR 6
#define PV_TURNS_A_DAY (24 * PV_TURNS_AN_HOUR)
#define PV_OLD_DAWN (6 * PV_TURNS_AN_HOUR)

/* A light, or anything else that runs out. */
typedef struct
{
  char *name;
  int turns; /* left */
} PvClockTimer;

/* A party's time, in turns of ten minutes. It owns all that it points at. */
typedef struct
{
  gboolean in_use;
  int turns; /* since eight in the morning of the first day; negative before */
  int left;  /* turns, until the end of the time that a meeting cut short */
  struct
  {
    PvClockTimer *items;
    int count;
  } timers;
  char *table; /* (nullable): the name of the table of wandering monsters; without one, no check */
  int every;   /* turns between checks */
  int die;
  int on;            /* a meeting on this or less */
  int unchecked;     /* turns since the last check */
  gboolean shown;    /* to the players */
  char *news;        /* (nullable): what last ran out, in sentences */
  PvMeeting meeting; /* the one that stopped it */
} PvOldClock;

/* Its form's one group is the rate of checks and who sees it. */
extern const PvRecord pv_old_clock_record;

/* Its first start takes the rate of checks of @ruleset. */
void pv_clock_start (PvOldClock *self, const PvRuleset *ruleset);
bool pv_clock_add_timer (PvOldClock *self, const char *name, int turns, GError **error);
void pv_clock_remove_timer (PvOldClock *self, int index);
/* Moves it on with no check, and adds to @news what runs out. */
void pv_old_clock_advance (PvOldClock *self, int turns, GString *news);
/* The sentence that says so, if its table is neither among the user's @own nor built in.
 * Returns: (transfer full) (nullable) */
char *pv_clock_describe_lost_table (const PvOldClock *self, const GPtrArray *own);

/* Here and below, @hour is in turns since midnight. Nothing runs out. @day: 0 for today */
void pv_clock_set (PvOldClock *self, int day, int hour);
int pv_clock_get_hour (const PvOldClock *self);
/* Until it is next @hour: a whole day, if it is now. */
int pv_old_clock_count_until (const PvOldClock *self, int hour);

/* "09:20", twice; and "Day 1, 09:20". Returns: (transfer full), as does the last */
char *pv_hour_format (int hour);
char *pv_clock_format_hour (const PvOldClock *self);
char *pv_clock_format_time (const PvOldClock *self);
/* The same for the players, who see no countdown. Returns: NULL unless it is shown to them */
char *pv_clock_describe_to_players (const PvOldClock *self);

typedef enum /*< skip >*/
{
  PV_CLOCK_PASS,  /* "3 turns", "90 minutes", "1 h 30" */
  PV_CLOCK_TIMER, /* "torch", "potion, 8 turns" */
  PV_CLOCK_UNTIL, /* "until 6:00", "until noon" */
  PV_CLOCK_SET,   /* "day 2, 6:00", "it is 14:30" */
} PvClockVerb;

/* What is typed to it. */
typedef struct
{
  PvClockVerb verb;
  char *timer;     /* (nullable): the name of a timer to start */
  int turns;       /* or an hour, to wait for or to set */
  int day;         /* to set; 0 for today */
  bool is_rounded; /* up to a whole turn */
  bool in_minutes; /* alone, which a fight counts as rounds */
} PvClockPhrase;

/* Returns: whether @text is one. @phrase->timer is then (transfer full). */
bool pv_clock_phrase_read (const char *text, const PvRuleset *ruleset, PvClockPhrase *phrase);
/* What it will do. Returns: (transfer full) */
char *pv_clock_phrase_describe (const PvClockPhrase *phrase);
/* The sentence that says so, if it was rounded. Returns: (transfer full) (nullable) */
char *pv_clock_phrase_describe_rounding (const PvClockPhrase *phrase);
