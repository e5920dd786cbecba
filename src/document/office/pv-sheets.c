/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "document/office/pv-sheets.h"

#include "base/pv-error.h"
#include "base/pv-limits.h"
#include "base/pv-text.h"

#include <glib/gi18n.h>

bool
pv_sheets_begin (PvBuilder *builder, const char *name, GError **error)
{
  g_autofree char *line = pv_text_to_line (name, -1);

  if (builder->tree->nodes->len >= PV_MAX_WORKSHEETS)
    {
      g_set_error (error, PV_ERROR, PV_ERROR_LIMIT,
                   _ ("Too many sheets: the limit for a workbook is %d."), PV_MAX_WORKSHEETS);
      return false;
    }
  builder->next.sheet = g_string_chunk_insert (builder->tree->strings, line);
  pv_builder_begin_table (builder, PV_NODE_TABLE);
  return true;
}

void
pv_sheets_finish (PvBuilder *builder, const char *in_view)
{
  GPtrArray *sheets = builder->tree->nodes;

  pv_builder_end_table (builder);
  for (guint i = 1; i < sheets->len; i++)
    if (g_strcmp0 (pv_tree_node (builder->tree, i)->sheet, in_view) == 0)
      g_ptr_array_insert (sheets, 0, g_ptr_array_steal_index (sheets, i));
}
