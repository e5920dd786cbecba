/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The three laws of the forecast, on random parties and on foes from the bestiary. With
 * "-m thorough", many more of them, and within four points. */

#include "forecast/pv-rehearsal.h"
#include "rules/pv-creature-book.h"
#include "table-talk.h"

#define FIGHTS (g_test_thorough () ? 10000 : 700)
/* Four points, and in a short run two standard errors more. */
#define SLACK (g_test_thorough () ? 0.04 : 0.09)
#define N_CASES (g_test_thorough () ? 40 : 3)
/* A fight that is a foregone conclusion tries no law. */
#define LEAST_DOUBT 0.08

/* The foes' sheet is the last. */
typedef struct
{
  const PvRuleset *ruleset;
  GPtrArray *sheets;
  int count;
} Case;

static int
pick (GRand *random, int from, int to)
{
  return g_rand_int_range (random, from, to + 1);
}

static void
add_spells (GString *line, GRand *random, PvSpellList list, int level)
{
  const PvPowers *book = pv_book_get ();
  int wanted = pick (random, 2, 4);

  g_string_append (line, " powers:[");
  while (wanted > 0)
    {
      const PvPower *spell = &book->items[pick (random, 0, book->count - 1)];

      if (spell->list != list || spell->level > (level + 1) / 2
          || strstr (line->str, spell->id) != NULL)
        continue;
      g_string_append_printf (line, " %s", spell->id);
      wanted--;
    }
  g_string_append (line, "]");
}

static void
add_hero (PvPlay *play, GRand *random, int number, int level)
{
  static const char *const classes[] = { "fighter", "mage", "cleric", "thief" };
  static const int hit_points[] = { 7, 3, 5, 4 };
  static const char *const blades[] = { "{name:sword damage:1d8 magic:1 tags:[slashing]}",
                                        "{name:mace damage:1d6+1 tags:[bludgeoning]}",
                                        "{name:spear damage:1d6 tags:[piercing]}" };
  static const char *const spares[] = {
    "{name:dagger damage:1d4 tags:[piercing silver]}",
    "{name:bow damage:1d6 kind:missile attacks:2 tags:[piercing]}"
  };
  static const char *const items[] = { "", "potion-of-healing", "potion-of-speed", "flaming-oil",
                                       "wand-of-magic-missiles" };
  int class = number < 2 ? number : pick (random, 0, 3);
  g_autoptr (GString) line = g_string_new (NULL);

  g_string_printf (
      line, "add name:Hero%d side:party class:%s level:%d hp:%d armour:%d rank:%s weapons:[%s",
      number, classes[class], level, 2 + hit_points[class] * level,
      class == 1 ? 0 : pick (random, 3, 7), class == 1 ? "back" : "front",
      blades[pick (random, 0, 2)]);
  g_string_append_printf (line, " %s]", spares[pick (random, 0, 1)]);
  g_string_append_printf (line, " items:[%s]", items[pick (random, 0, G_N_ELEMENTS (items) - 1)]);
  if (class == 1 || class == 2)
    add_spells (line, random, class == 1 ? PV_SPELL_LIST_WIZARD : PV_SPELL_LIST_PRIEST, level);
  talk (play, "%s", line->str);
}

static Case
make_case (GRand *random)
{
  const GPtrArray *bestiary = pv_creature_list_built_in ();
  g_autoptr (PvPlay) play = talk_new ();
  Case made = { .sheets = g_ptr_array_new_with_free_func ((GDestroyNotify)pv_sheet_free) };
  int level = pick (random, 2, 7);
  int heroes = pick (random, 3, g_test_thorough () ? 5 : 3);
  PvSheet *foe = NULL;
  PvDice hp;

  talk (play, "new rules:%s", pick (random, 0, 3) == 0 ? "osr" : "adnd2e");
  made.ruleset = talk_get_fight (play)->ruleset;
  for (int i = 0; i < heroes; i++)
    add_hero (play, random, i, level);
  PV_FOR_EACH_FIGHTER (hero, talk_get_fight (play))
    g_ptr_array_add (made.sheets, pv_sheet_copy (hero->sheet));

  /* One with something to choose from is likelier. */
  while (foe == NULL || pv_sheet_get_hit_dice (foe).count > 2 * level
         || 2 * pv_sheet_get_hit_dice (foe).count < level
         || (foe->powers.count == 0 && pick (random, 0, 3) > 0))
    {
      g_clear_pointer (&foe, pv_sheet_free);
      foe = pv_creature_to_local_sheet (bestiary->pdata[pick (random, 0, (int)bestiary->len - 1)],
                                        made.ruleset);
    }
  hp = pv_sheet_get_hp_dice (foe);
  pv_sheet_set_hp (foe, MAX ((int)pv_dice_get_middle (&hp), 1));
  made.count = MAX (heroes * level / (2 * pv_sheet_get_hit_dice (foe).count), 1);
  g_ptr_array_add (made.sheets, foe);
  return made;
}

/* Each side is added in its order, or @backwards; the party is first either way, as ties have it.
 */
static double
find_risk (const Case *tried, bool backwards, PvPlanning planning)
{
  g_autoptr (PvEncounter) encounter = pv_encounter_new (tried->ruleset);
  g_autoptr (PvRehearsal) rehearsal = NULL;
  guint last = tried->sheets->len - 1;

  for (guint i = 0; i <= last; i++)
    {
      PvCommand add = { PV_COMMAND_ADD, .force = true,
                        .add = { tried->sheets->pdata[backwards && i < last ? last - 1 - i : i],
                                 i == last ? tried->count : 1 } };

      g_assert_true (pv_encounter_apply (encounter, &add, 1, NULL, NULL, NULL));
    }
  rehearsal = pv_rehearsal_new (pv_encounter_get_fight (encounter),
                                &(PvTerms){ planning == PV_PLANNING_TRIED ? FIGHTS : 100,
                                            PV_STEADY_SEED, .planning = planning },
                                NULL);
  g_assert_true (pv_rehearsal_run (rehearsal, NULL));
  return pv_rehearsal_judge (rehearsal).risk;
}

static void
check (const char *change, double lower, double higher)
{
  g_test_message ("  %s: %.3f, %.3f", change, lower, higher);
  if (lower > higher + SLACK)
    g_test_fail_printf ("%s: %.3f is above %.3f", change, lower, higher);
}

/* Returns: (nullable): the name of what it took, which lasts as long as @whole */
static const char *
take_an_option (PvSheet *sheet, const PvSheet *whole, GRand *random)
{
  int weapons = sheet->weapons.count > 1 && sheet->routine == NULL ? sheet->weapons.count : 0;
  int options = sheet->powers.count + sheet->items.count + weapons;
  int place = options > 0 ? pick (random, 0, options - 1) : -1;

  if (place < 0)
    return NULL;
  if (place < sheet->powers.count)
    {
      pv_items_remove (&sheet->powers, &pv_power_record, place);
      return whole->powers.items[place].id;
    }
  if ((place -= sheet->powers.count) < sheet->items.count)
    {
      pv_items_remove (&sheet->items, &pv_item_record, place);
      return whole->items.items[place].id;
    }
  pv_items_remove (&sheet->weapons, &pv_weapon_record, place -= sheet->items.count);
  return whole->weapons.items[place].name;
}

static void
check_no_burden (Case *tried, guint place, double risk, GRand *random)
{
  PvSheet *whole = tried->sheets->pdata[place];
  g_autoptr (PvSheet) poorer = pv_sheet_copy (whole);
  const char *option = take_an_option (poorer, whole, random);
  g_autofree char *change =
      g_strdup_printf ("%s without %s", whole->name, option != NULL ? option : "");
  double other;

  if (option == NULL)
    return;
  tried->sheets->pdata[place] = poorer;
  other = find_risk (tried, false, PV_PLANNING_TRIED);
  tried->sheets->pdata[place] = whole;
  if (pv_sheet_is_party (whole))
    check (change, risk, other);
  else
    check (change, other, risk);
}

#define REVERSE(list)                                                                              \
  for (int from = 0, to = (list).count - 1; from < to; from++, to--)                               \
    {                                                                                              \
      __auto_type moved = (list).items[from];                                                      \
      (list).items[from] = (list).items[to];                                                       \
      (list).items[to] = moved;                                                                    \
    }

static void
check_order_is_nothing (const Case *tried, double risk)
{
  double other;

  for (guint i = 0; i < tried->sheets->len; i++)
    {
      PvSheet *sheet = tried->sheets->pdata[i];

      REVERSE (sheet->powers)
      REVERSE (sheet->weapons)
    }
  other = find_risk (tried, true, PV_PLANNING_TRIED);
  check ("listed backwards", MAX (risk, other), MIN (risk, other));
}

static void
test_laws (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (26);

  for (int done = 0; done < N_CASES;)
    {
      Case tried = make_case (random);
      guint last = tried.sheets->len - 1;
      double risk = find_risk (&tried, false, PV_PLANNING_QUICK);

      if (risk >= LEAST_DOUBT && risk <= 1 - LEAST_DOUBT)
        {
          risk = find_risk (&tried, false, PV_PLANNING_TRIED);
          g_test_message ("%d. %u heroes against %d × %s: %.3f", ++done, last, tried.count,
                          ((PvSheet *)tried.sheets->pdata[last])->name, risk);
          check_no_burden (&tried, 1, risk, random);
          check_no_burden (&tried, (guint)pick (random, 0, (int)last - 1), risk, random);
          check_no_burden (&tried, last, risk, random);
          tried.count++;
          check ("one more", risk, find_risk (&tried, false, PV_PLANNING_TRIED));
          tried.count--;
          check_order_is_nothing (&tried, risk);
        }
      g_ptr_array_unref (tried.sheets);
    }
}

static PvRehearsal *
rehearse (const PvPlay *play, PvTerms terms)
{
  PvRehearsal *rehearsal = pv_rehearsal_new (talk_get_fight (play), &terms, NULL);

  g_assert_true (pv_rehearsal_run (rehearsal, NULL));
  return rehearsal;
}

static void
assert_same_fights (PvRehearsal *first, PvRehearsal *second)
{
  const PvTally *tally = pv_rehearsal_get_tally (first);
  gsize size = (gsize)((const char *)pv_tally_get_usage (tally, tally->n_fighters, tally->n_powers)
                       - (const char *)tally);

  g_assert_cmpmem (tally, size, pv_rehearsal_get_tally (second), size);
}

/* Every creature of the bestiary comes in turn. A deed that the door would have refused, or that
 * left out a step, would change the fights. */
static void
test_checks_change_nothing (void)
{
  static const char *const options[] = { "order:d10-each-round",
                                         "order:sides criticals:none",
                                         "order:speed-factors",
                                         "order:d20-once criticals:max-plus-dice class_damage:true",
                                         "actions:one-action range_bands:true countdown:turn",
                                         "weapon_speed:true death:zero" };
  const GPtrArray *bestiary = pv_creature_list_built_in ();
  g_autoptr (GRand) random = g_rand_new_with_seed (27);

  for (guint i = 0; i + 2 < bestiary->len; i += 3)
    {
      g_autoptr (PvPlay) play = talk_new ();
      PvTerms terms = { 12,
                        i,
                        .threads = 1,
                        .tactics = { i % 2, i % 5 < 2, i % 7 < 2 ? PV_SPEND_FREELY : PV_SPEND_ALL },
                        PV_PLANNING_NONE,
                        .surprise = i % 4 == 0 ? PV_SIDE_PARTY : NULL };
      g_autoptr (PvRehearsal) lawful = NULL;
      g_autoptr (PvRehearsal) checked = NULL;

      talk (play, "new options:{%s}", options[i / 3 % G_N_ELEMENTS (options)]);
      for (int hero = 0; hero < 5; hero++)
        add_hero (play, random, hero, pick (random, 5, 12));
      for (guint foe = i; foe < i + 3; foe++)
        {
          g_autoptr (PvSheet) sheet =
              pv_creature_to_local_sheet (bestiary->pdata[foe], talk_get_fight (play)->ruleset);

          sheet->band = (PvBand)(foe % 3);
          pv_sheet_set_hp (sheet, 1 + 4 * pv_sheet_get_hit_dice (sheet).count);
          g_assert_true (pv_encounter_apply (
              play->encounter,
              &(PvCommand){ PV_COMMAND_ADD, .force = true, .add = { sheet, 1 + (int)foe % 2 } }, 1,
              NULL, NULL, NULL));
        }
      lawful = rehearse (play, terms);
      terms.checks = true;
      checked = rehearse (play, terms);
      assert_same_fights (lawful, checked);
    }
}

/* With a search, whose fights the threads share out as they please. */
static void
test_one_seed_one_answer (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (28);
  g_autoptr (PvPlay) play = talk_new ();
  g_autoptr (PvRehearsal) alone = NULL;
  g_autoptr (PvRehearsal) together = NULL;

  for (int hero = 0; hero < 4; hero++)
    add_hero (play, random, hero, 4);
  talk (
      play,
      "add creature:ghoul count:3\nadd name:Hag class:mage level:5 hp:14 rank:back powers:[web lightning-bolt mirror-image]");
  alone = rehearse (play, (PvTerms){ 300, 7, .threads = 1 });
  together = rehearse (play, (PvTerms){ 300, 7, .threads = 5 });
  assert_same_fights (alone, together);
}

/* No weapon hurts the wight, and a fireball would burn the web that holds it. */
static void
test_a_fire_is_no_burden_beside_a_web (void)
{
  double risks[2];

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (PvPlay) play = talk_new ();
      g_autoptr (PvRehearsal) rehearsal = NULL;

      talk (
          play,
          "add name:Guard side:party count:3 class:fighter level:4 hp:25 ac:4 weapons:[{name:mace damage:1d6}]\n"
          "add name:Ada side:party class:mage level:5 hp:14 rank:back powers:[{id:magic-missile uses:2} web %s]\n"
          "add creature:wight",
          i == 0 ? "fireball" : "burning-hands");
      rehearsal = rehearse (play, (PvTerms){ 1500, 7, .threads = 1 });
      risks[i] = pv_rehearsal_judge (rehearsal).risk;
    }
  g_assert_cmpfloat (risks[0], <, risks[1] + 0.04);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/laws/random-fights", test_laws);
  g_test_add_func ("/laws/checks-change-nothing", test_checks_change_nothing);
  g_test_add_func ("/laws/one-seed-one-answer", test_one_seed_one_answer);
  g_test_add_func ("/laws/fire-beside-a-web", test_a_fire_is_no_burden_beside_a_web);
  return g_test_run ();
}
