/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Scores, and the order that follows from them. */

#include "engine/pv-run.h"

#include <stdlib.h>

#define FEW_ENTRIES 32

/* Lowest first, member by member. */
typedef struct
{
  int score;
  int tie;
  PvId group; /* the first entry of its side when sides roll, else itself */
  PvId id;
} Key;

static int
compare_keys (const void *first, const void *second)
{
  const Key *a = first;
  const Key *b = second;

  if (a->score != b->score)
    return a->score < b->score ? -1 : 1;
  if (a->tie != b->tie)
    return a->tie - b->tie;
  return a->group != b->group ? a->group - b->group : a->id - b->id;
}

static bool
is_on_side_of (const PvFight *fight, const PvEntry *entry, const PvEntry *other)
{
  return entry->first_member != 0
         && pv_fighter_is_ally (pv_fight_get_lead (fight, entry), pv_fight_get_lead (fight, other));
}

/* Returns: (nullable): NULL for one that is removed or away */
static PvEntry *
get_if_there (const PvFight *fight, PvId id)
{
  PvEntry *entry = pv_entry_in (fight, id);

  return entry != NULL && !pv_fight_get_lead (fight, entry)->away ? entry : NULL;
}

/* Ties go to the side that the house rules favour, if any, then to the higher Dexterity. */
static int
break_tie (const PvFight *fight, const PvEntry *entry)
{
  const PvFighter *lead = pv_fight_get_lead (fight, entry);
  bool is_favoured = fight->rules.ties == (lead->figures->in_party ? PV_TIES_PARTY : PV_TIES_FOES);

  return -(is_favoured * PV_MAX_ABILITY + lead->sheet->dexterity);
}

/* A side breaks ties as its best member does. What is still tied goes in the order of adding.
 * Fills @keys by id; those of removed entries are zero. */
static void
make_keys (const PvFight *fight, Key *keys)
{
  PvOrder order = fight->rules.order;

  for (int i = 0; i < fight->n_entries; i++)
    {
      const PvEntry *entry = get_if_there (fight, i + 1);
      int first = 0;

      keys[i] = (Key){ .group = i + 1, .id = entry != NULL ? i + 1 : 0 };
      if (entry == NULL || order == PV_ORDER_ROUND_THE_TABLE)
        continue;
      keys[i].score = order == PV_ORDER_D20_ONCE ? -entry->score : entry->score;
      keys[i].tie = break_tie (fight, entry);
      if (order != PV_ORDER_SIDES)
        continue;
      while (!is_on_side_of (fight, &fight->entries[first], entry))
        first++;
      keys[i].group = first + 1;
      keys[first].tie = MIN (keys[first].tie, keys[i].tie);
    }
  for (int i = 0; i < fight->n_entries; i++)
    keys[i].tie = keys[keys[i].group - 1].tie;
}

/* For a handful, which a rehearsal sorts every round, this beats qsort (). */
static void
sort_by_insertion (Key *keys, int count)
{
  for (int i = 1; i < count; i++)
    {
      Key key = keys[i];
      int place = i;

      for (; place > 0 && compare_keys (&keys[place - 1], &key) > 0; place--)
        keys[place] = keys[place - 1];
      keys[place] = key;
    }
}

static void
sort_order (PvFight *fight)
{
  Key few[FEW_ENTRIES];
  g_autofree Key *many =
      fight->n_entries > FEW_ENTRIES ? g_new (Key, (gsize)fight->n_entries) : NULL;
  Key *keys = many != NULL ? many : few;
  PvId *link = &fight->first_entry;

  make_keys (fight, keys);
  if (many == NULL)
    sort_by_insertion (keys, fight->n_entries);
  else
    qsort (keys, (gsize)fight->n_entries, sizeof (Key), compare_keys);
  for (int i = 0; i < fight->n_entries; i++)
    if (keys[i].id != 0)
      {
        *link = keys[i].id;
        link = &fight->entries[keys[i].id - 1].next;
      }
  *link = 0;
}

/* The link that leads to the entry @id, or the last one. */
static PvId *
find_link (PvFight *fight, PvId id)
{
  PvId *link = &fight->first_entry;

  while (*link != 0 && *link != id)
    link = &fight->entries[*link - 1].next;
  return link;
}

void
pv_initiative_unlink (PvFight *fight, const PvEntry *entry)
{
  PvId *link = find_link (fight, entry->id);

  if (*link != 0)
    *link = entry->next;
}

static void
link_before (PvFight *fight, PvEntry *entry, PvId next)
{
  PvId *link;

  pv_initiative_unlink (fight, entry);
  link = find_link (fight, next);
  entry->next = *link;
  *link = entry->id;
}

void
pv_initiative_line_up (PvFight *fight)
{
  bool is_seated = fight->rules.order == PV_ORDER_ROUND_THE_TABLE;
  PvId *link = &fight->first_entry;

  for (PvId id = 1; id <= fight->n_entries; id++)
    {
      PvEntry *entry = get_if_there (fight, id);

      if (entry != NULL && is_seated && *find_link (fight, id) == 0)
        link_before (fight, entry, 0);
      else if (entry != NULL && !is_seated)
        {
          *link = id;
          link = &entry->next;
        }
    }
  if (!is_seated)
    *link = 0;
}

static bool
has_scores (const PvFight *fight)
{
  return fight->started && fight->rules.order != PV_ORDER_ROUND_THE_TABLE;
}

void
pv_initiative_place (PvFight *fight, PvEntry *entry)
{
  Key few[FEW_ENTRIES];
  g_autofree Key *many =
      fight->n_entries > FEW_ENTRIES ? g_new (Key, (gsize)fight->n_entries) : NULL;
  Key *keys = many != NULL ? many : few;
  PvId next = 0;

  make_keys (fight, keys);
  PV_FOR_EACH_ENTRY (other, fight)
    if (next == 0 && compare_keys (&keys[entry->id - 1], &keys[other->id - 1]) < 0)
      next = other->id;
  link_before (fight, entry, next);
}

static Key
make_tick_key (const PvFight *fight, const PvEntry *entry, int tick)
{
  return (Key){ tick, break_tie (fight, entry), entry->id, entry->id };
}

bool
pv_initiative_would_lead (const PvFight *fight, const PvEntry *entry, int tick,
                          const PvEntry *other)
{
  Key key = make_tick_key (fight, entry, tick);

  PV_FOR_EACH_ENTRY (ahead, fight)
    {
      Key its = make_tick_key (fight, ahead, ahead->score);

      if (ahead != entry && compare_keys (&key, &its) < 0)
        return true;
      if (ahead == other)
        break;
    }
  return false;
}

static void
give_score (PvFight *fight, PvEntry *entry, int score)
{
  entry->score = fight->started && pv_fight_counts_ticks (fight) ? MAX (score, fight->tick) : score;
  entry->has_score = true;
}

/* When sides roll, a score is the whole side's. */
void
pv_initiative_set (PvFight *fight, PvEntry *entry, int score)
{
  give_score (fight, entry, score);
  if (fight->rules.order == PV_ORDER_SIDES)
    {
      PV_FOR_EACH_ENTRY (other, fight)
        if (is_on_side_of (fight, other, entry))
          give_score (fight, other, score);
      if (fight->started)
        sort_order (fight);
    }
  else if (has_scores (fight))
    pv_initiative_place (fight, entry);
}

static int
weapon_speed (const PvFight *fight, const PvEntry *entry)
{
  if (entry->declared)
    return entry->speed;
  PV_FOR_EACH_MEMBER (member, fight, entry)
    {
      int weapon = pv_fighter_find_gear (member, PV_GEAR_READY);

      if (weapon >= 0 && (member->status == PV_STATUS_UP || !entry->is_horde))
        return pv_sheet_get_weapon (member->sheet, weapon)->speed;
    }
  return 0;
}

bool
pv_initiative_declare (PvFight *fight, PvEntry *entry, int speed)
{
  int change = speed - weapon_speed (fight, entry);

  entry->declared = true;
  entry->speed = speed;
  if (!fight->rules.weapon_speed || fight->rules.order != PV_ORDER_D10_EACH_ROUND || !fight->started
      || entry->pinned)
    return false;
  pv_initiative_set (fight, entry, pv_add_total (entry->score, change));
  return true;
}

/* The sheet's bonus, with the haste or the slowness of the first member who stands. */
static int
get_bonus (const PvFight *fight, const PvEntry *entry)
{
  const PvFighter *lead = pv_fight_get_lead (fight, entry);

  if (lead->status != PV_STATUS_UP)
    PV_FOR_EACH_MEMBER (member, fight, entry)
      if (member->status == PV_STATUS_UP)
        return lead->sheet->initiative_bonus + member->initiative_modifier;
  return lead->sheet->initiative_bonus + lead->initiative_modifier;
}

static int
roll_for_side (PvRun *run, const PvEntry *entry)
{
  PV_FOR_EACH_ENTRY (other, run->fight)
    if (other->has_score && is_on_side_of (run->fight, other, entry))
      return other->score;
  return pv_dice_source_roll_die (run->dice, PV_ROLL_INITIATIVE,
                                  pv_fight_get_lead (run->fight, entry)->figures->side, 10);
}

static int
first_tick (const PvFight *fight, const PvEntry *entry)
{
  if (entry->id == fight->turn || (pv_fight_is_surprise (fight) && !entry->surprised))
    return fight->tick;
  return fight->tick + pv_budget_get_first_delay (fight, entry);
}

static int
roll_score (PvRun *run, const PvEntry *entry)
{
  const PvFight *fight = run->fight;
  const PvSheet *sheet = pv_fight_get_lead (fight, entry)->sheet;

  switch (fight->rules.order)
    {
    case PV_ORDER_D20_ONCE:
      return pv_dice_source_roll_die (run->dice, PV_ROLL_INITIATIVE, entry->name, 20)
             + pv_ability_modifier (sheet->dexterity) + get_bonus (fight, entry);
    case PV_ORDER_D10_EACH_ROUND:
      return pv_dice_source_roll_die (run->dice, PV_ROLL_INITIATIVE, entry->name, 10)
             - get_bonus (fight, entry)
             + (fight->rules.weapon_speed ? weapon_speed (fight, entry) : 0);
    case PV_ORDER_SIDES:
      return roll_for_side (run, entry);
    case PV_ORDER_ROUND_THE_TABLE:
    case PV_ORDER_SPEED_FACTORS:
      break;
    }
  return first_tick (fight, entry);
}

void
pv_initiative_roll (PvRun *run)
{
  PvFight *fight = run->fight;

  for (PvId id = 1; id <= fight->n_entries && has_scores (fight); id++)
    {
      PvEntry *entry = get_if_there (fight, id);

      if (entry != NULL)
        give_score (fight, entry, entry->has_score ? entry->score : roll_score (run, entry));
    }
  sort_order (fight);
}

void
pv_initiative_forget (PvFight *fight)
{
  PV_FOR_EACH_ENTRY (entry, fight)
    if (!entry->pinned)
      {
        entry->has_score = false;
        entry->score = 0;
      }
}

/* A newcomer placed ahead of the present entry waits for the next round. */
void
pv_initiative_admit (PvRun *run, PvEntry *entry)
{
  PvFight *fight = run->fight;

  link_before (fight, entry, 0);
  if (entry->has_score)
    pv_initiative_set (fight, entry, entry->score);
  else if (has_scores (fight))
    {
      give_score (fight, entry, roll_score (run, entry));
      pv_initiative_place (fight, entry);
    }
  for (const PvEntry *later = entry; later != NULL; later = pv_fight_get_entry (fight, later->next))
    if (later->id == fight->turn)
      entry->turn = PV_TURN_PASSED;
}

void
pv_do_pin (PvRun *run)
{
  run->entry->pinned = run->command->pinned;
}

/* It takes its new neighbour's score, so that the list still reads in order. */
void
pv_do_reorder (PvRun *run)
{
  PvFight *fight = run->fight;
  PvEntry *entry = run->entry;
  const PvEntry *neighbour = pv_fight_get_entry (fight, run->command->before);

  if (neighbour == entry)
    return;
  link_before (fight, entry, neighbour != NULL ? neighbour->id : 0);
  PV_FOR_EACH_ENTRY (other, fight)
    if (neighbour == NULL && other->next == entry->id)
      neighbour = other;
  if (neighbour != NULL && has_scores (fight) && fight->rules.order != PV_ORDER_SIDES)
    give_score (fight, entry, neighbour->score);
}
