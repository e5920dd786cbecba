/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "import/rooms/pv-finds.h"

/* A room's text while it is searched: bare of Markdown's marks, with plain figures. An empty line
 * parts its paragraphs, headings and items, and a tab its cells. */

typedef enum
{
  PV_BYTE_BOLD = 1 << 0,
  PV_BYTE_HEADING = 1 << 1,
  PV_BYTE_FIGURES = 1 << 2,  /* of a stat line */
  PV_BYTE_TAKEN = 1 << 3,    /* by a find */
  PV_BYTE_TREASURE = 1 << 4, /* that is sure */
  PV_BYTE_NAMED = 1 << 5,    /* taken by a creature */
} PvByteMarks;

typedef struct
{
  const char *source;
  char *text;
  gsize length;
  guint *origins; /* in the source, for each byte */
  guint8 *marks;  /* PvByteMarks, for each byte */
  PvTokens words;
  GArray *sentences; /* of PvSpan, which cover the text */
  GArray *finds;
  PvFindCreature *find;
  gpointer data;
} PvRoomText;

PvRoomText pv_room_text (const char *source, PvFindCreature *find, gpointer data);
void pv_room_text_clear (PvRoomText *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PvRoomText, pv_room_text_clear)

/* Whether a sentence ends with the byte at @offset. */
bool pv_room_text_is_stop (const PvRoomText *self, gsize offset);

/* The one that holds @offset. A very long one counts as several. */
PvSpan pv_room_text_get_sentence (const PvRoomText *self, gsize offset);

/* Where the paragraph that holds @offset starts, or as far back as its words can matter. */
gsize pv_room_text_find_paragraph (const PvRoomText *self, gsize offset);

/* Whether any byte of @span has one of @marks. */
bool pv_room_text_has (const PvRoomText *self, PvSpan span, PvByteMarks marks);
void pv_room_text_mark (PvRoomText *self, PvSpan span, PvByteMarks marks);

static inline bool
pv_room_text_is_bold (const PvRoomText *self, const PvToken *word)
{
  return (self->marks[word->start] & PV_BYTE_BOLD) != 0;
}

/* The same bytes in the source. */
PvSpan pv_room_text_to_source (const PvRoomText *self, PvSpan span);

/* Adds @find for the words of @span, unless one of them is taken. @find: (transfer full) */
void pv_room_text_add (PvRoomText *self, PvSpan span, PvFind find);

/* The same for a copy of @lot. */
void pv_room_text_add_lot (PvRoomText *room, PvSpan span, const PvLot *lot, bool is_sure);

/* Runs its body for each match of @pattern, with its @groups. */
#define PV_FOR_EACH_MATCH(room, pattern, groups)                                                   \
  for (PvSpan groups[PV_PATTERN_GROUPS] = { { 0 } }; pv_pattern_find (                             \
           pattern, (room)->text, (PvSpan){ 0, (room)->length }, groups[0].end, groups);)
