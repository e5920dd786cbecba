/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/party/pv-exploring.h"

#include "fight/pv-summary.h"
#include "ui/widgets/pv-form.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *icon;
  char *label;
  char *action;
} Offer;

static void
clear_offer (gpointer offer)
{
  g_free (((Offer *)offer)->label);
  g_free (((Offer *)offer)->action);
}

/* @label: (transfer full) */
static void
offer (GArray *offers, const char *icon, char *label, const char *action)
{
  g_array_append_vals (offers, &(Offer){ icon, label, g_strdup (action) }, 1);
}

static void
offer_absent (GArray *offers, const PvFight *fight)
{
  PV_FOR_EACH_FIGHTER (hero, fight)
    if (hero->away && hero->id == pv_fight_get_entry_of (fight, hero)->first_member)
      {
        g_autofree char *action = g_strdup_printf ("combat.bring-back(%d)", hero->entry);

        offer (offers, "pv-party-symbolic",
               g_strdup_printf (_ ("Bring %s Back"), pv_fight_get_entry_of (fight, hero)->name),
               action);
      }
}

/* Returns: (transfer full) (element-type Offer) */
static GArray *
list_offers (const PvFight *fight, bool is_brief)
{
  GArray *offers = g_array_new (FALSE, FALSE, sizeof (Offer));
  g_autofree char *left = pv_rounds_describe (fight->clock.left);
  int owed = pv_fight_summarise (fight).owed;

  g_array_set_clear_func (offers, clear_offer);
  if (is_brief ? fight->rooms == NULL && pv_fight_has_strangers (fight)
               : fight->rooms != NULL || pv_fight_has_strangers (fight))
    offer (offers, "pv-move-symbolic", g_strdup (_ ("Leave (Q)")), "combat.leave");
  if (pv_fight_has_free_strangers (fight) && !(is_brief && fight->rooms != NULL))
    offer (offers, "pv-morale-symbolic", g_strdup (_ ("Reaction…")), "combat.meeting");
  if (!is_brief)
    {
      offer (offers, "go-next-symbolic", g_strdup (_ ("Go to a Room…")), "win.library");
      offer (offers, "pv-timer-symbolic", g_strdup (_ ("Clock… (F8)")), "win.clock");
    }
  if (fight->clock.left > 0)
    offer (offers, "pv-timer-symbolic", g_strdup_printf (_ ("Wait On: %s"), left), "win.pass-left");
  offer (offers, "pv-rest-symbolic", g_strdup (_ ("Rest… (Ctrl+R)")), "win.rest");
  offer (offers, "pv-log-symbolic",
         owed > 0 ? g_strdup_printf (_ ("Award %d XP… (X)"), owed)
                  : g_strdup (_ ("Experience… (X)")),
         "combat.summary");
  offer_absent (offers, fight);
  return offers;
}

/* The buttons are made again only when their words change. */
static void
refresh (GtkWidget *box)
{
  const PvFight *fight = pv_encounter_get_fight (g_object_get_data (G_OBJECT (box), "party"));
  bool is_brief = pv_tour_get_adventure (g_object_get_data (G_OBJECT (box), "tour")) != NULL;
  g_autoptr (GArray) offers = NULL;
  g_autoptr (GString) words = g_string_new (NULL);
  const char *room = NULL;

  if (fight->started || !fight->is_party)
    return;
  offers = list_offers (fight, is_brief);
  for (const PvRoom *met = fight->rooms; met != NULL && !is_brief; met = met->next)
    room = met->title;
  for (guint i = 0; i < offers->len; i++)
    g_string_append_printf (words, "%s %s\n", g_array_index (offers, Offer, i).label,
                            g_array_index (offers, Offer, i).action);
  g_string_append (words, room != NULL ? room : "");
  if (g_strcmp0 (g_object_get_data (G_OBJECT (box), "words"), words->str) == 0)
    return;
  g_object_set_data_full (G_OBJECT (box), "words", g_strdup (words->str), g_free);
  pv_form_clear_box (box);
  if (room != NULL)
    gtk_box_append (GTK_BOX (box), pv_form_label (room, "heading accent"));
  for (guint i = 0; i < offers->len; i++)
    {
      const Offer *one = &g_array_index (offers, Offer, i);
      GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE,
                                        "focus-on-click", FALSE, NULL);

      gtk_box_append (GTK_BOX (content), gtk_image_new_from_icon_name (one->icon));
      gtk_box_append (GTK_BOX (content), pv_form_label (one->label, NULL));
      pv_form_name (button, one->label);
      gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), one->action);
      gtk_box_append (GTK_BOX (box), button);
    }
}

GtkWidget *
pv_exploring_new (PvEncounter *party, PvTour *tour)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (box, "pv-exploring");
  g_signal_connect_object (party, "changed", G_CALLBACK (refresh), box, G_CONNECT_SWAPPED);
  g_object_set_data_full (G_OBJECT (box), "party", g_object_ref (party), g_object_unref);
  g_object_set_data_full (G_OBJECT (box), "tour", g_object_ref (tour), g_object_unref);
  g_signal_connect_object (tour, "changed", G_CALLBACK (refresh), box, G_CONNECT_SWAPPED);
  refresh (box);
  return box;
}
