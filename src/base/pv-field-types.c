/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The types of field that any record may have. */

#include "base/pv-limits.h"
#include "base/pv-record.h"
#include <glib/gi18n.h>

static void
read_number (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  int *number = value;

  *number = field->max != 0 ? pv_json_int (json, NULL, field->min, field->max, *number)
                            : pv_json_number (json, NULL, *number);
}

static void
write_number (const PvField *field, gconstpointer value, PvJsonWriter *writer,
              gconstpointer context)
{
  pv_json_put_int (writer, field->key, *(const int *)value);
}

static void
write_number_schema (const PvField *field, PvJsonWriter *writer)
{
  pv_json_put_string (writer, "type", "integer");
  pv_json_put_int (writer, "minimum", field->max != 0 ? field->min : -PV_MAX_NUMBER);
  pv_json_put_int (writer, "maximum", field->max != 0 ? field->max : PV_MAX_NUMBER);
}

const PvFieldType pv_field_number = { read_number, write_number, NULL, write_number_schema };

/* A bool or a gboolean. */
static void
read_switch (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  if (field->size == sizeof (bool))
    *(bool *)value = pv_json_bool (json, NULL, false);
  else
    *(gboolean *)value = pv_json_bool (json, NULL, false);
}

static void
write_switch (const PvField *field, gconstpointer value, PvJsonWriter *writer,
              gconstpointer context)
{
  pv_json_put_bool (writer, field->key,
                    field->size == sizeof (bool) ? *(const bool *)value : *(const gboolean *)value);
}

const PvFieldType pv_field_switch = { read_switch, write_switch, "{\"type\": \"boolean\"}" };

static void
read_enum (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  *(int *)value = pv_json_enum (json, NULL, field->get_type (), *(int *)value);
}

static void
write_enum (const PvField *field, gconstpointer value, PvJsonWriter *writer, gconstpointer context)
{
  pv_json_put_enum (writer, field->key, field->get_type (), *(const int *)value);
}

static void
write_enum_schema (const PvField *field, PvJsonWriter *writer)
{
  pv_record_put_nicks (field->get_type (), writer);
}

const PvFieldType pv_field_enum = { read_enum, write_enum, NULL, write_enum_schema };

static void
read_flags (const PvField *field, gpointer value, const PvJson *list, gconstpointer context)
{
  g_autoptr (GFlagsClass) class = g_type_class_ref (field->get_type ());
  PvJson item;

  PV_JSON_FOR_EACH (item, list, (int)class->n_values)
    {
      const char *nick = pv_json_require (&item, NULL) ? pv_json_name (&item, NULL) : NULL;
      const GFlagsValue *flag = nick != NULL ? g_flags_get_value_by_nick (class, nick) : NULL;

      if (flag != NULL)
        *(guint *)value |= flag->value;
      else if (nick != NULL)
        pv_json_fail (&item, NULL, _ ("“%s” cannot stand in this list"), nick);
    }
}

static void
put_flags (const PvField *field, guint flags, PvJsonWriter *writer, const char *key)
{
  g_autoptr (GFlagsClass) class = g_type_class_ref (field->get_type ());

  pv_json_begin_list (writer, key);
  for (guint i = 0; i < class->n_values; i++)
    if (flags & class->values[i].value)
      pv_json_put_string (writer, NULL, class->values[i].value_nick);
  pv_json_end_list (writer);
}

static void
write_flags (const PvField *field, gconstpointer value, PvJsonWriter *writer, gconstpointer context)
{
  put_flags (field, *(const guint *)value, writer, field->key);
}

static void
write_flags_schema (const PvField *field, PvJsonWriter *writer)
{
  pv_json_put_string (writer, "type", "array");
  pv_json_begin_object (writer, "items");
  put_flags (field, G_MAXUINT, writer, "enum");
  pv_json_end_object (writer);
}

const PvFieldType pv_field_flags = { read_flags, write_flags, NULL, write_flags_schema };

static void
read_borrowed_name (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  *(const char **)value = pv_json_name (json, NULL);
}

static void
read_borrowed_text (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  *(const char **)value = pv_json_string (json, NULL);
}

static void
replace_text (char **member, const char *text)
{
  if (text == NULL)
    return;
  g_free (*member);
  *member = *text != '\0' ? g_strdup (text) : NULL;
}

/* An empty name clears one that may be left out. */
static void
read_name (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  bool is_optional = !field->required && *(char **)value == NULL;

  if (!is_optional || g_strcmp0 (pv_json_string (json, NULL), "") != 0)
    replace_text (value, pv_json_name (json, NULL));
}

static void
read_text (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  replace_text (value, pv_json_string (json, NULL));
}

static void
write_text (const PvField *field, gconstpointer value, PvJsonWriter *writer, gconstpointer context)
{
  pv_json_put_string (writer, field->key, *(char *const *)value);
}

static bool
is_same_text (const PvField *field, gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (*(char *const *)a, *(char *const *)b) == 0;
}

static void
own_text (const PvField *field, gpointer value)
{
  *(char **)value = g_strdup (*(char **)value);
}

static void
clear_text (const PvField *field, gpointer value)
{
  g_clear_pointer ((char **)value, g_free);
}

#define NAME_SCHEMA PV_SCHEMA_REF ("name")
#define TEXT_SCHEMA "{\"type\": \"string\"}"

const PvFieldType pv_field_borrowed_name = { read_borrowed_name, write_text, NAME_SCHEMA };
const PvFieldType pv_field_borrowed_text = { read_borrowed_text, write_text, TEXT_SCHEMA };
const PvFieldType pv_field_name = { read_name,    write_text, NAME_SCHEMA, NULL,
                                    is_same_text, own_text,   clear_text };
const PvFieldType pv_field_text = { read_text,    write_text, TEXT_SCHEMA, NULL,
                                    is_same_text, own_text,   clear_text };

static void
read_names (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  PvJson item;

  PV_JSON_FOR_EACH (item, json, field->max)
    if (pv_json_require (&item, NULL) && pv_json_name (&item, NULL) != NULL)
      g_strv_builder_add (names, pv_json_name (&item, NULL));
  if (pv_json_length (json, field->max) > 0)
    *(GStrv *)value = g_strv_builder_end (names);
}

static void
write_names (const PvField *field, gconstpointer value, PvJsonWriter *writer, gconstpointer context)
{
  pv_json_begin_list (writer, field->key);
  for (char **name = *(const GStrv *)value; name != NULL && *name != NULL; name++)
    pv_json_put_string (writer, NULL, *name);
  pv_json_end_list (writer);
}

static bool
are_same_names (const PvField *field, gconstpointer first, gconstpointer second)
{
  const char *const *a = *(const char *const *const *)first;
  const char *const *b = *(const char *const *const *)second;

  return a == NULL || b == NULL ? a == b : g_strv_equal (a, b);
}

static void
own_names (const PvField *field, gpointer value)
{
  *(GStrv *)value = g_strdupv (*(GStrv *)value);
}

static void
clear_names (const PvField *field, gpointer value)
{
  g_clear_pointer ((GStrv *)value, g_strfreev);
}

const PvFieldType pv_field_names = { read_names, write_names,    PV_SCHEMA_REF ("names"),
                                     NULL,       are_same_names, own_names,
                                     clear_names };

static void
read_object (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  pv_record_read (field->record, value, json, context);
}

static void
write_object (const PvField *field, gconstpointer value, PvJsonWriter *writer,
              gconstpointer context)
{
  pv_record_write (field->record, value, writer, field->key, context);
}

static void
write_object_schema (const PvField *field, PvJsonWriter *writer)
{
  pv_record_put_required (field->record, writer);
  pv_record_begin_properties (field->record, writer);
  pv_json_end_object (writer);
  pv_json_put_string (writer, "type", "object");
  pv_json_put_bool (writer, "additionalProperties", false);
}

static bool
is_same_object (const PvField *field, gconstpointer a, gconstpointer b)
{
  return pv_record_compare (field->record, a, b) == 0;
}

static void
own_object (const PvField *field, gpointer value)
{
  pv_record_own (field->record, value);
}

static void
clear_object (const PvField *field, gpointer value)
{
  pv_record_clear (field->record, value);
}

const PvFieldType pv_field_object = { read_object,         write_object,   NULL,
                                      write_object_schema, is_same_object, own_object,
                                      clear_object };

static gpointer
item_at (const PvField *field, const PvItems *list, int index)
{
  return (char *)list->items + (gsize)index * field->record->size;
}

static void
read_list (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  const PvRecord *record = field->record;
  PvItems *list = value;
  PvJson item;

  list->items = g_malloc_n ((gsize)pv_json_length (json, field->max), record->size);
  PV_JSON_FOR_EACH (item, json, field->max)
    {
      gpointer place = item_at (field, list, list->count++);

      pv_record_init (record, place);
      if (record->read != NULL)
        record->read (place, &item, context);
      else if (pv_json_require (&item, NULL))
        pv_record_read (record, place, &item, context);
    }
}

static void
write_list (const PvField *field, gconstpointer value, PvJsonWriter *writer, gconstpointer context)
{
  const PvItems *list = value;

  pv_json_begin_list (writer, field->key);
  for (int i = 0; i < list->count; i++)
    if (field->record->write != NULL)
      field->record->write (item_at (field, list, i), writer, NULL, context);
    else
      pv_record_write (field->record, item_at (field, list, i), writer, NULL, context);
  pv_json_end_list (writer);
}

static void
write_list_schema (const PvField *field, PvJsonWriter *writer)
{
  pv_json_put_string (writer, "type", "array");
  pv_json_put_int (writer, "maxItems", field->max);
  pv_json_begin_object (writer, "items");
  pv_record_put_reference (field->record->name, writer);
  pv_json_end_object (writer);
}

static bool
is_same_list (const PvField *field, gconstpointer first, gconstpointer second)
{
  const PvItems *a = first;
  const PvItems *b = second;
  bool same = a->count == b->count;

  for (int i = 0; same && i < a->count; i++)
    same = is_same_object (field, item_at (field, a, i), item_at (field, b, i));
  return same;
}

static void
own_list (const PvField *field, gpointer value)
{
  PvItems *list = value;

  list->items = g_memdup2 (list->items, (gsize)list->count * field->record->size);
  for (int i = 0; i < list->count; i++)
    pv_record_own (field->record, item_at (field, list, i));
}

static void
clear_list (const PvField *field, gpointer value)
{
  PvItems *list = value;

  for (int i = 0; i < list->count; i++)
    pv_record_clear (field->record, item_at (field, list, i));
  g_free (list->items);
  *list = (PvItems){ 0 };
}

const PvFieldType pv_field_list = { read_list,    write_list, NULL,      write_list_schema,
                                    is_same_list, own_list,   clear_list };

void
pv_items_append (gpointer list, const PvRecord *record, gconstpointer item)
{
  PvItems *self = list;
  gpointer place;

  self->items = g_realloc_n (self->items, (gsize)self->count + 1, record->size);
  place = (char *)self->items + (gsize)self->count++ * record->size;
  memcpy (place, item, record->size);
  pv_record_own (record, place);
}

void
pv_items_remove (gpointer list, const PvRecord *record, int index)
{
  PvItems *self = list;
  char *place = (char *)self->items + (gsize)index * record->size;

  pv_record_clear (record, place);
  memmove (place, place + record->size, (gsize)(--self->count - index) * record->size);
}

void
pv_items_clear (gpointer list, const PvRecord *record)
{
  clear_list (&(PvField){ .record = record }, list);
}
