/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "party/pv-clock.h"

#include "base/pv-text.h"

#include <glib/gi18n.h>

#define MINUTES_AN_HOUR (PV_TURNS_AN_HOUR * PV_MINUTES_A_TURN)
#define MINUTES_A_DAY (PV_TURNS_A_DAY * PV_MINUTES_A_TURN)
#define HOURS NC_ ("typed", "h|hour|hours")
#define MINUTES NC_ ("typed", "min|mins|minute|minutes")

/* Each "take" moves *@text, which is folded, past what it finds and the spaces after that. */

static void
skip (const char **text, gsize length)
{
  *text += length + strspn (*text + length, " ");
}

static bool
take_mark (const char **text, char mark)
{
  if (**text != mark)
    return false;
  skip (text, 1);
  return true;
}

/* @english: untranslated words between bars, which serve in any language */
static bool
take_word (const char **text, const char *english)
{
  g_autofree char *both = g_strjoin ("|", english, g_dpgettext2 (NULL, "typed", english), NULL);
  g_autofree char *folded = pv_text_fold (both);
  g_auto (GStrv) words = g_strsplit (folded, "|", -1);

  for (char **word = words; *word != NULL; word++)
    if (g_str_has_prefix (*text, *word) && !g_ascii_isalpha ((*text)[strlen (*word)]))
      {
        skip (text, strlen (*word));
        return true;
      }
  return false;
}

static bool
take_number (const char **text, int *number)
{
  gsize digits = strspn (*text, "0123456789");
  guint64 value = g_ascii_strtoull (*text, NULL, 10);

  if (digits == 0 || value > PV_MAX_NUMBER)
    return false;
  *number = (int)value;
  skip (text, digits);
  return true;
}

/* "2", "1.5", "1,25" or "an", in hundredths. */
static bool
take_amount (const char **text, gint64 *hundredths)
{
  const char *mark = *text + strspn (*text, "0123456789");
  int whole = 1, part = 0;

  if (!take_word (text, NC_ ("typed", "a|an|one")) && !take_number (text, &whole))
    return false;
  if (*text == mark && (*mark == '.' || *mark == ',') && g_ascii_isdigit (mark[1]))
    {
      bool has_two = g_ascii_isdigit (mark[2]);

      part = 10 * (mark[1] - '0') + (has_two ? mark[2] - '0' : 0);
      skip (text, 2 + has_two);
    }
  *hundredths = 100 * (gint64)whole + part;
  return true;
}

/* Returns: its minutes, or 0 */
static int
take_unit (const char **text)
{
  return take_word (text, MINUTES)                       ? 1
         : take_word (text, NC_ ("typed", "turn|turns")) ? PV_MINUTES_A_TURN
         : take_word (text, HOURS)                       ? MINUTES_AN_HOUR
         : take_word (text, NC_ ("typed", "day|days"))   ? MINUTES_A_DAY
                                                         : 0;
}

static void
round_up (PvClockPhrase *phrase, gint64 minutes)
{
  phrase->turns = (int)((minutes + PV_MINUTES_A_TURN - 1) / PV_MINUTES_A_TURN);
  phrase->is_rounded = minutes % PV_MINUTES_A_TURN != 0;
}

/* Its units go from the largest down, and the minutes after hours need none. */
static bool
read_length (const char *text, PvClockPhrase *phrase)
{
  gint64 total = 0, amount;
  int last = G_MAXINT, parts = 0;

  for (; *text != '\0'; parts++)
    {
      int unit;

      if (parts > 0 && !take_mark (&text, ','))
        take_word (&text, NC_ ("typed", "and"));
      if (!take_amount (&text, &amount))
        return false;
      unit = *text == '\0' && last == MINUTES_AN_HOUR ? 1 : take_unit (&text);
      if (unit == 0 || unit >= last)
        return false;
      total += amount * unit;
      last = unit;
    }
  total = (total + 99) / 100;
  if (total == 0 || total > (gint64)PV_MAX_NUMBER * PV_MINUTES_A_TURN)
    return false;
  round_up (phrase, total);
  phrase->in_minutes = parts == 1 && last == 1;
  return true;
}

/* "6", "6 h 30", "18:30", "6:30 pm" or "noon". */
static bool
read_hour (const char *text, PvClockPhrase *phrase)
{
  int hours = 0, minutes = 0;
  bool is_pm;

  if (take_word (&text, NC_ ("typed", "dawn|morning")))
    hours = PV_OLD_DAWN / PV_TURNS_AN_HOUR;
  else if (take_word (&text, NC_ ("typed", "noon")))
    hours = 12;
  else if (!take_word (&text, NC_ ("typed", "midnight")) && !take_number (&text, &hours))
    return false;
  if ((take_mark (&text, ':') || take_word (&text, HOURS)) && take_number (&text, &minutes))
    take_word (&text, MINUTES);
  is_pm = take_word (&text, NC_ ("typed", "pm"));
  if (hours <= 12 && (is_pm || take_word (&text, NC_ ("typed", "am"))))
    hours = hours % 12 + 12 * is_pm;
  if (*text != '\0' || minutes >= MINUTES_AN_HOUR
      || hours * MINUTES_AN_HOUR + minutes > MINUTES_A_DAY)
    return false;
  round_up (phrase, hours * MINUTES_AN_HOUR + minutes);
  return true;
}

/* A day alone begins at dawn. */
static bool
read_date (const char *text, PvClockPhrase *phrase)
{
  if (!take_number (&text, &phrase->day) || phrase->day == 0)
    return false;
  if (!take_mark (&text, ','))
    take_word (&text, NC_ ("typed", "at"));
  phrase->turns = PV_OLD_DAWN;
  return *text == '\0' || read_hour (text, phrase);
}

static bool
is_only (const char *text, const char *english)
{
  return take_word (&text, english) && *text == '\0';
}

/* Its length comes after the first comma that leaves one. */
static bool
read_timer (const char *text, PvClockPhrase *phrase)
{
  for (const char *comma = strchr (text, ','); comma != NULL; comma = strchr (comma + 1, ','))
    {
      g_autofree char *length = g_strstrip (pv_text_fold (comma + 1));

      if (read_length (length, phrase))
        {
          phrase->timer = pv_text_to_line (text, comma - text);
          return true;
        }
    }
  return false;
}

static bool
read_any (const char *text, const PvRuleset *ruleset, PvClockPhrase *phrase)
{
  g_autofree char *folded = g_strstrip (pv_text_fold (text));
  const char *rest = folded;

  phrase->verb = PV_CLOCK_UNTIL;
  if (take_word (&rest, NC_ ("typed", "until|till")))
    return read_hour (rest, phrase);
  phrase->verb = PV_CLOCK_SET;
  if (take_word (&rest, NC_ ("typed", "it is|it’s")))
    return read_hour (rest, phrase);
  if (take_word (&rest, NC_ ("typed", "day|days")) && g_ascii_isdigit (*rest))
    return read_date (rest, phrase);
  phrase->verb = PV_CLOCK_PASS;
  if (read_length (folded, phrase))
    return true;
  phrase->verb = PV_CLOCK_TIMER;
  if (is_only (folded, NC_ ("typed", "torch")))
    *phrase = (PvClockPhrase){ PV_CLOCK_TIMER, g_strdup (_ ("Torch")), ruleset->torch_turns };
  else if (is_only (folded, NC_ ("typed", "lantern")))
    *phrase = (PvClockPhrase){ PV_CLOCK_TIMER, g_strdup (_ ("Lantern")), ruleset->lantern_turns };
  return phrase->timer != NULL || read_timer (text, phrase);
}

bool
pv_clock_phrase_read (const char *text, const PvRuleset *ruleset, PvClockPhrase *phrase)
{
  PvClockPhrase found = { 0 };
  bool is_one = read_any (text, ruleset, &found);

  *phrase = is_one ? found : (PvClockPhrase){ 0 };
  return is_one;
}

char *
pv_clock_phrase_describe_rounding (const PvClockPhrase *phrase)
{
  return phrase->is_rounded ? g_strdup (_ ("That is rounded up to a whole turn.")) : NULL;
}

static char *
describe (const PvClockPhrase *phrase)
{
  g_autofree char *hour = pv_hour_format (phrase->turns % PV_TURNS_A_DAY);

  switch (phrase->verb)
    {
    case PV_CLOCK_PASS:
      return g_strdup_printf (ngettext ("%d turn passes.", "%d turns pass.", phrase->turns),
                              phrase->turns);
    case PV_CLOCK_TIMER:
      return g_strdup_printf (
          ngettext ("“%s” lasts %d turn.", "“%s” lasts %d turns.", phrase->turns), phrase->timer,
          phrase->turns);
    case PV_CLOCK_UNTIL:
      return g_strdup_printf (_ ("Time passes until %s."), hour);
    case PV_CLOCK_SET:
      break;
    }
  if (phrase->day == 0)
    return g_strdup_printf (_ ("The clock is set to %s, and nothing runs out."), hour);
  return g_strdup_printf (_ ("The clock is set to day %d, %s, and nothing runs out."),
                          phrase->day + phrase->turns / PV_TURNS_A_DAY, hour);
}

char *
pv_clock_phrase_describe (const PvClockPhrase *phrase)
{
  GString *text = g_string_new (NULL);

  pv_text_take_sentence (text, describe (phrase));
  pv_text_take_sentence (text, pv_clock_phrase_describe_rounding (phrase));
  return g_string_free (text, FALSE);
}
