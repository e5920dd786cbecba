/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "forecast/pv-playbook.h"

#include "engine/pv-aim.h"
#include "fight/pv-defences.h"
#include "fight/pv-powers.h"

#define MOST_MATCHUPS 4096
#define USUAL_CATCH 4
#define LONGEST_CASTING 10
/* What lasts this many rounds is as good as final. */
#define ROUNDS_THAT_DECIDE 3.0
/* The foes that a creature's threat is measured against. */
#define SAMPLED_FOES 8
#define LEAST_THREAT 0.1F

struct PvPlaybook
{
  const PvFight *fight;
  GArray *kinds;
  const PvKind **kind_of;
  PvMatchup *matchups; /* a cache: each has one place, and takes it from any other */
  gint64 n_matchups;
};

static double
get_mean (const PvFormula *formula, PvVariables variables)
{
  PvDice dice = pv_formula_work_out (formula, variables);

  return MAX (pv_dice_get_middle (&dice), 0);
}

static double
weigh_condition (const PvConditionKind *kind, const PvFighter *bearer)
{
  PvTrait traits = kind->traits;
  int armour_gain = bearer != NULL ? 10 + kind->base_armour - bearer->figures->armour_class : 1;
  bool casts = bearer == NULL || bearer->sheet->powers.count > 0;
  double share = 0.06 * kind->armour_penalty - 0.1 * kind->attack - 0.1 * kind->damage;

  if (traits & (PV_TRAIT_NO_ACTION | PV_TRAIT_OUT | PV_TRAIT_FLEEING))
    return 1;
  share -= kind->base_armour > 0 ? 0.06 * MAX (armour_gain, 0) : 0;
  share += traits & PV_TRAIT_HALF_THE_ATTACKS ? 0.3 : 0;
  share += (traits & PV_TRAIT_NO_CASTING) && casts ? 0.5 : 0;
  share -= traits & PV_TRAIT_TWICE_THE_ATTACKS ? 0.7 : 0;
  share -= traits & (PV_TRAIT_BLOCKS_BLOWS | PV_TRAIT_DECOYS) ? 0.4 : 0;
  share -= kind->hp_each_round > 0 ? 0.05 * kind->hp_each_round : 0;
  share += kind->whims.count > 0 ? 0.8 : 0;
  share -= 0.03 * kind->strength + (traits & (PV_TRAIT_RETALIATES) ? 0.3 : 0);
  for (int i = 0; i < kind->defences.count; i++)
    share -= 0.02 * kind->defences.items[i].armour + 0.01 * kind->defences.items[i].save
             + (kind->defences.items[i].takes != PV_TAKES_ALL) * 0.05;
  return CLAMP (traits & PV_TRAIT_ENDS_ON_ATTACKING ? share / 4 : share, -1, 1);
}

static double
count_rounds (const PvEffect *effect, PvVariables variables)
{
  return pv_formula_is_zero (&effect->amount)
             ? ROUNDS_THAT_DECIDE
             : MIN (get_mean (&effect->amount, variables), ROUNDS_THAT_DECIDE);
}

float
pv_effect_get_hindrance (const PvEffect *effect, PvVariables variables, const PvFighter *bearer)
{
  switch (pv_effect_type_get_info (effect->type)->purpose)
    {
    case PV_PURPOSE_AFFLICTS:
      return weigh_condition (effect->condition, bearer) * count_rounds (effect, variables)
             / ROUNDS_THAT_DECIDE;
    case PV_PURPOSE_SHIELDS:
      return -MIN (
          get_mean (&effect->amount, variables) / MAX (bearer != NULL ? bearer->max_hp : 1, 1), 1);
    case PV_PURPOSE_WEAKENS:
      return 0.3F;
    case PV_PURPOSE_DEFEATS:
      return 1;
    case PV_PURPOSE_NONE:
    case PV_PURPOSE_HURTS:
    case PV_PURPOSE_HEALS:
    case PV_PURPOSE_RELIEVES:
      break;
    }
  return 0;
}

static double
get_damage (const PvEffect *effect, PvVariables variables)
{
  PvPurpose purpose = pv_effect_type_get_info (effect->type)->purpose;

  if (purpose == PV_PURPOSE_AFFLICTS)
    return count_rounds (effect, variables)
           * (pv_dice_get_middle (&effect->condition->harm_each_round)
              + MAX (-effect->condition->hp_each_round, 0));
  return purpose == PV_PURPOSE_HURTS ? get_mean (&effect->amount, variables) : 0;
}

PvPlayedAs
pv_power_get_play (const PvPower *power)
{
  PvVariables some = { 6, 6 };
  PvPlayedAs play = PV_PLAY_NEVER;

  if (power->time > LONGEST_CASTING)
    return PV_PLAY_NEVER;
  if (pv_power_turns (power))
    return PV_PLAY_TURNING;
  for (int i = 0; i < power->effects.count; i++)
    {
      const PvEffect *effect = &power->effects.items[i];
      PvPurpose purpose = pv_effect_type_get_info (effect->type)->purpose;
      float hindrance = pv_effect_get_hindrance (effect, some, NULL);

      if (purpose == PV_PURPOSE_HEALS)
        return PV_PLAY_CURE;
      if (hindrance > 0 || get_damage (effect, some) > 0)
        play = power->aim == PV_MEANT_FOR_FOE ? PV_PLAY_ON_FOES : play;
      else if (play == PV_PLAY_NEVER && (hindrance < 0 || purpose == PV_PURPOSE_RELIEVES))
        play = PV_PLAY_HELP;
    }
  return play;
}

static double
get_chance_to_hit (const PvFight *fight, const PvFighter *attacker, const PvFighter *target,
                   int weapon)
{
  PvAim aim = pv_aim (fight, attacker, target, weapon, 0, PV_MANOEUVRE_NONE);

  return pv_aim_get_chance (&aim);
}

static void
add_effects (PvEffectOdds *odds, const PvEffects *effects, double chance, PvVariables variables,
             const PvFighter *target)
{
  double disables = 0;

  for (int i = 0; i < effects->count; i++)
    if (pv_effect_is_for (&effects->items[i], target, variables.level))
      {
        odds->damage += chance * get_damage (&effects->items[i], variables);
        disables += pv_effect_get_hindrance (&effects->items[i], variables, target);
      }
  odds->disables += chance * CLAMP (disables, 0, 1);
}

static PvEffectOdds
weigh_power (const PvFight *fight, const PvPower *power, const PvFighter *user,
             const PvFighter *target, bool has_touched)
{
  PvVariables variables = pv_fighter_get_variables (user, power, 0);
  PvProspect prospect = pv_power_face (power, fight, user, target, variables.level,
                                       pv_power_get_save_modifier (power, USUAL_CATCH));
  PvAim touch = pv_aim_touch (fight, user, target, power, variables);
  double chance = prospect.passes;
  double saves = prospect.saves;
  PvEffectOdds odds = { 0 };
  PvEffectOdds halved = { 0 };

  if (prospect.is_useless)
    return odds;
  if (pv_power_turns (power))
    return (PvEffectOdds){
      0, chance * (PV_TURN_NEVER - pv_turning_find (variables.level, target).needed) / 20
    };
  if (power->touch && !has_touched)
    chance *= pv_aim_get_chance (&touch);
  add_effects (&odds, &power->effects, chance * (1 - saves), variables, target);
  add_effects (&odds, &power->on_save, chance * saves, variables, target);
  if (power->save.call.halves)
    add_effects (&halved, &power->effects, chance * saves / 2, variables, target);
  odds.damage = (odds.damage + halved.damage) * prospect.scale;
  return odds;
}

static float
weigh_weapon (const PvFight *fight, const PvFighter *attacker, const PvFighter *target, int index)
{
  const PvWeapon *weapon = pv_sheet_get_weapon (attacker->sheet, index);
  PvAnswer answer = pv_fighter_answer (target, &attacker->figures->weapons[index].tags);
  PvDice dice = pv_fighter_get_damage (attacker, fight, index, target);
  double damage = MAX (pv_dice_get_middle (&dice), 1) * pv_answer_get_scale (&answer);
  int rate = pv_fighter_get_rate (attacker, index);

  if (weapon->on_hit != NULL)
    {
      PvEffectOdds odds = weigh_power (fight, weapon->on_hit, attacker, target, true);

      damage += (odds.damage + odds.disables * target->max_hp) / (weapon->on_roll > 0 ? 3 : 1);
    }
  return damage * pv_answer_get_chance_to_pass (&answer, true)
         * get_chance_to_hit (fight, attacker, target, index) * rate / PV_RATE_ONE;
}

/* Each weapon was weighed as if it struck every blow. Those of a routine take turns. */
static float
weigh_routine (const PvMatchup *matchup, const PvFigures *figures)
{
  float sum = 0;

  for (int i = 0; i < figures->n_routine; i++)
    sum += matchup->weapons[figures->routine[i]];
  return sum > 0 ? sum / (float)figures->n_routine : matchup->best_weapon;
}

const PvMatchup *
pv_playbook_match (PvPlaybook *self, const PvKind *attacker, const PvKind *target)
{
  const PvKind *first = &g_array_index (self->kinds, PvKind, 0);
  gint64 key = (attacker - first) * (gint64)self->kinds->len + (target - first);
  PvMatchup *matchup = &self->matchups[key < self->n_matchups ? key : key % self->n_matchups];
  const PvFigures *figures = attacker->model.figures;

  if (matchup->key == key + 1)
    return matchup;
  *matchup = (PvMatchup){ key + 1 };
  for (int i = 0; i <= attacker->model.sheet->weapons.count; i++)
    {
      matchup->weapons[i] = weigh_weapon (self->fight, &attacker->model, &target->model, i);
      matchup->best_weapon = MAX (matchup->best_weapon, matchup->weapons[i]);
    }
  if (figures->n_routine > 0)
    matchup->best_weapon = weigh_routine (matchup, figures);
  for (int i = 0; i < figures->n_powers; i++)
    if (attacker->powers[i].play == PV_PLAY_ON_FOES || attacker->powers[i].play == PV_PLAY_TURNING)
      matchup->powers[i] =
          weigh_power (self->fight, figures->powers[i], &attacker->model, &target->model, false);
  return matchup;
}

static PvPowerPlan
plan_power (const PvPower *power, const PvFighter *user)
{
  PvVariables variables = pv_fighter_get_variables (user, power, 0);
  int most = pv_power_count_targets (power, variables);
  int usual = pv_power_turns (power) ? most : power->count.any ? USUAL_CATCH : most;
  PvPowerPlan plan = { pv_power_get_play (power),
                       MIN (most, power->catches > 0 ? power->catches : usual),
                       get_mean (&power->repeat, variables),
                       get_mean (&power->hd_budget, variables) };

  if (!pv_formula_is_zero (&power->reaches))
    plan.most = MIN (plan.most, MAX ((int)get_mean (&power->reaches, variables), 1));
  if (power->repeat.text == NULL && plan.repeats <= 1)
    plan.repeats = 0;
  for (int i = 0; i < power->effects.count; i++)
    {
      const PvEffect *effect = &power->effects.items[i];
      PvDice dice = pv_formula_work_out (&effect->amount, variables);

      plan.scales_with_hp |=
          effect->amount.text != NULL && strstr (effect->amount.text, "hp") != NULL;
      if (pv_effect_type_get_info (effect->type)->purpose != PV_PURPOSE_HEALS)
        continue;
      if (effect->type == PV_EFFECT_HEAL_FULLY)
        dice.bonus = MAX (user->max_hp, 1);
      plan.healing += pv_dice_get_middle (&dice);
      plan.most_healing += pv_dice_highest_sum (&dice) + dice.bonus;
    }
  return plan;
}

/* It is at full strength, with only the conditions that will not pass by themselves. */
static void
make_kind (PvKind *kind, const PvFight *fight, const PvFighter *fighter)
{
  PvFighter *model = &kind->model;

  *model = *fighter;
  model->hp = model->max_hp;
  model->position = 0;
  model->n_conditions = 0;
  for (int i = 0; i < fighter->n_conditions; i++)
    if (fighter->conditions[i].rounds == 0)
      model->conditions[model->n_conditions++] = fighter->conditions[i];
  pv_fighter_refresh (model, fight);
  for (int i = 0; i < model->figures->n_powers; i++)
    {
      kind->powers[i] = plan_power (model->figures->powers[i], model);
      kind->has_powers |= kind->powers[i].play != PV_PLAY_NEVER;
    }
}

/* A power counts for a third: most run out, or wait between uses. */
static float
get_threat_to (PvPlaybook *self, const PvKind *kind, const PvKind *foe)
{
  const PvMatchup *matchup = pv_playbook_match (self, kind, foe);
  float best = matchup->best_weapon;

  for (int i = 0; i < kind->model.figures->n_powers; i++)
    {
      const PvPowerPlan *plan = &kind->powers[i];
      float each = matchup->powers[i].damage + matchup->powers[i].disables * foe->model.max_hp;
      float all = each * (plan->repeats > 0 ? plan->repeats : MIN (plan->most, USUAL_CATCH));

      best = MAX (best, matchup->best_weapon + all / 3);
    }
  return best;
}

static void
measure_threats (PvPlaybook *self)
{
  PvKind *kinds = &g_array_index (self->kinds, PvKind, 0);
  guint first_of_another_side = 0;

  while (first_of_another_side < self->kinds->len
         && pv_fighter_is_ally (&kinds[0].model, &kinds[first_of_another_side].model))
    first_of_another_side++;
  for (guint i = 0; i < self->kinds->len; i++)
    {
      guint first =
          pv_fighter_is_ally (&kinds[0].model, &kinds[i].model) ? first_of_another_side : 0;
      float sum = 0;
      int count = 0;

      for (guint j = first; j < MIN (self->kinds->len, first + SAMPLED_FOES); j++)
        if (!pv_fighter_is_ally (&kinds[i].model, &kinds[j].model))
          {
            sum += get_threat_to (self, &kinds[i], &kinds[j]);
            count++;
          }
      kinds[i].threat = MAX (sum / MAX (count, 1), LEAST_THREAT);
      kinds[i].weight = kinds[i].threat / MAX (kinds[i].model.max_hp, 1);
    }
}

PvPlaybook *
pv_playbook_new (const PvFight *fight)
{
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL);
  PvPlaybook *self = g_new0 (PvPlaybook, 1);

  self->fight = fight;
  self->kinds = g_array_new (FALSE, TRUE, sizeof (PvKind));
  self->kind_of = g_new0 (const PvKind *, (gsize)fight->n_fighters);
  PV_FOR_EACH_FIGHTER (fighter, fight)
    if (!g_hash_table_contains (places, fighter->figures))
      {
        g_hash_table_insert (places, (gpointer)fighter->figures,
                             GUINT_TO_POINTER (self->kinds->len));
        g_array_set_size (self->kinds, self->kinds->len + 1);
        make_kind (&g_array_index (self->kinds, PvKind, self->kinds->len - 1), fight, fighter);
      }
  PV_FOR_EACH_FIGHTER (fighter, fight)
    self->kind_of[fighter->id - 1] = &g_array_index (
        self->kinds, PvKind, GPOINTER_TO_UINT (g_hash_table_lookup (places, fighter->figures)));
  self->n_matchups = MIN ((gint64)self->kinds->len * self->kinds->len, MOST_MATCHUPS);
  self->matchups = g_new0 (PvMatchup, (gsize)self->n_matchups);
  measure_threats (self);
  return self;
}

void
pv_playbook_free (PvPlaybook *self)
{
  g_array_unref (self->kinds);
  g_free (self->kind_of);
  g_free (self->matchups);
  g_free (self);
}

const PvKind *const *
pv_playbook_get_kinds (const PvPlaybook *self)
{
  return self->kind_of;
}
