/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An adventure, in as many steps as the manual says: each test goes on from the last. */

#include "dialogs.h"

#include "ui/adventure/pv-live-view.h"

#include "tour/pv-leaves.h"
#include "ui/combat/pv-card.h"

static PvTour *
tour (void)
{
  return pv_workspace_get_tour (drive_workspace ());
}

static const PvFight *
room (void)
{
  return pv_encounter_get_fight (pv_tour_get_room (tour ()));
}

static bool
is_in (const char *id)
{
  return pv_fight_find_room (fight (), id) != NULL;
}

static void
go_to (const char *key)
{
  drive_key ("g");
  drive_type (key);
  drive_key ("Return");
}

static char *
dup_caption (void)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (drive_window ()), "passage");

  return g_variant_dup_string (state, NULL);
}

/* The first words of that kind in the text. */
static void
click_words (PvFindKind kind)
{
  GtkWidget *view = drive_find_type (NULL, PV_TYPE_LIVE_VIEW);
  g_autofree char *markdown = pv_leaf_dup_text (tour ());
  g_autoptr (PvLiveText) live = pv_live_text_new (markdown);
  g_autoptr (GArray) finds = pv_tour_read_finds (tour (), live->text);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (view));
  guint index = 0;
  GdkRectangle place;
  GtkTextIter iter;

  while (pv_finds_get (finds, index)->kind != kind)
    index++;
  gtk_text_buffer_get_iter_at_offset (
      buffer, &iter, (int)g_utf8_strlen (live->text, (gssize)pv_finds_get (finds, index)->start));
  gtk_text_view_get_iter_location (GTK_TEXT_VIEW (view), &iter, &place);
  gtk_text_view_buffer_to_window_coords (GTK_TEXT_VIEW (view), GTK_TEXT_WINDOW_WIDGET, place.x,
                                         place.y, &place.x, &place.y);
  drive_click_at (view, place.x + 3, place.y + place.height / 2, 1);
}

static void
test_the_sample_opens_first (void)
{
  drive_key ("Return");
  g_assert_cmpstr (room ()->title, ==, "Gatehouse");
  g_assert_cmpint (pv_fight_count_fighters (fight ()), ==, 5);
  g_assert_null (fight ()->rooms);
  drive_click_label ("6. Nave");
  g_assert_cmpstr (room ()->title, ==, "Nave");
  g_assert_null (fight ()->rooms);
  drive_screenshot ("room-read");
}

static void
test_a_room_is_entered_in_three_steps (void)
{
  g_autofree char *shown = NULL;
  g_autofree char *gone = NULL;

  go_to ("1");
  g_assert_true (is_in ("abbey-1"));
  g_assert_cmpstr (fight ()->clock.checks.table->name, ==, "In the abbey");
  drive_click_label ("Show");
  g_assert_true (g_str_has_prefix (shown = dup_caption (), "The causeway ends"));
  click_words (PV_FIND_KEY);
  g_assert_cmpstr (room ()->title, ==, "Cloister");
  g_assert_true (is_in ("abbey-1"));
  drive_click_at (drive_find_label (NULL, "8. Ossuary"), 9, 9, 2);
  g_assert_true (is_in ("abbey-8"));
  g_assert_cmpstr (gone = dup_caption (), ==, "");
}

static void
begin_checks_at (const char *key)
{
  PvContents *contents = pv_contents_copy (pv_tour_get_contents (tour ()));

  pv_sheet_set_text (&contents->wandering.from, key);
  pv_adventure_commit (pv_tour_get_adventure (tour ()), contents, NULL);
}

static void
test_checks_begin_at_a_room (void)
{
  begin_checks_at ("8");
  go_to ("1");
  g_assert_null (fight ()->clock.checks.table);
  go_to ("8");
  g_assert_cmpstr (fight ()->clock.checks.table->name, ==, "In the abbey");
  begin_checks_at (NULL);
}

static void
test_a_table_written_inside_is_taken_up (void)
{
  drive_play ("{'do': 'clock', 'table': null}");
  g_assert_null (fight ()->clock.checks.table);
  pv_tour_read (tour (), (PvLeaf){ PV_LEAF_TABLE, 0 });
  drive_settle ();
  drive_key ("ctrl+e");
  drive_key ("ctrl+e");
  g_assert_nonnull (fight ()->clock.checks.table);
  g_assert_cmpstr (fight ()->clock.checks.table->name, ==, "In the abbey");
  go_to ("8");
}

/* Returns: (transfer full): what the players get for Ctrl+L, once those letters are selected */
static char *
show_selected (int from, int to)
{
  GtkTextBuffer *buffer =
      gtk_text_view_get_buffer (GTK_TEXT_VIEW (drive_find_type (NULL, PV_TYPE_LIVE_VIEW)));
  GtkTextIter start, end;

  gtk_text_buffer_get_iter_at_offset (buffer, &start, from);
  gtk_text_buffer_get_iter_at_offset (buffer, &end, to);
  gtk_text_buffer_select_range (buffer, &start, &end);
  drive_key ("ctrl+l");
  return dup_caption ();
}

static void
test_a_passage_comes_before_a_selection (void)
{
  g_autoptr (PvLiveText) live = pv_live_text_new (room ()->notes);
  g_auto (GStrv) passages = pv_live_text_list_passages (live);
  g_autofree char *shown = show_selected (2, 12);

  g_assert_cmpstr (shown, ==, passages[0]);
}

static void
test_a_fight_is_begun_in_one_step_and_left_in_two (void)
{
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  drive_play (
      "{'do': 'initiative', 'scores': {'Moukmouk': 1, 'Tancred': 2, 'Sister Aude': 3, 'Pipistrelle': 4, 'Zorglub': 5}}");
  drive_key ("n");
  g_assert_true (fight ()->started);
  g_assert_nonnull (drive_find_type (NULL, PV_TYPE_CARD));
  drive_key ("b");
  g_assert_nonnull (drive_find_type (NULL, PV_TYPE_LIVE_VIEW));
  drive_screenshot ("room-in-a-fight");
  drive_key ("b");
  g_assert_cmpstr (before = dup_caption (), !=, "");
  drive_play ("{'do': 'damage', 'who': 'Ghoul 1', 'amount': 40}");
  g_assert_cmpstr (after = dup_caption (), ==, "");
  drive_play ("{'do': 'condition', 'who': 'Ghoul 2', 'id': 'turned'}");
  drive_play ("{'do': 'condition', 'who': 'Ghoul 3', 'id': 'fleeing'}");
  drive_key ("x");
  drive_screenshot ("room-summary");
  drive_key ("Return");
  g_assert_false (fight ()->started);
  g_assert_true (is_in ("abbey-8"));
  g_assert_cmpint (pv_fight_count_awards (fight ()), ==, 1);
  g_assert_false (pv_fight_has_strangers (fight ()));
  g_assert_nonnull (drive_find_type (NULL, PV_TYPE_LIVE_VIEW));
  drive_click_label ("Tancred");
  click_words (PV_FIND_LOT);
  drive_key ("Return");
  g_assert_cmpint (pv_belongings_find (&fighter ("Tancred")->sheet->items, "ring-of-protection"),
                   >=, 0);
  drive_screenshot ("room-cleared");
}

static void
test_a_trap_takes_five_steps_and_the_treasure_two (void)
{
  go_to ("10");
  drive_key ("j");
  drive_type ("mouk, pip");
  for (int clicks = 1; clicks <= 2; clicks++)
    {
      drive_click_label ("Tancred");
      g_assert_true (drive_shows (NULL, "pip, Tancred") == (clicks == 1));
    }
  drive_key ("Return");
  drive_type ("1 20");
  drive_screenshot ("room-trap");
  drive_key ("Return");
  g_assert_cmpint (fighter ("Moukmouk")->hp, <, 33);
  g_assert_cmpint (fighter ("Pipistrelle")->hp, ==, 16);
  drive_key ("y");
  drive_screenshot ("room-treasure");
  drive_key ("Return");
  g_assert_cmpint (pv_purse_get_worth (&fight ()->purse), ==, 1140);
  drive_key ("y");
  g_assert_true (drive_shows (NULL, "There is no treasure left in this room."));

  type_in ("note", "Shut.");
  drive_key ("Return");
  g_assert_cmpstr (pv_fight_find_visit (fight (), "abbey-10")->note, ==, "Shut.");
}

static void
test_a_room_is_typed_in_two_steps (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-cursor-blink", TRUE, NULL);
  drive_key ("ctrl+shift+n");
  drive_type (AWKWARD);
  drive_key ("Return");
  drive_type ("2 ogres guard 50 gp.");
  DRIVE_UNTIL (room ()->stock->treasure.count == 1);
  drive_screenshot ("room-written");
  g_assert_cmpstr (room ()->number, ==, "11");
  g_assert_cmpint (pv_fight_count_fighters (room ()), ==, 2);
  drive_key ("Escape");
  click_words (PV_FIND_GROUP);
  g_object_set (gtk_settings_get_default (), "gtk-cursor-blink", FALSE, NULL);
  DRIVE_UNTIL (drive_find_type (NULL, GTK_TYPE_POPOVER) != NULL);
  drive_screenshot ("room-block");
  drive_key ("Escape ctrl+z");
  g_assert_cmpint (pv_fight_count_fighters (room ()), ==, 0);
  g_assert_cmpstr (pv_fight_find_visit (fight (), "abbey-10")->note, ==, "Shut.");
  drive_key ("ctrl+z ctrl+y ctrl+y");
  g_assert_cmpint (pv_fight_count_fighters (room ()), ==, 2);
}

static void
test_a_room_is_pasted_and_deleted (void)
{
  paste ("3a. COLD PANTRY: Three giant rats nest in the flour.");
  DRIVE_UNTIL (g_strcmp0 (room ()->number, "3a") == 0);
  g_assert_cmpint (pv_tour_get_leaf (tour ()).place, ==, 3);
  g_assert_cmpint (pv_fight_count_fighters (room ()), ==, 3);
  gtk_widget_activate_action (pv_window_get_visible_page (drive_window ()), "room.delete", NULL);
  g_assert_cmpint (pv_tour_find_number (tour (), "3a"), ==, -1);
  drive_key ("ctrl+z");
  g_assert_cmpint (pv_tour_find_number (tour (), "3a"), ==, 3);
}

static void
test_creatures_of_a_section_come_and_are_captured (void)
{
  g_autofree char *left = NULL;
  const PvEvent *log;
  int n_events;

  go_to ("3");
  pv_leaf_add (tour (), pv_tour_get_adventure (tour ()), PV_LEAF_SECTION,
               "Patrol\n\nAt night, 2 orcs come by. Their sack holds 35 gp.");
  drive_click_label ("Patrol");
  click_words (PV_FIND_LOT);
  drive_click_label ("Take");
  g_assert_cmpint (pv_purse_get_worth (&fight ()->purse), ==, 1140 + 35);
  drive_key ("ctrl+z");
  click_words (PV_FIND_GROUP);
  drive_click_label ("They Come Now");
  g_assert_cmpint (pv_fight_count_fighters (fight ()), ==, 7);
  drive_play ("{'do': 'damage', 'who': 'Orc 1', 'amount': 30}");
  drive_play ("{'do': 'condition', 'who': 'Orc 2', 'id': 'asleep'}");

  drive_key ("x Return");
  g_assert_false (pv_fight_has_strangers (fight ()));
  g_assert_true (is_in ("abbey-3"));
  log = pv_encounter_get_log (encounter (), &n_events);
  while (log[n_events - 1].type != PV_EVENT_LEFT)
    n_events--;
  g_assert_cmpstr (left = pv_event_describe (&log[n_events - 1]), ==, "The fight is over.");
  drive_key ("ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z");
  g_assert_true (is_in ("abbey-10"));
}

static void
test_a_room_of_captives_is_cleared (void)
{
  guint steps = pv_encounter_count_steps (encounter ());

  go_to ("2");
  drive_play ("{'do': 'start'}");
  for (int i = 1; i <= 3; i++)
    {
      g_autofree char *hold =
          g_strdup_printf ("{'do': 'condition', 'who': 'Giant frog %d', 'id': 'held'}", i);

      drive_play (hold);
    }
  drive_key ("x Return");
  g_assert_true (pv_fight_has_strangers (fight ()) && !fight ()->started);
  g_assert_cmpint (pv_fight_find_visit (fight (), "abbey-2")->mark, ==, PV_VISIT_CLEARED);
  g_assert_true (drive_shows (NULL, "×3") && drive_shows (NULL, "Pass a Turn (F7)"));
  g_assert_false (drive_shows (NULL, "Fight (N)"));
  while (pv_encounter_count_steps (encounter ()) > steps)
    drive_key ("ctrl+z");
}

static void
test_the_end_tells_its_own_experience_from_what_is_owed (void)
{
  guint steps = pv_encounter_count_steps (encounter ());

  drive_play ("{'do': 'leave', 'force': true}");
  drive_play ("{'do': 'award'}");
  drive_play ("{'do': 'add', 'name': 'Newt', 'hp': 1, 'xp': 7}");
  drive_play ("{'do': 'start'}");
  drive_play ("{'do': 'damage', 'who': 'Newt', 'amount': 30}");
  g_assert_true (drive_shows (NULL, "The fight is over: 7 XP."));
  drive_play ("{'do': 'leave'}");
  drive_play ("{'do': 'add', 'name': 'Toad', 'hp': 1, 'xp': 15}");
  drive_play ("{'do': 'start'}");
  drive_play ("{'do': 'damage', 'who': 'Toad', 'amount': 30}");
  g_assert_true (
      drive_shows (NULL, "The fight is over: 15 XP, or 22 with treasure and earlier foes."));
  drive_play ("{'do': 'condition', 'who': 'Moukmouk', 'id': 'acid-burn'}");
  g_assert_true (drive_shows (NULL, "Moukmouk is still harmed each round: Acid burn."));

  while (pv_encounter_count_steps (encounter ()) > steps)
    drive_key ("ctrl+z");
}

static void
test_a_wandering_row_borrows_a_rooms_figures (void)
{
  guint steps = pv_encounter_count_steps (encounter ());
  int worms = 0;

  paste ("3b. PIT: 3 Quill Worms (AC 6, HD 2, bite 1d8, morale 14).");
  DRIVE_UNTIL (g_strcmp0 (room ()->number, "3b") == 0);

  drive_play ("{'do': 'leave', 'force': true}");
  drive_play (
      "{'do': 'clock', 'every': 1, 'die': 1, 'on': 1, 'table': {'name': 'Halls', 'die': '1d2',"
      " 'rows': [{'from': 1, 'to': 2, 'text': '2 quill worms'}]}}");
  drive_key ("F7 F9");
  PV_FOR_EACH_FIGHTER (fighter, fight ())
    worms += g_str_has_prefix (fighter->name, "Quill Worm") && fighter->sheet->morale == 14;
  g_assert_cmpint (worms, ==, 2);
  drive_key ("Escape ctrl+k");
  drive_type ("1 quil");
  g_assert_true (drive_shows (NULL, "Add 1 × Quill Worm"));
  drive_key ("Escape");
  while (pv_encounter_count_steps (encounter ()) > steps)
    drive_key ("ctrl+z");

  /* A pasted room is undone and redone like anything else. */
  drive_key ("ctrl+z");
  g_assert_cmpint (pv_tour_find_number (tour (), "3b"), ==, -1);
  g_assert_cmpuint (pv_encounter_count_steps (encounter ()), ==, steps);
  drive_key ("ctrl+y");
  g_assert_cmpint (pv_tour_find_number (tour (), "3b"), ==, 4);
  g_assert_true (pv_adventure_delete_room (pv_tour_get_adventure (tour ()), 4, NULL));
}

static void
test_the_purse_names_its_jewels (void)
{
  guint steps = pv_encounter_count_steps (encounter ());

  go_to ("7");
  drive_key ("y Return");
  gtk_widget_activate_action (pv_window_get_visible_page (drive_window ()), "combat.purse", NULL);
  drive_settle ();
  g_assert_true (drive_shows (NULL, "Taken lately, and counted as gold: Gold chalice (300"));
  drive_key ("Escape");
  while (pv_encounter_count_steps (encounter ()) > steps)
    drive_key ("ctrl+z");
}

static void
test_a_room_is_prepared_apart (void)
{
  drive_click_label ("6. Nave");
  drive_click_label ("Zombies ×6");
  g_assert_true (fight () == room ());
  drive_screenshot ("room-prepared");
  drive_click_label ("Adventure");
  g_assert_true (pv_workspace_is_playing (drive_workspace ()));
  g_assert_cmpstr (room ()->title, ==, "Nave");
}

static void
test_an_adventure_is_begun_and_shelved (void)
{
  g_assert_nonnull (fight ()->rooms);
  drive_key ("ctrl+w");
  drive_click_label ("New Adventure…");
  await_dialog ();
  drive_type (AWKWARD " 2");
  drive_key ("Return");
  await_master ();
  g_assert_true (fight ()->rooms == NULL && !pv_fight_has_strangers (fight ()));
  drive_type ("Porch");
  drive_key ("ctrl+w");
  g_assert_nonnull (drive_find_label (NULL, AWKWARD " 2"));

  g_assert_nonnull (drive_find_label (NULL, "3 rooms visited, out of 12"));
  drive_screenshot ("library-adventures");
  drive_type ("porch");
  DRIVE_UNTIL (drive_find_label (NULL, "1. Porch") != NULL);
}

static void
test_a_pasted_room_keeps_its_words (void)
{
  drive_key ("Escape");
  paste ("14. EMPTY HALL: Dust, and a broken chair.");
  DRIVE_UNTIL (encounter () != NULL);
  g_assert_cmpstr (fight ()->number, ==, "14");
  g_assert_cmpstr (fight ()->notes, ==, "Dust, and a broken chair.");
}

static void
test_selected_words_are_shown (void)
{
  g_autofree char *shown = show_selected (13, 21);

  g_assert_cmpstr (shown, ==, "broken chair");
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/rooms/sample", test_the_sample_opens_first);
  g_test_add_func ("/rooms/enter", test_a_room_is_entered_in_three_steps);
  g_test_add_func ("/rooms/checks", test_checks_begin_at_a_room);
  g_test_add_func ("/rooms/table-written-inside", test_a_table_written_inside_is_taken_up);
  g_test_add_func ("/rooms/stray-selection", test_a_passage_comes_before_a_selection);
  g_test_add_func ("/rooms/fight", test_a_fight_is_begun_in_one_step_and_left_in_two);
  g_test_add_func ("/rooms/trap-and-treasure", test_a_trap_takes_five_steps_and_the_treasure_two);
  g_test_add_func ("/rooms/typed", test_a_room_is_typed_in_two_steps);
  g_test_add_func ("/rooms/pasted", test_a_room_is_pasted_and_deleted);
  g_test_add_func ("/rooms/section", test_creatures_of_a_section_come_and_are_captured);
  g_test_add_func ("/rooms/captives", test_a_room_of_captives_is_cleared);
  g_test_add_func ("/rooms/owed", test_the_end_tells_its_own_experience_from_what_is_owed);
  g_test_add_func ("/rooms/wandering-resident", test_a_wandering_row_borrows_a_rooms_figures);
  g_test_add_func ("/rooms/jewels", test_the_purse_names_its_jewels);
  g_test_add_func ("/rooms/prepared", test_a_room_is_prepared_apart);
  g_test_add_func ("/rooms/new-adventure", test_an_adventure_is_begun_and_shelved);
  g_test_add_func ("/rooms/pasted-alone", test_a_pasted_room_keeps_its_words);
  g_test_add_func ("/rooms/selected", test_selected_words_are_shown);
  return g_test_run ();
}
