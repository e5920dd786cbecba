/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/library/pv-library-judge.h"

#include "base/pv-bytes.h"
#include "forecast/pv-left-out.h"
#include "formats/pv-fight-file.h"
#include "ui/pv-settings.h"

/* A battle would keep the rows after it waiting. */
#define MOST_FIGHTERS 200
#define NO_VERDICT (-1)

struct _PvLibraryJudge
{
  GObject parent_instance;

  GQueue rows;
  PvEncounter *party;       /* (nullable) */
  GCancellable *rehearsing; /* (nullable): the first row's */
};

G_DEFINE_FINAL_TYPE (PvLibraryJudge, pv_library_judge, G_TYPE_OBJECT)

typedef struct
{
  GFile *file;
  PvSnapshot *party; /* (nullable), as is the next */
  PvSnapshot *defaults;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_object_unref (job->file);
  g_clear_pointer (&job->party, pv_snapshot_free);
  g_clear_pointer (&job->defaults, pv_snapshot_free);
  g_free (job);
}

static PvSnapshot *
take_state (PvEncounter *encounter)
{
  int count;

  pv_encounter_get_log (encounter, &count);
  return pv_encounter_take_snapshot (encounter, count);
}

static Job *
job_new (const PvLibraryItem *listing, PvEncounter *party)
{
  g_autoptr (PvEncounter) defaults =
      party != NULL ? pv_settings_new_encounter (listing->ruleset) : NULL;
  Job job = { g_file_dup (listing->file), party != NULL ? take_state (party) : NULL,
              party != NULL ? take_state (defaults) : NULL };

  return g_memdup2 (&job, sizeof job);
}

/* With the Forecast page's dice and tactics, so that the two agree. */
static void
rehearse (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  PvPlan plan = { PV_USUAL_FIGHTS, PV_STEADY_SEED, .threads = 1, .tactics.morale = true };
  g_autoptr (GBytes) bytes = pv_bytes_read_file (job->file, NULL);
  g_autoptr (PvPool) pool = pv_pool_new ();
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (PvEvent));
  g_autoptr (PvFight) fight = bytes != NULL ? pv_fight_read (bytes, pool, events, NULL) : NULL;
  g_autoptr (PvRehearsal) rehearsal = NULL;
  g_autoptr (GArray) left_out = NULL;

  if (fight != NULL && job->party != NULL
      && (!pv_fight_has_heroes (fight) || pv_fight_has_copies (fight, job->party->fight)))
    {
      plan.party = job->party->fight;
      plan.defaults = job->defaults->fight;
    }
  if (fight != NULL && pv_fight_count_fighters (fight) <= MOST_FIGHTERS)
    rehearsal = pv_rehearsal_new (fight, &plan, NULL);
  if (rehearsal == NULL || !pv_rehearsal_run (rehearsal, cancellable))
    {
      g_task_return_int (task, NO_VERDICT);
      return;
    }
  left_out = pv_left_out_list_of_day (rehearsal);
  g_task_return_int (task,
                     pv_left_out_judge (left_out, pv_rehearsal_get_tally (rehearsal)->endings));
}

static void
on_rehearsed (GObject *source, GAsyncResult *result, gpointer unused)
{
  PvLibraryJudge *self = PV_LIBRARY_JUDGE (source);
  g_autoptr (GError) cancelled = NULL;
  g_autoptr (PvLibraryRow) row = NULL;
  gssize verdict = g_task_propagate_int (G_TASK (result), &cancelled);

  if (cancelled != NULL)
    return;
  g_clear_object (&self->rehearsing);
  row = g_queue_pop_head (&self->rows);
  if (verdict != NO_VERDICT)
    pv_library_row_set_verdict (row, (PvVerdict)verdict);
  pv_library_judge_start (self);
}

void
pv_library_judge_start (PvLibraryJudge *self)
{
  PvLibraryRow *row = g_queue_peek_head (&self->rows);
  g_autoptr (GTask) task = NULL;

  if (row == NULL || self->rehearsing != NULL)
    return;
  self->rehearsing = g_cancellable_new ();
  task = g_task_new (self, self->rehearsing, on_rehearsed, NULL);
  g_task_set_task_data (task, job_new (pv_library_row_get_listing (row), self->party), job_free);
  g_task_run_in_thread (task, rehearse);
}

void
pv_library_judge_add (PvLibraryJudge *self, PvLibraryRow *row)
{
  const PvLibraryItem *listing = pv_library_row_get_listing (row);

  if (listing->has_verdict)
    pv_library_row_set_verdict (row, listing->verdict);
  else if (listing->state == PV_LIBRARY_ITEM_PREPARED && listing->visit == PV_VISIT_NONE
           && !listing->is_entered)
    g_queue_push_tail (&self->rows, g_object_ref (row));
}

void
pv_library_judge_set_party (PvLibraryJudge *self, PvEncounter *party)
{
  g_set_object (&self->party, party);
}

void
pv_library_judge_clear (PvLibraryJudge *self)
{
  g_cancellable_cancel (self->rehearsing);
  g_clear_object (&self->rehearsing);
  g_queue_clear_full (&self->rows, g_object_unref);
}

static void
pv_library_judge_dispose (GObject *object)
{
  pv_library_judge_clear (PV_LIBRARY_JUDGE (object));
  g_clear_object (&PV_LIBRARY_JUDGE (object)->party);
  G_OBJECT_CLASS (pv_library_judge_parent_class)->dispose (object);
}

static void
pv_library_judge_class_init (PvLibraryJudgeClass *class)
{
  G_OBJECT_CLASS (class)->dispose = pv_library_judge_dispose;
}

static void
pv_library_judge_init (PvLibraryJudge *self)
{
  g_queue_init (&self->rows);
}

PvLibraryJudge *
pv_library_judge_new (void)
{
  return g_object_new (PV_TYPE_LIBRARY_JUDGE, NULL);
}
