/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/pv-builder.h"

/* Plain lines, as they stand: empty ones part paragraphs, and a wiki's "== Title ==" is a heading.
 */
void pv_plain_read (PvBuilder *builder, const char *text);
