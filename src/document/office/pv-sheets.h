/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/pv-builder.h"

/* What both kinds of workbook do with their sheets. */

/* Starts the table of a sheet. Fails past PV_MAX_WORKSHEETS. */
bool pv_sheets_begin (PvBuilder *builder, const char *name, GError **error);

/* Ends the last, and puts first the one named @in_view (nullable). */
void pv_sheets_finish (PvBuilder *builder, const char *in_view);
