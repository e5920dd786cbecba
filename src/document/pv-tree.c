/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "document/pv-tree.h"

static void
node_free (gpointer data)
{
  PvNode *node = data;

  for (guint i = 0; node->rows != NULL && i < node->rows->len; i++)
    g_free (pv_node_row (node, i)->cells);
  g_clear_pointer (&node->rows, g_array_unref);

  g_free (node);
}

PvTree *
pv_tree_new (void)
{
  PvTree *self = g_new (PvTree, 1);

  *self = (PvTree){ g_ptr_array_new_with_free_func (node_free), g_string_chunk_new (4096),
                    g_ptr_array_new_with_free_func ((GDestroyNotify)g_array_unref),
                    g_ptr_array_new_with_free_func (g_free) };
  return self;
}

void
pv_tree_free (PvTree *self)
{
  g_ptr_array_unref (self->nodes);
  g_string_chunk_free (self->strings);
  g_ptr_array_unref (self->runs);
  g_ptr_array_unref (self->pictures);
  g_free (self);
}

static void
write_words (GString *out, const char *text, gsize length, const char *line_break)
{
  for (const char *p = text; p < text + length; p++)
    {
      bool starts_line = out->len == 0 || out->str[out->len - 1] == '\n';

      if (strchr (starts_line ? "\\*_`[<|#>" : "\\*_`[<|", *p) != NULL)
        g_string_append_c (out, '\\');
      if (*p == '\n')
        g_string_append (out, line_break);
      else
        g_string_append_c (out, *p);
    }
}

static void
write_runs (const PvNode *node, GString *out, const char *line_break)
{
  static const char *const marks[] = { "", "**", "*", "***" };
  guint done = 0;

  for (guint i = 0; node->runs != NULL && i < node->runs->len; i++)
    {
      const PvStyledRun *run = &g_array_index (node->runs, PvStyledRun, i);
      const char *mark = marks[run->style & (PV_STYLE_BOLD | PV_STYLE_ITALIC)];

      write_words (out, node->text + done, run->start - done, line_break);
      write_words (g_string_append (out, mark), node->text + run->start, run->end - run->start,
                   line_break);
      g_string_append (out, mark);
      done = run->end;
    }
  write_words (out, node->text + done, strlen (node->text + done), line_break);
}

static void
write_rows (const PvNode *node, GString *out)
{
  guint width = 0;

  for (guint i = 0; i < node->rows->len; i++)
    width = MAX (width, pv_node_row (node, i)->n_cells);
  for (guint i = 0; i < node->rows->len; i++)
    {
      const PvCellRow *row = pv_node_row (node, i);

      g_string_append (out, i > 0 ? "\n|" : "|");
      for (guint j = 0; j < (i == 0 ? width : row->n_cells); j++)
        {
          const char *text = pv_cell_row_get (row, j);

          write_words (g_string_append_c (out, ' '), text, strlen (text), "<br>");
          g_string_append (out, " |");
        }
      for (guint j = 0; i == 0 && j < width; j++)
        g_string_append (out, j == 0 ? "\n| --- |" : " --- |");
    }
}

void
pv_node_write_markdown (const PvNode *node, GString *out)
{
  switch (node->kind)
    {
    case PV_NODE_TABLE:
    case PV_NODE_FIELDS:
      write_rows (node, out);
      break;
    case PV_NODE_HEADING:
      g_string_append_printf (out, "%.*s ", node->level, "######");
      write_words (out, node->text, strlen (node->text), " ");
      break;
    case PV_NODE_BOX:
      write_runs (node, g_string_append (out, "> "), "\n> ");
      break;
    case PV_NODE_ITEM:
      g_string_append_printf (out, "%*s", 4 * (CLAMP (node->level, 1, 9) - 1), "");
      if (node->number != PV_NO_NUMBER)
        g_string_append_printf (out, "%d", node->number);
      write_runs (node, g_string_append (out, node->number != PV_NO_NUMBER ? ". " : "- "), "\n");
      break;
    case PV_NODE_PICTURE:
      write_words (g_string_append (out, "!["), node->text, strlen (node->text), " ");
      g_string_append (out, "]()");
      break;
    case PV_NODE_PARAGRAPH:
    default:
      write_runs (node, out, "\n");
    }
}

const char *
pv_node_get_title (const PvNode *node)
{
  for (guint i = 0; node->kind == PV_NODE_FIELDS && i < node->rows->len; i++)
    if (g_str_equal (pv_cell_row_get (pv_node_row (node, i), 0), "title"))
      return pv_cell_row_get (pv_node_row (node, i), 1);
  return NULL;
}
