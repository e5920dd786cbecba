/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pv-compat.h"

/* How a file of creatures or a table comes to the window. */

/* Documents and workbooks, for a file chooser. Returns: (transfer full) */
GtkFileFilter *pv_import_files_new_filter (void);
/* Calls @dropped for a file that is dropped on @widget. @owner must outlive @widget. */
void pv_import_files_accept (gpointer widget, PvFileChosen *dropped, gpointer owner);
