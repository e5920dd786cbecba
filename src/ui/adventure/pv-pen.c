/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/adventure/pv-pen.h"

#include "tour/pv-leaves.h"
#include "tour/pv-room-writing.h"
#include "ui/pv-settings.h"
#include "ui/widgets/pv-form.h"

/* Each pause keeps the draft. A room takes all of them as one step to undo; anything else takes one
 * for each, and so waits for a longer pause. */
#define ROOM_PAUSE_MS 200
#define OTHER_PAUSE_MS 2000

struct PvPen
{
  PvTour *tour;
  PvLeaf leaf;
  PvAdventure *adventure; /* (nullable), as is the next */
  PvRoomWriting *room;
  PvLiveView *view;
  GtkWidget *remark;
  char *kept;      /* the draft, as it was last kept */
  char *wandering; /* (nullable): the first name of its table, if that is the wandering one */
  guint pause;
  gulong watching;
  const PvRuleset *game; /* of the room */
};

static void
mark (PvPen *self, const char *draft)
{
  g_autoptr (GArray) finds = pv_tour_read_finds (self->tour, self->room != NULL ? draft : "");

  pv_live_view_mark (self->view, draft, finds, NULL);
}

bool
pv_pen_flush (PvPen *self)
{
  g_autofree char *draft = pv_live_view_dup_text (self->view);
  g_autoptr (GError) error = NULL;

  g_clear_handle_id (&self->pause, g_source_remove);
  if (g_str_equal (draft, self->kept))
    return true;
  mark (self, draft);
  if (self->room != NULL)
    pv_room_writing_update (self->room, draft, &error);
  else
    pv_leaf_write (self->tour, self->adventure, self->leaf, draft, &error);
  pv_form_set_text (self->remark, error != NULL ? error->message : NULL);
  if (error != NULL && self->room == NULL)
    return false;
  g_free (self->kept);
  self->kept = g_steal_pointer (&draft);
  return true;
}

static gboolean
on_pause (gpointer self)
{
  ((PvPen *)self)->pause = 0;
  pv_pen_flush (self);
  return G_SOURCE_REMOVE;
}

static void
on_typed (PvPen *self)
{
  g_clear_handle_id (&self->pause, g_source_remove);
  self->pause = g_timeout_add (self->room != NULL ? ROOM_PAUSE_MS : OTHER_PAUSE_MS, on_pause, self);
}

PvPen *
pv_pen_new (PvTour *tour, PvLiveView *view, GtkWidget *remark)
{
  PvPen *self = g_memdup2 (&(PvPen){ g_object_ref (tour), pv_tour_get_leaf (tour), .view = view,
                                     remark, pv_leaf_dup_draft (tour) },
                           sizeof *self);

  g_set_object (&self->adventure, pv_tour_get_adventure (tour));
  if (pv_tour_get_room (tour) != NULL)
    {
      self->room = pv_room_writing_new (pv_tour_get_room (tour), tour);
      self->game = pv_encounter_get_fight (pv_tour_get_room (tour))->ruleset;
    }
  if (self->leaf.kind == PV_LEAF_TABLE)
    {
      const PvContents *contents = pv_tour_get_contents (tour);

      if (g_strcmp0 (contents->wandering.table, contents->tables.items[self->leaf.place].name) == 0)
        self->wandering = g_strdup (contents->wandering.table);
    }
  pv_live_view_edit (view, self->kept);
  mark (self, self->kept);
  self->watching = g_signal_connect_swapped (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)),
                                             "changed", G_CALLBACK (on_typed), self);
  return self;
}

void
pv_pen_free (PvPen *self)
{
  g_autofree char *draft = pv_pen_flush (self) ? NULL : pv_live_view_dup_text (self->view);

  if (draft != NULL)
    pv_leaf_add (self->tour, self->adventure, PV_LEAF_SECTION, draft);
  if (self->wandering != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self->view), "win.follow-table", "s", self->wandering);
  pv_form_set_text (self->remark, NULL);
  g_signal_handler_disconnect (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->view)),
                               self->watching);
  if (self->room != NULL)
    {
      g_autoptr (PvEncounter) defaults = pv_settings_new_encounter (self->game);

      pv_room_writing_finish (self->room, pv_encounter_get_fight (defaults));
    }
  g_clear_pointer (&self->room, pv_room_writing_free);
  g_clear_object (&self->adventure);
  g_object_unref (self->tour);
  g_free (self->kept);
  g_free (self->wandering);
  g_free (self);
}
