/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/combat/pv-number-pad.h"

#include "ui/widgets/pv-form.h"

#include <glib/gi18n.h>

#define COLUMNS 7
#define MINUS "−"
#define ERASE "⌫"
#define NEXT "→"

typedef struct
{
  PvFindField *find;
  PvIsFull *is_full;
  gpointer data;
} Pad;

/* A space passes to the next die, or parts two scores. A die that is whole passes on by itself. */
static void
press (GtkButton *button, const Pad *pad)
{
  const char *key = gtk_button_get_label (button);
  GtkText *field = pad->find (pad->data);
  bool is_typed = !g_str_equal (key, ERASE) && !g_str_equal (key, NEXT);

  if (field == NULL)
    return;
  if (is_typed)
    {
      gtk_editable_delete_selection (GTK_EDITABLE (field));
      g_signal_emit_by_name (field, "insert-at-cursor", g_str_equal (key, MINUS) ? "-" : key);
    }
  if (g_str_equal (key, ERASE))
    g_signal_emit_by_name (field, "backspace");
  else if (!is_typed || (pad->is_full != NULL && pad->is_full (field, pad->data)))
    {
      gtk_editable_set_position (GTK_EDITABLE (field), -1);
      g_signal_emit_by_name (field, "insert-at-cursor", " ");
    }
}

GtkWidget *
pv_number_pad_new (PvFindField *find, PvIsFull *is_full, gpointer data)
{
  static const char *const keys[] = { "1", "2", "3", "4", "5", MINUS, ERASE,
                                      "6", "7", "8", "9", "0", "d",   NEXT };
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 4,
                                  "column-spacing", 4, "can-focus", FALSE, NULL);
  Pad *pad = g_memdup2 (&(Pad){ find, is_full, data }, sizeof *pad);

  g_object_set_data_full (G_OBJECT (grid), "pad", pad, g_free);
  gtk_widget_add_css_class (grid, "pad");
  for (int i = 0; i < (int)G_N_ELEMENTS (keys); i++)
    {
      GtkWidget *button = gtk_button_new_with_label (keys[i]);

      if (i % COLUMNS == COLUMNS - 1)
        pv_form_explain (button, i < COLUMNS ? _ ("Erase") : _ ("Next Number"));
      g_signal_connect (button, "clicked", G_CALLBACK (press), pad);
      gtk_grid_attach (GTK_GRID (grid), button, i % COLUMNS, i / COLUMNS, 1, 1);
    }
  return grid;
}
