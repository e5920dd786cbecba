/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A ruler is laid across the box at every angle. The wall is where it finds the thickest band of
 * ink that is held at both ends. */

#include "map/pv-wall.h"

#include <math.h>

#define MOST_SIDE 128 /* pixels of the box that are looked at */
#define DEGREES_APART 3
#define LEAST_CONTRAST 60

typedef struct
{
  const PvPixels *pixels;
  PvBox box;
  int ink; /* the lightest shade that counts as it */
} Sheet;

/* Lines side by side. Each is so many pixels aside from the middle of the box. */
typedef struct
{
  int degrees;
  int first, thickness;
  int before, after; /* how far they run, each way */
} Band;

/* Off the picture, it is white. */
static int
get_shade (const Sheet *sheet, PvPoint at)
{
  const guchar *pixel;

  if (!pv_box_contains ((PvBox){ 0, 0, sheet->pixels->width, sheet->pixels->height }, at))
    return 255;
  pixel = pv_pixels_at (sheet->pixels, at.x, at.y);
  return (pixel[0] + pixel[1] + pixel[2]) / 3;
}

/* Returns: false if the box is blank */
static bool
measure_ink (Sheet *sheet)
{
  int darkest = 255, lightest = 0;

  for (int y = sheet->box.y; y < sheet->box.y + sheet->box.height; y++)
    for (int x = sheet->box.x; x < sheet->box.x + sheet->box.width; x++)
      {
        darkest = MIN (darkest, get_shade (sheet, (PvPoint){ x, y }));
        lightest = MAX (lightest, get_shade (sheet, (PvPoint){ x, y }));
      }
  sheet->ink = darkest + 2 * (lightest - darkest) / 5;

  return lightest - darkest >= LEAST_CONTRAST;
}

static bool
is_ink (const Sheet *sheet, PvPoint at)
{
  return get_shade (sheet, at) <= sheet->ink;
}

static PvSpot
locate (const Sheet *sheet, int degrees, double along, double aside)
{
  double across = cos (degrees * G_PI / 180), down = sin (degrees * G_PI / 180);
  PvPoint middle = { sheet->box.x + sheet->box.width / 2, sheet->box.y + sheet->box.height / 2 };

  return (PvSpot){ middle.x + 0.5 + along * across - aside * down,
                   middle.y + 0.5 + along * down + aside * across };
}

static PvPoint
get_pixel (const Sheet *sheet, int degrees, int along, int aside)
{
  PvSpot spot = locate (sheet, degrees, along, aside);

  return (PvPoint){ (int)floor (spot.x), (int)floor (spot.y) };
}

/* Whether ink runs sideways from that place, one @way, out of the box. */
static bool
leads_out (const Sheet *sheet, int degrees, int along, int aside, int way)
{
  for (; is_ink (sheet, get_pixel (sheet, degrees, along, aside)); aside += way)
    if (!pv_box_contains (sheet->box, get_pixel (sheet, degrees, along, aside)))
      return true;
  return false;
}

/* An end is held if it runs out of the box, or meets a wall that does. A slanting line must
 * run well out, since a pit's cross ends on the walls.
 * Returns: how far the line runs that @way within the box, or 0 if that end is loose */
static int
follow (const Sheet *sheet, int degrees, int aside, int way)
{
  bool is_slanting = degrees % 90 != 0;
  int length = 0;

  for (; pv_box_contains (sheet->box, get_pixel (sheet, degrees, way * length, aside)); length++)
    if (!is_ink (sheet, get_pixel (sheet, degrees, way * length, aside)))
      return !is_slanting && length > 2
                     && (leads_out (sheet, degrees, way * (length - 2), aside, 1)
                         || leads_out (sheet, degrees, way * (length - 2), aside, -1))
                 ? length
                 : 0;
  for (int more = 0; is_slanting && more < length / 2; more++)
    if (!is_ink (sheet, get_pixel (sheet, degrees, way * (length + more), aside)))
      return 0;
  return length;
}

/* Whether ink stands out from a side of the band, away from its ends. */
static bool
bears_sign (const Sheet *sheet, const Band *band)
{
  int gap = 1 + band->thickness / 2, margin = (band->before + band->after) / 4;

  for (int along = margin - band->before; along <= band->after - margin; along++)
    if (is_ink (sheet, get_pixel (sheet, band->degrees, along, band->first - 1 - gap))
        || is_ink (sheet,
                   get_pixel (sheet, band->degrees, along, band->first + band->thickness + gap)))
      return true;
  return false;
}

/* Returns: the thickest band at that angle that is long and bears a sign, or one of no thickness */
static Band
find_band (const Sheet *sheet, int degrees)
{
  int reach = MAX (sheet->box.width, sheet->box.height) / 2;
  Band best = { degrees }, band = { degrees };

  for (int aside = -reach; aside <= reach + 1; aside++)
    {
      int after = follow (sheet, degrees, aside, 1);
      int before = after > 0 ? follow (sheet, degrees, aside, -1) : 0;

      if (before > 0 && band.thickness == 0)
        band = (Band){ degrees, aside, 1, before, after };
      else if (before > 0)
        band = (Band){ degrees, band.first, band.thickness + 1, MIN (band.before, before),
                       MIN (band.after, after) };
      else if (band.thickness > 0)
        {
          if (band.thickness > best.thickness && 4 * band.thickness <= band.before + band.after
              && 3 * ABS (2 * band.first + band.thickness) <= 2 * reach
              && bears_sign (sheet, &band))
            best = band;
          band.thickness = 0;
        }
    }
  return best;
}

void
pv_wall_trace (const PvScan *scan, PvBox box, PvShape *wall)
{
  const PvPixels *whole = &scan->levels[0];
  PvBox pixels =
      pv_box_to_pixels (pv_box_intersect (box, PV_WHOLE_MAP), whole->width, whole->height);
  int level = pv_scan_choose_level (MAX (pixels.width, pixels.height), MOST_SIDE);
  Sheet sheet = { &scan->levels[level],
                  { pixels.x >> level, pixels.y >> level, pixels.width >> level,
                    pixels.height >> level } };
  Band best = { 0 };
  PvPoint corners[4];

  if (!measure_ink (&sheet))
    return;
  for (int degrees = 0; degrees < 180; degrees += DEGREES_APART)
    {
      Band band = find_band (&sheet, degrees);

      if (band.thickness + (degrees % 90 == 0) > best.thickness + (best.degrees % 90 == 0)
          || best.thickness == 0)
        best = band;
    }
  if (best.thickness == 0)
    return;
  for (int i = 0; i < 4; i++)
    {
      int overlap = best.degrees % 90 != 0 ? best.thickness : 0;
      PvSpot spot = locate (&sheet, best.degrees,
                            i < 2 ? 0.5 - best.before - overlap : best.after - 0.5 + overlap,
                            best.first - 0.5 + (i == 1 || i == 2 ? best.thickness : 0));

      corners[i] = (PvPoint){
        (int)CLAMP (spot.x * (1 << level) * PV_MAP_SPAN / whole->width, 0, PV_MAP_SPAN),
        (int)CLAMP (spot.y * (1 << level) * PV_MAP_SPAN / whole->height, 0, PV_MAP_SPAN)
      };
    }
  pv_shape_add_polygon (wall, corners, 4);
}
