/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pv-workspace.h"

#include <adwaita.h>

#define PV_TYPE_WINDOW (pv_window_get_type ())

/* The game master's window: the Library, or the pages of one encounter. A page is given its models,
 * and speaks to the window by action: win.undo, win.redo, win.show-page (s: its name), and those of
 * pv-notices.h. */
G_DECLARE_FINAL_TYPE (PvWindow, pv_window, PV, WINDOW, AdwApplicationWindow)

/* Returns: (transfer none) */
PvWorkspace *pv_window_get_workspace (PvWindow *self);
/* Returns: (transfer none): NULL in the Library, as do the next three */
PvDocument *pv_window_get_document (PvWindow *self);
PvEncounter *pv_window_get_encounter (PvWindow *self);
GtkWidget *pv_window_get_visible_page (PvWindow *self);
/* Builds the page if need be, without showing it. */
GtkWidget *pv_window_get_page (PvWindow *self, const char *name);

/* Keeps what is being typed, saves what it can, and closes with no question. */
void pv_window_shut_down (PvWindow *self);
