/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "storage/pv-log-archive.h"

#include "base/pv-bytes.h"
#include "formats/pv-fight-file.h"
#include "storage/pv-file-names.h"
#include "storage/pv-overwrite.h"

#include <glib/gi18n.h>

/* The events of a part. A file keeps between one and two times as many. Any other encounter than a
 * party is passed round as one file, so it holds all that it can. */
#define PARTY_PART 500
#define ENCOUNTER_PART (PV_MAX_SAVED_EVENTS / 2)

typedef struct
{
  int end; /* of the encounter's log */
  char name[PV_LOG_NAME_LENGTH + 1];
} Part;

struct PvLogArchive
{
  GFile *file;

  GMutex lock;   /* over the rest */
  GArray *parts; /* those that were written of the log as it now is */
  int start;
  int end;
  int epoch; /* it changes when events are taken back, so that a late part is not believed */
};

struct PvFileContent
{
  PvLogArchive *archive;
  PvSnapshot *snapshot;
  Part last; /* with no name, the fight's own comes before */
  int epoch;
};

PvLogArchive *
pv_log_archive_new (GFile *file)
{
  PvLogArchive *self = g_atomic_rc_box_new0 (PvLogArchive);

  self->file = g_object_ref (file);
  self->parts = g_array_new (FALSE, FALSE, sizeof (Part));
  g_mutex_init (&self->lock);
  return self;
}

static void
clear (gpointer data)
{
  PvLogArchive *self = data;

  g_object_unref (self->file);
  g_array_unref (self->parts);
  g_mutex_clear (&self->lock);
}

void
pv_log_archive_unref (PvLogArchive *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static Part
get_last (const PvLogArchive *self)
{
  return self->parts->len > 0 ? g_array_index (self->parts, Part, self->parts->len - 1)
                              : (Part){ 0 };
}

PvFileContent *
pv_log_archive_take (PvLogArchive *self, PvEncounter *encounter)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);
  PvFileContent *content = g_new (PvFileContent, 1);
  int start = pv_encounter_get_log_start (encounter);
  int end;

  pv_encounter_get_log (encounter, &end);
  self->epoch += end < self->end || start != self->start;
  while (self->parts->len > 0 && (get_last (self).end > end || start != self->start))
    g_array_set_size (self->parts, self->parts->len - 1);
  self->start = start;
  self->end = end;
  *content = (PvFileContent){ g_atomic_rc_box_acquire (self),
                              pv_encounter_take_snapshot (encounter, get_last (self).end),
                              get_last (self), self->epoch };
  return content;
}

void
pv_file_content_free (PvFileContent *content)
{
  pv_log_archive_unref (content->archive);
  pv_snapshot_free (content->snapshot);
  g_free (content);
}

static GFile *
find_part (GFile *file, const char *name)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *path = g_strconcat (".logs/", name, ".json", NULL);

  return g_file_resolve_relative_path (folder, path);
}

static bool
put (GBytes *bytes, GFile *part, GError **error)
{
  return pv_overwrite_check (part, bytes, NULL)
         || (pv_file_make_parent (part, error) && pv_overwrite_write (bytes, part, error));
}

static bool
write_part (PvFileContent *content, const PvEvent *events, int count)
{
  PvLogArchive *self = content->archive;
  g_autoptr (GBytes) bytes =
      pv_log_part_write (content->snapshot->fight->earlier_log, events, count);
  g_autofree char *digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
  g_autoptr (GFile) file = NULL;
  Part part = { content->last.end + count };

  g_strlcpy (part.name, digest, sizeof part.name);
  file = find_part (self->file, part.name);
  if (!put (bytes, file, NULL))
    return false;
  g_mutex_lock (&self->lock);
  if (content->epoch == self->epoch && get_last (self).end == content->last.end)
    g_array_append_val (self->parts, part);
  g_mutex_unlock (&self->lock);
  content->last = part;
  return true;
}

GBytes *
pv_file_content_to_bytes (PvFileContent *content)
{
  PvFight *fight = content->snapshot->fight;
  const PvEvent *events = content->snapshot->events;
  int count = content->snapshot->n_events;
  int size = fight->is_party ? PARTY_PART : ENCOUNTER_PART;

  for (;; events += size, count -= size)
    {
      if (*content->last.name != '\0')
        fight->earlier_log = content->last.name;
      if (count <= 2 * size || !write_part (content, events, size))
        return pv_fight_write (fight, events, count);
    }
}

/* @bytes: (out) (transfer full). Returns: whether it could; @name is then that of the one before */
static bool
read_part (GFile *file, const char **name, PvPool *pool, GArray *events, GBytes **bytes,
           GError **error)
{
  g_autoptr (GFile) part = find_part (file, *name);
  g_autofree char *path = g_file_get_parse_name (part);
  g_autofree char *digest = NULL;

  *bytes = pv_bytes_read_ordinary_file (part, NULL);
  digest = *bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, *bytes) : NULL;
  if (digest != NULL && g_str_has_prefix (digest, *name))
    return pv_log_part_read (*bytes, pool, events, name, error);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
               _ ("An earlier part of the log is missing or damaged: %s"), path);
  return false;
}

GArray *
pv_log_read_whole (PvEncounter *encounter, GFile *file, PvPool *pool, GError **error)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func ((GDestroyNotify)g_array_unref);
  g_autoptr (GArray) whole = g_array_new (FALSE, FALSE, sizeof (PvEvent));
  const char *name = pv_encounter_get_fight (encounter)->earlier_log;
  int count;
  const PvEvent *latest = pv_encounter_get_log (encounter, &count);

  while (name != NULL && file != NULL)
    {
      GArray *events = g_array_new (FALSE, FALSE, sizeof (PvEvent));
      g_autoptr (GBytes) bytes = NULL;

      g_ptr_array_add (parts, events);
      if (!read_part (file, &name, pool, events, &bytes, error))
        return NULL;
    }
  for (guint i = parts->len; i-- > 0;)
    g_array_append_vals (whole, ((GArray *)parts->pdata[i])->data,
                         ((GArray *)parts->pdata[i])->len);
  g_array_append_vals (whole, latest, (guint)count);
  return g_steal_pointer (&whole);
}

bool
pv_log_copy_parts (const PvFight *fight, GFile *from, GFile *to, GError **error)
{
  g_autoptr (PvPool) pool = pv_pool_new ();

  for (const char *name = fight->earlier_log; name != NULL;)
    {
      g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (PvEvent));
      g_autoptr (GFile) copy = find_part (to, name);
      g_autoptr (GBytes) bytes = NULL;

      if (!read_part (from, &name, pool, events, &bytes, NULL))
        break;
      if (!put (bytes, copy, error))
        return false;
    }
  return true;
}
