/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pv-locale.h"
#include "players/pv-scene.h"
#include "table-talk.h"

static PvPlay *
new_duel (void)
{
  PvPlay *play = talk_new ();

  talk (play, "options options:{criticals:max-plus-dice}\n"
              "add name:Hero side:party hp:30 weapons:[{name:Axe damage:1d8}]\n"
              "add name:Ogre hp:90");
  return play;
}

static PvScene *
new_scene (const PvPlay *play)
{
  PvScene *scene = pv_scene_new (1);

  pv_scene_set_fight (scene, talk_get_fight (play), false);
  g_signal_connect_object (play->encounter, "changed", G_CALLBACK (pv_scene_follow_fight), scene,
                           G_CONNECT_SWAPPED);
  return scene;
}

static void
count (int *changes)
{
  (*changes)++;
}

static void
test_the_view_follows_the_fight (void)
{
  g_autoptr (PvPlay) play = new_duel ();
  g_autoptr (PvScene) scene = new_scene (play);

  g_assert_false (pv_scene_get_view (scene)->started);
  talk (play, "start");
  g_assert_cmpuint (pv_scene_get_view (scene)->entries->len, ==, 2);
  pv_scene_set_fight (scene, NULL, true);
  g_assert_cmpuint (pv_scene_get_view (scene)->entries->len, ==, 0);
}

static void
test_a_condition_agrees_with_its_bearers (void)
{
  g_autoptr (PvPlay) play = NULL;
  g_autoptr (PvPlayerView) view = NULL;
  const GArray *conditions;

  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
      return;
    }
  pv_locale_init ("fr");
  play = talk_new ();
  talk (play, "new rules:adnd2e\nadd name:Rat count:3 hp:4\nstart\ncondition who:Rat id:held");
  view = pv_player_view_new (talk_get_fight (play));
  conditions = g_array_index (view->entries, PvSeenEntry, 0).conditions;
  g_assert_cmpstr (g_array_index (conditions, PvSeenCondition, 0).name, ==, "Immobilisés");
}

static void
test_a_banner_is_for_a_fresh_critical (void)
{
  g_autoptr (PvPlay) play = new_duel ();
  g_autoptr (PvScene) scene = new_scene (play);
  int changes = 0;

  talk (play, "attack who:Hero target:Ogre rolls:{attack:20} => result:critical");
  g_assert_true (pv_scene_has_banner (scene));
  talk (play, "attack who:Hero target:Ogre rolls:{attack:19} => result:hit");
  g_assert_false (pv_scene_has_banner (scene));
  talk (play, "undo");
  g_assert_cmpint (pv_scene_get_view (scene)->spotlight.blow.result, ==, PV_RESULT_CRITICAL);
  g_assert_false (pv_scene_has_banner (scene));

  talk (play, "attack who:Hero target:Ogre rolls:{attack:20}");
  g_signal_connect_swapped (scene, "changed", G_CALLBACK (count), &changes);
  while (changes == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_false (pv_scene_has_banner (scene));
}

static void
test_a_fight_under_way_opens_behind_the_curtain (void)
{
  g_autoptr (PvPlay) play = new_duel ();
  g_autoptr (PvScene) scene = pv_scene_new (1);

  g_assert_false (pv_scene_set_fight (scene, talk_get_fight (play), true));
  talk (play, "start");
  g_assert_false (pv_scene_set_fight (scene, talk_get_fight (play), false));
  g_assert_false (pv_scene_has_curtain (scene));
  g_assert_true (pv_scene_set_fight (scene, talk_get_fight (play), true));
  g_assert_false (pv_scene_set_fight (scene, NULL, true));
  g_assert_true (pv_scene_has_curtain (scene));
}

static void
test_a_line_and_a_picture_stay_until_taken_down (void)
{
  g_autoptr (PvScene) scene = pv_scene_new (1);
  g_autoptr (GObject) picture = g_object_new (G_TYPE_OBJECT, NULL);

  g_object_set (scene, "caption", "  The door opens. ", "picture", picture, NULL);
  pv_scene_set_fight (scene, NULL, true);
  g_assert_cmpstr (pv_scene_get_caption (scene), ==, "The door opens.");
  g_assert_true (pv_scene_get_picture (scene) == picture);
  g_object_set (scene, "caption", " ", "picture", NULL, NULL);
  g_assert_null (pv_scene_get_caption (scene));
  g_assert_null (pv_scene_get_picture (scene));
}

static void
test_opening_a_fight_replays_nothing (void)
{
  g_autoptr (PvPlay) play = new_duel ();
  g_autoptr (PvScene) scene = new_scene (play);

  talk (play, "start\ndamage who:Hero amount:3");
  g_assert_cmpint (pv_scene_get_view (scene)->spotlight.damage, ==, 3);
  pv_scene_set_fight (scene, talk_get_fight (play), false);
  g_assert_cmpint (pv_scene_get_view (scene)->spotlight.serial, ==, 0);
  talk (play, "edit who:Hero notes:Tired");
  g_assert_cmpint (pv_scene_get_view (scene)->spotlight.serial, ==, 0);
  talk (play, "damage who:Hero amount:2");
  g_assert_cmpint (pv_scene_get_view (scene)->spotlight.damage, ==, 2);
}

static void
test_a_click_names_a_foes_power (void)
{
  g_autoptr (PvPlay) play = new_duel ();
  g_autoptr (PvScene) scene = new_scene (play);

  talk (
      play,
      "start\ndamage who:Hero amount:3\nuse who:Ogre power:hold-person targets:[Hero] rolls:{save:20} force:true");
  g_assert_null (pv_scene_get_view (scene)->spotlight.power);
  pv_scene_name_power (scene, "Hold person");
  g_assert_cmpstr (pv_scene_get_view (scene)->spotlight.power, ==, "Hold person");
  g_assert_cmpint (pv_scene_get_view (scene)->spotlight.damage, ==, 0);
  talk (play, "damage who:Hero amount:2");
  g_assert_null (pv_scene_get_view (scene)->spotlight.power);
}

static const PvSeenChange *
get_change (PvScene *scene, guint place)
{
  const GArray *changes = pv_scene_get_view (scene)->spotlight.changes;

  g_assert_cmpuint (place, <, changes->len);
  return &g_array_index (changes, PvSeenChange, place);
}

static void
test_it_tells_what_they_need (void)
{
  g_autoptr (PvPlay) play = talk_new ();
  g_autoptr (PvScene) scene = NULL;
  const PvSeenEntry *entry;

  talk (
      play,
      "new rules:adnd2e options:{order:round-the-table}\n"
      "add name:Ada side:party class:mage level:5 hp:90 powers:[sleep mirror-image]\n"
      "add name:Bo side:party class:fighter level:5 hp:90\n"
      "add name:Orc count:4 hp:9 powers:[fireball] weapons:[{name:Claw damage:1 on_hit:energy-drain}]\nstart");
  scene = new_scene (play);
  talk (
      play,
      "declare who:Ada power:sleep\n"
      "use who:\"Orc 1\" power:fireball caster_level:6 targets:[Ada Bo] rolls:{damage:23 save:[1 20]} force:true");
  g_assert_cmpstr (pv_scene_get_view (scene)->spotlight.result, ==, "23 damage, or 11 on a save");
  g_assert_cmpstr (get_change (scene, 0)->words, ==, "Spell lost");
  g_assert_cmpstr (get_change (scene, 1)->name, ==, "Bo");
  g_assert_cmpstr (get_change (scene, 1)->figure, ==, "−11");
  talk (play, "attack who:\"Orc 2\" target:Bo rolls:{attack:15} force:true");
  g_assert_cmpstr (get_change (scene, 0)->words, ==, "Loses 1 level");

  talk (
      play,
      "condition who:\"Orc 3\" id:asleep rounds:5\nuse who:Ada power:mirror-image rolls:{count:4} force:true");
  entry = &g_array_index (pv_scene_get_view (scene)->entries, PvSeenEntry, 0);
  g_assert_cmpstr (g_array_index (entry->conditions, PvSeenCondition, 0).name, ==,
                   "Mirror images ×5");
  g_assert_cmpint (g_array_index (entry->conditions, PvSeenCondition, 0).rounds, ==, 0);
  g_assert_cmpstr (entry[2].state, ==, "3 standing");
}

static void
test_a_caption_counts_who_bears_a_condition (void)
{
  g_autoptr (PvPlay) play = talk_new ();
  g_autoptr (PvPlayerView) view = NULL;

  talk (play, "+ Moukmouk\nadd name:Rat count:3 hp:9\nstart");
  talk (
      play,
      "area targets:[Rat] damage:2 against:breath half:true condition:{id:prone} rolls:{save:[1 20 20]}");
  view = pv_player_view_new (talk_get_fight (play));
  g_assert_cmpstr (g_array_index (view->spotlight.changes, PvSeenChange, 0).words, ==, "1 × Prone");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scene/the-view-follows-the-fight", test_the_view_follows_the_fight);
  g_test_add_func ("/scene/a-banner-is-for-a-fresh-critical",
                   test_a_banner_is_for_a_fresh_critical);
  g_test_add_func ("/scene/a-fight-under-way-opens-behind-the-curtain",
                   test_a_fight_under_way_opens_behind_the_curtain);
  g_test_add_func ("/scene/a-line-and-a-picture-stay-until-taken-down",
                   test_a_line_and_a_picture_stay_until_taken_down);
  g_test_add_func ("/scene/opening-replays-nothing", test_opening_a_fight_replays_nothing);
  g_test_add_func ("/scene/a-click-names-a-power", test_a_click_names_a_foes_power);
  g_test_add_func ("/scene/what-they-need", test_it_tells_what_they_need);
  g_test_add_func ("/scene/agreement", test_a_condition_agrees_with_its_bearers);
  g_test_add_func ("/scene/bearers", test_a_caption_counts_who_bears_a_condition);
  return g_test_run ();
}
