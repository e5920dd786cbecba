/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "storage/pv-user-rules.h"

#include "base/pv-limits.h"
#include "base/pv-text.h"

#include <glib/gi18n.h>

#define FORMAT "paravent-tables"
#define VERSION 3
#define MOST_POWERS 1000
#define MOST_VERSIONS 100000

struct _PvUserRules
{
  GObject parent_instance;
  PvUserFile *file;
  GPtrArray *tables;
  GPtrArray *conditions;
  PvPowers powers;
  PvBelongings items;
  GHashTable *versions; /* the checksums of all that edited powers and items have been */
  GPtrArray *announced; /* the tables, as the last signal left them */
};

G_DEFINE_FINAL_TYPE (PvUserRules, pv_user_rules, G_TYPE_OBJECT)

static guint changed_signal;

static void
pv_user_rules_finalize (GObject *object)
{
  PvUserRules *self = PV_USER_RULES (object);

  g_clear_object (&self->file);

  g_ptr_array_unref (self->tables);
  g_ptr_array_unref (self->conditions);
  pv_items_clear (&self->powers, &pv_power_record);
  pv_items_clear (&self->items, &pv_item_record);
  g_hash_table_unref (self->versions);
  g_clear_pointer (&self->announced, g_ptr_array_unref);
  G_OBJECT_CLASS (pv_user_rules_parent_class)->finalize (object);
}

static void
pv_user_rules_class_init (PvUserRulesClass *class)
{
  G_OBJECT_CLASS (class)->finalize = pv_user_rules_finalize;
  changed_signal = g_signal_new ("changed", PV_TYPE_USER_RULES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  g_signal_new ("table-edited", PV_TYPE_USER_RULES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_POINTER);
}

static void
pv_user_rules_init (PvUserRules *self)
{
  self->versions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->tables = g_ptr_array_new_with_free_func ((GDestroyNotify)pv_table_unref);
  self->conditions = g_ptr_array_new_with_free_func ((GDestroyNotify)pv_condition_kind_unref);
}

static void
add_if_read (GPtrArray *items, gconstpointer item)
{
  if (item != NULL)
    g_ptr_array_add (items, (gpointer)item);
}

/* The part of the file that a record describes. */
typedef struct
{
  PvPowers powers;
  PvBelongings items;
  GStrv versions;
} Book;

static const PvField book_fields[] = {
  { PV_FIELD (Book, "powers", powers, pv_field_list), .max = MOST_POWERS,
    .record = &pv_power_record },
  { PV_FIELD (Book, "items", items, pv_field_list), .max = MOST_POWERS, .record = &pv_item_record },
  { PV_FIELD (Book, "versions", versions, pv_field_names), .max = MOST_VERSIONS },
  { NULL },
};

static const PvRecord book_record = { "book", sizeof (Book), book_fields };

static void
clear_book (Book *book)
{
  pv_record_clear (&book_record, book);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Book, clear_book)

/* No version is forgotten, so that sheets follow an undo too. */
static void
take_book (PvUserRules *self, Book *book)
{
  Book old = { self->powers, self->items, book->versions };

  for (char **version = book->versions; version != NULL && *version != NULL; version++)
    g_hash_table_add (self->versions, g_strdup (*version));
  self->powers = book->powers;
  self->items = book->items;
  *book = old;
}

static int
compare_versions (const void *a, const void *b)
{
  return strcmp (*(char *const *)a, *(char *const *)b);
}

static void
write_book (const PvUserRules *self, PvJsonWriter *writer)
{
  guint count;
  g_autofree gpointer *versions = g_hash_table_get_keys_as_array (self->versions, &count);

  qsort (versions, count, sizeof *versions, compare_versions);
  pv_record_write_members (&book_record,
                           &(Book){ self->powers, self->items, count > 0 ? (GStrv)versions : NULL },
                           NULL, writer, &(PvDialect){ 0 });
}

static bool
read_into (gpointer owner, GBytes *bytes, GError **error)
{
  PvUserRules *self = owner;
  g_autoptr (GPtrArray) tables = g_ptr_array_new_with_free_func ((GDestroyNotify)pv_table_unref);
  g_autoptr (GPtrArray) conditions =
      g_ptr_array_new_with_free_func ((GDestroyNotify)pv_condition_kind_unref);
  g_autoptr (PvJsonDocument) document = pv_json_parse_bytes (bytes, error);
  g_auto (Book) book = { 0 };
  PvJson root;
  PvJson list;
  PvJson item;

  if (document == NULL)
    return false;
  root = pv_json_root (document);
  if (pv_json_check_format (&root, FORMAT, VERSION, _ ("This is not a file of Paravent tables."),
                            error)
      == 0)
    return false;
  list = pv_json_member (&root, "tables");
  PV_JSON_FOR_EACH (item, &list, PV_MAX_IMPORTED)
    add_if_read (tables, pv_table_read (&item));
  list = pv_json_member (&root, "conditions");
  PV_JSON_FOR_EACH (item, &list, PV_MAX_IMPORTED)
    add_if_read (conditions, pv_condition_kind_read (&item, NULL, NULL));
  pv_record_read (&book_record, &book, &root, &(PvDialect){ 0 });
  if (!pv_json_finish (document, error))
    return false;
  if (self != NULL)
    {
      g_ptr_array_unref (self->tables);
      g_ptr_array_unref (self->conditions);
      self->tables = g_steal_pointer (&tables);
      self->conditions = g_steal_pointer (&conditions);
      take_book (self, &book);
    }
  return true;
}

PvUserFile *
pv_user_rules_get_file (PvUserRules *self)
{
  return self->file;
}

const GPtrArray *
pv_user_rules_get_tables (PvUserRules *self)
{
  return self->tables;
}

const GPtrArray *
pv_user_rules_get_conditions (PvUserRules *self)
{
  return self->conditions;
}

const PvPowers *
pv_user_rules_get_powers (PvUserRules *self)
{
  return &self->powers;
}

const PvBelongings *
pv_user_rules_get_items (PvUserRules *self)
{
  return &self->items;
}

PvOwnBook
pv_user_rules_get_book (PvUserRules *self)
{
  return (PvOwnBook){ &self->powers, &self->items };
}

PvFields
pv_user_rules_update_sheet (PvUserRules *self, PvSheet *sheet)
{
  return pv_own_book_update_sheet (&(PvOwnBook){ &self->powers, &self->items }, self->versions,
                                   sheet);
}

static GBytes *
write_user_rules (gpointer owner)
{
  const PvUserRules *self = owner;
  g_auto (PvJsonWriter) writer = pv_json_writer (4);

  pv_json_begin_object (&writer, NULL);
  pv_json_put_string (&writer, "format", FORMAT);
  pv_json_put_int (&writer, "version", VERSION);
  pv_json_begin_list (&writer, "tables");
  for (guint i = 0; i < self->tables->len; i++)
    pv_table_write (self->tables->pdata[i], &writer, NULL);
  pv_json_end_list (&writer);
  pv_json_begin_list (&writer, "conditions");
  for (guint i = 0; i < self->conditions->len; i++)
    pv_condition_kind_write (self->conditions->pdata[i], &writer, NULL, NULL);
  pv_json_end_list (&writer);
  write_book (self, &writer);
  pv_json_end_object (&writer);
  return pv_json_writer_finish (&writer);
}

static GBytes *
write_table (const PvTable *table)
{
  g_auto (PvJsonWriter) writer = pv_json_writer (0);

  pv_table_write (table, &writer, NULL);
  return pv_json_writer_finish (&writer);
}

static bool
differ (const PvTable *a, const PvTable *b)
{
  g_autoptr (GBytes) first = write_table (a);
  g_autoptr (GBytes) second = write_table (b);

  return !g_bytes_equal (first, second);
}

/* A change adds a table, removes one, or edits one in its place. */
static void
announce (PvUserRules *self)
{
  g_autoptr (GPtrArray) before = self->announced;

  self->announced = g_ptr_array_ref (self->tables);
  for (guint i = 0; before->len == self->tables->len && i < before->len; i++)
    if (before->pdata[i] != self->tables->pdata[i]
        && differ (before->pdata[i], self->tables->pdata[i]))
      g_signal_emit_by_name (self, "table-edited", before->pdata[i], self->tables->pdata[i]);
  g_signal_emit (self, changed_signal, 0);
}

PvUserRules *
pv_user_rules_new (const char *path)
{
  static const PvUserFormat format = { read_into, write_user_rules };
  PvUserRules *self = g_object_new (PV_TYPE_USER_RULES, NULL);

  self->file = pv_user_file_new (path, &format, self);
  self->announced = g_ptr_array_ref (self->tables);
  g_signal_connect_object (self->file, "restored", G_CALLBACK (announce), self, G_CONNECT_SWAPPED);
  return self;
}

/* The form is told at once of what could not be read back. */
static bool
save (PvUserRules *self, const char *what, GError **error)
{
  g_autoptr (GBytes) bytes = write_user_rules (self);

  if (!pv_user_file_check (self->file, error) || !read_into (NULL, bytes, error))
    return false;
  pv_user_file_commit (self->file, bytes, what);
  return true;
}

static gpointer
acquire (gconstpointer item, gpointer unused)
{
  return g_atomic_rc_box_acquire ((gpointer)item);
}

static bool
replace (PvUserRules *self, GPtrArray **items, gconstpointer old, gconstpointer item,
         const char *what, GError **error)
{
  g_autoptr (GPtrArray) before = *items;
  guint index = before->len;

  *items = g_ptr_array_copy (before, acquire, NULL);
  if (old != NULL && g_ptr_array_find (before, old, &index))
    g_ptr_array_remove_index (*items, index);
  if (item != NULL)
    g_ptr_array_insert (*items, (int)MIN (index, (*items)->len), acquire (item, NULL));
  if (!save (self, what, error))
    {
      g_ptr_array_unref (*items);
      *items = g_steal_pointer (&before);
      return false;
    }
  announce (self);
  return true;
}

bool
pv_user_rules_is_same_table (const PvTable *a, const PvTable *b)
{
  return a == b || (!a->built_in && !b->built_in && g_str_equal (a->name, b->name));
}

const PvTable *
pv_user_rules_find_table (PvUserRules *self, const PvTable *table)
{
  for (guint i = 0; i < self->tables->len; i++)
    if (pv_user_rules_is_same_table (self->tables->pdata[i], table))
      return self->tables->pdata[i];
  return NULL;
}

static void
make_name_unique (PvUserRules *self, PvTable *table, const PvTable *but)
{
  g_autofree char *wanted = g_strdup (table->name);
  const PvTable *namesake;

  for (int number = 2;
       (namesake = pv_user_rules_find_table (self, table)) != NULL && namesake != but; number++)
    {
      g_free (table->name);
      table->name = g_strdup_printf ("%s %d", wanted, number);
    }
}

/* @old and @name: (nullable), though not both */
static char *
describe_change (const char *old, const char *name)
{
  if (name == NULL)
    return g_strdup_printf (_ ("“%s” is deleted."), old);
  return g_strdup_printf (old == NULL ? _ ("“%s” is added.") : _ ("“%s” is edited."), name);
}

bool
pv_user_rules_replace_table (PvUserRules *self, const PvTable *old, PvTable *table,
                             const char *what, GError **error)
{
  g_autofree char *usual = NULL;

  if (table != NULL)
    make_name_unique (self, table, old != NULL ? pv_user_rules_find_table (self, old) : NULL);
  usual = describe_change (old != NULL ? old->name : NULL, table != NULL ? table->name : NULL);
  return replace (self, &self->tables, old != NULL ? pv_user_rules_find_table (self, old) : NULL,
                  table, what != NULL ? what : usual, error);
}

bool
pv_user_rules_replace_condition (PvUserRules *self, const PvConditionKind *old,
                                 const PvConditionKind *kind, GError **error)
{
  g_autofree char *what =
      describe_change (old != NULL ? old->name : NULL, kind != NULL ? kind->name : NULL);

  return replace (self, &self->conditions, old, kind, what, error);
}

/* Returns: (transfer full): an id that no power and no item has */
static char *
make_id (const PvUserRules *self, const char *name)
{
  g_autofree char *stem = pv_power_make_id (name);
  char *id = g_strdup (stem);

  for (int number = 2;
       pv_powers_find (&self->powers, id) != NULL || pv_belongings_find (&self->items, id) >= 0;
       number++)
    {
      g_free (id);
      id = g_strdup_printf ("%s-%d", stem, number);
    }
  return id;
}

/* @list: a PvItems of @record. @old, one of them, and @item are (nullable). */
static bool
replace_in_book (PvUserRules *self, gpointer list, const PvRecord *record, gconstpointer old,
                 gconstpointer item, const char *what, GError **error)
{
  PvItems *items = list;
  PvItems before = *items;

  *items = (PvItems){ 0 };
  for (int i = 0; i <= before.count; i++)
    {
      gconstpointer kept =
          i < before.count ? G_STRUCT_MEMBER_P (before.items, i * record->size) : NULL;

      if (kept == old)
        kept = item;
      if (kept != NULL)
        pv_items_append (items, record, kept);
    }
  if (!save (self, what, error))
    {
      pv_items_clear (items, record);
      *items = before;
      return false;
    }
  pv_items_clear (&before, record);
  announce (self);
  return true;
}

bool
pv_user_rules_replace_power (PvUserRules *self, const char *old, PvPower *power, GError **error)
{
  const PvPower *replaced = old != NULL ? pv_powers_find (&self->powers, old) : NULL;
  g_autofree char *what = describe_change (replaced != NULL ? pv_power_get_name (replaced) : NULL,
                                           power != NULL ? pv_power_get_name (power) : NULL);

  if (replaced == NULL && power != NULL)
    {
      g_autofree char *id = make_id (self, pv_power_get_name (power));

      pv_sheet_set_text (&power->id, id);
    }
  else if (power != NULL)
    {
      g_hash_table_add (self->versions, pv_power_dup_checksum (replaced));
      g_hash_table_add (self->versions, pv_power_dup_checksum (power));
    }
  return replace_in_book (self, &self->powers, &pv_power_record, replaced, power, what, error);
}

bool
pv_user_rules_replace_item (PvUserRules *self, const char *old, PvItem *item, GError **error)
{
  int index = pv_belongings_find (&self->items, old);
  const PvItem *replaced = index >= 0 ? &self->items.items[index] : NULL;
  g_autofree char *what =
      describe_change (replaced != NULL ? replaced->name : NULL, item != NULL ? item->name : NULL);

  if (replaced == NULL && item != NULL)
    {
      g_autofree char *id = make_id (self, item->name);

      pv_sheet_set_text (&item->id, id);
      pv_item_settle (item);
    }
  else if (item != NULL)
    {
      g_hash_table_add (self->versions, pv_item_dup_checksum (replaced));
      g_hash_table_add (self->versions, pv_item_dup_checksum (item));
    }
  return replace_in_book (self, &self->items, &pv_item_record, replaced, item, what, error);
}
