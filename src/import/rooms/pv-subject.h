/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "import/rooms/pv-room-text.h"

/* Whose figures a stat line gives. */
typedef struct
{
  const PvToken *first, *end; /* all its words, with the count; NULL if none were found */
  const PvToken *name, *name_end;
  bool is_label; /* they are no part of a sentence: "4 Bandits, Fighter 1:" */
  bool is_counted;
  PvDice count;
  bool is_doubtful;
  bool is_likened;       /* the text says that it has the figures of its @kin */
  const PvCreature *kin; /* (nullable): a known creature whose name is among them */
} PvSubject;

/* Looks among the words of @before, which ends where the stat line opens. */
PvSubject pv_subject_find (const PvRoomText *room, PvSpan before);

/* The same for figures that come first: "three HD4 ogres". */
PvSubject pv_subject_find_after (const PvRoomText *room, PvSpan figures);

/* Whether it is someone's own name, in a sentence. */
bool pv_subject_is_proper (const PvSubject *self);
/* The name before @self in "Orsk, Grull and Mab", from @floor on. Its first is NULL if there is
 * none.
 * @is_last: @self ends the list */
PvSubject pv_subject_find_fellow (const PvSubject *self, const PvRoomText *room, gsize floor,
                                  bool is_last);

/* As the title of a stat block: "orcs (4)". It is empty if none was found. Returns: (transfer full)
 */
char *pv_subject_write (const PvSubject *self);
