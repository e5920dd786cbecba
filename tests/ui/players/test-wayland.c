/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Under Weston, which tells a window nothing of its place and gives the keyboard to a new one. */

#include "combat/table.h"
#include "ui/players/pv-projector.h"
#include "ui/pv-settings.h"

#define OUTPUT_WIDTH 1366

static GtkWindow *
players_window (void)
{
  GtkWidget *stage = drive_find_type (NULL, PV_TYPE_STAGE);

  return stage != NULL ? GTK_WINDOW (gtk_widget_get_root (stage)) : NULL;
}

/* Returns: 0 for the left output and 1 for the right, whichever @window entered last; or -1 */
static int
find_output (gpointer window)
{
  GdkMonitor *monitor = window != NULL ? gdk_display_get_monitor_at_surface (
                            gdk_display_get_default (), gtk_native_get_surface (window))
                                       : NULL;
  GdkRectangle area;

  if (monitor == NULL)
    return -1;
  gdk_monitor_get_geometry (monitor, &area);
  return area.x / OUTPUT_WIDTH;
}

static void
test_a_window_at_the_edge_keeps_its_monitor (void)
{
  open_sample ("ford");
  drive_play ("{'do':'start'}");
  gtk_window_unmaximize (GTK_WINDOW (drive_window ()));
  DRIVE_UNTIL (!gtk_window_is_maximized (GTK_WINDOW (drive_window ())));
  drive_run (
      "xdotool mousemove 683 384 keydown super mousedown 1 mousemove 700 384 mousemove 883 384 mouseup 1 keyup super");
  DRIVE_UNTIL (find_output (drive_window ()) == 1);
  drive_key ("F5");
  DRIVE_UNTIL (find_output (players_window ()) >= 0
               && gtk_window_is_fullscreen (players_window ()));
  drive_settle ();
  drive_screenshot ("wayland");
  g_assert_cmpint (find_output (players_window ()), ==, 1);
  g_assert_cmpint (find_output (drive_window ()), ==, 0);
}

static void
test_all_typing_works_from_the_players_window (void)
{
  const PvFighter *chief = fighter ("Orc chief");

  DRIVE_UNTIL (gtk_window_is_active (players_window ()));
  pv_selection_select (selection (), chief->entry, 0);
  enter ("12");
  DRIVE_UNTIL (fighter ("Orc chief")->hp == 22 - 12);
  drive_key ("ctrl+k");
  enter ("chief stunned 2");
  DRIVE_UNTIL (rounds_of ("Orc chief", "stunned") == 2);
  drive_key ("ctrl+z");
  DRIVE_UNTIL (rounds_of ("Orc chief", "stunned") == -1);

  pv_selection_select (selection (), fighter ("Moukmouk")->entry, 0);
  pv_selection_remember_target (selection (), fighter ("Moukmouk")->entry,
                                fighter ("Orc chief")->id);
  drive_key ("a");
  enter ("15");
  enter ("1");
  DRIVE_UNTIL (count_news (PV_EVENT_ATTACK) == 1 && count_news (PV_EVENT_DAMAGE) == 1);
  g_assert_true (gtk_window_is_active (players_window ()));
  drive_key ("F5");
  DRIVE_UNTIL (players_window () == NULL);
}

static void
test_it_starts_as_it_was_left_maximised (void)
{
  GtkWindow *next;

  g_settings_set_boolean (pv_settings_get (), "window-maximized", TRUE);
  next = g_object_new (PV_TYPE_WINDOW, "application", g_application_get_default (), NULL);
  gtk_window_present (next);
  DRIVE_UNTIL (gtk_window_is_maximized (next) && gtk_window_is_active (next));
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (next)), ==, OUTPUT_WIDTH);
  gtk_window_destroy (next);
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/wayland/edge", test_a_window_at_the_edge_keeps_its_monitor);
  g_test_add_func ("/wayland/typing", test_all_typing_works_from_the_players_window);
  g_test_add_func ("/wayland/maximised", test_it_starts_as_it_was_left_maximised);
  return g_test_run ();
}
