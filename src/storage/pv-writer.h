/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* Keeps one file up to date, from the one thread that writes them all. Call it from the main
 * thread. */
typedef struct PvWriter PvWriter;

typedef struct
{
  /* Called on the writer's thread. It fails on what could not be read back.
   * Returns: (transfer full) (nullable) */
  GBytes *(*to_bytes) (gpointer content, GError **error);
  GDestroyNotify free;
} PvContentType;

/* @on_disk: (nullable): what @file holds, or NULL if it is yet to be made.
 * Another program's contents are left in place, and what @file cannot take goes to @rescue
 * (nullable) until it can.
 * @written is called in the main context after a write. Returns: (transfer full) */
PvWriter *pv_writer_new (GFile *file, GBytes *on_disk, GFile *rescue, const PvContentType *type,
                         GSourceOnceFunc written, gpointer data);
/* Flushes first. */
void pv_writer_free (PvWriter *self);

/* Why content is submitted. Among several that wait, the last in this order counts. The first two
 * write only after a failure, or to the rescue file. */
typedef enum
{
  PV_WRITE_IF_REPLACED, /* the file may hold something else; if it is gone, so be it */
  PV_WRITE_IF_TOUCHED,  /* the file may hold something else, or be gone */
  PV_WRITE_CHANGED,     /* the content has */
  PV_WRITE_ASKED,       /* by the user: a file that is gone is made again */
} PvWriteCause;

/* @content (transfer full) replaces any that is waiting. */
void pv_writer_submit (PvWriter *self, gpointer content, PvWriteCause cause);
/* Waits for what was submitted. */
void pv_writer_flush (PvWriter *self);

/* Why the last write failed. @rescued: (out) (optional): whether the rescue file took it.
 * Returns: (transfer full) (nullable) */
GError *pv_writer_dup_error (PvWriter *self, bool *rescued);
/* Flushes. What another program wrote, @on_disk, has been taken in, and may be replaced. */
void pv_writer_set_known (PvWriter *self, GBytes *on_disk);
/* Flushes. Returns: (transfer none) (nullable): what the file held when it was last read or written
 */
GBytes *pv_writer_get_known (PvWriter *self);
