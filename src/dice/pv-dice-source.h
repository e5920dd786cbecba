/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "dice/pv-dice.h"

/* What a roll is for. The nicks are the members of "rolls" in scripts. */
typedef enum
{
  PV_ROLL_ATTACK,
  PV_ROLL_CONFIRM,
  PV_ROLL_TABLE,
  PV_ROLL_DAMAGE,
  PV_ROLL_DURATION,
  PV_ROLL_DISTANCE,
  PV_ROLL_ALLY,
  PV_ROLL_SAVE,
  PV_ROLL_MORALE,
  PV_ROLL_HP,
  PV_ROLL_INITIATIVE,
  PV_ROLL_HEAL,
  PV_ROLL_RESIST,
  PV_ROLL_COUNT,
  PV_ROLL_TURN,
  PV_ROLL_EXTRA,
  PV_ROLL_SURPRISE,
  PV_ROLL_REACTION,
  PV_ROLL_WANDERING,
  PV_ROLL_CHECK,
  PV_ROLL_DISPEL,
} PvRollName;

#define PV_N_ROLL_NAMES (PV_ROLL_DISPEL + 1)

#define PV_ROLL_BIT(name) (1U << (name))

typedef struct
{
  PvRollName name;
  const char *subject; /* whose initiative, save or morale; NULL serves anyone */
  PvDice dice;         /* in a given roll, no terms serves any dice */
  int sum;
  bool used;
  bool has_needed;
  int needed;        /* the least that saves; the most that resists */
  int against;       /* of a saving throw, or a check in its place: which one, from 1 */
  int blow;          /* of a volley: which one it belongs to; 0 serves any */
  const char *label; /* (nullable): translated, where its name's would mislead */
} PvRoll;

typedef enum
{
  PV_DICE_FINE,
  PV_DICE_MISSING,    /* a roll was neither given nor allowed to be rolled */
  PV_DICE_IMPOSSIBLE, /* a given roll cannot come from its dice */
} PvDiceStatus;

/* Where the rules get every roll: first from those given, in order, then from the generator.
 * After a fault it answers the lowest sum, and the command that asked is dropped. */
typedef struct
{
  PvRandom *random; /* (nullable) */
  guint by_hand;    /* PV_ROLL_BIT of the rolls that the generator must not make */
  PvRoll *given;
  int n_given;
  GArray *record; /* (nullable): receives each PvRoll that is answered */

  PvDiceStatus status;
  PvRoll fault; /* the roll that @status is about */
  /* (nullable): sees each roll first, with its sum if it @is_given. Returns: whether it has put a
   * sum there that stands in for a die still to be thrown */
  bool (*stand_in) (PvRoll *roll, bool is_given, gpointer data);
  gpointer data;
  /* (nullable): a rehearsal's generator for initiative, which thus falls alike whatever else was
   * rolled. With it, every other roll comes straight from @random. */
  PvRandom *initiative;
  int blow;          /* these two go to each roll that is asked for */
  const char *label; /* (nullable): untranslated */
} PvDiceSource;

/* Returns the sum of @dice, before their fixed bonus. A constant asks for nothing. */
int pv_dice_source_roll (PvDiceSource *source, PvRollName name, const char *subject,
                         const PvDice *dice);
/* The same for one die. */
int pv_dice_source_roll_die (PvDiceSource *source, PvRollName name, const char *subject, int sides);
/* The same for a die that only passes or fails, which says what it needs to whoever is asked. */
int pv_dice_source_roll_check (PvDiceSource *source, PvRollName name, const char *subject,
                               int sides, int needed);
/* The same for the d20 of a saving throw, or of a check that stands for one. */
int pv_dice_source_roll_save (PvDiceSource *source, PvRollName name, const char *subject,
                              int needed, int against);

/* Words a status other than PV_DICE_FINE. */
void pv_dice_source_explain (const PvDiceSource *source, GError **error);
/* Returns: (transfer none): "Attack", "Damage"…, translated */
const char *pv_roll_name_get_label (PvRollName name);
