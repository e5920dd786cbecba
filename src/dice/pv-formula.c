/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dice/pv-formula.h"

#define N_ANSWERS 128

typedef struct
{
  const char *text;
  PvVariables variables;
  bool has_hp;
  bool is_fine;
  PvDice dice;
} Answer;

/* A formula must hold for a caster as strong as this. */
static const PvVariables strongest = { 40, 100 };

bool
pv_formula_parse (PvFormula *formula, const char *text, GError **error)
{
  g_autofree char *folded = NULL;
  PvFormula parsed = { 0 };

  if (!pv_dice_parse_damage (&parsed.dice, text, NULL))
    {
      folded = pv_dice_fold (text, error);
      if (folded == NULL || !pv_dice_work_out (&parsed.dice, folded, strongest, error)
          || !pv_dice_work_out (&parsed.dice, folded, (PvVariables){ 1, 1 }, error))
        return false;
      parsed.text = g_intern_string (folded);
    }
  *formula = parsed;
  return true;
}

bool
pv_formula_parse_times (PvFormula *formula, const char *text, int times)
{
  g_autofree char *plain = NULL;
  g_autofree char *product = NULL;
  PvDice dice;

  if (!pv_dice_parse_damage (&dice, text, NULL))
    return false;
  plain = pv_dice_to_string (&dice);
  product = g_strdup_printf ("(%s)*%d", plain, times);
  return pv_formula_parse (formula, times > 1 ? product : plain, NULL);
}

char *
pv_formula_to_string (const PvFormula *formula)
{
  char *text;

  if (formula->text == NULL)
    return pv_dice_to_string (&formula->dice);
  text = g_strdup (formula->text);
  for (char *p = text; *p != '\0'; p++)
    if (strchr ("lhp", *p) != NULL && (p == text || p[-1] != 'k'))
      *p = g_ascii_toupper (*p);
  return text;
}

/* A rehearsal works out the same few formulas without end, so each thread keeps its answers. */
bool
pv_formula_try (const PvFormula *formula, PvVariables variables, PvDice *dice)
{
  static _Thread_local Answer answers[N_ANSWERS];
  Answer *answer;

  if (formula->text == NULL)
    {
      *dice = formula->dice;
      return true;
    }
  answer = &answers[pv_random_from_seed ((guintptr)formula->text + ((guint64)variables.level << 48))
                        .state
                    % N_ANSWERS];
  if (answer->text != formula->text || answer->variables.level != variables.level
      || (answer->has_hp && answer->variables.hp != variables.hp))
    {
      *answer = (Answer){ formula->text, variables, strstr (formula->text, "hp") != NULL };
      answer->is_fine = pv_dice_work_out (&answer->dice, formula->text, variables, NULL);
    }
  *dice = answer->dice;
  return answer->is_fine;
}

PvDice
pv_formula_work_out (const PvFormula *formula, PvVariables variables)
{
  PvDice dice;

  return pv_formula_try (formula, variables, &dice) ? dice : (PvDice){ 0 };
}

bool
pv_formula_has_dice (const PvFormula *formula)
{
  return formula->text != NULL ? strchr (formula->text, 'd') != NULL : formula->dice.n_terms > 0;
}

static void
read_field (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  g_autofree char *text = pv_json_dup_text (json, NULL);
  GError *error = NULL;

  if (text != NULL && !pv_formula_parse (value, text, &error))
    pv_json_take_error (json, NULL, error);
}

static void
write_field (const PvField *field, gconstpointer value, PvJsonWriter *writer, gconstpointer context)
{
  const PvFormula *formula = value;
  g_autofree char *text = formula->text != NULL ? pv_formula_to_string (formula) : NULL;

  if (text != NULL)
    pv_json_put_string (writer, field->key, text);
  else
    pv_dice_write (&formula->dice, writer, field->key);
}

static bool
is_same_field (const PvField *field, gconstpointer first, gconstpointer second)
{
  const PvFormula *a = first;
  const PvFormula *b = second;

  return a->text == b->text && pv_dice_equal (&a->dice, &b->dice);
}

const PvFieldType pv_field_formula = { read_field, write_field, PV_SCHEMA_REF ("dice"), NULL,
                                       is_same_field };
