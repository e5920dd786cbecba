/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/pv-builder.h"

/* Adds a node of fields for each mapping at the top of @text. An entry of a list that has a `name`
 * is a field of that name. Returns: false, and adds nothing, if it is no such YAML */
bool pv_yaml_read (PvBuilder *builder, const char *text);

/* Whether a text with no fence around it looks like YAML rather than like lines with labels. */
bool pv_yaml_is_whole_of (const char *text);
