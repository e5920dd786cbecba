/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "dice/pv-formula.h"
#include "rules/pv-condition-kind.h"
#include "rules/pv-hit-dice.h"

/* The victim of a critical is its target; the victim of a fumble is the attacker. */
typedef enum
{
  PV_ROLE_CRITICALS,
  PV_ROLE_FUMBLES,
} PvRole;

/* What a table's row, a power, an area or a manoeuvre does to a creature. */
typedef enum
{
  PV_EFFECT_DAMAGE, /* its own dice, or else the attacking weapon's */
  PV_EFFECT_EXTRA_DAMAGE,
  PV_EFFECT_CONDITION,
  PV_EFFECT_DISARM,
  PV_EFFECT_BREAK,
  PV_EFFECT_KILL,
  PV_EFFECT_FREE_ATTACK, /* the victim's opponent has one */
  PV_EFFECT_ROLL_TWICE,
  PV_EFFECT_HEAL,
  PV_EFFECT_TEMPORARY,
  PV_EFFECT_CLEAR,
  PV_EFFECT_DRAIN,
  PV_EFFECT_TURN,
  PV_EFFECT_CREATURES, /* a table's are met, and a power's are summoned */
  PV_EFFECT_DISPEL,
  PV_EFFECT_RESTORE,
  PV_EFFECT_REVIVE,
  PV_EFFECT_HEAL_FULLY,
  PV_EFFECT_WITHER, /* it leaves so many hit points */
} PvEffectType;

typedef enum
{
  PV_BLOW_NORMAL,
  PV_BLOW_MAXIMUM,
  PV_BLOW_DOUBLE,
  PV_BLOW_TRIPLE,
} PvBlow;

/* What a condition needs of whoever gave it. Each implies the first. */
typedef enum /*< flags, prefix=PV_WHILE >*/
{
  PV_WHILE_UP = 1 << 0,
  PV_WHILE_UNHURT = 1 << 1,
  PV_WHILE_VOICED = 1 << 2,
} PvUpkeep;

/* The targets on whom an effect falls. Zero is no limit, but for the lead. */
typedef struct
{
  PvTags only;
  PvTags except;
  PvHitDice from_hd;
  PvHitDice to_hd;
  int from_lead; /* its whole hit dice, less the caster's level */
  int to_lead;
  bool has_from_lead;
  bool has_to_lead;
  bool large;
  bool has_large;
  int from_hp;
  int to_hp;
} PvWhen;

typedef struct
{
  PvEffectType type;
  bool on_ally;                     /* falls on an ally of the victim instead */
  PvBlow blow;                      /* DAMAGE with a weapon's dice */
  const PvConditionKind *condition; /* CONDITION (owned) */
  PvFormula amount;  /* its type says of what; for a condition, rounds, or 0 until cleared */
  bool or_damage;    /* DISARM, BREAK: normal damage when there is no weapon to take */
  PvFormula charges; /* CONDITION */
  bool feeds;        /* DAMAGE: its source gains as many hit points */
  GStrv conditions;  /* CLEAR (owned): ids */
  char *creature;    /* CREATURES (owned): a table gives its name, and a power its id */
  PvFormula stay;    /* CREATURES: rounds, or 0 for good */
  PvUpkeep upkeep;   /* CONDITION */
  bool saves_again;  /* CONDITION: each round, as against its power */
  PvWhen when;
} PvEffect;

typedef struct
{
  PvEffect *items;
  int count;
} PvEffects;

extern const PvRecord pv_effect_record;

typedef enum /*< flags >*/
{
  PV_IN_TABLES = 1 << 0,
  PV_IN_POWERS = 1 << 1,
} PvEffectPlace;

/* What an effect is for, which is all that tactics know of it. */
typedef enum /*< skip >*/
{
  PV_PURPOSE_NONE,
  PV_PURPOSE_HURTS,
  PV_PURPOSE_HEALS,
  PV_PURPOSE_SHIELDS,
  PV_PURPOSE_AFFLICTS, /* or helps: its condition says */
  PV_PURPOSE_RELIEVES,
  PV_PURPOSE_WEAKENS,
  PV_PURPOSE_DEFEATS,
} PvPurpose;

typedef struct
{
  const char *label;        /* untranslated, as are the next two */
  const char *sentence;     /* (nullable): with %s for the amount, if it has one */
  const char *amount_label; /* (nullable) */
  const char *amount_key;   /* (nullable) */
  bool needs_amount;
  PvEffectPlace places;
  PvPurpose purpose;
} PvEffectTypeInfo;

/* Returns: (transfer none): NULL past the last type */
const PvEffectTypeInfo *pv_effect_type_get_info (PvEffectType type);

/* Fails @list, which gave @effects, if one of them cannot stand in @place. */
void pv_effects_check (const PvEffect *effects, int count, PvEffectPlace place, const PvJson *list);

/* A sentence. @variables: (nullable): with them, formulas are worked out.
 * Returns: (transfer full) */
char *pv_effect_describe (const PvEffect *effect, PvRole role, const PvVariables *variables);
