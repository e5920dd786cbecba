/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bestiary/pv-creature.h"
#include "storage/pv-user-rules.h"

#include <gtk/gtk.h>

#define PV_TYPE_IMPORT_CARD (pv_import_card_get_type ())

/* One creature of an import: what was read, what is in doubt, and what can be corrected.
 * Signal "answered": a doubt is settled. */
G_DECLARE_FINAL_TYPE (PvImportCard, pv_import_card, PV, IMPORT_CARD, GtkBox)

/* @creature and @rules must outlast it. Powers that the user picks go straight to @creature.
 * Returns: (transfer floating) */
PvImportCard *pv_import_card_new (PvCreature *creature, const PvRuleset *ruleset,
                                  PvUserRules *rules, bool has_count);

/* Shows its figures with the user's answer about an unsettled armour class. */
void pv_import_card_settle_armour (PvImportCard *self, bool ascending);

/* How many there are, as typed. Returns: (transfer none) */
const char *pv_import_card_get_count (PvImportCard *self);
/* Gives the focus to its first question that is still open. Returns: whether there is one */
bool pv_import_card_ask (PvImportCard *self);

/* Gives the creature what was typed over its name and figures, or takes the focus. */
bool pv_import_card_take_answers (PvImportCard *self, GError **error);
