/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "dialogs.h"

#include "ui/tables/pv-condition-form.h"
#include "ui/widgets/pv-power-form.h"

static PvUserRules *
rules (void)
{
  return pv_workspace_get_rules (drive_workspace ());
}

static void
ignore (gpointer unused)
{
}

static void
test_the_form_changes_no_power (void)
{
  PvEditing editing = { &pv_ruleset_adnd2e, rules (), G_CALLBACK (ignore), rules () };

  for (int i = 0; i < pv_book_get ()->count; i++)
    {
      const PvPower *model = &pv_book_get ()->items[i];
      g_autoptr (GtkWidget) form = g_object_ref_sink (pv_power_form_new (model, &editing));
      g_autoptr (PvPower) power = pv_power_copy (model);
      g_autoptr (GError) error = NULL;

      g_test_message ("%s", model->id);
      pv_power_form_read (PV_POWER_FORM (form), power, &error);
      g_assert_no_error (error);
      g_assert_cmphex (pv_record_compare (&pv_power_record, power, model), ==, 0);
    }
}

static void
test_a_spell_is_copied_and_changed (void)
{
  const PvPower *own;

  drive_key ("ctrl+n");
  drive_click_label (_ ("Tables"));
  drive_click_label (_ ("Spells and powers"));
  drive_screenshot ("book");
  type_in ("search", "zzz");
  g_assert_true (drive_shows (NULL, _ ("Nothing matches this search.")));
  drive_key ("ctrl+a");
  drive_type (pv_power_get_label (pv_book_find ("fireball")));
  drive_click_label (_ ("Copy and Edit"));
  await_dialog ();
  drive_type (AWKWARD);
  type_in ("dice", "Lq8");
  drive_key ("Return");
  g_assert_cmpint (pv_user_rules_get_powers (rules ())->count, ==, 0);
  type_in ("dice", "Ld8");
  drive_screenshot ("power");
  drive_key ("Return");
  await_master ();
  own = pv_user_rules_get_powers (rules ())->items;
  g_assert_cmpstr (own->name, ==, AWKWARD);
  g_assert_cmpint (
      pv_formula_work_out (&own->effects.items[0].amount, (PvVariables){ 5 }).terms[0].sides, ==,
      8);
  g_assert_true (own->save.call.halves);
}

static void
test_a_pasted_row_makes_an_encounter (void)
{
  const PvTable *table;

  paste ("1-3 2d4 goblins with 3d1 rats\n4-5 1 ogre\n6 1d10+5 fungus goblins");
  DRIVE_UNTIL (drive_shows (NULL, _ ("Use These Creatures")));
  drive_screenshot ("similar-names");
  drive_click_label (_ ("Use These Creatures"));
  await_master ();
  table = pv_user_rules_get_tables (rules ())->pdata[0];
  g_assert_cmpint (table->rows[0].n_effects, ==, 1);
  g_assert_cmpint (table->rows[2].n_effects, ==, 1);
  type_in ("search", "2");
  g_assert_true (drive_shows (NULL, "goblins with 3 rats"));
  drive_screenshot ("rolled");
  drive_key ("BackSpace 5");
  drive_click_label (_ ("Meet Them"));
  g_assert_cmpint (pv_fight_count_fighters (fight ()), ==, 1);
  g_assert_nonnull (fighter ("Ogre"));
}

static void
test_a_condition_being_typed_is_never_lost (void)
{
  g_autofree char *path =
      g_build_filename (g_get_user_data_dir (), "paravent", "tables.json", NULL);
  g_autoptr (PvUserRules) next_launch = NULL;

  drive_click_label (_ ("Tables"));
  drive_click_label (_ ("Conditions"));
  gtk_widget_grab_focus (drive_find_name (drive_find_type (NULL, PV_TYPE_CONDITION_FORM), "name"));
  drive_type ("Soaked");
  drive_click_label (_ ("Spells and powers"));
  drive_click_label (_ ("Conditions"));
  g_assert_true (drive_shows (NULL, "Soaked"));
  drive_screenshot ("conditions");
  drive_click_label (_ ("Spells and powers"));
  g_assert_no_errno (raise (SIGTERM));
  DRIVE_UNTIL (gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()))
               == NULL);
  next_launch = pv_user_rules_new (path);
  g_assert_nonnull (pv_condition_kind_find ("soaked", pv_user_rules_get_conditions (next_launch)));
  g_assert_cmpint (pv_user_rules_get_powers (next_launch)->count, ==, 1);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/own-rules/the-form-changes-no-power", test_the_form_changes_no_power);
  g_test_add_func ("/own-rules/a-spell-is-copied-and-changed", test_a_spell_is_copied_and_changed);
  g_test_add_func ("/own-rules/a-pasted-row-makes-an-encounter",
                   test_a_pasted_row_makes_an_encounter);
  g_test_add_func ("/own-rules/a-condition-being-typed-is-never-lost",
                   test_a_condition_being_typed_is_never_lost);
  return g_test_run ();
}
