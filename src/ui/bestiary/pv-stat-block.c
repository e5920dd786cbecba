/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/bestiary/pv-stat-block.h"

#include "base/pv-distance.h"
#include "fight/pv-defences.h"
#include "rules/pv-labels.h"
#include "rules/pv-rules-enums.h"
#include "ui/widgets/pv-form.h"
#include "ui/widgets/pv-sheet-words.h"
#include "ui/widgets/pv-wrap-box.h"

#include <glib/gi18n.h>

static GtkWidget *
new_tiles (const PvSheetWords *words)
{
  GtkWidget *tiles = pv_wrap_box_new ();

  gtk_widget_add_css_class (tiles, "pv-tiles");
  for (int i = 0; i < PV_N_SHEET_FIGURES; i++)
    {
      GtkWidget *tile = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

      gtk_widget_add_css_class (tile, "card");
      gtk_box_append (GTK_BOX (tile), pv_form_label (words->labels[i], "caption dim-label"));
      gtk_box_append (GTK_BOX (tile), pv_form_label (words->values[i], "title-2 numeric"));
      pv_wrap_box_append (PV_WRAP_BOX (tiles), tile);
    }
  return tiles;
}

/* @text: (transfer full) (nullable): without any, there is no line */
static void
add_line (GtkGrid *grid, int *line, const char *title, char *text)
{
  GtkWidget *key, *value;

  if (text != NULL && *text != '\0')
    {
      key = pv_form_paragraph (title, "heading");
      value = pv_form_paragraph (text, NULL);
      g_object_set (key, "valign", GTK_ALIGN_START, "width-chars", 12, "max-width-chars", 14, NULL);
      g_object_set (value, "hexpand", TRUE, "valign", GTK_ALIGN_START, "max-width-chars", 10, NULL);
      gtk_grid_attach (grid, key, 0, *line, 1, 1);
      gtk_grid_attach (grid, value, 1, (*line)++, 1, 1);
    }
  g_free (text);
}

static GtkWidget *
new_lines (const PvCreature *creature, const PvSheet *sheet, const PvSheetWords *words,
           const PvRuleset *ruleset)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, "row-spacing", 6, NULL);
  PvTags tags = pv_sheet_get_tags (sheet);
  GString *attacks = g_string_new (words->attacks);
  int line = 0;

  for (int i = 0; i < sheet->weapons.count; i++)
    {
      g_autofree char *on_hit = pv_sheet_words_describe_on_hit (sheet, &sheet->weapons.items[i]);

      if (on_hit != NULL && strstr (attacks->str, on_hit) == NULL)
        g_string_append_printf (attacks, "\n%s", on_hit);
    }
  add_line (grid, &line, _ ("What it is"), pv_tags_describe (&tags));
  add_line (grid, &line, _ ("Size"), g_strdup (pv_label_of (PV_TYPE_SIZE, (int)sheet->size)));
  add_line (grid, &line, _ ("Number appearing"), g_strdup (creature->appearing));
  add_line (grid, &line, _ ("Movement"),
            sheet->move != PV_UNSET ? pv_distance_describe (sheet->move) : NULL);
  add_line (grid, &line, _ ("Saving throws"), pv_sheet_words_list_saves (sheet, ruleset, 0));
  add_line (grid, &line, _ ("Attacks"), g_string_free (attacks, FALSE));
  add_line (grid, &line, _ ("Defences"), pv_sheet_describe_defences (sheet));
  for (int i = 0; i < sheet->powers.count; i++)
    add_line (grid, &line, pv_power_get_label (&sheet->powers.items[i]),
              pv_sheet_words_describe_power (sheet, &sheet->powers.items[i]));
  add_line (grid, &line, _ ("Special"), g_strdup (creature->special));
  add_line (grid, &line, _ ("Notes"), g_strdup (creature->notes));
  return GTK_WIDGET (grid);
}

GtkWidget *
pv_stat_block_new (const PvCreature *creature, const PvRuleset *ruleset)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PvSheet) sheet = pv_creature_to_sheet (creature, ruleset, &error);
  g_autoptr (PvSheetWords) words = pv_sheet_words_new_for_creature (creature, ruleset, NULL);
  GtkWidget *box;

  if (sheet == NULL)
    return pv_form_paragraph (error->message, "error");
  box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 16);
  gtk_box_append (GTK_BOX (box), new_tiles (words));
  gtk_box_append (GTK_BOX (box), new_lines (creature, sheet, words, ruleset));
  return box;
}
