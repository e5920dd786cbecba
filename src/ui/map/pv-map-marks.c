/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The colours are for paper, whatever the theme. */

#include "ui/map/pv-map-marks.h"

#include <math.h>

#define PIN_RADIUS 10
#define DOT_RADIUS 4
#define FURTHEST_INK 48 /* from a pin's middle */
#define MOST_MEASURED 64

static const GdkRGBA inks[] = {
  [PV_INK_SHAPE] = { 0.10, 0.50, 0.28, 1 }, [PV_INK_CHOSEN] = { 0.90, 0.38, 0.00, 1 },
  [PV_INK_PATCH] = { 0.75, 0.11, 0.55, 1 }, [PV_INK_REVEAL] = { 0.96, 0.72, 0.10, 1 },
  [PV_INK_COVER] = { 0.12, 0.16, 0.45, 1 },
};

static void
dip (cairo_t *context, PvInk ink, double alpha)
{
  cairo_set_source_rgba (context, inks[ink].red, inks[ink].green, inks[ink].blue, alpha);
}

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double
pv_map_measure_spacing (const PvMap *map)
{
  int count = MIN (map->pins.count, MOST_MEASURED);
  double nearest[MOST_MEASURED];

  for (int i = 0; i < count; i++)
    {
      PvSpot spot = pv_map_to_spot (map, map->pins.items[i].at);

      nearest[i] = MAX (map->width, map->height);
      for (int j = 0; j < map->pins.count; j++)
        {
          PvSpot other = pv_map_to_spot (map, map->pins.items[j].at);

          nearest[i] =
              j != i ? fmin (nearest[i], hypot (other.x - spot.x, other.y - spot.y)) : nearest[i];
        }
    }
  qsort (nearest, (gsize)count, sizeof (double), compare_lengths);
  return count > 0 ? MAX (nearest[count / 2], 1) : MAX (map->width, map->height);
}

static bool
is_in_clip (PvMapView *view, cairo_t *context, PvBox box, double margin)
{
  PvSpot a = pv_map_view_project (view, (PvPoint){ box.x, box.y });
  PvSpot b = pv_map_view_project (view, (PvPoint){ box.x + box.width, box.y + box.height });
  double left, top, right, bottom;

  cairo_clip_extents (context, &left, &top, &right, &bottom);
  return MIN (a.x, b.x) - margin < right && MAX (a.x, b.x) + margin > left
         && MIN (a.y, b.y) - margin < bottom && MAX (a.y, b.y) + margin > top;
}

static void
follow (PvMapView *view, cairo_t *context, const PvShape *shape, int first, int end)
{
  cairo_new_sub_path (context);
  for (int i = first; i < end; i++)
    {
      PvSpot spot = pv_map_view_project (view, shape->points[i]);

      cairo_line_to (context, spot.x, spot.y);
    }
}

void
pv_map_draw_polygons (PvMapView *view, cairo_t *context, const PvShape *shape, PvInk ink)
{
  if (!is_in_clip (view, context, pv_shape_get_bounds (shape), 2))
    return;
  for (int first = 0; first < shape->count; first = pv_shape_end_polygon (shape, first))
    follow (view, context, shape, first, pv_shape_end_polygon (shape, first));
  dip (context, ink, ink >= PV_INK_REVEAL ? 0.35 : 0.14);
  cairo_fill_preserve (context);
  dip (context, ink, 1);
  cairo_set_line_join (context, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (context, 2);
  cairo_stroke (context);
}

void
pv_map_draw_box (PvMapView *view, cairo_t *context, PvBox box, PvInk ink)
{
  g_auto (PvShape) shape = { 0 };

  pv_shape_add_box (&shape, box);
  pv_map_draw_polygons (view, context, &shape, ink);
}

void
pv_map_draw_line (PvMapView *view, cairo_t *context, const PvShape *line, double width, PvInk ink)
{
  follow (view, context, line, 0, line->count);
  cairo_rel_line_to (context, 0, 0);
  dip (context, ink, 0.5);
  cairo_set_line_cap (context, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (context, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (context, width);
  cairo_stroke (context);
}

static void
trace_pill (cairo_t *context, PvSpot middle, double half_width, double radius)
{
  cairo_new_sub_path (context);
  cairo_arc (context, middle.x + half_width, middle.y, radius, -G_PI_2, G_PI_2);
  cairo_arc (context, middle.x - half_width, middle.y, radius, G_PI_2, -G_PI_2);
  cairo_close_path (context);
}

/* A room with no key goes by the start of its title. Returns: (transfer full) */
static PangoLayout *
lay_out_key (PvMapView *view, const PvLibraryItem *room)
{
  const char *words = room->number != NULL ? room->number : room->title;
  g_autofree char *key =
      g_utf8_substring (words, 0, MIN (g_utf8_strlen (words, -1), room->number != NULL ? 5 : 3));
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (view), key);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string ("Bold 12px");

  pango_layout_set_font_description (layout, font);
  return layout;
}

/* The party's is larger and gold, and the chosen one has a ring. */
static void
draw_pin (const PvMapMarks *marks, cairo_t *context, const PvPin *pin, bool has_party,
          bool is_chosen)
{
  const PvLibraryItem *room = pv_atlas_find_room (marks->atlas, pin->room);
  PvSpot middle = pv_map_view_project (marks->view, pin->at);
  bool is_dot = !has_party && !is_chosen
                && marks->spacing * pv_map_view_get_zoom (marks->view) < PV_LEAST_SPACING - 1;
  g_autoptr (PangoLayout) layout = room != NULL && !is_dot ? lay_out_key (marks->view, room) : NULL;
  double radius = is_dot ? DOT_RADIUS : PIN_RADIUS + 2 * has_party, half_width;
  int width = 0, height = 0;

  if (room == NULL)
    return;
  if (layout != NULL)
    pango_layout_get_pixel_size (layout, &width, &height);
  half_width = MAX (width / 2.0 + 3 - radius, 0);
  if (is_chosen)
    {
      trace_pill (context, middle, half_width, radius + 4);
      dip (context, PV_INK_CHOSEN, 1);
      cairo_fill (context);
    }
  trace_pill (context, middle, half_width, radius);
  gdk_cairo_set_source_rgba (context,
                             has_party ? &inks[PV_INK_REVEAL] : &(GdkRGBA){ 0.14, 0.12, 0.19, 1 });
  cairo_fill_preserve (context);
  cairo_set_source_rgb (context, !has_party, !has_party, !has_party);
  cairo_set_line_width (context, 1.5);
  cairo_stroke (context);
  if (layout == NULL)
    return;
  cairo_move_to (context, round (middle.x - width / 2.0), round (middle.y - height / 2.0));
  pango_cairo_show_layout (context, layout);
  cairo_new_path (context);
}

/* One that is lifted is dashed. */
static void
draw_patches (const PvMapMarks *marks, cairo_t *context, const PvMap *map, const PvStroke *fog)
{
  for (int i = 0; i < map->patches.count; i++)
    if (is_in_clip (marks->view, context, map->patches.items[i].box, 2))
      {
        cairo_set_dash (context, (double[]){ 2, 4 },
                        pv_strokes_lift_patch (fog, map, map->patches.items[i].id) ? 2 : 0, 0);
        pv_map_draw_box (marks->view, context, map->patches.items[i].box, PV_INK_PATCH);
        pv_map_draw_polygons (marks->view, context, &map->patches.items[i].wall, PV_INK_PATCH);
      }
  cairo_set_dash (context, NULL, 0, 0);
}

void
pv_map_marks_draw (const PvMapMarks *marks, cairo_t *context)
{
  const PvMap *map = pv_atlas_get_map (marks->atlas);
  const PvFight *fight = pv_atlas_get_fight (marks->atlas);
  const PvStroke *fog = fight != NULL ? fight->fog : NULL;
  const PvPin *chosen = pv_map_find_pin (map, pv_atlas_get_room (marks->atlas));
  const PvPin *party = pv_map_find_pin (map, pv_strokes_find_party (fog));

  for (int i = 0; i < map->pins.count && marks->has_shapes; i++)
    if (&map->pins.items[i] != chosen
        && pv_atlas_find_room (marks->atlas, map->pins.items[i].room) != NULL)
      pv_map_draw_polygons (marks->view, context, &map->pins.items[i].shape, PV_INK_SHAPE);
  if (chosen != NULL && (marks->has_shapes || chosen != party))
    pv_map_draw_polygons (marks->view, context, &chosen->shape, PV_INK_CHOSEN);
  draw_patches (marks, context, map, fog);
  for (int on_top = 0; on_top <= 1; on_top++)
    for (int i = 0; i < map->pins.count; i++)
      {
        const PvPin *pin = &map->pins.items[i];

        if ((pin == chosen || pin == party) == on_top
            && is_in_clip (marks->view, context, (PvBox){ pin->at.x, pin->at.y }, FURTHEST_INK))
          draw_pin (marks, context, pin, pin == party, pin == chosen);
      }
}

const PvPin *
pv_map_marks_find_pin (const PvMapMarks *marks, PvSpot spot)
{
  const PvMap *map = pv_atlas_get_map (marks->atlas);
  const PvPin *nearest = NULL;
  double least = PIN_RADIUS + 3;

  for (int i = 0; map != NULL && i < map->pins.count; i++)
    {
      PvSpot middle = pv_map_view_project (marks->view, map->pins.items[i].at);
      double distance = hypot (middle.x - spot.x, middle.y - spot.y);

      if (distance < least && pv_atlas_find_room (marks->atlas, map->pins.items[i].room) != NULL)
        {
          nearest = &map->pins.items[i];
          least = distance;
        }
    }
  return nearest;
}
