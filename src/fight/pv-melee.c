/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fight/pv-melee.h"

PV_INLINED void
pv_melee_join (PvFighter *attacker, const PvFighter *target)
{
  PvId moved = target->id;

  for (int place = 0; place < PV_MAX_STRUCK; place++)
    {
      PvId there = attacker->struck[place];

      attacker->struck[place] = moved;
      if (there == target->id || there == 0)
        return;
      moved = there;
    }
}

void
pv_melee_leave (PvFight *fight, PvFighter *fighter)
{
  memset (fighter->struck, 0, sizeof fighter->struck);
  PV_FOR_EACH_FIGHTER (other, fight)
    for (int i = 0; i < PV_MAX_STRUCK && other->struck[i] != 0; i++)
      if (other->struck[i] == fighter->id)
        {
          memmove (other->struck + i, other->struck + i + 1,
                   (gsize)(PV_MAX_STRUCK - 1 - i) * sizeof (PvId));
          other->struck[PV_MAX_STRUCK - 1] = 0;
        }
}

static bool
holds (const PvFight *fight, const PvFighter *attacker, int place)
{
  const PvFighter *target = pv_fight_get_fighter (fight, attacker->struck[place]);

  return target != NULL && pv_fighter_is_standing (attacker) && pv_fighter_is_standing (target);
}

GArray *
pv_melee_list (const PvFight *fight, const PvId *ids, int count)
{
  g_autofree bool *is_named = g_new0 (bool, (gsize)fight->n_fighters + 1);
  g_autofree bool *is_engaged = g_new0 (bool, (gsize)fight->n_fighters + 1);
  GArray *engaged = g_array_new (FALSE, FALSE, sizeof (PvId));

  for (int i = 0; i < count; i++)
    is_named[ids[i]] = true;
  PV_FOR_EACH_FIGHTER (attacker, fight)
    for (int i = 0; i < PV_MAX_STRUCK; i++)
      if (holds (fight, attacker, i))
        {
          is_engaged[attacker->id] |= is_named[attacker->struck[i]];
          is_engaged[attacker->struck[i]] |= is_named[attacker->id];
        }
  for (PvId id = 1; id <= fight->n_fighters; id++)
    if (is_engaged[id] && !is_named[id])
      g_array_append_val (engaged, id);
  return engaged;
}

static void
free_list (gpointer list)
{
  if (list != NULL)
    g_array_unref (list);
}

static void
add (GPtrArray *lists, PvId id, PvId other)
{
  if (lists->pdata[id - 1] == NULL)
    lists->pdata[id - 1] = g_array_new (FALSE, FALSE, sizeof (PvId));
  g_array_append_val (lists->pdata[id - 1], other);
}

static bool
has_struck (const PvFighter *attacker, PvId target)
{
  for (int i = 0; i < PV_MAX_STRUCK; i++)
    if (attacker->struck[i] == target)
      return true;
  return false;
}

bool
pv_melee_holds (const PvFighter *a, const PvFighter *b)
{
  return has_struck (a, b->id) || has_struck (b, a->id);
}

GPtrArray *
pv_melee_list_all (const PvFight *fight)
{
  GPtrArray *lists = g_ptr_array_new_with_free_func (free_list);

  g_ptr_array_set_size (lists, fight->n_fighters);
  PV_FOR_EACH_FIGHTER (attacker, fight)
    for (int i = 0; i < PV_MAX_STRUCK; i++)
      {
        PvId target = attacker->struck[i];

        if (!holds (fight, attacker, i)
            || (target < attacker->id && has_struck (&fight->fighters[target - 1], attacker->id)))
          continue;
        add (lists, attacker->id, target);
        add (lists, target, attacker->id);
      }
  return lists;
}
