/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/pv-targets.h"

#include "engine/pv-aim.h"
#include "fight/pv-melee.h"

/* The best first. Foes in sight, and hidden ones, take a rank for each distance. */
enum
{
  RANK_LAST,
  RANK_IN_MELEE,
  RANK_NEIGHBOUR,
  RANK_IN_SIGHT,
  RANK_HIDDEN = RANK_IN_SIGHT + PV_BAND_OUT_OF_RANGE + 1,
  RANK_HELPLESS = RANK_HIDDEN + PV_BAND_OUT_OF_RANGE + 1,
  RANK_FLEEING,
  RANK_FALLEN,
  RANK_ALLY,
  RANK_DEAD,
};

static int
rank (const PvFight *fight, const PvFighter *attacker, const PvFighter *target,
      const PvFighter *last)
{
  if (!pv_fighter_is_standing (target))
    return target->status == PV_STATUS_DEAD ? RANK_DEAD : RANK_FALLEN;
  if (pv_fighter_is_ally (target, attacker))
    return RANK_ALLY;
  if (pv_fighter_is_defeated (target))
    return RANK_FLEEING;
  if (pv_fighter_is_helpless (target))
    return RANK_HELPLESS;
  if (target == last)
    return RANK_LAST;
  if (pv_melee_holds (attacker, target))
    return RANK_IN_MELEE;
  if (last != NULL && target->entry == last->entry)
    return RANK_NEIGHBOUR;
  return (target->sheet->hidden ? RANK_HIDDEN : RANK_IN_SIGHT)
         + (int)pv_fight_get_distance (fight, attacker, target);
}

PvId
pv_targets_suggest (const PvFight *fight, const PvFighter *attacker, const PvFighter *last)
{
  const PvFighter *best = NULL;

  PV_FOR_EACH_FIGHTER (target, fight)
    if (target != attacker
        && (best == NULL
            || rank (fight, attacker, target, last) < rank (fight, attacker, best, last)))
      best = target;
  return best != NULL ? best->id : 0;
}

static int
group_of (const PvFighter *fighter, const PvFighter *viewer)
{
  return !pv_fighter_is_standing (fighter) ? 2 + (fighter->status == PV_STATUS_DEAD)
                                           : viewer != NULL && pv_fighter_is_ally (fighter, viewer);
}

GArray *
pv_targets_list (const PvFight *fight, const PvFighter *viewer)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (PvId));

  for (int group = 0; group < 4; group++)
    PV_FOR_EACH_FIGHTER (fighter, fight)
      if (fighter != viewer && group_of (fighter, viewer) == group)
        g_array_append_val (ids, fighter->id);
  return ids;
}

static bool
is_in_reach (const PvFight *fight, const PvFighter *face, PvId id)
{
  const PvFighter *target = pv_fight_get_fighter (fight, id);

  return !target->sheet->hidden && !pv_fighter_is_defeated (target)
         && pv_aim_check_reach (fight, face, target, pv_aim_suggest_weapon (fight, face, target))
                    .code
                == PV_REFUSAL_NONE;
}

static bool
is_fought (const PvFight *fight, const PvFighter *attacker, PvId target)
{
  PV_FOR_EACH_MEMBER (member, fight, pv_fight_get_entry_of (fight, attacker))
    if (pv_fighter_is_standing (member)
        && pv_melee_holds (member, pv_fight_get_fighter (fight, target)))
      return true;
  return false;
}

/* Of two who are as beset, one who is already @fought is the less so. */
static int
weigh (const int *shares, const bool *fought, int index)
{
  return 2 * shares[index] - fought[index];
}

/* Deals @count members out in turn among the targets that @takes marks. */
static void
spread (int n_targets, int *shares, const bool *takes, const bool *fought, int count)
{
  for (; count > 0; count--)
    {
      int least = -1;

      for (int i = 0; i < n_targets; i++)
        if (takes[i] && (least < 0 || weigh (shares, fought, i) < weigh (shares, fought, least)))
          least = i;
      if (least < 0)
        return;
      shares[least]++;
    }
}

static void
withdraw (int n_targets, int *shares, const bool *fought, int count)
{
  for (; count > 0; count--)
    {
      int most = n_targets - 1;

      for (int i = most - 1; i >= 0; i--)
        if (weigh (shares, fought, i) > weigh (shares, fought, most))
          most = i;
      shares[most]--;
    }
}

void
pv_targets_share (const PvFight *fight, const PvFighter *attacker, const PvId *targets, int *shares,
                  int n_targets, int wanted)
{
  g_autofree bool *takes = g_new0 (bool, (gsize)n_targets + 1);
  g_autofree bool *fought = g_new0 (bool, (gsize)n_targets + 1);
  bool any_takes = false;
  int placed = 0;

  for (int i = 0; i < n_targets; i++)
    {
      takes[i] = is_in_reach (fight, attacker, targets[i]);
      fought[i] = is_fought (fight, attacker, targets[i]);
      any_takes = any_takes || takes[i];
      shares[i] = pv_fighter_is_defeated (pv_fight_get_fighter (fight, targets[i])) ? 0 : shares[i];
      placed += shares[i];
    }
  for (int i = 0; i < n_targets && !any_takes; i++)
    takes[i] = true;
  withdraw (n_targets, shares, fought, placed - wanted);
  spread (n_targets, shares, takes, fought, wanted - placed);
}
