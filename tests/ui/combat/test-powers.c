/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Spells and defences at the table, from the keys, the mouse and the command bar. It is run in
 * English and in French. */

#include "fight/pv-powers.h"
#include "table.h"
#include "ui/combat/pv-panel.h"

#include <glib/gi18n.h>

static const char *
spoken (const char *english, const char *french)
{
  return g_strcmp0 (g_getenv ("LANGUAGE"), "fr") == 0 ? french : english;
}

static void
play_as (const char *name)
{
  pv_selection_select (selection (), fighter (name)->entry, 0);
  pv_selection_run (
      selection (),
      &(PvCommand){ PV_COMMAND_HAND_TURN, .force = true, .entry = fighter (name)->entry }, 1);
  drive_settle ();
}

static void
start (const char *first)
{
  static const char *const cast[] = {
    "'Moukmouk','side':'party','class':'fighter','level':5,'hp':20,'max_hp':40,'ac':3,'weapons':[{'name':'Axe','damage':'1d8','tags':['slashing']}]",
    "'Ysolde','side':'party','class':'mage','level':5,'hp':15,'powers':[{'id':'magic-missile','uses':3},'sleep','fireball']",
    "'Odile','side':'party','class':'cleric','level':4,'hp':24",
    "'Pic','side':'party','class':'thief','level':4,'hp':16,'weapons':[{'name':'Knife','damage':'1d4'}]",
    "'Goblin','count':12,'hd':'1-1','hp':2",
    "'Skeleton','count':4,'hp':8,'tags':['undead'],'defences':[{'against':['slashing'],'takes':'half'}]",
    "'Ghoul','hd':2,'hp':9,'tags':['undead'],'weapons':[{'name':'Claw','damage':'1','thac0':-10,'on_hit':'ghoul-paralysis'}]",
    "'Troll','hd':'6+6','hp':33,'regenerates':{'hp':3,'except':['fire']},'defences':[{'against':['weapon'],'unless':['silver'],'takes':'none'}]",
  };
  g_autoptr (PvEncounter) crypt = pv_encounter_new (&pv_ruleset_adnd2e);

  drive_open_encounter (crypt);
  for (gsize i = 0; i < G_N_ELEMENTS (cast); i++)
    {
      g_autofree char *line = g_strdup_printf ("{'do':'add','name':%s}", cast[i]);

      drive_play (line);
    }
  *pv_encounter_get_random (crypt) = pv_random_from_seed (1);
  drive_play ("{'do':'start'}");
  play_as (first);
}

static int
uses_of (const char *name, const char *id)
{
  return pv_fighter_count_uses (fighter (name), pv_fighter_find_power (fighter (name), id));
}

static const char *
label_of (const char *id)
{
  return pv_power_get_label (pv_book_find (id));
}

static void
click_in (gpointer root, const char *label)
{
  DRIVE_UNTIL (drive_find_label (root, label) != NULL);
  drive_click (drive_find_label (root, label));
}

static void
click_apply (void)
{
  drive_click (drive_find_name (NULL, "apply"));
}

static void
check_fireball (void)
{
  g_assert_cmpint (count_news (PV_EVENT_SAVE), ==, 12);
  g_assert_cmpint (pv_fight_count_standing (fight (), pv_fight_find_entry (fight (), "Goblin")), ==,
                   0);
  g_assert_cmpint (uses_of ("Ysolde", "fireball"), ==, 0);
  g_assert_cmpint (fighter ("Troll")->hp, ==, 33);
  drive_key ("ctrl+z");
}

static void
test_fireball (void)
{
  start ("Ysolde");
  drive_key ("l");
  drive_type (spoken ("fire gob", "boule gob"));
  g_assert_true (drive_shows (NULL, spoken ("save 19+", "JS 19+")));
  g_assert_nonnull (drive_find_label (NULL, _ ("Chance of full effect")));
  drive_screenshot ("power");
  drive_key ("Return Return");
  check_fireball ();

  click_in (card ("Ysolde"), label_of ("fireball"));
  click_card ("Goblin");
  click_apply ();
  check_fireball ();

  say (spoken ("ysolde fire gob 12", "ysolde feu gob 12"));
  check_fireball ();
  say (spoken ("ysolde fireball gob 12", "ysolde lance boule de feu sur gob 12"));
  check_fireball ();
}

static void
check_cure (void)
{
  g_assert_cmpint (fighter ("Moukmouk")->hp, ==, 26);
  drive_key ("ctrl+z");
}

static void
test_cure_from_the_book (void)
{
  start ("Odile");
  drive_key ("l");
  drive_type (spoken ("cure mouk 6", "soins mouk 6"));
  g_assert_null (drive_find_name (NULL, "objection"));
  drive_key ("Return");
  check_cure ();

  drive_click (drive_find_name (NULL, "cast"));
  click_in (drive_find_type (NULL, PV_TYPE_PANEL), label_of ("cure-light-wounds"));
  click_card ("Moukmouk");
  click_apply ();
  g_assert_cmpint (fighter ("Moukmouk")->hp, >, 20);
  drive_key ("ctrl+z");

  say (spoken ("odile cure mouk 6", "odile soins mouk 6"));
  check_cure ();
}

static void
check_turning (void)
{
  g_assert_cmpint (rounds_of ("Skeleton 4", "turned"), ==, 0);
  g_assert_cmpint (rounds_of ("Ghoul", "turned"), ==, 0);
  g_assert_cmpint (rounds_of ("Troll", "turned"), ==, -1);
  drive_key ("ctrl+z");
}

static void
test_turning (void)
{
  start ("Odile");
  drive_key ("l");
  enter (spoken ("turn 14 7", "repousser 14 7"));
  check_turning ();
  say (spoken ("odile turn 14 7", "odile repousse 14 7"));
  check_turning ();
  click_in (card ("Odile"), label_of ("turn-undead"));
  click_apply ();
  g_assert_cmpint (rounds_of ("Skeleton 1", "turned"), ==, 0);
}

static void
test_claw_asks_the_players_save (void)
{
  start ("Ghoul");
  drive_key ("a");
  g_assert_true (drive_shows (NULL, spoken ("save 11+", "JS 11+")));
  g_assert_true (drive_shows (
      NULL, spoken ("Saving throw against paralysis", "Jet de sauvegarde contre la paralysie")));
  enter ("10");
  g_assert_cmpint (rounds_of ("Moukmouk", "paralysed"), >, 2);
  drive_key ("ctrl+z");

  drive_key ("ctrl+k");
  enter ("ghoul > mouk 15");
  enter ("11");
  g_assert_cmpint (fighter ("Moukmouk")->hp, ==, 19);
  g_assert_cmpint (rounds_of ("Moukmouk", "paralysed"), ==, -1);
  drive_key ("ctrl+z");

  gtk_widget_activate_action (card ("Ghoul"), "combat.volley", NULL);
  drive_settle ();
  enter ("2");
  g_assert_cmpint (count_news (PV_EVENT_CONDITION), ==, 1);
}

static void
test_a_rolled_blow_holds_the_turn_back (void)
{
  start ("Troll");
  drive_key ("a n");
  g_assert_cmpint (fight ()->turn, ==, fighter ("Troll")->entry);
  g_assert_true (drive_shows (NULL, spoken ("not applied yet", "pas encore appliqué")));
  drive_screenshot ("held-back");
  drive_key ("Return");
  g_assert_cmpint (count_news (PV_EVENT_ATTACK), ==, 1);
  drive_key ("a n n");
  g_assert_false (drive_shows (NULL, spoken ("not applied yet", "pas encore appliqué")));
}

/* The second die, typed from habit, must not wound the selected card. */
static void
test_a_failed_save_makes_the_next_needless (void)
{
  start ("Ghoul");
  drive_play ("{'do':'edit','who':'Ghoul','routine':['Claw','Claw']}");
  gtk_widget_activate_action (card ("Ghoul"), "combat.volley", NULL);
  drive_settle ();
  g_assert_nonnull (drive_find_label (
      NULL, spoken ("Claw\u00a0×2 · 1 + Paralysis", "Claw\u00a0×2 · 1 + Paralysie")));
  enter ("2");
  enter ("15");
  g_assert_cmpint (rounds_of ("Moukmouk", "paralysed"), >, 2);
  g_assert_cmpint (fighter ("Ghoul")->hp, ==, 9);
}

static void
test_saves_in_a_row_keep_their_heroes (void)
{
  start ("Ghoul");
  drive_play ("{'do':'edit','who':'Ghoul','routine':['Claw','Claw','Claw','Claw']}");
  gtk_widget_activate_action (card ("Ghoul"), "combat.volley", NULL);
  drive_settle ();
  click_in (card ("Pic"), "Pic");
  drive_settle ();
  drive_type ("2 3 4 19 7");
  drive_key ("Return");
  g_assert_cmpint (rounds_of ("Moukmouk", "paralysed"), ==, -1);
  drive_screenshot ("saves-in-a-row");
  drive_key ("BackSpace BackSpace Return");
  g_assert_cmpint (rounds_of ("Moukmouk", "paralysed"), >, 2);
  g_assert_cmpint (rounds_of ("Pic", "paralysed"), >, 2);
}

/* The troll's is rolled; the heroes' are all asked at once. */
static void
test_saves_in_any_order (void)
{
  start ("Ysolde");
  drive_key ("l");
  enter (spoken ("fire mouk troll odile 10", "boule mouk troll odile 10"));
  g_assert_nonnull (drive_find_label (drive_find_type (NULL, PV_TYPE_DICE_FIELDS), "Odile"));
  drive_click (drive_find_type (gtk_widget_get_parent (gtk_widget_get_parent (drive_find_label (
                                    drive_find_type (NULL, PV_TYPE_DICE_FIELDS), "Odile"))),
                                GTK_TYPE_ENTRY));
  enter ("20");
  enter ("2");
  g_assert_cmpint (fighter ("Moukmouk")->hp, ==, 10);
  g_assert_cmpint (fighter ("Odile")->hp, ==, 19);
  g_assert_cmpint (fighter ("Troll")->hp, <, 33);
}

static void
test_damage_follows_the_saves (void)
{
  g_autofree char *fields = NULL;

  start ("Troll");
  drive_play ("{'do':'edit','who':'Troll','powers':['fireball']}");
  drive_key ("l");
  drive_type (spoken ("fire mouk odile", "boule mouk odile"));
  drive_screenshot ("saves");
  fields = drive_dup_texts (drive_find_type (NULL, PV_TYPE_DICE_FIELDS), true);
  g_assert_true (g_pattern_match_simple (
      spoken ("*Moukmouk*Odile*Damage*", "*Moukmouk*Odile*Dégâts*"), fields));
  drive_key ("Escape");
}

static void
test_turning_tells_of_its_count (void)
{
  start ("Odile");
  say (spoken ("odile turn 14 2", "odile repousse 14 2"));
  g_assert_true (
      drive_shows (NULL, spoken ("3 more are beyond that number", "3 autres dépassent ce nombre")));
}

static void
test_drain_tells_of_the_maximum (void)
{
  start ("Ghoul");
  drive_play ("{'do':'edit','who':'Ghoul','powers':['energy-drain']}");
  drive_play ("{'do':'use','who':'Ghoul','power':'energy-drain','targets':['Moukmouk']}");
  g_assert_true (
      drive_shows (NULL, spoken ("Maximum hit points fall by 8, to 32.", "baissent de 8, à 32.")));
}

static void
test_hold_takes_the_waking_first (void)
{
  start ("Odile");
  drive_play ("{'do':'edit','who':'Goblin','tags':['person']}");
  say ("gob 1-9 asleep 9");
  drive_key ("l");
  drive_type ("hold-person gob");
  drive_key ("Return");
  for (int i = 10; i <= 12; i++)
    {
      g_autofree char *name = g_strdup_printf ("Goblin %d", i);
      int count;
      const PvEvent *news = pv_encounter_get_news (encounter (), &count);

      while (count > 0 && g_strcmp0 (news[count - 1].who, name) != 0)
        count--;
      g_assert_cmpint (count, >, 0);
    }
}

static void
test_every_dragon_is_offered (void)
{
  start ("Odile");
  drive_key ("ctrl+k");
  drive_type ("2 dragon");
  drive_screenshot ("dragons");
  drive_click_label (spoken ("Young red dragon", "Jeune dragon rouge"));
  drive_key ("Return");
  g_assert_nonnull (
      pv_fight_find_fighter (fight (), spoken ("Young red dragon 2", "Jeune dragon rouge 2")));
}

static void
test_defences_need_no_step (void)
{
  start ("Moukmouk");
  say ("mouk > skel 1 15 6");
  g_assert_cmpint (fighter ("Skeleton 1")->hp, ==, 5);
  drive_key ("ctrl+z a");
  click_card ("Troll");
  g_assert_true (drive_shows (
      NULL, spoken ("This weapon cannot hurt Troll.", "Cette arme ne peut pas blesser Troll.")));
  drive_key ("Escape");
  say ("troll 10");
  drive_play ("{'do':'end-round'}");
  g_assert_cmpint (fighter ("Troll")->hp, ==, 26);
}

static void
test_torch (void)
{
  start ("Troll");
  enter (spoken ("4 fire", "4 feu"));
  g_assert_cmpint (fighter ("Troll")->burnt, ==, 4);
  say (spoken ("troll 3 fire", "troll 3 de feu"));
  g_assert_cmpint (fighter ("Troll")->burnt, ==, 7);
  drive_click (drive_find_name (NULL, "damage"));
  click_in (drive_find_type (NULL, PV_TYPE_PANEL), "2");
  drive_click (drive_find_name (NULL, "fire"));
  click_apply ();
  g_assert_cmpint (fighter ("Troll")->burnt, ==, 9);
  enter ("+5 temp");
  g_assert_nonnull (drive_find_label (card ("Troll"), "+5"));
}

static void
choose (const char *shown, guint position)
{
  gtk_drop_down_set_selected (
      GTK_DROP_DOWN (gtk_widget_get_ancestor (drive_find_label (NULL, shown), GTK_TYPE_DROP_DOWN)),
      position);
  drive_settle ();
}

static void
test_backstab_halved_by_hand (void)
{
  start ("Pic");
  pv_selection_remember_target (selection (), fighter ("Pic")->entry, fighter ("Ghoul")->id);
  drive_key ("a");
  choose (_ ("Plain attack"), 1);
  choose (_ ("Full damage"), PV_TAKES_HALF);
  enter ("5");
  enter ("3");
  g_assert_cmpint (fighter ("Ghoul")->hp, ==, 9 - 3 * 2 / 2);
  g_assert_cmpint (count_news (PV_EVENT_DEFENCE), ==, 1);
}

static void
test_declaring_and_uses (void)
{
  start ("Ysolde");
  drive_key ("l");
  drive_type ("missile");
  drive_click_label (_ ("Only declare it, for this round"));
  click_apply ();
  say ("ysolde 1");
  g_assert_cmpint (uses_of ("Ysolde", "magic-missile"), ==, 2);
  g_assert_nonnull (drive_find_label (card ("Ysolde"), "●●○"));
  drive_key ("u");
  enter ("3");
  g_assert_cmpint (uses_of ("Ysolde", "magic-missile"), ==, 3);
}

static void
test_players_see_it_land (void)
{
  GtkWidget *stage;

  start ("Ysolde");
  say (spoken ("ysolde sleep gob 5", "ysolde sommeil gob 5"));
  drive_key ("F5");
  DRIVE_UNTIL ((stage = drive_find_type (NULL, g_type_from_name ("PvStage"))) != NULL);
  g_assert_nonnull (drive_find_label (stage, label_of ("sleep")));
  g_assert_true (drive_shows (stage, spoken ("Asleep for 25 rounds", "Endormis pour 25 rounds")));
  drive_play ("{'do':'use','who':'Odile','power':'hold-person','targets':['Troll'],'force':true}");
  g_assert_nonnull (drive_find_label (stage, _ ("No effect")));
  drive_play ("{'do':'end-round'}");
  g_assert_null (drive_find_label (stage, _ ("No effect")));
  drive_key ("F5");
}

static float
find_apply (void)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (drive_find_name (NULL, "apply"),
                                            GTK_WIDGET (drive_window ()), &bounds));
  return bounds.origin.y;
}

static void
test_apply_stays_under_the_pointer (void)
{
  float place;

  start ("Moukmouk");
  drive_key ("a");
  place = find_apply ();
  drive_type ("20");
  g_assert_cmpfloat (find_apply (), ==, place);
  drive_key ("Return");
  drive_type ("20");
  g_assert_cmpfloat (find_apply (), ==, place);
  drive_key ("Escape");
}

static void
test_words_agree (void)
{
  start ("Odile");
  drive_play ("{'do':'edit','who':'Odile','feminine':true}");
  say ("odile dazed 2");
  g_assert_true (drive_shows (
      NULL, spoken ("Odile is dazed for 2 rounds.", "Odile est étourdie pendant 2 rounds.")));
  g_assert_nonnull (drive_find_label (card ("Odile"), spoken ("Dazed 2", "Étourdie 2")));
  say ("odile not dazed");
  g_assert_true (
      drive_shows (NULL, spoken ("Odile is no longer dazed.", "Odile n’est plus étourdie.")));
  pv_selection_select (selection (), fighter ("Odile")->entry, 0);
  drive_settle ();
  g_assert_true (drive_shows (NULL, spoken ("Cleric 4", "Prêtresse 4")));
  say ("skeleton 30");
  g_assert_nonnull (drive_find_label (card ("Skeleton"), spoken ("Dead", "Morts")));
  open_sample ("ford");
  say ("aude dazed 2");
  g_assert_nonnull (drive_find_label (card (spoken ("Sister Aude", "Sœur Aude")),
                                      spoken ("Dazed 2", "Étourdie 2")));
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/powers/fireball", test_fireball);
  g_test_add_func ("/powers/cure-from-the-book", test_cure_from_the_book);
  g_test_add_func ("/powers/turning", test_turning);
  g_test_add_func ("/powers/claw-asks-the-players-save", test_claw_asks_the_players_save);
  g_test_add_func ("/powers/held-back", test_a_rolled_blow_holds_the_turn_back);
  g_test_add_func ("/powers/needless-save", test_a_failed_save_makes_the_next_needless);
  g_test_add_func ("/powers/saves-in-a-row", test_saves_in_a_row_keep_their_heroes);
  g_test_add_func ("/powers/saves-in-any-order", test_saves_in_any_order);
  g_test_add_func ("/powers/damage-follows-the-saves", test_damage_follows_the_saves);
  g_test_add_func ("/powers/turning-tells-of-its-count", test_turning_tells_of_its_count);
  g_test_add_func ("/powers/drain-tells-of-the-maximum", test_drain_tells_of_the_maximum);
  g_test_add_func ("/powers/hold-takes-the-waking-first", test_hold_takes_the_waking_first);
  g_test_add_func ("/powers/every-dragon-is-offered", test_every_dragon_is_offered);
  g_test_add_func ("/powers/defences-need-no-step", test_defences_need_no_step);
  g_test_add_func ("/powers/torch", test_torch);
  g_test_add_func ("/powers/backstab-halved-by-hand", test_backstab_halved_by_hand);
  g_test_add_func ("/powers/declaring-and-uses", test_declaring_and_uses);
  g_test_add_func ("/powers/players-see-it-land", test_players_see_it_land);
  g_test_add_func ("/powers/apply-stays", test_apply_stays_under_the_pointer);
  g_test_add_func ("/powers/words-agree", test_words_agree);
  return g_test_run ();
}
