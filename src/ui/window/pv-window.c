/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/window/pv-window.h"

#include "base/pv-distance.h"
#include "ui/combat/pv-rules-window.h"
#include "ui/combat/pv-shortcuts-window.h"
#include "ui/import/pv-import-actions.h"
#include "ui/library/pv-library-page.h"

#include "ui/adventure/pv-adventure-actions.h"
#include "ui/adventure/pv-passage-action.h"
#include "ui/map/pv-map-page.h"
#include "ui/map/pv-map-wiring.h"
#include "ui/party/pv-party-actions.h"
#include "ui/party/pv-party-button.h"
#include "ui/party/pv-time-actions.h"
#include "ui/players/pv-players-button.h"
#include "ui/print/pv-print-actions.h"
#include "ui/pv-compat.h"
#include "ui/pv-notices.h"
#include "ui/pv-settings.h"
#include "ui/tables/pv-tables-page.h"
#include "ui/widgets/pv-dialog.h"
#include "ui/widgets/pv-fold.h"
#include "ui/widgets/pv-form.h"
#include "ui/window/pv-banners.h"
#include "ui/window/pv-file-actions.h"
#include "ui/window/pv-pages.h"
#include "ui/window/pv-title-button.h"
#include "ui/window/pv-toaster.h"
#include "ui/window/pv-undo-actions.h"
#include "ui/window/pv-unsaved.h"
#include "ui/window/pv-window-keys.h"

#include <glib/gi18n.h>

#define BANNER_MS 7000

struct _PvWindow
{
  AdwApplicationWindow parent_instance;
  PvWorkspace *workspace;
  PvPages *pages; /* NULL in the Library */
  PvToaster *toaster;
  PvMapWiring *maps;
  PvScene *scene; /* all that the players get */
  char *warning;  /* (nullable): what quitting would lose, as the user was told with nothing done
                     since */
  bool is_started;
  bool shutting_down;

  PvFold *fold;
  AdwHeaderBar *header;
  AdwButtonContent *back;
  AdwViewSwitcherBar *switcher_bar;
  PvTitleButton *title_button;
  PvPlayersButton *players_button;
  PvBanners *banners;
  PvPartyButton *party_button;
  AdwToastOverlay *toasts;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
};

G_DEFINE_FINAL_TYPE (PvWindow, pv_window, ADW_TYPE_APPLICATION_WINDOW)

/* The window is shown first, so that it comes as quickly whatever the library holds. */
static void
start (PvWindow *self)
{
  if (self->is_started || self->workspace == NULL)
    return;
  self->is_started = true;
  pv_workspace_start (self->workspace);
}

PvWorkspace *
pv_window_get_workspace (PvWindow *self)
{
  start (self);
  return self->workspace;
}

PvEncounter *
pv_window_get_encounter (PvWindow *self)
{
  return pv_workspace_get_encounter (self->workspace);
}

PvDocument *
pv_window_get_document (PvWindow *self)
{
  return pv_workspace_get_document (self->workspace);
}

GtkWidget *
pv_window_get_page (PvWindow *self, const char *name)
{
  return self->pages != NULL ? pv_pages_get (self->pages, name) : NULL;
}

GtkWidget *
pv_window_get_visible_page (PvWindow *self)
{
  return self->pages != NULL ? pv_pages_get_visible (self->pages) : NULL;
}

static void
enable (PvWindow *self, const char *name, bool enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

static void
on_history_changed (PvWindow *self, PvHistory *history)
{
  static const char *const need_one[] = { "library",      "save",     "save-as",     "reload",
                                          "keep-mine",    "describe", "house-rules", "print",
                                          "print-tables", "pdf",      "pdf-tables",  "export-log",
                                          "map" };
  PvEncounter *encounter = pv_window_get_encounter (self);
  const PvFight *fight = encounter != NULL ? pv_encounter_get_fight (encounter) : NULL;
  bool is_playing = pv_workspace_is_playing (self->workspace);

  enable (self, "undo", pv_history_can_undo (history));
  enable (self, "redo", pv_history_can_redo (history));
  enable (self, "reset", fight != NULL && fight->preparation != NULL);
  enable (self, "play-with-party", fight != NULL && !is_playing);
  enable (self, "keep-party",
          fight != NULL && !is_playing && pv_encounter_get_party (encounter) == NULL
              && pv_fight_has_heroes (fight));
  enable (self, "keep-foes", is_playing && pv_fight_has_strangers (fight));
  for (gsize i = 0; i < G_N_ELEMENTS (need_one); i++)
    enable (self, need_one[i], encounter != NULL);
  pv_toaster_withdraw_offer (self->toaster);
  g_clear_pointer (&self->warning, g_free);
}

/* In a narrow window, the pages are switched from its foot and buttons lose their words. */
static void
arrange (PvWindow *self)
{
  bool narrow = pv_fold_is_folded (self->fold);
  AdwViewStack *stack = self->pages != NULL ? pv_pages_get_stack (self->pages) : NULL;
  bool is_room = stack != NULL && pv_workspace_is_preparing_room (self->workspace);
  GtkWidget *title = NULL;

  if (stack != NULL)
    title = narrow ? adw_bin_new ()
                   : g_object_new (ADW_TYPE_VIEW_SWITCHER, "stack", stack, "policy",
                                   ADW_VIEW_SWITCHER_POLICY_WIDE, NULL);
  adw_header_bar_set_title_widget (self->header, title);
  g_object_set (self->switcher_bar, "stack", narrow ? stack : NULL, "reveal", narrow, "visible",
                narrow && stack != NULL, NULL);
  adw_button_content_set_label (self->back, narrow    ? ""
                                            : is_room ? _ ("Adventure")
                                                      : _ ("Library"));
  pv_form_explain (gtk_widget_get_parent (GTK_WIDGET (self->back)),
                   is_room ? _ ("Back to the Adventure") : _ ("Back to the Library"));
  pv_players_button_set_narrow (self->players_button, narrow);
}

/* On a large monitor, each page's style sheet spends the room on larger type. */
static void
mark_width (PvFold *fold)
{
  pv_form_set_class (fold, "wide", !pv_fold_is_folded (fold));
}

static void
on_closing (PvWindow *self)
{
  pv_title_button_set_encounter (self->title_button, NULL);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  self->pages = NULL;
  arrange (self);
  adw_toast_overlay_set_child (self->toasts, NULL);
  pv_toaster_show (self->toaster, NULL, NULL);
}

static void
on_opened (PvWindow *self)
{
  PvEncounter *encounter = pv_window_get_encounter (self);

  pv_title_button_set_encounter (self->title_button, encounter);
  pv_players_button_offer_cues (self->players_button, encounter);
  gtk_widget_set_visible (GTK_WIDGET (self->title_button), encounter != NULL);
  if (encounter == NULL)
    {
      adw_toast_overlay_set_child (self->toasts, pv_library_page_new (self->workspace));
      return;
    }
  self->pages = pv_pages_new (self->workspace, pv_map_wiring_get_atlas (self->maps));
  adw_toast_overlay_set_child (self->toasts, GTK_WIDGET (self->pages));
  arrange (self);
}

static void
ask_page (PvWindow *self, const char *action)
{
  pv_pages_show (self->pages, "combat");
  if (action != NULL)
    gtk_widget_activate_action (pv_pages_get_visible (self->pages), action, NULL);
}

/* The user may be back from the file manager. */
static void
on_activated (PvWindow *self)
{
  GtkWidget *page = adw_toast_overlay_get_child (self->toasts);
  PvAdventure *adventure = pv_tour_get_adventure (pv_workspace_get_tour (self->workspace));

  if (!gtk_window_is_active (GTK_WINDOW (self)))
    return;
  if (PV_IS_LIBRARY_PAGE (page))
    pv_library_page_refresh (PV_LIBRARY_PAGE (page));
  else if (adventure != NULL)
    pv_adventure_refresh (adventure);
}

static void
close_after_import (PvWindow *self, PvUserBestiary *bestiary)
{
  g_signal_handlers_disconnect_by_data (bestiary, self);
  gtk_window_close (GTK_WINDOW (self));
}

/* The one thing that cannot be undone, so the one thing that is asked twice. */
static bool
warns_of_loss (PvWindow *self)
{
  g_autofree char *unsaved = pv_unsaved_describe (self->workspace);

  if (unsaved == NULL || g_strcmp0 (unsaved, self->warning) == 0)
    return false;
  pv_unsaved_warn (self->workspace, unsaved);
  g_free (self->warning);
  self->warning = g_steal_pointer (&unsaved);
  return true;
}

static gboolean
pv_window_close_request (GtkWindow *window)
{
  PvWindow *self = PV_WINDOW (window);
  PvUserBestiary *bestiary = pv_workspace_get_bestiary (self->workspace);

  pv_title_button_finish (self->title_button);
  pv_dialog_keep_all (window);
  if (pv_user_bestiary_is_busy (bestiary))
    {
      g_signal_connect_object (bestiary, "changed", G_CALLBACK (close_after_import), self,
                               G_CONNECT_SWAPPED);
      return TRUE;
    }
  if (!self->shutting_down && warns_of_loss (self))
    return TRUE;
  pv_workspace_close (self->workspace);
  return GTK_WINDOW_CLASS (pv_window_parent_class)->close_request (window);
}

void
pv_window_shut_down (PvWindow *self)
{
  self->shutting_down = true;
  gtk_window_close (GTK_WINDOW (self));
}

static gboolean
offer_key_to_page (PvWindow *self, guint keyval, guint keycode, GdkModifierType state,
                   GtkEventControllerKey *controller)
{
  GtkWidget *page = pv_window_get_visible_page (self);

  return page != NULL && gtk_event_controller_key_forward (controller, page);
}

static gboolean
start_at_a_key (PvWindow *self)
{
  start (self);
  return FALSE;
}

static void
add_keys (PvWindow *self)
{
  GtkEventController *early = gtk_event_controller_key_new ();
  GtkEventController *controller = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (early, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (early, "key-pressed", G_CALLBACK (start_at_a_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), early);
  pv_window_keys_add (GTK_APPLICATION_WINDOW (self));
  g_signal_connect_swapped (controller, "key-pressed", G_CALLBACK (offer_key_to_page), self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

static void
toast (GSimpleAction *action, GVariant *text, gpointer self)
{
  pv_toaster_show (PV_WINDOW (self)->toaster, g_variant_get_string (text, NULL), NULL);
}

static void
offer_undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *text;
  const char *undo;

  g_variant_get (parameter, "(&s&s)", &text, &undo);
  pv_toaster_show (PV_WINDOW (self)->toaster, text, undo);
}

static void
show_page (GSimpleAction *action, GVariant *name, gpointer self)
{
  if (PV_WINDOW (self)->pages != NULL)
    pv_pages_show (PV_WINDOW (self)->pages, g_variant_get_string (name, NULL));
}

static void
toggle_map (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pv_pages_show (PV_WINDOW (self)->pages,
                 PV_IS_MAP_PAGE (pv_window_get_visible_page (self)) ? "combat" : "map");
}

static void
show_row (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  PvPages *pages = PV_WINDOW (self)->pages;
  int role;
  int roll;

  g_variant_get (parameter, "(ii)", &role, &roll);
  if (pages == NULL)
    return;
  pv_pages_show (pages, "tables");
  pv_tables_page_show_row (PV_TABLES_PAGE (pv_pages_get_visible (pages)),
                           role == PV_ROLE_FUMBLES ? PV_ROLE_FUMBLES : PV_ROLE_CRITICALS, roll);
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWidget *page = pv_window_get_visible_page (self);

  if (PV_IS_TABLES_PAGE (page))
    pv_tables_page_paste (PV_TABLES_PAGE (page));
  else if (PV_IS_MAP_PAGE (page))
    gtk_widget_activate_action (page, "map.paste", NULL);
  else
    pv_import_actions_paste (PV_WINDOW (self)->workspace);
}

static void
describe (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pv_title_button_edit (PV_WINDOW (self)->title_button);
}

static void
show_house_rules (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pv_rules_window_present (self, pv_window_get_encounter (self));
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pv_shortcuts_window_present (self);
}

static void
about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pv_compat_show_about (self);
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_close (self);
}

static void
announce_language (PvWindow *self)
{
  pv_notice_tell (self, _ ("The language will change the next time Paravent starts."));
}

static void
add_actions (PvWindow *self)
{
  static const GActionEntry actions[] = {
    { "toast", toast, "s" },
    { "offer-undo", offer_undo, "(ss)" },
    { "show-page", show_page, "s" },
    { "show-row", show_row, "(ii)" },
    { "map", toggle_map },
    { "paste", paste },
    { "describe", describe },
    { "house-rules", show_house_rules },
    { "shortcuts", show_shortcuts },
    { "about", about },
    { "quit", quit },
  };
  g_autoptr (GAction) language = g_settings_create_action (pv_settings_get (), "language");
  g_autoptr (GAction) feet = g_settings_create_action (pv_settings_get (), "feet");
  g_autoptr (GAction) style = g_settings_create_action (pv_settings_get (), "style");

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (G_ACTION_MAP (self), language);
  g_action_map_add_action (G_ACTION_MAP (self), feet);
  g_action_map_add_action (G_ACTION_MAP (self), style);
  pv_file_actions_add (self->workspace);
  pv_undo_actions_add (self->workspace);
  pv_party_actions_add (self->workspace);
  pv_time_actions_add (self->workspace);
  pv_import_actions_add (self->workspace);
  pv_print_actions_add (self->workspace);
  pv_adventure_actions_add (self->workspace);
}

static void
choose_unit (PvWindow *self)
{
  PvEncounter *encounter = pv_window_get_encounter (self);

  pv_distance_use_feet (g_settings_get_boolean (pv_settings_get (), "feet"));
  if (encounter != NULL)
    pv_encounter_reword (encounter);
}

static void
choose_style (PvWindow *self)
{
  g_autofree char *style = g_settings_get_string (pv_settings_get (), "style");

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      g_str_equal (style, "dark")    ? ADW_COLOR_SCHEME_FORCE_DARK
                                      : g_str_equal (style, "light") ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                                                     : ADW_COLOR_SCHEME_DEFAULT);
}

static void
follow_settings (PvWindow *self)
{
  GSettings *settings = pv_settings_get ();

  g_signal_connect_object (settings, "changed::language", G_CALLBACK (announce_language), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::feet", G_CALLBACK (choose_unit), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::style", G_CALLBACK (choose_style), self,
                           G_CONNECT_SWAPPED);
  choose_unit (self);
  choose_style (self);
  g_settings_bind (settings, "window-width", self, "default-width", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "window-height", self, "default-height", G_SETTINGS_BIND_DEFAULT);
}

/* Weston gives a window that is maximised before it is shown a size of zero, and then kills it for
 * having another. */
static void
on_first_frame (PvWindow *self, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (clock, on_first_frame, self);
  g_settings_bind (pv_settings_get (), "window-maximized", self, "maximized",
                   G_SETTINGS_BIND_DEFAULT);
  gdk_display_flush (gtk_widget_get_display (GTK_WIDGET (self)));
  start (self);
}

static void
pv_window_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pv_window_parent_class)->realize (widget);
  g_signal_connect_object (gtk_widget_get_frame_clock (widget), "after-paint",
                           G_CALLBACK (on_first_frame), widget,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
pv_window_dispose (GObject *object)
{
  PvWindow *self = PV_WINDOW (object);

  if (self->workspace != NULL)
    pv_workspace_close (self->workspace);
  g_signal_handlers_disconnect_by_func (self, on_activated, NULL);
  g_clear_pointer (&self->players_button, pv_players_button_detach);
  g_clear_object (&self->maps);
  g_clear_object (&self->workspace);
  g_clear_object (&self->scene);
  g_clear_pointer (&self->toaster, pv_toaster_free);
  g_clear_pointer (&self->warning, g_free);
  G_OBJECT_CLASS (pv_window_parent_class)->dispose (object);
}

static void
pv_window_class_init (PvWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = pv_window_dispose;
  widget_class->realize = pv_window_realize;
  GTK_WINDOW_CLASS (class)->close_request = pv_window_close_request;
  g_type_ensure (PV_TYPE_TITLE_BUTTON);
  g_type_ensure (PV_TYPE_PLAYERS_BUTTON);
  g_type_ensure (PV_TYPE_BANNERS);
  g_type_ensure (PV_TYPE_PARTY_BUTTON);
  g_type_ensure (PV_TYPE_FOLD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/paravent/Paravent/window/pv-window.ui");
  gtk_widget_class_bind_template_child (widget_class, PvWindow, header);
  gtk_widget_class_bind_template_child (widget_class, PvWindow, fold);
  gtk_widget_class_bind_template_child (widget_class, PvWindow, back);
  gtk_widget_class_bind_template_child (widget_class, PvWindow, switcher_bar);
  gtk_widget_class_bind_template_callback (widget_class, arrange);
  gtk_widget_class_bind_template_callback (widget_class, mark_width);
  gtk_widget_class_bind_template_child (widget_class, PvWindow, title_button);
  gtk_widget_class_bind_template_child (widget_class, PvWindow, players_button);
  gtk_widget_class_bind_template_child (widget_class, PvWindow, banners);
  gtk_widget_class_bind_template_child (widget_class, PvWindow, party_button);
  gtk_widget_class_bind_template_child (widget_class, PvWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, PvWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, PvWindow, menu);
}

/* Its rows would delay the first frame. */
static void
make_menu (GtkMenuButton *button, gpointer window)
{
  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, PV_WINDOW (window)->menu);
}

static void
pv_window_init (PvWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, make_menu, self, NULL);
  self->toaster = pv_toaster_new (self->toasts);
  self->workspace = pv_workspace_new (GTK_WINDOW (self));
  pv_title_button_set_workspace (self->title_button, self->workspace);
  add_actions (self);
  follow_settings (self);
  pv_banners_watch (self->banners, self->workspace);
  self->scene = pv_scene_new (BANNER_MS);
  pv_players_button_attach (self->players_button, GTK_APPLICATION_WINDOW (self), self->scene);

  pv_passage_action_add (self->workspace, self->scene);
  pv_party_button_watch (self->party_button, self->workspace);
  g_signal_connect_object (self->workspace, "ask-page", G_CALLBACK (ask_page), self,
                           G_CONNECT_SWAPPED);
  pv_players_button_set_library (self->players_button, pv_workspace_get_library (self->workspace));
  g_signal_connect_object (self->workspace, "staged", G_CALLBACK (pv_players_button_set_encounter),
                           self->players_button, G_CONNECT_SWAPPED);
  self->maps = pv_map_wiring_new (self->workspace, self->scene);
  add_keys (self);
  pv_window_keys_guard (GTK_APPLICATION_WINDOW (self));

  g_signal_connect (self, "notify::is-active", G_CALLBACK (on_activated), NULL);
  g_signal_connect_object (self->workspace, "closing", G_CALLBACK (on_closing), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->workspace, "opened", G_CALLBACK (on_opened), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (pv_workspace_get_history (self->workspace), "changed",
                           G_CALLBACK (on_history_changed), self, G_CONNECT_SWAPPED);
}
