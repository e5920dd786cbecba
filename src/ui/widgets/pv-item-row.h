/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/pv-thing.h"
#include "ui/widgets/pv-picker.h"
#include "ui/widgets/pv-record-rows.h"

/* How one kind of a sheet's list is edited: weapons, powers or defences. */
typedef struct
{
  const PvRecord *record;
  const char *edit_label; /* untranslated, as is the next */
  const char *remove_label;
  /* (nullable): what is always in view; and what the pencil shows. Each returns a floating widget.
   */
  GtkWidget *(*new_head) (gconstpointer item, const PvEditing *editing);
  GtkWidget *(*new_body) (gconstpointer item, const PvEditing *editing);
  /* Changes @item. @body: (nullable): until it has been opened */
  bool (*read) (GtkWidget *head, GtkWidget *body, gpointer item, GError **error);
  /* Returns: (transfer full) */
  char *(*describe) (gconstpointer item, const PvSheet *sheet, const PvRuleset *ruleset);
} PvItemKind;

#define PV_TYPE_ITEM_ROW (pv_item_row_get_type ())

/* One item, read back as a sentence. It keeps all that it does not show. */
G_DECLARE_FINAL_TYPE (PvItemRow, pv_item_row, PV, ITEM_ROW, GtkBox)

/* Below, @box is a GtkBox that holds only such rows, and @list any struct like PvItems. */

/* Returns: (transfer floating) */
GtkWidget *pv_item_rows_new (const PvItemKind *kind, gconstpointer list, const PvEditing *editing);
/* @open: it shows its whole form at once */
void pv_item_rows_add (gpointer box, const PvItemKind *kind, gconstpointer item, bool open,
                       const PvEditing *editing);
/* Scrolls to the last row, once it has its place. */
void pv_item_rows_show_last (gpointer box);
void pv_item_rows_replace (gpointer box, const PvItemKind *kind, gconstpointer list,
                           const PvEditing *editing);
/* Appends them to @list. The one at fault is opened. */
bool pv_item_rows_read (gpointer box, gpointer list, GError **error);
/* Words each as it was last read, for @sheet. */
void pv_item_rows_describe (gpointer box, const PvSheet *sheet);

/* Reads what is typed in @picker, or else @blank, as a thing of @kind. @remark, a label, says if it
 * is new, or why it cannot be read. Returns: (transfer full) (nullable) */
PvThing *pv_picker_read_thing (PvPicker *picker, PvThingKind kind, const char *blank,
                               const PvSheet *sheet, const PvEditing *editing, GtkWidget *remark);
