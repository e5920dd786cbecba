/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Imports 2,000 and then 20,000 creatures through the window, and times a search among them. */

#include "bestiary/pv-user-bestiary.h"
#include "drive.h"
#include "ui/import/pv-import-actions.h"

#include <sys/resource.h>
#include <time.h>

static double
milliseconds_since (gint64 start)
{
  return (double)(g_get_monotonic_time () - start) / 1000;
}

static double
time_import (int count)
{
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "list.csv", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GString) list = g_string_new ("Name,AC,HD,THAC0,Attacks,Damage,Morale,XP\n");
  gint64 start;

  for (int i = 0; i < count; i++)
    g_string_append_printf (list, "Beast %d,%d,%d,17,2,1d6/1d4,9,120\n", i, i % 10, 1 + i % 9);
  g_assert_true (g_file_set_contents (path, list->str, -1, NULL));
  start = g_get_monotonic_time ();
  pv_import_actions_read_list (file, drive_workspace ());
  DRIVE_UNTIL (drive_find_name (NULL, "confirm") != NULL);
  g_signal_emit_by_name (drive_find_name (NULL, "confirm"), "clicked");
  DRIVE_UNTIL (!pv_user_bestiary_is_busy (pv_workspace_get_bestiary (drive_workspace ())));
  pv_workspace_flush (drive_workspace ());
  return milliseconds_since (start);
}

static double
time_slowest_key (void)
{
  static const char *const typed[] = { "b",       "be",       "bea",       "beast",
                                       "beast 1", "beast 19", "beast 199", "" };
  GtkEditable *search = GTK_EDITABLE (drive_find_name (NULL, "creature_search"));
  double slowest = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (typed); i++)
    {
      gint64 start;

      drive_settle ();
      start = g_get_monotonic_time ();
      gtk_editable_set_text (search, typed[i]);
      slowest = MAX (slowest, milliseconds_since (start));
    }
  return slowest;
}

static long
get_peak_memory (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  return usage.ru_maxrss / 1024;
}

static void
measure (void)
{
  drive_open_sample ("ford");
  gtk_widget_activate_action (GTK_WIDGET (drive_window ()), "win.show-page", "s", "bestiary");
  drive_settle ();
  g_test_message ("No creatures: peak memory %ld MiB", get_peak_memory ());
  for (int count = 2000; count <= PV_MAX_IMPORTED; count *= 10)
    {
      clock_t start = clock ();
      double import = time_import (count);
      double processor = 1000.0 * (double)(clock () - start) / CLOCKS_PER_SEC;
      long peak;

      g_assert_nonnull (pv_bestiary_find_own (
          pv_user_bestiary_get (pv_workspace_get_bestiary (drive_workspace ())), "Beast 1999"));
      peak = get_peak_memory ();
      g_test_message (
          "%d creatures: import %.0f ms (%.0f ms of processor), slowest key %.0f ms, peak memory %ld MiB",
          count, import, processor, time_slowest_key (), peak);
      gtk_widget_activate_action (GTK_WIDGET (drive_window ()), "win.undo-bestiary", NULL);
    }
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/bestiary/scale", measure);
  return g_test_run ();
}
