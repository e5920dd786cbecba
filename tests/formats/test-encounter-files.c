/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pv-error.h"
#include "table-talk.h"

static GString *
write_a_fight (void)
{
  g_autoptr (PvPlay) play = talk_new ();
  g_autoptr (GBytes) bytes = NULL;

  talk (play,
        "+ Moukmouk\n+ Goblin count:2\nstart\ntimer name:web rounds:3\n"
        "condition who:Moukmouk id:prayer attack:1 rounds:5\n"
        "attack who:Moukmouk target:\"Goblin 1\" rolls:{attack:1 confirm:1 table:[69 35 61]}");
  bytes = pv_encounter_to_bytes (play->encounter);
  return g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize)g_bytes_get_size (bytes));
}

static PvEncounter *
open_text (const char *text, gsize length, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, length);

  return pv_encounter_new_from_bytes (bytes, error);
}

static void
check_refusal (const char *text, PvErrorCode code, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (open_text (text, strlen (text), &error));
  g_assert_error (error, PV_ERROR, (int)code);
  if (strstr (error->message, cause) == NULL)
    g_error ("“%s” does not name %s", error->message, cause);
}

static void
test_foreign (void)
{
  check_refusal ("%PDF-1.7", PV_ERROR_FOREIGN, "not a Paravent encounter");
  check_refusal ("{\"format\": \"shopping\", \"version\": 1}", PV_ERROR_FOREIGN, "not a Paravent");
}

static void
test_faults_are_named (void)
{
  static const struct
  {
    const char *right;
    const char *wrong;
    PvErrorCode code;
    const char *cause;
  } faults[] = {
    { "\"version\": 3", "\"version\": 4", PV_ERROR_NEWER, "version" },
    { "\"level\": 5", "\"level\": \"lots\"", PV_ERROR_INVALID, "sheets[0].level" },
    { "\"sheet\": 1", "\"sheet\": 7", PV_ERROR_INVALID, "combatants[1].sheet" },
    { "\"horde\": \"Goblin\"", "\"horde\": \"Elf\"", PV_ERROR_INVALID, "Elf" },
    { "\"name\": \"Goblin 2\"", "\"name\": \"Goblin 1\"", PV_ERROR_INVALID, "comes twice" },
    { "\"condition\": \"prone\"", "\"condition\": \"sulking\"", PV_ERROR_INVALID, "sulking" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (GString) text = write_a_fight ();

      g_assert_cmpuint (g_string_replace (text, faults[i].right, faults[i].wrong, 1), ==, 1);
      check_refusal (text->str, faults[i].code, faults[i].cause);
    }
}

static void
test_cut_short (void)
{
  g_autoptr (GString) text = write_a_fight ();

  for (gsize length = 0; length < text->len - 1; length += 7)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (open_text (text->str, length, &error));
      g_assert_nonnull (error);
    }
}

/* With any one line lost or any one digit changed, it is refused or else the fight can go on. */
static void
test_damaged (void)
{
  g_autoptr (GString) whole = write_a_fight ();
  int opened = 0;

  for (gsize at = 0; at < whole->len - 1; at++)
    {
      g_autoptr (GString) text = g_string_new (whole->str);
      g_autoptr (GError) error = NULL;
      PvPlay play = { 0 };

      if (text->str[at] == '\n')
        g_string_erase (text, (gssize)at, (gssize)strcspn (text->str + at + 1, "\n") + 1);
      else if (g_ascii_isdigit (text->str[at]))
        text->str[at] = text->str[at] == '0' ? '9' : '0';
      else
        continue;
      play.encounter = open_text (text->str, text->len, &error);
      g_assert_true ((play.encounter == NULL) == (error != NULL));
      if (play.encounter == NULL)
        continue;
      talk (&play, "next force:true\nend-round\nshow\nplayers");
      g_object_unref (play.encounter);
      opened++;
    }
  g_assert_cmpint (opened, >, 0);
}

static void
test_the_most_crowded_fight_opens (void)
{
  g_autoptr (PvPlay) play = talk_new ();
  g_autoptr (PvEncounter) reopened = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  const PvFighter *last;

  talk (play, "+ Goblin count:%d", PV_MAX_COMBATANTS);
  for (int i = 0; i < PV_MAX_CONDITIONS; i++)
    {
      talk (play, "condition who:Goblin id:mark%d attack:1 rounds:9 secret:true", i);
      pv_encounter_forget_steps (play->encounter);
    }
  talk (play, "start");
  bytes = pv_encounter_to_bytes (play->encounter);
  reopened = pv_encounter_new_from_bytes (bytes, &error);
  g_assert_no_error (error);
  last = pv_fight_get_fighter (pv_encounter_get_fight (reopened), PV_MAX_COMBATANTS);
  g_assert_cmpint (last->attack_modifier, ==, PV_MAX_CONDITIONS);
  g_assert_cmpint (last->conditions[PV_MAX_CONDITIONS - 1].rounds, ==, 9);
}

static void
test_a_portrait_is_stored_once (void)
{
  g_autoptr (PvPlay) play = talk_new ();
  g_autofree char *portrait = g_strnfill (100000, 'A');
  g_autoptr (PvEncounter) reopened = NULL;
  g_autoptr (GBytes) bytes = NULL;

  talk (play, "+ Goblin count:9 portrait:%s", portrait);
  for (int i = 1; i <= 9; i++)
    talk (play, "edit who:\"Goblin %d\" dex:%d", i, i);
  talk (play, "start");
  bytes = pv_encounter_to_bytes (play->encounter);
  g_assert_cmpuint (g_bytes_get_size (bytes), <, 2 * strlen (portrait));
  reopened = pv_encounter_new_from_bytes (bytes, NULL);
  PV_FOR_EACH_FIGHTER (fighter, pv_encounter_get_fight (reopened)->preparation)
    g_assert_true (g_str_equal (fighter->sheet->portrait, portrait));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/encounter-files/foreign", test_foreign);
  g_test_add_func ("/encounter-files/faults-are-named", test_faults_are_named);
  g_test_add_func ("/encounter-files/cut-short", test_cut_short);
  g_test_add_func ("/encounter-files/damaged", test_damaged);
  g_test_add_func ("/encounter-files/crowded", test_the_most_crowded_fight_opens);
  g_test_add_func ("/encounter-files/portrait", test_a_portrait_is_stored_once);
  return g_test_run ();
}
