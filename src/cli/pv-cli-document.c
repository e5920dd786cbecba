/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/pv-cli.h"
#include "document/pv-read.h"

#include <glib/gi18n.h>

static void
print_tree (const PvTree *tree)
{
  g_autoptr (GString) out = g_string_new (NULL);
  int page = 0;

  for (guint i = 0; i < tree->nodes->len; i++)
    {
      const PvNode *node = pv_tree_node (tree, i);

      if (node->page > page)
        g_string_append_printf (out, "<!-- %d -->\n\n", page = node->page);
      if (node->sheet != NULL)
        pv_node_write_markdown (&(PvNode){ PV_NODE_HEADING, 1, .text = node->sheet }, out);
      pv_node_write_markdown (node, g_string_append (out, node->sheet != NULL ? "\n\n" : ""));
      g_string_append (out, i + 1 < tree->nodes->len ? "\n\n" : "\n");
    }
  pv_cli_print ("%s", out->str);
}

PvExit
pv_cli_document (char **arguments)
{
  const GOptionEntry options[] = { { NULL } };
  g_auto (GStrv) operands = pv_cli_parse (arguments, _ ("FILE"), options, 1, 1);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (PvTree) tree = NULL;

  if (operands == NULL)
    return PV_EXIT_BAD_USAGE;
  bytes = pv_cli_read (operands[0], &error);
  tree = bytes != NULL ? pv_tree_read (bytes, PV_READ_TEXT_AND_BOXES, &error) : NULL;
  if (tree == NULL)
    return pv_cli_fail (operands[0], error);
  print_tree (tree);
  return PV_EXIT_DONE;
}
