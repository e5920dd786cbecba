/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Private to this room: the parts of a .paravent file that a party keeps between fights. */

#include "formats/pv-fight-records.h"

extern const PvRecord pv_clock_record;

/* What belongs to one state of the fight: its clock, the rooms on the board, and what is owed. */
void pv_campaign_read_state (PvFight *fight, const PvJson *json);
void pv_campaign_write_state (const PvFight *fight, PvJsonWriter *writer);

/* What a file holds once: its id, its own rules, the rooms that it remembers, and the ledger. The
 * creatures that are left in a room are a state of their own. */
typedef PvFight *PvStateReader (const PvJson *json, const PvFight *owner, gpointer data);
typedef void PvStateWriter (const PvFight *state, gconstpointer data);
void pv_campaign_read (PvFight *fight, const PvJson *root, PvStateReader *read, gpointer data);
void pv_campaign_write (const PvFight *fight, PvJsonWriter *writer, PvStateWriter *write,
                        gconstpointer data);
