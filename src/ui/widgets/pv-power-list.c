/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/pv-power-list.h"

#include "rules/pv-slots.h"
#include "ui/widgets/pv-form.h"
#include "ui/widgets/pv-power-form.h"
#include "ui/widgets/pv-sheet-words.h"

#include <glib/gi18n.h>

struct _PvPowerList
{
  GtkBox parent_instance;
  PvEditing editing;
  PvSheet *sheet; /* as it was last read */
  GtkWidget *rows, *remark, *slots, *fill;
};

G_DEFINE_FINAL_TYPE (PvPowerList, pv_power_list, GTK_TYPE_BOX)

static GtkWidget *
new_name (gconstpointer power, const PvEditing *editing)
{
  GtkWidget *name = pv_form_label (pv_power_get_label (power), "heading");

  gtk_widget_set_hexpand (name, TRUE);
  return name;
}

/* A spell always has a number of uses, and another power may have none. */
static GtkWidget *
new_head (gconstpointer item, const PvEditing *editing)
{
  const PvPower *power = item;
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *uses =
      pv_power_is_spell (power) ? pv_form_counter (0, PV_MAX_USES) : pv_form_number ("∞");
  g_autofree char *label = g_strdup_printf (_ ("Uses of %s"), pv_power_get_label (power));
  g_autofree char *count = g_strdup_printf ("%d", power->uses);

  if (GTK_IS_SPIN_BUTTON (uses))
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (uses), pv_power_get_uses (power));
  else if (power->uses != PV_USUAL_USES)
    gtk_editable_set_text (GTK_EDITABLE (uses), count);
  g_object_set (uses, "hexpand", FALSE, "width-chars", 3, "xalign", 0.5, NULL);
  pv_form_explain (uses, label);
  pv_editing_watch (editing, uses);
  gtk_box_append (GTK_BOX (line), new_name (power, editing));
  gtk_box_append (GTK_BOX (line), uses);
  return line;
}

static GtkWidget *
new_body (gconstpointer power, const PvEditing *editing)
{
  return pv_power_form_new (power, editing);
}

static bool
read_power (GtkWidget *head, GtkWidget *body, gpointer item, GError **error)
{
  PvPower *power = item;
  GtkWidget *uses = GTK_IS_BOX (head) ? gtk_widget_get_last_child (head) : NULL;
  int count = PV_USUAL_USES;

  if (body != NULL && !pv_power_form_read (PV_POWER_FORM (body), power, error))
    return false;
  gtk_label_set_text (GTK_LABEL (uses != NULL ? gtk_widget_get_first_child (head) : head),
                      pv_power_get_label (power));
  if (uses != NULL && !pv_form_read_number (uses, &count, error))
    return false;
  if (uses != NULL && count != pv_power_get_uses (power))
    power->uses = count;
  return true;
}

static char *
describe_power (gconstpointer power, const PvSheet *sheet, const PvRuleset *ruleset)
{
  return pv_sheet_words_describe_power (sheet, power);
}

static const PvItemKind listed_kind = {
  &pv_power_record, N_ ("Vary this power"), N_ ("Remove this power"), new_head, new_body,
  read_power,       describe_power
};
const PvItemKind pv_carried_power_kind = {
  &pv_power_record, N_ ("Vary this power"), N_ ("Remove this power"), new_name, new_body,
  read_power,       describe_power
};

static bool
suits (const PvPower *power, const PvSheet *sheet)
{
  if (sheet == NULL || !pv_slots_has_any (sheet))
    return !pv_power_is_spell (power);
  return pv_slots_count (sheet, power->list, power->level, 0) > 0;
}

static void
offer (PvPicker *picker, const PvPower *power, const PvSheet *sheet)
{
  g_autofree char *rank = pv_sheet_words_rank_power (power);
  g_autofree char *text = sheet != NULL ? pv_sheet_words_describe_power (sheet, power)
                                        : pv_power_describe (power, NULL);
  g_autofree char *detail = g_strjoin (" · ", rank, text, NULL);

  pv_picker_offer (picker, pv_power_get_label (power), detail, power);
}

void
pv_picker_offer_powers (PvPicker *picker, PvUserRules *rules, const PvSheet *sheet)
{
  const PvPowers *own = pv_user_rules_get_powers (rules);
  const PvPowers *book = pv_book_get ();

  for (int i = 0; i < own->count; i++)
    offer (picker, &own->items[i], sheet);
  for (int pass = 0; pass < 2; pass++)
    for (int i = 0; i < book->count; i++)
      if (suits (&book->items[i], sheet) == (pass == 0))
        offer (picker, &book->items[i], sheet);
}

static void
offer_powers (PvPowerList *self, PvPicker *picker)
{
  pv_picker_offer_typed (picker, _ ("Another spell or power"),
                         _ ("Only a name, whose uses are counted"));
  pv_picker_offer_powers (picker, self->editing.rules, self->sheet);
}

static void
show (PvPowerList *self)
{
  pv_item_rows_describe (self->rows, self->sheet);
  pv_form_take_text (self->slots, pv_slots_describe (self->sheet, &self->sheet->powers));
  gtk_widget_set_visible (self->fill, pv_slots_has_any (self->sheet));
}

static bool
read_rows (const PvPowerList *self, PvSheet *sheet, GError **error)
{
  pv_items_clear (&sheet->powers, &pv_power_record);
  return pv_item_rows_read (self->rows, &sheet->powers, error);
}

static void
replace_rows (PvPowerList *self)
{
  pv_item_rows_replace (self->rows, &listed_kind, &self->sheet->powers, &self->editing);
  show (self);
  pv_editing_tell (&self->editing);
}

/* One that is there already gains a use. One with no name yet opens, to be given one. */
static void
add_power (PvPowerList *self, const PvPower *power, bool is_nameless)
{
  bool is_whole = read_rows (self, self->sheet, NULL);
  PvPower *known = (PvPower *)pv_powers_find (&self->sheet->powers, power->id);

  if (known == NULL)
    {
      pv_item_rows_add (self->rows, &listed_kind, power, is_nameless, &self->editing);
      pv_item_rows_show_last (self->rows);
      pv_item_rows_describe (self->rows, self->sheet);
      pv_editing_tell (&self->editing);
    }
  else if (is_whole && pv_power_get_uses (known) != PV_NO_LIMIT)
    {
      known->uses = MIN (pv_power_get_uses (known) + 1, PV_MAX_USES);
      replace_rows (self);
    }
}

/* @power: (nullable): for the name that was typed */
static void
on_picked (PvPowerList *self, const PvPower *power, PvPicker *picker)
{
  g_autofree char *typed = pv_picker_dup_typed (picker);
  bool is_nameless = power == NULL && *typed == '\0';
  g_autoptr (PvThing) thing = power == NULL
                                  ? pv_picker_read_thing (picker, PV_THING_POWER, _ ("New spell"),
                                                          self->sheet, &self->editing, self->remark)
                                  : NULL;
  PvPower *own = thing != NULL ? thing->power : NULL;

  if (power == NULL && own == NULL)
    return;
  for (int number = 2; is_nameless && pv_powers_find (&self->sheet->powers, own->id); number++)
    {
      g_free (own->id);
      own->id = g_strdup_printf ("own-%d", number);
    }
  add_power (self, power != NULL ? power : own, is_nameless);
}

static void
fill_slots (PvPowerList *self)
{
  if (!read_rows (self, self->sheet, NULL))
    return;
  pv_slots_fill (self->sheet, &self->sheet->powers);
  replace_rows (self);
}

bool
pv_power_list_read (PvPowerList *self, PvSheet *sheet, GError **error)
{
  bool is_whole = read_rows (self, sheet, error);

  pv_sheet_free (self->sheet);
  self->sheet = pv_sheet_copy (sheet);
  show (self);
  return is_whole;
}

GtkWidget *
pv_power_list_new (const PvSheet *sheet, const PvEditing *editing)
{
  PvPowerList *self = g_object_new (PV_TYPE_POWER_LIST, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 6, NULL);
  GtkWidget *buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  self->editing = *editing;
  self->sheet = pv_sheet_copy (sheet);
  self->rows = pv_item_rows_new (&listed_kind, &sheet->powers, editing);
  self->remark = pv_form_remark ();
  self->slots = pv_form_paragraph (NULL, "caption dim-label numeric");
  self->fill = pv_form_button (NULL, _ ("Fill the Slots"), NULL);
  pv_form_set_tooltip (self->fill, _ ("Adds usual spells to the empty slots of this level"));
  g_signal_connect_swapped (self->fill, "clicked", G_CALLBACK (fill_slots), self);
  gtk_box_append (GTK_BOX (buttons),
                  pv_picker_new (_ ("Add a Power"), TRUE, G_CALLBACK (offer_powers),
                                 G_CALLBACK (on_picked), self));
  gtk_box_append (GTK_BOX (buttons), self->fill);
  gtk_box_append (GTK_BOX (self), self->rows);
  gtk_box_append (GTK_BOX (self), self->remark);
  gtk_box_append (GTK_BOX (self), self->slots);
  gtk_box_append (GTK_BOX (self), buttons);
  show (self);
  return GTK_WIDGET (self);
}

static void
pv_power_list_finalize (GObject *object)
{
  PvPowerList *self = PV_POWER_LIST (object);

  pv_sheet_free (self->sheet);
  G_OBJECT_CLASS (pv_power_list_parent_class)->finalize (object);
}

static void
pv_power_list_class_init (PvPowerListClass *class)
{
  G_OBJECT_CLASS (class)->finalize = pv_power_list_finalize;
}

static void
pv_power_list_init (PvPowerList *self)
{
}
