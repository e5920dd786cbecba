/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fight/pv-event.h"

/* A condition that lands, ends or costs a turn: "Ogre is stunned for 2 rounds." @event's names are
 * never NULL. Returns: (transfer full) */
char *pv_condition_event_describe (const PvEvent *event);
