/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/stat-block/pv-fields.h"

#include "base/pv-text.h"
#include "import/pv-tidy.h"
#include "import/stat-block/pv-layout.h"

PvBlock *
pv_fields_to_block (const PvNode *node)
{
  g_autoptr (PvBlock) block = pv_block_new ();

  for (guint i = 0; i < node->rows->len; i++)
    {
      const PvCellRow *row = pv_node_row (node, i);
      const char *label = pv_cell_row_get (row, 0);
      PvTopic topic = row->n_cells > 2 ? PV_TOPIC_SPECIAL : pv_topic_of_cell (label);
      g_autofree char *figures = pv_tidy_figures (pv_cell_row_get (row, 1));
      g_autofree char *value = pv_text_to_line (g_strdelimit (figures, "*", ' '), -1);
      g_autofree char *point = g_strdup_printf ("%s: %s", label, value);
      g_autofree char *sentence = g_strdup_printf ("%s. %s", label, value);
      g_autofree char *blow = row->n_cells > 2 ? pv_layout_read_blow (sentence) : NULL;

      if (blow != NULL)
        pv_block_add (block, PV_TOPIC_MELEE, label, blow);
      else if (topic != PV_TOPIC_NONE)
        pv_block_add (block, topic, label, row->n_cells > 2 ? point : value);
      else
        pv_block_add_unread (block, point, -1);
    }
  return pv_block_count_figures (block) >= 2 ? g_steal_pointer (&block) : NULL;
}
