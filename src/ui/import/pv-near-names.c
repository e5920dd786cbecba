/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/import/pv-near-names.h"

#include "ui/widgets/pv-dialog.h"

#include <glib/gi18n.h>

#define PV_TYPE_NEAR_NAMES (pv_near_names_get_type ())

G_DECLARE_FINAL_TYPE (PvNearNames, pv_near_names, PV, NEAR_NAMES, GtkBox)

struct _PvNearNames
{
  GtkBox parent_instance;
  PvUserRules *rules;
  const PvTable *table;
  GArray *names; /* one for each child after the first */
};

G_DEFINE_FINAL_TYPE (PvNearNames, pv_near_names, GTK_TYPE_BOX)

static void
take_checked (PvNearNames *self)
{
  g_autoptr (PvTable) table = pv_table_copy (self->table);
  g_autoptr (GError) error = NULL;
  GtkWidget *check = gtk_widget_get_first_child (GTK_WIDGET (self));

  for (guint i = 0; (check = gtk_widget_get_next_sibling (check)) != NULL; i++)
    if (gtk_check_button_get_active (GTK_CHECK_BUTTON (check)))
      pv_table_take_near_name (table, &g_array_index (self->names, PvNearName, i));
  pv_user_rules_replace_table (self->rules, self->table, table, NULL, &error);
  pv_dialog_conclude (PV_DIALOG (gtk_widget_get_root (GTK_WIDGET (self))), error);
}

static void
add_check (PvNearNames *self, const PvNearName *name)
{
  g_autofree char *range = pv_row_format_range (&self->table->rows[name->row], self->table);
  g_autofree char *label = g_strdup_printf (_ ("In row %s, “%s” is the creature “%s”"), range,
                                            name->words, name->creature);
  GtkWidget *check = gtk_check_button_new_with_label (label);

  gtk_check_button_set_active (GTK_CHECK_BUTTON (check), name->is_likely);
  gtk_box_append (GTK_BOX (self), check);
}

void
pv_near_names_ask (GtkWindow *parent, PvUserRules *rules, const PvTable *table, GArray *names)
{
  PvNearNames *self = g_object_new (PV_TYPE_NEAR_NAMES, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 6, NULL);
  PvDialog *dialog;

  self->rules = g_object_ref (rules);
  self->table = pv_table_ref (table);
  self->names = g_array_ref (names);
  gtk_box_append (GTK_BOX (self),
                  pv_form_label (_ ("Check those that have the figures of the bestiary’s creature. "
                                    "The others stay words."),
                                 "dim-label"));
  for (guint i = 0; i < names->len; i++)
    add_check (self, &g_array_index (names, PvNearName, i));
  dialog = pv_dialog_new (parent, _ ("Similar Names"), self, _ ("Use These Creatures"),
                          G_CALLBACK (take_checked));
  gtk_window_set_default_size (GTK_WINDOW (dialog), 640, 190 + 32 * (int)MIN (names->len, 12));
  gtk_window_set_focus (GTK_WINDOW (dialog), pv_dialog_get_button (dialog));
  pv_dialog_present (dialog, true);
}

static void
pv_near_names_finalize (GObject *object)
{
  PvNearNames *self = PV_NEAR_NAMES (object);

  g_object_unref (self->rules);
  pv_table_unref (self->table);
  g_array_unref (self->names);
  G_OBJECT_CLASS (pv_near_names_parent_class)->finalize (object);
}

static void
pv_near_names_class_init (PvNearNamesClass *class)
{
  G_OBJECT_CLASS (class)->finalize = pv_near_names_finalize;
}

static void
pv_near_names_init (PvNearNames *self)
{
}
