/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "party/pv-party-time.h"

#include "base/pv-text.h"

#include <glib/gi18n.h>

#define TURNS_A_NIGHT (8 * PV_TURNS_AN_HOUR)

/* What follows a condition that ends has what is left of the rounds. */
static void
count_down (PvMember *member, int rounds, GString *news)
{
  for (guint i = member->wounds->len; i-- > 0;)
    {
      PvCondition *wound = &g_array_index (member->wounds, PvCondition, i);
      PvCondition next = *wound;

      if (wound->rounds == 0)
        continue;
      wound->rounds -= rounds;
      if (wound->rounds > 0)
        continue;
      pv_text_take_sentence (news, g_strdup_printf (_ ("%s is rid of “%s”."), member->sheet->name,
                                                    pv_condition_kind_get_label (wound->kind)));
      next.kind = wound->kind->then;
      next.rounds = wound->kind->then_rounds > 0 ? wound->kind->then_rounds + wound->rounds : 0;
      if (next.kind != NULL && (next.rounds > 0 || wound->kind->then_rounds == 0)
          && pv_member_find_wound (member, next.kind->id) == NULL)
        pv_member_put_wound (member, &next);
      g_array_remove_index (member->wounds, i);
    }
}

static void
advance (PvParty *party, int turns)
{
  g_autoptr (GString) news = g_string_new (NULL);

  pv_old_clock_advance (&party->clock, turns, news);
  for (guint i = 0; i < party->members->len; i++)
    count_down (party->members->pdata[i], MIN (turns, PV_MAX_NUMBER) * PV_ROUNDS_A_TURN, news);
  pv_sheet_set_text (&party->clock.news, party->clock.in_use ? news->str : NULL);
  pv_meeting_clear (&party->clock.meeting);
}

static PvMeeting
roll_meeting (const PvTable *table, PvDiceSource *dice)
{
  int roll = pv_dice_source_roll (dice, PV_ROLL_TABLE, NULL, &table->die) + table->die.bonus;
  const PvRow *row = pv_table_find_row (table, roll);

  if (row != NULL)
    return pv_meeting_roll (row, dice);
  return (PvMeeting){ g_strdup_printf (_ ("“%s” has no row for %d"), pv_table_get_label (table),
                                       roll) };
}

bool
pv_party_pass_time (PvParty *party, int turns, const PvTable *table, PvDiceSource *dice,
                    PvPassing *passing, GError **error)
{
  PvOldClock *clock = &party->clock;
  bool checks = table != NULL && clock->every > 0 && clock->die > 0;
  int unchecked = clock->unchecked;
  PvMeeting meeting = { 0 };

  *passing = (PvPassing){ checks ? 0 : turns };
  while (passing->turns < turns && meeting.text == NULL)
    {
      passing->turns++;
      if (++unchecked < clock->every)
        continue;
      unchecked = 0;
      passing->check =
          pv_dice_source_roll_check (dice, PV_ROLL_WANDERING, NULL, clock->die, clock->on);
      if (passing->check <= clock->on)
        meeting = roll_meeting (table, dice);
    }
  if (dice->status != PV_DICE_FINE)
    {
      pv_meeting_clear (&meeting);
      pv_dice_source_explain (dice, error);
      return false;
    }
  advance (party, passing->turns);
  clock->left = MAX (clock->left, turns - passing->turns);
  clock->unchecked = unchecked;
  clock->meeting = meeting;
  return true;
}

static int
get_rested_hp (const PvMember *member, PvOldRest rest)
{
  int most = pv_member_get_max_hp (member);

  return rest.full
             ? most
             : MIN (pv_member_get_hp (member) + pv_rest_get_healing (rest.days, rest.in_bed), most);
}

static bool
ends_with_rest (const PvCondition *wound, PvOldRest rest)
{
  return rest.full || wound->rounds > 0;
}

void
pv_member_rest (PvMember *member, PvOldRest rest)
{
  if (member->dead)
    return;
  pv_items_clear (&member->spent, &pv_spent_record);
  for (guint i = member->wounds->len; i-- > 0;)
    if (ends_with_rest (pv_member_wound (member, i), rest))
      g_array_remove_index (member->wounds, i);
  if (pv_member_get_hp (member) != PV_UNSET)
    pv_sheet_set_hp (member->sheet, get_rested_hp (member, rest));
}

char *
pv_member_describe_rest (const PvMember *member, PvOldRest rest)
{
  GString *text = g_string_new (NULL);
  int hp = pv_member_get_hp (member);
  int uses = pv_member_count_spent (member);

  if (hp != PV_UNSET)
    g_string_printf (text, _ ("Hit points: %d → %d of %d."), hp, get_rested_hp (member, rest),
                     pv_member_get_max_hp (member));
  if (uses > 0)
    pv_text_take_sentence (
        text, g_strdup_printf (ngettext ("%d use returns.", "%d uses return.", uses), uses));
  for (guint i = 0; i < member->wounds->len; i++)
    if (pv_member_bears (member, pv_member_wound (member, i)))
      pv_text_take_sentence (
          text,
          g_strdup_printf (ends_with_rest (pv_member_wound (member, i), rest) ? _ ("Ends: %s.")
                                                                              : _ ("Stays: %s."),
                           pv_condition_kind_get_label (pv_member_wound (member, i)->kind)));
  return g_string_free (text, FALSE);
}

/* A night lasts until dawn, and eight hours at least. */
int
pv_party_count_rest (const PvParty *party, PvOldRest rest)
{
  int a_day = pv_rest_get_healing (1, true);
  int days = rest.full ? 1 : rest.days;

  for (guint i = 0; i < party->members->len && rest.full; i++)
    {
      const PvMember *member = party->members->pdata[i];

      if (!member->dead && pv_member_get_hp (member) != PV_UNSET)
        days = MAX (days, (pv_member_get_max_hp (member) - pv_member_get_hp (member) + a_day - 1)
                              / a_day);
    }
  if (days > 0)
    return days * PV_TURNS_A_DAY;
  return rest.brief ? TURNS_A_NIGHT
                    : MAX (TURNS_A_NIGHT, pv_old_clock_count_until (&party->clock, PV_OLD_DAWN));
}

void
pv_party_rest (PvParty *party, PvOldRest rest)
{
  int turns = pv_party_count_rest (party, rest);

  for (guint i = 0; i < party->members->len; i++)
    pv_member_rest (party->members->pdata[i], rest);
  if (party->clock.in_use)
    advance (party, turns);
}
