/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/map/pv-map-tools.h"

#include "map/pv-wall.h"
#include "ui/pv-notices.h"

#include <glib/gi18n.h>
#include <math.h>

/* On the sheet. */
#define LEAST_SIDE 4
#define CLOSING_DISTANCE 8
#define BRUSH_STEP 3

static const PvMap *
get_map (PvMapTools *self)
{
  return pv_atlas_get_map (self->marks.atlas);
}

static const PvPin *
get_chosen (PvMapTools *self)
{
  return get_map (self) != NULL
             ? pv_map_find_pin (get_map (self), pv_atlas_get_room (self->marks.atlas))
             : NULL;
}

static void
tell (PvMapTools *self, const char *text)
{
  pv_notice_tell (self->marks.view, text);
}

static void
commit (PvMapTools *self, const PvMap *map, const char *what)
{
  pv_atlas_put_map (self->marks.atlas, map, what, NULL);
}

static void
end_drag (PvMapTools *self)
{
  self->is_pressed = false;
  g_clear_pointer (&self->grabbed, g_free);
  g_clear_pointer (&self->fill, pv_fill_free);
  pv_shape_clear (&self->draft);
  gtk_widget_queue_draw (GTK_WIDGET (self->marks.view));
}

bool
pv_map_tools_cancel (PvMapTools *self)
{
  bool was_busy = self->is_pressed || self->corners.count > 0;

  pv_map_view_let_go (self->marks.view);
  pv_shape_clear (&self->corners);
  end_drag (self);
  return was_busy;
}

const PvLibraryItem *
pv_map_tools_get_next (PvMapTools *self)
{
  PvAtlas *atlas = self->marks.atlas;
  const char *chosen = pv_atlas_get_room (atlas);
  const PvLibraryItem *room = pv_atlas_find_room (atlas, self->next);

  if (room == NULL && !pv_atlas_has_pin (atlas, chosen))
    room = pv_atlas_find_room (atlas, chosen);
  return room != NULL ? room : pv_atlas_find_unpinned (atlas, chosen);
}

/* Returns: (transfer full): NULL while the picture is not there */
static PvFill *
start_fill (PvMapTools *self, const PvMap *map, PvPoint at)
{
  PvScan *scan = pv_atlas_get_scan (self->marks.atlas, map, false, NULL);

  return scan != NULL ? pv_fill_new (scan, map, at) : NULL;
}

static void
fill_pin (PvMapTools *self, const PvMap *map, PvPin *pin)
{
  g_autoptr (PvFill) fill = start_fill (self, map, pin->at);

  if (fill == NULL)
    return;
  pv_shape_clear (&pin->shape);
  pv_fill_trace_room (fill, &pin->shape);
}

void
pv_map_tools_fill (PvMapTools *self)
{
  g_autoptr (PvMap) map = get_chosen (self) != NULL ? pv_map_copy (get_map (self)) : NULL;

  if (map == NULL)
    return;
  fill_pin (self, map, pv_map_find_pin (map, get_chosen (self)->room));
  commit (self, map, _ ("A room has another shape."));
}

void
pv_map_tools_unpin (PvMapTools *self)
{
  g_autoptr (PvMap) map = get_chosen (self) != NULL ? pv_map_copy (get_map (self)) : NULL;

  if (map == NULL)
    return;
  pv_map_remove_pin (map, get_chosen (self)->room);
  commit (self, map, _ ("A pin is removed."));
}

void
pv_map_tools_enter (PvMapTools *self)
{
  const PvLibraryItem *room = get_chosen (self) != NULL
                                  ? pv_atlas_find_room (self->marks.atlas, get_chosen (self)->room)
                                  : NULL;
  g_autofree char *uri = room != NULL ? g_file_get_uri (room->file) : NULL;

  if (uri != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self->marks.view), "win.enter-pin", "s", uri);
}

void
pv_map_tools_toggle_room (PvMapTools *self)
{
  const PvFight *fight = pv_atlas_get_fight (self->marks.atlas);
  const PvPin *pin = get_chosen (self);

  if (fight != NULL && pin != NULL)
    pv_atlas_add_stroke (
        self->marks.atlas,
        (PvStroke){ .room = pin->room, .covers = pv_strokes_show_room (fight->fog, pin->room) });
}

/* To the chosen room. */
static void
give_shape (PvMapTools *self, const PvShape *shape, bool adds)
{
  g_autoptr (PvMap) map = pv_map_copy (get_map (self));
  PvPin *pin = pv_map_find_pin (map, pv_atlas_get_room (self->marks.atlas));

  if (pin == NULL)
    {
      tell (self, _ ("Click the pin of a room first."));
      return;
    }
  if (!adds)
    pv_shape_clear (&pin->shape);
  pv_shape_add_shape (&pin->shape, shape);
  if (pin->shape.count > PV_MAX_CORNERS)
    tell (self, _ ("This shape has too many corners."));
  else if (shape->count > 0)
    commit (self, map, _ ("A room has another shape."));
}

bool
pv_map_tools_close_polygon (PvMapTools *self)
{
  g_auto (PvShape) shape = { 0 };

  pv_shape_add_polygon (&shape, self->corners.points, self->corners.count);
  if (self->corners.count == 0)
    return false;
  pv_map_tools_cancel (self);
  give_shape (self, &shape, self->last.has_shift);
  return true;
}

bool
pv_map_tools_drop_corner (PvMapTools *self)
{
  if (self->corners.count == 0)
    return false;
  self->corners.count--;
  gtk_widget_queue_draw (GTK_WIDGET (self->marks.view));
  return true;
}

static PvBox
get_box (PvMapTools *self)
{
  return pv_box_between (self->first.at, self->last.at);
}

static bool
has_box (PvMapTools *self)
{
  return self->last.has_moved && !pv_box_is_empty (get_box (self))
         && MIN (fabs (self->last.spot.x - self->first.spot.x),
                 fabs (self->last.spot.y - self->first.spot.y))
                >= LEAST_SIDE;
}

static bool
is_covering (PvMapTools *self)
{
  return self->covers != (self->is_pressed && (self->first.is_secondary || self->first.has_shift));
}

static void
read_room (PvMapTools *self)
{
  pv_atlas_choose_room (self->marks.atlas, self->grabbed);
  gtk_widget_activate_action (GTK_WIDGET (self->marks.view), "win.read-pin", "s", self->grabbed);
}

static void
finish_look (PvMapTools *self)
{
  const PvPatch *patch = pv_map_find_patch (get_map (self), self->last.at);
  const PvFight *fight = pv_atlas_get_fight (self->marks.atlas);
  PvMapPointer pointer = self->last;

  /* A double click, so that a stray one gives no secret away. */
  if (self->grabbed == NULL && patch != NULL && fight != NULL && pointer.is_double)
    pv_atlas_add_stroke (
        self->marks.atlas,
        (PvStroke){ .patch = patch->id,
                    .covers = pv_strokes_lift_patch (fight->fog, get_map (self), patch->id) });
  else if (self->grabbed != NULL && pointer.is_double && !pointer.is_secondary)
    pv_map_tools_enter (self);
  else if (self->grabbed != NULL)
    read_room (self);
}

static void
finish_brush (PvMapTools *self)
{
  double units = PV_MAP_SPAN / (get_map (self)->width * pv_map_view_get_zoom (self->marks.view));

  pv_shape_append (&self->draft, self->last.at);
  pv_shape_simplify (&self->draft,
                     MIN (units, units * get_map (self)->width / get_map (self)->height));
  pv_atlas_add_stroke (self->marks.atlas,
                       (PvStroke){ .shape = self->draft,
                                   .brush = (int)CLAMP (self->brush * units, 1, PV_MAP_SPAN),
                                   .covers = is_covering (self) });
}

static void
finish_box (PvMapTools *self)
{
  if (!has_box (self))
    return;
  pv_shape_add_box (&self->draft, get_box (self));
  pv_atlas_add_stroke (self->marks.atlas,
                       (PvStroke){ .shape = self->draft, .covers = is_covering (self) });
}

/* A click fills the room from there, and a drag gives it a box. */
static void
pin_next (PvMapTools *self)
{
  const PvLibraryItem *room = pv_map_tools_get_next (self);
  g_autofree char *key = room != NULL ? g_strdup (room->key) : NULL;
  g_autoptr (PvMap) map = pv_map_copy (get_map (self));
  PvScan *scan = pv_atlas_get_scan (self->marks.atlas, map, false, NULL);
  PvBox box = has_box (self) ? get_box (self) : (PvBox){ self->first.at.x, self->first.at.y };
  PvPin *pin =
      key != NULL
          ? pv_map_put_pin (map, key, (PvPoint){ box.x + box.width / 2, box.y + box.height / 2 })
          : NULL;

  if (pin == NULL)
    {
      tell (self, key == NULL ? _ ("Every room has its pin. Choose one below to pin it here.")
                              : _ ("This map can hold no more pins."));
      return;
    }
  pv_shape_clear (&pin->shape);
  if (has_box (self))
    pv_shape_add_box (&pin->shape, box);
  else
    fill_pin (self, map, pin);
  if (scan != NULL)
    pv_fill_make_way (scan, get_map (self), map, pin);
  g_clear_pointer (&self->next, g_free);
  commit (self, map, _ ("A room is pinned."));
  pv_atlas_choose_room (self->marks.atlas, key);
}

/* A pin that leaves its shape gets another. */
static void
move_pin (PvMapTools *self)
{
  g_autoptr (PvMap) map = pv_map_copy (get_map (self));
  PvPin *pin = pv_map_put_pin (map, self->grabbed, self->last.at);

  if (pin != NULL && !pv_box_contains (pv_shape_get_bounds (&pin->shape), pin->at))
    fill_pin (self, map, pin);
  commit (self, map, _ ("A pin is moved."));
}

static void
finish_pin (PvMapTools *self)
{
  if (self->grabbed != NULL && self->last.has_moved)
    move_pin (self);
  else if (self->grabbed != NULL && self->last.is_secondary)
    pv_map_tools_unpin (self);
  else if (self->grabbed == NULL && !self->last.is_secondary
           && pv_box_contains (get_map (self)->crop, self->first.at))
    pin_next (self);
}

/* A box around one pin alone is that room's. */
static void
give_box (PvMapTools *self)
{
  const PvMap *map = get_map (self);
  const PvPin *inside = NULL;
  int count = 0;

  for (int i = 0; i < map->pins.count; i++)
    if (pv_box_contains (get_box (self), map->pins.items[i].at))
      {
        inside = &map->pins.items[i];
        count++;
      }
  if (count == 1 && !self->first.has_shift)
    pv_atlas_choose_room (self->marks.atlas, inside->room);
  pv_shape_add_box (&self->draft, get_box (self));
  give_shape (self, &self->draft, self->first.has_shift);
}

static void
add_corner (PvMapTools *self)
{
  PvSpot start = self->corners.count > 2
                     ? pv_map_view_project (self->marks.view, self->corners.points[0])
                     : (PvSpot){ INFINITY };

  if (self->last.is_double
      || hypot (start.x - self->last.spot.x, start.y - self->last.spot.y) < CLOSING_DISTANCE)
    pv_map_tools_close_polygon (self);
  else if (get_chosen (self) == NULL)
    tell (self, _ ("Click the pin of a room first."));
  else
    pv_shape_append (&self->corners, self->last.at);
}

static void
finish_shape (PvMapTools *self)
{
  if (self->last.is_secondary)
    pv_map_tools_drop_corner (self);
  else if (self->grabbed != NULL && self->last.has_moved)
    give_shape (self, &self->draft, false);
  else if (self->grabbed != NULL && self->last.is_double)
    pv_map_tools_fill (self);
  else if (self->grabbed == NULL && self->corners.count == 0 && has_box (self))
    give_box (self);
  else if (self->grabbed == NULL)
    add_corner (self);
}

static void
finish_patch (PvMapTools *self)
{
  g_autoptr (PvMap) map = pv_map_copy (get_map (self));
  const PvPatch *patch = pv_map_find_patch (map, self->last.at);
  PvScan *scan = pv_atlas_get_scan (self->marks.atlas, map, false, NULL);
  PvPatch *added = has_box (self) ? pv_map_add_patch (map, get_box (self)) : NULL;

  if (added != NULL && scan != NULL)
    pv_wall_trace (scan, added->box, &added->wall);
  if (added != NULL)
    commit (self, map, _ ("A patch is added."));
  else if (has_box (self))
    tell (self, _ ("This map can hold no more patches."));
  else if (patch != NULL && (self->last.is_double || self->last.is_secondary))
    {
      pv_items_remove (&map->patches, &pv_patch_record, (int)(patch - map->patches.items));
      commit (self, map, _ ("A patch is removed."));
    }
}

static void
finish_crop (PvMapTools *self)
{
  g_autoptr (PvMap) map = pv_map_copy (get_map (self));

  if (!has_box (self))
    return;
  map->crop = get_box (self);
  commit (self, map, _ ("The map is cropped."));
  gtk_widget_activate_action (GTK_WIDGET (self->marks.view), "map.tool", "i", PV_TOOL_LOOK);
}

static bool
press (const PvMapPointer *pointer, gpointer data)
{
  PvMapTools *self = data;
  bool prepares = self->tool == PV_TOOL_PIN || self->tool == PV_TOOL_SHAPE;
  const PvPin *pin = (prepares || self->tool == PV_TOOL_LOOK) && self->corners.count == 0
                         ? pv_map_marks_find_pin (&self->marks, pointer->spot)
                         : NULL;

  end_drag (self);
  self->first = self->last = *pointer;
  self->is_pressed = self->tool != PV_TOOL_LOOK;
  self->grabbed = pin != NULL ? g_strdup (pin->room) : NULL;
  if (prepares && pin != NULL)
    pv_atlas_choose_room (self->marks.atlas, self->grabbed);
  if (self->tool == PV_TOOL_BRUSH)
    pv_shape_append (&self->draft, pointer->at);
  return self->is_pressed;
}

static void
drag (PvMapTools *self)
{
  if (self->tool == PV_TOOL_BRUSH && self->draft.count < PV_MAX_CORNERS - 1)
    {
      PvSpot end =
          pv_map_view_project (self->marks.view, self->draft.points[self->draft.count - 1]);

      if (hypot (end.x - self->last.spot.x, end.y - self->last.spot.y) >= BRUSH_STEP)
        pv_shape_append (&self->draft, self->last.at);
    }
  if (self->tool != PV_TOOL_SHAPE || self->grabbed == NULL || get_chosen (self) == NULL
      || !self->last.has_moved)
    return;
  if (self->fill == NULL)
    self->fill = start_fill (self, get_map (self), get_chosen (self)->at);
  pv_shape_clear (&self->draft);
  if (self->fill != NULL)
    pv_fill_trace_as_far_as (self->fill, self->last.at, &self->draft);
}

static bool
is_live (gpointer data)
{
  PvMapTools *self = data;

  return self->is_pressed || self->corners.count > 0
         || (self->tool == PV_TOOL_BRUSH && self->is_hovering);
}

static void
move (const PvMapPointer *pointer, gpointer data)
{
  PvMapTools *self = data;
  bool was_live = is_live (self);

  self->is_hovering = pointer != NULL;
  if (pointer != NULL)
    self->last = *pointer;
  if (self->is_pressed)
    drag (self);
  if (was_live || is_live (self))
    gtk_widget_queue_draw (GTK_WIDGET (self->marks.view));
}

static void
release (const PvMapPointer *pointer, gpointer data)
{
  static void (*const finishes[]) (PvMapTools * self) = {
    [PV_TOOL_LOOK] = finish_look, [PV_TOOL_BRUSH] = finish_brush, [PV_TOOL_BOX] = finish_box,
    [PV_TOOL_PIN] = finish_pin,   [PV_TOOL_SHAPE] = finish_shape, [PV_TOOL_PATCH] = finish_patch,
    [PV_TOOL_CROP] = finish_crop,
  };
  PvMapTools *self = data;

  self->last = *pointer;
  finishes[self->tool](self);
  end_drag (self);
}

static void
draw (cairo_t *context, gpointer data)
{
  PvMapTools *self = data;

  if (self->tool == PV_TOOL_CROP)
    pv_map_draw_box (self->marks.view, context, get_map (self)->crop, PV_INK_SHAPE);
  pv_map_marks_draw (&self->marks, context);
}

static void
draw_live (cairo_t *context, gpointer data)
{
  PvMapTools *self = data;
  PvMapView *view = self->marks.view;
  PvInk fog = is_covering (self) ? PV_INK_COVER : PV_INK_REVEAL;
  PvShape pointer = { &self->last.at, 1 };
  g_auto (PvShape) open = { 0 };

  if (self->tool == PV_TOOL_BRUSH)
    pv_map_draw_line (view, context, self->is_pressed ? &self->draft : &pointer, 2 * self->brush,
                      fog);
  else if (self->corners.count > 0)
    {
      pv_shape_add_shape (&open, &self->corners);
      pv_shape_append (&open, self->last.at);
      pv_map_draw_polygons (view, context, &open, PV_INK_CHOSEN);
      pv_map_draw_line (view, context, &(PvShape){ open.points, 1 }, 2 * CLOSING_DISTANCE,
                        PV_INK_CHOSEN);
    }
  else if (self->grabbed != NULL && self->tool == PV_TOOL_SHAPE)
    pv_map_draw_polygons (view, context, &self->draft, PV_INK_REVEAL);
  else if (self->grabbed != NULL)
    pv_map_draw_line (view, context, &pointer, PV_LEAST_SPACING, PV_INK_CHOSEN);
  else if (has_box (self))
    pv_map_draw_box (view, context, get_box (self),
                     self->tool == PV_TOOL_BOX     ? fog
                     : self->tool == PV_TOOL_PATCH ? PV_INK_PATCH
                                                   : PV_INK_CHOSEN);
}

const PvMapHand pv_map_tools_hand = { draw, draw_live, is_live, press, move, release };
