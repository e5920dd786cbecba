/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "party/pv-party-sync.h"
#include "party/pv-party-time.h"
#include "party/pv-party-to-fight.h"

typedef struct
{
  char *path;
  PvParties *parties;
  PvEncounter *encounter;
  PvPartySync *party_sync;
} Table;

static PvMember *
member (Table *table, const char *name)
{
  return pv_party_find (pv_parties_get_current (table->parties), name);
}

static const PvFighter *
aldric (Table *table)
{
  return pv_fight_find_fighter (pv_encounter_get_fight (table->encounter), "Aldric");
}

#define assert_hp(table, hp) g_assert_cmpint (pv_member_get_hp (member (table, "Aldric")), ==, hp)

/* As the window does. @encounter: (transfer full) */
static void
open_encounter (Table *table, PvEncounter *encounter)
{
  g_clear_object (&table->party_sync);
  g_clear_object (&table->encounter);
  table->encounter = encounter;

  table->party_sync = pv_party_sync_new (table->parties, encounter);
}

static void
run (Table *table, PvCommand command)
{
  command.who = command.type != PV_COMMAND_START ? 1 : 0;
  command.force = true;
  g_assert_true (pv_encounter_apply (table->encounter, &command, 1, NULL, NULL, NULL));
}

static void
wound (Table *table, int amount, const char *condition)
{
  run (table, (PvCommand){ PV_COMMAND_DAMAGE, .amount = amount });
  run (table, (PvCommand){ PV_COMMAND_CONDITION,
                           .condition = { pv_condition_kind_find (condition, NULL) } });
}

static void
set_up (Table *table, gconstpointer unused)
{
  g_autofree char *text = NULL;

  table->path = g_build_filename (g_get_user_data_dir (), "parties.json", NULL);
  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "storage", "parties-1.json", NULL), &text, NULL, NULL));
  g_assert_true (g_file_set_contents (table->path, text, -1, NULL));
  table->parties = pv_parties_new (table->path);
  g_assert_true (pv_user_file_check (pv_parties_get_file (table->parties), NULL));
  open_encounter (table, pv_encounter_new (&pv_ruleset_adnd2e));
  g_assert_cmpint (
      pv_party_join_fight (pv_parties_get_current (table->parties), table->encounter, NULL), ==, 2);
}

static void
come_back (Table *table)
{
  pv_user_file_flush (pv_parties_get_file (table->parties));
  g_object_unref (table->parties);
  table->parties = pv_parties_new (table->path);
}

static void
tear_down (Table *table, gconstpointer unused)
{
  pv_user_file_flush (pv_parties_get_file (table->parties));
  g_object_unref (table->party_sync);
  g_object_unref (table->encounter);
  g_object_unref (table->parties);
  g_free (table->path);
}

static void
test_the_present_join_once_with_their_wounds (Table *table, gconstpointer unused)
{
  g_assert_cmpint (aldric (table)->hp, ==, 21);
  g_assert_cmpint (aldric (table)->max_hp, ==, 30);
  g_assert_cmpstr (aldric (table)->conditions[0].kind->id, ==, "arm-wound");
  g_assert_cmpint (
      pv_party_join_fight (pv_parties_get_current (table->parties), table->encounter, NULL), ==, 0);
  member (table, "Corin")->absent = false;
  g_assert_cmpint (
      pv_party_join_fight (pv_parties_get_current (table->parties), table->encounter, NULL), ==, 1);
}

static void
test_wounds_are_carried_and_undone (Table *table, gconstpointer unused)
{
  wound (table, 24, "leg-wound");
  wound (table, 0, "prone");
  assert_hp (table, -3);
  g_assert_cmpuint (member (table, "Aldric")->wounds->len, ==, 2);
  while (pv_encounter_undo (table->encounter))
    continue;
  assert_hp (table, 21);
  g_assert_cmpuint (member (table, "Aldric")->wounds->len, ==, 1);
  while (pv_encounter_redo (table->encounter))
    continue;
  come_back (table);
  assert_hp (table, -3);
  g_assert_nonnull (pv_member_find_wound (member (table, "Aldric"), "leg-wound"));
}

static void
test_open_ended_harms_are_carried (Table *table, gconstpointer unused)
{
  static const char *const passing[] = { "prone",   "asleep", "hasted",  "slowed",
                                         "stunned", "raging", "fleeing", "surrendered" };
  g_autoptr (PvConditionKind) curse = pv_condition_kind_new ("cursed", "Cursed");
  g_autoptr (PvConditionKind) boon = pv_condition_kind_new ("keen", "Keen");

  boon->attack = 1;
  wound (table, 0, "poisoned");
  run (table, (PvCommand){ PV_COMMAND_CONDITION, .condition = { curse } });
  run (table, (PvCommand){ PV_COMMAND_CONDITION, .condition = { boon } });
  run (table, (PvCommand){ PV_COMMAND_CONDITION,
                           .condition = { pv_condition_kind_find ("blinded", NULL), 3 } });
  for (gsize i = 0; i < G_N_ELEMENTS (passing); i++)
    {
      wound (table, 0, passing[i]);
      g_assert_null (pv_member_find_wound (member (table, "Aldric"), passing[i]));
    }
  come_back (table);
  open_encounter (table, pv_encounter_new (&pv_ruleset_adnd2e));
  pv_party_join_fight (pv_parties_get_current (table->parties), table->encounter, NULL);
  g_assert_cmpint (aldric (table)->n_conditions, ==, 3);
  g_assert_cmpstr (aldric (table)->conditions[1].kind->id, ==, "poisoned");
  g_assert_cmpstr (aldric (table)->conditions[2].kind->name, ==, "Cursed");

  run (table, (PvCommand){ PV_COMMAND_CLEAR, .condition = aldric (table)->conditions[1] });
  g_assert_null (pv_member_find_wound (member (table, "Aldric"), "poisoned"));
}

static void
test_old_encounters_never_overwrite (Table *table, gconstpointer unused)
{
  g_autoptr (GBytes) prepared = pv_encounter_to_bytes (table->encounter);
  g_autoptr (GBytes) begun = NULL;

  run (table, (PvCommand){ PV_COMMAND_START });
  begun = pv_encounter_to_bytes (table->encounter);
  wound (table, 10, "arm-useless");
  member (table, "Aldric")->sheet->level = 5;
  member (table, "Brune")->absent = true;

  open_encounter (table, pv_encounter_new_from_bytes (begun, NULL));
  g_assert_cmpint (aldric (table)->hp, ==, 21);
  g_assert_true (pv_party_sync_catch_up (table->party_sync, NULL));
  run (table, (PvCommand){ PV_COMMAND_DAMAGE, .amount = 1 });
  assert_hp (table, 10);
  g_assert_true (pv_party_reset_fight (table->parties, table->encounter));
  g_assert_cmpint (aldric (table)->hp, ==, 10);
  pv_encounter_undo (table->encounter);
  assert_hp (table, 10);

  open_encounter (table, pv_encounter_new_from_bytes (prepared, NULL));
  g_assert_cmpint (aldric (table)->hp, ==, 10);
  g_assert_cmpint (aldric (table)->sheet->level, ==, 5);
  g_assert_cmpint (aldric (table)->n_conditions, ==, 1);
  g_assert_cmpstr (aldric (table)->conditions[0].kind->id, ==, "arm-useless");
  g_assert_null (pv_fight_find_fighter (pv_encounter_get_fight (table->encounter), "Brune"));
  g_assert_null (pv_party_sync_get_differences (table->party_sync));
  g_assert_false (pv_encounter_can_undo (table->encounter));
}

static void
test_a_reset_before_the_start_carries_nothing (Table *table, gconstpointer unused)
{
  PvId target = aldric (table)->id;
  PvDice six = { .bonus = 6 };
  PvCommand blow = { PV_COMMAND_AREA, .targets = &target, .n_targets = 1, .area = { { 0 }, &six } };

  g_assert_true (pv_encounter_apply (table->encounter, &blow, 1, NULL, NULL, NULL));
  assert_hp (table, 15);
  pv_encounter_undo (table->encounter);
  assert_hp (table, 21);
  pv_encounter_redo (table->encounter);
  assert_hp (table, 15);

  /* Another fight. */
  pv_member_set_hp (member (table, "Aldric"), 5, 30);
  g_assert_true (pv_party_reset_fight (table->parties, table->encounter));
  assert_hp (table, 5);
  pv_encounter_undo (table->encounter);
  assert_hp (table, 5);
}

static void
test_a_hero_renamed_in_a_fight_is_followed (Table *table, gconstpointer unused)
{
  g_autoptr (PvSheet) sheet = pv_sheet_new ("Sir Aldric");
  PvCommand blow = { PV_COMMAND_DAMAGE, .who = aldric (table)->id, .amount = 4 };
  PvMember *hero = member (table, "Aldric");

  run (table, (PvCommand){ PV_COMMAND_START });
  run (table, (PvCommand){ PV_COMMAND_EDIT, .edit = { sheet, PV_FIELD_BIT (PV_FIELD_NAME) } });
  g_assert_true (pv_encounter_apply (table->encounter, &blow, 1, NULL, NULL, NULL));
  g_assert_cmpstr (hero->sheet->name, ==, "Sir Aldric");
  g_assert_cmpint (pv_member_get_hp (hero), ==, 17);

  g_assert_true (pv_party_reset_fight (table->parties, table->encounter));
  g_assert_cmpint (
      pv_fight_find_fighter (pv_encounter_get_fight (table->encounter), "Sir Aldric")->hp, ==, 17);
  for (int i = 0; i < 3; i++)
    pv_encounter_undo (table->encounter);
  assert_hp (table, 21);
}

static void
test_a_hero_renamed_in_the_party_is_recognised (Table *table, gconstpointer unused)
{
  g_autoptr (GBytes) prepared = pv_encounter_to_bytes (table->encounter);
  g_autoptr (PvSheet) sheet = pv_sheet_copy (member (table, "Aldric")->sheet);
  g_autoptr (GBytes) begun = NULL;

  run (table, (PvCommand){ PV_COMMAND_START });
  begun = pv_encounter_to_bytes (table->encounter);
  pv_sheet_set_text (&sheet->name, "Brune");
  g_assert_false (
      pv_party_put_sheet (pv_parties_get_current (table->parties), "Aldric", sheet, NULL));
  pv_sheet_set_text (&sheet->name, "Sir Aldric");
  g_assert_true (
      pv_party_put_sheet (pv_parties_get_current (table->parties), "Aldric", sheet, NULL));
  pv_parties_save (table->parties, NULL);
  come_back (table);

  open_encounter (table, pv_encounter_new_from_bytes (begun, NULL));
  g_assert_cmpint (
      pv_party_join_fight (pv_parties_get_current (table->parties), table->encounter, NULL), ==, 0);
  g_assert_cmpstr (pv_party_sync_get_differences (table->party_sync), ==,
                   "Aldric is now named Sir Aldric.");
  g_assert_true (pv_party_sync_catch_up (table->party_sync, NULL));
  wound (table, 4, "leg-wound");
  g_assert_cmpint (pv_member_get_hp (member (table, "Sir Aldric")), ==, 17);
  g_assert_nonnull (pv_member_find_wound (member (table, "Sir Aldric"), "leg-wound"));

  open_encounter (table, pv_encounter_new_from_bytes (prepared, NULL));
  g_assert_null (aldric (table));
  g_assert_cmpint (
      pv_fight_find_fighter (pv_encounter_get_fight (table->encounter), "Sir Aldric")->hp, ==, 17);
}

static void
test_what_another_program_wrote_is_set_aside (Table *table, gconstpointer unused)
{
  PvUserFile *store = pv_parties_get_file (table->parties);
  g_autofree char *copy = g_strconcat (table->path, ".1", NULL);
  g_autofree char *told = NULL;
  g_autofree char *text = NULL;

  g_assert_true (g_file_set_contents (table->path, "theirs", -1, NULL));
  wound (table, 4, "leg-wound");
  pv_user_file_flush (store);
  told = pv_user_file_take_notice (store);
  come_back (table);
  assert_hp (table, 17);
  g_assert_nonnull (strstr (told, "parties.json.1"));
  g_assert_true (g_file_get_contents (copy, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, "theirs");
}

static void
test_a_rest_heals_the_living (Table *table, gconstpointer unused)
{
  pv_member_rest (member (table, "Aldric"), (PvOldRest){ .full = true });
  pv_member_rest (member (table, "Doria"), (PvOldRest){ .full = true });
  pv_parties_save (table->parties, NULL);
  assert_hp (table, 30);
  g_assert_cmpuint (member (table, "Aldric")->wounds->len, ==, 0);
  g_assert_true (member (table, "Doria")->dead);

  run (table, (PvCommand){ PV_COMMAND_HEAL, .amount = 5 });
  pv_encounter_undo (table->encounter);
  assert_hp (table, 30);
}

static void
test_an_unreadable_file_is_left_alone (Table *table, gconstpointer unused)
{
  static const char *const texts[] = {
    "{\"format\": \"paravent-parties\", \"version\": 3}",
    "{\"format\": \"paravent-parties\", \"version\": 1, \"parties\": [{\"members\": [{}, {}]}]}",
    "{\"format\": \"paravent-parties\", \"version\": 1, \"parties\": [{\"name\": \"A\", \"members\": [{\"wounds\": [{}]}]}]}",
    "{\"format\"",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *after = NULL;

      g_assert_true (g_file_set_contents (table->path, texts[i], -1, NULL));
      come_back (table);
      g_assert_false (pv_user_file_check (pv_parties_get_file (table->parties), NULL));
      pv_parties_add (table->parties);
      pv_parties_save (table->parties, NULL);
      come_back (table);
      g_assert_true (g_file_get_contents (table->path, &after, NULL, NULL));
      g_assert_cmpstr (after, ==, texts[i]);
    }
}

static void
hit (Table *table, int amount)
{
  run (table, (PvCommand){ PV_COMMAND_DAMAGE, .amount = amount });
}

/* Aldric, with 30 hit points, takes 10 in one fight and 15 in another. The first is open again. */
static void
fight_twice (Table *table)
{
  g_autoptr (GBytes) prepared = pv_encounter_to_bytes (table->encounter);
  g_autoptr (GBytes) first = NULL;

  run (table, (PvCommand){ PV_COMMAND_START });
  run (table, (PvCommand){ PV_COMMAND_HEAL, .amount = 9 });
  hit (table, 10);
  first = pv_encounter_to_bytes (table->encounter);
  open_encounter (table, pv_encounter_new_from_bytes (prepared, NULL));
  hit (table, 15);
  open_encounter (table, pv_encounter_new_from_bytes (first, NULL));
}

static void
test_nothing_is_carried_until_differences_are_answered (Table *table, gconstpointer unused)
{
  fight_twice (table);
  g_assert_cmpstr (pv_party_sync_get_differences (table->party_sync), ==,
                   "Aldric has 20/30 hit points here, and 5/30 in the party.");
  hit (table, 18);
  assert_hp (table, 5);

  g_assert_true (pv_party_sync_catch_up (table->party_sync, NULL));
  g_assert_cmpint (aldric (table)->hp, ==, 5);
  hit (table, 1);
  assert_hp (table, 4);

  open_encounter (table, g_object_ref (table->encounter));
  pv_encounter_undo (table->encounter);
  pv_encounter_undo (table->encounter);
  g_assert_cmpint (aldric (table)->hp, ==, 2);
  assert_hp (table, 5);
  g_assert_nonnull (pv_party_sync_get_differences (table->party_sync));
}

static void
test_a_fight_stays_apart (Table *table, gconstpointer unused)
{
  g_autoptr (GBytes) bytes = NULL;

  fight_twice (table);
  pv_party_sync_keep_apart (table->party_sync);
  g_assert_false (pv_fighter_is_tied (aldric (table)));
  bytes = pv_encounter_to_bytes (table->encounter);
  open_encounter (table, pv_encounter_new_from_bytes (bytes, NULL));
  g_assert_null (pv_party_sync_get_differences (table->party_sync));
  hit (table, 18);
  g_assert_true (pv_party_reset_fight (table->parties, table->encounter));
  hit (table, 1);
  assert_hp (table, 5);
  pv_party_join_fight (pv_parties_get_current (table->parties), table->encounter, NULL);
  g_assert_nonnull (pv_party_sync_get_differences (table->party_sync));
}

static void
test_death_and_its_end_are_caught_up_with (Table *table, gconstpointer unused)
{
  g_autoptr (GBytes) alive = NULL;

  run (table, (PvCommand){ PV_COMMAND_START });
  alive = pv_encounter_to_bytes (table->encounter);
  run (table, (PvCommand){ PV_COMMAND_KILL });
  open_encounter (table, pv_encounter_new_from_bytes (alive, NULL));
  g_assert_true (pv_party_sync_catch_up (table->party_sync, NULL));
  g_assert_cmpint (aldric (table)->status, ==, PV_STATUS_DEAD);

  pv_member_set_hp (member (table, "Aldric"), 1, 30);
  open_encounter (table, g_object_ref (table->encounter));
  g_assert_true (pv_party_sync_catch_up (table->party_sync, NULL));
  g_assert_cmpint (aldric (table)->status, ==, PV_STATUS_UP);
  open_encounter (table, g_object_ref (table->encounter));
  g_assert_null (pv_party_sync_get_differences (table->party_sync));

  member (table, "Aldric")->drained = 1;
  open_encounter (table, g_object_ref (table->encounter));
  g_assert_cmpstr (pv_party_sync_get_differences (table->party_sync), ==,
                   "Aldric has lost levels since.");
}

static void
add_ally (PvEncounter *encounter, const char *name)
{
  g_autoptr (PvSheet) sheet = pv_sheet_new (name);

  pv_sheet_set_text (&sheet->side, PV_SIDE_PARTY);
  g_assert_true (pv_encounter_apply (encounter, &(PvCommand){ PV_COMMAND_ADD, .add = { sheet, 1 } },
                                     1, NULL, NULL, NULL));
}

static void
test_a_file_with_no_ids_is_tied_once_by_name (Table *table, gconstpointer unused)
{
  static const char *const names[] = { "Aldric", "Brune", "Ed", "Flo", "Gus" };
  PvEncounter *encounter = pv_encounter_new (&pv_ruleset_adnd2e);
  g_autoptr (GBytes) bytes = NULL;

  member (table, "Corin")->absent = false;
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    add_ally (encounter, names[i]);
  open_encounter (table, encounter);
  hit (table, 1);
  assert_hp (table, 20);

  run (table, (PvCommand){ PV_COMMAND_START });
  g_assert_true (pv_encounter_apply (encounter, &(PvCommand){ PV_COMMAND_REMOVE, .who = 2 }, 1,
                                     NULL, NULL, NULL));
  bytes = pv_encounter_to_bytes (encounter);
  come_back (table);
  open_encounter (table, pv_encounter_new_from_bytes (bytes, NULL));
  hit (table, 1);
  assert_hp (table, 19);
}

static void
test_drain_and_uses_go_to_the_next_fight (Table *table, gconstpointer unused)
{
  g_autoptr (PvSheet) sheet = pv_sheet_copy (member (table, "Aldric")->sheet);
  PvEncounter *next = pv_encounter_new (&pv_ruleset_adnd2e);

  pv_items_append (&sheet->powers, &pv_power_record, pv_book_find ("sleep"));
  run (table, (PvCommand){ PV_COMMAND_EDIT, .edit = { sheet, PV_FIELD_BIT (PV_FIELD_POWERS) } });
  run (table, (PvCommand){ PV_COMMAND_WEAR, .wear = { true, 2, &(PvSpentUses){ "sleep", 1 }, 1 } });
  g_assert_cmpint (aldric (table)->max_hp, ==, 16);
  g_assert_cmpint (pv_member_get_max_hp (member (table, "Aldric")), ==, 16);
  pv_party_join_fight (pv_parties_get_current (table->parties), next, NULL);
  open_encounter (table, next);
  g_assert_cmpint (aldric (table)->drained, ==, 2);
  g_assert_cmpint (aldric (table)->used[0], ==, 1);
  run (table, (PvCommand){ PV_COMMAND_DAMAGE, .amount = 9 });
  pv_member_rest (member (table, "Aldric"), (PvOldRest){ 2, true });
  pv_parties_save (table->parties, NULL);
  g_assert_true (pv_party_sync_catch_up (table->party_sync, NULL));
  g_assert_null (pv_party_sync_get_differences (table->party_sync));
  g_assert_cmpint (aldric (table)->hp, ==, 16 - 9 + 2 * 3);
  g_assert_cmpint (aldric (table)->max_hp, ==, 16);
  g_assert_cmpint (aldric (table)->used[0], ==, 0);
}

static void
test_a_timed_condition_needs_the_clock (Table *table, gconstpointer unused)
{
  for (int in_use = 0; in_use < 2; in_use++)
    {
      g_autoptr (PvEncounter) next = pv_encounter_new (&pv_ruleset_adnd2e);

      pv_parties_get_current (table->parties)->clock.in_use = in_use;
      run (table, (PvCommand){ PV_COMMAND_CONDITION,
                               .condition = { pv_condition_kind_find ("blessed", NULL), 6 } });
      pv_party_join_fight (pv_parties_get_current (table->parties), next, NULL);
      g_assert_cmpint (
          pv_fight_find_fighter (pv_encounter_get_fight (next), "Aldric")->attack_modifier, ==,
          aldric (table)->attack_modifier - !in_use);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add ("/parties/join", Table, NULL, set_up, test_the_present_join_once_with_their_wounds,
              tear_down);
  g_test_add ("/parties/carry", Table, NULL, set_up, test_wounds_are_carried_and_undone, tear_down);
  g_test_add ("/parties/harms", Table, NULL, set_up, test_open_ended_harms_are_carried, tear_down);
  g_test_add ("/parties/old", Table, NULL, set_up, test_old_encounters_never_overwrite, tear_down);
  g_test_add ("/parties/reset", Table, NULL, set_up, test_a_reset_before_the_start_carries_nothing,
              tear_down);
  g_test_add ("/parties/renamed-in-a-fight", Table, NULL, set_up,
              test_a_hero_renamed_in_a_fight_is_followed, tear_down);
  g_test_add ("/parties/renamed-in-the-party", Table, NULL, set_up,
              test_a_hero_renamed_in_the_party_is_recognised, tear_down);
  g_test_add ("/parties/changed", Table, NULL, set_up, test_what_another_program_wrote_is_set_aside,
              tear_down);
  g_test_add ("/parties/rest", Table, NULL, set_up, test_a_rest_heals_the_living, tear_down);
  g_test_add ("/parties/unreadable", Table, NULL, set_up, test_an_unreadable_file_is_left_alone,
              tear_down);
  g_test_add ("/parties/nothing-is-carried-until-differences-are-answered", Table, NULL, set_up,
              test_nothing_is_carried_until_differences_are_answered, tear_down);
  g_test_add ("/parties/a-fight-stays-apart", Table, NULL, set_up, test_a_fight_stays_apart,
              tear_down);
  g_test_add ("/parties/death-and-its-end-are-caught-up-with", Table, NULL, set_up,
              test_death_and_its_end_are_caught_up_with, tear_down);
  g_test_add ("/parties/a-file-with-no-ids-is-tied-once-by-name", Table, NULL, set_up,
              test_a_file_with_no_ids_is_tied_once_by_name, tear_down);
  g_test_add ("/parties/wear", Table, NULL, set_up, test_drain_and_uses_go_to_the_next_fight,
              tear_down);
  g_test_add ("/parties/timed", Table, NULL, set_up, test_a_timed_condition_needs_the_clock,
              tear_down);
  return g_test_run ();
}
