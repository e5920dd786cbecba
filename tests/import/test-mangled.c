/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pv-text.h"
#include "describe.h"
#include "import/pv-table-import.h"

#define MANGLINGS 60

static void
mangle (GString *text, GRand *random)
{
  static const char *const noise[] = {
    "(",   ")",   "[",    "\"", "\t",   "\n", "\n\n", ";", ",",      ":",
    "|",   "/",   "-",    "d",  "é",    "½",  "\xFF", " ", "0",      "99999999999",
    "AC ", "HD ", " or ", "# ", "<!--", "](", "\\",   "x", " plus ", "00-",
  };

  for (int edits = g_rand_int_range (random, 1, 9); edits > 0 && text->len > 0; edits--)
    {
      int place = g_rand_int_range (random, 0, (int)text->len);
      int length = g_rand_int_range (random, 1, 20);

      if (g_rand_int_range (random, 0, 3) == 0)
        g_string_erase (text, place, MIN (length, (int)text->len - place));
      else
        g_string_insert (text, place, noise[g_rand_int_range (random, 0, G_N_ELEMENTS (noise))]);
    }
}

/* One creature that did not would make the user's whole bestiary unreadable. */
static void
assert_reads_back (const PvCreature *creature)
{
  g_auto (PvJsonWriter) writer = pv_json_writer (0);
  g_autoptr (PvJsonDocument) document = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) error = NULL;
  PvJson root;

  pv_json_begin_object (&writer, NULL);
  pv_creature_write (creature, &writer);
  pv_json_end_object (&writer);
  bytes = pv_json_writer_finish (&writer);
  document = pv_json_parse_bytes (bytes, &error);
  g_assert_no_error (error);
  root = pv_json_root (document);
  pv_creature_free (pv_creature_read (&root));
  pv_json_finish (document, &error);
  g_assert_no_error (error);
}

/* Whatever comes in, what comes out is valid text, and is either a result or an error. */
static void
read_every_way (const GString *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text->str, text->len);
  g_autoptr (GError) error = NULL;
  g_autoptr (GError) table_error = NULL;
  g_auto (GStrv) warnings = NULL;
  g_autoptr (PvImport) import = pv_import_read (bytes, &error);
  g_autoptr (PvTable) table = pv_table_import (bytes, "Table", &warnings, &table_error);

  g_assert_true ((import == NULL) == (error != NULL));
  g_assert_true ((table == NULL) == (table_error != NULL));
  for (int i = 0; table != NULL && i < table->n_rows; i++)
    g_assert_true (table->rows[i].text == NULL || g_utf8_validate (table->rows[i].text, -1, NULL));
  for (guint i = 0; import != NULL && i < import->creatures->len; i++)
    {
      PvCreature *creature = import->creatures->pdata[i];
      g_auto (PvJsonWriter) writer = pv_json_writer (0);
      g_autoptr (PvSheet) sheet = NULL;

      pv_creature_settle_armour (creature, true);
      pv_creature_write (creature, &writer);
      pv_json_put_string (&writer, "unread", creature->unread);
      g_assert_true (g_utf8_validate (writer.text->str, -1, NULL));
      sheet = pv_creature_to_sheet (creature, &pv_ruleset_osr, &error);
      g_assert_no_error (error);
      g_assert_true (pv_text_check_name (sheet->name, NULL));
      assert_reads_back (creature);
    }
}

static void
mangle_often (const char *original, GRand *random)
{
  for (int i = 0; i < MANGLINGS * (g_test_thorough () ? 20 : 1); i++)
    {
      g_autoptr (GString) text = g_string_new (original);

      mangle (text, random);
      read_every_way (text);
    }
}

static void
test_mangled_input (void)
{
  g_autoptr (GPtrArray) cases = read_import_cases ("blocks.txt");
  g_autoptr (GRand) random = g_rand_new_with_seed (5);

  for (guint i = 0; i < cases->len; i++)
    mangle_often (((char **)cases->pdata[i])[1], random);
  mangle_often ("Nom;CA;DV;Dégâts\n\"Bête\";5;2+1;1-6\nRat;7;1/2;1\n", random);
  mangle_often ("d100\n01-50 Tombe à terre\n51–99 Glisse\n00 Meurt\n", random);
  mangle_often ("|2d6|A|2d6|A|\n|-|-|\n|2 or less|é|9+|b|\n| |c|\n|3-8|d|", random);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mangled/input", test_mangled_input);
  return g_test_run ();
}
