/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a condition does, worded from its figures so that the two cannot drift apart. */

#include "base/pv-text.h"
#include "rules/pv-condition-kind.h"
#include "rules/pv-labels.h"
#include "rules/pv-rounds.h"
#include "rules/pv-rules-enums.h"

#include <glib/gi18n.h>
#include <stdlib.h>

static const struct
{
  PvTrait trait;
  const char *sentence;
} trait_sentences[] = {
  { PV_TRAIT_NO_ACTION, N_ ("Cannot act.") },
  { PV_TRAIT_NO_CASTING, N_ ("Cannot cast.") },
  { PV_TRAIT_HELPLESS, N_ ("Helpless: melee attacks hit with no roll.") },
  { PV_TRAIT_ONE_ARM, N_ ("No two-handed weapon, and no second weapon.") },
  { PV_TRAIT_TWICE_THE_ATTACKS, N_ ("Twice the attacks.") },
  { PV_TRAIT_HALF_THE_ATTACKS, N_ ("Half the attacks.") },
  { PV_TRAIT_BLOCKS_BLOWS, N_ ("Weapons do nothing, and each attack spends a charge.") },
  { PV_TRAIT_DECOYS, N_ ("A hit may strike an image instead, which vanishes.") },
  { PV_TRAIT_WORN_BY_DAMAGE, N_ ("Each point of damage spends a charge.") },
  { PV_TRAIT_ARMOUR_BY_CHARGES, N_ ("Each charge is one more point of that armour.") },
  { PV_TRAIT_ENDS_ON_ATTACKING, N_ ("Attacking ends it.") },
  { PV_TRAIT_OUT, N_ ("Out of the fight: no turn, and never a target.") },
  { PV_TRAIT_FLEEING, N_ ("Counts as defeated.") },
  { PV_TRAIT_UNBEATEN, N_ ("Gives no experience.") },
  { PV_TRAIT_RAGING, N_ ("With damage by class, a barbarian rolls a d12.") },
  { PV_TRAIT_ANIMAL_FORM, N_ ("With damage by class, a druid rolls a d8.") },
  { PV_TRAIT_NEXT_ATTACK_HITS, N_ ("The opponent’s next attack hits.") },
  { PV_TRAIT_NEXT_ATTACK_CRITICAL, N_ ("The opponent’s next attack is a critical.") },
  { PV_TRAIT_ENDS_ON_DAMAGE, N_ ("Damage ends it.") },
  { PV_TRAIT_ENDS_ON_HEALING, N_ ("Healing ends it.") },
  { PV_TRAIT_ENDS_ON_RISING, N_ ("Getting up is a move.") },
  { PV_TRAIT_NO_VOICE, N_ ("Neither speaks nor hears.") },
  { PV_TRAIT_NO_SIGHT, N_ ("Gazes and lights do nothing.") },
  { PV_TRAIT_DETERS, N_ ("A foe must save against spells to attack.") },
  { PV_TRAIT_ADDS_UP, N_ ("Given again, it adds up.") },
  { PV_TRAIT_RETALIATES, N_ ("A blow at contact hurts its striker as much.") },
  { PV_TRAIT_KEEPS_POWER, N_ ("The power serves again, for an attack.") },
  { PV_TRAIT_LASTING, N_ ("It outlasts the fight.") },
  { PV_TRAIT_SUBTLE, N_ ("Secret when a foe gives it.") },
  { PV_TRAIT_INVISIBLE, N_ ("Hides a foe from the players.") },
};

static void
describe_figures (GString *text, const PvConditionKind *kind)
{
  g_autofree char *attack = pv_text_signed (kind->attack);
  int points = abs (kind->hp_each_round);
  int sizes = abs (kind->size_change);

  if (kind->armour_penalty != 0)
    pv_text_take_sentence (text, g_strdup_printf (kind->armour_penalty > 0
                                                      ? _ ("Armour class worse by %d.")
                                                      : _ ("Armour class better by %d."),
                                                  abs (kind->armour_penalty)));
  if (kind->attack != 0)
    pv_text_take_sentence (text, g_strdup_printf (_ ("%s to attack."), attack));
  if (points != 0)
    pv_text_take_sentence (
        text, g_strdup_printf (kind->hp_each_round < 0
                                   ? ngettext ("Loses %d hit point each round.",
                                               "Loses %d hit points each round.", points)
                                   : ngettext ("Regains %d hit point each round.",
                                               "Regains %d hit points each round.", points),
                               points));
  if (sizes != 0)
    pv_text_take_sentence (
        text, g_strdup_printf (kind->size_change > 0
                                   ? ngettext ("%d size larger.", "%d sizes larger.", sizes)
                                   : ngettext ("%d size smaller.", "%d sizes smaller.", sizes),
                               sizes));
}

static void
describe_boons (GString *text, const PvConditionKind *kind)
{
  g_autofree char *damage = pv_text_signed (kind->damage);
  g_autofree char *harm = pv_dice_to_string (&kind->harm_each_round);

  if (kind->base_armour != 0)
    pv_text_take_sentence (
        text, g_strdup_printf (_ ("As good as %d points of armour."), kind->base_armour));
  if (kind->damage != 0)
    pv_text_take_sentence (text, g_strdup_printf (_ ("%s to damage."), damage));
  if (kind->initiative != 0)
    pv_text_take_sentence (text,
                           g_strdup_printf (kind->initiative > 0 ? _ ("Initiative faster by %d.")
                                                                 : _ ("Initiative slower by %d."),
                                            abs (kind->initiative)));
  if (!pv_dice_is_zero (&kind->harm_each_round))
    pv_text_take_sentence (text, g_strdup_printf (_ ("%s damage each round."), harm));
  for (int i = 0; i < kind->defences.count; i++)
    pv_text_take_sentence (text, pv_defence_describe (&kind->defences.items[i]));
}

static void
describe_whims (GString *text, const PvConditionKind *kind)
{
  g_autoptr (GString) rows = g_string_new (NULL);
  int last = 0;

  for (const PvWhim *whim = kind->whims.items; whim < kind->whims.items + kind->whims.count; whim++)
    {
      g_string_append_printf (rows, last > 0 ? ", %d" : "%d", last + 1);
      last += whim->faces;
      if (whim->faces > 1)
        g_string_append_printf (rows, "–%d", last);
      g_string_append_printf (rows, " %s",
                              whim->kind != NULL ? pv_condition_kind_get_label (whim->kind)
                                                 : _ ("Acts freely"));
    }
  pv_text_take_sentence (text, g_strdup_printf (_ ("Each round, a d%d: %s."), last, rows->str));
}

static char *
describe_escape (const PvEscape *escape)
{
  if (escape->strength > 0)
    return g_strdup_printf (_ ("Rounds at most, from Strength %d: %d."), escape->strength,
                            escape->rounds);
  return g_strdup_printf (_ ("Rounds at most, from the size “%s”: %d."),
                          pv_label_of (PV_TYPE_SIZE, escape->size), escape->rounds);
}

static void
describe_course (GString *text, const PvConditionKind *kind)
{
  g_autofree char *strength = pv_text_signed (kind->strength);
  g_autofree char *morale = pv_text_signed (kind->morale);
  g_autofree char *harms = pv_tags_describe (&kind->ends_on);

  if (kind->strength != 0)
    pv_text_take_sentence (text, g_strdup_printf (_ ("%s to Strength for each charge."), strength));
  if (kind->base_strength != 0)
    pv_text_take_sentence (text,
                           g_strdup_printf (_ ("Strength is %d at least."), kind->base_strength));
  if (kind->lowers != PV_SAVE_CHECK_NONE)
    pv_text_take_sentence (text,
                           g_strdup_printf (_ ("−1 to checks (%s) for each charge."),
                                            pv_label_of (PV_TYPE_SAVE_CHECK, (int)kind->lowers)));
  if (kind->morale != 0)
    pv_text_take_sentence (text, g_strdup_printf (_ ("%s to morale."), morale));
  if (kind->stops_cures)
    pv_text_take_sentence (text, g_strdup (_ ("Magic does not heal its bearer.")));
  if (kind->whims.count > 0)
    describe_whims (text, kind);
  for (int i = 0; i < kind->escapes.count; i++)
    pv_text_take_sentence (text, describe_escape (&kind->escapes.items[i]));
  if (*harms != '\0')
    pv_text_take_sentence (text, g_strdup_printf (_ ("Ended by: %s."), harms));
}

static char *
describe_sequel (const PvConditionKind *kind)
{
  const char *label = pv_condition_kind_get_label (kind->then);
  g_autofree char *length = pv_rounds_describe (kind->then_rounds);

  if (kind->then_rounds == 0)
    return g_strdup_printf (_ ("Then: %s."), label);
  /* Translators: a condition, and a length of time. */
  return g_strdup_printf (_ ("Then: %s for %s."), label, length);
}

char *
pv_condition_kind_describe (const PvConditionKind *kind)
{
  GString *text = g_string_new (NULL);

  describe_figures (text, kind);
  describe_boons (text, kind);
  for (gsize i = 0; i < G_N_ELEMENTS (trait_sentences); i++)
    if (kind->traits & trait_sentences[i].trait)
      pv_text_take_sentence (text, g_strdup (_ (trait_sentences[i].sentence)));
  describe_course (text, kind);
  if (kind->then != NULL)
    pv_text_take_sentence (text, describe_sequel (kind));
  if (text->len == 0)
    g_string_append (text, _ ("A reminder, with no effect of its own."));
  return g_string_free (text, FALSE);
}
