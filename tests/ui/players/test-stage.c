/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "drive.h"
#include "ui/players/pv-players-button.h"
#include "ui/players/pv-stage.h"

#define AWKWARD "<b>&%s"

static GtkWidget *
stage (void)
{
  return drive_find_type (NULL, PV_TYPE_STAGE);
}

static void
set_action (const char *name, bool on)
{
  g_action_group_change_action_state (G_ACTION_GROUP (drive_window ()), name,
                                      g_variant_new_boolean (on));
  drive_settle ();
}

static PvEncounter *
show_sample (const char *id)
{
  PvEncounter *encounter = drive_open_sample (id);

  set_action ("players", true);
  set_action ("curtain", false);
  DRIVE_UNTIL (stage () != NULL);
  return encounter;
}

static void
test_foes_appear_at_the_start_and_the_curtain_hides_all (void)
{
  g_autofree char *behind = NULL;

  show_sample ("ford");
  g_assert_true (drive_shows (stage (), "Moukmouk"));
  g_assert_false (drive_shows (stage (), "Goblin"));
  drive_play ("{'do': 'start'}");
  drive_play ("{'do': 'damage', 'who': 'Orc chief', 'amount': 11}");
  g_assert_true (drive_shows (stage (), "12 standing"));
  g_assert_true (drive_shows (stage (), "Badly hurt"));

  /* With one monitor the players' window has the keyboard, and passes the keys on. */
  DRIVE_UNTIL (gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (stage ()))));
  drive_key ("ctrl+z");
  g_assert_false (drive_shows (stage (), "Badly hurt"));
  drive_key ("F6");
  behind = drive_dup_texts (stage (), false);
  g_assert_cmpstr (behind, ==, "");
  drive_key ("F6");
  g_assert_true (drive_shows (stage (), "Goblin"));
  g_assert_false (drive_shows (stage (), "+17"));
  drive_play ("{'do': 'heal', 'who': 'Moukmouk', 'amount': 17, 'temporary': true}");
  drive_play ("{'do': 'damage', 'who': 'Orc chief', 'amount': 1}");
  g_assert_true (drive_shows (stage (), "+17"));
}

static void
test_another_fight_opens_behind_the_curtain (void)
{
  g_autoptr (PvEncounter) paused = g_object_ref (show_sample ("bridge"));

  drive_play ("{'do': 'start'}");
  g_assert_true (drive_shows (stage (), "Troll"));
  drive_open_sample ("ford");
  g_assert_true (drive_shows (stage (), "Troll"));
  drive_play ("{'do': 'start'}");
  g_assert_true (drive_shows (stage (), "Goblin"));
  drive_open_encounter (paused);
  g_assert_false (drive_shows (stage (), "Troll"));
}

static void
test_a_critical_has_a_banner (void)
{
  PvEncounter *encounter = show_sample ("ford");

  drive_play ("{'do': 'start'}");
  drive_play ("{'do': 'attack', 'who': 'Moukmouk', 'target': 'Orc chief', 'force': true,"
              " 'rolls': {'attack': 18, 'confirm': 15, 'table': 43, 'damage': 2}}");
  g_assert_nonnull (drive_find_label (stage (), "Critical hit"));
  g_assert_true (drive_shows (stage (), "Critical hit\nMoukmouk → Orc chief\n43 · "));
  drive_play ("{'do': 'attack', 'who': 'Ogre', 'target': 'Zorglub', 'force': true,"
              " 'rolls': {'attack': 2}}");
  g_assert_true (drive_shows (stage (), "Something → Zorglub\nMiss"));
  pv_encounter_undo (encounter);
  g_assert_true (drive_shows (stage (), "Moukmouk → Orc chief\nCritical hit\n"));
}

/* Each name of the order is whole on the stage, and at least 1/25 of its height. */
static void
assert_legible (const PvPlayerView *view)
{
  g_autoptr (GPtrArray) labels = drive_find_all (stage (), GTK_TYPE_LABEL);
  int height = gtk_widget_get_height (stage ());
  int wanted = 1 + (view->next >= 0);

  for (guint i = 0; i < labels->len; i++)
    {
      GtkWidget *label = labels->pdata[i];
      const char *name = gtk_label_get_text (GTK_LABEL (label));
      PangoContext *context = gtk_widget_get_pango_context (label);
      graphene_matrix_t to_stage;
      graphene_rect_t bounds;

      if (!gtk_widget_has_css_class (label, "who"))
        continue;
      g_assert_true (gtk_widget_compute_bounds (label, stage (), &bounds));
      g_assert_true (gtk_widget_compute_transform (label, stage (), &to_stage));
      g_assert_cmpfloat (bounds.origin.y, >=, 0);
      g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=, height);
      g_assert_cmpfloat (
          graphene_matrix_get_y_scale (&to_stage) / PANGO_SCALE
              * pango_font_description_get_size (pango_context_get_font_description (context)),
          >=, height / 25.0);
      wanted -= g_str_equal (name, g_array_index (view->entries, PvSeenEntry, view->turn).title);
      wanted -= view->next >= 0
                && g_str_equal (name, g_array_index (view->entries, PvSeenEntry, view->next).title);
    }
  g_assert_cmpint (wanted, ==, 0);
}

static void
test_a_long_order_keeps_the_turn_and_the_next_in_view (void)
{
  PvEncounter *encounter = show_sample ("night");

  gtk_window_set_default_size (GTK_WINDOW (gtk_widget_get_root (stage ())), 800, 600);
  DRIVE_UNTIL (gtk_widget_get_width (stage ()) == 800);
  for (int i = 0; i < 34; i++)
    {
      g_autofree char *line = g_strdup_printf (
          "{'do': 'add', 'name': '%s', 'hp': 3, 'initiative': %d}", AWKWARD, -i - 50);

      drive_play (line);
    }
  drive_play ("{'do': 'start'}");
  for (int i = 5; i < 25; i++)
    {
      g_autofree char *line =
          g_strdup_printf ("{'do': 'kill', 'who': '%s %d', 'force': true}", AWKWARD, i);

      drive_play (line);
    }
  while (pv_encounter_get_fight (encounter)->round == 1)
    {
      g_autoptr (PvPlayerView) view = pv_player_view_new (pv_encounter_get_fight (encounter));

      drive_settle ();
      assert_legible (view);
      drive_play ("{'do': 'next'}");
    }
}

static void
test_the_master_shows_a_line_and_a_picture (void)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_home_dir (), "map.png", NULL);
  g_autoptr (GdkPixbuf) map = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 64, 48);

  show_sample ("ford");
  set_action ("players", false);
  DRIVE_UNTIL (gtk_window_is_active (GTK_WINDOW (drive_window ())));
  drive_play ("{'do': 'start'}");
  drive_click_label ("What the Players See");
  g_assert_true (drive_shows (stage (), "Goblin"));
  drive_click (drive_find_name (NULL, "caption_field"));
  drive_type (AWKWARD);
  g_assert_false (drive_shows (stage (), AWKWARD));
  drive_key ("Return");
  g_assert_true (drive_shows (stage (), AWKWARD));
  drive_screenshot ("miniature");

  gdk_pixbuf_fill (map, 0x336699ff);
  g_assert_true (gdk_pixbuf_save (map, g_file_peek_path (file), "png", NULL, NULL));
  pv_players_button_show_picture (
      PV_PLAYERS_BUTTON (drive_find_type (NULL, PV_TYPE_PLAYERS_BUTTON)), file);
  DRIVE_UNTIL (drive_find_type (stage (), GTK_TYPE_PICTURE) != NULL);
  g_assert_true (drive_shows (stage (), "Goblin"));
  drive_click_label ("Take the Picture Down");
  g_assert_null (drive_find_type (stage (), GTK_TYPE_PICTURE));
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/stage/curtain", test_foes_appear_at_the_start_and_the_curtain_hides_all);
  g_test_add_func ("/stage/another-fight", test_another_fight_opens_behind_the_curtain);
  g_test_add_func ("/stage/banner", test_a_critical_has_a_banner);
  g_test_add_func ("/stage/long-order", test_a_long_order_keeps_the_turn_and_the_next_in_view);
  g_test_add_func ("/stage/line-and-picture", test_the_master_shows_a_line_and_a_picture);
  return g_test_run ();
}
