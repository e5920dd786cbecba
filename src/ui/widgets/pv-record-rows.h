/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/pv-ruleset.h"
#include "storage/pv-user-rules.h"
#include "ui/widgets/pv-form.h"

/* What the parts of one form share. All of it outlives them. */
typedef struct
{
  const PvRuleset *ruleset;
  PvUserRules *rules;
  GCallback changed; /* called with @owner, a GObject, on any edit */
  gpointer owner;
  PvFields hidden_of_weapons;
} PvEditing;

static inline void
pv_editing_watch (const PvEditing *editing, gpointer control)
{
  pv_form_watch (control, editing->changed, editing->owner);
}

static inline void
pv_editing_tell (const PvEditing *editing)
{
  ((void (*) (gpointer))editing->changed) (editing->owner);
}

#define PV_TYPE_RECORD_ROWS (pv_record_rows_get_type ())

/* The plain rows of a record's form, from its description. They are read by the same code as a
 * file, with the same checks. Each control is named after its key. */
G_DECLARE_FINAL_TYPE (PvRecordRows, pv_record_rows, PV, RECORD_ROWS, GtkGrid)

/* The fields of @group, less the @hidden, as @value has them. Returns: (transfer floating) */
GtkWidget *pv_record_rows_new (const PvRecord *record, int group, PvFields hidden,
                               gconstpointer value, const PvEditing *editing);
/* Shows @fields of @value in place of what is typed. */
void pv_record_rows_fill (gpointer rows, gconstpointer value, PvFields fields);
/* Returns: (transfer none) (nullable): the control of the field at that place in the record */
GtkWidget *pv_record_rows_find (gpointer rows, int field);
GtkWidget *pv_record_rows_get_first (gpointer rows);
/* Changes those fields of @value; an empty one has its default. Marks the one at fault, and names
 * it in @error. */
bool pv_record_rows_read (gpointer rows, gpointer value, GError **error);

/* Empties each entry that cannot be read, for a draft that must be kept. */
void pv_record_rows_rub_out_faults (gpointer rows);

/* Changes @value by the object that @writer holds. */
bool pv_record_read_written (const PvRecord *record, gpointer value, const PvJsonWriter *writer,
                             const PvRuleset *ruleset, GError **error);
/* @control (transfer floating) under its @label. Returns: (transfer floating) */
GtkWidget *pv_form_captioned (const char *label, GtkWidget *control);
