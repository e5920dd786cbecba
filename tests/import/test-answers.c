/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bestiary/pv-creature-powers.h"
#include "describe.h"
#include "import/doubts/pv-answers.h"
#include "import/powers/pv-prose.h"

/* A block, what is typed for its first question (NULL: only Enter), and the creature or the error.
 */
static void
test_answers (void)
{
  static const char *const cases[][3] = {
    { "Brute: AC 6; HD 1; D 1d81", "2 claws (1d4)", "Brute | desc=6 hd=1 | 2 x claw (1d4)" },
    { "Brute: AC 6; HD 1; D 1d81", "short sword", "Brute | desc=6 hd=1 | short sword (1d6)" },
    { "Brute: AC 6; HD 1; D 1d81", "8 x feeler (0) or bite (1)",
      "Brute | desc=6 hd=1 | 8 x feeler (0) or bite (1)" },
    { "Brute: AC 6; HD 1; D 1d81", "tickle",
      "“tickle” is no weapon of the armoury: give its dice, as in “bite (1d6)”." },
    { "Brute: AC 6; HD 1; D 1d81", NULL, "Brute | desc=6 hd=1 | attack (1d81)" },
    { "Name,AC,HD,#AT,Dmg\nKnight,2,7,03/02/27,1d8", "5/2 : mace (1d6)",
      "Knight | desc=2 hd=7 rate=5 | mace (1d6)" },
    { "Brute: HD 2; D 1d6", "7 [12]", "Brute | desc=7 asc=12 hd=2 | attack (1d6)" },
    { "Brute: HD 2; D 1d6", "14", "Brute | asc=14 hd=2 | attack (1d6)" },
    { "Brute: HD 2; D 1d6", NULL, "AC: a figure is needed." },
    { "Brute: HD 2; D 1d6", "plate", "AC: “plate” was not understood." },
    { "Brute: AC 6; HD 1; hp 52", "8", "Brute | desc=6 hd=8 hp=52 ?hp" },
    { "Brute: AC 6; HD 1; XP 90000", "", "Brute | desc=6 hd=1" },
    { "Brute: AC 6; HD 1; THAC0 39", "+1", "Brute | desc=6 hd=1 bonus=1" },
    { "AC 6; HD 1", " Old  Tom", "Old Tom | desc=6 hd=1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PvImport) import = pv_import_read_text (cases[i][0], NULL);
      PvCreature *creature = import->creatures->pdata[0];
      PvDoubts question = pv_question_first (creature->nature->doubts);
      g_autofree char *suggestion = pv_question_suggest (question, creature);
      g_autoptr (GError) error = NULL;
      bool taken = pv_question_answer (question, creature,
                                       cases[i][1] != NULL ? cases[i][1] : suggestion, &error);
      g_autofree char *found = taken ? describe_creature (creature) : g_strdup (error->message);

      g_assert_cmpstr (found, ==, cases[i][2]);
      g_assert_true (taken == ((creature->nature->doubts & question) == 0));
    }
}

static void
test_prose_is_offered_and_not_applied (void)
{
  g_autoptr (PvImport) import = pv_import_read_text (
      "Crawler: AC 6; HD 3; D 1-4\n\nIt is pale. Its victim must save or be paralysed for 2d4 turns. Only silver harms it.",
      NULL);
  PvCreature *creature = import->creatures->pdata[0];
  g_autofree char *own = pv_creature_describe_powers (creature);
  g_autoptr (PvCreature) offer = pv_prose_find_powers (creature);

  g_assert_cmpstr (own, ==, "");
  g_assert_nonnull (pv_creature_attack (offer, 0)->on_hit);
  g_assert_cmpint (offer->nature->defences.count, ==, 1);
}

static void
test_blows_with_no_dice_are_taken_as_suggested (void)
{
  g_autoptr (PvImport) import =
      pv_import_read_text ("Brute: AC 6; HD 1; Att 8 x feeler or bite", NULL);
  PvCreature *creature = import->creatures->pdata[0];
  PvDoubts question = pv_question_first (PV_DOUBT_ATTACKS);
  g_autofree char *suggestion = pv_question_suggest (question, creature);

  g_assert_cmpstr (suggestion, ==, "8 x feeler (0) or bite (0)");
  g_assert_true (pv_question_answer (question, creature, suggestion, NULL));
  g_assert_true (pv_attack_strikes (pv_creature_attack (creature, 1)));
  g_assert_true (pv_question_answer (
      question, creature, "8 x feeler (0) save vs paralysis or be paralysed for 2 turns", NULL));
  g_assert_cmpint (pv_creature_attack (creature, 0)->blows, ==, 8);
  g_assert_cmpstr (pv_creature_attack (creature, 0)->name, ==, "feeler");
  g_assert_true (pv_creature_attack (creature, 0)->on_hit->effects.items[0].condition
                 == pv_condition_kind_find ("paralysed", NULL));
}

static void
test_twelve_on_2d6_is_fearless (void)
{
  static const struct
  {
    const char *block;
    int morale;
  } cases[] = {
    { "Husk: AC 7; HD 1; ML 12", 20 },
    { "Husk: AC 7; HD 1; THAC0 19; Save F1; ML 12", 20 },
    { "Husk: AC 7; HD 1; THAC0 19; SZ M; ML 12", 12 },
    { "Name,AC,HD,THAC0,ML\nHusk,7,1,19,12\nA,7,1,19,7\nB,7,1,19,6\nC,7,1,19,8\nD,7,1,19,9\nE,7,1,19,7",
      20 },
    { "Name,AC,HD,ML\nHusk,7,1,12\nA,7,1,14", 12 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PvImport) import = pv_import_read_text (cases[i].block, NULL);
      g_autoptr (PvSheet) sheet =
          pv_creature_to_sheet (import->creatures->pdata[0], &pv_ruleset_adnd2e, NULL);

      g_assert_cmpint (sheet->morale, ==, cases[i].morale);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/answers/answers", test_answers);
  g_test_add_func ("/answers/blows-with-no-dice", test_blows_with_no_dice_are_taken_as_suggested);
  g_test_add_func ("/answers/prose-is-offered-and-not-applied",
                   test_prose_is_offered_and_not_applied);
  g_test_add_func ("/answers/twelve-on-2d6-is-fearless", test_twelve_on_2d6_is_fearless);
  return g_test_run ();
}
