/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "encounter/pv-results.h"

#include <gtk/gtk.h>

#define PV_DEFENSIVE_ROLLS                                                                         \
  (PV_ROLL_BIT (PV_ROLL_SAVE) | PV_ROLL_BIT (PV_ROLL_CHECK) | PV_ROLL_BIT (PV_ROLL_RESIST))

#define PV_TYPE_DICE_FIELDS (pv_dice_fields_get_type ())

/* A field for each die that the rules have called for. Dice once rolled or typed stay pinned while
 * the others change. A space goes on to the next die, so that several are typed in one go.
 * Signals: "changed": a die did; "entered" (was_typed, took_a_field_away): Enter was pressed in a
 * field. */
G_DECLARE_FINAL_TYPE (PvDiceFields, pv_dice_fields, PV, DICE_FIELDS, GtkBox)

/* Which rolls get a field, as PV_ROLL_BIT, and whether they are left for real dice. A defensive
 * roll goes by its own side's choice. @encounter is borrowed. */
void pv_dice_fields_set_up (PvDiceFields *self, PvEncounter *encounter, guint shown, bool by_hand);
void pv_dice_fields_forget (PvDiceFields *self);
void pv_dice_fields_pin (PvDiceFields *self, PvRollName name, int sum);

/* A source of the pinned dice, valid until the next call. @roll_the_rest: even those left for real
 * dice. */
PvDiceSource pv_dice_fields_begin (PvDiceFields *self, bool roll_the_rest);
/* Shows the dice that @commands call for, and rolls those that are the program's.
 * Returns: (transfer full) (nullable): what they do, unless that hangs on more than saving throws
 */
PvResults *pv_dice_fields_survey (PvDiceFields *self, const PvCommand *commands, int count);

/* Puts each row of @results (nullable) beside its target's saving throw, if that has a field.
 * Returns: (transfer container): the set of those rows */
GHashTable *pv_dice_fields_show_results (PvDiceFields *self, const PvResults *results);
/* Whether @source stopped only because a die is still to be typed. */
bool pv_dice_fields_awaits (const PvDiceSource *source);
bool pv_dice_fields_lacks_one (PvDiceFields *self);

/* Returns: whether a field lacked its die */
bool pv_dice_fields_focus_empty (PvDiceFields *self);

/* Whether @text has a die that can take no other figure, and another die is awaited. */
bool pv_dice_fields_is_full (PvDiceFields *self, GtkText *text);

bool pv_dice_fields_were_typed_in (PvDiceFields *self);
