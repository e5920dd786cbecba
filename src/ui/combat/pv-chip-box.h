/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "encounter/pv-chip.h"

#include <adwaita.h>

#define PV_TYPE_CHIP_BOX (pv_chip_box_get_type ())

/* Shows the list of PvChip in its property "chips", and hides itself while that is empty. Each is a
 * button for the "combat." action of its kind. */
G_DECLARE_FINAL_TYPE (PvChipBox, pv_chip_box, PV, CHIP_BOX, AdwBin)

/* @chips: (nullable) */
void pv_chip_box_set_chips (PvChipBox *self, GListModel *chips);

/* Marks the chip of that member, and no other. */
void pv_chip_box_select (PvChipBox *self, PvId member);
