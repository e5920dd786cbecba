/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/adventure/pv-adventure-actions.h"

#include "adventure/pv-sample-adventure.h"
#include "base/pv-text.h"
#include "tour/pv-room-writing.h"
#include "ui/forecast/pv-day-window.h"
#include "ui/pv-compat.h"
#include "ui/pv-notices.h"
#include "ui/pv-settings.h"
#include "ui/widgets/pv-dialog.h"

#include <glib/gi18n.h>

#define TITLE_WIDTH 460
#define TITLE_HEIGHT 200

static PvAdventure *
get_adventure (PvWorkspace *workspace)
{
  return pv_tour_get_adventure (pv_workspace_get_tour (workspace));
}

static void
tell (PvWorkspace *workspace, const GError *error)
{
  if (error != NULL)
    pv_notice_tell (pv_workspace_get_window (workspace), error->message);
}

/* It comes after the last room that has a lower key on this level, or else at the end. */
static guint
find_place (PvTour *tour, const char *number)
{
  char *suffix;
  int figure =
      (int)MIN (g_ascii_strtoull (number != NULL ? number : "", &suffix, 10), PV_MAX_NUMBER);
  g_autofree char *before = g_strdup_printf ("%d", figure - (*suffix == '\0'));
  int place = pv_tour_find_number (tour, before);
  const GPtrArray *rooms = pv_adventure_get_rooms (pv_tour_get_adventure (tour));

  while (place >= 0 && place + 1 < (int)rooms->len
         && ((PvLibraryItem *)rooms->pdata[place + 1])->number != NULL
         && g_ascii_strtoll (((PvLibraryItem *)rooms->pdata[place + 1])->number, NULL, 10)
                == g_ascii_strtoll (before, NULL, 10))
    place++;
  return place >= 0 ? (guint)place + 1 : rooms->len;
}

static bool
write_room (PvWorkspace *workspace, PvEncounter *room, const char *text)
{
  g_autoptr (PvRoomWriting) writing = pv_room_writing_new (room, pv_workspace_get_tour (workspace));
  g_autoptr (GError) error = NULL;

  pv_room_writing_update (writing, text + strspn (text, " \t\r\n"), &error);
  tell (workspace, error);
  return true;
}

/* @text: (nullable) */
static bool
add_room (PvWorkspace *workspace, const char *text)
{
  PvTour *tour = pv_workspace_get_tour (workspace);
  g_autoptr (PvEncounter) room = pv_settings_new_encounter (pv_workspace_get_game (workspace));
  g_autofree char *number = pv_tour_suggest_number (tour);
  g_autofree char *id = g_uuid_string_random ();
  g_autoptr (GError) error = NULL;
  PvDocument *document;

  pv_encounter_apply (
      room, &(PvCommand){ PV_COMMAND_DESCRIBE, .describe = { .id = id, .number = number } }, 1,
      NULL, NULL, NULL);
  if (text != NULL)
    write_room (workspace, room, text);
  pv_encounter_forget_steps (room);
  document =
      pv_adventure_add_room (get_adventure (workspace), room,
                             find_place (tour, pv_encounter_get_fight (room)->number), &error);
  tell (workspace, error);
  if (document == NULL)
    return false;
  pv_workspace_open_adventure (workspace, get_adventure (workspace));
  pv_tour_read_document (tour, document);
  if (text != NULL)
    pv_history_note_paste (pv_workspace_get_history (workspace), document);
  return true;
}

static void
new_room (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  if (get_adventure (workspace) == NULL || pv_workspace_get_encounter (workspace) == NULL)
    gtk_widget_activate_action (GTK_WIDGET (pv_workspace_get_window (workspace)),
                                "win.new-adventure", NULL);
  else if (add_room (workspace, NULL))
    pv_workspace_ask_page (workspace, "room.write");
}

bool
pv_adventure_actions_take_paste (PvWorkspace *workspace, const char *text)
{
  PvEncounter *open = pv_workspace_get_encounter (workspace);
  const PvFight *fight = open != NULL ? pv_encounter_get_fight (open) : NULL;
  g_autoptr (PvEncounter) loose = NULL;

  if (!pv_room_is_one (text))
    return false;
  if (pv_workspace_is_playing (workspace) && get_adventure (workspace) != NULL)
    return add_room (workspace, text);
  if (fight != NULL && (fight->is_party || fight->n_entries > 0 || fight->notes != NULL))
    return false;
  if (open == NULL)
    pv_workspace_open_encounter (workspace, open = loose = pv_settings_new_encounter (NULL));
  write_room (workspace, open, text);
  pv_workspace_ask_page (workspace, "room.read");
  return true;
}

static void
confirm_title (GtkWidget *entry)
{
  PvDialog *dialog = PV_DIALOG (gtk_widget_get_root (entry));
  g_autoptr (PvWorkspace) workspace =
      g_object_ref (g_object_get_data (G_OBJECT (entry), "workspace"));
  PvAdventure *renamed = g_object_get_data (G_OBJECT (entry), "adventure");
  g_autofree char *title = pv_text_to_line (pv_form_get_text (entry), -1);
  g_autoptr (PvContents) contents = renamed != NULL
                                        ? pv_contents_copy (pv_adventure_get_contents (renamed))
                                        : pv_contents_new (NULL);
  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;
  PvAdventure *made = NULL;

  pv_sheet_set_text (&contents->title, title);
  if (pv_text_check_name (title, &error) && renamed == NULL)
    made =
        pv_adventures_add (pv_workspace_get_adventures (workspace), contents, none, NULL, &error);
  else if (error == NULL)
    pv_adventure_commit (renamed, g_steal_pointer (&contents), _ ("The adventure is renamed."));
  pv_dialog_conclude (dialog, error);
  if (made == NULL)
    return;
  pv_workspace_open_adventure (workspace, made);
  new_room (NULL, NULL, workspace);
}

/* @adventure: (nullable): for a new one */
static void
ask_title (PvWorkspace *workspace, PvAdventure *adventure)
{
  GtkWidget *entry = pv_form_entry (_ ("Its title"));
  PvDialog *dialog;

  pv_form_name (entry, _ ("Its title"));
  g_object_set (entry, "text",
                adventure != NULL ? pv_adventure_get_contents (adventure)->title : "", "valign",
                GTK_ALIGN_START, NULL);
  g_object_set_data (G_OBJECT (entry), "workspace", workspace);
  g_object_set_data (G_OBJECT (entry), "adventure", adventure);
  dialog = pv_dialog_new (pv_workspace_get_window (workspace),
                          adventure != NULL ? _ ("Rename the Adventure") : _ ("New Adventure"),
                          entry, adventure != NULL ? _ ("Rename") : _ ("Write Its First Room"),
                          G_CALLBACK (confirm_title));
  gtk_window_set_default_size (GTK_WINDOW (dialog), TITLE_WIDTH, TITLE_HEIGHT);
  pv_dialog_present (dialog, true);
  gtk_widget_grab_focus (entry);
}

static void
new_adventure (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  ask_title (workspace, NULL);
}

static void
rename_adventure (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  ask_title (workspace, get_adventure (workspace));
}

/* Its party comes with it, unless the user has one. */
static void
open_sample (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  PvParties *parties = pv_workspace_get_parties (workspace);
  g_autoptr (GError) error = NULL;
  PvAdventure *sample = pv_sample_adventure_open (pv_workspace_get_adventures (workspace),
                                                  pv_workspace_get_library (workspace), &error);
  g_autoptr (PvEncounter) party = sample != NULL && pv_parties_get_players (parties) == NULL
                                      ? pv_sample_adventure_new_party ()
                                      : NULL;

  tell (workspace, error);
  if (party != NULL)
    pv_parties_add (parties, party);
  if (sample != NULL)
    pv_workspace_open_adventure (workspace, sample);
}

static void
close_adventure (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  pv_tour_set_adventure (pv_workspace_get_tour (workspace), NULL);
}

static void
show_folder (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  pv_compat_show_folder (pv_workspace_get_window (workspace),
                         pv_adventure_get_folder (get_adventure (workspace)));
}

static void
forecast_day (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  pv_day_window_present (pv_workspace_get_window (workspace), get_adventure (workspace),
                         pv_parties_get_players (pv_workspace_get_parties (workspace)));
}

/* From a room that is being prepared, it goes back to its adventure. */
static void
go_back (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  if (pv_workspace_is_preparing_room (workspace))
    pv_workspace_open_adventure (workspace, get_adventure (workspace));
  else
    pv_workspace_open_encounter (workspace, NULL);
}

/* The open encounter has been given the name of an adventure. */
static void
gather (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  g_autoptr (GPtrArray) listings = pv_library_list (pv_workspace_get_library (workspace));
  g_autoptr (GError) error = NULL;

  if (pv_adventures_gather (pv_workspace_get_adventures (workspace), listings, &error)
      && pv_workspace_get_document (workspace) != NULL)
    pv_tour_read_document (pv_workspace_get_tour (workspace),
                           pv_workspace_get_document (workspace));
  tell (workspace, error);
}

static void
enable (PvWorkspace *workspace)
{
  static const char *const need_one[] = { "rename-adventure", "close-adventure", "adventure-folder",
                                          "forecast-day",     "print-adventure", "pdf-adventure" };
  GtkWindow *window = pv_workspace_get_window (workspace);

  for (gsize i = 0; window != NULL && i < G_N_ELEMENTS (need_one); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), need_one[i])),
        get_adventure (workspace) != NULL);
}

void
pv_adventure_actions_add (PvWorkspace *workspace)
{
  static const GActionEntry actions[] = {
    { "new-adventure", new_adventure },
    { "new-room", new_room },
    { "sample-adventure", open_sample },
    { "rename-adventure", rename_adventure },
    { "close-adventure", close_adventure },
    { "adventure-folder", show_folder },
    { "forecast-day", forecast_day },
    { "back", go_back },
    { "gather", gather },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (pv_workspace_get_window (workspace)), actions,
                                   G_N_ELEMENTS (actions), workspace);
  g_signal_connect_object (pv_workspace_get_tour (workspace), "changed", G_CALLBACK (enable),
                           workspace, G_CONNECT_SWAPPED);
  enable (workspace);
}
