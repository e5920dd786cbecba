/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/party/pv-ledger-form.h"

#include "base/pv-error.h"
#include "base/pv-text.h"
#include "import/spreadsheet/pv-csv.h"

#include "ui/combat/pv-number-pad.h"
#include "ui/pv-export-file.h"
#include "ui/pv-settings.h"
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
  const PvAward *unshown; /* (nullable): the latest of those */
};

G_DEFINE_FINAL_TYPE (PvLedgerForm, pv_ledger_form, GTK_TYPE_BOX)

static const char *
name_award (const PvAward *award)
{
  return award->title != NULL ? award->title : _ ("Treasure and deeds");
}

/* The oldest first. */
static GBytes *
write_csv (const PvAward *ledger)
{
  const char *const titles[] = { _ ("Date"), C_ ("paper", "Encounter"), _ ("Name"),
                                 _ ("Experience") };
  GString *out = g_string_new ("\ufeff");
  g_autoptr (GSList) awards = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    pv_csv_append_cell (out, titles[i]);
  pv_csv_end_row (out);
  for (const PvAward *award = ledger; award != NULL; award = award->next)
    awards = g_slist_prepend (awards, (gpointer)award);
  for (const GSList *link = awards; link != NULL; link = link->next)
    {
      const PvAward *award = link->data;

      for (int i = 0; i < award->n_shares; i++)
        {
          pv_csv_append_cell (out, award->date);
          pv_csv_append_cell (out, name_award (award));
          pv_csv_append_cell (out, award->shares[i].name);
          pv_csv_append_number (out, award->shares[i].experience);
          pv_csv_end_row (out);
        }
    }
  return g_string_free_to_bytes (out);
}

static PvEncounter *
get_party (const PvLedgerForm *self)
{
  return pv_parties_get_encounter (pv_workspace_get_parties (self->workspace));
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

/* What makes the ledger as it is shown: the latest first, so that no line is renumbered.
 * Returns: (transfer full) (nullable) (element-type PvCommand) */
static GArray *
compose (const PvLedgerForm *self, GError **error)
{
  g_autoptr (GArray) commands = g_array_new (FALSE, FALSE, sizeof (PvCommand));
  const PvFight *party = pv_encounter_get_fight (get_party (self));
  int line = pv_fight_count_awards (party);
  guint next = 0, shown = 0;

  for (const PvAward *award = party->ledger; award != self->unshown; award = award->next, line--)
    {
      for (int i = 0; i < award->n_shares; i++)
        {
          PvCommand correct = { PV_COMMAND_CORRECT_AWARD,
                                .ledger = { line, award->shares[i].name } };

          if (!read_share (self->entries->pdata[next++], &correct.ledger.experience, error))
            return NULL;
          if (correct.ledger.experience != award->shares[i].experience)
            g_array_append_val (commands, correct);
        }
      if (pv_form_is_checked (self->cancels->pdata[shown++]))
        g_array_append_vals (commands, &(PvCommand){ PV_COMMAND_CANCEL_AWARD, .ledger.line = line },
                             1);
    }
  return g_steal_pointer (&commands);
}

GBytes *
pv_ledger_form_to_csv (PvLedgerForm *self, GError **error)
{
  g_autoptr (GArray) commands = compose (self, error);

  if (commands == NULL)
    return NULL;
  return write_csv (pv_encounter_preview (get_party (self),
                                          (const PvCommand *)(gpointer)commands->data,
                                          (int)commands->len, &(PvDiceSource){ 0 })

                        .fight->ledger);
}

static void
export_shown (PvLedgerForm *self)
{
  g_autoptr (GError) error = NULL;
  GBytes *csv = pv_ledger_form_to_csv (self, &error);

  if (csv != NULL)
    pv_export_file (pv_workspace_get_window (self->workspace), _ ("Ledger"), ".csv", csv);
  else
    pv_dialog_conclude (self->dialog, error);
}

static void
confirm (PvLedgerForm *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) commands = compose (self, &error);

  if (commands != NULL && commands->len > 0)
    pv_encounter_apply (get_party (self), (const PvCommand *)(gpointer)commands->data,
                        (int)commands->len, NULL, NULL, &error);
  pv_dialog_conclude (self->dialog, error);
}

static GtkWidget *
new_award (PvLedgerForm *self, const PvAward *award)
{
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *top = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *title = pv_form_label (name_award (award), "heading");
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
  for (int i = 0; i < award->n_shares; i++)
    {
      g_autofree char *text = g_strdup_printf ("%d", award->shares[i].experience);
      GtkWidget *entry = pv_form_number (NULL);

      gtk_editable_set_text (GTK_EDITABLE (entry), text);
      gtk_grid_attach (grid, pv_form_captioned (award->shares[i].name, entry), i % COLUMNS,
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
  for (int i = 0; i < AWARDS_AT_FIRST && self->unshown != NULL;
       i++, self->unshown = self->unshown->next)
    gtk_widget_insert_before (new_award (self, self->unshown), GTK_WIDGET (self), self->more);
  gtk_widget_set_visible (self->more, self->unshown != NULL);
}

static GtkText *
find_share (gpointer self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (self));

  return GTK_IS_TEXT (focus) ? GTK_TEXT (focus) : NULL;
}

void
pv_ledger_form_present (PvWorkspace *workspace)
{
  PvLedgerForm *self = g_object_new (PV_TYPE_LEDGER_FORM, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 6, NULL);
  GtkWidget *button = pv_form_button (NULL, _ ("Export…"), NULL);

  self->workspace = g_object_ref (workspace);
  self->unshown = pv_encounter_get_fight (get_party (self))->ledger;
  self->more = pv_form_button (NULL, _ ("Show More"), NULL);
  gtk_box_append (GTK_BOX (self), self->more);
  show_more (self);
  if (self->cancels->len > 0 && g_settings_get_boolean (pv_settings_get (), "number-pad"))
    gtk_box_prepend (GTK_BOX (self), pv_number_pad_new (find_share, NULL, self));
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
