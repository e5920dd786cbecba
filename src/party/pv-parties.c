/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "party/pv-parties.h"

#include <glib/gi18n.h>

#define FORMAT "paravent-parties"
#define VERSION 2

struct _PvParties
{
  GObject parent_instance;
  PvUserFile *file;
  GPtrArray *all;
  guint current;
};

G_DEFINE_FINAL_TYPE (PvParties, pv_parties, G_TYPE_OBJECT)

static bool
read_parties (gpointer owner, GBytes *bytes, GError **error)
{
  PvParties *self = owner;
  g_autoptr (PvJsonDocument) document = pv_json_parse_bytes (bytes, error);
  g_autoptr (GPtrArray) all = g_ptr_array_new_with_free_func ((GDestroyNotify)pv_party_free);
  PvJson root, list, item;
  int current;

  if (document == NULL)
    return false;
  root = pv_json_root (document);
  if (!pv_json_check_format (&root, FORMAT, VERSION, _ ("This is not a file of Paravent parties."),
                             error))
    return false;
  current = pv_json_int (&root, "current", 0, PV_MAX_NUMBER, 0);
  list = pv_json_member (&root, "parties");
  PV_JSON_FOR_EACH (item, &list, PV_MAX_IMPORTED)
    g_ptr_array_add (all, pv_party_read (&item, item.index));
  if (!pv_json_finish (document, error))
    return false;
  if (self != NULL)
    {
      g_ptr_array_unref (self->all);
      self->all = g_steal_pointer (&all);
      self->current = (guint)current;
    }
  return true;
}

static GBytes *
write_parties (gpointer owner)
{
  const PvParties *self = owner;
  g_auto (PvJsonWriter) writer = pv_json_writer (5);

  pv_json_begin_object (&writer, NULL);
  pv_json_put_string (&writer, "format", FORMAT);
  pv_json_put_int (&writer, "version", VERSION);
  pv_json_put_int (&writer, "current", self->current);
  pv_json_begin_list (&writer, "parties");
  for (guint i = 0; i < self->all->len; i++)
    pv_party_write (self->all->pdata[i], &writer);
  pv_json_end_list (&writer);
  pv_json_end_object (&writer);
  return pv_json_writer_finish (&writer);
}

static void
announce (PvParties *self)
{
  g_signal_emit_by_name (self, "changed");
}

PvParties *
pv_parties_new (const char *path)
{
  static const PvUserFormat format = { read_parties, write_parties };
  PvParties *self = g_object_new (PV_TYPE_PARTIES, NULL);

  self->file = pv_user_file_new (path, &format, self);
  g_signal_connect_object (self->file, "restored", G_CALLBACK (announce), self, G_CONNECT_SWAPPED);
  return self;
}

PvUserFile *
pv_parties_get_file (PvParties *self)
{
  return self->file;
}

const GPtrArray *
pv_parties_list (PvParties *self)
{
  return self->all;
}

PvParty *
pv_parties_get_current (PvParties *self)
{
  return self->all->len > 0 ? self->all->pdata[MIN (self->current, self->all->len - 1)] : NULL;
}

void
pv_parties_set_current (PvParties *self, const PvParty *party)
{
  g_ptr_array_find (self->all, party, &self->current);
}

static gboolean
is_named (gconstpointer party, gconstpointer name)
{
  return g_str_equal (((const PvParty *)party)->name, name);
}

PvParty *
pv_parties_add (PvParties *self)
{
  g_autofree char *name = g_strdup (_ ("The party"));

  for (int i = 2; g_ptr_array_find_with_equal_func (self->all, name, is_named, NULL); i++)
    {
      g_free (name);
      name = g_strdup_printf (_ ("Party %d"), i);
    }
  self->current = self->all->len;
  g_ptr_array_add (self->all, pv_party_new (name));
  return pv_parties_get_current (self);
}

void
pv_parties_remove (PvParties *self, PvParty *party)
{
  g_ptr_array_remove (self->all, party);
  self->current = 0;
}

void
pv_parties_save (PvParties *self, const char *what)
{
  pv_user_file_commit (self->file, NULL, what);
  announce (self);
}

void
pv_parties_follow_table (PvParties *self, const char *old, const char *name)
{
  bool changed = false;

  for (guint i = 0; i < self->all->len && !g_str_equal (old, name); i++)
    {
      PvOldClock *clock = &((PvParty *)self->all->pdata[i])->clock;

      if (g_strcmp0 (clock->table, old) != 0)
        continue;
      pv_sheet_set_text (&clock->table, name);
      changed = true;
    }
  if (changed)
    pv_parties_save (self, NULL);
}

PvMember *
pv_parties_find_member (PvParties *self, const char *id, PvParty **party)
{
  for (guint i = 0; id != NULL && i < self->all->len; i++)
    {
      const GPtrArray *members = ((PvParty *)self->all->pdata[i])->members;

      for (guint j = 0; j < members->len; j++)
        if (g_str_equal (((PvMember *)members->pdata[j])->sheet->member, id))
          {
            if (party != NULL)
              *party = self->all->pdata[i];
            return members->pdata[j];
          }
    }
  return NULL;
}

static void
pv_parties_finalize (GObject *object)
{
  PvParties *self = PV_PARTIES (object);

  g_object_unref (self->file);
  g_ptr_array_unref (self->all);

  G_OBJECT_CLASS (pv_parties_parent_class)->finalize (object);
}

static void
pv_parties_class_init (PvPartiesClass *class)
{
  G_OBJECT_CLASS (class)->finalize = pv_parties_finalize;
  g_signal_new ("changed", PV_TYPE_PARTIES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
pv_parties_init (PvParties *self)
{
  self->all = g_ptr_array_new_with_free_func ((GDestroyNotify)pv_party_free);
}
