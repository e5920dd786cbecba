/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/pv-builder.h"

/* Adds a table for each sheet of an OpenDocument file, the one in view first; a text document has
 * none. @files: from pv_zip_read_xml () */
bool pv_ods_read (PvBuilder *builder, GHashTable *files, GError **error);
