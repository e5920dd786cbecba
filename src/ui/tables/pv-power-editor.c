/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/tables/pv-power-editor.h"

#include "ui/widgets/pv-dialog.h"
#include "ui/widgets/pv-item-form.h"

#include <glib/gi18n.h>

struct _PvPowerEditor
{
  GtkBox parent_instance;
  PvDialog *dialog;
  PvUserRules *rules;
  PvPower *model; /* or else the next */
  PvItem *item;
  bool replaces;
  GtkWidget *stock, *form, *sentence;
};

G_DEFINE_FINAL_TYPE (PvPowerEditor, pv_power_editor, GTK_TYPE_BOX)

static PvPower *
read_power (const PvPowerEditor *self, GError **error)
{
  g_autoptr (PvPower) power = pv_power_copy (self->model);

  return pv_power_form_read (PV_POWER_FORM (self->form), power, error) ? g_steal_pointer (&power)
                                                                       : NULL;
}

static PvItem *
read_item (const PvPowerEditor *self, GError **error)
{
  g_autoptr (PvItem) item = pv_item_copy (self->item);

  return pv_item_form_read (PV_ITEM_FORM (self->form), item, error)
                 && pv_record_rows_read (self->stock, item, error)
             ? g_steal_pointer (&item)
             : NULL;
}

static void
refresh (PvPowerEditor *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PvPower) power = self->model != NULL ? read_power (self, &error) : NULL;
  g_autoptr (PvItem) item = self->item != NULL ? read_item (self, &error) : NULL;

  if (self->dialog != NULL)
    pv_dialog_forget_problem (self->dialog);
  pv_form_take_text (self->sentence, power != NULL  ? pv_power_describe (power, NULL)
                                     : item != NULL ? pv_item_describe (item)
                                                    : g_strdup (error->message));
}

static void
confirm (PvPowerEditor *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PvPower) power = self->model != NULL ? read_power (self, &error) : NULL;
  g_autoptr (PvItem) item = self->item != NULL ? read_item (self, &error) : NULL;

  if (power != NULL)
    pv_user_rules_replace_power (self->rules, self->replaces ? self->model->id : NULL, power,
                                 &error);
  if (item != NULL)
    pv_user_rules_replace_item (self->rules, self->replaces ? self->item->id : NULL, item, &error);
  pv_dialog_conclude (self->dialog, error);
}

static PvPower *
new_copy (const PvPower *model)
{
  PvPower *power = model != NULL ? pv_power_copy (model) : pv_power_new (NULL);

  pv_sheet_set_text (&power->id, "own");
  g_free (power->name);
  power->name = model != NULL ? g_strdup_printf (_ ("%s (copy)"), pv_power_get_label (model))
                              : g_strdup (_ ("New spell"));
  if (model != NULL)
    pv_sheet_set_text (&power->text, pv_power_get_text (model));
  else
    {
      power->list = PV_SPELL_LIST_WIZARD;
      power->level = power->time = 1;
    }
  return power;
}

static PvPowerEditor *
new_editor (PvUserRules *rules, bool replaces)
{
  PvPowerEditor *self = g_object_new (PV_TYPE_POWER_EDITOR, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "spacing", 12, NULL);

  self->rules = g_object_ref (rules);
  self->replaces = replaces;

  self->sentence = pv_form_paragraph (NULL, "caption-heading");
  return self;
}

static void
present (PvPowerEditor *self, GtkWidget *owner, const char *title)
{
  gtk_box_append (GTK_BOX (self), self->form);
  refresh (self);
  self->dialog = pv_dialog_new (GTK_WINDOW (gtk_widget_get_root (owner)), title, self,
                                _ ("Keep in the Book"), G_CALLBACK (confirm));
  g_object_set (self->sentence, "hexpand", TRUE, "lines", 4, "ellipsize", PANGO_ELLIPSIZE_END,
                NULL);
  gtk_widget_set_hexpand (pv_dialog_get_button (self->dialog), FALSE);
  gtk_widget_set_valign (pv_dialog_get_button (self->dialog), GTK_ALIGN_CENTER);
  gtk_box_prepend (pv_dialog_get_footer (self->dialog), self->sentence);
  pv_dialog_present (self->dialog, true);
  gtk_widget_grab_focus (self->form);
}

void
pv_power_editor_present (GtkWidget *owner, PvUserRules *rules, const PvRuleset *ruleset,
                         const PvPower *model, bool replaces)
{
  PvPowerEditor *self = new_editor (rules, replaces);

  self->model = replaces ? pv_power_copy (model) : new_copy (model);
  self->form =
      pv_power_form_new (self->model, &(PvEditing){ ruleset, rules, G_CALLBACK (refresh), self });
  present (self, owner, pv_power_get_label (self->model));
}

void
pv_power_editor_present_item (GtkWidget *owner, PvUserRules *rules, const PvRuleset *ruleset,
                              const PvItem *model, bool replaces)
{
  PvPowerEditor *self = new_editor (rules, replaces);
  PvEditing editing = { ruleset, rules, G_CALLBACK (refresh), self };

  self->item = model != NULL ? pv_item_copy (model) : pv_item_new (_ ("New item"));
  if (model != NULL && !replaces)
    {
      g_free (self->item->name);
      self->item->name =
          g_strdup_printf (_ ("%s (copy)"), g_dpgettext2 (NULL, "item", model->name));
    }
  self->stock = pv_record_rows_new (&pv_item_record, PV_ITEM_ROWS_STOCK, 0, self->item, &editing);
  self->form = pv_item_form_new (self->item, &editing);
  gtk_box_append (GTK_BOX (self), self->stock);
  present (self, owner, self->item->name);
  gtk_box_reorder_child_after (GTK_BOX (self), self->stock, self->form);
}

static void
pv_power_editor_finalize (GObject *object)
{
  PvPowerEditor *self = PV_POWER_EDITOR (object);

  g_object_unref (self->rules);
  g_clear_pointer (&self->model, pv_power_free);
  g_clear_pointer (&self->item, pv_item_free);
  G_OBJECT_CLASS (pv_power_editor_parent_class)->finalize (object);
}

static void
pv_power_editor_class_init (PvPowerEditorClass *class)
{
  G_OBJECT_CLASS (class)->finalize = pv_power_editor_finalize;
}

static void
pv_power_editor_init (PvPowerEditor *self)
{
}
