/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pv-workspace.h"

/* The fight of @begun goes on with the party. Where their heroes differ, the user picks first. */
void pv_reunion_form_present (PvWorkspace *workspace, PvDocument *begun);
