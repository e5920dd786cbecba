/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <stdbool.h>

/* Two texts that both came from @base, each an object whose lists hold entries with an "id" or a
 * "name": what either has added, changed or removed is taken in. An entry that both have changed,
 * each in its own way, is a conflict, which @prefers_theirs settles.
 * @base: (nullable). @conflicts: (element-type utf8) (nullable): gains the name of each.
 * Returns: (transfer full) (nullable) */
GBytes *pv_merge (GBytes *base, GBytes *mine, GBytes *theirs, bool prefers_theirs,
                  GPtrArray *conflicts, GError **error);
