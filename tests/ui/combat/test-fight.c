/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whole fights in the real window, with real keys and clicks. */

#include "base/pv-bytes.h"
#include "table.h"

static char *
dup_cards (void)
{
  GString *texts = g_string_new (NULL);

  DRIVE_UNTIL (drive_find_name (drive_window (), "blow") == NULL);
  PV_FOR_EACH_ENTRY (entry, fight ())
    {
      g_autofree char *text = drive_dup_texts (card (entry->name), true);

      g_string_append (texts, text);
    }
  return g_string_free (texts, FALSE);
}

static void
test_a_critical_and_a_fumble_survive_the_file (void)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "ford.paravent", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  open_sample ("ford");
  drive_key ("i");
  enter ("1 2 3 4 8 9 10");
  drive_key ("a");
  g_assert_true (drive_shows (NULL, "Moukmouk → Orc chief") && drive_shows (NULL, "17+")
                 && drive_shows (NULL, "14+"));
  enter ("18");
  enter ("15");
  enter ("43");
  enter ("5");
  g_assert_cmpint (fighter ("Orc chief")->hp, ==, 22 - 16);
  g_assert_true (drive_shows (card ("Orc chief"), "Stunned 1 → Dazed 1"));

  drive_key ("n a");
  enter ("1");
  enter ("20");
  enter ("35");
  enter ("4");
  g_assert_true (drive_shows (card ("Zorglub"), "Long sword: 4 m away"));
  before = dup_cards ();

  /* Its own file would only bring back the fight that waits in memory, so a copy is opened. */
  drive_key ("ctrl+s");
  pv_document_flush (pv_window_get_document (drive_window ()));
  bytes =
      pv_bytes_read_file (pv_document_get_file (pv_window_get_document (drive_window ())), NULL);
  g_assert_true (pv_bytes_write_file (bytes, file, NULL));
  open_sample ("night");
  drive_open_file (path);
  after = dup_cards ();
  g_assert_cmpstr (after, ==, before);
  g_assert_cmpstr (turn (), ==, "Zorglub");
  g_assert_true (drive_shows (NULL, "Zorglub fumbles against Orc chief!"));
}

static void
test_a_row_is_read_before_its_dice (void)
{
  open_sample ("ford");
  drive_key ("a");
  enter ("18");
  enter ("15");
  enter ("55");
  drive_screenshot ("row");
  g_assert_true (drive_shows (NULL, "Table, 55: Triple damage. Dazed for 1d3 rounds."));
  g_assert_false (drive_shows (NULL, "loses"));
}

static void
test_an_ally_is_never_the_suggested_target (void)
{
  open_sample ("ford");
  drive_key ("a");
  click_card ("Zorglub");
  g_assert_true (drive_shows (NULL, "own side"));
  enter ("5");
  enter ("1");
  drive_key ("ctrl+z");
  g_assert_true (drive_shows (NULL, "Undone: Moukmouk hits Zorglub"));
  drive_key ("a");
  g_assert_true (drive_shows (NULL, "Moukmouk → Orc chief"));
}

static void
test_a_fight_ends_in_a_parley (void)
{
  open_sample ("ford");
  drive_key ("n");
  gtk_widget_activate_action (card ("Ogre"), "combat.summary", NULL);
  drive_settle ();
  drive_screenshot ("parley");
  drive_click_label ("The Foes Surrender");
  g_assert_true (drive_shows (NULL, "Victory") && drive_shows (NULL, "14 foes out of 14"));
}

static void
test_the_mouse_is_enough (void)
{
  open_sample ("ford");
  drive_click (drive_find_label (card ("Moukmouk"), "Battle axe +1 · 1d8+6"));
  click_card ("Ogre");
  drive_click_label ("Roll and Apply");
  g_assert_cmpint (count_news (PV_EVENT_ATTACK), ==, 1);
  g_assert_cmpint (fight ()->spotlight.blow.target, ==, 0);

  click_card ("Sister Aude");
  drive_click (drive_find_name (NULL, "damage"));
  drive_click (drive_find_label (drive_find_name (NULL, "pad"), "9"));
  drive_click_label ("Deal Damage");
  g_assert_cmpint (fighter ("Sister Aude")->hp, ==, 23 - 9);

  drive_click (drive_find_name (NULL, "condition"));
  drive_click_label ("Blessed");
  drive_click_label ("Apply");
  g_assert_cmpint (rounds_of ("Sister Aude", "blessed"), ==, 0);
  drive_click (drive_find_label (card ("Sister Aude"), "Blessed"));
  enter ("12");
  drive_click (drive_find_label (card ("Sister Aude"), "Blessed 12"));
  enter ("lcure aude");
  g_assert_cmpint (rounds_of ("Sister Aude", "blessed"), ==, 12);
  drive_click (drive_find_label (card ("Sister Aude"), "Blessed 12"));
  drive_click_label ("Clear the Condition");
  g_assert_cmpint (rounds_of ("Sister Aude", "blessed"), ==, -1);

  drive_click (drive_find_label (card ("Ogre"), "Hidden from the players. Click to reveal."));
  g_assert_false (fighter ("Ogre")->sheet->hidden);
}

static void
test_a_forbidden_attack_costs_no_step (void)
{
  open_sample ("ford");
  say ("chief stunned 2");
  click_card ("Orc chief");
  drive_key ("a");
  g_assert_true (drive_shows (NULL, "Orc chief is in no state to act.")
                 && drive_shows (NULL, "Do It Anyway"));
  drive_key ("Return");
  g_assert_cmpint (count_news (PV_EVENT_ATTACK), ==, 1);
}

static void
test_a_free_attack_is_offered (void)
{
  open_sample ("ford");
  drive_key ("a");
  enter ("1");
  enter ("2");
  enter ("61");
  g_assert_true (drive_shows (NULL, "Orc chief has a free attack on Moukmouk."));
  drive_key ("f Return");
  g_assert_false (pv_fighter_is_open_to (fighter ("Moukmouk"), fighter ("Orc chief")->id));
}

static void
test_a_sheet_is_added_and_edited (void)
{
  open_sample ("ford");
  drive_key ("Insert");
  drive_type ("<b>&%s");
  drive_click (drive_find_name (drive_find_name (NULL, "form"), "ac"));
  drive_type ("lots");
  g_assert_true (drive_shows (NULL, "AC: expected a whole number"));
  drive_key ("ctrl+a");
  enter ("3");
  g_assert_cmpint (pv_mirror (fighter ("<b>&%s")->figures->armour_class), ==, 3);
  g_assert_cmpstr (pv_selection_get_name (selection ()), ==, "<b>&%s");
  drive_key ("a Return c");
  enter ("<i>&%d 2");
  g_assert_true (drive_shows (card ("<b>&%s"), "<i>&%d 2"));

  say ("mouk +40");
  click_card ("Moukmouk");
  enter ("7");
  drive_key ("e");
  enter ("Mouk the Bold");
  g_assert_cmpint (fighter ("Mouk the Bold")->hp, ==, 33);
  g_assert_cmpint (fighter ("Mouk the Bold")->max_hp, ==, 40);
  g_assert_cmpint (pv_mirror (fighter ("Mouk the Bold")->figures->weapons[0].attack_bonus), ==, 12);
}

static void
test_a_player_with_no_sheet_is_asked_once (void)
{
  open_sample ("ford");
  say ("1 Guest hp?");
  say ("guest > ogre 2");
  drive_key ("h");
  drive_type ("n20 9");
  g_assert_true (drive_shows (NULL, "They are asked only once."));
  drive_key ("Tab Tab");
  drive_type ("1");
  drive_key ("Tab");
  enter ("+3");
  g_assert_cmpint (fighter ("Guest")->figures->weapons[0].critical_thac0, ==, 1);
  g_assert_cmpint (fighter ("Guest")->sheet->weapons.items[0].damage.bonus, ==, 3);
  g_assert_cmpint (count_news (PV_EVENT_ROW), >=, 1);
}

/* A blessing, a sleep spell, a fireball, a hero bleeding at −3, and a rout. */
static void
test_twenty_goblins_and_a_troll (void)
{
  const PvFighter *hero;
  g_autofree char *wound = NULL;
  int asleep = 0;

  open_sample ("bridge");
  drive_play ("{'do': 'resize', 'who': 'Goblin', 'count': 20}");
  drive_key ("n");
  say ("party blessed 6");
  g_assert_cmpint (pv_fight_get_fighter (fight (), 1)->attack_modifier, ==, 1);

  drive_key ("z");
  drive_type ("foes");
  drive_key ("Tab Tab");
  drive_type ("sleep 5");
  drive_key ("Tab");
  enter ("9");
  PV_FOR_EACH_FIGHTER (foe, fight ())
    asleep += rounds_of (foe->name, "asleep") == 5;
  g_assert_cmpint (asleep, ==, 9);

  say ("gob 1-12 21 spell half");
  g_assert_cmpint (pv_fight_count_standing (fight (), pv_fight_find_entry (fight (), "Goblin")), ==,
                   8);

  hero = pv_fight_get_fighter (fight (), 2);
  wound = g_strdup_printf ("%d", hero->hp + 3);
  click_card (hero->name);
  enter (wound);
  drive_key ("c");
  enter ("bleed");
  for (int round = fight ()->round; fight ()->round == round;)
    next_turn ();
  g_assert_cmpint (pv_fight_get_fighter (fight (), 2)->hp, ==, -4);
  drive_screenshot ("troll");

  g_assert_true (drive_shows (NULL, "Time for a morale check: Foes."));
  drive_key ("r shift+Tab shift+Tab shift+Tab");
  enter ("-20");
  g_assert_cmpint (rounds_of ("Troll", "fleeing"), ==, 0);
  for (int i = 13; i <= 20; i++)
    {
      g_autofree char *name = g_strdup_printf ("Goblin %d", i);

      g_assert_true ((rounds_of (name, "fleeing") == 0) != (rounds_of (name, "asleep") > 0));
    }
  say ("gob surrendered");
  drive_click_label ("Summary (X)");
  g_assert_true (drive_shows (NULL, "Victory") && drive_shows (NULL, "21 foes out of 21"));
  drive_screenshot ("summary");
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/fight/a-critical-and-a-fumble-survive-the-file",
                   test_a_critical_and_a_fumble_survive_the_file);
  g_test_add_func ("/fight/a-row-is-read-before-its-dice", test_a_row_is_read_before_its_dice);
  g_test_add_func ("/fight/an-ally-is-never-the-suggested-target",
                   test_an_ally_is_never_the_suggested_target);
  g_test_add_func ("/fight/a-fight-ends-in-a-parley", test_a_fight_ends_in_a_parley);
  g_test_add_func ("/fight/the-mouse-is-enough", test_the_mouse_is_enough);
  g_test_add_func ("/fight/a-forbidden-attack-costs-no-step",
                   test_a_forbidden_attack_costs_no_step);
  g_test_add_func ("/fight/a-free-attack-is-offered", test_a_free_attack_is_offered);
  g_test_add_func ("/fight/a-sheet-is-added-and-edited", test_a_sheet_is_added_and_edited);
  g_test_add_func ("/fight/a-player-with-no-sheet-is-asked-once",
                   test_a_player_with_no_sheet_is_asked_once);
  g_test_add_func ("/fight/twenty-goblins-and-a-troll", test_twenty_goblins_and_a_troll);
  return g_test_run ();
}
