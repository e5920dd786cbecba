/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a round ends and begins, and the surprise before the first. */

#include "engine/pv-run.h"

static void
bleed_or_mend (PvRun *run, PvFighter *fighter)
{
  const PvConditionKind *cause;
  int change = pv_fighter_get_hp_each_round (fighter, &cause);

  if (change < 0)
    pv_harm_deal (run, fighter, &(PvHarm){ -change, &cause->tags, .cause = cause });
  else if (change > 0)
    pv_harm_heal (run, fighter, change, cause);
  for (int i = 0; i < fighter->n_conditions && fighter->status != PV_STATUS_DEAD; i++)
    {
      const PvConditionKind *kind = fighter->conditions[i].kind;
      const PvDice *dice = &kind->harm_each_round;
      int charges = (int)fighter->conditions[i].charges;
      int harm;

      if (pv_dice_is_zero (dice) || !pv_fighter_is_in_force (fighter, &fighter->conditions[i]))
        continue;
      /* Each dose of one that adds up does it all. The charges of another are a bonus. */
      harm = pv_dice_source_roll (run->dice, PV_ROLL_DAMAGE, NULL, dice) + dice->bonus;
      harm = kind->traits & PV_TRAIT_ADDS_UP
                 ? (int)MIN ((gint64)harm * MAX (charges, 1), PV_MAX_NUMBER)
                 : harm + charges;
      pv_harm_deal (run, fighter, &(PvHarm){ harm, &kind->tags, .cause = kind });
    }
}

static void
count_waits (PvFighter *fighter)
{
  fighter->waiting = false;
  for (int i = 0; i < fighter->figures->n_powers; i++)
    if (fighter->waits[i] > 0 && --fighter->waits[i] > 0)
      fighter->waiting = true;
}

/* Whether the end of a round does anything to its conditions, or they to it. */
static bool
feels_the_round (const PvFighter *fighter)
{
  for (const PvCondition *each = fighter->conditions;
       each < fighter->conditions + fighter->n_conditions; each++)
    if (each->rounds > 0 || each->source.save_again != 0
        || pv_condition_kind_works_each_round (each->kind))
      return true;
  return false;
}

void
pv_rounds_end_for (PvRun *run, PvFighter *fighter)
{
  if (fighter->n_conditions > 0 && fighter->status != PV_STATUS_DEAD)
    bleed_or_mend (run, fighter);
  if (fighter->figures->regenerates.hp > 0 && fighter->status != PV_STATUS_DEAD)
    pv_harm_regenerate (run, fighter);
  if (fighter->waiting)
    count_waits (fighter);
  if (fighter->n_conditions == 0)
    return;
  if (fighter->status != PV_STATUS_DEAD)
    pv_sources_save_again (run, fighter);
  run->minor = fighter->status == PV_STATUS_DEAD;
  pv_conditions_end_round (run, fighter);
  pv_sources_roll_whims (run, fighter);
  run->minor = false;
}

static bool
works_now (const PvFighter *fighter, const PvConditionKind *kind)
{
  bool only_mends = kind->hp_each_round > 0 && pv_dice_is_zero (&kind->harm_each_round);

  return pv_condition_kind_works_each_round (kind) && fighter->status != PV_STATUS_DEAD
         && !(only_mends && fighter->hp >= fighter->max_hp);
}

int
pv_rounds_count_quiet (const PvFighter *fighter, int most)
{
  if (fighter->figures->regenerates.hp > 0 && fighter->status != PV_STATUS_DEAD
      && fighter->hp
             < fighter->max_hp
                   - (fighter->mending >= fighter->figures->regenerates.after ? fighter->burnt : 0))
    return 0;
  for (int i = 0; i < fighter->n_conditions; i++)
    if (works_now (fighter, fighter->conditions[i].kind)
        || (fighter->conditions[i].source.save_again != 0 && fighter->status != PV_STATUS_DEAD))
      return 0;
    else if (fighter->conditions[i].rounds > 0)
      most = MIN (most, fighter->conditions[i].rounds - 1);
  return most;
}

void
pv_rounds_skip (PvFighter *fighter, int rounds)
{
  for (int i = 0; i < fighter->n_conditions; i++)
    if (fighter->conditions[i].rounds > 0)
      fighter->conditions[i].rounds -= rounds;
  for (int i = 0; fighter->waiting && i < fighter->figures->n_powers; i++)
    fighter->waits[i] = (guint8)MAX (fighter->waits[i] - rounds, 0);
}

static void
forget_the_round (PvFighter *fighter)
{
  fighter->hurt = false;
  memset (fighter->open_to, 0, sizeof fighter->open_to);
}

static void
clear_turn (const PvFight *fight, PvEntry *entry)
{
  if (entry->turn != PV_TURN_DELAYED || !pv_fight_counts_ticks (fight))
    entry->turn = PV_TURN_TO_COME;
  entry->surprised = false;
}

static void
bring_reinforcements (PvRun *run)
{
  PV_FOR_EACH_FIGHTER (fighter, run->fight)
    if (fighter->absent)
      {
        const PvEntry *entry = pv_fight_get_entry_of (run->fight, fighter);

        pv_fighter_refresh (fighter, run->fight);
        if (!fighter->absent && entry->first_member == fighter->id)
          PV_TELL (run, PV_EVENT_ARRIVED, .who = entry->name);
      }
}

/* A declaration lapses with its round. The surprise round used round 1's order, so round 1 keeps
 * it. */
void
pv_rounds_begin_next (PvRun *run)
{
  PvFight *fight = run->fight;
  bool awaits_someone = false;

  for (PvFighter *fighter = fight->fighters, *end = fighter + fight->n_fighters; fighter < end;
       fighter++)
    {
      if (G_UNLIKELY (fighter->entry == 0))
        continue;
      if (G_UNLIKELY (fighter->n_conditions | fighter->waiting | fighter->figures->regenerates.hp)
          && (fighter->waiting || fighter->figures->regenerates.hp > 0
              || feels_the_round (fighter)))
        pv_rounds_end_for (run, fighter);
      if (G_UNLIKELY (fighter->absent))
        awaits_someone |= !fighter->away;
      fighter->declared = 0;
      forget_the_round (fighter);
    }
  pv_timers_end_round (run);
  pv_clock_advance (&fight->clock, 1);
  fight->clock.fought++;
  PV_FOR_EACH_ENTRY (entry, fight)
    {
      clear_turn (fight, entry);
      entry->declared = false;
      entry->speed = 0;
    }
  fight->round++;
  PV_TELL (run, PV_EVENT_ROUND, .number = fight->round);
  if (awaits_someone)
    bring_reinforcements (run);
  if (fight->round > 1
      && (fight->rules.order == PV_ORDER_D10_EACH_ROUND || fight->rules.order == PV_ORDER_SIDES))
    {
      pv_initiative_forget (fight);
      pv_initiative_roll (run);
    }
}

/* A side has the surprise if it alone is not surprised. Returns: (nullable): that side */
static const char *
roll_surprise (PvRun *run)
{
  const PvRuleset *ruleset = run->fight->ruleset;
  g_autoptr (GPtrArray) sides = pv_fight_list_sides (run->fight);
  const char *alert = NULL;
  int n_alert = 0;

  for (guint i = 0; i < sides->len; i++)
    {
      int roll = pv_dice_source_roll_die (run->dice, PV_ROLL_SURPRISE, sides->pdata[i],
                                          ruleset->surprise_die);

      PV_TELL (run, PV_EVENT_SURPRISE, .what = sides->pdata[i], .roll = roll,
               .is_surprised = roll <= ruleset->surprised_on);
      if (roll > ruleset->surprised_on && n_alert++ == 0)
        alert = sides->pdata[i];
    }
  return n_alert == 1 && sides->len > 1 ? alert : NULL;
}

static bool
is_exception (const PvCommand *command, const PvEntry *entry)
{
  for (int i = 0; i < command->start.n_exceptions; i++)
    if (command->start.exceptions[i] == entry->id)
      return true;
  return false;
}

static void
set_surprise (PvRun *run)
{
  const PvCommand *command = run->command;
  PvFight *fight = run->fight;
  const char *side = command->start.roll_surprise ? roll_surprise (run) : command->start.surprise;

  if (side == NULL && command->start.n_exceptions == 0)
    return;
  fight->round = 0;
  run->outcome->surprise = side;
  PV_FOR_EACH_ENTRY (entry, fight)
    entry->surprised = (g_strcmp0 (pv_fight_get_lead (fight, entry)->figures->side, side) == 0)
                       == is_exception (command, entry);
}

void
pv_rounds_begin_first (PvRun *run)
{
  PvFight *fight = run->fight;

  fight->started = true;
  fight->round = 1;
  fight->tick = 0;
  fight->turn = 0;
  PV_FOR_EACH_ENTRY (entry, fight)
    clear_turn (fight, entry);
  PV_FOR_EACH_FIGHTER (fighter, fight)
    forget_the_round (fighter);
  if (run->command->type == PV_COMMAND_START)
    set_surprise (run);
  PV_TELL (run, PV_EVENT_ROUND, .number = fight->round);
  if (fight->rules.order != PV_ORDER_ROUND_THE_TABLE)
    pv_initiative_roll (run);
}
