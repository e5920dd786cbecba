/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "dice/pv-formula.h"

/* A round is a minute, in both games. */
#define PV_ROUNDS_A_TURN 10
#define PV_ROUNDS_AN_HOUR 60
#define PV_ROUNDS_A_DAY (24 * PV_ROUNDS_AN_HOUR)
/* A longer countdown is told in turns, hours or days. */
#define PV_MOST_BARE_ROUNDS 30

/* For a pattern: the units of time of a module, in English and French. */
#define PV_TIME_UNITS "(?:rounds?|rds?|turns?|tours?|hours?|heures?|days?|jours?)"

/* Reads @dice, as a stat block writes them, of @unit, which starts with one of PV_TIME_UNITS. */
bool pv_rounds_parse (PvFormula *rounds, const char *dice, const char *unit);

/* "7 rounds", "3 turns", "2 hours", "4 h 12" or "2 days, 5 h": whichever is shortest to say.
 * Returns: (transfer full), as do the others */
char *pv_rounds_describe (int rounds);
/* The same on a badge, where a few rounds are a bare number. */
char *pv_rounds_describe_countdown (int rounds);

/* The same in three letters, to the nearest hour or day: "45", "3h", "2d". */
char *pv_rounds_describe_briefly (int rounds);
