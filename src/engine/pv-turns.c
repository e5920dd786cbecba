/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whose turn it is. */

#include "engine/pv-run.h"
#include "rules/pv-slots.h"

/* What lasted until its next turn is over, whether or not it can use that turn. */
static PV_INLINED void
open_turn (PvFight *fight, PvEntry *entry)
{
  bool counts_ticks = pv_fight_counts_ticks (fight);

  if (entry->turn == PV_TURN_DELAYED)
    return;
  entry->ticks_spent = 0;
  PV_FOR_EACH_MEMBER (member, fight, entry)
    {
      member->routine_step =
          G_UNLIKELY (counts_ticks) && member->figures->n_routine > 0
              ? (member->routine_step + member->spent.blows) % member->figures->n_routine
              : 0;
      member->spent = (PvSpent){ 0 };
      member->charging = false;
      member->holding = false;
      member->held_for = 0;
      if (G_LIKELY ((member->aid.ally | member->n_conditions) == 0))
        continue;
      if (member->aid.ally != 0)
        pv_actions_set_aid (fight, member, (PvAid){ 0 });
      pv_conditions_begin_turn (member);
    }
}

/* With speed factors, when its next turn would come if it stopped now. */
static int
get_next_tick (const PvFight *fight, const PvEntry *entry)
{
  return pv_add_total (fight->tick, entry->ticks_spent > 0 ? entry->ticks_spent : PV_TICKS_A_ROUND);
}

static const PvEntry *
find_next_other (const PvFight *fight)
{
  const PvEntry *delayed = NULL;

  PV_FOR_EACH_ENTRY (entry, fight)
    {
      if (entry->id == fight->turn || !pv_fight_can_act (fight, entry))
        continue;
      if (entry->turn == PV_TURN_TO_COME || pv_fight_counts_ticks (fight))
        return entry;
      if (entry->turn == PV_TURN_DELAYED && delayed == NULL)
        delayed = entry;
    }
  return delayed;
}

const PvEntry *
pv_fight_peek_next (const PvFight *fight)
{
  const PvEntry *present = pv_fight_get_entry (fight, fight->turn);
  const PvEntry *other = find_next_other (fight);

  if (present != NULL && pv_fight_counts_ticks (fight) && pv_fight_can_act (fight, present)
      && (other == NULL
          || pv_initiative_would_lead (fight, present, get_next_tick (fight, present), other)))
    return present;
  return other;
}

static PV_INLINED void
close_turn (PvRun *run, PvEntry *entry)
{
  PvFight *fight = run->fight;

  /* Under the other rule this only prepares for a change of rule, which no rehearsal has. */
  if (fight->rules.countdown == PV_COUNTDOWN_TURN || fight->cast == NULL)
    PV_FOR_EACH_MEMBER (member, fight, entry)
      if (member->n_conditions > 0)
        pv_conditions_end_turn (run, member);
  if (pv_fight_counts_ticks (fight))
    pv_initiative_set (fight, entry, get_next_tick (fight, entry));
}

static void
give_turn (PvFight *fight, PvEntry *entry)
{
  open_turn (fight, entry);
  entry->turn = PV_TURN_TAKEN;
  fight->turn = entry->id;
}

static void
end_present_turn (PvRun *run)
{
  PvEntry *present = pv_fight_get_entry (run->fight, run->fight->turn);

  run->fight->turn = 0;
  if (present != NULL)
    close_turn (run, present);
}

static void
tell_why_passed_over (PvRun *run, const PvEntry *entry)
{
  const PvFighter *best = pv_fight_get_lead (run->fight, entry);
  const PvCondition *cause;

  PV_FOR_EACH_MEMBER (member, run->fight, entry)
    if (member->status < best->status)
      best = member;
  cause = pv_fighter_find_trait (best, PV_TRAIT_NO_ACTION | PV_TRAIT_OUT);
  if (!best->absent && (best->status != PV_STATUS_UP || cause != NULL || entry->surprised))
    PV_TELL (run, PV_EVENT_PASSED_OVER, .who = pv_run_name_entry (run, entry),
             .passed = { best->status, entry->is_horde && best->sheet->plural != NULL },
             .condition = cause != NULL ? cause->kind : NULL,
             .minor = best->status == PV_STATUS_DEAD || (best->traits & PV_TRAIT_OUT));
}

static void
pass_over (PvRun *run, PvEntry *entry)
{
  if (run->events != NULL)
    tell_why_passed_over (run, entry);
  if (entry->turn == PV_TURN_DELAYED)
    PV_FOR_EACH_MEMBER (member, run->fight, entry)
      pv_conditions_lose_turn (member);
  open_turn (run->fight, entry);
  entry->turn = PV_TURN_PASSED;
  close_turn (run, entry);
}

/* Gives the turn to the first, from @entry on, who is @waiting and can play. With @to_nobody, they
 * all lose it. Returns: whether the turn is somebody's. */
static inline bool
play_from (PvRun *run, PvEntry *entry, PvTurn waiting, bool to_nobody)
{
  for (; entry != NULL; entry = pv_next_entry_in (run->fight, entry))
    {
      if (entry->turn != waiting)
        continue;
      if (!to_nobody && pv_fight_can_act (run->fight, entry))
        {
          give_turn (run->fight, entry);
          return true;
        }
      pass_over (run, entry);
    }
  return false;
}

/* The same for the whole order. Those who delayed come last. */
static bool
play_on (PvRun *run, bool to_nobody)
{
  PvEntry *first = pv_fight_get_entry (run->fight, run->fight->first_entry);

  return play_from (run, first, PV_TURN_TO_COME, to_nobody)
         || play_from (run, first, PV_TURN_DELAYED, to_nobody);
}

static bool
can_anyone_act (const PvFight *fight)
{
  PV_FOR_EACH_ENTRY (entry, fight)
    if (pv_fight_can_act (fight, entry))
      return true;
  return false;
}

/* Ticks 1 to 10 are round 1. Every round crossed counts down. */
static void
cross_round (PvRun *run)
{
  run->fight->tick = run->fight->round * PV_TICKS_A_ROUND + 1;
  pv_rounds_begin_next (run);
}

/* Counts ticks until someone can act. When nobody can, it stops in the next round. */
static void
count_ticks (PvRun *run)
{
  PvFight *fight = run->fight;
  int first_round = fight->round;

  for (;;)
    {
      PvEntry *entry = pv_fight_get_entry (fight, fight->first_entry);

      if (entry == NULL || entry->score > fight->round * PV_TICKS_A_ROUND)
        {
          if (fight->round > first_round && !can_anyone_act (fight))
            return;
          cross_round (run);
          continue;
        }
      fight->tick = MAX (fight->tick, entry->score);
      if (pv_fight_can_act (fight, entry))
        {
          give_turn (fight, entry);
          return;
        }
      pass_over (run, entry);
    }
}

/* If nobody can act, time moves on exactly one round and the turn is nobody's. */
void
pv_turns_advance (PvRun *run)
{
  if (pv_fight_counts_ticks (run->fight))
    count_ticks (run);
  else if (!play_on (run, false))
    {
      pv_rounds_begin_next (run);
      play_on (run, false);
    }
}

static void
start (PvRun *run)
{
  pv_rounds_begin_first (run);
  if (pv_fight_is_surprise (run->fight) || pv_fight_counts_ticks (run->fight))
    pv_turns_advance (run);
  else
    play_on (run, false);
}

void
pv_do_start (PvRun *run)
{
  PvFight *fight = run->fight;

  if (!pv_run_allows_unless (run, fight->started, PV_REFUSAL_STARTED, NULL))
    return;
  if (fight->started)
    {
      pv_initiative_forget (fight);
      fight->round = 0;
      PV_FOR_EACH_FIGHTER (fighter, fight)
        pv_fighter_refresh (fighter, fight);
    }
  start (run);
}

/* Whether the fight was on. Forced, a command that needs it to be starts it, and does no more. */
static bool
was_started (PvRun *run)
{
  if (run->fight->started)
    return true;
  if (pv_run_allows (run, (PvRefusal){ PV_REFUSAL_NOT_STARTED }))
    start (run);
  return false;
}

/* Nobody reorders a rehearsal, so its search for who is next need not go back to the top. */
void
pv_do_next (PvRun *run)
{
  PvFight *fight = run->fight;
  PvEntry *present = pv_fight_get_entry (fight, fight->turn);

  if (!was_started (run))
    return;
  end_present_turn (run);
  if (fight->cast == NULL || pv_fight_counts_ticks (fight)
      || !play_from (run, present, PV_TURN_TO_COME, false))
    pv_turns_advance (run);
}

static void
take_scores (PvRun *run)
{
  for (int i = 0; i < run->command->scores.count; i++)
    {
      const PvScore *called = &run->command->scores.items[i];
      PvEntry *entry = pv_fight_get_entry (run->fight, called->entry);

      if (entry != NULL)
        pv_initiative_set (run->fight, entry, called->score);
      else
        pv_run_refuse (run, PV_REFUSAL_NOBODY, NULL);
    }
}

/* The scores that were called for the next round are in place before any of its turns opens. */
void
pv_do_end_round (PvRun *run)
{
  PvFight *fight = run->fight;
  PvEntry *first;

  if (!was_started (run))
    return;
  end_present_turn (run);
  if (!pv_fight_counts_ticks (fight))
    {
      play_on (run, true);
      pv_rounds_begin_next (run);
      take_scores (run);
      play_on (run, false);
      return;
    }
  while ((first = pv_fight_get_entry (fight, fight->first_entry)) != NULL
         && first->score <= fight->round * PV_TICKS_A_ROUND)
    {
      fight->tick = MAX (fight->tick, first->score);
      pass_over (run, first);
    }
  take_scores (run);
  count_ticks (run);
}

static bool
is_round_untouched (const PvFight *fight)
{
  PV_FOR_EACH_ENTRY (entry, fight)
    {
      if (entry->id != fight->turn
          && (entry->turn == PV_TURN_TAKEN || entry->turn == PV_TURN_DELAYED))
        return false;
      if (entry->id == fight->turn)
        PV_FOR_EACH_MEMBER (member, fight, entry)
          if (member->spent.move || member->spent.attack)
            return false;
    }
  return fight->turn != 0 && !pv_fight_counts_ticks (fight);
}

/* Whether it was passed over as helpless, and can be again without a turn's counting twice. */
static bool
can_pass_again (const PvFight *fight, const PvEntry *entry)
{
  if (entry->turn != PV_TURN_PASSED || pv_fight_can_act (fight, entry))
    return false;
  PV_FOR_EACH_MEMBER (member, fight, entry)
    for (int i = 0; i < member->n_conditions; i++)
      if (member->conditions[i].rounds > 0 && fight->rules.countdown == PV_COUNTDOWN_TURN)
        return false;
  return true;
}

/* The helpless who now come after the first to play may yet be freed in time. */
static void
begin_round_anew (PvRun *run)
{
  PvFight *fight = run->fight;
  bool is_later = false;

  pv_fight_get_entry (fight, fight->turn)->turn = PV_TURN_TO_COME;
  fight->turn = 0;
  play_on (run, false);
  PV_FOR_EACH_ENTRY (entry, fight)
    {
      if (is_later && can_pass_again (fight, entry))
        entry->turn = PV_TURN_TO_COME;
      is_later = is_later || entry->id == fight->turn;
    }
}

/* Called out before anyone has played, it decides who begins. Later, the turn stays where it is. */
void
pv_do_initiative (PvRun *run)
{
  PvFight *fight = run->fight;
  bool untouched = is_round_untouched (fight);

  if (fight->started && !pv_fight_counts_ticks (fight))
    pv_initiative_forget (fight);
  take_scores (run);
  if (!fight->started)
    {
      start (run);
      return;
    }
  PV_TELL (run, PV_EVENT_INITIATIVE);
  if (fight->rules.order != PV_ORDER_ROUND_THE_TABLE)
    pv_initiative_roll (run);
  if (untouched)
    begin_round_anew (run);
}

/* Until someone has acted in the round, the turn goes to whoever is then first. */
void
pv_do_declare (PvRun *run)
{
  PvFighter *fighter = run->who;
  const char *id = run->command->use.id;
  bool untouched = is_round_untouched (run->fight);
  int place = id != NULL ? pv_fighter_find_power (fighter, id) : -1;
  int weapon = id == NULL ? pv_run_find_weapon (run, fighter) : 0;
  const PvPower *power = pv_fighter_get_version (fighter, place, id, NULL);
  const char *name = power != NULL ? pv_power_get_name (power) : id;

  if (id != NULL && power == NULL)
    pv_run_refuse (run, PV_REFUSAL_NO_SUCH_POWER, id);
  if (run->outcome->refusal.code != PV_REFUSAL_NONE
      || !pv_run_allows_unless (
          run, power != NULL && place < 0 && !pv_slots_open_the_book (fighter->sheet, power),
          PV_REFUSAL_LACKS_POWER, name)
      || !pv_run_allows_unless (run, place >= 0 && pv_fighter_count_uses (fighter, place) == 0,
                                PV_REFUSAL_NO_USE_LEFT, name))
    return;
  fighter->declared = place + 1;
  PV_TELL (run, PV_EVENT_DECLARED, .who = fighter->name, .is_power = power != NULL,
           .what = power != NULL ? name : pv_sheet_get_weapon (fighter->sheet, weapon)->name);
  if (pv_initiative_declare (run->fight, run->entry,
                             power != NULL ? power->time
                                           : pv_sheet_get_weapon (fighter->sheet, weapon)->speed)
      && untouched)
    begin_round_anew (run);
}

/* Its turn is left open: it goes on after the others, or when the game master hands it back. */
void
pv_do_delay (PvRun *run)
{
  PvFight *fight = run->fight;
  PvEntry *present = pv_fight_get_entry (fight, fight->turn);
  const PvEntry *next = find_next_other (fight);

  if (!was_started (run)
      || !pv_run_allows_unless (run, present == NULL || next == NULL, PV_REFUSAL_NOBODY_TO_WAIT_FOR,
                                NULL)
      || present == NULL)
    return;
  PV_TELL (run, PV_EVENT_DELAYED, .who = present->name);
  present->turn = PV_TURN_DELAYED;
  fight->turn = 0;
  if (pv_fight_counts_ticks (fight))
    pv_initiative_set (fight, present, pv_add_total (next != NULL ? next->score : fight->tick, 1));
  else if (next != NULL && next->turn == PV_TURN_DELAYED)
    {
      give_turn (fight, pv_fight_get_entry (fight, next->id));
      return;
    }
  pv_turns_advance (run);
}

void
pv_do_hand_turn (PvRun *run)
{
  if (!was_started (run))
    return;
  end_present_turn (run);
  PV_TELL (run, PV_EVENT_HANDED_TURN, .who = run->entry->name);
  run->entry->surprised = false;
  if (pv_fight_counts_ticks (run->fight))
    pv_initiative_set (run->fight, run->entry, run->fight->tick);
  give_turn (run->fight, run->entry);
}

/* Scores of one order mean nothing in another. Whoever has played this round still has. */
void
pv_turns_change_order (PvRun *run)
{
  PvFight *fight = run->fight;

  PV_FOR_EACH_ENTRY (entry, fight)
    entry->pinned = false;
  fight->tick = pv_fight_counts_ticks (fight) && fight->round > 0
                    ? (fight->round - 1) * PV_TICKS_A_ROUND + 1
                    : 0;
  pv_initiative_forget (fight);
  pv_initiative_roll (run);
}
