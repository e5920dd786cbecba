/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/pv-bytes.h"

/* The rule of every writer: what it did not read, it does not replace without keeping a copy, and
 * what it writes, it can open. Safe on any thread. */

/* Whether @file holds @known (nullable: it is yet to be made). Fails with G_IO_ERROR_WRONG_ETAG if
 * it holds anything else, and with G_IO_ERROR_NOT_FOUND if it is gone. */
bool pv_overwrite_check (GFile *file, GBytes *known, GError **error);

/* Copies what @file holds, unless that is nothing or @known (nullable), to NAME.1, NAME.2 and so
 * on in @folder (nullable: beside it). No earlier copy is replaced, and none is made twice.
 * @copy: (out) (transfer full) (optional): NULL if none was needed */
bool pv_overwrite_keep_copy (GFile *file, GBytes *known, GFile *folder, GFile **copy,
                             GError **error);

/* As pv_bytes_write_file (), and refuses JSON that is past what the reader takes. */
bool pv_overwrite_write (GBytes *bytes, GFile *file, GError **error);

static inline bool
pv_overwrite_is_conflict (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
}

static inline bool
pv_overwrite_is_gone (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}
