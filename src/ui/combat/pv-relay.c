/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/combat/pv-relay.h"

#include "ui/combat/pv-panel.h"

bool
pv_relay_key (GtkEventControllerKey *controller, GtkWidget *top)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (top));
  GtkWidget *panel = focus != NULL ? gtk_widget_get_ancestor (focus, PV_TYPE_PANEL) : NULL;

  /* A panel takes its keys before its fields do. */
  if (panel != NULL && gtk_event_controller_key_forward (controller, panel))
    return true;
  for (GtkWidget *widget = focus; widget != NULL && widget != top;
       widget = gtk_widget_get_parent (widget))
    if (widget != panel && gtk_event_controller_key_forward (controller, widget))
      return true;
  return top != panel && gtk_event_controller_key_forward (controller, top);
}
