/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "formats/pv-campaign-records.h"

#include "fight/pv-fight-enums.h"
#include "map/pv-fog.h"

#include <glib/gi18n.h>

#define COUNT 0, PV_MAX_TOTAL

static const char *const table_keys[] = {
  [PV_ROLE_CRITICALS] = "critical_table", [PV_ROLE_FUMBLES] = "fumble_table"
};

static gpointer
keep_zeros (const PvFight *fight, gsize size)
{
  return (gpointer)pv_pool_keep (fight->pool, g_malloc0 (size), g_free);
}

static const char *
keep_name (const PvFight *fight, const PvJson *json, const char *key)
{
  return pv_pool_keep_text (fight->pool, pv_json_name (json, key));
}

static const char *
need_name (const PvFight *fight, const PvJson *json, const char *key)
{
  return pv_json_require (json, key) ? keep_name (fight, json, key) : NULL;
}

static void
read_table (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  *(const PvTable **)value =
      pv_fight_keep_table (((const PvFileContext *)context)->growing, pv_table_read (json));
}

static void
write_table (const PvField *field, gconstpointer value, PvJsonWriter *writer, gconstpointer context)
{
  pv_table_write (*(const PvTable *const *)value, writer, field->key);
}

static const PvFieldType field_table = { read_table, write_table, PV_SCHEMA_REF ("table") };

static void
read_meeting (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  PvMeeting *meeting = g_new0 (PvMeeting, 1);

  pv_json_require (json, "text");
  pv_record_read (&pv_meeting_record, meeting, json, NULL);
  *(const PvMeeting **)value = pv_pool_keep (((const PvFileContext *)context)->fight->pool, meeting,
                                             (GDestroyNotify)pv_meeting_free);
}

static void
write_meeting (const PvField *field, gconstpointer value, PvJsonWriter *writer,
               gconstpointer context)
{
  pv_record_write (&pv_meeting_record, *(const PvMeeting *const *)value, writer, field->key, NULL);
}

static const PvFieldType field_meeting = { read_meeting, write_meeting, PV_SCHEMA_REF ("meeting") };

#define CLOCK(key, member, type) PV_FIELD (PvClock, key, member, type)

static const PvField clock_fields[] = {
  { CLOCK ("elapsed", elapsed, pv_field_number), COUNT },
  { CLOCK ("offset", offset, pv_field_number), -PV_MAX_TOTAL, PV_MAX_TOTAL },
  { CLOCK ("shown", shown, pv_field_switch) },
  { CLOCK ("fought", fought, pv_field_number), COUNT },
  { CLOCK ("table", checks.table, field_table) },
  { CLOCK ("every", checks.every, pv_field_number), 1, PV_MAX_NUMBER },
  { CLOCK ("die", checks.die, pv_field_number), 1, PV_MAX_SIDES },
  { CLOCK ("on", checks.on, pv_field_number), 1, PV_MAX_SIDES },
  { CLOCK ("unchecked", unchecked, pv_field_number), COUNT },
  { CLOCK ("meeting", meeting, field_meeting) },
  { CLOCK ("left", left, pv_field_number), COUNT },
  { CLOCK ("rest_days", rest.days, pv_field_number), 0, PV_MAX_NUMBER },
  { CLOCK ("rest_full", rest.full, pv_field_switch) },
  { CLOCK ("rest_left", rest_left, pv_field_number), COUNT },
  { CLOCK ("rest_stopped", rest_stopped, pv_field_number), COUNT },
  { NULL },
};

const PvRecord pv_clock_record = { "clock", sizeof (PvClock), clock_fields };

/* A list of the ids of house rules, with the keys of the tables. */
static PvRuleChoice
read_choice (const PvJson *list)
{
  const PvHouseRule *all = pv_house_rule_list ();
  PvRuleChoice choice = { 0 };
  PvJson item;

  PV_JSON_FOR_EACH (item, list, PV_MAX_NUMBER)
    {
      const char *id = pv_json_require (&item, NULL) ? pv_json_name (&item, NULL) : NULL;
      int place = 0;

      while (all[place].id != NULL && g_strcmp0 (all[place].id, id) != 0)
        place++;
      if (all[place].id != NULL)
        choice.rules |= 1U << place;
      else if (g_strcmp0 (id, table_keys[0]) == 0 || g_strcmp0 (id, table_keys[1]) == 0)
        choice.tables[g_str_equal (id, table_keys[1])] = true;
      else if (id != NULL)
        pv_json_fail (&item, NULL, _ ("there is no house rule named “%s”"), id);
    }
  return choice;
}

static void
write_choice (PvRuleChoice choice, PvJsonWriter *writer, const char *key)
{
  const PvHouseRule *all = pv_house_rule_list ();

  pv_json_begin_list (writer, key);
  for (int i = 0; all[i].id != NULL; i++)
    if (choice.rules & (1U << i))
      pv_json_put_string (writer, NULL, all[i].id);
  for (PvRole role = 0; role <= PV_ROLE_FUMBLES; role++)
    if (choice.tables[role])
      pv_json_put_string (writer, NULL, table_keys[role]);
  pv_json_end_list (writer);
}

static void
read_usual (PvFight *fight, const PvJson *json)
{
  PvUsualRules *usual = keep_zeros (fight, sizeof *usual);
  PvJson replaced = pv_json_member (json, "replaced");
  PvJson options = pv_json_member (json, "options");

  usual->replaced = read_choice (&replaced);
  usual->rules = fight->rules;
  pv_house_rules_read (&usual->rules, &options);
  for (PvRole role = 0; role <= PV_ROLE_FUMBLES; role++)
    {
      PvJson table = pv_json_member (json, table_keys[role]);

      usual->tables[role] = pv_json_has (&table, NULL)
                                ? pv_fight_keep_table (fight, pv_table_read (&table))
                                : pv_table_get_built_in (role);
    }
  fight->usual = usual;
}

static void
write_usual (const PvUsualRules *usual, PvJsonWriter *writer)
{
  pv_json_begin_object (writer, "usual");
  write_choice (usual->replaced, writer, "replaced");
  pv_house_rules_write (&usual->rules, writer, "options");
  for (PvRole role = 0; role <= PV_ROLE_FUMBLES; role++)
    if (!usual->tables[role]->built_in)
      pv_table_write (usual->tables[role], writer, table_keys[role]);
  pv_json_end_object (writer);
}

/* Returns: (nullable): NULL for an empty one */
static const char *const *
read_list (const PvFight *fight, const PvJson *json, const char *key)
{
  PvJson list = pv_json_member (json, key);
  int count = pv_json_length (&list, PV_MAX_NUMBER);
  const char **texts = count > 0 ? keep_zeros (fight, ((gsize)count + 1) * sizeof *texts) : NULL;

  for (int i = 0; i < count; i++)
    {
      PvJson item = pv_json_item (&list, i);

      texts[i] = pv_json_require (&item, NULL)
                     ? pv_pool_keep_text (fight->pool, pv_json_string (&item, NULL))
                     : NULL;
    }
  return texts;
}

static void
write_list (const char *const *texts, PvJsonWriter *writer, const char *key)
{
  if (texts == NULL)
    return;
  pv_json_begin_list (writer, key);
  for (; *texts != NULL; texts++)
    pv_json_put_string (writer, NULL, *texts);
  pv_json_end_list (writer);
}

static PvTraces
read_traces (const PvFight *fight, const PvJson *json)
{
  PvJson left = pv_json_member (json, "left");
  PvStock *stock = pv_json_has (&left, NULL) ? g_new0 (PvStock, 1) : NULL;

  if (stock != NULL)
    {
      pv_pool_keep (fight->pool, stock, (GDestroyNotify)pv_stock_free);
      pv_record_update (&pv_stock_record, stock, &left, &(PvDialect){ 0 });
    }
  return (PvTraces){ read_list (fight, json, "sprung"), read_list (fight, json, "taken"), stock };
}

static void
write_traces (PvTraces traces, PvJsonWriter *writer)
{
  write_list (traces.sprung, writer, "sprung");
  write_list (traces.taken, writer, "taken");
  if (traces.left != NULL)
    pv_record_write (&pv_stock_record, traces.left, writer, "left", &(PvDialect){ 0 });
}

static PvRoom *
read_room (const PvFight *fight, const PvJson *json)
{
  PvRoom *room = keep_zeros (fight, sizeof *room);
  PvJson list = pv_json_member (json, "guests");
  PvGuest *guests =
      keep_zeros (fight, (gsize)pv_json_length (&list, PV_MAX_COMBATANTS) * sizeof (PvGuest));
  PvJson item;

  *room = (PvRoom){ NULL,
                    need_name (fight, json, "key"),
                    pv_pool_keep_text (fight->pool, pv_json_string (json, "path")),
                    keep_name (fight, json, "title"),
                    guests,
                    0,
                    read_traces (fight, json) };
  PV_JSON_FOR_EACH (item, &list, PV_MAX_COMBATANTS)
    guests[room->n_guests++] =
        (PvGuest){ need_name (fight, &item, "entry"), need_name (fight, &item, "name") };
  return room;
}

static void
write_room (const PvRoom *room, PvJsonWriter *writer)
{
  pv_json_begin_object (writer, NULL);
  pv_json_put_string (writer, "key", room->key);
  pv_json_put_string_if_set (writer, "path", room->path);
  pv_json_put_string_if_set (writer, "title", room->title);
  write_traces (room->traces, writer);
  pv_json_begin_list (writer, "guests");
  for (int i = 0; i < room->n_guests; i++)
    {
      pv_json_begin_object (writer, NULL);
      pv_json_put_string (writer, "entry", room->guests[i].entry);
      pv_json_put_string (writer, "name", room->guests[i].name);
      pv_json_end_object (writer);
    }
  pv_json_end_list (writer);
  pv_json_end_object (writer);
}

void
pv_campaign_read_state (PvFight *fight, const PvJson *json)
{
  PvJson clock = pv_json_member (json, "clock");
  PvJson usual = pv_json_member (json, "usual");
  PvJson rooms = pv_json_member (json, "rooms");
  PvJson purse = pv_json_member (json, "purse");
  const PvRoom **link = &fight->rooms;
  PvJson item;

  pv_record_update (&pv_clock_record, &fight->clock, &clock,
                    &(PvFileContext){ .fight = fight, .growing = fight });
  if (pv_json_has (&usual, NULL))
    read_usual (fight, &usual);
  PV_JSON_FOR_EACH (item, &rooms, PV_MAX_COMBATANTS)
    {
      PvRoom *room = read_room (fight, &item);

      *link = room;
      link = &room->next;
    }
  pv_record_update (&pv_purse_record, &fight->purse, &purse, NULL);
  fight->traces = read_traces (fight, json);
  fight->xp_owed = pv_json_int (json, "xp_owed", COUNT, 0);
  fight->owed_for = keep_name (fight, json, "owed_for");
}

void
pv_campaign_write_state (const PvFight *fight, PvJsonWriter *writer)
{
  PvClock fresh = pv_clock_for_game (fight->ruleset);

  if (pv_record_compare (&pv_clock_record, &fight->clock, &fresh) != 0)
    {
      pv_json_begin_object (writer, "clock");
      pv_record_write_members (&pv_clock_record, &fight->clock, &fresh, writer, NULL);
      pv_json_end_object (writer);
    }
  if (fight->usual != NULL)
    write_usual (fight->usual, writer);
  if (fight->rooms != NULL)
    {
      pv_json_begin_list (writer, "rooms");
      for (const PvRoom *room = fight->rooms; room != NULL; room = room->next)
        write_room (room, writer);
      pv_json_end_list (writer);
    }
  if (pv_record_compare (&pv_purse_record, &fight->purse, &(PvPurse){ 0 }) != 0)
    pv_record_write (&pv_purse_record, &fight->purse, writer, "purse", NULL);
  write_traces (fight->traces, writer);
  pv_json_put_int_if_set (writer, "xp_owed", fight->xp_owed);
  pv_json_put_string_if_set (writer, "owed_for", fight->owed_for);
}

static PvVisit *
read_visit (const PvFight *fight, const PvJson *json, PvStateReader *read, gpointer data)
{
  PvVisit *visit = keep_zeros (fight, sizeof *visit);
  PvJson changed = pv_json_member (json, "changed");

  *visit =
      (PvVisit){ NULL,
                 need_name (fight, json, "key"),
                 pv_json_enum (json, "mark", PV_TYPE_VISIT_MARK, PV_VISIT_SEEN),
                 pv_json_int (json, "elapsed", COUNT, 0),
                 read_list (fight, json, "gone"),
                 .traces = read_traces (fight, json),
                 .note = pv_pool_keep_text (fight->pool, pv_json_string (json, "note")),
                 .fallen = { read_list (fight, json, "fallen"),
                             pv_pool_keep_text (fight->pool, pv_json_name (json, "title")),
                             pv_pool_keep_text (fight->pool, pv_json_name (json, "folder")) } };
  if (pv_json_has (&changed, NULL))
    visit->changed =
        pv_pool_keep (fight->pool, read (&changed, fight, data), (GDestroyNotify)pv_fight_free);
  return visit;
}

static void
write_visits (const PvFight *fight, PvJsonWriter *writer, PvStateWriter *write, gconstpointer data)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  bool begun = false;

  for (const PvVisit *visit = fight->visits; visit != NULL; visit = visit->next)
    {
      if (!g_hash_table_add (seen, (gpointer)visit->key))
        continue;
      if (!begun)
        pv_json_begin_list (writer, "visits");
      begun = true;
      pv_json_begin_object (writer, NULL);
      pv_json_put_string (writer, "key", visit->key);
      pv_json_put_enum (writer, "mark", PV_TYPE_VISIT_MARK, visit->mark);
      pv_json_put_int_if_set (writer, "elapsed", visit->elapsed);
      write_list (visit->gone, writer, "gone");
      write_list (visit->fallen.names, writer, "fallen");
      pv_json_put_string_if_set (writer, "title", visit->fallen.room);
      pv_json_put_string_if_set (writer, "folder", visit->fallen.folder);
      write_traces (visit->traces, writer);
      pv_json_put_string_if_set (writer, "note", visit->note);
      if (visit->changed != NULL)
        {
          pv_json_begin_object (writer, "changed");
          write (visit->changed, data);
          pv_json_end_object (writer);
        }
      pv_json_end_object (writer);
    }
  if (begun)
    pv_json_end_list (writer);
}

static PvAward *
read_award (const PvFight *fight, const PvJson *json)
{
  PvAward *award = keep_zeros (fight, sizeof *award);
  PvJson list = pv_json_member (json, "shares");
  PvShare *shares =
      keep_zeros (fight, (gsize)pv_json_length (&list, PV_MAX_COMBATANTS) * sizeof (PvShare));
  PvJson item;

  *award = (PvAward){ NULL,
                      need_name (fight, json, "date"),
                      keep_name (fight, json, "title"),
                      pv_json_int (json, "for_foes", COUNT, 0),
                      shares,
                      .id = keep_name (fight, json, "id") };
  PV_JSON_FOR_EACH (item, &list, PV_MAX_COMBATANTS)
    shares[award->n_shares++] =
        (PvShare){ need_name (fight, &item, "name"), pv_json_int (&item, "xp", 0, G_MAXINT, 0) };
  return award;
}

static void
write_award (const PvAward *award, PvJsonWriter *writer)
{
  pv_json_begin_object (writer, NULL);
  pv_json_put_string (writer, "date", award->date);
  pv_json_put_string_if_set (writer, "title", award->title);
  pv_json_put_int_if_set (writer, "for_foes", award->for_foes);
  pv_json_put_string_if_set (writer, "id", award->id);
  pv_json_begin_list (writer, "shares");
  for (int i = 0; i < award->n_shares; i++)
    {
      pv_json_begin_object (writer, NULL);
      pv_json_put_string (writer, "name", award->shares[i].name);
      pv_json_put_int (writer, "xp", award->shares[i].experience);
      pv_json_end_object (writer);
    }
  pv_json_end_list (writer);
  pv_json_end_object (writer);
}

static void
read_map (PvFight *fight, const PvJson *root)
{
  PvJson own = pv_json_member (root, "map");
  PvJson fog = pv_json_member (root, "fog");
  PvJson item;

  if (pv_json_has (&own, NULL))
    {
      PvMap *map = pv_map_copy (pv_map_record.usual);

      pv_record_read (&pv_map_record, map, &own, NULL);
      fight->map = pv_pool_keep (fight->pool, map, (GDestroyNotify)pv_map_free);
    }
  PV_JSON_FOR_EACH (item, &fog, PV_MAX_NUMBER)
    {
      PvStroke *stroke = g_new0 (PvStroke, 1);

      if (!pv_json_has (&item, "room"))
        pv_json_require (&item, "map");
      pv_record_read (&pv_stroke_record, stroke, &item, NULL);
      stroke->next = fight->fog;
      fight->fog = pv_pool_keep (fight->pool, stroke, (GDestroyNotify)pv_stroke_free);
    }
  fight->last_room = pv_pool_keep_text (fight->pool, pv_json_string (root, "last_room"));
}

static void
write_map (const PvFight *fight, PvJsonWriter *writer)
{
  g_autoptr (GPtrArray) strokes = pv_strokes_list (fight->fog);

  if (fight->map != NULL)
    pv_record_write (&pv_map_record, fight->map, writer, "map", NULL);
  pv_json_put_string_if_set (writer, "last_room", fight->last_room);
  if (strokes->len == 0)
    return;
  pv_json_begin_list (writer, "fog");
  for (guint i = strokes->len; i > 0; i--)
    pv_record_write (&pv_stroke_record, strokes->pdata[i - 1], writer, NULL, NULL);
  pv_json_end_list (writer);
}

void
pv_campaign_read (PvFight *fight, const PvJson *root, PvStateReader *read, gpointer data)
{
  PvJson own = pv_json_member (root, "own_options");
  PvJson visits = pv_json_member (root, "visits");
  PvJson ledger = pv_json_member (root, "ledger");
  const PvVisit **next_visit = &fight->visits;
  const PvAward **next_award = &fight->ledger;
  PvJson item;

  fight->id = keep_name (fight, root, "id");
  fight->is_party = pv_json_bool (root, "party", false);
  fight->guesses_own_rules = !pv_json_has (&own, NULL);
  fight->own_rules = read_choice (&own);
  read_map (fight, root);
  PV_JSON_FOR_EACH (item, &visits, PV_MAX_NUMBER)
    {
      PvVisit *visit = read_visit (fight, &item, read, data);

      *next_visit = visit;
      next_visit = &visit->next;
    }
  PV_JSON_FOR_EACH (item, &ledger, PV_MAX_NUMBER)
    {
      PvAward *award = read_award (fight, &item);

      *next_award = award;
      next_award = &award->next;
    }
}

void
pv_campaign_write (const PvFight *fight, PvJsonWriter *writer, PvStateWriter *write,
                   gconstpointer data)
{
  pv_json_put_string_if_set (writer, "id", fight->id);
  pv_json_put_bool_if_set (writer, "party", fight->is_party);
  if (!fight->guesses_own_rules)
    write_choice (fight->own_rules, writer, "own_options");
  write_map (fight, writer);
  write_visits (fight, writer, write, data);
  if (fight->ledger == NULL)
    return;
  pv_json_begin_list (writer, "ledger");
  for (const PvAward *award = fight->ledger; award != NULL; award = award->next)
    write_award (award, writer);
  pv_json_end_list (writer);
}
