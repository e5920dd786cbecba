/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pv-effect.h"

#include "base/pv-built-in.h"
#include "base/pv-text.h"
#include "rules/pv-amount-text.h"
#include "rules/pv-rules-enums.h"

#include <glib/gi18n.h>

#define ANYWHERE (PV_IN_TABLES | PV_IN_POWERS)

/* Those with no sentence are worded by pv_effect_describe (). */
static const PvEffectTypeInfo types[] = {
  [PV_EFFECT_DAMAGE] = { N_ ("Damage"), N_ ("%s damage."), N_ ("Dice"), "dice", false, ANYWHERE,
                         PV_PURPOSE_HURTS },
  [PV_EFFECT_EXTRA_DAMAGE] = { N_ ("Extra damage"), N_ ("%s more damage."), N_ ("Dice"), "dice",
                               false, PV_IN_TABLES, PV_PURPOSE_HURTS },
  [PV_EFFECT_CONDITION] = { N_ ("Condition"), NULL, N_ ("Rounds"), "rounds", false, ANYWHERE,
                            PV_PURPOSE_AFFLICTS },
  [PV_EFFECT_DISARM] = { N_ ("Weapon dropped"), N_ ("The weapon lands %s metres away."),
                         N_ ("Metres"), "metres", false, ANYWHERE, PV_PURPOSE_WEAKENS },
  [PV_EFFECT_BREAK] = { N_ ("Weapon broken"), .places = ANYWHERE, PV_PURPOSE_WEAKENS },
  [PV_EFFECT_KILL] = { N_ ("Killed outright"), .places = ANYWHERE, PV_PURPOSE_DEFEATS },
  [PV_EFFECT_FREE_ATTACK] = { N_ ("Free attack"), .places = PV_IN_TABLES },
  [PV_EFFECT_ROLL_TWICE] = { N_ ("Roll twice"), N_ ("Roll twice on this table and apply both."),
                             .places = PV_IN_TABLES },
  [PV_EFFECT_HEAL] = { N_ ("Healing"), N_ ("Heals %s."), N_ ("Dice"), "dice", true, ANYWHERE,
                       PV_PURPOSE_HEALS },
  [PV_EFFECT_TEMPORARY] = { N_ ("Temporary hit points"), N_ ("Gives %s temporary hit points."),
                            N_ ("Dice"), "dice", true, ANYWHERE, PV_PURPOSE_SHIELDS },
  [PV_EFFECT_CLEAR] = { N_ ("Ends conditions"), .places = ANYWHERE, PV_PURPOSE_RELIEVES },
  [PV_EFFECT_DRAIN] = { N_ ("Level drain"), N_ ("Drains %s levels."), N_ ("Levels"), "levels", true,
                        ANYWHERE, PV_PURPOSE_WEAKENS },
  [PV_EFFECT_TURN] = { N_ ("Turning"), N_ ("Turns or destroys 2d6 undead, the weakest first."),
                       .places = PV_IN_POWERS, PV_PURPOSE_DEFEATS },
  [PV_EFFECT_CREATURES] = { N_ ("Creatures"), NULL, N_ ("How many"), "count", true, ANYWHERE },
  [PV_EFFECT_DISPEL] = { N_ ("Dispelling"),
                         N_ ("Each spell on the target ends on a d20 of 11, plus its caster’s level, less yours."),
                         .places = PV_IN_POWERS },
  [PV_EFFECT_RESTORE] = { N_ ("Lost levels return"), N_ ("Gives back %s drained levels."),
                          N_ ("Levels"), "levels", true, ANYWHERE },
  [PV_EFFECT_REVIVE] = { N_ ("Back to life"), N_ ("The dead rise, with 1 hit point."),
                         .places = PV_IN_POWERS },
  [PV_EFFECT_HEAL_FULLY] = { N_ ("Full healing"), N_ ("Heals every wound."), .places = ANYWHERE,
                             PV_PURPOSE_HEALS },
  [PV_EFFECT_WITHER] = { N_ ("Nearly killed"), N_ ("Leaves only %s hit points."), N_ ("Dice"),
                         "dice", true, ANYWHERE, PV_PURPOSE_DEFEATS },
};

const PvEffectTypeInfo *
pv_effect_type_get_info (PvEffectType type)
{
  return type < G_N_ELEMENTS (types) ? &types[type] : NULL;
}

static bool
has_key (gconstpointer effect, const char *key)
{
  return g_strcmp0 (types[((const PvEffect *)effect)->type].amount_key, key) == 0;
}

#define DEFINE_HAS(key)                                                                            \
  static bool has_##key (gconstpointer effect) { return has_key (effect, #key); }

DEFINE_HAS (dice)
DEFINE_HAS (rounds)
DEFINE_HAS (metres)
DEFINE_HAS (levels)
DEFINE_HAS (count)

static bool
can_hang (gconstpointer effect)
{
  return has_rounds (effect) || has_count (effect);
}

static bool
is_clear (gconstpointer effect)
{
  return ((const PvEffect *)effect)->type == PV_EFFECT_CLEAR;
}

static PvFields
finish (gpointer record, const PvJson *json, PvFields given, gconstpointer context)
{
  PvEffect *effect = record;

  if (effect->type == PV_EFFECT_CONDITION)
    pv_json_require (json, "condition");
  else if (effect->type == PV_EFFECT_CLEAR && effect->conditions == NULL)
    pv_json_fail (json, "conditions", _ ("a value is needed here"));
  else if (effect->type == PV_EFFECT_CREATURES && effect->creature == NULL)
    pv_json_fail (json, "creature", _ ("a value is needed here"));
  else if ((effect->type == PV_EFFECT_DRAIN || effect->type == PV_EFFECT_CREATURES)
           && !pv_json_has (json, types[effect->type].amount_key))
    effect->amount.dice.bonus = 1;
  else if (types[effect->type].needs_amount && pv_formula_is_zero (&effect->amount))
    pv_json_fail (json, types[effect->type].amount_key, _ ("a value is needed here"));
  return given;
}

#define WHEN(key, type) PV_FIELD (PvWhen, #key, key, type)

static const PvField when_fields[] = {
  { WHEN (only, pv_field_tags) },
  { WHEN (except, pv_field_tags) },
  { WHEN (from_hd, pv_field_hit_dice) },
  { WHEN (to_hd, pv_field_hit_dice) },
  { WHEN (from_lead, pv_field_number), .presence = PV_PRESENCE (PvWhen, has_from_lead) },
  { WHEN (to_lead, pv_field_number), .presence = PV_PRESENCE (PvWhen, has_to_lead) },
  { WHEN (large, pv_field_switch), .presence = PV_PRESENCE (PvWhen, has_large) },
  { WHEN (from_hp, pv_field_number), 1, PV_MAX_NUMBER },
  { WHEN (to_hp, pv_field_number), 1, PV_MAX_NUMBER },
  { NULL },
};

static const PvRecord when_record = { "when", sizeof (PvWhen), when_fields };

#define FIELD(key, member, type) PV_FIELD (PvEffect, key, member, type)

static const PvField fields[] = {
  { FIELD ("do", type, pv_field_enum), .get_type = pv_effect_type_get_type, .required = true },
  { FIELD ("blow", blow, pv_field_enum), .get_type = pv_blow_get_type },
  { FIELD ("condition", condition, pv_field_condition_kind), .applies = has_rounds },
  { FIELD ("conditions", conditions, pv_field_names), .max = PV_MAX_CONDITIONS,
    .applies = is_clear },
  { FIELD ("dice", amount, pv_field_formula), .applies = has_dice },
  { FIELD ("rounds", amount, pv_field_formula), .applies = has_rounds },
  { FIELD ("metres", amount, pv_field_formula), .applies = has_metres },
  { FIELD ("levels", amount, pv_field_formula), .applies = has_levels },
  { FIELD ("creature", creature, pv_field_name), .applies = has_count },
  { FIELD ("count", amount, pv_field_formula), .applies = has_count },
  { FIELD ("charges", charges, pv_field_formula), .applies = has_rounds },
  { FIELD ("feeds", feeds, pv_field_switch), .applies = has_dice },
  { FIELD ("stay", stay, pv_field_formula), .applies = has_count },
  { FIELD ("while", upkeep, pv_field_flags), .get_type = pv_upkeep_get_type, .applies = can_hang },
  { FIELD ("save_again", saves_again, pv_field_switch), .applies = has_rounds },
  { FIELD ("when", when, pv_field_object), .record = &when_record },
  { FIELD ("on_ally", on_ally, pv_field_switch) },
  { FIELD ("or_damage", or_damage, pv_field_switch) },
  { NULL },
};

const PvRecord pv_effect_record = { "effect", sizeof (PvEffect), fields, .finish = finish };

void
pv_effects_check (const PvEffect *effects, int count, PvEffectPlace place, const PvJson *list)
{
  for (int i = 0; i < count; i++)
    {
      const PvEffect *effect = &effects[i];
      PvJson item = pv_json_item (list, i);

      if (!(types[effect->type].places & place))
        pv_json_fail (&item, "do",
                      place == PV_IN_TABLES ? _ ("only a power can have this effect")
                                            : _ ("only a table’s row can have this effect"));
      else if (place == PV_IN_TABLES
               && (effect->amount.text != NULL || effect->charges.text != NULL))
        pv_json_fail (&item,
                      effect->amount.text != NULL ? types[effect->type].amount_key : "charges",
                      _ ("L and HP need a caster, and a table has none"));
      else if (place == PV_IN_TABLES
               && (effect->upkeep != 0 || effect->saves_again || !pv_formula_is_zero (&effect->stay)
                   || pv_record_compare (&when_record, &effect->when, &(PvWhen){ 0 }) != 0))
        pv_json_fail (&item, NULL, _ ("only a power can have this effect"));
      else if (place == PV_IN_POWERS && effect->type == PV_EFFECT_DAMAGE
               && pv_formula_is_zero (&effect->amount))
        pv_json_fail (&item, "dice", _ ("a value is needed here"));
    }
}

static const char *
describe_blow (const PvEffect *effect, PvRole role)
{
  static const char *const on_target[] = { N_ ("Normal damage."), N_ ("Maximum damage."),
                                           N_ ("Double damage."), N_ ("Triple damage.") };
  static const char *const on_self[] = { N_ ("Hits themself, for normal damage."),
                                         N_ ("Hits themself, for maximum damage."),
                                         N_ ("Hits themself, for double damage."),
                                         N_ ("Hits themself, for triple damage.") };
  static const char *const on_ally[] = { N_ ("Hits an ally, for normal damage."),
                                         N_ ("Hits an ally, for maximum damage."),
                                         N_ ("Hits an ally, for double damage."),
                                         N_ ("Hits an ally, for triple damage.") };

  if (role == PV_ROLE_CRITICALS)
    return _ (on_target[effect->blow]);
  return _ (effect->on_ally ? on_ally[effect->blow] : on_self[effect->blow]);
}

static char *
describe_condition (const PvEffect *effect, const PvAmountText *rounds)
{
  const char *label = pv_condition_kind_get_label (effect->condition);
  g_autofree char *duration = pv_amount_text_dup_duration (rounds);

  if (effect->condition->traits & PV_TRAITS_OF_OPENINGS)
    return pv_condition_kind_describe (effect->condition);
  if (pv_formula_is_zero (&effect->amount))
    return g_strdup_printf ("%s.", label);
  /* Translators: a condition, then how long it lasts: "Blinded for 1d4 hours." */
  return pv_amount_text_finish (rounds,
                                g_strdup_printf (C_ ("duration", "%s for %s."), label, duration));
}

static char *
describe_clearing (const PvEffect *effect)
{
  g_autoptr (GString) labels = g_string_new (NULL);

  for (char **id = effect->conditions; id != NULL && *id != NULL; id++)
    {
      const PvConditionKind *kind = pv_condition_kind_find (*id, NULL);

      g_string_append_printf (labels, "%s%s", labels->len > 0 ? ", " : "",
                              kind != NULL ? pv_condition_kind_get_label (kind) : *id);
    }
  return g_strdup_printf (_ ("Ends: %s."), labels->str);
}

/* The words of a blow that went very well or very badly. Returns: (transfer none) (nullable) */
static const char *
describe_mishap (const PvEffect *effect, PvRole role)
{
  bool is_critical = role == PV_ROLE_CRITICALS;

  if (!pv_formula_is_zero (&effect->amount))
    return NULL;
  if (effect->type == PV_EFFECT_DAMAGE)
    return describe_blow (effect, role);
  if (effect->type == PV_EFFECT_DISARM)
    return is_critical ? _ ("The target is disarmed.") : _ ("The weapon is dropped.");
  if (effect->type == PV_EFFECT_BREAK)
    return is_critical ? _ ("The target’s weapon breaks.") : _ ("The weapon breaks.");
  if (effect->type == PV_EFFECT_KILL)
    return is_critical || effect->on_ally ? _ ("Killed outright.") : _ ("Kills themself.");
  if (effect->type == PV_EFFECT_FREE_ATTACK)
    return is_critical ? _ ("The attacker has a free attack this round.")
                       : _ ("The opponent has a free attack this round.");
  return NULL;
}

static char *
describe_amount (const PvEffect *effect, const PvAmountText *amount)
{
  GString *sentence;

  if (effect->type == PV_EFFECT_DAMAGE && g_str_equal (amount->figure, "HP"))
    return g_strdup (_ ("As much damage as its user has hit points."));
  if (effect->type == PV_EFFECT_DRAIN && g_str_equal (amount->figure, "1"))
    return pv_amount_text_finish (amount, g_strdup (_ ("Drains a level.")));
  if (effect->type == PV_EFFECT_RESTORE && g_str_equal (amount->figure, "1"))
    return pv_amount_text_finish (amount, g_strdup (_ ("Gives back a drained level.")));
  sentence = g_string_new (_ (types[effect->type].sentence));
  g_string_replace (sentence, "%s", amount->figure, 1);
  return pv_amount_text_finish (amount, g_string_free (sentence, FALSE));
}

/* A power names its creature by an id. */
static char *
describe_creatures (const PvEffect *effect, const PvAmountText *amount,
                    const PvVariables *variables)
{
  g_auto (PvAmountText) stay = pv_amount_text (&effect->stay, variables);
  g_autofree char *duration = pv_amount_text_dup_duration (&stay);
  g_autofree char *name = g_strdelimit (g_strdup (effect->creature), "-", ' ');
  GString *text = g_string_new (NULL);
  const char *label;

  name[0] = g_ascii_toupper (name[0]);
  label = pv_built_in_translate ("bestiary", name, pv_built_in_get_language ());
  pv_text_take_sentence (
      text,
      pv_amount_text_finish (
          amount, g_strdup_printf ("%s × %s.",
                                   g_ascii_islower (*effect->creature) ? label : effect->creature,
                                   amount->figure)));
  if (!pv_formula_is_zero (&effect->stay))
    pv_text_take_sentence (
        text, pv_amount_text_finish (&stay, g_strdup_printf (_ ("It lasts %s."), duration)));
  return g_string_free (text, FALSE);
}

char *
pv_effect_describe (const PvEffect *effect, PvRole role, const PvVariables *variables)
{
  g_auto (PvAmountText) amount = pv_amount_text (&effect->amount, variables);
  g_autofree char *text = NULL;
  GString *sentence;

  if (describe_mishap (effect, role) != NULL)
    return g_strdup (describe_mishap (effect, role));
  if (effect->type == PV_EFFECT_CONDITION)
    return describe_condition (effect, &amount);
  if (effect->type == PV_EFFECT_CLEAR)
    return describe_clearing (effect);
  if (effect->type == PV_EFFECT_CREATURES)
    return describe_creatures (effect, &amount, variables);
  text = describe_amount (effect, &amount);
  sentence = g_string_new (text);
  if (effect->feeds)
    g_string_append_printf (sentence, " %s", _ ("Its user gains as many hit points."));
  return g_string_free (sentence, FALSE);
}
