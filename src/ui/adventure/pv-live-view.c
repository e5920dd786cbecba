/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/adventure/pv-live-view.h"

#include "ui/widgets/pv-form.h"

#include <glib/gi18n.h>

#define MARGIN 18
#define PADDING 12
#define INDENT 46
#define N_KINDS (PV_FIND_KEY + 1)

/* In characters. */
typedef struct
{
  int start, end;
  guint index;
} Link;

struct _PvLiveView
{
  GtkTextView parent_instance;

  GtkTextTag *looks[PV_N_LOOKS];
  GtkTextTag *kinds[N_KINDS];
  GtkTextTag *spent, *offer, *title;
  GArray *links;
};

G_DEFINE_FINAL_TYPE (PvLiveView, pv_live_view, GTK_TYPE_TEXT_VIEW)

/* Turns bytes into characters, quickly for those that are near each other. */
typedef struct
{
  const char *text;
  gsize bytes;
  glong letters;
} Cursor;

static int
count_to (Cursor *cursor, gsize bytes)
{
  cursor->letters += g_utf8_pointer_to_offset (cursor->text + cursor->bytes, cursor->text + bytes);
  cursor->bytes = bytes;
  return (int)cursor->letters;
}

static GtkTextBuffer *
get_buffer (PvLiveView *self)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (self));
}

static void
apply (PvLiveView *self, GtkTextTag *tag, int start, int end)
{
  GtkTextIter from, to;

  gtk_text_buffer_get_iter_at_offset (get_buffer (self), &from, start);
  gtk_text_buffer_get_iter_at_offset (get_buffer (self), &to, end);
  gtk_text_buffer_apply_tag (get_buffer (self), tag, &from, &to);
}

/* It takes the place of one space, so that no offset changes. */
static void
add_button (PvLiveView *self, int offset, const char *passage)
{
  GtkWidget *button = g_object_new (
      GTK_TYPE_TOGGLE_BUTTON, "label", C_ ("passage", "Show"), "focus-on-click", FALSE,
      "action-target", g_variant_new_string (passage), "action-name", "win.passage", NULL);
  GtkTextIter from, to;

  pv_form_set_tooltip (button, _ ("Show this passage to the players (Ctrl+L)"));
  gtk_widget_add_css_class (button, "pv-show");
  gtk_widget_set_cursor_from_name (button, "default");
  gtk_text_buffer_get_iter_at_offset (get_buffer (self), &from, offset);
  gtk_text_buffer_get_iter_at_offset (get_buffer (self), &to, offset + 1);
  gtk_text_buffer_delete (get_buffer (self), &from, &to);
  gtk_text_view_add_child_at_anchor (
      GTK_TEXT_VIEW (self), button, gtk_text_buffer_create_child_anchor (get_buffer (self), &from));
}

static void
set_text (PvLiveView *self, const char *text, bool is_draft)
{
  g_array_set_size (self->links, 0);
  /* Without the focus it has no cursor. GTK 4.8 aborts if one that has just blinked is hidden. */
  g_object_set (self, "editable", is_draft, "focusable", is_draft, NULL);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), is_draft ? "text" : "default");
  gtk_text_buffer_set_enable_undo (get_buffer (self), FALSE);
  gtk_text_buffer_set_text (get_buffer (self), text, -1);
  gtk_text_buffer_set_enable_undo (get_buffer (self), is_draft);
}

void
pv_live_view_show (PvLiveView *self, const PvLiveText *live)
{
  Cursor cursor = { live->text };

  set_text (self, live->text, false);
  for (guint i = 0; i < live->spans->len; i++)
    {
      const PvLookSpan *span = pv_live_text_get_span (live, i);
      int start = count_to (&cursor, span->start);
      int end = count_to (&cursor, span->end);
      g_autofree char *passage = span->look == PV_LOOK_PASSAGE
                                     ? g_strndup (live->text + span->start, span->end - span->start)
                                     : NULL;

      apply (self, self->looks[span->look], start, end);
      if (passage != NULL)
        add_button (self, end + 1, passage);
    }
}

void
pv_live_view_edit (PvLiveView *self, const char *draft)
{
  set_text (self, draft, true);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

char *
pv_live_view_dup_text (PvLiveView *self)
{
  char *text;

  g_object_get (get_buffer (self), "text", &text, NULL);
  return text;
}

/* A draft's first line is its title, and its quotations are passages. */
static void
mark_lines (PvLiveView *self)
{
  GtkTextIter from, to;

  gtk_text_buffer_get_bounds (get_buffer (self), &from, &to);
  gtk_text_buffer_remove_all_tags (get_buffer (self), &from, &to);
  for (to = from; !gtk_text_iter_is_end (&from); from = to)
    {
      gtk_text_iter_forward_line (&to);
      if (gtk_text_iter_get_char (&from) == '>')
        gtk_text_buffer_apply_tag (get_buffer (self), self->looks[PV_LOOK_PASSAGE], &from, &to);
      else if (gtk_text_iter_is_start (&from) && gtk_text_view_get_editable (GTK_TEXT_VIEW (self)))
        gtk_text_buffer_apply_tag (get_buffer (self), self->title, &from, &to);
    }
}

static void
unmark (PvLiveView *self)
{
  GtkTextIter from, to;

  gtk_text_buffer_get_bounds (get_buffer (self), &from, &to);
  for (int i = 0; i < N_KINDS; i++)
    gtk_text_buffer_remove_tag (get_buffer (self), self->kinds[i], &from, &to);
  gtk_text_buffer_remove_tag (get_buffer (self), self->spent, &from, &to);
  gtk_text_buffer_remove_tag (get_buffer (self), self->offer, &from, &to);
  g_array_set_size (self->links, 0);
}

void
pv_live_view_mark (PvLiveView *self, const char *text, const GArray *finds, const PvLink *links)
{
  Cursor cursor = { text };

  if (links != NULL)
    unmark (self);
  else
    mark_lines (self);
  for (guint i = 0; i < finds->len; i++)
    {
      const PvFind *find = pv_finds_get (finds, i);
      PvLinkState state = links != NULL                                ? links[i].state
                          : find->is_sure && find->kind <= PV_FIND_LOT ? PV_LINK_LIVE
                                                                       : PV_LINK_NONE;
      Link link = { count_to (&cursor, find->start), 0, i };

      link.end = count_to (&cursor, find->end);
      if (state == PV_LINK_NONE)
        continue;
      apply (self,
             state == PV_LINK_SPENT   ? self->spent
             : state == PV_LINK_OFFER ? self->offer
                                      : self->kinds[find->kind],
             link.start, link.end);
      if (links != NULL)
        g_array_append_val (self->links, link);
    }
}

/* Returns: (nullable) */
static const Link *
find_link (PvLiveView *self, double x, double y)
{
  GtkTextView *view = GTK_TEXT_VIEW (self);
  GtkTextIter iter;
  int left, top;

  gtk_text_view_window_to_buffer_coords (view, GTK_TEXT_WINDOW_WIDGET, (int)x, (int)y, &left, &top);
  if (self->links->len == 0 || !gtk_text_view_get_iter_at_position (view, &iter, NULL, left, top))
    return NULL;
  for (guint i = 0; i < self->links->len; i++)
    {
      const Link *link = &g_array_index (self->links, Link, i);

      if (link->start <= gtk_text_iter_get_offset (&iter)
          && gtk_text_iter_get_offset (&iter) < link->end)
        return link;
    }
  return NULL;
}

static void
on_motion (PvLiveView *self, double x, double y)
{
  if (!gtk_text_view_get_editable (GTK_TEXT_VIEW (self)))
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self),
                                     find_link (self, x, y) != NULL ? "pointer" : "default");
}

/* A press, so that the view's own gestures, which select, never see it. */
static void
on_pressed (PvLiveView *self, int count, double x, double y, GtkGesture *gesture)
{
  const Link *link = find_link (self, x, y);

  if (link == NULL)
    return;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  g_signal_emit_by_name (self, "link", link->index, &(GdkRectangle){ (int)x, (int)y - 6, 1, 16 });
}

/* Each colour is a tint, and so suits a light or a dark page. */
static void
make_tags (PvLiveView *self)
{
  static const GdkRGBA tints[N_KINDS] = {
    [PV_FIND_GROUP] = { 0.88F, 0.11F, 0.14F, 0.17F },
    [PV_FIND_HAZARD] = { 0.57F, 0.25F, 0.67F, 0.22F },
    [PV_FIND_LOT] = { 0.96F, 0.76F, 0.07F, 0.32F },
    [PV_FIND_SAVE] = { 0.21F, 0.52F, 0.89F, 0.17F },
    [PV_FIND_DICE] = { 0.21F, 0.52F, 0.89F, 0.17F },
    [PV_FIND_KEY] = { 0.21F, 0.52F, 0.89F, 0.17F },
  };
  GtkTextBuffer *buffer = get_buffer (self);
  PangoTabArray *tabs = pango_tab_array_new_with_positions (1, TRUE, PANGO_TAB_LEFT, INDENT);

  self->looks[PV_LOOK_BOLD] =
      gtk_text_buffer_create_tag (buffer, NULL, "weight", PANGO_WEIGHT_BOLD, NULL);
  self->looks[PV_LOOK_ITALIC] =
      gtk_text_buffer_create_tag (buffer, NULL, "style", PANGO_STYLE_ITALIC, NULL);
  self->looks[PV_LOOK_HEADING] =
      gtk_text_buffer_create_tag (buffer, NULL, "weight", PANGO_WEIGHT_HEAVY, "scale", 1.1, NULL);
  self->looks[PV_LOOK_PASSAGE] = gtk_text_buffer_create_tag (
      buffer, NULL, "left-margin", MARGIN + PADDING, "right-margin", MARGIN + PADDING, "family",
      "Serif", "pixels-above-lines", 6, "pixels-below-lines", 6, NULL);
  self->looks[PV_LOOK_ITEM] = gtk_text_buffer_create_tag (buffer, NULL, "indent", -INDENT, "tabs",
                                                          tabs, "pixels-below-lines", 3, NULL);
  self->looks[PV_LOOK_GAP] = gtk_text_buffer_create_tag (
      buffer, NULL, "scale", 0.55, "pixels-above-lines", 0, "pixels-below-lines", 0, NULL);
  for (int i = 0; i < N_KINDS; i++)
    self->kinds[i] = gtk_text_buffer_create_tag (buffer, NULL, "background-rgba", &tints[i],
                                                 "weight", PANGO_WEIGHT_SEMIBOLD, NULL);
  self->spent = gtk_text_buffer_create_tag (buffer, NULL, "strikethrough", TRUE, "background-rgba",
                                            &(GdkRGBA){ 0.5F, 0.5F, 0.5F, 0.12F }, NULL);
  self->offer =
      gtk_text_buffer_create_tag (buffer, NULL, "underline", PANGO_UNDERLINE_SINGLE,
                                  "underline-rgba", &(GdkRGBA){ 0.5F, 0.5F, 0.5F, 0.6F }, NULL);
  self->title =
      gtk_text_buffer_create_tag (buffer, NULL, "weight", PANGO_WEIGHT_HEAVY, "scale", 1.25, NULL);
  pango_tab_array_free (tabs);
}

/* A passage lies on a tinted box, with a bar down its side. */
static void
pv_live_view_snapshot_layer (GtkTextView *view, GtkTextViewLayer layer, GtkSnapshot *snapshot)
{
  GtkTextTag *passage = PV_LIVE_VIEW (view)->looks[PV_LOOK_PASSAGE];
  float width = (float)gtk_widget_get_width (GTK_WIDGET (view)) - 2 * MARGIN;
  GtkTextIter iter;

  gtk_text_buffer_get_start_iter (gtk_text_view_get_buffer (view), &iter);
  while (layer == GTK_TEXT_VIEW_LAYER_BELOW_TEXT
         && (gtk_text_iter_starts_tag (&iter, passage)
             || gtk_text_iter_forward_to_tag_toggle (&iter, passage)))
    {
      GtkTextIter last;
      int top, bottom, height;

      gtk_text_view_get_line_yrange (view, &iter, &top, NULL);
      gtk_text_iter_forward_to_tag_toggle (&iter, passage);
      last = iter;
      gtk_text_iter_backward_char (&last);
      gtk_text_view_get_line_yrange (view, &last, &bottom, &height);
      height += bottom - top;
      gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0.6F, 0.5F, 0.3F, 0.13F },
                                 &GRAPHENE_RECT_INIT (MARGIN, (float)top, width, (float)height));
      gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0.6F, 0.5F, 0.3F, 0.7F },
                                 &GRAPHENE_RECT_INIT (MARGIN, (float)top, 3, (float)height));
    }
}

static void
pv_live_view_finalize (GObject *object)
{
  g_array_unref (PV_LIVE_VIEW (object)->links);
  G_OBJECT_CLASS (pv_live_view_parent_class)->finalize (object);
}

static void
pv_live_view_class_init (PvLiveViewClass *class)
{
  G_OBJECT_CLASS (class)->finalize = pv_live_view_finalize;
  GTK_TEXT_VIEW_CLASS (class)->snapshot_layer = pv_live_view_snapshot_layer;
  g_signal_new ("link", PV_TYPE_LIVE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                G_TYPE_UINT, GDK_TYPE_RECTANGLE);
}

static void
pv_live_view_init (PvLiveView *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  g_autoptr (GMenu) menu = g_menu_new ();

  self->links = g_array_new (FALSE, FALSE, sizeof (Link));
  g_object_set (self, "wrap-mode", GTK_WRAP_WORD_CHAR, "left-margin", MARGIN, "right-margin",
                MARGIN, "top-margin", 8, "bottom-margin", 80, "pixels-inside-wrap", 3,
                "accepts-tab", FALSE, NULL);
  make_tags (self);
  g_menu_append (menu, _ ("Show to the Players"), "room.show");
  gtk_text_view_set_extra_menu (GTK_TEXT_VIEW (self), G_MENU_MODEL (menu));
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (click), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
}
