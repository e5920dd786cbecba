/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bestiary/pv-creature.h"

/* A question is one doubt, but that attacks and their damage are asked together. */

/* The first question among @doubts, or 0. */
PvDoubts pv_question_first (PvDoubts doubts);

/* The figure as it was read, written as pv_question_answer () reads it.
 * Returns: (transfer full) (nullable): NULL for powers, which are only confirmed */
char *pv_question_suggest (PvDoubts question, const PvCreature *creature);

/* Gives @creature the figure that @text states, and takes the doubt off. An empty text leaves the
 * figure unstated, where a sheet can do without it. On failure nothing changes. */
bool pv_question_answer (PvDoubts question, PvCreature *creature, const char *text, GError **error);
