/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/pv-json-writer.h"
#include "base/pv-json.h"

/* One description of a struct's fields drives its reading, writing, copying, comparing, its schema
 * and the plain rows of its form. A @context is whatever its types need, and is passed through. */

typedef struct PvField PvField;
typedef struct PvRecord PvRecord;

/* A set of a record's fields, by their places in its description. */
typedef guint64 PvFields;
#define PV_FIELD_BIT(field) (G_GUINT64_CONSTANT (1) << (field))
/* A record with more aborts when it is first used. */
#define PV_MAX_FIELDS 64

/* How one kind of value is handled. All but @read are (nullable). */
typedef struct
{
  /* @value holds the usual one. @json is not null, unless @reads_null. */
  void (*read) (const PvField *field, gpointer value, const PvJson *json, gconstpointer context);
  void (*write) (const PvField *field, gconstpointer value, PvJsonWriter *writer,
                 gconstpointer context);
  const char *schema; /* its JSON text, or else the next writes it into an open object */
  void (*write_schema) (const PvField *field, PvJsonWriter *writer);
  bool (*equal) (const PvField *field, gconstpointer a, gconstpointer b); /* else byte by byte */
  void (*own) (const PvField *field, gpointer value); /* deepens a shallow copy */
  void (*clear) (const PvField *field, gpointer value);
  bool reads_null;
} PvFieldType;

/* Where a field stands in a form. Its texts are untranslated. */
typedef struct
{
  int group; /* the record's own enum; 0 for a field with no plain row */
  const char *label;
  int columns;             /* out of 6 */
  const char *hint;        /* (nullable) */
  const char *other_label; /* for the field's @other_key */
} PvFieldRow;

struct PvField
{
  const char *key; /* NULL ends a description */
  gsize offset;
  gsize size;
  const PvFieldType *type;
  int min; /* of a number; with @max at 0, any number. @max is also a list's limit. */
  int max;
  GType (*get_type) (void); /* of an enum */
  const PvRecord *record;   /* of an object, or of a list's items */
  bool required;            /* and so always written */
  const char *other_key;    /* (nullable): another way to give it, which its type knows */
  gsize presence;           /* PV_PRESENCE of a bool that says whether it was given, or 0 */
  /* (nullable): whether the record, as read so far, has this field at all */
  bool (*applies) (gconstpointer record);
  PvFieldRow row;
  guint marks; /* the record's own flags, for pv_record_select () */
};

#define PV_FIELD(Type, key, member, type)                                                          \
  key, offsetof (Type, member), sizeof (((Type *)NULL)->member), &(type)
/* For a type that works on the whole record, and decides by itself whether to write. */
#define PV_WHOLE_FIELD(key, type) key, 0, 0, &(type)
#define PV_PRESENCE(Type, member) (offsetof (Type, member) + 1)

struct PvRecord
{
  const char *name; /* in the schema */
  gsize size;
  const PvField *fields;
  gconstpointer usual; /* (nullable): the defaults, if they are not all zeros */
  /* (nullable): checks what concerns several fields. Returns: @given, with any that it set */
  PvFields (*finish) (gpointer record, const PvJson *json, PvFields given, gconstpointer context);
  bool null_keeps; /* a null member changes nothing, where it would restore the default */
  /* (nullable): as a list's item, when it is not just an object of its fields */
  void (*read) (gpointer value, const PvJson *json, gconstpointer context);
  void (*write) (gconstpointer value, PvJsonWriter *writer, const char *key, gconstpointer context);
};

/* A field whose type is pv_field_list. */
typedef struct G_GNUC_MAY_ALIAS
{
  gpointer items;
  int count;
} PvItems;

/* @list is any struct of that shape. The first appends a deep copy of @item. */
void pv_items_append (gpointer list, const PvRecord *record, gconstpointer item);
void pv_items_remove (gpointer list, const PvRecord *record, int index);
void pv_items_clear (gpointer list, const PvRecord *record);

extern const PvFieldType pv_field_number, pv_field_switch, pv_field_enum;
/* Owned strings: one line, any text, and a GStrv of names. Empty ones are NULL. */
extern const PvFieldType pv_field_name, pv_field_text, pv_field_names;
/* Strings that belong to the document that was read. */
extern const PvFieldType pv_field_borrowed_name, pv_field_borrowed_text;
/* The field's @record: inside the struct, or as a PvItems of them. */
extern const PvFieldType pv_field_object, pv_field_list;

/* A set of flags, written as a list of the nicks of the field's @get_type. */
extern const PvFieldType pv_field_flags;

/* The fields that have one of @marks. */
PvFields pv_record_select (const PvRecord *record, guint marks);

/* Gives @value its defaults. */
void pv_record_init (const PvRecord *record, gpointer value);
/* Turns a shallow copy into one that owns all that it points at. */
void pv_record_own (const PvRecord *record, gpointer value);
void pv_record_clear (const PvRecord *record, gpointer value);
/* Returns: (transfer full): a deep copy, for pv_record_free () */
gpointer pv_record_copy (const PvRecord *record, gconstpointer value);
void pv_record_free (const PvRecord *record, gpointer value);

/* The fields in which two values differ. */
PvFields pv_record_compare (const PvRecord *record, gconstpointer a, gconstpointer b);
/* Copies @fields of @from over those of @value, both shallow. */
void pv_record_assign (const PvRecord *record, gpointer value, gconstpointer from, PvFields fields);

/* Changes the fields that @json gives. Returns: those fields */
PvFields pv_record_update (const PvRecord *record, gpointer value, const PvJson *json,
                           gconstpointer context);
/* The same for some @fields alone. */
PvFields pv_record_update_some (const PvRecord *record, gpointer value, PvFields fields,
                                const PvJson *json, gconstpointer context);
/* The same for all, and the required ones must be there. */
PvFields pv_record_read (const PvRecord *record, gpointer value, const PvJson *json,
                         gconstpointer context);
/* Writes, into an object that is open, the fields that differ from @base, or from the defaults if
 * that is NULL. */
void pv_record_write_members (const PvRecord *record, gconstpointer value, gconstpointer base,
                              PvJsonWriter *writer, gconstpointer context);
/* The same for some @fields alone, against the defaults. */
void pv_record_write_some (const PvRecord *record, gconstpointer value, PvFields fields,
                           PvJsonWriter *writer, gconstpointer context);
void pv_record_write (const PvRecord *record, gconstpointer value, PvJsonWriter *writer,
                      const char *key, gconstpointer context);

/* Where the schemas find a record by its name. */
#define PV_SCHEMA_REF(name) "{\"$ref\": \"common.schema.json#/$defs/" name "\"}"
/* Each writes one member of a schema that is open. "properties" is left open. */
void pv_record_put_required (const PvRecord *record, PvJsonWriter *writer);
void pv_record_begin_properties (const PvRecord *record, PvJsonWriter *writer);
void pv_record_put_reference (const char *name, PvJsonWriter *writer);
void pv_record_put_nicks (GType type, PvJsonWriter *writer);
