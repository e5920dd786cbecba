/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pv-workspace.h"

#include "fight/pv-summary.h"
#include "party/pv-migration.h"
#include "party/pv-reunion.h"
#include "storage/pv-file-names.h"
#include "ui/pv-compat.h"
#include "ui/pv-notices.h"
#include "ui/pv-settings.h"

#include <glib/gi18n.h>

struct _PvWorkspace
{
  GObject parent_instance;
  PvLibrary *library;
  PvParties *parties;
  PvAdventures *adventures;
  PvTour *tour;
  PvUserRules *rules;
  PvUserBestiary *bestiary;
  PvHistory *history;
  GtkWindow *window;
  PvDocument *document;
  PvEncounter *encounter;
  PvEncounter *staged; /* (nullable) (owned) */
  GPtrArray *files;    /* each PvUserFile that was read */
};

G_DEFINE_FINAL_TYPE (PvWorkspace, pv_workspace, G_TYPE_OBJECT)

PvLibrary *
pv_workspace_get_library (PvWorkspace *self)
{
  return self->library;
}

PvParties *
pv_workspace_get_parties (PvWorkspace *self)
{
  return self->parties;
}

PvAdventures *
pv_workspace_get_adventures (PvWorkspace *self)
{
  return self->adventures;
}

PvTour *
pv_workspace_get_tour (PvWorkspace *self)
{
  return self->tour;
}

PvUserRules *
pv_workspace_get_rules (PvWorkspace *self)
{
  return self->rules;
}

PvUserBestiary *
pv_workspace_get_bestiary (PvWorkspace *self)
{
  return self->bestiary;
}

PvHistory *
pv_workspace_get_history (PvWorkspace *self)
{
  return self->history;
}

GtkWindow *
pv_workspace_get_window (PvWorkspace *self)
{
  return self->window;
}

PvDocument *
pv_workspace_get_document (PvWorkspace *self)
{
  return self->document;
}

PvEncounter *
pv_workspace_get_encounter (PvWorkspace *self)
{
  return self->encounter;
}

bool
pv_workspace_is_playing (PvWorkspace *self)
{
  return self->document != NULL && self->document == pv_parties_get_document (self->parties);
}

bool
pv_workspace_is_preparing_room (PvWorkspace *self)
{
  return self->document != NULL && self->document == pv_tour_get_document (self->tour)
         && pv_tour_get_leaf (self->tour).place >= 0;
}

const PvRuleset *
pv_workspace_get_game (PvWorkspace *self)
{
  const PvFight *fight = self->encounter != NULL ? pv_encounter_get_fight (self->encounter)
                                                 : pv_parties_get_fight (self->parties);

  return fight != NULL ? fight->ruleset : pv_settings_get_default_game ();
}

static void
stage (PvWorkspace *self, PvEncounter *encounter, bool is_opened)
{
  if (g_set_object (&self->staged, encounter))
    g_signal_emit_by_name (self, "staged", encounter, is_opened);
}

/* One that is only looked at takes the place of no party, and of no fight. */
static void
stage_if_played (PvWorkspace *self, bool is_opened)
{
  bool is_held = self->staged != NULL
                 && (self->staged == pv_parties_get_players (self->parties)
                     || pv_fight_is_raging (pv_encounter_get_fight (self->staged)));

  if (self->encounter != self->staged
      && (pv_workspace_is_playing (self)
          || (pv_encounter_get_party (self->encounter) == NULL
              && (!is_held || pv_encounter_get_fight (self->encounter)->started))))
    stage (self, self->encounter, is_opened);
}

static void
on_encounter_changed (PvWorkspace *self)
{
  stage_if_played (self, false);
}

static void
remember_party (PvWorkspace *self)
{
  PvDocument *party = pv_parties_get_document (self->parties);
  g_autofree char *known = NULL;
  g_autofree char *uri = NULL;

  if (party == NULL)
    return;
  known = g_settings_get_string (pv_settings_get (), "party");
  uri = g_file_get_uri (pv_document_get_file (party));
  if (!g_str_equal (uri, known))
    g_settings_set_string (pv_settings_get (), "party", uri);
}

static void
follow_history (PvWorkspace *self)
{
  pv_history_set_encounter (self->history,
                            self->encounter != NULL ? self->encounter
                                                    : pv_parties_get_encounter (self->parties),
                            self->encounter != NULL ? PV_SCOPE_FIGHT : PV_SCOPE_LIBRARY);
}

static void
on_party_chosen (PvWorkspace *self)
{
  remember_party (self);
  stage (self, pv_parties_get_encounter (self->parties), true);
  if (self->encounter == NULL)
    follow_history (self);
}

static void
put_away (PvWorkspace *self)
{
  g_signal_emit_by_name (self, "closing");
  if (self->document == NULL)
    return;
  g_signal_handlers_disconnect_by_data (self->encounter, self);
  pv_library_put_away (self->library, self->document);
  g_clear_object (&self->document);
  self->encounter = NULL;
}

/* Sheets follow the edits of the user's own powers and items, unless they vary them. */
static void
follow_book_in (PvWorkspace *self, PvEncounter *encounter)
{
  PvOwnBook own = pv_user_rules_get_book (self->rules);

  for (PvId id = 1; own.powers->count + own.items->count > 0
                    && id <= pv_encounter_get_fight (encounter)->n_fighters;
       id++)
    {
      const PvFighter *fighter = pv_fight_get_fighter (pv_encounter_get_fight (encounter), id);
      g_autoptr (PvSheet) sheet = fighter != NULL ? pv_fighter_dup_sheet (fighter) : NULL;
      PvFields fields = sheet != NULL ? pv_user_rules_update_sheet (self->rules, sheet) : 0;

      if (fields != 0)
        pv_history_follow (
            self->history, encounter,
            &(PvCommand){ PV_COMMAND_EDIT, .force = true, .who = id, .edit = { sheet, fields } });
    }
}

static void
open_encounter (PvWorkspace *self, PvEncounter *encounter)
{
  put_away (self);
  self->encounter = encounter;
  if (encounter != NULL)
    {
      self->document = g_object_ref (pv_library_add (self->library, encounter));
      if (pv_encounter_get_fight (encounter)->is_party)
        pv_parties_set_document (self->parties, self->document);
      pv_parties_introduce (self->parties, self->document);
      g_signal_connect_swapped (encounter, "changed", G_CALLBACK (on_encounter_changed), self);
      stage_if_played (self, true);
      if (pv_workspace_is_playing (self))
        pv_tour_return (self->tour);
      else
        pv_tour_read_document (self->tour, self->document);
    }
  remember_party (self);
  follow_history (self);
  if (encounter != NULL)
    follow_book_in (self, encounter);
  g_signal_emit_by_name (self, "opened");
}

void
pv_workspace_open_encounter (PvWorkspace *self, PvEncounter *encounter)
{
  if (encounter == NULL || encounter != self->encounter)
    open_encounter (self, encounter);
}

void
pv_workspace_open_document (PvWorkspace *self, PvDocument *document)
{
  pv_workspace_open_encounter (self, pv_document_get_encounter (document));
}

/* The party does not bring the foes of a room into another adventure. A fight is not broken off. */
static void
leave_other_room (PvWorkspace *self, PvAdventure *adventure)
{
  PvEncounter *party = pv_parties_get_encounter (self->parties);
  const PvFight *fight = pv_encounter_get_fight (party);
  const PvRoom *room = pv_fight_get_first_room (fight);
  g_autofree char *notice = NULL;

  if (room == NULL || pv_adventure_find_room (adventure, room->key) >= 0)
    return;
  if (pv_fight_is_raging (fight))
    {
      pv_notice_tell (self->window, _ ("The party is still in a fight elsewhere. Q leaves it."));
      return;
    }
  notice = pv_leaving_dup_notice (fight);
  if (pv_encounter_apply (party, &(PvCommand){ PV_COMMAND_LEAVE }, 1, NULL, NULL, NULL))
    pv_notice_offer_undo (self->window,
                          notice != NULL ? notice : _ ("The party leaves the room where it was."));
}

void
pv_workspace_open_adventure (PvWorkspace *self, PvAdventure *adventure)
{
  g_autoptr (PvEncounter) party =
      pv_parties_get_encounter (self->parties) == NULL ? pv_settings_new_encounter (NULL) : NULL;
  bool was_open = adventure == pv_tour_get_adventure (self->tour);

  if (party != NULL)
    pv_parties_add (self->parties, party);
  pv_library_note_elsewhere (self->library, pv_adventure_get_folder (adventure), true);
  if (!pv_workspace_is_playing (self))
    put_away (self);
  if (was_open && pv_tour_has_leaf (self->tour, pv_tour_get_leaf (self->tour)))
    pv_adventure_refresh (adventure);
  else
    pv_tour_set_adventure (self->tour, adventure);
  pv_workspace_open_encounter (self, pv_parties_get_encounter (self->parties));
  if (!was_open)
    leave_other_room (self, adventure);
  pv_workspace_ask_page (
      self, was_open && pv_parties_get_fight (self->parties)->started ? NULL : "room.read");
}

void
pv_workspace_open_file (PvWorkspace *self, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_file_get_basename (file);
  g_autoptr (GFile) folder =
      g_strcmp0 (name, PV_CONTENTS_FILE) == 0 ? g_file_get_parent (file) : g_object_ref (file);
  bool is_adventure =
      g_file_query_file_type (folder, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY;
  PvAdventure *adventure =
      is_adventure ? pv_adventures_open (self->adventures, folder, &error) : NULL;
  PvDocument *document = !is_adventure ? pv_library_open (self->library, file, &error) : NULL;

  if (adventure != NULL)
    pv_workspace_open_adventure (self, adventure);
  else if (document != NULL)
    {
      if (pv_document_get_encounter (document) != self->encounter)
        pv_reunion_close (pv_parties_get_fight (self->parties),
                          pv_document_get_encounter (document), g_file_peek_path (file));
      pv_workspace_open_document (self, document);
    }
  else
    pv_notice_fail (self->window, _ ("The File Cannot Be Opened"), file, error);
}

void
pv_workspace_ask_page (PvWorkspace *self, const char *action)
{
  g_signal_emit_by_name (self, "ask-page", action);
}

PvEncounter *
pv_workspace_need_party (PvWorkspace *self)
{
  if (pv_parties_get_players (self->parties) == NULL)
    pv_notice_tell (self->window, _ ("The party has no hero yet. Add one in the Library."));
  return pv_parties_get_players (self->parties);
}

PvEncounter *
pv_workspace_play (PvWorkspace *self)
{
  PvEncounter *party = pv_workspace_need_party (self);

  if (party == NULL)
    return NULL;
  pv_workspace_open_encounter (self, party);
  pv_workspace_ask_page (self, NULL);
  return party;
}

static char *
build_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "paravent", name, NULL);
}

/* Returns: (transfer full) (nullable): the file of the party that played last */
static GFile *
migrate (PvWorkspace *self)
{
  g_autofree char *path = build_path ("parties.json");
  g_autoptr (GFile) old = g_file_new_for_path (path);
  g_autoptr (PvEncounter) defaults =
      pv_migration_is_due (path) ? pv_settings_new_encounter (NULL) : NULL;
  g_autoptr (GError) error = NULL;
  GFile *current = NULL;

  if (defaults != NULL
      && !pv_migrate_parties (path, self->library, pv_encounter_get_fight (defaults),
                              pv_user_rules_get_tables (self->rules), &current, &error))
    pv_notice_fail (self->window, _ ("Your Parties Were Not Moved to the Library"), old, error);
  return current;
}

/* The party's own room, if it is in one, has opened its adventure already. */
static void
reopen_adventure (PvWorkspace *self, const char *uri)
{
  g_autoptr (GFile) folder = *uri != '\0' ? g_file_new_for_uri (uri) : NULL;
  PvAdventure *adventure = folder != NULL && pv_tour_get_adventure (self->tour) == NULL
                               ? pv_adventures_open (self->adventures, folder, NULL)
                               : NULL;

  if (adventure != NULL)
    pv_tour_set_adventure (self->tour, adventure);
}

void
pv_workspace_start (PvWorkspace *self)
{
  g_autofree char *uri = g_settings_get_string (pv_settings_get (), "party");
  g_autofree char *adventure = g_settings_get_string (pv_settings_get (), "adventure");
  g_autoptr (GFile) last = migrate (self);
  bool has_news = last != NULL || pv_library_has_rescued (self->library);
  g_autoptr (GError) error = NULL;

  if (last == NULL && *uri != '\0')
    last = g_file_new_for_uri (uri);
  if (!pv_parties_choose_any (self->parties, last, &error))
    pv_compat_show_message (self->window, _ ("The File Cannot Be Opened"), error->message);
  reopen_adventure (self, adventure);
  open_encounter (self, has_news ? NULL : pv_parties_get_players (self->parties));
}

void
pv_workspace_flush (PvWorkspace *self)
{
  pv_library_flush (self->library);
  for (guint i = 0; i < self->files->len; i++)
    pv_user_file_flush (self->files->pdata[i]);
}

void
pv_workspace_close (PvWorkspace *self)
{
  put_away (self);
  pv_workspace_flush (self);
  remember_party (self);
  self->window = NULL;
}

char *
pv_workspace_dup_trouble (PvWorkspace *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->files->len; i++)
    {
      g_autofree char *trouble = pv_user_file_dup_trouble (self->files->pdata[i]);

      if (trouble != NULL)
        g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", trouble);
    }
  return g_string_free (text, text->len == 0);
}

bool
pv_workspace_has_dispute (PvWorkspace *self)
{
  for (guint i = 0; i < self->files->len; i++)
    if (pv_user_file_is_disputed (self->files->pdata[i]))
      return true;
  return false;
}

void
pv_workspace_settle (PvWorkspace *self, PvSettlement settlement)
{
  for (guint i = 0; i < self->files->len; i++)
    pv_user_file_settle (self->files->pdata[i], settlement);
}

static void
follow_table_in (PvWorkspace *self, PvEncounter *encounter, const PvTable *old,
                 const PvTable *table)
{
  const PvFight *fight = pv_encounter_get_fight (encounter);
  const PvTable *used[] = { fight->tables[PV_ROLE_CRITICALS], fight->tables[PV_ROLE_FUMBLES],
                            fight->clock.checks.table };
  const PvCommand commands[] = {
    { PV_COMMAND_USE_TABLE, .as_defaults = true, .table = { PV_ROLE_CRITICALS, table } },
    { PV_COMMAND_USE_TABLE, .as_defaults = true, .table = { PV_ROLE_FUMBLES, table } },
    { PV_COMMAND_CLOCK, .clock = { .has_table = true, .checks.table = table } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (used); i++)
    if (used[i] != NULL && pv_user_rules_is_same_table (old, used[i]))
      pv_history_follow (self->history, encounter, &commands[i]);
}

/* The open encounter, the party and the defaults of new ones follow the edits of their tables. */
static void
follow_table (PvWorkspace *self, const PvTable *old, const PvTable *table)
{
  pv_settings_follow_table (old, table);
  if (self->encounter != NULL)
    follow_table_in (self, self->encounter, old, table);
  if (!pv_workspace_is_playing (self) && pv_parties_get_encounter (self->parties) != NULL)
    follow_table_in (self, pv_parties_get_encounter (self->parties), old, table);
}

static void
on_rules_changed (PvWorkspace *self)
{
  if (self->encounter != NULL)
    follow_book_in (self, self->encounter);
  if (!pv_workspace_is_playing (self) && pv_parties_get_encounter (self->parties) != NULL)
    follow_book_in (self, pv_parties_get_encounter (self->parties));
}

static void
on_file_written (PvWorkspace *self, PvUserFile *file)
{
  g_signal_emit_by_name (self, "file-written", file);
}

static void
watch (PvWorkspace *self, PvUserFile *file, PvScope scope)
{
  g_ptr_array_add (self->files, g_object_ref (file));
  pv_history_watch_file (self->history, file, scope);
  g_signal_connect_object (file, "written", G_CALLBACK (on_file_written), self, G_CONNECT_SWAPPED);
}

/* Its file is written for as long as the program runs. */
static void
watch_adventure (PvWorkspace *self, PvAdventure *adventure)
{
  g_ptr_array_add (self->files, g_object_ref (pv_adventure_get_file (adventure)));
  g_signal_connect_object (pv_adventure_get_file (adventure), "written",
                           G_CALLBACK (on_file_written), self, G_CONNECT_SWAPPED);
}

static void
follow_adventure (PvWorkspace *self)
{
  PvAdventure *adventure = pv_tour_get_adventure (self->tour);
  g_autofree char *known = g_settings_get_string (pv_settings_get (), "adventure");
  g_autofree char *uri =
      adventure != NULL ? g_file_get_uri (pv_adventure_get_folder (adventure)) : g_strdup ("");

  if (adventure != NULL)
    pv_history_watch_file (self->history, pv_adventure_get_file (adventure), PV_SCOPE_FIGHT);
  if (!g_str_equal (uri, known))
    g_settings_set_string (pv_settings_get (), "adventure", uri);
}

static void
follow_leaf (PvWorkspace *self)
{
  pv_history_watch_room (self->history, pv_tour_get_room (self->tour));
}

static void
watch_bestiary (PvWorkspace *self, PvUserFile *file)
{
  watch (self, file, PV_SCOPE_BESTIARY);
}

PvWorkspace *
pv_workspace_new (GtkWindow *window)
{
  PvWorkspace *self = g_object_new (PV_TYPE_WORKSPACE, NULL);

  g_autofree char *tables = build_path ("tables.json");
  g_autofree char *bestiary = build_path ("bestiary.json");

  self->window = window;
  self->library = pv_library_new_for_user ();
  self->parties = pv_parties_new (self->library);
  self->rules = pv_user_rules_new (tables);
  self->bestiary = pv_user_bestiary_new (bestiary);
  self->history = pv_history_new (self->library);
  self->adventures = pv_adventures_new (self->library);
  self->tour = pv_tour_new (self->library, self->adventures, self->parties, self->bestiary);
  g_signal_connect_object (self->adventures, "opened", G_CALLBACK (watch_adventure), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->tour, "changed", G_CALLBACK (follow_adventure), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->tour, "turned", G_CALLBACK (follow_leaf), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->parties, "chosen", G_CALLBACK (on_party_chosen), self,
                           G_CONNECT_SWAPPED);
  watch (self, pv_user_rules_get_file (self->rules), PV_SCOPE_TABLES);
  g_signal_connect_object (self->bestiary, "loaded", G_CALLBACK (watch_bestiary), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->rules, "changed", G_CALLBACK (on_rules_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->rules, "table-edited", G_CALLBACK (follow_table), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
pv_workspace_finalize (GObject *object)
{
  PvWorkspace *self = PV_WORKSPACE (object);

  g_ptr_array_unref (self->files);
  g_clear_object (&self->staged);
  g_clear_object (&self->document);
  g_clear_object (&self->history);
  g_clear_object (&self->tour);
  g_clear_object (&self->adventures);
  g_clear_object (&self->bestiary);
  g_clear_object (&self->rules);
  g_clear_object (&self->parties);
  g_clear_object (&self->library);
  G_OBJECT_CLASS (pv_workspace_parent_class)->finalize (object);
}

static void
pv_workspace_class_init (PvWorkspaceClass *class)
{
  G_OBJECT_CLASS (class)->finalize = pv_workspace_finalize;
  g_signal_new ("closing", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("ask-page", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
  g_signal_new ("staged", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, PV_TYPE_ENCOUNTER, G_TYPE_BOOLEAN);
  g_signal_new ("opened", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("file-written", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, PV_TYPE_USER_FILE);
}

static void
pv_workspace_init (PvWorkspace *self)
{
  self->files = g_ptr_array_new_with_free_func (g_object_unref);
}
