/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/spreadsheet/pv-csv.h"

#include "document/pv-delimited.h"

#include <string.h>

void
pv_csv_append_cell (GString *out, const char *text)
{
  bool quoted = strpbrk (text, ",;\t\"\n") != NULL;

  g_string_append (out, quoted ? "\"" : "");
  g_string_append (out, pv_delimited_is_formula (text) ? "'" : "");
  for (const char *p = text; *p != '\0'; p++)
    {
      if (*p == '"')
        g_string_append_c (out, '"');
      g_string_append_c (out, *p);
    }
  g_string_append (out, quoted ? "\"," : ",");
}

void
pv_csv_append_number (GString *out, int number)
{
  g_string_append_printf (out, "%d,", number);
}

void
pv_csv_end_row (GString *out)
{
  g_string_truncate (out, out->len - 1);
  g_string_append (out, "\r\n");
}
