/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "encounter/pv-roll-words.h"

#include "rules/pv-labels.h"
#include "rules/pv-rounds.h"
#include "rules/pv-save.h"

#include <glib/gi18n.h>

/* A duration of 1d4×10 rounds is thrown as 1d4 turns. Returns: (nullable) */
static const char *
find_unit (const PvRoll *roll)
{
  const PvDiceTerm *term = &roll->dice.terms[0];

  if (roll->name != PV_ROLL_DURATION || roll->dice.n_terms != 1 || term->factor <= term->sides)
    return NULL;
  if (term->factor == PV_ROUNDS_A_TURN)
    return C_ ("roll", "Turns");
  if (term->factor == PV_ROUNDS_AN_HOUR)
    return C_ ("roll", "Hours");
  return term->factor == PV_ROUNDS_A_DAY ? C_ ("roll", "Days") : NULL;
}

static char *
describe_die (const PvRoll *roll)
{
  if (!roll->has_needed)
    return pv_dice_to_string (&roll->dice);
  if (roll->name == PV_ROLL_CHECK || roll->name == PV_ROLL_WANDERING)
    return g_strdup_printf (_ ("%d or less"), roll->needed);
  if (roll->name == PV_ROLL_RESIST)
    return g_strdup_printf (_ ("resists on 1–%d"), roll->needed);
  return g_strdup_printf (roll->name == PV_ROLL_SAVE ? _ ("save %d+") : "%d+", roll->needed);
}

static const char *
get_label (const PvRoll *roll)
{
  if (roll->name == PV_ROLL_SURPRISE)
    return pv_label_of_side (roll->subject);
  if (roll->subject != NULL)
    return roll->subject;
  return roll->label != NULL ? roll->label : pv_roll_name_get_label (roll->name);
}

PvRollWords
pv_roll_words (const PvRoll *roll)
{
  const char *unit = find_unit (roll);
  int factor = unit != NULL ? roll->dice.terms[0].factor : 1;
  PvRoll thrown = *roll;

  thrown.dice.terms[0].factor /= factor;
  return (PvRollWords){ unit != NULL ? unit : get_label (roll), describe_die (&thrown),
                        g_strdup_printf ("%d", roll->sum % factor == 0 ? roll->sum / factor
                                                                       : roll->sum) };
}

void
pv_roll_words_clear (PvRollWords *self)
{
  g_free (self->dice);
  g_free (self->sum);
}

char *
pv_roll_dup_heading (const PvRoll *roll, const PvRoll *above)
{
  if (roll->name != PV_ROLL_SAVE
      || (above != NULL && above->name == PV_ROLL_SAVE && above->against == roll->against))
    return NULL;
  return roll->against > 0 ? g_strdup_printf (_ ("Saving throw against %s"),
                                              pv_save_get_object (roll->against - 1))
                           : g_strdup (_ ("Saving throw"));
}
