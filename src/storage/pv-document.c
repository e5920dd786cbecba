/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "storage/pv-document.h"

#include "storage/pv-file-names.h"
#include "storage/pv-log-archive.h"
#include "storage/pv-overwrite.h"
#include "storage/pv-writer.h"

struct _PvDocument
{
  GObject parent_instance;
  PvEncounter *encounter;
  GFile *rescue;
  GFile *file;      /* (nullable) */
  PvWriter *writer; /* with @file, as is the next */
  PvLogArchive *archive;
  bool has_changes;      /* since it was read */
  GFileMonitor *monitor; /* (nullable) */
};

G_DEFINE_FINAL_TYPE (PvDocument, pv_document, G_TYPE_OBJECT)

static guint written_signal;

static void
announce (gpointer self)
{
  g_signal_emit (self, written_signal, 0);
}

static GBytes *
write_content (gpointer content, GError **error)
{
  return pv_file_content_to_bytes (content);
}

static const PvContentType contents = { write_content, (GDestroyNotify)pv_file_content_free };

static void
submit (PvDocument *self, PvWriteCause cause)
{
  if (self->writer != NULL)
    pv_writer_submit (self->writer, pv_log_archive_take (self->archive, self->encounter), cause);
}

void
pv_document_guard (PvDocument *self)
{
  g_autoptr (GError) trouble = pv_document_dup_trouble (self, NULL);

  if (self->has_changes || trouble != NULL)
    submit (self, PV_WRITE_IF_REPLACED);
}

/* The file of a fight that nobody is shown may be moved or deleted in peace. */
static void
on_file_touched (PvDocument *self, GFile *file, GFile *other, GFileMonitorEvent event)
{
  if (event == G_FILE_MONITOR_EVENT_CHANGED || event == G_FILE_MONITOR_EVENT_CREATED)
    return;
  if (g_signal_has_handler_pending (self, written_signal, 0, FALSE))
    submit (self, PV_WRITE_IF_TOUCHED);
  else
    pv_document_guard (self);
}

static void
leave_file (PvDocument *self)
{
  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
  g_clear_pointer (&self->writer, pv_writer_free);
  g_clear_pointer (&self->archive, pv_log_archive_unref);
  g_clear_object (&self->file);
}

static void
set_file (PvDocument *self, GFile *file, GBytes *on_disk)
{
  GFile *resolved = pv_file_resolve (file);

  leave_file (self);
  self->file = resolved;
  self->archive = pv_log_archive_new (resolved);
  self->writer = pv_writer_new (self->file, on_disk, self->rescue, &contents, announce, self);
  /* Where files cannot be watched, the next write notices. */
  self->monitor = g_file_monitor_file (self->file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (on_file_touched), self,
                             G_CONNECT_SWAPPED);
  announce (self);
}

static void
write_change (PvDocument *self)
{
  self->has_changes = true;
  submit (self, PV_WRITE_CHANGED);
}

PvDocument *
pv_document_new (PvEncounter *encounter, GFile *rescue_folder)
{
  PvDocument *self = g_object_new (PV_TYPE_DOCUMENT, NULL);
  g_autofree char *unique = g_uuid_string_random ();
  g_autofree char *name = g_strconcat (unique, PV_FILE_SUFFIX, NULL);

  self->encounter = g_object_ref (encounter);
  self->rescue = g_file_get_child (rescue_folder, name);
  g_signal_connect_object (encounter, "changed", G_CALLBACK (write_change), self,
                           G_CONNECT_SWAPPED);
  return self;
}

PvDocument *
pv_document_open (GFile *file, GFile *rescue_folder, GError **error)
{
  g_autoptr (GBytes) bytes = pv_bytes_read_ordinary_file (file, error);
  g_autoptr (PvEncounter) encounter =
      bytes != NULL ? pv_encounter_new_from_bytes (bytes, error) : NULL;
  PvDocument *self;

  if (encounter == NULL)
    return NULL;
  self = pv_document_new (encounter, rescue_folder);
  set_file (self, file, bytes);
  return self;
}

PvEncounter *
pv_document_get_encounter (PvDocument *self)
{
  return self->encounter;
}

GFile *
pv_document_get_file (PvDocument *self)
{
  return self->file;
}

GFile *
pv_document_get_rescue_file (PvDocument *self)
{
  return self->rescue;
}

void
pv_document_settle (PvDocument *self, GFile *file)
{
  set_file (self, file, NULL);
  write_change (self);
}

void
pv_document_flush (PvDocument *self)
{
  if (self->writer != NULL)
    pv_writer_flush (self->writer);
}

bool
pv_document_save (PvDocument *self)
{
  g_autoptr (GError) trouble = NULL;

  submit (self, PV_WRITE_ASKED);
  pv_document_flush (self);
  trouble = pv_document_dup_trouble (self, NULL);
  return trouble == NULL;
}

bool
pv_document_save_as (PvDocument *self, GFile *file, GFile *bin, GError **error)
{
  g_autoptr (PvLogArchive) archive = pv_log_archive_new (file);
  g_autoptr (PvFileContent) content = pv_log_archive_take (archive, self->encounter);
  g_autoptr (GBytes) bytes = pv_file_content_to_bytes (content);
  GBytes *known = self->writer != NULL ? pv_writer_get_known (self->writer) : NULL;

  if ((self->file != NULL
       && !pv_log_copy_parts (pv_encounter_get_fight (self->encounter), self->file, file, error))
      || !pv_overwrite_keep_copy (file, known, bin, NULL, error)
      || !pv_overwrite_write (bytes, file, error))
    return false;
  g_file_delete (self->rescue, NULL, NULL);
  self->has_changes = true;
  set_file (self, file, bytes);
  return true;
}

bool
pv_document_move (PvDocument *self, GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_ref (pv_writer_get_known (self->writer));

  if (!pv_overwrite_check (self->file, bytes, error) || !pv_file_make_parent (file, error)
      || !g_file_move (self->file, file, G_FILE_COPY_NONE, NULL, NULL, NULL, error))
    return false;
  set_file (self, file, bytes);
  return true;
}

GError *
pv_document_dup_trouble (PvDocument *self, bool *rescued)
{
  return self->writer != NULL ? pv_writer_dup_error (self->writer, rescued) : NULL;
}

bool
pv_document_has_changes (PvDocument *self)
{
  return self->has_changes;
}

bool
pv_document_is_stale (PvDocument *self)
{
  g_autoptr (GError) trouble = NULL;

  pv_document_guard (self);
  pv_document_flush (self);
  trouble = pv_document_dup_trouble (self, NULL);
  return self->writer != NULL && trouble == NULL
         && !pv_overwrite_check (self->file, pv_writer_get_known (self->writer), NULL);
}

static void
pv_document_finalize (GObject *object)
{
  PvDocument *self = PV_DOCUMENT (object);

  leave_file (self);
  g_object_unref (self->rescue);
  g_object_unref (self->encounter);
  G_OBJECT_CLASS (pv_document_parent_class)->finalize (object);
}

static void
pv_document_class_init (PvDocumentClass *class)
{
  G_OBJECT_CLASS (class)->finalize = pv_document_finalize;
  written_signal = g_signal_new ("written", PV_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
pv_document_init (PvDocument *self)
{
}
