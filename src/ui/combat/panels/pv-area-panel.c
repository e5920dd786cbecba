/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Damage or a condition on several targets, with or without a saving throw. */

#include "fight/pv-powers.h"
#include "rules/pv-labels.h"
#include "ui/combat/panels/pv-melee-fields.h"
#include "ui/combat/panels/pv-panels.h"
#include "ui/combat/panels/pv-save-fields.h"
#include "ui/widgets/pv-wrap-box.h"

#include <glib/gi18n.h>

typedef enum
{
  NO_SAVE,
  SAVE_HALVES,
  SAVE_AVOIDS
} OnSave;

typedef struct
{
  GtkWidget *who, *weakest, *damage, *condition, *on_save;
  PvSaveFields save;
  PvMeleeFields melee;
  GArray *targets;
  PvDice dice;

  const PvConditionKind *kind; /* (nullable) (owned) */
} Area;

static void
clear_state (gpointer state)
{
  Area *form = state;

  g_clear_pointer (&form->targets, g_array_unref);
  pv_melee_fields_clear (&form->melee);
  g_clear_pointer (&form->kind, pv_condition_kind_unref);
}

static bool
read_area_effects (PvPanel *panel, Area *form, PvArea *area, GError **error)
{
  if (*pv_form_get_text (form->damage) != '\0')
    {
      if (!pv_dice_parse (&form->dice, pv_form_get_text (form->damage), error))
        return false;
      area->damage = &form->dice;
    }
  area->condition = pv_panel_read_condition (panel, form->condition, error);
  form->kind = area->condition.kind;
  return *error == NULL && (area->damage != NULL || form->kind != NULL);
}

static bool
keep_weakest (PvPanel *panel, const Area *form, GError **error)
{
  PvRandom random = pv_panel_get_lexicon (panel).random;
  PvDice dice;
  int hit_dice;

  if (*pv_form_get_text (form->weakest) == '\0')
    return true;
  if (!pv_dice_parse (&dice, pv_form_get_text (form->weakest), error))
    return false;
  hit_dice = pv_dice_roll_sum (&dice, &random) + dice.bonus;
  pv_fight_keep_weakest (pv_panel_get_fight (panel), form->targets, hit_dice);
  return true;
}

static void
compose (PvPanel *panel, gpointer state, GError **error)
{
  Area *form = state;
  PvCommand command = { PV_COMMAND_AREA };

  clear_state (form);
  pv_melee_fields_read (&form->melee, pv_panel_get_fight (panel), NULL);
  if (!pv_save_fields_read (&form->save, panel, pv_form_get_choice (form->on_save) != NO_SAVE,
                            &command, error))
    return;
  command.area.save.halves = pv_form_get_choice (form->on_save) == SAVE_HALVES;
  form->targets =
      pv_phrase_read_targets (pv_form_get_text (form->who), pv_panel_get_fight (panel), error);
  if (form->targets == NULL || !keep_weakest (panel, form, error))
    return;
  command.targets = (const PvId *)(gpointer)form->targets->data;
  command.n_targets = (int)form->targets->len;
  pv_melee_fields_read (&form->melee, pv_panel_get_fight (panel), &command);

  if (read_area_effects (panel, form, &command.area, error) && command.n_targets > 0)
    pv_panel_add (panel, command);
}

static void
add_target (const Area *form, const char *name)
{
  const char *old = pv_form_get_text (form->who);
  g_autofree char *text = g_strconcat (old, *old != '\0' ? ", " : "", name, NULL);

  gtk_editable_set_text (GTK_EDITABLE (form->who), text);
  gtk_editable_set_position (GTK_EDITABLE (form->who), -1);
}

static bool
pick (PvPanel *panel, gpointer state, const PvEntry *entry, const PvFighter *fighter)
{
  add_target (state, fighter != NULL ? fighter->name : entry->name);
  return true;
}

static void
on_side_clicked (GtkWidget *button, const Area *form)
{
  add_target (form, pv_form_get_label (button));
}

void
pv_open_area (PvSelection *selection)
{
  static const PvPanelKind kind = { sizeof (Area), compose, .pick = pick,
                                    .clear_state = clear_state };
  const char *const on_save[] = { _ ("None"), _ ("Halves the damage"), _ ("Avoids it all"), NULL };
  g_autoptr (GPtrArray) sides = pv_fight_list_sides (pv_selection_get_fight (selection));
  PvPanel *panel = pv_panel_new (selection, &kind, _ ("Area Effect"));
  Area *form = pv_panel_get_state (panel);
  GtkWidget *buttons = pv_wrap_box_new ();

  form->who =
      pv_panel_add_row (panel, _ ("Targets"), pv_form_phrase (_ ("gob 1-12, or click cards")));
  for (guint i = 0; i < MIN (sides->len, 8); i++)
    {
      GtkWidget *button =
          pv_form_button ("list-add-symbolic", pv_label_of_side (sides->pdata[i]), "pv-weapon");

      gtk_widget_set_focusable (button, FALSE);
      g_signal_connect (button, "clicked", G_CALLBACK (on_side_clicked), form);
      pv_wrap_box_append (PV_WRAP_BOX (buttons), button);
    }
  pv_panel_add_row (panel, NULL, buttons);
  pv_melee_fields_add (&form->melee, panel);
  form->damage = pv_panel_add_row (panel, _ ("Damage"), pv_form_number (_ ("21, or 6d6")));
  form->condition = pv_panel_add_row (panel, _ ("Condition"), pv_form_phrase (_ ("asleep 5")));
  form->weakest =
      pv_panel_add_row (panel, _ ("The weakest"), pv_form_number (_ ("up to 9, or 2d4, hit dice")));
  form->on_save = pv_panel_add_row (panel, _ ("Saving throw"), pv_form_choice (on_save, NO_SAVE));
  pv_save_fields_add (&form->save, panel, NULL);

  pv_panel_show_dice (panel, PV_ROLL_BIT (PV_ROLL_DAMAGE) | PV_DEFENSIVE_ROLLS, NULL);
  pv_panel_present (panel, form->who);
}
