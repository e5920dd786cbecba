/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/pv-item-row.h"

#include <glib/gi18n.h>

#define MARGIN 60 /* under a new row: the button that added it shows */

#define FOR_EACH_ROW(row, box)                                                                     \
  for (PvItemRow *row = (PvItemRow *)gtk_widget_get_first_child (box); (row) != NULL;              \
       (row) = (PvItemRow *)gtk_widget_get_next_sibling (GTK_WIDGET (row)))

struct _PvItemRow
{
  GtkBox parent_instance;
  const PvItemKind *kind;
  PvEditing editing;
  gpointer item; /* as it was last read without a fault */
  GtkWidget *head, *body, *sentence;
  GtkToggleButton *pencil;
};

G_DEFINE_FINAL_TYPE (PvItemRow, pv_item_row, GTK_TYPE_BOX)

static void
toggle_body (PvItemRow *self)
{
  if (self->body == NULL)
    {
      self->body = self->kind->new_body (self->item, &self->editing);
      gtk_box_append (GTK_BOX (self), self->body);
    }
  gtk_widget_set_visible (self->body, gtk_toggle_button_get_active (self->pencil));
}

static void
remove_row (PvItemRow *self)
{
  PvEditing editing = self->editing;
  GtkWidget *box = gtk_widget_get_parent (GTK_WIDGET (self));

  gtk_box_remove (GTK_BOX (box), GTK_WIDGET (self));
  gtk_widget_set_visible (box, gtk_widget_get_first_child (box) != NULL);
  pv_editing_tell (&editing);
}

static GtkWidget *
new_line (PvItemRow *self)
{
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  /* Beside the buttons, a label's baseline would give the line two heights in GTK 4.8. */
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, NULL);
  GtkWidget *remove = pv_form_button ("user-trash-symbolic", NULL, "flat");

  self->sentence = pv_form_paragraph (NULL, NULL);
  self->pencil = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", "document-edit-symbolic",
                               "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  g_object_set (self->sentence, "hexpand", TRUE, "max-width-chars", 10, NULL);
  pv_form_explain (self->pencil, _ (self->kind->edit_label));
  pv_form_explain (remove, _ (self->kind->remove_label));
  g_signal_connect_swapped (self->pencil, "toggled", G_CALLBACK (toggle_body), self);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (remove_row), self);
  gtk_box_append (words, self->sentence);
  gtk_box_append (line, GTK_WIDGET (words));
  gtk_box_append (line, GTK_WIDGET (self->pencil));
  gtk_box_append (line, remove);
  return GTK_WIDGET (line);
}

void
pv_item_rows_add (gpointer box, const PvItemKind *kind, gconstpointer item, bool open,
                  const PvEditing *editing)
{
  PvItemRow *self =
      g_object_new (PV_TYPE_ITEM_ROW, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);

  self->kind = kind;
  self->editing = *editing;
  self->item = pv_record_copy (kind->record, item);
  if (kind->new_head != NULL)
    {
      self->head = kind->new_head (item, editing);
      gtk_box_append (GTK_BOX (self), self->head);
    }
  gtk_box_append (GTK_BOX (self), new_line (self));
  gtk_widget_add_css_class (GTK_WIDGET (self), "pv-item-row");
  gtk_box_append (box, GTK_WIDGET (self));
  gtk_widget_set_visible (box, TRUE);
  gtk_toggle_button_set_active (self->pencil, open);
}

static gboolean
scroll_to_row (GtkWidget *row, GdkFrameClock *clock, gpointer unused)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (row, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  if (viewport != NULL && gtk_widget_get_height (row) == 0)
    return G_SOURCE_CONTINUE;
  if (viewport != NULL
      && gtk_widget_compute_bounds (row, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &bounds))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                               bounds.origin.y, bounds.origin.y + bounds.size.height + MARGIN);
  return G_SOURCE_REMOVE;
}

void
pv_item_rows_show_last (gpointer box)
{
  gtk_widget_add_tick_callback (gtk_widget_get_last_child (box), scroll_to_row, NULL, NULL);
}

void
pv_item_rows_replace (gpointer box, const PvItemKind *kind, gconstpointer list,
                      const PvEditing *editing)
{
  const PvItems *items = list;

  pv_form_clear_box (box);
  gtk_widget_set_visible (box, FALSE);
  for (int i = 0; i < items->count; i++)
    pv_item_rows_add (box, kind, G_STRUCT_MEMBER_P (items->items, i * kind->record->size), false,
                      editing);
}

GtkWidget *
pv_item_rows_new (const PvItemKind *kind, gconstpointer list, const PvEditing *editing)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  pv_item_rows_replace (box, kind, list, editing);
  return box;
}

bool
pv_item_rows_read (gpointer box, gpointer list, GError **error)
{
  FOR_EACH_ROW (row, box)
  {
    const PvRecord *record = row->kind->record;
    gpointer item = pv_record_copy (record, row->item);

    if (!row->kind->read (row->head, row->body, item, error))
      {
        pv_record_free (record, item);
        gtk_toggle_button_set_active (row->pencil, row->body != NULL);
        return false;
      }
    pv_record_free (record, row->item);
    row->item = item;
    pv_items_append (list, record, item);
  }
  return true;
}

void
pv_item_rows_describe (gpointer box, const PvSheet *sheet)
{
  FOR_EACH_ROW (row, box)
  {
    g_autofree char *text = row->kind->describe (row->item, sheet, row->editing.ruleset);

    gtk_label_set_text (GTK_LABEL (row->sentence), text);
  }
}

PvThing *
pv_picker_read_thing (PvPicker *picker, PvThingKind kind, const char *blank, const PvSheet *sheet,
                      const PvEditing *editing, GtkWidget *remark)
{
  g_autofree char *typed = pv_picker_dup_typed (picker);
  PvOwnBook own = pv_user_rules_get_book (editing->rules);
  g_autoptr (GError) error = NULL;
  PvThing *thing = pv_thing_read (*typed != '\0' ? typed : blank, kind, sheet, &own, &error);

  pv_form_take_text (remark, thing == NULL   ? g_strdup (error->message)
                             : thing->is_new ? pv_thing_describe_novelty (thing)
                                             : NULL);
  return thing;
}

static void
pv_item_row_finalize (GObject *object)
{
  PvItemRow *self = PV_ITEM_ROW (object);

  pv_record_free (self->kind->record, self->item);
  G_OBJECT_CLASS (pv_item_row_parent_class)->finalize (object);
}

static void
pv_item_row_class_init (PvItemRowClass *class)
{
  G_OBJECT_CLASS (class)->finalize = pv_item_row_finalize;
}

static void
pv_item_row_init (PvItemRow *self)
{
}
