/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pv-house-rules.h"

#include "rules/pv-rules-enums.h"

#include <glib/gi18n.h>

#define MEMBER(name) #name, offsetof(PvHouseRules, name)

static const PvHouseRule house_rules[] = {
  { MEMBER (criticals),
    pv_criticals_get_type,
    N_ ("Critical hits"),
    {
        N_ ("A second d20 confirms a critical or a fumble, then a d100 table says what happens."),
        N_ ("A natural 20 adds the highest that the damage dice can show. There are no fumbles."),
        N_ ("A 20 always hits and a 1 always misses, and that is all."),
    } },
  { MEMBER (order),
    pv_order_get_type,
    N_ ("Turn order"),
    {
        N_ ("A d20 plus Dexterity, once for the whole fight. The highest goes first."),
        N_ ("A d10 for everyone, each round. The lowest goes first."),
        N_ ("A d10 for each side, each round. The lowest goes first."),
        N_ ("No dice: everyone plays in the order of the list, which you can drag."),
        N_ ("Time runs in ticks: a blow takes 4, 8 or 12 by weapon, and anything else takes 10."),
    } },
  { MEMBER (ties),
    pv_ties_get_type,
    N_ ("Ties"),
    {
        N_ ("On equal initiative, the higher Dexterity goes first."),
        N_ ("On equal initiative, the party goes first."),
        N_ ("On equal initiative, the foes go first."),
    } },
  { MEMBER (weapon_speed),
    NULL,
    N_ ("Weapon speed"),
    { N_ ("The weapon’s speed is added to each combatant’s d10.") } },
  { MEMBER (death),
    pv_death_get_type,
    N_ ("Death"),
    {
        N_ ("Whoever reaches 0 hit points is dead."),
        N_ ("Down at 0 hit points, dead at −10."),
        N_ ("Down at 0 hit points, dead at minus the Constitution score."),
        N_ ("Down at 0 hit points, dead at −10, or lower with a Constitution bonus."),
        N_ ("Down at 0 hit points, and nobody dies."),
    } },
  { MEMBER (countdown),
    pv_countdown_get_type,
    N_ ("Countdowns"),
    {
        N_ ("Conditions count down when a round ends, the one in which they land included."),
        N_ ("Conditions count down after each of their bearer’s turns, so a stun always costs one."),
    } },
  { MEMBER (actions),
    pv_actions_get_type,
    N_ ("Actions"),
    {
        N_ ("A turn has a move and an attack, and either can be traded for another action."),
        N_ ("A turn is one thing: attack, move, charge, cast, wait for a foe, or another action."),
    } },
  { MEMBER (class_damage),
    NULL,
    N_ ("Damage by class"),
    { N_ ("The class’s die replaces the weapon’s, from a mage’s d4 to a fighter’s d10.") } },
  { MEMBER (range_bands),
    NULL,
    N_ ("Range bands"),
    { N_ ("Everyone stands on one line, from contact to out of range. A move is one band.") } },
  { MEMBER (aid),
    NULL,
    N_ ("Aid"),
    { N_ ("A whole turn gives an ally +2 to attack one foe, or +2 armour against it.") } },
  { MEMBER (manoeuvres),
    NULL,
    N_ ("Manoeuvres"),
    { N_ ("Charge at +2 with a worse armour class, or disarm or trip at −4.") } },
  { MEMBER (treasure_xp),
    NULL,
    N_ ("Experience for treasure"),
    { N_ ("Each gold piece that the party finds is worth a point of experience.") } },
  { MEMBER (daylight),
    NULL,
    N_ ("Daylight"),
    { N_ ("Goblins, orcs and others who shun the light attack at −1.") } },
  { NULL },
};

const PvHouseRule *
pv_house_rule_list (void)
{
  return house_rules;
}

int
pv_house_rule_get (const PvHouseRule *rule, const PvHouseRules *rules)
{
  return G_STRUCT_MEMBER (int, rules, rule->offset);
}

void
pv_house_rule_set (const PvHouseRule *rule, PvHouseRules *rules, int value)
{
  G_STRUCT_MEMBER (int, rules, rule->offset) = value;
}

const char *
pv_house_rule_explain (const PvHouseRule *rule, int value)
{
  return _ (rule->explanations[rule->get_type != NULL ? value : 0]);
}

void
pv_house_rules_read (PvHouseRules *rules, const PvJson *json)
{
  for (const PvHouseRule *rule = house_rules; rule->id != NULL; rule++)
    {
      int old = pv_house_rule_get (rule, rules);

      pv_house_rule_set (rule, rules,
                         rule->get_type != NULL
                             ? pv_json_enum (json, rule->id, rule->get_type (), old)
                             : pv_json_bool (json, rule->id, old));
    }
}

void
pv_house_rules_write (const PvHouseRules *rules, PvJsonWriter *writer, const char *key)
{
  pv_json_begin_object (writer, key);
  for (const PvHouseRule *rule = house_rules; rule->id != NULL; rule++)
    if (rule->get_type != NULL)
      pv_json_put_enum (writer, rule->id, rule->get_type (), pv_house_rule_get (rule, rules));
    else
      pv_json_put_bool (writer, rule->id, pv_house_rule_get (rule, rules));
  pv_json_end_object (writer);
}
