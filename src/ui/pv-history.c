/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pv-history.h"

#include "storage/pv-file-names.h"

#include <glib/gi18n.h>

#define MOST_STEPS 50
#define N_SCOPES (PV_SCOPE_BESTIARY + 1)

typedef enum
{
  STEP_OF_ENCOUNTER,
  STEP_OF_FILE,
  STEP_OF_DELETION,
  STEP_OF_PASTE, /* of a room; once undone, it is a deletion */
  STEP_OF_ROOM,  /* which was changed beside the encounter */
} StepKind;

typedef struct
{
  StepKind kind;
  char *what;
  GBytes *before; /* of a file, as is the next */
  GBytes *after;
  PvUserFile *file;
  GFile *deleted; /* of a deletion, as is the next */
  GFile *place;
  PvEncounter *room;
  guint depth; /* the encounter's steps, then */
} Step;

typedef struct
{
  PvUserFile *file; /* (nullable) */
  GQueue done;      /* of Step, the latest first, as is the next */
  GQueue undone;
} Page;

struct _PvHistory
{
  GObject parent_instance;
  PvLibrary *library;
  PvEncounter *encounter; /* (nullable) */
  PvEncounter *room;      /* (nullable) */
  guint room_steps;
  PvScope scope;
  Page pages[N_SCOPES];
  bool replaying; /* a change to the encounter is one of a page's steps */
  bool redoing;   /* it is one that was undone */
  bool following; /* it is no page's */
};

G_DEFINE_FINAL_TYPE (PvHistory, pv_history, G_TYPE_OBJECT)

static void
step_free (gpointer data)
{
  Step *step = data;

  g_free (step->what);
  g_bytes_unref (step->before);
  g_bytes_unref (step->after);
  g_clear_object (&step->deleted);
  g_clear_object (&step->place);
  g_clear_object (&step->room);
  g_free (step);
}

static void
announce (PvHistory *self)
{
  g_signal_emit_by_name (self, "changed");
}

/* Those of @file, or for NULL those that change the encounter. */
static void
forget_in (GQueue *steps, const PvUserFile *file)
{
  for (GList *link = steps->head, *next; link != NULL; link = next)
    {
      Step *step = link->data;

      next = link->next;
      if (file != NULL ? step->file == file : step->kind == STEP_OF_ENCOUNTER)
        {
          step_free (step);
          g_queue_delete_link (steps, link);
        }
    }
}

static void
forget (Page *page, const PvUserFile *file)
{
  forget_in (&page->done, file);
  forget_in (&page->undone, file);
}

static void
forget_all (Page *page)
{
  g_queue_clear_full (&page->done, step_free);
  g_queue_clear_full (&page->undone, step_free);
}

static guint
get_depth (PvHistory *self)
{
  return self->encounter != NULL ? pv_encounter_count_steps (self->encounter) : 0;
}

static void
add_step (PvHistory *self, Page *page, Step step)
{
  step.depth = get_depth (self);
  g_queue_clear_full (&page->undone, step_free);
  g_queue_push_head (&page->done, g_memdup2 (&step, sizeof step));
  if (page->done.length > MOST_STEPS)
    step_free (g_queue_pop_tail (&page->done));
}

/* A change with no words cannot be undone, nor can those before it. */
static void
on_committed (PvHistory *self, GBytes *before, const char *what, PvUserFile *file)
{
  for (Page *page = self->pages; page < self->pages + N_SCOPES; page++)
    if (what != NULL && page->file == file)
      add_step (self, page,
                (Step){ STEP_OF_FILE, g_strdup (what), g_bytes_ref (before),
                        g_bytes_ref (pv_user_file_get_bytes (file)), file });
    else
      forget (page, file);
  announce (self);
}

static void
on_deleted (PvHistory *self, GFile *deleted, GFile *place)
{
  g_autofree char *name = pv_file_dup_stem (place);

  if (self->replaying)
    return;
  add_step (self, &self->pages[self->scope == PV_SCOPE_FIGHT ? PV_SCOPE_FIGHT : PV_SCOPE_LIBRARY],
            (Step){ STEP_OF_DELETION, g_strdup_printf (_ ("“%s” has left the Library."), name),
                    .deleted = g_object_ref (deleted), .place = g_object_ref (place) });
  announce (self);
}

/* The encounter's steps are undone in their own order, so only one page can hold the latest. */
static void
give_encounter_to (PvHistory *self, PvScope holder)
{
  for (PvScope scope = 0; scope < N_SCOPES; scope++)
    if (scope != holder)
      forget (&self->pages[scope], NULL);
}

static void
on_encounter_changed (PvHistory *self)
{
  PvScope holder = self->following ? PV_SCOPE_FIGHT : self->scope;

  if (self->replaying && !self->following)
    return;
  give_encounter_to (self, holder);
  if (!pv_encounter_can_redo (self->encounter) && !self->redoing)
    g_queue_clear_full (&self->pages[PV_SCOPE_FIGHT].undone, step_free);
  if (holder != PV_SCOPE_FIGHT)
    add_step (self, &self->pages[holder],
              (Step){ STEP_OF_ENCOUNTER, pv_encounter_describe_last_step (self->encounter) });
  announce (self);
}

/* A room that comes back has no history, so one that was worked on is not taken back whole. */
static void
forget_paste (GQueue *steps, PvEncounter *room)
{
  for (GList *link = steps->head; link != NULL; link = link->next)
    if (((Step *)link->data)->kind == STEP_OF_PASTE && ((Step *)link->data)->room == room)
      {
        step_free (link->data);
        g_queue_delete_link (steps, link);
        return;
      }
}

static void
on_room_changed (PvHistory *self, PvEncounter *room)
{
  bool is_new = pv_encounter_count_steps (room) > self->room_steps;

  self->room_steps = pv_encounter_count_steps (room);
  if (!is_new || self->replaying || room == self->encounter || self->scope != PV_SCOPE_FIGHT)
    return;
  forget_paste (&self->pages[PV_SCOPE_FIGHT].done, room);
  add_step (
      self, &self->pages[PV_SCOPE_FIGHT],
      (Step){ STEP_OF_ROOM, g_strdup (_ ("The room is changed.")), .room = g_object_ref (room) });
  announce (self);
}

void
pv_history_watch_room (PvHistory *self, PvEncounter *room)
{
  if (self->room != NULL)
    g_signal_handlers_disconnect_by_func (self->room, on_room_changed, self);
  g_set_object (&self->room, room);
  if (room == NULL)
    return;
  self->room_steps = pv_encounter_count_steps (room);
  g_signal_connect_object (room, "changed", G_CALLBACK (on_room_changed), self, G_CONNECT_SWAPPED);
}

void
pv_history_note_paste (PvHistory *self, PvDocument *room)
{
  add_step (self, &self->pages[PV_SCOPE_FIGHT],
            (Step){ STEP_OF_PASTE, g_strdup (_ ("A room is pasted.")),
                    .place = g_object_ref (pv_document_get_file (room)),
                    .room = g_object_ref (pv_document_get_encounter (room)) });
  announce (self);
}

void
pv_history_follow (PvHistory *self, PvEncounter *encounter, const PvCommand *command)
{
  self->following = true;
  pv_encounter_apply (encounter, command, 1, NULL, NULL, NULL);
  self->following = false;
}

static bool
replay (PvHistory *self, Step *step, bool back, GError **error)
{
  switch (step->kind)
    {
    case STEP_OF_ENCOUNTER:
      return back ? pv_encounter_undo (self->encounter) : pv_encounter_redo (self->encounter);
    case STEP_OF_ROOM:
      return back ? pv_encounter_undo (step->room) : pv_encounter_redo (step->room);
    case STEP_OF_FILE:
      return pv_user_file_restore (step->file, back ? step->before : step->after, error);
    case STEP_OF_PASTE:
      return (step->deleted = pv_library_delete (self->library, step->place, error)) != NULL;
    case STEP_OF_DELETION:
      return pv_library_restore (self->library, step->deleted, step->place, error);
    }
  g_assert_not_reached ();
}

/* A file that comes back may have another name, so a deletion is not redone. */
static char *
move_step (PvHistory *self, Page *page, bool back, GError **error)
{
  GQueue *from = back ? &page->done : &page->undone;
  Step *step = g_queue_pop_head (from);
  char *what;
  bool done;

  if (step == NULL)
    return NULL;
  self->replaying = true;
  done = replay (self, step, back, error);
  self->replaying = false;
  what = done ? g_strdup (step->what) : NULL;
  if (step->kind == STEP_OF_DELETION || (step->kind == STEP_OF_PASTE && !done))
    step_free (step);
  else
    {
      step->kind = step->kind == STEP_OF_PASTE ? STEP_OF_DELETION : step->kind;
      g_queue_push_head (!done ? from : back ? &page->undone : &page->done, step);
    }
  announce (self);
  return what;
}

/* The fight's pages hold only what was done beside the encounter, between its own steps. */
static bool
comes_next (PvHistory *self, PvScope scope, const GQueue *steps)
{
  return scope != PV_SCOPE_FIGHT
         || (steps->head != NULL && ((const Step *)steps->head->data)->depth == get_depth (self));
}

char *
pv_history_undo (PvHistory *self, PvScope scope, GError **error)
{
  char *what;

  if (comes_next (self, scope, &self->pages[scope].done))
    return move_step (self, &self->pages[scope], true, error);
  what = pv_encounter_describe_last_step (self->encounter);
  pv_encounter_undo (self->encounter);
  return what;
}

char *
pv_history_redo (PvHistory *self, GError **error)
{
  if (comes_next (self, self->scope, &self->pages[self->scope].undone))
    return move_step (self, &self->pages[self->scope], false, error);
  self->redoing = true;
  pv_encounter_redo (self->encounter);
  self->redoing = false;
  return NULL;
}

bool
pv_history_can_undo (PvHistory *self)
{
  return self->pages[self->scope].done.length > 0
         || (self->scope == PV_SCOPE_FIGHT && self->encounter != NULL
             && pv_encounter_can_undo (self->encounter));
}

bool
pv_history_can_redo (PvHistory *self)
{
  return self->pages[self->scope].undone.length > 0
         || (self->scope == PV_SCOPE_FIGHT && self->encounter != NULL
             && pv_encounter_can_redo (self->encounter));
}

void
pv_history_set_scope (PvHistory *self, PvScope scope)
{
  self->scope = scope;
  announce (self);
}

PvScope
pv_history_get_scope (PvHistory *self)
{
  return self->scope;
}

void
pv_history_set_encounter (PvHistory *self, PvEncounter *encounter, PvScope scope)
{
  if (self->encounter != NULL)
    g_signal_handlers_disconnect_by_func (self->encounter, on_encounter_changed, self);
  forget_all (&self->pages[PV_SCOPE_FIGHT]);
  g_set_object (&self->encounter, encounter);
  if (encounter != NULL)
    g_signal_connect_object (encounter, "changed", G_CALLBACK (on_encounter_changed), self,
                             G_CONNECT_SWAPPED);
  give_encounter_to (self, PV_SCOPE_FIGHT);
  pv_history_set_scope (self, scope);
}

void
pv_history_watch_file (PvHistory *self, PvUserFile *file, PvScope scope)
{
  Page *page = &self->pages[scope];

  if (page->file == file)
    return;
  if (page->file != NULL)
    {
      g_signal_handlers_disconnect_by_data (page->file, self);
      forget (page, page->file);
    }
  g_set_object (&page->file, file);
  g_signal_connect_object (file, "committed", G_CALLBACK (on_committed), self, G_CONNECT_SWAPPED);
}

PvHistory *
pv_history_new (PvLibrary *library)
{
  PvHistory *self = g_object_new (PV_TYPE_HISTORY, NULL);

  self->library = g_object_ref (library);
  self->scope = PV_SCOPE_LIBRARY;
  g_signal_connect_object (library, "deleted", G_CALLBACK (on_deleted), self, G_CONNECT_SWAPPED);
  return self;
}

static void
pv_history_finalize (GObject *object)
{
  PvHistory *self = PV_HISTORY (object);

  for (Page *page = self->pages; page < self->pages + N_SCOPES; page++)
    {
      forget_all (page);
      g_clear_object (&page->file);
    }
  g_clear_object (&self->encounter);
  g_clear_object (&self->room);
  g_object_unref (self->library);
  G_OBJECT_CLASS (pv_history_parent_class)->finalize (object);
}

static void
pv_history_class_init (PvHistoryClass *class)
{
  G_OBJECT_CLASS (class)->finalize = pv_history_finalize;
  g_signal_new ("changed", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
pv_history_init (PvHistory *self)
{
}
