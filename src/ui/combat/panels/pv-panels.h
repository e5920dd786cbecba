/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/combat/pv-panel.h"

/* Each opens a panel about the selection, which must exist unless it says otherwise. */

/* @weapon: (nullable). @target: 0 for the likeliest. */
void pv_open_attack (PvSelection *selection, const char *weapon, PvId target);
void pv_open_announced (PvSelection *selection);
void pv_open_volley (PvSelection *selection, const char *weapon);

/* @typed: its first character, or "" */
void pv_open_amount (PvSelection *selection, const char *typed);
/* For a number typed on its own, which may be about the one whom the selection has just struck. */
void pv_open_typed_amount (PvSelection *selection);
void pv_open_condition (PvSelection *selection);
/* Lengthens, shortens or clears what @bearer bears: for the whole selection. */
void pv_open_badge (PvSelection *selection, const PvFighter *bearer, const char *id, bool secret);
void pv_open_save (PvSelection *selection);
/* The same, with its @call (nullable) filled in. */
void pv_open_called_save (PvSelection *selection, const PvSaveCall *call, int modifier);
void pv_open_area (PvSelection *selection);
/* For those whose check is due, or else for the selection. */
void pv_open_morale (PvSelection *selection, bool due);

void pv_open_move (PvSelection *selection);
/* @id: (nullable): of the power to start with */
void pv_open_power (PvSelection *selection, const char *id);
void pv_open_wear (PvSelection *selection);
void pv_open_item (PvSelection *selection, const char *id);
void pv_open_purse (PvSelection *selection);
void pv_open_hand_over (PvSelection *selection);
void pv_open_check (PvSelection *selection);
void pv_open_called_check (PvSelection *selection, PvSaveCheck check, int modifier);
void pv_open_level_up (PvSelection *selection);
void pv_open_backstab (PvSelection *selection);
/* Adds to a summary what the defeated carried. */
void pv_panel_offer_loot (PvPanel *panel);
void pv_open_aid (PvSelection *selection);
void pv_open_split (PvSelection *selection);
void pv_open_secrets (PvSelection *selection);
void pv_open_edit (PvSelection *selection);

/* These need no selection. */
void pv_open_add (PvSelection *selection);
void pv_open_initiative (PvSelection *selection);
/* Ends the round at once, with the next one's initiative as it is called. */
void pv_open_end_of_round (PvSelection *selection);
/* Runs @type, which may end a round; first asks for the saves that real dice would then make. */
void pv_pass_turn (PvSelection *selection, PvCommandType type);
bool pv_round_ends_with_real_saves (PvSelection *selection);
void pv_open_surprise (PvSelection *selection);
/* @name: (nullable): of one that is running */
void pv_open_timer (PvSelection *selection, const char *name);
void pv_open_meeting (PvSelection *selection);
void pv_open_clock (PvSelection *selection);
void pv_open_summary (PvSelection *selection);
void pv_open_command_bar (PvSelection *selection);
void pv_open_line (PvSelection *selection);
void pv_open_dice (PvSelection *selection);
