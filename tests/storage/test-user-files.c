/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pv-bytes.h"
#include "base/pv-error.h"
#include "bestiary/pv-user-bestiary.h"
#include "party/pv-parties.h"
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
      const char *paths[] = { copy_file ("parties", version), copy_file ("tables", version),
                              copy_file ("bestiary", version) };
      g_autoptr (PvParties) parties = pv_parties_new (paths[0]);
      g_autoptr (PvUserRules) rules = pv_user_rules_new (paths[1]);
      g_autoptr (PvUserBestiary) bestiary = pv_user_bestiary_new (paths[2]);

      assert_saved_whole (pv_parties_get_file (parties), paths[0]);
      assert_saved_whole (pv_user_rules_get_file (rules), paths[1]);
      assert_saved_whole (pv_user_bestiary_get_file (bestiary), paths[2]);
    }
}

static void
test_what_would_not_open_is_not_written (void)
{
  const char *path = copy_file ("parties", 1);
  g_autoptr (JsonNode) old = parse (path);
  g_autoptr (JsonNode) now = NULL;
  g_autoptr (PvParties) parties = pv_parties_new (path);
  g_autofree char *trouble = NULL;

  pv_sheet_set_text (&pv_parties_get_current (parties)->name, " ");
  pv_parties_save (parties, NULL);
  pv_user_file_flush (pv_parties_get_file (parties));
  trouble = pv_user_file_dup_trouble (pv_parties_get_file (parties));
  g_assert_nonnull (trouble);
  now = parse (path);
  g_assert_true (json_node_equal (old, now));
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
  return g_test_run ();
}
