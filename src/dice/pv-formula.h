/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "dice/pv-dice.h"

/* Dice in which L is a caster's level and HP its hit points: a plain value. All zeros is 0. */
typedef struct
{
  PvDice dice;      /* all of it, when it does not vary; else its value at level 1 */
  const char *text; /* (nullable): interned; set only when it varies */
} PvFormula;

/* Reads 2d6+1, Ld6, 5L, (L+1)/2 or HP. */
bool pv_formula_parse (PvFormula *formula, const char *text, GError **error);
/* Reads dice as a stat block writes them, such as 2-8, and takes them @times over. */
bool pv_formula_parse_times (PvFormula *formula, const char *text, int times);
/* Returns: (transfer full) */
char *pv_formula_to_string (const PvFormula *formula);
/* It allocates nothing. Returns: false if @variables take it past the limits of dice */
bool pv_formula_try (const PvFormula *formula, PvVariables variables, PvDice *dice);
/* The same, for an estimate: what the rules would refuse is 0. */
PvDice pv_formula_work_out (const PvFormula *formula, PvVariables variables);
/* Whether it has dice at any level. */
bool pv_formula_has_dice (const PvFormula *formula);

static inline bool
pv_formula_is_zero (const PvFormula *formula)
{
  return formula->text == NULL && pv_dice_is_zero (&formula->dice);
}

extern const PvFieldType pv_field_formula;
