/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bestiary/pv-bestiary.h"
#include "storage/pv-user-file.h"

#define PV_TYPE_USER_BESTIARY (pv_user_bestiary_get_type ())

/* The bestiary and the file of the user's own creatures. Signal "changed": any creature that it
 * handed out may be gone. Signal "loaded" (its PvUserFile). */
G_DECLARE_FINAL_TYPE (PvUserBestiary, pv_user_bestiary, PV, USER_BESTIARY, GObject)

/* The file is read when it is first needed. Returns: (transfer full) */
PvUserBestiary *pv_user_bestiary_new (const char *path);
/* The built-in creatures and the user's own. Returns: (transfer none), as does the next */
PvBestiary *pv_user_bestiary_get (PvUserBestiary *self);
PvUserFile *pv_user_bestiary_get_file (PvUserBestiary *self);
/* Whether an import is under way. "changed" follows it. */
bool pv_user_bestiary_is_busy (PvUserBestiary *self);

/* Removes the creature named @old, and keeps a copy of @creature. Either can be NULL. */
bool pv_user_bestiary_replace (PvUserBestiary *self, const char *old, const PvCreature *creature,
                               GError **error);

typedef struct
{
  int kept;
  int replaced;        /* of those, how many took the place of a namesake */
  GPtrArray *refusals; /* of translated sentences */
} PvIntake;

void pv_intake_free (PvIntake *intake);
/* Returns: (transfer full) */
char *pv_intake_describe (const PvIntake *intake);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PvIntake, pv_intake_free)

/* Keeps @creatures (of PvCreature), from another thread, as one change, and empties the array. */
void pv_user_bestiary_keep_async (PvUserBestiary *self, GPtrArray *creatures,
                                  GAsyncReadyCallback callback, gpointer data);
/* Returns: (transfer full) (nullable) */
PvIntake *pv_user_bestiary_keep_finish (GAsyncResult *result, GError **error);
