/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pv-record.h"

#define FOR_EACH_FIELD(field, record)                                                              \
  for (const PvField *field = (record)->fields; (field)->key != NULL; (field)++)
#define AT(value, field) G_STRUCT_MEMBER_P (value, (field)->offset)
#define ALL_FIELDS (~(PvFields)0)
#define LARGEST_FIELD 2048

static gconstpointer
get_usual (const PvRecord *record, const PvField *field)
{
  static const gint64 zeros[LARGEST_FIELD / sizeof (gint64)];

  g_assert (field->size <= sizeof zeros);
  return record->usual != NULL ? AT (record->usual, field) : zeros;
}

static PvFields
bit_of (const PvRecord *record, const PvField *field)
{
  if (field - record->fields >= PV_MAX_FIELDS)
    g_error ("The record “%s” has more fields than PvFields can hold.", record->name);
  return PV_FIELD_BIT (field - record->fields);
}

PvFields
pv_record_select (const PvRecord *record, guint marks)
{
  PvFields selected = 0;

  FOR_EACH_FIELD (field, record)
    if (field->marks & marks)
      selected |= bit_of (record, field);
  return selected;
}

static bool
applies (const PvField *field, gconstpointer value)
{
  return field->applies == NULL || field->applies (value);
}

static bool
is_present (const PvField *field, gconstpointer value)
{
  return field->presence != 0 && G_STRUCT_MEMBER (bool, value, field->presence - 1);
}

static bool
is_equal (const PvField *field, gconstpointer a, gconstpointer b)
{
  return field->type->equal != NULL ? field->type->equal (field, a, b)
                                    : memcmp (a, b, field->size) == 0;
}

void
pv_record_init (const PvRecord *record, gpointer value)
{
  if (record->usual == NULL)
    {
      memset (value, 0, record->size);
      return;
    }
  memcpy (value, record->usual, record->size);
  pv_record_own (record, value);
}

void
pv_record_own (const PvRecord *record, gpointer value)
{
  FOR_EACH_FIELD (field, record)
    if (field->type->own != NULL)
      field->type->own (field, AT (value, field));
}

void
pv_record_clear (const PvRecord *record, gpointer value)
{
  FOR_EACH_FIELD (field, record)
    if (field->type->clear != NULL)
      field->type->clear (field, AT (value, field));
}

gpointer
pv_record_copy (const PvRecord *record, gconstpointer value)
{
  gpointer copy = g_memdup2 (value, record->size);

  pv_record_own (record, copy);
  return copy;
}

void
pv_record_free (const PvRecord *record, gpointer value)
{
  pv_record_clear (record, value);
  g_free (value);
}

PvFields
pv_record_compare (const PvRecord *record, gconstpointer a, gconstpointer b)
{
  PvFields different = 0;

  FOR_EACH_FIELD (field, record)
    if (!is_equal (field, AT (a, field), AT (b, field))
        || is_present (field, a) != is_present (field, b))
      different |= bit_of (record, field);
  return different;
}

void
pv_record_assign (const PvRecord *record, gpointer value, gconstpointer from, PvFields fields)
{
  FOR_EACH_FIELD (field, record)
    if (fields & bit_of (record, field))
      memcpy (AT (value, field), AT (from, field), field->size);
}

static void
restore_default (const PvRecord *record, const PvField *field, gpointer value)
{
  if (field->type->clear != NULL)
    field->type->clear (field, AT (value, field));
  memcpy (AT (value, field), get_usual (record, field), field->size);
  if (field->type->own != NULL)
    field->type->own (field, AT (value, field));
}

/* Returns: whether @json gives it */
static bool
read_field (const PvRecord *record, const PvField *field, gpointer value, const PvJson *json,
            gconstpointer context)
{
  PvJson member = pv_json_member (json, field->key);
  bool is_there;

  if (member.node == NULL
      && (field->other_key == NULL || pv_json_member (json, field->other_key).node == NULL))
    return false;
  is_there = pv_json_has (&member, NULL)
             || (field->other_key != NULL && pv_json_has (json, field->other_key));
  if (field->required)
    pv_json_require (&member, NULL);
  if (!is_there && record->null_keeps)
    return false;
  restore_default (record, field, value);
  if (is_there || field->type->reads_null)
    field->type->read (field, AT (value, field), &member, context);
  if (field->presence != 0)
    G_STRUCT_MEMBER (bool, value, field->presence - 1) = is_there;
  return true;
}

PvFields
pv_record_update_some (const PvRecord *record, gpointer value, PvFields fields, const PvJson *json,
                       gconstpointer context)
{
  PvFields given = 0;

  FOR_EACH_FIELD (field, record)
    if ((fields & bit_of (record, field)) && applies (field, value)
        && read_field (record, field, value, json, context))
      given |= bit_of (record, field);
  return record->finish != NULL && pv_json_ok (json) ? record->finish (value, json, given, context)
                                                     : given;
}

PvFields
pv_record_update (const PvRecord *record, gpointer value, const PvJson *json, gconstpointer context)
{
  return pv_record_update_some (record, value, ALL_FIELDS, json, context);
}

PvFields
pv_record_read (const PvRecord *record, gpointer value, const PvJson *json, gconstpointer context)
{
  FOR_EACH_FIELD (field, record)
    if (field->required)
      pv_json_require (json, field->key);
  return pv_record_update (record, value, json, context);
}

static void
write_fields (const PvRecord *record, gconstpointer value, gconstpointer base, PvFields fields,
              PvJsonWriter *writer, gconstpointer context)
{
  FOR_EACH_FIELD (field, record)
    {
      gconstpointer own = AT (value, field);
      gconstpointer usual = get_usual (record, field);
      bool is_optional = !field->required && field->size > 0;

      if (!(fields & bit_of (record, field)) || !applies (field, value))
        continue;
      if (field->presence != 0)
        {
          if (is_present (field, value))
            field->type->write (field, own, writer, context);
        }
      else if (is_optional && is_equal (field, own, base != NULL ? AT (base, field) : usual))
        continue;
      else if (is_optional && base != NULL && is_equal (field, own, usual))
        pv_json_put_null (writer, field->key);
      else
        field->type->write (field, own, writer, context);
    }
}

void
pv_record_write_members (const PvRecord *record, gconstpointer value, gconstpointer base,
                         PvJsonWriter *writer, gconstpointer context)
{
  write_fields (record, value, base, ALL_FIELDS, writer, context);
}

void
pv_record_write_some (const PvRecord *record, gconstpointer value, PvFields fields,
                      PvJsonWriter *writer, gconstpointer context)
{
  write_fields (record, value, NULL, fields, writer, context);
}

void
pv_record_write (const PvRecord *record, gconstpointer value, PvJsonWriter *writer, const char *key,
                 gconstpointer context)
{
  pv_json_begin_object (writer, key);
  pv_record_write_members (record, value, NULL, writer, context);
  pv_json_end_object (writer);
}

void
pv_record_put_reference (const char *name, PvJsonWriter *writer)
{
  g_autofree char *reference = g_strconcat ("common.schema.json#/$defs/", name, NULL);

  pv_json_put_string (writer, "$ref", reference);
}

void
pv_record_put_nicks (GType type, PvJsonWriter *writer)
{
  g_autoptr (GEnumClass) class = g_type_class_ref (type);

  pv_json_begin_list (writer, "enum");
  for (guint i = 0; i < class->n_values; i++)
    pv_json_put_string (writer, NULL, class->values[i].value_nick);
  pv_json_end_list (writer);
}

static void
write_field_schema (const PvField *field, const char *key, PvJsonWriter *writer)
{
  pv_json_begin_object (writer, key);
  pv_json_begin_list (writer, "anyOf");
  if (field->type->schema != NULL)
    pv_json_put_text (writer, NULL, field->type->schema);
  else
    {
      pv_json_begin_object (writer, NULL);
      field->type->write_schema (field, writer);
      pv_json_end_object (writer);
    }
  if (!field->required)
    pv_json_put_text (writer, NULL, "{\"type\": \"null\"}");
  pv_json_end_list (writer);
  pv_json_end_object (writer);
}

void
pv_record_put_required (const PvRecord *record, PvJsonWriter *writer)
{
  pv_json_begin_list (writer, "required");
  FOR_EACH_FIELD (field, record)
    if (field->required)
      pv_json_put_string (writer, NULL, field->key);
  pv_json_end_list (writer);
}

void
pv_record_begin_properties (const PvRecord *record, PvJsonWriter *writer)
{
  pv_json_begin_object (writer, "properties");
  FOR_EACH_FIELD (field, record)
    {
      write_field_schema (field, field->key, writer);
      if (field->other_key != NULL)
        write_field_schema (field, field->other_key, writer);
    }
}
