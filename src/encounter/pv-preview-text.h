/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "encounter/pv-encounter.h"

/* Why the commands do not apply with the dice of @source. Returns: (transfer full) (nullable) */
char *pv_preview_describe_fault (const PvPreview *preview, const PvDiceSource *source);
/* What they would do, a sentence a line. Returns: (transfer full) */
char *pv_preview_describe_events (const PvPreview *preview);
