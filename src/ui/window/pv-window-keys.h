/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Makes the keys that nothing in @window uses activate its actions. */
void pv_window_keys_add (GtkApplicationWindow *window);

/* Whatever is typed in @other goes to @window, for a compositor may leave the keyboard there. */
void pv_window_keys_take_from (GtkApplicationWindow *window, GtkWindow *other);
/* Keeps the keys coming to @window: Undo from a field that has nothing to undo, and any key once
 * the focus is on something hidden. */
void pv_window_keys_guard (GtkApplicationWindow *window);
