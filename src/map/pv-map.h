/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/pv-shape.h"

#define PV_MAX_MAPS 100  /* in an adventure */
#define PV_MAX_PINS 2000 /* on a map, as are the next */
#define PV_MAX_PATCHES 1000
#define PV_MAX_MAP_SIDE 65000 /* pixels */

/* Ties a spot to a room. */
typedef struct
{
  char *room; /* see pv_fight_dup_key () */
  PvPoint at;
  PvShape shape; /* what entering the room reveals; it may be empty */
} PvPin;

/* Hides a secret door or a printed number, until a party lifts it. */
typedef struct
{
  int id;
  PvBox box;
  PvShape wall; /* what the players see as ink within it; it may be empty */
} PvPatch;

/* A picture, and what is prepared on it. What a party has seen of it is in pv-fog.h. */
typedef struct PvMap
{
  char *id;              /* what a party's fog knows it by */
  char *title;           /* (nullable) */
  char *picture;         /* the name of a file in its adventure's folder, or else a path */
  char *players_picture; /* (nullable): the same, of what the players see in its place */
  int width, height;     /* of @picture, in pixels */
  PvBox crop;
  int turns; /* quarters, clockwise */
  struct
  {
    PvPin *items;
    int count;
  } pins;
  struct
  {
    PvPatch *items;
    int count;
  } patches;
  int last_patch; /* the id of the last that was made: none is used twice */
} PvMap;

/* The items of a pv_field_list of pv_map_record. */
typedef struct
{
  PvMap *items;
  int count;
} PvMaps;

extern const PvRecord pv_map_record, pv_pin_record, pv_patch_record;

/* Each returns (transfer full). */
PvMap *pv_map_new (const char *picture, int width, int height);
PvMap *pv_map_copy (const PvMap *map);
void pv_map_free (PvMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PvMap, pv_map_free)

/* Either may be NULL. */
bool pv_map_equal (const PvMap *a, const PvMap *b);
/* Whether a picture of that size has its proportions, and so could be another scan of it. */
bool pv_map_fits (const PvMap *map, int width, int height);
void pv_map_set_picture (PvMap *map, const char *picture, int width, int height);

/* @room: (nullable). Returns: (transfer none) (nullable) */
PvPin *pv_map_find_pin (const PvMap *map, const char *room);
/* Moves the pin of @room, if it has one. Returns: (transfer none): NULL past the limit */
PvPin *pv_map_put_pin (PvMap *map, const char *room, PvPoint at);
void pv_map_remove_pin (PvMap *map, const char *room);
/* Returns: (transfer none) (nullable): NULL past the limit */
PvPatch *pv_map_add_patch (PvMap *map, PvBox box);
/* Returns: (transfer none) (nullable): the last made of those that are there */
const PvPatch *pv_map_find_patch (const PvMap *map, PvPoint at);

/* A place on a map as it is turned, in its picture's pixels. */
typedef struct
{
  double x, y;
} PvSpot;

PvSpot pv_map_to_spot (const PvMap *map, PvPoint point);
/* The nearest that is on the picture. */
PvPoint pv_map_to_point (const PvMap *map, PvSpot spot);
/* The top left and the bottom right of @box, once it is turned. */
void pv_map_turn_box (const PvMap *map, PvBox box, PvSpot *first, PvSpot *last);
