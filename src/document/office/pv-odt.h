/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/pv-builder.h"

/* Adds the body of an OpenDocument text, less its notes and comments.
 * @files: from pv_zip_read_xml () */
bool pv_odt_read (PvBuilder *builder, GHashTable *files, GError **error);
