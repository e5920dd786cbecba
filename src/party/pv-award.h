/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "party/pv-parties.h"

/* Whether it is a foe who is helpless and not yet defeated, and so could count as captured. */
bool pv_award_can_capture (const PvFighter *fighter);
/* What the foes are worth, with or without those, and @extra for anything else. */
int pv_award_total (const PvFight *fight, bool captures, int extra);

/* Whether it is a foe who parted in peace, and so gives no experience. */
bool pv_award_has_parted (const PvFighter *fighter);
/* Whether the fight is over, or will be once the helpless are captured if @captures. */
bool pv_award_is_due (const PvFight *fight, bool captures);

/* The commands that end a fight with no more blows. It owns the ids that they point at. */
typedef struct
{
  PvCommand commands[3];
  int count;
  PvId *ids;
} PvClosing;

typedef enum
{
  PV_CLOSING_CAPTURES = 1 << 0, /* the helpless surrender */
  PV_CLOSING_PARLEYS = 1 << 1,  /* unless the fight is over, the other foes part in peace */
  PV_CLOSING_AWARDS = 1 << 2,   /* it is marked as awarded */
} PvClosingSteps;

PvClosing pv_closing_compose (const PvFight *fight, PvClosingSteps steps);
/* Every step, for the award that @party was just given. */
PvClosing pv_closing_compose_award (const PvFight *fight, bool captures, const PvParty *party);
void pv_closing_clear (PvClosing *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PvClosing, pv_closing_clear)

/* Shares @total among the members who live in @fight, and writes it in their party's ledger.
 * Returns: (transfer none): that party, or NULL if no hero is a member */
PvParty *pv_award_give (PvParties *parties, const PvFight *fight, int total);
/* A fight whose award has left the ledger is no longer awarded, and is again if it comes back. */
void pv_award_follow_ledger (PvParties *parties, PvEncounter *encounter);
/* Each changes the members' totals by as much. */
void pv_award_correct (PvParty *party, PvOldShare *share, int experience);
void pv_award_cancel (PvParty *party, int index);
