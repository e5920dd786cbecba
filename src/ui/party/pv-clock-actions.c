/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/party/pv-clock-actions.h"

#include "base/pv-error.h"
#include "base/pv-text.h"
#include "bestiary/pv-wandering.h"
#include "party/pv-party-time.h"
#include "ui/pv-notices.h"

#include <glib/gi18n.h>

PvParty *
pv_workspace_need_party (PvWorkspace *workspace)
{
  PvParties *parties = pv_workspace_get_parties (workspace);
  g_autoptr (GError) error = NULL;

  if (pv_user_file_check (pv_parties_get_file (parties), &error)
      && pv_parties_get_current (parties) != NULL)
    return pv_parties_get_current (parties);
  pv_notice_tell (pv_workspace_get_window (workspace),
                  error != NULL ? error->message
                                : _ ("You have no party yet. Make one in the Library."));
  return NULL;
}

/* Returns: (transfer full) (nullable): what was done */
static char *
pass (PvWorkspace *workspace, PvParty *party, const PvClockPhrase *phrase, PvRoll *rolls, int count,
      GError **error)
{
  const GPtrArray *own = pv_user_rules_get_tables (pv_workspace_get_rules (workspace));
  const PvTable *table = pv_wandering_find_table (party->clock.table, own);
  PvRandom random = pv_random_from_seed (g_random_int ());
  PvDiceSource dice = { &random, .given = rolls, .n_given = count };
  g_autofree char *time = NULL;
  int turns = phrase->verb == PV_CLOCK_UNTIL
                  ? pv_old_clock_count_until (&party->clock, phrase->turns)
                  : phrase->turns;
  PvPassing passing;
  GString *text;

  if (!pv_party_pass_time (party, turns, table, &dice, &passing, error))
    return NULL;
  time = pv_clock_format_time (&party->clock);
  text = g_string_new (NULL);
  g_string_printf (text, ngettext ("%d turn passes: %s.", "%d turns pass: %s.", passing.turns),
                   passing.turns, time);
  pv_text_take_sentence (text, pv_clock_phrase_describe_rounding (phrase));
  if (passing.check != 0)
    pv_text_take_sentence (text, g_strdup_printf (party->clock.meeting.text != NULL
                                                      ? _ ("A meeting, on a %d.")
                                                      : _ ("No meeting, on a %d."),
                                                  passing.check));
  pv_text_take_sentence (text, pv_clock_describe_lost_table (&party->clock, own));
  return g_string_free (text, FALSE);
}

bool
pv_clock_tell (PvWorkspace *workspace, const char *text, PvRoll *rolls, int count, GError **error)
{
  PvParty *party = pv_workspace_need_party (workspace);
  g_autofree char *timer = NULL;
  g_autofree char *what = NULL;
  PvClockPhrase phrase;
  gboolean was_in_use;

  if (party == NULL)
    return true;
  if (!pv_clock_phrase_read (text, pv_workspace_get_game (workspace), &phrase))
    {
      g_set_error_literal (
          error, PV_ERROR, PV_ERROR_INVALID,
          _ ("Type a time to pass (“3 turns”, “1 h 30”, “until 6:00”), a time to set (“day 2, 6:00”) or a countdown (“potion, 8 turns”)."));
      return false;
    }
  timer = phrase.timer;
  was_in_use = party->clock.in_use;
  pv_clock_start (&party->clock, pv_workspace_get_game (workspace));
  if (phrase.verb == PV_CLOCK_SET)
    pv_clock_set (&party->clock, phrase.day, phrase.turns);
  if (phrase.verb == PV_CLOCK_PASS || phrase.verb == PV_CLOCK_UNTIL)
    what = pass (workspace, party, &phrase, rolls, count, error);
  else if (timer == NULL || pv_clock_add_timer (&party->clock, timer, phrase.turns, error))
    what = pv_clock_phrase_describe (&phrase);
  if (what == NULL)
    {
      party->clock.in_use = was_in_use;
      return false;
    }
  pv_workspace_save_parties (workspace, what, NULL, 0);
  pv_notice_offer_undo (pv_workspace_get_window (workspace), what);
  return true;
}

static void
tell_clock (GSimpleAction *action, GVariant *text, gpointer workspace)
{
  g_autoptr (GError) error = NULL;

  if (!pv_clock_tell (workspace, text != NULL ? g_variant_get_string (text, NULL) : "1 turn", NULL,
                      0, &error))
    pv_notice_tell (pv_workspace_get_window (workspace), error->message);
}

static void
dismiss_news (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  PvParty *party = pv_workspace_need_party (workspace);

  if (party == NULL)
    return;
  pv_sheet_set_text (&party->clock.news, NULL);
  pv_meeting_clear (&party->clock.meeting);
  pv_workspace_save_parties (workspace, _ ("The clock’s news is dismissed."), NULL, 0);
}

static bool
open_meeting (PvWorkspace *workspace, const PvMeeting *meeting)
{
  g_autoptr (PvEncounter) encounter =
      pv_workspace_new_encounter (workspace, pv_workspace_get_game (workspace));
  g_autofree char *line = pv_text_to_line (meeting->text, -1);
  g_autofree char *title = pv_text_excerpt (line);
  PvCommand describe = {
    PV_COMMAND_DESCRIBE,
    .describe = { title, .notes = g_str_equal (title, meeting->text) ? NULL : meeting->text }
  };
  g_autoptr (GError) error = NULL;

  if (pv_workspace_get_encounter (workspace) != NULL)
    describe.describe.adventure =
        pv_encounter_get_fight (pv_workspace_get_encounter (workspace))->adventure;
  if (!pv_meeting_join (meeting, pv_user_bestiary_get (pv_workspace_get_bestiary (workspace)),
                        encounter, &error))
    {
      pv_notice_tell (pv_workspace_get_window (workspace), error->message);
      return false;
    }
  pv_workspace_open_encounter (workspace, encounter);
  pv_encounter_apply (encounter, &describe, 1, NULL, NULL, NULL);
  return true;
}

static void
meet (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  PvParty *party = pv_workspace_need_party (workspace);

  if (party == NULL || party->clock.meeting.text == NULL
      || !open_meeting (workspace, &party->clock.meeting))
    return;
  pv_meeting_clear (&party->clock.meeting);
  pv_parties_save (pv_workspace_get_parties (workspace), NULL);
  g_signal_emit_by_name (workspace, "met");
}

static void
meet_row (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  g_autoptr (GVariantIter) creatures = NULL;
  PvMet items[PV_MAX_EFFECTS];
  PvMeeting meeting = { .creatures.items = items };

  g_variant_get (parameter, "(&sa(si))", &meeting.text, &creatures);
  while (meeting.creatures.count < PV_MAX_EFFECTS
         && g_variant_iter_next (creatures, "(&si)", &items[meeting.creatures.count].name,
                                 &items[meeting.creatures.count].count))
    meeting.creatures.count++;
  if (open_meeting (workspace, &meeting))
    g_signal_emit_by_name (workspace, "met");
}

void
pv_clock_actions_add (PvWorkspace *workspace)
{
  static const GActionEntry actions[] = {
    { "pass-turn", tell_clock },          { "tell-clock", tell_clock, "s" },
    { "dismiss-news", dismiss_news },     { "meet", meet },
    { "meet-row", meet_row, "(sa(si))" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (pv_workspace_get_window (workspace)), actions,
                                   G_N_ELEMENTS (actions), workspace);
}
