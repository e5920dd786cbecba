/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/pv-builder.h"

/* @files: from pv_zip_read_xml () */
bool pv_docx_is_among (GHashTable *files);

/* Adds the body of a Word document, less its notes, comments and deleted text. */
bool pv_docx_read (PvBuilder *builder, GHashTable *files, GError **error);
