/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/party/pv-party-banners.h"

#include "base/pv-text.h"
#include "party/pv-older-sheets.h"
#include "ui/pv-notices.h"
#include "ui/widgets/pv-form.h"

#include <glib/gi18n.h>

struct _PvPartyBanners
{
  GtkBox parent_instance;
  PvWorkspace *workspace;
  PvBestiary *built_in; /* (nullable): until it is needed */
  bool declined_for_party;
  guint looking; /* an idle */
  GtkRevealer *news, *upgrade;
  GtkWidget *news_text, *upgrade_text, *meet;
};

G_DEFINE_FINAL_TYPE (PvPartyBanners, pv_party_banners, GTK_TYPE_BOX)

static PvParty *
get_party (const PvPartyBanners *self)
{
  return pv_parties_get_current (pv_workspace_get_parties (self->workspace));
}

static void
show_news (PvPartyBanners *self)
{
  const PvOldClock *clock = get_party (self) != NULL && get_party (self)->clock.in_use
                                ? &get_party (self)->clock
                                : &(PvOldClock){ 0 };
  g_autoptr (GString) text = g_string_new (clock->news);

  if (clock->meeting.text != NULL && clock->left > 0)
    pv_text_take_sentence (
        text,
        g_strdup_printf (ngettext ("The clock stops with %d turn left to pass.",
                                   "The clock stops with %d turns left to pass.", clock->left),
                         clock->left));
  if (clock->meeting.text != NULL)
    pv_text_take_sentence (text, g_strdup_printf (_ ("A meeting: %s"), clock->meeting.text));
  gtk_widget_set_visible (self->meet, clock->meeting.creatures.count > 0);
  gtk_revealer_set_reveal_child (self->news, text->len > 0);
  pv_form_set_text (self->news_text, text->str);
}

static int
find_older (PvPartyBanners *self, bool applies)
{
  PvEncounter *encounter = pv_workspace_get_encounter (self->workspace);

  if (encounter == NULL && (get_party (self) == NULL || self->declined_for_party))
    return 0;
  if (self->built_in == NULL)
    self->built_in = pv_bestiary_new (NULL);
  return encounter != NULL ? pv_older_sheets_of_fight (encounter, self->built_in, applies)
                           : pv_older_sheets_of_party (get_party (self), self->built_in, applies);
}

static gboolean
look_for_older (gpointer data)
{
  PvPartyBanners *self = data;
  int count = find_older (self, false);

  self->looking = 0;
  pv_form_take_text (
      self->upgrade_text,
      g_strdup_printf (
          ngettext (
              "%d sheet lacks what the bestiary and the armoury now have: powers, defences, kinds of harm.",
              "%d sheets lack what the bestiary and the armoury now have: powers, defences, kinds of harm.",
              count),
          count));
  gtk_revealer_set_reveal_child (self->upgrade, count > 0);
  return G_SOURCE_REMOVE;
}

/* After the page is drawn. */
static void
on_opened (PvPartyBanners *self)
{
  gtk_revealer_set_reveal_child (self->upgrade, FALSE);
  if (self->looking == 0)
    self->looking = g_idle_add (look_for_older, self);
}

static void
decline (PvPartyBanners *self)
{
  self->declined_for_party =
      self->declined_for_party || pv_workspace_get_encounter (self->workspace) == NULL;
  gtk_revealer_set_reveal_child (self->upgrade, FALSE);
}

static void
upgrade_all (PvPartyBanners *self)
{
  int count = find_older (self, true);
  g_autofree char *what = g_strdup_printf (
      ngettext ("%d sheet is brought up to date.", "%d sheets are brought up to date.", count),
      count);

  if (pv_workspace_get_encounter (self->workspace) == NULL)
    pv_parties_save (pv_workspace_get_parties (self->workspace), what);
  gtk_revealer_set_reveal_child (self->upgrade, FALSE);
  pv_notice_offer_undo (self, what);
}

void
pv_party_banners_watch (PvPartyBanners *self, PvWorkspace *workspace)
{
  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (workspace, "opened", G_CALLBACK (on_opened), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pv_workspace_get_parties (workspace), "changed", G_CALLBACK (show_news),
                           self, G_CONNECT_SWAPPED);
  show_news (self);
}

static void
pv_party_banners_dispose (GObject *object)
{
  g_clear_handle_id (&PV_PARTY_BANNERS (object)->looking, g_source_remove);
  G_OBJECT_CLASS (pv_party_banners_parent_class)->dispose (object);
}

static void
pv_party_banners_finalize (GObject *object)
{
  PvPartyBanners *self = PV_PARTY_BANNERS (object);

  g_clear_object (&self->workspace);
  g_clear_pointer (&self->built_in, pv_bestiary_free);
  G_OBJECT_CLASS (pv_party_banners_parent_class)->finalize (object);
}

static void
pv_party_banners_class_init (PvPartyBannersClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = pv_party_banners_finalize;
  G_OBJECT_CLASS (class)->dispose = pv_party_banners_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/paravent/Paravent/party/pv-party-banners.ui");
  gtk_widget_class_bind_template_child (widget_class, PvPartyBanners, news);
  gtk_widget_class_bind_template_child (widget_class, PvPartyBanners, news_text);
  gtk_widget_class_bind_template_child (widget_class, PvPartyBanners, meet);
  gtk_widget_class_bind_template_child (widget_class, PvPartyBanners, upgrade);
  gtk_widget_class_bind_template_child (widget_class, PvPartyBanners, upgrade_text);
  gtk_widget_class_bind_template_callback (widget_class, upgrade_all);
  gtk_widget_class_bind_template_callback (widget_class, decline);
}

static void
pv_party_banners_init (PvPartyBanners *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
