/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bestiary/pv-wandering.h"
#include "import/pv-table-creatures.h"
#include "rules/pv-meeting.h"

static PvTable *
make_table (const char *text)
{
  PvTable *table = pv_table_new ("Mine", &(PvDice)PV_DICE (1, 6));

  pv_table_add_row (table, &(PvRow){ 1, 6, (char *)text });
  return table;
}

/* The row, then each near name with "?" if it is likely and "??" if not, then a warning. */
static char *
describe (const char *text, const PvBestiary *bestiary)
{
  g_autoptr (PvTable) table = make_table (text);
  g_auto (GStrv) warnings = NULL;
  g_autoptr (GArray) near = pv_table_link_creatures (table, bestiary, &warnings);
  g_autofree char *row = pv_row_describe (table->rows, PV_ROLE_CRITICALS);
  GString *all = g_string_new (row);

  for (guint i = 0; i < near->len; i++)
    {
      const PvNearName *name = &g_array_index (near, PvNearName, i);
      g_autofree char *count = pv_dice_to_string (&name->count);

      g_string_append_printf (all, " | %s %s%s", count, name->creature,
                              name->is_likely ? "?" : "??");
    }
  if (warnings[0] != NULL)
    g_string_append_printf (all, " | %s", warnings[0]);
  return g_string_free (all, FALSE);
}

static void
test_rows_name_creatures (void)
{
  static const char *const rows[][2] = {
    { "2d4 goblins", "Goblin × 2d4." },
    { "1-6 dire wolves", "Dire wolf × 1d6." },
    { "Ogre", "Ogre × 1." },
    { "3 orcs, asleep", "3 orcs, asleep. Orc × 3." },
    { "2d4 gold pieces", "2d4 gold pieces" },
    { "Troll tracks", "Troll tracks" },
    { " ", " " },
    { "1d3 wolves and 1 ogre", "Wolf × 1d3. Ogre × 1." },
    { "1d4 + 1 orcs+2 wolves, with an ogre.", "Orc × 1d4+1. Wolf × 2. Ogre × 1." },
    { "Ogre avec deux orcs et un troll", "Ogre × 1. Orc × 2. Troll × 1." },
    { "3 orcs (hp 4, 1d8 damage)", "3 orcs (hp 4, 1d8 damage). Orc × 3." },
    { "Tracks of 3 ogres", "Tracks of 3 ogres" },
    { "2 zorgs and 1 ogre",
      "2 zorgs and 1 ogre. Ogre × 1. | In row 1, “2 zorgs” is not read as a creature." },
    { "2 wolves at a kill", "2 wolves at a kill. Wolf × 2." },
    { "3 orcs or an ogre",
      "3 orcs or an ogre. Orc × 3. | In row 1, “an ogre” is not read as a creature." },
    { "Goblins (2–8)", "Goblin × 2d4." },
    { "Goblins — 2d4", "Goblin × 2d4." },
    { "2d4 — Goblins", "Goblin × 2d4." },
    { "Goblins x3", "Goblin × 3." },
    { "2 to 8 goblins", "Goblin × 2d4." },
    { "Skeletons (1d4) by the well", "Skeletons (1d4) by the well. Skeleton × 1d4." },
    { "Goblin (1d6 damage)", "Goblin (1d6 damage). Goblin × 1." },
    { "Rat, giant", "Giant rat × 1." },
    { "Rats, giant (3d6)", "Giant rat × 3d6." },
    { "1d4 rats (giant)", "Giant rat × 1d4." },
    { "1d10+5 fungus goblins", "1d10+5 fungus goblins | 1d10+5 Goblin?" },
    { "Orc, black (1d4)", "Orc, black (1d4) | 1d4 Orc?" },
    { "3 orc warriors", "3 orc warriors | 3 Orc?" },
    { "3 orcs with 2 wolf pelts", "3 orcs with 2 wolf pelts. Orc × 3. | 2 Wolf??" },
    { "3 dead orcs", "3 dead orcs | 3 Orc??" },
    { "Spider, tiny (1d4)", "Spider, tiny (1d4) | 1d4 Huge spider??" },
    { "Giant spider, tiny (1d4)", "Giant spider, tiny (1d4) | 1d4 Giant spider??" },
    { "1d6 rats", "1d6 rats | 1d6 Giant rat??" },
    { "1 giant spider (HD 1)", "1 giant spider (HD 1) | 1 Giant spider??" },
  };
  g_autoptr (PvBestiary) bestiary = pv_bestiary_new ("en");

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autofree char *text = describe (rows[i][0], bestiary);

      g_assert_cmpstr (text, ==, rows[i][1]);
    }
}

static void
test_a_meeting_rolls_counts_and_no_damage (void)
{
  static const char *const rows[][2] = {
    { "1d4 wolves and 1d4 + 1 orcs, asleep", "2 wolves and 5 orcs, asleep" },
    { "Goblins (2–5) by the well", "Goblins (3) by the well" },
    { "1d6 orcs, spear (d6 damage)", "2 orcs, spear (d6 damage)" },
    { "1d4 orcs, spear (d6), hp 1d8", "2 orcs, spear (d6), hp 1d8" },
    { "Zorgs (1d4), 1d6 points of fire damage", "Zorgs (2), 1d6 points of fire damage" },
    { "Une lame, 1d8 dégâts, et 1d6 d'or", "Une lame, 1d8 dégâts, et 2 d'or" },
    { "A cry from rooms 2-8", "A cry from rooms 2-8" },
  };
  g_autoptr (PvBestiary) bestiary = pv_bestiary_new ("en");

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    {
      g_autoptr (PvTable) table = make_table (rows[i][0]);
      PvRoll rolls[] = { { PV_ROLL_COUNT, .sum = 2 }, { PV_ROLL_COUNT, .sum = 4 } };
      g_auto (GStrv) warnings = NULL;
      g_auto (PvMeeting) meeting = { 0 };

      g_array_unref (pv_table_link_creatures (table, bestiary, &warnings));
      meeting =
          pv_meeting_roll (table, table->rows, &(PvDiceSource){ .given = rolls, .n_given = 2 });
      g_assert_cmpstr (meeting.text, ==, rows[i][1]);
    }
}

static void
test_an_edit_names_no_unknown_creature (void)
{
  g_autoptr (PvBestiary) bestiary = pv_bestiary_new ("en");
  g_autoptr (PvTable) old = make_table ("Words"), edited = make_table ("Words");
  g_autoptr (GError) error = NULL;

  pv_table_take_near_name (edited, &(PvNearName){ .creature = (char *)"Goblins" });
  g_assert_true (pv_wandering_check_edit (old, edited, bestiary, NULL));
  pv_table_take_near_name (edited, &(PvNearName){ .creature = (char *)"Zorg" });
  g_assert_false (pv_wandering_check_edit (old, edited, bestiary, &error));
  g_assert_cmpstr (error->message, ==, "The bestiary has no creature named “Zorg”.");
  g_assert_true (pv_wandering_check_edit (edited, edited, bestiary, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/table-creatures/rows-name-creatures", test_rows_name_creatures);
  g_test_add_func ("/table-creatures/a-meeting-rolls-counts-and-no-damage",
                   test_a_meeting_rolls_counts_and_no_damage);
  g_test_add_func ("/table-creatures/an-edit-names-no-unknown-creature",
                   test_an_edit_names_no_unknown_creature);
  return g_test_run ();
}
