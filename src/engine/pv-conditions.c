/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Conditions: landing, overlapping, counting down and ending.
 *
 * The steps of the ladder run side by side and only the worst is in force, which is all that "each
 * coming round takes the worse of the two" needs. Secret conditions and open ones are counted
 * apart, so that nothing of a secret shows through an open one. */

#include "engine/pv-run.h"
#include "fight/pv-powers.h"

static void
remove_at (PvFighter *fighter, int index)
{
  const char *power = fighter->conditions[index].source.power;

  /* A power takes with it what it gave. */
  if (power != NULL && g_strcmp0 (power, fighter->temp_from) == 0)
    {
      fighter->temp_hp = 0;
      fighter->temp_from = NULL;
    }
  fighter->n_conditions--;
  memmove (&fighter->conditions[index], &fighter->conditions[index + 1],
           sizeof (PvCondition) * (gsize)(fighter->n_conditions - index));
}

/* The same condition never counts twice, and keeps the longer duration unless @exactly.
 * Returns: (nullable): the condition as it is now borne */
static const PvCondition *
land (PvRun *run, PvFighter *fighter, PvCondition condition, bool exactly)
{
  condition.counting = false;
  for (int i = fighter->n_conditions - 1; i >= 0; i--)
    {
      PvCondition *old = &fighter->conditions[i];

      if (old->secret != condition.secret)
        continue;
      if (pv_condition_is_like (old, &condition))
        {
          /* The longer stands; but of two delays before a lasting harm, the shorter. */
          bool is_delay = old->kind->then != NULL && (old->kind->then->traits & PV_TRAIT_LASTING);
          bool stands = is_delay ? pv_condition_outlasts (&condition, old)
                                 : pv_condition_outlasts (old, &condition);

          if (exactly || stands)
            condition.counting = old->counting;
          if (!exactly && stands)
            condition.rounds = old->rounds;
          if (exactly ? condition.source.power == NULL : !pv_condition_outlasts (&condition, old))
            condition.source = old->source;
          if (!exactly && (condition.kind->traits & PV_TRAIT_ADDS_UP))
            condition.charges =
                (guint)MIN ((int)condition.charges + (int)old->charges, PV_MAX_CHARGES);
          if (!exactly || condition.charges == 0)
            condition.charges = MAX (condition.charges, old->charges);
          *old = condition;
          return old;
        }
      if (pv_condition_replaces (old, &condition))
        return NULL;
      if (pv_condition_replaces (&condition, old))
        remove_at (fighter, i);
    }
  if (fighter->n_conditions == PV_MAX_CONDITIONS)
    {
      pv_run_refuse (run, PV_REFUSAL_TOO_MANY_CONDITIONS, fighter->name);
      return NULL;
    }
  fighter->conditions[fighter->n_conditions] = condition;
  return &fighter->conditions[fighter->n_conditions++];
}

static void
tell_landing (PvRun *run, const char *name, const PvCondition *condition)
{
  if (condition != NULL)
    PV_TELL (run, PV_EVENT_CONDITION, .who = name, .condition = condition->kind,
             .number = condition->rounds);
}

void
pv_conditions_end_at (PvRun *run, PvFighter *fighter, int index)
{
  PvCondition over = fighter->conditions[index];

  PV_TELL (run, PV_EVENT_RECOVERED, .who = fighter->name, .condition = over.kind,
           .minor = pv_fighter_is_lost (fighter));
  remove_at (fighter, index);
  if ((over.kind->traits & PV_TRAIT_SUMMONED) && over.kind->then != NULL)
    tell_landing (
        run, fighter->name,
        land (run, fighter, (PvCondition){ over.kind->then, over.kind->then_rounds }, false));
  pv_fighter_refresh (fighter, run->fight);
}

void
pv_conditions_burn (PvRun *run, PvFighter *fighter, const PvTags *tags)
{
  for (int i = fighter->n_conditions - 1; i >= 0; i--)
    if (pv_tags_meet (&fighter->conditions[i].kind->ends_on, tags))
      pv_conditions_end_at (run, fighter, i);
}

void
pv_conditions_check_upkeep (PvRun *run, PvFighter *user, bool is_hurt)
{
  bool is_mute = !pv_fighter_is_able (user) || (user->traits & PV_TRAIT_NO_VOICE);
  guint broken = !pv_fighter_is_standing (user)
                     ? G_MAXUINT
                     : (is_hurt ? PV_WHILE_UNHURT : 0) | (is_mute ? PV_WHILE_VOICED : 0);

  if (!user->sustains || broken == 0)
    return;
  PV_FOR_EACH_FIGHTER (bearer, run->fight)
    for (int i = bearer->n_conditions - 1; i >= 0; i--)
      if (bearer->conditions[i].source.user == user->id
          && (bearer->conditions[i].source.upkeep & broken))
        pv_conditions_end_at (run, bearer, i);
}

/* Returns: (nullable): the condition as it is now borne */
static const PvCondition *
give (PvRun *run, PvFighter *fighter, PvCondition condition, bool exactly)
{
  const PvCondition *borne = land (run, fighter, condition, exactly);
  pv_fighter_refresh (fighter, run->fight);
  if (borne != NULL && !borne->secret && fighter->status == PV_STATUS_UP)
    pv_spotlight_show (
        run, fighter,
        (PvLitChange){ .condition = borne->kind, .rounds = borne->untimed ? 0 : borne->rounds });
  return borne;
}

void
pv_conditions_add (PvRun *run, PvFighter *fighter, PvCondition condition)
{
  tell_landing (run, fighter->name, give (run, fighter, condition, false));
  pv_conditions_check_upkeep (run, fighter, false);
}

void
pv_conditions_end (PvRun *run, PvFighter *fighter, PvTrait traits, PvId opponent)
{
  if (!(fighter->traits & traits))
    return;
  for (int i = fighter->n_conditions - 1; i >= 0; i--)
    {
      const PvCondition *condition = &fighter->conditions[i];
      bool is_opening = condition->kind->traits & traits & PV_TRAITS_OF_OPENINGS;

      if (!(condition->kind->traits & traits)
          || (is_opening && condition->opponent != 0 && (PvId)condition->opponent != opponent))
        continue;
      PV_TELL (run, PV_EVENT_RECOVERED, .who = fighter->name, .condition = condition->kind,
               .minor = is_opening || fighter->status != PV_STATUS_UP);
      remove_at (fighter, i);
    }
  pv_fighter_refresh (fighter, run->fight);
}

static const PvConditionKind *
ladder_kind (const PvFighter *fighter)
{
  const PvCondition *step = pv_fighter_get_ladder (fighter);

  return step != NULL ? step->kind : NULL;
}

/* What works as each round ends counts in rounds, so that N rounds of it are N times. */
static bool
counts_turns (const PvFight *fight, const PvCondition *condition)
{
  return fight->rules.countdown == PV_COUNTDOWN_TURN
         && !pv_condition_kind_works_each_round (condition->kind);
}

/* A power that stops its victim from acting never ends before it has cost one turn. */
static bool
is_held_over (const PvFight *fight, const PvCondition *condition)
{
  return condition->owes_turn && condition->rounds == 1 && fight->started;
}

static void
count_down (PvRun *run, PvFighter *fighter, bool by_turn)
{
  const PvConditionKind *old_step = ladder_kind (fighter);
  PvCondition over[PV_MAX_CONDITIONS];
  bool was_minor = run->minor;
  int n_over = 0;

  for (int i = fighter->n_conditions - 1; i >= 0; i--)
    {
      PvCondition *condition = &fighter->conditions[i];
      bool counts = condition->rounds > 0 && counts_turns (run->fight, condition) == by_turn
                    && (by_turn ? condition->counting : !is_held_over (run->fight, condition));

      if (by_turn)
        condition->counting = false;
      if (counts && --condition->rounds == 0)
        {
          over[n_over++] = *condition;
          remove_at (fighter, i);
        }
    }
  if (n_over == 0 && !fighter->has_secrets)
    return;

  /* What becomes of a fallen foe's conditions is not worth a line. */
  run->minor = was_minor || pv_fighter_is_lost (fighter);
  for (int i = 0; i < n_over; i++)
    {
      const PvConditionKind *kind = over[i].kind;
      const PvCondition *sequel = NULL;

      if (kind->then != NULL)
        sequel =
            land (run, fighter,
                  (PvCondition){ kind->then, kind->then_rounds, .secret = over[i].secret,
                                 .source = kind->traits & PV_TRAIT_SUMMONED ? (PvProvenance){ NULL }
                                                                            : over[i].source },
                  false);
      if (kind->ladder == 0)
        PV_TELL (run, PV_EVENT_RECOVERED, .who = fighter->name, .condition = kind);
      if (sequel != NULL && sequel->kind->ladder == 0)
        tell_landing (run, fighter->name, sequel);
    }
  if (ladder_kind (fighter) == NULL && old_step != NULL)
    PV_TELL (run, PV_EVENT_RECOVERED, .who = fighter->name, .condition = old_step);
  else if (ladder_kind (fighter) != old_step)
    tell_landing (run, fighter->name, pv_fighter_get_ladder (fighter));
  run->minor = was_minor;
  pv_fighter_refresh (fighter, run->fight);
  pv_conditions_check_upkeep (run, fighter, false);
}

void
pv_conditions_begin_turn (PvFighter *fighter)
{
  for (int i = 0; i < fighter->n_conditions; i++)
    fighter->conditions[i].counting = true;
  pv_conditions_lose_turn (fighter);
}

void
pv_conditions_lose_turn (PvFighter *fighter)
{
  for (int i = 0; i < fighter->n_conditions; i++)
    fighter->conditions[i].owes_turn = false;
}

void
pv_conditions_end_turn (PvRun *run, PvFighter *fighter)
{
  if (run->fight->rules.countdown == PV_COUNTDOWN_TURN)
    count_down (run, fighter, true);
  else
    for (int i = 0; i < fighter->n_conditions; i++)
      fighter->conditions[i].counting = false;
}

void
pv_conditions_end_round (PvRun *run, PvFighter *fighter)
{
  count_down (run, fighter, false);
}

/* One that it already bears was overruled before. */
bool
pv_conditions_allow (PvRun *run, const PvFighter *fighter, const PvConditionKind *kind)
{
  for (int i = 0; i < fighter->n_conditions; i++)
    if (g_str_equal (fighter->conditions[i].kind->id, kind->id))
      return true;
  return pv_run_allows_unless (run, pv_fighter_answer (fighter, &kind->tags).stop != NULL,
                               PV_REFUSAL_IMMUNE, fighter->name);
}

/* The open one goes, with what the players were told of it. */
static void
make_secret (PvFight *fight, PvFighter *fighter, const PvConditionKind *kind)
{
  for (int i = fighter->n_conditions - 1; i >= 0; i--)
    if (!fighter->conditions[i].secret && g_str_equal (fighter->conditions[i].kind->id, kind->id))
      remove_at (fighter, i);
  pv_spotlight_take_back (fight, fighter, kind);
}

/* The lost of a horde are passed over, unless all are. */
void
pv_do_condition (PvRun *run)
{
  PvCondition condition = run->command->condition;
  const PvCondition *borne = NULL;
  bool all_lost = true;

  if (condition.rounds < 0 || condition.rounds > PV_MAX_NUMBER)
    {
      pv_run_refuse (run, PV_REFUSAL_BAD_NUMBER, NULL);
      return;
    }
  PV_FOR_EACH_CHOSEN (fighter, run)
    {
      all_lost = all_lost && pv_fighter_is_lost (fighter);
      if (!pv_conditions_allow (run, fighter, condition.kind))
        return;
    }
  pv_fight_learn_condition (run->fight, condition.kind);
  PV_FOR_EACH_CHOSEN (fighter, run)
    {
      if (!all_lost && pv_fighter_is_lost (fighter))
        continue;
      if (condition.secret && run->command->exactly)
        make_secret (run->fight, fighter, condition.kind);
      borne = give (run, fighter, condition, run->command->exactly);
    }
  tell_landing (run, pv_run_get_chosen_name (run), run->who != NULL ? borne : &condition);
  PV_FOR_EACH_CHOSEN (fighter, run)
    pv_conditions_check_upkeep (run, fighter, false);
}

/* Clearing the worst step of a ladder, the secret one or the open one, clears all that ladder. */
const PvConditionKind *
pv_conditions_clear (PvFight *fight, PvFighter *fighter, const char *id)
{
  const PvConditionKind *worst[2] = { NULL };
  const PvConditionKind *cleared = NULL;

  for (int i = 0; i < fighter->n_conditions; i++)
    {
      const PvCondition *step = &fighter->conditions[i];

      if (step->kind->ladder > (worst[step->secret] != NULL ? worst[step->secret]->ladder : 0))
        worst[step->secret] = step->kind;
    }
  for (int i = fighter->n_conditions - 1; i >= 0; i--)
    {
      const PvConditionKind *kind = fighter->conditions[i].kind;
      bool is_named = g_str_equal (kind->id, id);

      if (is_named)
        cleared = kind;
      if (is_named
          || (kind->ladder > 0 && g_str_equal (worst[fighter->conditions[i].secret]->id, id)))
        remove_at (fighter, i);
    }
  pv_fighter_refresh (fighter, fight);
  return cleared;
}

void
pv_do_clear (PvRun *run)
{
  const char *id = run->command->condition.kind->id;
  const PvConditionKind *cleared = NULL;

  PV_FOR_EACH_CHOSEN (fighter, run)
    {
      const PvConditionKind *kind = pv_conditions_clear (run->fight, fighter, id);
      const PvConditionKind *ill = kind == NULL ? pv_fighter_find_ill (fighter, id) : NULL;

      if (ill != NULL)
        kind = pv_conditions_clear (run->fight, fighter, ill->id);
      cleared = kind != NULL ? kind : cleared;
    }
  if (cleared != NULL)
    PV_TELL (run, PV_EVENT_RECOVERED, .who = pv_run_get_chosen_name (run), .condition = cleared);
}

void
pv_conditions_remove (PvRun *run, PvFighter *fighter, int index)
{
  remove_at (fighter, index);
}

void
pv_conditions_end_timed (PvFight *fight, PvFighter *fighter)
{
  for (int i = fighter->n_conditions - 1; i >= 0; i--)
    if (fighter->conditions[i].rounds > 0)
      remove_at (fighter, i);
  pv_fighter_refresh (fighter, fight);
}

void
pv_conditions_spend_charges (PvRun *run, PvFighter *fighter, PvTrait trait, int count)
{
  int index = (int)(pv_fighter_find_trait (fighter, trait) - fighter->conditions);
  PvCondition *condition = &fighter->conditions[index];

  if (condition->charges == 0)
    return;
  condition->charges = (guint)MAX ((int)condition->charges - count, 0);
  if (condition->charges > 0)
    return;
  PV_TELL (run, PV_EVENT_RECOVERED, .who = fighter->name, .condition = condition->kind);
  remove_at (fighter, index);
  pv_fighter_refresh (fighter, run->fight);
}
