/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "engine/pv-doubt.h"
#include "table-talk.h"

static void
assert_asks (const PvPlay *play, PvCommand command, const char *expected)
{
  g_autofree char *question = pv_doubt_command (&command, talk_get_fight (play));

  g_assert_cmpstr (question, ==, expected);
}

static void
test_harm_past_all_hit_points (void)
{
  g_autoptr (PvPlay) play = talk_new ();

  talk (play, "add name:Orc hp:22\nadd name:Dragon hp:90");
  assert_asks (play, (PvCommand){ PV_COMMAND_DAMAGE, .who = 1, .amount = 59 }, NULL);
  assert_asks (play, (PvCommand){ PV_COMMAND_DAMAGE, .who = 2, .amount = 67 }, NULL);
  assert_asks (play, (PvCommand){ PV_COMMAND_DAMAGE, .entry = 1, .amount = 67 },
               "67 points: is that what you meant?");
  assert_asks (play, (PvCommand){ PV_COMMAND_SAVE, .who = 1, .modifier = -4 }, NULL);
  assert_asks (play, (PvCommand){ PV_COMMAND_SAVE, .who = 1, .modifier = 64 },
               "A modifier of 64: is that what you meant?");
  assert_asks (play,
               (PvCommand){ PV_COMMAND_ATTACK, .who = 1, .target = 2,
                            .attack.announced = &(PvAnnounced){ pv_mirror (62), 9 } },
               "Armour class 62: is that what you meant?");
}

static void
test_a_sheet_is_questioned_once (void)
{
  g_autoptr (PvPlay) play = talk_new ();
  g_autoptr (PvSheet) sheet = pv_sheet_new ("Goblin");
  PvCommand add = { PV_COMMAND_ADD, .add = { sheet, 1 } };

  sheet->armour_class = pv_mirror (-1);
  assert_asks (play, add, NULL);
  sheet->armour_class = pv_mirror (61);
  assert_asks (play, add, "Armour class 61: is that what you meant?");
  sheet->hit_dice.count = 161;
  assert_asks (play, add, "161 hit dice: is that what you meant?");

  g_assert_true (pv_encounter_apply (play->encounter, &add, 1, NULL, NULL, NULL));
  assert_asks (play, (PvCommand){ PV_COMMAND_EDIT, .who = 1, .edit.changes = sheet }, NULL);
}

static void
test_a_blessing_in_melee (void)
{
  g_autoptr (PvPlay) play = talk_new ();
  PvCommand bless = { PV_COMMAND_USE, .who = 1, .targets = (const PvId[]){ 1, 2 }, .n_targets = 2,
                      .use.id = "bless" };

  talk (play,
        "add name:Aude side:party hp:20\nadd name:Borin side:party hp:40\nadd name:Orc hp:22");
  assert_asks (play, bless, NULL);
  talk (play, "attack who:Orc target:Borin force:true rolls:{attack:2}");
  assert_asks (play, bless,
               "Borin is already in melee, and “Bless” is only for those who are not.");
  talk (play, "edit who:Aude class:thief level:3");
  assert_asks (play, bless, "Aude has no spells: is that who you meant?");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/doubts/harm-past-all-hit-points", test_harm_past_all_hit_points);
  g_test_add_func ("/doubts/a-sheet-is-questioned-once", test_a_sheet_is_questioned_once);
  g_test_add_func ("/doubts/a-blessing-in-melee", test_a_blessing_in_melee);
  return g_test_run ();
}
