/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "document/pv-pattern.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#define CLAMP_AT 99999999

static GRegex *
compile (PvPattern *self)
{
  GRegex *regex = g_atomic_pointer_get (&self->compiled);

  if (regex != NULL)
    return regex;

  regex = g_regex_new (self->source, G_REGEX_CASELESS | G_REGEX_DOTALL, 0, NULL);
  g_assert (regex != NULL);
  if (!g_atomic_pointer_compare_and_exchange (&self->compiled, NULL, regex))
    g_regex_unref (regex);
  return g_atomic_pointer_get (&self->compiled);
}

GMatchInfo *
pv_pattern_match (PvPattern *self, const char *text)
{
  g_autoptr (GMatchInfo) match = NULL;

  return pv_pattern_test (self, text) && g_regex_match (compile (self), text, 0, &match)
             ? g_steal_pointer (&match)
             : NULL;
}

static void
free_room (gpointer room)
{
  pcre2_match_data_free (room);
}

/* With the options that GRegex gives its engine. */
static pcre2_code *
compile_tester (const char *source)
{
  pcre2_compile_context *context = pcre2_compile_context_create (NULL);
  pcre2_code *code;
  PCRE2_SIZE offset;
  int fault;

  pcre2_set_newline (context, PCRE2_NEWLINE_ANY);
  code = pcre2_compile ((PCRE2_SPTR)source, PCRE2_ZERO_TERMINATED,
                        PCRE2_CASELESS | PCRE2_DOTALL | PCRE2_UTF | PCRE2_UCP, &fault, &offset,
                        context);
  pcre2_compile_context_free (context);
  g_assert (code != NULL);
  return code;
}

/* Most matches fail, and GRegex spends longer on making room for one than on the match itself. */
bool
pv_pattern_test (PvPattern *self, const char *text)
{
  static GPrivate room = G_PRIVATE_INIT (free_room);

  if (g_once_init_enter (&self->tester))
    g_once_init_leave (&self->tester, (gsize)compile_tester (self->source));
  if (g_private_get (&room) == NULL)
    g_private_set (&room, pcre2_match_data_create (1, NULL));
  return pcre2_match (GSIZE_TO_POINTER (self->tester), (PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, 0,
                      0, g_private_get (&room), NULL)
         >= 0;
}

char *
pv_pattern_replace (PvPattern *self, const char *text, const char *replacement)
{
  char *replaced = pv_pattern_test (self, text)
                       ? g_regex_replace (compile (self), text, -1, 0, replacement, 0, NULL)
                       : NULL;

  return replaced != NULL ? replaced : g_strdup (text);
}

bool
pv_match_has (const GMatchInfo *match, int group)
{
  int start = 0, end = 0;

  return g_match_info_fetch_pos (match, group, &start, &end) && end > start;
}

int
pv_match_int (const GMatchInfo *match, int group)
{
  const char *text = g_match_info_get_string (match);
  int start = 0, end = 0, sign = 1, value = 0;

  if (!g_match_info_fetch_pos (match, group, &start, &end))
    return 0;
  for (int i = start; i < end; i += g_utf8_skip[(guchar)text[i]])
    {
      int digit = g_unichar_digit_value (g_utf8_get_char (text + i));

      if (text[i] == '-')
        sign = -1;
      else if (digit >= 0)
        value = MIN (value * 10 + digit, CLAMP_AT);
    }
  return sign * value;
}

const char *
pv_match_rest (const GMatchInfo *match)
{
  int end = 0;

  g_match_info_fetch_pos (match, 0, NULL, &end);
  return g_match_info_get_string (match) + end;
}
