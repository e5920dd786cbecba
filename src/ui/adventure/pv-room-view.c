/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/adventure/pv-room-view.h"

#include "fight/pv-summary.h"
#include "tour/pv-leaves.h"
#include "tour/pv-room-chips.h"
#include "ui/adventure/pv-link-actions.h"
#include "ui/adventure/pv-party-strip.h"
#include "ui/adventure/pv-pen.h"

#include "ui/combat/pv-cue-list.h"
#include "ui/library/pv-verdict-label.h"
#include "ui/widgets/pv-form.h"
#include "ui/widgets/pv-snug-scroll.h"
#include "ui/widgets/pv-wrap-box.h"

#include <glib/gi18n.h>

#define LONGEST_CHIP 32 /* characters */

struct _PvRoomView
{
  GtkBox parent_instance;

  GtkWidget *title, *page, *write, *more, *enter, *fight, *reaction, *leave, *roll, *done,
      *new_room;
  GtkWidget *note, *hint, *remark, *holdings, *cues;
  PvVerdictLabel *verdict;
  PvWrapBox *chips;
  GtkScrolledWindow *window;
  PvLiveView *text;

  PvSelection *selection;
  PvTour *tour;
  PvPen *pen;     /* (nullable), as are all that follow */
  char *markdown; /* as it is shown, which the next two come from */
  PvLiveText *live;
  GArray *finds;
  char *chip_words;
  PvDocument *noted; /* the room that the note is on */
};

G_DEFINE_FINAL_TYPE (PvRoomView, pv_room_view, GTK_TYPE_BOX)

static const PvFight *
get_played (PvRoomView *self)
{
  return pv_selection_get_fight (self->selection);
}

static void
show_text (PvRoomView *self, bool afresh)
{
  g_autofree char *markdown = pv_leaf_dup_text (self->tour);
  g_autofree PvLink *links = NULL;

  if (afresh || self->live == NULL || g_strcmp0 (markdown, self->markdown) != 0)
    {
      g_clear_pointer (&self->live, pv_live_text_free);
      g_clear_pointer (&self->finds, g_array_unref);
      g_free (self->markdown);
      self->markdown = g_steal_pointer (&markdown);
      self->live = pv_live_text_new (self->markdown);
      self->finds = pv_tour_read_finds (self->tour, self->live->text);
      pv_live_view_show (self->text, self->live);
    }
  links = g_new (PvLink, self->finds->len + 1);
  for (guint i = 0; i < self->finds->len; i++)
    links[i] = pv_links_follow (self->tour, get_played (self), self->finds, i);
  pv_live_view_mark (self->text, self->live->text, self->finds, links);
}

static GtkWidget *
new_chip (PvRoomView *self, const PvRoomChip *chip)
{
  static const struct
  {
    const char *icon, *classes;
  } kinds[] = {
    [PV_FIND_GROUP] = { "pv-foes-symbolic", "pv-weapon group" },
    [PV_FIND_HAZARD] = { "pv-area-symbolic", "pv-weapon hazard" },
    [PV_FIND_LOT] = { "pv-pouch-symbolic", "pv-weapon lot" },
  };
  GtkWidget *button =
      pv_form_button (kinds[chip->kind].icon, chip->label, kinds[chip->kind].classes);

  gtk_label_set_max_width_chars (
      GTK_LABEL (gtk_widget_get_last_child (gtk_button_get_child (GTK_BUTTON (button)))),
      LONGEST_CHIP);
  pv_form_set_class (button, "spent", chip->is_spent);
  pv_form_set_tooltip (button, chip->explanation != NULL ? chip->explanation : chip->label);
  g_object_set (button, "focus-on-click", FALSE, "action-target",
                g_variant_new ("(ii)", chip->kind, chip->place), "action-name", "room.chip", NULL);
  return button;
}

/* The buttons are made again only when their words change. */
static void
show_chips (PvRoomView *self)
{
  g_autoptr (GArray) chips = pv_room_chips_list (self->tour, get_played (self));
  g_autoptr (GString) words = g_string_new (NULL);

  for (guint i = 0; i < chips->len; i++)
    {
      const PvRoomChip *chip = &g_array_index (chips, PvRoomChip, i);

      g_string_append_printf (words, "%d %d %d %s %s\n", chip->kind, chip->place, chip->is_spent,
                              chip->label, chip->explanation != NULL ? chip->explanation : "");
    }
  if (g_strcmp0 (words->str, self->chip_words) == 0)
    return;
  g_free (self->chip_words);
  self->chip_words = g_strdup (words->str);
  pv_wrap_box_clear (self->chips);
  for (guint i = 0; i < chips->len; i++)
    pv_wrap_box_append (self->chips, new_chip (self, &g_array_index (chips, PvRoomChip, i)));
}

static const char *
find_note (PvRoomView *self, PvDocument *room)
{
  GFile *file = pv_document_get_file (room);
  g_autofree char *key =
      pv_fight_dup_key (pv_encounter_get_fight (pv_document_get_encounter (room)),
                        file != NULL ? g_file_peek_path (file) : NULL);
  const PvVisit *visit = pv_fight_find_visit (get_played (self), key);

  return visit != NULL && visit->note != NULL ? visit->note : "";
}

static void
keep_note (PvRoomView *self)
{
  g_autoptr (PvDocument) room = g_steal_pointer (&self->noted);
  g_autofree char *note = g_strstrip (g_strdup (pv_form_get_text (self->note)));

  if (room != NULL && !g_str_equal (note, find_note (self, room)))
    pv_selection_run (
        self->selection,
        &(PvCommand){ PV_COMMAND_NOTE,
                      .stock = { pv_encounter_get_fight (pv_document_get_encounter (room)),
                                 g_file_peek_path (pv_document_get_file (room)), .note = note } },
        1);
}

static void
give_keys_to_page (PvRoomView *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "room.rest", NULL);
}

static void
finish_note (PvRoomView *self)
{
  keep_note (self);
  give_keys_to_page (self);
}

static void
on_note_typed (PvRoomView *self)
{
  if (self->noted == NULL)
    g_set_object (&self->noted, pv_tour_get_document (self->tour));
}

static void
show_note (PvRoomView *self, bool is_known)
{
  const char *note = is_known ? find_note (self, pv_tour_get_document (self->tour)) : "";

  gtk_widget_set_visible (self->note, is_known && self->pen == NULL);
  if (self->noted != NULL || g_str_equal (note, pv_form_get_text (self->note)))
    return;
  g_signal_handlers_block_by_func (self->note, on_note_typed, self);
  gtk_editable_set_text (GTK_EDITABLE (self->note), note);
  g_signal_handlers_unblock_by_func (self->note, on_note_typed, self);
}

static const char *
get_hint (PvRoomView *self)
{
  PvLeaf leaf = pv_tour_get_leaf (self->tour);
  const PvContents *contents = pv_tour_get_contents (self->tour);

  if (self->pen != NULL)
    return leaf.kind == PV_LEAF_TABLE
               ? _ ("Its name, then a line for each row: “1-2 2d4 goblins”.")
               : _ ("Its key and title, then its text. A line that starts with > is read aloud.");
  if (leaf.kind == PV_LEAF_TABLE
      && g_strcmp0 (contents->wandering.table, contents->tables.items[leaf.place].name) == 0)
    return contents->wandering.from != NULL
               ? _ ("The wandering monsters of the adventure’s later rooms.")
               : _ ("The adventure’s wandering monsters.");
  return leaf.kind == PV_LEAF_NONE ? _ ("Type a first room, or paste one with Ctrl+V.") : NULL;
}

static void
show_deeds (PvRoomView *self)
{
  const PvFight *played = get_played (self);
  PvLeafKind kind = pv_tour_get_leaf (self->tour).kind;
  bool is_to_play = played->is_party && pv_tour_get_room (self->tour) != NULL;
  bool is_there = is_to_play && pv_fight_find_room (played, pv_tour_get_key (self->tour)) != NULL;
  bool reads = self->pen == NULL;
  bool meets = reads && is_there && !played->started && pv_fight_has_free_strangers (played);

  gtk_widget_set_visible (self->enter, reads && is_to_play && !is_there);
  gtk_button_set_label (GTK_BUTTON (self->enter),
                        pv_fight_is_raging (played) ? _ ("They Join (P)") : _ ("Enter (P)"));
  gtk_widget_set_visible (self->fight, meets);
  gtk_widget_set_visible (self->reaction, meets);
  gtk_widget_set_visible (self->leave, reads && is_there);
  gtk_widget_set_visible (self->roll, reads && kind == PV_LEAF_TABLE);
  gtk_widget_set_visible (self->done, !reads);
  gtk_widget_set_visible (self->new_room, kind == PV_LEAF_NONE);
  pv_form_set_text (self->hint, get_hint (self));
  show_note (self, is_there
                       || (is_to_play
                           && pv_fight_find_visit (played, pv_tour_get_key (self->tour)) != NULL));

  gtk_widget_set_visible (self->cues, is_there);
}

static void
refresh (PvRoomView *self)
{
  PvLeaf leaf = pv_tour_get_leaf (self->tour);
  PvEncounter *room = pv_tour_get_room (self->tour);
  const PvContents *contents = pv_tour_get_contents (self->tour);
  PvLibraryItem *listing = pv_tour_get_listing (self->tour, leaf);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  pv_form_take_text (self->title, pv_leaf_dup_heading (self->tour, leaf));
  pv_verdict_label_follow (self->verdict,
                           listing != NULL && listing->visit != PV_VISIT_CLEARED ? listing : NULL,
                           pv_parties_get_players (pv_tour_get_parties (self->tour)));
  gtk_widget_set_visible (self->page, leaf.place >= 0 && room != NULL
                                          && pv_encounter_get_fight (room)->page > 0
                                          && contents->source != NULL);
  gtk_widget_set_visible (self->write,
                          leaf.kind != PV_LEAF_NONE && pv_tour_get_trouble (self->tour) == NULL);
  gtk_widget_set_visible (self->more, leaf.kind != PV_LEAF_NONE);
  show_deeds (self);
  show_chips (self);
  if (self->pen == NULL)
    show_text (self, false);
}

static void
put_pen_down (PvRoomView *self)
{
  PvPen *pen = self->pen;

  if (pen == NULL)
    return;
  pv_pen_flush (pen);
  self->pen = NULL;
  g_signal_handlers_block_by_func (self->tour, refresh, self);
  pv_pen_free (pen);
  g_signal_handlers_unblock_by_func (self->tour, refresh, self);
  g_clear_pointer (&self->live, pv_live_text_free);
  if (gtk_widget_is_focus (GTK_WIDGET (self->text)))
    give_keys_to_page (self);
}

static void
stop_writing (PvRoomView *self)
{
  keep_note (self);
  put_pen_down (self);
}

void
pv_room_view_set_writing (PvRoomView *self, bool writes)
{
  if (writes && self->pen == NULL)
    self->pen = pv_pen_new (self->tour, self->text, self->remark);
  else if (!writes && self->pen != NULL && pv_pen_flush (self->pen))
    put_pen_down (self);
  pv_form_set_class (self, "writing", self->pen != NULL);
  refresh (self);
}

char *
pv_room_view_take_selected (PvRoomView *self)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->text));
  GtkTextIter start, end;
  g_autofree char *words = NULL;
  g_auto (GStrv) passages =
      self->pen == NULL && self->live != NULL ? pv_live_text_list_passages (self->live) : NULL;

  if (passages == NULL || *passages != NULL
      || !gtk_text_buffer_get_selection_bounds (buffer, &start, &end))
    return NULL;
  if (gtk_text_iter_inside_word (&start) && !gtk_text_iter_starts_word (&start))
    gtk_text_iter_backward_word_start (&start);
  if (gtk_text_iter_inside_word (&end) && !gtk_text_iter_starts_word (&end))
    gtk_text_iter_forward_word_end (&end);
  words = g_strstrip (gtk_text_iter_get_text (&start, &end));
  gtk_text_buffer_place_cursor (buffer, &end);
  return *words != '\0' ? g_steal_pointer (&words) : NULL;
}

bool
pv_room_view_is_writing (PvRoomView *self)
{
  return self->pen != NULL;
}

static void
on_turned (PvRoomView *self)
{
  stop_writing (self);
  pv_form_set_class (self, "writing", false);
  g_clear_pointer (&self->live, pv_live_text_free);
  refresh (self);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->window), 0);
}

bool
pv_room_view_scroll (PvRoomView *self, int direction)
{
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (self->window);
  double before = gtk_adjustment_get_value (scroll);

  gtk_adjustment_set_value (scroll,
                            before + direction * gtk_adjustment_get_page_increment (scroll));
  return gtk_adjustment_get_value (scroll) != before;
}

static void
follow_link (PvRoomView *self, guint index, const GdkRectangle *place)
{
  g_autoptr (GArray) finds = g_array_ref (self->finds);

  pv_link_follow (self->selection, GTK_WIDGET (self->text), place, finds, index);
}

static gboolean
on_escape (GtkWidget *view, GVariant *unused, gpointer data)
{
  PvRoomView *self = PV_ROOM_VIEW (view);

  if (self->pen != NULL)
    pv_room_view_set_writing (self, false);
  else if (gtk_widget_get_focus_child (self->note) != NULL)
    finish_note (self);
  else
    return FALSE;
  return TRUE;
}

PvRoomView *
pv_room_view_new (PvSelection *selection)
{
  PvRoomView *self = g_object_new (PV_TYPE_ROOM_VIEW, NULL);

  self->selection = g_object_ref (selection);
  self->tour = pv_selection_get_tour (selection);
  self->cues = adw_bin_new ();
  adw_bin_set_child (ADW_BIN (self->cues), pv_cue_list_new (selection));
  gtk_widget_add_css_class (adw_bin_get_child (ADW_BIN (self->cues)), "chips");
  gtk_box_prepend (GTK_BOX (self), pv_party_strip_new (selection));
  gtk_box_append (GTK_BOX (self->holdings), self->cues);
  g_signal_connect_swapped (self->note, "changed", G_CALLBACK (on_note_typed), self);
  g_signal_connect_after (self, "map", G_CALLBACK (on_turned), NULL);
  g_signal_connect_object (self->tour, "turned", G_CALLBACK (on_turned), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->tour, "revised", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return self;
}

static void
pv_room_view_dispose (GObject *object)
{
  PvRoomView *self = PV_ROOM_VIEW (object);

  if (self->selection != NULL)
    {
      stop_writing (self);
      g_signal_handlers_disconnect_by_data (self->tour, self);
    }
  g_clear_object (&self->selection);
  g_clear_pointer (&self->live, pv_live_text_free);
  g_clear_pointer (&self->finds, g_array_unref);
  g_clear_pointer (&self->markdown, g_free);
  g_clear_pointer (&self->chip_words, g_free);
  G_OBJECT_CLASS (pv_room_view_parent_class)->dispose (object);
}

#define BIND(name) gtk_widget_class_bind_template_child (widget_class, PvRoomView, name)

static void
pv_room_view_class_init (PvRoomViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = pv_room_view_dispose;
  g_type_ensure (PV_TYPE_LIVE_VIEW);
  g_type_ensure (PV_TYPE_SNUG_SCROLL);
  g_type_ensure (PV_TYPE_VERDICT_LABEL);
  g_type_ensure (PV_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/paravent/Paravent/adventure/pv-room-view.ui");
  BIND (title);
  BIND (verdict);
  BIND (page);
  BIND (write);
  BIND (more);
  BIND (enter);
  BIND (fight);
  BIND (reaction);
  BIND (leave);
  BIND (roll);
  BIND (done);
  BIND (new_room);
  BIND (note);
  BIND (hint);
  BIND (holdings);
  BIND (chips);
  BIND (remark);
  BIND (window);
  BIND (text);
  gtk_widget_class_bind_template_callback (widget_class, stop_writing);
  gtk_widget_class_bind_template_callback (widget_class, finish_note);
  gtk_widget_class_bind_template_callback (widget_class, keep_note);
  gtk_widget_class_bind_template_callback (widget_class, follow_link);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, on_escape, NULL);
}

static void
pv_room_view_init (PvRoomView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
