/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "encounter/pv-chips.h"
#include "encounter/pv-facts.h"

/* What cards and rows say of an entry, worked out with no widget. Each member is a property of
 * PvCombatant. A text is NULL when there is nothing to say. */
typedef struct
{
  char *name;
  char *title; /* with how many of a horde stand */
  char *side;  /* "party", "foes" or "others" */
  char *icon;

  char *mark;      /* the same, or the icon of the next */
  char *hindrance; /* what keeps all who stand from fighting: "Asleep" */

  PvStatus status; /* a horde's is that of its fittest member, as are its figures */
  bool fallen;     /* nobody stands */
  int hp;          /* of all its members; minus the damage taken, when they are unknown */
  double health;   /* from 0 to 1, or negative when unknown */
  char *hp_figure; /* "31", or "×7" for how many of a horde stand */
  char *hp_detail; /* "/ 40" */

  char *armour_class;
  char *armour_base; /* "(5)", when conditions change it */
  char *armour_sum;  /* how they do */
  char *attack_label;
  char *attack;
  char *attack_base;
  char *attack_sum;

  char *score;
  bool pinned;
  bool playing;
  bool played;
  char *wait;  /* "next", or "waits" */
  char *state; /* down, not yet here, waiting */

  char *gist; /* one line: what makes it dangerous, or what it has left */
  bool hidden;
  char *alias;
  char *notes;
  char *special;
  char *defences;  /* with its regeneration and its lost levels */
  char *temporary; /* "+5" hit points */

  GListStore *members; /* of PvChip, as are the next two */
  GListStore *weapons; /* and powers */
  GListStore *conditions;

} PvCardModel;

extern const PvFact pv_card_model_facts[];

/* Its defences, its regeneration and its lost levels. Returns: (transfer full) */
char *pv_card_model_describe_defences (const PvFighter *fighter);

/* Its class and level or its hit dice, its morale and its kind, on one line. Returns: (transfer
 * full) */
char *pv_card_model_describe_figures (const PvFight *fight, const PvFighter *face);
/* As things stand. A game with only one has it for any @save. */
int pv_card_model_get_save (const PvFight *fight, const PvFighter *face, PvSave save);

/* What is left of its turn. Returns: (transfer full): NULL unless it plays */
char *pv_card_model_describe_budget (const PvFight *fight, const PvFighter *face, int weapon);
/* The weapon in use: the one named @last (nullable), if it is ready and reaches @target (nullable);
 * else the likeliest. */
int pv_card_model_find_weapon (const PvFight *fight, const PvFighter *fighter, const char *last,
                               const PvFighter *target);

/* @is_next: it is the one to play after this turn. @weapon: (nullable): the last that it used.
 * Returns: (transfer full) */
PvCardModel *pv_card_model_new (const PvFight *fight, const PvEntry *entry, bool is_next,
                                const char *weapon);
void pv_card_model_free (PvCardModel *facts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PvCardModel, pv_card_model_free)
