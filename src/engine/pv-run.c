/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What every rule needs of the command that is running. */

#include "engine/pv-run.h"

/* Once a roll is lacking, what follows rests on made-up dice and is not told. */
void
pv_run_tell (PvRun *run, PvEvent event)
{
  if (run->dice->status != PV_DICE_FINE)
    return;
  event.round = run->fight->started ? run->fight->round : -1;
  event.minor = event.minor || run->minor;
  if (event.condition != NULL && event.who != NULL && !event.minor)
    {
      const PvFighter *bearer = pv_fight_find_fighter (run->fight, event.who);

      event.feminine = bearer != NULL && bearer->sheet->feminine;
    }
  g_array_append_val (run->events, event);
}

void
pv_run_move_last_event (PvRun *run, guint place)
{
  PvEvent last = g_array_index (run->events, PvEvent, run->events->len - 1);

  g_array_set_size (run->events, run->events->len - 1);
  g_array_insert_val (run->events, place, last);
}

void
pv_run_tell_first (PvRun *run, guint place, PvEvent event)
{
  if (run->events == NULL || run->dice->status != PV_DICE_FINE)
    return;
  pv_run_tell (run, event);
  pv_run_move_last_event (run, place);
}

const char *
pv_run_get_chosen_name (const PvRun *run)
{
  return run->who != NULL ? run->who->name : run->entry->name;
}

const char *
pv_run_name_entry (const PvRun *run, const PvEntry *entry)
{
  g_autofree char *name = pv_fight_name_entry (run->fight, entry);

  return g_intern_string (name);
}

void
pv_run_refuse (PvRun *run, PvRefusalCode code, const char *name)
{
  if (run->outcome->refusal.code == PV_REFUSAL_NONE)
    run->outcome->refusal = (PvRefusal){ code, name };
}

bool
pv_run_allows (PvRun *run, PvRefusal objection)
{
  if (objection.code == PV_REFUSAL_NONE)
    return true;
  if (!run->command->force)
    pv_run_refuse (run, objection.code, objection.name);
  else if (run->outcome->objection.code == PV_REFUSAL_NONE)
    run->outcome->objection = objection;
  return run->command->force;
}

bool
pv_run_allows_unless (PvRun *run, bool broken, PvRefusalCode code, const char *name)
{
  return !broken || pv_run_allows (run, (PvRefusal){ code, name });
}

int
pv_run_find_weapon (PvRun *run, const PvFighter *fighter)
{
  const char *name = run->command->weapon != NULL ? run->command->weapon : "";
  int weapon = pv_sheet_find_weapon (fighter->sheet, name);

  if (weapon < 0)
    pv_run_refuse (run, PV_REFUSAL_NO_SUCH_WEAPON, name);
  return weapon;
}

void
pv_run_expect (PvRun *run, PvArrival arrival, const PvFighter *host)
{
  pv_sheet_set_text (&arrival.sheet->side, host->sheet->side);
  arrival.sheet->ally = host->figures->in_party;
  arrival.sheet->hidden = host->sheet->hidden;
  arrival.sheet->summoned = TRUE;
  arrival.sheet->arrives = 0;
  arrival.sheet->band = pv_fighter_get_band (host);
  if (run->arrivals == NULL)
    run->arrivals = g_array_new (FALSE, FALSE, sizeof (PvArrival));
  g_array_append_val (run->arrivals, arrival);
}
