/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "import/rooms/pv-room-text.h"

/* Where a creature's figures stand in a room. */
typedef struct
{
  PvSpan span;
  gsize opening; /* where its bracket is, or else its start */
  PvDoubts
      stated; /* which of PV_DOUBT_AC, PV_DOUBT_HD and PV_DOUBT_HP it gives; none for "(CR 2)" */
  bool comes_first; /* it is hit dice before a name: "three HD4 ogres" */
  PvSpan rest;      /* with those, the figures that follow the name in brackets */
  bool amends;      /* the line before it: "(as above, but HD 2)" */
  bool has_more;    /* it gives blows, or another figure */
} PvStatLine;

/* Returns: (transfer full) (element-type PvStatLine): in order */
GArray *pv_stat_lines_find (const PvRoomText *room);

/* Reads @line as the figures of @title, which is a name that may have a count and a class.
 * Returns: (transfer full) (nullable) */
PvCreature *pv_stat_line_read (const PvStatLine *line, const PvRoomText *room, const char *title);
