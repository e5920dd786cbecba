/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Weapons in hand, on the ground and broken. */

#include "engine/pv-run.h"

void
pv_gear_set (PvRun *run, PvFighter *fighter, int weapon, PvGear state, int metres)
{
  fighter->gear[weapon] = (guint8)state;
  fighter->metres_away[weapon] = metres;
  PV_TELL (run, PV_EVENT_GEAR, .who = fighter->name,
           .what = pv_sheet_get_weapon (fighter->sheet, weapon)->name, .gear = { state, metres });
}

int
pv_gear_find_one_to_take (const PvFighter *fighter)
{
  for (int weapon = 0; weapon < fighter->sheet->weapons.count; weapon++)
    if (fighter->gear[weapon] == PV_GEAR_READY
        && fighter->sheet->weapons.items[weapon].kind != PV_WEAPON_NATURAL)
      return weapon;
  return -1;
}

void
pv_do_gear (PvRun *run)
{
  int weapon = pv_run_find_weapon (run, run->who);

  if (weapon >= run->who->sheet->weapons.count)
    pv_run_refuse (run, PV_REFUSAL_NO_SUCH_WEAPON, run->command->weapon);
  else if (weapon >= 0)
    pv_gear_set (run, run->who, weapon, run->command->gear, 0);
}
