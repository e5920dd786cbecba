/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A check of an ability or a skill, and rising a level. */

#include "fight/pv-defences.h"
#include "rules/pv-labels.h"
#include "rules/pv-levels.h"
#include "rules/pv-rules-enums.h"
#include "ui/combat/panels/pv-panels.h"
#include "ui/widgets/pv-form.h"
#include "ui/widgets/pv-wrap-box.h"

#include <glib/gi18n.h>

typedef struct
{
  const PvFighter *fighter;
  GtkWidget *text, *everyone;
  char *read_text;
  PvPhrase *phrase; /* (nullable) */
} Checking;

static void
clear_checking (gpointer state)
{
  g_clear_pointer (&((Checking *)state)->phrase, pv_phrase_free);
  g_clear_pointer (&((Checking *)state)->read_text, g_free);
}

static void
compose_check (PvPanel *panel, gpointer state, GError **error)
{
  Checking *form = state;
  const PvFight *fight = pv_panel_get_fight (panel);
  const char *text = pv_form_get_text (form->text);
  bool is_new = g_strcmp0 (text, form->read_text) != 0;
  g_autoptr (GArray) who = g_array_new (FALSE, FALSE, sizeof (PvId));

  PV_FOR_EACH_FIGHTER (other, fight)
    if (other == form->fighter
        || (pv_form_is_checked (form->everyone) && pv_fighter_is_ally (other, form->fighter)
            && pv_fighter_is_standing (other)))
      g_array_append_val (who, other->id);
  clear_checking (form);
  form->read_text = g_strdup (text);
  form->phrase = pv_phrase_read_check (text, who, fight, error);
  if (form->phrase == NULL || form->phrase->commands->len == 0)
    return;
  if (is_new)
    pv_panel_show_phrase_dice (panel, form->phrase, PV_ROLL_BIT (PV_ROLL_CHECK),
                               pv_side_rolls_real_dice (form->fighter->figures->side));
  pv_panel_add (panel, g_array_index (form->phrase->commands, PvCommand, 0));
}

static void
on_figure_clicked (GtkWidget *button, const Checking *form)
{
  g_autofree char *text = g_strconcat (g_object_get_data (G_OBJECT (button), "name"), " ", NULL);

  gtk_editable_set_text (GTK_EDITABLE (form->text), text);
  gtk_editable_set_position (GTK_EDITABLE (form->text), -1);
}

/* @figure: (transfer full) */
static void
offer (Checking *form, GtkWidget *box, const char *name, char *figure)
{
  g_autofree char *label = g_strjoin ("\u00a0", name, figure, NULL);
  GtkWidget *button = pv_form_button (NULL, label, "pv-weapon");

  g_free (figure);
  gtk_widget_set_focusable (button, FALSE);
  g_object_set_data_full (G_OBJECT (button), "name", g_strdup (name), g_free);
  g_signal_connect (button, "clicked", G_CALLBACK (on_figure_clicked), form);
  pv_wrap_box_append (PV_WRAP_BOX (box), button);
}

void
pv_open_called_check (PvSelection *selection, PvSaveCheck check, int modifier)
{
  static const PvPanelKind kind = { sizeof (Checking), compose_check, .clear_state = clear_checking,
                                    .rolls_unseen = true };
  const PvFighter *fighter = pv_selection_get_face (selection);
  g_autofree char *title = g_strdup_printf (_ ("%s: check"), fighter->name);
  g_autoptr (GPtrArray) skills = pv_sheet_list_talents (fighter->sheet);
  PvPanel *panel = pv_panel_new (selection, &kind, title);
  Checking *form = pv_panel_get_state (panel);
  GtkWidget *box;

  form->fighter = fighter;
  form->text = pv_panel_add_row (panel, NULL, pv_form_phrase (_ ("dex −2, then the die")));
  pv_form_name (form->text, _ ("An ability or a skill"));
  box = pv_panel_add_row (panel, NULL, pv_wrap_box_new ());
  for (PvAbility ability = 0; ability < PV_N_ABILITIES; ability++)
    offer (form, box, pv_label_of (PV_TYPE_ABILITY, (int)ability),
           g_strdup_printf ("%d", pv_fighter_get_ability (fighter, ability)));
  for (guint i = 0; i < skills->len; i++)
    offer (form, box, pv_talent_get_label (skills->pdata[i]),
           g_strdup_printf (_ ("%d%%"), pv_sheet_get_talent (fighter->sheet, skills->pdata[i],
                                                             fighter->drained)));
  if (check != PV_SAVE_CHECK_NONE)
    {
      g_autofree char *text =
          g_strdup_printf (modifier != 0 ? "%s %+d " : "%s ",
                           pv_label_of (PV_TYPE_SAVE_CHECK, (int)check), modifier);

      gtk_editable_set_text (GTK_EDITABLE (form->text), text);
    }
  form->everyone =
      pv_panel_add_row (panel, NULL, pv_form_check (_ ("Everyone on that side"), false));
  pv_panel_show_dice (panel, PV_ROLL_BIT (PV_ROLL_CHECK), fighter->figures->side);
  pv_panel_present (panel, form->text);
  gtk_editable_set_position (GTK_EDITABLE (form->text), -1);
}

void
pv_open_check (PvSelection *selection)
{
  pv_open_called_check (selection, PV_SAVE_CHECK_NONE, 0);
}

typedef struct
{
  const PvFighter *hero;
  GtkWidget *class;
} Rising;

static void
compose_rise (PvPanel *panel, gpointer state, GError **error)
{
  const Rising *form = state;

  pv_panel_add (
      panel,
      (PvCommand){
          PV_COMMAND_LEVEL_UP, .who = form->hero->id,
          .class =
              pv_sheet_get_class (form->hero->sheet, pv_form_get_choice (form->class)).class });
}

void
pv_open_level_up (PvSelection *selection)
{
  static const PvPanelKind kind = { sizeof (Rising), compose_rise };
  const PvFighter *hero = pv_selection_get_face (selection);
  g_autofree char *title = g_strdup_printf (_ ("%s: a new level"), hero->name);
  PvPanel *panel = pv_panel_new (selection, &kind, title);
  Rising *form = pv_panel_get_state (panel);
  const char *classes[PV_MAX_CLASSES + 1] = { NULL };

  for (int i = 0; i < pv_sheet_count_classes (hero->sheet); i++)
    classes[i] = pv_label_of (PV_TYPE_CLASS, (int)pv_sheet_get_class (hero->sheet, i).class);
  form->hero = hero;
  form->class = pv_panel_add_row (
      panel, _ ("Class"),
      pv_form_choice (classes, MAX (pv_sheet_find_next_class (hero->sheet, hero->drained), 0)));
  pv_panel_show_row (form->class, classes[1] != NULL);
  pv_panel_show_dice (panel, PV_ROLL_BIT (PV_ROLL_HP), hero->figures->side);
  pv_panel_present (panel, NULL);
}
