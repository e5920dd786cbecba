/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/pv-json.h"

/* A file of data/, such as "rules/fumbles.json". Returns: (transfer full) */
PvJsonDocument *pv_built_in_open (const char *name);
/* Frees @document, and aborts if it had a fault: the tests prove that none has. */
void pv_built_in_close (PvJsonDocument *document);

/* The code of the language of the user's interface: "en", "fr". */
const char *pv_built_in_get_language (void);

/* English, then each that has a catalogue. Returns: (transfer none): ending with NULL */
const char *const *pv_built_in_list_languages (void);

/* What a catalogue makes of @text, whatever the language in use. It knows the contexts of
 * build-aux/list-translations. Returns: (transfer none): @text itself if it has no translation */
const char *pv_built_in_translate (const char *context, const char *text, const char *language);
