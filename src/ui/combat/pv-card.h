/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/combat/pv-entry-view.h"

#define PV_TYPE_CARD (pv_card_get_type ())

/* The card of one combatant, or of a horde with a chip for each member. */
G_DECLARE_FINAL_TYPE (PvCard, pv_card, PV, CARD, PvEntryView)

typedef enum
{
  PV_CARD_BRIEF, /* it never has room for more than is read at a glance */
  PV_CARD_FULL,  /* when it is tall enough, it shows its weapons, powers and defences */
  PV_CARD_ROOMY, /* and then its portrait, and a foe's morale and experience */
} PvCardRoom;

/* After each change to its combatant. */
void pv_card_set_room (PvCard *self, PvCardRoom room);
