/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A power is worded from its members, so that what it says and what it does cannot drift apart. */

#include "base/pv-text.h"
#include "rules/pv-amount-text.h"
#include "rules/pv-labels.h"
#include "rules/pv-power.h"
#include "rules/pv-rules-enums.h"

#include <glib/gi18n.h>

static bool
is_one (const PvAmountText *amount)
{
  return amount->levels == 0 && g_str_equal (amount->figure, "1");
}

/* @format holds one %s, for the figure. */
#define TAKE_AMOUNT(text, amount, format)                                                          \
  pv_text_take_sentence (                                                                          \
      text, pv_amount_text_finish (&(amount), g_strdup_printf (format, (amount).figure)))

/* The targets that an effect is kept for. Returns: (transfer full): "" for all */
static char *
describe_when (const PvWhen *when)
{
  bool is_range = pv_hit_dice_is_set (when->from_hd) && pv_hit_dice_is_set (when->to_hd);
  g_autofree char *only = pv_tags_describe_bearers (&when->only);
  g_autofree char *except = pv_tags_describe_bearers (&when->except);
  g_autofree char *from = pv_hit_dice_to_string (when->from_hd);
  g_autofree char *to = pv_hit_dice_to_string (when->to_hd);
  g_autofree char *from_lead = pv_text_signed (when->from_lead);
  g_autofree char *to_lead = pv_text_signed (when->to_lead);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) limits = NULL;
  char *const all[] = {
    *only != '\0' ? g_strdup (only) : NULL,
    *except != '\0' ? g_strdup_printf (_ ("all but %s"), except) : NULL,
    is_range ? g_strdup_printf (_ ("%s to %s hit dice"), from, to) : NULL,
    !is_range && pv_hit_dice_is_set (when->from_hd)
        ? g_strdup_printf (_ ("%s hit dice or more"), from)
        : NULL,
    !is_range && pv_hit_dice_is_set (when->to_hd) ? g_strdup_printf (_ ("%s hit dice at most"), to)
                                                  : NULL,
    when->has_from_lead ? g_strdup_printf (_ ("your level %s or more"), from_lead) : NULL,
    when->has_to_lead ? g_strdup_printf (_ ("your level %s at most"), to_lead) : NULL,
    when->has_large ? g_strdup (when->large ? _ ("the large") : _ ("all but the large")) : NULL,
    when->from_hp > 0 ? g_strdup_printf (_ ("%d hp or more"), when->from_hp) : NULL,
    when->to_hp > 0 ? g_strdup_printf (_ ("%d hp at most"), when->to_hp) : NULL,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    if (all[i] != NULL)
      {
        g_strv_builder_add (builder, all[i]);
        g_free (all[i]);
      }
  limits = g_strv_builder_end (builder);
  return g_strjoinv (", ", limits);
}

static void
describe_ending (GString *text, const PvEffect *effect)
{
  static const char *const upkeeps[] = {
    N_ ("It ends if its user falls."),
    N_ ("It ends if its user is hurt."),
    N_ ("It ends if its user falls or is silenced."),
    N_ ("It ends if its user is hurt or silenced."),
  };

  if (effect->upkeep != 0)
    pv_text_take_sentence (text, g_strdup (_ (upkeeps[effect->upkeep / PV_WHILE_UNHURT])));
  if (effect->saves_again)
    pv_text_take_sentence (text, g_strdup (_ ("A save each round ends it.")));
}

/* A condition that only repeats the name of its power is told by what it does. */
static void
describe_effects (GString *text, const PvPower *power, const PvEffects *effects,
                  const PvVariables *variables)
{
  for (int i = 0; i < effects->count; i++)
    {
      const PvEffect *effect = &effects->items[i];
      g_auto (PvAmountText) charges = pv_amount_text (&effect->charges, variables);
      g_autofree char *when = describe_when (&effect->when);
      bool repeats = effect->type == PV_EFFECT_CONDITION
                     && g_str_equal (pv_condition_kind_get_label (effect->condition),
                                     pv_power_get_label (power));

      if (*when != '\0')
        pv_text_take_sentence (text, g_strdup_printf (_ ("For %s:"), when));
      if (!repeats || !pv_formula_is_zero (&effect->amount))
        pv_text_take_sentence (text, pv_effect_describe (effect, PV_ROLE_CRITICALS, variables));
      if (repeats)
        pv_text_take_sentence (text, pv_condition_kind_describe (effect->condition));
      if (!pv_formula_is_zero (&effect->charges))
        TAKE_AMOUNT (text, charges, _ ("Charges: %s."));
      describe_ending (text, effect);
    }
}

static void
describe_targets (GString *text, const PvPower *power, const PvVariables *variables)
{
  g_auto (PvAmountText) repeat = pv_amount_text (&power->repeat, variables);
  g_auto (PvAmountText) most = pv_amount_text (&power->count.most, variables);
  g_auto (PvAmountText) budget = pv_amount_text (&power->hd_budget, variables);
  g_auto (PvAmountText) reaches = pv_amount_text (&power->reaches, variables);
  g_auto (PvAmountText) to_hit = pv_amount_text (&power->to_hit, variables);
  g_autofree char *only = pv_tags_describe_bearers (&power->only);
  g_autofree char *except = pv_tags_describe_bearers (&power->except);
  g_autofree char *max_hd = pv_hit_dice_to_string (power->max_hd);

  /* Each repeat has one target, so two missiles do not reach five. */
  if (!pv_formula_is_zero (&power->repeat) && !power->count.any && !is_one (&most)
      && !pv_formula_is_zero (&power->count.most))
    pv_text_take_sentence (text, is_one (&repeat) ? NULL
                                                  : g_strdup (_ ("Each can have its own target.")));
  else if (!power->count.any && !pv_formula_is_zero (&power->count.most) && !is_one (&most))
    TAKE_AMOUNT (text, most, ngettext ("Up to %s target.", "Up to %s targets.", most.most));
  if (!pv_formula_is_zero (&power->hd_budget))
    TAKE_AMOUNT (text, budget, _ ("The weakest first, for %s hit dice."));
  if (!pv_formula_is_zero (&power->reaches))
    TAKE_AMOUNT (text, reaches, _ ("It reaches the first %s."));
  if (pv_hit_dice_is_set (power->max_hd))
    pv_text_take_sentence (text, g_strdup_printf (_ ("None above %s hit dice."), max_hd));
  if (*only != '\0')
    pv_text_take_sentence (text, g_strdup_printf (_ ("It works only on %s."), only));
  if (*except != '\0')
    pv_text_take_sentence (text, g_strdup_printf (_ ("It has no effect on %s."), except));
  if (power->touch)
    pv_text_take_sentence (text, g_strdup (_ ("A foe must be hit first.")));
  if (power->as_fighter)
    pv_text_take_sentence (text, g_strdup (_ ("It is aimed as by a fighter of your level.")));
  if (power->out_of_melee)
    pv_text_take_sentence (text, g_strdup (_ ("Only for those not yet in melee.")));
  if (!pv_formula_is_zero (&power->to_hit))
    TAKE_AMOUNT (text, to_hit, _ ("Bonus to attack: %s."));
  if (power->needs & PV_NEEDS_VOICE)
    pv_text_take_sentence (text, g_strdup (_ ("It must be heard.")));
  if (power->needs & PV_NEEDS_SIGHT)
    pv_text_take_sentence (text, g_strdup (_ ("It must be seen.")));
}

static void
describe_who_saves (GString *text, const PvPower *power)
{
  const PvPowerSave *save = &power->save;
  g_autofree char *from = pv_hit_dice_to_string (save->from_hd);
  g_autofree char *to = pv_hit_dice_to_string (save->to_hd);
  g_autofree char *weak = pv_hit_dice_to_string (save->weak_hd);
  g_autofree char *modifier = pv_text_signed (save->weak_modifier);
  g_autofree char *for_humans = pv_text_signed (save->human_modifier);

  if (pv_hit_dice_is_set (save->from_hd))
    pv_text_take_sentence (
        text, g_strdup_printf (save->from_lead > 0 ? _ (
                                   "No save under %s hit dice, but for those above your level.")
                                                   : _ ("No save under %s hit dice."),
                               from));
  if (pv_hit_dice_is_set (save->to_hd))
    pv_text_take_sentence (text, g_strdup_printf (_ ("No save above %s hit dice."), to));
  if (pv_hit_dice_is_set (save->weak_hd))
    pv_text_take_sentence (
        text, g_strdup_printf (_ ("Up to %s hit dice, the save is at %s."), weak, modifier));
  if (save->human_modifier != 0)
    pv_text_take_sentence (text, g_strdup_printf (_ ("Humans save at %s."), for_humans));
  if (save->foes_only)
    pv_text_take_sentence (text, g_strdup (_ ("Only the unwilling save.")));
  if (power->once)
    pv_text_take_sentence (text, g_strdup (_ ("One save holds for the fight.")));
}

static char *
describe_check (const PvSaveCall *call, const GString *lesser)
{
  const char *ability = pv_label_of (PV_TYPE_SAVE_CHECK, (int)call->check);

  if (lesser->len > 0)
    return g_strdup_printf (_ ("On a passed check (%s): %s"), ability, lesser->str);
  return g_strdup_printf (
      call->halves ? _ ("A check (%s) halves it.") : _ ("A check (%s) avoids it."), ability);
}

static void
describe_save (GString *text, const PvPower *power, const PvVariables *variables)
{
  const PvPowerSave *save = &power->save;
  const char *object = pv_save_get_object (save->call.against);
  g_autoptr (GString) modifiers = g_string_new (NULL);
  g_autoptr (GString) lesser = g_string_new (NULL);

  describe_effects (lesser, power, &power->on_save, variables);
  if (save->call.check != PV_SAVE_CHECK_NONE)
    pv_text_take_sentence (text, describe_check (&save->call, lesser));
  else if (save->call.unnamed)
    pv_text_take_sentence (text, lesser->len > 0
                                     ? g_strdup_printf (_ ("On a save: %s"), lesser->str)
                                     : g_strdup (save->call.halves ? _ ("A save halves it.")
                                                                   : _ ("A save avoids it.")));
  else if (lesser->len > 0)
    pv_text_take_sentence (text,
                           g_strdup_printf (_ ("On a save against %s: %s"), object, lesser->str));
  else
    pv_text_take_sentence (text,
                           g_strdup_printf (save->call.halves ? _ ("A save against %s halves it.")
                                                              : _ ("A save against %s avoids it."),
                                            object));
  for (int i = 0; i < save->modifiers.count; i++)
    {
      g_autofree char *modifier = pv_text_signed (save->modifiers.items[i]);

      g_string_append (modifiers, i > 0 ? ", " : "");
      if (save->modifiers.count == 1)
        g_string_append (modifiers, modifier);
      else
        g_string_append_printf (modifiers,
                                i + 1 < save->modifiers.count
                                    ? ngettext ("%s with %d target", "%s with %d targets", i + 1)
                                    : _ ("%s with %d or more"),
                                modifier, i + 1);
    }
  if (save->modifiers.count > 0)
    pv_text_take_sentence (text, g_strdup_printf (_ ("The save is at %s."), modifiers->str));
  describe_who_saves (text, power);
}

char *
pv_power_describe (const PvPower *power, const PvVariables *variables)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GString) on_foes = g_string_new (NULL);
  g_auto (PvAmountText) repeat = pv_amount_text (&power->repeat, variables);
  g_auto (PvAmountText) kept = pv_amount_text (&power->kept, variables);
  g_auto (PvAmountText) lasts = pv_amount_text (&power->lasts, variables);
  g_autofree char *kept_for = pv_amount_text_dup_duration (&kept);
  g_autofree char *lasts_for = pv_amount_text_dup_duration (&lasts);

  describe_effects (text, power, &power->effects, variables);
  describe_effects (on_foes, power, &power->on_foes, variables);
  if (on_foes->len > 0)
    pv_text_take_sentence (text, g_strdup_printf (_ ("On foes: %s"), on_foes->str));
  if (!pv_formula_is_zero (&power->repeat) && !is_one (&repeat))
    TAKE_AMOUNT (text, repeat,
                 ngettext ("It strikes %s time.", "It strikes %s times.", repeat.most));
  describe_targets (text, power, variables);
  if (power->save.call.allowed)
    describe_save (text, power, variables);
  if (!pv_formula_is_zero (&power->lasts))
    pv_text_take_sentence (
        text, pv_amount_text_finish (&lasts, g_strdup_printf (_ ("It lasts %s."), lasts_for)));
  if (!pv_formula_is_zero (&power->kept))
    pv_text_take_sentence (
        text,
        pv_amount_text_finish (&kept, g_strdup_printf (_ ("It serves again for %s."), kept_for)));
  if (variables == NULL && power->max_level > 0)
    pv_text_take_sentence (text,
                           g_strdup_printf (_ ("Levels above %d add nothing."), power->max_level));
  if (power->every > 1)
    pv_text_take_sentence (
        text, g_strdup_printf (ngettext ("Once in %d round.", "Once in %d rounds.", power->every),
                               power->every));
  if (power->free)
    pv_text_take_sentence (text, g_strdup (_ ("It takes no action.")));
  pv_text_take_sentence (text, g_strdup (pv_power_get_text (power)));
  if (text->len == 0)
    g_string_append (text, _ ("A reminder, with no effect of its own."));
  return g_string_free (text, FALSE);
}
