/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "document/office/pv-number-format.h"

#include <math.h>

#define LONGEST_CODE 255
#define LARGEST_DENOMINATOR 100
#define LAST_DAY 2957003 /* in the year 9999, from either start */

const char *
pv_number_format_from_id (int id)
{
  if (id == 1 || id == 3 || id == 37 || id == 38)
    return "0";
  if (id == 9 || id == 10)
    return "General%";
  if (id == 12 || id == 13)
    return "?/?";
  if ((id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47)
      || (id >= 50 && id <= 58))
    return "d-m";
  return "General";
}

/* Fifteen digits, as a spreadsheet shows: 0.1 + 0.2 is 0.3. */
static char *
write_plain (double number, const char *suffix)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strconcat (g_ascii_formatd (digits, sizeof digits, "%.15g", number), suffix, NULL);
}

static char *
write_fraction (double number)
{
  for (int below = 1; below <= LARGEST_DENOMINATOR; below++)
    if (fabs (number * below - round (number * below)) < 1e-6)
      {
        g_autofree char *suffix = below > 1 ? g_strdup_printf ("/%d", below) : NULL;

        return write_plain (round (number * below), suffix);
      }
  return write_plain (number, NULL);
}

static char *
write_date (double days, bool from_1904)
{
  GDate date = { 0 };

  if (from_1904)
    g_date_set_dmy (&date, 1, G_DATE_JANUARY, 1904);
  else
    g_date_set_dmy (&date, 30, G_DATE_DECEMBER, 1899);
  g_date_add_days (&date, (guint)fmin (fmax (days, 2 * !from_1904), LAST_DAY));
  return g_strdup_printf ("%d-%02d-%02d", g_date_get_year (&date), g_date_get_month (&date),
                          g_date_get_day (&date));
}

/* A format's first section: the words before and after the number, and the signs that place it. */
typedef struct
{
  GString *before, *after, *signs;
} Section;

static void
cut (const char *code, Section *section)
{
  for (const char *p = code; *p != '\0' && *p != ';'; p = g_utf8_next_char (p))
    {
      GString *words = section->signs->len > 0 ? section->after : section->before;
      gsize enclosed = strcspn (p + 1, *p == '"' ? "\"" : "]");

      if (*p == '"' || *p == '[')
        {
          g_string_append_len (words, p + 1, *p == '"' ? (gssize)enclosed : 0);
          if (*(p += enclosed + 1) == '\0')
            break;
        }
      else if (strchr ("\\_*", *p) != NULL && p[1] != '\0')
        {
          p++;
          g_string_append_len (words, p, p[-1] == '\\' ? g_utf8_skip[(guchar)*p] : 0);
        }
      else if (g_ascii_strncasecmp (p, "General", strlen ("General")) == 0)
        {
          g_string_append_c (section->signs, '@');
          p += strlen ("General") - 1;
        }
      else if (g_ascii_isalnum (*p) || strchr ("#?.,/%@", *p) != NULL)
        g_string_append_c (section->signs, *p);
      else if (*p != ' ' || strchr (p, '?') == NULL)
        g_string_append_len (words, p, g_utf8_skip[(guchar)*p]);
    }
}

/* Half a hit die stays a half in a column of whole numbers. */
static char *
write_number (const char *signs, double number)
{
  if (strchr (signs, '%') != NULL)
    return write_plain (100 * number, "%");
  if (strchr (signs, '/') != NULL)
    return write_fraction (number);
  if (g_str_equal (signs, "00") && number < 10)
    return g_strdup_printf ("%02ld", lround (number));
  if (*signs != '\0' && strpbrk (signs, ".@") == NULL && number > 3)
    return write_plain (round (number), NULL);
  return write_plain (number, NULL);
}

char *
pv_number_format_apply (const char *code, double number, bool from_1904, PvCellFlaw *flaw)
{
  g_autoptr (GString) before = g_string_new (NULL);
  g_autoptr (GString) after = g_string_new (NULL);
  g_autoptr (GString) signs = g_string_new (NULL);
  g_autofree char *digits = NULL;

  cut (strlen (code) <= LONGEST_CODE ? code : "", &(Section){ before, after, signs });
  if (strpbrk (signs->str, "dmyhsDMYHS") != NULL)
    {
      *flaw = PV_CELL_DATE;
      return write_date (number, from_1904);
    }
  *flaw = strchr (signs->str, '%') != NULL && number > 1 ? PV_CELL_PERCENT : PV_CELL_SOUND;
  digits = write_number (signs->str, fabs (number));
  return g_strconcat (number < 0 ? "-" : "", number < 0 && *before->str == '+' ? "" : before->str,
                      digits, after->str, NULL);
}
