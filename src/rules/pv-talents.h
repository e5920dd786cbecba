/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/pv-record.h"

/* The percentages by name that a sheet calls "skills". */

/* Those of the book. */
typedef enum /*< skip >*/
{
  PV_TALENT_PICK_POCKETS,
  PV_TALENT_OPEN_LOCKS,
  PV_TALENT_FIND_TRAPS,
  PV_TALENT_MOVE_SILENTLY,
  PV_TALENT_HIDE_IN_SHADOWS,
  PV_TALENT_DETECT_NOISE,
  PV_TALENT_CLIMB_WALLS,
  PV_TALENT_READ_LANGUAGES,
  PV_N_TALENTS,
} PvKnownTalent;

#define PV_MAX_TALENTS 40
#define PV_MAX_PERCENT 200

typedef struct
{
  char *id;
  int percent;
} PvTalent;

typedef struct
{
  PvTalent *items;
  int count;
} PvTalents;

extern const PvRecord pv_talent_record;

/* An object of percentages. */
extern const PvFieldType pv_field_talents;

/* Returns: (transfer none), as does the next, which gives back an id that it does not know */
const char *pv_talent_get_id (PvKnownTalent talent);
const char *pv_talent_get_label (const char *id);

/* By any of its names, in any language. Returns: (transfer none) (nullable): its id */
const char *pv_talent_find_typed (const char *text);

/* Returns: the percentage, or PV_UNSET */
int pv_talents_get (const PvTalents *talents, const char *id);
void pv_talents_set (PvTalents *talents, const char *id, int percent);
