/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A whole sheet: of a newcomer, or of the selection. */

#include "ui/combat/panels/pv-panels.h"
#include "ui/widgets/pv-sheet-form.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *form, *count, *initiative;
  PvSheet *before; /* (nullable), as is the next */
  PvSheet *after;
} Editing;

static void
clear_editing (gpointer state)
{
  Editing *form = state;

  g_clear_pointer (&form->before, pv_sheet_free);
  g_clear_pointer (&form->after, pv_sheet_free);
}

static bool
read_form (Editing *form, int *score, GError **error)
{
  g_clear_pointer (&form->after, pv_sheet_free);
  form->after = pv_sheet_form_read (PV_SHEET_FORM (form->form), error);
  if (*pv_form_get_text (pv_sheet_form_get_name_entry (PV_SHEET_FORM (form->form))) == '\0')
    g_clear_error (error);
  return form->after != NULL && pv_form_read_number (form->initiative, score, error);
}

static void
present_form (PvPanel *panel, const PvSheet *sheet)
{
  Editing *form = pv_panel_get_state (panel);

  form->form = pv_panel_add_row (
      panel, NULL,
      pv_sheet_form_new (sheet, pv_panel_get_fight (panel)->ruleset,
                         pv_selection_get_rules (pv_panel_get_selection (panel)), 0, 0));
  g_signal_connect_object (form->form, "changed", G_CALLBACK (pv_panel_refresh), panel,
                           G_CONNECT_SWAPPED);
  form->initiative = pv_panel_add_row (panel, _ ("Initiative"), pv_form_number (NULL));
  pv_panel_present (panel, pv_sheet_form_get_name_entry (PV_SHEET_FORM (form->form)));
}

static void
compose_add (PvPanel *panel, gpointer state, GError **error)
{
  Editing *form = state;
  int score = PV_UNSET;

  if (read_form (form, &score, error))
    pv_panel_add (panel, (PvCommand){ PV_COMMAND_ADD, .add = { form->after,
                                                               gtk_spin_button_get_value_as_int (
                                                                   GTK_SPIN_BUTTON (form->count)),
                                                               score != PV_UNSET, score } });
}

void
pv_open_add (PvSelection *selection)
{
  static const PvPanelKind kind = { sizeof (Editing), compose_add, .clear_state = clear_editing,
                                    .keeps_draft = true };
  g_autoptr (PvSheet) sheet = pv_sheet_new ("");
  PvPanel *panel = pv_panel_new (selection, &kind, _ ("New Combatant"));
  Editing *form = pv_panel_get_state (panel);

  form->count = pv_panel_add_row (panel, _ ("How many"), pv_form_counter (1, PV_MAX_COMBATANTS));
  pv_panel_set_verb (panel, _ ("Add"));
  present_form (panel, sheet);
}

static void
compose_edit (PvPanel *panel, gpointer state, GError **error)
{
  Editing *form = state;
  int score = PV_UNSET;
  PvCommand command;

  if (!read_form (form, &score, error))
    return;
  command = pv_selection_edit (pv_panel_get_selection (panel), form->before, form->after);
  command.edit.has_score = score != PV_UNSET;
  command.edit.score = score;
  pv_panel_add (panel, command);
}

void
pv_open_edit (PvSelection *selection)
{
  static const PvPanelKind kind = { sizeof (Editing), compose_edit, .clear_state = clear_editing,
                                    .keeps_draft = true };
  g_autofree char *title = g_strdup_printf (_ ("%s: sheet"), pv_selection_get_name (selection));
  PvPanel *panel = pv_panel_new (selection, &kind, title);
  Editing *form = pv_panel_get_state (panel);

  form->before = pv_selection_dup_sheet (selection);
  present_form (panel, form->before);
}
