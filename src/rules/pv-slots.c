/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pv-slots.h"

#include "rules/pv-labels.h"
#include "rules/pv-rules-enums.h"

#include <glib/gi18n.h>

#define LAST_ROW 15
#define USUAL_SPELLS 3 /* of a level */

static const guint8 slots[][LAST_ROW + 1][PV_SLOT_LEVELS] = {
  [PV_SPELL_LIST_WIZARD] = { { 0 },
                             { 1 },
                             { 2 },
                             { 2, 1 },
                             { 3, 2 },
                             { 4, 2, 1 },
                             { 4, 2, 2 },
                             { 4, 3, 2, 1 },
                             { 4, 3, 3, 2 },
                             { 4, 3, 3, 2, 1 },
                             { 4, 4, 3, 2, 2 },
                             { 4, 4, 4, 3, 3 },
                             { 4, 4, 4, 4, 4 },
                             { 5, 5, 5, 4, 4 },
                             { 5, 5, 5, 4, 4 },
                             { 5, 5, 5, 5, 5 } },
  [PV_SPELL_LIST_PRIEST] = { { 0 },
                             { 1 },
                             { 2 },
                             { 2, 1 },
                             { 3, 2 },
                             { 3, 3, 1 },
                             { 3, 3, 2 },
                             { 3, 3, 2, 1 },
                             { 3, 3, 3, 2 },
                             { 4, 4, 3, 2, 1 },
                             { 4, 4, 3, 3, 2 },
                             { 5, 4, 4, 3, 2 },
                             { 6, 5, 5, 3, 2 },
                             { 6, 6, 6, 4, 2 },
                             { 6, 6, 6, 5, 3 },
                             { 6, 6, 6, 6, 4 } },
};

/* Wisdom adds a spell of level 1 at 13 and at 14, of level 2 at 15 and at 16, of level 3 at 17
 * and of level 4 at 18. */
static int
count_for_wisdom (int wisdom, int level)
{
  static const int gained[] = { 1, 1, 2, 2, 3, 4 };
  int count = 0;

  for (int i = 0; i < (int)G_N_ELEMENTS (gained) && 13 + i <= wisdom; i++)
    count += gained[i] == level;
  return count;
}

int
pv_slots_count (const PvSheet *sheet, PvSpellList list, int level)
{
  int caster = list == PV_SPELL_LIST_WIZARD
                   ? pv_sheet_get_level_in (sheet, PV_CLASS_MAGE, 0)
                   : MAX (pv_sheet_get_level_in (sheet, PV_CLASS_CLERIC, 0),
                          pv_sheet_get_level_in (sheet, PV_CLASS_DRUID, 0));
  int count = slots[list][MIN (caster, LAST_ROW)][level - 1];

  return count > 0 && list == PV_SPELL_LIST_PRIEST ? count + count_for_wisdom (sheet->wisdom, level)
                                                   : count;
}

bool
pv_slots_open_the_book (const PvSheet *sheet, const PvPower *power)
{
  for (int i = 0; i < sheet->powers.count; i++)
    if (pv_power_is_spell (&sheet->powers.items[i]))
      return false;
  return pv_power_is_spell (power) && pv_slots_count (sheet, power->list, power->level) > 0;
}

bool
pv_slots_has_any (const PvSheet *sheet)
{
  return pv_slots_count (sheet, PV_SPELL_LIST_WIZARD, 1) > 0
         || pv_slots_count (sheet, PV_SPELL_LIST_PRIEST, 1) > 0;
}

static int
count_chosen (const PvPowers *powers, PvSpellList list, int level)
{
  int count = 0;

  for (int i = 0; i < powers->count; i++)
    if (powers->items[i].list == list && powers->items[i].level == level)
      count += pv_power_get_uses (&powers->items[i]);
  return count;
}

static void
add_use (PvPowers *powers, const PvPower *spell)
{
  PvPower *known = (PvPower *)pv_powers_find (powers, spell->id);

  if (known != NULL)
    known->uses = pv_power_get_uses (known) + 1;
  else if (powers->count < PV_MAX_POWERS)
    pv_items_append (powers, &pv_power_record, spell);
}

static void
fill_level (const PvSheet *sheet, PvPowers *powers, PvSpellList list, int level)
{
  const PvPowers *book = pv_book_get ();
  const PvPower *usual[USUAL_SPELLS];
  int n_usual = 0;

  for (int i = 0; i < book->count && n_usual < USUAL_SPELLS; i++)
    if (book->items[i].list == list && book->items[i].level == level)
      usual[n_usual++] = &book->items[i];
  for (int slot = count_chosen (powers, list, level);
       n_usual > 0 && slot < pv_slots_count (sheet, list, level); slot++)
    add_use (powers, usual[slot % n_usual]);
}

void
pv_slots_fill (const PvSheet *sheet, PvPowers *powers)
{
  for (PvSpellList list = PV_SPELL_LIST_WIZARD; list <= PV_SPELL_LIST_PRIEST; list++)
    for (int level = 1; level <= PV_SLOT_LEVELS; level++)
      fill_level (sheet, powers, list, level);
}

PvPower *
pv_slots_new_spell (const PvSheet *sheet, const char *name)
{
  g_autofree char *id = pv_power_make_id (name);
  g_autofree char *initial = g_utf8_strup (name, g_utf8_next_char (name) - name);
  PvPower *power = pv_power_new (id);

  power->name = g_strconcat (initial, g_utf8_next_char (name), NULL);
  power->list = pv_slots_count (sheet, PV_SPELL_LIST_WIZARD, 1) > 0 ? PV_SPELL_LIST_WIZARD
                : pv_slots_has_any (sheet)                          ? PV_SPELL_LIST_PRIEST
                                                                    : PV_SPELL_LIST_NONE;
  power->level = power->time = pv_power_is_spell (power);
  power->aim = PV_MEANT_FOR_SELF;
  power->uses = 1;
  return power;
}

char *
pv_slots_describe (const PvSheet *sheet, const PvPowers *powers)
{
  GString *text = g_string_new (NULL);

  for (PvSpellList list = PV_SPELL_LIST_WIZARD; list <= PV_SPELL_LIST_PRIEST; list++)
    for (int level = 1; level <= PV_SLOT_LEVELS && pv_slots_count (sheet, list, level) > 0; level++)
      {
        g_string_append (text, text->len > 0 ? "\n" : "");
        g_string_append_printf (
            text, _ ("%s, level %d: %d of %d"), pv_label_of (PV_TYPE_SPELL_LIST, (int)list), level,
            count_chosen (powers, list, level), pv_slots_count (sheet, list, level));
      }
  return g_string_free (text, FALSE);
}
