/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the players see of a command. */

#include "engine/pv-run.h"

void
pv_spotlight_watch (PvRun *run, void (*handle) (PvRun *run))
{
  PvFight *fight = run->fight;
  PvSpotlight spotlight = { 0 };
  g_autoptr (GHashTable) lit = g_hash_table_new (NULL, NULL);
  int serial = fight->spotlight.serial;

  run->spotlight = &spotlight;
  run->lit = lit;
  handle (run);
  run->spotlight = NULL;
  if (spotlight.blow.attacks > 0)
    spotlight.kind = PV_SPOTLIGHT_BLOW;
  if (spotlight.kind == PV_SPOTLIGHT_CHANGE && spotlight.total.count == 0)
    return;
  spotlight.serial = pv_add_total (serial, 1);
  spotlight.round = fight->round;
  fight->spotlight = spotlight;
}

static bool
goes_with (const PvFight *fight, const PvLitChange *change, const PvFighter *fighter)
{
  const PvFighter *first = &fight->fighters[change->who - 1];

  return first->entry == fighter->entry
         && g_strcmp0 (first->sheet->alias, fighter->sheet->alias) == 0;
}

/* Returns: (nullable): NULL when there is no room left for @fighter */
static PvLitChange *
find_change (PvRun *run, const PvFighter *fighter)
{
  PvSpotlight *spotlight = run->spotlight;
  int place = spotlight->n_changes;

  for (int i = 0; i < spotlight->n_changes; i++)
    if (goes_with (run->fight, &spotlight->changes[i], fighter))
      return &spotlight->changes[i];
  if (place < PV_MAX_LIT_CHANGES)
    spotlight->n_changes++;
  else
    do
      if (--place < 0 || !fighter->figures->in_party)
        return NULL;
    while (run->fight->fighters[spotlight->changes[place].who - 1].figures->in_party);
  spotlight->changes[place] = (PvLitChange){ fighter->id };
  return &spotlight->changes[place];
}

static void
add_change (PvLitChange *sum, const PvLitChange *change, bool is_another)
{
  sum->count += is_another;
  sum->damage = pv_add_total (sum->damage, change->damage);
  sum->healed = pv_add_total (sum->healed, change->healed);
  sum->drained += change->drained;
  sum->fallen += change->fallen;
  sum->risen += change->risen;
  sum->lost_spell = sum->lost_spell || change->lost_spell;
  if (change->condition == NULL)
    return;
  sum->afflicted = sum->condition != change->condition
                       ? 1
                       : sum->afflicted + (sum->last_afflicted != change->who);
  sum->last_afflicted = change->who;
  sum->condition = change->condition;
  sum->rounds = change->rounds;
}

void
pv_spotlight_show (PvRun *run, const PvFighter *fighter, PvLitChange change)
{
  bool is_another;
  PvLitChange *own;

  if (run->spotlight == NULL || !pv_fight_shows (run->fight, fighter))
    return;
  change.who = fighter->id;
  is_another = g_hash_table_add (run->lit, GINT_TO_POINTER (fighter->id));
  own = find_change (run, fighter);
  if (own != NULL)
    add_change (own, &change, is_another);
  add_change (&run->spotlight->total, &change, is_another);
  if (run->spotlight->target == 0)
    run->spotlight->target = fighter->id;
}

static bool
does_damage (const PvPower *power)
{
  for (int i = 0; i < power->effects.count; i++)
    if (power->effects.items[i].type == PV_EFFECT_DAMAGE)
      return true;
  return false;
}

/* A power is named when its user is in view under its own name; a foe's, only if it does damage. */
void
pv_spotlight_show_power (PvRun *run, const PvPower *power, const PvId *targets, int n_targets)
{
  PvSpotlight *spotlight = run->spotlight;
  const PvFighter *user = run->who;

  if (spotlight == NULL || !pv_fight_shows (run->fight, user) || user->sheet->alias != NULL
      || !(user->figures->in_party || does_damage (power)))
    return;
  spotlight->kind = PV_SPOTLIGHT_POWER;
  spotlight->power = pv_power_get_name (power);
  spotlight->actor = user->id;
  for (int i = 0; i < n_targets; i++)
    if (pv_fight_shows (run->fight, pv_fight_get_fighter (run->fight, targets[i]))
        && spotlight->targets++ == 0)
      spotlight->target = targets[i];
}

void
pv_spotlight_take_back (PvFight *fight, const PvFighter *fighter, const PvConditionKind *kind)
{
  const PvSpotlight *spotlight = &fight->spotlight;
  bool shows =
      spotlight->total.condition != NULL && g_str_equal (spotlight->total.condition->id, kind->id);

  for (int i = 0; i < spotlight->n_changes; i++)
    shows = shows
            || (spotlight->changes[i].condition != NULL
                && g_str_equal (spotlight->changes[i].condition->id, kind->id)
                && goes_with (fight, &spotlight->changes[i], fighter));
  if (shows)
    fight->spotlight = (PvSpotlight){ 0 };
}
