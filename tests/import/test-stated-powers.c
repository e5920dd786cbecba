/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "bestiary/pv-bestiary.h"
#include "describe.h"
#include "import/spreadsheet/pv-export.h"

/* Each creature's powers as JSON with no quotation marks, and a "!" for each warning. */
static char *
describe_powers (const PvImport *import, bool with_warnings)
{
  GString *lines = g_string_new (NULL);

  for (guint i = 0; i < import->creatures->len; i++)
    {
      const PvCreature *creature = import->creatures->pdata[i];
      g_autofree char *powers = pv_creature_dup_powers (creature);

      g_string_append_printf (lines, i > 0 ? "\n%s" : "%s", powers != NULL ? powers : "nothing");
      for (guint j = 0; with_warnings && j < creature->findings->len; j++)
        g_string_append (lines, " !");
    }
  g_string_replace (lines, "\"", "", 0);
  return g_string_free (lines, FALSE);
}

static void
test_case (gconstpointer data)
{
  const char *const *parts = data;
  g_autoptr (PvImport) import = pv_import_read_text (parts[1], NULL);
  g_autoptr (GBytes) csv = pv_export_csv (import->creatures);
  g_autoptr (PvImport) again = pv_import_read (csv, NULL);
  g_autofree char *found = describe_powers (import, true);
  g_autofree char *exported = describe_powers (import, false);
  g_autofree char *read_back = describe_powers (again, false);

  g_test_set_nonfatal_assertions ();
  g_assert_cmpstr (found, ==, parts[2]);
  g_assert_cmpstr (read_back, ==, exported);
}

static PvImport *
import_special (const char *special)
{
  g_autofree char *text = g_strconcat ("Shade\nAC 5\nHD 4\nDamage: 1d4\nSpecial: ", special, NULL);

  return pv_import_read_text (text, NULL);
}

static void
test_weapon_needed (void)
{
  static const struct
  {
    const char *unless, *wordings;
  } cases[] = {
    { "[silver, +1]",
      "Silver or +1 or better magical weapon to hit|Hit only by silver or magic weapons|"
      "Can only be harmed by silver weapons or magic|Only silvered or enchanted weapons hurt it|"
      "Immune to normal weapons, except silver|Silver or magic weapons needed to hit|"
      "Touché uniquement par les armes en argent ou magiques|Arme d’argent ou +1 pour le toucher" },
    { "[+1]", "+1 or better weapon to hit|Magic weapon required|Requires a magical weapon|"
              "Immune to non-magical weapons|Can only be harmed by magical attacks|"
              "Only hit by magic weapons|Unharmed by mundane weapons|Immunisé aux armes normales|"
              "Seules les armes magiques le blessent|Arme magique nécessaire" },
    { "[+2]",
      "+2 or better weapon needed to hit|+2 weapon to hit|Hit only by +2 or greater weapons|"
      "Weapons of +2 or better are required|Arme +2 ou mieux pour le toucher" },
    { NULL, "+2 to hit with weapons|Uses a magic weapon|+1 to hit with silver arrows|"
            "Speaks only to silver dragons|Attacks only at night" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (GStrv) wordings = g_strsplit (cases[i].wordings, "|", -1);

      for (char **wording = wordings; *wording != NULL; wording++)
        {
          g_autoptr (PvImport) import = import_special (*wording);
          g_autofree char *powers = describe_powers (import, false);
          g_autofree char *found = g_strdup_printf ("%s: %s", *wording, powers);
          g_autofree char *wanted =
              cases[i].unless == NULL
                  ? g_strdup_printf ("%s: nothing", *wording)
                  : g_strdup_printf (
                      "%s: {defences: [{against: [weapon], unless: %s, takes: none}]}", *wording,
                      cases[i].unless);

          g_test_set_nonfatal_assertions ();
          g_assert_cmpstr (found, ==, wanted);
        }
    }
}

static void
test_every_spell_is_known_by_its_name (void)
{
  const PvPowers *book = pv_book_get ();

  for (int i = 0; i < book->count; i++)
    if (pv_power_is_spell (&book->items[i]))
      {
        g_autofree char *special = g_strdup_printf (
            "%s spells: %s", book->items[i].list == PV_SPELL_LIST_PRIEST ? "priest" : "wizard",
            book->items[i].name);
        g_autoptr (PvImport) import = import_special (special);
        const PvSheet *nature = ((PvCreature *)import->creatures->pdata[0])->nature;

        g_assert_cmpint (nature->powers.count, ==, 1);
        g_assert_cmpstr (nature->powers.items[0].id, ==, book->items[i].id);
      }
}

static void
assert_same_power (const PvPower *a, const PvPower *b)
{
  g_assert_cmpint (a == NULL, ==, b == NULL);
  if (a != NULL && b != NULL)
    g_assert_cmpuint (pv_record_compare (&pv_power_record, a, b), ==, 0);
}

/* What stops each built-in kind of harm, and a plain, a silver and a magic blow. */
static void
assert_same_defences (const PvSheet *a, const PvSheet *b)
{
  for (PvTag tag = PV_FIRST_HARM_TAG; tag < PV_N_TAGS; tag++)
    {
      PvTags harm = { PV_TAG_BIT (tag) | (tag < PV_TAG_SPELL ? PV_TAG_BIT (PV_TAG_WEAPON) : 0) };
      int takes[2] = { 0, 0 };

      for (int side = 0; side < 2; side++)
        {
          const PvDefences *defences = side == 0 ? &a->defences : &b->defences;

          for (int i = 0; i < defences->count; i++)
            if (pv_defence_answers (&defences->items[i], &harm))
              takes[side] |= 1 << defences->items[i].takes;
        }
      g_assert_cmpint (takes[0], ==, takes[1]);
    }
}

static void
test_pasted_monsters_are_the_bestiarys (void)
{
  static const char text[] =
      "Wight\nArmor Class: 5\nHit Dice: 4+3\nNo. of Attacks: 1 touch\nDamage/Attack: 1-4\n"
      "Special Attacks: Energy drain\nSpecial Defenses: Undead; hit only by silver or +1 or better "
      "weapons; immune to sleep, charm, hold, fear, poison, paralysis, death magic and cold\n\n"
      "Ghoul\nArmor Class: 6\nHit Dice: 2\nNo. of Attacks: 3\nDamage/Attack: 1-3/1-3/1-6 (claw/claw/bite)\n"
      "Special Attacks: Paralyzation\nSpecial Defenses: Undead, immune to sleep and charm\n\n"
      "Troll\nArmor Class: 4\nHit Dice: 6+6\nNo. of Attacks: 2 claws, 1 bite\n"
      "Damage/Attack: 1d4+4/1d4+4/1d8+4\nSpecial Defenses: Regenerates 3 hp per round\n\n"
      "Young red dragon\nArmor Class: -2\nHit Dice: 13\nNo. of Attacks: 3 + special\n"
      "Damage/Attack: 1d10+3/1d10+3/3d10+3 (claw/claw/bite)\nSpecial Attacks: Breath weapon (fire, 6d10+3)\n"
      "Special Defenses: Immune to fire\n";
  g_autoptr (PvImport) import = pv_import_read_text (text, NULL);
  g_autoptr (PvBestiary) bestiary = pv_bestiary_new ("en");

  g_assert_cmpuint (import->creatures->len, ==, 4);
  for (guint i = 0; i < import->creatures->len; i++)
    {
      const PvCreature *creature = import->creatures->pdata[i];
      g_autoptr (PvSheet) pasted = pv_creature_to_sheet (creature, &pv_ruleset_adnd2e, NULL);
      g_autoptr (PvSheet) known = pv_creature_to_sheet (
          pv_bestiary_find_built_in (bestiary, creature->name), &pv_ruleset_adnd2e, NULL);

      /* The text does not say how long a troll waits to regenerate. */
      known->regenerates.after = 0;
      g_assert_cmpuint (creature->findings->len, ==, 0);
      assert_same_defences (pasted, known);
      g_assert_cmpint (pv_tags_has (&pasted->tags, PV_TAG_UNDEAD), ==,
                       pv_tags_has (&known->tags, PV_TAG_UNDEAD));
      g_assert_cmpuint (pv_sheet_compare (pasted, known)
                            & (PV_FIELD_BIT (PV_FIELD_REGENERATES) | PV_FIELD_BIT (PV_FIELD_TURN_AS)
                               | PV_FIELD_BIT (PV_FIELD_HIT_DICE)
                               | PV_FIELD_BIT (PV_FIELD_ARMOUR_CLASS)),
                        ==, 0);
      g_assert_cmpint (pasted->weapons.count, ==, known->weapons.count);
      for (int j = 0; j < known->weapons.count; j++)
        {
          g_assert_true (
              pv_dice_equal (&pasted->weapons.items[j].damage, &known->weapons.items[j].damage));
          g_assert_cmpuint (pasted->weapons.items[j].tags.known, ==,
                            known->weapons.items[j].tags.known);
          assert_same_power (pasted->weapons.items[j].on_hit, known->weapons.items[j].on_hit);
        }
      g_assert_cmpint (pasted->powers.count, ==, known->powers.count);
      for (int j = 0; j < known->powers.count; j++)
        assert_same_power (pv_powers_find (&pasted->powers, known->powers.items[j].id),
                           &known->powers.items[j]);
    }
}

static void
test_a_touch_with_no_dice_still_drains (void)
{
  g_autoptr (PvImport) import =
      pv_import_read_text ("Barrow thing: AC 5 [14], HD 3, Att 1 x touch (energy drain)", NULL);
  g_autoptr (PvSheet) sheet =
      pv_creature_to_sheet (import->creatures->pdata[0], &pv_ruleset_osr, NULL);

  g_assert_true (pv_sheet_check (sheet, &pv_ruleset_osr, NULL));
  g_assert_cmpint (sheet->weapons.count, ==, 1);
  g_assert_cmpstr (sheet->weapons.items[0].on_hit->id, ==, "energy-drain");
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) cases = NULL;

  g_test_init (&argc, &argv, NULL);
  cases = read_import_cases ("powers.txt");
  for (guint i = 0; i < cases->len; i++)
    {
      g_autofree char *path = g_strconcat ("/stated-powers/", ((char **)cases->pdata[i])[0], NULL);

      g_test_add_data_func (path, cases->pdata[i], test_case);
    }
  g_test_add_func ("/stated-powers/weapon-needed", test_weapon_needed);
  g_test_add_func ("/stated-powers/spell-names", test_every_spell_is_known_by_its_name);
  g_test_add_func ("/stated-powers/touch", test_a_touch_with_no_dice_still_drains);
  g_test_add_func ("/stated-powers/as-the-bestiary", test_pasted_monsters_are_the_bestiarys);
  return g_test_run ();
}
