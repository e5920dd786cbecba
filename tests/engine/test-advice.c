/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rules that fill in a panel before any command is applied. */

#include "engine/pv-calls.h"
#include "engine/pv-endings.h"
#include "engine/pv-formation.h"
#include "engine/pv-targets.h"
#include "fight/pv-powers.h"
#include "table-talk.h"

/* Their ids are 1 to 7, in this order. */
static PvPlay *
new_ambush (void)
{
  PvPlay *play = talk_new ();

  talk (
      play,
      "add name:Ann side:party hp:20\nadd name:Bob side:party hp:20\n"
      "add name:Spy hp:9 hd:2 hidden:true\nadd name:Ogre hp:30 hd:4\nadd name:Rat hp:3 hd:\"1/2\" count:3");
  return play;
}

static void
assert_ids (const GArray *ids, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < ids->len; i++)
    g_string_append_printf (text, "%d", g_array_index (ids, PvId, i));
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_ranking_of_targets (void)
{
  g_autoptr (PvPlay) play = new_ambush ();
  const PvFight *fight = talk_get_fight (play);
  g_autoptr (GArray) listed = NULL;

  g_assert_cmpint (pv_targets_suggest (fight, talk_find (play, "Ann"), NULL), ==, 4);
  g_assert_cmpint (pv_targets_suggest (fight, talk_find (play, "Ann"), talk_find (play, "Rat 2")),
                   ==, 6);
  talk (play, "damage who:\"Rat 2\" amount:30");
  g_assert_cmpint (pv_targets_suggest (fight, talk_find (play, "Ann"), talk_find (play, "Rat 2")),
                   ==, 5);
  listed = pv_targets_list (fight, talk_find (play, "Ann"));
  assert_ids (listed, "345726");
  talk (play, "condition who:Rat id:turned");
  g_assert_cmpint (pv_targets_suggest (fight, talk_find (play, "Ann"), talk_find (play, "Rat 1")),
                   ==, 4);
}

static void
test_one_who_fights_back_comes_first (void)
{
  g_autoptr (PvPlay) play = talk_new ();

  talk (play, "+ Moukmouk\n+ Ogre\n+ Goblin count:2\nstart\n"
              "attack who:\"Goblin 2\" target:Moukmouk force:true rolls:{attack:2}");
  g_assert_cmpint (pv_targets_suggest (talk_get_fight (play), talk_find (play, "Moukmouk"), NULL),
                   ==, talk_find (play, "Goblin 2")->id);
  talk (play, "condition who:Ogre id:held rounds:2");
  g_assert_cmpint (pv_targets_suggest (talk_get_fight (play), talk_find (play, "Moukmouk"),
                                       talk_find (play, "Ogre")),
                   ==, talk_find (play, "Goblin 2")->id);
}

static void
test_a_horde_shares_its_targets (void)
{
  g_autoptr (PvPlay) play = new_ambush ();
  int shares[] = { 3, 0, 0 };

  pv_targets_share (talk_get_fight (play), talk_find (play, "Ann"), (PvId[]){ 4, 3, 5 }, shares, 3,
                    7);
  g_assert_cmpmem (shares, sizeof shares, ((int[]){ 4, 0, 3 }), sizeof shares);
  pv_targets_share (talk_get_fight (play), talk_find (play, "Ann"), (PvId[]){ 4, 3, 5 }, shares, 3,
                    4);
  g_assert_cmpmem (shares, sizeof shares, ((int[]){ 2, 0, 2 }), sizeof shares);
}

static void
test_the_last_of_a_horde_stays_in_its_melee (void)
{
  g_autoptr (PvPlay) play = talk_new ();
  int shares[] = { 1, 1 };

  talk (play, "+ Moukmouk\n+ Zorglub\n+ Goblin count:2\nstart\n"
              "attack who:\"Goblin 2\" target:Zorglub force:true rolls:{attack:2}\n"
              "damage who:\"Goblin 1\" amount:30");
  pv_targets_share (talk_get_fight (play), talk_find (play, "Goblin 2"), (PvId[]){ 1, 2 }, shares,
                    2, 1);
  g_assert_cmpmem (shares, sizeof shares, ((int[]){ 0, 1 }), sizeof shares);
}

static void
test_a_budget_of_hit_dice (void)
{
  g_autoptr (PvPlay) play = new_ambush ();
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (PvId));

  g_array_append_vals (ids, (PvId[]){ 4, 3, 5, 6, 7 }, 5);
  pv_fight_keep_weakest (talk_get_fight (play), ids, 7);
  assert_ids (ids, "5673");
  pv_fight_keep_weakest (talk_get_fight (play), ids, 1);
  assert_ids (ids, "56");
}

static void
test_those_who_stand_surrender (void)
{
  g_autoptr (PvPlay) play = new_ambush ();
  g_autoptr (GArray) leavers = g_array_new (FALSE, FALSE, sizeof (PvId));
  PvCommand command;

  talk (play, "damage who:Spy amount:30");
  command = pv_ending_compose (PV_ENDING_FOES_SURRENDER, talk_get_fight (play), leavers);
  assert_ids (leavers, "4567");
  g_assert_true (pv_encounter_apply (play->encounter, &command, 1, NULL, NULL, NULL));
  talk (play, "? Ogre conditions:{surrendered:null}");

  pv_ending_compose (PV_ENDING_PARTY_ESCAPES, talk_get_fight (play), g_array_set_size (leavers, 0));
  assert_ids (leavers, "12");
}

static void
test_what_a_player_calls (void)
{
  g_autoptr (PvPlay) play = new_ambush ();
  const PvFight *fight = talk_get_fight (play);
  PvWeapon weapon = pv_calls_make_weapon (talk_find (play, "Ann"), (PvDice){ .bonus = 3 }, 15);
  g_autofree char *damage = pv_dice_to_string (&weapon.damage);
  PvAim aim = { PV_RESULT_MISS };

  g_assert_cmpstr (damage, ==, "1d8+3");
  g_assert_cmpint (pv_calls_make_announced (fight, &aim, 0, 3, PV_UNSET).armour_class, ==, 17);
  g_assert_cmpint (pv_calls_make_announced (fight, &aim, 0, 3, 9).damage, ==, 9);
  g_assert_cmpint (pv_calls_make_announced (fight, &aim, 20, 9, PV_UNSET).damage, ==, 9);

  talk (play, "start");
  g_assert_false (pv_calls_are_for_next_round (fight));
  talk (play, "next\nnext\nnext\nnext");
  g_assert_true (pv_calls_are_for_next_round (fight));
}

static void
test_who_goes_with_whom (void)
{
  g_autoptr (PvPlay) play = new_ambush ();
  const PvFight *fight = talk_get_fight (play);
  g_autoptr (GArray) leavers = g_array_new (FALSE, FALSE, sizeof (PvId));
  g_autoptr (GArray) moves = pv_formation_move_together (fight, talk_find (play, "Rat 1"), 3);

  g_assert_cmpuint (moves->len, ==, 1);
  g_assert_cmpint (g_array_index (moves, PvCommand, 0).who, ==, 0);
  g_assert_cmpint (pv_formation_step_away (talk_find (play, "Ann"), talk_find (play, "Ogre")), ==,
                   -1);
  g_assert_cmpint (pv_formation_step_away (talk_find (play, "Ogre"), talk_find (play, "Ann")), ==,
                   1);

  talk (play, "damage who:\"Rat 3\" amount:30");
  pv_formation_choose_leavers (fight, pv_fight_find_entry (fight, "Rat"), 1, leavers);
  assert_ids (leavers, "6");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/advice/ranking-of-targets", test_ranking_of_targets);
  g_test_add_func ("/advice/one-who-fights-back-comes-first", test_one_who_fights_back_comes_first);
  g_test_add_func ("/advice/a-horde-shares-its-targets", test_a_horde_shares_its_targets);
  g_test_add_func ("/advice/a-budget-of-hit-dice", test_a_budget_of_hit_dice);
  g_test_add_func ("/advice/those-who-stand-surrender", test_those_who_stand_surrender);
  g_test_add_func ("/advice/what-a-player-calls", test_what_a_player_calls);
  g_test_add_func ("/advice/who-goes-with-whom", test_who_goes_with_whom);
  g_test_add_func ("/advice/the-last-of-a-horde", test_the_last_of_a_horde_stays_in_its_melee);
  return g_test_run ();
}
