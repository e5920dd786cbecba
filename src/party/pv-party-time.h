/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "party/pv-party.h"

/* Time as it passes for a party: on its clock, and on what its members bear. */

typedef struct
{
  int turns; /* fewer than were asked, if a meeting stopped the clock */
  int check; /* the last die for wandering monsters, or 0 */
} PvPassing;

/* Passes @turns, with the checks that fall due on @table (nullable). Asks @dice for "wandering",
 * "table" and "count". The clock's news and meeting are replaced. On a bad roll nothing changes. */
bool pv_party_pass_time (PvParty *party, int turns, const PvTable *table, PvDiceSource *dice,
                         PvPassing *passing, GError **error);

typedef struct
{
  int days; /* 0 for a night */
  bool in_bed;
  bool full;  /* in bed, until every hit point is back and every wound healed */
  bool brief; /* a night of eight hours, though it ends before dawn */
} PvOldRest;

/* Every use returns and timed conditions end. It does nothing for the dead. */
void pv_member_rest (PvMember *member, PvOldRest rest);
/* What that would do, in a few words. Returns: (transfer full) */
char *pv_member_describe_rest (const PvMember *member, PvOldRest rest);
/* The turns that it takes. */
int pv_party_count_rest (const PvParty *party, PvOldRest rest);
/* All its members do, and the clock goes on with no check. */
void pv_party_rest (PvParty *party, PvOldRest rest);
