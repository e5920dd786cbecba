/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/tables/pv-book-view.h"

#include "base/pv-text.h"
#include "ui/pv-notices.h"
#include "ui/tables/pv-power-editor.h"
#include "ui/widgets/pv-sheet-words.h"

#include <glib/gi18n.h>

struct _PvBookView
{
  AdwBin parent_instance;
  PvUserRules *rules;
  const PvRuleset *ruleset;
  GPtrArray *words; /* of each row, folded */
  GtkWidget *search;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (PvBookView, pv_book_view, ADW_TYPE_BIN)

/* A row: a power or an item. */
typedef struct
{
  const PvPower *power;
  const PvItem *item;
  bool is_own;
} Entry;

/* The user's come first. Past the last, it is neither. */
static Entry
get_entry (const PvBookView *self, int index)
{
  for (int is_own = 1; is_own >= 0; is_own--)
    {
      const PvPowers *powers = is_own ? pv_user_rules_get_powers (self->rules) : pv_book_get ();
      const PvBelongings *items =
          is_own ? pv_user_rules_get_items (self->rules) : pv_item_list_built_in ();

      if (index < powers->count)
        return (Entry){ &powers->items[index], NULL, is_own };
      index -= powers->count;
      if (index < items->count)
        return (Entry){ NULL, &items->items[index], is_own };
      index -= items->count;
    }
  return (Entry){ NULL };
}

static Entry
get_entry_of (const PvBookView *self, GtkWidget *button)
{
  return get_entry (self, gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (
                              gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW))));
}

static char *
dup_label (Entry entry)
{
  return entry.power != NULL ? g_strdup (pv_power_get_label (entry.power))
                             : pv_item_dup_label (entry.item);
}

static void
open_editor (PvBookView *self, Entry entry, bool replaces)
{
  if (entry.power != NULL)
    pv_power_editor_present (GTK_WIDGET (self), self->rules, self->ruleset, entry.power, replaces);
  else
    pv_power_editor_present_item (GTK_WIDGET (self), self->rules, self->ruleset, entry.item,
                                  replaces);
}

static void
write_new_item (PvBookView *self)
{
  open_editor (self, (Entry){ NULL }, false);
}

static void
write_new (PvBookView *self)
{
  pv_power_editor_present (GTK_WIDGET (self), self->rules, self->ruleset, NULL, false);
}

static void
copy (PvBookView *self, GtkWidget *button)
{
  open_editor (self, get_entry_of (self, button), false);
}

static void
edit (PvBookView *self, GtkWidget *button)
{
  open_editor (self, get_entry_of (self, button), true);
}

static void
delete_entry (PvBookView *self, GtkWidget *button)
{
  Entry entry = get_entry_of (self, button);
  g_autofree char *label = dup_label (entry);
  g_autofree char *text = g_strdup_printf (_ ("“%s” is deleted."), label);
  g_autoptr (GError) error = NULL;

  gtk_widget_grab_focus (self->search);
  if (entry.power != NULL ? pv_user_rules_replace_power (self->rules, entry.power->id, NULL, &error)
                          : pv_user_rules_replace_item (self->rules, entry.item->id, NULL, &error))
    pv_notice_offer_undo (self, text);
  else
    pv_notice_tell (self, error->message);
}

static void
add_button (PvBookView *self, GtkBox *line, const char *icon, const char *label, GCallback act)
{
  GtkWidget *button = pv_form_button (icon, NULL, "flat");

  pv_form_explain (button, label);
  g_signal_connect_swapped (button, "clicked", act, self);
  gtk_box_append (line, button);
}

/* With what each of its conditions does. */
static char *
describe (const PvPower *power)
{
  g_autofree char *first = pv_power_describe (power, NULL);
  GString *text = g_string_new (first);

  for (int i = 0; i < power->effects.count; i++)
    if (power->effects.items[i].type == PV_EFFECT_CONDITION)
      {
        g_autofree char *more = pv_condition_kind_describe (power->effects.items[i].condition);

        if (strstr (first, more) == NULL)
          pv_text_take_sentence (text, g_steal_pointer (&more));
      }
  return g_string_free (text, FALSE);
}

static void
add_row (PvBookView *self, Entry entry)
{
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkBox *words =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  GtkBox *top = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10));
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable", FALSE, NULL);
  g_autofree char *label = dup_label (entry);
  g_autofree char *rank =
      entry.power != NULL ? pv_sheet_words_rank_power (entry.power) : g_strdup (_ ("Item"));
  g_autofree char *text =
      entry.power != NULL ? describe (entry.power) : pv_item_describe (entry.item);
  g_autofree char *all = g_strjoin (" ", label, rank, text, NULL);

  gtk_box_append (top, pv_form_label (label, entry.is_own ? "heading accent" : "heading"));
  gtk_box_append (top, pv_form_label (rank, "caption dim-label"));
  gtk_box_append (words, GTK_WIDGET (top));
  gtk_box_append (words, pv_form_paragraph (text, NULL));
  gtk_box_append (line, GTK_WIDGET (words));
  if (entry.is_own)
    {
      add_button (self, line, "document-edit-symbolic",
                  entry.power != NULL ? _ ("Edit This Power") : _ ("Edit This Item"),
                  G_CALLBACK (edit));
      add_button (self, line, "user-trash-symbolic",
                  entry.power != NULL ? _ ("Delete This Power") : _ ("Delete This Item"),
                  G_CALLBACK (delete_entry));
    }
  add_button (self, line, "edit-copy-symbolic", _ ("Copy and Edit"), G_CALLBACK (copy));
  pv_form_name (row, all);
  g_ptr_array_add (self->words, pv_text_fold (all));
  gtk_list_box_append (self->list, row);
}

static gboolean
matches (GtkListBoxRow *row, gpointer data)
{
  const PvBookView *self = data;
  g_autofree char *query = pv_text_fold (pv_form_get_text (self->search));

  return pv_text_match_starts (self->words->pdata[gtk_list_box_row_get_index (row)], query) > 0;
}

static void
narrow (PvBookView *self)
{
  gtk_list_box_invalidate_filter (self->list);
}

static void
list_powers (PvBookView *self)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  g_ptr_array_set_size (self->words, 0);
  for (int i = 0; gtk_widget_get_mapped (GTK_WIDGET (self)); i++)
    {
      Entry entry = get_entry (self, i);

      if (entry.power == NULL && entry.item == NULL)
        break;
      add_row (self, entry);
    }
}

GtkWidget *
pv_book_view_new (PvUserRules *rules, const PvRuleset *ruleset)
{
  PvBookView *self = g_object_new (PV_TYPE_BOOK_VIEW, NULL);

  self->rules = g_object_ref (rules);
  self->ruleset = ruleset;
  g_signal_connect_object (rules, "changed", G_CALLBACK (list_powers), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void
pv_book_view_finalize (GObject *object)
{
  PvBookView *self = PV_BOOK_VIEW (object);

  g_object_unref (self->rules);
  g_ptr_array_unref (self->words);
  G_OBJECT_CLASS (pv_book_view_parent_class)->finalize (object);
}

static void
pv_book_view_class_init (PvBookViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = pv_book_view_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/paravent/Paravent/tables/pv-book-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PvBookView, search);
  gtk_widget_class_bind_template_child (widget_class, PvBookView, list);
  gtk_widget_class_bind_template_callback (widget_class, list_powers);
  gtk_widget_class_bind_template_callback (widget_class, narrow);
  gtk_widget_class_bind_template_callback (widget_class, write_new);
  gtk_widget_class_bind_template_callback (widget_class, write_new_item);
}

static void
pv_book_view_init (PvBookView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->words = g_ptr_array_new_with_free_func (g_free);
  gtk_list_box_set_filter_func (self->list, matches, self, NULL);
  gtk_list_box_set_placeholder (
      self->list, pv_form_label (_ ("Nothing matches this search."), "dim-label pv-no-match"));
}
