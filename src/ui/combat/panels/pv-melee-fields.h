/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/combat/pv-panel.h"

/* The rows of a panel that name those in melee with its targets, and that add them. */
typedef struct
{
  GtkWidget *names, *caught;
  GArray *targets; /* (nullable) */
} PvMeleeFields;

void pv_melee_fields_add (PvMeleeFields *self, PvPanel *panel);
void pv_melee_fields_clear (PvMeleeFields *self);

/* From a panel's compose. @command: (nullable): it gains those targets, if the user wishes */
void pv_melee_fields_read (PvMeleeFields *self, const PvFight *fight, PvCommand *command);

/* Whether @phrase (nullable) uses an area against foes. */
bool pv_melee_concerns (const PvPhrase *phrase);
/* "In melee there: Borin, Aude." Returns: (transfer full): NULL when there is nobody */
char *pv_melee_describe (const PvFight *fight, const PvId *ids, int count);
