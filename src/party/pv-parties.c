/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "party/pv-parties.h"

#include "storage/pv-file-names.h"

#include <glib/gi18n.h>

struct _PvParties
{
  GObject parent_instance;
  PvLibrary *library;
  PvDocument *document; /* (nullable) */
  guint state;
  const PvRoom *rooms; /* that its encounter was given */
};

G_DEFINE_FINAL_TYPE (PvParties, pv_parties, G_TYPE_OBJECT)

static int
compare_files (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (g_file_peek_path (*(GFile **)a), g_file_peek_path (*(GFile **)b));
}

GPtrArray *
pv_parties_list (PvParties *self)
{
  GPtrArray *files = pv_library_list_parties (self->library);

  g_ptr_array_sort (files, compare_files);
  return files;
}

PvDocument *
pv_parties_get_document (PvParties *self)
{
  return self->document;
}

PvEncounter *
pv_parties_get_encounter (PvParties *self)
{
  return self->document != NULL ? pv_document_get_encounter (self->document) : NULL;
}

/* A room that has moved, or is on another computer, is looked for in the library. */
static PvDocument *
open_room (PvParties *self, const PvRoom *room)
{
  g_autoptr (GFile) file = room->path != NULL ? g_file_new_for_path (room->path) : NULL;
  PvDocument *document = file != NULL ? pv_library_open (self->library, file, NULL) : NULL;
  g_autofree char *key =
      document != NULL ? pv_fight_dup_key (
          pv_encounter_get_fight (pv_document_get_encounter (document)), room->path)
                       : NULL;
  g_autoptr (GPtrArray) listings = NULL;

  if (g_strcmp0 (key, room->key) == 0)
    return document;
  listings = pv_library_list (self->library);
  for (guint i = 0; i < listings->len; i++)
    if (g_strcmp0 (((PvLibraryItem *)listings->pdata[i])->key, room->key) == 0)
      return pv_library_open (self->library, ((PvLibraryItem *)listings->pdata[i])->file, NULL);
  return NULL;
}

static void
read_rooms (PvParties *self)
{
  PvEncounter *party = pv_parties_get_encounter (self);
  GPtrArray *rooms = g_ptr_array_new_with_free_func (g_object_unref);

  self->rooms = pv_encounter_get_fight (party)->rooms;
  for (const PvRoom *room = self->rooms; room != NULL; room = room->next)
    {
      PvDocument *document = open_room (self, room);

      if (document != NULL && document != self->document)
        g_ptr_array_insert (rooms, 0, g_object_ref (pv_document_get_encounter (document)));
    }
  pv_encounter_set_rooms (party, rooms);
}

static void
announce (PvParties *self)
{
  if (self->document != NULL && self->rooms != pv_parties_get_fight (self)->rooms)
    read_rooms (self);
  self->state++;
  g_signal_emit_by_name (self, "changed");
}

void
pv_parties_set_document (PvParties *self, PvDocument *document)
{
  if (document == self->document)
    return;
  if (self->document != NULL)
    {
      g_signal_handlers_disconnect_by_data (pv_parties_get_encounter (self), self);
      pv_library_put_away (self->library, self->document);
    }
  g_set_object (&self->document, document);
  if (document != NULL)
    {
      read_rooms (self);
      g_signal_connect_object (pv_parties_get_encounter (self), "changed", G_CALLBACK (announce),
                               self, G_CONNECT_SWAPPED);
    }
  g_signal_emit_by_name (self, "chosen");
  announce (self);
}

const PvFight *
pv_parties_get_fight (PvParties *self)
{
  return self->document != NULL ? pv_encounter_get_fight (pv_parties_get_encounter (self)) : NULL;
}

PvEncounter *
pv_parties_get_players (PvParties *self)
{
  return self->document != NULL && pv_fight_has_heroes (pv_parties_get_fight (self))
             ? pv_parties_get_encounter (self)
             : NULL;
}

guint
pv_parties_get_state (PvParties *self)
{
  return self->state;
}

void
pv_parties_introduce (PvParties *self, PvDocument *document)
{
  PvEncounter *encounter = pv_document_get_encounter (document);
  const PvFight *party = pv_parties_get_fight (self);
  GFile *file = pv_document_get_file (document);
  g_autofree char *key = pv_fight_dup_key (pv_encounter_get_fight (encounter),
                                           file != NULL ? g_file_peek_path (file) : NULL);

  pv_encounter_set_party (
      encounter, pv_parties_get_players (self),
      party != NULL && key != NULL
          && (pv_fight_find_room (party, key) != NULL || pv_fight_find_visit (party, key) != NULL));
}

bool
pv_parties_choose (PvParties *self, GFile *file, GError **error)
{
  PvDocument *document = pv_library_open (self->library, file, error);
  PvEncounter *party = document != NULL ? pv_document_get_encounter (document) : NULL;

  if (party == NULL)
    return false;
  /* A script's file is a party from the moment that it is put among them. */
  if (!pv_encounter_get_fight (party)->is_party)
    {
      pv_encounter_apply (party, &(PvCommand){ PV_COMMAND_DESCRIBE, .describe.is_party = true }, 1,
                          NULL, NULL, NULL);
      pv_encounter_forget_steps (party);
    }
  pv_parties_set_document (self, document);
  return true;
}

bool
pv_parties_choose_any (PvParties *self, GFile *wanted, GError **error)
{
  g_autoptr (GPtrArray) files = pv_parties_list (self);
  GFile *chosen = wanted != NULL && g_file_query_exists (wanted, NULL) ? wanted
                  : files->len > 0                                     ? files->pdata[0]
                                                                       : NULL;
  g_autofree char *stem = chosen != NULL ? pv_file_dup_stem (chosen) : NULL;
  g_autoptr (GError) cause = NULL;

  if (chosen != NULL && pv_parties_choose (self, chosen, &cause))
    return true;
  pv_parties_set_document (self, NULL);
  if (cause != NULL)
    g_set_error (error, cause->domain, cause->code,
                 _ ("The party “%s” cannot be opened, and is left as it is. %s"), stem,
                 cause->message);
  return cause == NULL;
}

static char *
find_free_name (PvParties *self)
{
  g_autoptr (GPtrArray) files = pv_parties_list (self);
  g_autoptr (GHashTable) taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  char *name = g_strdup (_ ("The party"));

  for (guint i = 0; i < files->len; i++)
    g_hash_table_add (taken, pv_file_dup_stem (files->pdata[i]));
  for (int i = 2; g_hash_table_contains (taken, name); i++)
    {
      g_free (name);
      name = g_strdup_printf (_ ("Party %d"), i);
    }
  return name;
}

void
pv_parties_add (PvParties *self, PvEncounter *encounter)
{
  g_autofree char *name = find_free_name (self);
  PvDocument *document;

  pv_encounter_apply (encounter,
                      &(PvCommand){ PV_COMMAND_DESCRIBE, .describe = { name, .is_party = true } },
                      1, NULL, NULL, NULL);
  pv_encounter_forget_steps (encounter);
  document = pv_library_add (self->library, encounter);
  pv_library_save (self->library, document);
  pv_parties_set_document (self, document);
}

bool
pv_parties_delete (PvParties *self, GError **error)
{
  g_autoptr (GFile) file = g_object_ref (pv_document_get_file (self->document));
  g_autoptr (GFile) deleted = pv_library_delete (self->library, file, error);

  return deleted != NULL && pv_parties_choose_any (self, NULL, error);
}

bool
pv_parties_move_hero (PvParties *self, PvId entry, GFile *file, GError **error)
{
  PvEncounter *party = pv_parties_get_encounter (self);
  const PvFight *fight = pv_encounter_get_fight (party);
  PvCommand adopt = { PV_COMMAND_ADOPT,
                      .adopt = { fight, pv_fight_get_entry (fight, entry)->name } };
  PvDocument *other = pv_library_open (self->library, file, error);

  if (other == NULL
      || !pv_encounter_apply (pv_document_get_encounter (other), &adopt, 1, NULL, NULL, error))
    return false;
  if (!pv_document_save (other))
    {
      g_propagate_error (error, pv_document_dup_trouble (other, NULL));
      pv_encounter_undo (pv_document_get_encounter (other));
      return false;
    }
  return pv_encounter_apply (party, &(PvCommand){ PV_COMMAND_REMOVE, .entry = entry }, 1, NULL,
                             NULL, error);
}

static void
pv_parties_finalize (GObject *object)
{
  g_clear_object (&PV_PARTIES (object)->document);
  g_object_unref (PV_PARTIES (object)->library);
  G_OBJECT_CLASS (pv_parties_parent_class)->finalize (object);
}

static void
pv_parties_class_init (PvPartiesClass *class)
{
  G_OBJECT_CLASS (class)->finalize = pv_parties_finalize;
  g_signal_new ("chosen", PV_TYPE_PARTIES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("changed", PV_TYPE_PARTIES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
pv_parties_init (PvParties *self)
{
  self->state = 1;
}

PvParties *
pv_parties_new (PvLibrary *library)
{
  PvParties *self = g_object_new (PV_TYPE_PARTIES, NULL);

  self->library = g_object_ref (library);
  return self;
}
