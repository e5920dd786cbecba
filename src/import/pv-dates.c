/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/pv-dates.h"

#include "base/pv-text.h"
#include "document/pv-pattern.h"

#define LONGEST_DATE 24
#define MONTH                                                                                      \
  "(jan(?:v|uary|vier)?|f[eé][bv](?:r|ruary|rier)?|mar(?:s|ch)?|a[pv]r(?:il)?|ma[iy]|june?|juin|" \
  "july?|juil(?:let)?|aug(?:ust)?|ao[uû]t?|sep(?:t|tember|tembre)?|oct(?:ober|obre)?|"            \
  "nov(?:ember|embre)?|d[eé]c(?:ember|embre)?)\\.?"
#define END "(?=$|[\\s,;])"

static int
month_named (const GMatchInfo *match, int group)
{
  static const char *const starts[][2] = {
    { "ja", "ja" },   { "f", "f" },      { "mar", "mar" },  { "ap", "av" },
    { "may", "mai" }, { "jun", "juin" }, { "jul", "juil" }, { "au", "ao" },
    { "s", "s" },     { "o", "o" },      { "n", "n" },
  };
  g_autofree char *name = g_match_info_fetch (match, group);
  g_autofree char *folded = pv_text_fold (name);
  int month = 0;

  while (month < 11 && !g_str_has_prefix (folded, starts[month][0])
         && !g_str_has_prefix (folded, starts[month][1]))
    month++;
  return month + 1;
}

const char *
pv_date_read (const char *text, int *low, int *high)
{
  static PvPattern date = {
    "^(?:((?:19|20)\\d\\d)-(\\d\\d)-(\\d\\d)(?:[ T]0?0:00(?::00)?)?" END
    "|(\\d\\d?)([-/.])(\\d\\d?)\\5(?:(?:19|20)\\d\\d|(?<=\\d\\d.\\d\\d.)(?<=^0.{5})\\d\\d|(?<=/0\\d/)\\d\\d)" END
    "|(\\d\\d?)(?:-| (?=\\S+$))" MONTH "(?:-\\d+)?" END "|" MONTH "-(\\d\\d?)" END ")"
  };
  gsize digits = strspn (text, "0123456789");
  g_autofree char *start = NULL;
  g_autoptr (GMatchInfo) match = NULL;
  int first, second;

  if (text[digits] == '\0'
      || strchr ("-/. ", digits > 0 ? text[digits] : text[strcspn (text, "-")]) == NULL
      || strnlen (text, 5) < 5)
    return NULL;
  start = g_utf8_make_valid (text, (gssize)strnlen (text, LONGEST_DATE));
  if ((match = pv_pattern_match (&date, start)) == NULL)
    return NULL;
  first = pv_match_int (match, 2) + pv_match_int (match, 4) + pv_match_int (match, 7)
          + pv_match_int (match, 10);
  second = pv_match_int (match, 3) + pv_match_int (match, 6);
  if (second == 0)
    second = pv_match_has (match, 8) || pv_match_has (match, 9)
                 ? month_named (match, pv_match_has (match, 8) ? 8 : 9)
                 : 1;

  /* Where the day comes first, 2-16 is taken for February 2016. */
  if (second == 1 && pv_match_has (match, 1)
      && (pv_match_int (match, 1) < 2019 || pv_match_int (match, 1) > 2035))
    second = pv_match_int (match, 1) % 100;
  *low = MIN (first, second);
  *high = MAX (first, second);
  return text + (pv_match_rest (match) - start);
}
