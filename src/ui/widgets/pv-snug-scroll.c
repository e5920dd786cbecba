/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/pv-snug-scroll.h"

#define PROP_CONTENT 1

struct _PvSnugScroll
{
  GtkWidget parent_instance;
  GtkWidget *window;
  GtkViewport *viewport;
  int height;
};

G_DEFINE_FINAL_TYPE (PvSnugScroll, pv_snug_scroll, GTK_TYPE_WIDGET)

static void
pv_snug_scroll_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  PvSnugScroll *self = PV_SNUG_SCROLL (widget);

  gtk_widget_measure (self->window, orientation, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0)
    gtk_widget_measure (gtk_viewport_get_child (self->viewport), orientation, for_size, natural,
                        NULL, NULL, NULL);
  *natural = MAX (*natural, *minimum);
}

static gboolean
keep_focus_in_view (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GtkViewport *viewport = PV_SNUG_SCROLL (widget)->viewport;
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  GtkWidget *content = gtk_viewport_get_child (viewport);
  graphene_rect_t bounds;

  if (GTK_IS_TEXT (focus) && gtk_widget_is_ancestor (focus, content)
      && gtk_widget_compute_bounds (gtk_widget_get_parent (focus), content, &bounds))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               bounds.origin.y, bounds.origin.y + bounds.size.height);
  return G_SOURCE_REMOVE;
}

/* A viewport follows the focus, but not a field that its own shrinking hides. */
static void
pv_snug_scroll_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PvSnugScroll *self = PV_SNUG_SCROLL (widget);
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->viewport));
  double length = gtk_adjustment_get_upper (scroll);

  gtk_widget_allocate (self->window, width, height, -1, NULL);
  if (gtk_adjustment_get_upper (scroll) > height
      && (height != self->height || gtk_adjustment_get_upper (scroll) != length))
    gtk_widget_add_tick_callback (widget, keep_focus_in_view, NULL, NULL);
  self->height = height;
}

static GtkSizeRequestMode
pv_snug_scroll_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
pv_snug_scroll_set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  gtk_viewport_set_child (PV_SNUG_SCROLL (object)->viewport, g_value_get_object (value));
}

static void
pv_snug_scroll_dispose (GObject *object)
{
  g_clear_pointer (&PV_SNUG_SCROLL (object)->window, gtk_widget_unparent);
  G_OBJECT_CLASS (pv_snug_scroll_parent_class)->dispose (object);
}

static void
pv_snug_scroll_class_init (PvSnugScrollClass *class)
{
  G_OBJECT_CLASS (class)->set_property = pv_snug_scroll_set_property;
  G_OBJECT_CLASS (class)->dispose = pv_snug_scroll_dispose;
  GTK_WIDGET_CLASS (class)->measure = pv_snug_scroll_measure;
  GTK_WIDGET_CLASS (class)->size_allocate = pv_snug_scroll_size_allocate;
  GTK_WIDGET_CLASS (class)->get_request_mode = pv_snug_scroll_get_request_mode;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (class), GTK_ACCESSIBLE_ROLE_GROUP);
  g_object_class_install_property (
      G_OBJECT_CLASS (class), PROP_CONTENT,
      g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));
}

static void
pv_snug_scroll_init (PvSnugScroll *self)
{
  self->viewport = g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, NULL);
  self->window = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                               "child", self->viewport, NULL);
  gtk_widget_set_parent (self->window, GTK_WIDGET (self));
}
