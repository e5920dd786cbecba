/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#define PV_TYPE_SNUG_SCROLL (pv_snug_scroll_get_type ())

/* As tall as its "content" is at its width, and scrolls it when there is less room. A scrolled
 * window alone asks for the height of text that is wrapped as narrow as can be. */
G_DECLARE_FINAL_TYPE (PvSnugScroll, pv_snug_scroll, PV, SNUG_SCROLL, GtkWidget)
