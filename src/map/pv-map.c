/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "map/pv-map.h"

#include "base/pv-limits.h"

#include <glib/gi18n.h>
#include <math.h>

#define ID_LENGTH 8
/* Two scans of a page differ by their margins. */
#define MOST_DISTORTION 0.04

#define PIN(key, member, type) PV_FIELD (PvPin, key, member, type)

static const PvField pin_fields[] = {
  { PIN ("room", room, pv_field_name), .required = true },
  { PIN ("x", at.x, pv_field_number), 0, PV_MAP_SPAN, .required = true },
  { PIN ("y", at.y, pv_field_number), 0, PV_MAP_SPAN, .required = true },
  { PIN ("shape", shape, pv_field_shape) },
  { NULL },
};

const PvRecord pv_pin_record = { "pin", sizeof (PvPin), pin_fields };

static const PvField patch_fields[] = {
  { PV_FIELD (PvPatch, "id", id, pv_field_number), 1, PV_MAX_NUMBER, .required = true },
  { PV_FIELD (PvPatch, "box", box, pv_field_box), .required = true },
  { PV_FIELD (PvPatch, "wall", wall, pv_field_shape) },
  { NULL },
};

const PvRecord pv_patch_record = { "patch", sizeof (PvPatch), patch_fields };

static PvFields
settle_map (gpointer record, const PvJson *json, PvFields given, gconstpointer context)
{
  PvMap *map = record;

  map->crop = pv_box_intersect (map->crop, PV_WHOLE_MAP);
  if (pv_box_is_empty (map->crop))
    pv_json_fail (json, "crop", _ ("this box is off the picture"));
  if (map->picture == NULL)
    pv_json_fail (json, "picture", _ ("a value is needed here"));
  for (int i = 0; i < map->patches.count; i++)
    map->last_patch = MAX (map->last_patch, map->patches.items[i].id);
  return given;
}

#define MAP(key, member, type) PV_FIELD (PvMap, key, member, type)

static const PvField map_fields[] = {
  { MAP ("id", id, pv_field_name), .required = true },
  { MAP ("title", title, pv_field_name) },
  { MAP ("picture", picture, pv_field_text), .required = true },
  { MAP ("players_picture", players_picture, pv_field_text) },
  { MAP ("width", width, pv_field_number), 1, PV_MAX_MAP_SIDE, .required = true },
  { MAP ("height", height, pv_field_number), 1, PV_MAX_MAP_SIDE, .required = true },
  { MAP ("crop", crop, pv_field_box) },
  { MAP ("turns", turns, pv_field_number), 0, 3 },
  { MAP ("pins", pins, pv_field_list), 0, PV_MAX_PINS, .record = &pv_pin_record },
  { MAP ("patches", patches, pv_field_list), 0, PV_MAX_PATCHES, .record = &pv_patch_record },
  { MAP ("last_patch", last_patch, pv_field_number), 0, PV_MAX_NUMBER },
  { NULL },
};

static const PvMap usual = { .crop = { 0, 0, PV_MAP_SPAN, PV_MAP_SPAN } };

const PvRecord pv_map_record = { "map", sizeof (PvMap), map_fields, &usual, settle_map };

PvMap *
pv_map_new (const char *picture, int width, int height)
{
  PvMap *map = pv_map_copy (&usual);
  g_autofree char *id = g_uuid_string_random ();

  map->id = g_strndup (id, ID_LENGTH);
  pv_map_set_picture (map, picture, width, height);
  return map;
}

PvMap *
pv_map_copy (const PvMap *map)
{
  return pv_record_copy (&pv_map_record, map);
}

void
pv_map_free (PvMap *map)
{
  pv_record_free (&pv_map_record, map);
}

bool
pv_map_equal (const PvMap *a, const PvMap *b)
{
  return a == b || (a != NULL && b != NULL && pv_record_compare (&pv_map_record, a, b) == 0);
}

bool
pv_map_fits (const PvMap *map, int width, int height)
{
  return fabs (log ((double)width * map->height / height / map->width)) <= MOST_DISTORTION;
}

void
pv_map_set_picture (PvMap *map, const char *picture, int width, int height)
{
  char *copy = g_strdup (picture);

  g_free (map->picture);
  map->picture = copy;
  map->width = width;
  map->height = height;
}

PvPin *
pv_map_find_pin (const PvMap *map, const char *room)
{
  for (int i = 0; i < map->pins.count; i++)
    if (g_strcmp0 (map->pins.items[i].room, room) == 0)
      return &map->pins.items[i];
  return NULL;
}

PvPin *
pv_map_put_pin (PvMap *map, const char *room, PvPoint at)
{
  PvPin *pin;

  if (pv_map_find_pin (map, room) == NULL && map->pins.count < PV_MAX_PINS)
    pv_items_append (&map->pins, &pv_pin_record, &(PvPin){ (char *)room });
  pin = pv_map_find_pin (map, room);
  if (pin != NULL)
    pin->at = at;
  return pin;
}

void
pv_map_remove_pin (PvMap *map, const char *room)
{
  const PvPin *pin = pv_map_find_pin (map, room);

  if (pin != NULL)
    pv_items_remove (&map->pins, &pv_pin_record, (int)(pin - map->pins.items));
}

PvPatch *
pv_map_add_patch (PvMap *map, PvBox box)
{
  if (map->patches.count == PV_MAX_PATCHES || map->last_patch == PV_MAX_NUMBER)
    return NULL;
  pv_items_append (&map->patches, &pv_patch_record, &(PvPatch){ ++map->last_patch, box });
  return &map->patches.items[map->patches.count - 1];
}

const PvPatch *
pv_map_find_patch (const PvMap *map, PvPoint at)
{
  for (int i = map->patches.count - 1; i >= 0; i--)
    if (pv_box_contains (map->patches.items[i].box, at))
      return &map->patches.items[i];
  return NULL;
}

PvSpot
pv_map_to_spot (const PvMap *map, PvPoint point)
{
  double x = (double)point.x * map->width / PV_MAP_SPAN;
  double y = (double)point.y * map->height / PV_MAP_SPAN;
  const PvSpot turned[] = {
    { x, y }, { map->height - y, x }, { map->width - x, map->height - y }, { y, map->width - x }
  };

  return turned[map->turns];
}

PvPoint
pv_map_to_point (const PvMap *map, PvSpot spot)
{
  const PvSpot upright[] = { spot,
                             { spot.y, map->height - spot.x },
                             { map->width - spot.x, map->height - spot.y },
                             { map->width - spot.y, spot.x } };
  double x = upright[map->turns].x / map->width, y = upright[map->turns].y / map->height;

  return (PvPoint){ lround (CLAMP (x, 0, 1) * PV_MAP_SPAN),
                    lround (CLAMP (y, 0, 1) * PV_MAP_SPAN) };
}

void
pv_map_turn_box (const PvMap *map, PvBox box, PvSpot *first, PvSpot *last)
{
  PvSpot a = pv_map_to_spot (map, (PvPoint){ box.x, box.y });
  PvSpot b = pv_map_to_spot (map, (PvPoint){ box.x + box.width, box.y + box.height });

  *first = (PvSpot){ MIN (a.x, b.x), MIN (a.y, b.y) };
  *last = (PvSpot){ MAX (a.x, b.x), MAX (a.y, b.y) };
}
