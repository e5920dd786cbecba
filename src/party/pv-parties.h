/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "storage/pv-library.h"

#define PV_TYPE_PARTIES (pv_parties_get_type ())

/* The files of the library's folder of parties, and the one that plays tonight. Signals: "chosen",
 * when another does or none; "changed", after that and after each change to it. */
G_DECLARE_FINAL_TYPE (PvParties, pv_parties, PV, PARTIES, GObject)

/* None plays yet. Returns: (transfer full) */
PvParties *pv_parties_new (PvLibrary *library);
/* By name. Returns: (transfer full) (element-type GFile) */
GPtrArray *pv_parties_list (PvParties *self);
/* Returns: (transfer none) (nullable), as do the next three */
PvDocument *pv_parties_get_document (PvParties *self);
PvEncounter *pv_parties_get_encounter (PvParties *self);
const PvFight *pv_parties_get_fight (PvParties *self);
/* Its encounter, once it has heroes. */
PvEncounter *pv_parties_get_players (PvParties *self);
/* It is another after each "changed", and never 0. */
guint pv_parties_get_state (PvParties *self);
/* Tells the encounter of @document who would play it: see pv_encounter_set_party (). */
void pv_parties_introduce (PvParties *self, PvDocument *document);

/* @document: (nullable) */
void pv_parties_set_document (PvParties *self, PvDocument *document);
bool pv_parties_choose (PvParties *self, GFile *file, GError **error);
/* @wanted (nullable) if it exists, or else the first. With none at all it succeeds. */
bool pv_parties_choose_any (PvParties *self, GFile *wanted, GError **error);
/* Makes a party of @encounter, under a name of its own, and chooses it. */
void pv_parties_add (PvParties *self, PvEncounter *encounter);
/* Moves the chosen one's file aside, as pv_library_delete () does, and chooses another. */
bool pv_parties_delete (PvParties *self, GError **error);
/* Moves the chosen party's @entry to the party of @file, which is written first. */
bool pv_parties_move_hero (PvParties *self, PvId entry, GFile *file, GError **error);
