/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "party/pv-migration.h"

#include "base/pv-text.h"
#include "bestiary/pv-wandering.h"
#include "formats/pv-fight-file.h"
#include "storage/pv-file-names.h"
#include "storage/pv-overwrite.h"

#include <glib/gi18n.h>

#define FORMAT "paravent-parties"
#define LAST_VERSION 2
#define MOST_FORMER_NAMES 8

/* The file has ascending figures, whatever the game. */
#define NOTATION (&pv_ruleset_osr)

/* One party as it is read. */
typedef struct
{
  PvFight *fight;
  const PvJson *json;
  const GPtrArray *own_tables;
  bool clock_is_in_use;
} Reading;

static void
apply (const Reading *self, const PvJson *json, PvCommand command)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (PvEvent));
  PvRandom random = pv_random_from_seed ((guint64)self->fight->n_fighters);
  GError *error = NULL;
  PvOutcome outcome;

  command.force = true;
  if (!pv_json_ok (json)
      || pv_fight_apply (self->fight, &command, &(PvDiceSource){ .random = &random }, events,
                         &outcome))
    return;
  pv_refusal_set_error (outcome.refusal, &error);
  pv_json_take_error (json, NULL, error);
}

static const char *
keep_name (const Reading *self, const PvJson *json, const char *key)
{
  return pv_json_require (json, key)
             ? pv_pool_keep_text (self->fight->pool, pv_json_name (json, key))
             : NULL;
}

/* With no clock in use, a timed condition had ended with its fight. */
static int
read_wounds (const Reading *self, const PvJson *json, PvCondition *wounds)
{
  PvJson list = pv_json_member (json, "wounds");
  PvJson item;
  int count = 0;

  PV_JSON_FOR_EACH (item, &list, PV_MAX_CONDITIONS)
    {
      PvCondition wound = { pv_fight_keep_condition (
                                self->fight, pv_condition_kind_read (&item, "condition", NULL)),
                            pv_json_int (&item, "rounds", 0, PV_MAX_NUMBER, 0),
                            .charges = (guint)pv_json_int (&item, "charges", 0, PV_MAX_CHARGES, 0),
                            .secret = pv_json_bool (&item, "secret", false) };

      if (pv_json_require (&item, "condition") && wound.kind != NULL
          && (wound.rounds == 0 || self->clock_is_in_use
              || (wound.kind->traits & PV_TRAIT_LASTING)))
        wounds[count++] = wound;
    }
  return count;
}

static PvWear
read_wear (const PvJson *json, PvSpentUses *spent)
{
  PvWear wear = { true, pv_json_int (json, "drained", 0, PV_MAX_NUMBER, 0), spent };
  PvJson list = pv_json_member (json, "spent");
  PvJson item;

  PV_JSON_FOR_EACH (item, &list, PV_MAX_OWNED_POWERS)
    if (pv_json_require (&item, "power"))
      spent[wear.n_spent++] = (PvSpentUses){ pv_json_name (&item, "power"),
                                             pv_json_int (&item, "uses", 1, PV_MAX_USES, 1) };
  return wear;
}

/* Version 1 has no ids. These are the ones that version 2 gave its members. */
static char *
derive_id (const Reading *self, const char *name)
{
  g_autofree char *place =
      g_strdup_printf ("%d\n%s\n%s", self->json->index, self->fight->title, name);

  return g_compute_checksum_for_string (G_CHECKSUM_MD5, place, -1);
}

/* It is dead or alive as the file says, whatever the rule of death now is. */
static void
settle (PvFight *fight, PvFighter *hero, bool is_dead)
{
  if (is_dead || hero->status == PV_STATUS_DEAD)
    hero->status = is_dead ? PV_STATUS_DEAD : PV_STATUS_DOWN;
  pv_fighter_refresh_as_is (hero, fight);
}

static void
read_member (const Reading *self, const PvJson *json)
{
  PvJson written = pv_json_member (json, "sheet");
  PvJson former = pv_json_member (json, "former_names");
  g_autoptr (PvSheet) sheet = pv_sheet_new_from_json (&written, NOTATION);
  PvCondition wounds[PV_MAX_CONDITIONS];
  PvSpentUses spent[PV_MAX_OWNED_POWERS];
  PvAddition add = { sheet, .conditions = wounds, .n_conditions = read_wounds (self, json, wounds),
                     .wear = read_wear (json, spent) };
  bool is_dead = pv_json_bool (json, "dead", false);
  PvJson item;

  PV_JSON_FOR_EACH (item, &former, MOST_FORMER_NAMES)
    pv_json_name (&item, NULL);
  if (!pv_json_ok (json))
    return;
  pv_sheet_set_text (&sheet->side, PV_SIDE_PARTY);
  if (sheet->member == NULL)
    sheet->member = derive_id (self, sheet->name);
  apply (self, json, (PvCommand){ PV_COMMAND_ADD, .add = add });
  if (pv_json_ok (json))
    settle (self->fight, &self->fight->fighters[self->fight->n_fighters - 1], is_dead);
  apply (self, json,
         (PvCommand){ PV_COMMAND_ABSENT, .who = self->fight->n_fighters,
                      .away = pv_json_bool (json, "absent", false) });
}

/* Two torches could have one name. */
static void
read_timer (const Reading *self, const PvJson *json)
{
  const char *name = keep_name (self, json, "name");
  int turns =
      pv_json_require (json, "turns") ? pv_json_int (json, "turns", 1, PV_MAX_NUMBER, 1) : 1;
  g_autofree char *free_name = g_strdup (name);

  for (int number = 2; pv_fight_find_timer (self->fight, free_name) != NULL; number++)
    {
      g_autofree char *excerpt = pv_text_excerpt (name);

      g_free (free_name);
      free_name = g_strdup_printf ("%s %d", excerpt, number);
    }
  apply (self, json,
         (PvCommand){ PV_COMMAND_TIMER,
                      .timer = { free_name, MIN (turns * PV_ROUNDS_A_TURN, PV_MAX_NUMBER) } });
}

static int
read_turns (const PvJson *json, const char *key, int least)
{
  return (int)MIN ((gint64)pv_json_int (json, key, least, PV_MAX_TOTAL, 0) * PV_ROUNDS_A_TURN,
                   PV_MAX_TOTAL);
}

static void
read_clock (Reading *self, const PvJson *json)
{
  PvFight *fight = self->fight;
  PvClock *clock = &fight->clock;
  PvJson timers = pv_json_member (json, "timers");
  PvJson meeting = pv_json_member (json, "meeting");
  const PvTable *table = pv_wandering_find_table (pv_json_name (json, "table"), self->own_tables);
  int since = read_turns (json, "turns", -PV_FIRST_MINUTE / PV_ROUNDS_A_TURN);
  PvMeeting *met = g_new0 (PvMeeting, 1);
  PvJson item;

  self->clock_is_in_use = pv_json_bool (json, "in_use", false);
  clock->elapsed = MAX (since, 0);
  clock->offset = MIN (since, 0);
  clock->left = read_turns (json, "left", 0);
  clock->unchecked = read_turns (json, "unchecked", 0);
  clock->shown = pv_json_bool (json, "shown", false) && self->clock_is_in_use;
  clock->checks = (PvChecks){ table != NULL && self->clock_is_in_use
                                  ? pv_fight_keep_table (fight, pv_table_ref (table))
                                  : NULL,
                              pv_json_int (json, "every", 1, PV_MAX_NUMBER, clock->checks.every),
                              pv_json_int (json, "die", 1, PV_MAX_SIDES, clock->checks.die),
                              pv_json_int (json, "on", 1, PV_MAX_SIDES, clock->checks.on) };
  pv_json_string (json, "news");
  pv_record_update (&pv_meeting_record, met, &meeting, NULL);
  pv_pool_keep (fight->pool, met, (GDestroyNotify)pv_meeting_free);
  clock->meeting = met->text != NULL ? met : NULL;
  PV_JSON_FOR_EACH (item, &timers, PV_MAX_TIMERS)
    read_timer (self, &item);
}

/* A share follows its member through a change of name. */
static PvShare
read_share (const Reading *self, const PvJson *json)
{
  const char *id = pv_json_name (json, "member");
  PvShare share = { keep_name (self, json, "name"),
                    pv_json_int (json, "experience", 0, PV_MAX_EXPERIENCE, 0) };

  PV_FOR_EACH_FIGHTER (hero, self->fight)
    if (g_strcmp0 (hero->sheet->member, id) == 0)
      share.name = hero->name;
  return share;
}

static void
read_award (const Reading *self, const PvJson *json)
{
  PvPool *pool = self->fight->pool;
  PvJson list = pv_json_member (json, "shares");
  PvShare *shares = g_new0 (PvShare, (gsize)pv_json_length (&list, PV_MAX_COMBATANTS));
  PvAward *award = g_new (PvAward, 1);
  PvJson item;

  *award =
      (PvAward){ self->fight->ledger, keep_name (self, json, "date"),
                 keep_name (self, json, "encounter"), .shares = pv_pool_keep (pool, shares, g_free),
                 .id = pv_pool_keep_text (pool, pv_json_name (json, "id")) };
  PV_JSON_FOR_EACH (item, &list, PV_MAX_COMBATANTS)
    shares[award->n_shares++] = read_share (self, &item);
  self->fight->ledger = pv_pool_keep (pool, award, g_free);
}

static PvFight *
read_party (const PvJson *json, PvPool *pool, const PvFight *defaults, const GPtrArray *own_tables)
{
  Reading self = { pv_fight_new (pool, defaults->ruleset), json, own_tables };
  PvJson clock = pv_json_member (json, "clock");
  PvJson members = pv_json_member (json, "members");
  PvJson ledger = pv_json_member (json, "ledger");
  g_autofree char *id = NULL;
  PvJson item;

  self.fight->rules = defaults->rules;
  memcpy (self.fight->tables, defaults->tables, sizeof defaults->tables);
  self.fight->title = keep_name (&self, json, "name");
  self.fight->is_party = true;
  if (!pv_json_ok (json))
    return self.fight;
  id = derive_id (&self, "");
  self.fight->id = pv_pool_keep_text (pool, id);
  read_clock (&self, &clock);
  PV_JSON_FOR_EACH (item, &members, PV_MAX_COMBATANTS)
    read_member (&self, &item);
  PV_JSON_FOR_EACH (item, &ledger, PV_MAX_NUMBER)
    read_award (&self, &item);
  return self.fight;
}

/* Returns: (transfer full): the ids of the library's parties and of their members → their files */
static GHashTable *
list_moved (PvLibrary *library, PvPool *pool)
{
  g_autoptr (GPtrArray) files = pv_library_list_parties (library);
  GHashTable *moved = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);

  for (guint i = 0; i < files->len; i++)
    {
      const PvFight *party = pv_fight_read_file (files->pdata[i], pool, NULL);

      if (party == NULL)
        continue;
      if (party->id != NULL)
        g_hash_table_insert (moved, (gpointer)party->id, g_object_ref (files->pdata[i]));
      PV_FOR_EACH_FIGHTER (hero, party)
        if (hero->sheet->member != NULL)
          g_hash_table_insert (moved, hero->sheet->member, g_object_ref (files->pdata[i]));
    }
  return moved;
}

/* One with no member is known by its place and its name. Returns: (transfer full) (nullable) */
static GFile *
move_party (const PvFight *party, PvLibrary *library, GHashTable *moved, GError **error)
{
  GFile *known = party->n_fighters == 0 ? g_hash_table_lookup (moved, party->id) : NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (GBytes) bytes = NULL;

  PV_FOR_EACH_FIGHTER (hero, party)
    known = known != NULL ? known : g_hash_table_lookup (moved, hero->sheet->member);
  if (known != NULL)
    return g_object_ref (known);
  file = pv_library_find_free_file (library, party);
  bytes = pv_fight_write (party, NULL, 0);
  return pv_file_make_parent (file, error) && pv_overwrite_write (bytes, file, error)
             ? g_steal_pointer (&file)
             : NULL;
}

/* @current: (out). Returns: (transfer full) (nullable) (element-type PvFight) */
static GPtrArray *
read_parties (GFile *file, PvPool *pool, const PvFight *defaults, const GPtrArray *own_tables,
              guint *current, GError **error)
{
  g_autoptr (GBytes) bytes = pv_bytes_read_ordinary_file (file, error);
  g_autoptr (PvJsonDocument) document = bytes != NULL ? pv_json_parse_bytes (bytes, error) : NULL;
  g_autoptr (GPtrArray) parties = g_ptr_array_new_with_free_func ((GDestroyNotify)pv_fight_free);
  PvJson root, list, item;

  if (document == NULL)
    return NULL;
  root = pv_json_root (document);
  if (!pv_json_check_format (&root, FORMAT, LAST_VERSION,
                             _ ("This is not a file of Paravent parties."), error))
    return NULL;
  *current = (guint)pv_json_int (&root, "current", 0, PV_MAX_NUMBER, 0);
  list = pv_json_member (&root, "parties");
  PV_JSON_FOR_EACH (item, &list, PV_MAX_IMPORTED)
    g_ptr_array_add (parties, read_party (&item, pool, defaults, own_tables));
  return pv_json_finish (document, error) ? g_steal_pointer (&parties) : NULL;
}

static GFile *
new_marker (const char *path)
{
  g_autofree char *name = g_strconcat (path, ".moved", NULL);

  return g_file_new_for_path (name);
}

bool
pv_migration_is_due (const char *path)
{
  g_autoptr (GFile) marker = new_marker (path);

  return g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_query_exists (marker, NULL);
}

bool
pv_migrate_parties (const char *path, PvLibrary *library, const PvFight *defaults,
                    const GPtrArray *own_tables, GFile **current, GError **error)
{
  g_autoptr (GFile) old = g_file_new_for_path (path);
  g_autoptr (GFile) marker = new_marker (path);
  g_autoptr (GBytes) nothing = g_bytes_new_static ("", 0);
  g_autoptr (PvPool) pool = pv_pool_new ();
  g_autoptr (GHashTable) moved = list_moved (library, pool);
  guint chosen = 0;
  g_autoptr (GPtrArray) parties = read_parties (old, pool, defaults, own_tables, &chosen, error);

  for (guint i = 0; parties != NULL && i < parties->len; i++)
    {
      g_autoptr (GFile) file = move_party (parties->pdata[i], library, moved, error);

      if (file == NULL)
        return false;
      if (i == MIN (chosen, parties->len - 1))
        *current = g_object_ref (file);
    }
  return parties != NULL && pv_bytes_write_file (nothing, marker, error);
}
