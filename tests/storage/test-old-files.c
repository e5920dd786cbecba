/* SPDX-License-Identifier: GPL-3.0-or-later */

/* version-N.paravent stands for the files that users have. None is ever written again. */

#include "base/pv-bytes.h"
#include "encounter/pv-encounter.h"
#include "formats/pv-fight-file.h"

/* Gives each sheet the portrait that it refers to. */
static void
spell_out_portraits (JsonObject *state, GPtrArray *portraits)
{
  JsonArray *sheets = json_object_get_array_member (state, "sheets");

  for (guint i = 0; i < json_array_get_length (sheets); i++)
    {
      JsonObject *sheet = json_array_get_object_element (sheets, i);
      gint64 same = json_object_get_int_member_with_default (sheet, "same_portrait", -1);

      if (json_object_has_member (sheet, "portrait"))
        g_ptr_array_add (portraits, (gpointer)json_object_get_string_member (sheet, "portrait"));
      if (same < 0)
        continue;
      json_object_set_string_member (sheet, "portrait", portraits->pdata[same]);
      json_object_remove_member (sheet, "same_portrait");
    }
  if (json_object_has_member (state, "preparation"))
    spell_out_portraits (json_object_get_object_member (state, "preparation"), portraits);
}

static JsonNode *
parse (GBytes *bytes)
{
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autoptr (GPtrArray) portraits = g_ptr_array_new ();
  JsonNode *root = json_from_string (text, NULL);

  g_assert_nonnull (root);
  spell_out_portraits (json_node_get_object (root), portraits);
  return root;
}

/* A house rule that came after the file is written at its default. */
static void
add_later_rules (JsonObject *state, const PvRuleset *ruleset)
{
  JsonObject *options = json_object_get_object_member (state, "options");
  g_auto (PvJsonWriter) writer = pv_json_writer (0);
  g_autoptr (JsonNode) defaults = NULL;

  pv_house_rules_write (&ruleset->defaults, &writer, NULL);
  defaults = json_from_string (writer.text->str, NULL);
  for (const PvHouseRule *rule = pv_house_rule_list (); rule->id != NULL; rule++)
    if (!json_object_has_member (options, rule->id))
      json_object_set_member (options, rule->id,
                              json_object_dup_member (json_node_get_object (defaults), rule->id));
  if (json_object_has_member (state, "preparation"))
    add_later_rules (json_object_get_object_member (state, "preparation"), ruleset);
}

static void
test_saves_all_that_it_held (gconstpointer name)
{
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "storage", name, NULL));
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) kept = pv_bytes_read_file (file, NULL);
  g_autoptr (PvEncounter) encounter = pv_encounter_new_from_bytes (kept, &error);
  g_autoptr (GBytes) saved = NULL;
  g_autoptr (JsonNode) before = parse (kept);
  g_autoptr (JsonNode) after = NULL;

  g_assert_no_error (error);
  saved = pv_encounter_to_bytes (encounter);
  after = parse (saved);
  json_object_set_int_member (json_node_get_object (before), "version", PV_FILE_VERSION);
  add_later_rules (json_node_get_object (before), pv_ruleset_find (json_object_get_string_member (
                                                      json_node_get_object (before), "rules")));
  /* What the players last saw is not to be shown to them again. */
  json_object_remove_member (json_node_get_object (before), "last_blow");
  json_object_remove_member (json_node_get_object (before), "deed");
  g_assert_true (json_node_equal (before, after));
  g_assert_cmpint (pv_encounter_get_fight (encounter)->round, ==, 2);
  pv_encounter_apply (encounter, &(PvCommand){ PV_COMMAND_END_ROUND }, 1, NULL, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpint (pv_encounter_get_fight (encounter)->round, ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/old-files/version-1", "version-1.paravent", test_saves_all_that_it_held);
  g_test_add_data_func ("/old-files/version-2", "version-2.paravent", test_saves_all_that_it_held);
  g_test_add_data_func ("/old-files/version-3", "version-3.paravent", test_saves_all_that_it_held);
  return g_test_run ();
}
