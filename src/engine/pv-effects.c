/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One effect on one creature, whether a table's row, a power, an area or a manoeuvre brings it. */

#include "engine/pv-run.h"

#include "rules/pv-creature-book.h"

typedef struct
{
  PvRun *run;
  const PvEffect *effect;
  PvAmount *amount;
  PvOrigin *origin;
  PvFighter *target;
} Impact;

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
get_amount (const Impact *impact, PvRollName name)
{
  PvAmount *amount = impact->amount;

  if (!amount->known)
    *amount = (PvAmount){ true, pv_effect_roll (impact->run, name, &impact->effect->amount,
                                                impact->origin->variables) };
  return MAX (amount->value, 0);
}

static void
wound_with_the_weapon (const Impact *impact, PvBlow blow)
{
  PvStrike *strike = impact->origin->strike;

  if (strike != NULL && strike->attacker != NULL)
    pv_wound_roll (impact->run, strike, impact->target, blow, 0);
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
hurt (const Impact *impact)
{
  PvOrigin *origin = impact->origin;
  PvFighter *target = impact->target;
  int amount = get_amount (impact, PV_ROLL_DAMAGE);
  bool is_on_a_foe = origin->source != NULL && !pv_fighter_is_ally (origin->source, target);
  PvHarm harm = { origin->halved ? amount / 2 : amount, &origin->tags,
                  is_on_a_foe ? origin->source : NULL, .admitted = true };
  int dealt = origin->strike != NULL ? pv_wound_deal (impact->run, origin->strike, target, amount)
                                     : pv_harm_deal (impact->run, target, &harm);

  origin->damage = pv_add_total (origin->damage, dealt);
  if (impact->effect->feeds && origin->source != NULL)
    feed (impact->run, origin->source, dealt);
}

/* A fumbler loses the weapon that it swung; anyone else, the first that is ready. Broken wins over
 * dropped, and a claw is neither. */
static void
take_weapon (const Impact *impact)
{
  PvStrike *strike = impact->origin->strike;
  PvFighter *victim = impact->target;
  int weapon = strike != NULL && victim == strike->attacker ? strike->weapon
                                                            : pv_gear_find_one_to_take (victim);

  if (weapon < 0 || pv_sheet_get_weapon (victim->sheet, weapon)->kind == PV_WEAPON_NATURAL)
    {
      if (strike != NULL && victim == strike->attacker && impact->run->outcome->n_rows == 1)
        strike->kept_weapon = true;
      if (impact->effect->or_damage)
        wound_with_the_weapon (impact, PV_BLOW_NORMAL);
      else if (weapon >= 0)
        PV_TELL (impact->run, PV_EVENT_GEAR, .who = victim->name, .gear.is_natural = true,
                 .what = pv_weapon_get_label (pv_sheet_get_weapon (victim->sheet, weapon)));
    }
  else if (impact->effect->type == PV_EFFECT_BREAK)
    pv_gear_set (impact->run, victim, weapon, PV_GEAR_BROKEN, 0);
  else if (victim->gear[weapon] != PV_GEAR_BROKEN)
    {
      int metres = get_amount (impact, PV_ROLL_DISTANCE);

      pv_gear_set (impact->run, victim, weapon, PV_GEAR_DROPPED,
                   MAX (metres, victim->metres_away[weapon]));
    }
}

/* Whoever gives a condition that hangs on it is marked, which spares a search at each wound. */
static PvProvenance
make_source (const Impact *impact)
{
  const PvOrigin *origin = impact->origin;
  const PvEffect *effect = impact->effect;
  const PvPower *power = origin->power;

  if (power == NULL || power->id == NULL || origin->source == NULL)
    return (PvProvenance){ NULL };
  origin->source->sustains |= effect->upkeep != 0;
  return (PvProvenance){ pv_run_keep_name (impact->run, pv_power_get_name (power)),
                         origin->source->id,
                         (guint)CLAMP (origin->level, 0, PV_MAX_DICE),
                         pv_tags_has (&origin->tags, PV_TAG_SPELL),
                         effect->upkeep,
                         effect->saves_again && power->save.call.allowed
                             ? 1 + power->save.call.against
                             : 0 };
}

/* The dead get no condition. */
static void
afflict (const Impact *impact)
{
  const PvEffect *effect = impact->effect;
  const PvOrigin *origin = impact->origin;
  PvCondition condition = { effect->condition, .secret = origin->has_secrecy
                                                             ? origin->secret
                                                             : effect->condition->secret };
  bool is_from_a_foe = origin->source != NULL && !origin->source->figures->in_party;
  int charges;

  if (impact->target->status == PV_STATUS_DEAD)
    return;

  condition.secret =
      condition.secret || (is_from_a_foe && (condition.kind->traits & PV_TRAIT_SUBTLE));
  condition.untimed =
      is_from_a_foe && origin->is_power && pv_fighter_is_ally (origin->source, impact->target);
  if (!pv_formula_is_zero (&effect->amount))
    {
      condition.rounds = get_amount (impact, PV_ROLL_DURATION);
      if (condition.rounds == 0)
        return;
    }
  charges = pv_formula_is_zero (&effect->charges)
                ? 0
                : pv_effect_roll (impact->run, PV_ROLL_COUNT, &effect->charges, origin->variables);
  if (charges > PV_MAX_CHARGES)
    pv_run_refuse (impact->run, PV_REFUSAL_FORMULA, NULL);
  condition.charges = (guint)CLAMP (charges, 0, PV_MAX_CHARGES);
  condition.owes_turn = origin->is_power && (condition.kind->traits & PV_TRAIT_NO_ACTION);
  if ((condition.kind->traits & PV_TRAITS_OF_OPENINGS) && origin->opponent != NULL)
    condition.opponent = (guint)origin->opponent->id;
  condition.source = make_source (impact);
  pv_sources_afflict (impact->run, impact->target, condition);
  /* Nobody lives on with no Strength at all. */
  if (condition.kind->strength < 0 && pv_fighter_get_strength (impact->target).score == 0)
    pv_harm_kill (impact->run, impact->target);
}

static void
shield (const Impact *impact)
{
  PvFighter *target = impact->target;
  int before = target->temp_hp;
  int amount;

  impact->run->dice->label = pv_effect_type_get_info (PV_EFFECT_TEMPORARY)->label;
  amount = get_amount (impact, PV_ROLL_HEAL);
  impact->run->dice->label = NULL;
  pv_harm_shield (impact->run, target, amount);
  if (target->temp_hp > before)
    target->temp_from = make_source (impact).power;
}

/* A table's creatures are met, and do nothing here. */
static void
summon (const Impact *impact)
{
  PvRun *run = impact->run;
  const PvOrigin *origin = impact->origin;
  const PvCreature *creature = pv_creature_find_built_in (impact->effect->creature);
  PvArrival arrival = { .condition = { pv_condition_kind_find ("summoned", NULL) } };

  if (origin->power == NULL || origin->source == NULL
      || !pv_run_takes_arrival (run, &arrival, impact->effect, origin->source))
    return;
  if (creature == NULL)
    {
      pv_run_refuse (run, PV_REFUSAL_NO_SUCH_CREATURE, impact->effect->creature);
      return;
    }
  arrival.count = get_amount (impact, PV_ROLL_COUNT);
  arrival.condition.rounds =
      pv_effect_roll (run, PV_ROLL_DURATION, &impact->effect->stay, origin->variables);
  arrival.condition.rounds = MAX (arrival.condition.rounds, 0);
  arrival.condition.source = make_source (impact);
  if (arrival.count == 0)
    return;
  if (arrival.reserve == 0)
    arrival.sheet = pv_creature_to_local_sheet (creature, run->fight->ruleset);
  pv_run_expect (run, arrival, origin->source);
}

static void
wither (const Impact *impact)
{
  PvFighter *target = impact->target;
  PvOrigin *origin = impact->origin;
  int amount = target->hp + target->temp_hp - get_amount (impact, PV_ROLL_DAMAGE);

  origin->damage =
      pv_add_total (origin->damage, pv_harm_deal (impact->run, target,
                                                  &(PvHarm){ amount, .source = origin->source }));
}

static void
restore (const Impact *impact)
{
  PvFighter *target = impact->target;
  int drained = MAX (target->drained - get_amount (impact, PV_ROLL_COUNT), 0);

  if (drained == target->drained)
    return;
  PV_TELL (impact->run, PV_EVENT_EDITED, .who = target->name);
  pv_wear_apply (impact->run, target, &(PvWear){ true, drained });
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
relieve_of (PvRun *run, PvFighter *fighter, const char *id)
{
  const PvConditionKind *cleared;

  if (bears_openly (fighter, id))
    pv_spotlight_show (run, fighter, (PvLitChange){ 0 });
  cleared = pv_conditions_clear (run->fight, fighter, id);
  if (cleared != NULL)
    PV_TELL (run, PV_EVENT_RECOVERED, .who = fighter->name, .condition = cleared);
}

static void
relieve (PvRun *run, PvFighter *fighter, GStrv ids)
{
  for (char **id = ids; *id != NULL; id++)
    for (const PvConditionKind *ill; (ill = pv_fighter_find_ill (fighter, *id)) != NULL;)
      relieve_of (run, fighter, ill->id);
}

void
pv_effect_apply (PvRun *run, const PvEffect *effect, PvAmount *amount, PvOrigin *origin,
                 PvFighter *target)
{
  Impact impact = { run, effect, amount, origin, target };
  bool is_alive = target->status != PV_STATUS_DEAD;

  switch (effect->type)
    {
    case PV_EFFECT_DAMAGE:
      if (pv_formula_is_zero (&effect->amount))
        wound_with_the_weapon (&impact, effect->blow);
      else
        hurt (&impact);
      break;
    case PV_EFFECT_EXTRA_DAMAGE:
      hurt (&impact);
      break;
    case PV_EFFECT_CONDITION:
      afflict (&impact);
      break;
    case PV_EFFECT_DISARM:
    case PV_EFFECT_BREAK:
      take_weapon (&impact);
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
      if (is_alive && pv_fighter_find_rot (target) == NULL)
        pv_harm_heal (run, target, get_amount (&impact, PV_ROLL_HEAL), NULL);
      break;
    case PV_EFFECT_TEMPORARY:
      if (is_alive)
        shield (&impact);
      break;
    case PV_EFFECT_CLEAR:
      relieve (run, target, effect->conditions);
      break;
    case PV_EFFECT_DRAIN:
      if (is_alive)
        pv_harm_drain (run, target, get_amount (&impact, PV_ROLL_COUNT));
      break;
    case PV_EFFECT_DISPEL:
      pv_sources_dispel (run, target, origin->source, origin->level);
      break;
    case PV_EFFECT_RESTORE:
      restore (&impact);
      break;
    case PV_EFFECT_REVIVE:
      pv_harm_revive (run, target);
      break;
    case PV_EFFECT_HEAL_FULLY:
      if (is_alive)
        pv_harm_heal (run, target, target->max_hp - target->hp, NULL);
      break;
    case PV_EFFECT_WITHER:
      wither (&impact);
      break;
    case PV_EFFECT_CREATURES:
      summon (&impact);
      break;
    case PV_EFFECT_TURN:
      /* pv_turning_judge () has put another effect in its place. */
      break;
    }
}
