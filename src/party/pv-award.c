/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "party/pv-award.h"

#include "fight/pv-summary.h"
#include "party/pv-party-ties.h"

#include <glib/gi18n.h>

static bool
is_foe (const PvFighter *fighter)
{
  return !fighter->figures->in_party && !fighter->sheet->bystander;
}

bool
pv_award_can_capture (const PvFighter *fighter)
{
  return is_foe (fighter) && !fighter->absent && !pv_fighter_is_defeated (fighter)
         && pv_fighter_is_helpless (fighter);
}

bool
pv_award_has_parted (const PvFighter *fighter)
{
  return is_foe (fighter) && pv_fighter_is_defeated (fighter)
         && !pv_fighter_gives_experience (fighter);
}

/* Reinforcements that have yet to arrive are among them. */
static bool
holds_out (const PvFighter *fighter, bool captures)
{
  return is_foe (fighter) && !pv_fighter_is_defeated (fighter)
         && !(captures && pv_award_can_capture (fighter));
}

bool
pv_award_is_due (const PvFight *fight, bool captures)
{
  if (pv_fight_summarise (fight).over)
    return true;
  PV_FOR_EACH_FIGHTER (fighter, fight)
    if (holds_out (fighter, captures))
      return false;
  return true;
}

static void
add_condition (PvClosing *self, const char *id, const PvId *targets, int count)
{
  if (count > 0)
    self->commands[self->count++] =
        (PvCommand){ PV_COMMAND_AREA, .force = true, .targets = targets, .n_targets = count,
                     .area.condition.kind = pv_condition_kind_find (id, NULL) };
}

PvClosing
pv_closing_compose (const PvFight *fight, PvClosingSteps steps)
{
  bool captures = steps & PV_CLOSING_CAPTURES;
  bool parleys = (steps & PV_CLOSING_PARLEYS) && !pv_award_is_due (fight, captures);
  PvClosing self = { .ids = g_new (PvId, fight->n_fighters + 1) };
  int captives = 0, others = 0;

  PV_FOR_EACH_FIGHTER (fighter, fight)
    if (captures && pv_award_can_capture (fighter))
      self.ids[captives++] = fighter->id;
  PV_FOR_EACH_FIGHTER (fighter, fight)
    if (parleys && holds_out (fighter, captures))
      self.ids[captives + others++] = fighter->id;
  add_condition (&self, "surrendered", self.ids, captives);
  add_condition (&self, "at-peace", self.ids + captives, others);
  if (steps & PV_CLOSING_AWARDS)
    self.commands[self.count++] = (PvCommand){ PV_COMMAND_DESCRIBE, .describe.awarded = true };
  return self;
}

PvClosing
pv_closing_compose_award (const PvFight *fight, bool captures, const PvParty *party)
{
  PvClosing self = pv_closing_compose (fight, PV_CLOSING_AWARDS | PV_CLOSING_PARLEYS
                                                  | (captures ? PV_CLOSING_CAPTURES : 0));

  self.commands[self.count - 1].describe.award = party->ledger.items[party->ledger.count - 1].id;
  return self;
}

void
pv_closing_clear (PvClosing *self)
{
  g_clear_pointer (&self->ids, g_free);
}

int
pv_award_total (const PvFight *fight, bool captures, int extra)
{
  int total = pv_add_total (pv_fight_summarise (fight).experience, extra);

  PV_FOR_EACH_FIGHTER (fighter, fight)
    if (captures && pv_award_can_capture (fighter))
      total = pv_add_total (total, pv_sheet_get_experience (fighter->sheet));
  return MAX (total, 0);
}

static void
add_experience (PvSheet *sheet, int more)
{
  sheet->experience = MAX (pv_add_total (sheet->experience, more), 0);
}

PvParty *
pv_award_give (PvParties *parties, const PvFight *fight, int total)
{
  g_autoptr (GHashTable) ties = pv_party_find_ties (parties, fight);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  PvSummary summary = pv_fight_summarise (fight);
  PvOldAward award = { g_date_time_format (now, "%F"),
                       g_strdup (fight->title != NULL ? fight->title : C_ ("paper", "Encounter")),
                       .id = g_uuid_string_random () };
  PvParty *party = NULL;

  PV_FOR_EACH_FIGHTER (fighter, fight)
    {
      PvMember *member = pv_party_get_tie (ties, fighter);
      int share = pv_summary_get_share (&summary, fighter, total);

      if (member == NULL || share < 0)
        continue;
      pv_parties_find_member (parties, member->sheet->member, &party);
      add_experience (member->sheet, share);
      pv_items_append (&award.shares, &pv_share_record,
                       &(PvOldShare){ member->sheet->member, member->sheet->name, share });
    }
  if (party != NULL)
    pv_items_append (&party->ledger, &pv_award_record, &award);
  pv_record_clear (&pv_award_record, &award);
  return party;
}

static bool
is_in_a_ledger (PvParties *parties, const char *id)
{
  for (guint i = 0; i < pv_parties_list (parties)->len; i++)
    {
      const PvParty *party = pv_parties_list (parties)->pdata[i];

      for (int award = 0; award < party->ledger.count; award++)
        if (g_strcmp0 (party->ledger.items[award].id, id) == 0)
          return true;
    }
  return false;
}

/* With no tie, the ledger may be one that is not here. */
void
pv_award_follow_ledger (PvParties *parties, PvEncounter *encounter)
{
  const PvFight *fight = pv_encounter_get_fight (encounter);
  PvCommand mark = { PV_COMMAND_DESCRIBE, .describe.awarded = !fight->awarded,
                     .describe.award = fight->award };
  g_autoptr (GHashTable) ties = NULL;

  if (fight->award == NULL || fight->awarded == is_in_a_ledger (parties, fight->award))
    return;
  ties = pv_party_find_ties (parties, fight);
  if (g_hash_table_size (ties) > 0)
    pv_encounter_apply (encounter, &mark, 1, NULL, NULL, NULL);
}

void
pv_award_correct (PvParty *party, PvOldShare *share, int experience)
{
  for (guint i = 0; i < party->members->len; i++)
    if (g_str_equal (((PvMember *)party->members->pdata[i])->sheet->member, share->member))
      add_experience (((PvMember *)party->members->pdata[i])->sheet,
                      experience - share->experience);
  share->experience = experience;
}

void
pv_award_cancel (PvParty *party, int index)
{
  for (int i = 0; i < party->ledger.items[index].shares.count; i++)
    pv_award_correct (party, &party->ledger.items[index].shares.items[i], 0);
  pv_items_remove (&party->ledger, &pv_award_record, index);
}
