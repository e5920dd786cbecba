/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/combat/pv-result-rows.h"

#include "base/pv-text.h"
#include "ui/widgets/pv-form.h"

#include <glib/gi18n.h>

#define MAX_ROWS 24
#define MOST_BESIDE 18 /* characters; longer words have a line of their own */

void
pv_result_rows_show_change (GtkWidget *label, int change)
{
  g_autofree char *figure = change != 0 ? pv_text_signed (change) : NULL;

  gtk_label_set_text (GTK_LABEL (label), figure);
  pv_form_set_class (label, "error", change < 0);
  pv_form_set_class (label, "success", change > 0);
}

/* Returns: how many lines it takes */
static int
add_row (GtkGrid *grid, int place, const PvResultRow *row)
{
  bool is_long = g_utf8_strlen (row->words, -1) > MOST_BESIDE && row->dice != NULL;
  GtkWidget *cells[] = { pv_form_label (row->who, NULL),
                         pv_form_paragraph (NULL, "caption numeric"),
                         pv_form_paragraph (is_long ? NULL : row->words, "caption"),
                         gtk_label_new (NULL) };

  g_object_set (cells[0], "max-width-chars", 13, "width-chars",
                MIN ((int)g_utf8_strlen (row->who, -1), 11), "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                NULL);
  pv_form_set_tooltip (cells[0], row->who);
  g_object_set (cells[1], "use-markup", TRUE, "label", row->dice != NULL ? row->dice : "",
                "visible", TRUE, "xalign", 1.0, "wrap-mode", PANGO_WRAP_WORD, "max-width-chars", 13,
                NULL);
  g_object_set (cells[2], "hexpand", TRUE, "visible", TRUE, "width-chars", 8, NULL);
  g_object_set (cells[3], "xalign", 1.0, "css-classes",
                (const char *[]){ "heading", "numeric", NULL }, NULL);
  pv_result_rows_show_change (cells[3], row->change);
  gtk_label_set_width_chars (GTK_LABEL (cells[1]),
                             MIN ((int)strlen (gtk_label_get_text (GTK_LABEL (cells[1]))), 9));
  for (int i = 0; i < (int)G_N_ELEMENTS (cells); i++)
    gtk_grid_attach (grid, cells[i], i, place, 1, 1);
  if (is_long)
    gtk_grid_attach (grid, pv_form_paragraph (row->words, "caption"), 0, place + 1, 4, 1);
  return 1 + is_long;
}

void
pv_result_rows_show (GtkGrid *grid, const PvResults *results, GHashTable *elsewhere)
{
  g_autofree char *more = NULL;
  GtkWidget *cell;
  int count = 0, lines = 0;

  while ((cell = gtk_widget_get_first_child (GTK_WIDGET (grid))) != NULL)
    gtk_grid_remove (grid, cell);
  for (guint i = 0; results != NULL && i < results->rows->len; i++)
    {
      const PvResultRow *row = &g_array_index (results->rows, PvResultRow, i);

      if (!g_hash_table_contains (elsewhere, row) && count++ < MAX_ROWS)
        lines += add_row (grid, lines, row);
    }
  gtk_widget_set_visible (GTK_WIDGET (grid), count > 0);
  if (count <= MAX_ROWS)
    return;
  more = g_strdup_printf (ngettext ("%d more", "%d more", count - MAX_ROWS), count - MAX_ROWS);
  gtk_grid_attach (grid, pv_form_label (more, "dim-label"), 0, lines, 4, 1);
}
