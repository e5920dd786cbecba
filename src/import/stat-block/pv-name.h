/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <stdbool.h>

/* What the words before a block's figures say: "There are five orcs", "Rats (2d4)". */
typedef struct
{
  char *name;      /* may be empty */
  char *appearing; /* (nullable): "5", "2d4", "2-8" */
  bool doubtful;   /* it was picked out of a sentence */
} PvName;

/* @text is on one line. */
PvName pv_name_from_heading (const char *text);
/* A cell is the name as it stands, less the dice of how many there are. */
PvName pv_name_from_cell (const char *text);

void pv_name_clear (PvName *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PvName, pv_name_clear)

/* "Five orcs" are 5, while "Five Fingers" is a name unless @always. Returns: (transfer full) */
char *pv_name_write_numbers (const char *text, bool always);

/* The last phrase of @paragraph that is among those in @bold, after its count if it has one.
 * @alone: (out): no other competes with it. Returns: (transfer full) (nullable) */
char *pv_name_find_bold (const char *paragraph, GHashTable *bold, bool *alone);
