/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/pv-meeting.h"

#include <gtk/gtk.h>

/* What @roll gave: @text, and with the creatures of @meeting (nullable) a button that makes it an
 * encounter. Returns: (transfer floating) */
GtkWidget *pv_roll_card_new (int roll, const char *text, const PvMeeting *meeting);
