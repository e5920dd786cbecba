/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pv-error.h"
#include "base/pv-limits.h"
#include "import/pv-table-import.h"

static PvTable *
import_text (const char *text, GStrv *warnings, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return pv_table_import (bytes, "Pasted", warnings, error);
}

/* The name, the die, each row, and a "!" for each warning. */
static char *
describe (const char *text)
{
  g_auto (GStrv) warnings = NULL;
  g_autoptr (PvTable) table = import_text (text, &warnings, NULL);
  g_autofree char *die = pv_dice_to_string (&table->die);
  GString *line = g_string_new (table->name);

  g_string_append_printf (line, " %s", die);
  for (int i = 0; i < table->n_rows; i++)
    g_string_append_printf (line, " [%d-%d %s]", table->rows[i].from, table->rows[i].to,
                            table->rows[i].text != NULL ? table->rows[i].text : "");
  for (char **warning = warnings; *warning != NULL; warning++)
    g_string_append (line, " !");
  return g_string_free (line, FALSE);
}

static void
test_forms (void)
{
  static const char *const cases[][2] = {
    { "Mishaps\n01-50 Slips, falls\n51–99: 2 teeth lost\n00 Dies",
      "Mishaps 1d100 [1-50 Slips, falls] [51-99 2 teeth lost] [100-100 Dies]" },
    { "1. Stunned for\n3 rounds\n2. Falls\n3-4) Flees",
      "Pasted 1d4 [1-1 Stunned for 3 rounds] [2-2 Falls] [3-4 Flees]" },
    { "# Mood\n\n| 2d6 | Mood |\n|--|--|\n| 5 or less | **Angry** |\n| 6–8 | Wary |\n| 9+ | Glad |",
      "Mood 2d6 [2-5 Angry] [6-8 Wary] [9-12 Glad]" },
    { "De;À;Effet\n1;3;\"Chute; 1d4\"\n4;6;Rien", "Pasted 1d6 [1-3 Chute; 1d4] [4-6 Rien]" },
    { "Result,Roll\nTrips,1-5\nMisses,6-0", "Pasted 1d10 [1-5 Trips] [6-10 Misses]" },
    { "d4\tHit\td4\tHit\n1\tArm\t3\tHead\n2\tLeg\t4\tFoot",
      "Pasted 1d4 [1-1 Arm] [2-2 Leg] [3-3 Head] [4-4 Foot]" },
    { "Number,Foe,d6\n1,Ogre,1-2\n2-8,Orcs,3\n1d4,Rats,4-6",
      "Pasted 1d6 [1-2 1 — Ogre] [3-3 2-8 — Orcs] [4-6 1d4 — Rats]" },
    { "Niveau;Jet (d4);Monstre\n1;1-3;Rat\n1;4;Orque", "Pasted 1d4 [1-3 1 — Rat] [4-4 1 — Orque]" },
    { "Roll,Foe,Dice\n1,Ogre,3\n2,Orcs,5", "Pasted 1d2 [1-1 Ogre — 3] [2-2 Orcs — 5]" },
    { "#,Foe,Dice\n1,Ogre,3\n2,Orcs,5", "Pasted 1d2 [1-1 Ogre — 3] [2-2 Orcs — 5]" },
    { "Roll from,Roll to,Foe\n1,3,Ogre\n4,6,Orcs", "Pasted 1d6 [1-3 Ogre] [4-6 Orcs]" },
    { "d4,Foe\n1,Nothing\n2,\n3,\n4,Orcs", "Pasted 1d4 [1-1 Nothing] [2-2 ] [3-3 ] [4-4 Orcs] !" },
    { "2 à 6 Fuite\n7 à 12 Combat", "Pasted 2d6 [2-6 Fuite] [7-12 Combat]" },
    { "1-2\nArm\n3-6\nLeg", "Pasted 1d6 [1-2 Arm] [3-6 Leg]" },
    { "d8\n1-3 Arm\n3-4 Leg\n7-8 Head", "Pasted 1d8 [1-3 Arm] [3-4 Leg] [7-8 Head] ! !" },
    { "d6,Hit\n1,Arm\n02-Mar,Leg\n4-6,Head", "Pasted 1d6 [1-1 Arm] [2-3 Leg] [4-6 Head] !" },
    { "5-Jan Rats\n6 Bats", "Pasted 1d6 [1-5 Rats] [6-6 Bats] !" },
    { "<ol><li>Rats<ol><li>Grey<li>Black</ol><li>Bats<li>Owls</ol>",
      "Pasted 1d3 [1-1 Rats — 1. Grey — 2. Black] [2-2 Bats] [3-3 Owls]" },
    { "<table><tr><td>1<td rowspan=2>Rats<tr><td>2<tr><td rowspan=2>3<td>Bats<tr><td>Owls</table>",
      "Pasted 1d3 [1-1 Rats] [2-2 Rats] [3-3 Bats — Owls]" },
    { "1 ou 2 : Chute\n3, 4 : Rien", "Pasted 1d4 [1-2 Chute] [3-4 Rien]" },
    { "1-3 - Nothing\n4 - 2 bandits", "Pasted 1d4 [1-3 Nothing] [4-4 2 bandits]" },
    { "Mood 1 Angry for 2 rounds 2-3 Wary 4 Glad",
      "Mood 1d4 [1-1 Angry for 2 rounds] [2-3 Wary] [4-4 Glad]" },
    { "d4: 1 rats; 2-3 bats; 4 an ogre", "Pasted 1d4 [1-1 rats] [2-3 bats] [4-4 an ogre]" },
    { "1 Arm 3 Head\n2 Leg 4 Foot", "Pasted 1d4 [1-1 Arm] [2-2 Leg] [3-3 Head] [4-4 Foot]" },
    { "1 Out 3 rounds\n2 Out 4 rounds", "Pasted 1d2 [1-1 Out 3 rounds] [2-2 Out 4 rounds]" },
    { "d66\n11-16 Arm\n21-43 Leg\n44-66 Head",
      "Pasted 1d6*10+1d6 [11-16 Arm] [21-43 Leg] [44-66 Head]" },
    { "11-26 Arm\n41-66 Head", "Pasted 1d6*10+1d6 [11-26 Arm] [41-66 Head] !" },
    { "Roll 1d4 1 – fog 2 – 1 owl 3- 1d6 rats 4- 2 bats",
      "Roll 1d4 1d4 [1-1 fog] [2-2 1 owl] [3-3 1d6 rats] [4-4 2 bats]" },
    { "1-2-Imp\n3-Half-orc\n4- Owl", "Pasted 1d4 [1-2 Imp] [3-3 Half-orc] [4-4 Owl]" },
    { "| <div class=\"w\">Roll %</div> | Hit |\n|--|--|\n| 1-4 | Arm |\n| 5-9 | Leg |",
      "Pasted 1d100 [1-4 Arm] [5-9 Leg] !" },
    { "1-2 a pit (deep) 3 a door 4-6 a stair",
      "Pasted 1d6 [1-2 a pit (deep)] [3-3 a door] [4-6 a stair]" },
    { "1-2 Fall\n\nYou drop.\n\n3-4 Daze\n\nYou reel.\n\nThe end.",
      "Pasted 1d4 [1-2 Fall — You drop.] [3-4 Daze — You reel.] !" },
    { "Roll,Hit\n1-99,Arm\n0,Head", "Pasted 1d100 [1-99 Arm] [100-100 Head]" },
    { "```csv\nd2,Hit\n1,Arm\n2,Leg\n```", "Pasted 1d2 [1-1 Arm] [2-2 Leg]" },
    { "1-3Slip\n4Fall", "Pasted 1d4 [1-3 Slip] [4-4 Fall]" },
    { "Sky (d3)\n- Rain\n- Fog\n- Sun", "Sky (d3) 1d3 [1-1 Rain] [2-2 Fog] [3-3 Sun]" },
    { "{\"name\": \"Own\", \"die\": \"d2\", \"rows\": [{\"from\": 1, \"to\": 2, \"text\": \"Ouch\"}]}",
      "Own 1d2 [1-2 Ouch]" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *found = describe (cases[i][0]);

      g_assert_cmpstr (found, ==, cases[i][1]);
    }
}

static void
test_refusals (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) warnings = NULL;

  g_assert_null (import_text ("Nothing to roll", &warnings, &error));
  g_assert_error (error, PV_ERROR, PV_ERROR_INVALID);
  g_clear_error (&error);

  for (int i = 1; i <= PV_MAX_ROWS + 1; i++)
    g_string_append_printf (text, "%d Row\n", i);
  g_assert_null (import_text (text->str, &warnings, &error));
  g_assert_error (error, PV_ERROR, PV_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pasted-tables/forms", test_forms);
  g_test_add_func ("/pasted-tables/refusals", test_refusals);
  return g_test_run ();
}
