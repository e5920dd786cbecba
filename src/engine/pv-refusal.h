/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <stdbool.h>

/* Why a command is refused. It is a code, so that the rules format no string. */
typedef enum
{
  PV_REFUSAL_NONE,

  /* Invalid. */
  PV_REFUSAL_DICE, /* the dice source says why */
  PV_REFUSAL_NOBODY,
  PV_REFUSAL_NO_SUCH_WEAPON,
  PV_REFUSAL_NO_SUCH_TIMER,
  PV_REFUSAL_TIMER_NAMESAKE,
  PV_REFUSAL_NO_SUCH_POWER,
  PV_REFUSAL_NO_TARGET,
  PV_REFUSAL_NO_SUCH_AWARD,
  PV_REFUSAL_NO_HERO,
  PV_REFUSAL_BAD_SHEET, /* pv_sheet_check () says why */
  PV_REFUSAL_BAD_ALLY,
  PV_REFUSAL_BAD_SPLIT,
  PV_REFUSAL_BAD_NUMBER,
  PV_REFUSAL_NOTHING_ANNOUNCED,
  PV_REFUSAL_NO_PREPARATION,
  PV_REFUSAL_TOO_MANY_COMBATANTS,
  PV_REFUSAL_TOO_MANY_CONDITIONS,
  PV_REFUSAL_TOO_MANY_TIMERS,
  PV_REFUSAL_FORMULA,

  /* Forbidden: the game master can overrule these. */
  PV_REFUSAL_STARTED,
  PV_REFUSAL_NOT_STARTED,
  PV_REFUSAL_RULE_OFF,
  PV_REFUSAL_FALLEN,
  PV_REFUSAL_UNABLE,
  PV_REFUSAL_OUT,
  PV_REFUSAL_SURPRISED,
  PV_REFUSAL_DEAD,
  PV_REFUSAL_SELF,
  PV_REFUSAL_DROPPED,
  PV_REFUSAL_BROKEN,
  PV_REFUSAL_NOT_DROPPED,
  PV_REFUSAL_ONE_ARM,
  PV_REFUSAL_NO_CONTACT,
  PV_REFUSAL_OUT_OF_RANGE,
  PV_REFUSAL_BAD_CHARGE,
  PV_REFUSAL_TOO_FAR,
  PV_REFUSAL_NO_ATTACK_LEFT,
  PV_REFUSAL_NO_ACTION_LEFT,
  PV_REFUSAL_NOT_WHOLE_TURN,
  PV_REFUSAL_CANNOT_CAST,
  PV_REFUSAL_HURT,
  PV_REFUSAL_NOT_AN_ALLY,
  PV_REFUSAL_RATE_CAP,
  PV_REFUSAL_TWO_WEAPONS,
  PV_REFUSAL_NOBODY_TO_WAIT_FOR,
  PV_REFUSAL_NOT_HELPLESS,
  PV_REFUSAL_NOT_A_THIEF,
  PV_REFUSAL_LACKS_POWER,
  PV_REFUSAL_NO_USE_LEFT,
  PV_REFUSAL_NOT_READY,
  PV_REFUSAL_TOO_MANY_TARGETS,
  PV_REFUSAL_IMMUNE,
  PV_REFUSAL_IN_A_FIGHT,
  PV_REFUSAL_ALREADY_MET,
} PvRefusalCode;

typedef struct
{
  PvRefusalCode code;
  const char *name; /* (nullable): of whom or what */
} PvRefusal;

static inline bool
pv_refusal_is_forbidden (PvRefusal refusal)
{
  return refusal.code >= PV_REFUSAL_STARTED;
}

/* A sentence. Returns: (transfer full) */
char *pv_refusal_describe (PvRefusal refusal);
/* The same, as PV_ERROR_FORBIDDEN, PV_ERROR_LIMIT or PV_ERROR_INVALID. */
void pv_refusal_set_error (PvRefusal refusal, GError **error);
