/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/combat/pv-card-grid.h"

#include "ui/combat/pv-card.h"

#define GAP 6
#define SIDE_GAP 6 /* more, between the party and the foes */
#define LEAST_WIDTH 172
#define LEAST_ROOMY_WIDTH 240
#define GREATEST_WIDTH 440
#define USUAL_COLUMNS 3
#define MOST_SLACK 24 /* over a card in full: a line of badges */

typedef struct
{
  GtkWidget *first;
  int n_cards; /* 0 for another child */
  int gap;     /* above it */
  int least, natural, height;
} Row;

struct _PvCardGrid
{
  GtkWidget parent_instance;
  int heroes;
  guint cast;
  GArray *plan; /* Row, as they were shared out for the next two */
  int width, height;
};

G_DEFINE_FINAL_TYPE (PvCardGrid, pv_card_grid, GTK_TYPE_WIDGET)

void
pv_card_grid_set_cast (PvCardGrid *self, int heroes, guint cast)
{
  if (self->heroes == heroes && self->cast == cast)
    return;
  self->heroes = heroes;
  self->cast = cast;
  g_array_set_size (self->plan, 0);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

/* The party fills its rows evenly: four heroes make one row, and six make two of three. */
static int
count_columns (PvCardGrid *self, int width)
{
  int least =
      gtk_widget_has_css_class (GTK_WIDGET (self), "roomy") ? LEAST_ROOMY_WIDTH : LEAST_WIDTH;
  int most = MAX ((width + GAP) / (least + GAP), 1);
  int rows = MAX ((self->heroes + most - 1) / most, 1);

  return MIN (
      MAX (MAX (USUAL_COLUMNS, (self->heroes + rows - 1) / rows), width / GREATEST_WIDTH + 1),
      most);
}

static int
get_least_width (GtkWidget *child)
{
  int least;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  return least;
}

/* Returns: (transfer full): of Row */
static GArray *
list_rows (PvCardGrid *self, int width)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (Row));
  int columns = count_columns (self, width);
  Row *row = NULL;
  int gap = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      bool is_card = PV_IS_CARD (child);
      int least;
      int natural;

      if (!is_card)
        gap = rows->len > 0 ? GAP + SIDE_GAP : 0;
      if (!is_card || (row != NULL && (row->n_cards == 0 || row->n_cards == columns)))
        row = NULL;
      if (!gtk_widget_get_visible (child))
        continue;
      if (row == NULL)
        {
          g_array_append_vals (rows, &(Row){ child, .gap = gap }, 1);
          row = &g_array_index (rows, Row, rows->len - 1);
          gap = GAP;
        }
      gtk_widget_measure (
          child, GTK_ORIENTATION_VERTICAL,
          MAX (is_card ? (width + GAP) / columns - GAP : width, get_least_width (child)), &least,
          &natural, NULL, NULL);
      row->n_cards += is_card;
      row->least = MAX (row->least, least);
      row->natural = MAX (row->natural, is_card ? natural : least);
    }
  return rows;
}

static int
add_up_least (const GArray *rows)
{
  int height = 0;

  for (guint i = 0; i < rows->len; i++)
    height += g_array_index (rows, Row, i).gap + g_array_index (rows, Row, i).least;
  return height;
}

/* Each row of cards gets as much of @spare as the others, up to @slack over its natural height.
 * Returns: what is left */
static int
grow (GArray *rows, int spare, int slack)
{
  for (int before = -1; spare != before;)
    {
      before = spare;
      for (guint i = 0; i < rows->len && spare > 0; i++)
        {
          Row *row = &g_array_index (rows, Row, i);
          bool grows = row->n_cards > 0 && row->height < row->natural + slack;

          row->height += grows;
          spare -= grows;
        }
    }
  return spare;
}

static void
share_out (GArray *rows, int spare)
{
  for (guint i = 0; i < rows->len; i++)
    g_array_index (rows, Row, i).height = g_array_index (rows, Row, i).least;
  grow (rows, grow (rows, spare, 0), MOST_SLACK);
}

/* Returns: whether @rows can keep the heights that were planned, which they are then given */
static bool
follow_plan (const PvCardGrid *self, GArray *rows, int height)
{
  int total = 0;

  if (self->plan->len != rows->len)
    return false;
  for (guint i = 0; i < rows->len; i++)
    {
      Row *row = &g_array_index (rows, Row, i);

      row->height =
          MAX (row->least, row->n_cards > 0 ? g_array_index (self->plan, Row, i).height : 0);
      total += row->gap + row->height;
    }
  return total <= height;
}

static void
pv_card_grid_measure (GtkWidget *grid, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  g_autoptr (GArray) rows = orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0
                                ? list_rows (PV_CARD_GRID (grid), for_size)
                                : NULL;

  *minimum = rows != NULL ? add_up_least (rows) : 0;
  for (GtkWidget *child = gtk_widget_get_first_child (grid);
       child != NULL && orientation == GTK_ORIENTATION_HORIZONTAL;
       child = gtk_widget_get_next_sibling (child))
    *minimum = MAX (*minimum, get_least_width (child));
  *natural = *minimum;
}

static void
pv_card_grid_size_allocate (GtkWidget *grid, int width, int height, int baseline)
{
  PvCardGrid *self = PV_CARD_GRID (grid);
  GArray *rows = list_rows (self, width);
  int step = (width + GAP) / count_columns (self, width);
  int top = 0;

  if (width != self->width || height > self->height || !follow_plan (self, rows, height))
    share_out (rows, height - add_up_least (rows));
  g_array_unref (self->plan);
  self->plan = rows;
  self->width = width;
  self->height = height;
  for (guint i = 0; i < rows->len; i++)
    {
      const Row *row = &g_array_index (rows, Row, i);
      GtkWidget *child = row->first;

      top += row->gap;
      for (int column = 0; column < MAX (row->n_cards, 1);
           column++, child = gtk_widget_get_next_sibling (child))
        gtk_widget_size_allocate (
            child,
            &(GtkAllocation){ column * step, top,
                              MAX (row->n_cards > 0 ? step - GAP : width, get_least_width (child)),
                              row->height },
            -1);
      top += row->height;
    }
}

static GtkSizeRequestMode
pv_card_grid_get_request_mode (GtkWidget *grid)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
pv_card_grid_dispose (GObject *object)
{
  GtkWidget *card;

  while ((card = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (card);
  g_clear_pointer (&PV_CARD_GRID (object)->plan, g_array_unref);
  G_OBJECT_CLASS (pv_card_grid_parent_class)->dispose (object);
}

static void
pv_card_grid_class_init (PvCardGridClass *class)
{
  G_OBJECT_CLASS (class)->dispose = pv_card_grid_dispose;
  GTK_WIDGET_CLASS (class)->measure = pv_card_grid_measure;
  GTK_WIDGET_CLASS (class)->size_allocate = pv_card_grid_size_allocate;
  GTK_WIDGET_CLASS (class)->get_request_mode = pv_card_grid_get_request_mode;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
pv_card_grid_init (PvCardGrid *self)
{
  self->plan = g_array_new (FALSE, FALSE, sizeof (Row));
}
