/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fight/pv-event.h"

/* The sentences of what happens between fights. Returns: (transfer full) */
char *pv_event_describe_party (const PvEvent *event);
