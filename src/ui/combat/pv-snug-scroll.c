/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/combat/pv-snug-scroll.h"

#define PROP_CONTENT 1

struct _PvSnugScroll
{
  GtkWidget parent_instance;
  GtkWidget *window;
  GtkViewport *viewport;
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

static void
pv_snug_scroll_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (PV_SNUG_SCROLL (widget)->window, width, height, -1, NULL);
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
