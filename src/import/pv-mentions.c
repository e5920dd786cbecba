/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/pv-mentions.h"

#include "base/pv-text.h"
#include "document/pv-pattern.h"
#include "import/stat-block/pv-name.h"

#define MOST_WORDS 4 /* in a creature's name */
#define MOST_ADJECTIVES 2
#define MARKS ",;.:()&+!?|"

static PvPattern joins = { "^(?:[,;+&]|and|et|with|avec|plus)$" };
static PvPattern articles = { "^(?:an?|une?)$" };
static PvPattern links = { "^(?:of|the|in|on|at|by|to|from|for|or|per|is|are|an?|each|that|who|"
                           "de|des|du|la|les?|une?|en|à|aux?|sur|dans|par|ou|qui)$" };
static PvPattern units = { "^(?:damage|dmg|dam|d[ée]g[âa]ts?|hp|hd|pv|dv|points?|pts?|rounds?|"
                           "turns?|tours?|feet|foot|ft|[cseg]p|p[caeo]|xp|px)$" };
static PvPattern unlike = {
  "^(?:tiny|small|little|miniature|baby|young|normal|common|huge|giant|greater|lesser|dead|slain|"
  "stuffed|pelts?|skins?|hides?|skulls?|bones?|tracks?|corpses?|bod(?:y|ies)|statues?|heads?|"
  "eggs?|cubs?|pups?|(?:minuscule|petite?|jeune|g[ée]ante?|[ée]norme|morte?|empaill[ée]e?)s?)$"
};

typedef struct
{
  char **words;
  PvFindCreature *find;
  gpointer data;
} Passage;

/* Each mark is a word, unless it is inside a number. Returns: (transfer full) */
static GStrv
split_words (const char *text)
{
  static PvPattern ranges = { "(?<=\\d)(?:[–—]| ?- ?(?=\\d+ )| (?:to|à) )(?=\\d)" };
  static PvPattern sums = { "(?<=\\d)\\s*\\+\\s*(?=\\d)" };
  static PvPattern dashes = { "[–—]|\\s-\\s|\\s[x×] ?(?=\\d)" };
  static PvPattern marks = { "(?<!\\d)[" MARKS "]|[" MARKS "](?!\\d)" };
  g_autofree char *ranged = pv_pattern_replace (&ranges, text, "-");
  g_autofree char *summed = pv_pattern_replace (&sums, ranged, "+");
  g_autofree char *cut = pv_pattern_replace (&dashes, summed, "| ");
  g_autofree char *spaced = pv_pattern_replace (&marks, cut, " \\0 ");
  g_autofree char *line = pv_text_to_line (spaced, -1);

  return g_strsplit (line, " ", -1);
}

static bool
is_one_of (const char *word, const char *marks)
{
  return word != NULL && word[1] == '\0' && strchr (marks, *word) != NULL;
}

static bool
is_like (const char *word, PvPattern *pattern)
{
  return word != NULL && pv_pattern_test (pattern, word);
}

static bool
ends_clause (const char *word)
{
  return word == NULL || is_one_of (word, MARKS) || is_like (word, &joins);
}

static bool
is_plain (const char *word)
{
  return !ends_clause (word) && g_unichar_isalpha (g_utf8_get_char (word))
         && !is_like (word, &links);
}

/* Dice of damage, or of a time, count nobody. */
static bool
read_count (PvMention *self, char **words)
{
  g_autofree char *figures = NULL;
  PvFormula amount = { 0 };

  if (ends_clause (words[0]) || is_like (words[1], &units) || is_like (words[0], &articles))
    return false;
  figures = pv_name_write_numbers (words[0], true);
  if (strpbrk (figures, "0123456789") == NULL || !pv_dice_parse_damage (&amount.dice, figures, NULL)
      || pv_formula_is_zero (&amount))
    return false;
  self->count = amount.dice;
  self->is_counted = true;
  return true;
}

static char *
join_words (char **words, int count)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    {
      bool is_tight = i == 0 || is_one_of (words[i], ",;:)") || is_one_of (words[i - 1], "(");

      g_string_append_printf (text, "%s%s", is_tight ? "" : " ",
                              is_one_of (words[i], "|") ? "—" : words[i]);
    }
  return g_string_free (text, FALSE);
}

/* The longest name wins, be it written as in an index: "Rat, giant". Returns: its words, or 0 */
static int
read_name (PvMention *self, const Passage *passage, char **words)
{
  int length = 0;

  for (int n = 1; n <= MOST_WORDS && !ends_clause (words[n - 1]); n++)
    {
      g_autofree char *name = join_words (words, n);
      const PvCreature *found = passage->find (name, passage->data);

      if (found != NULL)
        {
          self->creature = found;
          length = n;
        }
      for (int more = 1;
           more <= MOST_ADJECTIVES && is_one_of (words[n], ",(") && is_plain (words[n + more]);
           more++)
        {
          g_autofree char *kind = join_words (words + n + 1, more);
          g_autofree char *english = g_strconcat (kind, " ", name, NULL);
          g_autofree char *french = g_strconcat (name, " ", kind, NULL);

          found = passage->find (english, passage->data);
          found = found != NULL ? found : passage->find (french, passage->data);
          if (found != NULL)
            {
              self->creature = found;
              length = n + 1 + more + is_one_of (words[n + 1 + more], ")");
            }
        }
    }
  return length;
}

/* "(2–8)", "— 2d4" or "x3", after a name. Returns: its words, or 0 */
static int
read_late_count (PvMention *self, char **words)
{
  int at = is_one_of (words[0], "(|:,");
  PvMention counted = *self;

  if (self->is_counted || words[at] == NULL || !ends_clause (words[at + 1])
      || !read_count (&counted, words + at))
    return 0;
  *self = counted;
  return at + 1 + (is_one_of (words[0], "(") && is_one_of (words[at + 1], ")"));
}

static void
weaken (PvMention *self, const char *word)
{
  self->kind = MAX (self->kind, is_like (word, &unlike) ? PV_MENTION_UNLIKELY : PV_MENTION_LIKELY);
}

/* "3 orc warriors" are orcs and "2 wolf pelts" are no wolves; "Orc, black (1d4)" is a kind of orc
 * and "3 orcs, asleep" are not. Returns: the words after a name that qualify it */
static int
read_qualifier (PvMention *self, char **words)
{
  g_autofree char *name = pv_text_fold (self->creature->name);
  g_autofree char *last = pv_text_fold (words[-1]);
  int at = is_one_of (words[0], ",(");
  int length = at + 1;
  PvMention counted = *self;

  if (!is_plain (words[at]))
    return 0;
  length += is_one_of (words[0], "(") && is_one_of (words[length], ")");
  if (!is_like (words[at], &unlike)
      && (at == 0 ? !g_str_has_suffix (name, last)
                  : read_late_count (&counted, words + length) == 0))
    return 0;
  weaken (self, words[at]);
  return length;
}

static int
count_plain (char **words)
{
  int length = 0;

  while (length < MOST_WORDS && is_plain (words[length]))
    length++;
  return length;
}

/* Returns: the words that it takes, or 0 if none starts here */
static int
read_mention (PvMention *self, const Passage *passage, int start)
{
  char **words = passage->words + start;
  int first = read_count (self, words) || is_like (words[0], &articles);
  int at, length;

  first += self->is_counted && is_one_of (words[1], "|");
  at = first;

  while ((length = read_name (self, passage, words + at)) == 0 && (first > 0 || self->is_listed)
         && at < first + MOST_ADJECTIVES && is_plain (words[at]))
    weaken (self, words[at++]);
  if (length == 0)
    {
      self->kind = PV_MENTION_UNKNOWN;
      at = first;
      length = count_plain (words + at);
    }
  if (length == 0)
    return 0;
  at += length;
  self->noun = words[at - 1];
  if (self->creature != NULL)
    at += read_qualifier (self, words + at);
  else if (is_one_of (words[at], ",") && is_like (words[at + 1], &unlike))
    at += 2;
  at += read_late_count (self, words + at);
  if (self->creature == NULL && !(self->is_counted && (first > 0 || self->is_listed)))
    return 0;
  /* With no number it must end its clause, or "Troll tracks" would bite. */
  if (!self->is_counted && !ends_clause (words[at]) && self->kind == PV_MENTION_SURE)
    self->kind = PV_MENTION_LIKELY;
  self->words = join_words (words, at);
  self->noun = g_strdup (self->noun);
  return at;
}

static void
clear_mention (gpointer data)
{
  PvMention *self = data;

  g_free (self->words);
  g_free (self->noun);
}

GArray *
pv_mentions_find (const char *text, PvFindCreature *find, gpointer data, bool *says_more)
{
  g_auto (GStrv) words = split_words (text);
  const Passage passage = { words, find, data };
  GArray *found = g_array_new (FALSE, FALSE, sizeof (PvMention));
  bool more = false, in_brackets = false;

  g_array_set_clear_func (found, clear_mention);
  for (int i = 0; words[i] != NULL; i++)
    {
      PvMention mention = { .count.bonus = 1,
                            .is_listed = i == 0 || is_like (words[i - 1], &joins) };
      int length = in_brackets ? 0 : read_mention (&mention, &passage, i);

      if (length == 0)
        {
          in_brackets = *words[i] == '(' || (in_brackets && !is_one_of (words[i], ")."));
          more = more || !(is_like (words[i], &joins) || is_one_of (words[i], "."));
          continue;
        }
      mention.is_listed = mention.is_listed && (i == 0 || mention.is_counted || found->len > 0);
      more = more || mention.kind != PV_MENTION_SURE || !mention.is_listed;
      g_array_append_val (found, mention);
      i += length - 1;
    }
  if (says_more != NULL)
    *says_more = more;
  return found;
}
