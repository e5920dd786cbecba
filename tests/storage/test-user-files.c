/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pv-bytes.h"
#include "base/pv-error.h"
#include "bestiary/pv-user-bestiary.h"

#include "storage/pv-user-rules.h"

#include <glib/gstdio.h>
#include <json-glib/json-glib.h>

/* Every value of @old, less its version, must be at the same place in @now. */
static void
assert_within (JsonNode *old, JsonNode *now, const char *key)
{
  if (now == NULL)
    g_error ("“%s” is lost", key);
  g_assert_cmpint (JSON_NODE_TYPE (old), ==, JSON_NODE_TYPE (now));
  if (JSON_NODE_HOLDS_OBJECT (old))
    {
      JsonObjectIter iter;
      JsonNode *member;

      json_object_iter_init (&iter, json_node_get_object (old));
      while (json_object_iter_next (&iter, &key, &member))
        assert_within (member, json_object_get_member (json_node_get_object (now), key), key);
    }
  else if (JSON_NODE_HOLDS_ARRAY (old))
    {
      JsonArray *items = json_node_get_array (old);

      g_assert_cmpuint (json_array_get_length (items), ==,
                        json_array_get_length (json_node_get_array (now)));
      for (guint i = 0; i < json_array_get_length (items); i++)
        assert_within (json_array_get_element (items, i),
                       json_array_get_element (json_node_get_array (now), i), key);
    }
  else if (g_str_equal (key, "version"))
    g_assert_cmpint (json_node_get_int (now), >=, MAX (json_node_get_int (old), 2));
  else if (!json_node_equal (old, now))
    g_error ("“%s” has changed", key);
}

static JsonNode *
parse (const char *path)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return json_from_string (text, NULL);
}

/* Returns: (transfer none): a copy of one of the files that stand for those that users have */
static const char *
copy_file (const char *kind, int version)
{
  g_autofree char *name = g_strdup_printf ("%s-%d.json", kind, version);
  char *path = g_build_filename (g_get_home_dir (), name, NULL);
  g_autofree char *text = NULL;

  g_test_queue_free (path);
  g_mkdir_with_parents (g_get_home_dir (), 0700);
  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "storage", name, NULL),
                                      &text, NULL, NULL));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

static void
assert_saved_whole (PvUserFile *file, const char *path)
{
  g_autoptr (JsonNode) old = parse (path);
  g_autoptr (JsonNode) now = NULL;
  g_autoptr (GError) error = NULL;

  pv_user_file_check (file, &error);
  g_assert_no_error (error);
  pv_user_file_commit (file, NULL, NULL);
  pv_user_file_flush (file);
  now = parse (path);
  assert_within (old, now, "");
}

static void
test_each_version_opens_whole (void)
{
  for (int version = 1; version <= 2; version++)
    {
      const char *paths[] = { copy_file ("tables", version), copy_file ("bestiary", version) };

      g_autoptr (PvUserRules) rules = pv_user_rules_new (paths[0]);
      g_autoptr (PvUserBestiary) bestiary = pv_user_bestiary_new (paths[1]);

      assert_saved_whole (pv_user_rules_get_file (rules), paths[0]);
      assert_saved_whole (pv_user_bestiary_get_file (bestiary), paths[1]);
    }
}

static void
test_what_would_not_open_is_not_written (void)
{
  const char *path = copy_file ("tables", 1);
  g_autoptr (JsonNode) old = parse (path);
  g_autoptr (JsonNode) now = NULL;
  g_autoptr (PvUserRules) rules = pv_user_rules_new (path);
  g_autoptr (GBytes) broken = g_bytes_new_static ("{}", 2);
  g_autofree char *trouble = NULL;

  pv_user_file_commit (pv_user_rules_get_file (rules), broken, NULL);
  pv_user_file_flush (pv_user_rules_get_file (rules));
  trouble = pv_user_file_dup_trouble (pv_user_rules_get_file (rules));
  g_assert_nonnull (trouble);
  now = parse (path);
  g_assert_true (json_node_equal (old, now));
}

static void
put_creature (PvUserBestiary *bestiary, const char *name, const char *notes)
{
  g_autoptr (PvCreature) creature = pv_creature_new (name);

  pv_sheet_set_text (&creature->notes, notes);
  g_assert_true (pv_user_bestiary_replace (bestiary, name, creature, NULL));
}

static void
save_creature (PvUserBestiary *bestiary, const char *name, const char *notes)
{
  put_creature (bestiary, name, notes);
  pv_user_file_flush (pv_user_bestiary_get_file (bestiary));
}

static const char *
get_notes (PvUserBestiary *bestiary, const char *name)
{
  const PvCreature *creature = pv_bestiary_find_own (pv_user_bestiary_get (bestiary), name);

  return creature != NULL ? creature->notes : NULL;
}

/* Two computers, and one file. */
static void
test_a_change_from_elsewhere_is_taken_in (void)
{
  const char *path = copy_file ("bestiary", 2);
  g_autoptr (PvUserBestiary) here = pv_user_bestiary_new (path);
  g_autoptr (PvUserBestiary) there = pv_user_bestiary_new (path);
  g_autoptr (PvUserBestiary) later = pv_user_bestiary_new (path);
  g_autofree char *trouble = NULL;

  pv_user_bestiary_get (here);
  save_creature (there, "Newt", "theirs");
  save_creature (here, "Toad", "mine");
  g_assert_cmpstr (get_notes (here, "Newt"), ==, "theirs");
  while (get_notes (there, "Toad") == NULL)
    g_main_context_iteration (NULL, TRUE);

  save_creature (there, "Newt", "theirs again");
  put_creature (here, "Eft", "mine");
  save_creature (here, "Toad", "mine again");
  save_creature (there, "Toad", "disputed");
  g_assert_true (pv_user_file_is_disputed (pv_user_bestiary_get_file (there)));
  trouble = pv_user_file_dup_trouble (pv_user_bestiary_get_file (there));
  g_assert_true (g_str_has_suffix (trouble, "in the same entries: Toad."));
  g_assert_cmpstr (get_notes (later, "Toad"), ==, "mine again");

  pv_user_file_settle (pv_user_bestiary_get_file (there), PV_SETTLEMENT_MINE);
  while (g_strcmp0 (get_notes (later, "Toad"), "disputed") != 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (get_notes (later, "Eft"), ==, "mine");
  g_assert_cmpstr (get_notes (later, "Newt"), ==, "theirs again");
}

static void
test_an_unreadable_change_is_set_aside (void)
{
  const char *path = copy_file ("bestiary", 2);
  g_autofree char *aside = g_strconcat (path, ".1", NULL);
  g_autoptr (PvUserBestiary) here = pv_user_bestiary_new (path);
  g_autoptr (PvUserBestiary) later = pv_user_bestiary_new (path);
  g_autofree char *told = NULL, *kept = NULL;

  pv_user_bestiary_get (here);
  g_assert_true (g_file_set_contents (path, "theirs", -1, NULL));
  save_creature (here, "Toad", "mine");
  told = pv_user_file_take_notice (pv_user_bestiary_get_file (here));
  g_assert_nonnull (strstr (told, aside));
  g_assert_true (g_file_get_contents (aside, &kept, NULL, NULL));
  g_assert_cmpstr (kept, ==, "theirs");
  g_assert_cmpstr (get_notes (later, "Toad"), ==, "mine");
}

static void
test_a_damaged_file_is_never_overwritten (void)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "damaged.json", NULL);
  g_autoptr (PvTable) table = pv_table_copy (pv_table_get_built_in (PV_ROLE_FUMBLES));
  g_autoptr (PvUserRules) user_rules = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  g_mkdir_with_parents (g_get_home_dir (), 0700);
  g_assert_true (g_file_set_contents (path, "{\"format\": ", -1, NULL));
  user_rules = pv_user_rules_new (path);
  g_assert_false (pv_user_rules_replace_table (user_rules, NULL, table, NULL, &error));
  g_assert_error (error, PV_ERROR, PV_ERROR_INVALID);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, "{\"format\": ");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/user-files/each-version-opens-whole", test_each_version_opens_whole);
  g_test_add_func ("/user-files/what-would-not-open-is-not-written",
                   test_what_would_not_open_is_not_written);
  g_test_add_func ("/user-files/a-damaged-file-is-never-overwritten",
                   test_a_damaged_file_is_never_overwritten);
  g_test_add_func ("/user-files/a-change-from-elsewhere-is-taken-in",
                   test_a_change_from_elsewhere_is_taken_in);
  g_test_add_func ("/user-files/an-unreadable-change-is-set-aside",
                   test_an_unreadable_change_is_set_aside);
  return g_test_run ();
}
