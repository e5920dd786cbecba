/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "encounter/pv-shelves.h"

#include "encounter/pv-chips.h"

#include <glib/gi18n.h>

static void
clear_shelf (gpointer data)
{
  g_free (((PvShelf *)data)->title);
  g_object_unref (((PvShelf *)data)->chips);
}

/* @title: (transfer full) (nullable). Returns: (transfer none): its chips, to fill */
static GListStore *
add_shelf (GArray *shelves, char *title, const char *icon, const char *name)
{
  PvShelf shelf = { g_steal_pointer (&title), icon, name, g_list_store_new (PV_TYPE_CHIP) };

  g_array_append_val (shelves, shelf);
  return shelf.chips;
}

/* Level 0 is that of the powers that are no spell. */
static void
add_powers (GListStore *chips, const PvFighter *fighter, int level)
{
  for (int i = 0; i < fighter->figures->n_powers; i++)
    if ((pv_power_is_spell (fighter->figures->powers[i])
             ? MAX (fighter->figures->powers[i]->level, 1)
             : 0)
        == level)
      pv_chips_add_power (chips, fighter, i);
}

GArray *
pv_shelves_list (const PvFight *fight, const PvFighter *fighter, bool whole)
{
  GArray *shelves = g_array_new (FALSE, FALSE, sizeof (PvShelf));
  const PvEntry *entry = pv_fight_get_entry_of (fight, fighter);

  g_array_set_clear_func (shelves, clear_shelf);
  pv_chips_add_weapons (add_shelf (shelves, NULL, "pv-attack-symbolic", _ ("Weapons")), fight,
                        fighter, whole);
  for (int level = 1; level <= PV_MAX_SPELL_LEVEL; level++)
    add_powers (add_shelf (shelves, g_strdup_printf ("%d", level), NULL, _ ("Spell level")),
                fighter, level);
  add_powers (add_shelf (shelves, NULL, "pv-cast-symbolic", _ ("Powers")), fighter, 0);
  /* A horde's card sums up its members' conditions. */
  if (entry->is_horde && !whole)
    pv_chips_add_conditions (add_shelf (shelves, NULL, "pv-condition-symbolic", _ ("Conditions")),
                             fight, entry, fighter);
  for (guint i = shelves->len; i-- > 0;)
    if (g_list_model_get_n_items (G_LIST_MODEL (g_array_index (shelves, PvShelf, i).chips)) == 0)
      g_array_remove_index (shelves, i);
  return shelves;
}
