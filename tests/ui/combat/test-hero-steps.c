/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A hero's tasks, each in as few steps as the manual says, in the language of the run. A step is a
 * key, a click, or what is typed in one go. */

#include "table.h"

#include "base/pv-built-in.h"

static int steps;

static const char *
either (const char *english, const char *french)
{
  return g_str_equal (pv_built_in_get_language (), "fr") ? french : english;
}

static void
press (const char *key)
{
  drive_key (key);
  steps++;
}

static void
type (const char *english, const char *french)
{
  drive_type (either (english, french));
  steps++;
}

static void
click (const char *english, const char *french)
{
  drive_click_label (either (english, french));
  steps++;
}

static void
command (const char *english, const char *french)
{
  press ("ctrl+k");
  type (english, french);
  press ("Return");
}

/* The panel is closed, and the task took @most steps at most. */
static void
finish (int most)
{
  g_assert_null (drive_find_name (NULL, "apply"));
  g_assert_cmpint (steps, <=, most);
  steps = 0;
}

static void
test_a_party_of_five (void)
{
  drive_open_encounter (pv_encounter_new (&pv_ruleset_adnd2e));
  press ("ctrl+k");
  type (
      "Gontran, dwarf fighter 6, Str 18/65, AC 1, 52 hp, long sword +2 specialised, 2 potions of healing, 64000 xp",
      "Gontran, guerrier nain 6, For 18/65, CA 1, 52 pv, epee longue +2 specialise, 2 potions de soins, 64000 px");
  g_assert_true (drive_shows (NULL, either ("Potion of healing ×2", "Potion de soins ×2")));
  drive_screenshot (either ("hero-line-en", "hero-line-fr"));
  press ("Return");
  command ("Mae, mage 6, 15 hp, wand of magic missiles; sleep, fireball",
           "Mae, magicienne 6, 15 pv, baguette de projectiles magiques ; sommeil, boule de feu");
  command ("Aude, cleric 3, 18 hp; bless", "Aude, clerc 3, 18 pv ; benediction");
  command ("Pic, thief 5, 20 hp, dagger, locks 45", "Pic, voleur 5, 20 pv, dague, serrures 45");
  command ("Zed, mage 1, 4 hp; sleep", "Zed, mage 1, 4 pv ; sommeil");
  finish (20);
  g_assert_cmpint (fight ()->n_fighters, ==, 5);
  g_assert_cmpint (fighter ("Mae")->figures->n_powers, ==, 3);
  g_assert_cmpstr (fighter ("Aude")->sheet->powers.items[0].id, ==, "bless");
  g_assert_cmpint (fighter ("Gontran")->sheet->weapons.items[0].magic, ==, 2);
  drive_play ("{'do':'add','name':'Ogre','hp':60,'ac':5,'items':['ring-of-protection']}");
}

static void
test_a_potion_and_a_wand (void)
{
  drive_play ("{'do':'damage','who':'Gontran','amount':20}");
  click_card ("Gontran");
  click ("Potion of healing", "Potion de soins");
  type ("5", "5");
  drive_screenshot (either ("potion-en", "potion-fr"));
  press ("Return");
  finish (3);
  g_assert_cmpint (fighter ("Gontran")->hp, ==, 32 + 7);
  g_assert_cmpint (pv_fighter_count_item (fighter ("Gontran"), 0), ==, 1);
  command ("mae wand ogre 3", "mae baguette ogre 3");
  finish (3);
  g_assert_cmpint (fighter ("Ogre")->hp, ==, 56);
}

static void
test_checks (void)
{
  command ("pic locks 45", "pic serrures 45");
  finish (3);
  g_assert_cmpint (count_news (PV_EVENT_CHECK), ==, 1);
  command ("party dex", "groupe dex");
  finish (3);
  g_assert_cmpint (count_news (PV_EVENT_CHECK), ==, 5);
  click_card ("Pic");
  drive_screenshot (either ("thief-en", "thief-fr"));
  click ("Check", "Test");
  type ("climb 3", "grimper 3");
  drive_screenshot (either ("check-en", "check-fr"));
  press ("Return");
  finish (3);
  g_assert_cmpint (count_news (PV_EVENT_CHECK), ==, 1);
}

static void
test_a_backstab (void)
{
  click ("Backstab ×3", "Attaque dans le dos ×3");
  g_assert_true (drive_shows (NULL, "×3"));
  type ("10 4", "10 4");
  drive_screenshot (either ("backstab-en", "backstab-fr"));
  press ("Return");
  finish (4);
  g_assert_cmpint (fighter ("Ogre")->hp, ==, 56 - 12);
}

static void
test_a_level (void)
{
  click_card ("Gontran");
  click ("Rise a Level", "Monter d’un niveau");
  type ("7", "7");
  press ("Return");
  finish (3);
  g_assert_cmpint (fighter ("Gontran")->max_hp, ==, 59);
}

static void
test_three_casters_declare (void)
{
  drive_play (
      "{'do':'start','rolls':{'initiative':{'Mae':1,'Aude':8,'Zed':8,'Pic':8,'Gontran':8,'Ogre':8}}}");
  command ("mae declares fireball, aude bless, zed sleep",
           "mae annonce boule de feu, aude benediction, zed sommeil");
  finish (5);
  g_assert_cmpint (count_news (PV_EVENT_DECLARED), ==, 3);
  click_card ("Mae");
  press ("l");
  drive_type ("20");
  g_assert_true (
      drive_shows (NULL, either ("In melee there: Pic", "En mêlée à cet endroit\u00a0: Pic")));
  drive_key ("alt+m");
  drive_screenshot (either ("melee-en", "melee-fr"));
  g_assert_true (drive_shows (NULL, either ("save 13+", "JS 13+")));
  drive_key ("alt+m");
  press ("Return");
  finish (2);
  g_assert_cmpint (count_news (PV_EVENT_USED), ==, 1);
}

static void
test_loot (void)
{
  drive_play ("{'do':'damage','who':'Ogre','amount':90}");
  gtk_widget_activate_action (card ("Gontran"), "combat.summary", NULL);
  drive_settle ();
  drive_screenshot (either ("loot-en", "loot-fr"));
  click ("Ring of protection +1", "Anneau de protection +1");
  g_assert_cmpint (fighter ("Gontran")->sheet->items.count, ==, 2);
  g_assert_cmpint (fighter ("Ogre")->sheet->items.count, ==, 0);
  drive_key ("Escape");
  say (either ("120 gp", "120 po"));
  say (either ("pic gets potion from gontran", "pic recoit potion de gontran"));
  g_assert_cmpint (fight ()->purse.coins[PV_COIN_GOLD], ==, 120);
  g_assert_cmpint (fighter ("Pic")->sheet->items.count, ==, 1);
}

static void
test_an_evening (void)
{
  test_a_party_of_five ();
  test_a_potion_and_a_wand ();
  test_checks ();
  test_a_backstab ();
  test_a_level ();
  test_three_casters_declare ();
  test_loot ();
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/heroes/an-evening", test_an_evening);
  return g_test_run ();
}
