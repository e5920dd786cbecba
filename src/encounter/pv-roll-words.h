/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "dice/pv-dice-source.h"

/* What stands beside the field of a die. */
typedef struct
{
  const char *label; /* whose it is, or what for */
  char *dice;        /* "1d8", or what it must show */
  char *sum;         /* in the unit of @label */
} PvRollWords;

PvRollWords pv_roll_words (const PvRoll *roll);
void pv_roll_words_clear (PvRollWords *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PvRollWords, pv_roll_words_clear)

/* The first of several saving throws of one kind has a heading. @above: (nullable)
 * Returns: (transfer full) (nullable) */
char *pv_roll_dup_heading (const PvRoll *roll, const PvRoll *above);
