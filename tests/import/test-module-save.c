/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pv-bytes.h"
#include "import/doubts/pv-answers.h"
#include "import/rooms/pv-module-pictures.h"
#include "import/rooms/pv-module-update.h"
#include "sample-module.h"
#include "storage/pv-file-names.h"

#include <glib/gstdio.h>

static PvEncounter *
new_room (gconstpointer unused)
{
  return pv_encounter_new (&pv_ruleset_osr);
}

static PvBuiltModule *
build (const char *text)
{
  g_autoptr (PvModule) module = read_module (text);

  return pv_module_build (module, "mill.md", new_room, NULL);
}

static void
test_rooms_are_encounters (void)
{
  g_autoptr (PvBuiltModule) built = build (MILL);
  const PvFight *yard = pv_encounter_get_fight (built->rooms->pdata[0]),
                *cellar = pv_encounter_get_fight (built->rooms->pdata[1]);

  g_assert_cmpstr (yard->number, ==, "1");
  g_assert_cmpstr (yard->notes, ==, "> Ash lies everywhere.\n\n3 goblins dig by the door.");
  g_assert_cmpint (pv_fight_count_fighters (yard), ==, 3);
  g_assert_cmpint (cellar->fighters->sheet->doubts, ==, PV_DOUBT_COUNT);
  g_assert_cmpstr (cellar->stock->hazards.items->name, ==, "Pit");
  g_assert_cmpint (cellar->stock->treasure.items->coins.coins[PV_COIN_GOLD], ==, 40);
  g_assert_cmpstr (built->contents->sections.items->text, ==, "It burned down.");
  g_assert_cmpstr (built->contents->source, ==, "mill.md");
}

static void
test_a_slight_creature_keeps_its_hit_points (void)
{
  g_autoptr (PvBuiltModule) built = build (
      "# Hive\n\n## 1. Comb\n\n9 **Glass Bees** (AC 7, HD 1/2, hp 2, sting 1d3\\*).\n\n## 2. Cell\n\nA **Wax Ogre** (AC 5, HD 4, hp 19, fist 1d8).\n\n## 3. Loft\n\nNothing.\n");
  const PvCreature *bee = pv_contents_find_creature (built->contents, "Glass Bee");

  g_assert_cmpuint (bee->hit_points->len, ==, 1);
  g_assert_cmpint (g_array_index (bee->hit_points, int, 0), ==, 2);
  g_assert_cmpstr (bee->special, ==, "sting 1d3*");
  g_assert_cmpuint (pv_contents_find_creature (built->contents, "Wax Ogre")->hit_points->len, ==,
                    0);
}

static PvContents *
read_contents (GFile *folder)
{
  g_autoptr (GFile) file = g_file_get_child (folder, PV_CONTENTS_FILE);
  g_autoptr (GBytes) bytes = pv_bytes_read_file (file, NULL);

  return pv_contents_read (bytes, NULL);
}

static const PvFight *
read_room (GFile *folder, int place)
{
  g_autoptr (PvContents) contents = read_contents (folder);
  g_autoptr (GFile) file = g_file_get_child (folder, contents->rooms.items[place].file);
  g_autoptr (GBytes) bytes = pv_bytes_read_file (file, NULL);
  PvEncounter *room = pv_encounter_new_from_bytes (bytes, NULL);

  g_test_queue_unref (room);
  return pv_encounter_get_fight (room);
}

static void
test_a_newer_copy_keeps_corrections (void)
{
  g_autoptr (GFile) folder = g_file_new_build_filename (g_get_user_data_dir (), "Mill", NULL);
  g_autoptr (PvModule) module = read_module (MILL);
  g_autoptr (GString) text = g_string_new (MILL);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (PvBuiltModule) older = NULL;
  g_autoptr (PvBuiltModule) newer = NULL;
  g_autoptr (PvContents) contents = NULL;

  pv_question_answer (PV_DOUBT_COUNT, get_group (module, 2, 0), "5", NULL);
  pv_module_part (module, 3)->is_room = false;
  older = pv_module_build (module, "mill.md", new_room, NULL);
  pv_encounter_apply (older->rooms->pdata[0],
                      &(PvCommand){ PV_COMMAND_DESCRIBE, .describe.notes = "Mine." }, 1, NULL, NULL,
                      NULL);
  g_assert_true (
      pv_adventure_folder_create (folder, older->contents, older->rooms, older->attachments, NULL));

  g_string_replace (text, "3 goblins", "2 orcs", 1);
  g_string_replace (text, "40 gp", "90 gp", 1);
  g_string_append (
      text, "\n## Wandering Monsters\n\nCheck every hour:\n\n1. 2 orcs\n2. 3 wolves\n3. Rain\n");
  g_string_replace (text, "burned down", "was burned", 1);
  g_string_replace (text, "## 2.", "## 1a. Well\n\nA dry pit.\n\n## 2.", 1);
  newer = build (text->str);
  g_assert_cmpint (pv_module_update (folder, newer, module->bestiary, warnings, NULL), ==, 3);
  contents = read_contents (folder);
  g_assert_cmpint (contents->rooms.count, ==, 3);
  g_assert_cmpstr (contents->wandering.table, ==, "Wandering Monsters");
  g_assert_cmpint (contents->wandering.every, ==, 6);
  g_assert_cmpstr (contents->sections.items->text, ==, "It was burned.");
  g_assert_cmpstr (read_room (folder, 0)->notes, ==, "Mine.");
  g_assert_cmpint (pv_fight_count_fighters (read_room (folder, 0)), ==, 2);
  g_assert_cmpstr (read_room (folder, 1)->title, ==, "Well");
  g_assert_cmpint (pv_fight_count_fighters (read_room (folder, 2)), ==, 5);
  g_assert_cmpint (read_room (folder, 2)->stock->treasure.items->coins.coins[PV_COIN_GOLD], ==, 90);
  g_assert_cmpint (warnings->len, ==, 1);
  g_assert_nonnull (strstr (warnings->pdata[0], "1. Yard"));
  g_assert_cmpint (pv_module_update (folder, newer, module->bestiary, warnings, NULL), ==, 0);
}

static void
put_file (const char *folder, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);

  g_mkdir_with_parents (parent, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static PvBuiltModule *
build_with_pictures (const char *home, guint n_warnings)
{
  g_autoptr (GFile) document = g_file_new_build_filename (home, "book", "mill.md", NULL);
  g_autoptr (PvModule) module = read_module (
      MILL
      "\n![](cover.jpg) ![Map](up/the%20map.png) <img alt='' src='down/the map.png'> ![[key.svg]]\n\n"
      "<img src=\"cover.jpg\">\n\n![](https://example.org/far.png) ![](../own.png) ![](link.png) ![](gone.png) [[notes.md]]\n");

  pv_module_gather_pictures (module, document);
  g_assert_cmpuint (module->warnings->len, ==, n_warnings);
  return pv_module_build (module, "mill.md", new_room, NULL);
}

static void
assert_pictures (GFile *folder, const char *expected)
{
  g_autoptr (PvContents) contents = read_contents (folder);
  g_autoptr (GString) found = g_string_new (NULL);

  for (char **name = contents->pictures; name != NULL && *name != NULL; name++)
    {
      g_autoptr (GFile) file = pv_adventure_folder_dup_file (folder, *name);
      g_autofree char *text = NULL;

      g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
      g_string_append_printf (found, "%s;", text);
    }
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_linked_pictures_are_kept (void)
{
  const char *home = g_get_user_data_dir ();
  g_autoptr (GFile) folder = g_file_new_build_filename (home, "Mill", NULL);
  g_autoptr (GFile) link = g_file_new_build_filename (home, "book", "link.png", NULL);
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (PvBestiary) bestiary = pv_bestiary_new ("en");
  g_autoptr (PvBuiltModule) older = NULL;
  g_autoptr (PvBuiltModule) newer = NULL;

  put_file (home, "own.png", "private");
  put_file (home, "book/cover.jpg", "cover");
  put_file (home, "book/up/the map.png", "up");
  put_file (home, "book/down/the map.png", "down");
  put_file (home, "book/key.svg", "key");
  g_assert_true (g_file_make_symbolic_link (link, "../own.png", NULL, NULL));
  older = build_with_pictures (home, 3);
  g_assert_true (
      pv_adventure_folder_create (folder, older->contents, older->rooms, older->attachments, NULL));
  assert_pictures (folder, "up;down;cover;key;");

  put_file (home, "book/up/the map.png", "redrawn");
  put_file (home, "book/gone.png", "back");
  newer = build_with_pictures (home, 2);
  g_assert_cmpint (pv_module_update (folder, newer, bestiary, warnings, NULL), ==, 0);
  assert_pictures (folder, "redrawn;down;cover;back;key;");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/module-save/rooms-are-encounters", test_rooms_are_encounters);
  g_test_add_func ("/module-save/a-newer-copy-keeps-corrections",
                   test_a_newer_copy_keeps_corrections);
  g_test_add_func ("/module-save/linked-pictures-are-kept", test_linked_pictures_are_kept);
  g_test_add_func ("/module-save/slight-creature", test_a_slight_creature_keeps_its_hit_points);
  return g_test_run ();
}
