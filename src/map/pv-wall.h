/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/pv-scan.h"

/* Adds to @wall the straight wall on which a sign, such as a secret door's S, is drawn in @box.
 * It adds nothing for a number on the floor, a pit's outline or a bare line. */
void pv_wall_trace (const PvScan *scan, PvBox box, PvShape *wall);
