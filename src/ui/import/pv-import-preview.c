/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/import/pv-import-preview.h"

#include "bestiary/pv-add-creatures.h"
#include "bestiary/pv-kinship.h"
#include "ui/import/pv-import-card.h"
#include "ui/pv-compat.h"
#include "ui/pv-settings.h"
#include "ui/widgets/pv-dialog.h"

#include <glib/gi18n.h>

#define MOST_CARDS 30
#define MOST_SENTENCES 200

struct _PvImportPreview
{
  GtkBox parent_instance;
  PvDialog *dialog;
  PvWorkspace *workspace;
  PvImport *import;
  const PvRuleset *ruleset;
  bool for_bestiary;
  GtkWidget *descending; /* (nullable), as are the next two */
  GtkWidget *ascending;
  GtkWidget *keep;
  guint n_cards;
  PvImportCard *cards[MOST_CARDS];
};

G_DEFINE_FINAL_TYPE (PvImportPreview, pv_import_preview, GTK_TYPE_BOX)

static bool
is_answered (const PvImportPreview *self)
{
  return self->ascending == NULL || pv_form_is_checked (self->ascending)
         || pv_form_is_checked (self->descending);
}

static void
show_figures (PvImportPreview *self)
{
  for (guint i = 0; self->ascending != NULL && is_answered (self) && i < self->n_cards; i++)
    pv_import_card_settle_armour (self->cards[i], pv_form_is_checked (self->ascending));
  gtk_widget_set_sensitive (pv_dialog_get_button (self->dialog), is_answered (self));
}

/* One sentence a line. Returns: (transfer full) */
static char *
join_sentences (const GPtrArray *sentences)
{
  GString *text = g_string_new (NULL);
  guint rest = sentences->len - MIN (sentences->len, MOST_SENTENCES);

  for (guint i = 0; i < sentences->len - rest; i++)
    g_string_append_printf (text, i > 0 ? "\n%s" : "%s", (const char *)sentences->pdata[i]);
  if (rest > 0)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (text, ngettext ("And %u more.", "And %u more.", rest), rest);
    }
  return g_string_free (text, FALSE);
}

/* @data: (transfer full): the PvWorkspace */
static void
on_kept (GObject *bestiary, GAsyncResult *result, gpointer data)
{
  g_autoptr (PvWorkspace) workspace = data;
  GtkWindow *window = pv_workspace_get_window (workspace);
  g_autoptr (GError) error = NULL;
  g_autoptr (PvIntake) intake = pv_user_bestiary_keep_finish (result, &error);
  g_autofree char *refusals =
      intake != NULL ? join_sentences (intake->refusals) : g_strdup (error->message);
  g_autofree char *text = intake != NULL && intake->kept > 0 ? pv_intake_describe (intake) : NULL;

  if (window != NULL && *refusals != '\0')
    pv_compat_show_message (window, _ ("Not Kept in the Bestiary"), refusals);
  if (window != NULL && text != NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), "win.offer-undo", "(ss)", text,
                                "win.undo-bestiary");
}

/* In the Library, they start an encounter. */
static bool
add_to_encounter (PvImportPreview *self, const GPtrArray *creatures, GError **error)
{
  PvEncounter *open = pv_workspace_get_encounter (self->workspace);
  g_autoptr (PvEncounter) encounter =
      open != NULL ? g_object_ref (open) : pv_settings_new_encounter (NULL);
  PvRecruit recruits[MOST_CARDS];

  for (guint i = 0; i < self->n_cards; i++)
    recruits[i] = (PvRecruit){ creatures->pdata[i], pv_import_card_get_count (self->cards[i]) };
  gtk_widget_activate_action (GTK_WIDGET (pv_workspace_get_window (self->workspace)),
                              "win.show-page", "s", "combat");
  if (pv_add_creatures (encounter, recruits, self->n_cards, error) < 0)
    return false;
  if (open == NULL && pv_encounter_can_undo (encounter))
    {
      pv_workspace_open_encounter (self->workspace, encounter);
      pv_library_save (pv_workspace_get_library (self->workspace),
                       pv_workspace_get_document (self->workspace));
    }

  return true;
}

/* Those on cards are copied, so that an answer can change after a refusal. The rest are given away.
 */
static GPtrArray *
list_settled (const PvImportPreview *self)
{
  gsize count;
  g_autofree gpointer *creatures = g_ptr_array_steal (self->import->creatures, &count);
  GPtrArray *settled = g_ptr_array_new_full (count, (GDestroyNotify)pv_creature_free);

  for (guint i = 0; i < count; i++)
    {
      if (i < self->n_cards)
        g_ptr_array_add (self->import->creatures, creatures[i]);
      g_ptr_array_add (settled, i < self->n_cards ? pv_creature_copy (creatures[i]) : creatures[i]);
      if (self->ascending != NULL)
        pv_creature_settle_armour (settled->pdata[i], pv_form_is_checked (self->ascending));
    }
  return settled;
}

static bool
take_answers (PvImportPreview *self, GError **error)
{
  for (guint i = 0; i < self->n_cards; i++)
    if (!pv_import_card_take_answers (self->cards[i], error))
      return false;
  return true;
}

static void
confirm (PvImportPreview *self)
{
  g_autoptr (GPtrArray) creatures = NULL;
  g_autoptr (GError) error = NULL;

  if (!take_answers (self, &error))
    {
      pv_dialog_conclude (self->dialog, error);
      return;
    }
  creatures = list_settled (self);
  if (self->for_bestiary
      || (add_to_encounter (self, creatures, &error) && pv_form_is_checked (self->keep)))
    pv_user_bestiary_keep_async (pv_workspace_get_bestiary (self->workspace), creatures, on_kept,
                                 g_object_ref (self->workspace));
  pv_dialog_conclude (self->dialog, error);
}

static GtkBox *
add_box (GtkBox *parent)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

  gtk_widget_add_css_class (box, "card");
  gtk_widget_add_css_class (box, "pv-preview-card");
  gtk_box_append (parent, box);
  return GTK_BOX (box);
}

static void
add_text (GtkBox *box, const char *text, const char *classes)
{
  GtkWidget *label = pv_form_paragraph (NULL, classes);

  pv_form_set_text (label, text);
  gtk_box_append (box, label);
}

static void
ask_about_armour (PvImportPreview *self, GtkBox *box)
{
  self->descending = pv_form_check (_ ("Descending: the lower, the better"), false);
  self->ascending = pv_form_check (_ ("Ascending: the higher, the better"), false);
  add_text (box, _ ("Which way does armour class go in this text?"), "heading");
  gtk_check_button_set_group (GTK_CHECK_BUTTON (self->ascending),
                              GTK_CHECK_BUTTON (self->descending));
  gtk_box_append (box, self->descending);
  gtk_box_append (box, self->ascending);
  g_signal_connect_swapped (self->descending, "toggled", G_CALLBACK (show_figures), self);
  g_signal_connect_swapped (self->ascending, "toggled", G_CALLBACK (show_figures), self);
}

/* What was left out, and the doubts about those that have no card. */
static void
add_remarks (const PvImportPreview *self, GtkBox *content)
{
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *text = NULL;
  const GPtrArray *creatures = self->import->creatures;

  for (guint i = 0; i < self->import->source->warnings->len; i++)
    g_ptr_array_add (remarks, g_strdup (self->import->source->warnings->pdata[i]));
  for (guint i = 0; i < self->import->left_out->len; i++)
    g_ptr_array_add (remarks, g_strdup (self->import->left_out->pdata[i]));
  for (guint i = MOST_CARDS; i < creatures->len; i++)
    {
      const PvCreature *creature = creatures->pdata[i];

      for (guint j = 0; j < creature->findings->len; j++)
        if (pv_creature_finding (creature, j)->about != 0)
          g_ptr_array_add (remarks,
                           g_strconcat (creature->name, " — ",
                                        pv_creature_finding (creature, j)->sentence, NULL));
    }
  text = join_sentences (remarks);
  if (remarks->len > 0)
    add_text (add_box (content), text, "warning");
}

/* Each Enter settles a doubt, and the last adds the creatures. */
static void
ask_next (PvImportPreview *self)
{
  for (guint i = 0; is_answered (self) && i < self->n_cards; i++)
    if (pv_import_card_ask (self->cards[i]))
      return;
  gtk_window_set_focus (GTK_WINDOW (self->dialog), is_answered (self)
                                                       ? pv_dialog_get_button (self->dialog)
                                                       : self->descending);
}

static int
compare_doubted (gconstpointer a, gconstpointer b)
{
  return ((*(PvCreature *const *)b)->nature->doubts != 0)
         - ((*(PvCreature *const *)a)->nature->doubts != 0);
}

/* Of two namesakes the later is kept, so their order matters. */
static bool
has_distinct_names (const GPtrArray *creatures)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < creatures->len; i++)
    if (!g_hash_table_add (names, ((PvCreature *)creatures->pdata[i])->name))
      return false;
  return true;
}

static void
fill (PvImportPreview *self, GtkBox *content)
{
  const GPtrArray *creatures = self->import->creatures;

  if (pv_import_is_unsettled (self->import))
    ask_about_armour (self, add_box (content));

  /* Those of a long list that have a card are those in doubt. */
  if (creatures->len > MOST_CARDS && has_distinct_names (creatures))
    g_ptr_array_sort (self->import->creatures, compare_doubted);
  add_remarks (self, content);
  self->n_cards = MIN (creatures->len, MOST_CARDS);
  for (guint i = 0; i < self->n_cards; i++)
    {
      self->cards[i] =
          pv_import_card_new (creatures->pdata[i], self->ruleset,
                              pv_workspace_get_rules (self->workspace), !self->for_bestiary);
      g_signal_connect_swapped (self->cards[i], "answered", G_CALLBACK (ask_next), self);
      gtk_box_append (content, GTK_WIDGET (self->cards[i]));
    }
  if (creatures->len > MOST_CARDS)
    {
      guint rest = creatures->len - MOST_CARDS;
      g_autofree char *text =
          g_strdup_printf (ngettext ("And %u more.", "And %u more.", rest), rest);

      add_text (content, text, "dim-label");
    }
  if (!self->for_bestiary)
    {
      self->keep = pv_form_check (_ ("Also keep in the bestiary"), false);
      gtk_box_prepend (pv_dialog_get_footer (self->dialog), self->keep);
    }
  show_figures (self);
}

PvImportPreview *
pv_import_preview_present (PvWorkspace *workspace, PvImport *import, bool for_bestiary)
{
  guint count = import->creatures->len;
  g_autofree char *title =
      g_strdup_printf (ngettext ("%u Creature Was Read", "%u Creatures Were Read", count), count);
  PvEncounter *open = pv_workspace_get_encounter (workspace);
  PvImportPreview *self = g_object_new (PV_TYPE_IMPORT_PREVIEW, "orientation",
                                        GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);

  self->workspace = g_object_ref (workspace);
  self->import = import;
  self->ruleset =
      open != NULL ? pv_encounter_get_fight (open)->ruleset : pv_settings_get_default_game ();
  self->for_bestiary = for_bestiary || count > MOST_CARDS;
  self->dialog = pv_dialog_new (pv_workspace_get_window (workspace), title, self,
                                self->for_bestiary ? _ ("Keep in the Bestiary")
                                : open != NULL     ? _ ("Add to the Encounter")
                                                   : _ ("Start an Encounter"),
                                G_CALLBACK (confirm));
  for (guint i = 0; i < count && !self->for_bestiary; i++)
    pv_kinship_lend (import->creatures->pdata[i],
                     pv_user_bestiary_get (pv_workspace_get_bestiary (workspace)));
  fill (self, GTK_BOX (self));
  ask_next (self);
  pv_dialog_present (self->dialog, false);
  return self;
}

static void
pv_import_preview_finalize (GObject *object)
{
  PvImportPreview *self = PV_IMPORT_PREVIEW (object);

  pv_import_free (self->import);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (pv_import_preview_parent_class)->finalize (object);
}

static void
pv_import_preview_class_init (PvImportPreviewClass *class)
{
  G_OBJECT_CLASS (class)->finalize = pv_import_preview_finalize;
}

static void
pv_import_preview_init (PvImportPreview *self)
{
}
