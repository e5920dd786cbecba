/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "encounter/pv-encounter.h"
#include "storage/pv-user-rules.h"
#include "ui/print/pv-paper.h"

/* What the game master can take away from an encounter. */

typedef enum
{
  PV_HANDOUT_SHEET,  /* each combatant's figures, with boxes for its hit points */
  PV_HANDOUT_TABLES, /* the encounter's criticals and fumbles, and the conditions */
} PvHandout;

/* Returns: (transfer none) */
const char *pv_handout_get_title (PvHandout handout, const PvFight *fight);
/* Returns: (transfer full), as do the next two. The paper is yet to be paginated. */
PvPaper *pv_handout_lay_out (PvHandout handout, const PvFight *fight, PvUserRules *rules,
                             double width, double height);
/* On the paper that is usual in the user's country. */
GBytes *pv_handout_to_pdf (PvHandout handout, const PvFight *fight, PvUserRules *rules);
/* The log in Markdown, with a heading for each round. */
GBytes *pv_handout_write_log (const PvFight *fight, const PvEvent *log, int count);
