/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/pv-command.h"

/* A sheet on its way through a form. */

/* That of @entry, or of its member @one (nullable), as things stand: with the name in use, and the
 * hit points and place of the moment. Returns: (transfer full) */
PvSheet *pv_edit_dup_sheet (const PvFight *fight, const PvEntry *entry, const PvFighter *one);
/* The member who speaks for @entry: the first who is able. Returns: (transfer none) */
const PvFighter *pv_edit_get_face (const PvFight *fight, const PvEntry *entry);
/* A forced command, for nobody yet, that borrows @after. */
PvCommand pv_edit_compose (const PvSheet *before, const PvSheet *after);
