/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/library/pv-library-row.h"

#define PV_TYPE_LIBRARY_JUDGE (pv_library_judge_get_type ())

/* Gives rows their verdicts, by rehearsing their files one after another on a thread. */
G_DECLARE_FINAL_TYPE (PvLibraryJudge, pv_library_judge, PV, LIBRARY_JUDGE, GObject)

/* Returns: (transfer full) */
PvLibraryJudge *pv_library_judge_new (void);
/* @party (nullable) plays the encounters that have no heroes of their own. */
void pv_library_judge_set_party (PvLibraryJudge *self, PvEncounter *party);
/* A verdict that is known is shown at once; a prepared fight without one waits for its turn. */
void pv_library_judge_add (PvLibraryJudge *self, PvLibraryRow *row);
/* Goes through the rows that wait, unless it is doing so. */
void pv_library_judge_start (PvLibraryJudge *self);
/* Stops, and lets go of every row. */
void pv_library_judge_clear (PvLibraryJudge *self);
