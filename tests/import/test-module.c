/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pv-error.h"
#include "describe.h"
#include "fight/pv-defences.h"
#include "import/doubts/pv-answers.h"
#include "import/rooms/pv-module-cuts.h"
#include "import/rooms/pv-module-stock.h"
#include "sample-module.h"

/* Its title, then a line for each room, section with a title, table and warning. */
static char *
describe_module (const PvModule *module)
{
  GString *out = g_string_new (module->contents->title);

  for (guint i = 0; i < module->parts->len; i++)
    {
      const PvModulePart *part = pv_module_part (module, i);
      g_autofree char *heading = pv_module_part_dup_heading (part);
      g_autofree char *summary = part->is_room ? pv_module_part_summarise (part) : g_strdup ("");

      g_string_append_printf (out, "\n%s%s%s%s", part->is_room ? "" : "§", heading,
                              *summary != '\0' ? ": " : "", summary);
    }
  for (int i = 0; i < module->contents->tables.count; i++)
    {
      const PvTable *table = &module->contents->tables.items[i];
      g_autofree char *die = pv_dice_to_string (&table->die);

      g_string_append_printf (
          out, "\n%s %s%s", die, table->name,
          g_strcmp0 (table->name, module->contents->wandering.table) == 0 ? ", wandering" : "");
      for (int j = 0; j < table->n_rows; j++)
        g_string_append_printf (
            out, " [%s]", table->rows[j].n_effects > 0 ? table->rows[j].effects->creature : "");
    }
  for (guint i = 0; i < module->warnings->len; i++)
    g_string_append_printf (out, "\n! %s", (const char *)module->warnings->pdata[i]);
  return g_string_free (out, FALSE);
}

static void
check_no_word_is_lost (const PvModule *module, const char *source)
{
  g_auto (GStrv) words = g_str_tokenize_and_fold (source, NULL, NULL);
  g_autoptr (GString) kept = g_string_new (NULL);
  g_autofree char *folded = NULL;

  for (guint i = 0; i < module->parts->len; i++)
    g_string_append_printf (kept, "%s %s ", pv_module_part (module, i)->head,
                            pv_module_part (module, i)->text);
  folded = g_utf8_casefold (kept->str, -1);
  for (char **word = words; *word != NULL; word++)
    if (g_unichar_isalpha (g_utf8_get_char (*word)) && strstr (folded, *word) == NULL)
      g_test_fail_printf ("“%s” is lost", *word);
}

static void
test_case (gconstpointer data)
{
  const char *const *parts = data;
  g_autoptr (PvModule) module = read_module (parts[1]);
  g_autofree char *found = describe_module (module);

  g_assert_cmpstr (found, ==, parts[2]);
  check_no_word_is_lost (module, parts[1]);
}

static void
test_broken_lines_are_joined (void)
{
  g_autoptr (GString) text = g_string_new ("The Old Quarry\n");
  g_autoptr (PvModule) module = NULL;

  for (int key = 1; key <= 5; key++)
    g_string_append_printf (
        text,
        "%d. GALLERY: A low passage runs on into the hill,\nwhere water drips from the roof on to a heap of\n%d\nThe Old Quarry\n"
        "broken tools and a bench.\n2 Diggers: AC 13, HD 1, #At 1 pick, Dam 1d6,\nMv 30', ML 8\nHP 4 ☐☐☐☐\n3 ☐☐☐\n",
        key, key + 10);
  module = read_module (text->str);
  g_assert_cmpint (pv_module_count_rooms (module), ==, 5);
  g_assert_cmpstr (
      pv_module_part (module, 2)->text, ==,
      "A low passage runs on into the hill, where water drips from the roof on to a heap of broken tools and a bench.\n\n"
      "2 Diggers: AC 13, HD 1, #At 1 pick, Dam 1d6, Mv 30', ML 8\nHP 4, 3");
}

static bool
is_read_aloud (const char *box)
{
  g_autofree char *text = g_strdup_printf ("## 1. Crypt\n\n%s\n\n## 2. Hall\n\nDust.\n", box);
  g_autoptr (PvModule) module = read_module (text);

  return strchr (pv_module_part (module, 0)->text, '>') != NULL;
}

static void
test_rules_are_not_read_aloud (void)
{
  static const char *const private[] = {
    "> Qui respire ce gaz doit réussir un jet de sauvegarde de Constitution.",
    "> The needle is oiled: save vs. poison.\n>\n> The third night, it wears off.",
    "> The fall does 2d6.",
    "> Each touch costs 3 points of damage.",
    "> It is found on 2-in-6.",
    "> The GM may move this door.",
    "> Les personnages devraient fuir.",
    "> Trap: the third step gives way.",
    "> [!warning]\n> The floor is false.\n>\n> So is the roof.",
    "> Secret door\n> - Behind the loom",
  };
  static const char *const aloud[] = {
    "> A voice cries: \"Save us!\" Six doors open on a hall 30 feet long.",
    "> La salle fait 6 sur 10 mètres. Un jet d'eau monte vers 3 personnages peints.",
    "> [!quote]\n> Water drips.",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (private); i++)
    if (is_read_aloud (private[i]))
      g_test_fail_printf ("“%s” is read aloud", private[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (aloud); i++)
    if (!is_read_aloud (aloud[i]))
      g_test_fail_printf ("“%s” is not read aloud", aloud[i]);
}

static void
test_answers_outlast_a_split_and_a_join (void)
{
  g_autoptr (PvModule) module = read_module (MILL);
  g_autofree char *whole = g_strdup (pv_module_part (module, 2)->text);

  g_assert_cmpint (pv_module_part_count_doubts (pv_module_part (module, 2)), ==, 1);
  g_assert_true (pv_question_answer (PV_DOUBT_COUNT, get_group (module, 2, 0), "5", NULL));
  g_assert_true (pv_module_split (module, 2, strlen (whole)));
  g_assert_false (pv_module_split (module, 3, 0));
  g_assert_cmpint (pv_module_count_rooms (module), ==, 4);
  g_assert_cmpstr (pv_module_part (module, 3)->text, ==, "Behind them, the stairs go up.");
  pv_module_join (module, 3);
  g_assert_cmpstr (pv_module_part (module, 2)->text, ==, whole);

  pv_module_join (module, 2);
  g_assert_nonnull (strstr (pv_module_part (module, 1)->text, "## 2. Cellar\n\nA pit"));
  g_assert_true (pv_module_split (module, 1,
                                  strstr (pv_module_part (module, 1)->text, "Cellar")
                                      - pv_module_part (module, 1)->text));
  g_assert_cmpstr (pv_module_part (module, 2)->key, ==, "2");
  g_assert_cmpstr (pv_module_part (module, 2)->text, ==, whole);
  g_assert_cmpstr (get_group (module, 2, 0)->appearing, ==, "5");
  g_assert_cmpint (pv_module_part_count_doubts (pv_module_part (module, 2)), ==, 0);
}

static void
test_one_answer_serves_each_room (void)
{
  g_autoptr (PvModule) module = read_module (
      "1. Cave: 2 zorgs.\n\n2. Hall: 3 zorgs.\n\n3. Pit: 4 zorgs.\n\n# Stats\n\nZorg: HD 2, hp 9, D 1-6\n");

  g_assert_cmpint (pv_module_part_count_doubts (pv_module_part (module, 2)), ==, 1);
  g_assert_true (pv_question_answer (PV_DOUBT_AC, get_group (module, 0, 0), "5", NULL));
  pv_module_share_answer (module, get_group (module, 0, 0), PV_DOUBT_AC, "");
  g_assert_cmpint (pv_module_part_count_doubts (pv_module_part (module, 2)), ==, 0);
  g_assert_cmpint (get_group (module, 2, 0)->ac_descending, ==, 5);
}

static void
test_it_can_be_stopped (void)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (MILL, strlen (MILL));
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (
      pv_module_read (bytes, "mill", pv_bestiary_new (NULL), &(PvProgress){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_too_many_rooms_are_refused (void)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) error = NULL;

  for (int key = 1; key <= PV_MAX_ROOMS + 1; key++)
    g_string_append_printf (text, "## %d. Cell\n\n", key);
  bytes = g_string_free_to_bytes (text);
  g_assert_null (pv_module_read (bytes, "cells", pv_bestiary_new (NULL), NULL, &error));
  g_assert_error (error, PV_ERROR, PV_ERROR_LIMIT);
}

static PvModule *
read_one_room (const char *text)
{
  g_autofree char *whole =
      g_strdup_printf ("## 1. Hall\n\n%s\n\n## 2. Cave\n\nDust.\n\n## 3. Loft\n\nDust.\n", text);

  return read_module (whole);
}

static void
test_words_of_a_stat_line (void)
{
  static const struct
  {
    const char *text, *special;
    guint attacks;
    bool is_doubted;
  } cases[] = {
    { "Two wardens (HD 5 AC 4 save vs. wands or fall asleep MV 3).",
      "save vs. wands or fall asleep", 0, true },
    { "Two wardens (HD 5 AC 4 1d6 MV 3 SV 9; they never let go).", "they never let go", 1, false },
    { "Two wardens (HD 5 AC 4 in the dark of the night; D 1d6; 30 gp in a purse).", NULL, 1,
      false },
    { "Two wardens (HD 5 AC 4 1d6 spark gun MV 3).", NULL, 1, false },
    { "Two wardens (HD 5 AC 4 MV 3).", NULL, 0, true },
    { "Two ghouls (HD 2 AC 6 MV 9).", NULL, 2, false },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PvModule) module = read_one_room (cases[i].text);
      const PvCreature *group = get_group (module, 0, 0);

      g_assert_cmpstr (group->special, ==, cases[i].special);
      g_assert_cmpuint (group->attacks->len, ==, cases[i].attacks);
      g_assert_cmpint ((group->nature->doubts & PV_DOUBT_ATTACKS) != 0, ==, cases[i].is_doubted);
    }
}

static void
test_who_is_a_person (void)
{
  static const struct
  {
    const char *text;
    bool is_person;
  } cases[] = {
    { "**Orsk** is here (HD 3 AC 5 1d8 sword).", true },
    { "An old woman (HD 1 AC 9 1d2) spins.", true },
    { "Three smugglers (HD 1 AC 7 1d6 club) wait.", true },
    { "Deux femmes (DV 1, CA 9, Dég 1d2) filent.", true },
    { "**Orsk** is here (HD 3 AC 5 1d8 bite).", false },
    { "**Orsk** is here (HD 9 AC 5 1d8 sword).", false },
    { "**Orsk** is here, a demon in chains (HD 3 AC 5 1d8 sword).", false },
    { "Two snake men (HD 2 AC 5 1d6 spear) wait.", false },
    { "Two skeleton guards (HD 1 AC 7 1d6 sword) wait.", false },
    { "A **warden** (HD 3 AC 4 1d10 blade) waits.", false },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PvModule) module = read_one_room (cases[i].text);

      if (pv_tags_has (&get_group (module, 0, 0)->nature->tags, PV_TAG_PERSON)
          != cases[i].is_person)
        g_test_fail_printf ("%s", cases[i].text);
    }
}

static void
test_fellows_share_hit_points (void)
{
  g_autoptr (PvModule) module =
      read_one_room ("By the fire sit Orsk and Mab (AC 7, HD 2, hp 9, 5, D 1d6).");
  g_autoptr (GPtrArray) groups = pv_module_part_list_groups (pv_module_part (module, 0));

  g_assert_cmpuint (groups->len, ==, 2);
  for (guint i = 0; i < groups->len; i++)
    {
      const PvCreature *one = groups->pdata[i];

      g_assert_cmpstr (one->name, ==, i == 0 ? "Orsk" : "Mab");
      g_assert_null (one->appearing);
      g_assert_cmpuint (one->hit_points->len, ==, 1);
      g_assert_cmpint (pv_creature_get_hit_points (one, 0), ==, i == 0 ? 9 : 5);
    }
}

static void
test_one_that_may_be_there (void)
{
  g_autoptr (PvModule) module =
      read_one_room ("In a barrel is a bound kobold. Several orcs sleep.");
  g_autofree char *one = pv_question_suggest (PV_DOUBT_COUNT, get_group (module, 0, 0));

  g_assert_cmpstr (one, ==, "1");
  g_assert_null (get_group (module, 0, 1)->appearing);
}

static void
test_kin (void)
{
  g_autoptr (PvModule) module = read_module (
      "## 1. Crypt\n\n3 skeletons (AC 7, HD 2, D 1-6).\n\n2 mummy hands (AC 7, HD 2, D 1-4).\n\n"
      "## 2. Hall\n\n2 ghouls (AC 6, HD 2, D 1-6).\n\n2 wraith wisps (AC 6, HD 1, D 1-3, SD undead).\n\n"
      "## 3. Cave\n\n2 ghouls (AC 6, HD 5, D 1-6, XP 90).\n");
  const PvCreature *skeleton = get_group (module, 0, 0), *hand = get_group (module, 0, 1);
  g_autofree char *defences = pv_sheet_describe_defences (skeleton->nature);

  g_assert_nonnull (strstr (defences, "slashing"));
  g_assert_cmpint (skeleton->xp, ==, 120);
  g_assert_true (pv_tags_has (&hand->nature->tags, PV_TAG_UNDEAD));
  g_assert_cmpint (hand->nature->turn_as, ==, 0);
  g_assert_cmpint (hand->nature->defences.count, ==, 0);
  g_assert_cmpint (get_group (module, 1, 1)->nature->turn_as, ==, 0);
  g_assert_nonnull (pv_creature_attack (get_group (module, 1, 0), 0)->on_hit);
  g_assert_cmpint (get_group (module, 1, 0)->nature->doubts, ==, 0);
  g_assert_cmpint (get_group (module, 2, 0)->nature->doubts, ==, PV_DOUBT_POWERS);
  g_assert_cmpint (get_group (module, 2, 0)->xp, ==, 90);
}

static void
test_a_trap_is_asked (void)
{
  g_autoptr (PvModule) module = read_module (
      "## 1. Log Trap\n\nA log swings for 1d6 turns. Save to dodge.\n\nIt hurts, by 3d4 or so.\n\n"
      "## 2. Hall\n\nIt has the same kind of trap as room 1.\n\n## 3. Cave\n\nDust.\n");
  PvModulePart *first = pv_module_part (module, 0), *second = pv_module_part (module, 1);
  g_autofree char *words = NULL;

  g_assert_cmpstr (first->trap, ==, "Log Trap: Save or 3d4");
  g_assert_cmpstr (second->trap, ==, first->trap);
  g_assert_false (pv_module_part_answer_trap (first, "Log: ouch", NULL));
  g_assert_cmpint (pv_module_part_count_doubts (first), ==, 1);
  g_assert_true (pv_module_part_answer_trap (first, "Tronc : sauvegarde ou 3d4", NULL));
  g_assert_cmpint (pv_module_part_count_doubts (first), ==, 0);
  g_assert_cmpstr (pv_finds_get (first->finds, 0)->hazard->name, ==, "Tronc");
  words = pv_power_describe (pv_finds_get (first->finds, 0)->hazard, NULL);
  g_assert_nonnull (strstr (words, "3d4"));
  g_assert_nonnull (strstr (words, "A save avoids it."));
  g_assert_true (pv_module_part_answer_trap (second, "2d6", NULL));
  g_assert_false (pv_finds_get (second->finds, 0)->hazard->save.call.allowed);
}

static void
test_checks_of_a_level (void)
{
  g_autoptr (PvModule) module = read_module (
      "## 1. Porch\n\nDust.\n\n## 2. Hall\n\nDust.\n\n## Level 2\n\nThings prowl on this level.\n\n"
      "They fear fire.\n\nCheck every 40 minutes: 1 in 8.\n\n| d3 | Wandering things |\n|---|---|\n"
      "| 1 | 1d4 fungus orcs. 1 orc has a drum. |\n| 2 | 2 wolves |\n| 3 | Drips |\n\n"
      "### 3. Cave\n\nDust.\n\n### 4. Crypt\n\nDust.\n");
  const PvWandering *wandering = &module->contents->wandering;
  const PvRow *row = module->contents->tables.items[0].rows;

  g_assert_cmpstr (wandering->table, ==, "Wandering things");
  g_assert_cmpint (wandering->every, ==, 4);
  g_assert_cmpint (wandering->die, ==, 8);
  g_assert_cmpint (wandering->on, ==, 1);
  g_assert_cmpstr (wandering->from, ==, "3");
  g_assert_cmpint (row->n_effects, ==, 1);
  g_assert_cmpstr (row->effects[0].creature, ==, "Fungus orc");
  g_assert_cmpstr (pv_contents_find_creature (module->contents, "Fungus orc")->hit_dice, ==, "1");
}

static void
test_cuts_are_undone (void)
{
  g_autoptr (PvModule) module = read_module (MILL);
  g_autofree char *before = describe_module (module), *after = NULL;
  g_autofree char *cut = NULL, *again = NULL;

  pv_module_drop_group (module, 1, get_group (module, 1, 0));
  g_assert_true (pv_module_split (module, 2, strlen (pv_module_part (module, 2)->text) - 1));
  pv_module_join (module, 2);
  pv_module_set_is_room (module, 3, false);
  g_assert_cmpuint (pv_module_count_rooms (module), ==, 2);
  cut = describe_module (module);
  while (pv_module_can_undo (module))
    pv_module_undo (module);
  after = describe_module (module);
  g_assert_cmpstr (after, ==, before);

  while (pv_module_can_redo (module))
    pv_module_redo (module);
  again = describe_module (module);
  g_assert_cmpstr (again, ==, cut);
  pv_module_undo (module);
  pv_module_join (module, 1);
  g_assert_false (pv_module_can_redo (module));
}

static void
test_items_rejoin_their_text (void)
{
  g_autoptr (PvModule) module = read_module (
      "# Ways in\n\n1. They find a door in the cave.\n2. They dig into the crypt.\n3. They fall down a well.\n");

  g_assert_cmpuint (pv_module_count_rooms (module), ==, 3);
  g_assert_cmpuint (pv_module_set_is_room (module, 2, false), ==, 2);
  g_assert_cmpuint (pv_module_set_is_room (module, 1, false), ==, 0);
  g_assert_cmpuint (pv_module_set_is_room (module, 1, false), ==, 0);
  g_assert_cmpuint (module->parts->len, ==, 1);
  g_assert_nonnull (strstr (pv_module_part (module, 0)->text, "2. They dig into the crypt."));
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) cases = NULL;

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_set_nonfatal_assertions ();
  cases = read_import_cases ("modules.txt");
  for (guint i = 0; i < cases->len; i++)
    {
      g_autofree char *path =
          g_strdelimit (g_strconcat ("/module/", ((char **)cases->pdata[i])[0], NULL), " ", '-');

      g_test_add_data_func (path, cases->pdata[i], test_case);
    }
  g_test_add_func ("/module/broken-lines-are-joined", test_broken_lines_are_joined);
  g_test_add_func ("/module/answers-outlast-a-split-and-a-join",
                   test_answers_outlast_a_split_and_a_join);
  g_test_add_func ("/module/one-answer-serves-each-room", test_one_answer_serves_each_room);
  g_test_add_func ("/module/rules-are-not-read-aloud", test_rules_are_not_read_aloud);
  g_test_add_func ("/module/it-can-be-stopped", test_it_can_be_stopped);
  g_test_add_func ("/module/too-many-rooms-are-refused", test_too_many_rooms_are_refused);
  g_test_add_func ("/module/words-of-a-stat-line", test_words_of_a_stat_line);
  g_test_add_func ("/module/who-is-a-person", test_who_is_a_person);
  g_test_add_func ("/module/fellows-share-hit-points", test_fellows_share_hit_points);
  g_test_add_func ("/module/one-that-may-be-there", test_one_that_may_be_there);
  g_test_add_func ("/module/kin", test_kin);
  g_test_add_func ("/module/a-trap-is-asked", test_a_trap_is_asked);
  g_test_add_func ("/module/checks-of-a-level", test_checks_of_a_level);
  g_test_add_func ("/module/cuts-are-undone", test_cuts_are_undone);
  g_test_add_func ("/module/items-rejoin-their-text", test_items_rejoin_their_text);
  return g_test_run ();
}
