/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Trying commands on a copy, keeping them as a step, and undoing it. */

#include "encounter/pv-encounter-steps.h"

#include "encounter/pv-encounter-private.h"
#include "engine/pv-morale.h"

PvPreview
pv_encounter_preview (PvEncounter *self, const PvCommand *commands, int count, PvDiceSource *dice)
{
  PvPreview preview = { .applies = true, .fight = self->copy };
  PvRefusal objection = { PV_REFUSAL_NONE };

  pv_pool_release (self->pool, self->pool_mark);
  pv_fight_assign (self->copy, self->fight);
  g_array_set_size (self->copy_events, 0);
  for (int i = 0; i < count && preview.applies; i++)
    {
      preview.applies =
          pv_fight_apply (self->copy, &commands[i], dice, self->copy_events, &preview.outcome);
      if (objection.code == PV_REFUSAL_NONE)
        objection = preview.outcome.objection;
    }
  if (count > 1)
    pv_morale_drop_vain_calls (self->copy, self->copy_events, 0);
  preview.outcome.objection = objection;
  preview.events = (const PvEvent *)(gpointer)self->copy_events->data;
  preview.n_events = (int)self->copy_events->len;
  return preview;
}

static void
restore (PvEncounter *self, Step step, PvUndoStepSide side)
{

  pv_undo_step_restore (step.change, self->fight, side);
  self->log = step.logs[side];
  self->news = side == PV_UNDO_STEP_AFTER ? step.logs[PV_UNDO_STEP_BEFORE].end : self->log.end;

  pv_encounter_follow (self, step.change);
}

static void
go_to (PvEncounter *self, Step step, PvUndoStepSide side)
{
  restore (self, step, side);
  g_signal_emit_by_name (self, "changed");
}

static bool
has_type (const PvCommand *commands, int count, PvCommandType type)
{
  for (int i = 0; i < count; i++)
    if (commands[i].type == type)
      return true;
  return false;
}

/* The state before the start, or before a first blow, is kept for a reset. */
static void
keep_preparation (PvEncounter *self, const PvCommand *commands, int count)
{
  bool is_fighting = self->copy->started;

  for (int i = 0; i < count; i++)
    is_fighting = is_fighting || pv_command_type_is_fighting (commands[i].type);
  /* A spell in a corridor begins no fight. */
  if (pv_fight_is_at_peace (self->copy))
    return;
  if (is_fighting && self->fight->preparation == NULL)
    self->copy->preparation =
        pv_pool_keep (self->pool, pv_fight_copy (self->fight), (GDestroyNotify)pv_fight_free);
}

/* What the events point at stays in their own pool. */
static void
copy_log (PvEncounter *self, PvEncounter *from)
{
  int count;
  const PvEvent *log = pv_encounter_get_log (from, &count);

  pv_pool_keep (self->pool, pv_pool_ref (from->pool), (GDestroyNotify)pv_pool_unref);
  g_array_append_vals (self->events, log, (guint)count);
}

/* @log_from: (nullable) */
static void
keep_copy (PvEncounter *self, bool is_reset, PvEncounter *log_from)
{
  Step step = { pv_undo_step_new (self->fight, self->copy), { self->log } };

  if (self->copy_events->len > 0)
    g_array_index (self->copy_events, PvEvent, 0).opens = true;
  g_array_set_size (self->events, self->log.end);
  g_array_append_vals (self->events, self->copy_events->data, self->copy_events->len);
  if (log_from != NULL)
    copy_log (self, log_from);
  step.logs[PV_UNDO_STEP_AFTER] =
      (Span){ is_reset ? self->log.end : self->log.start, self->events->len };

  g_array_set_size (self->steps, self->n_done++);
  g_array_append_val (self->steps, step);
  self->pool_mark = pv_pool_mark (self->pool);
  restore (self, step, PV_UNDO_STEP_AFTER);
  if (log_from != NULL)
    self->news = self->log.end;
  g_signal_emit_by_name (self, "changed");
}

static bool
apply (PvEncounter *self, const PvCommand *commands, int count, PvDiceSource *dice,
       PvEncounter *log_from, PvOutcome *outcome, GError **error)
{
  PvDiceSource generator = { .random = &self->random };
  PvDiceSource *source = dice != NULL ? dice : &generator;
  PvRandom random = self->random;
  PvPreview preview = pv_encounter_preview (self, commands, count, source);

  if (outcome != NULL)
    *outcome = preview.outcome;
  if (!preview.applies)
    {
      self->random = random;
      if (preview.outcome.refusal.code == PV_REFUSAL_DICE)
        pv_dice_source_explain (source, error);
      else
        pv_refusal_set_error (preview.outcome.refusal, error);
      return false;
    }
  keep_preparation (self, commands, count);
  keep_copy (self, !self->copy->is_party && has_type (commands, count, PV_COMMAND_RESET), log_from);
  return true;
}

bool
pv_encounter_apply (PvEncounter *self, const PvCommand *commands, int count, PvDiceSource *dice,
                    PvOutcome *outcome, GError **error)
{
  return apply (self, commands, count, dice, NULL, outcome, error);
}

bool
pv_encounter_apply_with_log (PvEncounter *self, const PvCommand *commands, int count,
                             PvEncounter *from, GError **error)
{
  return apply (self, commands, count, NULL, from, NULL, error);
}

bool
pv_encounter_amend (PvEncounter *self, const PvCommand *commands, int count, GError **error)
{
  Step last = g_array_index (self->steps, Step, --self->n_done);

  restore (self, last, PV_UNDO_STEP_BEFORE);
  if (pv_encounter_apply (self, commands, count, NULL, NULL, error))
    return true;
  self->n_done++;
  restore (self, last, PV_UNDO_STEP_AFTER);
  return false;
}

int
pv_encounter_roll (PvEncounter *self, const PvDice *dice)
{
  g_autofree char *notation = pv_dice_to_string (dice);
  PvEvent event = { PV_EVENT_DICE, .round = self->fight->started ? self->fight->round : -1,
                    .number = pv_dice_roll_sum (dice, &self->random) + dice->bonus };

  pv_encounter_preview (self, NULL, 0, NULL);
  event.what = pv_pool_keep_text (self->pool, notation);
  g_array_append_val (self->copy_events, event);
  keep_copy (self, false, NULL);
  return event.number;
}

guint
pv_encounter_count_steps (PvEncounter *self)
{
  return self->n_done;
}

bool
pv_encounter_can_undo (PvEncounter *self)
{
  return self->n_done > 0;
}

bool
pv_encounter_can_redo (PvEncounter *self)
{
  return self->n_done < self->steps->len;
}

char *
pv_encounter_describe_last_step (PvEncounter *self)
{
  const Span *logs =
      self->n_done > 0 ? g_array_index (self->steps, Step, self->n_done - 1).logs : NULL;

  for (guint i = logs != NULL ? logs[PV_UNDO_STEP_BEFORE].end : G_MAXUINT; i < self->log.end; i++)
    if (!g_array_index (self->events, PvEvent, i).minor)
      return pv_event_describe (&g_array_index (self->events, PvEvent, i));
  return NULL;
}

bool
pv_encounter_undo (PvEncounter *self)
{
  if (!pv_encounter_can_undo (self))
    return false;
  self->n_done--;
  go_to (self, g_array_index (self->steps, Step, self->n_done), PV_UNDO_STEP_BEFORE);
  return true;
}

bool
pv_encounter_redo (PvEncounter *self)
{
  if (!pv_encounter_can_redo (self))
    return false;
  self->n_done++;
  go_to (self, g_array_index (self->steps, Step, self->n_done - 1), PV_UNDO_STEP_AFTER);
  return true;
}

void
pv_encounter_forget_steps (PvEncounter *self)
{
  g_array_set_size (self->steps, 0);
  self->n_done = 0;
}

gsize
pv_encounter_get_undo_size (PvEncounter *self)
{
  gsize size = 0;

  for (guint i = 0; i < self->steps->len; i++)
    size += pv_undo_step_get_size (g_array_index (self->steps, Step, i).change);
  return size;
}
