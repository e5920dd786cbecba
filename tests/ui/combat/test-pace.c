/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The common tasks, each in as few steps as the manual says. A step is a key, or what is typed in
 * one go. */

#include "table.h"
#include "ui/combat/pv-panel.h"

static void
start (void)
{
  open_sample ("ford");
  drive_key ("i");
  enter ("3 4 5 6 1 2 9");
}

static void
test_next_turn_and_undo (void)
{
  start ();
  drive_key ("n");
  g_assert_cmpstr (turn (), ==, "Goblin");
  drive_key ("ctrl+z");
  g_assert_cmpstr (turn (), ==, "Orc chief");
}

static void
test_damage_and_heal (void)
{
  start ();
  drive_type ("12");
  g_assert_true (drive_shows (NULL, "Orc chief loses 12 hit points."));
  g_assert_cmpint (fighter ("Orc chief")->hp, ==, 22);
  drive_key ("Return");
  g_assert_cmpint (fighter ("Orc chief")->hp, ==, 10);
  enter ("+7");
  g_assert_cmpint (fighter ("Orc chief")->hp, ==, 17);
  drive_key ("KP_3 KP_Enter");
  g_assert_cmpint (fighter ("Orc chief")->hp, ==, 14);
}

static void
test_azerty_top_row (void)
{
  start ();
  drive_run ("setxkbmap fr");
  drive_key ("ampersand eacute Return");
  g_assert_cmpint (fighter ("Orc chief")->hp, ==, 22 - 12);
  drive_key ("equal egrave Return");
  g_assert_cmpint (fighter ("Orc chief")->hp, ==, 17);
  drive_key ("minus Return");
  g_assert_cmpint (fighter ("Orc chief")->hp, ==, 11);
  drive_run ("setxkbmap us");
}

static void
test_rolled_attack_on_the_last_target (void)
{
  start ();
  say ("chief > aude 2");
  drive_key ("a Return");
  g_assert_cmpint (count_news (PV_EVENT_ATTACK), ==, 1);
  g_assert_cmpint (fight ()->spotlight.blow.target, ==, fighter ("Sister Aude")->id);
}

static void
test_horde_turn (void)
{
  start ();
  drive_key ("n");
  drive_key ("a Return");
  g_assert_cmpint (count_news (PV_EVENT_ATTACK), ==, 12);
  g_assert_cmpint (count_news (PV_EVENT_VOLLEY), ==, 4);
}

static void
test_announced_attack (void)
{
  start ();
  drive_key ("n n");
  drive_key ("h");
  enter ("3 9");
  g_assert_cmpint (fighter ("Orc chief")->hp, ==, 22 - 9);
}

static void
test_initiative_as_called (void)
{
  static const char *const heroes[] = { "Moukmouk", "Zorglub", "Sister Aude", "Pipistrelle" };
  static const int scores[] = { 4, 7, 2, 9 };

  start ();
  while (pv_fight_peek_next (fight ()) != NULL)
    drive_key ("n");
  drive_key ("i");
  enter ("4 7 2 9");
  g_assert_cmpint (fight ()->round, ==, 2);
  for (int i = 0; i < 4; i++)
    g_assert_cmpint (pv_fight_find_entry (fight (), heroes[i])->score, ==, scores[i]);
  g_assert_cmpint (fight ()->turn, ==, fight ()->first_entry);
}

static void
test_fireball (void)
{
  start ();
  say ("gob 21 spell half");
  g_assert_cmpint (count_news (PV_EVENT_SAVE), ==, 12);
  g_assert_cmpint (pv_fight_count_standing (fight (), pv_fight_find_entry (fight (), "Goblin")), ==,
                   0);
}

static void
test_condition (void)
{
  start ();
  drive_key ("c");
  enter ("stun 2");
  g_assert_cmpint (rounds_of ("Orc chief", "stunned"), ==, 2);
}

static void
test_six_goblins (void)
{
  start ();
  say ("6 gob");
  g_assert_cmpint (pv_fight_count_members (fight (), pv_fight_find_entry (fight (), "Goblin (2)")),
                   ==, 6);
}

static void
click_pad (const char *keys)
{
  g_auto (GStrv) labels = g_strsplit (keys, " ", -1);

  for (char **label = labels; *label != NULL; label++)
    drive_click (
        drive_find_label (drive_find_name (drive_find_type (NULL, PV_TYPE_PANEL), "pad"), *label));
}

static void
test_scores_and_dice_by_mouse (void)
{
  open_sample ("ford");
  drive_key ("i");
  drive_click_label ("123");
  click_pad ("7 → 3 ⌫ 0");
  drive_screenshot ("number-pad");
  drive_click_label ("Start (N)");
  g_assert_cmpint (pv_fight_get_entry_of (fight (), fighter ("Moukmouk"))->score, ==, 7);
  g_assert_cmpint (pv_fight_get_entry (fight (), fight ()->turn)->score, ==, 0);
  drive_key ("a");
  click_pad ("1 9 → 2");
  g_assert_true (drive_shows (NULL, "(19, needing"));
  drive_key ("Escape");
  click_card ("Moukmouk");
  drive_key ("a");
  click_pad ("1 7 4");
  drive_screenshot ("number-pad-dice");
  g_assert_true (drive_shows (NULL, "(17, needing"));
  drive_click_label ("123");
  drive_key ("ctrl+k");
  g_assert_true (drive_shows (NULL, "was not applied."));
  drive_key ("Escape");
}

static void
test_a_clicked_die_is_replaced (void)
{
  open_sample ("ford");
  drive_play ("{'do': 'start'}");
  click_card ("Moukmouk");
  drive_key ("a");
  drive_click_label ("123");
  click_pad ("1");
  drive_click (gtk_root_get_focus (GTK_ROOT (drive_window ())));
  click_pad ("2");

  g_assert_true (drive_shows (NULL, "(2, needing"));
  click_pad ("9");
  drive_click_label ("Next Turn (N)");
  g_assert_true (drive_shows (NULL, "This cannot be applied with these dice."));
  drive_key ("Escape");
}

static void
test_coins_are_spent_by_mouse (void)
{
  gtk_widget_activate_action (pv_window_get_visible_page (drive_window ()), "combat.purse", NULL);
  drive_settle ();
  click_pad ("5 0");
  drive_click_label ("Apply");
  gtk_widget_activate_action (pv_window_get_visible_page (drive_window ()), "combat.purse", NULL);
  drive_settle ();
  click_pad ("− 8");
  drive_screenshot ("number-pad-purse");
  drive_click_label ("123");
  drive_click_label ("Apply");
  g_assert_cmpint (fight ()->purse.coins[PV_COIN_GOLD], ==, 42);
  gtk_widget_activate_action (pv_window_get_visible_page (drive_window ()), "combat.purse", NULL);
  drive_settle ();
  drive_type ("7");
  drive_click_label ("sp");
  drive_click_label ("Apply");
  g_assert_cmpint (fight ()->purse.coins[PV_COIN_SILVER], ==, 7);
}

static void
test_a_choice_that_is_not_applied_holds_the_turn (void)
{
  PvId turn = fight ()->turn;

  drive_key ("c");
  drive_type ("stunned 2");
  drive_click_label ("Next Turn (N)");
  g_assert_true (fight ()->turn == turn && drive_shows (NULL, "This is not applied yet."));
  drive_key ("Escape");
}

static void
test_the_pad_goes_to_a_die_once_dice_are_real (void)
{
  click_card ("Sister Aude");
  drive_play ("{'do': 'add', 'creature': 'skeleton'}");
  drive_click_label ("Turn undead");
  drive_click_label ("123");
  drive_click_label ("This side rolls real dice");
  drive_click_label ("This side rolls real dice");
  click_pad ("1 2");
  g_assert_false (drive_shows (NULL, "Turn undead 1"));
  g_assert_cmpstr (pv_form_get_text (drive_find_type (drive_find_type (NULL, PV_TYPE_DICE_FIELDS),
                                                      GTK_TYPE_ENTRY)),
                   ==, "12");
  drive_click_label ("123");
  drive_key ("Escape");
}

static void
test_the_bar_remembers_its_weapon (void)
{
  open_sample ("ford");
  drive_play (
      "{'do': 'add', 'name': 'Pip', 'side': 'party', 'class': 'thief', 'level': 3, 'hp': 9, 'initiative': -20,"
      " 'weapons': [{'name': 'dirk', 'damage': '1d4'}, {'name': 'short bow', 'damage': '1d6', 'kind': 'missile'}]}");
  drive_play ("{'do': 'start'}");
  drive_key ("ctrl+k");
  enter ("pip > chief bow 3");
  g_assert_true (drive_shows (NULL, "Left: 1 attack"));
  drive_key ("a");
  g_assert_nonnull (drive_find_label (drive_find_type (NULL, PV_TYPE_PANEL), "Roll and Apply"));
  drive_key ("Escape");
}

static void
test_the_panel_gives_the_dice_against_the_large (void)
{
  drive_play (
      "{'do': 'add', 'name': 'Ulf', 'side': 'party', 'class': 'fighter', 'level': 1, 'hp': 9,"
      " 'weapons': [{'name': 'blade', 'damage': '1d8', 'damage_large': '1d12'}]}");
  click_card ("Ulf");
  drive_key ("a");
  click_card ("Orc chief");
  g_assert_false (drive_shows (NULL, "Against so large a foe"));
  click_card ("Ogre");
  g_assert_true (drive_shows (NULL, "Against so large a foe, it does 1d12."));
  drive_key ("Escape");
}

static void
test_a_figure_after_a_spell_is_not_for_its_caster (void)
{
  int hp = fighter ("Zorglub")->hp, chief = fighter ("Orc chief")->hp;

  drive_play ("{'do': 'hand-turn', 'who': 'Zorglub'}");
  drive_key ("l");
  drive_type ("acid arrow chief 2");
  drive_key ("ctrl+Return");
  g_assert_cmpint (count_news (PV_EVENT_ATTACK), ==, 1);
  g_assert_cmpint (fighter ("Orc chief")->hp, ==, chief);
  enter ("5");
  g_assert_true (drive_shows (NULL, "Is this a wound?"));
  g_assert_cmpint (fighter ("Zorglub")->hp, ==, hp);
  drive_key ("Escape");
}

static void
test_a_free_power_is_offered_once (void)
{
  drive_play (
      "{'do': 'add', 'name': 'Husk', 'hp': 9, 'attacks': 3, 'powers': ['despair'], 'weapons': [{'name': 'fist', 'damage': '1d4'}]}");
  drive_play ("{'do': 'hand-turn', 'who': 'Husk'}");

  g_assert_true (drive_shows (NULL, "ist\u00a0×3 · 1d4"));
  drive_click_label ("Use It");
  drive_key ("ctrl+Return");
  g_assert_cmpint (count_news (PV_EVENT_USED), ==, 1);
  g_assert_false (drive_shows (NULL, "and still act."));
}

static void
test_the_dead_are_raised_from_the_menu (void)
{
  GtkWidget *page = pv_window_get_visible_page (drive_window ());

  click_card ("Moukmouk");
  gtk_widget_activate_action (page, "combat.kill", NULL);
  g_assert_cmpint (fighter ("Moukmouk")->status, ==, PV_STATUS_DEAD);
  gtk_widget_activate_action (page, "combat.raise", NULL);
  g_assert_cmpint (fighter ("Moukmouk")->hp, ==, 1);
}

static void
test_a_weapon_changes_hands (void)
{
  int had;

  open_sample ("ford");
  had = fighter ("Zorglub")->sheet->weapons.count;
  click_card ("Moukmouk");
  gtk_widget_activate_action (pv_window_get_visible_page (drive_window ()), "combat.hand-over",
                              NULL);
  drive_settle ();
  drive_key ("Return");
  g_assert_cmpint (fighter ("Moukmouk")->sheet->weapons.count, ==, 0);
  g_assert_cmpint (fighter ("Zorglub")->sheet->weapons.count, ==, had + 1);
  g_assert_cmpint (fighter ("Zorglub")->sheet->weapons.items[had].magic, ==, 1);
  g_assert_cmpint (fighter ("Zorglub")->sheet->weapons.items[had].skill, ==, PV_SKILL_PROFICIENT);
}

static void
test_player_screen_and_curtain (void)
{
  start ();
  drive_key ("F5");
  DRIVE_UNTIL (drive_find_label (NULL, "Unhurt") != NULL);
  drive_key ("F6");
  DRIVE_UNTIL (drive_find_label (NULL, "Unhurt") == NULL);
  drive_key ("F6");
  DRIVE_UNTIL (drive_find_label (NULL, "Unhurt") != NULL);
  drive_key ("F6");
  DRIVE_UNTIL (drive_find_label (NULL, "Unhurt") == NULL);
  g_signal_emit_by_name (drive_find_label (drive_window (), "Lift the Curtain (F6)"), "clicked");
  DRIVE_UNTIL (drive_find_label (NULL, "Unhurt") != NULL);
  drive_key ("F5");
}

static void
test_letters_stay_in_a_field (void)
{
  start ();
  drive_key ("ctrl+k");
  drive_type ("nacht");
  g_assert_cmpstr (turn (), ==, "Orc chief");
  drive_key ("Escape");
  g_assert_null (drive_find_type (NULL, PV_TYPE_PANEL));
}

static void
test_the_manual_gives_the_keys (void)
{
  drive_key ("F1");
  drive_click_label ("The keys");
  DRIVE_UNTIL (drive_find_label (NULL, "give a condition") != NULL);
  drive_screenshot ("manual");
  drive_key ("Escape");
  DRIVE_UNTIL (gtk_window_is_active (GTK_WINDOW (drive_window ())));
  g_assert_null (drive_find_label (NULL, "The keys"));
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/pace/next-turn-and-undo", test_next_turn_and_undo);
  g_test_add_func ("/pace/damage-and-heal", test_damage_and_heal);
  g_test_add_func ("/pace/rolled-attack-on-the-last-target", test_rolled_attack_on_the_last_target);
  g_test_add_func ("/pace/horde-turn", test_horde_turn);
  g_test_add_func ("/pace/announced-attack", test_announced_attack);
  g_test_add_func ("/pace/initiative-as-called", test_initiative_as_called);
  g_test_add_func ("/pace/fireball", test_fireball);
  g_test_add_func ("/pace/condition", test_condition);
  g_test_add_func ("/pace/six-goblins", test_six_goblins);
  g_test_add_func ("/pace/letters-stay-in-a-field", test_letters_stay_in_a_field);
  g_test_add_func ("/pace/the-manual-gives-the-keys", test_the_manual_gives_the_keys);
  g_test_add_func ("/pace/azerty-top-row", test_azerty_top_row);
  g_test_add_func ("/pace/scores-and-dice-by-mouse", test_scores_and_dice_by_mouse);
  g_test_add_func ("/pace/clicked-die", test_a_clicked_die_is_replaced);
  g_test_add_func ("/pace/coins-by-mouse", test_coins_are_spent_by_mouse);
  g_test_add_func ("/pace/unapplied-choice", test_a_choice_that_is_not_applied_holds_the_turn);
  g_test_add_func ("/pace/pad-and-real-dice", test_the_pad_goes_to_a_die_once_dice_are_real);
  g_test_add_func ("/pace/weapon-of-the-bar", test_the_bar_remembers_its_weapon);
  g_test_add_func ("/pace/large", test_the_panel_gives_the_dice_against_the_large);
  g_test_add_func ("/pace/figure-after-a-spell", test_a_figure_after_a_spell_is_not_for_its_caster);
  g_test_add_func ("/pace/free-power", test_a_free_power_is_offered_once);
  g_test_add_func ("/pace/raise", test_the_dead_are_raised_from_the_menu);
  g_test_add_func ("/pace/a-weapon-changes-hands", test_a_weapon_changes_hands);
  g_test_add_func ("/pace/player-screen-and-curtain", test_player_screen_and_curtain);
  return g_test_run ();
}
