/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/powers/pv-save-or.h"

#include "base/pv-text.h"
#include "document/pv-pattern.h"
#include "import/powers/pv-clauses.h"
#include "rules/pv-rounds.h"

#include <glib/gi18n.h>

#define LONGEST_FATE 60 /* characters */
#define SICK "\\b(?:sick|ill\\b|infect|diseas|malad|contamin)"
#define AMOUNT "(\\d*d\\d+(?:\\+\\d+)?|\\d+(?:-\\d+)?)"

char *
pv_save_or_find (const char *text)
{
  static PvPattern saved = {
    "\\b(?:saves?|saving throw|sauvegarde|js|jp)\\b[^;()]* o[ru] (?:[^;,()]|\\([^)]*\\))+"
  };

  return pv_pattern_fetch (&saved, text, 0);
}

char *
pv_save_or_extend (const char *text, const char *next)
{
  static PvPattern sick = { SICK };
  static PvPattern course = { "^\\W*([^.;()]*" SICK "[^.;()]* (?:for|pendant) \\d[^.;()]*)" };
  g_autofree char *more =
      next != NULL && pv_pattern_test (&sick, text) ? pv_pattern_fetch (&course, next, 1) : NULL;

  return g_strjoin (". ", text, more, NULL);
}

/* Returns: (transfer none) (nullable) */
static const PvConditionKind *
find_condition (const char *name)
{
  static struct
  {
    const char *id;
    PvPattern words;
  } known[] = {
#define NAME(id, words) { id, { "^(?:" words ")\\pL*$" } },
    PV_FATES (NAME)
#undef NAME
  };

  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    if (pv_pattern_test (&known[i].words, name))
      return pv_condition_kind_find (known[i].id, NULL);
  return NULL;
}

PvConditionKind *
pv_save_or_name_condition (PvEffect *effect, const char *words)
{
  g_autofree char *name = pv_text_capitalise (words), *id = pv_power_make_id (name);
  PvConditionKind *own = NULL;

  effect->type = PV_EFFECT_CONDITION;
  if ((effect->condition = find_condition (name)) != NULL)
    return NULL;
  /* Its name is the module's words, which are not for the players. */
  effect->condition = own = pv_condition_kind_new (id, name);
  own->secret = true;
  return own;
}

/* Returns: (nullable) */
static PvAttack *
find_bearer (const PvCreature *creature, const char *before)
{
  g_autofree char *folded = pv_text_fold (before);
  PvAttack *bearer = creature->attacks->len == 1 ? pv_creature_attack (creature, 0) : NULL;
  const char *last = NULL;

  for (guint i = 0; i < creature->attacks->len; i++)
    {
      g_autofree char *name = pv_text_fold (pv_creature_attack (creature, i)->name);
      const char *found = g_strrstr (folded, name);

      if (found != NULL && (last == NULL || found > last))
        {
          last = found;
          bearer = pv_creature_attack (creature, i);
        }
    }
  return bearer;
}

static bool
read_amount (PvPattern *pattern, const char *text, PvDice *dice)
{
  g_autofree char *amount = pv_pattern_fetch (pattern, text, 1);

  return amount != NULL && pv_dice_parse_damage (dice, amount, NULL) && !pv_dice_is_zero (dice);
}

/* Returns: whether @pattern matches */
static bool
read_time (PvFormula *rounds, PvPattern *pattern, const char *fate)
{
  g_autoptr (GMatchInfo) match = pv_pattern_match (pattern, fate);

  return match != NULL && pv_clause_read_time (rounds, match);
}

/* "Sick after 1d4 hours" counts down, and then the sickness comes. @own: (nullable): of @effect */
static void
read_course (PvEffect *effect, PvConditionKind *own, const char *fate, bool is_poison)
{
#define TIME AMOUNT " (" PV_TIME_UNITS ")\\b"
  static PvPattern lasts = { "\\b(?:for|pendant) " TIME };
  static PvPattern delay = { "\\b(?:after|within|in|après|en) " TIME };
#undef TIME
  static PvPattern first = { "^(.*?) (?:after|within|in|après|en) \\d" };
  static PvPattern sick = { SICK };
  static PvPattern adds_up = { "\\b(?:cumul|stack)" };
  g_autofree char *later = own != NULL ? pv_pattern_fetch (&first, own->name, 1) : NULL;
  const PvConditionKind *then = later == NULL ? NULL
                                : pv_pattern_test (&sick, later)
                                    ? pv_condition_kind_find ("diseased", NULL)
                                    : find_condition (later);
  PvFormula sequel = { 0 };

  if (then != NULL && read_time (&effect->amount, &delay, fate))
    {
      own->then = pv_condition_kind_ref (then);
      /* What follows a condition lasts a set time, so dice give their mean. */
      if (read_time (&sequel, &lasts, fate))
        {
          PvDice rounds = pv_formula_work_out (&sequel, (PvVariables){ 1 });

          own->then_rounds =
              (pv_dice_lowest_sum (&rounds) + pv_dice_highest_sum (&rounds)) / 2 + rounds.bonus;
        }
    }
  else
    read_time (&effect->amount, &lasts, fate);
  if (own == NULL)
    return;
  if (pv_pattern_test (&sick, own->name))
    {
      own->traits |= PV_TRAIT_LASTING;
      own->tags = PV_TAGS (PV_TAG_DISEASE);
    }
  else if (is_poison)
    own->tags = PV_TAGS (PV_TAG_POISON);

  if (!pv_dice_is_zero (&own->harm_each_round) && pv_pattern_test (&adds_up, fate))
    {
      own->traits |= PV_TRAIT_ADDS_UP;
      effect->charges.dice.bonus = 1;
    }
}

/* What is neither death nor damage is a condition, which the victim bears in the text's words. */
static bool
read_fate (PvPower *power, const char *fate)
{
#define HURTS                                                                                      \
  "^(?:\\pL+ )?" AMOUNT " (?:(?:points?|of|de|more|extra) )*(?:damage|dmg|dégâts?|hp|pv)"
  static PvPattern dies = { "^(?:die|death|mort|meurt|mourir)\\W*$" };
  static PvPattern hurts = { HURTS "\\W*$" };
  static PvPattern wastes = { HURTS " ?(?:/|per |each |a |par )(?:round|rd)\\b" };
#undef HURTS
  static PvPattern needless = {
    "^(?:be|become|get|fall|take|suffer|être|devenir|devient|tomber?|subi[rt]) "
    "| (?:unless|sauf|(?:for|pendant) \\S+ " PV_TIME_UNITS ").*|\\. .*|[. ]+$"
  };
  g_autofree char *name = pv_pattern_replace (&needless, fate, "");
  g_autoptr (PvConditionKind) own = NULL;
  PvEffect effect = { PV_EFFECT_DAMAGE };

  if (pv_pattern_test (&dies, fate))
    effect.type = PV_EFFECT_KILL;
  else if (!read_amount (&hurts, fate, &effect.amount.dice))
    {
      if (g_utf8_strlen (name, -1) > LONGEST_FATE || !pv_text_check_name (name, NULL))
        return false;
      own = pv_save_or_name_condition (&effect, name);
      if (own != NULL)
        read_amount (&wastes, fate, &own->harm_each_round);
      read_course (&effect, own, fate, pv_tags_has (&power->tags, PV_TAG_POISON));
    }
  pv_items_append (&power->effects, &pv_effect_record, &effect);
  return true;
}

void
pv_save_or_give (PvCreature *creature, const char *text)
{
  static PvPattern parts = { "^(.*?) o[ru] (?!(?:poison|death|paralysis|spells?) o[ru] )(.*)" };
  static PvPattern modifier = { " \\(?([-+]\\d)\\b" };
  static PvPattern afar = { "\\b(?:breath|souffle|gaze|regard|cloud|nuage|aura|cone|cône)" };
  g_autofree char *words = pv_save_or_find (text);
  g_autofree char *save = words != NULL ? pv_pattern_fetch (&parts, words, 1) : NULL;
  g_autofree char *fate = NULL, *before = NULL;
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (PvPower) power = NULL;
  PvAttack *bearer;

  if (save == NULL)
    return;
  fate = pv_pattern_fetch (&parts, words, 2);
  before = g_strndup (text, strstr (text, words) - text);
  bearer = find_bearer (creature, before);
  power = pv_power_new ("save-on-a-hit");
  if (bearer == NULL || bearer->on_hit != NULL || pv_pattern_test (&afar, before))
    return;
  power->save.call = pv_clause_read_save (save, strlen (save));
  if (!power->save.call.unnamed && power->save.call.against == PV_SAVE_POISON)
    {
      power->tags = PV_TAGS (PV_TAG_POISON);
      power->except.known = PV_TAG_BIT (PV_TAG_UNDEAD) | PV_TAG_BIT (PV_TAG_CONSTRUCT);
    }
  if (!read_fate (power, fate))
    return;
  pv_sheet_set_text (&power->name,
                     pv_tags_is_empty (&power->tags) ? _ ("Special attack") : _ ("Poison"));
  pv_sheet_set_text (&power->text, words);
  if ((match = pv_pattern_match (&modifier, save)) != NULL)
    power->save.modifiers = (PvSaveModifiers){ { pv_match_int (match, 1) }, 1 };
  bearer->on_hit = g_steal_pointer (&power);
}
