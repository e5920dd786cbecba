/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A blank would give the secret away. So a line that comes to a patch, a wall or a grid's, runs on
 * through it, and the rest is the floor around. */

#include "players/pv-mending.h"

#include <stdlib.h>

#define MOST_RUN 16 /* pixels that tell whether a line runs on */

static const PvPoint right = { 1, 0 }, down = { 0, 1 };

typedef struct
{
  const guchar *colours[MOST_RUN];
  int count;
} Run;

typedef struct
{
  const guchar *colour; /* (nullable) */
  bool is_short;        /* the fog lets only its ends be seen, which may be on walls */
} Line;

/* Returns: (nullable) */
static const guchar *
borrow (const PvMending *mending, int x, int y)
{
  return pv_box_contains ((PvBox){ 0, 0, mending->bare->width, mending->bare->height },
                          (PvPoint){ x, y })
                 && pv_mask_has (mending->bare, x, y)
             ? pv_pixels_at (&mending->pixels, x, y)
             : NULL;
}

static int
get_shade (const guchar *colour)
{
  return colour[0] + colour[1] + colour[2];
}

static int
compare_shades (gconstpointer a, gconstpointer b)
{
  return get_shade (*(const guchar *const *)a) - get_shade (*(const guchar *const *)b);
}

/* Each is (nullable). */
static const guchar *
choose (const guchar *a, const guchar *b, bool darker)
{
  if (a == NULL || b == NULL)
    return a != NULL ? a : b;
  return (get_shade (a) < get_shade (b)) == darker ? a : b;
}

/* Pixels at even steps from @from, over @length of @step, as far as the fog; the darkest first. */
static Run
sample (const PvMending *mending, PvPoint from, PvPoint step, int length)
{
  Run run = { 0 };

  for (; run.count < MOST_RUN; run.count++)
    {
      int along = run.count * length / MOST_RUN;

      run.colours[run.count] = borrow (mending, from.x + along * step.x, from.y + along * step.y);
      if (run.colours[run.count] == NULL)
        break;
    }
  qsort (run.colours, (gsize)run.count, sizeof *run.colours, compare_shades);
  return run;
}

/* What comes to the ends of a row or a column of @patch, which starts at @first and goes by
 * @step. Ink counts if it runs on, unlike a figure or a wall that the patch's edge lies along. */
static Line
find_line (const PvMending *mending, PvBox patch, PvPoint first, PvPoint step)
{
  int length = step.x ? patch.width : patch.height, reach = MAX (patch.width, patch.height);
  PvPoint start = { first.x - step.x, first.y - step.y };
  PvPoint end = { first.x + length * step.x, first.y + length * step.y };
  Run before = sample (mending, start, (PvPoint){ -step.x, -step.y }, reach);
  Run after = sample (mending, end, step, reach);
  int count = MAX (before.count, after.count);
  int most = MIN (before.count, after.count) > 0 ? 3 * count / 4 : 9 * count / 16;
  const guchar *ends =
      choose (borrow (mending, start.x, start.y), borrow (mending, end.x, end.y), false);
  const guchar *run = choose (before.count == count ? before.colours[most] : NULL,
                              after.count == count ? after.colours[most] : NULL, true);

  return (Line){ choose (ends, run, false), count <= MOST_RUN / 4 };
}

/* Returns: (nullable): what the lines along the edges of @patch lie on */
static const guchar *
find_ground (const PvMending *mending, PvBox patch)
{
  const guchar *ground = NULL;

  for (int side = 0; side < 2; side++)
    {
      PvPoint column = { side ? patch.x + patch.width : patch.x - 1, patch.y };
      PvPoint row = { patch.x, side ? patch.y + patch.height : patch.y - 1 };

      ground = choose (ground, find_line (mending, patch, column, down).colour, false);
      ground = choose (ground, find_line (mending, patch, row, right).colour, false);
    }
  return ground;
}

static bool
is_doubtful_ink (Line line, Line other)
{
  return line.is_short && 3 * get_shade (line.colour) < get_shade (other.colour);
}

/* Of a row and a column, the line is the one that is least like the @ground (nullable): a corridor
 * runs through rock as a wall does over a floor. Returns: (nullable) */
static const guchar *
cross (Line row, Line column, const guchar *ground)
{
  if (row.colour == NULL || column.colour == NULL)
    return choose (row.colour, column.colour, true);
  return choose (
      row.colour, column.colour,
      !is_doubtful_ink (row, column) && !is_doubtful_ink (column, row)
          && (ground == NULL
              || 2 * get_shade (ground) >= get_shade (row.colour) + get_shade (column.colour)));
}

static void
weave (const PvMending *mending, PvBox patch)
{
  g_autofree Line *columns = g_new (Line, (gsize)patch.width);
  const guchar *ground = find_ground (mending, patch);

  for (int x = 0; x < patch.width; x++)
    columns[x] = find_line (mending, patch, (PvPoint){ patch.x + x, patch.y }, down);
  for (int y = patch.y; y < patch.y + patch.height; y++)
    {
      Line row = find_line (mending, patch, (PvPoint){ patch.x, y }, right);

      for (int x = 0; x < patch.width; x++)
        {
          const guchar *colour = cross (row, columns[x], ground);

          if (colour != NULL)
            mending->put (mending->data, patch.x + x, y, colour);
        }
    }
}

/* Behind a wall, where only a rim is revealed, a plain floor would show the passage among the
 * hatched rock. So the rim at each end of @half, which goes @along the wall, is mirrored into it.
 */
static void
mirror_rim (const PvMending *mending, PvBox half, PvPoint along)
{
  int length = along.x ? half.width : half.height;

  for (int y = half.y; y < half.y + half.height; y++)
    for (int x = half.x; x < half.x + half.width; x++)
      {
        int place = along.x ? x - half.x : y - half.y;
        int back = -1 - 2 * place, on = 2 * (length - place) - 1;
        const guchar *before = borrow (mending, x + back * along.x, y + back * along.y);
        const guchar *after = borrow (mending, x + on * along.x, y + on * along.y);

        if (before != NULL || after != NULL)
          mending->put (mending->data, x, y,
                        after == NULL || (before != NULL && -back < on) ? before : after);
      }
}

/* @outer: the middle of its side that is away from the wall */
static void
cover_half (const PvMending *mending, PvBox half, PvPoint along, PvPoint outer)
{
  weave (mending, half);
  if (borrow (mending, outer.x, outer.y) == NULL)
    mirror_rim (mending, half, along);
}

/* It is drawn in the darkest ink around. */
static void
draw_wall (const PvMending *mending, PvBox patch, const PvMask *wall)
{
  const guchar *ink = NULL;

  for (int y = patch.y - 1; y <= patch.y + patch.height; y++)
    for (int x = patch.x - 1; x <= patch.x + patch.width; x++)
      ink = choose (ink, borrow (mending, x, y), true);
  for (int y = 0; y < patch.height && ink != NULL; y++)
    for (int x = 0; x < patch.width; x++)
      if (pv_mask_has (wall, x, y))
        mending->put (mending->data, patch.x + x, patch.y + y, ink);
}

/* What comes to one side of an upright or a level wall ends there. */
void
pv_mending_cover (const PvMending *mending, PvBox patch, const PvShape *wall)
{
  g_autoptr (PvMask) mask = pv_mask_new (patch.width, patch.height);
  PvPoint first = { patch.x, patch.y }, end = { patch.x + patch.width, patch.y + patch.height };
  PvBox bounds;
  PvPoint middle;

  pv_mask_paint_polygons (mask, wall, true);
  bounds = pv_mask_get_bounds (mask, (PvBox){ 0, 0, patch.width, patch.height });
  middle =
      (PvPoint){ patch.x + bounds.x + bounds.width / 2, patch.y + bounds.y + bounds.height / 2 };
  if (3 * bounds.width < bounds.height)
    {
      cover_half (mending, pv_box_between (first, (PvPoint){ middle.x, end.y }), down,
                  (PvPoint){ first.x - 1, middle.y });
      cover_half (mending, pv_box_between ((PvPoint){ middle.x, first.y }, end), down,
                  (PvPoint){ end.x, middle.y });
    }
  else if (3 * bounds.height < bounds.width)
    {
      cover_half (mending, pv_box_between (first, (PvPoint){ end.x, middle.y }), right,
                  (PvPoint){ middle.x, first.y - 1 });
      cover_half (mending, pv_box_between ((PvPoint){ first.x, middle.y }, end), right,
                  (PvPoint){ middle.x, end.y });
    }
  else
    weave (mending, patch);
  if (!pv_box_is_empty (bounds))
    draw_wall (mending, patch, mask);
}
