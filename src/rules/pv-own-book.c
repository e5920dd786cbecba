/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pv-own-book.h"

#define CHECKSUM_LENGTH 16

static char *
dup_checksum (const PvRecord *record, gconstpointer value)
{
  g_auto (PvJsonWriter) writer = pv_json_writer (0);
  g_autofree char *whole = NULL;

  pv_record_write (record, value, &writer, NULL, &(PvDialect){ 0 });
  whole = g_compute_checksum_for_string (G_CHECKSUM_SHA256, writer.text->str, -1);
  return g_strndup (whole, CHECKSUM_LENGTH);
}

char *
pv_power_dup_checksum (const PvPower *power)
{
  PvPower plain = *power;

  plain.uses = PV_USUAL_USES;
  return dup_checksum (&pv_power_record, &plain);
}

char *
pv_item_dup_checksum (const PvItem *item)
{
  PvItem plain = *item;

  pv_item_set_stock (&plain, 1);
  plain.alias = NULL;
  return dup_checksum (&pv_item_record, &plain);
}

/* Each is (transfer full). */
static bool
is_older (char *checksum, char *latest, GHashTable *versions)
{
  bool older = !g_str_equal (checksum, latest) && g_hash_table_contains (versions, checksum);

  g_free (checksum);
  g_free (latest);
  return older;
}

static bool
update_power (const PvOwnBook *book, GHashTable *versions, PvPower *power)
{
  const PvPower *latest = pv_powers_find (book->powers, power->id);
  int uses = power->uses;

  if (latest == NULL
      || !is_older (pv_power_dup_checksum (power), pv_power_dup_checksum (latest), versions))
    return false;
  pv_record_clear (&pv_power_record, power);
  *power = *latest;
  pv_record_own (&pv_power_record, power);
  power->uses = uses;
  return true;
}

static bool
update_item (const PvOwnBook *book, GHashTable *versions, PvItem *item)
{
  int index = pv_belongings_find (book->items, item->id);
  PvItem old = *item;

  if (index < 0
      || !is_older (pv_item_dup_checksum (item), pv_item_dup_checksum (&book->items->items[index]),
                    versions))
    return false;
  *item = book->items->items[index];
  item->alias = old.alias;
  pv_record_own (&pv_item_record, item);
  pv_item_set_stock (item, pv_item_get_stock (&old));
  pv_record_clear (&pv_item_record, &old);
  return true;
}

PvFields
pv_own_book_update_sheet (const PvOwnBook *book, GHashTable *versions, PvSheet *sheet)
{
  PvFields changed = 0;

  for (int i = 0; i < sheet->powers.count; i++)
    if (update_power (book, versions, &sheet->powers.items[i]))
      changed |= PV_FIELD_BIT (PV_FIELD_POWERS);
  for (int i = 0; i < sheet->weapons.count; i++)
    if (sheet->weapons.items[i].on_hit != NULL
        && update_power (book, versions, sheet->weapons.items[i].on_hit))
      changed |= PV_FIELD_BIT (PV_FIELD_WEAPONS);
  for (int i = 0; i < sheet->items.count; i++)
    if (update_item (book, versions, &sheet->items.items[i]))
      changed |= PV_FIELD_BIT (PV_FIELD_ITEMS);
  return changed;
}
