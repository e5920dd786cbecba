/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pv-bytes.h"
#include "dialogs.h"
#include "ui/import/pv-worksheet-row.h"
#include "ui/pv-settings.h"
#include "workbooks.h"

/* As the drop of a workbook of two sheets on @widget does. */
static void
drop_workbook (gpointer widget, const char *first, const char *second)
{
  g_autofree char *marsh = ods_rows (first), *crag = ods_rows (second);
  g_autoptr (GBytes) bytes = ods_of ((const char *[]){ "Marsh", marsh, "Crag", crag, NULL });
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), "book.ods", NULL);
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean taken = FALSE;

  g_assert_cmpint (g_mkdir_with_parents (g_get_user_data_dir (), 0700), ==, 0);
  g_assert_true (pv_bytes_write_file (bytes, file, NULL));
  g_value_set_object (g_value_init (&value, G_TYPE_FILE), file);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &value, 0.0, 0.0, &taken);
    }
  g_assert_true (taken);
  await_dialog ();
}

static void
choose_second_sheet (void)
{
  gtk_drop_down_set_selected (
      GTK_DROP_DOWN (
          drive_find_type (drive_find_type (NULL, PV_TYPE_WORKSHEET_ROW), GTK_TYPE_DROP_DOWN)),
      1);
}

static void
test_another_list_is_chosen (void)
{
  drop_workbook (drive_window (), "Name|AC|HD\nMoss hound|7|2", "Name|AC|HD\nCrag bear|5|5");
  g_assert_true (drive_shows (NULL, "Moss hound"));
  choose_second_sheet ();
  DRIVE_UNTIL (drive_shows (NULL, "Crag bear"));
  await_dialog ();
  drive_screenshot ("list-sheets");
  drive_key ("Return");
  await_master ();
  DRIVE_UNTIL (pv_bestiary_find_own (bestiary (), "Crag bear") != NULL);
  g_assert_null (pv_bestiary_find_own (bestiary (), "Moss hound"));
}

static void
test_another_table_is_chosen (void)
{
  g_autoptr (PvEncounter) fresh = pv_settings_new_encounter (NULL);

  pv_workspace_open_encounter (drive_workspace (), fresh);
  gtk_widget_activate_action (GTK_WIDGET (drive_window ()), "win.show-page", "s", "tables");
  drive_settle ();
  drop_workbook (pv_window_get_visible_page (drive_window ()), "d2|Sky\n1|Fog\n2|Drizzle",
                 "d2|Sky\n1|Hail\n2|Sleet");
  choose_second_sheet ();
  drive_screenshot ("table-sheets");
  drive_key ("Return");
  await_master ();
  g_assert_true (drive_shows (NULL, "Sleet"));
  g_assert_false (drive_shows (NULL, "Drizzle"));
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/sheets/another-list-is-chosen", test_another_list_is_chosen);
  g_test_add_func ("/sheets/another-table-is-chosen", test_another_table_is_chosen);
  return g_test_run ();
}
