/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/pv-table-rows.h"

#include "base/pv-limits.h"
#include "base/pv-text.h"
#include "document/pv-pattern.h"
#include "import/pv-dates.h"
#include "import/pv-tidy.h"

#include <glib/gi18n.h>

/* Room for the most rows, with their broken lines, empty lines and titles. */
#define MOST_LINES (20 * PV_MAX_ROWS)
#define MOST_COLUMNS 8
#define LONGEST_ROLL 30
#define FEWEST_RUN_ON 3
#define MOST_LINES_OF_A_ROW 20

/* A web page's cells may be copied with nothing between them: "01-08Slip". */
#define CAPITALISED "(?-i:\\p{Lu}\\p{Ll})"

#define row_at(rows, index) (&g_array_index (rows, PvTableLine, index))
#define cell_at(cells, index) ((index) < (cells)->len ? (const char *)(cells)->pdata[index] : "")

/* 00 is 100, and 000 is 1,000. */
static int
roll_in (const GMatchInfo *match, int group)
{
  g_autofree char *digits = g_match_info_fetch (match, group);

  if (g_str_equal (digits, "00"))
    return 100;
  return g_str_equal (digits, "000") ? 1000 : pv_match_int (match, group);
}

/* Reads the roll at the start of @cell. Returns: the text after it, or NULL */
static const char *
read_roll (const char *cell, PvTableLine *row)
{
  static PvPattern roll = {
    "^ *[(\\[]?(?:(<=?|≤|up to|jusqu.à)|(>=?|≥))?\\h*(\\d+)(?:\\.0+\\b)?"
    "(?:\\h*(?:[-‐-―−]+|\\.\\.+|to|à)\\h*(\\d+)(?=" CAPITALISED "|(?![\\d\\pL]|\\.\\d))|"
    "(?:,\\h?|\\h(?:or|ou|and|et|&)\\h)(\\d+)(?=\\h\\p{Lu}|\\h?:|$))?%?"
    "(?:(\\h?\\+|\\h(?:or|and|ou|et)\\h(?:more|higher|above|up|over|greater|better|plus)\\b)|"
    "(\\h(?:or|and|ou|et)\\h(?:less|lower|below|under|fewer|moins)\\b|-$))?"
    "(?:[.:)\\]]+(?!\\d)\\h*|-?\\h+|-(?=\\pL{2})|(?=" CAPITALISED ")|$)(?:[-–—:=]\\h+)?"
  };
  g_autofree char *start = g_utf8_make_valid (cell, (gssize)strnlen (cell, 2 * LONGEST_ROLL));
  g_autoptr (GMatchInfo) match = pv_pattern_match (&roll, start);
  const char *sign = start + strspn (start, " ");
  int strict = (*sign == '<' || *sign == '>') && sign[1] != '=';
  const char *after_date = pv_date_read (cell, &row->from, &row->to);
  int second = 0;

  row->was_date = after_date != NULL;
  if (after_date != NULL)
    return after_date + strspn (after_date, " \t,;:");
  if (match == NULL)
    return NULL;
  row->from = row->to = roll_in (match, 3);
  if (pv_match_has (match, 4) || pv_match_has (match, 5))
    row->to = roll_in (match, pv_match_has (match, 4) ? 4 : 5);
  if (pv_match_has (match, 5) && row->to != row->from + 1)
    return NULL;
  /* "5 - 2 bandits" */
  if (row->to > 0 && row->to < row->from && row->from != 100 && *pv_match_rest (match) != '\0'
      && g_match_info_fetch_pos (match, 4, &second, NULL) && second > 0 && start[second - 1] == ' ')
    {
      row->to = row->from;
      return cell + second;
    }
  if (pv_match_has (match, 1) || pv_match_has (match, 7))
    *row = (PvTableLine){ G_MININT, row->to - strict };
  else if (pv_match_has (match, 2) || pv_match_has (match, 6))
    *row = (PvTableLine){ row->from + strict, G_MAXINT };
  return cell + (pv_match_rest (match) - start);
}

static bool
is_roll (const char *cell, PvTableLine *row)
{
  const char *rest = strlen (cell) <= LONGEST_ROLL ? read_roll (cell, row) : NULL;

  return rest != NULL && *rest == '\0';
}

/* A merged cell is said once on its row, and a merged roll once for all its rows. */
static void
add_rows (GPtrArray *grid, const PvNode *table)
{
  guint first = grid->len;

  for (guint i = 0; i < table->rows->len && grid->len < MOST_LINES; i++)
    {
      const PvCellRow *row = pv_node_row (table, i);

      while (grid->len < MIN (first + row->number, MOST_LINES))
        g_ptr_array_add (grid, g_ptr_array_new_with_free_func (g_free));
      for (guint j = 0; j < row->n_cells; j++)
        {
          bool is_repeat = row->cells[j].merged == PV_MERGED_LEFT
                           || (row->cells[j].merged == PV_MERGED_UP && j == 0);

          g_ptr_array_add (grid->pdata[grid->len - 1],
                           g_strdup (is_repeat ? "" : row->cells[j].text));
        }
    }
}

static void
add_lines (GPtrArray *grid, const char *lines, char separator)
{
  g_autoptr (PvTree) tree = pv_lines_cut (lines, separator);

  if (tree != NULL)
    add_rows (grid, pv_tree_node (tree, 0));
}

/* The cells of the tables among @nodes, and their other lines cut at @separator. */
static GPtrArray *
read_grid (PvNodes nodes, char separator)
{
  GPtrArray *grid = g_ptr_array_new_with_free_func ((GDestroyNotify)g_ptr_array_unref);

  for (guint i = 0; i < nodes.count && grid->len < MOST_LINES; i++)
    {
      const PvNode *node = nodes.items[i];
      g_autofree char *lines = NULL;

      if (node->kind == PV_NODE_TABLE && (*node->text == '\0' || separator == '\t'))
        add_rows (grid, node);
      else
        add_lines (grid, lines = pv_lines_write ((PvNodes){ nodes.items + i, 1 }), separator);
    }
  return grid;
}

/* In how many lines @column is a roll, with something beside it. */
static int
count_rolls (GPtrArray *grid, guint column)
{
  int count = 0;

  for (guint i = 0; i < grid->len; i++)
    {
      GPtrArray *cells = grid->pdata[i];
      PvTableLine row;

      count += cells->len > 1 && is_roll (cell_at (cells, column), &row);
    }
  return count;
}

/* The first column that is headed as the rolls are, above any roll; or else MOST_COLUMNS. */
static guint
find_headed_column (GPtrArray *grid)
{
  static PvPattern heading = {
    "^(?:#$|(?:roll|die|jet|dé)(?!\\pL)|\\(?\\d*d(?:\\d+|%)\\)?(?: roll)?$)"
  };
  guint found = MOST_COLUMNS;

  for (guint i = 0; i < MIN (grid->len, MOST_LINES_OF_A_ROW); i++)
    {
      GPtrArray *cells = grid->pdata[i];
      guint headed = found;
      PvTableLine row;

      for (guint column = MIN (cells->len, MOST_COLUMNS); cells->len > 1 && column-- > 0;)
        if (is_roll (cells->pdata[column], &row))
          return found;
        else if (pv_pattern_test (&heading, cells->pdata[column]))
          headed = column;
      found = headed;
    }
  return found;
}

/* Whether the column after @column is where each range ends. */
static bool
has_end_column (GPtrArray *grid, guint column)
{
  int pairs = 0;

  for (guint i = 0; i < grid->len; i++)
    {
      GPtrArray *cells = grid->pdata[i];
      PvTableLine first, last;

      if (!is_roll (cell_at (cells, column), &first) || *cell_at (cells, column + 1) == '\0')
        continue;
      if (first.from != first.to || !is_roll (cell_at (cells, column + 1), &last)
          || last.to < first.from || cells->len < column + 3)
        return false;
      pairs++;
    }
  return pairs > 0;
}

/* A column of levels or of numbers met may come before the rolls, and pass for them. */
static guint
settle_column (GPtrArray *grid, guint guess)
{
  guint headed = find_headed_column (grid);

  return headed < MOST_COLUMNS && count_rolls (grid, headed) >= count_rolls (grid, guess) ? headed
                                                                                          : guess;
}

static void
append_text (GString *text, const char *separator, const char *more)
{
  g_autofree char *line = pv_text_to_line (more, -1);

  if (*line != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", line);
}

static PvTableLine *
add_row (PvTableRows *self, PvTableLine row, guint index)
{
  row.line = (int)index + 1;
  row.text = g_string_new (NULL);
  g_array_append_val (self->rows, row);
  return row_at (self->rows, self->rows->len - 1);
}

static void
warn_unread (GPtrArray *warnings, guint index, const char *text)
{
  g_autofree char *line = pv_text_to_line (text, -1);
  g_autofree char *excerpt = pv_text_excerpt (line);

  g_ptr_array_add (warnings, g_strdup_printf (_ ("Line %d was left out: “%s” is not a roll."),
                                              (int)index + 1, excerpt));
}

/* A table printed in two halves repeats the die above each. */
static guint
find_period (GPtrArray *heads, guint column)
{
  for (guint i = column + 2; heads != NULL && i < heads->len; i++)
    if (*cell_at (heads, i) != '\0' && g_str_equal (cell_at (heads, i), cell_at (heads, column)))
      return i - column;
  return G_MAXUINT16;
}

static void
take_cells (PvTableRows *self, GPtrArray *cells, guint index, guint column, guint period,
            bool paired)
{
  for (guint roll = column; roll < cells->len && self->rows->len <= PV_MAX_ROWS; roll += period)
    {
      PvTableLine row, end;
      PvTableLine *last = NULL;

      if (is_roll (cell_at (cells, roll), &row))
        {
          if (paired && is_roll (cell_at (cells, roll + 1), &end))
            row.to = end.to;
          last = add_row (self, row, index);
        }
      else if (roll == column)
        last = row_at (self->rows, self->rows->len - 1);
      for (guint i = roll - column; last != NULL && i < MIN (cells->len, roll - column + period);
           i++)
        if (i != roll && !(paired && i == roll + 1))
          append_text (last->text, " — ", cell_at (cells, i));
    }
}

/* A line with no roll carries on the row above. */
static void
cut_grid (PvTableRows *self, GPtrArray *grid, guint column, GPtrArray *warnings)
{
  bool paired = has_end_column (grid, column);
  GPtrArray *heads = NULL;

  for (guint i = 0; i < grid->len && self->rows->len <= PV_MAX_ROWS; i++)
    {
      GPtrArray *cells = grid->pdata[i];
      const char *roll = cell_at (cells, column);
      PvTableLine row;

      if (cells->len == 0)
        continue;
      if (is_roll (roll, &row) || (*roll == '\0' && self->rows->len > 0))
        take_cells (self, cells, i, column, find_period (heads, column), paired);
      else if (self->rows->len == 0)
        {
          GString *line = g_string_new (NULL);

          for (guint j = 0; j < cells->len; j++)
            append_text (line, "\t", cells->pdata[j]);
          g_ptr_array_add (self->above, g_string_free (line, FALSE));
          heads = cells;
        }
      else if (heads == NULL || !g_str_equal (roll, cell_at (heads, column)))
        warn_unread (warnings, i, roll);
    }
}

/* "2 rounds" at the start of a broken line is no roll: it is out of turn, in mid-sentence. */
static bool
is_stray_number (const PvTableRows *self, const PvTableLine *row, const char *line,
                 const char *rest)
{
  const PvTableLine *last = self->rows->len > 0 ? row_at (self->rows, self->rows->len - 1) : NULL;

  return last != NULL && last->text->len > 0 && row->from != (gint64)last->to + 1
         && pv_tidy_starts_small (rest) && !pv_tidy_starts_small (last->text->str)
         && !g_str_has_suffix (last->text->str, ".") && *line != '0'
         && g_ascii_isdigit (line[MAX (rest - line - 2, 0)]);
}

/* Whether the next roll from line @index on is the one that follows the last row. */
static bool
goes_on (const PvTableRows *self, GPtrArray *lines, guint index)
{
  PvTableLine row;

  for (guint i = index; i < MIN (lines->len, index + MOST_LINES_OF_A_ROW); i++)
    if (read_roll (lines->pdata[i], &row) != NULL)
      return row.from == (gint64)row_at (self->rows, self->rows->len - 1)->to + 1;
  return false;
}

/* A paragraph between two rows describes the first, and then so does the one after the last. */
static void
cut_lines (PvTableRows *self, GPtrArray *lines, GPtrArray *warnings)
{
  bool after_gap = false;
  guint described = 0; /* the last row, from 1, that has a paragraph */

  for (guint i = 0; i < MIN (lines->len, MOST_LINES) && self->rows->len <= PV_MAX_ROWS; i++)
    {
      const char *line = g_strstrip (lines->pdata[i]);
      GString *last = self->rows->len > 0 ? row_at (self->rows, self->rows->len - 1)->text : NULL;
      PvTableLine row;
      const char *rest = read_roll (line, &row);

      if (rest != NULL && !is_stray_number (self, &row, line, rest))
        append_text (add_row (self, row, i)->text, "", rest);
      else if (*line != '\0' && last == NULL)
        g_ptr_array_add (self->above, g_strdup (line));
      else if (*line != '\0' && after_gap
               && (goes_on (self, lines, i) || (described > 0 && described + 1 == self->rows->len)))
        {
          append_text (last, " — ", line);
          described = self->rows->len;
        }
      else if (*line != '\0' && after_gap && last->len > 0)
        warn_unread (warnings, i, line);
      else if (*line != '\0')
        append_text (last, " ", line);
      after_gap = *line == '\0';
    }
}

static bool
ends_in_dash (const char *start, const char *end)
{
  return end - start > 2 && end[-1] == ' '
         && g_unichar_type (g_utf8_get_char (g_utf8_prev_char (end - 1)))
                == G_UNICODE_DASH_PUNCTUATION;
}

/* Where a roll from @from starts in @text, at @rest or after, or from anything low if @from is 0.
 * It is a range, or comes after punctuation, or before a dash or a capital, which a number in a
 * sentence does not.
 */
static const char *
find_roll (const char *text, gint64 from, PvTableLine *row, const char **rest)
{
  const char *end = *rest + strnlen (*rest, PV_PATTERN_MAX_SUBJECT);

  for (const char *p = *rest; p < end; p++)
    if (g_ascii_isdigit (*p) && (p == text || p[-1] == ' ') && (*rest = read_roll (p, row)) != NULL
        && (from == 0 ? row->from <= 3 : row->from == from) && **rest != '\0'
        && (g_unichar_isupper (g_utf8_get_char (*rest)) || p == text || ends_in_dash (p, *rest)
            || row->to > row->from || (p - text > 1 && strchr (",;:.)", p[-2]) != NULL)))
      return p;
  return NULL;
}

/* The lines of @whole. A table that was copied as one line gets one for each roll. */
static GPtrArray *
split_lines (const char *whole)
{
  g_autofree char *text = g_strchomp (g_strdup (whole));
  g_autoptr (GArray) breaks = g_array_new (FALSE, FALSE, sizeof (gsize));
  const char *rest = text, *start;
  PvTableLine row = { .to = -1 };

  if (strchr (text, '\n') != NULL)
    return pv_tidy_split (text, '\n');
  while (breaks->len <= PV_MAX_ROWS
         && (start = find_roll (text, (gint64)row.to + 1, &row, &rest)) != NULL)
    {
      gsize offset = start - text;

      g_array_append_val (breaks, offset);
    }
  for (guint i = 0; breaks->len >= FEWEST_RUN_ON && i < breaks->len; i++)
    {
      gsize offset = g_array_index (breaks, gsize, i);

      if (offset > 0)
        text[offset - 1] = '\n';
      if (offset > 1 && strchr (",;:", text[offset - 2]) != NULL)
        text[offset - 2] = ' ';
    }
  return pv_tidy_split (text, '\n');
}

/* Two halves side by side, "1 Trips 4 Falls": each row holds the next roll past the last. Returns:
 * in how many rows from the first that is so, which with @cut makes them rows of their own */
static guint
part_halves (PvTableRows *self, bool cut)
{
  guint count = self->rows->len, i;
  gint64 next = (gint64)row_at (self->rows, count - 1)->to + 1;

  for (i = 0; i < count; i++)
    {
      const PvTableLine *left = row_at (self->rows, i);
      GString *text = left->text;
      PvTableLine right;
      const char *rest = text->str;
      const char *start = find_roll (text->str, next, &right, &rest);

      if (start == NULL || start == text->str)
        break;
      next = (gint64)right.to + 1;
      if (cut)
        {
          append_text (add_row (self, right, left->line - 1)->text, "", rest);
          g_string_truncate (text, start - 1 - text->str);
        }
    }
  return i;
}

static void
clear_row (gpointer row)
{
  g_string_free (((PvTableLine *)row)->text, TRUE);
}

static int
count_starts (GPtrArray *lines)
{
  int count = 0;

  for (guint i = 0; i < MIN (lines->len, MOST_LINES); i++)
    {
      PvTableLine row;

      count += read_roll (lines->pdata[i], &row) != NULL;
    }
  return count;
}

/* Whether the document itself drew one table, and nothing else in it starts with a roll. */
static bool
has_cells (PvNodes nodes)
{
  guint tables = 0;

  for (guint i = 0; i < nodes.count; i++)
    {
      PvTableLine row;

      tables += nodes.items[i]->kind == PV_NODE_TABLE && nodes.items[i]->page == 0;
      if (nodes.items[i]->number != PV_NO_NUMBER || read_roll (nodes.items[i]->text, &row) != NULL
          || (nodes.items[i]->kind == PV_NODE_TABLE && *nodes.items[i]->text != '\0'))
        return false;
    }
  return tables == 1;
}

PvTableRows
pv_table_rows_cut (PvNodes nodes, GPtrArray *warnings)
{
  PvTableRows self = { g_ptr_array_new_with_free_func (g_free),
                       g_array_new (FALSE, FALSE, sizeof (PvTableLine)) };
  g_autofree char *unmarked = pv_lines_write (nodes);
  g_autoptr (GPtrArray) lines = split_lines (unmarked);
  g_autoptr (GPtrArray) best = NULL;
  int most = has_cells (nodes) ? 0 : count_starts (lines) * 3 / 4;
  guint best_column = 0;

  g_array_set_clear_func (self.rows, clear_row);
  for (const char *separator = "\t;,"; *separator != '\0'; separator++)
    {
      g_autoptr (GPtrArray) grid = read_grid (nodes, *separator);

      for (guint column = 0; column < MOST_COLUMNS; column++)
        {
          int count = count_rolls (grid, column);

          /* A later column or separator must do clearly better. */
          if (count > most)
            {
              g_clear_pointer (&best, g_ptr_array_unref);
              best = g_ptr_array_ref (grid);
              best_column = column;
              most = 2 * count;
            }
        }
    }
  if (best != NULL)
    cut_grid (&self, best, settle_column (best, best_column), warnings);
  else
    cut_lines (&self, lines, warnings);
  if (best == NULL && self.rows->len > 1
      && part_halves (&self, false) >= MAX (self.rows->len - 1, 2))
    part_halves (&self, true);
  if (lines->len > MOST_LINES)
    g_ptr_array_add (warnings, g_strdup_printf (_ ("Nothing was read past line %d."), MOST_LINES));
  return self;
}

void
pv_table_rows_clear (PvTableRows *self)
{
  g_clear_pointer (&self->above, g_ptr_array_unref);
  g_clear_pointer (&self->rows, g_array_unref);
}
