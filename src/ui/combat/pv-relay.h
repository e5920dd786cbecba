/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

/* Gives the key that @controller is handling to whatever has the focus in @top, then to each of its
 * parents up to @top, as if it had been typed there. Returns: whether one had a use for it */
bool pv_relay_key (GtkEventControllerKey *controller, GtkWidget *top);
