/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "dice/pv-dice.h"
#include "rules/pv-defence.h"
#include "rules/pv-dialect.h"
#include "rules/pv-save.h"

/* What a condition does besides its modifiers. */
typedef enum /*< flags >*/
{
  PV_TRAIT_NO_ACTION = 1 << 0,
  PV_TRAIT_NO_CASTING = 1 << 1,
  PV_TRAIT_HELPLESS = 1 << 2,
  PV_TRAIT_ONE_ARM = 1 << 3,
  PV_TRAIT_TWICE_THE_ATTACKS = 1 << 4,
  PV_TRAIT_OUT = 1 << 5,
  PV_TRAIT_FLEEING = 1 << 6,
  PV_TRAIT_RAGING = 1 << 7,
  PV_TRAIT_ANIMAL_FORM = 1 << 8,
  PV_TRAIT_ENDS_ON_DAMAGE = 1 << 9,
  PV_TRAIT_ENDS_ON_HEALING = 1 << 10,
  PV_TRAIT_ENDS_ON_RISING = 1 << 11,
  PV_TRAIT_NEXT_ATTACK_HITS = 1 << 12,
  PV_TRAIT_NEXT_ATTACK_CRITICAL = 1 << 13,
  PV_TRAIT_LASTING = 1 << 14,
  PV_TRAIT_HALF_THE_ATTACKS = 1 << 15,
  PV_TRAIT_ENDS_ON_ATTACKING = 1 << 16,
  PV_TRAIT_BLOCKS_BLOWS = 1 << 17, /* these three spend the charges that it was given */
  PV_TRAIT_DECOYS = 1 << 18,
  PV_TRAIT_WORN_BY_DAMAGE = 1 << 19,
  PV_TRAIT_ARMOUR_BY_CHARGES = 1 << 20,
  PV_TRAIT_UNBEATEN = 1 << 21,  /* a foe who bears it gives no experience */
  PV_TRAIT_SUBTLE = 1 << 22,    /* it is secret when a foe gives it */
  PV_TRAIT_INVISIBLE = 1 << 23, /* a foe who bears it is hidden from the players */
  PV_TRAIT_NO_VOICE = 1 << 24,  /* nor hearing */
  PV_TRAIT_NO_SIGHT = 1 << 25,
  PV_TRAIT_DETERS = 1 << 26,      /* a foe must save against spells to attack its bearer */
  PV_TRAIT_ADDS_UP = 1 << 27,     /* given again, it adds its charges */
  PV_TRAIT_RETALIATES = 1 << 28,  /* a blow at contact costs its striker as much */
  PV_TRAIT_SUMMONED = 1 << 29,    /* however it ends, what follows it comes */
  PV_TRAIT_KEEPS_POWER = 1 << 30, /* the power that gave it serves again */
} PvTrait;

/* These belong to one opponent, and are spent by its next attack. */
#define PV_TRAITS_OF_OPENINGS (PV_TRAIT_NEXT_ATTACK_HITS | PV_TRAIT_NEXT_ATTACK_CRITICAL)

/* One who is at least so strong and so large is held for so many rounds at most. */
typedef struct
{
  int strength;
  int size; /* a PvSize */
  int rounds;
} PvEscape;

/* So many faces of the die that a condition rolls each round. */
typedef struct
{
  int faces;
  const struct PvConditionKind *kind; /* (nullable) (owned): what they give, for the round */
  bool for_good; /* or for as long as the rolling would have lasted, which ends it */
} PvWhim;

/* What "stunned" or "prayer" means. Counted references; never changed once shared. */
typedef struct PvConditionKind
{
  char *id;
  char *name; /* untranslated when @built_in */
  char *icon; /* (nullable): the id of the built-in condition whose icon it takes */
  int attack;
  int armour_penalty;
  int base_armour; /* the protection that it gives in place of a lesser armour's */
  int damage;      /* a bonus to its bearer's blows */
  int initiative;  /* positive is faster */
  int hp_each_round;
  PvDice harm_each_round;
  PvTags tags; /* of that harm */
  PvDefences defences;
  int strength;       /* what it adds to the score, for each charge if it has any */
  int base_strength;  /* the score that it gives in place of a lesser one */
  PvSaveCheck lowers; /* the checks that it makes harder, by 1 for each charge */
  int morale;
  PvTags ends_on;   /* harms */
  bool stops_cures; /* no power heals its bearer */
  struct
  {
    PvEscape *items;
    int count;
  } escapes;
  struct
  {
    PvWhim *items;
    int count;
  } whims;
  int size_change;
  int ladder; /* 1 dazed, 2 stunned, 3 knocked out, else 0 */
  PvTrait traits;
  char *replaces;                     /* (nullable): the id of a lesser condition */
  const struct PvConditionKind *then; /* (nullable) (owned): what follows it */
  int then_rounds;                    /* 0: until cleared */
  bool secret;
  bool built_in;
  bool overridable; /* built in, but one of the user's with its id takes its place */
} PvConditionKind;

/* The groups of its form. */
enum
{
  PV_CONDITION_ROWS_MAIN = 1,
  PV_CONDITION_ROWS_DETAILS,
};

extern const PvRecord pv_condition_kind_record, pv_escape_record, pv_whim_record;
/* A reference to one, as an id or a whole definition. */
extern const PvFieldType pv_field_condition_kind;

/* Returns: (transfer full) */
PvConditionKind *pv_condition_kind_new (const char *id, const char *name);
/* A copy that can be changed. Returns: (transfer full) */
PvConditionKind *pv_condition_kind_copy (const PvConditionKind *kind);
const PvConditionKind *pv_condition_kind_ref (const PvConditionKind *kind);
void pv_condition_kind_unref (const PvConditionKind *kind);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PvConditionKind, pv_condition_kind_unref)

/* Those to choose from: powers bring others. Returns: (transfer none) (element-type
 * PvConditionKind) */
const GPtrArray *pv_condition_kind_list_built_in (void);
/* Looks in @own (nullable), then among those built in. Returns: (transfer none) (nullable) */
const PvConditionKind *pv_condition_kind_find (const char *id, const GPtrArray *own);

/* Reads an id, as pv_condition_kind_find () takes, or a whole definition.
 * Returns: (transfer full) (nullable) */
const PvConditionKind *pv_condition_kind_read (const PvJson *json, const char *key,
                                               const GPtrArray *own);
/* Reads an "id" among other members. Figures make a new condition on the spot, or a variant of a
 * known one. Returns: (transfer full) (nullable) */
const PvConditionKind *pv_condition_kind_read_varied (const PvJson *json, const GPtrArray *own);
/* Writes the id when that would find @kind, and else the whole definition. */
void pv_condition_kind_write (const PvConditionKind *kind, PvJsonWriter *writer, const char *key,
                              const GPtrArray *own);

static inline bool
pv_condition_kind_works_each_round (const PvConditionKind *kind)
{
  return kind->hp_each_round != 0 || !pv_dice_is_zero (&kind->harm_each_round)
         || kind->whims.count > 0;
}

bool pv_condition_kind_only_helps (const PvConditionKind *kind);

/* Returns: (transfer none) */
const char *pv_condition_kind_get_label (const PvConditionKind *kind);
/* "pv-dazed-symbolic". Returns: (transfer full) */
char *pv_condition_kind_dup_icon_name (const PvConditionKind *kind);
/* What it does, in sentences. Returns: (transfer full) */
char *pv_condition_kind_describe (const PvConditionKind *kind);

/* Whether what ends the condition that has @id ends @kind: a cure of the book's poison or disease
 * cures a module's or the user's too. */
bool pv_condition_kind_is_cured_as (const PvConditionKind *kind, const char *id);
