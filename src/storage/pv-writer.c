/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "storage/pv-writer.h"

#include "storage/pv-file-names.h"
#include "storage/pv-overwrite.h"

typedef struct
{
  GError *error;
  bool rescued;
} Result;

struct PvWriter
{
  GFile *file;
  GFile *rescue;
  const PvContentType *type;
  GSourceOnceFunc written;
  gpointer data;
  GBytes *on_disk; /* the thread's while it is busy */

  GMutex lock; /* over the rest */
  GCond idle;
  bool busy;
  gpointer waiting;
  PvWriteCause cause;
  Result last;
  guint report; /* an idle source */
};

static bool
is_undisturbed (const PvWriter *self, PvWriteCause cause)
{
  g_autoptr (GError) error = NULL;

  return pv_overwrite_check (self->file, self->on_disk, &error)
         || (cause == PV_WRITE_IF_REPLACED && pv_overwrite_is_gone (error));
}

static bool
make_way (const PvWriter *self, PvWriteCause cause, Result *result)
{

  if (pv_overwrite_check (self->file, self->on_disk, &result->error))
    return self->on_disk != NULL || pv_file_make_parent (self->file, &result->error);
  if (cause != PV_WRITE_ASKED || !pv_overwrite_is_gone (result->error))
    return false;
  g_clear_error (&result->error);
  return self->rescue != NULL || pv_file_make_parent (self->file, &result->error);
}

static Result
write_content (PvWriter *self, gpointer content, PvWriteCause cause)
{
  Result result = { NULL };
  g_autoptr (GBytes) bytes = self->type->to_bytes (content, &result.error);

  if (bytes == NULL)
    return result;
  if (make_way (self, cause, &result) && pv_overwrite_write (bytes, self->file, &result.error))
    {
      g_bytes_unref (self->on_disk);
      self->on_disk = g_steal_pointer (&bytes);
      if (self->rescue != NULL)
        g_file_delete (self->rescue, NULL, NULL);
    }
  else if (self->rescue != NULL)
    result.rescued =
        pv_file_make_parent (self->rescue, NULL) && pv_overwrite_write (bytes, self->rescue, NULL);
  return result;
}

static void
report (gpointer data)
{
  PvWriter *self = data;

  g_mutex_lock (&self->lock);
  self->report = 0;
  g_mutex_unlock (&self->lock);
  self->written (self->data);
}

static void
keep_result (PvWriter *self, Result result)
{

  g_clear_error (&self->last.error);
  self->last = result;
  if (self->report == 0)
    self->report = g_idle_add_once (report, self);
}

static void
work (gpointer data, gpointer unused)
{
  PvWriter *self = data;

  g_mutex_lock (&self->lock);
  while (self->waiting != NULL)
    {
      gpointer content = g_steal_pointer (&self->waiting);
      PvWriteCause cause = self->cause;
      bool only_looks = cause < PV_WRITE_CHANGED && self->last.error == NULL;
      Result result = { NULL };

      self->cause = PV_WRITE_IF_REPLACED;
      g_mutex_unlock (&self->lock);
      if (!only_looks || !is_undisturbed (self, cause))
        result = write_content (self, content, cause);
      self->type->free (content);
      g_mutex_lock (&self->lock);
      keep_result (self, result);
    }
  self->busy = false;
  g_cond_broadcast (&self->idle);
  g_mutex_unlock (&self->lock);
}

void
pv_writer_submit (PvWriter *self, gpointer content, PvWriteCause cause)
{
  static GThreadPool *thread;

  if (thread == NULL)
    thread = g_thread_pool_new (work, NULL, 1, TRUE, NULL);
  g_mutex_lock (&self->lock);
  g_clear_pointer (&self->waiting, self->type->free);
  self->waiting = content;
  self->cause = MAX (self->cause, cause);
  if (!self->busy)
    g_thread_pool_push (thread, self, NULL);
  self->busy = true;
  g_mutex_unlock (&self->lock);
}

void
pv_writer_flush (PvWriter *self)
{
  g_mutex_lock (&self->lock);
  while (self->busy)
    g_cond_wait (&self->idle, &self->lock);
  g_mutex_unlock (&self->lock);
}

GError *
pv_writer_dup_error (PvWriter *self, bool *rescued)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (rescued != NULL)
    *rescued = self->last.rescued;
  return self->last.error != NULL ? g_error_copy (self->last.error) : NULL;
}

void
pv_writer_set_known (PvWriter *self, GBytes *on_disk)
{
  pv_writer_flush (self);
  g_bytes_unref (self->on_disk);
  self->on_disk = g_bytes_ref (on_disk);
  g_clear_error (&self->last.error);
}

GBytes *
pv_writer_get_known (PvWriter *self)
{
  pv_writer_flush (self);
  return self->on_disk;
}

PvWriter *
pv_writer_new (GFile *file, GBytes *on_disk, GFile *rescue, const PvContentType *type,
               GSourceOnceFunc written, gpointer data)
{
  PvWriter *self = g_new (PvWriter, 1);

  *self = (PvWriter){
    g_object_ref (file), NULL, type, written, data, on_disk != NULL ? g_bytes_ref (on_disk) : NULL
  };
  g_set_object (&self->rescue, rescue);
  g_mutex_init (&self->lock);
  g_cond_init (&self->idle);
  return self;
}

void
pv_writer_free (PvWriter *self)
{
  pv_writer_flush (self);
  g_clear_handle_id (&self->report, g_source_remove);
  g_clear_error (&self->last.error);

  g_bytes_unref (self->on_disk);
  g_object_unref (self->file);
  g_clear_object (&self->rescue);
  g_mutex_clear (&self->lock);
  g_cond_clear (&self->idle);
  g_free (self);
}
