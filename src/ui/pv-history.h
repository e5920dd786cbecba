/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "storage/pv-library.h"
#include "storage/pv-user-file.h"

/* Whose changes Undo takes back. */
typedef enum
{
  PV_SCOPE_FIGHT,
  PV_SCOPE_LIBRARY,
  PV_SCOPE_TABLES,
  PV_SCOPE_BESTIARY,
} PvScope;

#define PV_TYPE_HISTORY (pv_history_get_type ())

/* What was done on each page, so that Undo takes back the last thing done on the one in view. The
 * fight's pages undo every step of the encounter, and the changes to the adventure that were made
 * between them. Another page undoes the changes to its own file, and the steps of the encounter
 * that were made on it, until one is made elsewhere. Signal: "changed". */
G_DECLARE_FINAL_TYPE (PvHistory, pv_history, PV, HISTORY, GObject)

/* Returns: (transfer full) */
PvHistory *pv_history_new (PvLibrary *library);
void pv_history_watch_file (PvHistory *self, PvUserFile *file, PvScope scope);
/* @room: (nullable): the one that is read beside the encounter */
void pv_history_watch_room (PvHistory *self, PvEncounter *room);
/* @encounter: (nullable): the open one, or in the Library the party's */
void pv_history_set_encounter (PvHistory *self, PvEncounter *encounter, PvScope scope);
/* That of the page in view. */
void pv_history_set_scope (PvHistory *self, PvScope scope);
PvScope pv_history_get_scope (PvHistory *self);

/* @room has just been pasted into an adventure. */
void pv_history_note_paste (PvHistory *self, PvDocument *room);
/* Applies to @encounter what follows from a change to a file, and so follows its undoing too. */
void pv_history_follow (PvHistory *self, PvEncounter *encounter, const PvCommand *command);

bool pv_history_can_undo (PvHistory *self);
bool pv_history_can_redo (PvHistory *self);
/* Returns: (transfer full) (nullable): what was undone or redone, if it has words */
char *pv_history_undo (PvHistory *self, PvScope scope, GError **error);
char *pv_history_redo (PvHistory *self, GError **error);
