/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the log and a panel's table of results say. */

#include "encounter/pv-card-model.h"
#include "encounter/pv-log-rows.h"
#include "encounter/pv-results.h"
#include "encounter/pv-roll-words.h"
#include "table-talk.h"

static void
assert_rows (PvPlay *play, const char *command, const char *expected)
{
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GString) rows = g_string_new (NULL);
  const PvEvent *news;
  int count;

  talk (play, "%s", command);
  news = pv_encounter_get_news (play->encounter, &count);
  pv_log_list_rows (news, 0, count, places);
  for (guint i = 0; i < places->len; i++)
    {
      g_autofree char *row = pv_log_describe_row (news, g_array_index (places, int, i), count);

      g_string_append_printf (rows, "%s%s", i > 0 ? "|" : "", row);
    }
  g_assert_cmpstr (rows->str, ==, expected);
}

static PvPlay *
new_skirmish (void)
{
  PvPlay *play = talk_new ();

  talk (
      play,
      "new rules:adnd2e options:{death:zero}\nadd name:Ada side:party hp:30\nadd name:Bo side:party hp:30\n"
      "add name:Rat plural:Rats count:10 hp:4");
  return play;
}

static void
test_what_befalls_several_is_one_row (void)
{
  g_autoptr (PvPlay) play = new_skirmish ();

  assert_rows (play, "area targets:[Ada Bo] condition:{id:blessed rounds:6}",
               "Ada and Bo are blessed for 6 rounds.");
  assert_rows (play, "condition who:Rat id:surrendered", "Rats surrender.");
  assert_rows (play, "clear who:Rat id:surrendered", "Rats are back in the fight.");
  assert_rows (play, "area targets:[\"Rat 1\" \"Rat 2\" \"Rat 5\"] condition:{id:escaped}",
               "3 rats get away.");
  assert_rows (play, "area targets:[Ada \"Rat 1\" \"Rat 2\"] condition:{id:blinded}",
               "Ada is blinded.|2 rats are blinded.");
  assert_rows (play, "damage who:Rat amount:9",
               "Rat 3–4 and 6–10 each lose 9 hit points.|7 die: Rat 3–4 and 6–10.");
}

static void
test_a_result_is_a_row_for_each_target (void)
{
  g_autoptr (PvPlay) play = new_skirmish ();
  g_autoptr (GHashTable) pending = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) apart = g_hash_table_new (g_str_hash, g_str_equal);
  PvRoll saves[] = { { PV_ROLL_SAVE, .sum = 20 },
                     { PV_ROLL_SAVE, .sum = 20 },
                     { PV_ROLL_SAVE, .sum = 1 },
                     { PV_ROLL_SAVE, .sum = 2 } };
  PvCommand breath = { PV_COMMAND_AREA, .targets = (const PvId[]){ 1, 2, 3, 4 }, .n_targets = 4,
                       .area = { { true, PV_SAVE_BREATH, .halves = true },
                                 &(PvDice){ .bonus = 11 } } };
  PvPreview preview = pv_encounter_preview (play->encounter, &breath, 1,
                                            &(PvDiceSource){ .given = saves, .n_given = 4 });
  g_autoptr (PvResults) results = NULL;
  const PvResultRow *rows;

  g_hash_table_add (pending, (gpointer) "Bo");
  results = pv_results_new (&preview, pending, NULL);
  rows = &g_array_index (results->rows, PvResultRow, 0);
  g_assert_cmpuint (results->rows->len, ==, 3);
  g_assert_cmpstr (rows[0].words, ==, "Saves");
  g_assert_cmpint (rows[0].change, ==, -5);
  g_assert_cmpstr (rows[1].words, ==, "");
  g_assert_cmpint (rows[1].change, ==, 0);
  g_assert_cmpstr (rows[2].who, ==, "Rats ×2");
  g_assert_cmpstr (rows[2].words, ==, "Fails · Dead");
  g_assert_cmpint (rows[2].change, ==, -11);

  pv_results_free (results);
  g_hash_table_add (apart, (gpointer) "Rat 2");
  results = pv_results_new (&preview, pending, apart);
  g_assert_cmpuint (results->rows->len, ==, 4);
  g_assert_cmpstr (g_array_index (results->rows, PvResultRow, 3).who, ==, "Rat 2");
}

static void
test_a_card_counts_lost_strength (void)
{
  g_autoptr (PvPlay) play = new_skirmish ();
  g_autoptr (PvCardModel) card = NULL;
  const PvFight *fight;

  talk (
      play,
      "add name:Gawain side:party class:fighter level:5 hp:30 str:17 weapons:[{name:sword damage:1d8}]\n"
      "condition who:Gawain id:sapped charges:2");
  fight = pv_encounter_get_fight (play->encounter);
  card = pv_card_model_new (fight, pv_fight_find_entry (fight, "Gawain"), false, NULL);
  g_assert_cmpstr (card->attack, ==, "16");
  g_assert_cmpstr (card->attack_sum, ==, "Base: 15\n+1  Strength");
}

static void
test_a_long_countdown_is_told_in_hours (void)
{
  static const struct
  {
    int rounds;
    const char *label;
  } cases[] = {
    { 30, "Blinded 30" },
    { 180, "Blinded 3 hours" },
    { 4320, "Blinded 3 days" },
    { 4260, "Blinded 2 days, 23 h" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PvPlay) play = new_skirmish ();
      g_autoptr (GArray) badges = NULL;
      g_autofree char *label = NULL;
      const PvFight *fight;

      talk (play, "condition who:Ada id:blinded rounds:%d", cases[i].rounds);
      fight = talk_get_fight (play);
      badges = pv_chips_list_badges (fight, pv_fight_find_entry (fight, "Ada"), NULL);
      label = pv_chips_label_badge (fight, &g_array_index (badges, PvBadge, 0));
      g_assert_cmpstr (label, ==, cases[i].label);
    }
}

static void
test_a_fallen_troll_keeps_its_figure (void)
{
  g_autoptr (PvPlay) play = talk_new ();
  g_autoptr (GListStore) chips = g_list_store_new (PV_TYPE_CHIP);
  g_autoptr (PvChip) chip = NULL;

  talk (
      play,
      "add name:Troll count:2 hp:20 regenerates:{hp:3 except:[fire]}\ndamage who:\"Troll 1\" amount:20");
  pv_chips_add_members (chips, talk_get_fight (play),
                        pv_fight_find_entry (talk_get_fight (play), "Troll"));
  chip = g_list_model_get_item (G_LIST_MODEL (chips), 0);
  g_assert_cmpstr (pv_chip_get_facts (chip)->label, ==, "0");
  g_assert_true (
      g_str_has_suffix (pv_chip_get_facts (chip)->explanation, "Down, and regenerating"));
}

static void
test_a_duration_is_thrown_in_its_unit (void)
{
  PvRoll roll = { PV_ROLL_DURATION, .sum = 180 };
  g_auto (PvRollWords) words = { 0 };

  g_assert_true (pv_dice_parse (&roll.dice, "1d4*60", NULL));
  words = pv_roll_words (&roll);
  g_assert_cmpstr (words.label, ==, "Hours");
  g_assert_cmpstr (words.dice, ==, "1d4");
  g_assert_cmpstr (words.sum, ==, "3");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/words/one-row", test_what_befalls_several_is_one_row);
  g_test_add_func ("/words/results", test_a_result_is_a_row_for_each_target);
  g_test_add_func ("/words/strength", test_a_card_counts_lost_strength);
  g_test_add_func ("/words/long-countdown", test_a_long_countdown_is_told_in_hours);
  g_test_add_func ("/words/fallen-troll", test_a_fallen_troll_keeps_its_figure);
  g_test_add_func ("/words/duration", test_a_duration_is_thrown_in_its_unit);
  return g_test_run ();
}
