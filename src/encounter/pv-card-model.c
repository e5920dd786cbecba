/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "encounter/pv-card-model.h"

#include "base/pv-distance.h"
#include "base/pv-text.h"
#include "engine/pv-aim.h"
#include "fight/pv-condition-words.h"
#include "fight/pv-defences.h"
#include "fight/pv-fight-enums.h"
#include "fight/pv-powers.h"

#include "rules/pv-labels.h"
#include "rules/pv-rules-enums.h"

#include <glib/gi18n.h>

const PvFact pv_card_model_facts[] = {
  { "name", PV_FACT_TEXT, offsetof (PvCardModel, name) },
  { "title", PV_FACT_TEXT, offsetof (PvCardModel, title) },
  { "side", PV_FACT_TEXT, offsetof (PvCardModel, side) },
  { "icon", PV_FACT_TEXT, offsetof (PvCardModel, icon) },
  { "mark", PV_FACT_TEXT, offsetof (PvCardModel, mark) },
  { "hindrance", PV_FACT_TEXT, offsetof (PvCardModel, hindrance) },
  { "gist", PV_FACT_TEXT, offsetof (PvCardModel, gist) },
  { "status", PV_FACT_ENUM, offsetof (PvCardModel, status), pv_status_get_type },
  { "fallen", PV_FACT_FLAG, offsetof (PvCardModel, fallen) },
  { "hp", PV_FACT_NUMBER, offsetof (PvCardModel, hp) },
  { "health", PV_FACT_REAL, offsetof (PvCardModel, health) },
  { "hp-figure", PV_FACT_TEXT, offsetof (PvCardModel, hp_figure) },
  { "hp-detail", PV_FACT_TEXT, offsetof (PvCardModel, hp_detail) },
  { "armour-class", PV_FACT_TEXT, offsetof (PvCardModel, armour_class) },
  { "armour-base", PV_FACT_TEXT, offsetof (PvCardModel, armour_base) },
  { "armour-sum", PV_FACT_TEXT, offsetof (PvCardModel, armour_sum) },
  { "attack-label", PV_FACT_TEXT, offsetof (PvCardModel, attack_label) },
  { "attack", PV_FACT_TEXT, offsetof (PvCardModel, attack) },
  { "attack-base", PV_FACT_TEXT, offsetof (PvCardModel, attack_base) },
  { "attack-sum", PV_FACT_TEXT, offsetof (PvCardModel, attack_sum) },
  { "score", PV_FACT_TEXT, offsetof (PvCardModel, score) },
  { "pinned", PV_FACT_FLAG, offsetof (PvCardModel, pinned) },
  { "playing", PV_FACT_FLAG, offsetof (PvCardModel, playing) },
  { "played", PV_FACT_FLAG, offsetof (PvCardModel, played) },
  { "wait", PV_FACT_TEXT, offsetof (PvCardModel, wait) },
  { "state", PV_FACT_TEXT, offsetof (PvCardModel, state) },
  { "hidden", PV_FACT_FLAG, offsetof (PvCardModel, hidden) },
  { "alias", PV_FACT_TEXT, offsetof (PvCardModel, alias) },
  { "notes", PV_FACT_TEXT, offsetof (PvCardModel, notes) },
  { "special", PV_FACT_TEXT, offsetof (PvCardModel, special) },
  { "defences", PV_FACT_TEXT, offsetof (PvCardModel, defences) },
  { "temporary", PV_FACT_TEXT, offsetof (PvCardModel, temporary) },

  { "members", PV_FACT_CHIPS, offsetof (PvCardModel, members) },
  { "weapons", PV_FACT_CHIPS, offsetof (PvCardModel, weapons) },
  { "conditions", PV_FACT_CHIPS, offsetof (PvCardModel, conditions) },

  { NULL },
};

static void
append_term (GString *sum, const char *cause, int change)
{
  g_autofree char *figure = pv_text_signed (change);

  if (change != 0)
    g_string_append_printf (sum, "\n%s  %s", figure, cause);
}

/* The base, then a line for each thing that changes it, in the game's notation. */
static char *
explain_sum (const PvFight *fight, const PvFighter *fighter, const char *base, bool of_armour,
             int of_strength)
{
  int better = fight->ruleset->descending ? -1 : 1;
  int unexplained = of_armour ? -fighter->armour_penalty : fighter->attack_modifier;
  GString *sum = g_string_new (NULL);

  g_string_printf (sum, _ ("Base: %s"), base);
  for (int i = 0; i < fighter->n_conditions; i++)
    {
      const PvConditionKind *kind = fighter->conditions[i].kind;
      int gain = of_armour ? -kind->armour_penalty : kind->attack;

      if (!pv_fighter_is_in_force (fighter, &fighter->conditions[i]))
        continue;
      append_term (sum, pv_condition_kind_get_label (kind), better * gain);
      unexplained -= gain;
    }
  if (!of_armour)
    {
      append_term (sum, _ ("Lost levels"), -better * fighter->drain_penalty);
      unexplained += fighter->drain_penalty;
      append_term (sum, _ ("Strength"), better * of_strength);
    }
  append_term (sum, fighter->size_change != 0 ? _ ("Size") : _ ("Magic"), better * unexplained);
  if (of_armour && fighter->charging)
    append_term (sum, _ ("Charge"), -better * PV_CHARGE_PENALTY);
  return g_string_free (sum, FALSE);
}

int
pv_card_model_find_weapon (const PvFight *fight, const PvFighter *fighter, const char *last,
                           const PvFighter *target)
{
  int weapon = last != NULL && fighter->figures->n_routine == 0 && !fighter->sheet->two_weapons
                   ? pv_sheet_find_weapon (fighter->sheet, last)
                   : -1;

  if (weapon >= 0 && weapon < fighter->sheet->weapons.count
      && pv_aim_check_weapon (fighter, weapon).code == PV_REFUSAL_NONE
      && (target == NULL
          || pv_aim_check_reach (fight, fighter, target, weapon).code == PV_REFUSAL_NONE))
    return weapon;
  return pv_aim_suggest_weapon (fight, fighter, target);
}

static void
state_figures (PvCardModel *facts, const PvFight *fight, const PvFighter *face, const char *weapon)
{
  const PvRuleset *ruleset = fight->ruleset;
  int place = pv_card_model_find_weapon (fight, face, weapon, NULL);
  int bonus = face->figures->weapons[place].attack_bonus;
  int of_strength = pv_fighter_has_other_strength (face)
                        ? pv_fighter_get_strength_gain (face, fight, place).attack_bonus
                        : 0;
  g_autofree char *armour =
      pv_text_number (pv_ruleset_convert (ruleset, face->figures->armour_class));
  g_autofree char *attack = pv_ruleset_format_attack (ruleset, bonus);

  facts->armour_class =
      pv_text_number (pv_ruleset_convert (ruleset, pv_fighter_get_armour_class (face)));
  facts->attack = pv_ruleset_format_attack (ruleset, bonus + face->attack_modifier + of_strength);
  facts->armour_base =
      g_str_equal (armour, facts->armour_class) ? NULL : g_strdup_printf ("(%s)", armour);
  facts->attack_base =
      g_str_equal (attack, facts->attack) ? NULL : g_strdup_printf ("(%s)", attack);
  facts->armour_sum =
      facts->armour_base != NULL ? explain_sum (fight, face, armour, true, 0) : NULL;
  facts->attack_sum =
      facts->attack_base != NULL ? explain_sum (fight, face, attack, false, of_strength) : NULL;
  facts->attack_label = g_strdup (pv_ruleset_get_attack_label (ruleset));
}

static void
state_health (PvCardModel *facts, const PvFight *fight, const PvEntry *entry, const PvFighter *face)
{
  double left = 0;
  double full = 0;

  facts->fallen = true;
  facts->hidden = true;
  PV_FOR_EACH_MEMBER (member, fight, entry)
    {
      left += MAX (member->hp, 0);
      full += member->max_hp;
      facts->hp = pv_add_total (facts->hp, entry->is_horde && pv_fighter_knows_hp (member)
                                               ? MAX (member->hp, 0)
                                               : member->hp);
      facts->fallen = facts->fallen && !pv_fighter_is_standing (member);
      facts->hidden = facts->hidden && member->sheet->hidden;
    }
  facts->temporary = !entry->is_horde && face->temp_hp > 0 ? pv_text_signed (face->temp_hp) : NULL;
  facts->health = full > 0 ? left / full : -1;
  if (entry->is_horde)
    {
      int standing = pv_fight_count_standing (fight, entry);
      int members = pv_fight_count_members (fight, entry);

      /* Once none fights on, those who are alive still count: captives are not "×0". */
      if (standing == 0)
        PV_FOR_EACH_MEMBER (member, fight, entry)
          standing += member->status == PV_STATUS_UP && !pv_fighter_has_escaped (member);
      facts->hp_figure = g_strdup_printf ("×%d", standing);
      facts->hp_detail = standing < members ? g_strdup_printf (_ ("of %d"), members) : NULL;
      return;
    }
  facts->hp_figure = pv_text_number (pv_fighter_knows_hp (face) ? face->hp : -face->hp);
  facts->hp_detail =
      pv_fighter_knows_hp (face) ? g_strdup_printf ("/ %d", face->max_hp) : g_strdup (_ ("taken"));
}

int
pv_card_model_get_save (const PvFight *fight, const PvFighter *face, PvSave save)
{
  PvSaveCall call = { true, save, .unnamed = !fight->ruleset->saves_by_category };

  return pv_fighter_get_save_needed (face, fight, &call, NULL, 0);
}

char *
pv_card_model_describe_figures (const PvFight *fight, const PvFighter *face)
{
  /* That a hero is a person goes without saying. */
  g_autofree char *kind = pv_tags_describe (&face->sheet->tags);
  bool is_monster = face->sheet->class == PV_CLASS_MONSTER;
  g_autofree char *level = is_monster ? pv_hit_dice_to_string (pv_fighter_get_hit_dice (face))
                                      : pv_labels_name_classes (face->sheet, face->drained);
  GString *text = g_string_new (NULL);

  g_string_printf (text, is_monster ? _ ("%s HD") : "%s", level);
  if (!face->figures->in_party)
    g_string_append_printf (g_string_append (text, " · "), _ ("Morale %d · %d XP"),
                            face->sheet->morale != PV_UNSET ? face->sheet->morale
                                                            : fight->ruleset->default_morale,
                            pv_sheet_get_experience (face->sheet));
  if (*kind != '\0')
    g_string_append_printf (text, " · %s", kind);
  return g_string_free (text, FALSE);
}

char *
pv_card_model_describe_budget (const PvFight *fight, const PvFighter *face, int weapon)
{
  int blows = pv_budget_count_blows (fight, face, weapon);
  bool can_act = pv_budget_check_action (fight, face).code == PV_REFUSAL_NONE;
  g_autofree char *move = pv_distance_describe (pv_fighter_get_metres_a_move (face));

  if (fight->turn != face->entry || !pv_fighter_is_able (face))
    return NULL;

  if (!can_act && blows == 0)
    return g_strdup (_ ("Nothing left this turn"));
  if (blows == 0)
    return g_strdup_printf (_ ("Left: a move (%s)"), move);
  if (!can_act || face->spent.move)
    return g_strdup_printf (ngettext ("Left: %d attack", "Left: %d attacks", blows), blows);
  if (pv_budget_is_single (fight))
    return g_strdup_printf (
        ngettext ("Left: %d attack or an action", "Left: %d attacks or an action", blows), blows);
  return g_strdup_printf (
      ngettext ("Left: %d attack, a move (%s)", "Left: %d attacks, a move (%s)", blows), blows,
      move);
}

static char *
describe_state (const PvFight *fight, const PvEntry *entry, const PvFighter *face)
{
  const PvFighter *ally = pv_fight_get_fighter (fight, face->aid.ally);

  if (pv_fighter_will_rise (face))
    return g_strdup (_ ("Down, and regenerating"));
  if (face->status != PV_STATUS_UP)
    return g_strdup (face->status == PV_STATUS_DEAD ? pv_death_get_agreeing_label (
                         face->sheet->feminine, pv_fight_count_members (fight, entry))
                                                    : C_ ("health", "Down"));
  if (face->absent)
    return g_strdup_printf (_ ("Arrives in round %d"), face->sheet->arrives);
  if (entry->surprised)
    return g_strdup (_ ("Taken by surprise"));
  if (ally != NULL)
    return g_strdup_printf (_ ("Aiding %s"), ally->name);
  if (face->declared > 0)
    return g_strdup_printf (_ ("Declared: %s"),
                            pv_power_get_label (face->figures->powers[face->declared - 1]));
  if (face->holding)
    return g_strdup (_ ("Waiting for a foe"));
  if (entry->turn == PV_TURN_DELAYED)
    return g_strdup (_ ("Waiting to play"));
  return face->sheet->doubts != 0 ? pv_labels_list_doubts (face->sheet->doubts) : NULL;
}

/* A horde's figures are those of its fittest member. */
static const PvFighter *
choose_face (const PvFight *fight, const PvEntry *entry)
{
  const PvFighter *face = pv_fight_get_lead (fight, entry);

  PV_FOR_EACH_MEMBER (member, fight, entry)
    if (member->status < face->status
        || (member->status == face->status && member->n_conditions < face->n_conditions))
      face = member;
  return face;
}

char *
pv_card_model_describe_defences (const PvFighter *fighter)
{
  g_autofree char *defences = pv_sheet_describe_defences (fighter->sheet);
  GString *text = g_string_new (defences);

  if (fighter->burnt > 0 && fighter->status != PV_STATUS_DEAD)
    pv_text_take_sentence (
        text, g_strdup_printf (ngettext ("%d point will not regenerate.",
                                         "%d points will not regenerate.", fighter->burnt),
                               fighter->burnt));
  if (fighter->drained > 0)
    {
      g_autofree char *levels = pv_sheet_describe_levels (fighter->sheet, fighter->drained);

      pv_text_take_sentence (
          text, g_strdup_printf (ngettext ("%d level lost: now of level %s.",
                                           "%d levels lost: now of level %s.", fighter->drained),
                                 fighter->drained, levels));
    }
  return g_string_free (text, FALSE);
}

static void
add_trait (GPtrArray *traits, const char *trait)
{
  if (!g_ptr_array_find_with_equal_func (traits, trait, g_str_equal, NULL))
    g_ptr_array_add (traits, g_strdup (trait));
}

static void
list_dangers (GPtrArray *traits, const PvFighter *face)
{
  const PvSheet *sheet = face->sheet;

  for (int i = 0; i < sheet->weapons.count; i++)
    if (sheet->weapons.items[i].on_hit != NULL)
      add_trait (traits, pv_power_get_label (sheet->weapons.items[i].on_hit));
  for (int i = 0; i < face->figures->n_powers && !face->figures->in_party; i++)
    if (!pv_power_is_spell (face->figures->powers[i]) && pv_fighter_count_uses (face, i) != 0)
      add_trait (traits, pv_power_get_label (face->figures->powers[i]));
  if (sheet->regenerates.hp > 0)
    g_ptr_array_add (traits, g_strdup_printf (_ ("Regenerates %d"), sheet->regenerates.hp));
  for (int i = 0; i < sheet->defences.count; i++)
    {
      const PvDefence *defence = &sheet->defences.items[i];
      g_autofree char *sentence = defence->takes == PV_TAKES_NONE
                                          && (pv_tags_has (&defence->against, PV_TAG_WEAPON)
                                              || pv_tags_has (&defence->against, PV_TAG_SPELL))
                                      ? pv_defence_describe (defence)
                                      : NULL;

      if (sentence != NULL)
        g_ptr_array_add (
            traits, g_strndup (sentence, strlen (sentence) - g_str_has_suffix (sentence, ".")));
    }
}

/* The spells that it has left and what makes it dangerous, then the weapon that it has in hand. */
static char *
describe_gist (const PvFight *fight, const PvFighter *face, const char *weapon)
{
  g_autoptr (GPtrArray) traits = g_ptr_array_new_with_free_func (g_free);
  int left = 0;
  int all = 0;

  for (int i = 0; i < face->figures->n_powers; i++)
    if (pv_power_is_spell (face->figures->powers[i])
        && pv_fighter_count_uses (face, i) != PV_NO_LIMIT)
      {
        left += pv_fighter_count_uses (face, i);
        all += pv_power_get_uses (face->figures->powers[i]);
      }
  if (all > 0)
    g_ptr_array_add (traits,
                     g_strdup_printf (ngettext ("%d/%d spell", "%d/%d spells", all), left, all));
  list_dangers (traits, face);
  if (traits->len == (all > 0))
    g_ptr_array_add (
        traits,
        pv_chips_label_weapon (fight, face, pv_card_model_find_weapon (fight, face, weapon, NULL)));
  g_ptr_array_add (traits, NULL);
  return g_strjoinv (" · ", (char **)traits->pdata);
}

static void
state_hindrance (PvCardModel *facts, const PvFight *fight, const PvEntry *entry,
                 const PvFighter *face)
{
  const PvCondition *cause =
      face->status == PV_STATUS_UP && pv_fight_count_willing (fight, entry) == 0
          ? pv_fighter_find_trait (face, PV_TRAIT_NO_ACTION | PV_TRAIT_FLEEING | PV_TRAIT_OUT)
          : NULL;

  facts->mark =
      cause != NULL ? pv_condition_kind_dup_icon_name (cause->kind) : g_strdup (facts->icon);
  facts->hindrance =
      cause != NULL
          ? g_strdup (pv_condition_get_agreeing_label (cause->kind, face->sheet->feminine,
                                                       pv_fight_count_standing (fight, entry) > 0
                                                           ? pv_fight_count_standing (fight, entry)
                                                           : pv_fight_count_members (fight, entry)))
          : NULL;
}

static void
state_identity (PvCardModel *facts, const PvFight *fight, const PvEntry *entry,
                const PvFighter *face)
{
  const PvSheet *sheet = face->sheet;
  const char *side = g_str_equal (face->figures->side, PV_SIDE_FOES) ? "foes" : "others";
  const char *fall = face->status == PV_STATUS_DEAD ? "dead" : "down";

  facts->name = pv_fight_name_entry (fight, entry);
  facts->title = entry->is_horde ? g_strdup_printf ("%s %s", facts->name, facts->hp_figure)
                                 : g_strdup (facts->name);

  facts->side = g_strdup (face->figures->in_party ? "party" : side);
  facts->icon =
      g_strdup_printf ("pv-%s-symbolic", face->status == PV_STATUS_UP ? facts->side : fall);
  facts->status = face->status;
  facts->alias = g_strdup (sheet->alias);
  facts->notes = g_strdup (sheet->notes);
  if (face->status == PV_STATUS_DEAD)
    return;
  facts->special = g_strdup (sheet->special);
  facts->defences = pv_card_model_describe_defences (face);
}

static void
state_turn (PvCardModel *facts, const PvFight *fight, const PvEntry *entry, bool is_next)
{
  facts->score = entry->has_score ? pv_text_number (entry->score) : NULL;
  facts->pinned = entry->pinned;
  facts->playing = entry->id == fight->turn;
  facts->played =
      !facts->playing && entry->turn >= PV_TURN_PASSED && !pv_fight_counts_ticks (fight);
  if (is_next || entry->turn == PV_TURN_DELAYED)
    facts->wait = g_strdup (is_next ? _ ("next") : _ ("waits"));
}

static void
state_chips (PvCardModel *facts, const PvFight *fight, const PvEntry *entry, const PvFighter *face)
{
  facts->members = g_list_store_new (PV_TYPE_CHIP);
  facts->weapons = g_list_store_new (PV_TYPE_CHIP);
  facts->conditions = g_list_store_new (PV_TYPE_CHIP);

  if (entry->is_horde)
    pv_chips_add_members (facts->members, fight, entry);
  if (face->status == PV_STATUS_UP)
    {
      pv_chips_add_weapons (facts->weapons, fight, face, entry->is_horde);
      for (int i = 0; i < face->figures->n_powers; i++)
        if (!face->figures->powers[i]->of_item
            || pv_fighter_count_item (face, face->figures->item_of[i]) > 0)
          pv_chips_add_power (facts->weapons, face, i);
    }
  pv_chips_add_conditions (facts->conditions, fight, entry, NULL);
}

PvCardModel *
pv_card_model_new (const PvFight *fight, const PvEntry *entry, bool is_next, const char *weapon)
{
  PvCardModel *facts = g_new0 (PvCardModel, 1);
  const PvFighter *face = choose_face (fight, entry);

  state_health (facts, fight, entry, face);
  state_identity (facts, fight, entry, face);
  state_figures (facts, fight, face, weapon);
  state_turn (facts, fight, entry, is_next);
  state_chips (facts, fight, entry, face);
  state_hindrance (facts, fight, entry, face);
  facts->state = describe_state (fight, entry, face);
  facts->gist = describe_gist (fight, face, weapon);
  return facts;
}

void
pv_card_model_free (PvCardModel *facts)
{
  pv_facts_clear (pv_card_model_facts, facts);
  g_free (facts);
}
