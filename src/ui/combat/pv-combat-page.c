/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/combat/pv-combat-page.h"

#include "ui/adventure/pv-reading.h"
#include "ui/combat/panels/pv-panels.h"
#include "ui/combat/pv-announcer.h"
#include "ui/combat/pv-board.h"
#include "ui/combat/pv-chip-box.h"
#include "ui/combat/pv-combat-actions.h"
#include "ui/combat/pv-inspector.h"
#include "ui/combat/pv-log-view.h"
#include "ui/combat/pv-order-row.h"
#include "ui/combat/pv-prompts.h"
#include "ui/combat/pv-range-line.h"
#include "ui/combat/pv-relay.h"
#include "ui/forecast/pv-verdict.h"
#include "ui/party/pv-exploring.h"
#include "ui/widgets/pv-fold.h"
#include "ui/widgets/pv-top-row.h"

#include <glib/gi18n.h>

#define PROP_ENCOUNTER 1
#define ORDER_WIDTH 216
#define SIDE_WIDTH 350
#define NARROW_SIDE_WIDTH 296
#define SWEEP_MS 20 /* past the next frame */

struct _PvCombatPage
{
  GtkBox parent_instance;
  PvFold *fold;
  GtkWidget *panes, *pane, *head, *order_window, *order, *timers, *foot, *side, *side_width,
      *preparation, *round, *next, *exploring, *surprise, *cards, *text_button, *log;
  GtkOverlay *overlay;
  AdwBin *map, *inspector, *slot, *rooms, *text;

  PvSelection *selection;
  PvReading *reading;
  GActionGroup *actions;

  GHashTable *drafts; /* title → PvPanel */
  GSList *spent;      /* PvPanel: freeing one can wait until the page is drawn */
  guint sweeper;
  PvId shown_entry;
  int delay; /* frames until the order is laid out with it */
};

G_DEFINE_FINAL_TYPE (PvCombatPage, pv_combat_page, GTK_TYPE_BOX)

PvSelection *
pv_combat_page_get_selection (PvCombatPage *self)
{
  return self->selection;
}

void
pv_combat_page_set_map (PvCombatPage *self, GtkWidget *map)
{
  adw_bin_set_child (self->map, map);
}

static GtkWidget *
get_focus (PvCombatPage *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  return root != NULL ? gtk_root_get_focus (root) : NULL;
}

static gboolean
pv_combat_page_grab_focus (GtkWidget *widget)
{
  gtk_root_set_focus (gtk_widget_get_root (widget), widget);
  return TRUE;
}

static void
show_notice (PvCombatPage *self, const char *text)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.toast", "s", text);
}

static gboolean
sweep (gpointer page)
{
  PvCombatPage *self = page;

  self->sweeper = 0;
  g_clear_slist (&self->spent, g_object_unref);
  return G_SOURCE_REMOVE;
}

static void
put_away (PvCombatPage *self, PvPanel *panel, bool is_replaced)
{
  g_autofree char *notice = NULL;

  pv_panel_retire (panel);
  self->spent = g_slist_prepend (self->spent, g_object_ref (panel));
  if (self->sweeper == 0)
    self->sweeper = g_timeout_add_full (G_PRIORITY_LOW, SWEEP_MS, sweep, self, NULL);
  if (pv_panel_is_draft (panel))
    {
      g_hash_table_insert (self->drafts, g_strdup (pv_panel_get_title (panel)),
                           g_object_ref (panel));
      notice = g_strdup_printf (_ ("What you typed is kept. Open “%s” again to go on."),
                                pv_panel_get_title (panel));
    }
  else if (is_replaced && pv_panel_has_unapplied_dice (panel))
    notice = g_strdup_printf (_ ("“%s” was not applied."), pv_panel_get_title (panel));
  if (notice != NULL)
    show_notice (self, notice);
}

/* The focus comes back to the page, so that single keys work again. @panel: (nullable) */
static void
show_panel (PvCombatPage *self, PvPanel *panel)
{
  GtkWidget *focus = get_focus (self);
  g_autoptr (PvPanel) draft = NULL;
  g_autofree char *title = NULL;

  if (PV_IS_PANEL (adw_bin_get_child (self->slot)))
    put_away (self, PV_PANEL (adw_bin_get_child (self->slot)), panel != NULL);
  if (gtk_widget_get_mapped (GTK_WIDGET (self))
      && (focus == NULL || gtk_widget_is_ancestor (focus, GTK_WIDGET (self->slot))
          || gtk_widget_is_ancestor (focus, GTK_WIDGET (self->inspector))))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  if (panel != NULL
      && g_hash_table_steal_extended (self->drafts, pv_panel_get_title (panel), (gpointer *)&title,
                                      (gpointer *)&draft))
    panel = draft;
  adw_bin_set_child (self->slot, GTK_WIDGET (panel));
  gtk_widget_set_visible (GTK_WIDGET (self->inspector), panel == NULL);
  /* A laptop has no room for both. */
  gtk_widget_set_visible (GTK_WIDGET (self->map), panel == NULL);
  gtk_widget_set_vexpand (
      self->log,
      panel == NULL || !gtk_widget_compute_expand (GTK_WIDGET (panel), GTK_ORIENTATION_VERTICAL));
  if (panel != NULL)
    pv_panel_begin (panel);
}

static gboolean
hold_turn_back (PvCombatPage *self)
{
  GtkWidget *shown = adw_bin_get_child (self->slot);

  return PV_IS_PANEL (shown) && pv_panel_hold_turn_back (PV_PANEL (shown));
}

static void
close_panel (PvCombatPage *self)
{
  GtkWidget *open = adw_bin_get_child (self->slot);

  if (!PV_IS_PANEL (open) || !pv_panel_outlasts_changes (PV_PANEL (open)))
    show_panel (self, NULL);
}

static void
ask_window (PvCombatPage *self, const char *action)
{
  gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);
}

static char *
describe_round (const PvFight *fight)
{
  if (!fight->started)
    return fight->is_party ? pv_minute_format (pv_clock_get_minute (&fight->clock))
                           : g_strdup (_ ("Not started"));
  return fight->round == 0 ? g_strdup (_ ("Surprise"))
                           : g_strdup_printf (_ ("Round %d"), fight->round);
}

static char *
describe_tick (PvCombatPage *self, int tick)
{
  return tick != PV_UNSET ? g_strdup_printf (_ ("Tick %d"), tick) : NULL;
}

static const char *
describe_next (const PvFight *fight, PvEncounter *party)
{
  if (party != NULL)
    return pv_fight_is_raging (pv_encounter_get_fight (party)) ? _ ("They Join (N)")
                                                               : _ ("Play It (N)");
  return fight->started ? _ ("Next Turn (N)") : _ ("Start (N)");
}

/* The page explores, prepares or fights. */
static void
show_face (PvCombatPage *self)
{
  PvEncounter *encounter = pv_selection_get_encounter (self->selection);
  const PvFight *fight = pv_encounter_get_fight (encounter);
  PvEncounter *party = pv_encounter_get_party (encounter);
  bool explores = fight->is_party && !fight->started;
  bool is_alone = pv_fight_is_at_peace (fight);
  bool lists = pv_reading_shows_list (self->reading);
  bool reads = pv_reading_shows_text (self->reading);

  pv_form_take_text (self->round, describe_round (fight));
  gtk_button_set_label (GTK_BUTTON (self->next),
                        is_alone ? _ ("Pass a Turn (F7)") : describe_next (fight, party));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->next),
                                  is_alone ? "win.pass-turn" : "combat.next");
  gtk_widget_set_visible (self->order_window, !explores && !lists);
  gtk_widget_set_visible (self->exploring, explores);
  gtk_widget_set_vexpand (self->exploring, !lists && !pv_fold_is_folded (self->fold));
  gtk_widget_set_visible (self->cards, !reads);
  gtk_widget_set_visible (
      self->text_button,
      lists || reads || pv_tour_get_room (pv_selection_get_tour (self->selection)) != NULL);
  pv_form_set_class (self->text_button, "accent", reads);
  gtk_widget_set_visible (self->surprise, party == NULL);
  gtk_widget_set_visible (self->preparation, pv_selection_get_entry (self->selection) != NULL
                                                 && !fight->started && !is_alone);
}

static gboolean
is_set (PvCombatPage *self, int number)
{
  return number != PV_UNSET;
}

static void
set_up_row (PvCombatPage *self, GtkListItem *item)
{
  GtkWidget *row = pv_entry_view_new (PV_TYPE_ORDER_ROW, self->selection);

  g_object_set (item, "child", row, "activatable", FALSE, "selectable", FALSE, NULL);
  g_object_bind_property (item, "item", row, "combatant", G_BINDING_SYNC_CREATE);
}

/* A list that is put in another order follows its first row, and may leave the turn behind. */
static gboolean
keep_entry_in_view (GtkWidget *page, GdkFrameClock *clock, gpointer data)
{
  PvCombatPage *self = PV_COMBAT_PAGE (page);

  if (--self->delay > 0)
    return G_SOURCE_CONTINUE;
  pv_entry_view_scroll_to (self->order, G_LIST_MODEL (pv_selection_get_encounter (self->selection)),
                           self->shown_entry);
  return G_SOURCE_REMOVE;
}

static void
show_selection (PvCombatPage *self)
{
  PvEncounter *encounter = pv_selection_get_encounter (self->selection);
  const PvEntry *entry = pv_selection_get_entry (self->selection);

  const PvFight *fight = pv_encounter_get_fight (encounter);
  const PvEntry *next =
      entry != NULL && entry->id == fight->turn ? pv_fight_peek_next (fight) : NULL;

  show_face (self);
  if (entry == NULL || entry->id == self->shown_entry)
    return;
  self->shown_entry = entry->id;
  if (next != NULL)
    pv_entry_view_scroll_to (self->order, G_LIST_MODEL (encounter), next->id);
  pv_entry_view_scroll_to (self->order, G_LIST_MODEL (encounter), entry->id);
  if (self->delay == 0)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), keep_entry_in_view, NULL, NULL);
  self->delay = 2;
}

/* The list has been laid out the other way. */
static gboolean
find_turn_again (GtkWidget *page, GdkFrameClock *clock, gpointer data)
{
  PV_COMBAT_PAGE (page)->shown_entry = 0;
  show_selection (PV_COMBAT_PAGE (page));
  return G_SOURCE_REMOVE;
}

static void
place (PvCombatPage *self, GtkWidget *child, int column, int row, int span)
{
  g_object_set (
      gtk_layout_manager_get_layout_child (gtk_widget_get_layout_manager (self->pane), child),
      "column", column, "row", row, "column-span", span, NULL);
}

/* In a narrow window, the order runs along the top. The side pane has one width, whatever it holds.
 */
static void
arrange (PvCombatPage *self)
{
  bool narrow = pv_fold_is_folded (self->fold);
  int side = narrow ? NARROW_SIDE_WIDTH : SIDE_WIDTH;
  GtkOrientation along = narrow ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;

  pv_form_set_class (self, "narrow", narrow);
  g_object_set (self->panes, "orientation",
                narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, NULL);
  g_object_set (self->order, "orientation", along, NULL);
  g_object_set (self->foot, "orientation", along, "halign", narrow ? GTK_ALIGN_END : GTK_ALIGN_FILL,
                NULL);
  g_object_set (self->order_window, "vexpand", !narrow, "hscrollbar-policy",
                narrow ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER, "vscrollbar-policy",
                narrow ? GTK_POLICY_NEVER : GTK_POLICY_AUTOMATIC, NULL);
  g_object_set (self->pane, "width-request", narrow ? -1 : ORDER_WIDTH, NULL);
  g_object_set (self->side_width, "width-request", side, "maximum-size", side,
                "tightening-threshold", side, NULL);
  if (self->selection != NULL)
    {
      pv_reading_set_orientation (self->reading, along);
      gtk_widget_add_tick_callback (GTK_WIDGET (self), find_turn_again, NULL, NULL);
    }
  place (self, self->head, 0, 0, 1);
  place (self, self->order_window, 0, 1, 1 + narrow);
  place (self, GTK_WIDGET (self->rooms), 0, 1, 1 + narrow);
  place (self, self->exploring, 0, 3, 1 + narrow);
  place (self, self->timers, 0, 2, 1 + narrow);
  place (self, self->foot, narrow, narrow ? 0 : 4, 1);
}

static bool
is_in_popover (PvCombatPage *self)
{
  return get_focus (self) != NULL
         && gtk_widget_get_ancestor (get_focus (self), GTK_TYPE_POPOVER) != NULL;
}

static bool
is_typing (PvCombatPage *self)
{
  return GTK_IS_TEXT (get_focus (self)) || GTK_IS_TEXT_VIEW (get_focus (self));
}

static bool
has_panel (PvCombatPage *self)
{
  return adw_bin_get_child (self->slot) != NULL;
}

/* A letter waits for no field to want it, and any other key for no panel to be open. */
static gboolean
on_shortcut (GtkWidget *page, GVariant *unused, gpointer data)
{
  PvCombatPage *self = PV_COMBAT_PAGE (page);
  const PvCombatKey *key = data;
  bool is_letter = strlen (key->accelerator) == 1;

  if (is_in_popover (self)

      || (!g_str_has_prefix (key->accelerator, "<Control>")
          && (is_typing (self) || (has_panel (self) && !is_letter))))
    return FALSE;
  gtk_widget_activate_action (page, key->action, NULL);
  return TRUE;
}

static gboolean
on_escape (GtkWidget *page, GVariant *unused, gpointer data)
{
  PvCombatPage *self = PV_COMBAT_PAGE (page);

  if (is_in_popover (self) || !has_panel (self))
    return FALSE;
  show_panel (self, NULL);
  return TRUE;
}

/* Which keys are figures depends on the layout, which no shortcut's trigger can say. While a panel
 * is open they are its own, and one die too many is no wound. */
static gboolean
on_figure (GtkEventController *controller, guint keyval, guint keycode, GdkModifierType state,
           PvCombatPage *self)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);

  if (is_in_popover (self) || is_typing (self) || has_panel (self) || !pv_top_row_is_figure (event)
      || pv_selection_get_entry (self->selection) == NULL)
    return FALSE;
  pv_open_typed_amount (self->selection);
  pv_top_row_type (GTK_EDITABLE (gtk_widget_get_parent (get_focus (self))), event);
  return TRUE;
}

/* What is typed goes to the open panel, whatever was clicked. Tab and Space still work the page. */
static gboolean
on_stray_key (GtkEventControllerKey *controller, guint keyval, guint keycode, GdkModifierType state,
              PvCombatPage *self)
{
  GtkWidget *panel = adw_bin_get_child (self->slot);
  bool is_outside = get_focus (self) == NULL
                    || !gtk_widget_is_ancestor (get_focus (self), GTK_WIDGET (self->slot));
  bool is_typed = g_unichar_isgraph (gdk_keyval_to_unicode (keyval)) || keyval == GDK_KEY_Return
                  || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_BackSpace;

  if (!has_panel (self) || is_in_popover (self) || is_typing (self)
      || !(is_outside ? is_typed
                      : pv_top_row_is_figure (gtk_event_controller_get_current_event (
                          GTK_EVENT_CONTROLLER (controller)))))
    return FALSE;
  pv_panel_resume (PV_PANEL (panel));
  return get_focus (self) != NULL && gtk_widget_is_ancestor (get_focus (self), panel)
         && pv_relay_key (controller, panel);
}

static void
add_shortcut (GtkEventController *controller, const char *trigger, GtkShortcutFunc activate,
              gconstpointer data)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger),
                        gtk_callback_action_new (activate, (gpointer)data, NULL)));
}

static void
add_keys (PvCombatPage *self)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();
  GtkEventController *figures = gtk_event_controller_key_new ();
  GtkEventController *strays = gtk_event_controller_key_new ();

  add_shortcut (shortcuts, "Escape", on_escape, NULL);
  for (const PvCombatKey *key = pv_combat_keys_list (); key->accelerator != NULL; key++)
    {
      /* Shift may still be down from a digit. */
      g_autofree char *trigger =
          g_strdup_printf ("%s|<Shift>%s", key->accelerator, key->accelerator);

      add_shortcut (shortcuts, trigger, on_shortcut, key);
    }
  g_signal_connect (figures, "key-pressed", G_CALLBACK (on_figure), self);
  g_signal_connect (strays, "key-pressed", G_CALLBACK (on_stray_key), self);
  gtk_event_controller_set_propagation_phase (strays, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), strays);
  gtk_widget_add_controller (GTK_WIDGET (self), shortcuts);
  gtk_widget_add_controller (GTK_WIDGET (self), figures);
}

static void
pv_combat_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pv_combat_page_parent_class)->map (widget);
  gtk_widget_grab_focus (widget);
}

static void
pv_combat_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *property)
{
  PvSelection *selection = PV_COMBAT_PAGE (object)->selection;

  g_value_set_object (value, selection != NULL ? pv_selection_get_encounter (selection) : NULL);
}

static void
pv_combat_page_dispose (GObject *object)
{
  PvCombatPage *self = PV_COMBAT_PAGE (object);

  g_clear_pointer (&self->drafts, g_hash_table_unref);
  g_clear_handle_id (&self->sweeper, g_source_remove);
  g_clear_slist (&self->spent, g_object_unref);
  g_clear_object (&self->actions);
  g_clear_object (&self->reading);
  g_clear_object (&self->selection);
  G_OBJECT_CLASS (pv_combat_page_parent_class)->dispose (object);
}

static void
pv_combat_page_class_init (PvCombatPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->get_property = pv_combat_page_get_property;
  G_OBJECT_CLASS (class)->dispose = pv_combat_page_dispose;
  widget_class->map = pv_combat_page_map;
  widget_class->grab_focus = pv_combat_page_grab_focus;
  g_object_class_install_property (
      G_OBJECT_CLASS (class), PROP_ENCOUNTER,
      g_param_spec_object ("encounter", NULL, NULL, PV_TYPE_ENCOUNTER, G_PARAM_READABLE));
  g_type_ensure (PV_TYPE_CHIP_BOX);
  g_type_ensure (PV_TYPE_FOLD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/paravent/Paravent/combat/pv-combat-page.ui");
  gtk_widget_class_bind_template_child (widget_class, PvCombatPage, order);
  gtk_widget_class_bind_template_child (widget_class, PvCombatPage, round);
  gtk_widget_class_bind_template_child (widget_class, PvCombatPage, next);
  gtk_widget_class_bind_template_child (widget_class, PvCombatPage, exploring);
  gtk_widget_class_bind_template_child (widget_class, PvCombatPage, surprise);

  gtk_widget_class_bind_template_child (widget_class, PvCombatPage, fold);
  gtk_widget_class_bind_template_child (widget_class, PvCombatPage, panes);
  gtk_widget_class_bind_template_child (widget_class, PvCombatPage, pane);
  gtk_widget_class_bind_template_child (widget_class, PvCombatPage, head);
  gtk_widget_class_bind_template_child (widget_class, PvCombatPage, order_window);
  gtk_widget_class_bind_template_child (widget_class, PvCombatPage, timers);
  gtk_widget_class_bind_template_child (widget_class, PvCombatPage, foot);
  gtk_widget_class_bind_template_child (widget_class, PvCombatPage, preparation);

  gtk_widget_class_bind_template_child (widget_class, PvCombatPage, side);
  gtk_widget_class_bind_template_child (widget_class, PvCombatPage, side_width);
  gtk_widget_class_bind_template_child (widget_class, PvCombatPage, overlay);
  gtk_widget_class_bind_template_child (widget_class, PvCombatPage, map);
  gtk_widget_class_bind_template_child (widget_class, PvCombatPage, inspector);
  gtk_widget_class_bind_template_child (widget_class, PvCombatPage, slot);
  gtk_widget_class_bind_template_child (widget_class, PvCombatPage, rooms);
  gtk_widget_class_bind_template_child (widget_class, PvCombatPage, text);
  gtk_widget_class_bind_template_child (widget_class, PvCombatPage, cards);
  gtk_widget_class_bind_template_child (widget_class, PvCombatPage, text_button);

  gtk_widget_class_bind_template_callback (widget_class, describe_tick);

  gtk_widget_class_bind_template_callback (widget_class, is_set);

  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
}

static void
pv_combat_page_init (PvCombatPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->drafts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  add_keys (self);
  arrange (self);
}

GtkWidget *
pv_combat_page_new (PvEncounter *encounter, PvUserRules *rules, PvTour *tour)
{
  PvCombatPage *self = g_object_new (PV_TYPE_COMBAT_PAGE, NULL);
  g_autoptr (GtkNoSelection) order = gtk_no_selection_new (G_LIST_MODEL (g_object_ref (encounter)));
  GtkWidget *board;
  GtkWidget *offers = pv_exploring_new (encounter, tour);

  /* First of all, so that no panel sees a fight other than the one that it was opened on. */
  g_signal_connect_object (encounter, "changed", G_CALLBACK (close_panel), self, G_CONNECT_SWAPPED);
  self->selection = pv_selection_new (encounter, rules, tour);
  self->actions = pv_combat_actions_new (self->selection);
  adw_bin_set_child (self->inspector, pv_inspector_new (self->selection, self->actions));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "combat", self->actions);
  self->reading = pv_reading_new (self->selection, GTK_WIDGET (self), self->rooms, self->text);
  g_signal_connect_object (self->reading, "changed", G_CALLBACK (show_face), self,
                           G_CONNECT_SWAPPED);
  g_object_set (self->order, "model", order, NULL);
  g_object_bind_property (self->order, "orientation", offers, "orientation", G_BINDING_SYNC_CREATE);
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (self->exploring), offers);
  board = pv_board_new (self->selection);
  g_object_bind_property (encounter, "empty", board, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  gtk_box_prepend (GTK_BOX (self->cards), board);
  gtk_box_append (GTK_BOX (self->preparation), pv_verdict_new (encounter));
  gtk_box_prepend (GTK_BOX (self->cards), pv_range_line_new (self->selection));
  gtk_overlay_add_overlay (self->overlay, pv_prompts_new (self->selection));
  self->log = pv_log_view_new (encounter);
  gtk_box_append (GTK_BOX (self->side), self->log);
  pv_announcer_attach (GTK_WIDGET (self), encounter);

  g_signal_connect_object (self->selection, "changed", G_CALLBACK (show_selection), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->selection, "panel", G_CALLBACK (show_panel), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->selection, "moving-on", G_CALLBACK (hold_turn_back), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->selection, "ask", G_CALLBACK (ask_window), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->selection, "notice", G_CALLBACK (show_notice), self,
                           G_CONNECT_SWAPPED);
  close_panel (self);
  show_selection (self);
  g_object_notify (G_OBJECT (self), "encounter");
  return GTK_WIDGET (self);
}
