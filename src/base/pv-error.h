/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define PV_ERROR (pv_error_quark ())

typedef enum
{
  PV_ERROR_INVALID,   /* malformed, unknown or impossible */
  PV_ERROR_FORBIDDEN, /* the rules say no, and the game master can overrule them */
  PV_ERROR_LIMIT,     /* past one of pv-limits.h */
  PV_ERROR_FOREIGN,   /* a file of another kind */
  PV_ERROR_NEWER,     /* a file from a later version */
} PvErrorCode;

GQuark pv_error_quark (void);

/* Says where in a document @error lies: @path goes before its message. */
void pv_error_locate (GError **error, const char *path);

/* Returns: (transfer none) (nullable): its message without the path, if it lies in or under the
 * member @key of its document's root */
const char *pv_error_get_cause_in (const GError *error, const char *key);
