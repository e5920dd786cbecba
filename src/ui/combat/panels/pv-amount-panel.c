/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Damage and healing by hand. */

#include "ui/combat/panels/pv-panels.h"

#include "ui/widgets/pv-wrap-box.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *amount, *harms, *temporary;
  guint64 pressed;       /* PV_TAG_BIT */
  PvFreshBlow blow;      /* its target is the victim, until another is picked */
  const PvSheet *harmed; /* the sheet that @harms were offered for */
} Amount;

/* Returns: (nullable): NULL when it is the selection */
static const PvFighter *
get_struck (PvPanel *panel, const Amount *form)
{
  return *pv_form_get_text (form->amount) != '+'
             ? pv_fight_get_fighter (pv_panel_get_fight (panel), form->blow.target)
             : NULL;
}

static void offer_harms (PvPanel *panel, const PvSheet *victim);

static void
compose (PvPanel *panel, gpointer state, GError **error)
{
  const char *text = pv_form_get_text (((Amount *)state)->amount);
  PvSelection *selection = pv_panel_get_selection (panel);
  const PvFighter *struck = get_struck (panel, state);
  PvCommand command = struck != NULL ? (PvCommand){ PV_COMMAND_DAMAGE, .who = struck->id }
                                     : pv_selection_command (selection, PV_COMMAND_DAMAGE);

  offer_harms (panel, (struck != NULL ? struck : pv_selection_get_face (selection))->sheet);
  pv_panel_set_title (panel, struck != NULL ? struck->name : pv_selection_get_name (selection));
  pv_panel_set_doubt (panel, struck != NULL && ((Amount *)state)->blow.was_harmless ? _ (
                                 "That did no damage, and needed no more dice. Is this a wound?")
                                                                                    : NULL);

  pv_panel_set_verb (panel, *text == '+' ? _ ("Heal") : _ ("Deal Damage"));
  pv_panel_show_row (((Amount *)state)->harms, *text != '+');
  pv_panel_show_row (((Amount *)state)->temporary, *text == '+');
  if (!pv_phrase_read_amount (text, pv_panel_get_fight (panel), &command, error))
    return;
  command.temporary =
      command.temporary || (*text == '+' && pv_form_is_checked (((Amount *)state)->temporary));
  command.tags.known |= *text != '+' ? ((Amount *)state)->pressed : 0;
  pv_panel_add (panel, command);
}

/* A horde is summed up, so that nobody wounds twenty goblins by mistake. */
static void
show (PvPanel *panel, gpointer state, const PvPreview *preview)
{
  PvSelection *selection = pv_panel_get_selection (panel);
  int count =
      pv_fight_count_members (pv_panel_get_fight (panel), pv_selection_get_entry (selection));
  g_autofree char *text = g_strdup_printf (
      ngettext ("This is for %d member of the horde. Click a chip to pick one.",
                "This is for all %d members of the horde. Click a chip to pick one.", count),
      count);

  if (pv_selection_get_fighter (selection) == NULL && get_struck (panel, state) == NULL)
    pv_panel_set_result (panel, text);
}

static bool
pick (PvPanel *panel, gpointer state, const PvEntry *entry, const PvFighter *fighter)
{
  PvSelection *selection = pv_panel_get_selection (panel);

  pv_selection_select (selection, entry->id, fighter != NULL ? fighter->id : 0);
  ((Amount *)state)->blow.target = 0;
  pv_panel_refresh (panel);
  return true;
}

static void
step (PvPanel *panel, gpointer state, int direction)
{
  PvSelection *selection = pv_panel_get_selection (panel);

  pv_selection_step (selection, direction, true);
  pick (panel, state, pv_selection_get_entry (selection), pv_selection_get_fighter (selection));
}

static void
on_harm_toggled (GtkWidget *button, PvPanel *panel)
{
  ((Amount *)pv_panel_get_state (panel))->pressed ^=
      PV_TAG_BIT (pv_tag_find_typed (gtk_widget_get_name (button)));
  pv_panel_refresh (panel);
}

/* The kinds of harm that make a difference to @victim. */
static void
offer_harms (PvPanel *panel, const PvSheet *victim)
{
  Amount *form = pv_panel_get_state (panel);
  PvTags tags = victim->regenerates.except;

  if (form->harmed == victim)
    return;
  form->harmed = victim;
  form->pressed = 0;
  pv_wrap_box_clear (PV_WRAP_BOX (form->harms));

  for (int i = 0; i < victim->defences.count; i++)
    if (victim->defences.items[i].takes == PV_TAKES_HALF
        || victim->defences.items[i].takes == PV_TAKES_DOUBLE)
      tags.known |= victim->defences.items[i].against.known;
  for (PvTag tag = 0; tag < PV_N_TAGS; tag++)
    if (pv_tags_has (&tags, tag))
      {
        GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", pv_tag_get_label (tag),
                                          "name", pv_tag_get_id (tag), "focusable", FALSE, NULL);

        gtk_widget_add_css_class (button, "pv-weapon");
        g_signal_connect (button, "toggled", G_CALLBACK (on_harm_toggled), panel);
        pv_wrap_box_append (PV_WRAP_BOX (form->harms), button);
      }
}

static void
open_amount (PvSelection *selection, const char *typed, PvFreshBlow blow)
{
  static const PvPanelKind kind = { sizeof (Amount), compose, show, pick, step };
  PvPanel *panel = pv_panel_new (selection, &kind, pv_selection_get_name (selection));
  Amount *form = pv_panel_get_state (panel);

  form->blow = blow;
  gtk_widget_add_css_class (GTK_WIDGET (panel), "wound");
  form->amount =
      pv_panel_add_row (panel, _ ("Hit points"), pv_form_phrase (_ ("7, 4 fire, or +7 to heal")));
  pv_panel_keep_pad (panel);
  form->harms = pv_panel_add_row (panel, NULL, pv_wrap_box_new ());
  form->temporary =
      pv_panel_add_row (panel, NULL, pv_form_check (_ ("Temporary hit points"), false));
  gtk_editable_set_text (GTK_EDITABLE (form->amount), typed);
  pv_panel_present (panel, form->amount);
  gtk_editable_set_position (GTK_EDITABLE (form->amount), -1);
}

void
pv_open_amount (PvSelection *selection, const char *typed)
{
  open_amount (selection, typed, (PvFreshBlow){ 0 });
}

void
pv_open_typed_amount (PvSelection *selection)
{
  open_amount (selection, "", pv_selection_get_fresh_blow (selection));
}
