/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One effect on one creature, whether a table's row, a power, an area or a manoeuvre brings it. */

#include "engine/pv-run.h"

typedef struct
{
  PvRun *run;
  const PvEffect *effect;
  PvAmount *amount;
  PvOrigin *origin;
  PvFighter *target;
} Befalling;

int
pv_effect_roll (PvRun *run, PvRollName name, const PvFormula *formula, PvVariables variables)
{
  PvDice worked_out;
  const PvDice *dice = &formula->dice;
  int total;

  if (formula->text != NULL)
    {
      if (!pv_formula_try (formula, variables, &worked_out))
        {
          pv_run_refuse (run, PV_REFUSAL_FORMULA, NULL);
          return 0;
        }
      dice = &worked_out;
    }
  total = pv_dice_source_roll (run->dice, name, NULL, dice) + dice->bonus;
  if (ABS (total) > PV_MAX_NUMBER)
    pv_run_refuse (run, PV_REFUSAL_FORMULA, NULL);
  return CLAMP (total, -PV_MAX_NUMBER, PV_MAX_NUMBER);
}

static int
get_amount (const Befalling *befalling, PvRollName name)
{
  PvAmount *amount = befalling->amount;

  if (!amount->known)
    *amount = (PvAmount){ true, pv_effect_roll (befalling->run, name, &befalling->effect->amount,
                                                befalling->origin->variables) };
  return MAX (amount->value, 0);
}

static void
wound_with_the_weapon (const Befalling *befalling, PvBlow blow)
{
  PvStrike *strike = befalling->origin->strike;

  if (strike != NULL && strike->attacker != NULL)
    pv_wound_roll (befalling->run, strike, befalling->target, blow, 0);
}

/* What its source has no room for becomes temporary hit points. */
static void
feed (PvRun *run, PvFighter *source, int amount)
{
  int room = source->max_hp - source->hp;

  pv_harm_heal (run, source, MIN (amount, room), NULL);
  pv_harm_shield (run, source, amount - room);
}

static void
hurt (const Befalling *befalling)
{
  PvOrigin *origin = befalling->origin;
  PvFighter *target = befalling->target;
  int amount = get_amount (befalling, PV_ROLL_DAMAGE);
  bool is_on_a_foe = origin->source != NULL && !pv_fighter_is_ally (origin->source, target);
  PvHarm harm = { origin->halved ? amount / 2 : amount, &origin->tags,
                  is_on_a_foe ? origin->source : NULL, .admitted = true };
  int dealt = origin->strike != NULL
                  ? pv_wound_deal (befalling->run, origin->strike, target, amount)
                  : pv_harm_deal (befalling->run, target, &harm);

  origin->damage = pv_add_total (origin->damage, dealt);
  if (befalling->effect->feeds && origin->source != NULL)
    feed (befalling->run, origin->source, dealt);
}

/* A fumbler loses the weapon that it swung; anyone else, the first that is ready. Broken wins over
 * dropped. */
static void
take_weapon (const Befalling *befalling)
{
  const PvStrike *strike = befalling->origin->strike;
  PvFighter *victim = befalling->target;
  int weapon = strike != NULL && victim == strike->attacker ? strike->weapon
                                                            : pv_gear_find_one_to_take (victim);

  if (weapon < 0 || pv_sheet_get_weapon (victim->sheet, weapon)->kind == PV_WEAPON_NATURAL)
    {
      if (befalling->effect->or_damage)
        wound_with_the_weapon (befalling, PV_BLOW_NORMAL);
      else if (weapon >= 0)
        PV_TELL (befalling->run, PV_EVENT_GEAR, .who = victim->name, .gear.is_natural = true,
                 .what = pv_weapon_get_label (pv_sheet_get_weapon (victim->sheet, weapon)));
    }
  else if (befalling->effect->type == PV_EFFECT_BREAK)
    pv_gear_set (befalling->run, victim, weapon, PV_GEAR_BROKEN, 0);
  else if (victim->gear[weapon] != PV_GEAR_BROKEN)
    {
      int metres = get_amount (befalling, PV_ROLL_DISTANCE);

      pv_gear_set (befalling->run, victim, weapon, PV_GEAR_DROPPED,
                   MAX (metres, victim->metres_away[weapon]));
    }
}

/* The dead get no condition. */
static void
afflict (const Befalling *befalling)
{
  const PvEffect *effect = befalling->effect;
  const PvOrigin *origin = befalling->origin;
  PvCondition condition = { effect->condition, .secret = origin->has_secrecy
                                                             ? origin->secret
                                                             : effect->condition->secret };
  bool is_from_a_foe = origin->source != NULL && !origin->source->figures->in_party;
  int charges;

  if (befalling->target->status == PV_STATUS_DEAD)
    return;

  condition.secret =
      condition.secret || (is_from_a_foe && (condition.kind->traits & PV_TRAIT_SUBTLE));
  condition.untimed =
      is_from_a_foe && origin->is_power && pv_fighter_is_ally (origin->source, befalling->target);
  if (!pv_formula_is_zero (&effect->amount))
    {
      condition.rounds = get_amount (befalling, PV_ROLL_DURATION);
      if (condition.rounds == 0)
        return;
    }
  charges = pv_effect_roll (befalling->run, PV_ROLL_COUNT, &effect->charges, origin->variables);
  if (charges > PV_MAX_CHARGES)
    pv_run_refuse (befalling->run, PV_REFUSAL_FORMULA, NULL);
  condition.charges = (guint)CLAMP (charges, 0, PV_MAX_CHARGES);
  condition.owes_turn = origin->is_power && (condition.kind->traits & PV_TRAIT_NO_ACTION);
  if ((condition.kind->traits & PV_TRAITS_OF_OPENINGS) && origin->opponent != NULL)
    condition.opponent = (guint)origin->opponent->id;
  pv_conditions_add (befalling->run, befalling->target, condition);
}

static void
offer_free_attack (PvRun *run, const PvFighter *opponent, PvFighter *victim)
{
  if (opponent == NULL || pv_fighter_is_open_to (victim, opponent->id))
    return;
  for (int i = 0; i < PV_MAX_FREE_ATTACKS; i++)
    if (victim->open_to[i] == 0)
      {
        victim->open_to[i] = opponent->id;
        PV_TELL (run, PV_EVENT_FREE_ATTACK, .who = opponent->name, .whom = victim->name);
        return;
      }
}

static bool
bears_openly (const PvFighter *fighter, const char *id)
{
  for (int i = 0; i < fighter->n_conditions; i++)
    if (!fighter->conditions[i].secret && g_str_equal (fighter->conditions[i].kind->id, id))
      return true;
  return false;
}

static void
relieve (PvRun *run, PvFighter *fighter, GStrv ids)
{
  for (char **id = ids; *id != NULL; id++)
    {
      const PvConditionKind *cleared;

      if (bears_openly (fighter, *id))
        pv_spotlight_show (run, fighter, (PvLitChange){ 0 });
      cleared = pv_conditions_clear (run->fight, fighter, *id);
      if (cleared != NULL)
        PV_TELL (run, PV_EVENT_RECOVERED, .who = fighter->name, .condition = cleared);
    }
}

void
pv_effect_apply (PvRun *run, const PvEffect *effect, PvAmount *amount, PvOrigin *origin,
                 PvFighter *target)
{
  Befalling befalling = { run, effect, amount, origin, target };
  bool is_alive = target->status != PV_STATUS_DEAD;

  switch (effect->type)
    {
    case PV_EFFECT_DAMAGE:
      if (pv_formula_is_zero (&effect->amount))
        wound_with_the_weapon (&befalling, effect->blow);
      else
        hurt (&befalling);
      break;
    case PV_EFFECT_EXTRA_DAMAGE:
      hurt (&befalling);
      break;
    case PV_EFFECT_CONDITION:
      afflict (&befalling);
      break;
    case PV_EFFECT_DISARM:
    case PV_EFFECT_BREAK:
      take_weapon (&befalling);
      break;
    case PV_EFFECT_KILL:
      pv_harm_kill (run, target);
      break;
    case PV_EFFECT_FREE_ATTACK:
      offer_free_attack (run, origin->opponent, target);
      break;
    case PV_EFFECT_ROLL_TWICE:
      origin->rolls_owed += 2;
      break;
    case PV_EFFECT_HEAL:
      if (is_alive)
        pv_harm_heal (run, target, get_amount (&befalling, PV_ROLL_HEAL), NULL);
      break;
    case PV_EFFECT_TEMPORARY:
      if (is_alive)
        pv_harm_shield (run, target, get_amount (&befalling, PV_ROLL_HEAL));
      break;
    case PV_EFFECT_CLEAR:
      relieve (run, target, effect->conditions);
      break;
    case PV_EFFECT_DRAIN:
      if (is_alive)
        pv_harm_drain (run, target, get_amount (&befalling, PV_ROLL_COUNT));
      break;
    case PV_EFFECT_CREATURES:
    case PV_EFFECT_TURN:
      /* pv_turning_judge () has put another effect in its place. */
      break;
    }
}
