/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "document/pv-delimited.h"

#include "document/pv-html.h"

/* Past this, a quote is taken to have been left open. */
#define LONGEST_QUOTE (256 * 1024)
#define ROWS_TO_GUESS_BY 200
#define WIDEST_COUNTED 256

typedef struct
{
  const char *next;
  char separator;
  bool unclosed;
  const char *unclosed_to; /* no quote that opens before this closes */
  GString *cell;
} Scanner;

bool
pv_delimited_is_formula (const char *text)
{
  text += strspn (text, "' \t\n");
  return *text != '\0' && strchr ("=+-@", *text) != NULL;
}

/* The quote that closes the cell opened at @open, or NULL. */
static const char *
closing_quote (Scanner *self, const char *open)
{
  bool several_lines = false;
  const char *p = open + 1;

  for (; open >= self->unclosed_to && *p != '\0' && p - open < LONGEST_QUOTE; p++)
    {
      several_lines |= *p == '\n';
      if (*p == '"' && p[1] == '"')
        p++;
      else if (*p == '"')
        {
          char after = p[1 + strspn (p + 1, " ")];

          if (after == self->separator || after == '\n' || after == '\0')
            return p;
          if (several_lines)
            break;
        }
    }
  self->unclosed_to = MAX (self->unclosed_to, p);
  return NULL;
}

/* Reads a cell into @self->cell. Returns: whether its row has another */
static bool
read_cell (Scanner *self)
{
  const char stops[] = { self->separator, '\n', '\0' };
  const char *start = self->next + strspn (self->next, " ");
  const char *open = start + (start[0] == '=' && start[1] == '"');
  const char *close = *open == '"' ? closing_quote (self, open) : NULL;

  g_string_truncate (self->cell, 0);
  if (close != NULL)
    {
      for (const char *p = open + 1; p < close; p += p[0] == '"' && p[1] == '"' ? 2 : 1)
        g_string_append_c (self->cell, *p);
      self->next = close + strcspn (close, stops);
    }
  else
    {
      self->next = start + strcspn (start, stops);
      g_string_append_len (self->cell, start, self->next - start);
      self->unclosed |= *open == '"' && strchr (self->cell->str + 1, '"') == NULL;
    }
  return *self->next != '\0' && *self->next++ == self->separator;
}

/* Rows of a table are as wide as each other, and a program puts no space after its separator.
 * Titles may stand above them. Returns: how well @separator cuts @text; 0 if it does not */
static int
judge (const char *text, char separator, bool *is_tight)
{
  g_autoptr (GString) cell = g_string_new (NULL);
  Scanner scanner = { text, separator, .unclosed_to = text, .cell = cell };
  int widths[WIDEST_COUNTED] = { 0 }, rows = 0, tight = 0, usual = 2;

  while (*scanner.next != '\0' && rows < ROWS_TO_GUESS_BY)
    {
      int width = 1, spaced = 0;

      for (; read_cell (&scanner); width++)
        spaced += *scanner.next == ' ';
      rows += width > 1 || (rows > 0 && cell->len > 0);
      tight += spaced * 2 < width - 1;
      width = MIN (width, WIDEST_COUNTED - 1);
      if (++widths[width] >= widths[usual] && width > 1)
        usual = width;
    }
  *is_tight = tight > 1 && tight * 2 >= rows;
  if (!*is_tight && (widths[usual] < 2 || widths[usual] * 5 < rows * 3))
    return 0;
  return (*is_tight ? 1000 * tight : 0) + widths[usual] * MIN (usual, 4);
}

PvDelimiter
pv_delimited_guess (const char *text)
{
  PvDelimiter best = { 0 };
  int most = 0;

  for (const char *separator = "\t;,"; *separator != '\0'; separator++)
    {
      bool is_tight = false;
      int mark = strchr (text, *separator) != NULL ? judge (text, *separator, &is_tight) : 0;

      if (mark > most)
        {
          best = (PvDelimiter){ *separator, is_tight };
          most = mark;
        }
    }
  return best;
}

void
pv_delimited_read (PvBuilder *builder, const char *text, char separator)
{
  g_autoptr (GString) cell = g_string_new (NULL);
  Scanner scanner = { text, separator, .unclosed_to = text, .cell = cell };

  pv_builder_begin_table (builder, PV_NODE_TABLE);
  builder->table->text = g_string_chunk_insert (builder->tree->strings, text);
  while (*scanner.next != '\0' && !pv_builder_is_full (builder))
    {
      bool goes_on = true;

      scanner.unclosed = false;
      pv_builder_begin_row (builder, 0);
      for (gint64 column = 0; goes_on; column++)
        {
          g_autofree char *shown = NULL;
          bool is_guarded;

          goes_on = read_cell (&scanner);
          is_guarded = cell->str[0] == '\'' && pv_delimited_is_formula (cell->str);
          shown = pv_html_strip (cell->str + is_guarded);
          pv_builder_put_cell (builder, column, shown != NULL ? shown : cell->str + is_guarded,
                               PV_CELL_SOUND);
        }
      builder->row.unclosed = scanner.unclosed;
    }
  pv_builder_end_table (builder);
}
