/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/pv-belongings-list.h"

#include "rules/pv-thing.h"
#include "ui/widgets/pv-form.h"
#include "ui/widgets/pv-item-form.h"
#include "ui/widgets/pv-item-row.h"

#include <glib/gi18n.h>

struct _PvBelongingsList
{
  GtkBox parent_instance;
  PvEditing editing;
  GtkWidget *rows, *remark;
};

G_DEFINE_FINAL_TYPE (PvBelongingsList, pv_belongings_list, GTK_TYPE_BOX)

static GtkWidget *
new_head (gconstpointer item, const PvEditing *editing)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  g_autofree char *label = pv_item_dup_label (item);

  gtk_box_append (GTK_BOX (box), pv_form_label (label, "heading"));
  gtk_box_append (GTK_BOX (box),
                  pv_record_rows_new (&pv_item_record, PV_ITEM_ROWS_STOCK, 0, item, editing));
  return box;
}

static GtkWidget *
new_body (gconstpointer item, const PvEditing *editing)
{
  return pv_item_form_new (item, editing);
}

static bool
read_item (GtkWidget *head, GtkWidget *body, gpointer item, GError **error)
{
  if (!pv_record_rows_read (gtk_widget_get_last_child (head), item, error)
      || (body != NULL && !pv_item_form_read (PV_ITEM_FORM (body), item, error)))
    return false;
  pv_form_take_text (gtk_widget_get_first_child (head), pv_item_dup_label (item));
  return true;
}

static char *
describe_item (gconstpointer item, const PvSheet *sheet, const PvRuleset *ruleset)
{
  return pv_item_describe (item);
}

static const PvItemKind kind = {
  &pv_item_record, N_ ("Vary this item"), N_ ("Remove this item"), new_head, new_body,
  read_item,       describe_item
};

static void
offer_items (PvBelongingsList *self, PvPicker *picker)
{
  const PvBelongings *const books[] = { pv_user_rules_get_items (self->editing.rules),
                                        pv_item_list_built_in () };

  pv_picker_offer_typed (picker, _ ("Another item"),
                         _ ("Such as “3 torches” or “scroll of fireball”"));
  for (gsize book = 0; book < G_N_ELEMENTS (books); book++)
    for (int i = 0; i < books[book]->count; i++)
      {
        g_autofree char *label = pv_item_dup_label (&books[book]->items[i]);
        g_autofree char *text = pv_item_describe (&books[book]->items[i]);

        pv_picker_offer (picker, label, text, &books[book]->items[i]);
      }
}

/* @item: (nullable): for what was typed */
static void
add_item (PvBelongingsList *self, const PvItem *item, PvPicker *picker)
{
  g_autoptr (PvSheet) sheet = pv_sheet_new (NULL);
  g_autoptr (PvThing) typed = NULL;
  g_autoptr (GError) error = NULL;

  if (item == NULL
      && (typed = pv_picker_read_thing (picker, PV_THING_ITEM, _ ("New item"), NULL, &self->editing,
                                        self->remark))
             == NULL)
    return;
  if (!pv_item_rows_read (self->rows, &sheet->items, &error)
      || !pv_thing_give (typed != NULL ? typed
                                       : &(PvThing){ PV_THING_ITEM, .item = (PvItem *)item },
                         sheet, &error))
    {
      pv_form_set_text (self->remark, error->message);
      return;
    }
  pv_item_rows_replace (self->rows, &kind, &sheet->items, &self->editing);
  pv_item_rows_show_last (self->rows);
  pv_editing_tell (&self->editing);
}

bool
pv_belongings_list_read (PvBelongingsList *self, PvSheet *sheet, GError **error)
{
  bool is_whole;

  pv_items_clear (&sheet->items, &pv_item_record);
  is_whole = pv_item_rows_read (self->rows, &sheet->items, error);
  pv_item_rows_describe (self->rows, sheet);
  return is_whole;
}

GtkWidget *
pv_belongings_list_new (const PvSheet *sheet, const PvEditing *editing)
{
  PvBelongingsList *self = g_object_new (PV_TYPE_BELONGINGS_LIST, "orientation",
                                         GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  GtkWidget *picker = pv_picker_new (_ ("Add an Item"), TRUE, G_CALLBACK (offer_items),
                                     G_CALLBACK (add_item), self);

  self->editing = *editing;
  self->rows = pv_item_rows_new (&kind, &sheet->items, editing);
  self->remark = pv_form_remark ();
  gtk_widget_set_halign (picker, GTK_ALIGN_START);
  gtk_box_append (GTK_BOX (self), self->rows);
  gtk_box_append (GTK_BOX (self), self->remark);
  gtk_box_append (GTK_BOX (self), picker);
  return GTK_WIDGET (self);
}

static void
pv_belongings_list_class_init (PvBelongingsListClass *class)
{
}

static void
pv_belongings_list_init (PvBelongingsList *self)
{
}
