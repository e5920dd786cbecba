/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/import/pv-import-actions.h"

#include "base/pv-bytes.h"
#include "base/pv-error.h"
#include "storage/pv-file-names.h"
#include "ui/adventure/pv-adventure-actions.h"
#include "ui/import/pv-heroes-preview.h"
#include "ui/import/pv-import-files.h"
#include "ui/import/pv-import-preview.h"
#include "ui/import/pv-module-reading.h"
#include "ui/import/pv-review.h"
#include "ui/import/pv-worksheet-row.h"
#include "ui/pv-compat.h"
#include "ui/pv-notices.h"
#include "ui/tables/pv-tables-page.h"
#include "ui/widgets/pv-dialog.h"

#include <glib/gi18n.h>

/* Heroes are looked for on the party's page, and in the Library until there is a party. */
static GTask *
new_task (PvWorkspace *workspace, GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = g_task_new (workspace, NULL, callback, data);

  if (pv_workspace_is_playing (workspace)
      || (pv_workspace_get_encounter (workspace) == NULL
          && pv_parties_get_players (pv_workspace_get_parties (workspace)) == NULL))
    g_object_set_data (G_OBJECT (task), "game", (gpointer)pv_workspace_get_game (workspace));
  return task;
}

static void
find_heroes (GTask *task, GBytes *bytes)
{
  const PvRuleset *game = g_object_get_data (G_OBJECT (task), "game");

  if (game != NULL && bytes != NULL)
    g_object_set_data_full (G_OBJECT (task), "heroes", pv_heroes_find (bytes, game->descending),
                            (GDestroyNotify)g_array_unref);
}

static bool
present_heroes (PvWorkspace *workspace, GAsyncResult *result, PvImport **import, bool is_file)
{
  const GArray *heroes = g_object_get_data (G_OBJECT (result), "heroes");

  if (heroes == NULL || heroes->len == 0)
    return false;
  pv_heroes_preview_present (workspace, heroes, g_steal_pointer (import), is_file);
  return true;
}

/* One room is the Play page's to take. */
static void
find_rooms (GTask *task, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (PvModule) module = pv_module_read (
      bytes, _ ("Adventure"), g_object_steal_data (G_OBJECT (task), "bestiary"), NULL, NULL);

  if (module != NULL && pv_module_count_rooms (module) > 1)
    g_object_set_data_full (G_OBJECT (task), "module", g_steal_pointer (&module),
                            (GDestroyNotify)pv_module_free);
}

static void
return_import (GTask *task, PvImport *import, GError *error)
{
  if (import != NULL)
    g_task_return_pointer (task, import, (GDestroyNotify)pv_import_free);
  else
    g_task_return_error (task, error);
}

static void
read_text (GTask *task, gpointer workspace, gpointer text, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  PvImport *import = pv_import_read_text (text, &error);

  find_heroes (task, bytes);
  find_rooms (task, text);

  return_import (task, import, error);
}

static void
read_file (GTask *task, gpointer workspace, gpointer file, GCancellable *cancellable)
{
  GError *error = NULL;
  g_autoptr (GBytes) bytes = pv_bytes_read_file (file, &error);
  PvImport *import = bytes != NULL ? pv_import_read (bytes, &error) : NULL;

  find_heroes (task, bytes);

  return_import (task, import, error);
}

/* @data: (transfer full): the widget that had the focus */
static void
on_text_read (GObject *source, GAsyncResult *result, gpointer data)
{
  GtkWindow *window = pv_workspace_get_window (PV_WORKSPACE (source));
  g_autoptr (GtkWidget) focus = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (PvImport) import = g_task_propagate_pointer (G_TASK (result), &error);

  if (window == NULL || (import == NULL && error == NULL)
      || present_heroes (PV_WORKSPACE (source), result, &import, false))
    return;
  if (g_object_get_data (G_OBJECT (result), "module") != NULL)
    pv_review_present (PV_WORKSPACE (source), g_object_steal_data (G_OBJECT (result), "module"),
                       "source.txt");
  else if (import != NULL)
    pv_import_preview_present (PV_WORKSPACE (source), g_steal_pointer (&import), false);
  else if (GTK_IS_TEXT (focus) && gtk_widget_get_mapped (focus) && error->code != PV_ERROR_LIMIT)
    gtk_widget_activate_action (focus, "clipboard.paste", NULL);
  else
    pv_notice_tell (window, error->message);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (text == NULL)
    {
      g_task_return_new_error (task, PV_ERROR, PV_ERROR_INVALID, "%s",
                               _ ("Copy the text of a stat block first."));
      return;
    }
  g_task_set_task_data (task, text, g_free);
  g_object_set_data_full (G_OBJECT (task), "bestiary",
                          pv_bestiary_copy (pv_user_bestiary_get (
                              pv_workspace_get_bestiary (g_task_get_source_object (task)))),
                          (GDestroyNotify)pv_bestiary_free);
  if (pv_workspace_get_window (g_task_get_source_object (task)) != NULL
      && pv_adventure_actions_take_paste (g_task_get_source_object (task), text))
    g_task_return_pointer (task, NULL, NULL);
  else
    g_task_run_in_thread (task, read_text);
}

static void
paste_creatures (PvWorkspace *workspace, GtkWidget *focus)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (focus), NULL, on_clipboard_read,
                                 new_task (workspace, on_text_read, g_object_ref (focus)));
}

void
pv_import_actions_paste (PvWorkspace *workspace)
{
  paste_creatures (workspace, GTK_WIDGET (pv_workspace_get_window (workspace)));
}

/* The Library and the Bestiary open with the focus in their search. */
static gboolean
paste_in_search (GtkWidget *window, GVariant *arguments, gpointer workspace)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));

  if (!GTK_IS_TEXT (focus) || !GTK_IS_SEARCH_ENTRY (gtk_widget_get_parent (focus))
      || gtk_widget_get_ancestor (focus, PV_TYPE_TABLES_PAGE) != NULL)
    return FALSE;
  paste_creatures (workspace, focus);
  return TRUE;
}

typedef struct
{
  GBytes *workbook;
  char *name;
} Sheet;

static void
sheet_free (gpointer data)
{
  Sheet *sheet = data;

  g_bytes_unref (sheet->workbook);
  g_free (sheet->name);
  g_free (sheet);
}

static void
read_sheet (GTask *task, gpointer workspace, gpointer data, GCancellable *cancellable)
{
  const Sheet *sheet = data;
  GError *error = NULL;
  PvImport *import = pv_import_read_sheet (sheet->workbook, sheet->name, &error);

  return_import (task, import, error);
}

static void present_file (PvWorkspace *workspace, PvImport *import);

/* @data: (transfer full): the dialog that shows the last sheet */
static void
on_sheet_read (GObject *source, GAsyncResult *result, gpointer data)
{
  GtkWindow *window = pv_workspace_get_window (PV_WORKSPACE (source));
  g_autoptr (GtkWindow) dialog = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (PvImport) import = g_task_propagate_pointer (G_TASK (result), &error);

  if (window == NULL || !gtk_widget_get_visible (GTK_WIDGET (dialog)))
    return;
  gtk_window_destroy (dialog);
  if (import != NULL)
    present_file (PV_WORKSPACE (source), g_steal_pointer (&import));
  else
    pv_compat_show_message (window, _ ("The File Cannot Be Opened"), error->message);
}

static void
on_sheet_chosen (PvWorksheetRow *row, gpointer workspace)
{
  GtkWidget *dialog = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (row)));
  g_autoptr (GTask) task = g_task_new (workspace, NULL, on_sheet_read, g_object_ref (dialog));
  Sheet sheet = { g_bytes_ref (pv_worksheet_row_get_workbook (row)),
                  g_strdup (pv_worksheet_row_get_sheet (row)) };

  gtk_widget_set_sensitive (pv_dialog_get_button (PV_DIALOG (dialog)), FALSE);
  g_task_set_task_data (task, g_memdup2 (&sheet, sizeof sheet), sheet_free);
  g_task_run_in_thread (task, read_sheet);
}

/* @import: (transfer full) */
static void
present_file (PvWorkspace *workspace, PvImport *import)
{
  PvImportPreview *preview = pv_import_preview_present (workspace, import, true);
  PvWorksheetRow *row;

  if (import->source->sheets == NULL)
    return;
  row = pv_worksheet_row_new (import->source);
  g_signal_connect (row, "chosen", G_CALLBACK (on_sheet_chosen), workspace);
  gtk_box_prepend (pv_dialog_get_footer (PV_DIALOG (gtk_widget_get_root (GTK_WIDGET (preview)))),
                   GTK_WIDGET (row));
}

static void
on_file_read (GObject *source, GAsyncResult *result, gpointer unused)
{
  GtkWindow *window = pv_workspace_get_window (PV_WORKSPACE (source));
  g_autoptr (GError) error = NULL;
  g_autoptr (PvImport) import = g_task_propagate_pointer (G_TASK (result), &error);

  if (window == NULL || present_heroes (PV_WORKSPACE (source), result, &import, true))
    return;
  if (import != NULL)
    present_file (PV_WORKSPACE (source), g_steal_pointer (&import));
  else
    pv_notice_fail (window, _ ("The File Cannot Be Opened"), g_task_get_task_data (G_TASK (result)),
                    error);
}

void
pv_import_actions_read_list (GFile *file, gpointer workspace)
{
  g_autoptr (GTask) task = new_task (workspace, on_file_read, NULL);

  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (task, read_file);
}

static void
choose_list (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  pv_compat_choose_file (pv_workspace_get_window (workspace), _ ("Import a List of Creatures"),
                         pv_import_files_new_filter (), NULL, pv_import_actions_read_list,
                         workspace);
}

static void
take_dropped (GFile *file, gpointer workspace)
{
  g_autofree char *name = g_file_get_basename (file);

  if (g_str_has_suffix (name, PV_FILE_SUFFIX) || g_str_equal (name, PV_CONTENTS_FILE)
      || g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY)
    pv_workspace_open_file (workspace, file);
  else if (pv_import_files_is_list (file))
    pv_import_actions_read_list (file, workspace);
  else
    pv_module_reading_start (workspace, file, pv_import_actions_read_list);
}

void
pv_import_actions_open (GFile *file, gpointer workspace)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *type = g_content_type_guess (name, NULL, 0, NULL);

  if (g_str_has_prefix (type, "image/"))
    pv_notice_tell (pv_workspace_get_window (workspace),
                    _ ("To make this picture a map, open its adventure and press K."));
  else if (pv_import_files_is_document (file))
    pv_module_reading_start (workspace, file, pv_import_actions_read_list);
  else
    pv_workspace_open_file (workspace, file);
}

static void
choose_module (GSimpleAction *action, GVariant *parameter, gpointer workspace)
{
  GtkFileFilter *filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Documents"));
  pv_import_files_add_documents (filter);
  pv_compat_choose_file (pv_workspace_get_window (workspace), _ ("Read a Module"), filter, NULL,
                         take_dropped, workspace);
}

void
pv_import_actions_add (PvWorkspace *workspace)
{
  GtkWindow *window = pv_workspace_get_window (workspace);
  static const GActionEntry actions[] = {

    { "import-list", choose_list },
    { "read-module", choose_module },

  };
  GtkEventController *keys = gtk_shortcut_controller_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions),
                                   workspace);

  pv_import_files_accept (window, take_dropped, workspace);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_v, GDK_CONTROL_MASK),
                        gtk_callback_action_new (paste_in_search, workspace, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}
