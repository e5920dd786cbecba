/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Setting by hand the uses that are left, and the levels that were drained. */

#include "fight/pv-powers.h"
#include "ui/combat/panels/pv-panels.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *drained;
  GtkWidget *left[PV_MAX_OWNED_POWERS]; /* NULL for a power with no limit */
  PvSpentUses spent[PV_MAX_OWNED_POWERS];
} Wear;

static void
compose (PvPanel *panel, gpointer state, GError **error)
{
  Wear *form = state;
  PvSelection *selection = pv_panel_get_selection (panel);
  const PvFigures *figures = pv_selection_get_face (selection)->figures;
  PvCommand command = pv_selection_command (selection, PV_COMMAND_WEAR);

  command.wear = (PvWear){ true, gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (form->drained)),
                           form->spent };
  for (int i = 0; i < figures->n_powers; i++)
    if (form->left[i] != NULL)
      form->spent[command.wear.n_spent++] =
          (PvSpentUses){ figures->powers[i]->id,
                         pv_power_get_uses (figures->powers[i])
                             - gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (form->left[i])) };
  pv_panel_add (panel, command);
}

static GtkWidget *
add_counter (PvPanel *panel, const char *label, int value, int most)
{
  GtkWidget *counter = pv_form_counter (0, most);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (counter), value);
  return pv_panel_add_row (panel, label, counter);
}

void
pv_open_wear (PvSelection *selection)
{
  static const PvPanelKind kind = { sizeof (Wear), compose };
  const PvFighter *face = pv_selection_get_face (selection);
  g_autofree char *title = g_strdup_printf (_ ("%s: uses left"), pv_selection_get_name (selection));
  PvPanel *panel = pv_panel_new (selection, &kind, title);
  Wear *form = pv_panel_get_state (panel);
  GtkWidget *first = NULL;

  for (int i = 0; i < face->figures->n_powers; i++)
    if (pv_fighter_count_uses (face, i) != PV_NO_LIMIT && !face->figures->powers[i]->of_item)
      {
        const PvPower *power = face->figures->powers[i];

        form->left[i] = add_counter (panel, pv_power_get_label (power),
                                     pv_fighter_count_uses (face, i), pv_power_get_uses (power));
        first = first != NULL ? first : form->left[i];
      }
  form->drained = add_counter (panel, _ ("Lost levels"), face->drained,
                               MAX (1, pv_sheet_get_hit_dice (face->sheet).count));
  pv_panel_present (panel, first != NULL ? first : form->drained);
}
