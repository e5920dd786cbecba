/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/pv-power-form.h"

#include "base/pv-error.h"
#include "ui/widgets/pv-effect-row.h"

#include <glib/gi18n.h>

enum
{
  EFFECTS,
  ON_SAVE,
  ON_FOES,
  N_LISTS
};

static const gsize offsets[N_LISTS] = { offsetof (PvPower, effects), offsetof (PvPower, on_save),
                                        offsetof (PvPower, on_foes) };

struct _PvPowerForm
{
  GtkBox parent_instance;
  PvEditing editing;
  PvPower *first; /* as it was shown, in the book's own language */
  GtkWidget *main, *has_save, *save, *details, *uses;
  GtkWidget *lists[N_LISTS], *adders[N_LISTS];
};

G_DEFINE_FINAL_TYPE (PvPowerForm, pv_power_form, GTK_TYPE_BOX)

static void
remove_effect (PvPowerForm *self, GtkWidget *row)
{
  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (row)), row);
  pv_editing_tell (&self->editing);
}

static void
add_effect (PvPowerForm *self, int list, const PvEffect *effect)
{
  PvEffectRow *row =
      pv_effect_row_new (effect, PV_IN_POWERS, pv_user_rules_get_conditions (self->editing.rules));

  g_signal_connect_object (row, "chosen", self->editing.changed, self->editing.owner,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (row, "remove", G_CALLBACK (remove_effect), self);
  pv_editing_watch (&self->editing, pv_effect_row_get_dice_entry (row));
  gtk_box_append (GTK_BOX (self->lists[list]), GTK_WIDGET (row));
}

static void
on_add_effect (PvPowerForm *self, GtkWidget *button)
{
  for (int list = 0; list < N_LISTS; list++)
    if (self->adders[list] == button)
      add_effect (self, list, &(PvEffect){ PV_EFFECT_DAMAGE, .amount.dice = PV_DICE (1, 6) });
  pv_editing_tell (&self->editing);
}

static void
add_list (PvPowerForm *self, gpointer box, int list, const char *title)
{
  const PvEffects *effects = G_STRUCT_MEMBER_P (self->first, offsets[list]);

  self->lists[list] = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);
  self->adders[list] = pv_form_button ("list-add-symbolic", _ ("Add an Effect"), NULL);
  gtk_widget_set_halign (self->adders[list], GTK_ALIGN_START);
  g_signal_connect_swapped (self->adders[list], "clicked", G_CALLBACK (on_add_effect), self);
  for (int i = 0; i < effects->count; i++)
    add_effect (self, list, &effects->items[i]);
  gtk_box_append (box, pv_form_label (title, "caption-heading"));
  gtk_box_append (box, self->lists[list]);
  gtk_box_append (box, self->adders[list]);
}

static void
add_save (PvPowerForm *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  PvPowerSave save = self->first->save;

  save.call.against = save.call.allowed ? save.call.against : PV_SAVE_SPELL;
  self->has_save = pv_form_check (_ ("It allows a saving throw"), save.call.allowed);
  self->save = pv_record_rows_new (&pv_power_save_record, 1, 0, &save, &self->editing);
  pv_editing_watch (&self->editing, self->has_save);
  g_object_bind_property (self->has_save, "active", box, "visible", G_BINDING_SYNC_CREATE);
  gtk_box_append (GTK_BOX (box), self->save);
  add_list (self, box, ON_SAVE, _ ("On those who save"));
  gtk_box_append (GTK_BOX (self), self->has_save);
  gtk_box_append (GTK_BOX (self), box);
}

GtkWidget *
pv_power_form_new (const PvPower *power, const PvEditing *editing)
{
  PvPowerForm *self = g_object_new (PV_TYPE_POWER_FORM, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 8, NULL);
  GtkWidget *more = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *expander =
      g_object_new (GTK_TYPE_EXPANDER, "label", _ ("Limits and more"), "child", more, NULL);
  PvPower shown = *power;

  shown.name = (char *)pv_power_get_label (power);
  shown.text = (char *)pv_power_get_text (power);
  self->editing = *editing;
  self->first = pv_power_copy (power);
  self->main =
      pv_record_rows_new (&pv_power_record, PV_POWER_ROWS_MAIN,
                          power->of_item ? pv_power_get_fields_of_item () : 0, &shown, editing);
  self->details = pv_record_rows_new (&pv_power_record, PV_POWER_ROWS_DETAILS, 0, power, editing);
  self->uses =
      pv_record_rows_new (&pv_power_record, PV_POWER_ROWS_USES,
                          power->of_item ? pv_power_get_fields_of_item () : 0, power, editing);
  gtk_box_append (GTK_BOX (self), self->main);
  add_list (self, self, EFFECTS, _ ("What it does"));
  gtk_box_append (GTK_BOX (self),
                  pv_form_paragraph (_ ("In dice and rounds, L is the caster’s level: Ld6, 5L."),
                                     "caption dim-label"));
  add_save (self);
  gtk_box_append (GTK_BOX (more), self->details);
  gtk_box_append (GTK_BOX (more), self->uses);
  add_list (self, more, ON_FOES, _ ("On foes, when it is cast on friends"));
  pv_form_name (expander, _ ("Limits and more"));
  gtk_box_append (GTK_BOX (self), expander);
  return GTK_WIDGET (self);
}

static bool
read_effects (const PvPowerForm *self, int list, PvEffects *effects, GError **error)
{
  for (GtkWidget *row = gtk_widget_get_first_child (self->lists[list]); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    {
      PvEffect effect;

      if (!pv_effect_row_read (PV_EFFECT_ROW (row), &effect, error))
        return false;
      pv_items_append (effects, &pv_effect_record, &effect);
    }
  return true;
}

/* Words that were left as they were shown stay the book's, and go on being translated. */
static void
keep_untranslated (char **text, const char *shown, const char *first)
{
  if (g_strcmp0 (*text, shown) == 0)
    pv_sheet_set_text (text, first);
}

static bool
check (const PvPowerForm *self, const PvPower *power, GError **error)
{
  g_auto (PvJsonWriter) writer = pv_json_writer (0);
  g_autoptr (PvPower) again = pv_power_new (NULL);

  if (power->name == NULL && self->first->name != NULL)
    {
      g_set_error_literal (error, PV_ERROR, PV_ERROR_INVALID, _ ("A power needs a name."));
      return false;
    }
  pv_record_write (&pv_power_record, power, &writer, NULL, &(PvDialect){ 0 });
  return pv_record_read_written (&pv_power_record, again, &writer, self->editing.ruleset, error);
}

bool
pv_power_form_read (PvPowerForm *self, PvPower *power, GError **error)
{
  bool has_save = pv_form_is_checked (self->has_save);

  for (int list = 0; list < N_LISTS; list++)
    pv_items_clear (G_STRUCT_MEMBER_P (power, offsets[list]), &pv_effect_record);
  memset (&power->save, 0, sizeof power->save);
  if (!pv_record_rows_read (self->main, power, error)
      || !pv_record_rows_read (self->details, power, error)
      || !pv_record_rows_read (self->uses, power, error)
      || (has_save && !pv_record_rows_read (self->save, &power->save, error)))
    return false;
  for (int list = 0; list < N_LISTS; list++)
    if ((list != ON_SAVE || has_save)
        && !read_effects (self, list, G_STRUCT_MEMBER_P (power, offsets[list]), error))
      return false;
  keep_untranslated (&power->name, pv_power_get_label (self->first), self->first->name);
  keep_untranslated (&power->text, pv_power_get_text (self->first), self->first->text);
  return check (self, power, error);
}

static gboolean
pv_power_form_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (pv_record_rows_get_first (PV_POWER_FORM (widget)->main));
}

static void
pv_power_form_finalize (GObject *object)
{
  PvPowerForm *self = PV_POWER_FORM (object);

  pv_power_free (self->first);
  G_OBJECT_CLASS (pv_power_form_parent_class)->finalize (object);
}

static void
pv_power_form_class_init (PvPowerFormClass *class)
{
  G_OBJECT_CLASS (class)->finalize = pv_power_form_finalize;
  GTK_WIDGET_CLASS (class)->grab_focus = pv_power_form_grab_focus;
}

static void
pv_power_form_init (PvPowerForm *self)
{
}
