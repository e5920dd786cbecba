/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pv-error.h"
#include "base/pv-limits.h"
#include "describe.h"
#include "document/office/pv-number-format.h"
#include "import/pv-table-import.h"
#include "workbooks.h"

#define ODS(...) ods_of ((const char *[]){ __VA_ARGS__, NULL })
#define XLSX(strings, ...) xlsx_of (strings, (const char *[]){ __VA_ARGS__, NULL })
#define TEXT(text) "<c t='inlineStr'><is><t>" text "</t></is></c>"
#define CELL(text) "<t:table-cell><p>" text "</p></t:table-cell>"
#define ROW(cells) "<t:table-row>" cells "</t:table-row>"

static int
take_any (PvNodes sheet)
{
  return 1;
}

/* @workbook: (transfer full), here and in the next */
static void
assert_text (GBytes *workbook, const char *text, const char *warning)
{
  g_autoptr (GBytes) bytes = workbook;
  g_autoptr (PvSource) source = pv_source_read (bytes, NULL, take_any, NULL);

  g_autofree char *found = describe_nodes (source->nodes);

  g_assert_cmpstr (found, ==, text);
  g_assert_cmpuint (source->warnings->len, ==, warning != NULL);
  g_assert_true (warning == NULL || g_str_has_prefix (source->warnings->pdata[0], warning));
}

static void
assert_refused (GBytes *workbook, int code, const char *cause)
{
  g_autoptr (GBytes) bytes = workbook;
  g_autoptr (GError) error = NULL;

  g_assert_null (pv_import_read (bytes, &error));
  g_assert_error (error, PV_ERROR, code);
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_xlsx_cells (void)
{
  assert_text (
      XLSX (
          "<si><r><t>Bête,</t></r> <r><t> géante</t></r><rPh><t>x</t></rPh></si><si/><si><t>a_x000A_b</t></si>",
          "A",
          "<row r='2'><c r='B2' t='s'><v>0</v></c><c r='C2' s='1'/><c r='D2' t='s'><v>2</v></c></row>"
          "<row><c><f>1+1</f><v>2.0000000000000004</v></c><c s='3'><v>1.5</v></c><c s='4'><v>0</v></c>"
          "<c s='5'><v>-3</v></c><c s='6'><v>0.3</v></c><c t='str'><f>A1</f><v>1-8</v></c></row><row r='9'/>"),
      "[|Bête, géante||a\nb][2|3/2|00|-3 days|30%|1-8]", NULL);
}

static void
test_ods_cells (void)
{
  assert_text (
      ODS (
          "A",
          "<t:table-header-rows>" ROW (
              "<t:table-cell><o:annotation><p>Note</p></o:annotation><p>a<s/><span>b</span></p><p>c</p></t:table-cell>"
              "<t:covered-table-cell/><t:table-cell o:value='7' t:number-columns-repeated='2'/>") "</t:table-header-rows>"
                                                                                                  "<t:table-row t:number-rows-repeated='2'>" CELL (
                                                                                                      "x") "</t:table-row>"),
      "[a b\nc||7|7][x][x]", NULL);
  assert_text (ODS ("A", ROW (CELL ("Orc: AC 6, HD 1"))), "[Orc: AC 6, HD 1]", NULL);
}

static void
test_merged_cells_fill_their_range (void)
{
  assert_text (XLSX ("", "A",
                     "<row>" TEXT ("a")
                         TEXT ("b") "</row><row>" TEXT ("c") "</row><mergeCell ref='B1:C2'/>"),
               "[a|b|b][c|b|b]", NULL);
  assert_text (
      ODS ("A", ROW (CELL ("a") "<t:table-cell t:number-rows-spanned='2'><p>b</p></t:table-cell>")
                    ROW (CELL ("c"))),
      "[a|b][c|b]", NULL);
}

static void
test_a_format_shows_its_words (void)
{
  static const struct
  {
    const char *code;
    double number;
    const char *shown;
  } cases[] = {
    { "\"1d\"0", 10, "1d10" },
    { "0\"+6\"", 6, "6+6" },
    { "0_);(0)", -2, "-2" },
    { "\\+0;\\-0", 3, "+3" },
    { "#,##0 \"XP\"", 1400.4, "1400 XP" },
    { "0", 0.5, "0.5" },
    { "# ?/?", 1.5, "3/2" },
    { "[Red]General", 7, "7" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      PvCellFlaw flaw;
      g_autofree char *shown =
          pv_number_format_apply (cases[i].code, cases[i].number, false, &flaw);

      g_assert_cmpstr (shown, ==, cases[i].shown);
    }
}

/* The second sheet is in view, and its one formula has @result. */
static GBytes *
formula_book (const char *result)
{
  g_autofree char *sheet =
      g_strconcat ("<w><row><c><v>0</v></c><c><f>A1</f><v>0</v></c><c><f>2</f><v>", result,
                   "</v></c></row></w>", NULL);

  return zip_of ((const char *[]){
      "_rels/.rels", "<R><R Id='a' Type='/officeDocument' Target='b.xml'/></R>", "_rels/b.xml.rels",
      "<R><R Id='1' Type='/worksheet' Target='1.xml'/><R Id='2' Type='/worksheet' Target='2.xml'/></R>",
      "b.xml",
      "<w><workbookView activeTab='1'/><sheet name='A' id='1'/><sheet name='B' id='2'/><calcPr fullCalcOnLoad='1'/></w>",
      "1.xml", "<w><row>" TEXT ("a") "</row></w>", "2.xml", sheet, NULL });
}

static void
test_formulas_never_run_are_no_values (void)
{
  assert_text (formula_book ("0"), "[0||]", "Cells B1, C1 hold formulas");
  assert_text (formula_book ("2"), "[0|0|2]", NULL);
}

static void
test_a_list_is_read_as_its_csv (void)
{
  g_autofree char *rows = ods_rows ("My monsters\nNom|CA|DV|PX\nBête, géante|-1|8+1|1 400\n\n|5|1");
  g_autoptr (GBytes) bytes = ODS ("A", rows);
  g_autoptr (PvImport) import = pv_import_read (bytes, NULL);
  g_autofree char *found = describe_creature (import->creatures->pdata[0]);
  g_autofree char *expected = describe_import ("Nom;CA;DV;PX\nBête, géante;-1;8+1;1 400");

  g_assert_cmpstr (found, ==, expected);
  g_assert_cmpstr (import->left_out->pdata[0], ==, "Row 5 was left out. It has no name.");
  g_assert_null (import->source->sheets);
}

static void
test_dates_and_formulas_warn (void)
{
  g_autoptr (GBytes) bytes = XLSX (
      "", "A",
      "<row>" TEXT ("Name") TEXT ("AC")
          TEXT ("HD") "</row><row>" TEXT ("Imp") "<c><v>6</v></c><c s='1'><v>46023</v></c></row>");
  g_autoptr (PvImport) import = pv_import_read (bytes, NULL);
  g_auto (GStrv) warnings = pv_import_list_warnings (import);

  g_assert_cmpstr (((PvCreature *)import->creatures->pdata[0])->hit_dice, ==, "1-1");
  g_assert_cmpint (((PvCreature *)import->creatures->pdata[0])->nature->doubts, ==, PV_DOUBT_HD);
  g_assert_true (g_str_has_prefix (warnings[0], "Cell C2 holds a date."));
  assert_text (
      XLSX ("", "A", "<row><c s='2'><v>46030</v></c><c t='d'><v>2026-02-08T00:00:00</v></c></row>"),
      "[2026-01-08|2026-02-08]", "Cells A1, B1 hold dates.");
  assert_text (
      ODS (
          "A",
          ROW (
              "<t:table-cell t:number-columns-repeated='26'/><t:table-cell o:date-value='2026-01-08'><p>1-8</p></t:table-cell>")),
      "[||||||||||||||||||||||||||2026-01-08]", "Cell AA1 holds a date.");
  assert_text (XLSX ("", "A", "<row>" TEXT ("a") "<c><f>1+1</f><v/></c></row>"), "[a|]",
               "Cell B1 holds a formula");
}

static void
test_a_figure_shown_as_a_percentage_warns (void)
{
  const char *cells = ROW ("<t:table-cell o:value='1'><p>100%</p></t:table-cell>"
                           "<t:table-cell o:value='9'><p>900%</p></t:table-cell>"
                           "<t:table-cell o:value='9'><p>9</p></t:table-cell>" CELL ("150%"));

  assert_text (ODS ("A", cells), "[100%|900%|9|150%]", "Cell B1 shows a percentage above 100.");
  assert_text (XLSX ("", "A",
                     "<row><c s='6'><v>1</v></c><c s='6'><v>9</v></c><c><v>9</v></c>" TEXT (
                         "150%") "</row>"),
               "[100%|900%|9|150%]", "Cell B1 shows a percentage above 100.");
}

static void
test_sheets_are_chosen (void)
{
  g_autofree char *notes = ods_rows ("Read me"), *table = ods_rows ("d4|Mood\n1-3|Wary\n4|Glad");
  g_autofree char *orcs = ods_rows ("Name|AC\nOrc|6"), *imps = ods_rows ("Name|AC\nImp|2");
  g_autoptr (GBytes) bytes =
      ODS ("Notes", notes, "Empty", "", "Orcs", orcs, "Moods", table, "Imps", imps);
  g_autoptr (PvImport) first = pv_import_read (bytes, NULL);
  g_autoptr (PvImport) other = pv_import_read_sheet (bytes, "Imps", NULL);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) warnings = NULL;
  g_autoptr (PvTable) moods = pv_table_import (bytes, "Table", &warnings, NULL);

  g_assert_cmpstr (first->source->sheet, ==, "Orcs");
  g_assert_cmpstrv (first->source->sheets, ((const char *[]){ "Orcs", "Imps", NULL }));
  g_assert_cmpstr (((PvCreature *)other->creatures->pdata[0])->name, ==, "Imp");
  g_assert_cmpstr (moods->rows[1].text, ==, "Glad");
  g_assert_null (pv_import_read_sheet (bytes, "Elves", &error));
  g_assert_nonnull (strstr (error->message, "Notes, Empty, Orcs, Moods, Imps"));
}

static void
test_empty_rows_take_no_room (void)
{
  assert_text (
      ODS (
          "A",
          ROW (CELL ("a") CELL (
              "b") "<t:table-cell t:number-columns-repeated='2000000000'/>") "<t:table-row t:number-rows-repeated='2000000000'><t:table-cell t:number-columns-repeated='16384'/></t:table-row>"),
      "[a|b]", NULL);
}

static void
test_what_swells_is_refused (void)
{
  g_autofree char *spaces = g_strnfill (PV_MAX_FILE_BYTES, ' ');

  assert_refused (ODS ("A", spaces), PV_ERROR_LIMIT, "64 MiB");
  assert_refused (
      ODS ("A", "<t:table-row t:number-rows-repeated='2000000000'>" CELL ("a") "</t:table-row>"),
      PV_ERROR_LIMIT, "64 MiB");
  assert_refused (
      ODS ("A", ROW ("<t:table-cell o:value='1' t:number-columns-repeated='2000000000'/>")),
      PV_ERROR_LIMIT, "64 MiB");
}

static void
test_other_archives_are_refused (void)
{
  g_autoptr (GBytes) whole = ODS ("A", ROW (CELL ("a")));

  assert_refused (g_bytes_new_from_bytes (whole, 0, 60), PV_ERROR_FOREIGN, "damaged");
  assert_refused (ODS ("A", "<t:table-row>"), PV_ERROR_FOREIGN, "damaged");
  assert_refused (
      zip_of ((const char *[]){ "content.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><a/>", NULL }),
      PV_ERROR_FOREIGN, "damaged");
  assert_refused (zip_of ((const char *[]){ "content.xml", "<text><table/></text>", NULL }),
                  PV_ERROR_FOREIGN, ".xlsx");
  assert_refused (zip_of ((const char *[]){ "notes.txt", "Orc", NULL }), PV_ERROR_FOREIGN, ".xlsx");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/workbooks/xlsx-cells", test_xlsx_cells);
  g_test_add_func ("/workbooks/ods-cells", test_ods_cells);
  g_test_add_func ("/workbooks/merged-cells-fill-their-range", test_merged_cells_fill_their_range);
  g_test_add_func ("/workbooks/a-format-shows-its-words", test_a_format_shows_its_words);
  g_test_add_func ("/workbooks/formulas-never-run-are-no-values",
                   test_formulas_never_run_are_no_values);
  g_test_add_func ("/workbooks/a-list-is-read-as-its-csv", test_a_list_is_read_as_its_csv);
  g_test_add_func ("/workbooks/dates-and-formulas-warn", test_dates_and_formulas_warn);
  g_test_add_func ("/workbooks/sheets-are-chosen", test_sheets_are_chosen);
  g_test_add_func ("/workbooks/empty-rows-take-no-room", test_empty_rows_take_no_room);
  g_test_add_func ("/workbooks/what-swells-is-refused", test_what_swells_is_refused);
  g_test_add_func ("/workbooks/other-archives-are-refused", test_other_archives_are_refused);
  g_test_add_func ("/workbooks/a-figure-shown-as-a-percentage-warns",
                   test_a_figure_shown_as_a_percentage_warns);
  return g_test_run ();
}
