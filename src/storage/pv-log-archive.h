/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "encounter/pv-encounter.h"

/* A log is never cut. What is old moves to parts in .logs/, beside the encounter's file. A part is
 * named by a digest of what it holds and names the one before it, so none is ever written twice,
 * and a file, its copies and its rescue can share them. */
typedef struct PvLogArchive PvLogArchive;

/* For the encounter of @file. Returns: (transfer full) */
PvLogArchive *pv_log_archive_new (GFile *file);
void pv_log_archive_unref (PvLogArchive *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PvLogArchive, pv_log_archive_unref)

/* An encounter with the end of its log: all that is in no part yet. */
typedef struct PvFileContent PvFileContent;

/* Call it after every change. Returns: (transfer full) */
PvFileContent *pv_log_archive_take (PvLogArchive *self, PvEncounter *encounter);
void pv_file_content_free (PvFileContent *content);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PvFileContent, pv_file_content_free)
/* On any thread: writes the parts that are due, then gives the text of the file. What no part could
 * take stays in it. Returns: (transfer full) */
GBytes *pv_file_content_to_bytes (PvFileContent *content);

/* The whole log of @encounter, whose file is @file (nullable). Its pointers belong to @pool and to
 * the encounter. Returns: (transfer full) (nullable) (element-type PvEvent) */
GArray *pv_log_read_whole (PvEncounter *encounter, GFile *file, PvPool *pool, GError **error);
/* Copies the parts of @fight from beside @from to beside @to, as far as they are there. */
bool pv_log_copy_parts (const PvFight *fight, GFile *from, GFile *to, GError **error);
