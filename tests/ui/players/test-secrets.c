/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "drive.h"
#include "ui/players/pv-stage.h"
#include "ui/pv-settings.h"

/* Every secret text has this mark, and every secret number has these digits. */
#define MARK "Xyzzy"
#define DIGITS "777"
#define FIGHTS 12
#define STEPS 50

/* The first five are seen once the fight starts; the last two never are. */
enum
{
  N_SEEN = 5,
  N_FIGHTERS = 7,
};

G_GNUC_PRINTF (1, 2)
static void
play (const char *format, ...)
{
  g_autofree char *line = NULL;
  va_list arguments;

  va_start (arguments, format);
  line = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  drive_play (line);
}

/* Each @variant has other secrets, and the same face. */
static PvEncounter *
set_up (const PvRuleset *ruleset, int variant)
{
  g_autoptr (PvEncounter) encounter = pv_settings_new_encounter (ruleset);
  int secret = 77700 + variant * 11;

  drive_open_encounter (encounter);
  play ("{'do': 'describe', 'title': '" MARK "%d', 'adventure': '" MARK "', 'notes': '" MARK "'}",
        variant);
  play ("{'do': 'options', 'options': {'order': 'd20-once', 'criticals': 'tables'}}");
  play ("{'do': 'add', 'name': 'Ada', 'side': 'party', 'hp': 300, 'initiative': 18, 'notes': '" MARK
        "%d'}",
        variant);
  play ("{'do': 'add', 'name': 'Bo', 'side': 'party', 'hp': 300, 'initiative': 9}");
  play ("{'do': 'add', 'name': 'Orc %d', 'hp': %d, 'xp': %d, 'initiative': 12, 'special': '" MARK
        "', 'weapons': [{'name': '" MARK "%d', 'damage': '1d6'}]}",
        2 + variant, secret, secret, variant);
  play ("{'do': 'add', 'name': '" MARK " lich %d', 'alias': 'Old man', 'hp': %d, 'initiative': 6,"
        " 'portrait': '" MARK "%d'}",
        variant, secret + 1, variant);
  play ("{'do': 'add', 'name': '" MARK " wolf %d', 'alias': 'Dog', 'hp': %d, 'initiative': 3}",
        variant, secret + 2);
  for (int i = N_SEEN; i < N_FIGHTERS; i++)
    play ("{'do': 'add', 'name': '" MARK " %d', 'hidden': true, 'hp': %d, 'initiative': %d}",
          10 * i + variant, secret, i == N_SEEN ? 15 : 1);
  for (int i = 0; i < variant; i++)
    play ("{'do': 'add', 'name': 'Orc', 'count': %d, 'hidden': true, 'hp': 3, 'initiative': %d}",
          2 + i, 7 + 12 * i);
  drive_play ("{'do': 'start'}");
  g_action_group_change_action_state (G_ACTION_GROUP (drive_window ()), "curtain",
                                      g_variant_new_boolean (FALSE));
  return encounter;
}

/* Goes on to the turn of someone who is seen. */
static void
skip_the_hidden (const PvFight *fight, void (*check) (const PvFight *))
{
  while (pv_fight_get_lead (fight, pv_fight_get_entry (fight, fight->turn))->sheet->hidden)
    {
      check (fight);
      drive_play ("{'do': 'next'}");
    }
}

static char *
dup_view (const PvFight *fight)
{
  g_autoptr (PvPlayerView) view = pv_player_view_new (fight);
  g_auto (PvJsonWriter) writer = pv_json_writer (0);

  pv_json_begin_object (&writer, NULL);
  pv_player_view_write_members (view, &writer);
  pv_json_put_int (&writer, "serial", view->spotlight.serial);
  for (guint i = 0; i < view->entries->len; i++)
    pv_json_put_string (&writer, "portrait",
                        g_array_index (view->entries, PvSeenEntry, i).portrait);
  pv_json_end_object (&writer);
  return g_strdup (writer.text->str);
}

static GtkWidget *
players_window (void)
{
  return GTK_WIDGET (gtk_widget_get_root (drive_find_type (NULL, PV_TYPE_STAGE)));
}

/* A widget of the stage has no accessible name of its own, so its text is its name. */
static char *
dup_everything (const PvFight *fight)
{
  g_autoptr (GPtrArray) widgets = drive_find_all (players_window (), GTK_TYPE_WIDGET);
  g_autofree char *texts = drive_dup_texts (players_window (), false);
  g_autofree char *view = dup_view (fight);

  for (guint i = 0; i < widgets->len; i++)
    if (gtk_widget_get_ancestor (widgets->pdata[i], PV_TYPE_STAGE) != NULL
        && !GTK_IS_LABEL (widgets->pdata[i]))
      g_assert_false (
          gtk_test_accessible_has_property (widgets->pdata[i], GTK_ACCESSIBLE_PROPERTY_LABEL));
  return g_strconcat (view, texts, NULL);
}

static void
assert_no_secret (const PvFight *fight)
{
  g_autofree char *everything = dup_everything (fight);
  g_autofree char *folded = g_ascii_strdown (everything, -1);

  g_assert_true (drive_shows (players_window (), "Old man"));
  if (strstr (folded, "xyzzy") != NULL || strstr (folded, DIGITS) != NULL)
    g_error ("Players can see a secret in:\n%s", everything);
}

static void
take_step (PvEncounter *encounter, PvRandom *random, int variant)
{
  const PvFight *fight = pv_encounter_get_fight (encounter);
  int one = pv_random_die (random, N_FIGHTERS) - 1;
  int other = (one + pv_random_die (random, N_FIGHTERS - 1)) % N_FIGHTERS;
  const char *who = fight->fighters[one].name;
  int amount = pv_random_die (random, 6);
  int kind = pv_random_die (random, 6);

  /* A hidden horde more, and the dice would fall otherwise. */
  *pv_encounter_get_random (encounter) = pv_random_from_seed (pv_random_next (random));
  if (kind == 1)
    play ("{'do': 'damage', 'who': '%s', 'amount': %d}", who, amount);
  else if (kind == 2)
    play ("{'do': 'condition', 'who': '%s', 'id': 'xyzzy-%d', 'armour_penalty': 0, 'secret': true,"
          " 'rounds': %d}",
          who, variant, 7770 + variant);
  else if (kind == 3)
    play ("{'do': 'condition', 'who': '%s', 'id': 'blessed', 'rounds': %d}", who, amount);
  else if (kind == 4)
    drive_play ("{'do': 'next'}");
  else
    play ("{'do': 'attack', 'who': '%s', 'target': '%s', 'force': true,"
          " 'rolls': {'attack': %d, 'confirm': 20, 'table': %d}}",
          who, fight->fighters[other].name, amount > 3 ? 20 : 3 * amount, 10 * amount - 7);
}

/* Returns: all that players saw, step by step */
static GPtrArray *
run_fight (int seed, int variant)
{
  PvEncounter *encounter = set_up (pv_ruleset_list ()[seed % 2], variant);
  const PvFight *fight = pv_encounter_get_fight (encounter);
  GPtrArray *seen = g_ptr_array_new_with_free_func (g_free);
  PvRandom random = pv_random_from_seed (seed);

  for (int step = 0; step < STEPS; step++)
    {
      skip_the_hidden (fight, assert_no_secret);
      assert_no_secret (fight);
      g_ptr_array_add (seen, dup_everything (fight));
      take_step (encounter, &random, variant);
    }
  return seen;
}

static void
test_secrets_neither_show_nor_change_what_shows (void)
{
  g_action_group_activate_action (G_ACTION_GROUP (drive_window ()), "players", NULL);
  for (int seed = 0; seed < FIGHTS; seed++)
    {
      g_autoptr (GPtrArray) one = run_fight (seed, 0);
      g_autoptr (GPtrArray) other = run_fight (seed, 2);

      for (guint step = 0; step < one->len; step++)
        g_assert_cmpstr (one->pdata[step], ==, other->pdata[step]);
      g_assert_cmpstr (one->pdata[0], !=, one->pdata[STEPS - 1]);
    }
}

int
main (int argc, char **argv)
{
  drive_init (&argc, &argv);
  g_test_add_func ("/secrets/random-fights", test_secrets_neither_show_nor_change_what_shows);
  return g_test_run ();
}
