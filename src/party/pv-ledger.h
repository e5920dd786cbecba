/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/pv-record.h"

typedef struct
{
  char *member; /* its id */
  char *name;   /* as it was that day */
  int experience;
} PvOldShare;

typedef struct
{
  char *date; /* 2026-12-31 */
  char *encounter;
  struct
  {
    PvOldShare *items;
    int count;
  } shares;
  char *id; /* (nullable): its fight holds the same */
} PvOldAward;

/* The experience that a party was given, the oldest first. */
typedef struct
{
  PvOldAward *items;
  int count;
} PvLedger;

extern const PvRecord pv_share_record, pv_award_record;
