/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The party's clock: time that passes, lights, and the checks for wandering monsters. */

#include "base/pv-error.h"
#include "base/pv-text.h"
#include "bestiary/pv-wandering.h"
#include "ui/combat/panels/pv-panels.h"
#include "ui/widgets/pv-record-rows.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *text, *table, *rate, *every, *on, *die, *shown;
  GPtrArray *tables; /* to choose from; the first is NULL */
  PvPhrase *phrase;  /* (nullable) */
} Clock;

static void
clear_state (gpointer state)
{
  Clock *form = state;

  g_clear_pointer (&form->phrase, pv_phrase_free);
  g_ptr_array_unref (form->tables);
}

static bool
read_settings (const Clock *form, PvClockChange *change, GError **error)
{
  PvChecks *checks = &change->checks;

  *change =
      (PvClockChange){ .has_shown = true,
                       .shown = pv_form_is_checked (form->shown),
                       .has_table = true,
                       .checks.table = form->tables->pdata[pv_form_get_choice (form->table)] };
  pv_panel_show_row (form->rate, checks->table != NULL);
  if (checks->table == NULL)
    return true;
  if (!pv_form_read_number (form->every, &checks->every, error)
      || !pv_form_read_number (form->on, &checks->on, error)
      || !pv_form_read_number (form->die, &checks->die, error))
    return false;
  if (checks->every > 0 && checks->on > 0 && checks->on <= checks->die)
    return true;
  g_set_error_literal (
      error, PV_ERROR, PV_ERROR_INVALID,
      _ ("A check comes every turn or less often, with chances such as 1 out of 6."));
  return false;
}

static bool
differs (const PvClockChange *change, const PvClock *clock)
{
  const PvChecks *checks = &change->checks;

  return change->shown != clock->shown || checks->table != clock->checks.table
         || (checks->table != NULL
             && (checks->every != clock->checks.every || checks->on != clock->checks.on
                 || checks->die != clock->checks.die));
}

/* With nothing typed and nothing changed, a turn passes. */
static void
compose (PvPanel *panel, gpointer state, GError **error)
{
  Clock *form = state;
  PvLexicon lexicon = pv_panel_get_lexicon (panel);
  const char *text = pv_form_get_text (form->text);
  PvCommand settings = { PV_COMMAND_CLOCK };
  /* A number alone counts turns. */
  int turns = 1;
  bool counts_turns =
      *text == '\0'
      || (pv_text_to_int (text, &turns) && turns > 0 && turns <= PV_MAX_NUMBER / PV_ROUNDS_A_TURN);
  bool is_changed;

  g_clear_pointer (&form->phrase, pv_phrase_free);
  if (!read_settings (form, &settings.clock, error))
    return;
  form->phrase = counts_turns ? NULL : pv_phrase_read (text, &lexicon, NULL);
  if (!counts_turns && (form->phrase == NULL || form->phrase->commands->len != 1))
    {
      g_set_error_literal (
          error, PV_ERROR, PV_ERROR_INVALID,
          _ ("Type a time to pass (“3 turns”, “1 h 30”, “until 6:00”), a time to set (“day 2, 6:00”) or a countdown (“potion, 8 turns”)."));
      return;
    }
  is_changed = differs (&settings.clock, &lexicon.fight->clock);
  pv_panel_set_verb (panel, *text == '\0' && !is_changed ? _ ("Pass a Turn") : NULL);
  if (is_changed)
    pv_panel_add (panel, settings);
  if (form->phrase != NULL)
    pv_panel_add (panel, g_array_index (form->phrase->commands, PvCommand, 0));
  else if (!is_changed || *text != '\0')
    pv_panel_add (panel, (PvCommand){ PV_COMMAND_PASS, .amount = turns * PV_ROUNDS_A_TURN });
}

static void
unref_table (gpointer table)
{
  if (table != NULL)
    pv_table_unref (table);
}

/* The party's own copy stands for its namesake, even if that is gone. */
static GtkWidget *
new_tables (Clock *form, const PvTable *used, const GPtrArray *own, const PvContents *adventure)
{
  g_autoptr (GPtrArray) nearest = g_ptr_array_new_with_free_func (unref_table);
  const GPtrArray *lists[] = { nearest, pv_wandering_list_built_in (), own };
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (int i = 0; adventure != NULL && i < adventure->tables.count; i++)
    g_ptr_array_add (nearest, pv_table_copy (&adventure->tables.items[i]));
  form->tables = g_ptr_array_new_with_free_func (unref_table);
  g_ptr_array_add (form->tables, NULL);
  g_ptr_array_add (labels, _ ("No check"));
  if (used != NULL)
    g_ptr_array_add (form->tables, (gpointer)pv_table_ref (used));
  for (gsize list = 0; list < G_N_ELEMENTS (lists); list++)
    for (guint i = 0; i < lists[list]->len; i++)
      if (used == NULL || !g_str_equal (used->name, ((const PvTable *)lists[list]->pdata[i])->name))
        g_ptr_array_add (form->tables, (gpointer)pv_table_ref (lists[list]->pdata[i]));
  for (guint i = 1; i < form->tables->len; i++)
    g_ptr_array_add (labels, (gpointer)pv_table_get_label (form->tables->pdata[i]));
  return pv_form_choice ((const char *const *)labels->pdata, used != NULL);
}

static GtkWidget *
add_number (PvPanel *panel, GtkWidget *line, const char *name, const char *caption, int number)
{
  GtkWidget *entry = pv_form_number (NULL);
  g_autofree char *text = g_strdup_printf ("%d", number);

  g_object_set (entry, "name", name, "text", text, NULL);
  gtk_box_append (GTK_BOX (line), pv_form_captioned (caption, pv_panel_watch (panel, entry)));
  return entry;
}

static void
type_word (GtkWidget *button, const Clock *form)
{
  gtk_editable_set_text (GTK_EDITABLE (form->text), pv_form_get_label (button));
  gtk_widget_grab_focus (form->text);
}

static GtkWidget *
new_words (Clock *form)
{
  const char *const words[] = { _ ("Torch"), _ ("Lantern"), _ ("1 hour") };
  GtkWidget *line = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    {
      GtkWidget *button = pv_form_button (NULL, words[i], NULL);

      gtk_widget_set_focusable (button, FALSE);
      g_signal_connect (button, "clicked", G_CALLBACK (type_word), form);
      gtk_box_append (GTK_BOX (line), button);
    }
  return line;
}

void
pv_open_clock (PvSelection *selection)
{
  static const PvPanelKind kind = { sizeof (Clock), compose, .clear_state = clear_state,
                                    .rolls_unseen = true };
  const PvClock *clock = &pv_selection_get_fight (selection)->clock;
  PvPanel *panel = pv_panel_new (selection, &kind, _ ("Clock"));
  Clock *form = pv_panel_get_state (panel);
  GtkWidget *rate = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);

  form->text =
      pv_panel_add_row (panel, NULL, pv_form_phrase (_ ("3 turns; until dawn; potion, 8 turns")));
  pv_form_name (form->text, _ ("Clock"));
  gtk_widget_set_name (form->text, "phrase");
  pv_panel_add_row (panel, NULL, new_words (form));
  form->table =
      pv_panel_add_row (panel, _ ("Wandering"),
                        new_tables (form, clock->checks.table,
                                    pv_user_rules_get_tables (pv_selection_get_rules (selection)),
                                    pv_tour_get_contents (pv_selection_get_tour (selection))));
  gtk_widget_set_name (form->table, "wandering-table");
  form->every = add_number (panel, rate, "every", _ ("Every (turns)"), clock->checks.every);
  form->on = add_number (panel, rate, "on", _ ("Chances"), clock->checks.on);
  form->die = add_number (panel, rate, "die", _ ("Out of"), clock->checks.die);
  form->rate = pv_panel_add_row (panel, NULL, rate);
  form->shown = pv_panel_add_row (panel, NULL,
                                  pv_form_check (_ ("Show the time to the players"), clock->shown));
  pv_panel_show_dice (panel,
                      PV_ROLL_BIT (PV_ROLL_WANDERING) | PV_ROLL_BIT (PV_ROLL_TABLE)
                          | PV_ROLL_BIT (PV_ROLL_COUNT),
                      NULL);
  pv_panel_present (panel, form->text);
}
