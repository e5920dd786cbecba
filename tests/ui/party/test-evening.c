/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An evening in a dungeon, with no paper: each test goes on from the last. */

#include "dialogs.h"

#include "bestiary/pv-wandering.h"
#include "fight/pv-powers.h"

#include "rules/pv-armoury.h"
#include "ui/combat/panels/pv-panels.h"
#include "ui/combat/pv-dice-fields.h"
#include "ui/party/pv-ledger-form.h"

static const PvFight *
party (void)
{
  return pv_parties_get_fight (pv_workspace_get_parties (drive_workspace ()));
}

static const PvFighter *
hero (const char *name)
{
  return pv_fight_find_fighter (party (), name);
}

static void
choose (const char *name, guint position)
{
  gtk_drop_down_set_selected (GTK_DROP_DOWN (drive_find_name (NULL, name)), position);
}

static int
uses_left (const char *name, const char *id)
{
  return pv_fighter_count_uses (fighter (name), pv_fighter_find_power (fighter (name), id));
}

static bool
is_logged (const char *sentence)
{
  int count;
  const PvEvent *events = pv_encounter_get_log (encounter (), &count);
  g_autofree char *text = pv_events_describe (events, count);

  return strstr (text, sentence) != NULL;
}

static void
list_files (GString *text, GFile *folder)
{
  g_autoptr (GFileEnumerator) children =
      g_file_enumerate_children (folder, "standard::*,etag::value", 0, NULL, NULL);
  GFileInfo *info;
  GFile *child;

  while (children != NULL && g_file_enumerator_iterate (children, &info, &child, NULL, NULL)
         && info != NULL)
    if (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY
        && !g_str_equal (g_file_info_get_name (info), ".logs"))
      list_files (text, child);
    else if (g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR
             && !g_file_equal (child, pv_document_get_file (pv_parties_get_document (
                                          pv_workspace_get_parties (drive_workspace ())))))
      g_string_append_printf (text, "%s %s\n", g_file_peek_path (child),
                              g_file_info_get_etag (info));
}

/* Every file of the user's but the party's and its log's, with its time. Returns: (transfer full)
 */
static char *
list_other_files (void)
{
  g_autoptr (GFile) data = g_file_new_build_filename (g_get_user_data_dir (), "paravent", NULL);
  g_autoptr (GFile) state = g_file_new_build_filename (g_get_user_state_dir (), "paravent", NULL);
  GString *text = g_string_new (NULL);

  pv_workspace_flush (drive_workspace ());
  list_files (text, pv_library_get_folder (pv_workspace_get_library (drive_workspace ())));
  list_files (text, data);
  list_files (text, state);
  return g_string_free (text, FALSE);
}

static void
enter_room (const char *search)
{
  drive_key ("ctrl+w");
  drive_type (search);
  DRIVE_UNTIL (!drive_shows (NULL, "Samples"));
  drive_key ("Return n");
}

static void
test_an_elf_is_fighter_and_mage (void)
{
  const PvSheet *sheet;

  drive_click_label (_ ("Add a Hero"));
  await_dialog ();
  drive_type ("Ysolde");
  type_in ("level", "4/3");
  type_in ("hp", "20");
  choose ("people", 1);
  pick (_ ("Add a Weapon"), "dag");
  drive_click (drive_find_name (NULL, "silver"));
  drive_screenshot ("sheet-top");
  pick (_ ("Add a Weapon"), "ladle 1d3");
  press (_ ("Add a Weapon"));
  DRIVE_UNTIL (drive_find_type (NULL, GTK_TYPE_POPOVER) != NULL);
  drive_settle ();
  drive_key ("Down Return");
  press (_ ("Fill the Slots"));
  pick (_ ("Add a Power"), "burn");
  pick (_ ("Add a Power"), "detect magic");
  drive_screenshot ("sheet-powers");
  drive_click (drive_find_name (NULL, "confirm"));
  await_master ();
  sheet = hero ("Ysolde")->sheet;
  g_assert_cmpint (pv_sheet_get_level_in (sheet, PV_CLASS_MAGE, 0), ==, 3);
  g_assert_true (pv_tags_has (&hero ("Ysolde")->figures->tags, PV_TAG_ELF));
  g_assert_cmpint (hero ("Ysolde")->figures->gained[0].chance, ==, 90);
  g_assert_cmpstr (sheet->weapons.items[1].name, ==, "ladle");
  g_assert_cmpstr (sheet->weapons.items[2].name, ==, pv_armoury_get ()->weapons[1].name);
  g_assert_true (pv_tags_has (&sheet->weapons.items[0].tags, PV_TAG_SILVER));
  g_assert_cmpint (sheet->powers.count, ==, 5);
  g_assert_cmpstr (sheet->powers.items[4].name, ==, "Detect magic");
  g_assert_cmpint (sheet->powers.items[4].list, ==, 0);
  g_assert_cmpint (pv_power_get_uses (&sheet->powers.items[4]), ==, 1);
  g_assert_nonnull (pv_powers_find (&sheet->powers, "burning-hands"));
  g_assert_true (drive_shows (NULL, "4/3"));
  drive_click_label (_ ("Add a Henchman"));
  await_dialog ();
  drive_type ("=Corin");
  type_in ("hp", "6");
  choose ("class", PV_CLASS_MAGE);
  drive_key ("Return");
  await_master ();
  g_assert_cmpint (hero ("=Corin")->sheet->rank, ==, PV_RANK_BACK);
}

static void
test_a_room_is_prepared_without_heroes (void)
{
  drive_key ("ctrl+n");
  say ("3 brigands ac8 hp6 1d6");
  drive_play ("{'do': 'edit', 'who': 'Brigand', 'xp': 15}");
  drive_play ("{'do': 'describe', 'title': 'Guardroom', 'notes': 'A barred door.'}");
  g_assert_false (pv_fight_has_heroes (fight ()));
  DRIVE_UNTIL (drive_find_label (NULL, "Forecast") != NULL
               && !drive_shows (NULL, "A forecast needs two sides"));
  drive_screenshot ("preparing");
  drive_key ("F4");
  g_assert_true (fight () == party ());
}

static void
test_the_clock_keeps_what_is_typed (void)
{
  drive_key ("F8");
  enter ("3");
  g_assert_cmpint (party ()->clock.elapsed, ==, 30);
  drive_key ("ctrl+z F8");
  choose ("wandering-table", 1);
  type_in ("on", "7");
  type_in ("die", "1");
  drive_key ("Return");
  g_assert_null (party ()->clock.checks.table);
  type_in ("on", "1");
  type_in ("phrase", "torch");
  drive_screenshot ("clock");
  drive_key ("Return");
  g_assert_true (party ()->clock.checks.table != NULL && party ()->clock.checks.on == 1
                 && party ()->clock.checks.die == 1);
  g_assert_cmpint (party ()->timers[0].rounds, ==, 30);
}

static void
play_the_evening (void)
{
  say ("ysolde -6");
  say ("ysolde +2");
  drive_key ("F7");
  g_assert_cmpint (hero ("Ysolde")->hp, ==, 16);
  g_assert_true (drive_shows (NULL, "Torch 2 turns") && drive_shows (NULL, "Day 1, 08:10"));
  drive_screenshot ("exploring");

  enter_room ("guard");
  g_assert_true (fight () == party () && drive_shows (NULL, "A barred door."));
  drive_screenshot ("in-a-room");
  next_turn ();
  say ("brigand 1 -9");
  say ("brigand 2 -2");
  drive_key ("q");
  g_assert_false (party ()->started || pv_fight_has_strangers (party ()));
  g_assert_cmpint (party ()->timers[0].rounds, ==, 10);

  /* Every check brings a meeting. */
  drive_key ("ctrl+r");
  await_dialog ();
  drive_screenshot ("rest");
  drive_key ("Return");
  await_master ();
  g_assert_true (party ()->clock.meeting != NULL && party ()->clock.elapsed == 60);
  drive_screenshot ("meeting");

  enter_room ("guard");
  g_assert_null (hero ("Brigand 1"));
  g_assert_true (hero ("Brigand 2")->hp == 4 && hero ("Brigand 3")->hp == 6);
  drive_key ("x");
  drive_screenshot ("summary");
  drive_key ("6");
  g_assert_true (drive_shows (NULL, "21 XP"));
  drive_key ("BackSpace");
  drive_key ("Return");
  g_assert_cmpint (hero ("Ysolde")->sheet->experience, ==, 10);
}

static void
test_an_evening_takes_keys_alone_and_one_file (void)
{
  g_autoptr (GBytes) at_first = pv_encounter_to_bytes (encounter ());
  g_autofree char *files = list_other_files ();
  g_autofree char *files_then = NULL;
  g_autoptr (GBytes) undone = NULL;

  pv_encounter_forget_steps (encounter ());
  play_the_evening ();
  while (pv_encounter_can_undo (encounter ()))
    drive_key ("ctrl+z");
  undone = pv_encounter_to_bytes (encounter ());
  g_assert_true (g_bytes_equal (undone, at_first));
  files_then = list_other_files ();
  g_assert_cmpstr (files_then, ==, files);
  while (pv_encounter_redo (encounter ()))
    continue;
}

/* In place of the program's own die. */
static void
react (const char *total)
{
  gtk_editable_set_text (
      GTK_EDITABLE (drive_find_type (drive_find_type (NULL, PV_TYPE_DICE_FIELDS), GTK_TYPE_ENTRY)),
      total);
  drive_settle ();
}

static void
test_a_meeting_starts_in_two_steps (void)
{
  bool are_dead = false;

  drive_key ("q");
  say ("2 hours");
  DRIVE_UNTIL (drive_shows (NULL, "Wait On: "));
  drive_key ("F7");
  g_assert_true (drive_shows (NULL, "Something is coming."));
  drive_key ("F9");
  react ("2");
  g_assert_true (drive_shows (NULL, "(2)."));
  PV_FOR_EACH_FIGHTER (foe, fight ())
    are_dead |= pv_tags_has (&foe->figures->tags, PV_TAG_UNDEAD);
  g_assert_true (drive_shows (NULL, are_dead ? "Start the Fight" : "Note the Reaction"));
  react ("20");
  drive_screenshot ("reaction");
  drive_key ("Return");
  g_assert_true (fight ()->started && pv_fight_has_strangers (fight ()));
  g_assert_cmpint (count_news (PV_EVENT_REACTION), ==, 1);
  g_assert_null (party ()->clock.meeting);
}

static void
test_the_next_room_joins_the_fight (void)
{
  int round = party ()->round;

  drive_key ("ctrl+w");
  g_assert_true (drive_shows (NULL, "Visited") || drive_shows (NULL, "Fought, some are left"));
  drive_screenshot ("library");
  drive_click_label ("They Join");
  g_assert_true (fight () == party () && party ()->started && party ()->round == round);
  g_assert_cmpint (hero ("Brigand 2")->hp, ==, 4);
}

static void
test_a_parley_is_awarded (void)
{
  drive_play (
      "{'do': 'use', 'who': 'Ysolde', 'power': 'magic-missile', 'targets': ['=Corin'], 'rolls': {'damage': [1, 1]}, 'force': true}");
  drive_key ("x");
  drive_click_label (_ ("They Part in Peace"));
  enter ("1 200");
  g_assert_cmpint (hero ("Ysolde")->sheet->experience, ==, 10 + 800);
  g_assert_true (is_logged ("Ysolde gains 800 XP.") && is_logged ("=Corin gains 400 XP."));
  drive_key ("x Return");
  g_assert_cmpint (pv_fight_count_awards (party ()), ==, 2);
}

static void
test_the_ledger_corrects_and_takes_back (void)
{
  g_autoptr (GBytes) csv = NULL;
  g_autofree char *text = NULL;
  GtkWidget *form;

  gtk_widget_activate_action (GTK_WIDGET (drive_window ()), "win.ledger", NULL);
  await_dialog ();
  type_in_field (0, "70");
  drive_screenshot ("ledger");
  form = gtk_widget_get_ancestor (drive_find_label (NULL, _ ("Take back")), PV_TYPE_LEDGER_FORM);
  csv = pv_ledger_form_to_csv (PV_LEDGER_FORM (form), NULL);
  text = g_strndup (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv));
  g_assert_true (strstr (text, "Ysolde,70") != NULL && strstr (text, "'=Corin") != NULL);
  g_assert_cmpint (party ()->ledger->shares[0].experience, ==, 800);
  drive_key ("Return");
  await_master ();
  g_assert_cmpint (hero ("Ysolde")->sheet->experience, ==, 80);

  gtk_widget_activate_action (GTK_WIDGET (drive_window ()), "win.ledger", NULL);
  await_dialog ();
  drive_click_label (_ ("Take back"));
  drive_click (drive_find_name (NULL, "confirm"));
  await_master ();
  g_assert_cmpint (hero ("Ysolde")->sheet->experience, ==, 10);
}

static void
test_a_safe_night_gives_the_spells_back (void)
{
  g_assert_cmpint (uses_left ("Ysolde", "magic-missile"), ==, 0);
  drive_key ("ctrl+r");
  await_dialog ();
  drive_click_label (_ ("In a safe place, with no wandering monster"));
  drive_click (drive_find_name (NULL, "confirm"));
  await_master ();
  g_assert_cmpint (uses_left ("Ysolde", "magic-missile"), ==, 1);
  g_assert_true (drive_shows (NULL, "Day 2, 06:00"));
}

static void
test_a_countdown_is_changed_where_it_stands (void)
{
  say ("lumière, 12 turns");
  drive_click_label ("Lumière 2 hours");
  enter ("-3 turns");
  g_assert_cmpint (pv_fight_find_timer (party (), "Lumière")->rounds, ==, 90);
}

static void
test_the_clock_follows_its_table (void)
{
  PvUserRules *rules = pv_workspace_get_rules (drive_workspace ());
  g_autoptr (PvTable) cave = pv_table_copy (pv_wandering_list_built_in ()->pdata[0]);
  g_autoptr (PvTable) crypt = pv_table_copy (cave);

  pv_sheet_set_text (&cave->name, "Cave");
  pv_sheet_set_text (&crypt->name, "Crypt");
  pv_user_rules_replace_table (rules, NULL, cave, NULL, NULL);
  pv_encounter_apply (
      encounter (),
      &(PvCommand){ PV_COMMAND_CLOCK, .clock = { .has_table = true, .checks.table = cave } }, 1,
      NULL, NULL, NULL);
  drive_key ("ctrl+w");
  pv_user_rules_replace_table (rules, cave, crypt, NULL, NULL);
  g_assert_cmpstr (party ()->clock.checks.table->name, ==, "Crypt");
  g_free (pv_history_undo (pv_workspace_get_history (drive_workspace ()), PV_SCOPE_TABLES, NULL));
  g_assert_cmpstr (party ()->clock.checks.table->name, ==, "Cave");
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/evening/an-elf-is-fighter-and-mage", test_an_elf_is_fighter_and_mage);
  g_test_add_func ("/evening/a-room-is-prepared-without-heroes",
                   test_a_room_is_prepared_without_heroes);
  g_test_add_func ("/evening/the-clock-keeps-what-is-typed", test_the_clock_keeps_what_is_typed);
  g_test_add_func ("/evening/an-evening-takes-keys-alone-and-one-file",
                   test_an_evening_takes_keys_alone_and_one_file);
  g_test_add_func ("/evening/a-meeting-starts-in-two-steps", test_a_meeting_starts_in_two_steps);
  g_test_add_func ("/evening/the-next-room-joins-the-fight", test_the_next_room_joins_the_fight);
  g_test_add_func ("/evening/a-parley-is-awarded", test_a_parley_is_awarded);
  g_test_add_func ("/evening/the-ledger-corrects-and-takes-back",
                   test_the_ledger_corrects_and_takes_back);
  g_test_add_func ("/evening/a-safe-night-gives-the-spells-back",
                   test_a_safe_night_gives_the_spells_back);
  g_test_add_func ("/evening/a-countdown-is-changed-where-it-stands",
                   test_a_countdown_is_changed_where_it_stands);
  g_test_add_func ("/evening/the-clock-follows-its-table", test_the_clock_follows_its_table);
  return g_test_run ();
}
