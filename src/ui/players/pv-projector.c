/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/players/pv-projector.h"

#include "ui/pv-settings.h"
#include "ui/window/pv-window-keys.h"

#include <glib/gi18n.h>

/* How long a compositor is given to bring the game master's window onto one monitor. */
#define GATHER_MS 3000

struct _PvProjector
{
  GObject parent_instance;
  GtkApplicationWindow *master;
  bool on;
  bool had_monitor; /* since it was turned on */
  guint review;     /* an idle source */

  GtkWindow *window;   /* (nullable) */
  GdkMonitor *monitor; /* (nullable): the one that @window fills */
  guint inhibition;
  GPtrArray *touched; /* GdkMonitor: those that @master is on, however little, the earliest first */
  guint gathering;    /* a timeout */
  bool has_gathered;  /* since it was turned on, or the monitors changed */
};

G_DEFINE_FINAL_TYPE (PvProjector, pv_projector, G_TYPE_OBJECT)

static guint changed_signal;

const char *
pv_projector_name_monitor (GdkMonitor *monitor)
{
  const char *name = gdk_monitor_get_connector (monitor);

  if (name == NULL)
    name = gdk_monitor_get_model (monitor);
  return name != NULL ? name : "?";
}

/* A mirror of the game master's monitor is no place for the players either. */
static bool
overlap (GdkMonitor *a, GdkMonitor *b)
{
  GdkRectangle areas[2];

  gdk_monitor_get_geometry (a, &areas[0]);
  gdk_monitor_get_geometry (b, &areas[1]);
  return a == b || gdk_rectangle_intersect (&areas[0], &areas[1], NULL);
}

/* Wayland tells a window which monitors it touches, if only by its shadow, and not where it is. */
static bool
is_astride (PvProjector *self)
{
  if (!g_str_equal (G_OBJECT_TYPE_NAME (gdk_display_get_default ()), "GdkWaylandDisplay"))
    return false;
  for (guint i = 1; i < self->touched->len; i++)
    if (!overlap (self->touched->pdata[0], self->touched->pdata[i]))
      return true;
  return false;
}

/* Returns: (transfer none) (nullable) */
static GdkMonitor *
find_own_monitor (PvProjector *self)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self->master));

  if (!is_astride (self))
    return surface != NULL
               ? gdk_display_get_monitor_at_surface (gdk_display_get_default (), surface)
               : NULL;
  for (guint i = 0; i < self->touched->len; i++)
    if (g_regex_match_simple ("^(eDP|LVDS|DSI)",
                              pv_projector_name_monitor (self->touched->pdata[i]), 0, 0))
      return self->touched->pdata[i];
  return self->touched->pdata[0];
}

GPtrArray *
pv_projector_list_monitors (PvProjector *self)
{
  GListModel *all = gdk_display_get_monitors (gdk_display_get_default ());
  GdkMonitor *own = find_own_monitor (self);
  GPtrArray *others = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; own != NULL && i < g_list_model_get_n_items (all); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (all, i);

      if (!overlap (monitor, own))
        g_ptr_array_add (others, g_steal_pointer (&monitor));
    }
  return others;
}

/* Returns: (transfer full) (nullable) */
static GdkMonitor *
choose_monitor (PvProjector *self)
{
  g_autofree char *wanted = g_settings_get_string (pv_settings_get (), "players-monitor");
  g_autoptr (GPtrArray) others = pv_projector_list_monitors (self);

  if (others->len == 0 || g_str_equal (wanted, PV_MONITOR_NONE))
    return NULL;
  for (guint i = 0; i < others->len; i++)
    if (g_str_equal (pv_projector_name_monitor (others->pdata[i]), wanted))
      return g_object_ref (others->pdata[i]);
  return g_object_ref (others->pdata[0]);
}

static void
close_window (PvProjector *self)
{
  if (self->inhibition != 0)
    gtk_application_uninhibit (GTK_APPLICATION (g_application_get_default ()), self->inhibition);
  self->inhibition = 0;
  if (self->window != NULL)
    g_signal_handlers_disconnect_by_data (self->window, self);
  g_clear_pointer (&self->window, gtk_window_destroy);
  g_clear_object (&self->monitor);
}

static gboolean
on_close_request (PvProjector *self)
{
  pv_projector_set_on (self, false);
  return TRUE;
}

/* A new window takes the keyboard. */
static void
give_focus_back (PvProjector *self)
{
  if (!gtk_window_is_active (self->window))
    return;
  g_signal_handlers_disconnect_by_func (self->window, give_focus_back, self);
  gtk_window_present (GTK_WINDOW (self->master));
}

static void
open_window (PvProjector *self, GdkMonitor *monitor)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self->master));

  self->window = g_object_new (GTK_TYPE_WINDOW, "application", application, "title",
                               _ ("Player Screen"), "default-width", 960, "default-height", 540,
                               "child", g_object_new (PV_TYPE_STAGE, NULL), NULL);
  pv_window_keys_take_from (self->master, self->window);
  g_signal_connect_swapped (self->window, "close-request", G_CALLBACK (on_close_request), self);
  if (g_set_object (&self->monitor, monitor))
    {
      self->had_monitor = true;
      gtk_window_fullscreen_on_monitor (self->window, monitor);
      gtk_widget_set_cursor_from_name (GTK_WIDGET (self->window), "none");
      g_signal_connect_swapped (self->window, "notify::is-active", G_CALLBACK (give_focus_back),
                                self);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->window), TRUE);
  self->inhibition = gtk_application_inhibit (
      application, self->window, GTK_APPLICATION_INHIBIT_IDLE, _ ("The player screen is showing"));
}

static void place (PvProjector *self);

static void
end_gathering (gpointer self)
{
  PV_PROJECTOR (self)->gathering = 0;
  place (self);
}

/* The compositor knows which monitor holds most of the window, and maximises it on that one.
 * Returns: whether that is being waited for */
static bool
gather (PvProjector *self)
{
  g_autofree char *wanted = g_settings_get_string (pv_settings_get (), "players-monitor");

  if (!self->on || !is_astride (self) || g_str_equal (wanted, PV_MONITOR_NONE))
    g_clear_handle_id (&self->gathering, g_source_remove);
  else if (!self->has_gathered && self->gathering == 0)
    {
      self->has_gathered = true;
      self->gathering = g_timeout_add_once (GATHER_MS, end_gathering, self);
      gtk_window_maximize (GTK_WINDOW (self->master));
    }
  return self->gathering != 0;
}

/* Once it has had a monitor, it waits for one: as a plain window it would cover the master's. */
static void
place (PvProjector *self)
{
  bool shows = !gather (self) && self->on;
  g_autoptr (GdkMonitor) monitor = shows ? choose_monitor (self) : NULL;
  bool wanted = shows && (monitor != NULL || !self->had_monitor);

  if (wanted != (self->window != NULL) || monitor != self->monitor)
    {
      close_window (self);
      if (wanted)
        open_window (self, monitor);
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
review (gpointer self)
{
  PV_PROJECTOR (self)->review = 0;
  place (self);
}

/* The list is still being updated while it signals. */
static void
on_monitors_changed (PvProjector *self)
{
  self->has_gathered = false;
  if (self->review == 0)
    self->review = g_idle_add_once (review, self);
}

static void
on_monitor_entered (PvProjector *self, GdkMonitor *monitor)
{
  g_ptr_array_add (self->touched, g_object_ref (monitor));
}

static void
on_monitor_left (PvProjector *self, GdkMonitor *monitor)
{
  g_ptr_array_remove (self->touched, monitor);
  if (self->gathering != 0)
    on_monitors_changed (self);
}

static void
watch_surface (PvProjector *self)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self->master));

  g_signal_connect_object (surface, "enter-monitor", G_CALLBACK (on_monitor_entered), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (surface, "leave-monitor", G_CALLBACK (on_monitor_left), self,
                           G_CONNECT_SWAPPED);
}

static void
place_afresh (PvProjector *self)
{
  self->had_monitor = false;
  self->has_gathered = false;
  place (self);
}

void
pv_projector_set_on (PvProjector *self, bool on)
{
  self->on = on;
  place_afresh (self);
}

bool
pv_projector_is_on (PvProjector *self)
{
  return self->on;
}

PvStage *
pv_projector_get_stage (PvProjector *self)
{
  return self->window != NULL ? PV_STAGE (gtk_window_get_child (self->window)) : NULL;
}

/* Going from mirrored to side by side moves a monitor and adds none. */
static void
watch_monitors (PvProjector *self)
{
  GListModel *all = gdk_display_get_monitors (gdk_display_get_default ());

  for (guint i = 0; i < g_list_model_get_n_items (all); i++)
    {
      g_autoptr (GdkMonitor) monitor = g_list_model_get_item (all, i);

      g_signal_handlers_disconnect_by_data (monitor, self);
      g_signal_connect_object (monitor, "notify::geometry", G_CALLBACK (on_monitors_changed), self,
                               G_CONNECT_SWAPPED);
    }
  for (guint i = self->touched->len; i-- > 0;)
    if (!gdk_monitor_is_valid (self->touched->pdata[i]))
      g_ptr_array_remove_index (self->touched, i);
  on_monitors_changed (self);
}

PvProjector *
pv_projector_new (GtkApplicationWindow *master)
{
  PvProjector *self = g_object_new (PV_TYPE_PROJECTOR, NULL);

  self->master = master;
  g_signal_connect_object (master, "realize", G_CALLBACK (watch_surface), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (gdk_display_get_monitors (gdk_display_get_default ()), "items-changed",
                           G_CALLBACK (watch_monitors), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pv_settings_get (), "changed::players-monitor",
                           G_CALLBACK (place_afresh), self, G_CONNECT_SWAPPED);
  watch_monitors (self);
  return self;
}

static void
pv_projector_dispose (GObject *object)
{
  PvProjector *self = PV_PROJECTOR (object);

  g_clear_handle_id (&self->review, g_source_remove);
  g_clear_handle_id (&self->gathering, g_source_remove);
  g_clear_pointer (&self->touched, g_ptr_array_unref);
  close_window (self);
  G_OBJECT_CLASS (pv_projector_parent_class)->dispose (object);
}

static void
pv_projector_class_init (PvProjectorClass *class)
{
  G_OBJECT_CLASS (class)->dispose = pv_projector_dispose;
  changed_signal = g_signal_new ("changed", PV_TYPE_PROJECTOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
pv_projector_init (PvProjector *self)
{
  self->touched = g_ptr_array_new_with_free_func (g_object_unref);
}
