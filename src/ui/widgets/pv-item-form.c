/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/pv-item-form.h"

#include "base/pv-error.h"
#include "ui/widgets/pv-defence-list.h"
#include "ui/widgets/pv-form.h"
#include "ui/widgets/pv-power-form.h"

#include <glib/gi18n.h>

struct _PvItemForm
{
  GtkBox parent_instance;
  PvItem *first;
  GtkWidget *main, *standing, *protects, *defences, *has_power, *power;
};

G_DEFINE_FINAL_TYPE (PvItemForm, pv_item_form, GTK_TYPE_BOX)

#define PROTECTS (PV_ADDS_TO_ARMOUR | PV_ADDS_TO_SAVES)

static const char *
translate (const char *text)
{
  return text != NULL ? g_dpgettext2 (NULL, "item", text) : NULL;
}

static PvPower *
new_blank_power (void)
{
  PvPower *power = pv_power_new ("effect");

  power->aim = PV_MEANT_FOR_FRIEND;
  power->of_item = true;
  return power;
}

GtkWidget *
pv_item_form_new (const PvItem *item, const PvEditing *editing)
{
  PvItemForm *self =
      g_object_new (PV_TYPE_ITEM_FORM, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
  g_autoptr (PvPower) blank = new_blank_power ();
  PvItem shown = *item;

  shown.name = (char *)translate (item->name);
  shown.text = (char *)translate (item->text);
  self->first = pv_item_copy (item);
  self->main = pv_record_rows_new (&pv_item_record, PV_ITEM_ROWS_MAIN, 0, &shown, editing);
  self->standing = pv_record_rows_new (&pv_item_record, PV_ITEM_ROWS_STANDING, 0, item, editing);
  self->protects =
      pv_form_check (_ ("Its magic adds to armour and saves"), item->magic_adds_to != 0);
  self->defences = pv_defence_rows_new (&item->defences, editing);
  self->has_power = pv_form_check (_ ("It has a power"), item->power != NULL);
  self->power = pv_power_form_new (item->power != NULL ? item->power : blank, editing);
  pv_editing_watch (editing, self->protects);
  pv_editing_watch (editing, self->has_power);
  g_object_bind_property (self->has_power, "active", self->power, "visible", G_BINDING_SYNC_CREATE);
  gtk_box_append (GTK_BOX (self), self->main);
  gtk_box_append (GTK_BOX (self), pv_form_label (_ ("While it is carried"), "caption-heading"));
  gtk_box_append (GTK_BOX (self), self->standing);
  gtk_box_append (GTK_BOX (self), self->protects);
  gtk_box_append (GTK_BOX (self), self->defences);
  gtk_box_append (GTK_BOX (self), self->has_power);
  gtk_box_append (GTK_BOX (self), self->power);
  return GTK_WIDGET (self);
}

/* Words that were left as they were shown stay the book's, and go on being translated. */
static void
keep_untranslated (char **text, const char *first)
{
  if (g_strcmp0 (*text, translate (first)) == 0)
    pv_sheet_set_text (text, first);
}

bool
pv_item_form_read (PvItemForm *self, PvItem *item, GError **error)
{
  if (!pv_form_is_checked (self->has_power))
    g_clear_pointer (&item->power, pv_power_free);
  else if (item->power == NULL)
    item->power = new_blank_power ();
  if (!pv_record_rows_read (self->main, item, error)
      || !pv_record_rows_read (self->standing, item, error)
      || !pv_defence_rows_read (self->defences, &item->defences, error)
      || (item->power != NULL
          && !pv_power_form_read (PV_POWER_FORM (self->power), item->power, error)))
    return false;
  if (item->name == NULL && item->spell == NULL)
    {
      g_set_error_literal (error, PV_ERROR, PV_ERROR_INVALID, _ ("An item needs a name."));
      return false;
    }
  item->magic_adds_to = !pv_form_is_checked (self->protects) ? 0
                        : self->first->magic_adds_to != 0    ? self->first->magic_adds_to
                                                             : PROTECTS;
  keep_untranslated (&item->name, self->first->name);
  keep_untranslated (&item->text, self->first->text);
  pv_item_settle (item);
  return true;
}

static gboolean
pv_item_form_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (pv_record_rows_get_first (PV_ITEM_FORM (widget)->main));
}

static void
pv_item_form_finalize (GObject *object)
{
  pv_item_free (PV_ITEM_FORM (object)->first);
  G_OBJECT_CLASS (pv_item_form_parent_class)->finalize (object);
}

static void
pv_item_form_class_init (PvItemFormClass *class)
{
  G_OBJECT_CLASS (class)->finalize = pv_item_form_finalize;
  GTK_WIDGET_CLASS (class)->grab_focus = pv_item_form_grab_focus;
}

static void
pv_item_form_init (PvItemForm *self)
{
}
