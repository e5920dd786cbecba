/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pv-error.h"
#include "describe.h"

static void
test_case (gconstpointer data)
{
  const char *const *parts = data;
  g_autofree char *found = describe_import (parts[1]);

  g_test_set_nonfatal_assertions ();
  g_assert_cmpstr (found, ==, parts[2]);
}

static PvSheet *
sheet_of (const char *text, const PvRuleset *ruleset)
{
  g_autoptr (PvImport) import = pv_import_read_text (text, NULL);

  return pv_creature_to_sheet (import->creatures->pdata[0], ruleset, NULL);
}

static void
test_each_game_takes_its_own_figures (void)
{
  const char *text = "Imp: AC 6 [13], HD 2 (9hp), Att 2 x claw (1d3), 1 x bite (1d6), "
                     "THAC0 18 [+1], SV D12 W13, ML 7, Size: small";
  g_autoptr (PvSheet) advanced = sheet_of (text, &pv_ruleset_adnd2e);
  g_autoptr (PvSheet) simple = sheet_of (text, &pv_ruleset_osr);

  g_assert_cmpint (pv_mirror (advanced->armour_class), ==, 6);
  g_assert_cmpint (pv_mirror (advanced->base_attack), ==, 18);
  g_assert_cmpint (advanced->morale, ==, 11);
  g_assert_cmpint (advanced->hp.dice.bonus, ==, 9);
  g_assert_cmpstrv (advanced->routine, ((const char *[]){ "claw", "claw", "bite", NULL }));
  g_assert_cmpint (simple->armour_class, ==, 13);
  g_assert_cmpint (simple->morale, ==, 7);
  g_assert_cmpint (pv_ruleset_derive (&pv_ruleset_osr, simple).weapons[0].attack_bonus, ==, 1);
}

static void
test_magic_adds_to_the_stated_figure (void)
{
  const char *text = "Orlo: AC 4, HD 5, THAC0 15, Att sword +1 (1d8+2)";
  g_autoptr (PvSheet) sheet = sheet_of (text, &pv_ruleset_adnd2e);
  PvWeaponFigures figures = pv_ruleset_derive (&pv_ruleset_adnd2e, sheet).weapons[0];

  g_assert_cmpint (pv_mirror (figures.attack_bonus), ==, 14);
  g_assert_cmpint (sheet->weapons.items[0].damage.bonus + figures.damage_bonus, ==, 2);
}

static void
test_armour_is_asked (void)
{
  g_autoptr (PvImport) import = pv_import_read_text ("Knight: AC 16; HD 3; THAC0 17; D 1-8", NULL);
  g_auto (GStrv) warnings = pv_import_list_warnings (import);
  PvCreature *knight = import->creatures->pdata[0];

  g_assert_true (pv_import_is_unsettled (import));
  g_assert_cmpstr (warnings[0], ==, "Knight: Armour class 16 may be ascending or descending.");
  g_assert_null (pv_creature_to_sheet (knight, &pv_ruleset_osr, NULL));
  pv_import_settle_armour (import, true);
  g_assert_false (pv_import_is_unsettled (import));
  g_assert_cmpint (knight->nature->doubts, ==, 0);
  g_assert_cmpint (knight->ac_ascending, ==, 16);
}

static void
test_a_save_that_is_no_power_stays_in_sight (void)
{
  g_autoptr (PvSheet) sheet =
      sheet_of ("Adder: AC 7, HD 2, Att bite 1d6 Save vs Poison or become sick", &pv_ruleset_osr);

  g_assert_cmpint (sheet->weapons.count, ==, 1);
  g_assert_cmpint (sheet->weapons.items[0].on_hit->save.call.against, ==, PV_SAVE_POISON);
  g_assert_cmpstr (
      pv_condition_kind_get_label (sheet->weapons.items[0].on_hit->effects.items[0].condition), ==,
      "Sick");
  g_assert_cmpstr (sheet->special, ==, "Save vs Poison or become sick");
}

static void
test_nothing_is_lost (void)
{
  g_autoptr (PvImport) import = pv_import_read_text (
      "Imp: AC 7; MV 12; HD: lots; hp 3; D 1-2; SA stench; fond of cheese\n\nIt lies.", NULL);
  const PvCreature *imp = import->creatures->pdata[0];

  g_assert_cmpstr (imp->special, ==, "stench; fond of cheese");
  g_assert_cmpstr (imp->notes, ==, "MV: 12");
  g_assert_cmpstr (imp->unread, ==, "HD: lots\nIt lies.");
  g_assert_cmpint (imp->nature->doubts, ==, PV_DOUBT_HD);
}

static void
test_limits_are_named (void)
{
  g_autofree char *name = g_strnfill (PV_MAX_NAME + 1, 'N');
  g_autofree char *long_name = g_strconcat (name, ": AC 5; HD 1", NULL);
  g_autoptr (GString) armed = g_string_new ("Orc: AC 5; D 1d2");
  const char *cases[][2] = {
    { long_name, "200" },
    { NULL, "16" },
    { "Orc: AC 5; D 2000d6", "1000" },
    { "Orc: AC 5; HD 2000", "1000" },
    { "Orc: AC 5; hp 99999999999", "1000000" },
  };

  for (int sides = 3; sides < 3 + PV_MAX_WEAPONS; sides++)
    g_string_append_printf (armed, "/1d%d", sides);
  cases[1][0] = armed->str;
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (pv_import_read_text (cases[i][0], &error));
      g_assert_error (error, PV_ERROR, PV_ERROR_LIMIT);
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) cases = NULL;

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/blocks/each-game-takes-its-own-figures", test_each_game_takes_its_own_figures);
  g_test_add_func ("/blocks/armour-is-asked", test_armour_is_asked);
  g_test_add_func ("/blocks/magic-adds-to-the-stated-figure", test_magic_adds_to_the_stated_figure);
  g_test_add_func ("/blocks/nothing-is-lost", test_nothing_is_lost);
  g_test_add_func ("/blocks/a-save-that-is-no-power", test_a_save_that_is_no_power_stays_in_sight);
  g_test_add_func ("/blocks/limits-are-named", test_limits_are_named);
  cases = read_import_cases ("blocks.txt");
  for (guint i = 0; i < cases->len; i++)
    {
      g_autofree char *path = g_strconcat ("/blocks/", *(char **)cases->pdata[i], NULL);

      g_test_add_data_func (path, cases->pdata[i], test_case);
    }
  return g_test_run ();
}
