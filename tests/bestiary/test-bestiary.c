/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pv-error.h"
#include "base/pv-locale.h"
#include "bestiary/pv-bestiary.h"
#include "bestiary/pv-creature-edit.h"
#include "describe.h"
#include "import/spreadsheet/pv-export.h"
#include "rules/pv-armoury.h"

static const char *const languages[] = { "en", "fr" };

static const PvCreature *
best (const PvBestiary *bestiary, const char *query)
{
  g_autoptr (GPtrArray) found = pv_bestiary_search (bestiary, query, 1);

  g_assert_cmpuint (found->len, ==, 1);
  return found->pdata[0];
}

static void
put (PvBestiary *bestiary, const char *name, int armour)
{
  g_autoptr (PvCreature) creature = pv_creature_new (name);

  creature->ac_descending = armour;
  g_assert_true (pv_bestiary_put (bestiary, creature, NULL));
}

static void
test_all_are_found_and_can_fight (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
    {
      g_autoptr (PvBestiary) bestiary = pv_bestiary_new (languages[i]);
      g_autoptr (GPtrArray) all = pv_bestiary_search (bestiary, "", G_MAXUINT);

      g_assert_cmpuint (all->len, >=, 200);
      for (guint j = 0; j < all->len; j++)
        for (const PvRuleset *const *game = pv_ruleset_list (); *game != NULL; game++)
          {
            const PvCreature *creature = all->pdata[j];
            g_autoptr (PvSheet) sheet = pv_creature_to_sheet (creature, *game, NULL);

            g_assert_cmpstr (best (bestiary, creature->name)->name, ==, creature->name);
            g_assert_cmpstr (best (bestiary, creature->plural)->name, ==, creature->name);
            g_assert_cmpint (sheet->weapons.count + sheet->powers.count, >, 0);
            g_assert_false (pv_tags_is_empty (&sheet->tags));
            g_assert_cmpint (sheet->armour_class, >=, 10);
            g_assert_cmpint (sheet->morale, <=, pv_dice_highest_sum (&(*game)->morale_dice));
          }
    }
}

static void
test_search (void)
{
  static const char *const cases[][2] = {
    { "gob", "Gobelin" },           { "loups", "Loup" },
    { "wolves", "Loup" },           { "MEDUSE", "Méduse" },
    { "loup garou", "Loup-garou" }, { "rouge drag", "Dragon rouge" },
    { "givre", "Géant du givre" },  { "corbeaux", "Corbeau" },
  };
  g_autoptr (PvBestiary) bestiary = pv_bestiary_new ("fr");
  g_autoptr (GPtrArray) none = pv_bestiary_search (bestiary, "zzz", 10);

  put (bestiary, "Corbeau", 7);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_assert_cmpstr (best (bestiary, cases[i][0])->name, ==, cases[i][1]);
  g_assert_cmpuint (none->len, ==, 0);
}

static void
test_own_creatures (void)
{
  static const char newer[] = "{\"format\": \"paravent-bestiary\", \"version\": 4}";
  g_autoptr (PvBestiary) bestiary = pv_bestiary_new ("en");
  g_autoptr (PvBestiary) reopened = pv_bestiary_new ("en");
  g_autoptr (GBytes) later = g_bytes_new_static (newer, strlen (newer));
  g_autoptr (GBytes) saved = NULL;
  g_autoptr (GBytes) saved_again = NULL;
  g_autoptr (GError) error = NULL;

  put (bestiary, "goblin", 3);
  put (bestiary, "Goblin", 2);
  g_assert_true (pv_bestiary_put (bestiary, best (bestiary, "troll"), NULL));
  saved = pv_bestiary_write (bestiary);
  g_assert_true (pv_bestiary_read (reopened, saved, NULL));
  g_assert_false (pv_bestiary_read (reopened, later, &error));
  g_assert_error (error, PV_ERROR, PV_ERROR_NEWER);
  saved_again = pv_bestiary_write (reopened);
  g_assert_true (g_bytes_equal (saved, saved_again));

  g_assert_cmpint (best (reopened, "goblin")->ac_descending, ==, 2);
  g_assert_true (pv_bestiary_remove (reopened, "GOBLIN"));
  g_assert_false (pv_bestiary_remove (reopened, "Goblin"));
  g_assert_cmpint (best (reopened, "goblin")->ac_descending, ==, 6);
}

static char *
as_json (const PvCreature *creature)
{
  g_auto (PvJsonWriter) writer = pv_json_writer (0);

  pv_creature_write (creature, &writer);
  return g_strdup (writer.text->str);
}

static void
assert_reads_back (const GPtrArray *creatures)
{
  g_autoptr (GBytes) csv = pv_export_csv (creatures);
  g_autoptr (PvImport) import = pv_import_read (csv, NULL);
  g_autofree char *text = g_strndup (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv));

  g_assert_false (g_regex_match_simple ("^\"?[-=+@]", text, G_REGEX_MULTILINE, 0));
  g_assert_cmpuint (import->creatures->len, ==, creatures->len);
  for (guint i = 0; i < creatures->len; i++)
    {
      g_autofree char *before = as_json (creatures->pdata[i]);
      g_autofree char *after = as_json (import->creatures->pdata[i]);

      g_assert_cmpstr (after, ==, before);
    }
}

static void
test_csv_reads_back (void)
{
  static const char *const names[] = { "=1+1", "+a",        "-b",     "@c",
                                       "'=d",  "\"e\", f;", "<b>&%s", "Total" };
  g_autoptr (GPtrArray) cases = read_import_cases ("blocks.txt");

  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
    {
      g_autoptr (PvBestiary) bestiary = pv_bestiary_new (languages[i]);
      g_autoptr (GPtrArray) all = NULL;

      for (gsize j = 0; j < G_N_ELEMENTS (names); j++)
        put (bestiary, names[j], -2);
      all = pv_bestiary_search (bestiary, "", G_MAXUINT);
      assert_reads_back (all);
    }
  for (guint i = 0; i < cases->len; i++)
    {
      g_autoptr (PvImport) import = pv_import_read_text (((char **)cases->pdata[i])[1], NULL);

      pv_import_settle_armour (import, true);
      assert_reads_back (import->creatures);
    }
}

static void
test_csv_reads_back_in_french (void)
{
  g_autoptr (PvBestiary) bestiary = NULL;
  g_autoptr (GPtrArray) all = NULL;

  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
      return;
    }
  pv_locale_init ("fr");
  bestiary = pv_bestiary_new (NULL);
  all = pv_bestiary_search (bestiary, "", G_MAXUINT);
  g_assert_cmpstr (best (bestiary, "goblin")->name, ==, "Gobelin");
  g_assert_cmpstr (pv_armoury_get ()->weapons[0].name, ==, "dague");
  assert_reads_back (all);
}

/* With -m perf, this is the benchmark of docs/speed.md. */
static void
test_search_among_many (void)
{
  static const char *const typed[] = { "g", "go", "gob", "goblin 1", "goblins 19999" };
  g_autoptr (PvBestiary) bestiary = pv_bestiary_new ("en");

  for (int i = 0; i < PV_MAX_IMPORTED; i++)
    {
      g_autofree char *name = g_strdup_printf ("Goblin %d", i);

      put (bestiary, name, 6);
    }
  for (gsize i = 0; g_test_perf () && i < G_N_ELEMENTS (typed); i++)
    {
      g_test_timer_start ();
      best (bestiary, typed[i]);
      g_test_message ("%s: %.1f ms", typed[i], 1000 * g_test_timer_elapsed ());
    }
  g_assert_cmpstr (best (bestiary, "gob")->name, ==, "Goblin");
  g_assert_cmpstr (best (bestiary, "goblins 19999")->name, ==, "Goblin 19999");
}

static void
test_armoury (void)
{
  const PvArmoury *armoury = pv_armoury_get ();

  g_assert_cmpint (armoury->n_weapons, >=, 20);
  g_assert_cmpstr (armoury->weapons[0].name, ==, "dagger");
  g_assert_cmpint (pv_dice_highest_sum (&armoury->weapons[0].damage), ==, 4);
  g_assert_cmpstr (pv_armoury_recognise ("Longsword +1")->name, ==, "long sword");
  g_assert_true (armoury->armours[armoury->n_armours - 1].is_shield);
}

static void
test_two_weapons_of_one_name_share_a_routine (void)
{
  g_autoptr (PvSheet) sheet = pv_sheet_new ("Crab");
  g_autoptr (PvCreature) crab = NULL;
  PvWeapon claw = pv_armoury_get ()->weapons[0];

  g_assert_true (pv_sheet_add_weapon (sheet, &claw) && pv_sheet_add_weapon (sheet, &claw));
  sheet->routine = g_strsplit ("dagger dagger", " ", -1);
  crab = pv_creature_from_sheet (sheet, pv_ruleset_find ("adnd2e"));
  g_assert_cmpuint (crab->attacks->len, ==, 2);
  g_assert_cmpint (pv_creature_attack (crab, 0)->blows + pv_creature_attack (crab, 1)->blows, ==,
                   2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bestiary/all-are-found-and-can-fight", test_all_are_found_and_can_fight);
  g_test_add_func ("/bestiary/search", test_search);
  g_test_add_func ("/bestiary/own-creatures", test_own_creatures);
  g_test_add_func ("/bestiary/armoury", test_armoury);
  g_test_add_func ("/bestiary/weapons-of-one-name", test_two_weapons_of_one_name_share_a_routine);
  g_test_add_func ("/bestiary/csv-reads-back", test_csv_reads_back);
  g_test_add_func ("/bestiary/csv-reads-back-in-french", test_csv_reads_back_in_french);
  g_test_add_func ("/bestiary/search-among-many", test_search_among_many);

  return g_test_run ();
}
