/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A smaller level of the scan serves a large frame, but only its pixels that are the mean of
 * revealed ones alone. */

#include "players/pv-seen-map.h"

#include "players/pv-mending.h"

#include <math.h>

#define GROUND 0x0a0a12ff
#define MARKS_ACROSS 40
#define FURTHEST (500.0 * PV_MAP_SPAN)

/* The frame, as it is in the scan. */
typedef struct
{
  const PvMap *map;
  const PvScan *scan;
  int level;
  PvBox box;       /* in the pixels of that level */
  PvMask *visible; /* of the box: those that are revealed */
  guchar *origin;  /* where its top left goes once it is turned, and the steps from there */
  gssize across, down;
} Frame;

static const guchar *
get_source (const Frame *frame, int x, int y)
{
  return pv_pixels_at (&frame->scan->levels[frame->level], frame->box.x + x, frame->box.y + y);
}

static void
put (const Frame *frame, int x, int y, const guchar *colour)
{
  guchar *pixel = frame->origin + x * frame->across + y * frame->down;

  pixel[0] = colour[0];
  pixel[1] = colour[1];
  pixel[2] = colour[2];
  pixel[3] = 255;
}

static GdkPixbuf *
new_canvas (Frame *frame)
{
  int turns = frame->map->turns;
  int width = turns % 2 ? frame->box.height : frame->box.width;
  int height = turns % 2 ? frame->box.width : frame->box.height;
  gssize row = 4 * (gssize)width;
  g_autoptr (GBytes) bytes = NULL;
  guchar *data = g_malloc0_n ((gsize)row, (gsize)height);
  const gssize corners[] = { 0, row - 4, row * height - 4, row * (height - 1) };
  const gssize steps[] = { 4, row, -4, -row };

  frame->origin = data + corners[turns];
  frame->across = steps[turns];
  frame->down = steps[(turns + 1) % 4];
  bytes = g_bytes_new_take (data, (gsize)(row * height));
  return gdk_pixbuf_new_from_bytes (bytes, GDK_COLORSPACE_RGB, TRUE, 8, width, height, (int)row);
}

/* Every pixel of the frame that the patch has a part in. */
static PvBox
locate_patch (const Frame *frame, const PvPatch *patch)
{
  const PvPixels *whole = &frame->scan->levels[0];
  PvBox box =
      pv_box_to_pixels (pv_box_intersect (patch->box, PV_WHOLE_MAP), whole->width, whole->height);
  int more = (1 << frame->level) - 1;

  box = pv_box_between (
      (PvPoint){ (box.x >> frame->level) - frame->box.x, (box.y >> frame->level) - frame->box.y },
      (PvPoint){ ((box.x + box.width + more) >> frame->level) - frame->box.x,
                 ((box.y + box.height + more) >> frame->level) - frame->box.y });
  return pv_box_intersect (box, (PvBox){ 0, 0, frame->box.width, frame->box.height });
}

static void
put_if_visible (gconstpointer data, int x, int y, const guchar *colour)
{
  const Frame *frame = data;

  if (pv_mask_has (frame->visible, x, y))
    put (frame, x, y, colour);
}

static void
mend (const Frame *frame, const PvMask *bare, const PvPatch *patch)
{
  PvMending mending = { frame->scan->levels[frame->level], bare, put_if_visible, frame };
  PvBox box = locate_patch (frame, patch);
  double across = (double)frame->scan->levels[0].width / (1 << frame->level);
  double down = (double)frame->scan->levels[0].height / (1 << frame->level);
  g_auto (PvShape) wall = { 0 };

  mending.pixels.data = get_source (frame, 0, 0);
  for (int i = 0; i < patch->wall.count; i++)
    {
      PvPoint at = patch->wall.points[i];
      double x = (at.x * across - (double)(frame->box.x + box.x) * PV_MAP_SPAN) / box.width;
      double y = (at.y * down - (double)(frame->box.y + box.y) * PV_MAP_SPAN) / box.height;

      pv_shape_append (&wall, (PvPoint){ (int)CLAMP (x, -FURTHEST, FURTHEST),
                                         (int)CLAMP (y, -FURTHEST, FURTHEST) });
    }
  pv_mending_cover (&mending, box, &wall);
}

static void
paint (const Frame *frame, const PvStroke *latest)
{
  g_autoptr (GPtrArray) patches = g_ptr_array_new ();
  g_autoptr (PvMask) bare = pv_mask_copy (frame->visible);

  for (int i = 0; i < frame->map->patches.count; i++)
    {
      PvBox box = locate_patch (frame, &frame->map->patches.items[i]);

      if (pv_box_is_empty (box)
          || pv_strokes_lift_patch (latest, frame->map, frame->map->patches.items[i].id))
        continue;
      g_ptr_array_add (patches, &frame->map->patches.items[i]);
      pv_mask_paint_pixels (bare, box, false);
    }
  for (int y = 0; y < frame->box.height; y++)
    for (int x = 0; x < frame->box.width; x++)
      if (pv_mask_has (bare, x, y))
        put (frame, x, y, get_source (frame, x, y));
  for (guint i = 0; i < patches->len; i++)
    mend (frame, bare, patches->pdata[i]);
}

static void
mark_party (PvSeenMap *seen, const Frame *frame, const PvStroke *latest)
{
  const PvPin *pin = pv_map_find_pin (frame->map, pv_strokes_find_party (latest));
  const PvPixels *whole = &frame->scan->levels[0];
  gssize row = gdk_pixbuf_get_rowstride (seen->pixels), place;
  PvPoint at;

  if (pin == NULL)
    return;
  at = (PvPoint){ (int)((gint64)pin->at.x * whole->width / PV_MAP_SPAN) >> frame->level,
                  (int)((gint64)pin->at.y * whole->height / PV_MAP_SPAN) >> frame->level };
  if (!pv_box_contains (frame->box, at)
      || !pv_mask_has (frame->visible, at.x - frame->box.x, at.y - frame->box.y))
    return;
  place = frame->origin - gdk_pixbuf_read_pixels (seen->pixels)
          + (at.x - frame->box.x) * frame->across + (at.y - frame->box.y) * frame->down;
  at = (PvPoint){ (int)(place % row / 4), (int)(place / row) };
  seen->has_mark = true;
  seen->mark = (PvSpot){ at.x + 0.5, at.y + 0.5 };
}

PvSeenMap *
pv_seen_map_new (const PvMap *map, const PvScan *scan, const PvMask *revealed,
                 const PvStroke *latest, int width, int height)
{
  PvBox bounds = pv_mask_get_bounds (
      revealed, pv_box_to_pixels (map->crop, revealed->width, revealed->height));
  int level = MAX (pv_scan_choose_level (bounds.width, map->turns % 2 ? height : width),
                   pv_scan_choose_level (bounds.height, map->turns % 2 ? width : height));
  PvPoint first = { (bounds.x + (1 << level) - 1) >> level,
                    (bounds.y + (1 << level) - 1) >> level };
  Frame frame = { map,
                  scan,
                  level,
                  { first.x, first.y, ((bounds.x + bounds.width) >> level) - first.x,
                    ((bounds.y + bounds.height) >> level) - first.y } };
  g_autoptr (PvMask) visible = NULL;
  PvSeenMap *seen;

  if (pv_box_is_empty (frame.box))
    return NULL;
  frame.visible = visible = pv_mask_shrink (revealed, frame.box, level);
  seen = g_new0 (PvSeenMap, 1);
  seen->pixels = new_canvas (&frame);
  seen->scale = 1 << level;
  paint (&frame, latest);
  mark_party (seen, &frame, latest);
  return seen;
}

void
pv_seen_map_free (PvSeenMap *seen)
{
  g_object_unref (seen->pixels);
  g_free (seen);
}

static void
draw_mark (GdkPixbuf *picture, PvSpot middle)
{
  static const guchar gold[] = { 0xf0, 0xb5, 0x3c }, rim[] = { 0x2a, 0x1d, 0x00 };
  PvBox all = { 0, 0, gdk_pixbuf_get_width (picture), gdk_pixbuf_get_height (picture) };
  int radius = MAX (MAX (all.width, all.height) / (2 * MARKS_ACROSS), 4);
  PvBox box = pv_box_intersect (all, (PvBox){ (int)middle.x - radius, (int)middle.y - radius,
                                              2 * radius + 1, 2 * radius + 1 });

  for (int y = box.y; y < box.y + box.height; y++)
    for (int x = box.x; x < box.x + box.width; x++)
      {
        double share = hypot (x + 0.5 - middle.x, y + 0.5 - middle.y) / radius;

        if (share <= 1)
          memcpy (gdk_pixbuf_get_pixels (picture)
                      + (gsize)y * (gsize)gdk_pixbuf_get_rowstride (picture) + 3 * (gsize)x,
                  share < 0.75 ? gold : rim, 3);
      }
}

GBytes *
pv_seen_map_to_png (const PvSeenMap *seen, GError **error)
{
  int width = seen != NULL ? gdk_pixbuf_get_width (seen->pixels) : 1;
  int height = seen != NULL ? gdk_pixbuf_get_height (seen->pixels) : 1;
  g_autoptr (GdkPixbuf) picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  char *data;
  gsize size;

  gdk_pixbuf_fill (picture, GROUND);
  if (seen != NULL)
    gdk_pixbuf_composite (seen->pixels, picture, 0, 0, width, height, 0, 0, 1, 1,
                          GDK_INTERP_NEAREST, 255);
  if (seen != NULL && seen->has_mark)
    draw_mark (picture, seen->mark);
  return gdk_pixbuf_save_to_buffer (picture, &data, &size, "png", error, NULL)
             ? g_bytes_new_take (data, size)
             : NULL;
}
