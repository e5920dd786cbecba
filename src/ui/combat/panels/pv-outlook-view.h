/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/combat/pv-panel.h"

#define PV_POWER_ROLLS                                                                             \
  (PV_DEFENSIVE_ROLLS | PV_ROLL_BIT (PV_ROLL_ATTACK) | PV_ROLL_BIT (PV_ROLL_DAMAGE)                \
   | PV_ROLL_BIT (PV_ROLL_HEAL) | PV_ROLL_BIT (PV_ROLL_DURATION) | PV_ROLL_BIT (PV_ROLL_COUNT)     \
   | PV_ROLL_BIT (PV_ROLL_TURN) | PV_ROLL_BIT (PV_ROLL_EXTRA) | PV_ROLL_BIT (PV_ROLL_DISPEL))

/* A row of a panel: what a power does, then each target with its saving throw and the chance that
 * it takes, until the panel has their results. Returns: (transfer floating) */
GtkWidget *pv_outlook_view_new (void);
/* It hides unless @phrase (nullable) uses a power. */
void pv_outlook_view_show (GtkWidget *view, const PvFight *fight, const PvPhrase *phrase);
