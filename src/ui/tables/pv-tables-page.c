/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/tables/pv-tables-page.h"

#include "base/pv-bytes.h"
#include "bestiary/pv-wandering.h"
#include "import/pv-table-import.h"
#include "ui/import/pv-import-files.h"
#include "ui/import/pv-near-names.h"
#include "ui/import/pv-worksheet-row.h"
#include "ui/pv-compat.h"
#include "ui/tables/pv-book-view.h"
#include "ui/tables/pv-conditions-view.h"
#include "ui/tables/pv-table-view.h"
#include "ui/widgets/pv-dialog.h"
#include "ui/widgets/pv-fold.h"
#include "ui/widgets/pv-form.h"

#include <glib/gi18n.h>

enum
{
  CONDITIONS_TAB = 2,
  BOOK_TAB,
};

struct _PvTablesPage
{
  GtkBox parent_instance;
  GtkListBox *tabs;
  AdwBin *slot;
  PvFold *fold;
  PvEncounter *encounter;
  PvUserRules *rules;
  PvUserBestiary *bestiary;
  GtkWidget *conditions; /* (nullable) (owned): kept, for what is typed in its form */
  GPtrArray *tables;     /* one for each tab; NULL for the conditions and the book */
  guint n_own;           /* of those */
  bool listing;
};

G_DEFINE_FINAL_TYPE (PvTablesPage, pv_tables_page, GTK_TYPE_BOX)

static void
release_table (gpointer table)
{
  if (table != NULL)
    pv_table_unref (table);
}

/* Without room beside a list, its form goes under it. */
static void
stack_view (PvTablesPage *self)
{
  GtkWidget *view = self->listing ? NULL : adw_bin_get_child (self->slot);

  if (GTK_IS_BOX (view))
    g_object_set (view, "orientation",
                  pv_fold_is_folded (self->fold) ? GTK_ORIENTATION_VERTICAL
                                                 : GTK_ORIENTATION_HORIZONTAL,
                  NULL);
}

static void
show_tab (PvTablesPage *self, GtkListBoxRow *tab)
{
  const PvTable *table;

  if (tab == NULL || self->listing)
    return;
  table = self->tables->pdata[gtk_list_box_row_get_index (tab)];
  if (table != NULL)
    adw_bin_set_child (self->slot,
                       pv_table_view_new (self->encounter, self->rules, self->bestiary, table));
  else if (gtk_list_box_row_get_index (tab) == BOOK_TAB)
    adw_bin_set_child (
        self->slot,
        pv_book_view_new (self->rules, pv_encounter_get_fight (self->encounter)->ruleset));
  else
    {
      if (self->conditions == NULL)
        self->conditions =
            g_object_ref_sink (pv_conditions_view_new (self->encounter, self->rules));
      adw_bin_set_child (self->slot, self->conditions);
    }
}

static int
count_built_in_tabs (void)
{
  return BOOK_TAB + 1 + (int)pv_wandering_list_built_in ()->len;
}

static void
head_tab (GtkListBoxRow *tab, GtkListBoxRow *before, gpointer unused)
{
  int index = gtk_list_box_row_get_index (tab);
  const char *title = index == BOOK_TAB + 1             ? _ ("Wandering monsters")
                      : index == count_built_in_tabs () ? _ ("Your own")
                                                        : NULL;

  if (title != NULL && gtk_list_box_row_get_header (tab) == NULL)
    gtk_list_box_row_set_header (tab,
                                 pv_form_label (title, "caption-heading dim-label pv-tab-heading"));
}

static void
select_tab (PvTablesPage *self, int index)
{
  gtk_list_box_select_row (self->tabs, gtk_list_box_get_row_at_index (self->tabs, index));
}

static int
find_tab (const PvTablesPage *self, const PvTable *table)
{
  for (guint i = 0; i < self->tables->len; i++)
    if (self->tables->pdata[i] != NULL
        && pv_user_rules_is_same_table (self->tables->pdata[i], table))
      return (int)i;
  return -1;
}

static void
add_tab (PvTablesPage *self, const PvTable *table, const char *icon)
{
  const PvFight *fight = pv_encounter_get_fight (self->encounter);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *label = pv_form_label (table != NULL                   ? pv_table_get_label (table)
                                    : self->tables->len == BOOK_TAB ? _ ("Spells and powers")
                                                                    : _ ("Conditions"),
                                    NULL);

  g_object_set (label, "hexpand", TRUE, "max-width-chars", 5, NULL);
  gtk_box_append (GTK_BOX (box), gtk_image_new_from_icon_name (icon));
  gtk_box_append (GTK_BOX (box), label);
  if (table != NULL && fight->rules.criticals == PV_CRITICALS_TABLES
      && (pv_user_rules_is_same_table (table, fight->tables[PV_ROLE_CRITICALS])
          || pv_user_rules_is_same_table (table, fight->tables[PV_ROLE_FUMBLES])))
    {
      GtkWidget *mark = gtk_image_new_from_icon_name ("object-select-symbolic");

      pv_form_explain (mark, _ ("This encounter uses it"));
      gtk_box_append (GTK_BOX (box), mark);
    }
  /* Rows are kept, or the focus would wander and choose another tab. */
  if (gtk_list_box_get_row_at_index (self->tabs, (int)self->tables->len) == NULL)
    gtk_list_box_append (self->tabs, gtk_list_box_row_new ());
  gtk_list_box_row_set_child (gtk_list_box_get_row_at_index (self->tabs, (int)self->tables->len),
                              box);
  pv_form_name (gtk_widget_get_parent (box), gtk_label_get_text (GTK_LABEL (label)));
  g_ptr_array_add (self->tables, table != NULL ? (gpointer)pv_table_ref (table) : NULL);
}

/* A table that came inside the encounter's file is listed too. A new table takes the selection. */
static void
list_tabs (PvTablesPage *self)
{
  const GPtrArray *own = pv_user_rules_get_tables (self->rules);
  const PvFight *fight = pv_encounter_get_fight (self->encounter);
  GtkListBoxRow *tab = gtk_list_box_get_selected_row (self->tabs);
  int selected = tab != NULL ? gtk_list_box_row_get_index (tab) : 0;
  guint before = self->tables->len;
  guint own_before = self->n_own;

  self->listing = true;

  g_ptr_array_set_size (self->tables, 0);
  add_tab (self, pv_table_get_built_in (PV_ROLE_CRITICALS), "pv-critical-symbolic");
  add_tab (self, pv_table_get_built_in (PV_ROLE_FUMBLES), "pv-fumble-symbolic");
  add_tab (self, NULL, "pv-condition-symbolic");
  add_tab (self, NULL, "pv-cast-symbolic");
  for (guint i = 0; i < pv_wandering_list_built_in ()->len; i++)
    add_tab (self, pv_wandering_list_built_in ()->pdata[i], "pv-bestiary-symbolic");
  for (guint i = 0; i < own->len; i++)
    add_tab (self, own->pdata[i], "pv-tables-symbolic");
  for (PvRole role = 0; role <= PV_ROLE_FUMBLES; role++)
    if (find_tab (self, fight->tables[role]) < 0)
      add_tab (self, fight->tables[role], "pv-attack-symbolic");

  while ((tab = gtk_list_box_get_row_at_index (self->tabs, (int)self->tables->len)) != NULL)
    gtk_list_box_remove (self->tabs, GTK_WIDGET (tab));
  self->listing = false;
  self->n_own = own->len;
  if (self->tables->len == before && own->len == own_before)
    return;
  gtk_list_box_select_row (self->tabs, NULL);
  select_tab (self, before > 0 && own->len > own_before
                        ? count_built_in_tabs () - 1 + (int)own->len
                        : MIN (selected, (int)self->tables->len - 1));
  /* Left alone, the focus would go to the window's first button, where Enter leaves. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (adw_bin_get_child (self->slot));
}

/* An undo may change a table that is not the one in view. */
static void
show_edited (PvTablesPage *self, const PvTable *old, const PvTable *table)
{
  list_tabs (self);
  select_tab (self, find_tab (self, table));
}

static void
follow_fight (PvTablesPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    list_tabs (self);
}

void
pv_tables_page_show_row (PvTablesPage *self, PvRole role, int roll)
{
  list_tabs (self);
  select_tab (self, find_tab (self, pv_encounter_get_fight (self->encounter)->tables[role]));
  pv_table_view_show_roll (PV_TABLE_VIEW (adw_bin_get_child (self->slot)), roll);
}

static void
take_table (PvTablesPage *self, const PvSource *source, const char *name, GError *reading_error)
{
  g_autoptr (GError) error = reading_error;
  g_auto (GStrv) warnings = NULL;
  g_autoptr (PvTable) table =
      source != NULL ? pv_table_import_source (source, name, &warnings, &error) : NULL;
  g_autoptr (GArray) near =
      table != NULL
          ? pv_table_link_creatures (table, pv_user_bestiary_get (self->bestiary), &warnings)
          : NULL;

  if (table == NULL || !pv_user_rules_replace_table (self->rules, NULL, table, NULL, &error))
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "win.toast", "s", error->message);
      return;
    }
  if (warnings[0] != NULL)
    pv_table_view_warn (PV_TABLE_VIEW (adw_bin_get_child (self->slot)), warnings);
  if (near->len > 0)
    pv_near_names_ask (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), self->rules, table,
                       near);
}

static void
add_blank (PvTablesPage *self)
{
  g_autoptr (PvTable) table = pv_table_new (_ ("My table"), &(PvDice)PV_DICE (1, 6));
  g_autoptr (GError) error = NULL;

  for (int roll = 1; roll <= 6; roll++)
    pv_table_add_row (table, &(PvRow){ roll, roll });
  if (!pv_user_rules_replace_table (self->rules, NULL, table, NULL, &error))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.toast", "s", error->message);
}

/* The page is going, and there is no time for a question. */
static void
keep_draft (PvTablesPage *self)
{
  self->listing = true;
  g_signal_handlers_disconnect_by_data (self->rules, self);
  if (self->conditions != NULL)
    pv_conditions_view_keep_draft (PV_CONDITIONS_VIEW (self->conditions));
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (PvTablesPage) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (text, text != NULL ? strlen (text) : 0);
  GError *error = NULL;
  g_autoptr (PvSource) source = pv_table_open_source (bytes, NULL, &error);

  take_table (self, source, _ ("My table"), error);
}

void
pv_tables_page_paste (PvTablesPage *self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL, on_pasted,
                                 g_object_ref (self));
}

static void
take_sheet (PvWorksheetRow *row)
{
  GError *error = NULL;
  g_autoptr (PvSource) source = pv_table_open_source (pv_worksheet_row_get_workbook (row),
                                                      pv_worksheet_row_get_sheet (row), &error);

  take_table (g_object_get_data (G_OBJECT (row), "page"), source, _ ("My table"), error);
  pv_dialog_conclude (PV_DIALOG (gtk_widget_get_root (GTK_WIDGET (row))), NULL);
}

static void
ask_which_sheet (PvTablesPage *self, const PvSource *source)
{
  PvWorksheetRow *row = pv_worksheet_row_new (source);
  PvDialog *dialog =
      pv_dialog_new (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), _ ("Import a Table"),
                     row, _ ("Import"), G_CALLBACK (take_sheet));

  g_object_set_data_full (G_OBJECT (row), "page", g_object_ref (self), g_object_unref);
  gtk_window_set_default_size (GTK_WINDOW (dialog), 460, 180);
  gtk_window_set_focus (GTK_WINDOW (dialog), pv_dialog_get_button (dialog));
  pv_dialog_present (dialog, true);
}

void
pv_tables_page_import (GFile *file, gpointer self)
{
  GError *error = NULL;
  g_autoptr (GBytes) bytes = pv_bytes_read_file (file, &error);
  g_autoptr (PvSource) source = bytes != NULL ? pv_table_open_source (bytes, NULL, &error) : NULL;
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base);

  if (strrchr (name, '.') > name)
    *strrchr (name, '.') = '\0';
  if (source != NULL && source->sheets != NULL)
    ask_which_sheet (self, source);
  else
    take_table (self, source, name, error);
}

static void
choose_file (PvTablesPage *self)
{
  pv_compat_choose_file (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), _ ("Import a Table"),
                         pv_import_files_new_filter (), NULL, pv_tables_page_import, self);
}

static void
pv_tables_page_dispose (GObject *object)
{
  PV_TABLES_PAGE (object)->listing = true;
  G_OBJECT_CLASS (pv_tables_page_parent_class)->dispose (object);
}

static void
pv_tables_page_finalize (GObject *object)
{
  g_object_unref (PV_TABLES_PAGE (object)->encounter);
  g_object_unref (PV_TABLES_PAGE (object)->rules);
  g_object_unref (PV_TABLES_PAGE (object)->bestiary);
  g_clear_object (&PV_TABLES_PAGE (object)->conditions);
  g_ptr_array_unref (PV_TABLES_PAGE (object)->tables);
  G_OBJECT_CLASS (pv_tables_page_parent_class)->finalize (object);
}

static void
pv_tables_page_class_init (PvTablesPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = pv_tables_page_dispose;
  G_OBJECT_CLASS (class)->finalize = pv_tables_page_finalize;
  g_type_ensure (PV_TYPE_FOLD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/paravent/Paravent/tables/pv-tables-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PvTablesPage, tabs);
  gtk_widget_class_bind_template_child (widget_class, PvTablesPage, slot);
  gtk_widget_class_bind_template_child (widget_class, PvTablesPage, fold);
  gtk_widget_class_bind_template_callback (widget_class, stack_view);

  gtk_widget_class_bind_template_callback (widget_class, show_tab);
  gtk_widget_class_bind_template_callback (widget_class, pv_tables_page_paste);
  gtk_widget_class_bind_template_callback (widget_class, choose_file);
  gtk_widget_class_bind_template_callback (widget_class, add_blank);
}

static void
pv_tables_page_init (PvTablesPage *self)
{
  self->tables = g_ptr_array_new_with_free_func (release_table);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_header_func (self->tabs, head_tab, NULL, NULL);
  pv_import_files_accept (self, pv_tables_page_import, self);
}

GtkWidget *
pv_tables_page_new (PvEncounter *encounter, PvUserRules *rules, PvUserBestiary *bestiary)
{
  PvTablesPage *self = g_object_new (PV_TYPE_TABLES_PAGE, NULL);
  g_autoptr (GError) fault = NULL;

  self->encounter = g_object_ref (encounter);
  self->rules = g_object_ref (rules);
  self->bestiary = g_object_ref (bestiary);
  g_signal_connect (self, "unrealize", G_CALLBACK (keep_draft), NULL);
  if (!pv_user_file_check (pv_user_rules_get_file (rules), &fault))
    gtk_box_append (GTK_BOX (gtk_widget_get_first_child (GTK_WIDGET (self))),
                    pv_form_paragraph (fault->message, "pv-table-warnings"));
  g_signal_connect_object (self->rules, "changed", G_CALLBACK (list_tabs), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (encounter, "changed", G_CALLBACK (follow_fight), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (rules, "table-edited", G_CALLBACK (show_edited), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "map", G_CALLBACK (list_tabs), NULL);
  list_tabs (self);
  return GTK_WIDGET (self);
}
