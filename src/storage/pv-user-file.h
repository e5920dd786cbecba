/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>
#include <stdbool.h>

#define PV_TYPE_USER_FILE (pv_user_file_get_type ())

/* The file behind the user's bestiary or tables. One that could not be read is never written. What
 * another program changes in it is taken in, entry by entry. For the main thread.
 * Signals: "committed" (the GBytes before and what was done, or NULL if it is not to be undone),
 * "restored" when the owner has read other bytes, and "written" after a write or a failure to. */
G_DECLARE_FINAL_TYPE (PvUserFile, pv_user_file, PV, USER_FILE, GObject)

typedef struct
{
  /* Replaces all that @owner holds. With no owner it only checks @bytes, on any thread. */
  bool (*read) (gpointer owner, GBytes *bytes, GError **error);
  /* Returns: (transfer full) */
  GBytes *(*write) (gpointer owner);
} PvUserFormat;

/* Reads the file into @owner, if it exists. Returns: (transfer full) */
PvUserFile *pv_user_file_new (const char *path, const PvUserFormat *format, gpointer owner);
/* Fails, with the file's name and the cause, if it could not be read. */
bool pv_user_file_check (PvUserFile *self, GError **error);
/* What was last read or committed. Returns: (transfer none) */
GBytes *pv_user_file_get_bytes (PvUserFile *self);

/* Starts writing what the owner now holds, if that has changed. @bytes: (nullable): the same,
 * where it is already written out. @what: (nullable): a sentence, for undo */
void pv_user_file_commit (PvUserFile *self, GBytes *bytes, const char *what);
/* Gives the owner earlier @bytes, and starts writing them. */
bool pv_user_file_restore (PvUserFile *self, GBytes *bytes, GError **error);

/* Tries a failed write again, and waits for every write. */
void pv_user_file_flush (PvUserFile *self);
/* Why the file is out of date, with its name. Returns: (transfer full): NULL when all is well */
char *pv_user_file_dup_trouble (PvUserFile *self);
/* What to do with an entry that was changed both here and elsewhere. */
typedef enum /*< skip >*/
{
  PV_SETTLEMENT_NONE, /* nothing is written until the user says */
  PV_SETTLEMENT_MINE,
  PV_SETTLEMENT_THEIRS,
} PvSettlement;

bool pv_user_file_is_disputed (PvUserFile *self);
/* Takes in what the file now holds. */
void pv_user_file_settle (PvUserFile *self, PvSettlement settlement);
/* Says, once, where changes that could not be read were set aside. Returns: (transfer full)
 * (nullable) */
char *pv_user_file_take_notice (PvUserFile *self);
