/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Many at once, in the window: volleys, areas and splits. */

#include "table.h"

/* Three heroes who cannot fall by chance, and nine goblins who cannot fumble. */
static void
open_brawl (void)
{
  g_autoptr (PvEncounter) brawl = pv_encounter_new (&pv_ruleset_adnd2e);

  drive_open_encounter (brawl);
  drive_play ("{'do': 'options', 'options': {'criticals': 'none'}}");
  drive_play ("{'do': 'add', 'name': 'Ada', 'side': 'party', 'hp': 200}");
  drive_play ("{'do': 'add', 'name': 'Bea', 'side': 'party', 'hp': 200}");
  drive_play ("{'do': 'add', 'name': 'Cid', 'side': 'party', 'hp': 200}");
  drive_play ("{'do': 'add', 'name': 'Goblin', 'count': 9, 'hp': 4}");
  drive_settle ();
}

static void
assert_volley (int on_ada, int on_bea, int on_cid)
{
  int attacks[3] = { 0 };
  int count;
  const PvEvent *news;

  drive_key ("Return");
  news = pv_encounter_get_news (encounter (), &count);
  for (int i = 0; i < count; i++)
    if (news[i].type == PV_EVENT_VOLLEY)
      attacks[*news[i].whom - 'A'] = news[i].volley.attacks;
  g_assert_cmpint (attacks[0], ==, on_ada);
  g_assert_cmpint (attacks[1], ==, on_bea);
  g_assert_cmpint (attacks[2], ==, on_cid);
}

static void
open_volley (void)
{
  click_card ("Goblin");
  drive_key ("a");
}

static void
test_shares_follow_the_losses_of_both_sides (void)
{
  open_brawl ();
  open_volley ();
  assert_volley (3, 3, 3);
  say ("gob 1-3 asleep");
  open_volley ();
  assert_volley (2, 2, 2);
  say ("cid -200");
  open_volley ();
  assert_volley (3, 3, 0);
  drive_play ("{'do': 'clear', 'who': 'Goblin', 'id': 'asleep'}");
  open_volley ();
  assert_volley (5, 4, 0);
}

static void
test_those_held_back_stay_back (void)
{
  g_autoptr (GPtrArray) spins = NULL;

  open_brawl ();
  open_volley ();
  spins = drive_find_all (drive_window (), GTK_TYPE_SPIN_BUTTON);
  gtk_spin_button_set_value (spins->pdata[1], 1);
  gtk_spin_button_set_value (spins->pdata[2], 0);
  assert_volley (3, 1, 0);
  say ("gob 1-2 20");
  open_volley ();
  assert_volley (3, 1, 0);
}

static void
test_one_more_attacker_leaves_another_target (void)
{
  g_autoptr (GPtrArray) spins = NULL;

  open_brawl ();
  open_volley ();
  spins = drive_find_all (drive_window (), GTK_TYPE_SPIN_BUTTON);
  gtk_spin_button_set_value (spins->pdata[2], 6);
  g_assert_cmpint (gtk_spin_button_get_value_as_int (spins->pdata[0])
                       + gtk_spin_button_get_value_as_int (spins->pdata[1]),
                   ==,
                   pv_fight_count_members (fight (), pv_fight_find_entry (fight (), "Goblin")) - 6);
  drive_key ("Escape");
}

static void
test_players_roll_their_own_saves (void)
{
  open_brawl ();
  drive_key ("ctrl+k");
  enter ("party 20 spell half");
  enter ("20");
  drive_screenshot ("saves");
  enter ("1");
  enter ("19");
  g_assert_cmpint (fighter ("Ada")->hp, ==, 190);
  g_assert_cmpint (fighter ("Bea")->hp, ==, 180);
  g_assert_cmpint (fighter ("Cid")->hp, ==, 190);
}

static void
test_the_routed_are_let_go (void)
{
  open_brawl ();
  say ("gob 1-2 asleep");
  drive_play ("{'do': 'start'}");
  drive_play ("{'do': 'morale', 'who': 'Goblin', 'rolls': {'morale': 20}}");
  drive_play ("{'do': 'hand-turn', 'who': 'Goblin'}");
  drive_click_label ("Let Escape");
  g_assert_cmpint (rounds_of ("Goblin 2", "escaped"), ==, -1);
  g_assert_cmpint (rounds_of ("Goblin 3", "escaped"), ==, 0);
}

static void
test_a_list_is_chosen_from_with_the_mouse (void)
{
  open_brawl ();
  drive_key ("z");
  drive_click_label ("None");
  drive_click_label ("Avoids it all");
  g_assert_true (drive_shows (NULL, "Against"));
}

static void
open_split (void)
{
  click_card ("Goblin");
  gtk_widget_activate_action (card ("Goblin"), "combat.split", NULL);
  drive_settle ();
}

static void
test_a_split_leaves_the_fallen_behind (void)
{
  open_brawl ();
  say ("gob 7-9 20");
  open_split ();
  drive_screenshot ("split");
  g_assert_true (drive_shows (NULL, "Goblin 4, Goblin 5, Goblin 6"));
  drive_key ("Return");
  g_assert_cmpint (fighter ("Goblin 9")->entry, ==, fighter ("Goblin 3")->entry);
  g_assert_cmpint (fighter ("Goblin 4")->entry, !=, fighter ("Goblin 3")->entry);
}

static void
test_a_split_takes_the_chips_that_are_clicked (void)
{
  open_brawl ();
  open_split ();
  drive_click_label ("Goblin 2 (4/4)");
  drive_click_label ("Goblin 5 (4/4)");
  drive_click_label ("Apply");
  g_assert_cmpint (fighter ("Goblin 2")->entry, ==, fighter ("Goblin 5")->entry);
  g_assert_cmpint (pv_fight_count_members (fight (), pv_fight_find_entry (fight (), "Goblin")), ==,
                   7);
}

static void
test_morale_at_any_time (void)
{
  open_brawl ();
  click_card ("Goblin");
  drive_key ("r Return");
  g_assert_cmpint (count_news (PV_EVENT_MORALE), ==, 1);
}

/* With scores to call, then with an order that stands. */
static void
test_saves_again_with_real_dice (void)
{
  open_brawl ();
  drive_play ("{'do': 'initiative', 'scores': {'Ada': 1, 'Bea': 2, 'Cid': 3, 'Goblin': 4}}");
  drive_play ("{'do': 'use', 'who': 'Goblin 1', 'power': 'stinking-cloud', 'targets': ['Bea'],"
              " 'force': true, 'rolls': {'save': 1, 'duration': 4}}");
  drive_key ("n n n");
  g_assert_false (drive_shows (NULL, ", rolled") || drive_shows (NULL, "Then it is the turn"));
  enter ("1 2 3 4");
  g_assert_true (drive_shows (NULL, "Cid: 3"));
  g_assert_cmpint (fight ()->round, ==, 1);
  drive_screenshot ("saves-and-scores");
  enter ("2");
  g_assert_cmpint (fight ()->round, ==, 2);
  g_assert_cmpint (rounds_of ("Bea", "nauseated"), >, 0);

  drive_play ("{'do': 'options', 'options': {'order': 'round-the-table'}}");
  drive_key ("n n n");
  g_assert_cmpint (fight ()->round, ==, 2);
  drive_screenshot ("saves-again");
  enter ("20");
  g_assert_cmpint (fight ()->round, ==, 3);
  g_assert_cmpint (rounds_of ("Bea", "nauseated"), ==, -1);
}

/* Returns: (transfer full): the d20 of each blow at Bea */
static char *
list_blows_at_bea (const PvCommand *volley, PvDiceSource *dice)
{
  PvPreview preview = pv_encounter_preview (encounter (), volley, 1, dice);
  GString *rolls = g_string_new (NULL);

  for (int i = 0; i < preview.n_events; i++)
    if (preview.events[i].type == PV_EVENT_ATTACK && g_str_equal (preview.events[i].whom, "Bea"))
      g_string_append_printf (rolls, "%d ", preview.events[i].roll);
  return g_string_free (rolls, FALSE);
}

/* Once Ada is paralysed, the blows at her need no die. */
static void
test_blows_keep_their_dice (void)
{
  PvRandom random = pv_random_from_seed (1);
  PvRoll given[] = { { PV_ROLL_ATTACK, .sum = 19 }, { PV_ROLL_SAVE, .sum = 20 },
                     { PV_ROLL_ATTACK, .sum = 2 },  { PV_ROLL_ATTACK, .sum = 3 },
                     { PV_ROLL_ATTACK, .sum = 4 },  { PV_ROLL_ATTACK, .sum = 5 },
                     { PV_ROLL_ATTACK, .sum = 6 } };
  g_autoptr (GArray) record = g_array_new (FALSE, FALSE, sizeof (PvRoll));
  PvCommand volley = { PV_COMMAND_VOLLEY, .force = true, .targets = (const PvId[]){ 1, 2 },
                       .n_targets = 2, .volley.shares = (const int[]){ 1, 1 } };
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  open_brawl ();
  drive_play ("{'do': 'add', 'creature': 'ghoul', 'count': 2}");
  volley.entry = fighter ("Ghoul 1")->entry;
  before = list_blows_at_bea (&volley,
                              &(PvDiceSource){ &random, 0, given, G_N_ELEMENTS (given), record });
  for (guint i = 0; i < record->len; i++)
    if (g_array_index (record, PvRoll, i).name == PV_ROLL_SAVE)
      g_array_index (record, PvRoll, i).sum = 1;
  after = list_blows_at_bea (
      &volley, &(PvDiceSource){ &random, 0, (PvRoll *)(gpointer)record->data, (int)record->len });
  g_assert_cmpstr (before, ==, "4 5 6 ");
  g_assert_cmpstr (after, ==, before);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/hordes/shares-follow-the-losses-of-both-sides",
                   test_shares_follow_the_losses_of_both_sides);
  g_test_add_func ("/hordes/those-held-back-stay-back", test_those_held_back_stay_back);
  g_test_add_func ("/hordes/one-more", test_one_more_attacker_leaves_another_target);
  g_test_add_func ("/hordes/players-roll-their-own-saves", test_players_roll_their_own_saves);
  g_test_add_func ("/hordes/a-split-leaves-the-fallen-behind",
                   test_a_split_leaves_the_fallen_behind);
  g_test_add_func ("/hordes/a-split-takes-the-chips-that-are-clicked",
                   test_a_split_takes_the_chips_that_are_clicked);
  g_test_add_func ("/hordes/the-routed-are-let-go", test_the_routed_are_let_go);
  g_test_add_func ("/hordes/a-list-is-chosen-from-with-the-mouse",
                   test_a_list_is_chosen_from_with_the_mouse);
  g_test_add_func ("/hordes/morale-at-any-time", test_morale_at_any_time);
  g_test_add_func ("/hordes/saves-again-with-real-dice", test_saves_again_with_real_dice);
  g_test_add_func ("/hordes/blows-keep-their-dice", test_blows_keep_their_dice);
  return g_test_run ();
}
