/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/pv-builder.h"

/* Adds a table for each sheet of an Office Open XML workbook, the one in view first; any other
 * archive has none. @files: from pv_zip_read_xml (), which loses those of the sheets */
bool pv_xlsx_read (PvBuilder *builder, GHashTable *files, GError **error);
