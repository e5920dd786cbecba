/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/tables/pv-table-view.h"

#include "base/pv-text.h"
#include "bestiary/pv-wandering.h"
#include "engine/pv-targets.h"
#include "ui/combat/pv-fighter-choice.h"
#include "ui/pv-notices.h"
#include "ui/tables/pv-roll-card.h"
#include "ui/tables/pv-row-editor.h"
#include "ui/tables/pv-table-row.h"
#include "ui/widgets/pv-form.h"
#include "ui/widgets/pv-record-rows.h"

#include <glib/gi18n.h>

struct _PvTableView
{
  GtkBox parent_instance;
  GtkWidget *search, *roll, *warnings, *apply_bar, *victim, *opponent, *apply;
  GtkScrolledWindow *scroller;
  GtkListBox *rows;
  AdwBin *editor, *result;
  GtkWidget *title;

  PvEncounter *encounter;
  PvUserRules *rules;
  PvUserBestiary *bestiary;
  const PvTable *table; /* (owned) */
  char *query;          /* (nullable): folded */
  bool editing;
  bool closing;
};

G_DEFINE_FINAL_TYPE (PvTableView, pv_table_view, GTK_TYPE_BOX)

static bool
is_own (const PvTableView *self)
{
  return pv_user_rules_find_table (self->rules, self->table) != NULL;
}

/* A table reads as criticals, unless it is one of fumbles. */
static PvRole
get_role (const PvTableView *self)
{
  return self->table == pv_table_get_built_in (PV_ROLE_FUMBLES)
                 || pv_user_rules_is_same_table (
                     self->table, pv_encounter_get_fight (self->encounter)->tables[PV_ROLE_FUMBLES])
             ? PV_ROLE_FUMBLES
             : PV_ROLE_CRITICALS;
}

static int
get_selected (PvTableView *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->rows);

  return row != NULL ? gtk_list_box_row_get_index (row) : -1;
}

static void
show_row (PvTableView *self, int index, const PvDistribution *odds)
{
  if (gtk_list_box_get_row_at_index (self->rows, index) == NULL)
    gtk_list_box_append (self->rows, g_object_new (PV_TYPE_TABLE_ROW, NULL));
  pv_table_row_show (PV_TABLE_ROW (gtk_list_box_get_row_at_index (self->rows, index)), self->table,
                     index, get_role (self), odds);
}

void
pv_table_view_warn (PvTableView *self, GStrv warnings)
{
  pv_form_take_text (self->warnings, g_strjoinv (" ", warnings));
}

/* The list's rows are kept, and the selection with them. */
static void
show_rows (PvTableView *self)
{
  g_autoptr (PvDistribution) odds = pv_distribution_new (&self->table->die, NULL);
  g_auto (GStrv) warnings = pv_table_list_warnings (self->table);
  g_autofree char *die = pv_dice_to_string (&self->table->die);
  g_autofree char *roll = g_strdup_printf (_ ("Roll %s"), die);
  GtkListBoxRow *old;

  while ((old = gtk_list_box_get_row_at_index (self->rows, self->table->n_rows)) != NULL)
    gtk_list_box_remove (self->rows, GTK_WIDGET (old));
  for (int i = 0; i < self->table->n_rows; i++)
    show_row (self, i, odds);
  gtk_button_set_label (GTK_BUTTON (self->roll), roll);
  pv_form_set_text (self->title, pv_table_get_label (self->table));
  pv_table_view_warn (self, warnings);
}

/* Selects a row afresh, which makes its form again. */
static void
list_rows (PvTableView *self, int selected)
{
  gtk_list_box_select_row (self->rows, NULL);
  show_rows (self);
  if (selected >= 0)
    gtk_list_box_select_row (self->rows,
                             gtk_list_box_get_row_at_index (
                                 self->rows, MIN (selected, MAX (self->table->n_rows - 1, 0))));
}

static void
use_for (PvTableView *self, PvRole role)
{
  pv_encounter_apply (self->encounter,
                      &(PvCommand){ PV_COMMAND_USE_TABLE, .table = { role, self->table } }, 1, NULL,
                      NULL, NULL);
}

static void
show_table (PvTableView *self, const PvTable *table, int selected)
{
  const PvTable *old = self->table;

  self->table = pv_table_ref (table);
  pv_table_unref (old);
  if (selected == PV_ROW_EDITOR_STAYS)
    show_rows (self);
  else
    list_rows (self, selected);
}

/* An undo edits it from outside, and the form that is replaced has no more to say. */
static void
on_table_edited (PvTableView *self, const PvTable *old, const PvTable *table)
{
  if (self->editing || self->closing || !pv_user_rules_is_same_table (old, self->table))
    return;
  self->editing = true;
  show_table (self, table, MAX (get_selected (self), 0));
  self->editing = false;
}

static bool
take_edit (PvTable *edited, const char *what, int selected, gpointer data, GError **error)
{
  PvTableView *self = data;
  bool kept;

  if (self->closing || self->editing)
    return true;
  self->editing = true;
  kept = pv_wandering_check_edit (self->table, edited, pv_user_bestiary_get (self->bestiary), error)
         && pv_user_rules_replace_table (self->rules, self->table, edited, what, error);
  self->editing = false;
  if (!kept)
    return false;
  if (selected != PV_ROW_EDITOR_STAYS)
    {
      gtk_widget_grab_focus (GTK_WIDGET (self));
      pv_notice_offer_undo (self, what);
    }
  show_table (self, edited, selected);
  return true;
}

static void
show_selection (PvTableView *self)
{
  if (self->closing)
    return;
  gtk_widget_set_sensitive (self->apply_bar, get_selected (self) >= 0);
  gtk_widget_set_visible (GTK_WIDGET (self->editor), is_own (self));
  if (is_own (self))
    adw_bin_set_child (self->editor, pv_row_editor_new (self->table, get_selected (self),
                                                        pv_user_rules_get_conditions (self->rules),
                                                        take_edit, self));
}

static gboolean
centre_selection (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  PvTableView *self = PV_TABLE_VIEW (widget);
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (self->scroller);
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->rows);
  graphene_rect_t bounds;

  if (gtk_adjustment_get_page_size (scroll) == 0)
    return G_SOURCE_CONTINUE;
  if (row != NULL && gtk_widget_compute_bounds (GTK_WIDGET (row), GTK_WIDGET (self->rows), &bounds))
    gtk_adjustment_set_value (scroll, bounds.origin.y - gtk_adjustment_get_page_size (scroll) / 2);
  return G_SOURCE_REMOVE;
}

/* One that is no table of criticals or fumbles is rolled by itself, dice in its words included. */
static void
show_result (PvTableView *self, int roll, const PvRow *row)
{
  const PvFight *fight = pv_encounter_get_fight (self->encounter);
  PvDiceSource dice = { pv_encounter_get_random (self->encounter) };
  g_auto (PvMeeting) meeting = { 0 };
  g_autofree char *text = NULL;
  bool by_itself = row->n_effects == 0;

  for (int i = 0; i < row->n_effects; i++)
    by_itself = by_itself || row->effects[i].type == PV_EFFECT_CREATURES;
  if (by_itself && !pv_user_rules_is_same_table (self->table, fight->tables[get_role (self)]))
    meeting = pv_meeting_roll (self->table, row, &dice);
  else
    text = pv_row_describe (row, get_role (self));
  adw_bin_set_child (self->result,
                     pv_roll_card_new (roll, text != NULL ? text : meeting.text, &meeting));
}

static void
search (PvTableView *self)
{
  const char *text = pv_form_get_text (self->search);
  const PvRow *row;
  int number;
  bool is_roll = pv_text_to_int (g_str_equal (text, "00") ? "100" : text, &number);

  g_free (self->query);
  self->query = is_roll ? NULL : pv_text_fold (text);
  gtk_list_box_invalidate_filter (self->rows);
  row = is_roll ? pv_table_find_row (self->table, number) : NULL;
  gtk_widget_set_visible (GTK_WIDGET (self->result), row != NULL);
  if (row == NULL)
    return;
  show_result (self, number, row);
  gtk_list_box_select_row (
      self->rows, gtk_list_box_get_row_at_index (self->rows, (int)(row - self->table->rows)));
  gtk_widget_add_tick_callback (GTK_WIDGET (self), centre_selection, NULL, NULL);
}

static gboolean
matches (GtkListBoxRow *row, gpointer data)
{
  const PvTableView *self = data;

  return self->query == NULL || pv_table_row_matches (PV_TABLE_ROW (row), self->query);
}

void
pv_table_view_show_roll (PvTableView *self, int roll)
{
  g_autofree char *text = g_strdup_printf ("%d", roll);

  gtk_editable_set_text (GTK_EDITABLE (self->search), "");
  gtk_editable_set_text (GTK_EDITABLE (self->search), text);
}

static void
roll (PvTableView *self)
{
  pv_table_view_show_roll (
      self, pv_dice_roll_sum (&self->table->die, pv_encounter_get_random (self->encounter))
                + self->table->die.bonus);
}

static void
apply_row (PvTableView *self)
{
  const PvRow *row = &self->table->rows[get_selected (self)];
  PvCommand command = { PV_COMMAND_ROW, .who = pv_fighter_choice_get (self->victim),
                        .target = pv_fighter_choice_get (self->opponent),
                        .table = { get_role (self), self->table,
                                   row->from != 0 ? row->from : row->to } };
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  const PvEvent *news;
  int count;

  if (command.target == command.who)
    command.target = 0;
  if (!pv_encounter_apply (self->encounter, &command, 1, NULL, NULL, &error))
    {
      pv_notice_tell (self, error->message);
      return;
    }
  news = pv_encounter_get_news (self->encounter, &count);
  text = pv_events_describe (news + (count > 1), count - (count > 1));
  pv_notice_tell (self, text);
}

static bool
names_creatures (const PvTable *table)
{
  return table->n_rows > 0 && table->rows[0].n_effects > 0
         && table->rows[0].effects[0].type == PV_EFFECT_CREATURES;
}

static void
list_fighters (PvTableView *self)
{
  const PvFight *fight = pv_encounter_get_fight (self->encounter);
  const PvEntry *playing = pv_fight_get_entry (fight, fight->turn);
  const PvFighter *anyone =
      playing != NULL ? pv_fight_get_lead (fight, playing) : pv_fight_get_fighter_after (fight, 0);
  bool is_fumble = get_role (self) == PV_ROLE_FUMBLES;
  GtkWidget *choices[2];

  pv_form_clear_box (self->apply_bar);
  gtk_widget_set_visible (self->apply_bar, anyone != NULL && !names_creatures (self->table));
  if (anyone == NULL)
    return;
  choices[0] = pv_fighter_choice_new (fight, NULL, anyone->id);
  choices[1] = pv_fighter_choice_new (fight, NULL, pv_targets_suggest (fight, anyone, NULL));
  self->victim = choices[!is_fumble];
  self->opponent = choices[is_fumble];
  self->apply = pv_form_button (NULL, _ ("Apply the Row"), "suggested-action");
  gtk_label_set_ellipsize (
      GTK_LABEL (gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (self->apply)))),
      PANGO_ELLIPSIZE_NONE);
  g_signal_connect_swapped (self->apply, "clicked", G_CALLBACK (apply_row), self);
  for (int i = 0; i < 2; i++)
    {
      const char *role = i == 0 ? _ ("Attacker") : _ ("Target");

      gtk_box_append (GTK_BOX (self->apply_bar), pv_form_captioned (role, choices[i]));
      pv_form_name (choices[i], role);
    }
  gtk_widget_set_valign (self->apply, GTK_ALIGN_END);
  gtk_box_append (GTK_BOX (self->apply_bar), self->apply);
}

static void
copy (PvTableView *self)
{
  g_autoptr (PvTable) table = pv_table_copy (self->table);
  g_autoptr (GError) error = NULL;

  g_free (table->name);
  table->name = g_strdup_printf (_ ("%s (copy)"), pv_table_get_label (self->table));
  if (!pv_user_rules_replace_table (self->rules, NULL, table, NULL, &error))
    pv_notice_tell (self, error->message);
}

/* The view goes with its table. */
static void
delete_table (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (PvTableView) self = g_object_ref (PV_TABLE_VIEW (widget));
  GtkRoot *window = gtk_widget_get_root (widget);
  g_autoptr (GError) error = NULL;

  if (pv_user_rules_replace_table (self->rules, self->table, NULL, NULL, &error))
    pv_notice_offer_undo (window, _ ("The table is deleted."));
  else
    pv_notice_tell (window, error->message);
}

static gboolean
pv_table_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (PV_TABLE_VIEW (widget)->search);
}

static void
use (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autoptr (PvTableView) self = g_object_ref (PV_TABLE_VIEW (widget));

  use_for (self, g_str_has_suffix (name, "fumbles") ? PV_ROLE_FUMBLES : PV_ROLE_CRITICALS);
  show_rows (self);
  list_fighters (self);
}

static void
pv_table_view_dispose (GObject *object)
{
  PV_TABLE_VIEW (object)->closing = true;
  G_OBJECT_CLASS (pv_table_view_parent_class)->dispose (object);
}

static void
pv_table_view_finalize (GObject *object)
{
  PvTableView *self = PV_TABLE_VIEW (object);

  g_object_unref (self->encounter);
  g_object_unref (self->rules);
  g_object_unref (self->bestiary);
  pv_table_unref (self->table);
  g_free (self->query);
  G_OBJECT_CLASS (pv_table_view_parent_class)->finalize (object);
}

static void
pv_table_view_class_init (PvTableViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = pv_table_view_dispose;
  G_OBJECT_CLASS (class)->finalize = pv_table_view_finalize;
  widget_class->grab_focus = pv_table_view_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/paravent/Paravent/tables/pv-table-view.ui");
  gtk_widget_class_bind_template_child (widget_class, PvTableView, search);
  gtk_widget_class_bind_template_child (widget_class, PvTableView, roll);
  gtk_widget_class_bind_template_child (widget_class, PvTableView, warnings);
  gtk_widget_class_bind_template_child (widget_class, PvTableView, scroller);
  gtk_widget_class_bind_template_child (widget_class, PvTableView, rows);
  gtk_widget_class_bind_template_child (widget_class, PvTableView, apply_bar);
  gtk_widget_class_bind_template_child (widget_class, PvTableView, editor);
  gtk_widget_class_bind_template_child (widget_class, PvTableView, result);
  gtk_widget_class_bind_template_child (widget_class, PvTableView, title);

  gtk_widget_class_bind_template_callback (widget_class, search);
  gtk_widget_class_bind_template_callback (widget_class, roll);
  gtk_widget_class_bind_template_callback (widget_class, copy);
  gtk_widget_class_bind_template_callback (widget_class, show_selection);
  gtk_widget_class_install_action (widget_class, "table.use-for-criticals", NULL, use);
  gtk_widget_class_install_action (widget_class, "table.use-for-fumbles", NULL, use);
  gtk_widget_class_install_action (widget_class, "table.delete", NULL, delete_table);
}

static void
pv_table_view_init (PvTableView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_filter_func (self->rows, matches, self, NULL);
  gtk_list_box_set_placeholder (
      self->rows, pv_form_label (_ ("Nothing matches this search."), "dim-label pv-no-match"));
}

GtkWidget *
pv_table_view_new (PvEncounter *encounter, PvUserRules *rules, PvUserBestiary *bestiary,
                   const PvTable *table)
{
  PvTableView *self = g_object_new (PV_TYPE_TABLE_VIEW, NULL);

  self->encounter = g_object_ref (encounter);
  self->rules = g_object_ref (rules);
  self->bestiary = g_object_ref (bestiary);
  self->table = pv_table_ref (table);
  g_signal_connect_object (rules, "table-edited", G_CALLBACK (on_table_edited), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "table.delete", is_own (self));
  g_signal_connect (self, "map", G_CALLBACK (list_fighters), NULL);
  list_rows (self, is_own (self) ? 0 : -1);
  show_selection (self);
  return GTK_WIDGET (self);
}
