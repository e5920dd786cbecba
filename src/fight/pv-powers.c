/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fight/pv-powers.h"

#include "base/pv-text.h"
#include "fight/pv-defences.h"
#include "rules/pv-people.h"

int
pv_fighter_find_power (const PvFighter *fighter, const char *id)
{
  for (int i = 0; i < fighter->figures->n_powers; i++)
    if (fighter->figures->powers[i]->id == id || g_str_equal (fighter->figures->powers[i]->id, id))
      return i;
  return -1;
}

const PvPower *
pv_fighter_get_version (const PvFighter *fighter, int place, const char *id, const PvPower *own)
{
  return place >= 0 ? fighter->figures->powers[place] : own != NULL ? own : pv_book_find (id);
}

void
pv_fighter_carry_uses_over (PvFighter *fighter, const PvFighter *old)
{
  fighter->declared = 0;
  for (int i = 0; i < PV_MAX_OWNED_POWERS; i++)
    {
      int before = i < fighter->figures->n_powers
                       ? pv_fighter_find_power (old, fighter->figures->powers[i]->id)
                       : -1;

      fighter->used[i] = before >= 0 ? old->used[before] : 0;
      fighter->waits[i] = before >= 0 ? old->waits[before] : 0;
      if (before >= 0 && old->declared == before + 1)
        fighter->declared = i + 1;
    }
}

PvVariables
pv_fighter_get_variables (const PvFighter *fighter, const PvPower *power, int level)
{
  if (level == 0)
    level = pv_sheet_get_caster_level (fighter->sheet, power, fighter->drained);
  return (PvVariables){ power->max_level > 0 ? MIN (level, power->max_level) : level, fighter->hp };
}

char *
pv_fighter_describe_power (const PvFighter *fighter, const PvPower *power, int level)
{
  PvVariables variables = pv_fighter_get_variables (fighter, power, level);
  const PvItem *item = pv_fighter_get_holder (fighter, pv_fighter_find_power (fighter, power->id));
  GString *text = g_string_new (NULL);

  pv_text_take_sentence (text, pv_power_describe (power, &variables));
  if (item != NULL && item->cost > 1)
    pv_text_take_sentence (text, pv_item_describe_cost (item));
  return g_string_free (text, FALSE);
}

static bool
is_deaf_or_blind_to (const PvPower *power, const PvFighter *target)
{
  return ((power->needs & PV_NEEDS_VOICE) && (target->traits & PV_TRAIT_NO_VOICE))
         || ((power->needs & PV_NEEDS_SIGHT) && (target->traits & PV_TRAIT_NO_SIGHT));
}

static bool
has_withstood (const PvPower *power, const PvFighter *target)
{
  for (int i = 0; power->once && i < PV_MAX_WITHSTOOD; i++)
    if (g_strcmp0 (target->withstood[i], pv_power_get_name (power)) == 0)
      return true;
  return false;
}

static inline PvSparing
find_obstacle (const PvPower *power, const PvFighter *target)
{
  const PvTags *tags = &target->figures->tags;

  if (pv_tags_meet (&power->except, tags)
      || (pv_tags_is_empty (&power->only)
              ? pv_power_turns (power) && !pv_tags_has (tags, PV_TAG_UNDEAD)
              : !pv_tags_meet (&power->only, tags)))
    return PV_SPARED_BY_KIND;
  if (is_deaf_or_blind_to (power, target))
    return PV_SPARED_BY_SENSES;
  if (has_withstood (power, target))
    return PV_SPARED_BY_EARLIER_SAVE;
  if (pv_hit_dice_is_set (power->max_hd)
      && pv_hit_dice_compare (pv_fighter_get_hit_dice (target), power->max_hd) > 0)
    return PV_SPARED_BY_HIT_DICE;
  return PV_SPARED_UNSAID;
}

bool
pv_power_can_touch (const PvPower *power, const PvFighter *target)
{
  return find_obstacle (power, target) == PV_SPARED_UNSAID;
}

static bool
is_within (PvHitDice hit_dice, PvHitDice from, PvHitDice to)
{
  return (!pv_hit_dice_is_set (from) || pv_hit_dice_compare (hit_dice, from) >= 0)
         && (!pv_hit_dice_is_set (to) || pv_hit_dice_compare (hit_dice, to) <= 0);
}

/* Unknown hit points pass any limit. */
static PV_SELDOM bool
is_one_of (const PvWhen *when, const PvFighter *target, int level)
{
  const PvTags *tags = &target->figures->tags;
  PvHitDice hit_dice = pv_fighter_get_hit_dice (target);

  return (pv_tags_is_empty (&when->only) || pv_tags_meet (&when->only, tags))
         && !pv_tags_meet (&when->except, tags) && is_within (hit_dice, when->from_hd, when->to_hd)
         && (!when->has_from_lead || hit_dice.count - level >= when->from_lead)
         && (!when->has_to_lead || hit_dice.count - level <= when->to_lead)
         && (!when->has_large || pv_fighter_is_large (target) == when->large)
         && (when->from_hp == 0 || target->hp >= when->from_hp)
         && (when->to_hp == 0 || target->hp <= when->to_hp);
}

PV_INLINED bool
pv_effect_is_for (const PvEffect *effect, const PvFighter *target, int level)
{
  static const PvWhen anyone = { 0 };

  /* A short cut: if the padding differs, the long way gives the same answer. */
  /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison) */
  return memcmp (&effect->when, &anyone, sizeof anyone) == 0
         || is_one_of (&effect->when, target, level);
}

bool
pv_power_is_for (const PvPower *power, const PvFighter *target, int level)
{
  bool has_any = power->effects.count == 0;

  for (int i = 0; i < power->effects.count && !has_any; i++)
    has_any = pv_effect_is_for (&power->effects.items[i], target, level);
  return has_any && pv_power_can_touch (power, target);
}

PvSparing
pv_power_explain_sparing (const PvPower *power, const PvFighter *target, int level)
{
  if (target->status == PV_STATUS_DEAD || pv_power_has_effect (power, PV_EFFECT_REVIVE)
      || !pv_power_is_for (power, target, level))
    return find_obstacle (power, target);
  return pv_power_turns (power) ? PV_SPARED_BY_TURNING : PV_SPARED_BY_NUMBER;
}

bool
pv_power_allows_save (const PvPower *power, const PvFighter *user, const PvFighter *target,
                      int level)
{
  const PvPowerSave *save = &power->save;
  PvHitDice hit_dice;

  if (!save->call.allowed || (save->foes_only && user != NULL && pv_fighter_is_ally (user, target)))
    return false;
  hit_dice = pv_fighter_get_hit_dice (target);
  return is_within (hit_dice, save->from_hd, save->to_hd)
         || (save->from_lead > 0 && hit_dice.count - level >= save->from_lead);
}

const PvConditionKind *
pv_fighter_find_rot (const PvFighter *fighter)
{
  for (int i = 0; i < fighter->n_conditions; i++)
    if (fighter->conditions[i].kind->stops_cures)
      return fighter->conditions[i].kind;
  return NULL;
}

const PvConditionKind *
pv_fighter_find_ill (const PvFighter *fighter, const char *id)
{
  for (int i = 0; i < fighter->n_conditions; i++)
    if (pv_condition_kind_is_cured_as (fighter->conditions[i].kind, id))
      return fighter->conditions[i].kind;
  return NULL;
}

bool
pv_power_relieves (const PvPower *power, const PvFighter *target)
{
  for (int i = 0; i < power->effects.count; i++)
    for (char **id = power->effects.items[i].conditions; id != NULL && *id != NULL; id++)
      if (pv_fighter_find_ill (target, *id) != NULL)
        return true;
  return false;
}

/* A monster's sheet names no people. */
static bool
is_human (const PvSheet *sheet)
{
  return sheet->class != PV_CLASS_MONSTER && pv_people_of (sheet) == PV_PEOPLE_HUMAN;
}

int
pv_power_get_weakness (const PvPower *power, const PvFighter *target)
{
  const PvPowerSave *save = &power->save;
  bool is_weak = save->weak_modifier != 0
                 && is_within (pv_fighter_get_hit_dice (target), (PvHitDice){ 0 }, save->weak_hd);

  return (is_weak ? save->weak_modifier : 0)
         + (save->human_modifier != 0 && is_human (target->sheet) ? save->human_modifier : 0);
}

/* Magic resistance does not stop what a friend casts. */
PvProspect
pv_power_face (const PvPower *power, const PvFight *fight, const PvFighter *user,
               const PvFighter *target, int level, int modifier)
{
  PvTags tags = pv_fighter_get_power_tags (user, power);
  PvAnswer answer = pv_fighter_answer (target, &tags);
  PvProspect prospect = { answer.stop != NULL || !pv_power_is_for (power, target, level),
                          pv_answer_get_chance_to_pass (&answer, power->aim == PV_MEANT_FOR_FOE),
                          PV_UNSET, 0, pv_answer_get_scale (&answer) };

  if (pv_power_allows_save (power, user, target, level))
    {
      prospect.needed =
          pv_fighter_get_save_needed (target, fight, &power->save.call, &tags,
                                      modifier + pv_power_get_weakness (power, target));
      prospect.saves = CLAMP (power->save.call.check != PV_SAVE_CHECK_NONE ? prospect.needed
                                                                           : 21 - prospect.needed,
                              0, 20)
                       / 20.0;
    }
  return prospect;
}

static bool
is_candidate (const PvPower *power, const PvFighter *user, const PvFighter *target)
{
  switch (power->aim)
    {
    case PV_MEANT_FOR_SELF:
      return target == user;
    case PV_MEANT_FOR_FRIEND:
      return pv_fighter_is_ally (user, target) || power->on_foes.count > 0;
    case PV_MEANT_FOR_FOE:
      break;
    }
  return !pv_fighter_is_ally (user, target) && !pv_fighter_is_defeated (target)
         && !target->sheet->bystander;
}

GArray *
pv_power_list_candidates (const PvPower *power, const PvFight *fight, const PvFighter *user)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (PvId));

  PV_FOR_EACH_FIGHTER (target, fight)
    if ((pv_power_has_effect (power, PV_EFFECT_REVIVE) ? target->status == PV_STATUS_DEAD
                                                       : pv_fighter_is_there (target))
        && is_candidate (power, user, target) && pv_power_can_touch (power, target))
      g_array_append_val (ids, target->id);
  return ids;
}

int
pv_hit_dice_get_cost (PvHitDice hit_dice)
{
  return hit_dice.count > 0 ? hit_dice.count * PV_PARTS_OF_A_DIE
                            : MAX (1, PV_PARTS_OF_A_DIE / hit_dice.fraction);
}

typedef struct
{
  const PvFight *fight;
  const PvId *ids;
} Named;

static int
compare_strength (gconstpointer first, gconstpointer second, gpointer data)
{
  const Named *named = data;

  return pv_hit_dice_compare (pv_fighter_get_hit_dice (pv_fight_get_fighter (
                                  named->fight, named->ids[*(const int *)first])),
                              pv_fighter_get_hit_dice (pv_fight_get_fighter (
                                  named->fight, named->ids[*(const int *)second])));
}

void
pv_fight_sort_by_strength (const PvFight *fight, const PvId *ids, int *places, int count)
{
  g_qsort_with_data (places, count, sizeof (int), compare_strength, &(Named){ fight, ids });
}

void
pv_fight_keep_weakest (const PvFight *fight, GArray *ids, int hit_dice)
{
  int count = (int)ids->len;
  g_autofree PvId *named = g_memdup2 (ids->data, ids->len * sizeof (PvId));
  g_autofree int *places = g_new (int, ids->len);
  gint64 left = (gint64)hit_dice * PV_PARTS_OF_A_DIE;

  for (int i = 0; i < count; i++)
    places[i] = i;
  pv_fight_sort_by_strength (fight, named, places, count);
  g_array_set_size (ids, 0);
  for (int i = 0; i < count; i++)
    {
      const PvFighter *fighter = pv_fight_get_fighter (fight, named[places[i]]);

      if (pv_fighter_is_standing (fighter)
          && (left -= pv_hit_dice_get_cost (pv_fighter_get_hit_dice (fighter))) >= 0)
        g_array_append_val (ids, fighter->id);
    }
}

static int
get_turning_row (const PvFighter *undead)
{
  static const int by_hit_dice[] = { 1, 1, 3, 4, 4, 5, 7, 8, 9, 10, 11, 12 };

  if (undead->sheet->turn_as > 0)
    return undead->sheet->turn_as;
  return by_hit_dice[MIN (pv_fighter_get_hit_dice (undead).count, 11)];
}

/* The column is the level up to 9, then one for each two levels, up to 12. */
PvTurning
pv_turning_find (int level, const PvFighter *undead)
{
  static const int needed[] = { PV_TURN_NEVER, 20, 19, 16, 13, 10, 7, 4, PV_TURN_ALWAYS };
  int column = level <= 9 ? level : MIN (10 + (level - 10) / 2, 12);
  int row = get_turning_row (undead);
  int lead = column - row;

  return (PvTurning){ row, level > 0 ? needed[CLAMP (lead, -5, 3) + 5] : PV_TURN_NEVER, lead >= 5,
                      lead >= 7 };
}
