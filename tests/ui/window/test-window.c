/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "drive.h"
#include "storage/pv-samples.h"
#include "ui/pv-notices.h"
#include "ui/pv-settings.h"

#define AWKWARD "<b>&%s"

static const PvFight *
fight (void)
{
  return pv_encounter_get_fight (pv_window_get_encounter (drive_window ()));
}

static void
test_a_sample_is_one_click_away (void)
{
  drive_screenshot ("first-launch");
  drive_click_label ("Ambush at the ford");
  g_assert_nonnull (pv_fight_find_fighter (fight (), "Moukmouk"));
  drive_click_label ("Library");
  g_assert_null (pv_window_get_encounter (drive_window ()));
}

static void
test_the_title_is_edited_and_undone (void)
{
  drive_open_sample ("night");
  drive_click_label ("Arrows in the night");
  drive_key ("ctrl+a");
  drive_type (AWKWARD);
  drive_screenshot ("title");
  drive_key ("Return");
  g_assert_cmpstr (fight ()->title, ==, AWKWARD);
  g_assert_nonnull (drive_find_label (NULL, AWKWARD));
  drive_key ("ctrl+z");
  g_assert_cmpstr (fight ()->title, ==, "Arrows in the night");
  drive_key ("ctrl+shift+z");
  g_assert_cmpstr (fight ()->title, ==, AWKWARD);
  drive_key ("ctrl+z ctrl+y");
  g_assert_cmpstr (fight ()->title, ==, AWKWARD);
}

static void
test_a_field_undoes_its_own_text_first (void)
{
  PvEncounter *encounter = drive_open_sample ("ford");
  GtkWidget *header = drive_find_type (drive_window (), ADW_TYPE_HEADER_BAR);
  GtkWidget *field = gtk_entry_new ();

  adw_header_bar_pack_start (ADW_HEADER_BAR (header), field);
  pv_encounter_apply (encounter, &(PvCommand){ PV_COMMAND_START }, 1, NULL, NULL, NULL);
  drive_click (field);
  drive_key ("ctrl+z");
  g_assert_false (fight ()->started);
  drive_key ("ctrl+y");
  drive_type ("12");
  drive_key ("ctrl+z");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (field)), ==, "");
  g_assert_true (fight ()->started);
  drive_key ("ctrl+z");
  g_assert_false (fight ()->started);
  adw_header_bar_remove (ADW_HEADER_BAR (header), field);
}

static void
test_a_new_encounter_has_the_default_rules (void)
{
  g_settings_set_string (pv_settings_get (), "default-game", "osr");
  g_settings_set_value (pv_settings_get (), "default-rules",
                        g_variant_new_parsed ("{'osr': '{\"order\": \"sides\"}'}"));
  drive_key ("ctrl+n");
  g_assert_true (fight ()->ruleset == &pv_ruleset_osr);
  g_assert_cmpint (fight ()->rules.order, ==, PV_ORDER_SIDES);
  g_assert_false (pv_encounter_can_undo (pv_window_get_encounter (drive_window ())));
}

static void
test_reset_is_in_the_menu (void)
{
  pv_encounter_apply (drive_open_sample ("bridge"), &(PvCommand){ PV_COMMAND_START }, 1, NULL, NULL,
                      NULL);
  drive_click_label ("Main Menu");
  drive_screenshot ("menu");
  drive_click_label ("Reset the Fight");
  g_assert_false (fight ()->started);
}

static void
test_a_toast_is_plain_text (void)
{
  gtk_widget_activate_action (GTK_WIDGET (drive_window ()), "win.toast", "s", AWKWARD);
  DRIVE_UNTIL (drive_find_label (NULL, AWKWARD) != NULL);
}

static void
test_toasts_may_come_in_a_burst (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  for (int i = 1; i <= 6; i++)
    {
      g_autofree char *text = g_strdup_printf ("Toast %d", i);

      pv_notice_tell (drive_window (), text);
      drive_settle ();
    }
  DRIVE_UNTIL (drive_shows (NULL, "Toast 6"));
  DRIVE_UNTIL (!drive_shows (NULL, "Toast "));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

static void
test_keys_work_at_the_first_launch (void)
{
  g_assert_true (drive_shows (NULL, "Welcome"));
  drive_key ("ctrl+question");
  DRIVE_UNTIL (drive_shows (NULL, "Keyboard Shortcuts")
               && !gtk_window_is_active (GTK_WINDOW (drive_window ())));
  drive_key ("Escape");
  DRIVE_UNTIL (gtk_window_is_active (GTK_WINDOW (drive_window ())));
}

static void
test_the_library_edits_the_default_rules (void)
{
  g_autoptr (PvEncounter) before = pv_settings_new_encounter (NULL);
  g_autoptr (PvEncounter) after = NULL;
  GtkDropDown *criticals;

  gtk_widget_activate_action (GTK_WIDGET (drive_window ()), "win.library", NULL);
  drive_click_label ("House Rules");
  DRIVE_UNTIL (drive_shows (NULL, "New encounters start with these rules.")
               && !gtk_window_is_active (GTK_WINDOW (drive_window ())));
  g_assert_null (pv_window_get_encounter (drive_window ()));
  criticals = GTK_DROP_DOWN (drive_find_type (NULL, GTK_TYPE_DROP_DOWN));
  gtk_drop_down_set_selected (criticals, gtk_drop_down_get_selected (criticals) == 0 ? 1 : 0);
  after = pv_settings_new_encounter (NULL);
  g_assert_cmpint (pv_encounter_get_fight (after)->rules.criticals, !=,
                   pv_encounter_get_fight (before)->rules.criticals);
  drive_key ("Escape");
  DRIVE_UNTIL (gtk_window_is_active (GTK_WINDOW (drive_window ())));
}

static void
test_a_prepared_row_shows_its_verdict (void)
{
  drive_open_sample ("ford");
  drive_play (
      "{'do': 'add', 'name': 'Tarrasque', 'count': 5, 'hd': 30, 'weapons': [{'name': 'Bite', 'damage': '9d10'}]}");
  drive_click_label ("Library");
  DRIVE_UNTIL (drive_shows (NULL, "Deadly, ") && !drive_shows (NULL, "about"));
  g_assert_true (drive_shows (NULL, "Goblins ×12"));
}

static void
test_the_style_is_chosen (void)
{
  gtk_widget_activate_action (GTK_WIDGET (drive_window ()), "win.style", "s", "dark");
  DRIVE_UNTIL (adw_style_manager_get_dark (adw_style_manager_get_default ()));
  gtk_widget_activate_action (GTK_WIDGET (drive_window ()), "win.style", "s", "system");
  DRIVE_UNTIL (!adw_style_manager_get_dark (adw_style_manager_get_default ()));
}

static void
test_it_is_maximised_as_it_was_left (void)
{
  GtkWindow *next;

  g_settings_set_boolean (pv_settings_get (), "window-maximized", TRUE);
  next = g_object_new (PV_TYPE_WINDOW, "application", g_application_get_default (), NULL);
  gtk_window_present (next);
  DRIVE_UNTIL (gtk_window_is_maximized (next));
  gtk_window_destroy (next);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/window/keys-work-at-the-first-launch", test_keys_work_at_the_first_launch);
  g_test_add_func ("/window/sample", test_a_sample_is_one_click_away);
  g_test_add_func ("/window/title", test_the_title_is_edited_and_undone);
  g_test_add_func ("/window/new", test_a_new_encounter_has_the_default_rules);
  g_test_add_func ("/window/reset", test_reset_is_in_the_menu);
  g_test_add_func ("/window/toast", test_a_toast_is_plain_text);
  g_test_add_func ("/window/field-undo", test_a_field_undoes_its_own_text_first);
  g_test_add_func ("/window/toast-burst", test_toasts_may_come_in_a_burst);
  g_test_add_func ("/window/default-rules", test_the_library_edits_the_default_rules);
  g_test_add_func ("/window/verdict", test_a_prepared_row_shows_its_verdict);
  g_test_add_func ("/window/style", test_the_style_is_chosen);
  g_test_add_func ("/window/maximised", test_it_is_maximised_as_it_was_left);
  return g_test_run ();
}
