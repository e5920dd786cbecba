/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bestiary/pv-wandering.h"
#include "fight/pv-summary.h"
#include "party/pv-award.h"
#include "party/pv-older-sheets.h"
#include "party/pv-party-time.h"
#include "rules/pv-people.h"
#include "rules/pv-slots.h"
#include "storage/pv-library-item.h"
#include "table-talk.h"

static void
close_fight (PvPlay *play, PvClosingSteps steps)
{
  g_auto (PvClosing) closing = pv_closing_compose (talk_get_fight (play), steps);

  g_assert_true (
      pv_encounter_apply (play->encounter, closing.commands, closing.count, NULL, NULL, NULL));
}

static void
assert_listed (PvPlay *play, PvLibraryItemState state, int owed)
{
  g_autoptr (GFile) file = g_file_new_for_path ("fight.paravent");
  g_autoptr (PvLibraryItem) listing = pv_library_item_new (file, talk_get_fight (play));

  g_assert_cmpint (listing->state, ==, state);
  g_assert_cmpint (listing->owed, ==, owed);
}

static void
test_phrases_are_read (void)
{
  static const struct
  {
    const char *text;
    const char *timer;
    int turns;
  } rows[] = { { "3 turns", NULL, 3 },
               { " 2 Hours", NULL, 12 },
               { "1h", NULL, 6 },
               { "torch", "Torch", 3 },
               { "lantern", "Lantern", 36 },
               { "potion of speed, 8 turns", "potion of speed", 8 },
               { "90 minutes", NULL, 9 },
               { "1 h 30", NULL, 9 },
               { "1h05", NULL, 7 },
               { "1,5 h", NULL, 9 },
               { "an hour and 20 min", NULL, 8 },
               { "1 day, 2 hours", NULL, 156 },
               { "oil, lit, 1.25 hours", "oil, lit", 8 },
               { "30 min 1 h" },
               { "90" },
               { "day 2, 25 h" },
               { "day 0" },
               { "until 6:60" },
               { "a troll" },
               { "0 turns" },
               { "-1 turn" },
               { "99999999999999999999 days" },
               { "3 trolls" },
               { "ogre stunned 2 turns" },
               { "" } };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      PvClockPhrase phrase;

      g_assert_cmpint (pv_clock_phrase_read (rows[i].text, &pv_ruleset_adnd2e, &phrase), ==,
                       rows[i].turns > 0);
      g_assert_cmpstr (phrase.timer, ==, rows[i].timer);
      g_assert_cmpint (phrase.turns, ==, rows[i].turns);
      g_assert_cmpint (phrase.in_minutes, ==, g_str_equal (rows[i].text, "90 minutes"));
      g_free (phrase.timer);
    }
}

static void
test_checks_fall_due_and_a_bad_die_changes_nothing (void)
{
  PvParty *party = pv_party_new ("Us");
  const PvTable *table = pv_wandering_list_built_in ()->pdata[0];
  PvRoll rolls[] = { { PV_ROLL_WANDERING, .sum = 2 },
                     { PV_ROLL_WANDERING, .sum = 1 },
                     { PV_ROLL_TABLE, .sum = 3 },
                     { PV_ROLL_COUNT, .sum = 7 } };
  g_autofree char *seen = NULL;
  PvPassing passing;

  pv_clock_start (&party->clock, &pv_ruleset_osr);
  g_assert_false (pv_party_pass_time (
      party, 2, table,
      &(PvDiceSource){ .given = &(PvRoll){ PV_ROLL_WANDERING, .sum = 7 }, .n_given = 1 }, &passing,
      NULL));
  g_assert_cmpint (party->clock.turns, ==, 0);
  g_assert_true (pv_party_pass_time (
      party, 12, table, &(PvDiceSource){ .given = rolls, .n_given = 4 }, &passing, NULL));
  g_assert_cmpint (party->clock.turns, ==, 4);
  g_assert_cmpint (party->clock.left, ==, 8);
  g_assert_cmpstr (party->clock.meeting.text, ==, "Goblin × 7");
  g_assert_null (pv_clock_describe_to_players (&party->clock));
  party->clock.shown = true;
  pv_clock_add_timer (&party->clock, "Assassin arrives", 3, NULL);
  seen = pv_clock_describe_to_players (&party->clock);
  g_assert_cmpstr (seen, ==, "Day 1, 08:40");
  pv_clock_add_timer (&party->clock, "Torch", 1, NULL);
  pv_party_pass_time (party, 1, NULL, &(PvDiceSource){ 0 }, &passing, NULL);
  g_assert_cmpint (party->clock.left, ==, 7);
  g_assert_cmpstr (party->clock.news, ==, "The torch goes out.");
  pv_party_free (party);
}

static void
test_wisdom_adds_to_the_slots (void)
{
  g_autoptr (PvSheet) sheet = pv_sheet_new ("Brune");
  g_autofree char *text = NULL;

  sheet->class = PV_CLASS_CLERIC;
  sheet->level = 3;
  sheet->wisdom = 17;
  pv_slots_fill (sheet, &sheet->powers);
  text = pv_slots_describe (sheet, &sheet->powers);
  g_assert_cmpstr (text, ==, "Priest, level 1: 4 of 4\nPriest, level 2: 3 of 3");
}

static void
test_a_people_brings_its_defences (void)
{
  g_autoptr (PvSheet) sheet = pv_sheet_new ("Brune");

  PvFigures figures;

  sheet->constitution = 14;
  sheet->people = PV_PEOPLE_DWARF;
  figures = pv_ruleset_derive (&pv_ruleset_adnd2e, sheet);
  g_assert_true (pv_tags_has (&figures.tags, PV_TAG_DWARF));
  g_assert_cmpint (sheet->defences.count, ==, 0);
  g_assert_cmpint (figures.gained[figures.n_gained - 1].save, ==, 4);
}

static void
test_an_older_troll_regenerates_in_one_step (void)
{
  g_autoptr (PvBestiary) bestiary = pv_bestiary_new ("en");
  g_autoptr (PvEncounter) encounter = pv_encounter_new (&pv_ruleset_adnd2e);
  g_autoptr (PvSheet) sheet = pv_sheet_new ("Troll");

  pv_encounter_apply (encounter, &(PvCommand){ PV_COMMAND_ADD, .add = { sheet, 2 } }, 1, NULL, NULL,
                      NULL);
  g_assert_cmpint (pv_older_sheets_of_fight (encounter, bestiary, true), ==, 1);
  g_assert_cmpint (pv_encounter_get_fight (encounter)->fighters[1].sheet->regenerates.hp, ==, 3);
  g_assert_cmpint (pv_older_sheets_of_fight (encounter, bestiary, false), ==, 0);
  pv_encounter_undo (encounter);
  g_assert_cmpint (pv_older_sheets_of_fight (encounter, bestiary, false), ==, 1);
}

static void
test_a_parley_earns_only_what_the_captives_are_worth (void)
{
  g_autoptr (PvPlay) play = talk_new ();

  talk (play, "add name:Brune side:party hp:9 member:b1\n"
              "add name:Sleeper hp:5 xp:35\n"
              "add name:Talker hp:5 xp:120\n"
              "add name:Latecomer hp:5 xp:650 arrives:3\n"
              "start\n"
              "condition who:Sleeper id:asleep");
  g_assert_false (pv_award_is_due (talk_get_fight (play), true));
  close_fight (play, PV_CLOSING_CAPTURES);
  assert_listed (play, PV_LIBRARY_ITEM_IN_PROGRESS, 0);
  close_fight (play, PV_CLOSING_PARLEYS);
  g_assert_true (pv_award_has_parted (talk_find (play, "Talker")));
  g_assert_cmpint (pv_award_total (talk_get_fight (play), true, 60), ==, 35 + 60);
  assert_listed (play, PV_LIBRARY_ITEM_OVER, 35);
  close_fight (play, PV_CLOSING_AWARDS);
  assert_listed (play, PV_LIBRARY_ITEM_OVER, 0);
}

static void
test_phrases_say_what_they_will_do (void)
{
  static const char *const rows[][2] = {
    { "25 minutes", "3 turns pass. That is rounded up to a whole turn." },
    { "until 6:30 pm", "Time passes until 18:30." },
    { "till 12 am", "Time passes until 00:00." },
    { "until dawn", "Time passes until 06:00." },
    { "Day 2, 6 h", "The clock is set to day 2, 06:00, and nothing runs out." },
    { "it’s 14h30", "The clock is set to 14:30, and nothing runs out." }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *text = NULL;
      PvClockPhrase phrase;

      g_assert_true (pv_clock_phrase_read (rows[i][0], &pv_ruleset_adnd2e, &phrase));
      text = pv_clock_phrase_describe (&phrase);
      g_assert_cmpstr (text, ==, rows[i][1]);
    }
}

static void
test_a_night_lasts_until_dawn (void)
{
  static const struct
  {
    int hour;
    bool brief;
    const char *end;
  } rows[] = { { 10, false, "Day 2, 06:00" },
               { 10, true, "Day 1, 18:00" },
               { 23, false, "Day 2, 07:00" },
               { 2, false, "Day 1, 10:00" } };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      PvParty *party = pv_party_new ("Us");
      g_autofree char *time = NULL;

      pv_clock_start (&party->clock, &pv_ruleset_osr);
      pv_clock_set (&party->clock, 1, rows[i].hour * PV_TURNS_AN_HOUR);
      pv_party_rest (party, (PvOldRest){ .brief = rows[i].brief });
      time = pv_clock_format_time (&party->clock);
      g_assert_cmpstr (time, ==, rows[i].end);
      pv_party_free (party);
    }
}

static void
test_the_log_says_what_experience_is_gained (void)
{
  g_autoptr (PvPlay) play = talk_new ();
  g_autofree char *gain = NULL, *loss = NULL;

  talk (play, "add name:Brune side:party hp:9 experience:100\n"
              "add name:Orc hp:5\n"
              "start\n"
              "edit who:Brune experience:175");
  gain = pv_encounter_describe_last_step (play->encounter);
  g_assert_cmpstr (gain, ==, "Brune gains 75 XP.");
  talk (play, "edit who:Brune experience:150");
  loss = pv_encounter_describe_last_step (play->encounter);
  g_assert_cmpstr (loss, ==, "Brune loses 25 XP.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/campaign/phrases-are-read", test_phrases_are_read);
  g_test_add_func ("/campaign/checks-fall-due-and-a-bad-die-changes-nothing",
                   test_checks_fall_due_and_a_bad_die_changes_nothing);
  g_test_add_func ("/campaign/wisdom-adds-to-the-slots", test_wisdom_adds_to_the_slots);
  g_test_add_func ("/campaign/a-people-brings-its-defences", test_a_people_brings_its_defences);
  g_test_add_func ("/campaign/an-older-troll-regenerates-in-one-step",
                   test_an_older_troll_regenerates_in_one_step);
  g_test_add_func ("/campaign/a-parley-earns-only-what-the-captives-are-worth",
                   test_a_parley_earns_only_what_the_captives_are_worth);
  g_test_add_func ("/campaign/phrases-say-what-they-will-do", test_phrases_say_what_they_will_do);
  g_test_add_func ("/campaign/a-night-lasts-until-dawn", test_a_night_lasts_until_dawn);
  g_test_add_func ("/campaign/the-log-says-what-experience-is-gained",
                   test_the_log_says_what_experience_is_gained);
  return g_test_run ();
}
