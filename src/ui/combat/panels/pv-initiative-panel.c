/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Initiative as the players call it. */

#include "base/pv-error.h"
#include "base/pv-text.h"
#include "engine/pv-calls.h"
#include "rules/pv-labels.h"
#include "ui/combat/panels/pv-panels.h"

#include <glib/gi18n.h>

#define MAX_LISTED 40

typedef struct
{
  GtkWidget *text;
  GtkWidget *callers;
  bool ends_round;
  int n_callers;
  PvScore scores[MAX_LISTED]; /* in the order of calling: the party first */
  int n_called;
} Initiative;

static const char *
caller_name (const PvFight *fight, PvId id)
{
  const PvEntry *entry = pv_fight_get_entry (fight, id);

  return fight->rules.order == PV_ORDER_SIDES
             ? pv_label_of_side (pv_fight_get_lead (fight, entry)->figures->side)
             : entry->name;
}

static void
compose (PvPanel *panel, gpointer state, GError **error)
{
  Initiative *form = state;
  g_auto (GStrv) words = g_strsplit_set (pv_form_get_text (form->text), " ,;", -1);

  form->n_called = 0;
  for (char **word = words; *word != NULL; word++)
    if (**word != '\0'
        && (form->n_called == form->n_callers
            || !pv_text_to_int (*word, &form->scores[form->n_called++].score)))
      {
        g_set_error_literal (error, PV_ERROR, PV_ERROR_INVALID,
                             _ ("Type one score for each name, in order, with spaces between."));
        return;
      }
  pv_panel_add (panel, (PvCommand){ form->ends_round ? PV_COMMAND_END_ROUND : PV_COMMAND_INITIATIVE,
                                    .scores = { form->scores, form->n_called } });
}

static void
show (PvPanel *panel, gpointer state, const PvPreview *preview)
{
  const Initiative *form = state;
  /* While a save is awaited, the scores are not rolled yet. */
  const PvFight *after = preview != NULL && preview->applies ? preview->fight : NULL;
  const PvEntry *first = after != NULL ? pv_fight_get_entry (after, after->turn) : NULL;
  g_autofree char *result =
      first != NULL ? g_strdup_printf (_ ("Then it is the turn of %s."), first->name) : NULL;

  pv_form_clear_box (form->callers);
  for (int i = 0; i < form->n_callers; i++)
    {
      const PvEntry *entry =
          after != NULL ? pv_fight_get_entry (after, form->scores[i].entry) : NULL;
      const PvFight *fight = pv_panel_get_fight (panel);
      g_autofree char *name =
          fight->rules.order == PV_ORDER_SIDES
              ? g_strdup (caller_name (fight, form->scores[i].entry))
              : pv_fight_name_entry (fight, pv_fight_get_entry (fight, form->scores[i].entry));
      g_autofree char *line =
          i < form->n_called && preview != NULL
              ? g_strdup_printf (_ ("%s: %d"), name, form->scores[i].score)
          : entry == NULL
              ? g_strdup (name)
              : g_strdup_printf (entry->pinned ? _ ("%s: %d, pinned") : _ ("%s: %d, rolled"), name,
                                 entry->score);

      gtk_box_append (GTK_BOX (form->callers),
                      pv_form_label (line, i < form->n_called    ? "heading"
                                           : i == form->n_called ? "accent"
                                                                 : "dim-label"));
    }
  pv_panel_set_result (panel, result);
}

static void
list_callers (PvSelection *selection, Initiative *form)
{
  GListModel *roster = pv_encounter_get_roster (pv_selection_get_encounter (selection));
  const PvFight *fight = pv_selection_get_fight (selection);

  for (guint i = 0; i < g_list_model_get_n_items (roster) && form->n_callers < MAX_LISTED; i++)
    {
      g_autoptr (PvCombatant) combatant = g_list_model_get_item (roster, i);
      PvId id = pv_combatant_get_id (combatant);
      bool skipped = pv_fight_count_standing (fight, pv_fight_get_entry (fight, id)) == 0;

      for (int j = 0; j < form->n_callers; j++)
        skipped = skipped || caller_name (fight, form->scores[j].entry) == caller_name (fight, id);
      if (!skipped)
        form->scores[form->n_callers++].entry = id;
    }
}

static void
open_panel (PvSelection *selection, bool ends_round)
{
  static const PvPanelKind kind = { sizeof (Initiative), compose, show, .passes_turn = true };
  const PvFight *fight = pv_selection_get_fight (selection);
  g_autofree char *title =
      g_strdup_printf (_ ("Initiative for Round %d"), MAX (1, fight->round + ends_round));
  PvPanel *panel = pv_panel_new (selection, &kind, title);
  Initiative *form = pv_panel_get_state (panel);

  form->ends_round = ends_round;
  list_callers (selection, form);
  form->text =
      pv_panel_add_row (panel, _ ("Scores"), pv_form_number (_ ("4 7 2 9: the rest are rolled")));
  form->callers = pv_panel_add_row (panel, NULL, gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  if (ends_round && pv_round_ends_with_real_saves (selection))
    pv_panel_show_dice (panel, PV_ROLL_BIT (PV_ROLL_SAVE), NULL);
  pv_panel_present (panel, form->text);
}

void
pv_open_initiative (PvSelection *selection)
{
  open_panel (selection, pv_calls_are_for_next_round (pv_selection_get_fight (selection)));
}

void
pv_open_end_of_round (PvSelection *selection)
{
  open_panel (selection, true);
}
