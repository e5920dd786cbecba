/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sheets follow the edits of the user's own powers and items. */

#include "storage/pv-user-rules.h"

#include <glib/gstdio.h>

static void
put_amulet (PvUserRules *rules, const char *old, int armour)
{
  g_autoptr (PvItem) item = pv_item_new ("Amulet");

  item->armour = armour;
  g_assert_true (pv_user_rules_replace_item (rules, old, item, NULL));
}

static void
test_an_item_is_followed_unless_varied (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "tables.json", NULL);
  g_autoptr (PvUserRules) rules = pv_user_rules_new (path);
  g_autoptr (PvUserRules) reopened = NULL;
  g_autoptr (PvSheet) plain = pv_sheet_new ("Plain");
  g_autoptr (PvSheet) varied = NULL;

  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  put_amulet (rules, NULL, 1);
  g_assert_true (pv_belongings_add (&plain->items, pv_user_rules_get_items (rules)->items));
  plain->items.items[0].count = 3;
  varied = pv_sheet_copy (plain);
  varied->items.items[0].armour = 5;
  put_amulet (rules, plain->items.items[0].id, 2);
  pv_user_file_flush (pv_user_rules_get_file (rules));

  reopened = pv_user_rules_new (path);
  g_assert_cmpuint (pv_user_rules_update_sheet (reopened, plain), ==,
                    PV_FIELD_BIT (PV_FIELD_ITEMS));
  g_assert_cmpint (plain->items.items[0].armour, ==, 2);
  g_assert_cmpint (plain->items.items[0].count, ==, 3);
  g_assert_cmpuint (pv_user_rules_update_sheet (reopened, plain), ==, 0);
  g_assert_cmpuint (pv_user_rules_update_sheet (reopened, varied), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/own-book/an-item-is-followed-unless-varied",
                   test_an_item_is_followed_unless_varied);
  return g_test_run ();
}
