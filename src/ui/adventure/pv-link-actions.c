/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/adventure/pv-link-actions.h"

#include "bestiary/pv-add-creatures.h"
#include "bestiary/pv-creature-edit.h"
#include "rules/pv-doubts.h"
#include "rules/pv-labels.h"
#include "tour/pv-links.h"
#include "tour/pv-room-writing.h"
#include "ui/adventure/pv-stock-panels.h"
#include "ui/bestiary/pv-stat-block.h"
#include "ui/combat/panels/pv-panels.h"

#include <glib/gi18n.h>

#define BLOCK_WIDTH 420
#define BLOCK_HEIGHT 440

typedef struct
{
  PvSelection *selection;
  PvEncounter *room; /* (nullable) */
  GArray *finds;
  guint index;
} Offer;

static void
free_offer (gpointer data, GClosure *closure)
{
  Offer *offer = data;

  g_object_unref (offer->selection);
  g_clear_object (&offer->room);
  g_array_unref (offer->finds);
  g_free (offer);
}

static void
take_offer (GtkWidget *button, const Offer *offer)
{
  g_autoptr (GError) error = NULL;

  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (button, GTK_TYPE_POPOVER)));
  if (!pv_room_take_offer (offer->room, pv_finds_get (offer->finds, offer->index), &error))
    pv_selection_notify (offer->selection, error->message);
}

/* The rest of what is surely there is offered with it. */
static void
add_other_lots (const Offer *offer)
{
  for (guint i = 0; i < offer->finds->len; i++)
    {
      const PvFind *find = pv_finds_get (offer->finds, i);

      if (find->kind == PV_FIND_LOT && find->is_sure
          && pv_links_follow (pv_selection_get_tour (offer->selection),
                              pv_selection_get_fight (offer->selection), offer->finds, i)
                     .state
                 == PV_LINK_OFFER)
        pv_room_take_offer (offer->room, find, NULL);
    }
}

/* It is added to the room, then its panel opens. */
static void
use_offer (GtkWidget *button, const Offer *offer)
{
  PvLink link;

  take_offer (button, offer);
  if (pv_finds_get (offer->finds, offer->index)->kind == PV_FIND_LOT)
    add_other_lots (offer);
  link = pv_links_follow (pv_selection_get_tour (offer->selection),
                          pv_selection_get_fight (offer->selection), offer->finds, offer->index);
  if (link.state != PV_LINK_OFFER)
    (pv_finds_get (offer->finds, offer->index)->kind == PV_FIND_HAZARD
         ? pv_open_spring
         : pv_open_take) (offer->selection, link.place);
}

static void
take_loose (GtkWidget *button, const Offer *offer)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (button, GTK_TYPE_POPOVER)));
  pv_take_loose_lot (offer->selection, pv_finds_get (offer->finds, offer->index)->lot);
}

/* They come to the party, and the room stays as it was prepared. */
static void
bring_in (GtkWidget *button, const Offer *offer)
{
  const PvCreature *creature = pv_finds_get (offer->finds, offer->index)->creature;
  g_autoptr (GError) error = NULL;

  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (button, GTK_TYPE_POPOVER)));
  if (pv_add_creatures (
          pv_selection_get_encounter (offer->selection),
          &(PvRecruit){ creature, creature->appearing != NULL ? creature->appearing : "" }, 1,
          &error)
      < 0)
    pv_selection_notify (offer->selection, error->message);
}

static void
add_offer (GtkWidget *box, Offer offer, const char *label,
           void (*take) (GtkWidget *button, const Offer *offer))
{
  GtkWidget *button = pv_form_button (NULL, label, NULL);

  g_object_ref (offer.selection);
  g_array_ref (offer.finds);
  if (offer.room != NULL)
    g_object_ref (offer.room);
  g_signal_connect_data (button, "clicked", G_CALLBACK (take), g_memdup2 (&offer, sizeof offer),
                         free_offer, 0);
  gtk_box_append (GTK_BOX (box), button);
}

/* @text: (transfer full) */
static void
add_words (GtkWidget *box, char *text, const char *classes)
{
  GtkWidget *label = pv_form_paragraph (text, classes);

  gtk_label_set_max_width_chars (GTK_LABEL (label), 40);
  gtk_box_append (GTK_BOX (box), label);
  g_free (text);
}

/* A block would show the figures of no creature in particular. */
static bool
lacks_figures (const PvCreature *creature)
{
  return pv_sheet_get_doubted_figures (creature->nature) != 0 && creature->hit_dice == NULL
         && creature->hit_point_dice == NULL && creature->hit_points->len == 0
         && creature->level == PV_UNSET;
}

static void
add_creature (GtkWidget *box, const PvCreature *creature, const PvRuleset *ruleset)
{
  PvDoubts doubts = pv_sheet_get_doubted_figures (creature->nature);
  GtkWidget *block;

  add_words (box, g_strdup (creature->name), "title-3");
  if (lacks_figures (creature))
    {
      add_words (
          box,
          g_strdup (_ (
              "Its figures are nowhere to be found. To bring it in, press Ctrl+K, and type them after its name: ac6 hp4 1d6.")),
          NULL);
      return;
    }
  if (doubts != 0)
    add_words (box, pv_labels_list_doubts (doubts), "warning");
  block = pv_stat_block_new (creature, ruleset);
  gtk_widget_set_size_request (block, BLOCK_WIDTH, -1);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", block, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "focusable", FALSE, "propagate-natural-height",
                                TRUE, "max-content-height", BLOCK_HEIGHT, NULL));
}

/* What the text leaves in doubt, its @room (nullable) may have been told. */
static void
add_group (GtkWidget *box, const PvCreature *written, PvEncounter *room, const PvRuleset *ruleset)
{
  const PvFight *fight = room != NULL ? pv_encounter_get_fight (room) : NULL;
  const PvEntry *entry = fight != NULL && pv_sheet_get_doubted_figures (written->nature) != 0
                             ? pv_links_find_entry (fight, written)
                             : NULL;
  g_autoptr (PvCreature) told =
      entry != NULL
          ? pv_creature_from_sheet (pv_fight_get_lead (fight, entry)->sheet, fight->ruleset)
          : NULL;

  add_creature (box, told != NULL ? told : written, ruleset);
}

static GtkWidget *
describe (const PvFind *find, PvEncounter *room, const PvRuleset *ruleset)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);

  if (find->kind == PV_FIND_LOT)
    add_words (box, pv_lot_describe (find->lot), "heading");
  if (find->kind == PV_FIND_HAZARD)
    {
      add_words (box, g_strdup (pv_power_get_label (find->hazard)), "heading");
      add_words (box, pv_power_describe (find->hazard, NULL), NULL);
    }
  if (find->kind == PV_FIND_GROUP)
    add_group (box, find->creature, room, ruleset);
  return box;
}

static gboolean
drop_popover (gpointer popover)
{
  if (gtk_widget_get_parent (popover) != NULL)
    gtk_widget_unparent (popover);
  return G_SOURCE_REMOVE;
}

/* Its button is still at work as it closes. */
static void
on_closed (GtkWidget *popover)
{
  gtk_widget_activate_action (gtk_widget_get_parent (popover), "room.rest", NULL);
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, drop_popover, g_object_ref (popover), g_object_unref);
}

static void
pop_up (GtkWidget *text, const GdkRectangle *place, GtkWidget *content)
{
  GtkWidget *holder = gtk_widget_get_ancestor (text, GTK_TYPE_BOX);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", content, NULL);
  graphene_point_t corner = { 0 };

  if (!gtk_widget_compute_point (text, holder,
                                 &(graphene_point_t){ (float)place->x, (float)place->y }, &corner))
    corner = (graphene_point_t){ 0 };
  gtk_widget_add_css_class (content, "pv-link");
  gtk_widget_set_parent (popover, holder);
  gtk_popover_set_pointing_to (
      GTK_POPOVER (popover),
      &(GdkRectangle){ (int)corner.x, (int)corner.y, place->width, place->height });
  g_signal_connect (popover, "closed", G_CALLBACK (on_closed), NULL);
  gtk_popover_popup (GTK_POPOVER (popover));
}

static void
roll (PvSelection *selection, const PvDice *dice)
{
  g_autofree char *notation = pv_dice_to_string (dice);
  g_autofree char *text = g_strdup_printf (
      "%s = %d", notation, pv_encounter_roll (pv_selection_get_encounter (selection), dice));

  pv_selection_notify (selection, text);
}

void
pv_link_follow (PvSelection *selection, GtkWidget *text, const GdkRectangle *place, GArray *finds,
                guint index)
{
  PvTour *tour = pv_selection_get_tour (selection);
  const PvFind *find = pv_finds_get (finds, index);
  PvLink link = pv_links_follow (tour, pv_selection_get_fight (selection), finds, index);
  Offer offer = { selection, pv_tour_get_room (tour), finds, index };
  GtkWidget *content;

  if (find->kind == PV_FIND_GROUP || link.state == PV_LINK_OFFER)
    {
      content = describe (find, offer.room, pv_selection_get_fight (selection)->ruleset);
      if (find->kind == PV_FIND_GROUP && link.place < 0 && !lacks_figures (find->creature)
          && pv_selection_get_fight (selection)->is_party)
        add_offer (content, offer, _ ("They Come Now"), bring_in);
      if (find->kind != PV_FIND_GROUP
          && pv_fight_find_room (pv_selection_get_fight (selection), pv_tour_get_key (tour))
                 != NULL)
        add_offer (content, offer, find->kind == PV_FIND_HAZARD ? _ ("Spring It") : _ ("Take"),
                   use_offer);
      if (link.state == PV_LINK_OFFER)
        add_offer (content, offer, _ ("Add to the Room"), take_offer);
      pop_up (text, place, content);
    }
  else if (find->kind == PV_FIND_LOT && offer.room == NULL)
    {
      content = describe (find, NULL, NULL);
      add_offer (content, offer, _ ("Take"), take_loose);
      pop_up (text, place, content);
    }
  else if (find->kind == PV_FIND_HAZARD)
    pv_open_spring (selection, link.place);
  else if (find->kind == PV_FIND_LOT)
    pv_open_take (selection, link.place);
  else if (find->kind == PV_FIND_DICE)
    roll (selection, &find->dice);
  else if (find->kind == PV_FIND_KEY)
    pv_tour_read (tour, (PvLeaf){ PV_LEAF_ROOM, link.place });
  else if (pv_selection_get_entry (selection) != NULL && find->save.check != PV_SAVE_CHECK_NONE)
    pv_open_called_check (selection, find->save.check, find->save_modifier);
  else if (pv_selection_get_entry (selection) != NULL)
    pv_open_called_save (selection, &find->save, find->save_modifier);
}
