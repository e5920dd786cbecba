/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/rooms/pv-lots.h"

#include "base/pv-text.h"
#include "import/rooms/pv-amounts.h"
#include "import/rooms/pv-lot-items.h"

#define MOST_WORDS_OF_A_NAME 4
#define MOST_WORDS_LOOKED_AT 30
#define BARGAIN_WITHIN 30 /* bytes after the amount */
#define PRICES_WITHIN 160 /* bytes before it */
#define OF_METAL "(?:(?:pièces?|écus)\\s)d(?:'|e\\s)"

/* What has a price. */
typedef struct
{
  const PvToken *first, *name, *end;
  int count; /* 0 if they are several, and not counted */
  bool is_valuable, is_container;
} Priced;

/* "An agate (brown, with a gold sheen) worth": the brackets only describe it.
 * Returns: past those that open at @word, if the price follows them, or else @word */
static const PvToken *
skip_aside (const PvToken *word, const PvToken *end)
{
  const PvToken *close = word;

  while (pv_token_is_mark (word, "(") && close < end && !pv_token_is_mark (close, ")"))
    close++;
  return close > word && close < end && end - close <= 3 && !pv_token_is (close + 1, PV_SENSE_MARK)
                 && close + 1 < end
             ? close + 1
             : word;
}

/* In "under the stones small gems glitter", nothing parts the gems from their place and their verb.
 */
static void
trim_clause (Priced *it)
{
  const PvToken *noun = it->end - 2;

  if (noun >= it->name && pv_token_is (noun, PV_SENSE_VALUABLE) && pv_token_is_plural (noun)
      && !pv_token_is_plural (noun + 1) && !pv_token_is_capital (noun + 1))
    it->end--;
  if (it->end - it->name > 1 && g_str_equal (it->name[-1].text, "the")
      && pv_token_is_plural (it->name) && !pv_token_is (it->name, PV_SENSE_VALUABLE)
      && pv_token_is (it->end - 1, PV_SENSE_VALUABLE))
    it->name++;
}

/* The last thing that is named from @word up to @end, but not what it is made of or lies in. */
static Priced
find_priced (const PvRoomText *room, const PvToken *word, const PvToken *end)
{
  static PvPattern worth = { "^(?:valu\\pL*|valeur|estim\\pL+|totall?\\pL*|hangs?|rests?)$" };
  static PvPattern fine = {
    "^(?:silver|gold|golden|platinum|electrum|ivory|jade|crystal|alabaster|inlaid|jewell?ed|gilded)$"
  };
  static PvPattern becomes = { "^(?:reverts?|turns?|changes?|transforme)$" };
  Priced best = { NULL };

  for (const PvToken *past; word < end; word = MAX (past, word + 1))
    {
      Priced it = { word - pv_token_is (word - 1, PV_SENSE_COUNT), word,
                    .count = pv_amount_count_before (word) };
      const PvToken *before =
          word - 1 - pv_token_is (word - 1, PV_SENSES_OF_DETERMINERS & ~PV_SENSE_SOME);

      bool is_fine = false;

      if (best.name != NULL && (past = skip_aside (word, end)) > word)
        continue;
      for (past = word;
           past < end && pv_token_is_plain (past) && !pv_pattern_test (&worth, past->text); past++)
        {
          it.is_valuable |=
              pv_token_is (past, PV_SENSE_VALUABLE)
              || (pv_room_text_is_bold (room, past) && !(room->marks[past->start] & PV_BYTE_TAKEN));
          it.is_container = pv_token_is (past, PV_SENSE_CONTAINER) && !is_fine;
          it.is_valuable |= is_fine;
          is_fine |= pv_pattern_test (&fine, past->text);
        }
      if (past == word)
        continue;
      it.end = past
               - (past > word + 1
                  && (g_str_has_suffix (past[-1].text, "ed")
                      || (g_str_equal (past[-1].text, "set") && pv_token_is (past, PV_SENSE_GOVERNS)
                          && !pv_token_is (past, PV_SENSE_OF))));
      it.name = past - MIN (past - word, MOST_WORDS_OF_A_NAME);
      trim_clause (&it);
      /* The French for gold is an English word of grammar. */
      if (pv_token_is (past, PV_SENSE_OF) && past + 1 < end && g_str_equal (past[1].text, "or"))
        it.end = past += 2;
      /* "collier d'argent" */
      if (best.end == word - 1 && pv_token_is (word - 1, PV_SENSE_GOVERNS)
          && !pv_token_is (word - 1, PV_SENSE_JOIN) && past - best.name <= MOST_WORDS_OF_A_NAME + 1)
        {
          best.end = past;
          best.is_valuable |= it.is_valuable;
        }
      else if (best.name == NULL || (it.is_valuable && !best.is_valuable) || it.count > 1
               || (it.is_valuable && before > best.name
                   && pv_pattern_test (&becomes, before[-1].text))
               || (!pv_token_is (before, PV_SENSE_GOVERNS)
                   && (it.is_valuable || !best.is_valuable || before < word - 1)))
        best = it;
    }
  return best;
}

/* Its apostrophes are curly if the text's are. Returns: (transfer full) */
static char *
write_name (const PvRoomText *room, const Priced *priced)
{
  g_autofree char *words = pv_tokens_join (priced->name, priced->end);
  PvSpan written =
      pv_room_text_to_source (room, (PvSpan){ priced->name->start, priced->end[-1].end });
  GString *name = g_string_new (words);

  if (g_strstr_len (room->source + written.start, (gssize)(written.end - written.start), "’")
      != NULL)
    g_string_replace (name, "'", "’", 0);
  return g_string_free (name, FALSE);
}

/* "A crucifix (125 gp)" is a thing, whatever its name. "A purse (12 gp)" holds coins. */
static Priced
read_tagged (const PvRoomText *room, const PvToken *floor, const PvToken *price)
{
  static PvPattern tag = { "^\\([\\d,]+ ?(?:gp?|po)(?: each| ea\\.?| chacune?| pièce)?\\)" };
  static PvPattern money = {
    "^(?:treasure|loot|total|money|cash|savings|piles?|stash|cache|pockets?|gold|trésor|butin|magot)$"
  };
  const PvToken *end = price - 1, *first = end;

  if (!pv_pattern_is_in (&tag, room->text, end->start, room->length))
    return (Priced){ NULL };
  while (
      first > floor && end - first < MOST_WORDS_OF_A_NAME
      && (pv_token_is_plain (first - 1) || (first < end && pv_token_is (first - 1, PV_SENSE_OF))))
    first--;
  first += pv_token_is (first, PV_SENSE_OF);
  if (first == end || pv_token_is (end - 1, PV_SENSE_CONTAINER | PV_SENSE_PLACE | PV_SENSE_ROLE)
      || pv_token_is (first, PV_SENSE_CONTAINER) || pv_pattern_test (&money, end[-1].text)
      || pv_token_is (first - 1, PV_SENSE_DEFINITE)
      || pv_room_text_has (room, (PvSpan){ end[-1].start, end->start }, PV_BYTE_TAKEN))
    return (Priced){ NULL };
  return (Priced){ first, first, end, pv_amount_count_before (first) };
}

/* The thing of which the coins at @span are the price, if they are one.
 * @end: (out): past a word such as "each" that follows them, and is theirs alone */
static Priced
read_price (const PvRoomText *room, PvSpan span, PvSpan clause, bool *is_each, gsize *end)
{
  static PvPattern worth = {
    "\\b(?:worth|valu\\pL+|valant|vau(?:t|drait)|valent|valeur|estimée?s?)(?:\\s(?:at|of|about|some|over|more\\sthan|plus\\sde|up\\sto|around|roughly|approximately|de|à|environ|dans\\sles))*[:\\s]*$"
  };
  static PvPattern after = {
    "^\\)?\\s(?:(each|e\\.?a|apiece|chacune?|(?:la\\s)?pièce|l'unité)|value|worth)\\b"
  };
  static PvPattern each = { "\\b(?:each|chacune?)\\s(?!(?:and|et|plus)\\b)\\pL+[\\s\\pL']{0,16}$" };
  static PvPattern aside = { "(?:[(,]\\s?|\\pL\\s?-\\s?)$" };
  const PvToken *first = pv_tokens_find (&room->words, clause.start),
                *price = pv_tokens_find (&room->words, span.start);
  const PvToken *next = pv_tokens_find (&room->words, span.end);
  PvSpan groups[PV_PATTERN_GROUPS];
  bool is_said =
      pv_pattern_find (&after, room->text, (PvSpan){ span.end, clause.end }, span.end, groups);
  Priced it;

  *end = is_said ? groups[0].end : span.end;
  *is_each = (is_said && !pv_span_is_empty (groups[1]))
             || pv_pattern_is_in (&each, room->text, clause.start, span.start);
  /* "three 100 gp gems" */
  if (pv_token_is (next, PV_SENSE_VALUABLE) && next->start == span.end + 1)
    {
      *is_each = true;
      return (Priced){ price - pv_token_is (price - 1, PV_SENSE_COUNT), next, next + 1,
                       pv_amount_count_before (price) };
    }
  /* "800 gp worth of gems" */
  if (g_str_equal (next->text, "worth") && pv_token_is (next + 1, PV_SENSE_OF)
      && pv_token_is_plain (next + 2))
    {
      it = (Priced){ next + 2, next + 2, next + 3, 1 };
      while (it.end < it.name + MOST_WORDS_OF_A_NAME && pv_token_is_plain (it.end)
             && !pv_token_is_plural (it.end - 1))
        it.end++;
      *is_each = g_str_equal (it.end->text, "each");
      it.count = !*is_each;
      return it;
    }
  it = find_priced (room, price - MIN (MAX (price - first, 0), MOST_WORDS_LOOKED_AT), price);
  /* "3 rubis de 500 po" */
  if (it.is_valuable && !it.is_container && it.end == price - 1 && g_str_equal (it.end->text, "de"))
    is_said = *is_each = true;
  is_said |= pv_pattern_is_in (&worth, room->text, clause.start, span.start);
  if (is_said
      || (it.is_valuable && !it.is_container
          && pv_pattern_is_in (&aside, room->text, clause.start, span.start)))
    return it;
  return read_tagged (room, first, price);
}

/* "gems (5, 10, 60 gp)": widens @span to the prices before it, and adds them to @amount.
 * Returns: how many prices there are */
static int
add_listed_prices (const PvRoomText *room, gsize floor, PvSpan *span, int *amount)
{
  static PvPattern listed = {
    "(?:\\(|\\b(?:worth|valant|valued at)\\s)((?:\\d{1,5}(?:,?\\s(?:and|et|&)\\s|,\\s)){1,20})$"
  };
  static PvPattern number = { "\\d+" };
  PvSpan groups[PV_PATTERN_GROUPS], list;
  int count = 1;

  floor = CLAMP (floor, span->start - MIN (span->start, PRICES_WITHIN), span->start);
  while (((guchar)room->text[floor] & 0xC0) == 0x80)
    floor++;
  if (*amount > PV_MAX_NUMBER
      || !pv_pattern_find (&listed, room->text, (PvSpan){ floor, span->start }, floor, groups))
    return count;
  list = groups[1];
  for (gsize from = list.start; pv_pattern_find (&number, room->text, list, from, groups);
       from = groups[0].end, count++)
    *amount += pv_span_to_int (groups[0], room->text);
  span->start = list.start;
  return count;
}

/* "5 x 50 gp", where the coins are at @span. In "5 x 50 gp gems", the gems are counted. */
static gint64
read_times (const PvRoomText *room, PvSpan span)
{
  static PvPattern times = { "\\d ?x $" };

  return pv_pattern_is_in (&times, room->text, span.start - MIN (span.start, 4), span.start)
                 && !pv_token_is (pv_tokens_find (&room->words, span.end), PV_SENSE_VALUABLE)
             ? pv_amount_count_before (pv_tokens_find (&room->words, span.start))
             : 1;
}

static void
find_coins (PvRoomText *room)
{
  static PvPattern coins = {
    "(?<![\\pL\\d.,+]|(?<!\\pL\\pL)-)(" PV_AMOUNT_PATTERN ")\\s?(?:(p\\.?p|platinum|" OF_METAL
    "platine)|(g\\.?p|(?<=\\d\\d)(?-i:g)(?!\\sof\\b)|po|gold|" OF_METAL "or)"
    "|(e\\.?p|pe|electrum|" OF_METAL "électrum)|(s\\.?p|(?<=\\d\\d)(?-i:s)|pa|silver|" OF_METAL
    "argent)|(c\\.?p|pc|copper|" OF_METAL "cuivre))"
    "(?:'?s|\\s(?:pieces?|coins?))?(?![\\pL\\d]|-\\pL)"
  };
  static PvPattern metal = {
    "^\\d[^\\s]*\\s(?:gold|silver|copper|platinum|electrum)\\s(?!and|or|in|each|worth|to|for|if|per)\\pL"
  };
  static PvPattern bargain = {
    "\\b(?:pa(?:y|ys|id)|cost\\pL*|pric\\pL+|brib\\pL+|reward\\pL*|bounty|ransom|reverts?|offer(?:s|ed|ing(?=\\s(?:\\d|a\\b|to\\b|the)))?|sells?|sold|buys?|(?<!\\d\\s)charges?|fee|toll|wager|demands?|give|play|per|a\\stotal\\sof|"
    "each\\s(?:(?!and\\b)\\pL+\\s){0,2}(?:has|have|carries|carrying)|pa(?:ie|yer)\\pL*|co[uû]t\\pL+|prix|récompense|rançon|offre|vend\\pL*|chacun\\s(?:a|porte|possède))\\b"
  };
  /* In a stat line they may be each one's or all's, so they are offered. */
  static PvPattern purse = { "(?-i)\\d ?(?:[cegs]p|p[oa])$" };
  static PvPattern valued = { "\\b(?:worth|valu\\pL+|val(?:ant|ent|eur)|vaut)\\b|\\($" };
  static PvPattern shared_each = {
    "^(?:(?:,| \\+| and| et) \\d*d\\d+ ?\\pL\\pL){1,4} (?:each|chacune?)\\b"
  };
  static PvPattern short_gold = { "\\dg\\b" };
  static PvPattern rolled = { "d\\d+\\)?\\s?x\\s?$|but only $" };
  static PvPattern total = { "^\\s(?:total|value|in all|en tout|au total)\\)" };
  static PvPattern summed = { "\\btotal(?: \\pL+)? (?:value|worth)(?::| of| is)? $" };
  static const int in_copper[PV_N_COINS] = { 500, 100, 50, 10, 1 };
  gsize floor = 0;

  PV_FOR_EACH_MATCH (room, &coins, groups)
    {
      PvSpan sentence = pv_room_text_get_sentence (room, groups[0].start), span = groups[0];
      int amount = pv_amount_read (room, groups[1]);
      PvSpan clause = { MAX (floor, sentence.start), MAX (sentence.end, span.end) };
      g_autofree char *words = NULL;
      g_autofree char *name = NULL;
      PvLot lot = { 0 };
      PvCoin coin = 0;
      Priced priced;
      bool is_each;
      int prices;

      while (pv_span_is_empty (groups[2 + coin]))
        coin++;
      /* "(1d6) x 100 gp" is to be rolled, and "but only 9 gp" and "(100 gp total)" were counted
       * already. */
      if (pv_pattern_is_in (&rolled, room->text, span.start - MIN (span.start, 12), span.start)
          || (pv_pattern_is_in (&summed, room->text, sentence.start, span.start)
              && pv_room_text_has (
                  room, (PvSpan){ pv_room_text_find_paragraph (room, span.start), span.start },
                  PV_BYTE_TREASURE))
          || (floor > sentence.start
              && pv_pattern_is_in (&total, room->text, span.end, clause.end)))
        continue;
      /* "30s" is silver beside "20g", and else seconds. */
      if (amount == 0 || amount > PV_MAX_NUMBER
          || (coin == PV_COIN_SILVER && groups[2 + coin].end - groups[2 + coin].start == 1
              && !pv_pattern_is_in (&short_gold, room->text, sentence.start, clause.end))
          || (pv_room_text_has (room, span, PV_BYTE_FIGURES)
              && (pv_amount_is_rolled (room, groups[1])
                  || !pv_pattern_is_in (&purse, room->text, span.start, span.end)))
          || (pv_pattern_is_in (&metal, room->text, span.start, clause.end)
              && strchr ("sS", room->text[span.end - 1]) == NULL))
        continue;
      amount = (int)MIN (amount * read_times (room, span), PV_MAX_NUMBER);
      prices = add_listed_prices (room, clause.start, &span, &amount);
      priced = read_price (room, span, clause, &is_each, &floor);
      is_each &= prices == 1;
      is_each |= pv_pattern_is_in (&shared_each, room->text, span.end, clause.end);
      /* "3 orcs, 2d6 gp each" are their purses. */
      if ((pv_amount_is_rolled (room, groups[1])
           || (is_each && priced.name != NULL
               && pv_token_is (priced.end - 1, PV_SENSE_ROLE | PV_SENSE_BEAST)))
          && !pv_pattern_is_in (&valued, room->text, clause.start, span.start))
        priced.name = NULL;
      if (is_each && priced.name != NULL && pv_amount_find_total (room, floor, priced.end - 1) > 0)
        priced.count = pv_amount_find_total (room, floor, priced.end - 1);
      words = priced.name != NULL ? write_name (room, &priced) : NULL;
      if (words != NULL && pv_text_check_name (words, NULL))
        {
          lot.name = name = priced.count > 1 ? g_strdup_printf ("%d %s", priced.count, words)
                                             : pv_text_capitalise (words);
          lot.value =
              (int)MIN ((gint64)amount * in_copper[coin] * (is_each ? MAX (priced.count, 1) : 1)
                            / in_copper[PV_COIN_GOLD],
                        PV_MAX_NUMBER);
          span.end = MAX (span.end, priced.end[-1].end);
        }
      else
        lot.coins.coins[coin] = MIN (amount, PV_MAX_NUMBER);
      pv_room_text_add_lot (
          room, span, &lot,
          !pv_room_text_has (room, span, PV_BYTE_FIGURES)
              /* "gems (10, 50 gp each)" may be ten. */
              && (prices == 1
                  || (priced.name != NULL
                      && (priced.count > 1 ? prices == priced.count : prices > 2)))
              && !pv_pattern_is_in (
                  &bargain, room->text, sentence.start,
                  MIN (clause.end, pv_tokens_find (&room->words, span.end + BARGAIN_WITHIN)->end))
              && !(is_each
                   && (priced.name == NULL || priced.count == 0
                       || (priced.count == 1 && pv_token_is_plural (priced.end - 1)))));
      floor = MAX (floor, span.end);
    }
}

/* "CP: 800, EP: 40" */
static void
find_labelled_coins (PvRoomText *room)
{
  static PvPattern coins = {
    "(?-i)(?<!\\d |\\w)(?:(PP)|(GP)|(EP)|(SP)|(CP)): ?(\\d{1,3}(?:,\\d{3})+|\\d{1,6})(?![\\w'\"]|-\\d)"
  };

  PV_FOR_EACH_MATCH (room, &coins, groups)
    {
      int amount = MIN (pv_span_to_int (groups[1 + PV_N_COINS], room->text), PV_MAX_NUMBER);
      PvLot lot = { 0 };

      for (PvCoin coin = 0; coin < PV_N_COINS; coin++)
        lot.coins.coins[coin] = pv_span_is_empty (groups[1 + coin]) ? 0 : amount;
      if (amount > 0 && !pv_room_text_has (room, groups[0], PV_BYTE_FIGURES))
        pv_room_text_add_lot (room, groups[0], &lot, true);
    }
}

void
pv_lots_find (PvRoomText *room)
{
  pv_lot_items_find_named (room);
  find_coins (room);
  find_labelled_coins (room);
  pv_lot_items_find_others (room);
}
