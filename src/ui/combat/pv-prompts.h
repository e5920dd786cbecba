/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/combat/pv-selection.h"

/* The lines over the foot of the board that offer what the fight calls for: a free attack, a morale
 * check, revealing an attacker, the summary. Returns: (transfer floating) */
GtkWidget *pv_prompts_new (PvSelection *selection);
