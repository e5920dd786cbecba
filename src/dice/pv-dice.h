/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/pv-record.h"
#include "dice/pv-random.h"

#define PV_MAX_DICE_TERMS 12

/* factor × the sum of @count dice */
typedef struct
{
  gint16 count;
  gint16 sides;
  gint16 keep; /* 0 keeps all, n the n highest, -n the n lowest */
  int factor;
} PvDiceTerm;

static inline int
pv_dice_term_count_kept (const PvDiceTerm *term)
{
  return term->keep == 0 ? term->count : ABS (term->keep);
}

/* A dice expression: a plain value. All zeros is the constant 0. */
typedef struct
{
  int n_terms;
  int bonus;
  PvDiceTerm terms[PV_MAX_DICE_TERMS];
} PvDice;

/* An initialiser for NdS. */
#define PV_DICE(count, sides)                                                                      \
  {                                                                                                \
    .n_terms = 1, .terms = { { (count), (sides), 0, 1 } }                                          \
  }

/* Reads 3d6+2, d%, 2d6+1d4-1, (1d6+1)x10, 4d6kh3 or a plain number. */
bool pv_dice_parse (PvDice *dice, const char *text, GError **error);
/* The same, but 2-8 is the old way to write 2d4. */
bool pv_dice_parse_damage (PvDice *dice, const char *text, GError **error);

/* What L and HP stand for in a formula. */
typedef struct
{
  int level;
  int hp;
} PvVariables;

/* The form in which the next takes its text. Returns: (transfer full) (nullable) */
char *pv_dice_fold (const char *text, GError **error);
/* Reads dice in which L, HP and division may come. With no @error, it allocates nothing. */
bool pv_dice_work_out (PvDice *dice, const char *folded, PvVariables variables, GError **error);

/* The usual dice for a range, such as 1d4+1 for 2 to 5. */
bool pv_dice_from_range (PvDice *dice, int low, int high);
/* Returns: (transfer full) */
char *pv_dice_to_string (const PvDice *dice);

/* Reads a member as damage. Returns: whether it was there, and right. */
bool pv_dice_read (PvDice *dice, const PvJson *json, const char *key);
void pv_dice_write (const PvDice *dice, PvJsonWriter *writer, const char *key);

/* The field of a PvDice. */
extern const PvFieldType pv_field_dice;
/* The same, but a fixed number too is written as a string. */
extern const PvFieldType pv_field_dice_text;

bool pv_dice_equal (const PvDice *a, const PvDice *b);

static inline bool
pv_dice_is_zero (const PvDice *dice)
{
  return dice->n_terms == 0 && dice->bonus == 0;
}

/* A "sum" is what the dice show, before the fixed bonus. */
int pv_dice_lowest_sum (const PvDice *dice);
int pv_dice_highest_sum (const PvDice *dice);
/* The middle of its range, bonus included: its mean, unless some dice are dropped. */
double pv_dice_get_middle (const PvDice *dice);
bool pv_dice_can_sum_to (const PvDice *dice, int sum);
int pv_dice_roll_sum (const PvDice *dice, PvRandom *random);
