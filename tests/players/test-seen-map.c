/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "adventure/pv-adventure-folder.h"
#include "base/pv-bytes.h"
#include "map/pv-wall.h"
#include "players/pv-passage.h"
#include "players/pv-scene.h"
#include "table-talk.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define N_STROKES 6
#define LARGE 4096

static int
pick (int least, int most)
{
  return g_test_rand_int_range (least, most + 1);
}

static PvPoint
pick_point (void)
{
  return (PvPoint){ pick (0, PV_MAP_SPAN), pick (0, PV_MAP_SPAN) };
}

static guchar *
pixel_at (GdkPixbuf *picture, int x, int y)
{
  return (guchar *)gdk_pixbuf_read_pixels (picture) + y * gdk_pixbuf_get_rowstride (picture)
         + x * gdk_pixbuf_get_n_channels (picture);
}

static GdkPixbuf *
new_noise (int width, int height)
{
  GdkPixbuf *picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      memcpy (pixel_at (picture, x, y), &(gint32){ g_test_rand_int () }, 3);
  return picture;
}

static bool
are_same (GdkPixbuf *a, GdkPixbuf *b)
{
  if (gdk_pixbuf_get_width (a) != gdk_pixbuf_get_width (b)
      || gdk_pixbuf_get_height (a) != gdk_pixbuf_get_height (b))
    return false;
  for (int y = 0; y < gdk_pixbuf_get_height (a); y++)
    if (memcmp (pixel_at (a, 0, y), pixel_at (b, 0, y),
                (gsize)gdk_pixbuf_get_width (a) * (gsize)gdk_pixbuf_get_n_channels (a))
        != 0)
      return false;
  return true;
}

static PvSeenMap *
see (const PvMap *map, GdkPixbuf *picture, const PvStroke *latest, int side)
{
  g_autoptr (PvScan) scan = pv_scan_new (g_object_ref (picture));
  g_autoptr (PvFog) fog = pv_fog_new (map, scan->levels[0].width, scan->levels[0].height);

  return pv_seen_map_new (map, scan, pv_fog_follow (fog, latest), latest, side, side);
}

static void
make_strokes (PvMap *map, PvStroke *strokes)
{
  pv_shape_add_box (&pv_map_put_pin (map, "hall", pick_point ())->shape,
                    pv_box_between (pick_point (), pick_point ()));
  for (int i = 0; i < N_STROKES; i++)
    {
      PvPoint corners[] = { pick_point (), pick_point (), pick_point (), pick_point () };

      strokes[i] =
          (PvStroke){ i > 0 ? &strokes[i - 1] : NULL, map->id, .covers = pick (0, 3) == 0 };
      if (i == 2)
        strokes[i] = (PvStroke){ &strokes[1], .room = (char *)"hall", .enters = true };
      else
        pv_shape_add_polygon (&strokes[i].shape, corners, 4);
      strokes[i].brush = i % 2 ? pick (1, 90000) : 0;
    }
}

/* The second picture has every pixel changed that is fogged, patched or cropped away. */
static void
test_what_is_under_the_fog_has_no_part (void)
{
  int n_seen = 0;

  for (int round = 0; round < 80; round++)
    {
      int width = pick (1, 200), height = pick (1, 200);
      g_autoptr (PvMap) map = pv_map_new ("noise.png", width, height);
      g_autoptr (GdkPixbuf) one = new_noise (width, height), other = gdk_pixbuf_copy (one);
      g_autoptr (PvFog) fog = pv_fog_new (map, width, height);
      PvStroke strokes[N_STROKES];
      const PvMask *revealed;
      PvBox crop, patch;

      map->turns = round % 4;
      map->crop = round % 3 ? map->crop : pv_box_between (pick_point (), pick_point ());
      pv_shape_add_box (
          &pv_map_add_patch (map, pv_box_between (pick_point (), pick_point ()))->wall,
          pv_box_between (pick_point (), pick_point ()));
      make_strokes (map, strokes);
      revealed = pv_fog_follow (fog, &strokes[N_STROKES - 1]);
      crop = pv_box_to_pixels (map->crop, width, height);
      patch = pv_box_to_pixels (map->patches.items[0].box, width, height);
      for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
          if (!pv_mask_has (revealed, x, y) || !pv_box_contains (crop, (PvPoint){ x, y })
              || pv_box_contains (patch, (PvPoint){ x, y }))
            memcpy (pixel_at (other, x, y), &(gint32){ g_test_rand_int () }, 3);
      for (int side = 256; side >= 2; side /= 2)
        {
          g_autoptr (PvSeenMap) a = see (map, one, &strokes[N_STROKES - 1], side);
          g_autoptr (PvSeenMap) b = see (map, other, &strokes[N_STROKES - 1], side);

          g_assert_true (a == NULL ? b == NULL : b != NULL && are_same (a->pixels, b->pixels));
          n_seen += a != NULL;
        }
      for (int i = 0; i < N_STROKES; i++)
        pv_shape_clear (&strokes[i].shape);
    }
  g_assert_cmpint (n_seen, >, 200);
}

static void
test_the_frame_is_what_is_revealed (void)
{
  static const GdkPixbufRotation rotations[] = { GDK_PIXBUF_ROTATE_NONE,
                                                 GDK_PIXBUF_ROTATE_CLOCKWISE,
                                                 GDK_PIXBUF_ROTATE_UPSIDEDOWN,
                                                 GDK_PIXBUF_ROTATE_COUNTERCLOCKWISE };
  static const PvSpot marks[] = { { 2.5, 1.5 }, { 18.5, 2.5 }, { 27.5, 18.5 }, { 1.5, 27.5 } };
  g_autoptr (GdkPixbuf) large = new_noise (200, 100);
  g_autoptr (GdkPixbuf) part = gdk_pixbuf_new_subpixbuf (large, 10, 20, 30, 20);
  g_autoptr (GdkPixbuf) opaque = gdk_pixbuf_add_alpha (part, FALSE, 0, 0, 0);

  for (int turns = 0; turns < 4; turns++)
    {
      g_autoptr (GdkPixbuf) picture = gdk_pixbuf_new_subpixbuf (large, 0, 0, 40 + 50 * turns, 100);
      g_autoptr (GdkPixbuf) expected = gdk_pixbuf_rotate_simple (opaque, rotations[turns]);
      g_autoptr (PvMap) map = pv_map_new ("noise.png", 40 + 50 * turns, 100);
      g_autoptr (PvSeenMap) seen = NULL;

      map->turns = turns;
      pv_shape_add_box (
          &pv_map_put_pin (map, "hall", (PvPoint){ 12500000 / map->width, 215000 })->shape,
          pv_box_from_pixels ((PvBox){ 10, 20, 30, 20 }, map->width, 100));
      seen = see (map, picture, &(PvStroke){ .room = (char *)"hall", .enters = true }, LARGE);
      g_assert_true (are_same (seen->pixels, expected) && seen->has_mark);
      g_assert_cmpmem (&seen->mark, sizeof (PvSpot), &marks[turns], sizeof (PvSpot));
    }
}

static void
test_a_patched_door_is_a_wall (void)
{
  g_autoptr (GdkPixbuf) walled = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 50, 50);
  g_autoptr (GdkPixbuf) wall = gdk_pixbuf_new_subpixbuf (walled, 0, 24, 50, 3), door = NULL,
                        sign = NULL;
  g_autoptr (PvMap) map = pv_map_new ("wall.png", 50, 50);
  g_autoptr (PvSeenMap) plain = NULL, patched = NULL, lifted = NULL;
  PvStroke room = { .room = (char *)"hall" };

  gdk_pixbuf_fill (walled, 0xffffffff);
  gdk_pixbuf_fill (wall, 0x000000ff);
  door = gdk_pixbuf_copy (walled);
  sign = gdk_pixbuf_new_subpixbuf (door, 22, 21, 6, 9);
  gdk_pixbuf_fill (sign, 0x808080ff);
  pv_shape_add_box (&pv_map_put_pin (map, "hall", (PvPoint){ 0 })->shape,
                    (PvBox){ 0, 0, PV_MAP_SPAN, 580000 });
  plain = see (map, walled, &room, LARGE);
  pv_map_add_patch (map, (PvBox){ 400000, 400000, 200000, 220000 });
  patched = see (map, door, &room, LARGE);
  lifted = see (map, door, &(PvStroke){ &room, map->id, .patch = 1 }, LARGE);
  g_assert_true (are_same (patched->pixels, plain->pixels));
  g_assert_cmpint (*pixel_at (lifted->pixels, 24, 25), ==, 0x80);
}

static void
draw (GdkPixbuf *picture, const PvBox *boxes, guint32 colour)
{
  for (; boxes->width > 0; boxes++)
    {
      g_autoptr (GdkPixbuf) part =
          gdk_pixbuf_new_subpixbuf (picture, boxes->x, boxes->y, boxes->width, boxes->height);

      gdk_pixbuf_fill (part, colour);
    }
}

/* @plain, with @secret drawn on it and patched, looks like @plain: whole, and from its middle
 * eastwards. */
static void
assert_hidden (GdkPixbuf *plain, const PvBox *secret, PvBox patch)
{
  for (int west = 0; west <= 98; west += 98)
    {
      g_autoptr (GdkPixbuf) marked = gdk_pixbuf_copy (plain);
      g_autoptr (PvMap) map = pv_map_new ("plan.png", 200, 200);
      g_autoptr (PvSeenMap) expected = NULL, seen = NULL;
      g_autoptr (PvScan) scan = NULL;
      PvStroke room = { .room = (char *)"hall" };
      PvPatch *added;

      draw (marked, secret, 0x000000ff);
      scan = pv_scan_new (g_object_ref (marked));
      pv_shape_add_box (&pv_map_put_pin (map, "hall", (PvPoint){ 0 })->shape,
                        pv_box_from_pixels ((PvBox){ west, 0, 200 - west, 200 }, 200, 200));
      expected = see (map, plain, &room, LARGE);
      added = pv_map_add_patch (map, pv_box_from_pixels (patch, 200, 200));
      pv_wall_trace (scan, added->box, &added->wall);
      seen = see (map, marked, &room, LARGE);
      g_assert_true (are_same (seen->pixels, expected->pixels));
    }
}

static void
test_a_patch_leaves_no_trace_in_a_narrow_place (void)
{
  static const PvBox sides[] = { { 0, 78, 200, 4 }, { 0, 118, 200, 4 }, { 0 } };
  static const PvBox rock[] = { { 0, 0, 200, 82 }, { 0, 118, 200, 82 }, { 0 } };
  static const PvBox end[] = { { 98, 78, 4, 44 }, { 0 } };
  static const PvBox sign[] = { { 91, 89, 18, 3 },  { 91, 89, 3, 12 },  { 91, 99, 18, 3 },
                                { 106, 99, 3, 12 }, { 91, 109, 18, 3 }, { 0 } };
  static const PvBox pit[] = { { 88, 82, 2, 36 }, { 110, 82, 2, 36 }, { 97, 97, 6, 6 }, { 0 } };
  g_autoptr (GdkPixbuf) plan = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 200, 200);

  /* Its edges fall short of the side walls, on them, and beyond them. */
  for (int half = 15; half <= 27; half += 3)
    for (int in_rock = 0; in_rock < 2; in_rock++)
      {
        PvBox patch = { 100 - half, 100 - half, 2 * half, 2 * half };

        gdk_pixbuf_fill (plan, 0xffffffff);
        draw (plan, in_rock ? rock : sides, 0x000000ff);
        if (half >= 18)
          {
            assert_hidden (plan, pit, patch);
            assert_hidden (plan, end, patch);
          }
        assert_hidden (plan, sign, patch);
        draw (plan, end, 0x000000ff);
        assert_hidden (plan, sign, patch);
      }
}

static void
test_a_patch_keeps_a_slanting_wall (void)
{
  g_autoptr (GdkPixbuf) plan = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 200, 200);
  g_autoptr (PvMap) map = pv_map_new ("plan.png", 200, 200);
  PvPatch *patch = pv_map_add_patch (map, pv_box_from_pixels ((PvBox){ 80, 80, 40, 40 }, 200, 200));
  g_autoptr (PvScan) scan = NULL;
  g_autoptr (PvSeenMap) seen = NULL;

  gdk_pixbuf_fill (plan, 0xffffffff);
  for (int i = 0; i < 194; i++)
    draw (plan, (PvBox[]){ { i, i + 3, 7, 1 }, { 0 } }, 0x000000ff);
  draw (plan, (PvBox[]){ { 88, 99, 24, 3 }, { 0 } }, 0x000000ff);
  scan = pv_scan_new (g_object_ref (plan));
  pv_wall_trace (scan, patch->box, &patch->wall);
  pv_shape_add_box (&pv_map_put_pin (map, "hall", (PvPoint){ 0 })->shape, PV_WHOLE_MAP);
  seen = see (map, plan, &(PvStroke){ .room = (char *)"hall" }, LARGE);
  for (int i = 80; i < 120; i++)
    g_assert_cmpint (*pixel_at (seen->pixels, i, i), ==, 0);
  g_assert_cmpint (*pixel_at (seen->pixels, 90, 100), ==, 255);
}

static void
save_noise (const char *path, int width, int height)
{
  g_autoptr (GdkPixbuf) picture = new_noise (width, height);

  g_assert_true (gdk_pixbuf_save (picture, path, strrchr (path, '.') + 1, NULL, NULL));
}

static void
assert_seen (PvPlay *play, int width, int height)
{
  g_autoptr (GdkPixbuf) seen = NULL;

  talk (play, "players picture:\"seen.png\"");
  seen = gdk_pixbuf_new_from_file ("seen.png", NULL);
  g_assert_cmpint (gdk_pixbuf_get_width (seen), ==, width);
  g_assert_cmpint (gdk_pixbuf_get_height (seen), ==, height);
}

static void
reopen (PvPlay *play)
{
  g_autoptr (GBytes) file = pv_encounter_to_bytes (play->encounter);

  g_object_unref (play->encounter);
  play->encounter = pv_encounter_new_from_bytes (file, NULL);
}

static void
test_a_script_reveals_a_map_of_its_own (void)
{
  g_autoptr (PvPlay) play = talk_new ();

  save_noise ("cave.png", 80, 60);
  save_noise ("sharper.jpeg", 160, 120);
  save_noise ("tower.png", 60, 80);
  save_noise ("half.png", 80, 60);
  save_noise ("half.jpeg", 80, 60);
  g_assert_cmpint (truncate ("half.png", 9000) + truncate ("half.jpeg", 2000), ==, 0);
  g_assert_true (g_file_set_contents ("text.png", "no picture", -1, NULL));
  talk (play, "reveal box:[0 0 5 5] => invalid\n"
              "map picture:\"text.png\" => invalid\n"
              "map picture:\"none.png\" => invalid\n"
              "map picture:\"half.png\" => invalid\n"
              "map picture:\"half.jpeg\" => invalid\n"
              "map picture:\"cave.png\"\n"
              "reveal => invalid\n"
              "reveal box:[80 0 5 5] => invalid\n"
              "reveal box:[0 0 5] => invalid\n"
              "reveal room:hall => invalid\n"
              "players picture:\"cave.png\" => invalid");
  assert_seen (play, 1, 1);
  talk (
      play,
      "+ Moukmouk\n+ Ogre\nstart\nreveal box:[10 10 30 20]\nreveal box:{x:70 y:10 width:50 height:5}");
  assert_seen (play, 70, 20);
  talk (play, "undo");
  assert_seen (play, 30, 20);
  talk (play, "cover box:[0 0 20 60]\nreset");
  reopen (play);
  assert_seen (play, 20, 20);
  talk (play, "map picture:\"sharper.jpeg\"");
  assert_seen (play, 40, 40);
  talk (play, "map picture:\"tower.png\"");
  assert_seen (play, 1, 1);
  talk (play, "undo\nmap picture:\"cave.png\" fresh:true");
  assert_seen (play, 1, 1);
  g_assert_cmpint (g_remove ("cave.png"), ==, 0);
  talk (play, "players picture:\"seen.png\" => invalid\nreveal box:[0 0 5 5]");
}

/* Three rooms of 20 by 10 pixels, side by side. */
static void
make_adventure (void)
{
  g_autoptr (PvContents) contents = pv_contents_new ("Mill");
  g_autoptr (PvMap) map = pv_map_new ("mill.png", 100, 50);
  g_autoptr (GFile) file = g_file_new_for_path ("adventure.json");
  g_autoptr (GBytes) bytes = NULL;

  save_noise ("mill.png", 100, 50);
  for (int i = 1; i <= 3; i++)
    {
      g_autoptr (PvPlay) room = talk_new ();
      g_autofree char *id = g_strdup_printf ("room-%d", i),
                      *name = g_strdup_printf ("%d.paravent", i);
      g_autoptr (GBytes) text = NULL;

      talk (room, "describe id:%s key:\"%d\" title:Hall\n+ Goblin", id, i);
      text = pv_encounter_to_bytes (room->encounter);
      g_assert_true (g_file_set_contents (name, g_bytes_get_data (text, NULL),
                                          (gssize)g_bytes_get_size (text), NULL));
      pv_items_append (&contents->rooms, &pv_listed_room_record, &(PvListedRoom){ id, name });
      pv_shape_add_box (&pv_map_put_pin (map, id, (PvPoint){ 200000 * i + 100000, 100000 })->shape,
                        (PvBox){ 200000 * i, 0, 200000, 200000 });
    }
  pv_items_append (&contents->maps, &pv_map_record, map);
  bytes = pv_contents_write (contents);
  g_assert_true (pv_bytes_write_file (bytes, file, NULL));
}

static void
test_entering_reveals_a_room_to_that_party (void)
{
  g_autoptr (PvPlay) party = talk_new (), others = talk_new ();

  make_adventure ();
  talk (party, "+ Moukmouk\nmeet file:\"1.paravent\"\nleave\nmeet file:\"2.paravent\"");
  assert_seen (party, 40, 10);
  talk (party, "undo");
  assert_seen (party, 20, 10);
  talk (party, "redo\nstart\nmeet file:\"3.paravent\"\nleave");
  reopen (party);
  assert_seen (party, 40, 10);
  talk (
      party,
      "reveal room:\"3\" => text:\"“3. Hall” is revealed on the map.\"\nreveal room:\"4\" => invalid");
  assert_seen (party, 60, 10);
  talk (party, "cover room:\"1\"\ncover room:room-2");
  reopen (party);
  assert_seen (party, 20, 10);
  g_assert_cmpstr (pv_strokes_find_party (talk_get_fight (party)->fog), ==, "room-2");
  talk (others, "+ Iseult\nmeet file:\"1.paravent\"");
  assert_seen (others, 20, 10);
}

static void
test_the_curtain_hides_it (void)
{
  g_autoptr (PvPlay) party = talk_new (), others = talk_new ();
  g_autoptr (PvScene) scene = pv_scene_new (0);
  g_autoptr (PvScan) scan = pv_scan_new (new_noise (80, 60));

  save_noise ("cave.png", 80, 60);
  talk (party, "map picture:\"cave.png\"\nreveal box:[0 0 9 9]");
  pv_scene_set_fight (scene, talk_get_fight (party), false);
  pv_scene_set_map (scene, talk_get_fight (party)->map, scan);
  while (pv_scene_get_map (scene) == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_object_set (scene, "curtain", TRUE, NULL);
  g_assert_null (pv_scene_get_map (scene));
  g_object_set (scene, "curtain", FALSE, NULL);
  g_assert_cmpint (gdk_pixbuf_get_width (pv_scene_get_map (scene)->pixels), ==, 9);
  pv_scene_set_fight (scene, talk_get_fight (others), false);
  g_assert_null (pv_scene_get_map (scene));
}

static void
test_a_long_passage_is_paged_whole (void)
{
  static const char *const units[] = { "The water is cold, and rises. ", "é", "One line\n",
                                       "word " };

  for (gsize i = 0; i < G_N_ELEMENTS (units); i++)
    for (int count = 1; count < 2000; count = count * 3 / 2 + 1)
      {
        g_autoptr (GString) text = g_string_new (NULL);
        g_autofree char *whole = NULL;
        g_auto (GStrv) pages = NULL;

        for (int j = 0; j < count; j++)
          g_string_append (text, units[i]);
        pages = pv_passage_split (g_strstrip (text->str));
        whole = g_strjoinv (i == 1 ? "" : i == 2 ? "\n" : " ", pages);
        g_assert_cmpstr (whole, ==, text->str);
        for (char **page = pages; *page != NULL; page++)
          g_assert_true (g_utf8_strlen (*page, -1) <= 700
                         && (i > 0 || g_str_has_suffix (*page, ".")));
      }
}

static void
remove_folder (const char *folder)
{
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (files)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      g_remove (path);
    }
  g_rmdir (folder);
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  int status;

  g_test_init (&argc, &argv, NULL);
  g_assert_cmpint (g_chdir (folder), ==, 0);
  g_test_add_func ("/seen-map/what-is-under-the-fog-has-no-part",
                   test_what_is_under_the_fog_has_no_part);
  g_test_add_func ("/seen-map/the-frame-is-what-is-revealed", test_the_frame_is_what_is_revealed);
  g_test_add_func ("/seen-map/a-patched-door-is-a-wall", test_a_patched_door_is_a_wall);
  g_test_add_func ("/seen-map/a-patch-leaves-no-trace-in-a-narrow-place",
                   test_a_patch_leaves_no_trace_in_a_narrow_place);
  g_test_add_func ("/seen-map/a-patch-keeps-a-slanting-wall", test_a_patch_keeps_a_slanting_wall);
  g_test_add_func ("/seen-map/a-script-reveals-a-map-of-its-own",
                   test_a_script_reveals_a_map_of_its_own);
  g_test_add_func ("/seen-map/entering-reveals-a-room-to-that-party",
                   test_entering_reveals_a_room_to_that_party);
  g_test_add_func ("/seen-map/the-curtain-hides-it", test_the_curtain_hides_it);
  g_test_add_func ("/passage/a-long-one-is-paged-whole", test_a_long_passage_is_paged_whole);
  status = g_test_run ();
  remove_folder (folder);
  return status;
}
