/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One evening of a new user: each test goes on from the last. */

#include "base/pv-bytes.h"
#include "dialogs.h"
#include "formats/pv-fight-file.h"
#include "ui/players/pv-stage.h"

static void
add_hero (const char *button, const char *name, const char *hp)
{
  drive_click_label (button);
  await_dialog ();
  drive_type (name);
  type_in ("hp", hp);
  drive_screenshot ("member");
  drive_key ("Return");
  await_master ();
}

static PvParties *
parties (void)
{
  return pv_workspace_get_parties (drive_workspace ());
}

static void
activate (const char *action)
{
  gtk_widget_activate_action (GTK_WIDGET (drive_window ()), action, NULL);
  drive_settle ();
}

/* As the next launch finds it. */
static const PvFighter *
read_hero (GFile *file, const char *name)
{
  PvPool *pool = pv_pool_new ();

  g_test_queue_destroy ((GDestroyNotify)pv_pool_unref, pool);
  return pv_fight_find_fighter (pv_fight_read_file (file, pool, NULL), name);
}

static void
test_a_party_is_made_in_the_library (void)
{
  drive_screenshot ("no-party");
  type_in ("hero-line", "Brom, dwarf fighter 4, 34 hp, sword");
  drive_key ("Return");
  await_dialog ();
  g_assert_true (drive_shows (NULL, "long sword (1d8)"));
  drive_key ("Escape");
  await_master ();
  add_hero (_ ("Add a Hero"), "Aldric", "30");
  add_hero (_ ("Add a Hero"), AWKWARD, "12");
  add_hero (_ ("Add a Henchman"), "Corin", "5");
  g_assert_nonnull (drive_find_label (NULL, AWKWARD));
  g_assert_true (drive_shows (NULL, "30\u00a0/\u00a030"));
}

static void
test_an_unprepared_brawl_takes_three_steps (void)
{
  drive_key ("F4 ctrl+n");
  enter ("8 drunks ac10 hp4 1d2");
  g_assert_cmpint (pv_fight_count_fighters (fight ()), ==, 3 + 8);
  g_assert_cmpint (fighter ("Corin")->sheet->morale, !=, PV_UNSET);
  next_turn ();
  say ("drunk 8 -1");
  say ("aldric -9");
  pv_workspace_flush (drive_workspace ());
  g_assert_cmpint (
      read_hero (pv_document_get_file (pv_parties_get_document (parties ())), "Aldric")->hp, ==,
      21);
}

static void
test_its_foes_are_kept_as_an_encounter (void)
{
  activate ("win.keep-foes");
  DRIVE_UNTIL (drive_find_name (NULL, "adventure") != NULL);
  drive_key ("Escape");
  drive_play ("{'do': 'describe', 'title': 'Brawl'}");
  g_assert_cmpint (pv_fight_count_fighters (fight ()), ==, 8);
  g_assert_cmpint (fighter ("Drunk 8")->hp, ==, 4);
}

static void
test_the_players_still_see_the_fight (void)
{
  GtkWidget *stage = NULL;

  drive_key ("ctrl+w");
  activate ("win.players");
  DRIVE_UNTIL ((stage = drive_find_type (NULL, PV_TYPE_STAGE)) != NULL
               && drive_shows (stage, "Drunk"));
  activate ("win.players");
  gtk_window_present (GTK_WINDOW (drive_window ()));
  await_master ();
  g_assert_true (drive_shows (NULL, "21\u00a0/\u00a030"));
  drive_screenshot ("party");
}

static void
test_a_click_behind_an_editor_loses_nothing (void)
{
  GtkWidget *behind = drive_find_label (NULL, "Brawl");

  drive_click_label (_ ("Add a Hero"));
  await_dialog ();
  drive_type ("Half typed");
  drive_click (behind);
  g_assert_null (encounter ());
  g_assert_true (drive_shows (NULL, "Half typed"));
  gtk_window_present (GTK_WINDOW (gtk_widget_get_root (drive_find_name (NULL, "confirm"))));
  await_dialog ();
  drive_key ("Escape Escape");
  g_assert_true (drive_shows (NULL, "Half typed"));
  drive_screenshot ("not-kept");
  drive_key ("alt+d");
  await_master ();
  g_assert_false (drive_shows (NULL, "Half typed"));
}

static void
test_an_implausible_figure_is_questioned (void)
{
  drive_click_label (_ ("Add a Hero"));
  await_dialog ();
  drive_type ("Doubtful");
  type_in ("ac", "61");
  drive_key ("Return");
  g_assert_true (drive_shows (NULL, "Armour class 61: is that what you meant?"));
  drive_key ("Escape alt+d");
  await_master ();
  g_assert_false (drive_shows (NULL, "Doubtful"));
}

static void
test_undo_in_the_library_takes_back_a_member (void)
{
  drive_click_label ("Take Corin out of the party");
  drive_click_label ("Take Out of the Party");
  g_assert_null (drive_find_label (NULL, "Corin"));
  drive_key ("ctrl+z");
  DRIVE_UNTIL (drive_shows (NULL, "Undone: Corin"));
  g_assert_nonnull (drive_find_label (NULL, "Corin"));
}

static void
test_the_absent_are_off_the_board (void)
{
  drive_click_label ("Corin plays tonight");
  drive_key ("F4 q");
  g_assert_null (drive_find_label (drive_find_name (NULL, "grid"), "Corin"));
  drive_click_label ("Bring Corin Back");
  g_assert_nonnull (drive_find_label (drive_find_name (NULL, "grid"), "Corin"));
}

static void
test_an_older_fight_goes_on_with_the_party (void)
{
  g_autoptr (GFile) old = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "party", "home-2", "cellar.paravent", NULL));
  g_autoptr (GFile) copy = g_file_get_child (
      pv_library_get_folder (pv_workspace_get_library (drive_workspace ())), "cellar.paravent");
  g_autofree char *uri = g_file_get_uri (copy);

  g_assert_true (g_file_copy (old, copy, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  drive_open_file (g_file_peek_path (copy));
  say ("aldric -2");
  drive_click_label ("Go On With the Party (P)");
  await_dialog ();
  drive_screenshot ("party-differs");
  g_assert_true (drive_shows (NULL, "21\u00a0/\u00a030")
                 && drive_shows (NULL, "Stays out of the party"));

  drive_click (drive_find_name (NULL, "confirm"));
  await_master ();
  g_assert_true (fight ()->is_party && fight ()->started && fighter ("Aldric")->hp == 22
                 && fighter ("Rat 2")->hp == 4);
  g_assert_null (pv_fight_find_fighter (fight (), "Brune"));
  drive_key ("ctrl+w");
  g_assert_true (drive_shows (NULL, "The party is here")
                 && !drive_shows (NULL, "Fights in Progress"));

  /* Restocked, it is as it was prepared, and not as the old fight stood. */
  pv_workspace_play (drive_workspace ());
  drive_play ("{'do': 'leave'}");
  gtk_widget_activate_action (GTK_WIDGET (drive_window ()), "win.restock", "s", uri);
  drive_key ("ctrl+w");
  g_assert_false (drive_shows (NULL, "Fights in Progress"));
  gtk_widget_activate_action (GTK_WIDGET (drive_window ()), "win.enter", "s", uri);
  drive_settle ();
  g_assert_true (fight ()->is_party && !fight ()->started && fighter ("Rat 2")->hp == 6);
  drive_play ("{'do': 'leave'}");
  pv_workspace_open_file (drive_workspace (), copy);
  g_assert_false (fight ()->started);
  drive_play ("{'do': 'add', 'name': 'Hound', 'hp': 9}");
  gtk_widget_activate_action (GTK_WIDGET (drive_window ()), "win.enter", "s", uri);
  g_assert_true (fight ()->is_party && pv_fight_find_fighter (fight (), "Hound") != NULL);

  drive_key ("ctrl+w");
}

static void
test_a_reset_fight_stays_in_the_library (void)
{
  open_sample ("ford");
  drive_play ("{'do': 'describe', 'title': 'Marsh'}");
  next_turn ();
  activate ("win.reset");
  g_assert_false (fight ()->started);
  drive_key ("ctrl+w");
  drive_click_label ("Marsh (before the reset)");
  g_assert_true (fight ()->started);
}

static void
test_an_adventure_completes_its_name (void)
{
  drive_play ("{'do': 'describe', 'adventure': 'Écluse of the reeds'}");
  drive_key ("ctrl+w ctrl+n F2");
  DRIVE_UNTIL (drive_find_name (NULL, "adventure") != NULL);
  type_in ("adventure", "ec");
  gdk_clipboard_set_text (gtk_widget_get_primary_clipboard (GTK_WIDGET (drive_window ())), "");
  drive_type ("l");
  drive_key ("Return");
  g_assert_true (pv_workspace_is_preparing_room (drive_workspace ()));
  g_assert_cmpstr (pv_tour_get_contents (pv_workspace_get_tour (drive_workspace ()))->title, ==,
                   "Écluse of the reeds");
}

static void
test_heroes_become_a_second_party (void)
{
  open_sample ("ford");
  activate ("win.keep-party");
  g_assert_true (fight () == pv_parties_get_fight (parties ()));
  g_assert_cmpstr (fight ()->title, ==, "Party 2");
  g_assert_null (pv_fight_find_fighter (fight (), "Aldric"));
  g_assert_true (fighter ("Moukmouk")->figures->in_party);
}

static void
test_a_synced_party_file_is_a_question (void)
{
  GFile *file = pv_document_get_file (pv_parties_get_document (parties ()));
  g_autoptr (GBytes) theirs = pv_encounter_to_bytes (encounter ());

  say ("moukmouk -3");
  drive_key ("ctrl+w");
  g_assert_true (pv_bytes_write_file (theirs, file, NULL));
  drive_click_label ("Show the Party");
  drive_click_label ("Reload");
  g_assert_true (fight () == pv_parties_get_fight (parties ()));
  g_assert_cmpint (fighter ("Moukmouk")->hp, ==, fighter ("Moukmouk")->max_hp);
}

static void
test_sigterm_keeps_a_sheet_being_typed (void)
{
  g_autoptr (GFile) file =
      g_object_ref (pv_document_get_file (pv_parties_get_document (parties ())));

  drive_key ("ctrl+w");
  drive_click_label (_ ("Add a Hero"));
  await_dialog ();
  drive_type ("Latecomer");
  g_assert_no_errno (raise (SIGTERM));
  DRIVE_UNTIL (gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()))
               == NULL);
  g_assert_nonnull (read_hero (file, "Latecomer"));
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/party-view/a-party-is-made-in-the-library",
                   test_a_party_is_made_in_the_library);
  g_test_add_func ("/party-view/an-unprepared-brawl-takes-three-steps",
                   test_an_unprepared_brawl_takes_three_steps);
  g_test_add_func ("/party-view/its-foes-are-kept-as-an-encounter",
                   test_its_foes_are_kept_as_an_encounter);
  g_test_add_func ("/party-view/the-players-still-see-the-fight",
                   test_the_players_still_see_the_fight);
  g_test_add_func ("/party-view/a-click-behind-an-editor-loses-nothing",
                   test_a_click_behind_an_editor_loses_nothing);
  g_test_add_func ("/party-view/an-implausible-figure-is-questioned",
                   test_an_implausible_figure_is_questioned);
  g_test_add_func ("/party-view/undo-in-the-library-takes-back-a-member",
                   test_undo_in_the_library_takes_back_a_member);
  g_test_add_func ("/party-view/the-absent-are-off-the-board", test_the_absent_are_off_the_board);
  g_test_add_func ("/party-view/an-older-fight-goes-on-with-the-party",
                   test_an_older_fight_goes_on_with_the_party);
  g_test_add_func ("/party-view/a-reset-fight-stays-in-the-library",
                   test_a_reset_fight_stays_in_the_library);
  g_test_add_func ("/party-view/an-adventure-completes-its-name",
                   test_an_adventure_completes_its_name);
  g_test_add_func ("/party-view/heroes-become-a-second-party", test_heroes_become_a_second_party);
  g_test_add_func ("/party-view/a-synced-party-file-is-a-question",
                   test_a_synced_party_file_is_a_question);
  g_test_add_func ("/party-view/sigterm-keeps-a-sheet-being-typed",
                   test_sigterm_keeps_a_sheet_being_typed);
  return g_test_run ();
}
