/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "import/pv-source.h"
#include "rules/pv-table.h"

/* Reads a table from a document's lines ("01-05 text"), list or cells, or from Paravent's own
 * JSON. The die is the one written above the rows, or else the one that fits
 * them.
 * @name: for a table that has no title
 * @warnings: (out) (transfer full): translated sentences: lines left out, gaps and overlaps
 * Returns: (transfer full) (nullable) */
PvTable *pv_table_import (GBytes *bytes, const char *name, GStrv *warnings, GError **error);

/* The same in two steps, between which another sheet can be offered. @sheet: (nullable)
 * Returns: (transfer full) (nullable), for both */
PvSource *pv_table_open_source (GBytes *bytes, const char *sheet, GError **error);
PvTable *pv_table_import_source (const PvSource *source, const char *name, GStrv *warnings,
                                 GError **error);
