/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/pv-tokens.h"

#include "bestiary/pv-search.h"
#include "document/pv-pattern.h"

#define LONGEST_WORD 32 /* of a number, in bytes */
#define WORDS_PAST_THE_END 8

bool
pv_token_has_sense (const char *word, PvSense senses)
{
  return (pv_lexicon_look_up (word, strlen (word)).senses & senses) != 0;
}

int
pv_token_to_number (const char *word)
{
  gsize length = strlen (word), first = strcspn (word, "-");
  int whole = pv_lexicon_look_up (word, length).number, tens, units;

  if (whole > 0 || first == length)
    return whole;
  tens = pv_lexicon_look_up (word, first).number;
  units = pv_lexicon_look_up (word + first + 1, length - first - 1).number;
  return tens >= 20 && units > 0 && units < 10 ? tens + units : 0;
}

static bool
is_letter (const char *p)
{
  return (guchar)*p < 0x80 ? g_ascii_isalpha (*p) : g_unichar_isalpha (g_utf8_get_char (p));
}

/* The article of "l'ogre" is a word. */
static const char *
end_of_word (const char *start)
{
  const char *p = start;

  for (;; p = g_utf8_next_char (p))
    {
      bool is_apostrophe = *p == '\'' || ((guchar)*p >= 0x80 && g_str_has_prefix (p, "’"));

      if (is_letter (p) || g_ascii_isdigit (*p))
        continue;
      if (!(is_apostrophe || *p == '-') || !is_letter (g_utf8_next_char (p)))
        return p;
      if (is_apostrophe && p - start <= 2
          && pv_lexicon_look_up (start, g_utf8_next_char (p) - start).senses != 0)
        return g_utf8_next_char (p);
    }
}

typedef struct
{
  PvTokens words;
  const char *text;
  gsize length;
} Splitter;

static gsize
add (Splitter *self, gsize start, gsize end, const char *text, PvSense sense)
{
  PvToken word = { text != NULL ? g_string_chunk_insert (self->words.strings, text)
                                : g_string_chunk_insert_len (
                                    self->words.strings, self->text + start, (gssize)(end - start)),
                   (guint)start, (guint)end, sense };

  g_array_append_val (self->words.all, word);
  return end;
}

static gsize
add_number (Splitter *self, gsize start)
{
  static PvPattern count = {
    "^(?:[x×] ?)?((?:\\d{1,2}\\+)?\\d*d\\d+|\\d{1,3}(?:,\\d{3})+|\\d+)(?:( \\+ |\\+ ?|(?<=d\\d|d\\d\\d) \\+|[-–—]| - (?=\\d+ )| (?:to|à) )(\\d+)(?!\\d*d\\d))?(?: ?[x×](?= ))?+(?![\\pL\\d'\"%/’]|[.,]\\d|[-+]\\d+(?:HD|DV))"
  };
  static PvPattern figure = { "^.(?:[\\pL\\d'\"%’]|[-.,/+](?=\\d))*" };
  PvSpan rest = { start, MIN (start + LONGEST_WORD, self->length) }, groups[PV_PATTERN_GROUPS];
  g_autoptr (GString) figures = NULL;

  if (!pv_pattern_find (&count, self->text, rest, start, groups))
    {
      pv_pattern_find (&figure, self->text, rest, start, groups);
      return add (self, start, groups[0].end, NULL, PV_SENSE_FIGURE);
    }
  figures =
      g_string_new_len (self->text + groups[1].start, (gssize)(groups[1].end - groups[1].start));
  g_string_replace (figures, ",", "", 0);
  if (!pv_span_is_empty (groups[3]))
    g_string_append_printf (
        figures, "%c%d",
        memchr (self->text + groups[2].start, '+', groups[2].end - groups[2].start) != NULL ? '+'
                                                                                            : '-',
        pv_span_to_int (groups[3], self->text));
  return add (self, start, groups[0].end, figures->str, PV_SENSE_COUNT);
}

static gsize
add_word (Splitter *self, gsize start)
{
#define OF "\\sd(?:e\\b|['’])"
  static struct
  {
    const char *count;
    PvPattern words;
  } several[] = {
    { "6", { "^(?:half\\sa\\sdozen|a\\shalf[-\\s]dozen|une\\sdemi-douzaine" OF ")" } },
    { "12", { "^(?:a\\sdozen|une\\sdouzaine" OF ")" } },
    { "24", { "^two\\sdozen" } },
    { "2", { "^(?:a\\s(?:pair|couple)\\sof|une?\\s(?:paire|couple)" OF ")" } },
    { "3", { "^(?:a\\strio\\sof|un\\strio" OF ")" } },
    { "10", { "^une\\sdizaine" OF } },
    { "15", { "^une\\squinzaine" OF } },
    { "20", { "^(?:a\\sscore\\sof|une\\svingtaine" OF ")" } },
    { "1", { "^a\\ssingle" } },
  };
#undef OF
  gsize end = end_of_word (self->text + start) - self->text;
  PvMeaning known = pv_lexicon_look_up (self->text + start, end - start);
  bool may_count = known.senses & PV_SENSE_INDEFINITE || known.number == 2
                   || g_ascii_strncasecmp (self->text + start, "half", 4) == 0;
  PvSpan groups[PV_PATTERN_GROUPS];
  PvToken *word;
  int number;

  for (gsize i = 0; may_count && i < G_N_ELEMENTS (several); i++)
    if (pv_pattern_find (&several[i].words, self->text,
                         (PvSpan){ start, MIN (start + LONGEST_WORD, self->length) }, start,
                         groups))
      return add (self, start, groups[0].end, several[i].count, PV_SENSE_COUNT);
  add (self, start, end, NULL, known.senses);
  word = &g_array_index (self->words.all, PvToken, self->words.all->len - 1);
  if (known.senses == 0 && (known.number != 0 || strchr (word->text, '-') != NULL)
      && (number = pv_token_to_number (word->text)) > 0)
    {
      g_autofree char *figures = g_strdup_printf ("%d", number);

      word->text = g_string_chunk_insert (self->words.strings, figures);
      word->sense = PV_SENSE_COUNT;
    }
  return end;
}

/* A line that a narrow column has broken goes on. */
static bool
ends_line (const Splitter *self, const char *next)
{
  const PvToken *last = &g_array_index (self->words.all, PvToken, self->words.all->len - 1);

  return *next == '\n'
         || (!g_unichar_islower (g_utf8_get_char (next)) && *next != '('
             && (pv_token_is_plain (last) || pv_token_is_mark (last, ")")));
}

/* "Monsters: (4) orcs". After a name, the number in brackets is that name's.
 * Returns: past it, or @at if it is none */
static gsize
add_bracketed_count (Splitter *self, gsize at)
{
  static PvPattern count = { "^\\((\\d{1,2})\\)(?= \\pL)" };
  const PvToken *last = &g_array_index (self->words.all, PvToken, self->words.all->len - 1);
  PvSpan groups[PV_PATTERN_GROUPS];
  g_autofree char *figures = NULL;

  if (!(pv_token_is (last, PV_SENSE_END | PV_SENSE_JOIN | PV_SENSE_LITTLE)
        || pv_token_is_mark (last, ":.|"))
      || pv_token_is_mark (last, ";")
      || !pv_pattern_find (&count, self->text,
                           (PvSpan){ at, MIN (at + LONGEST_WORD, self->length) }, at, groups))
    return at;
  figures = pv_span_dup (groups[1], self->text);
  return add (self, at, groups[0].end, figures, PV_SENSE_COUNT);
}

static gsize
add_next (Splitter *self, gsize at)
{
  const char *p = self->text + at, *next = g_utf8_next_char (p);
  gunichar c = g_utf8_get_char (p);
  bool is_times = c == 'x' || c == U'×';
  gsize past;

  if (g_ascii_isdigit (*p)
      || ((g_ascii_tolower (*p) == 'd' || is_times)
          && g_ascii_isdigit (next[is_times && *next == ' '])))
    return add_number (self, at);
  if (is_letter (p))
    return add_word (self, at);
  if (c == '(' && (past = add_bracketed_count (self, at)) > at)
    return past;
  if (c == '\t' || c == U'–' || c == U'—' || (c == '-' && !g_ascii_isdigit (*next))
      || (c == '\n' && ends_line (self, next)))
    return add (self, at, next - self->text, "|", PV_SENSE_MARK);
  if (g_unichar_isspace (c))
    return next - self->text;
  return add (self, at, next - self->text, NULL,
              PV_SENSE_MARK | (strchr (",;+&", *p) != NULL ? PV_SENSE_JOIN : 0));
}

PvTokens
pv_tokens_split (const char *text)
{
  Splitter self = { { .all = g_array_new (FALSE, FALSE, sizeof (PvToken)),
                      .strings = g_string_chunk_new (1024) },
                    text,
                    strlen (text) };

  add (&self, 0, 0, "", PV_SENSE_END);
  for (gsize at = 0; at < self.length;)
    at = add_next (&self, at);
  self.words.count = self.words.all->len - 1;
  for (int i = 0; i < WORDS_PAST_THE_END; i++)
    add (&self, self.length, self.length, "", PV_SENSE_END);
  self.words.first = &g_array_index (self.words.all, PvToken, 1);
  return self.words;
}

void
pv_tokens_clear (PvTokens *self)
{
  g_clear_pointer (&self->all, g_array_unref);
  g_clear_pointer (&self->strings, g_string_chunk_free);
}

const PvToken *
pv_tokens_find (const PvTokens *self, gsize offset)
{
  guint low = 0, high = self->count;

  while (low < high)
    if (self->first[(low + high) / 2].end <= offset)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  return self->first + low;
}

char *
pv_tokens_join (const PvToken *first, const PvToken *end)
{
  GString *text = g_string_new (NULL);

  for (const PvToken *word = first; word < end; word++)
    g_string_append (g_string_append (text, word > first && word->start > word[-1].end ? " " : ""),
                     pv_token_is_mark (word, "|") ? "—" : word->text);
  return g_string_free (text, FALSE);
}

/* Returns: (transfer full) (nullable): NULL unless it looks like a plural */
static char *
make_singular (const char *word)
{
  static struct
  {
    PvPattern plural;
    const char *singular;
  } endings[] = {
    { { "^(?:human|shaman|specimen|omen|souris|brebis|cyclops|chaos|gas|canvas|species|gros|\\pL*['’]s)$" },
      NULL },
    { { "^(zomb|pix|nix|brown|faer|gen|gén|valkyr|mom|fur|band|\\pL*er)ies$" }, "\\1ie" },
    { { "(?<=\\pL\\pL)ies$" }, "y" },
    { { "(wol|el|dwar|thie|cal)ves$" }, "\\1f" },
    { { "(wi|kni)ves$" }, "\\1fe" },
    { { "^((?:wo)?m)en(-at-arms)$" }, "\\1an\\2" },
    { { "(m)en$" }, "\\1an" },
    { { "^(\\pL+)s(-\\pL+)s$" }, "\\1\\2" },
    { { "(ss|x|tch|eech|oach|sh)es$" }, "\\1" },
    { { "(eau|ou)x$" }, "\\1" },
    { { "(chev|anim|ment|infern|spectr)aux$" }, "\\1al" },
    { { "(?<=\\pL[^\\PLsui])s$" }, "" },
  };

  for (gsize i = 0; *word != '\0' && strchr ("sxnSXN", word[strlen (word) - 1]) != NULL
                    && i < G_N_ELEMENTS (endings);
       i++)
    if (pv_pattern_test (&endings[i].plural, word))
      return endings[i].singular != NULL
                 ? pv_pattern_replace (&endings[i].plural, word, endings[i].singular)
                 : NULL;
  return NULL;
}

bool
pv_token_is_role_as_verb (const PvToken *word)
{
  static PvPattern object = { "^(?:it|them|him|here|against|over|ici|\\pL{3,}(?:ly|ment))$" };

  if (!pv_token_is (word, PV_SENSE_ROLE) || pv_token_is (word, PV_SENSE_RANK)
      || pv_token_is_capital (word))
    return false;
  return pv_token_is (word + 1, PV_SENSE_DEFINITE | PV_SENSE_INDEFINITE | PV_SENSE_SOME)
         || (pv_token_is_plural (word - 1) && !pv_token_is_plural (word))
         || (pv_token_is (word, PV_SENSE_ACT) && !pv_token_is_plural (word)
             && (pv_token_is (word + 1, PV_SENSE_COUNT)
                 || pv_pattern_test (&object, word[1].text)));
}

bool
pv_token_is_plural (const PvToken *word)
{
  g_autofree char *singular = make_singular (word->text);

  return singular != NULL;
}

char *
pv_tokens_make_singular (const char *name)
{
  g_auto (GStrv) words = g_strsplit (name, " ", -1);

  for (char **word = words; *word != NULL && !pv_token_has_sense (*word, PV_SENSE_GOVERNS); word++)
    {
      char *singular = make_singular (*word);

      if (singular != NULL)
        g_free (*word);
      *word = singular != NULL ? singular : *word;
    }
  return g_strjoinv (" ", words);
}

bool
pv_token_read_count (const PvToken *word, PvDice *count)
{
  return pv_token_is (word, PV_SENSE_COUNT) && !pv_token_is (word + 1, PV_SENSE_UNIT)
         && pv_dice_parse_damage (count, word->text, NULL) && !pv_dice_is_zero (count);
}

char *
pv_tokens_make_key (const char *name)
{
  g_autofree char *singular = pv_tokens_make_singular (name);

  return pv_search_make_key (singular);
}
