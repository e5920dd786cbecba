/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/pv-lines.h"

#include "document/pv-delimited.h"

static bool
is_rule (const char *line, gsize length)
{
  return length >= 3 && strspn (line, "-=_*:|+ \t") >= length && strcspn (line, "-=_*") < length;
}

static const char *
skip_bullet (const char *line)
{
  static const char *const bullets[] = { "- ", "* ", "+ ", "• ", "•\t", "▶ ", "● ", "|" };

  line += strspn (line, " ");
  for (gsize i = 0; i < G_N_ELEMENTS (bullets); i++)
    if (g_str_has_prefix (line, bullets[i]))
      return line + strlen (bullets[i]);
  return line;
}

/* A star is kept only as a sign of multiplication. */
static void
append_words (GString *out, const char *start, const char *end, const char *from, const char *to)
{
  for (const char *p = start; p < end; p++)
    if (strchr (from, *p) != NULL)
      g_string_append_c (out, to[strchr (from, *p) - from]);
    else if (*p != '*' || (p > start && g_ascii_isdigit (p[-1]) && g_ascii_isdigit (p[1])))
      g_string_append_c (out, *p);
}

static void
end_line (GString *out)
{
  while (out->len > 0 && strchr (" \t", out->str[out->len - 1]) != NULL)
    g_string_truncate (out, out->len - 1);
  g_string_append_c (out, '\n');
}

static void
append_text (GString *out, const char *text)
{
  for (const char *line = text; *line != '\0';)
    {
      const char *end = line + strcspn (line, "\n");
      bool has_bars = memchr (line, '|', end - line) != NULL;

      if (!is_rule (line, end - line))
        append_words (out, skip_bullet (line), end, has_bars ? "|\t" : "", "\t ");
      end_line (out);
      line = end + (*end != '\0');
    }
}

/* A row of one cell only frames its text, which keeps its lines. */
void
pv_lines_append_row (GString *out, const PvCellRow *row)
{
  guint filled = 0, last = 0;

  for (guint i = 0; i < row->n_cells; i++)
    if (*row->cells[i].text != '\0' && row->cells[i].merged != PV_MERGED_LEFT)
      {
        filled++;
        last = i;
      }
  if (filled == 1 && (last == 0 || strchr (row->cells[last].text, '\n') != NULL))
    {
      append_text (out, row->cells[last].text);
      return;
    }
  for (guint i = 0; i < row->n_cells; i++)
    {
      const char *text = row->cells[i].text;

      append_words (g_string_append (out, i > 0 ? "\t" : ""), text, text + strlen (text), "\n\t",
                    "  ");
    }
  end_line (out);
}

/* An item under a numbered one is part of it, whatever its own number. */
static void
append_number (GString *out, const PvNode *node, int *numbered_level)
{
  if (node->kind != PV_NODE_ITEM || node->level <= *numbered_level)
    *numbered_level = 0;
  if (node->kind != PV_NODE_ITEM || node->number == PV_NO_NUMBER)
    return;
  g_string_append_printf (out, *numbered_level > 0 ? "— %d. " : "%d. ", node->number);
  *numbered_level = *numbered_level > 0 ? *numbered_level : node->level;
}

char *
pv_lines_write (PvNodes nodes)
{
  GString *out = g_string_new (NULL);
  int numbered_level = 0;

  for (guint i = 0; i < nodes.count; i++)
    {
      const PvNode *node = nodes.items[i];

      /* A note's front matter may hold its only heading. */
      if (pv_node_get_title (node) != NULL)
        append_text (g_string_append (out, "# "), pv_node_get_title (node));
      if (node->kind == PV_NODE_PICTURE || node->kind == PV_NODE_FIELDS)
        continue;
      g_string_append (out, node->after_gap && out->len > 0 ? "\n" : "");
      g_string_append (out, node->kind == PV_NODE_HEADING ? "# " : "");
      append_number (out, node, &numbered_level);
      append_text (out, node->text);
      for (guint j = 0; node->rows != NULL && *node->text == '\0' && j < node->rows->len; j++)
        {
          if (j > 0 && pv_node_row (node, j)->number - pv_node_row (node, j - 1)->number > 1)
            end_line (out);
          pv_lines_append_row (out, pv_node_row (node, j));
        }
    }
  return g_string_free (out, FALSE);
}

PvTree *
pv_lines_cut (const char *lines, char separator)
{
  g_auto (PvBuilder) builder = pv_builder ();
  g_autoptr (PvTree) tree = NULL;

  pv_delimited_read (&builder, lines, separator);
  tree = pv_builder_finish (&builder, NULL);
  return tree != NULL && tree->nodes->len > 0 ? g_steal_pointer (&tree) : NULL;
}
