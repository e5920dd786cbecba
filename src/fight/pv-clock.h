/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/pv-meeting.h"
#include "rules/pv-rounds.h"
#include "rules/pv-ruleset.h"

#define PV_ROUNDS_A_NIGHT (8 * PV_ROUNDS_AN_HOUR)
#define PV_MAX_DAY 500000
#define PV_DAWN (6 * PV_ROUNDS_AN_HOUR)
#define PV_FIRST_MINUTE (8 * PV_ROUNDS_AN_HOUR)

/* Checks for wandering monsters. */
typedef struct
{
  const PvTable *table; /* (nullable): without one, there is no check */
  int every;            /* turns */
  int die;
  int on; /* a meeting on this or less */
} PvChecks;

typedef struct
{
  int days; /* 0 for a night */
  bool in_bed;
  bool full;  /* in bed, until every hit point is back and every wound healed */
  bool brief; /* a night of eight hours, though it ends before dawn */
  bool safe;  /* a night with no check */
} PvRest;

/* The time of a fight, and of all that comes between fights: a plain value, counted in rounds. */
typedef struct
{
  int elapsed;
  int offset; /* by how much it was set forward */
  bool shown; /* to the players */
  int fought; /* in the present fight */

  PvChecks checks;
  int unchecked;
  const PvMeeting *meeting; /* (nullable): what the last check brought, until it is dealt with */

  int left;    /* of a time that was cut short */
  PvRest rest; /* that was cut short, with so much left, at that much elapsed */
  int rest_left;
  int rest_stopped;
} PvClock;

/* At eight on the first morning, with the game's rate of checks and no table. */
PvClock pv_clock_for_game (const PvRuleset *ruleset);
void pv_clock_advance (PvClock *self, int rounds);
/* Since the midnight that begins the first day. */
int pv_clock_get_minute (const PvClock *self);
/* Until it is next @minute of the day: a whole day, if it is now. */
int pv_clock_count_until (const PvClock *self, int minute);
/* What is left of @rest if it was cut short within the hour, or else 0. */
int pv_clock_get_rest_left (const PvClock *self, const PvRest *rest);

/* "09:20"; "Day 1, 09:20". Returns: (transfer full), as do the others */
char *pv_minute_format_hour (int minute);
char *pv_minute_format (int minute);
