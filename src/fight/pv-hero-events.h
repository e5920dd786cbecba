/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fight/pv-event.h"

/* The sentence of an event about checks, levels, items, the purse or a spell's end.
 * Returns: (transfer full) */
char *pv_event_describe_hero (const PvEvent *event);
