/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/pv-armoury.h"
#include "rules/pv-people.h"
#include "rules/pv-sheet.h"

/* Turning and laying on hands are had without listing, and an item may hold a power. */
#define PV_MAX_OWNED_POWERS (PV_MAX_POWERS + 2 + PV_MAX_ITEMS)
/* A people's, then Constitution's, Wisdom's, a paladin's, and that of items' magic. */
#define PV_MAX_GAINED_DEFENCES (PV_MAX_PEOPLE_DEFENCES + 5)

/* What a weapon does in a given hand, before any condition. */
typedef struct
{
  int attack_bonus;
  int critical_thac0;
  int damage_bonus;         /* beyond the weapon's own dice expression */
  PvTags tags;              /* all that its blows carry */
  guint8 rates[PV_N_TIERS]; /* attacks a round, in halves, for each tier of a warrior */
  guint8 ammunition;        /* 1 + the index of the item that a shot spends, or 0 */
} PvWeaponFigures;

/* The numbers that follow from a sheet, all ascending. Derived once, since a sheet never changes.
 */
typedef struct
{
  const char *side; /* interned, so that sides compare by address */
  bool in_party;
  PvTags tags;
  int base_attack;
  int armour_class;
  PvWeaponFigures weapons[PV_MAX_WEAPONS + 1];
  int n_routine;
  guint8 routine[PV_MAX_ROUTINE];
  int n_powers;
  const PvPower *powers[PV_MAX_OWNED_POWERS]; /* the sheet's, its classes' gifts, then its items' */
  guint8 item_of[PV_MAX_OWNED_POWERS];        /* the index of the item that holds such a power */
  int tier;
  PvStrength strength; /* with its items */
  PvTags foes;         /* it has +1 to attack them in melee */
  PvRegeneration regenerates;
  bool defended; /* it has defences: the sheet's, its items', or the next */
  int n_gained;
  PvDefence gained[PV_MAX_GAINED_DEFENCES];
} PvFigures;

/* A game: how it derives numbers from a sheet, and how it writes them. */
struct PvRuleset
{
  const char *id;
  const char *title; /* untranslated */
  bool descending;   /* it speaks of THAC0, and a low armour class is good */
  bool pain_spoils_spells;
  bool saves_by_category;
  bool rewards_training; /* rates of attack, Wisdom and a people's fighting are derived */
  PvHouseRules defaults;
  PvDice morale_dice;
  int default_morale;
  int surprise_die;
  int surprised_on; /* this or less */
  int torch_turns;
  int lantern_turns;
  int wandering_turns; /* between two checks, each a 1 on the next */
  int wandering_die;

  int (*base_attack) (const PvSheet *sheet);
  int (*armour_class) (const PvSheet *sheet);
  PvWeaponFigures (*weapon) (const PvSheet *sheet, const PvWeapon *weapon, int base_attack);
  int (*size_modifier) (PvSize size);
  int (*save_needed) (const PvSheet *sheet, PvSave against, int difficulty);
  /* The highest rate, in halves. */
  int (*rate_cap) (PvClass class);
  bool (*allows_two_weapons) (PvClass class);
};

extern const PvRuleset pv_ruleset_adnd2e;
extern const PvRuleset pv_ruleset_osr;

/* Returns: (transfer none): every game, ending with NULL */
const PvRuleset *const *pv_ruleset_list (void);
/* Returns: (transfer none) (nullable) */
const PvRuleset *pv_ruleset_find (const char *id);
/* Returns: (transfer none): the game that the member names, or else the first */
const PvRuleset *pv_ruleset_read (const PvJson *json, const char *key);

/* Turns an ascending armour class into the game's notation, or back. */
int pv_ruleset_convert (const PvRuleset *ruleset, int armour_class);
/* The morale that holds as often as @score, which may be PV_UNSET, does in the game @from. */
int pv_ruleset_convert_morale (const PvRuleset *ruleset, const PvRuleset *from, int score);

/* "THAC0" or "Attack", translated. Returns: (transfer none) */
const char *pv_ruleset_get_attack_label (const PvRuleset *ruleset);
/* "12" or "+8". Returns: (transfer full) */
char *pv_ruleset_format_attack (const PvRuleset *ruleset, int attack_bonus);

PvFigures pv_ruleset_derive (const PvRuleset *ruleset, const PvSheet *sheet);
/* What the armour class that @before gives becomes with the items of @after. */
int pv_ruleset_follow_items (const PvRuleset *ruleset, const PvSheet *before, const PvSheet *after);

/* Which of PvWeaponFigures.rates is its own, once it has lost @drained levels. */
int pv_sheet_get_tier (const PvSheet *sheet, int drained);

/* The best of its classes', whatever figure the sheet gives, once it has lost @drained levels. */
int pv_ruleset_derive_attack (const PvRuleset *ruleset, const PvSheet *sheet, int drained);
int pv_ruleset_derive_save (const PvRuleset *ruleset, const PvSheet *sheet, PvSave against,
                            int difficulty, int drained);
/* The least that a d20 must show. A sheet's own figure wins. */
int pv_ruleset_get_save_needed (const PvRuleset *ruleset, const PvSheet *sheet, PvSave against,
                                int difficulty);
/* Whether one of its classes allows its attacks a round; and its second weapon. */
bool pv_ruleset_allows_rate (const PvRuleset *ruleset, const PvSheet *sheet);
bool pv_ruleset_allows_two_weapons (const PvRuleset *ruleset, const PvSheet *sheet);

/* These are the same in both games. */

/* The hit points that so many days of rest give back: 1 a day, or 3 in bed. */
int pv_rest_get_healing (int days, bool in_bed);
/* What the loss of one level takes from a maximum of hit points: an even share, and never the last.
 */
static inline int
pv_drain_get_share (int max_hp, int level)
{
  return MIN (max_hp / level, MAX (max_hp - 1, 0));
}

/* The level at which it turns undead: a cleric's, or a paladin's less two. */
int pv_sheet_get_turning_level (const PvSheet *sheet, int drained);
/* The level at which it uses @power, before the power's own highest. */
int pv_sheet_get_caster_level (const PvSheet *sheet, const PvPower *power, int drained);
int pv_ability_modifier (int score);
int pv_metres_a_move (PvSize size, PvEncumbrance encumbrance);
/* The hit points at or below which @sheet is dead, or PV_UNSET if it never is. */
int pv_death_threshold (const PvSheet *sheet, PvDeath house_rule);
/* The sides of a class's damage die, or 0 for a monster. */
int pv_class_damage_die (PvClass class, bool raging, bool animal_form, int size_change);

/* In an ascending game, a typed armour class that is worse than no armour was copied from a
 * descending one. Returns: (transfer full) (nullable): the sentence that says it was turned */
char *pv_ruleset_settle_armour (const PvRuleset *ruleset, PvSheet *sheet);
