/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The steps through which a power takes each of its targets. An area is a power made on the spot.
 */

#include "engine/pv-run.h"

#include "fight/pv-melee.h"

typedef struct
{
  PvRun *run;
  PvCasting *casting;
  PvTargetFate *fates;       /* by the place of a target; "affected" until a step says otherwise */
  const PvEffect **verdicts; /* the same, for turning */
  PvAmount on_save[PV_MAX_EFFECTS];
  PvAmount on_foes[PV_MAX_EFFECTS];
  bool sums_up;
  const PvFighter *first_afflicted; /* (nullable): NULL too if they are of several entries */
  PvEvent summary;
  PvEvent unharmed;
} Landing;

static PvFighter *
get_target (const Landing *landing, int place)
{
  return &landing->run->fight->fighters[landing->casting->targets[place] - 1];
}

/* The weakest first. What is left over is lost. */
static void
spend_budget (Landing *landing)
{
  const PvCasting *casting = landing->casting;
  int *places = g_newa (int, (gsize)casting->n_targets);
  gint64 left = (gint64)PV_PARTS_OF_A_DIE
                * pv_effect_roll (landing->run, PV_ROLL_COUNT, &casting->power->hd_budget,
                                  casting->origin.variables);
  int count = 0;

  for (int i = 0; i < casting->n_targets; i++)
    if (landing->fates[i] == PV_FATE_AFFECTED)
      places[count++] = i;
  pv_fight_sort_by_strength (landing->run->fight, casting->targets, places, count);
  for (int i = 0; i < count; i++)
    {
      left -= pv_hit_dice_get_cost (pv_fighter_get_hit_dice (get_target (landing, places[i])));
      if (left < 0)
        landing->fates[places[i]] = PV_FATE_SPARED;
    }
}

/* Only so many of the targets, in the order given. */
static void
limit_reach (Landing *landing)
{
  const PvCasting *casting = landing->casting;
  int left = pv_effect_roll (landing->run, PV_ROLL_COUNT, &casting->power->reaches,
                             casting->origin.variables);

  for (int i = 0; i < casting->n_targets; i++)
    if (landing->fates[i] == PV_FATE_AFFECTED && left-- <= 0)
      landing->fates[i] = PV_FATE_SPARED;
}

static bool
is_foe (const PvCasting *casting, const PvFighter *target)
{
  return casting->origin.source != NULL && !pv_fighter_is_ally (casting->origin.source, target);
}

static bool
must_touch (const PvCasting *casting, const PvFighter *target)
{
  return casting->power->touch && !casting->has_touched
         && (casting->origin.source == NULL || is_foe (casting, target));
}

/* As by a bare hand, with no critical or fumble. A hazard has only its own bonus. */
static bool
touches (PvRun *run, const PvCasting *casting, const PvFighter *target)
{
  const PvPower *power = casting->power;
  PvFighter *user = casting->origin.source;
  PvVariables variables = casting->origin.variables;
  PvAim aim = user != NULL
                  ? pv_aim_touch (run->fight, user, target, power, variables)
                  : (PvAim){ .needed = pv_fighter_get_armour_class (target)
                                       - pv_formula_work_out (&power->to_hit, variables).bonus };
  int roll = aim.automatic == PV_RESULT_MISS
                 ? pv_dice_source_roll_check (run->dice, PV_ROLL_ATTACK, NULL, 20, aim.needed)
                 : 0;
  bool hits = roll == 0 || pv_aim_hits (roll, roll - aim.needed);

  if (pv_run_minds_melee (run) && !power->ranged && user != NULL)
    pv_melee_join (user, target);
  PV_TELL (run, PV_EVENT_ATTACK, .who = user != NULL ? user->name : pv_power_get_label (power),
           .whom = target->name, .roll = roll, .needed = aim.needed,
           .result = hits ? PV_RESULT_HIT : PV_RESULT_MISS);
  return hits;
}

static bool
saves (PvRun *run, PvCasting *casting, PvFighter *target)
{
  const PvPower *power = casting->power;
  int weakness = pv_power_get_weakness (power, target);
  bool is_made;

  casting->saves.modifier += weakness;
  is_made = pv_saves_roll (run, &casting->saves, target);
  casting->saves.modifier -= weakness;
  if (is_made && power->once)
    {
      memmove (target->withstood + 1, target->withstood,
               sizeof target->withstood - sizeof *target->withstood);
      target->withstood[0] = pv_run_keep_name (run, pv_power_get_name (power));
    }
  return is_made;
}

/* Magic resistance does not stop what a friend casts. */
static PvTargetFate
put_to_the_test (PvRun *run, PvCasting *casting, PvFighter *target)
{
  const PvPower *power = casting->power;

  if (must_touch (casting, target) && !touches (run, casting, target))
    return PV_FATE_MISSED;
  if (pv_harm_is_stopped (run, target, &casting->origin.tags, power->aim == PV_MEANT_FOR_FOE))
    return PV_FATE_RESISTED;
  if (pv_power_allows_save (power, casting->origin.source, target, casting->origin.variables.level)
      && saves (run, casting, target))
    return PV_FATE_SAVED;
  return PV_FATE_AFFECTED;
}

/* Among several targets, the lost get no condition. */
static bool
is_passed_over (const PvCasting *casting, const PvFighter *target)
{
  return target->status != PV_STATUS_UP && casting->n_targets > 1 && pv_fighter_is_lost (target);
}

static void
apply_all (Landing *landing, const PvEffects *effects, PvAmount *amounts, PvFighter *target)
{
  PvOrigin *origin = &landing->casting->origin;

  bool is_for[PV_MAX_EFFECTS];

  /* All are settled on the target as it stands, before the first changes it. */
  for (int i = 0; i < effects->count; i++)
    is_for[i] = pv_effect_is_for (&effects->items[i], target, origin->variables.level);
  for (int i = 0; i < effects->count; i++)
    if (is_for[i] && (!origin->halved || effects->items[i].type == PV_EFFECT_DAMAGE)
        && !(effects->items[i].type == PV_EFFECT_CONDITION
             && is_passed_over (landing->casting, target)))
      pv_effect_apply (landing->run, &effects->items[i], &amounts[i], origin, target);
}

/* A save that halves takes half the damage, and nothing else. */
static void
befall (Landing *landing, int place)
{
  PvCasting *casting = landing->casting;
  const PvPower *power = casting->power;
  PvFighter *target = get_target (landing, place);
  bool was_up = target->status == PV_STATUS_UP;

  if (landing->fates[place] == PV_FATE_SAVED)
    {
      casting->origin.halved = true;
      if (power->save.call.halves)
        apply_all (landing, &power->effects, casting->amounts, target);
      casting->origin.halved = false;
      apply_all (landing, &power->on_save, landing->on_save, target);
    }
  else if (landing->fates[place] != PV_FATE_AFFECTED)
    return;
  else if (pv_power_turns (power))
    pv_effect_apply (landing->run, landing->verdicts[place], &(PvAmount){ 0 }, &casting->origin,
                     target);
  else if (power->on_foes.count > 0 && is_foe (casting, target))
    apply_all (landing, &power->on_foes, landing->on_foes, target);
  else
    apply_all (landing, &power->effects, casting->amounts, target);
  landing->summary.area.fallen += was_up && target->status != PV_STATUS_UP;
}

/* A horde's members are summed up; everyone else is told by name. */
static void
choose_telling (Landing *landing, const PvFighter *target)
{
  PvRun *run = landing->run;

  run->minor = landing->casting->n_targets > 1 && !landing->casting->power->touch
               && !pv_power_repeats (landing->casting->power)
               && pv_fight_get_entry_of (run->fight, target)->is_horde;
  landing->sums_up = landing->sums_up || run->minor;
}

/* Counts the conditions that just landed on one of a horde, of the first kind that did. Anyone else
 * was told by name, and is not counted again. */
static void
note_conditions (Landing *landing, const PvFighter *target, guint first)
{
  const GArray *events = landing->run->events;

  for (guint i = first; i < events->len; i++)
    {
      const PvEvent *event = &g_array_index (events, PvEvent, i);

      if (event->type != PV_EVENT_CONDITION || !landing->run->minor)
        continue;
      if (landing->summary.condition == NULL)
        landing->summary.condition = event->condition;
      if (event->condition != landing->summary.condition)
        continue;
      if (landing->summary.area.afflicted++ == 0)
        landing->first_afflicted = target;
      else if (landing->first_afflicted != NULL && landing->first_afflicted->entry != target->entry)
        landing->first_afflicted = NULL;
    }
}

static void
tell_fate (Landing *landing, const PvFighter *target, PvTargetFate fate)
{
  const PvPower *power = landing->casting->power;

  if (power->id != NULL)
    PV_TELL (landing->run, PV_EVENT_FATE, .who = target->name, .what = pv_power_get_name (power),
             .fate = fate, .minor = fate != PV_FATE_SPARED,
             .number = fate == PV_FATE_SPARED ? (int)pv_power_explain_sparing (
                           power, target, landing->casting->origin.variables.level)
                                              : 0);
  landing->summary.area.caught +=
      fate > PV_FATE_SAVED
      || (fate == PV_FATE_SAVED && (power->save.call.halves || power->on_save.count > 0));
  landing->unharmed.fates.spared +=
      landing->run->minor && fate == PV_FATE_SPARED && power->id != NULL;
  landing->unharmed.fates.resisted += landing->run->minor && fate == PV_FATE_RESISTED;
}

/* A target resists or saves once, as the first of its share reaches it. It is not said to be
 * missed while it @has_more to come. */
static void
reach (Landing *landing, int place, bool has_more)
{
  PvRun *run = landing->run;
  PvFighter *target = get_target (landing, place);
  guint first = run->events != NULL ? run->events->len : 0;

  if (run->events != NULL)
    choose_telling (landing, target);
  if (landing->fates[place] == PV_FATE_AFFECTED)
    landing->fates[place] = put_to_the_test (run, landing->casting, target);
  if (has_more && landing->fates[place] == PV_FATE_MISSED)
    return;
  landing->casting->last_fate = landing->fates[place];
  if (run->events != NULL)
    tell_fate (landing, target, landing->fates[place]);
  if (landing->fates[place] >= PV_FATE_SAVED)
    befall (landing, place);
  if (run->events != NULL)
    note_conditions (landing, target, first);
}

static void
roll_afresh (Landing *landing)
{
  memset (landing->casting->amounts, 0, sizeof landing->casting->amounts);
  memset (landing->on_save, 0, sizeof landing->on_save);
  memset (landing->on_foes, 0, sizeof landing->on_foes);
}

/* The place of the target that gets the repeat @index: its first, if it is named several times. */
static int
find_share (const PvCasting *casting, int index)
{
  int place = 0;

  while (casting->targets[place] != casting->targets[index % casting->n_targets])
    place++;
  return place;
}

static bool
has_share_after (const PvCasting *casting, int index, int times)
{
  for (int later = index + 1; later < times; later++)
    if (casting->targets[later % casting->n_targets]
        == casting->targets[index % casting->n_targets])
      return true;
  return false;
}

/* The repeats are dealt round the targets in order. One that gets none is spared. Each rolls to
 * hit, if the power must. */
static void
deal_round (Landing *landing)
{
  const PvCasting *casting = landing->casting;
  int times = pv_effect_roll (landing->run, PV_ROLL_COUNT, &casting->power->repeat,
                              casting->origin.variables);

  if (times > PV_MAX_REPEAT)
    pv_run_refuse (landing->run, PV_REFUSAL_FORMULA, NULL);
  times = CLAMP (times, 0, PV_MAX_REPEAT);
  for (int i = 0; i < MAX (times, casting->n_targets); i++)
    {
      int place = find_share (casting, i);
      const PvFighter *target = get_target (landing, place);
      bool was_missed = landing->fates[place] == PV_FATE_MISSED;

      if (i >= times && i != place)
        continue;
      roll_afresh (landing);
      if (i >= times)
        landing->fates[place] = PV_FATE_SPARED;
      else if (was_missed)
        landing->fates[place] = PV_FATE_AFFECTED;
      if (i == place || was_missed)
        reach (landing, place, has_share_after (casting, i, times));
      else if ((landing->fates[place] == PV_FATE_AFFECTED
                || (landing->fates[place] == PV_FATE_SAVED && casting->power->save.call.halves))
               && (!must_touch (casting, target) || touches (landing->run, casting, target)))
        befall (landing, place);
    }
}

/* "4 skeletons", and not "4 targets", when they are of one horde. */
static void
name_afflicted (Landing *landing)
{
  const PvFighter *first = landing->first_afflicted;
  const PvRun *run = landing->run;

  if (first == NULL
      || (landing->summary.area.afflicted > 1
          && !pv_sheet_is_common_noun (first->sheet,
                                       pv_fight_get_entry_of (run->fight, first)->name)))
    return;
  landing->summary.feminine = first->sheet->feminine;
  landing->summary.what = landing->summary.area.afflicted > 1
                              ? pv_run_name_entry (run, pv_fight_get_entry_of (run->fight, first))
                              : first->name;
}

static void
sum_up (Landing *landing)
{
  PvRun *run = landing->run;
  const PvCasting *casting = landing->casting;
  const PvEffects *effects = &casting->power->effects;

  if (!casting->has_touched)
    pv_saves_sum_up (run, &casting->saves);
  if (run->events == NULL)
    return;
  for (int i = 0; i < effects->count; i++)
    if (effects->items[i].type == PV_EFFECT_DAMAGE && casting->amounts[i].known)
      landing->summary.area.damage += MAX (casting->amounts[i].value, 0);
  if (run->spotlight != NULL && run->spotlight->total.damage > 0 && casting->power->save.call.halves
      && !pv_power_repeats (casting->power))
    run->spotlight->full_damage = landing->summary.area.damage;
  if (!landing->sums_up)
    return;
  name_afflicted (landing);
  if (casting->power->save.call.halves && casting->saves.rolled > 0 && casting->saves.failed == 0
      && casting->saves.rolled == landing->summary.area.caught)
    landing->summary.area.damage /= 2;
  if (landing->summary.area.damage + landing->summary.area.fallen + landing->summary.area.afflicted
      > 0)
    pv_run_tell (run, landing->summary);
  if (landing->unharmed.fates.spared + landing->unharmed.fates.resisted > 0)
    pv_run_tell (run, landing->unharmed);
}

/* One that could only afflict the lost spends neither its reach nor a saving throw on them. */
static bool
concerns (const PvCasting *casting, const PvFighter *target, bool revives)
{
  const PvPower *power = casting->power;

  if ((target->status == PV_STATUS_DEAD) != revives)
    return false;
  if (!revives && is_passed_over (casting, target) && !pv_power_has_effect (power, PV_EFFECT_DAMAGE)
      && (pv_power_turns (power) || pv_power_has_effect (power, PV_EFFECT_CONDITION)))
    return false;
  return pv_power_is_for (power, target, casting->origin.variables.level);
}

void
pv_casting_land (PvRun *run, PvCasting *casting)
{
  const PvPower *power = casting->power;
  int count = casting->n_targets;
  bool revives = pv_power_has_effect (power, PV_EFFECT_REVIVE);
  Landing landing = { run,
                      casting,
                      g_newa (PvTargetFate, (gsize)count + 1),
                      g_newa (const PvEffect *, (gsize)count + 1),
                      .summary = { PV_EVENT_AREA },
                      .unharmed = { PV_EVENT_FATES } };

  if (count == 0)
    return;
  casting->origin.is_power = power->id != NULL;
  casting->origin.power = power;
  casting->origin.level = MAX (casting->origin.level, casting->origin.variables.level);
  casting->saves = (PvSaves){ &power->save.call, &casting->origin.tags,
                              casting->modifier + pv_power_get_save_modifier (power, count) };
  for (int i = 0; i < count; i++)
    landing.fates[i] =
        concerns (casting, get_target (&landing, i), revives) ? PV_FATE_AFFECTED : PV_FATE_SPARED;
  if (!pv_formula_is_zero (&power->reaches))
    limit_reach (&landing);
  if (!pv_formula_is_zero (&power->hd_budget))
    spend_budget (&landing);
  if (pv_power_turns (power))
    pv_turning_judge (run, casting, landing.fates, landing.verdicts);

  if (pv_power_repeats (power))
    deal_round (&landing);
  else
    for (int i = 0; i < count; i++)
      reach (&landing, i, false);
  run->minor = false;
  sum_up (&landing);
}

/* Its damage is rolled first, whoever saves. */
void
pv_do_area (PvRun *run)
{
  const PvCommand *command = run->command;
  const PvArea *area = &command->area;
  PvEffect effects[2];
  PvPower power = { .save.call = area->save, .effects.items = effects };
  PvCasting casting = {
    &power,
    { .tags = command->tags, .has_secrecy = true, .secret = area->condition.secret },
    command->targets,
    command->n_targets,
    command->modifier
  };

  /* With tags, the defences answer by themselves. */
  for (int i = 0;
       i < command->n_targets && area->condition.kind != NULL && pv_tags_is_empty (&command->tags);
       i++)
    if (!pv_conditions_allow (run, pv_fight_get_fighter (run->fight, command->targets[i]),
                              area->condition.kind))
      return;
  if (area->damage != NULL)
    {
      effects[power.effects.count++] = (PvEffect){ PV_EFFECT_DAMAGE, .amount.dice = *area->damage };
      casting.amounts[0] =
          (PvAmount){ true, pv_effect_roll (run, PV_ROLL_DAMAGE, &effects[0].amount,
                                            (PvVariables){ 0 }) };
    }
  if (area->condition.kind != NULL)
    {
      pv_fight_learn_condition (run->fight, area->condition.kind);
      effects[power.effects.count++] =
          (PvEffect){ PV_EFFECT_CONDITION, .condition = area->condition.kind,
                      .amount.dice.bonus = area->condition.rounds };
    }
  pv_casting_land (run, &casting);
  run->outcome->damage = casting.origin.damage;
}
