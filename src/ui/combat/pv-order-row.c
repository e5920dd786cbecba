/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/combat/pv-order-row.h"

struct _PvOrderRow
{
  PvEntryView parent_instance;
};

G_DEFINE_FINAL_TYPE (PvOrderRow, pv_order_row, PV_TYPE_ENTRY_VIEW)

static GdkContentProvider *
start_drag (PvOrderRow *self, double x, double y, GtkDragSource *source)
{
  g_autoptr (GdkPaintable) picture = gtk_widget_paintable_new (GTK_WIDGET (self));
  g_autoptr (GdkPaintable) still = gdk_paintable_get_current_image (picture);

  gtk_drag_source_set_icon (source, still, (int)x, (int)y);
  return gdk_content_provider_new_typed (G_TYPE_INT, pv_entry_view_get_id (self));
}

/* The upper half of a row means before it, and the lower half after it. */
static gboolean
drop (PvOrderRow *self, const GValue *value, double x, double y)
{
  PvSelection *selection = pv_entry_view_get_selection (self);
  const PvEntry *entry =
      pv_fight_get_entry (pv_selection_get_fight (selection), pv_entry_view_get_id (self));

  return entry != NULL
         && pv_selection_run (
             selection,
             &(PvCommand){ PV_COMMAND_REORDER, .entry = g_value_get_int (value),
                           .before = 2 * y < gtk_widget_get_height (GTK_WIDGET (self))
                                         ? entry->id
                                         : entry->next },
             1);
}

static void
pv_order_row_class_init (PvOrderRowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/paravent/Paravent/combat/pv-order-row.ui");
  gtk_widget_class_bind_template_callback (widget_class, pv_entry_view_has_text);
}

static void
pv_order_row_init (PvOrderRow *self)
{
  GtkDragSource *source = gtk_drag_source_new ();
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INT, GDK_ACTION_MOVE);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  g_signal_connect_swapped (source, "prepare", G_CALLBACK (start_drag), self);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (source));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
