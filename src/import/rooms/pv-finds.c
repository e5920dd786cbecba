/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/rooms/pv-finds.h"

#include "bestiary/pv-creature.h"
#include "bestiary/pv-wandering.h"
#include "import/rooms/pv-groups.h"
#include "import/rooms/pv-hazards.h"
#include "import/rooms/pv-lots.h"
#include "import/rooms/pv-told-powers.h"

#define KEY                                                                                        \
  "((?-i:\\p{Lu}{0,2}\\d{1,3}(?:-\\d{1,2}(?=\\b))?[a-z]?))(?![\\pL\\d'\"%]|[.,]\\d|\\s(?:feet|ft|m\\b|mètres|rounds?|turns?|[cegps]p\\b|po\\b|x\\s))"

static void
add_key (PvRoomText *room, PvSpan words, PvSpan key)
{
  if (!pv_room_text_has (room, words, PV_BYTE_FIGURES))
    pv_room_text_add (
        room, words,
        (PvFind){ PV_FIND_KEY, .is_sure = true, .key = pv_span_dup (key, room->text) });
}

static void
find_keys (PvRoomText *room)
{
  static PvPattern reference = {
    "(?:\\b(?:rooms?|areas?|locations?|caves?|salles?|pièces?|zones?|lieux?|chambres?)\\s(?:#|n°\\s?|no\\.\\s?)?|(?<![\\pL\\d])#"
    "|\\b(?:see|voir|cf\\.?|(?:leads?|leading|opens?|goes|mène|mènent|conduit|descend\\pL*)\\s(?:down\\s|up\\s|back\\s)?(?:to|into|à|en|vers))\\s\\K"
    "(?=\\w+(?:[.,;)]|$|\\s(?:and|et|below|above))))" KEY
  };
  static PvPattern more = { "^(?:,|,?\\s(?:and|or|et|ou|&))\\s#?" KEY
                            "(?!\\s(?!and|or|et|ou)\\pL+s\\b)" };

  static PvPattern hex = {
    "\\b(?:hex(?:es|agones?)?|see|voir|in|at|to|from|en|vers)\\s\\(?((?:\\d\\d\\.|0\\d|(?<=hex\\s|hexagone\\s)\\d\\d)\\d\\d)(?![\\pL\\d%]|[.,]\\d)"
  };

  PV_FOR_EACH_MATCH (room, &hex, groups)
    add_key (room, groups[1], groups[1]);
  PV_FOR_EACH_MATCH (room, &reference, groups)
    {
      PvSpan next[PV_PATTERN_GROUPS];

      add_key (room, groups[0], groups[1]);
      while (pv_pattern_find (&more, room->text, (PvSpan){ groups[0].end, room->length },
                              groups[0].end, next))
        {
          add_key (room, next[1], next[1]);
          groups[0].end = next[0].end;
        }
    }
}

static void
find_dice (PvRoomText *room)
{
  static PvPattern dice = {
    "(?<![\\pL\\d])\\d{0,4}d(?:\\d{1,4}|%)(?:[-+]\\d{1,4}(?![\\dd]))?(?:\\s?x\\s?\\d{1,5}(?![\\d,d]))?(?![\\d\\pL]{3}|\\d)"
  };

  PV_FOR_EACH_MATCH (room, &dice, groups)
    {
      g_autofree char *text = pv_span_dup (groups[0], room->text);
      PvFind find = { PV_FIND_DICE, .is_sure = true };

      /* D12 is a saving throw, and D4 a room. */
      if (*text != 'D' && pv_dice_parse (&find.dice, text, NULL))
        pv_room_text_add (room, groups[0], find);
    }
}

static int
compare_finds (gconstpointer first, gconstpointer second)
{
  const PvFind *a = first, *b = second;

  return (a->start > b->start) - (a->start < b->start);
}

GArray *
pv_finds_read (const char *text, PvFindCreature *find, gpointer data)
{
  g_auto (PvRoomText) room = pv_room_text (text, find, data);

  if (room.length > 0)
    {
      pv_groups_find (&room);
      pv_hazards_find (&room);
      pv_told_powers_doubt (&room);
      pv_lots_find (&room);
      find_keys (&room);
      find_dice (&room);
    }
  g_array_sort (room.finds, compare_finds);
  return g_array_ref (room.finds);
}

GArray *
pv_finds_read_groups (const char *text, PvFindCreature *find, gpointer data)
{
  g_auto (PvRoomText) room = pv_room_text (text, find, data);

  if (room.length > 0)
    pv_groups_find (&room);
  return g_array_ref (room.finds);
}

PvFind
pv_find_copy (const PvFind *find)
{
  PvFind copy = *find;

  copy.creature = find->creature != NULL ? pv_creature_copy (find->creature) : NULL;
  for (guint i = 0; find->creature != NULL && i < find->creature->findings->len; i++)
    {
      const PvFinding *finding = pv_creature_finding (find->creature, i);

      pv_creature_doubt (copy.creature, finding->about, finding->passage, "%s", finding->sentence);
    }
  /* Answered doubts stay so. */
  if (copy.creature != NULL && copy.creature->nature->doubts != find->creature->nature->doubts)
    pv_creature_edit_nature (copy.creature)->doubts = find->creature->nature->doubts;
  copy.found_as = g_strdup (find->found_as);
  copy.hazard = find->hazard != NULL ? pv_power_copy (find->hazard) : NULL;
  copy.lot = find->lot != NULL ? pv_record_copy (&pv_lot_record, find->lot) : NULL;
  copy.key = g_strdup (find->key);
  return copy;
}

GArray *
pv_finds_copy (const GArray *finds)
{
  GArray *copies = pv_finds_read ("", NULL, NULL);

  for (guint i = 0; i < finds->len; i++)
    {
      PvFind copy = pv_find_copy (pv_finds_get (finds, i));

      g_array_append_val (copies, copy);
    }
  return copies;
}

char *
pv_find_describe (const PvFind *find)
{
  const PvCreature *creature = find->creature;

  if (creature == NULL)
    return find->lot != NULL ? pv_lot_describe (find->lot) : g_strdup (find->hazard->name);
  return creature->appearing != NULL && !g_str_equal (creature->appearing, "1")
             ? g_strdup_printf ("%s × %s", creature->name, creature->appearing)
             : g_strdup (creature->name);
}

bool
pv_finds_is_carried (const GArray *finds, const PvFind *find)
{
  for (guint i = 0; find->bearer_end > 0 && i < finds->len; i++)
    if (pv_finds_get (finds, i)->end == find->bearer_end)
      return pv_finds_get (finds, i)->is_sure;
  return false;
}

PvStock *
pv_finds_dup_stock (const GArray *finds)
{
  PvStock *stock = pv_stock_copy (&(PvStock){ 0 });

  for (guint i = 0; i < finds->len; i++)
    {
      const PvFind *find = pv_finds_get (finds, i);

      if (find->is_sure && find->hazard != NULL && stock->hazards.count < PV_MAX_HAZARDS)
        pv_items_append (&stock->hazards, &pv_power_record, find->hazard);
      if (find->is_sure && find->lot != NULL && stock->treasure.count < PV_MAX_LOTS
          && !pv_finds_is_carried (finds, find))
        pv_items_append (&stock->treasure, &pv_lot_record, find->lot);
    }
  return stock;
}

const PvCreature *
pv_find_in_bestiary (const char *name, gpointer bestiary)
{
  return pv_wandering_find_creature (bestiary, name);
}
