/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is said of time: "3 turns", "until dawn", "day 2, 6:00", "potion, 8 turns". */

#include "base/pv-text.h"
#include "command-bar/pv-phrase-words.h"
#include "fight/pv-summary.h"

#include <glib/gi18n.h>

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

/* Returns: its rounds, or 0 */
static int
take_unit (const char **text)
{
  return take_word (text, MINUTES) || take_word (text, NC_ ("typed", "round|rounds")) ? 1
         : take_word (text, NC_ ("typed", "turn|turns")) ? PV_ROUNDS_A_TURN
         : take_word (text, HOURS)                       ? PV_ROUNDS_AN_HOUR
         : take_word (text, NC_ ("typed", "day|days"))   ? PV_ROUNDS_A_DAY
                                                         : 0;
}

/* Its units go from the largest down, and the minutes after hours need none. Returns: 0 for none */
static int
read_length (const char *text)
{
  gint64 total = 0, amount;

  for (int last = G_MAXINT, unit; *text != '\0'; last = unit)
    {
      if (last != G_MAXINT && !take_mark (&text, ','))
        take_word (&text, NC_ ("typed", "and"));
      if (!take_amount (&text, &amount))
        return 0;
      unit = *text == '\0' && last == PV_ROUNDS_AN_HOUR ? 1 : take_unit (&text);
      if (unit == 0 || unit >= last)
        return 0;
      total += amount * unit;
    }
  total = (total + 99) / 100;
  return total <= PV_MAX_NUMBER ? (int)total : 0;
}

bool
pv_phrase_read_length (const char *text, int *rounds)
{
  g_autofree char *folded = g_strstrip (pv_text_fold (text));
  const char *rest = folded;
  int sign = take_mark (&rest, '+') ? 1 : take_mark (&rest, '-') ? -1 : 0;
  int length = read_length (rest);

  if (length == 0 && !(take_number (&rest, &length) && *rest == '\0'))
    return false;
  *rounds = sign == 0 ? length : CLAMP (*rounds + sign * length, 0, PV_MAX_NUMBER);
  return true;
}

/* "6", "6 h 30", "18:30", "6:30 pm" or "noon". @minute: (out): up to the midnight that ends the day
 */
static bool
read_hour (const char *text, int *minute)
{
  int hours = 0, minutes = 0;
  bool is_pm;

  if (take_word (&text, NC_ ("typed", "dawn|morning")))
    hours = PV_DAWN / PV_ROUNDS_AN_HOUR;
  else if (take_word (&text, NC_ ("typed", "noon")))
    hours = 12;
  else if (!take_word (&text, NC_ ("typed", "midnight")) && !take_number (&text, &hours))
    return false;
  if ((take_mark (&text, ':') || take_word (&text, HOURS)) && take_number (&text, &minutes))
    take_word (&text, MINUTES);
  is_pm = take_word (&text, NC_ ("typed", "pm"));
  if (hours <= 12 && (is_pm || take_word (&text, NC_ ("typed", "am"))))
    hours = hours % 12 + 12 * is_pm;
  *minute = hours * PV_ROUNDS_AN_HOUR + minutes;
  return *text == '\0' && minutes < PV_ROUNDS_AN_HOUR && *minute <= PV_ROUNDS_A_DAY;
}

static bool
read_setting (const char *text, PvClockChange *change)
{
  if (!take_word (&text, NC_ ("typed", "it is|it’s")))
    {
      if (!take_word (&text, NC_ ("typed", "day|days")) || !take_number (&text, &change->day)
          || change->day == 0)
        return false;
      if (!take_mark (&text, ','))
        take_word (&text, NC_ ("typed", "at"));
      if (*text == '\0')
        return true;
    }
  change->has_minute = read_hour (text, &change->minute);
  change->day += change->day > 0 && change->minute == PV_ROUNDS_A_DAY;
  change->minute %= PV_ROUNDS_A_DAY;
  return change->has_minute;
}

static int
read_passing (const char *text, const PvFight *fight)
{
  int minute;

  if (!take_word (&text, NC_ ("typed", "until|till")))
    return read_length (text);
  return read_hour (text, &minute) ? pv_clock_count_until (&fight->clock, minute % PV_ROUNDS_A_DAY)
                                   : 0;
}

static bool
is_only (const char *text, const char *english)
{
  return take_word (&text, english) && *text == '\0';
}

bool
pv_words_add_timer (PvPhrase *phrase, const char *typed, int rounds, const PvFight *fight)
{
  g_autofree char *name = pv_words_to_name (typed, false);
  const PvTimer *running = pv_fight_find_timer (fight, name);
  PvCommand command = { PV_COMMAND_TIMER,
                        .timer = { NULL, rounds, running != NULL && running->shown } };

  if (!pv_text_check_name (name, NULL))
    return false;
  command.timer.name = pv_pool_keep_text (phrase->held, name);
  g_array_append_val (phrase->commands, command);
  return true;
}

/* One that still burns is left to burn. */
static bool
light (PvPhrase *phrase, const char *kind, int turns, PvFuel fuel, const PvFight *fight)
{
  g_autofree char *name = g_strdup (kind);

  for (int number = 2; pv_fight_find_timer (fight, name) != NULL; number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s %d", kind, number);
    }
  pv_words_add_timer (phrase, name, turns * PV_ROUNDS_A_TURN, fight);
  g_array_index (phrase->commands, PvCommand, 0).burns = fuel;
  return true;
}

/* Its length comes after the first comma that leaves one. */
bool
pv_words_read_listed_timer (const char *text, const PvFight *fight, PvPhrase *phrase)
{
  g_autofree char *folded = g_strstrip (pv_text_fold (text));
  const char *rest = folded;

  if (take_word (&rest, NC_ ("typed", "day|days")) && g_ascii_isdigit (*rest))
    return false;
  for (const char *comma = strchr (text, ','); comma != NULL; comma = strchr (comma + 1, ','))
    {
      g_autofree char *length = g_strstrip (pv_text_fold (comma + 1));
      g_autofree char *name = pv_text_to_line (text, comma - text);

      if (read_length (length) > 0)
        return pv_words_add_timer (phrase, name, read_length (length), fight);
    }
  return false;
}

/* During a fight, and in an encounter that is prepared, a length alone starts a countdown. */
bool
pv_words_read_clock (const char *text, const PvFight *fight, PvPhrase *phrase)
{
  g_autofree char *folded = g_strstrip (pv_text_fold (text));
  PvCommand command = { PV_COMMAND_CLOCK };

  if (!read_setting (folded, &command.clock))
    command = (PvCommand){ PV_COMMAND_PASS, .amount = fight->is_party && !pv_fight_is_raging (fight)
                                                          ? read_passing (folded, fight)
                                                          : 0 };
  if (command.type == PV_COMMAND_CLOCK || command.amount > 0)
    {
      g_array_append_val (phrase->commands, command);
      return true;
    }
  if (is_only (folded, NC_ ("typed", "torch")))
    return light (phrase, _ ("Torch"), fight->ruleset->torch_turns, PV_FUEL_TORCH, fight);
  return is_only (folded, NC_ ("typed", "lantern"))
         && light (phrase, _ ("Lantern"), fight->ruleset->lantern_turns, PV_FUEL_LANTERN, fight);
}
