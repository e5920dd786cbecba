/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "storage/pv-user-file.h"

#include "storage/pv-overwrite.h"
#include "storage/pv-writer.h"

#include <glib/gi18n.h>

struct _PvUserFile
{
  GObject parent_instance;
  GFile *file;
  const PvUserFormat *format;
  gpointer owner;
  GError *fault;
  GBytes *latest;
  PvWriter *writer;
};

G_DEFINE_FINAL_TYPE (PvUserFile, pv_user_file, G_TYPE_OBJECT)

typedef struct
{
  const PvUserFormat *format;
  GBytes *bytes;
} Content;

static GBytes *
check_content (gpointer data, GError **error)
{
  const Content *content = data;

  return content->format->read (NULL, content->bytes, error) ? g_bytes_ref (content->bytes) : NULL;
}

static void
free_content (gpointer content)
{
  g_bytes_unref (((Content *)content)->bytes);
  g_free (content);
}

static void
announce (gpointer self)
{
  g_signal_emit_by_name (self, "written");
}

PvUserFile *
pv_user_file_new (const char *path, const PvUserFormat *format, gpointer owner)
{
  static const PvContentType type = { check_content, free_content };
  PvUserFile *self = g_object_new (PV_TYPE_USER_FILE, NULL);
  g_autoptr (GBytes) found = NULL;

  self->file = g_file_new_for_path (path);
  self->format = format;
  self->owner = owner;
  found = pv_bytes_read_ordinary_file (self->file, &self->fault);
  if (pv_overwrite_is_gone (self->fault))
    g_clear_error (&self->fault);
  self->latest = found != NULL && format->read (owner, found, &self->fault) ? g_bytes_ref (found)
                                                                            : format->write (owner);
  self->writer = pv_writer_new (self->file, found, NULL, &type, announce, self);
  return self;
}

bool
pv_user_file_check (PvUserFile *self, GError **error)
{
  g_autofree char *path = g_file_get_parse_name (self->file);

  if (self->fault != NULL)
    g_set_error (error, self->fault->domain, self->fault->code,
                 _ ("%s cannot be read, and is left as it is: %s"), path, self->fault->message);
  return self->fault == NULL;
}

GBytes *
pv_user_file_get_bytes (PvUserFile *self)
{
  return self->latest;
}

static void
submit (PvUserFile *self)
{
  Content content = { self->format, g_bytes_ref (self->latest) };

  pv_writer_submit (self->writer, g_memdup2 (&content, sizeof content), PV_WRITE_CHANGED);
}

void
pv_user_file_commit (PvUserFile *self, GBytes *bytes, const char *what)
{
  g_autoptr (GBytes) now = bytes != NULL ? g_bytes_ref (bytes) : self->format->write (self->owner);
  g_autoptr (GBytes) before = NULL;

  if (self->fault != NULL || g_bytes_equal (now, self->latest))
    return;
  before = self->latest;
  self->latest = g_steal_pointer (&now);
  submit (self);
  g_signal_emit_by_name (self, "committed", before, what);
}

bool
pv_user_file_restore (PvUserFile *self, GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) before = NULL;

  if (!pv_user_file_check (self, error) || !self->format->read (self->owner, bytes, error))
    return false;
  before = self->latest;
  self->latest = g_bytes_ref (bytes);
  submit (self);
  g_signal_emit_by_name (self, "restored");
  return true;
}

void
pv_user_file_flush (PvUserFile *self)
{
  g_autoptr (GError) error = NULL;

  pv_writer_flush (self->writer);
  error = pv_writer_dup_error (self->writer, NULL);
  if (error != NULL)
    submit (self);
  pv_writer_flush (self->writer);
}

char *
pv_user_file_dup_trouble (PvUserFile *self)
{
  g_autoptr (GError) error = pv_writer_dup_error (self->writer, NULL);
  g_autofree char *path = g_file_get_parse_name (self->file);
  g_autofree char *cause = error != NULL ? g_utf8_make_valid (error->message, -1) : NULL;

  return cause != NULL ? g_strdup_printf (_ ("%s cannot be saved. %s"), path, cause) : NULL;
}

char *
pv_user_file_take_notice (PvUserFile *self)
{
  g_autoptr (GFile) copy = pv_writer_take_copy (self->writer);
  g_autofree char *path = copy != NULL ? g_file_get_parse_name (copy) : NULL;

  return path != NULL
             ? g_strdup_printf (_ ("Another program’s changes were set aside in %s."), path)
             : NULL;
}

static void
pv_user_file_finalize (GObject *object)
{
  PvUserFile *self = PV_USER_FILE (object);

  pv_writer_free (self->writer);
  g_object_unref (self->file);
  g_clear_error (&self->fault);
  g_bytes_unref (self->latest);
  G_OBJECT_CLASS (pv_user_file_parent_class)->finalize (object);
}

static void
pv_user_file_class_init (PvUserFileClass *class)
{
  G_OBJECT_CLASS (class)->finalize = pv_user_file_finalize;
  g_signal_new ("committed", PV_TYPE_USER_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                2, G_TYPE_BYTES, G_TYPE_STRING);
  g_signal_new ("restored", PV_TYPE_USER_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("written", PV_TYPE_USER_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
pv_user_file_init (PvUserFile *self)
{
}
