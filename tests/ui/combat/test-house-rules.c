/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The house rules, played in the window. */

#include "fight/pv-summary.h"
#include "table.h"
#include "ui/combat/pv-order-row.h"

static void
set_rule (const char *id, int value)
{
  GtkWidget *control;

  gtk_widget_activate_action (GTK_WIDGET (drive_window ()), "win.house-rules", NULL);
  DRIVE_UNTIL ((control = drive_find_name (NULL, id)) != NULL
               && gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (control))));
  g_object_set (control, GTK_IS_SWITCH (control) ? "active" : "selected", value, NULL);
  drive_screenshot ("house-rules");
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (control)));
  DRIVE_UNTIL (gtk_window_is_active (GTK_WINDOW (drive_window ())));
}

static void
test_a_fight_in_each_order (gconstpointer order)
{
  int turns = 0;

  open_sample ("ford");
  set_rule ("order", GPOINTER_TO_INT (order));
  g_assert_cmpint (fight ()->rules.order, ==, GPOINTER_TO_INT (order));
  say ("gob 3-12 20");
  say ("ogre 20");
  say ("chief 15");
  for (; !pv_fight_summarise (fight ()).over; turns++)
    {
      g_assert_cmpint (turns, <, 200);
      next_turn ();
      drive_key ("a ctrl+Return");
      if (turns == 3)
        drive_screenshot (pv_fight_counts_ticks (fight ()) ? "ticks" : "order");
    }
  g_assert_true (drive_shows (NULL, "The fight is over"));
}

static void
drag (GtkWidget *from, GtkWidget *to)
{
  GtkWidget *window = GTK_WIDGET (drive_window ());
  graphene_rect_t a;
  graphene_rect_t b;
  g_autofree char *move = NULL;

  g_assert_true (gtk_widget_compute_bounds (from, window, &a)
                 && gtk_widget_compute_bounds (to, window, &b));
  move =
      g_strdup_printf ("xdotool mousemove_relative -- %d %d",
                       (int)(b.origin.x + b.size.width / 2 - a.origin.x - a.size.width / 2) / 4,
                       (int)(b.origin.y + b.size.height / 4 - a.origin.y - a.size.height / 2) / 4);
  drive_click (from);
  drive_run ("xdotool mousemove_relative 1 0 mousedown 1");
  for (int i = 0; i < 4; i++)
    {
      drive_run (move);
      drive_settle ();
    }
  DRIVE_UNTIL ((drive_run ("xdotool mousemove_relative 1 0 mousemove_relative -- -1 0"),
                gtk_widget_get_state_flags (to) & GTK_STATE_FLAG_DROP_ACTIVE));
  drive_run ("xdotool mouseup 1");
}

static void
test_the_order_is_dragged (void)
{
  g_autoptr (GPtrArray) rows = NULL;

  open_sample ("ford");
  rows = drive_find_all (drive_window (), PV_TYPE_ORDER_ROW);
  drag (rows->pdata[3], rows->pdata[0]);
  DRIVE_UNTIL (fight ()->first_entry == fighter ("Pipistrelle")->entry);
  drive_key ("alt+Down");
  g_assert_cmpint (fight ()->first_entry, ==, fighter ("Moukmouk")->entry);
}

static void
test_a_token_is_dragged_along_the_line (void)
{
  GtkWidget *line;
  GtkWidget *far_end;

  open_sample ("night");
  line = drive_find_name (NULL, "range-line");
  far_end = gtk_widget_get_first_child (line);
  drag (drive_find_label (line, "Brunehaut"), far_end);
  DRIVE_UNTIL (fighter ("Brunehaut")->position == -PV_BAND_OUT_OF_RANGE);
}

static void
test_a_night_ambush (void)
{
  const PvFighter *hero;
  int position;

  open_sample ("night");
  drive_click_label ("Surprise…");
  drive_key ("Return");
  g_assert_true (pv_fight_is_surprise (fight ()));
  g_assert_false (drive_shows (drive_window (), "THAC0"));
  while (pv_fight_is_surprise (fight ()))
    {
      g_assert_false (pv_selection_get_face (selection ())->figures->in_party);
      drive_key ("a Return");
      next_turn ();
    }
  while (!pv_selection_get_face (selection ())->figures->in_party)
    next_turn ();
  hero = pv_selection_get_face (selection ());
  position = hero->position;
  drive_key ("m Return");
  g_assert_cmpint (hero->position, ==, position + 1);
  drive_key ("a");
  drive_screenshot ("night");
}

static void
test_an_option_that_is_off_shows_nothing (void)
{
  open_sample ("ford");
  g_assert_null (drive_find_name (NULL, "range-line"));
  g_assert_null (drive_find_name (NULL, "aid"));
  set_rule ("range_bands", TRUE);
  set_rule ("aid", TRUE);
  drive_click (drive_find_name (drive_window (), "aid"));
  drive_key ("Return");
  g_assert_cmpint (fighter ("Moukmouk")->aid.ally, ==, fighter ("Zorglub")->id);
  g_assert_nonnull (drive_find_name (NULL, "range-line"));
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  for (PvOrder order = 0; order <= PV_ORDER_SPEED_FACTORS; order++)
    {
      g_autofree char *path = g_strdup_printf ("/house-rules/a-fight-in-order-%d", order);

      g_test_add_data_func (path, GINT_TO_POINTER (order), test_a_fight_in_each_order);
    }
  g_test_add_func ("/house-rules/a-night-ambush", test_a_night_ambush);
  g_test_add_func ("/house-rules/an-option-that-is-off-shows-nothing",
                   test_an_option_that_is_off_shows_nothing);
  g_test_add_func ("/house-rules/the-order-is-dragged", test_the_order_is_dragged);
  g_test_add_func ("/house-rules/a-token-is-dragged-along-the-line",
                   test_a_token_is_dragged_along_the_line);
  return g_test_run ();
}
