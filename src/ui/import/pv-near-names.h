/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "import/pv-table-creatures.h"
#include "storage/pv-user-rules.h"

#include <gtk/gtk.h>

/* Asks which of @names (element-type PvNearName) are meant, and gives those to @table, which is
 * one of @rules. */
void pv_near_names_ask (GtkWindow *parent, PvUserRules *rules, const PvTable *table, GArray *names);
