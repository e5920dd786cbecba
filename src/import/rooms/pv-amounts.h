/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "import/rooms/pv-room-text.h"

/* How many coins or gems there are, as a text writes it. */

#define PV_NUMBER_WORD                                                                                                                                                        \
  "(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|" \
  "deux|trois|quatre|cinq|sept|huit|neuf|dix|onze|douze|treize|quatorze|quinze|seize|vingts?|trente|quarante|cinquante|soixante|cents?|mille)"
/* "1,200", "2d6 x 100", "two hundred and fifty". It has no group. */
#define PV_AMOUNT_PATTERN                                                                                                    \
  "\\d{1,3}(?:[,. ]\\d{3})+|\\d{0,2}d\\d{1,3}(?:\\+\\d{1,3})?(?:\\s?[x*]\\s?\\d{1,3}(?:[, ]?\\d{3})?)?|\\d+|" PV_NUMBER_WORD \
  "(?:[ -](?:and |et[ -])?(?:" PV_NUMBER_WORD                                                                                \
  "|une?)){0,7}(?=\\s(?:[cegps]p|p[oa]|pièces|écus|\\pL+ (?:pieces|coins))\\b)"

bool pv_amount_is_rolled (const PvRoomText *room, PvSpan amount);

/* Dice are rolled, with the same result each time that the same sentence is read. */
int pv_amount_read (const PvRoomText *room, PvSpan amount);

/* How many of @noun there are in all, if the words after their price at @offset say so:
 * "(4 in all)", "a total of 15 gems". Returns: 0 if they do not */
int pv_amount_find_total (const PvRoomText *room, gsize offset, const PvToken *noun);

/* The count that stands before @word, or 1. */
int pv_amount_count_before (const PvToken *word);
