/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/party/pv-clock-button.h"

#include "bestiary/pv-wandering.h"
#include "ui/party/pv-clock-actions.h"
#include "ui/pv-notices.h"
#include "ui/widgets/pv-record-rows.h"

#include <glib/gi18n.h>

struct _PvClockButton
{
  AdwBin parent_instance;
  PvWorkspace *workspace;
  GPtrArray *tables; /* the names of those to choose from; the first is NULL */
  GtkMenuButton *button;
  GtkWidget *face, *time, *timers, *resume, *phrase, *fault, *real_dice, *check, *row, *count;
  AdwBin *table_slot, *rate_slot;
};

G_DEFINE_FINAL_TYPE (PvClockButton, pv_clock_button, ADW_TYPE_BIN)

/* Returns: (transfer none) (nullable): NULL unless it is in use */
static PvOldClock *
get_clock (const PvClockButton *self)
{
  PvParty *party = pv_parties_get_current (pv_workspace_get_parties (self->workspace));

  return party != NULL && party->clock.in_use ? &party->clock : NULL;
}

static void
close_popover (PvClockButton *self)
{
  gtk_menu_button_popdown (self->button);
}

static void
end_timer (PvClockButton *self, GtkWidget *button)
{
  g_autofree char *what = NULL;
  int index = 0;

  for (GtkWidget *line = gtk_widget_get_parent (button); gtk_widget_get_prev_sibling (line) != NULL;
       line = gtk_widget_get_prev_sibling (line))
    index++;
  what = g_strdup_printf (_ ("“%s” is deleted."), get_clock (self)->timers.items[index].name);
  gtk_widget_grab_focus (self->phrase);
  pv_clock_remove_timer (get_clock (self), index);
  pv_workspace_save_parties (self->workspace, what, NULL, 0);
}

static GtkWidget *
new_timer_line (PvClockButton *self, const PvClockTimer *timer)
{
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *name = pv_form_label (timer->name, NULL);
  GtkWidget *end = pv_form_button ("user-trash-symbolic", NULL, "flat");
  g_autofree char *left =
      g_strdup_printf (ngettext ("%d turn", "%d turns", timer->turns), timer->turns);

  g_object_set (name, "hexpand", TRUE, "max-width-chars", 10, NULL);
  pv_form_explain (end, _ ("End this countdown"));
  g_signal_connect_swapped (end, "clicked", G_CALLBACK (end_timer), self);
  gtk_box_append (line, name);
  gtk_box_append (line, pv_form_label (left, timer->turns == 1 ? "numeric warning" : "numeric"));
  gtk_box_append (line, end);
  return GTK_WIDGET (line);
}

static void
refresh (PvClockButton *self)
{
  const PvOldClock *clock = get_clock (self);
  g_autofree char *for_players = clock != NULL ? pv_clock_describe_to_players (clock) : NULL;
  g_autofree char *left = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), clock != NULL);
  g_signal_emit_by_name (self, "players-text", for_players);
  if (clock == NULL)
    return;
  pv_form_take_text (self->time, pv_clock_format_time (clock));
  pv_form_take_text (self->face, pv_clock_format_hour (clock));
  left = g_strdup_printf (
      ngettext ("Pass the %d Turn That Is Left", "Pass the %d Turns That Are Left", clock->left),
      clock->left);
  g_object_set (self->resume, "label", left, "visible", clock->left > 0, NULL);
  pv_form_clear_box (self->timers);
  for (int i = 0; i < clock->timers.count; i++)
    gtk_box_append (GTK_BOX (self->timers), new_timer_line (self, &clock->timers.items[i]));
}

static bool
read_settings (PvClockButton *self, GError **error)
{
  PvOldClock *clock = get_clock (self);
  PvOldClock typed = { 0 };

  if (clock == NULL || adw_bin_get_child (self->rate_slot) == NULL)
    return true;
  if (!pv_record_rows_read (adw_bin_get_child (self->rate_slot), &typed, error))
    return false;
  clock->every = typed.every;
  clock->die = typed.die;
  clock->on = typed.on;
  clock->shown = typed.shown;
  pv_clock_start (clock, pv_workspace_get_game (self->workspace));
  pv_sheet_set_text (
      &clock->table,
      self->tables->pdata[pv_form_get_choice (adw_bin_get_child (self->table_slot))]);
  pv_workspace_save_parties (self->workspace, _ ("The clock’s settings are changed."), NULL, 0);
  return true;
}

static void
keep_settings (PvClockButton *self)
{
  g_autoptr (GError) error = NULL;

  if (!read_settings (self, &error))
    pv_notice_tell (self, error->message);
}

static void
follow_settings (PvClockButton *self)
{
  gtk_widget_set_visible (self->real_dice,
                          pv_form_get_choice (adw_bin_get_child (self->table_slot)) > 0);
}

static void
offer_tables (PvClockButton *self, GPtrArray *labels, const GPtrArray *tables)
{
  for (guint i = 0; i < tables->len; i++)
    {
      g_ptr_array_add (labels, (gpointer)pv_table_get_label (tables->pdata[i]));
      g_ptr_array_add (self->tables, g_strdup (((const PvTable *)tables->pdata[i])->name));
    }
}

static void
show_settings (PvClockButton *self)
{
  const PvOldClock *clock = get_clock (self);
  PvUserRules *rules = pv_workspace_get_rules (self->workspace);
  PvEditing editing = { pv_workspace_get_game (self->workspace), rules,
                        G_CALLBACK (follow_settings), self };
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  g_autofree char *lost = pv_clock_describe_lost_table (clock, pv_user_rules_get_tables (rules));
  GtkWidget *choice;
  int chosen = 0;

  g_ptr_array_set_size (self->tables, 0);
  g_ptr_array_add (self->tables, NULL);
  g_ptr_array_add (labels, _ ("No check"));
  offer_tables (self, labels, pv_wandering_list_built_in ());
  offer_tables (self, labels, pv_user_rules_get_tables (rules));
  if (lost != NULL)
    {
      g_ptr_array_add (labels, clock->table);
      g_ptr_array_add (self->tables, g_strdup (clock->table));
    }
  for (guint i = 0; i < self->tables->len; i++)
    chosen = g_strcmp0 (self->tables->pdata[i], clock->table) == 0 ? (int)i : chosen;
  choice = pv_form_choice ((const char *const *)labels->pdata, chosen);
  gtk_widget_set_name (choice, "wandering-table");
  pv_form_name (choice, _ ("Wandering monsters"));
  pv_editing_watch (&editing, choice);
  adw_bin_set_child (self->table_slot, choice);
  adw_bin_set_child (self->rate_slot,
                     pv_record_rows_new (&pv_old_clock_record, 1, 0, clock, &editing));
  pv_form_set_text (self->fault, lost);
  follow_settings (self);
  gtk_widget_grab_focus (self->phrase);
}

/* A real die that was not called for stays in its field. */
static void
tell (PvClockButton *self, const char *text)
{
  static const PvRollName names[] = { PV_ROLL_WANDERING, PV_ROLL_TABLE, PV_ROLL_COUNT };
  GtkWidget *const fields[] = { self->check, self->row, self->count };
  GtkWidget *given[G_N_ELEMENTS (names)];
  PvRoll rolls[G_N_ELEMENTS (names)];
  g_autoptr (GError) error = NULL;
  int count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (names) && error == NULL; i++)
    {
      rolls[count] = (PvRoll){ names[i], .sum = PV_UNSET };
      given[count] = fields[i];
      pv_form_read_number (fields[i], &rolls[count].sum, &error);
      count += rolls[count].sum != PV_UNSET;
    }
  if (error != NULL || !read_settings (self, &error)
      || !pv_clock_tell (self->workspace, text, rolls, count, &error))
    {
      pv_form_set_text (self->fault, error->message);
      return;
    }
  for (int i = 0; i < count; i++)
    if (rolls[i].used)
      gtk_editable_set_text (GTK_EDITABLE (given[i]), "");
  gtk_editable_set_text (GTK_EDITABLE (self->phrase), "");
  close_popover (self);
}

static void
pass_turn (PvClockButton *self)
{
  tell (self, "1 turn");
}

static void
pass_what_is_left (PvClockButton *self)
{
  g_autofree char *text = g_strdup_printf ("%d turns", get_clock (self)->left);

  tell (self, text);
}

static void
say (PvClockButton *self)
{
  if (*pv_form_get_text (self->phrase) != '\0')
    tell (self, pv_form_get_text (self->phrase));
  else
    pass_turn (self);
}

static void
light_torch (PvClockButton *self)
{
  tell (self, "torch");
}

static void
light_lantern (PvClockButton *self)
{
  tell (self, "lantern");
}

static void
put_away (PvClockButton *self)
{
  close_popover (self);
  get_clock (self)->in_use = false;
  pv_workspace_save_parties (self->workspace, _ ("The clock is put away."), NULL, 0);
}

/* A popover needs its button to have a place. */
static gboolean
open_once_placed (GtkWidget *widget, GdkFrameClock *frames, gpointer unused)
{
  if (gtk_widget_get_visible (widget) && gtk_widget_get_width (widget) == 0)
    return G_SOURCE_CONTINUE;
  if (gtk_widget_get_visible (widget))
    gtk_menu_button_popup (PV_CLOCK_BUTTON (widget)->button);
  return G_SOURCE_REMOVE;
}

static void
open_clock (PvClockButton *self)
{
  PvParty *party = pv_workspace_need_party (self->workspace);

  if (party == NULL)
    return;
  if (party->clock.in_use)
    {
      gtk_menu_button_popup (self->button);
      return;
    }
  pv_clock_start (&party->clock, pv_workspace_get_game (self->workspace));
  pv_workspace_save_parties (self->workspace, _ ("The clock is started."), NULL, 0);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), open_once_placed, NULL, NULL);
}

void
pv_clock_button_watch (PvClockButton *self, PvWorkspace *workspace)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new ("clock", NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (action, "activate", G_CALLBACK (open_clock), self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (pv_workspace_get_window (workspace)), G_ACTION (action));
  g_signal_connect_object (pv_workspace_get_parties (workspace), "changed", G_CALLBACK (refresh),
                           self, G_CONNECT_SWAPPED);
  refresh (self);
}

static void
pv_clock_button_finalize (GObject *object)
{
  PvClockButton *self = PV_CLOCK_BUTTON (object);

  g_clear_object (&self->workspace);
  g_ptr_array_unref (self->tables);
  G_OBJECT_CLASS (pv_clock_button_parent_class)->finalize (object);
}

static void
pv_clock_button_class_init (PvClockButtonClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = pv_clock_button_finalize;
  g_signal_new ("players-text", PV_TYPE_CLOCK_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/paravent/Paravent/party/pv-clock-button.ui");
  gtk_widget_class_bind_template_child (widget_class, PvClockButton, button);
  gtk_widget_class_bind_template_child (widget_class, PvClockButton, face);
  gtk_widget_class_bind_template_child (widget_class, PvClockButton, time);
  gtk_widget_class_bind_template_child (widget_class, PvClockButton, timers);
  gtk_widget_class_bind_template_child (widget_class, PvClockButton, resume);
  gtk_widget_class_bind_template_child (widget_class, PvClockButton, phrase);
  gtk_widget_class_bind_template_child (widget_class, PvClockButton, fault);
  gtk_widget_class_bind_template_child (widget_class, PvClockButton, real_dice);
  gtk_widget_class_bind_template_child (widget_class, PvClockButton, check);
  gtk_widget_class_bind_template_child (widget_class, PvClockButton, row);
  gtk_widget_class_bind_template_child (widget_class, PvClockButton, count);
  gtk_widget_class_bind_template_child (widget_class, PvClockButton, table_slot);
  gtk_widget_class_bind_template_child (widget_class, PvClockButton, rate_slot);
  gtk_widget_class_bind_template_callback (widget_class, show_settings);
  gtk_widget_class_bind_template_callback (widget_class, keep_settings);
  gtk_widget_class_bind_template_callback (widget_class, close_popover);
  gtk_widget_class_bind_template_callback (widget_class, pass_turn);
  gtk_widget_class_bind_template_callback (widget_class, say);
  gtk_widget_class_bind_template_callback (widget_class, pass_what_is_left);
  gtk_widget_class_bind_template_callback (widget_class, light_torch);
  gtk_widget_class_bind_template_callback (widget_class, light_lantern);
  gtk_widget_class_bind_template_callback (widget_class, put_away);
}

static void
pv_clock_button_init (PvClockButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->tables = g_ptr_array_new_with_free_func (g_free);
}
