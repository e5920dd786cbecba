/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pv-error.h"
#include "command-bar/pv-phrase.h"
#include "encounter/pv-encounter.h"
#include "fight/pv-powers.h"

static void
say (PvEncounter *encounter, const char *text, const char *expected)
{
  g_autoptr (PvBestiary) bestiary = pv_bestiary_new ("en");
  PvLexicon lexicon = { pv_encounter_get_fight (encounter), NULL, bestiary };
  g_autoptr (GError) error = NULL;
  g_autoptr (PvPhrase) phrase = pv_phrase_read (text, &lexicon, &error);
  g_autofree char *told = NULL;
  PvDiceSource dice = { pv_encounter_get_random (encounter) };
  const PvEvent *news;
  int count;

  g_assert_no_error (error);
  dice.given = (PvRoll *)(gpointer)phrase->rolls->data;
  dice.n_given = (int)phrase->rolls->len;
  pv_encounter_apply (encounter, (PvCommand *)(gpointer)phrase->commands->data,
                      (int)phrase->commands->len, &dice, NULL, &error);
  g_assert_no_error (error);
  news = pv_encounter_get_news (encounter, &count);
  told = pv_events_describe (news, count);
  if (expected != NULL && !g_pattern_match_simple (expected, told))
    g_assert_cmpstr (told, ==, expected);
}

static PvEncounter *
new_brawl (void)
{
  PvEncounter *encounter = pv_encounter_new (&pv_ruleset_adnd2e);

  *pv_encounter_get_random (encounter) = pv_random_from_seed (1);
  say (encounter, "1 moukmouk ac4 hp40 thac0 12 1d8", NULL);
  say (encounter, "1 Orc CA 6 pv30", NULL);
  say (encounter, "1 orc hp30", NULL);
  say (encounter, "ogre", NULL);
  say (encounter, "30 gobelins", NULL);
  return encounter;
}

static void
test_what_a_game_master_says (void)
{
  static const char *const cases[][2] = {
    { "orc 2 -7", "Orc 2 loses 7 hit points." },
    { "ORC 7", "Orc loses 7 hit points." },
    { "orc 2 +5", "Orc 2 regains 5 hit points." },
    { "ogre sonné 2", "Ogre is stunned for 2 rounds." },
    { "ogre not stun", "Ogre is no longer stunned." },
    { "mouk ETOURDIE 1", "Moukmouk is dazed for 1 round." },
    { "mouk plus étourdi", "Moukmouk is no longer dazed." },
    { "mouk>orc 6 3", "Moukmouk hits Orc (6, needing 6). Orc loses 3 hit points." },
    { "mouk > orc 2 5", "Moukmouk misses Orc 2 (5, needing 6)." },
    { "mouk attaque orc 2 5", "Moukmouk misses Orc 2 (5, needing 6)." },
    { "mouk prayer, +1 to attack, 5 rounds", "“Prayer” affects Moukmouk for 5 rounds." },
    { "ogre pray 2", "“Prayer” affects Ogre for 2 rounds." },
    { "ogre bless", "Ogre is blessed." },
    { "ogre souffle", "Ogre *save* against breath (*, needing 13)." },
    { "gob 1-3 sleep 4",
      "Goblin 1 is asleep for 4 rounds. Goblin 2*Goblin 3 is asleep for 4 rounds." },
    { "gob 21 sort demi",
      "Saving throws made against spells: * out of 30. 21 damage to 30 targets. 30 of them fall.*" },
    { "gob 40 sort demi", "20 damage to 1 target." },
    { "gob 40 sort demi", "Nobody is left there to harm." },
  };
  g_autoptr (PvEncounter) encounter = new_brawl ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    say (encounter, cases[i][0], cases[i][1]);
}

static void
test_adding (void)
{
  g_autoptr (PvEncounter) encounter = new_brawl ();
  const PvFight *fight = pv_encounter_get_fight (encounter);
  const PvFighter *drunk;

  say (encounter, "8 drunks ac10 hp4 1d2", NULL);
  drunk = pv_fight_find_fighter (fight, "Drunk 8");
  g_assert_cmpint (drunk->hp, ==, 4);
  g_assert_cmpint (drunk->figures->armour_class, ==, 10);
  g_assert_cmpint (drunk->sheet->weapons.items[0].damage.terms[0].sides, ==, 2);
  say (encounter, "2d4 loups", NULL);
  g_assert_nonnull (pv_fight_find_fighter (fight, "Wolf 2"));
  g_assert_null (pv_fight_find_fighter (fight, "Wolf 9"));
}

static int
rounds_of (PvEncounter *encounter, const char *name, const char *id)
{
  const PvFighter *fighter = pv_fight_find_fighter (pv_encounter_get_fight (encounter), name);

  for (int i = 0; i < fighter->n_conditions; i++)
    if (g_str_equal (fighter->conditions[i].kind->id, id))
      return fighter->conditions[i].rounds;
  return -1;
}

static void
test_a_power_finds_its_own_targets (void)
{
  g_autoptr (PvEncounter) encounter = pv_encounter_new (&pv_ruleset_adnd2e);

  say (encounter, "Odile, cleric 5, 24 hp, remove paralysis", NULL);
  say (encounter, "Pic, thief 4, 16 hp", NULL);
  say (encounter, "Ysolde, mage 5, 14 hp, 45000 xp, burning hands", NULL);
  say (encounter, "pic paralysed 5", NULL);
  say (encounter, "odile casts remove paralysis", "*Pic is no longer paralysed*");
  say (encounter, "ysolde rises 3", "*level 6*room for 1 more spell a day*");
  say (encounter, "troll", NULL);
  say (encounter, "troll 70", NULL);
  g_assert_true (
      pv_fighter_will_rise (pv_fight_find_fighter (pv_encounter_get_fight (encounter), "Troll")));
  say (encounter, "ysolde casts burning hands", "*Troll loses*");
}

static void
test_a_modules_condition_is_cleared_by_name (void)
{
  g_autoptr (PvEncounter) encounter = new_brawl ();
  g_autoptr (PvConditionKind) glued = pv_condition_kind_new ("own-glued", "1 foot glued");
  g_autoptr (PvPower) spit = pv_power_new ("own-spit");
  const PvFight *fight = pv_encounter_get_fight (encounter);
  PvId hero = pv_fight_find_fighter (fight, "Moukmouk")->id;

  pv_items_append (&spit->effects, &pv_effect_record,
                   &(PvEffect){ PV_EFFECT_CONDITION, .condition = glued });
  g_assert_true (pv_encounter_apply (
      encounter,
      &(PvCommand){ PV_COMMAND_USE, .force = true, .who = pv_fight_find_fighter (fight, "Ogre")->id,
                    .targets = &hero, .n_targets = 1, .use = { .id = spit->id, .power = spit } },
      1, NULL, NULL, NULL));
  g_assert_cmpint (rounds_of (encounter, "Moukmouk", "own-glued"), ==, 0);
  say (encounter, "mouk not 1 foot", NULL);
  g_assert_cmpint (rounds_of (encounter, "Moukmouk", "own-glued"), ==, -1);
}

static void
test_missiles_go_where_they_are_named (void)
{
  g_autoptr (PvEncounter) encounter = new_brawl ();

  say (encounter, "Ysolde, mage 5, 14 hp, magic missile", NULL);
  say (encounter, "ysolde casts magic missile ogre, orc 2, orc 2 3 1 2",
       "*Ogre loses 4 hit points. Orc 2 loses 2 hit points. Orc 2 loses 3 hit points.");
}

static void
test_numbers_are_of_one_horde (void)
{
  g_autoptr (PvEncounter) encounter = pv_encounter_new (&pv_ruleset_adnd2e);

  say (encounter, "4 goblin archers", NULL);
  say (encounter, "8 goblins", NULL);
  say (encounter, "gob 1-5 sleep 25", NULL);
  g_assert_cmpint (rounds_of (encounter, "Goblin 5", "asleep"), ==, 25);
  g_assert_cmpint (rounds_of (encounter, "Goblin archer 1", "asleep"), ==, -1);
  say (encounter, "gob bless 2", NULL);
  g_assert_cmpint (rounds_of (encounter, "Goblin 8", "blessed"), ==, 2);
  say (encounter, "arch 2-3 bless 1", NULL);
  g_assert_cmpint (rounds_of (encounter, "Goblin archer 3", "blessed"), ==, 1);

  say (encounter, "3 goblin scouts", NULL);
  say (encounter, "gob 1-5 stun 2", NULL);
  g_assert_cmpint (rounds_of (encounter, "Goblin 5", "stunned"), ==, 2);
  g_assert_cmpint (rounds_of (encounter, "Goblin scout 1", "stunned"), ==, -1);
}

static void
test_lists_of_targets (void)
{
  g_autoptr (PvEncounter) encounter = new_brawl ();

  say (encounter, "ogre, goblin 2-7 17 spell half",
       "*Saving throws made against spells: * out of 7.*");
  say (encounter, "mouk et orc 2, orc, mouk stun 2",
       "Moukmouk is *Orc 2 is *Orc is stunned for 2 rounds.");
  say (encounter, "mouk, bless 3", "Moukmouk is blessed for 3 rounds.");
}

static void
test_words_that_are_not_badges (void)
{
  g_autoptr (PvEncounter) encounter = new_brawl ();
  const PvFight *fight = pv_encounter_get_fight (encounter);
  g_autoptr (PvSheet) borin = pv_sheet_new ("Borin");

  borin->class = PV_CLASS_FIGHTER;
  pv_encounter_apply (encounter, &(PvCommand){ PV_COMMAND_ADD, .add = { borin, 1 } }, 1, NULL, NULL,
                      NULL);
  say (encounter, "borin level 4", NULL);
  g_assert_cmpint (pv_fight_find_fighter (fight, "Borin")->sheet->level, ==, 4);
  g_assert_cmpint (pv_fight_find_fighter (fight, "Borin")->n_conditions, ==, 0);
  say (encounter, "orc 2 ca 3 pv 12", NULL);
  g_assert_cmpint (pv_fight_find_fighter (fight, "Orc 2")->figures->armour_class, ==, 17);
  g_assert_cmpint (pv_fight_find_fighter (fight, "Orc 2")->hp, ==, 12);
  g_assert_cmpint (pv_fight_find_fighter (fight, "Orc 2")->max_hp, ==, 30);

  say (encounter, "borin paralysed 1d6+2", NULL);
  g_assert_cmpint (rounds_of (encounter, "Borin", "paralysed"), >=, 3);
  g_assert_cmpint (rounds_of (encounter, "Borin", "paralysed"), <=, 8);
  say (encounter, "ogre paralysé 2 tours", NULL);
  g_assert_cmpint (rounds_of (encounter, "Ogre", "paralysed"), ==, 20);

  say (encounter, "mouk dead", NULL);
  g_assert_cmpint (pv_fight_find_fighter (fight, "Moukmouk")->status, ==, PV_STATUS_DEAD);
  say (encounter, "orc js mort", "Orc *save*");
  say (encounter, "ogre mort", NULL);
  g_assert_cmpint (pv_fight_find_fighter (fight, "Ogre")->status, ==, PV_STATUS_DEAD);

  say (encounter, "10 minutes", NULL);
  say (encounter, "torch 6 turns", NULL);
  g_assert_cmpint (fight->timers[0].rounds, ==, 10);
  g_assert_cmpstr (fight->timers[1].name, ==, "Torch");
  g_assert_cmpint (fight->timers[1].rounds, ==, 60);
}

static void
test_creatures_of_ones_own (void)
{
  g_autoptr (PvEncounter) encounter = new_brawl ();
  const PvFight *fight = pv_encounter_get_fight (encounter);
  const PvFighter *archer;

  say (encounter, "barkeep ac9 hp12 1d6", NULL);
  g_assert_cmpint (pv_fight_find_fighter (fight, "Barkeep")->hp, ==, 12);
  say (encounter, "4 goblin archers", NULL);
  archer = pv_fight_find_fighter (fight, "Goblin archer 4");
  g_assert_cmpint (archer->figures->armour_class, ==, 14);
  g_assert_cmpint (archer->sheet->weapons.items[0].kind, ==, PV_WEAPON_MISSILE);
}

static void
test_what_is_new_says_so (void)
{
  static const char *const cases[][2] = {
    { "ogre stunned", NULL },
    { "6 gob", NULL },
    { "2 archers goblins", "“Archer goblin” is a new creature, with the figures of “Goblin”." },
    { "ogre grumpy 2", "“Grumpy” is a new condition: a badge, with no effect." },
    { "ogre prayer +1", "“Prayer” is a new condition, with only the effect that you give it." },
    { "3 snarks hp3", "“Snark” is a new creature." },
    { "4 goblin archers", "“Goblin archer” is a new creature, with the figures of “Goblin”." },
  };
  g_autoptr (PvEncounter) encounter = new_brawl ();
  g_autoptr (PvBestiary) bestiary = pv_bestiary_new ("en");
  PvLexicon lexicon = { pv_encounter_get_fight (encounter), NULL, bestiary };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PvPhrase) phrase = pv_phrase_read (cases[i][0], &lexicon, NULL);

      g_assert_cmpstr (phrase->novelty, ==, cases[i][1]);
    }
}

/* As a new condition, the players would read it. */
static void
test_a_spell_on_nobody_is_no_condition (void)
{
  g_autoptr (PvEncounter) encounter = new_brawl ();
  g_autoptr (PvSheet) mage = pv_sheet_new ("Warlock");
  g_autoptr (PvPhrase) phrase = NULL;
  g_autoptr (GError) error = NULL;

  mage->class = PV_CLASS_MAGE;
  mage->level = 5;
  g_assert_true (pv_encounter_apply (encounter, &(PvCommand){ PV_COMMAND_ADD, .add = { mage } }, 1,
                                     NULL, NULL, NULL));
  phrase = pv_phrase_read ("warlock charm person zzz",
                           &(PvLexicon){ pv_encounter_get_fight (encounter) }, &error);
  g_assert_null (phrase);
  g_assert_cmpstr (error->message, ==, "“zzz” is neither a target nor a die of “Charm person”.");
}

static void
test_dice_and_nonsense (void)
{
  static const char *const nonsense[] = {
    "zzz 7",          "orc >",    "orc > zzz", "6",           "0 gob",        "2 rats hp4 x",
    "orc 1 2 3",      "orc half", "orc save",  "gob 21 half", "orc stun 2 3", "orc stun 2 weeks",
    "orc not grumpy", "zzz 1d6",  "orc ac3 x"
  };
  g_autoptr (PvEncounter) encounter = new_brawl ();
  PvLexicon lexicon = { pv_encounter_get_fight (encounter) };
  g_autoptr (PvPhrase) roll = pv_phrase_read ("3d6 + 2", &lexicon, NULL);

  g_assert_cmpint (roll->dice.bonus, ==, 2);
  for (gsize i = 0; i < G_N_ELEMENTS (nonsense); i++)
    {
      g_autoptr (GError) error = NULL;

      g_test_message ("%s", nonsense[i]);
      g_assert_null (pv_phrase_read (nonsense[i], &lexicon, &error));
      g_assert_error (error, PV_ERROR, PV_ERROR_INVALID);
    }
}

static void
test_a_breath_is_not_a_save (void)
{
  g_autoptr (PvEncounter) encounter = new_brawl ();
  g_autoptr (PvBestiary) bestiary = pv_bestiary_new ("en");
  PvLexicon lexicon = { pv_encounter_get_fight (encounter), NULL, bestiary };
  g_autoptr (PvPhrase) phrase = NULL;

  say (encounter, "1 young white dragon", NULL);
  say (encounter, "young save breath", "* against breath *");
  phrase = pv_phrase_read ("young breath", &lexicon, NULL);
  g_assert_nonnull (phrase);
  g_assert_cmpint (g_array_index (phrase->commands, PvCommand, 0).type, ==, PV_COMMAND_USE);
}

static void
test_what_is_shown_can_be_typed (void)
{
  static const char *const cases[][2] = {
    { "orc se rend", "surrendered" }, { "gob fuient", "fleeing" },
    { "mouk rapidité", "hasted" },    { "orc flees", "fleeing" },
    { "drunks dorment", "asleep" },   { "goblin archers sonnés", "stunned" },
  };
  g_autoptr (PvEncounter) encounter = new_brawl ();
  PvLexicon lexicon = { pv_encounter_get_fight (encounter) };
  g_autofree char *shown = NULL;

  say (encounter, "8 drunks ac10 hp4", NULL);
  say (encounter, "6 goblin archers", NULL);
  shown = pv_fight_name_entry (lexicon.fight, pv_fight_find_entry (lexicon.fight, "Goblin archer"));
  g_assert_cmpstr (shown, ==, "Goblin archers");
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PvPhrase) phrase = pv_phrase_read (cases[i][0], &lexicon, NULL);

      g_assert_cmpstr (g_array_index (phrase->commands, PvCommand, 0).condition.kind->id, ==,
                       cases[i][1]);
    }
}

static void
test_heroes_and_their_things (void)
{
  static const char *const cases[][2] = {
    { "Pic, thief 5, Dex 16, 20 hp, locks 45, 20000 xp", NULL },
    { "pic locks -5 41", "Pic fails a check (Open locks): 41, for 40 or less." },
    { "pic test de dex 16", "Pic passes a check (Dexterity): 16, for 16 or less." },
    { "pic gets 3 torches", "Pic receives: Torch ×3." },
    { "ogre gets 2 torches from pic", "Ogre receives from Pic: Torch ×2." },
    { "pic reçoit potion de soins", "Pic receives: Potion of healing." },
    { "pic rises 4",
      "Pic rises to level 6, and gains 4 hp. Share 30 new points among the skills, on the sheet." },
    { "120 gp", "Into the purse: 120\u00a0gp." },
    { "-20 po", "Out of the purse: 20\u00a0gp." },
    { "-15 sp", "Out of the purse: 2\u00a0gp. Into the purse: 5\u00a0sp." },
    { "-50 cp", "Out of the purse: 5\u00a0sp." },
    { "mage level 7", NULL },
  };
  g_autoptr (PvEncounter) encounter = new_brawl ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    say (encounter, cases[i][0], cases[i][1]);
  g_assert_false (
      pv_fight_find_fighter (pv_encounter_get_fight (encounter), "Mage")->figures->in_party);
}

static void
test_natural_sentences (void)
{
  static const char *const cases[][2] = {
    { "Brune, cleric 3, AC 4, 20 hp, 4 potions of healing, mace", NULL },
    { "Fouine, thief 3, AC 7, 12 hp, dagger, sling, potion of invisibility", NULL },
    { "brune donne potion de soins à mouk", "Moukmouk receives from Brune: Potion of healing." },
    { "brune gives 2 potions to the ogre", "Ogre receives from Brune: Potion of healing ×2." },
    { "ogre gives mouk his potion", "Moukmouk receives from Ogre: Potion of healing." },
    { "brune boit potion de soins 7", "*Potion of healing*" },
    { "brune -15", NULL },
    { "brune gets potion of healing", NULL },
    { "brune drinks potion of healing 3 2", "*Brune regains 7 hit points*" },
    { "fouine > gob 1 fronde 2", "Fouine misses Goblin 1 (2, *" },
    { "fouine gets potion of zeal and zest", NULL },
    { "fouine drinks potion of zeal", "Fouine uses*Potion of zeal and zest*" },
    { "fouine gets potion de force de géant", "Fouine receives: Potion of hill giant strength." },
    { "fouine drinks potion of hill", "*“Giant strength” affects Fouine for *" },
    { "Zed, mage 5, AC 9, 12 hp; lightning bolt, magic missile", NULL },
    { "zed missile mouk 7", "*Moukmouk loses 3 hit*Moukmouk loses 3 hit*Moukmouk loses 4 hit*" },
    { "zed casts foudre ogre", "Zed casts “Lightning bolt” on Ogre.*" },
    { "2 zombis ac8 hp9 1d8", NULL },
    { "2 grues ac8 hp9 1d8", NULL },
    { "1 grue", NULL },
    { "grue 3 -9", "Grue 3 loses 9 hit points. Grue 3 goes down.*" },
    { "zombie 2 -3", "Zombi* 2 loses 3 hit points." },
    { "brune gives mace to fouine", "Fouine receives from Brune: mace." },
    { "brune gets shield +1",
      "Brune receives: Shield +1. Its magic now counts in the armour class." },
    { "brune reçoit cotte de mailles +1",
      "Brune receives: Chain mail +1. If it is worn, change the armour class on the sheet." },
  };
  static const char *const refused[][2] = {
    { "fouine boit potion de soins 7",
      "Fouine has no spell, power or item named “potion de soins”." },
    { "fouine drinks potion of zest 7",
      "Fouine has no spell, power or item named “potion of zest”." },
    { "fouine > orc axe 12", "Fouine has no weapon named “axe”." },
    { "fouine gives torch to brune", "Fouine carries no such thing." },
    { "fouine donne potion", "Type what is given, then “to” and who gets it." },
  };
  g_autoptr (PvEncounter) encounter = new_brawl ();
  PvLexicon lexicon = { pv_encounter_get_fight (encounter) };
  g_autoptr (PvPhrase) shot = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    say (encounter, cases[i][0], cases[i][1]);
  g_assert_cmpint (pv_fight_find_fighter (lexicon.fight, "Brune")->figures->armour_class, ==, 17);
  shot = pv_phrase_read ("fouine > orc 2 avec sa fronde 12", &lexicon, NULL);
  g_assert_cmpstr (g_array_index (shot->commands, PvCommand, 0).weapon, ==, "sling");
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (pv_phrase_read (refused[i][0], &lexicon, &error));
      g_assert_cmpstr (error->message, ==, refused[i][1]);
    }
  say (encounter, "brune gets sling from fouine", "*");
  g_assert_cmpint (
      pv_sheet_find_weapon (pv_fight_find_fighter (lexicon.fight, "Brune")->sheet, "sling"), >=, 0);
  g_assert_cmpint (
      pv_sheet_find_weapon (pv_fight_find_fighter (lexicon.fight, "Fouine")->sheet, "sling"), <, 0);
}

static void
test_a_throw_in_the_d20_game (void)
{
  g_autoptr (PvEncounter) encounter = pv_encounter_new (&pv_ruleset_osr);

  say (encounter, "Pic, fighter 1, Str 18, Dex 14, 9 hp, holy water", NULL);
  say (encounter, "1 skeleton ac15", NULL);
  say (encounter, "pic holy water skel 2", "*(2, needing 12)*");
}

static void
test_a_line_from_a_module (void)
{
  g_autoptr (PvEncounter) encounter = pv_encounter_new (&pv_ruleset_osr);
  PvLexicon lexicon = { pv_encounter_get_fight (encounter) };
  g_autoptr (PvPhrase) added = pv_phrase_read ("Zik HD 3 AC 2 1d6 zap gun hp9", &lexicon, NULL);
  const PvSheet *sheet = g_array_index (added->commands, PvCommand, 0).add.sheet;
  g_autoptr (PvPhrase) given = NULL;

  g_assert_cmpint (sheet->armour_class, ==, 18);
  g_assert_cmpint (sheet->hp.dice.bonus, ==, 9);
  g_assert_cmpstr (sheet->weapons.items[0].name, ==, "zap gun");
  g_assert_cmpstr (added->novelty, ==,
                   "“Zik” is a new creature. AC 2 is read as descending, and becomes 18.");
  say (encounter, "Bran, fighter 3, AC 3, 21 hp", NULL);
  g_assert_cmpint (
      pv_fight_find_fighter (pv_encounter_get_fight (encounter), "Bran")->figures->armour_class, ==,
      17);
  say (encounter, "zik ac10", NULL);
  g_assert_cmpint (pv_fight_find_fighter (lexicon.fight, "Zik")->figures->armour_class, ==, 10);
  given = pv_phrase_read ("zik gets zap gun 1d6, 20 charges", &lexicon, NULL);
  g_assert_nonnull (strstr (given->novelty, "Each attack with the weapon spends a charge."));
}

static void
test_a_weapon_keeps_its_charges (void)
{
  g_autoptr (PvEncounter) encounter = new_brawl ();
  const PvFight *fight = pv_encounter_get_fight (encounter);

  say (encounter, "mouk gets staff +3 (12 charges)", NULL);
  say (encounter, "mouk > ogre staff 10 1", NULL);
  g_assert_cmpint (pv_fighter_count_item (pv_fight_find_fighter (fight, "Moukmouk"), 0), ==, 11);
  say (encounter, "mouk gets staff of striking 5 charges", NULL);
  g_assert_cmpint (pv_fighter_count_item (pv_fight_find_fighter (fight, "Moukmouk"), 1), ==, 5);
  say (encounter, "orc gets wand of fire", NULL);
  say (encounter, "orc wand of fire ogre",
       "*Wand of fire: a use spends 2 charges, and 18 are left.");
}

static void
test_a_name_makes_no_new_condition (void)
{
  static const char *const slips[] = { "mouk X ogre 15", "mouk ogre 15", "mouk hits gob 3",
                                       "mouk < orc" };
  g_autoptr (PvEncounter) encounter = new_brawl ();
  PvLexicon lexicon = { pv_encounter_get_fight (encounter) };

  for (gsize i = 0; i < G_N_ELEMENTS (slips); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (PvPhrase) phrase = pv_phrase_read (slips[i], &lexicon, &error);

      g_assert_error (error, PV_ERROR, PV_ERROR_INVALID);
    }
  say (encounter, "mouk mark of the owl 15", "“Mark of the owl” affects Moukmouk for 15 rounds.");
}

static void
test_a_group_leaves_out_its_dead (void)
{
  g_autoptr (PvEncounter) encounter = new_brawl ();

  say (encounter, "gob 2 dead", NULL);
  say (encounter, "gob 1-3 stun 2",
       "Goblin 1 is stunned for 2 rounds. Goblin 3 is stunned for 2 rounds.");
  say (encounter, "foes bless 2", NULL);
  g_assert_cmpint (rounds_of (encounter, "Goblin 2", "blessed"), ==, -1);
  g_assert_cmpint (rounds_of (encounter, "Goblin 3", "blessed"), ==, 2);
}

static void
test_the_dead_check_no_morale (void)
{
  g_autoptr (PvEncounter) encounter = pv_encounter_new (&pv_ruleset_osr);
  g_autofree char *told = NULL;
  const PvEvent *news;
  int count;

  say (encounter, "4 goblins", NULL);
  say (encounter, "gob 1 dead", "*Time for a morale check*");
  say (encounter, "gob 2-4 dead", NULL);
  news = pv_encounter_get_news (encounter, &count);
  told = pv_events_describe (news, count);
  g_assert_null (strstr (told, "morale"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/phrase/heroes-and-their-things", test_heroes_and_their_things);
  g_test_add_func ("/phrase/what-a-game-master-says", test_what_a_game_master_says);
  g_test_add_func ("/phrase/a-power-finds-its-own-targets", test_a_power_finds_its_own_targets);
  g_test_add_func ("/phrase/a-modules-condition-is-cleared-by-name",
                   test_a_modules_condition_is_cleared_by_name);
  g_test_add_func ("/phrase/missiles-go-where-they-are-named",
                   test_missiles_go_where_they_are_named);
  g_test_add_func ("/phrase/adding", test_adding);
  g_test_add_func ("/phrase/a-weapon-keeps-its-charges", test_a_weapon_keeps_its_charges);
  g_test_add_func ("/phrase/a-name-makes-no-new-condition", test_a_name_makes_no_new_condition);
  g_test_add_func ("/phrase/a-group-leaves-out-its-dead", test_a_group_leaves_out_its_dead);
  g_test_add_func ("/phrase/the-dead-check-no-morale", test_the_dead_check_no_morale);
  g_test_add_func ("/phrase/a-line-from-a-module", test_a_line_from_a_module);
  g_test_add_func ("/phrase/natural-sentences", test_natural_sentences);
  g_test_add_func ("/phrase/a-throw-in-the-d20-game", test_a_throw_in_the_d20_game);
  g_test_add_func ("/phrase/numbers-are-of-one-horde", test_numbers_are_of_one_horde);
  g_test_add_func ("/phrase/lists-of-targets", test_lists_of_targets);
  g_test_add_func ("/phrase/words-that-are-not-badges", test_words_that_are_not_badges);
  g_test_add_func ("/phrase/creatures-of-ones-own", test_creatures_of_ones_own);
  g_test_add_func ("/phrase/what-is-new-says-so", test_what_is_new_says_so);
  g_test_add_func ("/phrase/dice-and-nonsense", test_dice_and_nonsense);
  g_test_add_func ("/phrase/a-breath-is-not-a-save", test_a_breath_is_not_a_save);
  g_test_add_func ("/phrase/what-is-shown-can-be-typed", test_what_is_shown_can_be_typed);
  g_test_add_func ("/phrase/a-spell-on-nobody-is-no-condition",
                   test_a_spell_on_nobody_is_no_condition);
  return g_test_run ();
}
