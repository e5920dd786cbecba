/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Who belongs to the party, and who is there tonight. */

#include "engine/pv-run.h"

/* Its room forgets it: it is no longer among those who stay there. */
void
pv_do_join (PvRun *run)
{
  PvFight *fight = run->fight;

  PV_TELL (run, PV_EVENT_JOINED, .who = run->entry->name);
  PV_FOR_EACH_MEMBER (member, fight, run->entry)
    {
      PvSheet *sheet = pv_sheet_copy (member->sheet);

      pv_sheet_set_text (&sheet->side, PV_SIDE_PARTY);
      sheet->ally = false;
      pv_fight_give_sheet (fight, member, sheet);
      member->is_hero = true;
      member->room = NULL;
      member->prepared_as = NULL;
      member->edited = false;
      member->came_changed = false;
      pv_fighter_refresh (member, fight);
    }
}

/* The absent stay in the file, off the board, and time passes for them. */
void
pv_do_absent (PvRun *run)
{
  PvFight *fight = run->fight;
  PvEntry *entry = run->entry;
  bool away = run->command->away;

  if (!pv_fight_get_lead (fight, entry)->is_hero)
    {
      pv_run_refuse (run, PV_REFUSAL_NO_HERO, entry->name);
      return;
    }
  if (pv_fight_get_lead (fight, entry)->away == away)
    return;
  PV_TELL (run, PV_EVENT_ABSENT, .who = entry->name, .is_away = away);
  PV_FOR_EACH_MEMBER (member, fight, entry)
    {
      member->away = away;
      pv_actions_set_aid (fight, member, (PvAid){ 0 });
      pv_fighter_refresh (member, fight);
    }
  if (away)
    pv_roster_take_out_of_order (run, entry);
  else if (fight->started)
    pv_roster_admit (run, entry);
  else
    pv_initiative_line_up (fight);
}
