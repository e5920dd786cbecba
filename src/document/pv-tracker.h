/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/pv-builder.h"

/* Adds a node of fields for each creature in the JSON of Improved Initiative, or of Foundry's
 * old-school systems. Any other JSON fails with PV_ERROR_FOREIGN. */
bool pv_tracker_read (PvBuilder *builder, const char *text, GError **error);
