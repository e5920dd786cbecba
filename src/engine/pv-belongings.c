/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Items that change hands, and the party's purse. */

#include "engine/pv-run.h"
#include "fight/pv-powers.h"
#include "rules/pv-thing.h"
#include "rules/pv-typed.h"

#include <glib/gi18n.h>

/* @sheet: (transfer full): its own, with other items. The powers of those come after all others,
 * which so keep their places. */
static void
give_sheet (PvRun *run, PvFighter *fighter, PvSheet *sheet)
{
  int kept = 0;

  while (kept < fighter->figures->n_powers && !fighter->figures->powers[kept]->of_item)
    kept++;
  sheet->armour_class = pv_ruleset_follow_items (run->fight->ruleset, fighter->sheet, sheet);
  pv_fight_give_sheet (run->fight, fighter, sheet);
  memset (fighter->spent_items, 0, sizeof fighter->spent_items);
  memset (fighter->waits + kept, 0, sizeof fighter->waits - (gsize)kept);
  fighter->declared = fighter->declared > kept ? 0 : fighter->declared;
  fighter->edited = fighter->room != NULL;
  pv_fighter_refresh (fighter, run->fight);
}

/* A wand goes whole, with its charges. Returns: (transfer full) (nullable) */
static PvItem *
take (PvRun *run, PvFighter *giver, const char *id, int count)
{
  g_autoptr (PvSheet) sheet = pv_fighter_dup_sheet (giver);
  int place = pv_belongings_find (&sheet->items, id);
  PvItem *stock = place >= 0 ? &sheet->items.items[place] : NULL;
  PvItem *item;

  if (stock == NULL)
    pv_run_refuse (run, PV_REFUSAL_NO_SUCH_ITEM, pv_pool_keep_text (run->fight->pool, id));
  if (stock == NULL
      || !pv_run_allows_unless (
          run, count > stock->count, PV_REFUSAL_NONE_LEFT,
          pv_pool_keep_text (run->fight->pool, stock->name != NULL ? stock->name : id)))
    return NULL;
  item = pv_item_copy (stock);
  item->count = stock->charges >= 0 ? 1 : count;
  stock->count -= count;
  if (stock->count <= 0)
    pv_items_remove (&sheet->items, &pv_item_record, place);
  give_sheet (run, giver, g_steal_pointer (&sheet));
  return item;
}

/* A "dagger +1" that is only a name goes among the weapons. Returns: whether it did */
static bool
add_as_weapon (PvSheet *sheet, const PvItem *item, const char *label)
{
  g_autoptr (PvThing) thing = item->magic != 0 && item->count == 1 && item->charges < 0
                                      && item->power == NULL && item->alias == NULL
                                      && item->text == NULL && !pv_item_is_worn (item)
                                  ? pv_thing_read (label, PV_THING_WEAPON, NULL, NULL, NULL)
                                  : NULL;

  return thing != NULL && !thing->is_new && pv_thing_give (thing, sheet, NULL);
}

static bool
has_word (const char *label, const char *ways)
{
  g_auto (GStrv) words = g_str_tokenize_and_fold (label, NULL, NULL);

  for (char **word = words; *word != NULL; word++)
    if (pv_typed_is (*word, ways))
      return true;
  return false;
}

/* A "shield +1" that is only a name gains its effect. An armour replaces another, which no sheet
 * names. */
static PvWorn
wear (PvItem *item, const char *label)
{
  g_autoptr (PvThing) thing = NULL;

  if (item->magic != 0 && has_word (label, NC_ ("typed", "shield|buckler")))
    {
      item->magic_adds_to |= pv_item_is_worn (item) ? 0 : PV_ADDS_TO_ARMOUR;
      return item->magic_adds_to & PV_ADDS_TO_ARMOUR ? PV_WORN_MAGIC_COUNTS : PV_WORN_UNSAID;
    }
  if (pv_item_is_worn (item) || item->power != NULL)
    return PV_WORN_UNSAID;
  thing = pv_thing_read (label, PV_THING_ARMOUR, NULL, NULL, NULL);
  return (thing != NULL && !thing->is_new)
                 || (item->magic != 0 && has_word (label, NC_ ("typed", "armour|mail|plate")))
             ? PV_WORN_TO_BE_TYPED
             : PV_WORN_UNSAID;
}

void
pv_belongings_receive (PvRun *run, PvFighter *fighter, const PvItem *item, const PvFighter *giver)
{
  g_autoptr (PvSheet) sheet = pv_fighter_dup_sheet (fighter);
  g_autofree char *label = pv_item_dup_label (item);
  g_autoptr (PvItem) own = pv_item_copy (item);
  PvWorn worn = wear (own, label);

  if (!add_as_weapon (sheet, own, label) && !pv_belongings_add (&sheet->items, own))
    {
      pv_run_refuse (run, PV_REFUSAL_TOO_MANY_ITEMS, NULL);
      return;
    }
  give_sheet (run, fighter, g_steal_pointer (&sheet));
  PV_TELL (run, PV_EVENT_GIVEN, .who = fighter->name, .whom = giver != NULL ? giver->name : NULL,
           .what = pv_pool_keep_text (run->fight->pool, label), .number = item->count,
           .worn = worn);
}

/* @sheet: (transfer full): its own, with other weapons */
static void
rearm (PvRun *run, PvFighter *fighter, PvSheet *sheet)
{
  PvFighter old = *fighter;

  pv_fight_give_sheet (run->fight, fighter, sheet);
  pv_roster_carry_over (fighter, &old);
  fighter->edited = fighter->room != NULL;
  pv_fighter_refresh (fighter, run->fight);
}

/* The taker has not the giver's training with it. */
static void
hand_over (PvRun *run, PvFighter *giver, PvFighter *taker, const char *name)
{
  g_autoptr (PvSheet) without = pv_sheet_copy (giver->sheet);
  g_autoptr (PvSheet) with = pv_sheet_copy (taker->sheet);
  int place = giver != taker ? pv_sheet_find_weapon (without, name) : -1;
  PvWeapon weapon;

  name = pv_pool_keep_text (run->fight->pool, name);
  if (place < 0 || place == without->weapons.count)
    {
      pv_run_refuse (run, PV_REFUSAL_NO_SUCH_WEAPON, name);
      return;
    }
  weapon = without->weapons.items[place];
  weapon.skill = PV_SKILL_PROFICIENT;
  if (!pv_sheet_add_weapon (with, &weapon))
    {
      pv_run_refuse (run, PV_REFUSAL_TOO_MANY_WEAPONS, NULL);
      return;
    }
  pv_items_remove (&without->weapons, &pv_weapon_record, place);
  rearm (run, giver, g_steal_pointer (&without));
  rearm (run, taker, g_steal_pointer (&with));
  PV_TELL (run, PV_EVENT_GIVEN, .who = taker->name, .whom = giver->name, .what = name, .number = 1);
}

void
pv_do_give (PvRun *run)
{
  const PvCommand *command = run->command;
  int count = command->gift.count;
  g_autoptr (PvItem) item = NULL;

  if (command->weapon != NULL && run->target != NULL)
    {
      hand_over (run, run->target, run->who, command->weapon);
      return;
    }
  if (count < 0 || count > PV_MAX_STOCK
      || (run->target != NULL ? command->gift.id == NULL : command->gift.item == NULL))
    {
      pv_run_refuse (run, PV_REFUSAL_BAD_NUMBER, NULL);
      return;
    }
  item = run->target != NULL ? take (run, run->target, command->gift.id, MAX (count, 1))
                             : pv_item_copy (command->gift.item);
  if (item == NULL)
    return;
  if (run->target == NULL && count > 0)
    pv_item_set_stock (item, count);

  pv_belongings_receive (run, run->who, item, run->target);
}

void
pv_belongings_fill_purse (PvRun *run, const PvPurse *change, bool is_treasure)
{
  PvFight *fight = run->fight;
  /* The small change of several lots adds up. */
  int before = pv_purse_get_worth (&fight->purse);

  for (PvCoin coin = 0; coin < PV_N_COINS; coin++)
    if (change->coins[coin] != 0)
      {
        fight->purse.coins[coin] = pv_add_total (fight->purse.coins[coin], change->coins[coin]);
        PV_TELL (run, PV_EVENT_PURSE, .coin = coin,
                 .number = CLAMP (change->coins[coin], -PV_MAX_TOTAL, PV_MAX_TOTAL));
      }
  if (fight->rules.treasure_xp && is_treasure)
    fight->xp_owed =
        pv_add_total (fight->xp_owed, MAX (pv_purse_get_worth (&fight->purse) - before, 0));
}

void
pv_do_purse (PvRun *run)
{
  const PvPurse *change = &run->command->purse.change;

  for (PvCoin coin = 0; coin < PV_N_COINS; coin++)
    if (!pv_run_allows_unless (
            run, pv_add_total (run->fight->purse.coins[coin], change->coins[coin]) < 0,
            PV_REFUSAL_LACKS_COINS, NULL))
      return;
  pv_belongings_fill_purse (run, change, !run->command->purse.is_trade);
}
