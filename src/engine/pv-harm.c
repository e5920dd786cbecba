/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hit points: damage, healing, drain, falling and death. */

#include "engine/pv-run.h"

#include "fight/pv-melee.h"
#include "rules/pv-levels.h"
#include "rules/pv-slots.h"

static void
tell_status (PvRun *run, PvFighter *fighter, PvStatus old)
{
  if (fighter->status == old)
    return;
  PV_TELL (run, PV_EVENT_STATUS, .who = fighter->name,
           .fall = { fighter->status, run->command->type == PV_COMMAND_KILL });
  if (run->spotlight != NULL && (old == PV_STATUS_UP || fighter->status == PV_STATUS_UP))
    pv_spotlight_show (
        run, fighter, (PvLitChange){ .fallen = old == PV_STATUS_UP, .risen = old != PV_STATUS_UP });
  fighter->has_died |= fighter->status == PV_STATUS_DEAD;
  /* The fallen are in no melee, so a rehearsal undoes their ties only for the few who get up. */
  if ((run->fight->cast != NULL ? fighter->status : old) == PV_STATUS_UP
      && pv_run_minds_melee (run))
    pv_melee_leave (run->fight, fighter);
  if (old != PV_STATUS_UP)
    return;
  fighter->has_fallen = true;
  if (fighter->sustains)
    pv_conditions_check_upkeep (run, fighter, false);
  pv_morale_note_fall (run, fighter);
}

void
pv_harm_settle (PvRun *run, PvFighter *fighter)
{
  PvStatus old = fighter->status;

  pv_fighter_refresh (fighter, run->fight);
  tell_status (run, fighter, old);
}

/* The same, when only its hit points have changed. */
static void
settle_status (PvRun *run, PvFighter *fighter)
{
  PvStatus old = fighter->status;

  pv_fighter_refresh_status (fighter, run->fight);
  tell_status (run, fighter, old);
}

/* Each half has half of its hit points. */
static PV_SELDOM void
split (PvRun *run, PvFighter *victim)
{
  PvArrival twin = { .count = 1, .hp = victim->hp / 2 };

  if (twin.hp < 1 || !pv_run_takes_arrival (run, &twin, victim->figures, victim))
    return;
  if (twin.reserve == 0)
    twin.sheet = pv_arrival_make_twin (victim->sheet, twin.hp);
  victim->hp -= twin.hp;
  victim->max_hp -= twin.hp;
  PV_TELL (run, PV_EVENT_DIVIDED, .who = victim->name);
  pv_run_expect (run, twin, victim);
}

/* A sure defence is looked at before any is rolled. */
bool
pv_harm_is_stopped (PvRun *run, PvFighter *victim, const PvTags *tags, bool may_resist)
{
  PvAnswer answer;

  if (!victim->defended)
    return false;
  answer = pv_fighter_answer (victim, tags);
  if (answer.stop != NULL)
    {
      PV_TELL (run, PV_EVENT_DEFENCE, .who = victim->name, .defence = answer.stop,
               .takes = PV_TAKES_NONE);
      if (pv_tags_meet (&victim->sheet->splits, tags))
        split (run, victim);
      return true;
    }
  for (int i = 0; may_resist && i < answer.n_chances; i++)
    {
      int chance = answer.chances[i]->chance;
      int roll = pv_dice_source_roll_check (run->dice, PV_ROLL_RESIST, victim->name, 100, chance);

      PV_TELL (run, PV_EVENT_DEFENCE, .who = victim->name, .defence = answer.chances[i],
               .roll = roll, .takes = roll <= chance ? PV_TAKES_NONE : PV_TAKES_ALL);
      if (roll <= chance)
        return true;
    }
  return false;
}

/* Halving rounds down, but a blow keeps 1 point. */
static PV_INLINED int
scale (PvRun *run, const PvFighter *victim, const PvHarm *harm)
{
  const PvDefence *defence = harm->takes == PV_TAKES_ALL && harm->tags != NULL
                                 ? pv_fighter_answer (victim, harm->tags).scaling
                                 : NULL;
  PvTakes takes = defence != NULL ? defence->takes : harm->takes;

  if (takes == PV_TAKES_ALL)
    return harm->amount;
  PV_TELL (run, PV_EVENT_DEFENCE, .who = victim->name, .defence = defence, .takes = takes);
  if (takes == PV_TAKES_HALF)
    return MAX (harm->amount / 2, harm->is_blow);
  return takes == PV_TAKES_DOUBLE ? pv_add_total (harm->amount, harm->amount) : 0;
}

/* What a wound from outside does, besides its hit points. */
static PV_INLINED void
disturb (PvRun *run, PvFighter *victim, int amount, const PvTags *tags)
{
  if (victim->sustains)
    pv_conditions_check_upkeep (run, victim, true);
  if (tags != NULL && victim->n_conditions > 0)
    pv_conditions_burn (run, victim, tags);
  if (tags != NULL && pv_tags_meet (&victim->sheet->splits, tags))
    split (run, victim);
  victim->hurt = run->fight->started;
  if (victim->declared != 0)
    pv_lose_declared_spell (run, victim);
  if (victim->traits & PV_TRAIT_WORN_BY_DAMAGE)
    pv_conditions_spend_charges (run, victim, PV_TRAIT_WORN_BY_DAMAGE, amount);
  if (victim->traits & PV_TRAIT_ENDS_ON_DAMAGE)
    pv_conditions_end (run, victim, PV_TRAIT_ENDS_ON_DAMAGE, 0);
}

/* Temporary hit points are lost first. */
static PV_INLINED void
lose (PvRun *run, PvFighter *victim, int amount, const PvHarm *harm)
{
  bool burns = harm->tags != NULL && pv_tags_meet (&victim->sheet->regenerates.except, harm->tags);
  int absorbed = MIN (amount, victim->temp_hp);
  int old = victim->hp;

  victim->temp_hp -= absorbed;
  victim->hp = MAX (old - (amount - absorbed), -PV_MAX_NUMBER);
  if (burns)
    {
      victim->burnt += old - victim->hp;
      victim->slain = victim->hp <= 0 && pv_fighter_knows_hp (victim);
    }
  if (run->spotlight != NULL && harm->cause == NULL)
    pv_spotlight_show (run, victim, (PvLitChange){ .damage = amount });
  PV_TELL (run, PV_EVENT_DAMAGE, .who = victim->name, .number = amount, .condition = harm->cause,
           .shift = burns ? PV_SHIFT_BURNT : PV_SHIFT_PLAIN);
  if (victim->hp <= 0)
    settle_status (run, victim);
}

bool
pv_harm_is_unanswered (const PvFighter *victim, const PvTags *tags)
{
  PvAnswer answer = pv_fighter_answer (victim, tags);

  return answer.stop == NULL && answer.n_chances == 0 && answer.scaling == NULL
         && victim->n_conditions == 0 && !pv_tags_meet (&victim->sheet->splits, tags)
         && !pv_tags_meet (&victim->sheet->regenerates.except, tags);
}

PV_INLINED int
pv_harm_deal (PvRun *run, PvFighter *victim, const PvHarm *harm)
{
  int amount = harm->amount;

  if (amount <= 0
      || (!harm->admitted && harm->tags != NULL
          && pv_harm_is_stopped (run, victim, harm->tags, true)))
    return 0;
  if (victim->defended || harm->takes != PV_TAKES_ALL)
    amount = scale (run, victim, harm);
  if (amount == 0)
    return 0;
  if (harm->source != NULL)
    harm->source->damage_dealt = pv_add_total (harm->source->damage_dealt, amount);
  lose (run, victim, amount, harm);
  if (harm->cause == NULL)
    disturb (run, victim, amount, harm->tags);
  return amount;
}

/* Returns: the hit points regained, which stop at @most */
static int
regain (PvRun *run, PvFighter *fighter, int amount, int most, PvEvent event)
{
  int old = fighter->hp;
  int gain = MIN (amount, most - old);

  if (gain <= 0)
    return 0;
  fighter->hp += gain;
  fighter->burnt = MIN (fighter->burnt, fighter->max_hp - fighter->hp);
  PV_TELL (run, PV_EVENT_HEALED, .who = fighter->name, .number = gain, .condition = event.condition,
           .shift = event.shift);
  if (old <= 0)
    settle_status (run, fighter);
  return gain;
}

void
pv_harm_heal (PvRun *run, PvFighter *fighter, int amount, const PvConditionKind *cause)
{
  int gain = regain (run, fighter, amount, fighter->max_hp, (PvEvent){ .condition = cause });
  if (gain > 0 && cause == NULL)
    pv_spotlight_show (run, fighter, (PvLitChange){ .healed = gain });
  if (amount > 0 && cause == NULL)
    pv_conditions_end (run, fighter, PV_TRAIT_ENDS_ON_HEALING, 0);
}

/* It never heals damage that carried an excepted tag, though its delay runs from that wound too. */
void
pv_harm_regenerate (PvRun *run, PvFighter *fighter)
{
  const PvRegeneration *regeneration = &fighter->figures->regenerates;
  int most = fighter->max_hp - fighter->burnt;

  fighter->mending = pv_add_total (fighter->mending, 1);
  if (fighter->mending > regeneration->after
      && fighter->mending % MAX (regeneration->every, 1) == 0)
    regain (run, fighter, regeneration->hp, most, (PvEvent){ .shift = PV_SHIFT_REGENERATED });
  if (fighter->hp >= fighter->max_hp)
    fighter->mending = 0;
}

/* The greater lot stays: they do not add. */
void
pv_harm_shield (PvRun *run, PvFighter *fighter, int temporary)
{
  if (temporary <= fighter->temp_hp)
    return;
  fighter->temp_hp = MIN (temporary, PV_MAX_NUMBER);
  fighter->temp_from = NULL;
  if (fighter->figures->in_party)
    pv_spotlight_show (run, fighter, (PvLitChange){ 0 });
  PV_TELL (run, PV_EVENT_TEMPORARY, .who = fighter->name, .number = fighter->temp_hp);
}

/* Puts known hit points where @status begins; of unknown ones, takes the game master's word. */
static void
set_status (PvRun *run, PvFighter *fighter, PvStatus status)
{
  int threshold = pv_death_threshold (fighter->sheet, run->fight->rules.death);
  PvStatus old = fighter->status;

  if (status == PV_STATUS_DEAD && threshold == PV_UNSET)
    status = PV_STATUS_DOWN;
  if (status == old)
    return;
  if (!pv_fighter_knows_hp (fighter))
    fighter->status = status;
  else
    fighter->hp = status == PV_STATUS_DEAD ? MIN (threshold, fighter->hp) : status == PV_STATUS_UP;
  fighter->held_status = PV_STATUS_UP;
  fighter->held_hp = 0;
  fighter->slain = status == PV_STATUS_DEAD && pv_fighter_must_be_burnt (fighter);
  fighter->burnt = MIN (fighter->burnt, fighter->max_hp - fighter->hp);
  pv_fighter_refresh (fighter, run->fight);
  tell_status (run, fighter, old);
}

void
pv_harm_kill (PvRun *run, PvFighter *fighter)
{
  if (!pv_fighter_must_be_burnt (fighter))
    set_status (run, fighter, PV_STATUS_DEAD);
  else if (fighter->status == PV_STATUS_UP)
    set_status (run, fighter, PV_STATUS_DOWN);
}

void
pv_harm_revive (PvRun *run, PvFighter *fighter)
{
  if (fighter->status == PV_STATUS_DEAD)
    set_status (run, fighter, PV_STATUS_UP);
}

/* It names the spells that no longer fit, and sets experience to the middle of the new level. */
static void
follow_drain (PvRun *run, PvFighter *fighter, int lost)
{
  const PvSheet *sheet = fighter->sheet;
  int experience = pv_sheet_get_drained_experience (sheet, fighter->drained);
  PvSheet *poorer;

  for (int i = 0; i < sheet->powers.count; i++)
    {
      int uses = pv_slots_count_lost (sheet, i, fighter->drained)
                 - pv_slots_count_lost (sheet, i, fighter->drained - lost);

      if (uses > 0)
        PV_TELL (run, PV_EVENT_FORGOT, .who = fighter->name,
                 .what = pv_power_get_name (&sheet->powers.items[i]), .number = uses);
    }
  if (experience >= sheet->experience && sheet->experience < pv_sheet_get_least_experience (sheet))
    return;
  if (experience < sheet->experience)
    PV_TELL (run, PV_EVENT_EDITED, .who = fighter->name, .edited = PV_EDITED_EXPERIENCE,
             .number = experience - sheet->experience);
  poorer = pv_sheet_copy (sheet);
  poorer->experience = experience;
  pv_fight_give_sheet (run->fight, fighter, poorer);
}

/* For each level, the maximum loses an even share. Drained to level 0, the victim is dead. */
void
pv_harm_drain (PvRun *run, PvFighter *fighter, int levels)
{
  int level = pv_fighter_get_hit_dice (fighter).count;
  int old_maximum = fighter->max_hp;
  int lost = 0;

  if (levels == 0)
    return;
  for (; lost < levels && level > 0; lost++)
    {
      int share = pv_drain_get_share (fighter->max_hp, level);

      fighter->max_hp -= share;
      fighter->drained_hp += share;
      fighter->drained++;
      level = pv_fighter_get_hit_dice (fighter).count;
    }
  fighter->hp = MIN (fighter->hp, fighter->max_hp);
  fighter->burnt = MIN (fighter->burnt, fighter->max_hp - fighter->hp);
  pv_spotlight_show (run, fighter, (PvLitChange){ .drained = lost });
  if (lost > 0 && run->events != NULL)
    {
      g_autofree char *left = pv_sheet_describe_levels (fighter->sheet, fighter->drained);

      PV_TELL (run, PV_EVENT_DRAINED, .who = fighter->name,
               .what = pv_sheet_count_classes (fighter->sheet) > 1 ? g_intern_string (left) : NULL,
               .drain = { level, lost, old_maximum - fighter->max_hp, fighter->max_hp });
      if (fighter->sheet->class != PV_CLASS_MONSTER && level > 0 && run->fight->cast == NULL)
        follow_drain (run, fighter, lost);
    }
  pv_harm_settle (run, fighter);
  if (level == 0)
    pv_harm_kill (run, fighter);
}

static bool
has_amount (PvRun *run)
{
  if (run->command->amount < 0 || run->command->amount > PV_MAX_NUMBER)
    pv_run_refuse (run, PV_REFUSAL_BAD_NUMBER, NULL);
  return run->outcome->refusal.code == PV_REFUSAL_NONE;
}

void
pv_do_damage (PvRun *run)
{
  if (!has_amount (run))
    return;
  PV_FOR_EACH_CHOSEN (fighter, run)
    if (run->who != NULL || !pv_fighter_has_escaped (fighter))
      pv_harm_deal (run, fighter, &(PvHarm){ run->command->amount, &run->command->tags });
}

/* Healing a horde passes over its dead. */
void
pv_do_heal (PvRun *run)
{
  bool all_dead = true;

  PV_FOR_EACH_CHOSEN (fighter, run)
    all_dead = all_dead && fighter->status == PV_STATUS_DEAD;
  if (!has_amount (run)
      || !pv_run_allows_unless (run, all_dead, PV_REFUSAL_DEAD, pv_run_get_chosen_name (run)))
    return;
  PV_FOR_EACH_CHOSEN (fighter, run)
    if (!all_dead && fighter->status == PV_STATUS_DEAD)
      continue;
    else if (run->command->temporary)
      pv_harm_shield (run, fighter, run->command->amount);
    else
      pv_harm_heal (run, fighter, run->command->amount, NULL);
}

void
pv_do_kill (PvRun *run)
{
  PV_FOR_EACH_CHOSEN (fighter, run)
    if (!pv_run_allows_unless (run, !pv_fighter_is_helpless (fighter), PV_REFUSAL_NOT_HELPLESS,
                               fighter->name))
      return;
  PV_FOR_EACH_CHOSEN (fighter, run)
    set_status (run, fighter, PV_STATUS_DEAD);
}

void
pv_do_status (PvRun *run)
{
  PV_FOR_EACH_CHOSEN (fighter, run)
    set_status (run, fighter, run->command->status);
}
