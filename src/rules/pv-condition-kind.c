/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pv-condition-kind.h"

#include "base/pv-built-in.h"
#include "base/pv-locale.h"
#include "rules/pv-rules-enums.h"

#include <glib/gi18n.h>

#define TOP_OF_LADDER 3
#define MAX_SEQUELS 16
#define MAX_ESCAPES 8
#define MAX_WHIMS 20

static const PvField escape_fields[] = {
  { PV_FIELD (PvEscape, "str", strength, pv_field_number), 1, 50 },
  { PV_FIELD (PvEscape, "size", size, pv_field_enum), .get_type = pv_size_get_type },
  { PV_FIELD (PvEscape, "rounds", rounds, pv_field_number), 1, PV_MAX_NUMBER, .required = true },
  { NULL },
};

static const PvField whim_fields[] = {
  { PV_FIELD (PvWhim, "faces", faces, pv_field_number), 1, PV_MAX_SIDES / MAX_WHIMS,
    .required = true },
  { PV_FIELD (PvWhim, "condition", kind, pv_field_condition_kind) },
  { PV_FIELD (PvWhim, "for_good", for_good, pv_field_switch) },
  { NULL },
};

const PvRecord pv_escape_record = { "escape", sizeof (PvEscape), escape_fields };
const PvRecord pv_whim_record = { "whim", sizeof (PvWhim), whim_fields };

static int
count_sequels (const PvConditionKind *kind)
{
  return kind->then != NULL ? 1 + count_sequels (kind->then) : 0;
}

static PvFields
finish (gpointer record, const PvJson *json, PvFields given, gconstpointer context)
{
  PvConditionKind *kind = record;

  if (kind->name == NULL)
    kind->name = g_strdup (kind->id);
  for (int i = 0; i < kind->whims.count; i++)
    if (kind->whims.items[i].kind != NULL && kind->whims.items[i].kind->whims.count > 0)
      pv_json_fail (json, "each_round", _ ("what a roll gives cannot roll in its turn"));
  if (count_sequels (kind) > MAX_SEQUELS)
    pv_json_fail (json, "then", _ ("too many conditions follow one another: the limit is %d"),
                  MAX_SEQUELS);
  return given;
}

#define FIELD(key, member, type) PV_FIELD (PvConditionKind, key, member, type)
#define ROW(group, ...) .row = { PV_CONDITION_ROWS_##group, __VA_ARGS__ }

enum
{
  FIELD_ID,
  FIELD_NAME,
  FIELD_SECRET,
};

static const PvField fields[] = {
  [FIELD_ID] = { FIELD ("id", id, pv_field_name), .required = true },
  [FIELD_NAME] = { FIELD ("name", name, pv_field_name) },
  [FIELD_SECRET] = { FIELD ("secret", secret, pv_field_switch),
                     ROW (MAIN, N_ ("Secret from the players"), 6) },
  { FIELD ("icon", icon, pv_field_name) },
  { FIELD ("attack", attack, pv_field_number), ROW (MAIN, N_ ("To attack"), 2) },
  { FIELD ("armour_penalty", armour_penalty, pv_field_number),
    ROW (MAIN, N_ ("Armour penalty"), 2) },
  { FIELD ("base_armour", base_armour, pv_field_number), 0, 100,
    ROW (DETAILS, N_ ("Armour points"), 2) },
  { FIELD ("damage", damage, pv_field_number), ROW (MAIN, N_ ("To damage"), 2) },
  { FIELD ("initiative", initiative, pv_field_number), ROW (DETAILS, N_ ("To initiative"), 2) },
  { FIELD ("hp_each_round", hp_each_round, pv_field_number), ROW (MAIN, N_ ("HP each round"), 2) },
  { FIELD ("harm_each_round", harm_each_round, pv_field_dice),
    ROW (DETAILS, N_ ("Damage each round"), 2) },
  { FIELD ("tags", tags, pv_field_tags), ROW (MAIN, N_ ("Kind of harm"), 4) },
  { FIELD ("str", strength, pv_field_number), -50, 50, ROW (DETAILS, N_ ("To Strength"), 3) },
  { FIELD ("base_str", base_strength, pv_field_number), 0, 50 },
  { FIELD ("lowers", lowers, pv_field_enum), .get_type = pv_save_check_get_type },
  { FIELD ("morale", morale, pv_field_number), ROW (DETAILS, N_ ("To morale"), 3) },
  { FIELD ("ends_on", ends_on, pv_field_tags), ROW (DETAILS, N_ ("Harms that end it"), 6) },
  { FIELD ("stops_cures", stops_cures, pv_field_switch),
    ROW (DETAILS, N_ ("Magic does not heal its bearer"), 6) },
  { FIELD ("escapes", escapes, pv_field_list), .max = MAX_ESCAPES, .record = &pv_escape_record },
  { FIELD ("each_round", whims, pv_field_list), .max = MAX_WHIMS, .record = &pv_whim_record },
  { FIELD ("defences", defences, pv_field_list), .max = PV_MAX_DEFENCES,
    .record = &pv_defence_record },
  { FIELD ("size_change", size_change, pv_field_number), -8, 8 },
  { FIELD ("ladder", ladder, pv_field_number), 0, TOP_OF_LADDER },
  { FIELD ("traits", traits, pv_field_flags), .get_type = pv_trait_get_type },
  { FIELD ("replaces", replaces, pv_field_name) },
  { FIELD ("then", then, pv_field_condition_kind) },
  { FIELD ("then_rounds", then_rounds, pv_field_number), 0, PV_MAX_NUMBER },
  { NULL },
};

const PvRecord pv_condition_kind_record = { "figures", sizeof (PvConditionKind), fields,
                                            .finish = finish, .null_keeps = true };

PvConditionKind *
pv_condition_kind_new (const char *id, const char *name)
{
  PvConditionKind *kind = g_atomic_rc_box_new0 (PvConditionKind);

  kind->id = g_strdup (id);
  kind->name = g_strdup (name);
  return kind;
}

static const char *
get_icon (const PvConditionKind *kind)
{
  return kind->icon != NULL ? kind->icon : kind->id;
}

PvConditionKind *
pv_condition_kind_copy (const PvConditionKind *kind)
{
  PvConditionKind *copy = g_atomic_rc_box_dup (sizeof *kind, (gpointer)kind);

  copy->name = (char *)pv_condition_kind_get_label (kind);
  copy->icon = kind->built_in ? (char *)get_icon (kind) : kind->icon;
  copy->built_in = false;
  copy->overridable = false;
  pv_record_own (&pv_condition_kind_record, copy);
  return copy;
}

const PvConditionKind *
pv_condition_kind_ref (const PvConditionKind *kind)
{
  return g_atomic_rc_box_acquire ((gpointer)kind);
}

static void
clear_kind (gpointer kind)
{
  pv_record_clear (&pv_condition_kind_record, kind);
}

void
pv_condition_kind_unref (const PvConditionKind *kind)
{
  g_atomic_rc_box_release_full ((gpointer)kind, clear_kind);
}

static const PvConditionKind *
find_in (const GPtrArray *kinds, const char *id)
{
  for (guint i = 0; kinds != NULL && i < kinds->len; i++)
    if (g_str_equal (((const PvConditionKind *)kinds->pdata[i])->id, id))
      return kinds->pdata[i];
  return NULL;
}

static PvConditionKind *
read_definition (const PvJson *json, const GPtrArray *own)
{
  g_autoptr (PvConditionKind) kind = pv_condition_kind_new (NULL, NULL);

  pv_record_read (&pv_condition_kind_record, kind, json, &(PvDialect){ .own_conditions = own });
  return pv_json_ok (json) ? g_steal_pointer (&kind) : NULL;
}

/* In a file, a condition comes after any that follows it. */
static GPtrArray *
load (const char *name, bool all_overridable)
{
  PvJsonDocument *document = pv_built_in_open (name);
  PvJson list = pv_json_root (document);
  GPtrArray *kinds = g_ptr_array_new ();
  PvJson item;

  PV_JSON_FOR_EACH (item, &list, G_MAXINT)
    {
      PvConditionKind *kind = read_definition (&item, kinds);

      if (kind == NULL)
        break;
      kind->built_in = true;
      kind->overridable = pv_json_bool (&item, "overridable", all_overridable);
      g_ptr_array_add (kinds, kind);
    }
  pv_built_in_close (document);
  return kinds;
}

const GPtrArray *
pv_condition_kind_list_built_in (void)
{
  static GPtrArray *kinds;

  if (g_once_init_enter (&kinds))
    g_once_init_leave (&kinds, load ("rules/conditions.json", false));
  return kinds;
}

static const GPtrArray *
list_those_of_powers (void)
{
  static GPtrArray *kinds;

  if (g_once_init_enter (&kinds))
    g_once_init_leave (&kinds, load ("rules/power-conditions.json", true));
  return kinds;
}

static const PvConditionKind *
find_listed (const char *id, const GPtrArray *own)
{
  const PvConditionKind *kind = find_in (own, id);

  return kind != NULL ? kind : find_in (pv_condition_kind_list_built_in (), id);
}

const PvConditionKind *
pv_condition_kind_find (const char *id, const GPtrArray *own)
{
  const PvConditionKind *kind = find_listed (id, own);

  return kind != NULL ? kind : find_in (list_those_of_powers (), id);
}

const PvConditionKind *
pv_condition_kind_read (const PvJson *json, const char *key, const GPtrArray *own)
{
  PvJson value = pv_json_member (json, key);
  const PvConditionKind *kind;
  const char *id;

  if (pv_json_is_object (&value, NULL))
    return read_definition (&value, own);
  id = pv_json_require (&value, NULL) ? pv_json_name (&value, NULL) : NULL;
  if (id == NULL)
    return NULL;
  kind = pv_condition_kind_find (id, own);
  if (kind != NULL)
    return pv_condition_kind_ref (kind);
  pv_json_fail (&value, NULL, _ ("there is no condition named “%s”"), id);
  return NULL;
}

/* Whoever names an overridable condition, or gives figures to one of a power's, means their own. */
const PvConditionKind *
pv_condition_kind_read_varied (const PvJson *json, const GPtrArray *own)
{
  const char *id = pv_json_require (json, "id") ? pv_json_name (json, "id") : NULL;
  const PvConditionKind *model = id != NULL ? find_listed (id, own) : NULL;
  g_autoptr (PvConditionKind) made = NULL;
  PvFields given;

  if (model != NULL && model->overridable && pv_json_has (json, "name"))
    model = NULL;
  made = model != NULL ? pv_condition_kind_copy (model) : pv_condition_kind_new (NULL, NULL);
  given =
      pv_record_read (&pv_condition_kind_record, made, json, &(PvDialect){ .own_conditions = own });
  made->secret = model != NULL && model->secret;
  if (!pv_json_ok (json))
    return NULL;
  if (given & ~(PV_FIELD_BIT (FIELD_ID) | PV_FIELD_BIT (FIELD_SECRET)))
    return g_steal_pointer (&made);
  return pv_condition_kind_read (json, "id", own);
}

void
pv_condition_kind_write (const PvConditionKind *kind, PvJsonWriter *writer, const char *key,
                         const GPtrArray *own)
{
  if (pv_condition_kind_find (kind->id, own) == kind)
    pv_json_put_string (writer, key, kind->id);
  else
    pv_record_write (&pv_condition_kind_record, kind, writer, key,
                     &(PvDialect){ .own_conditions = own });
}

static void
read_field (const PvField *field, gpointer value, const PvJson *json, gconstpointer context)
{
  *(const PvConditionKind **)value =
      pv_condition_kind_read (json, NULL, ((const PvDialect *)context)->own_conditions);
}

static void
write_field (const PvField *field, gconstpointer value, PvJsonWriter *writer, gconstpointer context)
{
  pv_condition_kind_write (*(const PvConditionKind *const *)value, writer, field->key,
                           ((const PvDialect *)context)->own_conditions);
}

static bool
is_same_field (const PvField *field, gconstpointer first, gconstpointer second)
{
  const PvConditionKind *a = *(const PvConditionKind *const *)first;
  const PvConditionKind *b = *(const PvConditionKind *const *)second;

  return a == b
         || (a != NULL && b != NULL && pv_record_compare (&pv_condition_kind_record, a, b) == 0);
}

static void
own_field (const PvField *field, gpointer value)
{
  if (*(const PvConditionKind **)value != NULL)
    pv_condition_kind_ref (*(const PvConditionKind **)value);
}

static void
clear_field (const PvField *field, gpointer value)
{
  g_clear_pointer ((const PvConditionKind **)value, pv_condition_kind_unref);
}

const PvFieldType pv_field_condition_kind = {
  read_field, write_field, PV_SCHEMA_REF ("condition"), NULL, is_same_field, own_field, clear_field
};

const char *
pv_condition_kind_get_label (const PvConditionKind *kind)
{
  return kind->built_in ? pv_translate_data (kind->name) : kind->name;
}

char *
pv_condition_kind_dup_icon_name (const PvConditionKind *kind)
{
  const char *id = get_icon (kind);

  return g_strdup_printf ("pv-%s-symbolic", find_listed (id, NULL) != NULL ? id : "condition");
}

#define HELPFUL_TRAITS (PV_TRAIT_TWICE_THE_ATTACKS | PV_TRAIT_BLOCKS_BLOWS | PV_TRAIT_DECOYS)
#define HARMFUL_TRAITS                                                                             \
  (PV_TRAIT_NO_ACTION | PV_TRAIT_NO_CASTING | PV_TRAIT_HELPLESS | PV_TRAIT_ONE_ARM                 \
   | PV_TRAIT_HALF_THE_ATTACKS)

bool
pv_condition_kind_only_helps (const PvConditionKind *kind)
{
  const int gains[] = { kind->attack,      -kind->armour_penalty, kind->base_armour,
                        kind->damage,      kind->initiative,      kind->hp_each_round,
                        kind->size_change, kind->base_strength };
  bool helps = kind->traits & HELPFUL_TRAITS;
  bool harms = (kind->traits & HARMFUL_TRAITS) || !pv_dice_is_zero (&kind->harm_each_round);

  for (gsize i = 0; i < G_N_ELEMENTS (gains); i++)
    {
      helps |= gains[i] > 0;
      harms |= gains[i] < 0;
    }
  for (int i = 0; i < kind->defences.count; i++)
    if (kind->defences.items[i].save < 0 || kind->defences.items[i].takes == PV_TAKES_DOUBLE)
      harms = true;
    else
      helps = true;
  return helps && !harms;
}

bool
pv_condition_kind_is_cured_as (const PvConditionKind *kind, const char *id)
{
  return g_str_equal (kind->id, id)
         || (!kind->built_in
             && ((g_str_equal (id, "poisoned") && pv_tags_has (&kind->tags, PV_TAG_POISON))
                 || (g_str_equal (id, "diseased") && pv_tags_has (&kind->tags, PV_TAG_DISEASE))));
}
