/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "../combat/table.h"
#include "storage/pv-user-rules.h"
#include "ui/pv-settings.h"
#include "ui/tables/pv-table-view.h"

static void
test_a_result_links_to_its_row (void)
{
  open_sample ("ford");
  gtk_widget_activate_action (GTK_WIDGET (drive_window ()), "win.show-row", "(ii)", PV_ROLE_FUMBLES,
                              55);
  drive_click_label ("Apply the Row");
  g_assert_cmpint (rounds_of ("Moukmouk", "stunned"), ==, 1);
  drive_screenshot ("tables");
  drive_click_label ("Conditions");
  g_assert_true (drive_shows (NULL, "Armour class worse by 2. −2 to attack. Cannot cast."));
  drive_screenshot ("conditions");
}

static void
test_a_pasted_table_stands_in_for_the_criticals (void)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (PvEncounter) reopened = NULL;

  open_sample ("ford");
  gtk_widget_activate_action (GTK_WIDGET (drive_window ()), "win.show-page", "s", "tables");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (drive_window ())),
                          "01-40 An ear <b>&%s\n51-00 A nose");
  drive_click_label ("Paste a Table");
  DRIVE_UNTIL (drive_shows (NULL, "No row covers 41–50."));
  gtk_widget_activate_action (drive_find_type (NULL, PV_TYPE_TABLE_VIEW), "table.use-for-criticals",
                              NULL);
  drive_click_label ("Add an Effect");
  drive_screenshot ("own-table");
  g_assert_true (drive_shows (NULL, "An ear <b>&%s. Normal damage."));

  /* What is typed is kept when another row is chosen. */
  drive_click_label ("Your own words");
  drive_type ("Lobe");
  drive_click_label ("words only");
  g_assert_nonnull (strstr (fight ()->tables[PV_ROLE_CRITICALS]->rows[0].text, "Lobe"));
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (drive_find_label (NULL, "Your own words"))),
                   ==, "A nose");

  bytes = pv_encounter_to_bytes (encounter ());
  reopened = pv_encounter_new_from_bytes (bytes, NULL);
  g_assert_cmpint (pv_encounter_get_fight (reopened)->tables[PV_ROLE_CRITICALS]->rows[0].n_effects,
                   ==, 1);
}

static void
test_undo_takes_back_a_row_and_spares_the_fight (void)
{
  int count = pv_fight_count_fighters (fight ());

  drive_click_label ("Play");
  drive_play ("{'do': 'add', 'name': 'Latecomer'}");
  drive_click_label ("Tables");
  drive_click_label ("Delete the Row");
  g_assert_cmpint (fight ()->tables[PV_ROLE_CRITICALS]->n_rows, ==, 1);
  drive_key ("ctrl+z");
  DRIVE_UNTIL (drive_shows (NULL, "Undone: Row 51–00 of “My table” is deleted."));
  g_assert_true (drive_shows (NULL, "A nose"));
  g_assert_cmpint (fight ()->tables[PV_ROLE_CRITICALS]->n_rows, ==, 2);
  drive_key ("ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z");
  g_assert_null (drive_find_label (NULL, "Delete the Row"));
  g_assert_cmpint (pv_fight_count_fighters (fight ()), ==, count + 1);
  drive_key ("ctrl+y ctrl+y ctrl+y");
}

static void
test_new_encounters_use_the_same_table (void)
{
  pv_settings_make_default (fight ());
  drive_click_label ("Insert a Row");
  drive_key ("ctrl+n");
  g_assert_cmpstr (fight ()->tables[PV_ROLE_CRITICALS]->name, ==, "My table");
  g_assert_cmpint (fight ()->tables[PV_ROLE_CRITICALS]->n_rows, ==, 3);
  g_assert_true (fight ()->tables[PV_ROLE_FUMBLES]->built_in);
}

static void
test_enter_after_a_paste_stays (void)
{
  drive_click_label ("Tables");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (drive_window ())),
                          "1-3 Rain\n4-6 Sun");
  drive_key ("ctrl+v");
  DRIVE_UNTIL (drive_shows (NULL, "Rain"));
  g_assert_true (GTK_IS_TEXT (gtk_window_get_focus (GTK_WINDOW (drive_window ()))));
  drive_key ("Return");
  g_assert_true (drive_shows (NULL, "Rain"));
}

static void
test_an_edited_condition_keeps_the_rest_and_reaches_the_fight (void)
{
  PvUserRules *rules = pv_workspace_get_rules (drive_workspace ());
  g_autoptr (PvConditionKind) kind = pv_condition_kind_new ("big", "Giant’s draught");
  const PvCondition *borne;

  kind->size_change = 1;
  kind->traits = PV_TRAIT_LASTING | PV_TRAIT_NO_CASTING;
  g_assert_true (pv_user_rules_replace_condition (rules, NULL, kind, NULL));
  open_sample ("ford");
  g_assert_true (
      pv_encounter_apply (encounter (),
                          &(PvCommand){ PV_COMMAND_CONDITION, .who = fighter ("Moukmouk")->id,
                                        .condition = { kind, 4 } },
                          1, NULL, NULL, NULL));
  drive_click_label ("Tables");
  drive_click_label ("Conditions");
  drive_click_label ("Edit this condition");
  drive_click (drive_find_name (NULL, "attack"));
  drive_type ("2");
  drive_click (drive_find_name (NULL, "tags"));
  drive_type ("fire");
  drive_click_label ("Save");
  drive_screenshot ("own-condition");
  drive_click_label ("Update It in This Fight");

  borne = &fighter ("Moukmouk")->conditions[0];
  g_assert_true (pv_tags_has (&borne->kind->tags, PV_TAG_FIRE));
  g_assert_cmpuint (pv_user_rules_get_conditions (rules)->len, ==, 1);
  g_assert_cmpint (borne->rounds, ==, 4);
  g_assert_cmpint (borne->kind->attack, ==, 2);
  g_assert_cmpint (borne->kind->size_change, ==, 1);
  g_assert_cmpint (borne->kind->traits, ==, kind->traits);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/tables/a-result-links-to-its-row", test_a_result_links_to_its_row);
  g_test_add_func ("/tables/a-pasted-table-stands-in-for-the-criticals",
                   test_a_pasted_table_stands_in_for_the_criticals);
  g_test_add_func ("/tables/undo-takes-back-a-row-and-spares-the-fight",
                   test_undo_takes_back_a_row_and_spares_the_fight);
  g_test_add_func ("/tables/new-encounters-use-the-same-table",
                   test_new_encounters_use_the_same_table);
  g_test_add_func ("/tables/enter-after-a-paste-stays", test_enter_after_a_paste_stays);
  g_test_add_func ("/tables/an-edited-condition-keeps-the-rest-and-reaches-the-fight",
                   test_an_edited_condition_keeps_the_rest_and_reaches_the_fight);
  return g_test_run ();
}
