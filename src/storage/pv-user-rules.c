/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "storage/pv-user-rules.h"

#include "base/pv-limits.h"
#include "base/pv-text.h"

#include <glib/gi18n.h>

#define FORMAT "paravent-tables"
#define VERSION 3
#define MOST_POWERS 1000

struct _PvUserRules
{
  GObject parent_instance;
  PvUserFile *file;
  GPtrArray *tables;
  GPtrArray *conditions;
  PvPowers powers;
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
  self->tables = g_ptr_array_new_with_free_func ((GDestroyNotify)pv_table_unref);
  self->conditions = g_ptr_array_new_with_free_func ((GDestroyNotify)pv_condition_kind_unref);
}

static void
add_if_read (GPtrArray *items, gconstpointer item)
{
  if (item != NULL)
    g_ptr_array_add (items, (gpointer)item);
}

static const PvField powers_field = { "powers",           0,
                                      sizeof (PvPowers),  &pv_field_list,
                                      .max = MOST_POWERS, .record = &pv_power_record };

static void
clear_powers (PvPowers *powers)
{
  pv_items_clear (powers, &pv_power_record);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PvPowers, clear_powers)

static bool
read_into (gpointer owner, GBytes *bytes, GError **error)
{
  PvUserRules *self = owner;
  g_autoptr (GPtrArray) tables = g_ptr_array_new_with_free_func ((GDestroyNotify)pv_table_unref);
  g_autoptr (GPtrArray) conditions =
      g_ptr_array_new_with_free_func ((GDestroyNotify)pv_condition_kind_unref);
  g_autoptr (PvJsonDocument) document = pv_json_parse_bytes (bytes, error);
  g_auto (PvPowers) powers = { 0 };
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
  list = pv_json_member (&root, "powers");
  pv_field_list.read (&powers_field, &powers, &list, &(PvDialect){ 0 });
  if (!pv_json_finish (document, error))
    return false;
  if (self != NULL)
    {
      g_ptr_array_unref (self->tables);
      g_ptr_array_unref (self->conditions);
      self->tables = g_steal_pointer (&tables);
      self->conditions = g_steal_pointer (&conditions);
      clear_powers (&self->powers);
      self->powers = powers;
      powers = (PvPowers){ 0 };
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
  if (self->powers.count > 0)
    pv_field_list.write (&powers_field, &self->powers, &writer, &(PvDialect){ 0 });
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

static void
make_id_unique (const PvUserRules *self, PvPower *power)
{
  g_autofree char *stem = pv_power_make_id (pv_power_get_name (power));

  g_free (power->id);
  power->id = g_strdup (stem);
  for (int number = 2; pv_powers_find (&self->powers, power->id) != NULL; number++)
    {
      g_free (power->id);
      power->id = g_strdup_printf ("%s-%d", stem, number);
    }
}

bool
pv_user_rules_replace_power (PvUserRules *self, const char *old, PvPower *power, GError **error)
{
  PvPowers before = self->powers;
  const PvPower *replaced = old != NULL ? pv_powers_find (&before, old) : NULL;
  g_autofree char *what = describe_change (replaced != NULL ? pv_power_get_name (replaced) : NULL,
                                           power != NULL ? pv_power_get_name (power) : NULL);

  if (replaced == NULL && power != NULL)
    make_id_unique (self, power);
  self->powers = (PvPowers){ 0 };
  for (int i = 0; i <= before.count; i++)
    {
      const PvPower *item = i < before.count ? &before.items[i] : NULL;

      if (item == replaced)
        item = power;
      if (item != NULL)
        pv_items_append (&self->powers, &pv_power_record, item);
    }
  if (!save (self, what, error))
    {
      clear_powers (&self->powers);
      self->powers = before;
      return false;
    }
  clear_powers (&before);
  announce (self);
  return true;
}
