/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/pv-record-rows.h"

#include "base/pv-error.h"
#include "base/pv-text.h"
#include "rules/pv-labels.h"
#include "ui/widgets/pv-picker.h"

#include <glib/gi18n.h>

#define COLUMNS 6

#define FOR_EACH_ROW(place, self)                                                                  \
  for (int place = 0; (place) < PV_MAX_FIELDS; (place)++)                                          \
    if ((self)->controls[place] != NULL)

struct _PvRecordRows
{
  GtkGrid parent_instance;
  const PvRecord *record;
  const PvRuleset *ruleset;
  GtkWidget *controls[PV_MAX_FIELDS]; /* by the place of their fields */
};

G_DEFINE_FINAL_TYPE (PvRecordRows, pv_record_rows, GTK_TYPE_GRID)

static bool
has_other_key (const PvRecordRows *self, const PvField *field)
{
  return self->ruleset->descending && field->other_key != NULL;
}

static const char *
get_key (const PvRecordRows *self, const PvField *field)
{
  return has_other_key (self, field) ? field->other_key : field->key;
}

static const char *
get_label (const PvRecordRows *self, const PvField *field)
{
  return _ (has_other_key (self, field) ? field->row.other_label : field->row.label);
}

static bool
is_list (const PvField *field)
{
  return field->type == &pv_field_names || field->type == &pv_field_tags;
}

static bool
is_figure (const PvField *field)
{
  return !is_list (field) && field->type != &pv_field_name && field->type != &pv_field_text;
}

/* The first choice, named by the hint, then leaves the member out. */
static bool
is_optional_choice (const PvField *field)
{
  return field->row.hint != NULL;
}

static char *
dup_text (const PvRecordRows *self, const PvField *field, gconstpointer member,
          const PvJson *values)
{
  g_autofree char *text = NULL;

  if (field->type == &pv_field_tags)
    return pv_tags_describe (member);
  if (field->type == &pv_field_names)
    return *(GStrv const *)member != NULL ? g_strjoinv (", ", *(GStrv const *)member) : NULL;
  if (!is_figure (field))
    return g_strdup (*(char *const *)member);
  if (pv_json_is_null (values, get_key (self, field)))
    return g_strdup ("?");
  if (pv_json_is_list (values, field->key))
    {
      PvJson list = pv_json_member (values, field->key), item;
      GString *numbers = g_string_new (NULL);

      PV_JSON_FOR_EACH (item, &list, G_MAXINT)
        g_string_append_printf (numbers, item.index > 0 ? ", %d" : "%d",
                                pv_json_number (&item, NULL, 0));
      return g_string_free (numbers, FALSE);
    }
  text = pv_json_dup_text (values, get_key (self, field));
  return g_strdup (g_strcmp0 (text, "any") == 0 ? C_ ("targets", "any") : text);
}

void
pv_record_rows_fill (gpointer rows, gconstpointer value, PvFields fields)
{
  PvRecordRows *self = rows;
  g_auto (PvJsonWriter) writer = pv_json_writer (0);
  g_autoptr (PvJsonDocument) document = NULL;
  g_autofree gpointer shown = g_malloc0 (self->record->size);
  PvFields figures = 0;
  PvJson values;

  FOR_EACH_ROW (i, self)
  figures |= PV_FIELD_BIT (i);
  if (self->record->usual != NULL)
    memcpy (shown, self->record->usual, self->record->size);
  pv_record_assign (self->record, shown, value, figures);
  pv_record_write (self->record, shown, &writer, NULL, &(PvDialect){ self->ruleset->descending });
  document = pv_json_parse (writer.text->str, writer.text->len, NULL);
  values = pv_json_root (document);
  FOR_EACH_ROW (i, self)
  {
    const PvField *field = &self->record->fields[i];
    gconstpointer member = G_STRUCT_MEMBER_P (value, field->offset);
    g_autofree char *text = NULL;

    if (!(fields & PV_FIELD_BIT (i)))
      continue;
    if (field->type == &pv_field_switch)
      gtk_check_button_set_active (GTK_CHECK_BUTTON (self->controls[i]),
                                   field->size == sizeof (bool) ? *(const bool *)member
                                                                : *(const gboolean *)member);
    else if (field->get_type != NULL)
      gtk_drop_down_set_selected (GTK_DROP_DOWN (self->controls[i]),
                                  MAX (*(const int *)member, -1) + is_optional_choice (field));
    else
      {
        text = dup_text (self, field, member, &values);
        gtk_editable_set_text (
            GTK_EDITABLE (self->controls[i]),
            text == NULL || (field->required && is_figure (field) && g_str_equal (text, "0"))
                ? ""
                : text);
      }
  }
}

static GtkWidget *
new_control (const PvField *field)
{
  const char *hint = field->row.hint != NULL ? _ (field->row.hint) : NULL;
  GtkWidget *control;

  if (field->type == &pv_field_switch)
    return pv_form_check (_ (field->row.label), false);
  if (field->get_type == NULL)
    {
      control = is_figure (field) ? pv_form_number (hint) : pv_form_entry (hint);
      gtk_editable_set_width_chars (GTK_EDITABLE (control), 1);
      return control;
    }
  control = pv_form_enum_choice (field->get_type (), 0);
  if (is_optional_choice (field))
    gtk_string_list_splice (GTK_STRING_LIST (gtk_drop_down_get_model (GTK_DROP_DOWN (control))), 0,
                            0, (const char *[]){ hint, NULL });
  return control;
}

static void
offer_tags (GtkWidget *entry, PvPicker *picker)
{
  for (PvTag tag = 0; tag < PV_N_TAGS; tag++)
    pv_picker_offer (picker, pv_tag_get_label (tag), NULL, pv_tag_get_label (tag));
}

static void
append_tag (GtkEditable *entry, const char *label)
{
  const char *before = gtk_editable_get_text (entry);
  g_autofree char *text = g_strconcat (before, *before != '\0' ? ", " : "", label, NULL);

  gtk_editable_set_text (entry, text);
}

GtkWidget *
pv_form_captioned (const char *label, GtkWidget *control)
{
  GtkWidget *cell =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);

  gtk_box_append (GTK_BOX (cell), pv_form_label (label, "caption dim-label"));
  gtk_box_append (GTK_BOX (cell), control);
  if (!GTK_IS_BOX (control))
    pv_form_name (control, label);
  return cell;
}

static GtkWidget *
new_cell (const PvRecordRows *self, const PvField *field, GtkWidget *control)
{
  GtkWidget *line;

  if (field->type == &pv_field_switch)
    return control;
  if (field->type != &pv_field_tags)
    return pv_form_captioned (get_label (self, field), control);
  line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  pv_form_name (control, get_label (self, field));
  gtk_box_append (GTK_BOX (line), control);
  gtk_box_append (GTK_BOX (line), pv_picker_new (_ ("Add a Tag"), FALSE, G_CALLBACK (offer_tags),
                                                 G_CALLBACK (append_tag), control));
  return pv_form_captioned (get_label (self, field), line);
}

GtkWidget *
pv_record_rows_new (const PvRecord *record, int group, PvFields hidden, gconstpointer value,
                    const PvEditing *editing)
{
  PvRecordRows *self = g_object_new (PV_TYPE_RECORD_ROWS, "column-homogeneous", TRUE,
                                     "column-spacing", 6, "row-spacing", 6, "hexpand", TRUE, NULL);
  int place = 0;

  self->record = record;
  self->ruleset = editing->ruleset;
  for (int i = 0; record->fields[i].key != NULL; i++)
    {
      const PvField *field = &record->fields[i];

      if (field->row.group != group || (hidden & PV_FIELD_BIT (i)))
        continue;
      if (place % COLUMNS + field->row.columns > COLUMNS)
        place += COLUMNS - place % COLUMNS;
      self->controls[i] = new_control (field);
      gtk_widget_set_name (self->controls[i], get_key (self, field));
      gtk_grid_attach (GTK_GRID (self), new_cell (self, field, self->controls[i]), place % COLUMNS,
                       place / COLUMNS, field->row.columns, 1);
      place += field->row.columns;
    }
  pv_record_rows_fill (self, value, ~(PvFields)0);
  FOR_EACH_ROW (i, self)
  pv_editing_watch (editing, self->controls[i]);
  gtk_widget_set_visible (GTK_WIDGET (self), place > 0);
  return GTK_WIDGET (self);
}

GtkWidget *
pv_record_rows_find (gpointer rows, int field)
{
  return PV_RECORD_ROWS (rows)->controls[field];
}

GtkWidget *
pv_record_rows_get_first (gpointer rows)
{
  FOR_EACH_ROW (i, PV_RECORD_ROWS (rows))
  return pv_record_rows_find (rows, i);
  return NULL;
}

static void
write_word (const PvField *field, const char *key, const char *word, PvJsonWriter *writer)
{
  PvTag tag = field->type == &pv_field_tags ? pv_tag_find_typed (word) : PV_N_TAGS;
  int number;
  gint64 large;

  if (!is_figure (field))
    pv_json_put_string (writer, key, tag != PV_N_TAGS ? pv_tag_get_id (tag) : word);
  else if (pv_text_to_int (word, &number))
    pv_json_put_int (writer, key, number);
  else if (field->max > PV_MAX_NUMBER
           && g_ascii_string_to_signed (word, 10, 0, G_MAXINT, &large, NULL))
    pv_json_put_int (writer, key, (int)large);
  else if (field->type->reads_null && g_str_equal (word, "?"))
    pv_json_put_null (writer, key);
  else
    pv_json_put_string (writer, key, g_str_equal (word, C_ ("targets", "any")) ? "any" : word);
}

static void
write_typed (const PvField *field, const char *key, const char *typed, PvJsonWriter *writer)
{
  g_autofree char *text =
      field->type == &pv_field_number ? pv_text_ungroup (typed) : g_strstrip (g_strdup (typed));
  g_auto (GStrv) words = g_strsplit (text, ",", -1);

  if (*text == '\0')
    return;
  if (!is_list (field) && (!is_figure (field) || words[1] == NULL))
    {
      write_word (field, key, text, writer);
      return;
    }
  pv_json_begin_list (writer, key);
  for (char **word = words; *word != NULL; word++)
    if (*g_strstrip (*word) != '\0')
      write_word (field, NULL, *word, writer);
  pv_json_end_list (writer);
}

static void
write_row (const PvRecordRows *self, const PvField *field, GtkWidget *control, PvJsonWriter *writer)
{
  int choice =
      field->get_type != NULL ? pv_form_get_choice (control) - is_optional_choice (field) : -1;
  gsize before = writer->text->len;

  if (field->type == &pv_field_switch)
    pv_json_put_bool (writer, field->key, pv_form_is_checked (control));
  else if (field->get_type == NULL)
    write_typed (field, get_key (self, field), pv_form_get_text (control), writer);
  else if (choice >= 0)
    pv_json_put_enum (writer, field->key, field->get_type (), choice);
  if (writer->text->len == before && !field->type->reads_null)
    pv_json_put_null (writer, field->key);
}

bool
pv_record_read_written (const PvRecord *record, gpointer value, const PvJsonWriter *writer,
                        const PvRuleset *ruleset, GError **error)
{
  g_autoptr (PvJsonDocument) document = pv_json_parse (writer->text->str, writer->text->len, error);
  PvJson root;

  if (document == NULL)
    return false;
  root = pv_json_root (document);
  pv_record_update (record, value, &root, &(PvDialect){ ruleset->descending });
  return pv_json_finish (document, error);
}

/* The field at fault is named as the form names it. */
static void
blame (const PvRecordRows *self, GError **error)
{
  GError *fault = *error;

  FOR_EACH_ROW (i, self)
  {
    const PvField *field = &self->record->fields[i];
    const char *cause = fault != NULL ? pv_error_get_cause_in (fault, get_key (self, field)) : NULL;

    pv_form_set_class (self->controls[i], "error", cause != NULL);
    if (cause == NULL)
      continue;
    *error = g_error_new_literal (fault->domain, fault->code, cause);
    pv_error_locate (error, get_label (self, field));
    g_clear_error (&fault);
  }
}

bool
pv_record_rows_read (gpointer rows, gpointer value, GError **error)
{
  PvRecordRows *self = rows;
  g_auto (PvJsonWriter) writer = pv_json_writer (0);
  GError *fault = NULL;

  pv_json_begin_object (&writer, NULL);
  FOR_EACH_ROW (i, self)
  {
    const PvField *field = &self->record->fields[i];

    /* Null has a meaning of its own there, and cannot stand for the default. */
    if (field->type->reads_null)
      pv_record_assign (self->record, value, self->record->usual, PV_FIELD_BIT (i));
    write_row (self, field, self->controls[i], &writer);
  }
  pv_json_end_object (&writer);
  pv_record_read_written (self->record, value, &writer, self->ruleset, &fault);
  blame (self, &fault);
  if (fault != NULL)
    g_propagate_error (error, fault);
  return fault == NULL;
}

void
pv_record_rows_rub_out_faults (gpointer rows)
{
  PvRecordRows *self = rows;

  FOR_EACH_ROW (i, self)
  {
    g_auto (PvJsonWriter) writer = pv_json_writer (0);
    gpointer scratch = g_malloc (self->record->size);

    pv_record_init (self->record, scratch);
    pv_json_begin_object (&writer, NULL);
    write_row (self, &self->record->fields[i], self->controls[i], &writer);
    pv_json_end_object (&writer);
    if (!pv_record_read_written (self->record, scratch, &writer, self->ruleset, NULL)
        && GTK_IS_EDITABLE (self->controls[i]))
      gtk_editable_set_text (GTK_EDITABLE (self->controls[i]), "");
    pv_record_free (self->record, scratch);
  }
}

static void
pv_record_rows_class_init (PvRecordRowsClass *class)
{
}

static void
pv_record_rows_init (PvRecordRows *self)
{
}
