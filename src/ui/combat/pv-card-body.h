/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#define PV_TYPE_CARD_BODY (pv_card_body_get_type ())

/* The parts of a card, one under the other. Its least height is that of a card read at a glance,
 * and its natural one that of a card in full. The style classes of its children tell it which is
 * which:
 *
 * - "details" is shown only when there is room for it, and then in place of "gist";
 * - "reserved" has the room of one line even while it is empty, so that a badge moves no card. */
G_DECLARE_FINAL_TYPE (PvCardBody, pv_card_body, PV, CARD_BODY, GtkWidget)
