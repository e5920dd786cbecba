/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A panel's commands: composing them, showing what they would do, and applying them. */

#include "encounter/pv-preview-text.h"
#include "engine/pv-doubt.h"
#include "ui/combat/pv-panel-private.h"
#include "ui/combat/pv-result-rows.h"

#include <glib/gi18n.h>

const PvFight *
pv_panel_get_fight (PvPanel *self)
{
  return pv_selection_get_fight (self->selection);
}

void
pv_panel_set_novelty (PvPanel *self, const char *text)
{
  pv_form_set_text (self->novelty, text);
}

void
pv_panel_set_doubt (PvPanel *self, const char *text)
{
  self->doubt = text;
}

void
pv_panel_set_verb (PvPanel *self, const char *verb)
{
  self->verb = verb;
}

void
pv_panel_add (PvPanel *self, PvCommand command)
{
  command.force = true;
  g_array_append_val (self->commands, command);
}

static const PvCommand *
get_commands (PvPanel *self)
{
  return (const PvCommand *)(gpointer)self->commands->data;
}

static void
show_verdict (PvPanel *self, const PvPreview *preview, const char *fault, bool awaits_dice)
{
  bool overrules = fault == NULL && preview->outcome.objection.code != PV_REFUSAL_NONE;
  bool is_one_blow = preview->n_events > 0 && preview->outcome.attacks == 1;
  const char *verb = self->verb != NULL ? self->verb : _ ("Apply");
  g_autofree char *warning = fault == NULL ? g_strdup (self->doubt) : NULL;

  for (guint i = 0; i < self->commands->len && fault == NULL && warning == NULL; i++)
    warning = pv_doubt_command (&get_commands (self)[i], pv_panel_get_fight (self));

  self->looks_done = preview->applies || pv_dice_fields_were_typed_in (self->dice);
  self->is_in_doubt = warning != NULL;
  if (warning == NULL && overrules)
    warning = pv_refusal_describe (preview->outcome.objection);
  overrules = warning != NULL;

  pv_form_take_text (self->result,
                     preview->applies || (awaits_dice && get_commands (self)->n_targets <= 1)
                         ? pv_preview_describe_events (preview)
                         : NULL);
  pv_form_set_class (self->result, "critical",
                     is_one_blow && preview->outcome.result == PV_RESULT_CRITICAL);
  pv_form_set_class (self->result, "fumble",
                     is_one_blow && preview->outcome.result == PV_RESULT_FUMBLE);
  pv_form_set_text (self->objection, overrules ? warning : fault);
  pv_form_set_class (self->objection, "fault", !overrules);
  gtk_button_set_label (GTK_BUTTON (self->apply), overrules     ? _ ("Do It Anyway")
                                                  : awaits_dice ? _ ("Roll and Apply")
                                                                : verb);
  pv_form_set_class (self->apply, "suggested-action", !overrules);
  pv_form_set_class (self->apply, "destructive-action", overrules);
}

bool
pv_panel_shows_targets (PvPanel *self)
{
  return self->shows_targets;
}

/* Several targets make a table. A horde's blows come before the saving throws that they call for.
 */
static void
show_results (PvPanel *self, const PvResults *results)
{
  PvCommandType type = results != NULL ? get_commands (self)->type : PV_COMMAND_NEXT;
  g_autoptr (GHashTable) beside_dice = NULL;

  self->shows_targets =
      type == PV_COMMAND_VOLLEY
      || ((type == PV_COMMAND_USE || type == PV_COMMAND_SPRING || type == PV_COMMAND_AREA
           || type == PV_COMMAND_SAVE || type == PV_COMMAND_DAMAGE)
          && results->rows->len > 0
          && (results->rows->len > 1 || get_commands (self)->n_targets > 1));
  if (!self->shows_targets)
    results = NULL;
  beside_dice = pv_dice_fields_show_results (self->dice, results);
  pv_result_rows_show (GTK_GRID (self->rows), results, beside_dice);
  if (results == NULL)
    return;
  gtk_box_reorder_child_after (GTK_BOX (self->column), self->rows,
                               results->is_volley ? self->form : GTK_WIDGET (self->dice));
  pv_form_set_text (self->result, results->notes);
}

void
pv_panel_refresh (PvPanel *self)
{
  g_autoptr (PvResults) results = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *fault = NULL;
  PvPreview preview = { 0 };
  PvDiceSource source;

  if (!self->presented || self->refreshing)
    return;
  self->refreshing = true;
  self->is_stale = false;
  self->is_edited = true;
  pv_panel_set_novelty (self, NULL);
  g_array_set_size (self->commands, 0);
  if (self->kind->compose != NULL)
    self->kind->compose (self, self->state, &error);
  results = pv_dice_fields_survey (self->dice, get_commands (self),
                                   error == NULL ? (int)self->commands->len : 0);
  source = pv_dice_fields_begin (self->dice, false);
  if (error == NULL && self->commands->len > 0)
    {
      preview = pv_encounter_preview (pv_selection_get_encounter (self->selection),
                                      get_commands (self), (int)self->commands->len, &source);
      fault =
          pv_dice_fields_awaits (&source) ? NULL : pv_preview_describe_fault (&preview, &source);
    }
  else if (error != NULL)
    fault = g_strdup (error->message);

  self->ready = fault == NULL && (self->commands->len > 0 || self->kind->confirm != NULL);
  gtk_widget_set_sensitive (self->apply, self->ready);
  show_verdict (self, &preview, fault, pv_dice_fields_awaits (&source));

  show_results (self, results);
  if (self->kind->show != NULL)
    self->kind->show (self, self->state, preview.fight != NULL ? &preview : NULL);
  self->refreshing = false;
  if (self->is_stale)
    pv_panel_refresh (self);
}

void
pv_panel_compose_again (PvPanel *self)
{
  self->is_stale = true;
}

/* A power that is used on a foe is one too. */
static bool
is_a_blow (const PvFight *fight, const PvCommand *command)
{
  const PvFighter *user = pv_fight_get_fighter (fight, command->who);
  const PvFighter *target =
      command->n_targets > 0 ? pv_fight_get_fighter (fight, command->targets[0]) : NULL;

  return command->type == PV_COMMAND_ATTACK || command->type == PV_COMMAND_VOLLEY
         || (command->type == PV_COMMAND_USE && command->n_targets == 1 && user != NULL
             && target != NULL && !pv_fighter_is_ally (user, target));
}

void
pv_panel_apply (PvPanel *self)
{
  g_autoptr (PvPanel) held = g_object_ref (self);
  g_autoptr (GError) error = NULL;
  const PvCommand *last;
  PvDiceSource source;
  PvOutcome outcome;

  if (!self->ready)
    return;
  if (self->kind->confirm != NULL)
    self->kind->confirm (self, self->state);
  if (self->commands->len == 0)
    return;
  last = &get_commands (self)[self->commands->len - 1];
  source = pv_dice_fields_begin (self->dice, true);
  self->is_edited = false;
  if (!pv_encounter_apply (pv_selection_get_encounter (held->selection), get_commands (self),
                           (int)self->commands->len, &source, &outcome, &error))
    {
      self->is_edited = true;
      pv_form_set_text (self->objection, error->message);
    }
  else if (outcome.added != 0)
    pv_selection_select (self->selection, outcome.added, 0);
  else if (is_a_blow (pv_panel_get_fight (self), last))
    pv_selection_note_blow (self->selection, last, &outcome);
}

bool
pv_panel_hold_turn_back (PvPanel *self)
{
  if (self->kind->passes_turn)
    {
      pv_panel_apply (self);
      return true;
    }
  if (!self->looks_done || (self->rolls == 0 && (!self->is_edited || self->kind->keeps_draft)))
    return false;
  self->looks_done = false;
  pv_form_set_text (
      self->objection,
      self->ready
          ? _ ("This is not applied yet. Enter applies it; passing the turn again drops it.")
          : _ ("This cannot be applied with these dice. Passing the turn again drops it."));
  pv_form_set_class (self->objection, "fault", false);
  gtk_widget_grab_focus (self->apply);
  return true;
}
