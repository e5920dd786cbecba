/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/import/pv-import-files.h"

#include <glib/gi18n.h>

typedef struct
{
  PvFileChosen *dropped;
  gpointer owner;
} Receiver;

GtkFileFilter *
pv_import_files_new_filter (void)
{
  /* An .xls is shown so that choosing it says what to do. */
  static const char *const suffixes[] = { "xlsx", "xlsm", "xls",  "ods",  "csv",  "tsv",
                                          "txt",  "md",   "htm",  "html", "json", "pdf",
                                          "docx", "odt",  "yaml", "yml" };
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Documents and workbooks"));
  gtk_file_filter_add_mime_type (filter, "text/plain");
  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    gtk_file_filter_add_suffix (filter, suffixes[i]);
  return filter;
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y, gpointer data)
{
  const Receiver *receiver = data;

  receiver->dropped (g_value_get_object (value), receiver->owner);
  return TRUE;
}

void
pv_import_files_accept (gpointer widget, PvFileChosen *dropped, gpointer owner)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);
  Receiver *receiver = g_memdup2 (&(Receiver){ dropped, owner }, sizeof (Receiver));

  g_object_set_data_full (G_OBJECT (target), "receiver", receiver, g_free);
  g_signal_connect (target, "drop", G_CALLBACK (on_drop), receiver);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (target));
}
