/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/party/pv-party-button.h"

#include "ui/widgets/pv-form.h"

#include <glib/gi18n.h>

struct _PvPartyButton
{
  GtkButton parent_instance;
  PvWorkspace *workspace;
  AdwButtonContent *content;
};

G_DEFINE_FINAL_TYPE (PvPartyButton, pv_party_button, GTK_TYPE_BUTTON)

static void
refresh (PvPartyButton *self)
{
  PvEncounter *party = pv_parties_get_players (pv_workspace_get_parties (self->workspace));
  bool is_playing = pv_workspace_is_playing (self->workspace);
  g_autofree char *hour =
      party != NULL
          ? pv_minute_format_hour (pv_clock_get_minute (&pv_encounter_get_fight (party)->clock))
          : NULL;
  const char *action = is_playing ? "win.clock" : "win.play";

  gtk_widget_set_visible (GTK_WIDGET (self), party != NULL);
  if (party != NULL && !g_str_equal (adw_button_content_get_label (self->content), hour))
    adw_button_content_set_label (self->content, hour);
  if (g_strcmp0 (gtk_actionable_get_action_name (GTK_ACTIONABLE (self)), action) == 0)
    return;
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), action);
  adw_button_content_set_icon_name (self->content,
                                    is_playing ? "pv-timer-symbolic" : "pv-party-symbolic");
  pv_form_explain (self, is_playing ? _ ("Turns, lights and wandering monsters (F8)")
                                    : _ ("Back to the Party (F4)"));
  pv_form_set_class (self, "accent", !is_playing);
}

void
pv_party_button_watch (PvPartyButton *self, PvWorkspace *workspace)
{
  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "opened", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pv_workspace_get_parties (workspace), "changed", G_CALLBACK (refresh),
                           self, G_CONNECT_SWAPPED);
}

static void
pv_party_button_finalize (GObject *object)
{
  g_clear_object (&PV_PARTY_BUTTON (object)->workspace);
  G_OBJECT_CLASS (pv_party_button_parent_class)->finalize (object);
}

static void
pv_party_button_class_init (PvPartyButtonClass *class)
{
  G_OBJECT_CLASS (class)->finalize = pv_party_button_finalize;
}

static void
pv_party_button_init (PvPartyButton *self)
{
  self->content = ADW_BUTTON_CONTENT (adw_button_content_new ());
  g_object_set (self, "child", self->content, "focus-on-click", FALSE, "name", "party-button",
                NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "numeric");
}
