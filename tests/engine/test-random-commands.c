/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Seeded random commands of every type, valid and not, over random mixes of house rules. */

#include "base/pv-enum.h"
#include "engine/pv-engine-enums.h"
#include "random-talk.h"

#define N_COMMANDS 200
#define N_TYPES (PV_COMMAND_REACTION + 1)

#define OPTIONS                                                                                     \
  "options:{criticals:<tables|tables|max-plus-dice|none>"                                           \
  " order:<d20-once|d10-each-round|sides|round-the-table|speed-factors> countdown:<round|turn>"     \
  " death:<zero|minus-ten|minus-con|minus-ten-plus-con|never> actions:<move-and-attack|one-action>" \
  " weapon_speed:? class_damage:? range_bands:? aid:? manoeuvres:?}"
#define OWN_TABLE                                                                                  \
  "{name:Mine die:1d4 rows:[{from:1 text:Ouch}"                                                    \
  " {from:2 effects:[{do:roll-twice} {do:extra-damage dice:1d4 on_ally:true}]}"                    \
  " {from:3 effects:[{do:condition condition:{id:burning hp_each_round:-1} rounds:1d3}]}]}"
#define CONDITION                                                                                  \
  "<dazed|stunned|knocked-out|arm-useless|leg-wound|prone|open|exposed|hasted|asleep|bleeding"     \
  "|regenerating|escaped|enlarged|fleeing|prayer>"

static const char *const patterns[] = {
  "+ <Moukmouk|Iseult|Ogre|Troll|Goblin|Merle|Benoit|Bones|Ghoul|Wight> count:<1|1|3> <initiative:~|hp:null|hidden:true|arrives:2|>",
  "+ <Zorglub|Bandit> <side:beasts|band:short|morale:5|attacks:1/2|two_weapons:true>",
  "describe title:<Ford|Crypt> notes:dark",
  ("options " OPTIONS),
  ("use-table role:<criticals|fumbles> <|table:" OWN_TABLE ">"),
  "<reset|show|show|players|summary>",
  ("edit who:<@|&> <hp:~|hp:null|max_hp:~|initiative:~|dex:~|name:Orc|side:party|side:foes|band:long"
   "|weapons:[{name:axe damage:2-8}]|alias:Shape|level:~|powers:[fireball]|regenerates:{hp:2 except:[fire]}|arrives:~>"),
  "remove who:<@|&>",
  "resize who:& count:<1|2|4>",
  "split members:[@ <@|>]",
  "start <||surprise:party|surprise:foes except:[&]|roll_surprise:true>",
  "next",
  "next",
  "next",
  "next",
  "next",
  "next",
  "end-round",
  "initiative scores:{&:~}",
  "pin who:& pinned:?",
  "reorder who:& <before:&|>",
  "delay",
  "hand-turn who:&",
  "attack who:@ target:@ <|weapon:bow|ally:@|manoeuvre:charge|manoeuvre:trip|announced:{ac:~ damage:~}>",
  "attack who:@ target:@ rolls:{attack:<1|20|21> confirm:<1|20> <damage:~|table:69|table:61|>}",
  "volley who:& targets:[@ &] <|count:2|rearm:true>",
  "odds who:@ target:@",
  "row who:@ role:<criticals|fumbles> <opponent:@|>",
  "<damage|heal> who:<@|&> amount:~ <||tags:[fire]|temporary:true>",
  "kill who:@",
  "status who:@ status:<up|up|down|dead>",
  ("condition who:<@|&> id:" CONDITION " <rounds:1|rounds:~|attack:~|secret:true|opponent:@>"),
  ("clear who:<@|&> id:" CONDITION),
  "gear who:@ weapon:<axe|sword|spear> state:<ready|dropped|broken>",
  "move who:<@|&> <|toward:@|band:point-blank|position:~>",
  "<cast|act|hold> who:@",
  "act who:@ pick_up:<axe|sword|spear>",
  "aid who:@ ally:@ against:@ bonus:<attack|defence>",
  "save who:& against:spell",
  "area targets:[@ &] against:breath half:? <damage:2d6|condition:{id:asleep rounds:2}>",
  "morale <|who:&|side:foes|skip:true>",
  "timer name:<web|fog> rounds:<0|1|3>",
  "use who:@ power:<magic-missile|sleep|fireball|turn-undead|prayer|acid-arrow|vampiric-touch> targets:[@ &] force:true",
  "use who:@ power:<stoneskin|mirror-image|armour|sanctuary|aid|fire-breath> targets:[@] force:true",
  "declare who:@ <power:fireball|weapon:axe>",
  "wear who:<@|&> <drained:~|spent:{sleep:~}>",
  "<reaction|rest days:~>",
};

/* Over all the fights: how often each type of command was accepted. */
static int n_accepted[N_TYPES];

static char *
make_command (const char *pattern, const PvPlay *play, PvRandom *random)
{
  GString *command = g_string_new (NULL);

  talk_expand (command, pattern, talk_get_fight (play), random);
  talk_expand (command, "<||| force:true>", talk_get_fight (play), random);
  return g_string_free (command, FALSE);
}

static void
assert_same (GBytes *expected, GBytes *found, const char *command)
{
  if (!g_bytes_equal (expected, found))
    g_error ("After %s\nexpected %.*s\nfound %.*s", command, (int)g_bytes_get_size (expected),
             (const char *)g_bytes_get_data (expected, NULL), (int)g_bytes_get_size (found),
             (const char *)g_bytes_get_data (found, NULL));
}

static void
assert_state (const PvPlay *play, GBytes *expected, const char *command)
{
  g_autoptr (GBytes) found = pv_encounter_to_bytes (play->encounter);

  assert_same (expected, found, command);
}

static PvPlay *
reopen (const PvPlay *play, GBytes *saved)
{
  g_autoptr (GError) error = NULL;
  PvPlay *twin = g_new0 (PvPlay, 1);

  twin->encounter = pv_encounter_new_from_bytes (saved, &error);
  g_assert_no_error (error);
  *pv_encounter_get_random (twin->encounter) = *pv_encounter_get_random (play->encounter);
  assert_state (twin, saved, "opening");
  return twin;
}

/* Who has had a turn in which round, kept apart from the fight's own account. */
typedef struct
{
  int round;
  PvId turn;
  bool played[4 * N_COMMANDS];
} Turns;

static void
check_turns (Turns *turns, const PvFight *fight, int type)
{
  bool starts_over = type == PV_COMMAND_START || type == PV_COMMAND_RESET;

  if (starts_over || fight->round != turns->round || pv_fight_counts_ticks (fight))
    memset (turns->played, 0, sizeof turns->played);
  else if (type == PV_COMMAND_DELAY || type == PV_COMMAND_INITIATIVE || type == PV_COMMAND_DECLARE)
    turns->played[turns->turn] = false;
  else if (type == PV_COMMAND_NEXT || type == PV_COMMAND_REMOVE)
    g_assert_false (fight->turn != 0 && turns->played[fight->turn]
                    && (type == PV_COMMAND_NEXT || fight->turn != turns->turn));
  else if (type != PV_COMMAND_HAND_TURN && turns->turn != 0)
    g_assert_cmpint (fight->turn, ==, turns->turn);
  turns->round = fight->round;
  turns->turn = fight->turn;
  turns->played[fight->turn] = true;
}

static void
check_peek (const PvPlay *play)
{
  const PvFight *fight = talk_get_fight (play);
  const PvEntry *peeked = pv_fight_peek_next (fight);
  PvPreview next = pv_encounter_preview (play->encounter, &(PvCommand){ PV_COMMAND_NEXT }, 1,
                                         &(PvDiceSource){ .random = &(PvRandom){ 1 } });

  g_assert_true (next.applies == fight->started);
  if (next.applies && next.fight->round == fight->round)
    g_assert_cmpint (peeked != NULL ? peeked->id : 0, ==, next.fight->turn);
  else if (next.applies && !pv_fight_counts_ticks (fight))
    g_assert_null (peeked);
}

/* Plays @command here, and in a copy that was saved and opened. Returns: whether it was a step */
static bool
check_command (PvPlay *play, const char *command)
{
  g_autoptr (GBytes) before = pv_encounter_to_bytes (play->encounter);
  g_autoptr (PvPlay) twin = reopen (play, before);
  g_autoptr (GBytes) reply = talk_try (play, command);
  g_autoptr (GBytes) twin_reply = talk_try (twin, command);
  g_autoptr (GBytes) after = pv_encounter_to_bytes (play->encounter);

  /* Opening a file replays nothing for the players, and their spotlight ends their view. */
  if (g_str_has_prefix (command, "players"))
    g_assert_cmpmem (g_bytes_get_data (reply, NULL),
                     MIN (g_bytes_get_size (reply), g_bytes_get_size (twin_reply)) - strlen ("}\n"),
                     g_bytes_get_data (twin_reply, NULL),
                     g_bytes_get_size (twin_reply) - strlen ("}\n"));
  else
    assert_same (reply, twin_reply, command);
  assert_state (twin, after, command);
  if (!play->changed)
    {
      assert_same (before, after, command);
      return false;
    }
  g_assert_true (pv_encounter_undo (play->encounter));
  assert_state (play, before, command);
  g_assert_true (pv_encounter_redo (play->encounter));
  assert_state (play, after, command);
  return true;
}

static void
check_all_steps (PvPlay *play, GBytes *start)
{
  g_autoptr (GBytes) end = pv_encounter_to_bytes (play->encounter);

  while (pv_encounter_undo (play->encounter))
    continue;
  assert_state (play, start, "undoing everything");
  while (pv_encounter_redo (play->encounter))
    continue;
  assert_state (play, end, "redoing everything");
}

static void
play_fight (guint seed)
{
  PvRandom random = pv_random_from_seed (seed);
  g_autoptr (PvPlay) play = talk_new ();
  g_autofree char *first = make_command ("new rules:<adnd2e|osr> " OPTIONS, play, &random);
  g_autoptr (GBytes) start = NULL;
  Turns turns = { 0 };

  talk (play, "%s", first);
  start = pv_encounter_to_bytes (play->encounter);
  for (int i = 0; i < N_COMMANDS; i++)
    {
      const char *pattern = patterns[talk_pick (&random, i < 4 ? 1 : G_N_ELEMENTS (patterns))];
      g_autofree char *command = make_command (pattern, play, &random);
      g_autofree char *name = g_strndup (command, strcspn (command, " "));
      int type = PV_COMMAND_ADD;

      pv_enum_from_nick (PV_TYPE_COMMAND_TYPE, name, &type);
      if (g_test_verbose ())
        g_test_message ("%u: %s", seed, command);
      if (!check_command (play, command))
        continue;
      n_accepted[type]++;
      check_turns (&turns, talk_get_fight (play), type);
      check_peek (play);
    }
  check_all_steps (play, start);
}

static void
test_random_commands (void)
{
  for (guint seed = 0; seed < (g_test_thorough () ? 200 : 20); seed++)
    play_fight (seed);
  for (int type = 0; type < N_TYPES; type++)
    g_assert_cmpint (n_accepted[type], >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/random-commands/keep-every-promise", test_random_commands);
  return g_test_run ();
}
