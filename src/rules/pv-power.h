/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/pv-effect.h"
#include "rules/pv-hit-dice.h"
#include "rules/pv-save.h"

#define PV_MAX_SPELL_LEVEL 9
#define PV_MAX_SAVE_MODIFIERS 8

typedef enum
{
  PV_SPELL_LIST_NONE, /* it is no spell */
  PV_SPELL_LIST_WIZARD,
  PV_SPELL_LIST_PRIEST,
} PvSpellList;

typedef enum
{
  PV_MEANT_FOR_FOE,
  PV_MEANT_FOR_FRIEND,
  PV_MEANT_FOR_SELF,
} PvMeantFor;

typedef enum
{
  PV_PER_DAY,
  PV_PER_FIGHT,
} PvPer;

/* Its user must be able to speak, and its targets to hear; its targets must see. */
typedef enum /*< flags, prefix=PV_NEEDS >*/
{
  PV_NEEDS_VOICE = 1 << 0,
  PV_NEEDS_SIGHT = 1 << 1,
} PvSenses;

/* What became of one target, in the order of the steps that it goes through. */
typedef enum /*< prefix=PV_FATE >*/
{
  PV_FATE_SPARED,
  PV_FATE_MISSED,
  PV_FATE_RESISTED,
  PV_FATE_SAVED,
  PV_FATE_AFFECTED,
} PvTargetFate;

typedef struct
{
  int items[PV_MAX_SAVE_MODIFIERS]; /* for 1, 2… targets; the last serves beyond */
  int count;
} PvSaveModifiers;

typedef struct
{
  PvSaveCall call;
  PvSaveModifiers modifiers;
  PvHitDice from_hd; /* weaker creatures have no saving throw; all zeros: everyone has */
  int from_lead;     /* but those so many hit dice above the caster have one; or 0 */
  PvHitDice to_hd;   /* stronger ones have none */
  PvHitDice weak_hd; /* up to these, the next is added */
  int weak_modifier;
  int human_modifier;
  bool foes_only; /* the willing do not roll */
} PvPowerSave;

typedef struct
{
  bool any;
  PvFormula most;
} PvTargetCount;

/* A spell, a breath, a poison: as the book has it, or as a sheet varies it. It owns its strings
 * and effects. Zero stands for "none" in every member but the first. */
typedef struct
{
  char *id;
  char *name; /* (nullable), as is the next; see pv_power_get_label () */
  char *text;
  PvSpellList list;
  int level;
  int time;
  PvTags tags;
  PvMeantFor aim;
  PvTargetCount count;
  int catches;
  PvTags only;
  PvTags except;
  PvHitDice max_hd;
  PvFormula hd_budget;
  PvFormula reaches; /* only the first so many targets */
  PvSenses needs;
  bool once; /* whoever has saved against it is spared for the rest of the fight */
  bool touch;
  bool ranged;       /* the touch is a throw or a shot */
  bool as_fighter;   /* it is aimed as by a fighter of its user's level */
  bool out_of_melee; /* it is only for those who are not in melee */
  PvFormula to_hit;  /* the touch's bonus */
  PvPowerSave save;
  PvEffects effects;
  PvEffects on_save;
  PvEffects on_foes; /* what befalls the other sides instead, when it is cast on friends */
  PvFormula repeat;
  PvFormula lasts; /* the rounds of a timer that it starts */
  PvFormula kept;  /* the rounds for which it serves again, for an attack and no use */
  int max_level;
  bool free;

  int uses; /* or PV_USUAL_USES */
  PvPer per;
  int every;
  int caster_level;
  bool of_item; /* an item holds it, so its uses never return, and its level is never drained */
} PvPower;

#define PV_USUAL_USES (-1)
#define PV_NO_LIMIT (-1)

typedef struct
{
  PvPower *items;
  int count;
} PvPowers;

/* The groups of its form. */
enum
{
  PV_POWER_ROWS_MAIN = 1,
  PV_POWER_ROWS_DETAILS,
  PV_POWER_ROWS_USES,
};

/* As a list's item it is an id of the book, or an object that varies one, or a whole power. */
extern const PvRecord pv_power_record, pv_power_save_record;
/* An owned pointer to one, written in the same ways. */
extern const PvFieldType pv_field_power;

/* The members that an item settles for the power that it holds. */
PvFields pv_power_get_fields_of_item (void);

/* For one that the user named. Returns: (transfer full) */
char *pv_power_make_id (const char *name);
/* One that is only @name, with one use. Returns: (transfer full) */
PvPower *pv_power_new_reminder (const char *name);

/* A power that does nothing yet. Returns: (transfer full) */
PvPower *pv_power_new (const char *id);
/* Returns: (transfer full) */
PvPower *pv_power_copy (const PvPower *power);
void pv_power_free (PvPower *power);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PvPower, pv_power_free)

/* The built-in spells, then the monsters' powers and the class gifts. Returns: (transfer none) */
const PvPowers *pv_book_get (void);
/* Returns: (transfer none) (nullable) */
const PvPower *pv_book_find (const char *id);
const PvPower *pv_powers_find (const PvPowers *powers, const char *id);

/* Its name, translated if it is the book's. Returns: (transfer none) */
const char *pv_power_get_label (const PvPower *power);
/* The same for a name alone, as the log keeps it. */
const char *pv_power_translate_name (const char *name);
/* Its text, in the same way. Returns: (transfer none) (nullable) */
const char *pv_power_get_text (const PvPower *power);

static inline const char *
pv_power_get_name (const PvPower *power)
{
  return power->name != NULL ? power->name : power->id;
}

static inline bool
pv_power_is_spell (const PvPower *power)
{
  return power->list != PV_SPELL_LIST_NONE;
}

/* A spell has one use unless told; any other power has PV_NO_LIMIT. */
static inline int
pv_power_get_uses (const PvPower *power)
{
  return power->uses != PV_USUAL_USES ? power->uses : pv_power_is_spell (power) ? 1 : PV_NO_LIMIT;
}

#define PV_HIGHEST_MINOR_SPELL 3

/* Its own, and "spell" if it has a list, with "minor-spell" at the lowest levels. */
static inline PvTags
pv_power_get_tags (const PvPower *power)
{
  PvTags tags = power->tags;

  tags.known |= pv_power_is_spell (power) ? PV_TAG_BIT (PV_TAG_SPELL) : 0;
  if (pv_power_is_spell (power) && power->level <= PV_HIGHEST_MINOR_SPELL)
    tags.known |= PV_TAG_BIT (PV_TAG_MINOR_SPELL);
  return tags;
}

static inline bool
pv_power_repeats (const PvPower *power)
{
  const PvFormula *repeat = &power->repeat;

  return repeat->text != NULL || repeat->dice.n_terms > 0 || repeat->dice.bonus > 1;
}

static inline bool
pv_power_turns (const PvPower *power)
{
  return power->effects.count > 0 && power->effects.items[0].type == PV_EFFECT_TURN;
}

static inline bool
pv_power_has_effect (const PvPower *power, PvEffectType type)
{
  for (int i = 0; i < power->effects.count; i++)
    if (power->effects.items[i].type == type)
      return true;
  return false;
}

/* The most targets that it takes, or G_MAXINT. */
int pv_power_count_targets (const PvPower *power, PvVariables variables);
/* What so many targets add to their saving throws. */
int pv_power_get_save_modifier (const PvPower *power, int n_targets);

/* What it does, in sentences. @variables: (nullable): with them, formulas are worked out.
 * Returns: (transfer full) */
char *pv_power_describe (const PvPower *power, const PvVariables *variables);
