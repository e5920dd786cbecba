/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pv-workspace.h"

#include "party/pv-award.h"
#include "party/pv-party-to-fight.h"
#include "ui/pv-notices.h"
#include "ui/pv-settings.h"

#include <glib/gi18n.h>

struct _PvWorkspace
{
  GObject parent_instance;
  PvLibrary *library;
  PvParties *parties;
  PvUserRules *rules;
  PvUserBestiary *bestiary;
  PvHistory *history;
  GtkWindow *window;
  PvDocument *document;
  PvEncounter *encounter;
  PvPartySync *party_sync;
  GPtrArray *files; /* each PvUserFile that was read */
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

PvPartySync *
pv_workspace_get_party_sync (PvWorkspace *self)
{
  return self->party_sync;
}

const PvRuleset *
pv_workspace_get_game (PvWorkspace *self)
{
  return self->encounter != NULL ? pv_encounter_get_fight (self->encounter)->ruleset
                                 : pv_settings_get_default_game ();
}

void
pv_workspace_save_parties (PvWorkspace *self, const char *what, const PvCommand *commands,
                           int count)
{
  bool in_step =
      self->party_sync != NULL && pv_party_sync_get_differences (self->party_sync) == NULL;

  pv_history_begin_joint_step (self->history);
  pv_parties_save (self->parties, what);
  if (in_step && pv_party_sync_get_differences (self->party_sync) != NULL)
    pv_party_sync_catch_up (self->party_sync, NULL);
  if (count > 0)
    pv_encounter_apply (self->encounter, commands, count, NULL, NULL, NULL);
  if (self->encounter != NULL)
    pv_award_follow_ledger (self->parties, self->encounter);
  pv_history_end_joint_step (self->history);
}

PvEncounter *
pv_workspace_new_encounter (PvWorkspace *self, const PvRuleset *ruleset)
{
  PvEncounter *encounter = pv_settings_new_encounter (ruleset);
  const PvParty *party = pv_parties_get_current (self->parties);

  if (party != NULL)
    pv_party_join_fight (party, encounter, NULL);
  pv_encounter_forget_steps (encounter);
  return encounter;
}

static void
put_away (PvWorkspace *self)
{
  g_signal_emit_by_name (self, "closing");
  if (self->document == NULL)
    return;
  g_clear_object (&self->party_sync);
  pv_library_put_away (self->library, self->document);
  g_clear_object (&self->document);
  self->encounter = NULL;
}

/* A new encounter meets the party before it joins the library, or that would count as its first
 * change. */
static void
open_encounter (PvWorkspace *self, PvEncounter *encounter)
{
  put_away (self);
  self->encounter = encounter;
  if (encounter != NULL)
    {
      self->party_sync = pv_party_sync_new (self->parties, encounter);
      self->document = g_object_ref (pv_library_add (self->library, encounter));
    }
  pv_history_set_encounter (self->history, encounter);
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

void
pv_workspace_open_file (PvWorkspace *self, GFile *file)
{
  g_autoptr (GError) error = NULL;
  PvDocument *document = pv_library_open (self->library, file, &error);

  if (document != NULL)
    pv_workspace_open_document (self, document);
  else
    pv_notice_fail (self->window, _ ("The File Cannot Be Opened"), file, error);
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

/* The open encounter, the defaults of new ones and the clocks follow the edits of their tables. */
static void
follow_table (PvWorkspace *self, const PvTable *old, const PvTable *table)
{
  pv_settings_follow_table (old, table);
  pv_parties_follow_table (self->parties, old->name, table->name);
  for (PvRole role = 0; self->encounter != NULL && role <= PV_ROLE_FUMBLES; role++)
    if (pv_user_rules_is_same_table (old, pv_encounter_get_fight (self->encounter)->tables[role]))
      pv_history_follow (self->history, &(PvCommand){ PV_COMMAND_USE_TABLE, .as_defaults = true,
                                                      .table = { role, table } });
}

static void
on_file_written (PvWorkspace *self, PvUserFile *file)
{
  g_signal_emit_by_name (self, "file-written", file);
}

static void
watch (PvWorkspace *self, PvUserFile *file, PvScope scope)
{
  g_ptr_array_add (self->files, file);
  pv_history_watch_file (self->history, file, scope);
  g_signal_connect_object (file, "written", G_CALLBACK (on_file_written), self, G_CONNECT_SWAPPED);
}

static void
watch_bestiary (PvWorkspace *self, PvUserFile *file)
{
  watch (self, file, PV_SCOPE_BESTIARY);
}

static char *
build_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "paravent", name, NULL);
}

PvWorkspace *
pv_workspace_new (GtkWindow *window)
{
  PvWorkspace *self = g_object_new (PV_TYPE_WORKSPACE, NULL);
  g_autofree char *parties = build_path ("parties.json");
  g_autofree char *tables = build_path ("tables.json");
  g_autofree char *bestiary = build_path ("bestiary.json");

  self->window = window;
  self->library = pv_library_new_for_user ();
  self->parties = pv_parties_new (parties);
  self->rules = pv_user_rules_new (tables);
  self->bestiary = pv_user_bestiary_new (bestiary);
  self->history = pv_history_new (self->library);
  watch (self, pv_parties_get_file (self->parties), PV_SCOPE_LIBRARY);
  watch (self, pv_user_rules_get_file (self->rules), PV_SCOPE_TABLES);
  g_signal_connect_object (self->bestiary, "loaded", G_CALLBACK (watch_bestiary), self,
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
  g_clear_object (&self->party_sync);
  g_clear_object (&self->document);
  g_clear_object (&self->history);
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
  g_signal_new ("met", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("opened", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("file-written", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, PV_TYPE_USER_FILE);
}

static void
pv_workspace_init (PvWorkspace *self)
{
  self->files = g_ptr_array_new ();
}
