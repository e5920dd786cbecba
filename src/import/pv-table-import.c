/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/pv-table-import.h"

#include "base/pv-error.h"
#include "base/pv-limits.h"
#include "base/pv-text.h"
#include "document/pv-decode.h"
#include "document/pv-pattern.h"
#include "import/pv-table-rows.h"
#include "import/pv-tidy.h"
#include "import/spreadsheet/pv-list.h"

#include <glib/gi18n.h>

#define row_at(rows, index) (&g_array_index (rows, PvTableLine, index))

static const int usual_sides[] = { 2, 3, 4, 6, 8, 10, 12, 20, 30, 100, 1000 };

/* The nearest die above the rows: "d20", "2D6", "d%". */
static bool
find_written_die (GPtrArray *above, PvDice *die)
{
  static PvPattern dice = {
    "(?<![\\pL\\d])(\\d*d(?:\\d+|%)(?:\\+\\d*d\\d+)*)(?-i)(?![\\p{Ll}\\d])"
  };
  static PvPattern percent = { "^((roll|die|dice|jet|dé) ?)?(%|d00|percentile)(\\t|$)" };

  for (guint i = above->len; i-- > 0;)
    {
      g_autoptr (GMatchInfo) match = pv_pattern_match (&dice, above->pdata[i]);
      g_autofree char *text = match != NULL ? g_match_info_fetch (match, 1) : NULL;

      if (pv_pattern_test (&percent, above->pdata[i]))
        return pv_dice_parse (die, "d100", NULL);
      if (text != NULL && pv_dice_parse (die, text, NULL))
        return true;
    }
  return false;
}

/* 2 to 12 is 2d6; otherwise one die, the smallest of the usual ones that reaches the last row. */
static PvDice
fit_die (GArray *rows)
{
  int low = G_MAXINT, high = 1;

  for (guint i = 0; i < rows->len; i++)
    {
      const PvTableLine *row = row_at (rows, i);

      low = MIN (low, row->from == G_MININT ? row->to : row->from);
      high = MAX (high, row->to == G_MAXINT ? row->from : row->to);
    }
  if (low >= 2 && low <= 4 && high % low == 0 && high != 100 && (high != 20 || low == 2))
    for (gsize i = 2; i < G_N_ELEMENTS (usual_sides) && usual_sides[i] <= 20; i++)
      if (usual_sides[i] == high / low)
        return (PvDice)PV_DICE ((gint16)low, (gint16)usual_sides[i]);
  for (gsize i = 0; i < G_N_ELEMENTS (usual_sides); i++)
    if (high <= usual_sides[i] && (high <= 100 || high * 2 > usual_sides[i]))
      return (PvDice)PV_DICE (1, (gint16)usual_sides[i]);
  return (PvDice)PV_DICE (1, (gint16)MIN (high, PV_MAX_SIDES));
}

static bool
has_digits_up_to (int roll, int sides)
{
  return roll / 10 >= 1 && roll / 10 <= sides && roll % 10 >= 1 && roll % 10 <= sides;
}

/* A d66 is a d6 for the tens and another for the units, whether it is written or only shown by rows
 * that go from 11 to 66 and skip 17 to 20. So are a d44 and a d88. */
static void
read_tens_and_units (GArray *rows, PvDice *die)
{
  int last = row_at (rows, rows->len - 1)->to;
  int sides = (die->terms[0].sides % 11 == 0 ? die->terms[0].sides : last) / 11;

  if (sides < 3 || sides > 8 || (die->terms[0].sides % 11 != 0 && row_at (rows, 0)->from != 11))
    return;
  for (guint i = 0; i < rows->len; i++)
    if (!has_digits_up_to (row_at (rows, i)->from, sides)
        || !has_digits_up_to (row_at (rows, i)->to, sides))
      return;
  *die = (PvDice){ 2, 0, { { 1, (gint16)sides, 0, 10 }, { 1, (gint16)sides, 0, 1 } } };
}

/* The 0 of a d10 is 10 when it comes last. After rows past 10, it is the 00 of a d100, which a
 * spreadsheet has taken for a number. */
static void
read_last_zero (GArray *rows)
{
  PvTableLine *last = row_at (rows, rows->len - 1);

  if (rows->len > 1 && last->to == 0 && last->from != G_MININT && last->from < 10)
    {
      last->to = last->from == 0 && row_at (rows, rows->len - 2)->to >= 10 ? 100 : 10;
      last->from = last->from == 0 ? last->to : last->from;
    }
}

static char *
find_title (GPtrArray *above, const char *fallback)
{
  for (guint i = 0; i < above->len; i++)
    {
      const char *line = above->pdata[i];
      g_autofree char *title = pv_text_to_line (line + strspn (line, "# "), -1);
      PvDice die;

      if (strchr (line, '\t') == NULL && pv_text_check_name (title, NULL)
          && !g_str_has_prefix (title, "sep=") && *title != '`'
          && !pv_dice_parse (&die, title, NULL))
        return g_steal_pointer (&title);
    }
  return g_strdup (fallback);
}

static int
compare_rows (gconstpointer a, gconstpointer b)
{
  int first = ((const PvTableLine *)a)->from, second = ((const PvTableLine *)b)->from;

  return (first > second) - (first < second);
}

static bool
add_row (PvTable *table, const PvTableLine *line, GPtrArray *warnings, GError **error)
{
  PvRow row = { line->from, line->to, line->text->len > 0 ? line->text->str : NULL };

  if (row.from == G_MININT)
    row.from = MIN (pv_dice_lowest_sum (&table->die), row.to);
  if (row.to == G_MAXINT)
    row.to = MAX (pv_dice_highest_sum (&table->die), row.from);
  if (row.from > PV_MAX_NUMBER || row.to > PV_MAX_NUMBER)
    {
      g_set_error (error, PV_ERROR, PV_ERROR_LIMIT, _ ("A number is too large: the limit is %d."),
                   PV_MAX_NUMBER);
      return false;
    }

  /* 00-05 goes round: 100, then 1 to 5. */
  if (row.from == 100 && row.to < 50)
    {
      pv_table_add_row (table, &(PvRow){ 100, 100, row.text });
      row.from = 1;
    }
  if (line->was_date)
    g_ptr_array_add (warnings,
                     g_strdup_printf (_ ("Line %d has a date for its roll: it was read as %d–%d."),
                                      line->line, row.from, row.to));
  if (row.from > row.to)
    g_ptr_array_add (
        warnings,
        g_strdup_printf (_ ("Line %d was left out: its range runs backwards."), line->line));
  else if (!pv_table_add_row (table, &row))
    {
      g_set_error (error, PV_ERROR, PV_ERROR_LIMIT,
                   _ ("Too many rows: the limit for a table is %d."), PV_MAX_ROWS);
      return false;
    }
  return true;
}

/* A list loses its numbers when it is copied. It is a table all the same if the die on its first
 * line has a roll for each of the others. */
static void
number_lines (PvTableRows *cut)
{
  g_autoptr (GPtrArray) first = g_ptr_array_new ();
  PvDice die;

  if (cut->above->len < 3)
    return;
  g_ptr_array_add (first, cut->above->pdata[0]);
  if (!find_written_die (first, &die)
      || pv_dice_highest_sum (&die) - pv_dice_lowest_sum (&die) + 2 != (int)cut->above->len)
    return;
  for (guint i = 1; i < cut->above->len; i++)
    {
      int roll = pv_dice_lowest_sum (&die) + (int)i - 1;
      PvTableLine row = { roll, roll, (int)i + 1, g_string_new (cut->above->pdata[i]) };

      g_array_append_val (cut->rows, row);
    }
  g_ptr_array_set_size (cut->above, 1);
}

/* A result that is merged over several rolls is saved beside the first alone. */
static void
warn_of_blanks (GArray *rows, GPtrArray *warnings)
{
  guint count = 0;

  for (guint i = 0; i < rows->len; i++)
    count += row_at (rows, i)->text->len == 0;
  if (count > 0)
    g_ptr_array_add (
        warnings,
        g_strdup_printf (
            ngettext (
                "%u row has no result. If cells were merged, give their rolls as one range, such as 1-3.",
                "%u rows have no result. If cells were merged, give their rolls as one range, such as 1-3.",
                count),
            count));
}

static PvTable *
read_rows (PvNodes nodes, const char *name, GPtrArray *warnings, GError **error)
{
  g_auto (PvTableRows) cut = pv_table_rows_cut (nodes, warnings);
  g_autofree char *title = NULL;
  g_autoptr (PvTable) table = NULL;
  PvDice die;

  if (cut.rows->len == 0)
    number_lines (&cut);
  if (cut.rows->len == 0)
    {
      g_set_error_literal (
          error, PV_ERROR, PV_ERROR_INVALID,
          _ ("No table was found. Each row starts with a roll, such as 3 or 01-05."));
      return NULL;
    }
  read_last_zero (cut.rows);
  if (!find_written_die (cut.above, &die))
    die = fit_die (cut.rows);

  g_array_sort (cut.rows, compare_rows);
  read_tens_and_units (cut.rows, &die);
  title = find_title (cut.above, name);
  table = pv_table_new (title, &die);
  for (guint i = 0; i < cut.rows->len; i++)
    if (!add_row (table, row_at (cut.rows, i), warnings, error))
      return NULL;
  warn_of_blanks (cut.rows, warnings);
  return g_steal_pointer (&table);
}

static PvTable *
read_json (const char *text, GError **error)
{
  g_autoptr (PvJsonDocument) document = pv_json_parse (text, strlen (text), error);

  return document != NULL ? pv_table_read_document (document, error) : NULL;
}

/* The figures of a list of creatures can pass for rolls. */
static int
judge_sheet (PvNodes sheet)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_auto (PvTableRows) cut = pv_table_rows_cut (sheet, warnings);
  g_autoptr (PvList) list = pv_list_open (sheet.items[0]);
  PvDice die;

  if (cut.rows->len == 0)
    number_lines (&cut);
  return cut.rows->len > 0 && (list == NULL || find_written_die (cut.above, &die));
}

PvSource *
pv_table_open_source (GBytes *bytes, const char *sheet, GError **error)
{
  g_autofree char *text = sheet == NULL ? pv_decode_text (bytes, NULL) : NULL;

  /* Paravent's own JSON is a table already. */
  if (text != NULL && text[strspn (text, " \t\n")] == '{')
    return pv_source_new_verbatim (text);
  return pv_source_read (bytes, sheet, judge_sheet, error);
}

PvTable *
pv_table_import_source (const PvSource *source, const char *name, GStrv *warnings, GError **error)
{

  g_autoptr (GPtrArray) sentences = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GStrvBuilder) all = g_strv_builder_new ();
  g_auto (GStrv) gaps = NULL;
  PvTable *table;

  /* Several tables from one workbook must not share its name. */
  if (source->sheet != NULL && pv_text_check_name (source->sheet, NULL))
    name = source->sheet;
  table = source->verbatim != NULL ? read_json (source->verbatim, error)
                                   : read_rows (source->nodes, name, sentences, error);
  if (table == NULL)
    {
      pv_source_explain (source, error);
      return NULL;
    }

  gaps = pv_table_list_warnings (table);
  for (guint i = 0; i < source->warnings->len; i++)
    g_strv_builder_add (all, source->warnings->pdata[i]);
  for (guint i = 0; i < sentences->len; i++)
    g_strv_builder_add (all, sentences->pdata[i]);
  g_strv_builder_addv (all, (const char **)gaps);
  *warnings = g_strv_builder_end (all);
  return table;
}

PvTable *
pv_table_import (GBytes *bytes, const char *name, GStrv *warnings, GError **error)
{
  g_autoptr (PvSource) source = pv_table_open_source (bytes, NULL, error);

  return source != NULL ? pv_table_import_source (source, name, warnings, error) : NULL;
}
