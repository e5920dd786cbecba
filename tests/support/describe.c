/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "describe.h"

#include "base/pv-enum.h"
#include "document/pv-read.h"
#include "import/stat-block/pv-attack-text.h"
#include "rules/pv-rules-enums.h"

static void
add_text (GString *line, const char *key, const char *text)
{
  if (text != NULL)
    g_string_append_printf (line, " %s=%s", key, text);
}

static void
add_figure (GString *line, const char *key, int figure)
{
  if (figure != PV_UNSET)
    g_string_append_printf (line, " %s=%d", key, figure);
}

char *
describe_creature (const PvCreature *creature)
{
  GString *line = g_string_new (creature->name);
  g_autofree char *attacks = pv_attack_text_write (creature);
  GFlagsClass *doubts = g_type_class_ref (PV_TYPE_DOUBTS);

  g_string_append (line, " |");
  add_text (line, "n", creature->appearing);
  add_figure (line, "desc", creature->ac_descending);
  add_figure (line, "asc", creature->ac_ascending);
  add_figure (line, "ac?", creature->ac_unsettled);
  add_text (line, "hd", creature->hit_dice);
  add_text (line, "roll", creature->hit_point_dice);
  for (guint i = 0; i < creature->hit_points->len; i++)
    g_string_append_printf (line, i == 0 ? " hp=%d" : ",%d",
                            pv_creature_get_hit_points (creature, i));
  add_figure (line, "thac0", creature->thac0);
  add_figure (line, "bonus", creature->attack_bonus);
  add_figure (line, "rate", creature->rate);
  add_figure (line, "ml",
              creature->morale_2d10 != PV_UNSET ? creature->morale_2d10 : creature->morale_2d6);
  add_figure (line, "xp", creature->xp);
  add_text (line, "size", pv_enum_to_nick (PV_TYPE_SIZE, creature->size));
  add_text (line, "class", pv_enum_to_nick (PV_TYPE_CLASS, creature->character_class));
  add_figure (line, "level", creature->level);
  if (*attacks != '\0')
    g_string_append_printf (line, " | %s", attacks);
  for (guint i = 0; i < doubts->n_values; i++)
    if (creature->nature->doubts & doubts->values[i].value)
      g_string_append_printf (line, " ?%s", doubts->values[i].value_nick);
  g_type_class_unref (doubts);
  return g_string_free (line, FALSE);
}

char *
describe_import (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PvImport) import = pv_import_read_text (text, &error);
  GString *lines = g_string_new (error != NULL ? error->message : NULL);

  for (guint i = 0; import != NULL && i < import->creatures->len; i++)
    {
      g_autofree char *line = describe_creature (import->creatures->pdata[i]);

      g_string_append_printf (lines, i > 0 ? "\n%s" : "%s", line);
    }
  return g_string_free (lines, FALSE);
}

GPtrArray *
read_import_cases (const char *file)
{
  GPtrArray *cases = g_ptr_array_new_with_free_func ((GDestroyNotify)g_strfreev);
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "import", file, NULL);
  g_autofree char *contents = NULL;
  g_auto (GStrv) pieces = NULL;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  pieces = g_strsplit (contents, "\n@@ ", -1);
  for (char **piece = pieces + 1; *piece != NULL; piece++)
    {
      g_autoptr (GString) text = g_string_new (g_strchomp (*piece));
      GStrv parts;

      g_string_replace (text, "\n", "\n=>\n", 1);
      parts = g_strsplit (text->str, "\n=>\n", -1);

      g_assert_cmpuint (g_strv_length (parts), ==, 3);
      g_ptr_array_add (cases, parts);
    }
  return cases;
}

char *
describe_nodes (PvNodes nodes)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < nodes.count; i++)
    {
      const PvNode *node = nodes.items[i];

      g_string_append (text, i > 0 ? "¶" : "");
      if (node->rows == NULL)
        pv_node_write_markdown (node, text);
      for (guint j = 0; node->rows != NULL && j < node->rows->len; j++)
        {
          for (guint k = 0; k < pv_node_row (node, j)->n_cells; k++)
            g_string_append_printf (text, k > 0 ? "|%s" : "[%s",
                                    pv_node_row (node, j)->cells[k].text);
          g_string_append_c (text, ']');
        }
    }
  return g_string_free (text, FALSE);
}

char *
describe_tree (GBytes *document)
{
  g_autoptr (GBytes) bytes = document;
  g_autoptr (GError) error = NULL;
  g_autoptr (PvTree) tree = pv_tree_read (bytes, PV_READ_TEXT_AND_BOXES, &error);

  return tree != NULL ? describe_nodes (pv_nodes_of (tree, 0, tree->nodes->len))
                      : g_strdup (error->message);
}
