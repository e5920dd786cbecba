/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/party/pv-ledger-form.h"

#include "base/pv-error.h"
#include "base/pv-text.h"
#include "import/spreadsheet/pv-csv.h"
#include "party/pv-award.h"
#include "ui/pv-export-file.h"
#include "ui/widgets/pv-dialog.h"
#include "ui/widgets/pv-record-rows.h"

#include <glib/gi18n.h>

#define AWARDS_AT_FIRST 20
#define COLUMNS 4

/* It is modal, so the ledger stays as it was shown. */
struct _PvLedgerForm
{
  GtkBox parent_instance;
  PvWorkspace *workspace;
  PvDialog *dialog;
  GPtrArray *entries; /* of each share that is shown, in order; and the next of each award */
  GPtrArray *cancels;
  GtkWidget *more;
};

G_DEFINE_FINAL_TYPE (PvLedgerForm, pv_ledger_form, GTK_TYPE_BOX)

GBytes *
pv_ledger_to_csv (const PvLedger *ledger)
{
  const char *const titles[] = { _ ("Date"), C_ ("paper", "Encounter"), _ ("Name"),
                                 _ ("Experience") };
  GString *out = g_string_new ("\ufeff");

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    pv_csv_append_cell (out, titles[i]);
  pv_csv_end_row (out);
  for (int award = 0; award < ledger->count; award++)
    for (int i = 0; i < ledger->items[award].shares.count; i++)
      {
        pv_csv_append_cell (out, ledger->items[award].date);
        pv_csv_append_cell (out, ledger->items[award].encounter);
        pv_csv_append_cell (out, ledger->items[award].shares.items[i].name);
        pv_csv_append_number (out, ledger->items[award].shares.items[i].experience);
        pv_csv_end_row (out);
      }
  return g_string_free_to_bytes (out);
}

static PvParty *
get_party (const PvLedgerForm *self)
{
  return pv_parties_get_current (pv_workspace_get_parties (self->workspace));
}

static bool
read_share (GtkWidget *entry, int *experience, GError **error)
{
  g_autofree char *text = pv_text_ungroup (pv_form_get_text (entry));
  gint64 number = 0;
  bool is_valid = g_ascii_string_to_signed (text, 10, 0, PV_MAX_EXPERIENCE, &number, NULL);

  *experience = (int)number;
  pv_form_set_class (entry, "error", !is_valid);
  if (!is_valid)
    g_set_error_literal (error, PV_ERROR, PV_ERROR_INVALID,
                         _ ("A share is a whole number, 0 or more."));
  return is_valid;
}

/* Makes the ledger of @party as it is shown. On a bad share nothing changes. */
static bool
correct (const PvLedgerForm *self, PvParty *party, GError **error)
{
  g_autofree int *typed = g_new0 (int, self->entries->len + 1);
  int next = 0;
  int index = party->ledger.count - 1;

  for (guint i = 0; i < self->entries->len; i++)
    if (!read_share (self->entries->pdata[i], &typed[i], error))
      return false;
  for (guint shown = 0; shown < self->cancels->len; shown++, index--)
    {
      for (int i = 0; i < party->ledger.items[index].shares.count; i++)
        pv_award_correct (party, &party->ledger.items[index].shares.items[i], typed[next++]);
      if (pv_form_is_checked (self->cancels->pdata[shown]))
        pv_award_cancel (party, index);
    }
  return true;
}

GBytes *
pv_ledger_form_to_csv (PvLedgerForm *self, GError **error)
{
  const PvParty *party = get_party (self);
  PvParty *draft = pv_party_new (party->name);
  GBytes *csv;

  for (int i = 0; i < party->ledger.count; i++)
    pv_items_append (&draft->ledger, &pv_award_record, &party->ledger.items[i]);
  csv = correct (self, draft, error) ? pv_ledger_to_csv (&draft->ledger) : NULL;
  pv_party_free (draft);
  return csv;
}

static void
export_shown (PvLedgerForm *self)
{
  g_autoptr (GError) error = NULL;
  GBytes *csv = pv_ledger_form_to_csv (self, &error);

  if (csv != NULL)
    pv_export_file (pv_workspace_get_window (self->workspace), get_party (self)->name, ".csv", csv);
  else
    pv_dialog_conclude (self->dialog, error);
}

static void
confirm (PvLedgerForm *self)
{
  g_autoptr (GError) error = NULL;

  if (correct (self, get_party (self), &error))
    pv_workspace_save_parties (self->workspace, _ ("The ledger is corrected."), NULL, 0);
  pv_dialog_conclude (self->dialog, error);
}

static GtkWidget *
new_award (PvLedgerForm *self, const PvOldAward *award)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *top = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *title = pv_form_label (award->encounter, "heading");
  GtkWidget *cancel = pv_form_check (_ ("Take back"), false);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 6,
                                "row-spacing", 6, NULL);

  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "pv-form-group");
  gtk_widget_set_hexpand (title, TRUE);
  gtk_box_append (GTK_BOX (top), title);
  gtk_box_append (GTK_BOX (top), pv_form_label (award->date, "dim-label numeric"));
  gtk_box_append (GTK_BOX (top), cancel);
  g_ptr_array_add (self->cancels, cancel);
  for (int i = 0; i < award->shares.count; i++)
    {
      g_autofree char *text = g_strdup_printf ("%d", award->shares.items[i].experience);
      GtkWidget *entry = pv_form_number (NULL);

      gtk_editable_set_text (GTK_EDITABLE (entry), text);
      gtk_grid_attach (grid, pv_form_captioned (award->shares.items[i].name, entry), i % COLUMNS,
                       i / COLUMNS, 1, 1);
      g_ptr_array_add (self->entries, entry);
    }
  gtk_box_append (GTK_BOX (card), top);
  gtk_box_append (GTK_BOX (card), GTK_WIDGET (grid));
  return card;
}

static void
show_more (PvLedgerForm *self)
{
  const PvLedger *ledger = &get_party (self)->ledger;

  for (int i = 0; i < AWARDS_AT_FIRST && (int)self->cancels->len < ledger->count; i++)
    gtk_widget_insert_before (
        new_award (self, &ledger->items[ledger->count - 1 - (int)self->cancels->len]),
        GTK_WIDGET (self), self->more);
  gtk_widget_set_visible (self->more, (int)self->cancels->len < ledger->count);
}

void
pv_ledger_form_present (PvWorkspace *workspace)
{
  PvLedgerForm *self = g_object_new (PV_TYPE_LEDGER_FORM, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 6, NULL);
  GtkWidget *button = pv_form_button (NULL, _ ("Export…"), NULL);

  self->workspace = g_object_ref (workspace);
  self->more = pv_form_button (NULL, _ ("Show More"), NULL);
  gtk_box_append (GTK_BOX (self), self->more);
  show_more (self);
  if (self->cancels->len == 0)
    gtk_box_append (GTK_BOX (self),
                    g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "pv-log-symbolic", "vexpand",
                                  TRUE, "title", _ ("No Award Yet"), "description",
                                  _ ("Sum up a fight to award its experience."), NULL));
  gtk_widget_set_sensitive (button, self->cancels->len > 0);
  g_signal_connect_swapped (self->more, "clicked", G_CALLBACK (show_more), self);
  g_signal_connect_object (button, "clicked", G_CALLBACK (export_shown), self, G_CONNECT_SWAPPED);
  self->dialog = pv_dialog_new (pv_workspace_get_window (workspace), _ ("Ledger"), self, _ ("Done"),
                                G_CALLBACK (confirm));
  gtk_box_prepend (pv_dialog_get_footer (self->dialog), button);
  pv_dialog_present (self->dialog, true);
}

static void
pv_ledger_form_finalize (GObject *object)
{
  PvLedgerForm *self = PV_LEDGER_FORM (object);

  g_object_unref (self->workspace);
  g_ptr_array_unref (self->entries);
  g_ptr_array_unref (self->cancels);
  G_OBJECT_CLASS (pv_ledger_form_parent_class)->finalize (object);
}

static void
pv_ledger_form_class_init (PvLedgerFormClass *class)
{
  G_OBJECT_CLASS (class)->finalize = pv_ledger_form_finalize;
}

static void
pv_ledger_form_init (PvLedgerForm *self)
{
  self->entries = g_ptr_array_new ();
  self->cancels = g_ptr_array_new ();
}
