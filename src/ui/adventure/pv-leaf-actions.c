/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/adventure/pv-leaf-actions.h"

#include "tour/pv-leaves.h"
#include "ui/adventure/pv-stock-forms.h"
#include "ui/adventure/pv-stock-panels.h"
#include "ui/pv-notices.h"

#include <glib/gi18n.h>

typedef enum
{
  ALWAYS,
  IN_THE_LIST,
  A_ROOM,
  A_LISTED_ROOM,
  ANOTHER_ROOM, /* than the page's own encounter */
  A_LEFT_ROOM,
  A_TABLE,
} When;

static PvTour *
get_tour (PvSelection *selection)
{
  return pv_selection_get_tour (selection);
}

static void
ask_about_room (PvSelection *selection, GtkWidget *page, const char *action)
{
  g_autofree char *uri =
      g_file_get_uri (pv_document_get_file (pv_tour_get_document (get_tour (selection))));

  gtk_widget_activate_action (page, action, "s", uri);
}

static void
enter (PvSelection *selection, GtkWidget *page)
{
  if (!pv_selection_get_fight (selection)->is_party)
    gtk_widget_activate_action (page, "win.play-with-party", NULL);
  else if (pv_tour_get_room (get_tour (selection)) != NULL)
    ask_about_room (selection, page, "win.enter");
}

static void
prepare (PvSelection *selection, GtkWidget *page)
{
  ask_about_room (selection, page, "win.open-file");
}

static void
restock (PvSelection *selection, GtkWidget *page)
{
  ask_about_room (selection, page, "win.restock");
}

static void
spring (PvSelection *selection, GtkWidget *page)
{
  pv_open_spring (selection, -1);
}

static void
take (PvSelection *selection, GtkWidget *page)
{
  pv_open_take (selection, -1);
}

static void
add_hazard (PvSelection *selection, GtkWidget *page)
{
  if (pv_encounter_get_fight (pv_tour_get_room (get_tour (selection)))->stock->hazards.count
      < PV_MAX_HAZARDS)
    pv_hazard_form_present (page, selection, -1);
  else
    pv_selection_notify (selection, _ ("This room can hold no more."));
}

static void
add_lot (PvSelection *selection, GtkWidget *page)
{
  if (pv_encounter_get_fight (pv_tour_get_room (get_tour (selection)))->stock->treasure.count
      < PV_MAX_LOTS)
    pv_lot_form_present (page, selection, -1);
  else
    pv_selection_notify (selection, _ ("This room can hold no more."));
}

static void
move (PvSelection *selection, int by)
{
  int place = pv_tour_get_leaf (get_tour (selection)).place;

  pv_adventure_move_room (pv_tour_get_adventure (get_tour (selection)), (guint)place,
                          (guint)(place + by));
}

static void
move_up (PvSelection *selection, GtkWidget *page)
{
  move (selection, -1);
}

static void
move_down (PvSelection *selection, GtkWidget *page)
{
  move (selection, 1);
}

static void
delete_leaf (PvSelection *selection, GtkWidget *page)
{
  PvTour *tour = get_tour (selection);
  g_autofree char *heading = pv_leaf_dup_heading (tour, pv_tour_get_leaf (tour));
  g_autofree char *text = g_strdup_printf (_ ("“%s” has left the adventure."), heading);
  bool can_undo = pv_tour_get_trouble (tour) == NULL;
  g_autoptr (GError) error = NULL;

  if (!pv_leaf_delete (tour, &error))
    pv_notice_tell (page, error->message);
  else if (can_undo)
    pv_notice_offer_undo (page, text);
}

static PvTable *
dup_table (PvSelection *selection)
{
  return pv_table_copy (&pv_tour_get_contents (get_tour (selection))
                             ->tables.items[pv_tour_get_leaf (get_tour (selection)).place]);
}

static void
wander (PvSelection *selection, GtkWidget *page)
{
  g_autoptr (PvTable) table = dup_table (selection);

  pv_leaf_choose_table (get_tour (selection));
  pv_selection_run (
      selection,
      &(PvCommand){ PV_COMMAND_CLOCK, .clock = { .has_table = true, .checks.table = table } }, 1);
}

/* A row with creatures brings them. */
static void
roll (PvSelection *selection, GtkWidget *page)
{
  g_autoptr (PvTable) table = dup_table (selection);
  PvEncounter *encounter = pv_selection_get_encounter (selection);
  const PvRow *row = pv_table_find_row (table, pv_encounter_roll (encounter, &table->die));
  g_auto (PvMeeting) meeting =
      row != NULL ? pv_meeting_roll (
          table, row, &(PvDiceSource){ .random = pv_encounter_get_random (encounter) })
                  : (PvMeeting){ 0 };
  GVariantBuilder creatures = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(si)"));

  for (int i = 0; i < meeting.creatures.count; i++)
    g_variant_builder_add (&creatures, "(si)", meeting.creatures.items[i].name,
                           meeting.creatures.items[i].count);
  if (meeting.creatures.count > 0)
    gtk_widget_activate_action (page, "win.meet-row", "(sa(si))", meeting.text, &creatures);
  pv_notice_tell (page, row != NULL ? meeting.text : _ ("An empty row"));
}

static void
show_page (PvSelection *selection, GtkWidget *page)
{
  gtk_widget_activate_action (
      page, "win.source-page", "i",
      pv_encounter_get_fight (pv_tour_get_room (get_tour (selection)))->page);
}

static const struct Action
{
  const char *name;
  When when;
  void (*activate) (PvSelection *selection, GtkWidget *page);
} all[] = {
  { "enter", ALWAYS, enter },
  { "spring", ALWAYS, spring },
  { "take", ALWAYS, take },
  { "prepare", ANOTHER_ROOM, prepare },
  { "restock", A_LEFT_ROOM, restock },
  { "page", A_ROOM, show_page },
  { "add-hazard", A_ROOM, add_hazard },
  { "add-lot", A_ROOM, add_lot },
  { "earlier", A_LISTED_ROOM, move_up },
  { "later", A_LISTED_ROOM, move_down },
  { "delete", IN_THE_LIST, delete_leaf },
  { "wander", A_TABLE, wander },
  { "roll", A_TABLE, roll },
};

static bool
is_possible (PvSelection *selection, When when)
{
  PvTour *tour = get_tour (selection);
  const PvFight *fight = pv_selection_get_fight (selection);
  PvLeaf leaf = pv_tour_get_leaf (tour);
  bool is_listed = fight->is_party && pv_tour_has_leaf (tour, leaf);

  switch (when)
    {
    case IN_THE_LIST:
      return is_listed;
    case A_ROOM:
      return pv_tour_get_room (tour) != NULL;
    case A_LISTED_ROOM:
    case A_TABLE:
      return is_listed && leaf.kind == (when == A_TABLE ? PV_LEAF_TABLE : PV_LEAF_ROOM);
    case ANOTHER_ROOM:
      return pv_tour_get_room (tour) != NULL && fight->is_party;
    case A_LEFT_ROOM:
      return pv_tour_get_key (tour) != NULL
             && pv_fight_find_visit (fight, pv_tour_get_key (tour)) != NULL
             && pv_fight_find_room (fight, pv_tour_get_key (tour)) == NULL;
    case ALWAYS:
      return true;
    }
  g_assert_not_reached ();
}

void
pv_leaf_actions_enable (GActionMap *actions, PvSelection *selection)
{
  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (actions, all[i].name)),
        is_possible (selection, all[i].when));
}

static void
on_activate (GObject *action, GVariant *parameter, PvSelection *selection)
{
  g_autoptr (PvSelection) held = g_object_ref (selection);
  g_autoptr (GtkWidget) page = g_object_ref (g_object_get_data (action, "page"));

  ((const struct Action *)g_object_get_data (action, "action"))->activate (held, page);
}

void
pv_leaf_actions_add (GActionMap *actions, PvSelection *selection, GtkWidget *page)
{
  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (all[i].name, NULL);

      g_object_set_data (G_OBJECT (action), "action", (gpointer)&all[i]);
      g_object_set_data (G_OBJECT (action), "page", page);
      g_signal_connect_object (action, "activate", G_CALLBACK (on_activate), selection, 0);
      g_action_map_add_action (actions, G_ACTION (action));
    }
}
