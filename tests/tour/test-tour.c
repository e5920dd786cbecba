/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "adventure/pv-sample-adventure.h"
#include "base/pv-locale.h"
#include "forecast/pv-left-out.h"
#include "tour/pv-leaves.h"
#include "tour/pv-links.h"
#include "tour/pv-listing.h"
#include "tour/pv-live-text.h"
#include "tour/pv-room-writing.h"

typedef struct
{
  PvLibrary *library;
  PvAdventures *adventures;
  PvParties *parties;
  PvUserBestiary *bestiary;
  PvTour *tour;
} Home;

static Home
launch (void)
{
  g_autoptr (GFile) folder = g_file_new_build_filename (g_get_home_dir (), "library", NULL);
  g_autoptr (GFile) state = g_file_new_build_filename (g_get_home_dir (), "state", NULL);
  g_autofree char *path = g_build_filename (g_get_home_dir (), "bestiary.json", NULL);
  Home home = { pv_library_new (folder, state), .bestiary = pv_user_bestiary_new (path) };

  home.adventures = pv_adventures_new (home.library);
  home.parties = pv_parties_new (home.library);
  home.tour = pv_tour_new (home.library, home.adventures, home.parties, home.bestiary);
  return home;
}

static void
quit (Home *home)
{
  g_object_unref (home->tour);
  g_object_unref (home->bestiary);
  g_object_unref (home->parties);
  g_object_unref (home->adventures);
  g_object_unref (home->library);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Home, quit)

static PvEncounter *
new_room (void)
{
  return pv_encounter_new (pv_ruleset_find ("adnd2e"));
}

static void
write_draft (PvRoomWriting *writing, const char *draft)
{
  g_autoptr (GError) error = NULL;

  pv_room_writing_update (writing, draft, &error);
  g_assert_no_error (error);
}

static void
assert_room (PvEncounter *room, const char *expected)
{
  const PvFight *fight = pv_encounter_get_fight (room);
  g_autofree char *heading = pv_room_dup_heading (fight->number, fight->title);
  g_autofree char *foes = pv_library_describe_foes (fight);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%s | %s | %d |", heading != NULL ? heading : "", foes,
                   fight->stock->hazards.count);
  for (int i = 0; i < fight->stock->treasure.count; i++)
    {
      g_autofree char *lot = pv_lot_describe (&fight->stock->treasure.items[i]);

      g_string_append_printf (text, " %s;", lot);
    }
  g_string_replace (text, "\u00a0", " ", 0);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_a_room_follows_its_text (void)
{
  g_auto (Home) home = launch ();
  g_autoptr (PvEncounter) room = new_room ();
  g_autoptr (PvRoomWriting) writing = pv_room_writing_new (room, home.tour);

  write_draft (writing, "12. Guard room\n4 gob");
  assert_room (room, "12. Guard room |  | 0 |");
  write_draft (writing, "12. Guard room\n4 goblins are here. A chest holds 12 gp.");
  assert_room (room, "12. Guard room | Goblins ×4 | 0 | 12 gp;");
  write_draft (
      writing,
      "12. Guard room\n3 orcs are here. A chest holds 120 gp.\n\nDarts: save vs. breath or take 2d6 damage.");
  assert_room (room, "12. Guard room | Orcs ×3 | 1 | 120 gp;");
  g_assert_nonnull (pv_fight_find_fighter (pv_encounter_get_fight (room), "Orc 1"));
  pv_encounter_undo (room);
  assert_room (room, " |  | 0 |");
  g_assert_false (pv_encounter_can_undo (room));
}

static void
test_what_was_changed_by_hand_stays (void)
{
  g_auto (Home) home = launch ();
  g_autoptr (PvEncounter) room = new_room ();
  g_autoptr (PvRoomWriting) writing = pv_room_writing_new (room, home.tour);
  const PvFight *fight = pv_encounter_get_fight (room);
  g_autoptr (PvSheet) changes = pv_sheet_new (NULL);
  g_autoptr (PvStock) stock = NULL;

  write_draft (writing, "3 goblins\n\n4 goblins are here, with 30 gp.");
  stock = pv_stock_copy (fight->stock);
  pv_items_append (&stock->treasure, &pv_lot_record, &(PvLot){ .name = (char *)"Key" });
  changes->hidden = true;
  g_assert_true (pv_encounter_apply (
      room,
      (PvCommand[]){
          { PV_COMMAND_EDIT, .entry = 1, .edit = { changes, PV_FIELD_BIT (PV_FIELD_HIDDEN) } },
          { PV_COMMAND_DESCRIBE, .describe = { "3 goblins", .number = "", .stock = stock } } },
      2, NULL, NULL, NULL));
  write_draft (writing, "3 goblins\n\n4 gobl are here, with 30.");
  assert_room (room, "3 goblins |  | 0 | Key;");
  write_draft (writing, "3 goblins\n\n6 goblins are here, with 40 gp.");
  assert_room (room, "3 goblins | Goblins ×6 | 0 | Key; 40 gp;");
  PV_FOR_EACH_FIGHTER (goblin, fight)
    g_assert_true (goblin->sheet->hidden);
}

static void
test_the_party_meets_what_is_written (void)
{
  g_auto (Home) home = launch ();
  g_autoptr (PvEncounter) party = pv_sample_adventure_new_party ();
  g_autoptr (PvEncounter) room = new_room ();
  g_autoptr (PvRoomWriting) writing = NULL;
  const PvFight *fight = pv_encounter_get_fight (party);

  pv_parties_add (home.parties, party);
  pv_encounter_apply (room, &(PvCommand){ PV_COMMAND_DESCRIBE, .describe.id = "cell" }, 1, NULL,
                      NULL, NULL);
  g_assert_true (pv_encounter_apply (
      party, &(PvCommand){ PV_COMMAND_MEET, .meet = { pv_encounter_get_fight (room) } }, 1, NULL,
      NULL, NULL));
  writing = pv_room_writing_new (room, home.tour);
  write_draft (writing, "4. Cell\n2 orcs wait.");
  pv_room_writing_finish (writing, NULL);
  g_assert_nonnull (pv_fight_find_fighter (fight, "Orc 2"));
  write_draft (writing, "4. Cell\n3 goblins wait.");
  pv_room_writing_finish (writing, NULL);
  g_assert_null (pv_fight_find_fighter (fight, "Orc 2"));
  g_assert_nonnull (pv_fight_find_fighter (fight, "Goblin 3"));

  g_assert_true (pv_encounter_apply (party, &(PvCommand){ PV_COMMAND_START }, 1, NULL, NULL, NULL));
  write_draft (writing, "4. Cell\nNobody waits.");
  pv_room_writing_finish (writing, NULL);
  g_assert_true (fight->started);
  g_assert_nonnull (pv_fight_find_fighter (fight, "Goblin 3"));
}

static void
test_a_key_needs_no_full_stop (void)
{
  g_auto (Home) home = launch ();
  g_autoptr (PvEncounter) room = new_room ();
  g_autoptr (PvRoomWriting) writing = pv_room_writing_new (room, home.tour);

  write_draft (writing, "12 Crypt\nDust.");
  g_assert_cmpstr (pv_encounter_get_fight (room)->number, ==, "12");
  g_assert_cmpstr (pv_encounter_get_fight (room)->title, ==, "Crypt");
  write_draft (writing, "3 Wells\nDust.");
  g_assert_cmpstr (pv_encounter_get_fight (room)->title, ==, "3 Wells");
}

static void
test_a_first_line_may_be_text (void)
{
  g_auto (Home) home = launch ();
  g_autoptr (PvEncounter) room = new_room ();
  g_autoptr (PvRoomWriting) writing = pv_room_writing_new (room, home.tour);

  write_draft (writing, "Two wolves sleep here.\nThey are thin.");
  assert_room (room, " | Wolves ×2 | 0 |");
  g_assert_cmpstr (pv_encounter_get_fight (room)->notes, ==,
                   "Two wolves sleep here.\nThey are thin.");
  write_draft (writing, "## Salle 6a : le <b>puits\n\n> Il est sec.");
  g_assert_cmpstr (pv_encounter_get_fight (room)->number, ==, "6a");
  g_assert_cmpstr (pv_encounter_get_fight (room)->notes, ==, "> Il est sec.");
  g_assert_true (pv_room_is_one ("\n7. CELLAR: Barrels, all empty."));
  g_assert_false (pv_room_is_one ("7. CELLAR: Barrels.\n\n8. STAIRS: They go down."));
  g_assert_false (pv_room_is_one ("6 goblins: AC 6; HD 1-1; D 1d6"));
}

static void
test_markdown_is_shown_as_text (void)
{
  g_autoptr (PvLiveText) live = pv_live_text_new (
      "> Été.\n>\n> Two.\n\nA **bold** <see 3> & more\n\n- one\n- two\n\n> Last\n\n| d6 | What |\n| --- | --- |\n| 1 | Rats |");
  g_auto (GStrv) passages = pv_live_text_list_passages (live);

  g_assert_cmpstr (
      live->text, ==,
      "Été.\n\nTwo.  \n\nA bold <see 3> & more\n\n•\tone\n•\ttwo\n\nLast  \n\nd6\tWhat\n1\tRats");
  g_assert_cmpstrv (passages, ((const char *[]){ "Été.\n\nTwo.", "Last", NULL }));
}

static void
test_a_passage_ends_with_its_marked_lines (void)
{
  g_autoptr (PvLiveText) live =
      pv_live_text_new ("> A well.\nIt holds 300 gp.\n > A rope,\r\n> frayed.\r\n  It breaks.");
  g_auto (GStrv) passages = pv_live_text_list_passages (live);

  g_assert_cmpstrv (passages, ((const char *[]){ "A well.", "A rope,\nfrayed.", NULL }));
  g_assert_nonnull (strstr (live->text, "It holds 300 gp."));
}

static PvAdventure *
open_levels (Home *home)
{
  static const char *const keys[] = { "1", "2", "3", "3a", "4", "1", "2", NULL };
  g_autoptr (PvContents) contents = pv_contents_new ("Levels");
  g_autoptr (GPtrArray) rooms = g_ptr_array_new_with_free_func (g_object_unref);
  PvAdventure *adventure;

  for (const char *const *key = keys; *key != NULL; key++)
    {
      g_ptr_array_add (rooms, new_room ());
      pv_encounter_apply (rooms->pdata[rooms->len - 1],
                          &(PvCommand){ PV_COMMAND_DESCRIBE,
                                        .describe = { .number = *key, .notes = "See room 2." } },
                          1, NULL, NULL, NULL);
    }
  adventure = pv_adventures_add (home->adventures, contents, rooms, NULL, NULL);
  pv_tour_set_adventure (home->tour, adventure);
  return adventure;
}

static void
test_a_key_is_looked_for_on_its_level (void)
{
  g_auto (Home) home = launch ();
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;
  g_autoptr (GArray) found = NULL;

  open_levels (&home);
  pv_tour_read (home.tour, (PvLeaf){ PV_LEAF_ROOM, 4 });
  g_assert_cmpint (pv_tour_find_number (home.tour, "1"), ==, 0);
  g_assert_cmpint (pv_tour_find_number (home.tour, "3A"), ==, 3);
  g_assert_cmpstr (first = pv_tour_suggest_number (home.tour), ==, "5");
  pv_tour_read (home.tour, (PvLeaf){ PV_LEAF_ROOM, 5 });
  g_assert_cmpint (pv_tour_find_number (home.tour, "4"), ==, 4);
  g_assert_cmpstr (second = pv_tour_suggest_number (home.tour), ==, "3");
  found = pv_tour_list (home.tour, "2");
  g_assert_cmpint (g_array_index (found, PvLeaf, 0).place, ==, 6);
  g_assert_cmpint (g_array_index (found, PvLeaf, 1).place, ==, 1);
}

static void
test_a_fight_ends_in_its_room (void)
{
  g_auto (Home) home = launch ();
  g_autoptr (PvEncounter) party = pv_sample_adventure_new_party ();
  PvCommand again[] = { { PV_COMMAND_LEAVE, .stays = true }, { PV_COMMAND_MEET, .stays = true } };
  g_autoptr (PvDocument) room = NULL;

  pv_parties_add (home.parties, party);
  open_levels (&home);
  pv_tour_read (home.tour, (PvLeaf){ PV_LEAF_ROOM, 1 });
  room = g_object_ref (pv_tour_get_document (home.tour));
  again[1].meet.room = pv_encounter_get_fight (pv_document_get_encounter (room));
  again[1].meet.path = g_file_peek_path (pv_document_get_file (room));
  g_assert_true (pv_encounter_apply (party, (PvCommand[]){ again[1], { PV_COMMAND_START } }, 2,
                                     NULL, NULL, NULL));
  pv_tour_read (home.tour, (PvLeaf){ PV_LEAF_ROOM, 4 });
  g_assert_true (pv_encounter_apply (party, &(PvCommand){ PV_COMMAND_NEXT }, 1, NULL, NULL, NULL));
  g_assert_cmpint (pv_tour_get_leaf (home.tour).place, ==, 4);
  g_assert_true (pv_encounter_apply (party, again, 2, NULL, NULL, NULL));
  g_assert_cmpint (pv_tour_get_leaf (home.tour).place, ==, 1);
}

static void
test_a_section_keeps_its_place (void)
{
  g_auto (Home) home = launch ();
  PvAdventure *adventure = open_levels (&home);
  g_autoptr (PvEncounter) room = new_room ();

  pv_tour_read (home.tour, (PvLeaf){ PV_LEAF_ROOM, 5 });
  pv_leaf_add (home.tour, adventure, PV_LEAF_SECTION, "Level 2");
  pv_adventure_add_room (adventure, room, 5, NULL);
  g_assert_true (pv_leaf_write (home.tour, adventure, (PvLeaf){ PV_LEAF_SECTION }, "Deeper", NULL));
  g_assert_true (pv_adventure_delete_room (adventure, 6, NULL));
  g_assert_true (pv_adventure_delete_room (adventure, 0, NULL));
  pv_tour_read (home.tour, (PvLeaf){ PV_LEAF_ROOM, 4 });
  g_assert_true (pv_tour_get_room (home.tour) == room);
  pv_tour_step (home.tour, 1);
  g_assert_cmpint (pv_tour_get_leaf (home.tour).kind, ==, PV_LEAF_SECTION);
  pv_tour_step (home.tour, 1);
  pv_tour_step (home.tour, 1);
  g_assert_cmpstr (pv_encounter_get_fight (pv_tour_get_room (home.tour))->number, ==, "2");
}

static void
test_a_table_is_typed (void)
{
  g_auto (Home) home = launch ();
  PvAdventure *adventure = open_levels (&home);
  PvLeaf leaf = { PV_LEAF_TABLE };
  g_autofree char *draft = NULL;
  const PvTable *table;

  pv_leaf_add (home.tour, adventure, PV_LEAF_TABLE, NULL);
  g_assert_false (pv_leaf_write (home.tour, adventure, leaf, "Halls\n\n", NULL));
  g_assert_true (
      pv_leaf_write (home.tour, adventure, leaf, "Halls\n\n1-3 1d4 ghouls\n4 A cold wind", NULL));
  pv_tour_read (home.tour, leaf);
  g_assert_true (
      pv_leaf_write (home.tour, adventure, leaf, draft = pv_leaf_dup_draft (home.tour), NULL));
  table = pv_contents_find_table (pv_tour_get_contents (home.tour),
                                  pv_tour_get_contents (home.tour)->wandering.table);
  g_assert_cmpstr (table->name, ==, "Halls");
  g_assert_cmpint (table->n_rows, ==, 2);
  g_assert_cmpstr (table->rows[0].effects[0].creature, ==, "Ghoul");
  g_assert_cmpstr (table->rows[1].text, ==, "A cold wind");
}

/* Whatever a room of the sample holds, its words lead to, and none of it withholds a verdict. */
static void
assert_is_live (PvTour *tour, const PvFight *party)
{
  const PvFight *room = pv_encounter_get_fight (pv_tour_get_room (tour));
  g_autoptr (PvLiveText) live = pv_live_text_new (room->notes);
  g_autoptr (GArray) finds = pv_tour_read_finds (tour, live->text);
  g_autoptr (GArray) left_out = pv_left_out_list (room);
  guint linked[PV_FIND_KEY + 1] = { 0 };

  for (guint i = 0; i < finds->len; i++)
    {
      PvLink link = pv_links_follow (tour, party, finds, i);

      if (link.state == PV_LINK_LIVE && link.place >= 0)
        linked[pv_finds_get (finds, i)->kind] |= 1U << link.place;
    }
  g_test_message ("%s", room->title);
  g_assert_cmpint (pv_left_out_judge (left_out, (gint64[PV_N_ENDINGS]){ 1 }), ==, PV_VERDICT_EASY);
  g_assert_cmpint (__builtin_popcount (linked[PV_FIND_GROUP]), ==, room->n_entries);
  g_assert_cmpint (__builtin_popcount (linked[PV_FIND_HAZARD]), ==, room->stock->hazards.count);
  g_assert_cmpint (__builtin_popcount (linked[PV_FIND_LOT]), ==, room->stock->treasure.count);
}

static void
test_the_sample_is_live (void)
{
  g_auto (Home) home = launch ();
  g_autoptr (PvEncounter) party = pv_sample_adventure_new_party ();
  g_autoptr (GError) error = NULL;
  PvAdventure *sample = pv_sample_adventure_open (home.adventures, home.library, &error);

  g_assert_no_error (error);
  g_assert_true (pv_sample_adventure_open (home.adventures, home.library, NULL) == sample);
  g_assert_cmpuint (pv_adventure_get_rooms (sample)->len, ==, 10);
  pv_tour_set_adventure (home.tour, sample);
  for (int i = 0; i < 10; i++)
    {
      pv_tour_read (home.tour, (PvLeaf){ PV_LEAF_ROOM, i });
      assert_is_live (home.tour, pv_encounter_get_fight (party));
    }
}

static void
test_the_sample_is_live_in_french (void)
{
  if (g_test_subprocess ())
    {
      pv_locale_init ("fr");
      test_the_sample_is_live ();
      return;
    }
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_test_trap_assert_passed ();
}

static void
test_a_room_lends_its_figures (void)
{
  g_auto (Home) home = launch ();
  PvAdventure *sample = pv_sample_adventure_open (home.adventures, home.library, NULL);
  g_autoptr (PvEncounter) room = new_room ();
  g_autoptr (PvRoomWriting) writing = pv_room_writing_new (room, home.tour);
  g_autoptr (GArray) finds = NULL;
  g_autoptr (PvSheet) sheet = NULL;
  const PvCreature *worm;

  pv_tour_set_adventure (home.tour, sample);
  g_assert_null (pv_tour_find_creature ("quill worms", home.tour));
  write_draft (writing, "11. Pit\n3 Quill Worms (AC 6, HD 2, 2 claws 1d3, bite 1d8, morale 14).");
  g_assert_nonnull (pv_adventure_add_room (sample, room, 10, NULL));
  worm = pv_tour_find_own_creature ("quill worms", home.tour);
  g_assert_nonnull (worm);
  g_assert_cmpstr (pv_tour_complete_own_creature ("worms", home.tour), ==, "Quill Worm");
  sheet = pv_creature_to_sheet (worm, pv_ruleset_find ("adnd2e"), NULL);
  g_assert_cmpint (sheet->armour_class, ==, 14);
  g_assert_cmpint (sheet->hit_dice.count, ==, 2);
  g_assert_cmpint (sheet->morale, ==, 14);
  g_assert_cmpuint (g_strv_length (sheet->routine), ==, 3);

  pv_tour_read (home.tour, (PvLeaf){ PV_LEAF_SECTION });
  finds = pv_tour_read_finds (home.tour, "Quill Worm (1d6)");
  g_assert_cmpstr (pv_finds_get (finds, 0)->creature->name, ==, "Quill Worm");
  g_assert_cmpstr (pv_finds_get (finds, 0)->creature->hit_dice, ==, "2");
  g_assert_cmpstr (pv_finds_get (finds, 0)->creature->appearing, ==, "1d6");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/tour/writing", test_a_room_follows_its_text);
  g_test_add_func ("/tour/by-hand", test_what_was_changed_by_hand_stays);
  g_test_add_func ("/tour/party-in-the-room", test_the_party_meets_what_is_written);
  g_test_add_func ("/tour/first-line", test_a_first_line_may_be_text);
  g_test_add_func ("/tour/markdown", test_markdown_is_shown_as_text);
  g_test_add_func ("/tour/levels", test_a_key_is_looked_for_on_its_level);
  g_test_add_func ("/tour/section", test_a_section_keeps_its_place);
  g_test_add_func ("/tour/table", test_a_table_is_typed);
  g_test_add_func ("/tour/residents", test_a_room_lends_its_figures);
  g_test_add_func ("/tour/sample", test_the_sample_is_live);
  g_test_add_func ("/tour/sample-in-french", test_the_sample_is_live_in_french);
  g_test_add_func ("/tour/a-passage-ends-with-its-marked-lines",
                   test_a_passage_ends_with_its_marked_lines);
  g_test_add_func ("/tour/a-fight-ends-in-its-room", test_a_fight_ends_in_its_room);
  g_test_add_func ("/tour/a-key-needs-no-full-stop", test_a_key_needs_no_full_stop);
  return g_test_run ();
}
