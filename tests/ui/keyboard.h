/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <stdbool.h>

/* Presses keys on the X server, in the layout that it has now. Each function returns false, having
 * pressed nothing, if the layout lacks a key. */

/* @chord: names of keysyms, with "ctrl", "shift" and "alt": "ctrl+shift+z" */
bool keyboard_press (const char *chord);
bool keyboard_type (const char *text);
