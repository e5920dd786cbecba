/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/pv-json-writer.h"
#include "base/pv-json.h"

typedef enum
{
  PV_CRITICALS_TABLES,
  PV_CRITICALS_MAX_PLUS_DICE,
  PV_CRITICALS_NONE,
} PvCriticals;

typedef enum
{
  PV_ORDER_D20_ONCE,
  PV_ORDER_D10_EACH_ROUND,
  PV_ORDER_SIDES,
  PV_ORDER_ROUND_THE_TABLE,
  PV_ORDER_SPEED_FACTORS,
} PvOrder;

typedef enum
{
  PV_TIES_DEXTERITY,
  PV_TIES_PARTY,
  PV_TIES_FOES,
} PvTies;

typedef enum
{
  PV_DEATH_ZERO,
  PV_DEATH_MINUS_TEN,
  PV_DEATH_MINUS_CON,
  PV_DEATH_MINUS_TEN_PLUS_CON,
  PV_DEATH_NEVER,
} PvDeath;

typedef enum
{
  PV_COUNTDOWN_ROUND,
  PV_COUNTDOWN_TURN,
} PvCountdown;

typedef enum
{
  PV_ACTIONS_MOVE_AND_ATTACK,
  PV_ACTIONS_ONE_ACTION,
} PvActions;

/* Every member is the size of an int, so that PvHouseRule can reach them all. */
typedef struct
{
  PvCriticals criticals;
  PvOrder order;
  gboolean weapon_speed;
  PvDeath death;
  PvCountdown countdown;
  PvActions actions;
  gboolean class_damage;
  gboolean range_bands;
  gboolean aid;
  gboolean manoeuvres;
  gboolean treasure_xp;
  gboolean daylight;
  PvTies ties;
} PvHouseRules;

/* One member of PvHouseRules, for files and for the page that sets it. */
typedef struct
{
  const char *id;
  gsize offset;
  GType (*get_type) (void);    /* of its enum, or NULL for a switch */
  const char *title;           /* untranslated, as are the next */
  const char *explanations[5]; /* one for each value, or the first for a switch */
} PvHouseRule;

/* Returns: (transfer none): all of them, ending with one whose id is NULL */
const PvHouseRule *pv_house_rule_list (void);
int pv_house_rule_get (const PvHouseRule *rule, const PvHouseRules *rules);
void pv_house_rule_set (const PvHouseRule *rule, PvHouseRules *rules, int value);
/* One translated line on what @rule does at @value. Returns: (transfer none) */
const char *pv_house_rule_explain (const PvHouseRule *rule, int value);

/* Changes the members that @json gives. */
void pv_house_rules_read (PvHouseRules *rules, const PvJson *json);
void pv_house_rules_write (const PvHouseRules *rules, PvJsonWriter *writer, const char *key);
