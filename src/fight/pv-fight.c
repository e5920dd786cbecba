/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fight/pv-fight.h"

/* The two lines that begin a fighter are all that most turns need of it. */
#define CACHE_LINE 64

G_STATIC_ASSERT (GLIB_SIZEOF_VOID_P != 8 || sizeof (PvFighter) % (2 * CACHE_LINE) == CACHE_LINE);

PvFight *
pv_fight_new (PvPool *pool, const PvRuleset *ruleset)
{
  static const PvStock nothing;
  PvFight *fight = g_new0 (PvFight, 1);

  fight->pool = pool;
  fight->stock = &nothing;
  fight->ruleset = ruleset;
  fight->rules = ruleset->defaults;
  fight->clock = pv_clock_for_game (ruleset);
  fight->tables[PV_ROLE_CRITICALS] = pv_table_get_built_in (PV_ROLE_CRITICALS);
  fight->tables[PV_ROLE_FUMBLES] = pv_table_get_built_in (PV_ROLE_FUMBLES);
  pv_fight_reserve (fight);
  return fight;
}

PvFight *
pv_fight_copy (const PvFight *fight)
{
  PvFight *copy = g_new0 (PvFight, 1);

  pv_fight_assign (copy, fight);
  return copy;
}

static gpointer
grow (gpointer items, gsize size, int *capacity, int count)
{
  int old = *capacity;
  char *grown;

  if (count <= old && items != NULL)
    return items;
  /* A copy seldom grows. */
  *capacity = count + (items != NULL ? count / 4 : 0) + 1;
  grown = g_aligned_alloc ((gsize)*capacity, size, CACHE_LINE);
  if (items != NULL)
    memcpy (grown, items, (gsize)old * size);
  memset (grown + (gsize)old * size, 0, (gsize)(*capacity - old) * size);
  g_aligned_free (items);
  return grown;
}

void
pv_fight_reserve (PvFight *fight)
{
  fight->entries =
      grow (fight->entries, sizeof (PvEntry), &fight->entry_capacity, fight->n_entries);
  fight->fighters =
      grow (fight->fighters, sizeof (PvFighter), &fight->fighter_capacity, fight->n_fighters);
}

void
pv_fight_assign (PvFight *fight, const PvFight *other)
{
  memcpy (fight, other, PV_FIGHT_HEADER_SIZE);
  pv_fight_reserve (fight);
  memcpy (fight->entries, other->entries, sizeof (PvEntry) * (gsize)other->n_entries);
  memcpy (fight->fighters, other->fighters, sizeof (PvFighter) * (gsize)other->n_fighters);
}

/* Most of a fighter is room for conditions, powers and items, which few have. */
static inline gsize
get_size_in_use (const PvFighter *fighter)
{
  if (fighter->entry != 0
      && (fighter->n_conditions | fighter->figures->n_powers | fighter->sheet->items.count) == 0)
    return offsetof (PvFighter, used);
  return offsetof (PvFighter, conditions) + sizeof (PvCondition) * (gsize)fighter->n_conditions;
}

void
pv_fight_rewind (PvFight *fight, const PvFight *start)
{
  memcpy (fight, start, PV_FIGHT_HEADER_SIZE);
  memcpy (fight->entries, start->entries, sizeof (PvEntry) * (gsize)start->n_entries);
  for (PvId i = 0; i < start->n_fighters; i++)
    memcpy (&fight->fighters[i], &start->fighters[i], get_size_in_use (&start->fighters[i]));
}

void
pv_fight_free (PvFight *fight)
{
  g_aligned_free (fight->entries);
  g_aligned_free (fight->fighters);
  g_free (fight);
}

PvFighter *
pv_named_fighter_in (const PvFight *fight, const char *name)
{
  PV_FOR_EACH_FIGHTER (fighter, fight)
    if (g_str_equal (fighter->name, name))
      return (PvFighter *)fighter;
  return NULL;
}

PvEntry *
pv_named_entry_in (const PvFight *fight, const char *name)
{
  for (PvEntry *entry = fight->entries; entry < fight->entries + fight->n_entries; entry++)
    if (entry->first_member != 0 && g_str_equal (entry->name, name))
      return entry;
  return NULL;
}

char *
pv_fight_describe_time_left (const PvFight *fight, const PvTimer *timer)
{
  return fight->is_party && !fight->started ? pv_rounds_describe (timer->rounds)
                                            : pv_rounds_describe_countdown (timer->rounds);
}

const PvTimer *
pv_fight_find_timer (const PvFight *fight, const char *name)
{
  for (int i = 0; i < fight->n_timers; i++)
    if (g_strcmp0 (fight->timers[i].name, name) == 0)
      return &fight->timers[i];
  return NULL;
}

int
pv_fight_count_fighters (const PvFight *fight)
{
  int count = 0;

  PV_FOR_EACH_FIGHTER (fighter, fight)
    count++;
  return count;
}

int
pv_fight_count_members (const PvFight *fight, const PvEntry *entry)
{
  int count = 0;

  PV_FOR_EACH_MEMBER (member, fight, entry)
    count++;
  return count;
}

int
pv_fight_count_standing (const PvFight *fight, const PvEntry *entry)
{
  int count = 0;

  PV_FOR_EACH_MEMBER (member, fight, entry)
    count += pv_fighter_is_standing (member);
  return count;
}

char *
pv_fight_name_entry (const PvFight *fight, const PvEntry *entry)
{
  return entry->is_horde
             ? pv_sheet_make_plural (pv_fight_get_lead (fight, entry)->sheet, entry->name)
             : g_strdup (entry->name);
}

int
pv_fight_count_willing (const PvFight *fight, const PvEntry *entry)
{
  int count = 0;

  PV_FOR_EACH_MEMBER (member, fight, entry)
    count += pv_fighter_is_able (member) && !pv_fighter_is_fleeing (member);
  return count;
}

GPtrArray *
pv_fight_list_sides (const PvFight *fight)
{
  GPtrArray *sides = g_ptr_array_new ();

  PV_FOR_EACH_FIGHTER (fighter, fight)
    if (!g_ptr_array_find (sides, fighter->figures->side, NULL))
      g_ptr_array_add (sides, (gpointer)fighter->figures->side);
  return sides;
}

void
pv_fight_add_targets (const PvFight *fight, const PvEntry *entry, GArray *ids)
{
  PV_FOR_EACH_MEMBER (member, fight, entry)
    if (pv_fighter_is_there (member))
      g_array_append_val (ids, member->id);
}

void
pv_fight_drop_repeats (const PvFight *fight, GArray *ids)
{
  g_autofree bool *named = g_new0 (bool, (gsize)fight->n_fighters + 1);
  guint kept = 0;

  for (guint i = 0; i < ids->len; i++)
    {
      PvId id = g_array_index (ids, PvId, i);

      if (!named[id])
        g_array_index (ids, PvId, kept++) = id;
      named[id] = true;
    }
  g_array_set_size (ids, kept);
}

PV_INLINED bool
pv_fight_can_act (const PvFight *fight, const PvEntry *entry)
{
  if (entry->surprised)
    return false;
  PV_FOR_EACH_MEMBER (member, fight, entry)
    if (pv_fighter_is_able (member))
      return true;
  return false;
}

bool
pv_fight_checks_morale (const PvFight *fight, const PvEntry *entry)
{
  const PvFighter *lead = pv_fight_get_lead (fight, entry);

  if (lead->sheet->bystander || (lead->figures->in_party && lead->sheet->morale == PV_UNSET))
    return false;
  PV_FOR_EACH_MEMBER (member, fight, entry)
    if (!pv_fighter_is_defeated (member) && !pv_fighter_is_helpless (member) && !member->absent)
      return true;
  return false;
}

const PvEntry *
pv_fight_find_morale_due (const PvFight *fight)
{
  PV_FOR_EACH_ENTRY (entry, fight)
    if (entry->morale_due && pv_fight_checks_morale (fight, entry))
      return entry;
  return NULL;
}

/* A standing member of the same side, in the same place, and never the target. */
bool
pv_fight_can_be_bumped (const PvFight *fight, const PvFighter *ally, const PvFighter *attacker,
                        const PvFighter *target)
{
  return ally != attacker && ally != target && pv_fighter_is_ally (ally, attacker)
         && pv_fighter_is_standing (ally)
         && pv_fight_get_distance (fight, ally, attacker) == PV_BAND_CONTACT;
}

void
pv_fight_give_sheet (PvFight *fight, PvFighter *fighter, PvSheet *sheet)
{
  PvFigures figures = pv_ruleset_derive (fight->ruleset, sheet);

  fighter->sheet = pv_pool_keep (fight->pool, sheet, (GDestroyNotify)pv_sheet_free);
  fighter->figures = pv_pool_keep (fight->pool, g_memdup2 (&figures, sizeof figures), g_free);
}

void
pv_fight_naturalise (PvFight *fight, PvFighter *fighter)
{
  int kept = 0;

  pv_fighter_forget_the_fight (fighter);
  for (int i = 0; i < fighter->n_conditions; i++)
    if (fighter->conditions[i].opponent == 0 && fighter->conditions[i].source.upkeep == 0)
      {
        pv_fight_keep_condition (fight, pv_condition_kind_ref (fighter->conditions[i].kind));
        fighter->conditions[kept++] = fighter->conditions[i];
      }
  fighter->n_conditions = kept;
}

const PvConditionKind *
pv_fight_keep_condition (PvFight *fight, const PvConditionKind *kind)
{
  return pv_pool_keep (fight->pool, kind, (GDestroyNotify)pv_condition_kind_unref);
}

const PvTable *
pv_fight_keep_table (PvFight *fight, const PvTable *table)
{
  return pv_pool_keep (fight->pool, table, (GDestroyNotify)pv_table_unref);
}

/* A copy of a built-in condition takes its icon, where one of the user's own does not. */
static bool
is_variant (const PvConditionKind *kind, const PvConditionKind *built_in)
{
  return g_strcmp0 (kind->icon, built_in->icon != NULL ? built_in->icon : built_in->id) == 0;
}

void
pv_fight_learn_condition (PvFight *fight, const PvConditionKind *kind)
{
  const PvConditionKind *old = pv_condition_kind_find (kind->id, fight->own_conditions);
  GPtrArray *own;

  if (kind->built_in || old == kind)
    return;
  pv_fight_keep_condition (fight, pv_condition_kind_ref (kind));
  /* A built-in condition with other figures is for its bearer alone. */
  if (old != NULL && old->built_in && !(old->overridable && !is_variant (kind, old)))
    return;
  own = fight->own_conditions != NULL
            ? g_ptr_array_copy ((GPtrArray *)fight->own_conditions, NULL, NULL)
            : g_ptr_array_new ();
  g_ptr_array_remove (own, (gpointer)old);
  g_ptr_array_add (own, (gpointer)kind);
  fight->own_conditions = pv_pool_keep (fight->pool, own, (GDestroyNotify)g_ptr_array_unref);
}
