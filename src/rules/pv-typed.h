/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <stdbool.h>

/* Names as people type them, in any language that has a catalogue. */

/* What is left of a name without its case, accents, spaces, plurals, little words and American
 * spelling. @any_order: and without the order of its words. Returns: (transfer full) */
char *pv_typed_make_key (const char *name, bool any_order);

/* Whether @text is one of @ways, a message of the context "typed": names between bars. */
bool pv_typed_is (const char *text, const char *ways);
