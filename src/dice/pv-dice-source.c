/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dice/pv-dice-source.h"

#include "base/pv-error.h"

#include <glib/gi18n.h>

static bool
serves (const PvRoll *given, const PvRoll *wanted)
{
  return !given->used && given->name == wanted->name
         && (given->blow == 0 || given->blow == wanted->blow)
         && (given->subject == NULL || g_strcmp0 (given->subject, wanted->subject) == 0)
         && (given->dice.n_terms == 0 || pv_dice_equal (&given->dice, &wanted->dice));
}

/* For 1d4×10, a 2 is the die as it fell, since no product is so low. */
static int
multiply_bare_sum (const PvDice *dice, int sum)
{
  const PvDiceTerm *term = &dice->terms[0];
  int kept = pv_dice_term_count_kept (term);

  return dice->n_terms == 1 && term->factor > term->sides && sum >= kept
                 && sum <= kept * term->sides
             ? sum * term->factor
             : sum;
}

static PvDiceStatus
answer (PvDiceSource *source, PvRoll *roll)
{
  for (int i = 0; i < source->n_given; i++)
    if (serves (&source->given[i], roll))
      {
        source->given[i].used = true;
        roll->sum = multiply_bare_sum (&roll->dice, source->given[i].sum);
        if (source->stand_in != NULL && source->stand_in (roll, true, source->data))
          return PV_DICE_FINE;
        return pv_dice_can_sum_to (&roll->dice, roll->sum) ? PV_DICE_FINE : PV_DICE_IMPOSSIBLE;
      }
  if (source->stand_in != NULL && source->stand_in (roll, false, source->data))
    return PV_DICE_FINE;
  if (source->random == NULL || (source->by_hand & PV_ROLL_BIT (roll->name)) != 0)
    return PV_DICE_MISSING;
  roll->sum = pv_dice_roll_sum (&roll->dice, source->random);
  return PV_DICE_FINE;
}

static PV_SELDOM int
ask (PvDiceSource *source, PvRoll roll)
{
  if (source->status != PV_DICE_FINE)
    return pv_dice_lowest_sum (&roll.dice);
  roll.dice.bonus = 0;
  roll.blow = source->blow;
  roll.label = source->label != NULL ? _ (source->label) : NULL;
  source->status = answer (source, &roll);
  if (source->status != PV_DICE_FINE)
    {
      source->fault = roll;
      return pv_dice_lowest_sum (&roll.dice);
    }
  if (source->record != NULL)
    g_array_append_val (source->record, roll);
  return roll.sum;
}

PV_INLINED int
pv_dice_source_roll (PvDiceSource *source, PvRollName name, const char *subject, const PvDice *dice)
{
  if (source->initiative != NULL)
    return pv_dice_roll_sum (dice, source->random);
  return dice->n_terms > 0 ? ask (source, (PvRoll){ name, subject, *dice }) : 0;
}

PV_INLINED int
pv_dice_source_roll_die (PvDiceSource *source, PvRollName name, const char *subject, int sides)
{
  if (source->initiative != NULL)
    return pv_random_die (name == PV_ROLL_INITIATIVE ? source->initiative : source->random, sides);
  return ask (source, (PvRoll){ name, subject, PV_DICE (1, (gint16)sides) });
}

int
pv_dice_source_roll_check (PvDiceSource *source, PvRollName name, const char *subject, int sides,
                           int needed)
{
  if (source->initiative != NULL)
    return pv_random_die (source->random, sides);
  return ask (source, (PvRoll){ name, subject, PV_DICE (1, (gint16)sides), .has_needed = true,
                                .needed = needed });
}

int
pv_dice_source_roll_save (PvDiceSource *source, PvRollName name, const char *subject, int needed,
                          int against)
{
  if (source->initiative != NULL)
    return pv_random_die (source->random, 20);
  return ask (source, (PvRoll){ name, subject, PV_DICE (1, 20), .has_needed = true,
                                .needed = needed, .against = against });
}

const char *
pv_roll_name_get_label (PvRollName name)
{
  static const char *const labels[] = {
    [PV_ROLL_ATTACK] = NC_ ("roll", "Attack"),
    [PV_ROLL_CONFIRM] = NC_ ("roll", "Confirm"),
    [PV_ROLL_TABLE] = NC_ ("roll", "Table"),
    [PV_ROLL_DAMAGE] = NC_ ("roll", "Damage"),
    [PV_ROLL_DURATION] = NC_ ("roll", "Rounds"),
    [PV_ROLL_DISTANCE] = NC_ ("roll", "Metres"),
    [PV_ROLL_ALLY] = NC_ ("roll", "Ally"),
    [PV_ROLL_SAVE] = NC_ ("roll", "Save"),
    [PV_ROLL_MORALE] = NC_ ("roll", "Morale"),
    [PV_ROLL_HP] = NC_ ("roll", "Hit points"),
    [PV_ROLL_INITIATIVE] = NC_ ("roll", "Initiative"),
    [PV_ROLL_HEAL] = NC_ ("roll", "Healing"),
    [PV_ROLL_RESIST] = NC_ ("roll", "Resistance"),
    [PV_ROLL_COUNT] = NC_ ("roll", "How many"),
    [PV_ROLL_TURN] = NC_ ("roll", "Turning"),
    [PV_ROLL_EXTRA] = NC_ ("roll", "How many more"),
    [PV_ROLL_SURPRISE] = NC_ ("roll", "Surprise"),
    [PV_ROLL_REACTION] = NC_ ("roll", "Reaction"),
    [PV_ROLL_WANDERING] = NC_ ("roll", "Wandering check"),
    [PV_ROLL_CHECK] = NC_ ("roll", "Check"),
    [PV_ROLL_DISPEL] = NC_ ("roll", "Dispelling"),
  };

  return g_dpgettext2 (NULL, "roll", labels[name]);
}

void
pv_dice_source_explain (const PvDiceSource *source, GError **error)
{
  g_autofree char *dice = pv_dice_to_string (&source->fault.dice);
  const char *label = source->fault.label != NULL ? source->fault.label
                                                  : pv_roll_name_get_label (source->fault.name);

  if (source->status == PV_DICE_MISSING)
    g_set_error (error, PV_ERROR, PV_ERROR_INVALID, _ ("%s: a roll of %s is needed."), label, dice);
  else
    g_set_error (error, PV_ERROR, PV_ERROR_INVALID, _ ("%s: %s cannot show %d."), label, dice,
                 source->fault.sum);
}
