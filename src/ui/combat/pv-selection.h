/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "command-bar/pv-phrase.h"
#include "encounter/pv-encounter.h"
#include "engine/pv-endings.h"
#include "storage/pv-user-rules.h"
#include "tour/pv-tour.h"

#include <gtk/gtk.h>

#define PV_TYPE_SELECTION (pv_selection_get_type ())

/* What the parts of the combat page share: the encounter, the selection, and who last went for
 * whom. Its signals:
 *
 * - "changed": the fight or the selection did.
 * - "picked" (entry, fighter) → handled: a click on someone, which an open panel may take.
 * - "moving-on" → held back: the turn is about to pass, which an open panel may object to.
 * - "panel" (GtkWidget, or NULL to close): asks the page to show it.
 * - "ask" (an action of the window): for the page to activate.
 * - "notice" (text): something to tell the game master in passing. */
G_DECLARE_FINAL_TYPE (PvSelection, pv_selection, PV, SELECTION, GObject)

/* Returns: (transfer full) */
PvSelection *pv_selection_new (PvEncounter *encounter, PvUserRules *rules, PvTour *tour);
/* Returns: (transfer none), as do the other getters */
PvEncounter *pv_selection_get_encounter (PvSelection *self);
const PvFight *pv_selection_get_fight (PvSelection *self);
const PvBestiary *pv_selection_get_bestiary (PvSelection *self);
PvTour *pv_selection_get_tour (PvSelection *self);
PvUserRules *pv_selection_get_rules (PvSelection *self);

/* The fight and the user's own conditions, for reading what is typed. */
PvLexicon pv_selection_get_lexicon (PvSelection *self);

/* The selection follows the turn. @fighter is 0 for a whole horde. */
void pv_selection_select (PvSelection *self, PvId entry, PvId fighter);
void pv_selection_pick (PvSelection *self, PvId entry, PvId fighter);
/* Moves the selection by cards, or through a horde's members. */
void pv_selection_step (PvSelection *self, int direction, bool by_member);
/* Returns: (nullable): NULL in an empty encounter */
const PvEntry *pv_selection_get_entry (PvSelection *self);
/* Returns: (nullable): NULL for a whole horde too */
const PvFighter *pv_selection_get_fighter (PvSelection *self);
/* The selected fighter, or the member who speaks for the selected horde. Returns: (nullable) */
const PvFighter *pv_selection_get_face (PvSelection *self);
const char *pv_selection_get_name (PvSelection *self);

/* A command about the selection. The game master decides, so it is forced. */
PvCommand pv_selection_command (PvSelection *self, PvCommandType type);
/* Its sheet as things stand: with the name in use, and the hit points and place of the moment.
 * Returns: (transfer full) */
PvSheet *pv_selection_dup_sheet (PvSelection *self);
/* The command that makes the changes from @before to @after, which it borrows. */
PvCommand pv_selection_edit (PvSelection *self, const PvSheet *before, const PvSheet *after);
/* Applies commands as one step, with a notice if they fail or overrule a rule. */
bool pv_selection_run (PvSelection *self, const PvCommand *commands, int count);
bool pv_selection_end (PvSelection *self, PvEnding ending);
PvCues pv_selection_get_cues (PvSelection *self);
/* Keeps @cue with the encounter, or says why it cannot. */
void pv_selection_add_cue (PvSelection *self, PvCue cue);
bool pv_selection_may_move_on (PvSelection *self);
/* @panel: (transfer floating) (nullable) */
void pv_selection_open (PvSelection *self, GtkWidget *panel);
void pv_selection_ask_window (PvSelection *self, const char *action);
void pv_selection_notify (PvSelection *self, const char *text);

/* A blow of the selection's, after which nothing else has happened or been selected. */
typedef struct
{
  PvId target; /* 0 when there is none */
  bool was_harmless;
} PvFreshBlow;

/* After @command, an attack, a volley or a power, has been applied. */
void pv_selection_note_blow (PvSelection *self, const PvCommand *command, const PvOutcome *outcome);
PvFreshBlow pv_selection_get_fresh_blow (PvSelection *self);

/* Whom @attacker would go for: its last target or that one's neighbour, else the nearest foe. */
PvId pv_selection_suggest_target (PvSelection *self, const PvFighter *attacker);
/* The weapon that it last used, if that is ready and reaches @target (nullable); else the
 * likeliest. */
int pv_selection_suggest_weapon (PvSelection *self, const PvFighter *attacker,
                                 const PvFighter *target);
void pv_selection_remember_weapon (PvSelection *self, const PvFighter *attacker, int weapon);
void pv_selection_remember_target (PvSelection *self, PvId entry, PvId target);
/* How many of @entry last went for @target, or -1 if that was never said. */
int pv_selection_get_share (PvSelection *self, PvId entry, PvId target);
void pv_selection_remember_share (PvSelection *self, PvId entry, PvId target, int share);

/* Whether a side rolls real dice, which the settings keep. */
bool pv_side_rolls_real_dice (const char *side);
void pv_side_set_real_dice (const char *side, bool real);
