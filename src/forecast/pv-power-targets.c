/* SPDX-License-Identifier: GPL-3.0-or-later */

/* On whom a power would be used, and what that is worth. */

#include "fight/pv-defences.h"
#include "fight/pv-powers.h"
#include "forecast/pv-tactician.h"

/* A help that lasts is cast by this round or not at all, and never while no foe can act. */
#define LAST_EARLY_ROUND 2
/* Harm to a friend counts so much more than harm to a foe. */
#define PRICE_OF_A_FRIEND 1.5F
/* And what is left must beat an aim that harms no friend by this much. */
#define FAR_BETTER 2
#define FAVOUR_OF_THE_FIRST_KIND 4
#define CHANCE_TO_DISPEL 0.5F
#define SMALL_RELIEF 0.2F
/* A fire that would free a foe from a web comes after all that would leave it there. */
#define LAST_RESORT 0.05F

typedef struct
{
  PvAct *act;
  PvTactician *tactician;
  const PvFighter *user;
  const PvKind *kind;
  const PvPower *power;
  const PvPowerNotes *notes;
  int most;
} Aim;

/* Keeps those with the greatest keys. */
static PV_INLINED void
offer (const Aim *aim, const PvFighter *target, float worth, float key)
{
  PvAct *act = aim->act;
  int place = act->n_targets;

  if (worth <= 0 || aim->most <= 0 || (place == aim->most && key <= act->keys[place - 1]))
    return;
  if (place == aim->most)
    place--;
  else
    act->n_targets++;
  for (; place > 0 && act->keys[place - 1] < key; place--)
    {
      act->keys[place] = act->keys[place - 1];
      act->worths[place] = act->worths[place - 1];
      act->targets[place] = act->targets[place - 1];
    }
  act->keys[place] = key;
  act->worths[place] = worth;
  act->targets[place] = target->id;
}

static bool
bears (const PvFighter *fighter, const char *id)
{
  for (int i = 0; i < fighter->n_conditions; i++)
    if (fighter->conditions[i].kind->id == id || g_str_equal (fighter->conditions[i].kind->id, id))
      return true;
  return false;
}

static bool
is_already_under (const PvFighter *target, const PvEffects *effects)
{
  for (int i = 0; target->n_conditions > 0 && i < effects->count; i++)
    if (effects->items[i].condition != NULL && bears (target, effects->items[i].condition->id))
      return true;
  return false;
}

static bool
would_set_free (const Aim *aim, const PvFighter *foe)
{
  for (int i = 0; i < foe->n_conditions; i++)
    if (pv_tags_meet (&foe->conditions[i].kind->ends_on, &aim->power->tags))
      return true;
  return false;
}

/* Of a foe who cannot act. A side that is hurt does not wait for it to break free. */
static PV_SELDOM bool
is_worth_wounding (const Aim *aim, const PvFighter *foe)
{
  PvTactician *self = aim->tactician;

  return self->moods[aim->kind->in_party].is_stuck
         || (!pv_is_left_for_last (foe) && !would_set_free (aim, foe)
             && pv_situation_get_plight (self, aim->kind) >= PV_PLIGHT_HURT
             && pv_situation_is_lull (self));
}

/* Conditions are what the playbook does not know of. */
static PvEffectOdds
mind_conditions (const Aim *aim, const PvFighter *foe, PvEffectOdds odds)
{
  PvTags tags = pv_fighter_get_power_tags (aim->user, aim->power);

  if (aim->tactician->playbook->has_wards && pv_fighter_answer (foe, &tags).stop != NULL)
    return (PvEffectOdds){ 0 };
  if (is_already_under (foe, &aim->power->effects))
    return (PvEffectOdds){ aim->power->effects.count > 1 ? odds.damage : 0 };
  if (!(foe->traits & PV_TRAIT_NO_ACTION))
    return odds;
  if (!is_worth_wounding (aim, foe))
    return (PvEffectOdds){ 0 };
  return (PvEffectOdds){ odds.damage * (would_set_free (aim, foe) ? LAST_RESORT : 1) };
}

static inline float
weigh_on_foe (const Aim *aim, const PvFighter *foe, float times)
{
  const PvKind *its_kind = pv_kind_of (aim->tactician, foe);
  PvEffectOdds odds =
      pv_playbook_match (aim->tactician->playbook, aim->kind, its_kind)->powers[aim->act->place];
  float hp = (float)foe->hp;

  if (foe->n_conditions > 0)
    odds = mind_conditions (aim, foe, odds);
  if (aim->notes->scales_with_hp)
    times *= (float)aim->user->hp / (float)aim->kind->model.hp;
  return its_kind->lure * MIN (odds.damage * times + odds.disables * hp, hp);
}

static const PvFighter *
get_target (const Aim *aim, int place)
{
  return &aim->tactician->fight->fighters[aim->act->targets[place] - 1];
}

/* Repeats go to as few targets as they can fell. */
static void
spread_repeats (const Aim *aim)
{
  PvAct *act = aim->act;
  float repeats = aim->notes->repeats;
  float damage =
      pv_matchup_of (aim->tactician, aim->kind, get_target (aim, 0))->powers[act->place].damage
      * repeats;

  act->n_targets = CLAMP ((int)(damage / get_target (aim, 0)->hp), 1,
                          MIN (act->n_targets, MAX ((int)repeats, 1)));
  for (int i = 0; i < act->n_targets; i++)
    act->worths[i] = weigh_on_foe (aim, get_target (aim, i), repeats / act->n_targets);
}

/* A turning's budget is in heads, and any other in hit dice. */
static float
get_share_within_budget (const Aim *aim)
{
  float cost = 0;

  for (int i = 0; i < aim->act->n_targets; i++)
    cost += aim->notes->play == PV_PLAY_TURNING
                ? PV_PARTS_OF_A_DIE
                : pv_hit_dice_get_cost (pv_fighter_get_hit_dice (get_target (aim, i)));
  return MIN (aim->notes->budget * PV_PARTS_OF_A_DIE / cost, 1);
}

/* A touch is a blow at contact, and obeys the ranks. It is no use to lay open a foe whom no weapon
 * hurts. */
static bool
is_out_of_reach (const Aim *aim, const PvFighter *foe)
{
  const PvPower *power = aim->power;

  if ((power->once || power->needs != 0) && !pv_power_can_touch (power, foe))
    return true;
  if (aim->notes->only_exposes && !pv_situation_can_strike (aim->tactician, aim->kind, foe))
    return true;
  return power->touch && !power->ranged
         && (pv_fight_get_distance (aim->tactician->fight, aim->user, foe) != PV_BAND_CONTACT
             || pv_targeting_is_shielded (aim->tactician, foe));
}

/* Foes who spread their blows spread their powers too. */
static PV_INLINED void
offer_foe (const Aim *aim, const PvFighter *foe, float worth)
{
  PvTactician *self = aim->tactician;
  float key = worth;

  if (!self->foes->is_ordered && !aim->kind->in_party)
    key *= (float)pv_random_die (&self->choices, 256);
  else if (pv_kind_of (self, foe) == self->foes->first_kind)
    key *= FAVOUR_OF_THE_FIRST_KIND;
  offer (aim, foe, worth, key);
}

static void
sum_up (const Aim *aim)
{
  for (int i = 0; i < aim->act->n_targets; i++)
    aim->act->worth += aim->act->worths[i];
  if (aim->notes->budget > 0 && aim->act->n_targets > 0)
    aim->act->worth *= get_share_within_budget (aim);
}

/* Whether an area on @foe would catch a friend that it harms, other than its user. */
static inline bool
is_among_friends (const Aim *aim, const PvFighter *foe)
{
  return (aim->tactician->parts[foe->id].engaged & aim->notes->harms) != 0;
}

/* Whether it would catch its user, unless that foe is at its edge. */
static inline bool
is_too_close (const Aim *aim, const PvFighter *foe)
{
  return aim->tactician->parts[foe->id].is_on_user && !aim->notes->spares_user
         && (aim->notes->harms & pv_kind_get_bit (aim->kind));
}

/* Offers the foes in its reach; those among friends only @at_any_cost. One of those who are on its
 * user can be at the edge of an area. Returns: (nullable): the best of those left among friends */
static PV_INLINED const PvFighter *
offer_foes (const Aim *aim, bool at_any_cost)
{
  const PvFoes *foes = aim->tactician->foes;
  bool is_choosy =
      aim->power->once || aim->power->needs != 0 || aim->power->touch || aim->notes->only_exposes;
  float times = MAX (aim->notes->repeats, 1);
  const PvFighter *like = NULL; /* the last one weighed */
  const PvFighter *left = NULL, *at_edge = NULL;
  float worth = 0, worth_left = 0, worth_at_edge = 0;

  for (const PvLine *line = foes->ranks; line < foes->ranks + 2; line++)
    for (int i = line->first, weighed = 0; i < line->count && weighed < PV_MOST_WEIGHED; i++)
      {
        const PvFighter *foe = line->items[i];

        if (!foe->fights || (is_choosy && is_out_of_reach (aim, foe)))
          continue;
        if (like == NULL || foe->figures != like->figures || foe->hp != like->hp
            || (foe->n_conditions | like->n_conditions) != 0)
          worth = weigh_on_foe (aim, foe, times);
        like = foe;
        if (aim->notes->harms != 0 && !at_any_cost && is_among_friends (aim, foe))
          {
            left = worth > worth_left ? foe : left;
            worth_left = MAX (worth, worth_left);
          }
        else if (aim->notes->harms != 0 && is_too_close (aim, foe))
          {
            at_edge = worth > worth_at_edge ? foe : at_edge;
            worth_at_edge = MAX (worth, worth_at_edge);
          }
        else
          {
            weighed += worth > 0;
            offer_foe (aim, foe, worth);
          }
      }
  if (at_edge != NULL)
    offer_foe (aim, at_edge, worth_at_edge);
  return left;
}

/* Returns: (nullable): the ally at @index, if the area harms it and it is in melee with @foe */
static const PvFighter *
get_friend_at_risk (const Aim *aim, int index, const PvFighter *foe)
{
  const PvFighter *friend = &aim->tactician->fight->fighters[aim->kind->allies[index] - 1];

  return friend != aim->user && friend->fights && pv_are_in_melee (friend, foe)
                 && (aim->notes->harms & pv_kind_get_bit (pv_kind_of (aim->tactician, friend)))
             ? friend
             : NULL;
}

/* A bolt passes over the heads of those who fight a large foe, and any area can be laid on the far
 * end of a huge one. It then catches nobody else. */
static void
aim_high (const Aim *aim, const PvFighter *foe)
{
  PvSize size = pv_fighter_get_size (foe);

  if (size < (aim->notes->is_bolt ? PV_SIZE_LARGE : PV_SIZE_HUGE))
    return;
  for (int i = 0; i < aim->kind->n_allies; i++)
    {
      const PvFighter *friend = get_friend_at_risk (aim, i, foe);

      if (friend != NULL && pv_fighter_get_size (friend) >= size)
        return;
    }
  offer_foe (aim, foe, weigh_on_foe (aim, foe, 1));
}

/* A blow that fells a friend costs all that it is worth. */
static float
weigh_on_friend (const Aim *aim, const PvFighter *friend)
{
  PvEffectOdds odds = pv_matchup_of (aim->tactician, aim->kind, friend)->powers[aim->act->place];
  float lost = odds.damage >= (float)friend->hp ? (float)friend->max_hp
                                                : odds.damage + odds.disables * (float)friend->hp;

  return PRICE_OF_A_FRIEND * pv_kind_of (aim->tactician, friend)->weight * lost;
}

/* Everyone in the melee suffers it. The friends are named first, since they are nearest. */
static void
aim_into_the_melee (const Aim *aim)
{
  PvAct *act = aim->act;
  PvId targets[2 * PV_MOST_WEIGHED];
  int count = 0;

  offer_foes (aim, true);
  sum_up (aim);
  for (int i = 0; i < aim->kind->n_allies; i++)
    {
      const PvFighter *friend = NULL;

      for (int j = 0; j < act->n_targets && friend == NULL; j++)
        friend = get_friend_at_risk (aim, i, get_target (aim, j));
      if (friend == NULL)
        continue;
      targets[count++] = friend->id;
      act->worth -= weigh_on_friend (aim, friend);
    }
  memcpy (targets + count, act->targets, sizeof (PvId) * (gsize)act->n_targets);
  act->n_targets += count;
  memcpy (act->targets, targets, sizeof (PvId) * (gsize)act->n_targets);
}

/* The ways to reach @foe among friends, if they do better. Only a side that is losing harms its
 * own, and only with wounds: one that holds could take the friends and miss the foes. */
static PV_SELDOM void
brave_the_melee (Aim aim, const PvFighter *foe)
{
  PvAct *best = aim.act;
  PvAct other = { best->place };

  aim.act = &other;
  aim_high (&aim, foe);
  sum_up (&aim);
  if (other.worth > best->worth)
    *best = other;
  if (!pv_power_has_effect (aim.power, PV_EFFECT_DAMAGE)
      || pv_situation_get_plight (aim.tactician, aim.kind) < PV_PLIGHT_BAD
      || !pv_situation_is_losing (aim.tactician, aim.kind, foe))
    return;
  other = (PvAct){ best->place };
  aim_into_the_melee (&aim);
  if (other.worth > FAR_BETTER * best->worth)
    *best = other;
}

static void
aim_at_foes (const Aim *aim)
{
  const PvFighter *among_friends;

  /* The blind can touch, or fill an area, but single nobody out from afar. */
  if ((aim->user->traits & PV_TRAIT_NO_SIGHT) && !aim->power->count.any && !aim->power->touch)
    return;
  if (aim->notes->harms != 0)
    pv_situation_look_at_melee (aim->tactician, aim->user);
  among_friends = offer_foes (aim, false);
  if (aim->notes->repeats > 0 && aim->act->n_targets > 0)
    spread_repeats (aim);
  sum_up (aim);
  if (among_friends != NULL && aim->kind->n_allies <= PV_MOST_WEIGHED)
    brave_the_melee (*aim, among_friends);
}

static int
count_friends (const Aim *aim)
{
  return aim->power->aim == PV_MEANT_FOR_SELF ? 1 : MIN (aim->kind->n_allies, PV_MOST_WEIGHED);
}

/* In a crowd, itself and a few others. */
static const PvFighter *
get_friend (const Aim *aim, int index)
{
  const PvKind *kind = aim->kind;
  const PvFighter *fighters = aim->tactician->fight->fighters;
  const PvFighter *friend;

  if (aim->power->aim == PV_MEANT_FOR_SELF)
    return aim->user;
  if (kind->n_allies <= PV_MOST_WEIGHED)
    return &fighters[kind->allies[index] - 1];
  friend = &fighters[kind->allies[(aim->user->id + index) % kind->n_allies] - 1];
  return index == 0            ? aim->user
         : friend != aim->user ? friend
                               : &fighters[kind->allies[aim->user->id % kind->n_allies] - 1];
}

static float
weigh_relief (const Aim *aim, const PvFighter *friend)
{
  const PvEffects *effects = &aim->power->effects;
  float share = 0;

  for (int i = 0; i < effects->count; i++)
    for (char **id = effects->items[i].conditions; id != NULL && *id != NULL; id++)
      if (bears (friend, *id))
        share += pv_can_fight (friend) ? SMALL_RELIEF : 1;
  return share;
}

static float
get_gain (const Aim *aim, const PvFighter *target, const PvEffects *effects)
{
  if (!pv_can_fight (target) || is_already_under (target, effects))
    return 0;
  return pv_matchup_of (aim->tactician, aim->kind, target)->powers[aim->act->place].disables;
}

static void
aim_at_friends (const Aim *aim, PvTiming timing)
{
  PvTactician *self = aim->tactician;
  bool is_early =
      (self->fight->round <= LAST_EARLY_ROUND + (timing == PV_TIMING_FIRST) || aim->power->of_item)
      && !pv_situation_is_lull (self);

  if (!is_early && !aim->notes->relieves)
    return;
  if (aim->notes->is_blessing)
    pv_situation_look_at_melee (self, aim->user);
  for (int i = 0; i < count_friends (aim); i++)
    {
      const PvFighter *friend = get_friend (aim, i);
      const PvPart *part = &self->parts[friend->id];
      float worth = is_early ? get_gain (aim, friend, &aim->power->effects) : 0;

      if (aim->notes->relieves && friend->n_conditions > 0 && friend->status == PV_STATUS_UP
          && !friend->absent)
        worth += weigh_relief (aim, friend);
      worth *= part->kind->weight * (float)friend->hp;
      if (!aim->notes->is_blessing || part->engaged == 0)
        offer (aim, friend, worth, worth);
    }
  for (const PvLine *line = self->foes->ranks;
       line < self->foes->ranks + 2 && is_early && aim->power->on_foes.count > 0; line++)
    for (int i = 0; i < MIN (line->count, PV_MOST_WEIGHED); i++)
      {
        const PvFighter *foe = line->items[i];
        float worth = get_gain (aim, foe, &aim->power->on_foes) * pv_kind_of (self, foe)->lure
                      * (float)foe->hp;

        offer (aim, foe, worth, worth);
      }
}

/* What its spells take out of the fight, or add if negative. */
static float
weigh_spells_on (const Aim *aim, const PvFighter *bearer)
{
  float share = 0;

  for (int i = 0; i < bearer->n_conditions && pv_fighter_is_standing (bearer); i++)
    if (bearer->conditions[i].source.is_magic && bearer->conditions[i].rounds != 1)
      share += pv_weigh_condition (bearer->conditions[i].kind, bearer,
                                   &pv_kind_of (aim->tactician, bearer)->dangers);
  return CHANCE_TO_DISPEL * CLAMP (share, -1, 1) * (float)bearer->hp;
}

static void
aim_at_spells (const Aim *aim)
{
  PvTactician *self = aim->tactician;

  for (int i = 0; i < count_friends (aim); i++)
    {
      const PvFighter *friend = get_friend (aim, i);
      float worth = weigh_spells_on (aim, friend) * pv_kind_of (self, friend)->weight;

      offer (aim, friend, worth, worth);
    }
  for (const PvLine *line = self->foes->ranks; line < self->foes->ranks + 2; line++)
    for (int i = 0; i < MIN (line->count, PV_MOST_WEIGHED); i++)
      {
        float worth =
            -weigh_spells_on (aim, line->items[i]) * pv_kind_of (self, line->items[i])->lure;

        offer (aim, line->items[i], worth, worth);
      }
}

static bool
can_cure (const Aim *aim, const PvFighter *friend)
{
  return (friend->status == PV_STATUS_DEAD) == aim->notes->revives && !friend->absent
         && !(friend->traits & PV_TRAIT_OUT)
         && (aim->notes->revives || pv_fighter_find_rot (friend) == NULL)
         && pv_power_can_touch (aim->power, friend);
}

static bool
would_stand (const Aim *aim, const PvFighter *friend)
{
  return aim->notes->revives || friend->hp + aim->notes->most_healing > 0;
}

/* The worst hurt comes first. */
static void
offer_patient (const Aim *aim, const PvFighter *friend)
{
  float missing = (float)(friend->max_hp - friend->hp);
  float worth = MIN (missing, MAX (aim->notes->healing, 1)) * missing / (float)friend->max_hp;

  if (can_cure (aim, friend))
    offer (aim, friend, worth, worth);
}

static void
aim_at_the_hurt (const Aim *aim, PvTiming timing)
{
  int thirds = timing == PV_TIMING_FIRST ? 2 : timing == PV_TIMING_NEED ? 0 : 1;

  for (int i = 0, count = count_friends (aim); i < count; i++)
    {
      const PvFighter *friend = get_friend (aim, i);

      if ((friend->status != PV_STATUS_UP || 3 * friend->hp < thirds * friend->max_hp)
          && would_stand (aim, friend))
        offer_patient (aim, friend);
    }
}

static Aim
begin (PvAct *act, PvTactician *self, const PvFighter *user, int place)
{
  const PvKind *kind = pv_kind_of (self, user);

  act->place = place;
  act->worth = 0;
  act->n_targets = 0;
  return (Aim){ act,
                self,
                user,
                kind,
                user->figures->powers[place],
                &kind->powers[place],
                MIN (kind->powers[place].most, PV_MOST_WEIGHED) };
}

void
pv_act_aim (PvAct *act, PvTactician *self, const PvFighter *user, int place, PvTiming timing)
{
  Aim aim = begin (act, self, user, place);

  switch (aim.notes->play)
    {
    case PV_PLAY_ON_FOES:
    case PV_PLAY_TURNING:
      aim_at_foes (&aim);
      return;
    case PV_PLAY_CURE:
      aim_at_the_hurt (&aim, timing);
      break;
    case PV_PLAY_HELP:
      aim_at_friends (&aim, timing);
      break;
    case PV_PLAY_DISPEL:
      aim_at_spells (&aim);
      break;
    case PV_PLAY_SUMMON:
      offer (&aim, user, aim.notes->summoned, 1);
      break;
    case PV_PLAY_NEVER:
      break;
    }
  sum_up (&aim);
}

/* A potion or a charge is for one who would otherwise be carried. */
void
pv_act_aim_at_leisure (PvAct *act, PvTactician *self, const PvFighter *user, int place)
{
  Aim aim = begin (act, self, user, place);
  bool is_kept = aim.power->of_item && self->tactics.powers != PV_SPEND_FREELY;

  for (int i = 0; i < count_friends (&aim); i++)
    {
      const PvFighter *friend = get_friend (&aim, i);

      if (is_kept ? friend->status != PV_STATUS_UP
                  : friend->max_hp - friend->hp >= aim.notes->healing
                        || 2 * friend->hp < friend->max_hp)
        offer_patient (&aim, friend);
    }
  sum_up (&aim);
}

bool
pv_act_would_raise (PvTactician *self, const PvFighter *user, int place, const PvFighter *friend)
{
  PvAct act;
  Aim aim = begin (&act, self, user, place);

  return aim.notes->play == PV_PLAY_CURE && aim.power->aim != PV_MEANT_FOR_SELF
         && can_cure (&aim, friend) && would_stand (&aim, friend);
}
