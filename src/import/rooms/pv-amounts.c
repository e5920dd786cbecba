/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/rooms/pv-amounts.h"

bool
pv_amount_is_rolled (const PvRoomText *room, PvSpan amount)
{
  static PvPattern dice = { "d\\d" };

  return pv_pattern_is_in (&dice, room->text, amount.start, amount.end);
}

static int
roll (const PvRoomText *room, PvSpan amount)
{
  g_autofree char *sentence =
      pv_span_dup (pv_room_text_get_sentence (room, amount.start), room->text);
  g_autofree char *text = pv_span_dup (amount, room->text);
  gsize length = strcspn (text, "xX*");
  gint64 times =
      text[length] != '\0' ? pv_span_to_int (
          (PvSpan){ length + 1 + g_ascii_isspace (text[length + 1]), strlen (text) }, text)
                           : 1;
  PvRandom random;
  PvDice dice;

  text[length] = '\0';
  if (!pv_dice_parse (&dice, g_strstrip (text), NULL))
    return 0;
  random = pv_random_from_seed (g_str_hash (sentence) + amount.start);
  times *= pv_dice_roll_sum (&dice, &random) + dice.bonus;
  return (int)MIN (times, G_MAXINT);
}

static int
add_words (const char *text)
{
  g_auto (GStrv) words = g_strsplit_set (text, " -", -1);
  int thousands = 0, rest = 0;

  for (char **word = words; *word != NULL; word++)
    if (g_str_equal (*word, "thousand") || g_str_equal (*word, "mille"))
      {
        thousands = MAX (rest % 1000, 1) * 1000;
        rest = 0;
      }
    else if (g_str_equal (*word, "hundred") || g_str_has_prefix (*word, "cent"))
      rest = MAX (rest % 100, 1) * 100;
    /* "quatre-vingts" */
    else if (g_str_has_prefix (*word, "vingt"))
      rest += rest % 100 == 4 ? 76 : 20;
    else
      rest += g_str_has_prefix (*word, "un") ? 1 : pv_token_to_number (*word);
  return thousands + rest;
}

int
pv_amount_read (const PvRoomText *room, PvSpan amount)
{
  g_autofree char *words = NULL;

  if (pv_amount_is_rolled (room, amount))
    return roll (room, amount);
  if (g_ascii_isdigit (room->text[amount.start]))
    return pv_span_to_int (amount, room->text);
  words = g_ascii_strdown (room->text + amount.start, (gssize)(amount.end - amount.start));
  return add_words (words);
}

int
pv_amount_find_total (const PvRoomText *room, gsize offset, const PvToken *noun)
{
  static PvPattern aside = {
    "^\\.?,?\\s?\\(?(\\d{1,3})\\s(?:(?:in\\s)?total|in\\sall|en\\stout|au\\stotal)\\b"
  };
  static PvPattern later = {
    "(?|\\btotal\\s(?:of|de)\\s(\\d{1,3})\\s(\\pL+)|\\b(\\d{1,3})\\s(\\pL+)\\s(?:in\\s(?:all|total)|en\\stout|au\\stotal)\\b)"
  };
  PvSpan groups[PV_PATTERN_GROUPS], rest = { offset, pv_room_text_get_sentence (room, offset).end };
  g_autofree char *word = NULL, *key = NULL, *own = NULL;

  if (pv_pattern_find (&aside, room->text, (PvSpan){ offset, room->length }, offset, groups))
    return pv_span_to_int (groups[1], room->text);
  rest.end = MAX (offset, pv_room_text_get_sentence (room, rest.end).end);
  if (!pv_pattern_find (&later, room->text, rest, offset, groups))
    return 0;
  key = pv_tokens_make_key (word = pv_span_dup (groups[2], room->text));
  own = pv_tokens_make_key (noun->text);
  return g_str_equal (key, own) ? pv_span_to_int (groups[1], room->text) : 0;
}

int
pv_amount_count_before (const PvToken *word)
{
  PvDice count;

  if (pv_token_is (word - 1, PV_SENSE_OF) && g_str_equal (word[-2].text, "pair"))
    return 2;
  /* "3 of wine" */
  return pv_token_read_count (
             word - 1 - (pv_token_is (word - 1, PV_SENSE_OF) && g_str_equal (word[-1].text, "of")),
             &count)
                 && count.n_terms == 0
             ? count.bonus
             : 1;
}
