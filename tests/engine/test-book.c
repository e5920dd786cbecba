/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each built-in power and item, on a target that makes any saving throw and on one that fails it;
 * and each built-in creature, in a fight. */

#include "fight/pv-defences.h"
#include "fight/pv-powers.h"
#include "rules/pv-amount-text.h"
#include "rules/pv-creature-book.h"
#include "table-talk.h"

#define SAVES "saves:{poison:10 wand:10 petrification:10 breath:10 spell:10}"

static bool
has_changed (const PvFighter *before, const PvFighter *after)
{
  return after->hp != before->hp || after->temp_hp != before->temp_hp
         || after->status != before->status || after->drained != before->drained
         || after->n_conditions != before->n_conditions || after->gear[0] != before->gear[0]
         || (after->n_conditions > 0 && after->conditions[0].kind != before->conditions[0].kind);
}

/* Whether it has a rule, and is more than a name on a card. */
static bool
has_a_rule (const PvConditionKind *kind)
{
  static const char *const idle[] = { "id",     "name",     "icon",        "tags",
                                      "secret", "replaces", "overridable", NULL };
  g_autoptr (PvConditionKind) blank = pv_condition_kind_new (kind->id, kind->name);
  PvFields given = pv_record_compare (&pv_condition_kind_record, kind, blank);

  for (int i = 0; pv_condition_kind_record.fields[i].key != NULL; i++)
    if ((given & PV_FIELD_BIT (i))
        && !g_strv_contains (idle, pv_condition_kind_record.fields[i].key))
      return true;
  return false;
}

static bool
is_only_words (const PvPower *power)
{
  for (int i = 0; i < power->effects.count; i++)
    if (power->effects.items[i].type != PV_EFFECT_CONDITION
        || has_a_rule (power->effects.items[i].condition))
      return false;
  return true;
}

/* Merle, who has @gear, and the weakest bandit that @power is for and that has its saving throw. */
static PvPlay *
set_stage (const PvPower *power, const char *gear)
{
  const PvTags *only = pv_tags_is_empty (&power->only) && power->effects.count > 0
                           ? &power->effects.items[0].when.only
                           : &power->only;
  g_autofree char *tags = pv_tags_is_empty (only)
                              ? g_strdup ("person")
                              : g_strdelimit (pv_tags_describe (only), ",", ' ');

  for (int hit_dice = 2; hit_dice <= 20; hit_dice++)
    for (int hp = 90; hp > 0; hp -= 40)
      {
        g_autoptr (PvPlay) play = talk_new ();
        const PvFighter *bandit;

        talk (play, "+ Merle level:9 hp:60 max_hp:70 %s", gear);
        talk (play, "+ Bandit hd:%d hp:%d max_hp:99 side:%s tags:[%s] " SAVES, hit_dice, hp,
              power->aim != PV_MEANT_FOR_FOE && !power->save.foes_only ? "party" : "foes", tags);
        bandit = talk_find (play, "Bandit");
        if (pv_power_is_for (power, bandit, 9)
            && pv_power_allows_save (power, talk_find (play, "Merle"), bandit, 9)
                   == power->save.call.allowed)
          return g_steal_pointer (&play);
      }
  g_error ("%s is for nobody", power->id);
}

/* What a remedy needs. */
static void
afflict (PvPlay *play, const PvEffect *effect, const char *target)
{
  if (effect->type == PV_EFFECT_CLEAR)
    talk (play, "condition who:%s id:%s", target, effect->conditions[0]);
  else if (effect->type == PV_EFFECT_DISPEL)
    talk (play, "+ Zorglub\nuse who:Zorglub power:slow targets:[%s] force:true rolls:{save:1}",
          target);
  else if (effect->type == PV_EFFECT_RESTORE)
    talk (play, "wear who:%s drained:1", target);
  else if (effect->type == PV_EFFECT_REVIVE)
    talk (play, "damage who:%s amount:500", target);
}

static void
check_use (const PvPower *power, bool saves)
{
  g_autofree char *gear =
      g_strdup_printf (power->of_item ? "items:[%s]" : "powers:[{id:%s uses:1}]", power->id);
  g_autoptr (PvPlay) play = set_stage (power, gear);
  bool is_saved = power->save.call.allowed && saves;
  const char *target = power->aim == PV_MEANT_FOR_SELF ? "Merle" : "Bandit";
  g_autofree char *sentences = pv_power_describe (power, NULL);
  int place = pv_fighter_find_power (talk_find (play, "Merle"), power->id);
  int uses = pv_fighter_count_uses (talk_find (play, "Merle"), place);
  PvFighter before;
  int n_fighters;

  if (power->effects.count > 0)
    afflict (play, &power->effects.items[0], target);
  before = *talk_find (play, target);
  n_fighters = talk_get_fight (play)->n_fighters;
  talk (
      play,
      "use who:Merle %s:%s targets:[%s] rolls:{attack:20 turn:20 dispel:20 save:%d} => targets:{%s:%s}",
      power->of_item ? "item" : "power", power->id, target, saves ? 20 : 1, target,
      is_saved ? "saved" : "affected");
  g_assert_cmpint (pv_fighter_count_uses (talk_find (play, "Merle"), place), ==, uses - 1);
  g_assert_cmpint (has_changed (&before, talk_find (play, target))
                       || talk_get_fight (play)->n_fighters > n_fighters,
                   ==,
                   is_saved ? power->save.call.halves || power->on_save.count > 0
                            : power->effects.count > 0);
  g_assert_cmpint (talk_get_fight (play)->n_timers, ==, !pv_formula_is_zero (&power->lasts));
  g_assert_cmpstr (sentences, !=, "");
  g_assert_false (g_regex_match_simple ("\\b(L|HP)(d\\d|\\b)", sentences, 0, 0));
  /* One that has no rule says what it does. */
  g_assert_true (!is_only_words (power)
                 || (power->of_item ? pv_item_find_built_in (power->id)->text : power->text)
                        != NULL);
}

static void
test_power (gconstpointer power)
{
  check_use (power, true);
  check_use (power, false);
}

static bool
is_helped_by (const PvItem *item)
{
  g_autoptr (PvPlay) play = talk_new ();
  const PvFighter *bare, *bearer;

  talk (play, "add name:Bare class:fighter weapons:[{name:club damage:1d6}]");
  talk (play, "add name:Bearer class:fighter weapons:[{name:club damage:1d6}] items:[%s]",
        item->id);
  bare = talk_find (play, "Bare");
  bearer = talk_find (play, "Bearer");
  for (int i = 0; i < item->defences.count; i++)
    {
      PvAnswer answer = pv_fighter_answer (bearer, &item->defences.items[i].against);

      if (answer.stop != NULL || answer.scaling != NULL || answer.save != 0 || answer.armour != 0
          || answer.n_chances > 0)
        return true;
    }
  return bearer->figures->armour_class > bare->figures->armour_class
         || bearer->figures->weapons[0].damage_bonus > bare->figures->weapons[0].damage_bonus
         || bearer->figures->regenerates.hp > 0;
}

static void
test_item (gconstpointer data)
{
  const PvItem *item = data;
  g_autoptr (PvPlay) play = talk_new ();

  if (item->power != NULL)
    test_power (item->power);
  else if (pv_item_is_worn (item))
    g_assert_true (is_helped_by (item));
  else
    {
      talk (play, "+ Merle items:[%s]\nuse who:Merle item:%s", item->id, item->id);
      g_assert_cmpint (pv_fighter_count_item (talk_find (play, "Merle"), 0), ==,
                       pv_item_get_stock (item) - 1);
      g_assert_cmpint (talk_get_fight (play)->n_timers, ==, item->lights != PV_FUEL_NONE);
      g_assert_true (item->lights != PV_FUEL_NONE || item->ammunition_for != NULL
                     || item->text != NULL);
    }
}

/* Returns: (transfer full) */
static char *
make_id (const char *name)
{
  return g_strdelimit (g_ascii_strdown (name, -1), " ", '-');
}

/* Each weapon wounds or does worse, and each power can be used. */
static void
test_creature (gconstpointer data)
{
  g_autofree char *id = make_id (((const PvCreature *)data)->name);
  g_autoptr (PvSheet) sheet = pv_creature_to_local_sheet (data, &pv_ruleset_adnd2e);

  g_assert_cmpint (sheet->weapons.count + sheet->powers.count, >, 0);
  for (int i = 0; i < sheet->weapons.count + sheet->powers.count; i++)
    {
      g_autoptr (PvPlay) play = talk_new ();
      PvFighter before;

      talk (play, "add creature:%s name:It\n+ Merle level:4 hp:300", id);
      before = *talk_find (play, "Merle");
      if (i >= sheet->weapons.count)
        {
          const PvPower *power = &sheet->powers.items[i - sheet->weapons.count];

          talk (play, "use who:It power:%s targets:[%s]", power->id,
                power->aim == PV_MEANT_FOR_FOE ? "Merle" : "It");
          continue;
        }
      talk (play, "attack who:It target:Merle weapon:\"%s\" rolls:{attack:20 confirm:1 save:1}",
            sheet->weapons.items[i].name);
      g_assert_true (has_changed (&before, talk_find (play, "Merle"))
                     || sheet->weapons.items[i].on_hit->text != NULL);
    }
}

static void
test_few_are_only_words (void)
{
  const PvPowers *book = pv_book_get ();
  int spells = 0, in_words = 0;

  for (int i = 0; i < book->count; i++)
    {
      g_assert_true (pv_book_find (book->items[i].id) == &book->items[i]);
      spells += pv_power_is_spell (&book->items[i]);
      in_words += pv_power_is_spell (&book->items[i]) && is_only_words (&book->items[i]);
    }
  g_test_message ("%d spells, %d in words", spells, in_words);
  g_assert_cmpint (spells, >=, 130);
  g_assert_cmpint (in_words, <=, spells / 10);
  g_assert_cmpint (pv_item_list_built_in ()->count, >=, 50);
}

static void
add_test (const char *folder, const char *name, gconstpointer data, GTestDataFunc test)
{
  g_autofree char *id = make_id (name);
  g_autofree char *path = g_strconcat (folder, id, NULL);

  g_test_add_data_func (path, data, test);
}

static void
test_formulas_are_said_in_words (void)
{
  static const char *const rows[][2] = {
    { "5L", "5 per level." },
    { "Ld4+L", "1d4+1 per level." },
    { "(L/2)d6", "1d6 for every 2 levels." },
    { "(2+L)d8", "2d8, plus 1d8 per level." },
    { "1d3+2L", "1d3, plus 2 per level." },
    { "1d4+L/3", "1d4, plus 1 for every 3 levels." },
    { "(L+1)/2", "1, plus 1 for every 2 levels after the first." },
    { "2L-1", "1, plus 2 per level after the first." },
    { "(L-5)/3", "0, plus 1 for every 3 levels after level 5." },
    { "Ld6+1d4", "Ld6+1d4, where L is the caster’s level." },
    { "HP/2", "HP/2, where HP is its user’s hit points." },
    { "2d6", "2d6." }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_auto (PvAmountText) amount = { 0 };
      g_autofree char *text = NULL;
      PvFormula formula;

      g_assert_true (pv_formula_parse (&formula, rows[i][0], NULL));
      amount = pv_amount_text (&formula, NULL);
      text = pv_amount_text_finish (&amount, g_strconcat (amount.figure, ".", NULL));
      g_assert_cmpstr (text, ==, rows[i][1]);
    }
}

static void
test_a_level_works_them_out (void)
{
  g_autofree char *hold = pv_power_describe (pv_book_find ("hold-person"), &(PvVariables){ 5 });
  g_autofree char *armour = pv_power_describe (pv_book_find ("armour"), &(PvVariables){ 5 });

  g_assert_true (g_str_has_prefix (hold, "Held for 10 rounds."));
  g_assert_true (g_str_has_suffix (
      hold, "The save is at −2 with 1 target, −1 with 2 targets, +0 with 3 or more."));
  g_assert_true (g_str_has_prefix (armour, "As good as 4 points of armour."));
  g_assert_true (g_str_has_suffix (armour, "Charges: 13."));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (int i = 0; i < pv_book_get ()->count; i++)
    add_test ("/book/power/", pv_book_get ()->items[i].id, &pv_book_get ()->items[i], test_power);
  for (int i = 0; i < pv_item_list_built_in ()->count; i++)
    add_test ("/book/item/", pv_item_list_built_in ()->items[i].id,
              &pv_item_list_built_in ()->items[i], test_item);
  for (guint i = 0; i < pv_creature_list_built_in ()->len; i++)
    {
      const PvCreature *creature = pv_creature_list_built_in ()->pdata[i];

      add_test ("/book/creature/", creature->name, creature, test_creature);
    }
  g_test_add_func ("/book/few-are-only-words", test_few_are_only_words);
  g_test_add_func ("/book/formulas-are-said-in-words", test_formulas_are_said_in_words);
  g_test_add_func ("/book/a-level-works-them-out", test_a_level_works_them_out);
  return g_test_run ();
}
