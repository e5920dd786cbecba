/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lengthening, shortening or clearing a condition that is borne. */

#include "base/pv-text.h"
#include "encounter/pv-card-model.h"
#include "ui/combat/panels/pv-panels.h"

#include <glib/gi18n.h>

typedef struct
{
  PvCondition condition;
  GtkWidget *rounds, *secret, *hp;
  PvConditionKind *variant; /* (nullable) (owned): with another figure */
} Borne;

static void
clear_state (gpointer state)
{
  g_clear_pointer (&((Borne *)state)->variant, pv_condition_kind_unref);
}

static bool
bears (const PvFighter *fighter, PvCondition condition)
{
  for (int i = 0; i < fighter->n_conditions; i++)
    if (g_str_equal (fighter->conditions[i].kind->id, condition.kind->id)
        && fighter->conditions[i].secret == condition.secret)
      return true;
  return false;
}

static void
compose (PvPanel *panel, gpointer state, GError **error)
{
  Borne *form = state;
  PvSelection *selection = pv_panel_get_selection (panel);
  PvCommand command = { PV_COMMAND_CONDITION, .exactly = true, .condition = form->condition };
  int hp = form->condition.kind->hp_each_round;

  clear_state (form);
  if (!pv_form_read_number (form->hp, &hp, error))
    return;
  if (hp != form->condition.kind->hp_each_round)
    {
      form->variant = pv_condition_kind_copy (form->condition.kind);
      form->variant->hp_each_round = hp;
      command.condition.kind = form->variant;
    }
  command.condition.rounds = gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (form->rounds));
  command.condition.secret = pv_form_is_checked (form->secret);
  PV_FOR_EACH_MEMBER (member, pv_panel_get_fight (panel), pv_selection_get_entry (selection))
    if (bears (member, form->condition)
        && (pv_selection_get_fighter (selection) == NULL
            || pv_selection_get_fighter (selection) == member))
      {
        /* A secret condition and an open one are two things. */
        if (command.condition.secret != form->condition.secret)
          pv_panel_add (panel, (PvCommand){ PV_COMMAND_CLEAR, .who = member->id,
                                            .condition = form->condition });
        command.who = member->id;
        pv_panel_add (panel, command);
      }
}

static void
clear_condition (PvPanel *panel)
{
  PvCommand command = pv_selection_command (pv_panel_get_selection (panel), PV_COMMAND_CLEAR);

  command.condition = ((Borne *)pv_panel_get_state (panel))->condition;
  pv_selection_run (pv_panel_get_selection (panel), &command, 1);
}

void
pv_open_badge (PvSelection *selection, const PvFighter *bearer, const char *id, bool secret)
{
  static const PvPanelKind kind = { sizeof (Borne), compose, .clear_state = clear_state };
  PvBadge badge = { .bearer = bearer->id };
  g_autofree char *title = NULL;
  g_autofree char *effect = NULL;
  g_autofree char *hp = NULL;
  PvPanel *panel;
  Borne *form;

  for (int i = 0; i < bearer->n_conditions; i++)
    if (g_str_equal (bearer->conditions[i].kind->id, id)
        && (badge.condition.kind == NULL || bearer->conditions[i].secret == secret))
      badge.condition = bearer->conditions[i];
  if (badge.condition.kind == NULL)
    return;
  title = g_strdup_printf ("%s · %s", pv_selection_get_name (selection),
                           pv_condition_kind_get_label (badge.condition.kind));
  effect = pv_chips_explain_badge (pv_selection_get_fight (selection), &badge);
  hp = pv_text_signed (badge.condition.kind->hp_each_round);
  panel = pv_panel_new (selection, &kind, title);
  form = pv_panel_get_state (panel);
  form->condition = badge.condition;

  pv_panel_add_row (panel, NULL, pv_form_paragraph (effect, "caption"));
  g_signal_connect_swapped (
      pv_panel_add_row (panel, NULL,
                        pv_form_button ("edit-clear-symbolic", _ ("Clear the Condition"), NULL)),
      "clicked", G_CALLBACK (clear_condition), panel);
  form->rounds = pv_panel_add_row (panel, _ ("Rounds"), pv_form_rounds (badge.condition.rounds, 0));
  form->hp = pv_panel_add_row (panel, _ ("HP each round"), pv_form_number (hp));
  pv_panel_show_row (form->hp, badge.condition.kind->hp_each_round != 0);
  form->secret = pv_panel_add_row (
      panel, NULL, pv_form_check (_ ("Secret from the players"), badge.condition.secret));
  pv_panel_present (panel, form->rounds);
}
