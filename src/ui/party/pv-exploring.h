/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "encounter/pv-encounter.h"

#include <gtk/gtk.h>

/* What a @party can do between fights, in the place of the turn order. It is a GtkBox.
 * Returns: (transfer floating) */
GtkWidget *pv_exploring_new (PvEncounter *party);
