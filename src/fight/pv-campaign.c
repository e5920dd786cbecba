/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fight/pv-fight.h"
#include "fight/pv-names.h"
#include "fight/pv-summary.h"
#include "rules/pv-typed.h"

#include <glib/gi18n.h>

/* In place of a member's id, on a hero whose fight was kept apart from the party. */
#define MEMBER_APART "apart"

#define KEY_LENGTH 16

static char *
dup_digest (const char *path)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, path, -1);

  return g_strndup (digest, KEY_LENGTH);
}

char *
pv_fight_dup_key (const PvFight *room, const char *path)
{
  return room->id != NULL || path == NULL ? g_strdup (room->id) : dup_digest (path);
}

const PvRoom *
pv_fight_find_room (const PvFight *fight, const char *key)
{
  const PvRoom *room = fight->rooms;

  while (room != NULL && g_strcmp0 (room->key, key) != 0)
    room = room->next;
  return room;
}

static const PvVisit *
find_last_visit (const PvFight *fight, const char *key)
{
  const PvVisit *visit = fight->visits;

  while (visit != NULL && g_strcmp0 (visit->key, key) != 0)
    visit = visit->next;
  return visit;
}

const PvVisit *
pv_fight_find_visit (const PvFight *fight, const char *key)
{
  const PvVisit *visit = find_last_visit (fight, key);

  return visit != NULL && visit->mark != PV_VISIT_NONE ? visit : NULL;
}

bool
pv_fight_has_been_to (const PvFight *fight, const char *key)
{
  return find_last_visit (fight, key) != NULL;
}

char *
pv_room_dup_folder (const char *path)
{
  g_autofree char *folder = path != NULL ? g_path_get_dirname (path) : NULL;

  return folder != NULL ? dup_digest (folder) : NULL;
}

static const char *
get_prepared_name (const PvFighter *fighter)
{
  return fighter->prepared_as != NULL ? fighter->prepared_as : fighter->name;
}

static bool
has_rank (const char *name)
{
  g_auto (GStrv) words = g_str_tokenize_and_fold (name, NULL, NULL);

  for (char **word = words; *word != NULL; word++)
    if (pv_typed_is (*word, NC_ ("typed", "chief|chieftain|leader|king|queen|lord|captain|shaman")))
      return true;
  return false;
}

bool
pv_fighter_is_individual (const PvFighter *fighter, const PvFight *fight)
{
  const char *name = get_prepared_name (fighter);

  return !fighter->is_hero && !pv_fight_get_entry_of (fight, fighter)->is_horde
         && pv_name_get_number (name, NULL) == 0
         && (!pv_sheet_is_common_noun (fighter->sheet, name) || has_rank (name));
}

bool
pv_fighter_is_lost (const PvFighter *fighter)
{
  return fighter->status == PV_STATUS_DEAD
         || (fighter->status == PV_STATUS_DOWN && !fighter->figures->in_party
             && !pv_fighter_will_rise (fighter));
}

static bool
lists (const char *const *names, const char *name)
{
  while (*names != NULL && g_ascii_strcasecmp (*names, name) != 0)
    names++;
  return *names != NULL;
}

const PvFallen *
pv_fight_find_fall (const PvFight *party, const PvFight *owner, const PvFighter *foe,
                    const char *key, const char *path)
{
  if (pv_fight_get_entry_of (owner, foe)->is_horde || pv_fighter_is_lost (foe))
    return NULL;
  for (const PvVisit *visit = party->visits; visit != NULL; visit = visit->next)
    if (visit->fallen.names != NULL && lists (visit->fallen.names, get_prepared_name (foe))
        && g_strcmp0 (visit->key, key) != 0 && pv_fight_find_visit (party, visit->key) == visit)
      {
        g_autofree char *folder = pv_room_dup_folder (path);

        if (g_strcmp0 (visit->fallen.folder, folder) == 0 && pv_fighter_is_individual (foe, owner))
          return &visit->fallen;
      }
  return NULL;
}

PvTraces
pv_fight_get_traces (const PvFight *fight, const char *key)
{
  const PvRoom *room = key != NULL ? pv_fight_find_room (fight, key) : NULL;
  const PvVisit *visit = key != NULL && room == NULL ? pv_fight_find_visit (fight, key) : NULL;

  if (key == NULL)
    return fight->traces;
  return room != NULL ? room->traces : visit != NULL ? visit->traces : (PvTraces){ 0 };
}

int
pv_traces_count_uses (PvTraces traces, const PvPower *hazard)
{
  int left = pv_hazard_get_uses (hazard);

  for (const char *const *id = traces.sprung; id != NULL && *id != NULL; id++)
    left -= g_str_equal (*id, hazard->id);
  return MAX (left, 0);
}

PvStock *
pv_traces_dup_stock (PvTraces traces, const PvStock *stock)
{
  PvStock *whole = pv_stock_copy (stock);

  for (int i = 0; traces.left != NULL && i < traces.left->treasure.count; i++)
    pv_items_append (&whole->treasure, &pv_lot_record, &traces.left->treasure.items[i]);
  return whole;
}

bool
pv_traces_has_taken (PvTraces traces, const PvTreasure *treasure, int place)
{
  g_autofree char *id = traces.taken != NULL ? pv_treasure_dup_id (treasure, place) : NULL;

  return id != NULL && g_strv_contains (traces.taken, id);
}

int
pv_traces_count_lots_left (PvTraces traces, const PvTreasure *treasure)
{
  int left = 0;

  for (int i = 0; i < treasure->count; i++)
    left += !pv_traces_has_taken (traces, treasure, i);
  return left;
}

char *
pv_room_dup_heading (const char *number, const char *title)
{
  return number != NULL && title != NULL ? g_strdup_printf ("%s. %s", number, title)
                                         : g_strdup (title != NULL ? title : number);
}

int
pv_fight_count_awards (const PvFight *fight)
{
  int count = 0;

  for (const PvAward *award = fight->ledger; award != NULL; award = award->next)
    count++;
  return count;
}

const PvAward *
pv_fight_get_award (const PvFight *fight, int line)
{
  const PvAward *award = fight->ledger;
  int later = pv_fight_count_awards (fight) - line;

  for (int i = 0; i < later && award != NULL; i++)
    award = award->next;
  return later >= 0 ? award : NULL;
}

static bool
has_anyone (const PvFight *fight, bool is_hero)
{
  PV_FOR_EACH_FIGHTER (fighter, fight)
    if (fighter->is_hero == is_hero)
      return true;
  return false;
}

bool
pv_fight_has_heroes (const PvFight *fight)
{
  return has_anyone (fight, true);
}

bool
pv_fighter_is_copy (const PvFighter *fighter, const PvFight *fight, const PvFight *party)
{
  const PvFighter *namesake;

  if (!fighter->is_hero || fight->is_party)
    return false;
  if (fighter->sheet->member != NULL)
    return !g_str_equal (fighter->sheet->member, MEMBER_APART);
  namesake = fight->guesses_own_rules && party != NULL
                 ? pv_fight_find_fighter (party, fighter->name)
                 : NULL;
  return namesake != NULL && namesake->is_hero;
}

bool
pv_fight_has_copies (const PvFight *fight, const PvFight *party)
{
  int heroes = 0, copies = 0;

  PV_FOR_EACH_FIGHTER (fighter, fight)
    {
      bool is_copy = pv_fighter_is_copy (fighter, fight, party);

      if (is_copy && fighter->sheet->member != NULL)
        return true;
      heroes += fighter->is_hero;
      copies += is_copy;
    }
  return copies > 1 || (copies == 1 && heroes <= 2);
}

bool
pv_fight_is_for_party (const PvFight *fight, const PvFight *party)
{
  return !pv_fight_has_heroes (fight)
         || (fight->preparation == NULL && pv_fight_has_copies (fight, party));
}

bool
pv_fight_is_raging (const PvFight *fight)
{
  return fight->started && !pv_fight_summarise (fight).over;
}

bool
pv_fight_has_strangers (const PvFight *fight)
{
  return has_anyone (fight, false);
}

bool
pv_fighter_has_escaped (const PvFighter *fighter)
{
  for (int i = 0; i < fighter->n_conditions; i++)
    if (g_str_equal (fighter->conditions[i].kind->id, "escaped"))
      return true;
  return false;
}

bool
pv_fighter_is_captive (const PvFighter *fighter)
{
  for (int i = 0; i < fighter->n_conditions && fighter->status == PV_STATUS_UP; i++)
    if ((fighter->conditions[i].kind->traits & (PV_TRAIT_OUT | PV_TRAIT_UNBEATEN)) == PV_TRAIT_OUT
        && fighter->conditions[i].rounds == 0)
      return true;
  return false;
}

bool
pv_fight_has_free_strangers (const PvFight *fight)
{
  PV_FOR_EACH_FIGHTER (fighter, fight)
    if (!fighter->is_hero && !pv_fighter_is_captive (fighter))
      return true;
  return false;
}

bool
pv_fight_is_at_peace (const PvFight *fight)
{
  return fight->is_party && !fight->started && !pv_fight_has_free_strangers (fight);
}

/* A night lasts until dawn, and eight hours at least. A full recovery lasts as long as the worst
 * hurt needs in bed. */
int
pv_fight_count_rest (const PvFight *fight, const PvRest *rest)
{
  int left = pv_clock_get_rest_left (&fight->clock, rest);
  int a_day = pv_rest_get_healing (1, true);
  int days = rest->full ? 1 : rest->days;

  /* A night with eight hours still to go ends at dawn, however long it was interrupted. */
  if (left > 0 && (days > 0 || left < PV_ROUNDS_A_NIGHT))
    return left;
  PV_FOR_EACH_FIGHTER (hero, fight)
    if (rest->full && hero->is_hero && hero->status != PV_STATUS_DEAD)
      days = MAX (days, (hero->max_hp - hero->hp + a_day - 1) / a_day);
  if (days > 0)
    return (int)MIN ((gint64)days * PV_ROUNDS_A_DAY, PV_MAX_TOTAL);
  return rest->brief ? PV_ROUNDS_A_NIGHT
                     : MAX (PV_ROUNDS_A_NIGHT, pv_clock_count_until (&fight->clock, PV_DAWN));
}

static bool
is_same_table (const PvTable *a, const PvTable *b)
{
  return a == b
         || (!a->built_in && !b->built_in && pv_record_compare (&pv_table_record, a, b) == 0);
}

PvRuleChoice
pv_fight_compare_rules (const PvFight *fight, const PvHouseRules *rules,
                        const PvTable *const tables[2])
{
  const PvHouseRule *all = pv_house_rule_list ();
  PvRuleChoice choice = { 0 };

  for (int i = 0; all[i].id != NULL; i++)
    if (pv_house_rule_get (&all[i], &fight->rules) != pv_house_rule_get (&all[i], rules))
      choice.rules |= 1U << i;
  for (PvRole role = 0; role <= PV_ROLE_FUMBLES; role++)
    choice.tables[role] = !is_same_table (fight->tables[role], tables[role]);
  return choice;
}

void
pv_rule_choice_copy (PvRuleChoice choice, PvHouseRules *rules, const PvHouseRules *from)
{
  const PvHouseRule *all = pv_house_rule_list ();

  for (int i = 0; all[i].id != NULL; i++)
    if (choice.rules & (1U << i))
      pv_house_rule_set (&all[i], rules, pv_house_rule_get (&all[i], from));
}

PvId
pv_fight_find_other_hero (const PvFight *fight, const PvFighter *other)
{
  PV_FOR_EACH_FIGHTER (hero, fight)
    if (hero->is_hero && hero != other && pv_fighter_is_standing (hero))
      return hero->id;
  return 0;
}
