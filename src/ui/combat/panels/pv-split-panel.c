/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Splitting a horde. */

#include "ui/combat/panels/pv-panels.h"

#include "engine/pv-formation.h"

#include <glib/gi18n.h>

#define MAX_NAMED 20

typedef struct
{
  GtkWidget *count, *names;
  GArray *leavers;    /* PvId, in the horde's order */
  GHashTable *picked; /* of ids: a click on a chip takes over from the count */
} Split;

static void
clear_state (gpointer state)
{
  g_array_unref (((Split *)state)->leavers);
  g_hash_table_unref (((Split *)state)->picked);
}

static void
compose (PvPanel *panel, gpointer state, GError **error)
{
  Split *form = state;
  const PvFight *fight = pv_panel_get_fight (panel);
  g_autoptr (GString) names = g_string_new (NULL);

  g_array_set_size (form->leavers, 0);
  PV_FOR_EACH_MEMBER (member, fight, pv_selection_get_entry (pv_panel_get_selection (panel)))
    if (g_hash_table_contains (form->picked, GINT_TO_POINTER (member->id)))
      g_array_append_val (form->leavers, member->id);
  pv_panel_show_row (form->count, form->leavers->len == 0);
  if (form->leavers->len == 0)
    pv_formation_choose_leavers (fight, pv_selection_get_entry (pv_panel_get_selection (panel)),
                                 gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (form->count)),
                                 form->leavers);
  for (guint i = 0; i < MIN (form->leavers->len, MAX_NAMED + 1); i++)
    g_string_append_printf (
        names, i > 0 ? ", %s" : "%s",
        i < MAX_NAMED ? pv_fight_get_fighter (fight, g_array_index (form->leavers, PvId, i))->name
                      : "…");
  pv_form_set_text (form->names, names->str);
  pv_panel_add (panel, (PvCommand){ PV_COMMAND_SPLIT,
                                    .targets = (const PvId *)(gpointer)form->leavers->data,
                                    .n_targets = (int)form->leavers->len });
}

static bool
pick (PvPanel *panel, gpointer state, const PvEntry *entry, const PvFighter *fighter)
{
  const Split *form = state;

  if (fighter == NULL || entry != pv_selection_get_entry (pv_panel_get_selection (panel)))
    return false;
  if (!g_hash_table_remove (form->picked, GINT_TO_POINTER (fighter->id)))
    g_hash_table_add (form->picked, GINT_TO_POINTER (fighter->id));
  pv_panel_refresh (panel);
  return true;
}

void
pv_open_split (PvSelection *selection)
{
  static const PvPanelKind kind = { sizeof (Split), compose, .pick = pick,
                                    .clear_state = clear_state };
  const PvFight *fight = pv_selection_get_fight (selection);
  const PvEntry *horde = pv_selection_get_entry (selection);
  int half = pv_fight_count_standing (fight, horde) / 2;
  PvPanel *panel = pv_panel_new (selection, &kind, _ ("Split the Horde"));
  Split *form = pv_panel_get_state (panel);

  form->leavers = g_array_new (FALSE, FALSE, sizeof (PvId));
  form->picked = g_hash_table_new (NULL, NULL);
  pv_panel_add_row (
      panel, NULL,
      pv_form_paragraph (_ ("Say how many leave, or click their chips."), "dim-label"));
  form->count = pv_panel_add_row (panel, _ ("How many leave"),
                                  pv_form_counter (1, pv_fight_count_members (fight, horde) - 1));
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (form->count), half);
  form->names = pv_panel_add_row (panel, NULL, pv_form_paragraph (NULL, NULL));
  pv_panel_present (panel, form->count);
}
