/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/party/pv-party-actions.h"

#include "fight/pv-summary.h"
#include "party/pv-reunion.h"
#include "ui/import/pv-heroes-preview.h"
#include "ui/party/pv-ledger-form.h"
#include "ui/party/pv-reunion-form.h"
#include "ui/pv-history.h"
#include "ui/pv-notices.h"
#include "ui/pv-settings.h"

#include <glib/gi18n.h>

static void
play (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  pv_workspace_play (workspace);
}

static bool
apply (PvWorkspace *workspace, PvEncounter *encounter, const PvCommand *commands, guint count)
{
  g_autoptr (GError) error = NULL;

  if (!pv_encounter_apply (encounter, commands, (int)count, NULL, NULL, &error))
    pv_notice_tell (pv_workspace_get_window (workspace), error->message);
  return error == NULL;
}

/* Whether the room that has @key (nullable) is one of those in which @adventure has its checks. */
static bool
has_checks (PvAdventure *adventure, const char *key)
{
  const char *from = pv_adventure_get_contents (adventure)->wandering.from;
  const GPtrArray *rooms = pv_adventure_get_rooms (adventure);
  int place = pv_adventure_find_room (adventure, key);

  for (guint i = 0; from != NULL && i < rooms->len; i++)
    if (g_strcmp0 (((const PvLibraryItem *)rooms->pdata[i])->number, from) == 0)
      return place >= (int)i;
  return place >= 0;
}

/* Returns: (nullable): that of the room where it is, or was last */
static const char *
get_last_key (const PvFight *party)
{
  return party->rooms != NULL    ? party->rooms->key
         : party->visits != NULL ? party->visits->key
                                 : NULL;
}

/* The adventure's own checks begin as the party comes in from elsewhere, and stop as it goes back
 * to the rooms before them. @key: that of @room. @table: (out) (transfer full) (nullable): that of
 * @command Returns: whether @command is needed */
static bool
compose_checks (PvWorkspace *workspace, PvDocument *room, const char *key, const PvFight *party,
                PvCommand *command, PvTable **table)
{
  PvAdventure *adventure =
      pv_adventures_find (pv_workspace_get_adventures (workspace), pv_document_get_file (room));
  const PvContents *contents = adventure != NULL ? pv_adventure_get_contents (adventure) : NULL;
  const PvTable *own =
      contents != NULL ? pv_contents_find_table (contents, contents->wandering.table) : NULL;
  const char *last = get_last_key (party);
  const PvTable *used = party->clock.checks.table;
  bool is_used = own != NULL && used != NULL && g_str_equal (used->name, own->name);
  bool is_edited = is_used && pv_record_compare (&pv_table_record, own, used) != 0;

  *command = (PvCommand){ PV_COMMAND_CLOCK, .clock.has_table = true };
  if (own == NULL)
    return false;
  if (contents->wandering.from != NULL && !has_checks (adventure, key))
    return is_used && has_checks (adventure, last);
  if (!is_edited && has_checks (adventure, last))
    return false;
  command->clock.checks.table = *table = pv_table_copy (own);
  if (!is_edited)
    command->clock.checks = (PvChecks){ *table, contents->wandering.every, contents->wandering.die,
                                        contents->wandering.on };
  return true;
}

/* The adventure's table, once called @name, has been written: a party that is inside takes it up.
 */
static void
follow_table (GSimpleAction *action, GVariant *name, gpointer workspace)
{
  PvEncounter *encounter = pv_parties_get_encounter (pv_workspace_get_parties (workspace));
  PvAdventure *adventure = pv_tour_get_adventure (pv_workspace_get_tour (workspace));
  const PvFight *party = encounter != NULL ? pv_encounter_get_fight (encounter) : NULL;
  const PvTable *used = party != NULL ? party->clock.checks.table : NULL;
  g_autoptr (PvTable) table = NULL;
  PvCommand command = { PV_COMMAND_CLOCK, .clock.has_table = true };
  const PvContents *contents;
  const PvTable *own;

  if (party == NULL || adventure == NULL || !has_checks (adventure, get_last_key (party)))
    return;
  contents = pv_adventure_get_contents (adventure);
  own = pv_contents_find_table (contents, contents->wandering.table);
  if (own == NULL
      || (used != NULL
          && (!g_str_equal (used->name, g_variant_get_string (name, NULL))
              || pv_record_compare (&pv_table_record, own, used) == 0)))
    return;
  command.clock.checks.table = table = pv_table_copy (own);
  pv_history_follow (pv_workspace_get_history (workspace), encounter, &command);
}

/* The party reads the room's notes from its file, so it needs one. During a fight, its creatures
 * join. */
static void
enter (PvWorkspace *workspace, PvDocument *room)
{
  PvEncounter *party = pv_workspace_need_party (workspace);
  const PvFight *fight = pv_encounter_get_fight (pv_document_get_encounter (room));
  g_autoptr (PvEncounter) defaults = pv_settings_new_encounter (fight->ruleset);
  PvCommand commands[] = { { PV_COMMAND_LEAVE },
                           { PV_COMMAND_MEET,
                             .meet = { fight, .defaults = pv_encounter_get_fight (defaults) } },
                           { PV_COMMAND_CLOCK } };
  g_autoptr (PvTable) table = NULL;
  g_autofree char *key = NULL;
  g_autofree char *notice = NULL;
  guint joins;

  if (party == NULL)
    return;
  if (pv_document_get_file (room) == NULL)
    pv_library_save (pv_workspace_get_library (workspace), room);
  pv_parties_introduce (pv_workspace_get_parties (workspace), room);
  commands[1].meet.path = g_file_peek_path (pv_document_get_file (room));
  key = pv_fight_dup_key (fight, commands[1].meet.path);
  /* A fight that was begun in its own file goes on with the party, but only once. */
  if (pv_fight_has_copies (fight, pv_encounter_get_fight (party))
      && !pv_fight_has_been_to (pv_encounter_get_fight (party), key)
      && pv_fight_find_room (pv_encounter_get_fight (party), key) == NULL
      && pv_encounter_get_party (pv_document_get_encounter (room)) == NULL
      && fight->preparation != NULL)
    {
      if (pv_fight_is_raging (pv_encounter_get_fight (party)))
        pv_notice_tell (pv_workspace_get_window (workspace),
                        _ ("The party is in another fight. End it or leave it first."));
      else
        pv_reunion_form_present (workspace, room);
      return;
    }
  if (room == pv_workspace_get_document (workspace))
    pv_library_put_away (pv_workspace_get_library (workspace), room);
  joins = pv_fight_is_raging (pv_encounter_get_fight (party));
  if (pv_fight_find_room (pv_encounter_get_fight (party), key) == NULL)
    {
      bool sets_checks = compose_checks (workspace, room, key, pv_encounter_get_fight (party),
                                         &commands[2], &table);

      notice = joins ? NULL : pv_leaving_dup_notice (pv_encounter_get_fight (party));
      if (!apply (workspace, party, commands + joins, 2 - joins + sets_checks))
        return;
    }
  pv_workspace_play (workspace);
  if (notice != NULL)
    pv_notice_tell (pv_workspace_get_window (workspace), notice);
}

static void
play_with_party (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  enter (workspace, pv_workspace_get_document (workspace));
}

/* Returns: (transfer none) (nullable) */
static PvDocument *
open_room (PvWorkspace *workspace, GVariant *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));
  g_autoptr (GError) error = NULL;
  PvDocument *room = pv_library_open (pv_workspace_get_library (workspace), file, &error);

  if (room == NULL)
    pv_notice_fail (pv_workspace_get_window (workspace), _ ("The File Cannot Be Opened"), file,
                    error);
  return room;
}

static void
enter_file (GSimpleAction *action, GVariant *uri, gpointer workspace)
{
  PvDocument *room = open_room (workspace, uri);

  if (room != NULL)
    enter (workspace, room);
}

static void
restock (GSimpleAction *action, GVariant *uri, gpointer workspace)
{
  PvEncounter *party = pv_workspace_need_party (workspace);
  PvDocument *room = party != NULL ? open_room (workspace, uri) : NULL;

  if (room != NULL)
    pv_reunion_close (pv_encounter_get_fight (party), pv_document_get_encounter (room),
                      g_file_peek_path (pv_document_get_file (room)));
  if (room != NULL
      && apply (workspace, party,
                &(PvCommand){ PV_COMMAND_RESTOCK,
                              .meet = { pv_encounter_get_fight (pv_document_get_encounter (room)),
                                        g_file_peek_path (pv_document_get_file (room)) } },
                1))
    pv_notice_offer_undo (pv_workspace_get_window (workspace),
                          _ ("The party will find it as it was prepared."));
}

/* While the party plays, it is a brawl where the party is. */
static void
new_here (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  GtkWindow *window = pv_workspace_get_window (workspace);
  PvEncounter *party = pv_workspace_is_playing (workspace) ? pv_workspace_play (workspace) : NULL;

  if (party == NULL)
    {
      gtk_widget_activate_action (GTK_WIDGET (window), "win.new", NULL);
      return;
    }
  if (pv_fight_summarise (pv_encounter_get_fight (party)).over)
    apply (workspace, party, &(PvCommand){ PV_COMMAND_LEAVE }, 1);
  pv_workspace_ask_page (workspace, "combat.command");
}

/* They make a party of their own, in their game and under their rules. */
static void
keep_party (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  const PvFight *fight = pv_encounter_get_fight (pv_workspace_get_encounter (workspace));
  g_autoptr (PvEncounter) party = pv_settings_new_encounter (fight->ruleset);
  g_autoptr (GArray) commands = g_array_new (FALSE, FALSE, sizeof (PvCommand));
  g_autofree char *text = NULL;

  g_array_append_vals (
      commands, &(PvCommand){ PV_COMMAND_OPTIONS, .as_defaults = true, .rules = &fight->rules }, 1);
  PV_FOR_EACH_FIGHTER (hero, fight)
    if (hero->is_hero && hero->id == pv_fight_get_entry_of (fight, hero)->first_member)
      g_array_append_vals (
          commands,
          &(PvCommand){ PV_COMMAND_ADOPT,
                        .adopt = { fight, pv_fight_get_entry_of (fight, hero)->name } },
          1);
  if (!apply (workspace, party, (const PvCommand *)(gpointer)commands->data, commands->len))
    return;
  pv_parties_add (pv_workspace_get_parties (workspace), party);
  pv_workspace_play (workspace);
  text = g_strdup_printf (_ ("These heroes are kept as “%s”, wounds included."),
                          pv_encounter_get_fight (party)->title);
  pv_notice_tell (pv_workspace_get_window (workspace), text);
}

static bool
copy_foes (PvWorkspace *workspace, PvEncounter *to, const PvFight *fight, const PvEntry *entry)
{
  const PvFighter *lead = pv_fight_get_lead (fight, entry);
  g_autoptr (GArray) each = g_array_new (FALSE, FALSE, sizeof (int));

  PV_FOR_EACH_MEMBER (member, fight, entry)
    if (pv_fighter_knows_hp (member))
      g_array_append_val (each, member->max_hp);
  return lead->is_hero
         || apply (workspace, to,
                   &(PvCommand){ PV_COMMAND_ADD,
                                 .add = { lead->sheet, pv_fight_count_members (fight, entry),
                                          .each_hp = (const int *)(gpointer)each->data,
                                          .n_hp = (int)each->len } },
                   1);
}

/* Unhurt, with the hit points that they rolled. */
static void
keep_foes (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  const PvFight *fight = pv_encounter_get_fight (pv_workspace_get_encounter (workspace));
  g_autoptr (PvEncounter) kept = pv_settings_new_encounter (fight->ruleset);

  for (PvId id = 1; id <= fight->n_entries; id++)
    if (pv_fight_get_entry (fight, id) != NULL
        && !copy_foes (workspace, kept, fight, pv_fight_get_entry (fight, id)))
      return;
  pv_encounter_forget_steps (kept);
  pv_workspace_open_encounter (workspace, kept);
  pv_library_save (pv_workspace_get_library (workspace), pv_workspace_get_document (workspace));
  gtk_widget_activate_action (GTK_WIDGET (pv_workspace_get_window (workspace)), "win.describe",
                              NULL);
}

static void
add_heroes (GSimpleAction *action, GVariant *lines, gpointer workspace)
{
  const char *text = g_variant_get_string (lines, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GArray) heroes = pv_heroes_find (bytes, pv_workspace_get_game (workspace)->descending);

  if (heroes->len > 0)
    pv_heroes_preview_present (workspace, heroes, NULL, false);
  else
    pv_notice_tell (pv_workspace_get_window (workspace),
                    _ ("A hero needs a name and a class, as in “Gontran, fighter 6, 52 hp”."));
}

static void
show_ledger (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  if (pv_workspace_play (workspace) != NULL)
    pv_ledger_form_present (workspace);
}

void
pv_party_actions_add (PvWorkspace *workspace)
{
  static const GActionEntry actions[] = {
    { "play", play },
    { "play-with-party", play_with_party },
    { "enter", enter_file, "s" },
    { "restock", restock, "s" },
    { "follow-table", follow_table, "s" },
    { "new-here", new_here },
    { "keep-party", keep_party },
    { "keep-foes", keep_foes },
    { "add-heroes", add_heroes, "s" },
    { "ledger", show_ledger },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (pv_workspace_get_window (workspace)), actions,
                                   G_N_ELEMENTS (actions), workspace);
}
