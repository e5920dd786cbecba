/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bestiary/pv-bestiary.h"
#include "bestiary/pv-creature-powers.h"
#include "describe.h"
#include "import/rooms/pv-finds.h"
#include "import/rooms/pv-room-head.h"
#include "rules/pv-labels.h"
#include "rules/pv-rules-enums.h"

static char *
describe_payload (const PvFind *find)
{
  g_autofree char *words = NULL;

  switch (find->kind)
    {
    case PV_FIND_GROUP:
      words = describe_creature (find->creature);
      if (find->creature->character_class != PV_UNSET)
        {
          g_autofree char *powers = pv_creature_describe_powers (find->creature);

          return g_strchomp (g_strjoin (" ", words, powers, NULL));
        }
      /* Its name and its figures, of which a creature that was found has the book's. */
      if (strstr (words, " | ") != NULL && find->group == PV_GROUP_STATED)
        return g_steal_pointer (&words);
      return g_strdup_printf ("%s %s%s%s",
                              find->creature->appearing != NULL ? find->creature->appearing : "1",
                              find->creature->name, find->creature->nature->doubts != 0 ? " ?" : "",
                              find->group == PV_GROUP_REPEATED ? " again" : "");
    case PV_FIND_HAZARD:
      words = pv_power_describe (find->hazard, NULL);
      return g_strdup_printf ("%s: %s", find->hazard->name, words);
    case PV_FIND_LOT:
      words = pv_lot_describe (find->lot);
      return find->lot->item != NULL && find->lot->item->charges >= 0
                 ? g_strdup_printf ("%s (%d)", words, find->lot->item->charges)
                 : g_steal_pointer (&words);
    case PV_FIND_SAVE:
      if (find->save.check != PV_SAVE_CHECK_NONE)
        return g_strdup_printf ("check %s %+d",
                                pv_label_of (PV_TYPE_SAVE_CHECK, (int)find->save.check),
                                find->save_modifier);
      return g_strdup_printf ("save %s %+d", pv_save_get_object (find->save.against),
                              find->save_modifier);
    case PV_FIND_DICE:
      return pv_dice_to_string (&find->dice);
    case PV_FIND_KEY:
    default:
      return g_strconcat ("key ", find->key, NULL);
    }
}

/* A line for each find, but for the dice of a stat line. One that is not sure starts with "~". */
static char *
describe_finds (const char *text)
{
  g_autoptr (PvBestiary) bestiary = pv_bestiary_new ("en");
  g_autoptr (GArray) finds = pv_finds_read (text, pv_find_in_bestiary, bestiary);
  GString *out = g_string_new (NULL);
  gsize end = 0, figures_end = 0;

  for (guint i = 0; i < finds->len; i++)
    {
      const PvFind *find = pv_finds_get (finds, i);
      g_autofree char *payload = describe_payload (find);
      g_autofree char *words = g_strndup (text + find->start, find->end - find->start);

      g_assert_cmpuint (find->start, >=, end);
      end = find->end;
      figures_end = MAX (figures_end, find->figures.end);
      if (find->kind != PV_FIND_DICE || find->start >= figures_end)
        g_string_append_printf (out, "%s%s[%s] %s%s", out->len > 0 ? "\n" : "",
                                find->is_sure ? "" : "~", g_strdelimit (words, "\n", ' '),
                                g_strdelimit (payload, "\n", ' '),
                                pv_finds_is_carried (finds, find) ? ", carried" : "");
    }
  return g_string_free (out, FALSE);
}

static void
test_case (gconstpointer data)
{
  const char *const *parts = data;
  g_autofree char *found = describe_finds (parts[1]);

  g_assert_cmpstr (found, ==, parts[2]);
}

static void
test_what_a_foe_carries (void)
{
  g_autoptr (PvBestiary) bestiary = pv_bestiary_new ("en");
  g_autoptr (GArray) finds = pv_finds_read (
      "Malgrin, un mage de niveau 7, y travaille avec deux hobgobelins. Il porte une baguette de foudre (5 charges), un anneau de protection +1 et une dague +1.",
      pv_find_in_bestiary, bestiary);
  g_autoptr (PvSheet) sheet =
      pv_creature_to_sheet (pv_finds_get (finds, 0)->creature, &pv_ruleset_adnd2e, NULL);
  g_autoptr (PvStock) stock = pv_finds_dup_stock (finds);
  g_autoptr (PvStock) without_him = NULL;

  g_assert_cmpint (sheet->items.count, ==, 3);
  g_assert_cmpint (sheet->items.items[0].charges, ==, 5);
  g_assert_cmpstr (pv_sheet_get_weapon (sheet, 0)->name, ==, "dagger +1");
  g_assert_cmpint (pv_ruleset_derive (&pv_ruleset_adnd2e, sheet).armour_class, ==, 11);
  g_assert_cmpint (pv_sheet_get_experience (sheet), ==, 975);
  g_assert_cmpint (stock->treasure.count, ==, 0);
  pv_finds_get (finds, 0)->is_sure = false;
  without_him = pv_finds_dup_stock (finds);
  g_assert_cmpint (without_him->treasure.count, ==, 3);
}

static PvSheet *
sheet_of_first (const char *text)
{
  g_autoptr (PvBestiary) bestiary = pv_bestiary_new ("en");
  g_autoptr (GArray) finds = pv_finds_read (text, pv_find_in_bestiary, bestiary);
  PvCreature *creature = pv_finds_get (finds, 0)->creature;

  pv_creature_settle_armour (creature, false);
  return pv_creature_to_sheet (creature, &pv_ruleset_osr, NULL);
}

static void
test_kinds (void)
{
  static const struct
  {
    const char *text;
    guint64 tags;
  } cases[] = {
    { "3 **Knellers** (AC 4, HD 2, bite 1d6) wait here. They are undead that hum.",
      PV_TAG_BIT (PV_TAG_UNDEAD) },
    { "3 **Sonneurs** (CA 4, DV 2, morsure 1d6) attendent. Ce sont des morts-vivants.",
      PV_TAG_BIT (PV_TAG_UNDEAD) },
    { "3 **Knellers** (AC 4, HD 2, bite 1d6) wait here. They are not undead.", 0 },
    { "3 **Knellers** (AC 4, HD 2, bite 1d6) wait here. They are afraid of undead.", 0 },
    { "A **Tin Soldier** (AC 4, HD 3, sword 1d6), a little figure made of metal, waits.",
      PV_TAG_BIT (PV_TAG_CONSTRUCT) },
    { "Here waits **Orsk Vane** (AC 4, HD 3, sword 1d6). He is 12 ft tall.", 0 },
    { "Here waits **Orsk Vane** (AC 4, HD 3, sword 1d6). He is 6 ft tall.",
      PV_TAG_BIT (PV_TAG_PERSON) },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PvSheet) sheet = sheet_of_first (cases[i].text);

      g_assert_cmphex (sheet->tags.known, ==, cases[i].tags);
    }
}

static void
test_other_hit_dice (void)
{
  g_autoptr (PvSheet) hydra = sheet_of_first ("A young hydra (4 HD) lives here.");
  g_autoptr (PvSheet) ogre = sheet_of_first ("An ogre (6 HD) lives here.");

  g_assert_cmpint (pv_ruleset_derive (&pv_ruleset_osr, hydra).weapons[0].attack_bonus, ==, 4);
  /* The bestiary gives it no figure of attack, so its size counts, as it does there. */
  g_assert_cmpint (pv_ruleset_derive (&pv_ruleset_osr, ogre).weapons[0].attack_bonus, ==, 5);
}

static void
test_likened (void)
{
  g_autoptr (PvSheet) sheet =
      sheet_of_first ("**Bog Walker**, stat as **Zombie** (AC 8, HD 2, claw 1d8).");

  g_assert_cmpint (sheet->xp, ==, 65);
  g_assert_true (pv_tags_has (&sheet->defences.items[0].against, PV_TAG_SLEEP));
  g_assert_cmpint (sheet->turn_as, ==, 2);
}

static void
test_a_blow_that_only_calls_for_a_save (void)
{
  g_autoptr (PvSheet) sheet =
      sheet_of_first ("A grub (AC 9, HD 1, Att bite save vs poison or take 2 damage/round).");
  const PvWeapon *bite = pv_sheet_get_weapon (sheet, 0);

  g_assert_true (pv_dice_is_zero (&bite->damage));
  g_assert_cmpint (bite->on_hit->save.call.against, ==, PV_SAVE_POISON);
  g_assert_cmpint (bite->on_hit->effects.items[0].condition->harm_each_round.bonus, ==, 2);
}

static void
test_a_bite_that_adds_up_or_waits (void)
{
  g_autoptr (PvSheet) newt = sheet_of_first (
      "A newt (AC 7, HD 1, Att bite save vs poison or take 2 damage per round (cumulative)).");
  g_autoptr (PvSheet) toad = sheet_of_first (
      "A toad (AC 7, HD 1, Att bite 1d4 save vs poison or become sick after 1d4 hours. Whoever is sick coughs for 2 days).");
  const PvEffect *dose = pv_sheet_get_weapon (newt, 0)->on_hit->effects.items;
  const PvEffect *germ = pv_sheet_get_weapon (toad, 0)->on_hit->effects.items;

  g_assert_true ((dose->condition->traits & PV_TRAIT_ADDS_UP) && dose->charges.dice.bonus == 1);
  g_assert_true (pv_tags_has (&dose->condition->tags, PV_TAG_POISON));
  g_assert_true (germ->condition->secret);
  g_assert_cmpint (germ->condition->then_rounds, ==, 2 * 24 * 60);
  g_assert_cmpstr (germ->condition->then->id, ==, "diseased");
  g_assert_false (pv_formula_is_zero (&germ->amount));
}

static void
test_heads (void)
{
  static const char *const lines[][2] = {
    { "12. Guard room", "12|Guard room|" },
    { "Salle n° 2 : Le puits", "2|Le puits|" },
    { "## 3 - Well\nIt is dry.", "3|Well|\nIt is dry." },
    { "1. ENTRANCE: Two orcs.", "1|ENTRANCE|Two orcs." },
    { "**6a** A low cave, with an **open pit**.",
      "6a|A low cave|A low cave, with an **open pit**." },
    { "**H4. The well.** It is dry.", "H4|The well|It is dry." },
    { "7. **Larder** – Hams.", "7|Larder|Hams." },
    { "7.\u00a0Le puits\u00a0:\u00a0Il est sec.", "7|Le puits|Il est sec." },
    { "Room 4", "4||" },
    { "(5) Jail - Two cells.", "5|Jail|Two cells." },
    { "12-14. Cells: all empty.", "12-14|Cells|all empty." },
    { "B. THE MILL", "B|THE MILL|" },
    { "③ A cold draught blows from the north.",
      "3|A cold draught blows from the north|A cold draught blows from the north." },
    { "3 orcs sleep here.", NULL },
    { "**3 orcs** sleep here.", NULL },
    { "A low cave.", NULL },
    { "1.5 metres of water.", NULL },
    { "Room 4 holds the key.", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_auto (PvRoomHead) head = { NULL };
      g_autofree char *found =
          pv_room_head_read (&head, lines[i][0])
              ? g_strjoin ("|", head.key, head.title, lines[i][0] + head.rest, NULL)
              : NULL;

      g_assert_cmpstr (found, ==, lines[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) cases = NULL;

  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  cases = read_import_cases ("finds.txt");
  for (guint i = 0; i < cases->len; i++)
    {
      g_autofree char *path =
          g_strdelimit (g_strconcat ("/finds/", ((char **)cases->pdata[i])[0], NULL), " ", '-');

      g_test_add_data_func (path, cases->pdata[i], test_case);
    }
  g_test_add_func ("/finds/heads", test_heads);
  g_test_add_func ("/finds/kinds", test_kinds);
  g_test_add_func ("/finds/other-hit-dice", test_other_hit_dice);
  g_test_add_func ("/finds/likened", test_likened);
  g_test_add_func ("/finds/a-blow-that-only-calls-for-a-save",
                   test_a_blow_that_only_calls_for_a_save);
  g_test_add_func ("/finds/what-a-foe-carries", test_what_a_foe_carries);
  g_test_add_func ("/finds/adds-up-or-waits", test_a_bite_that_adds_up_or_waits);
  return g_test_run ();
}
