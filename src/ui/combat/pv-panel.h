/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/combat/pv-dice-fields.h"
#include "ui/combat/pv-selection.h"
#include "ui/widgets/pv-form.h"

#define PV_TYPE_PANEL (pv_panel_get_type ())

/* A form beside the cards that makes commands, shows what they would do, and applies them on Enter.
 * A rule that forbids them is told, and the button becomes "Do It Anyway". The page closes a panel
 * whenever the fight changes, so one may rely on the fight as it found it. */
G_DECLARE_FINAL_TYPE (PvPanel, pv_panel, PV, PANEL, GtkBox)

/* What makes one kind of panel. Each function gets the panel's own state; each may be NULL.
 * With no @compose, the panel only tells something. */
typedef struct
{
  gsize state_size;
  /* Adds commands with pv_panel_add (). With none, @error (which may be left unset) says why. */
  void (*compose) (PvPanel *panel, gpointer state, GError **error);
  /* @preview: (nullable) */
  void (*show) (PvPanel *panel, gpointer state, const PvPreview *preview);
  /* A click on a card, or on a chip. Returns: whether it had a use for it */
  bool (*pick) (PvPanel *panel, gpointer state, const PvEntry *entry, const PvFighter *fighter);
  /* The Up and Down keys. */
  void (*step) (PvPanel *panel, gpointer state, int direction);
  /* Just before the commands are applied; or on Enter, if there are none. */
  void (*confirm) (PvPanel *panel, gpointer state);
  GDestroyNotify clear_state;
  /* Closed by anything but its own buttons, it comes back as it was left, under the same title. It
   * must then hold nothing of the fight. */
  bool keeps_draft;
  /* Enter on the last empty die rolls it and applies, with no stop to look at it. */
  bool rolls_unseen;
  /* It holds nothing of the fight, and stays open when that changes. */
  bool outlasts_changes;
  /* Its form is one text of several lines: Enter applies it, and Shift+Enter starts a line. */
  bool is_one_text;
  /* Passing the turn applies it. */
  bool passes_turn;
} PvPanelKind;

/* Returns: (transfer floating) */
PvPanel *pv_panel_new (PvSelection *selection, const PvPanelKind *kind, const char *title);
/* Returns: (transfer none): zeroed at first */
gpointer pv_panel_get_state (PvPanel *self);
PvSelection *pv_panel_get_selection (PvPanel *self);
const PvFight *pv_panel_get_fight (PvPanel *self);

const char *pv_panel_get_title (PvPanel *self);
/* Its dice fall the same way for as long as the panel lives. */
PvLexicon pv_panel_get_lexicon (PvPanel *self);
/* From @compose: the condition typed in @entry. The panel says so if it is a new one.
 * Returns: its kind is (transfer full) (nullable) */
PvCondition pv_panel_read_condition (PvPanel *self, GtkWidget *entry, GError **error);

/* Adds @control (transfer floating) to the form, after @label (nullable), and follows its changes.
 * Returns: (transfer none): @control */
GtkWidget *pv_panel_add_row (PvPanel *self, const char *label, GtkWidget *control);
/* Shows or hides such a control with its label. */
void pv_panel_show_row (GtkWidget *control, bool visible);
/* Follows a control that was placed by hand. Returns: (transfer none): @control */
GtkWidget *pv_panel_watch (PvPanel *self, GtkWidget *control);
/* Gives fields to @rolls (PV_ROLL_BIT). With @side, it offers that side's choice of real dice.
 * The panel then asks for all the height of the pane. */
void pv_panel_show_dice (PvPanel *self, guint rolls, const char *side);
/* From @compose: the same, starting again from the dice that @phrase gives. */
void pv_panel_show_phrase_dice (PvPanel *self, const PvPhrase *phrase, guint rolls, bool by_hand);
/* It has the number pad, whatever the user chose for the others. */
void pv_panel_keep_pad (PvPanel *self);
void pv_panel_set_title (PvPanel *self, const char *title);
void pv_panel_set_verb (PvPanel *self, const char *verb);
/* From @show: whether the preview has a row for each target. */
bool pv_panel_shows_targets (PvPanel *self);
/* Replaces the sentences of the preview, from @show. */
void pv_panel_set_result (PvPanel *self, const char *text);

/* Rolls @dice for no rule, into the log, and shows the total there. */
void pv_panel_show_roll (PvPanel *self, const PvDice *dice);
/* From @compose: says that something is being made up. @text: (nullable) */
void pv_panel_set_novelty (PvPanel *self, const char *text);

/* From @compose: a question, which takes a second Enter. @text: (nullable), static */
void pv_panel_set_doubt (PvPanel *self, const char *text);

/* From @compose. What @command points at must last until the next. */
void pv_panel_add (PvPanel *self, PvCommand command);
void pv_panel_refresh (PvPanel *self);
/* From @show, when it has changed the form. */
void pv_panel_compose_again (PvPanel *self);
/* A figure typed with the focus elsewhere goes to @entry (nullable), one of its own. */
void pv_panel_send_figures_to (PvPanel *self, GtkWidget *entry);

/* Shows the panel with the focus on @focus, or else on the first die to type, or else on its
 * button. */
void pv_panel_present (PvPanel *self, GtkWidget *focus);

/* For the page. A panel composes only between these two, whatever its controls report. */
void pv_panel_begin (PvPanel *self);
void pv_panel_retire (PvPanel *self);
bool pv_panel_outlasts_changes (PvPanel *self);
/* Takes the focus back from whatever was clicked: to the field that had it, or else to the die that
 * it waits for. */
void pv_panel_resume (PvPanel *self);

/* Whether it holds typing that is to be kept. */
bool pv_panel_is_draft (PvPanel *self);
bool pv_panel_has_unapplied_dice (PvPanel *self);
/* When the turn is passed: once, if it shows dice or choices that were not applied, it says so.
 * Returns: whether it did, or else passed the turn itself */
bool pv_panel_hold_turn_back (PvPanel *self);
