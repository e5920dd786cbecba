/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/stat-block/pv-name.h"

#include "document/pv-pattern.h"

#include <string.h>

#define DICE "\\d+d\\d+(?:\\+\\d+)?"
#define HOW_MANY "(" DICE "|\\d+(?:-\\d+)?)"
/* "Des" is an article in "il y a des rats", but not in "rats des marais". */
#define DES "(?<=^|ent |ont | et | a |par |avec |que |ici |, )des "
#define ARTICLE "(?:(?:an?|the|their|its|his|her|une?|l[ae]s?|leurs?|son|sa|ses) |l'|" DES ")"
#define SMALL "(?=(?-i)\\p{Ll})"

/* The start of a sentence: three words, or fewer if it began before an earlier block. */
#define SENTENCE "^(?:" SMALL "|(?:\\S+ ){2}).*(?:(?<! of| de| à) |\\b(?:qu|d)'(?=un))"

static void
replace (char **text, PvPattern *pattern, const char *replacement)
{
  g_autofree char *before = *text;

  *text = pv_pattern_replace (pattern, before, replacement);
}

static int
number_named (const char *word)
{
  static const char *const words[][2] = {
    { "one", "un" },    { "two", "deux" }, { "three", "trois" }, { "four", "quatre" },
    { "five", "cinq" }, { "six", "six" },  { "seven", "sept" },  { "eight", "huit" },
    { "nine", "neuf" }, { "ten", "dix" },  { "eleven", "onze" }, { "twelve", "douze" },
  };

  for (int i = 0; i < (int)G_N_ELEMENTS (words); i++)
    if (g_ascii_strcasecmp (word, words[i][0]) == 0 || g_ascii_strcasecmp (word, words[i][1]) == 0)
      return i + 1;
  return 0;
}

/* "Five orcs" are 5, while "Five Fingers" is a name. Returns: (transfer full) */
static char *
write_numbers (const char *text)
{
  static PvPattern six = { "\\b(half a dozen |une demi-douzaine d(e |'))" };
  static PvPattern twelve = { "\\b(a dozen |une douzaine d(e |'))" };
  g_autofree char *plain = pv_pattern_replace (&six, text, "6 ");
  g_auto (GStrv) words = NULL;

  replace (&plain, &twelve, "12 ");
  words = g_strsplit (plain, " ", -1);
  for (char **word = words; word[0] != NULL && word[1] != NULL; word++)
    {
      int number = number_named (word[0]);

      if (number > 0 && g_unichar_islower (g_utf8_get_char (word[1])))
        {
          g_free (word[0]);
          word[0] = g_strdup_printf ("%d", number);
        }
    }
  return g_strjoinv (" ", words);
}

/* If @pattern matches @text, its group is how many there are and the rest is the name. */
static bool
take_count (PvName *self, PvPattern *pattern, const char *text)
{
  g_autoptr (GMatchInfo) match = pv_pattern_match (pattern, text);
  g_autofree char *before = NULL;

  if (match == NULL)
    return false;
  before = self->name;
  self->appearing = g_match_info_fetch (match, 1);
  self->name = pv_pattern_replace (pattern, text, "");
  return true;
}

/* Returns: whether the count stood before the name */
static bool
find_count (PvName *self)
{
  static PvPattern after = { "\\s*(?|[(\\[]x?" HOW_MANY "[)\\]]|\\sx ?(\\d+))$" };
  static PvPattern before = { "^(?:.*\\b(?:are|is|sont|y a|trouvent?) |the |les )?\\(?" HOW_MANY
                              "\\)? (?:x )?(?=\\pL)" };
  static PvPattern inside = { SENTENCE HOW_MANY " " SMALL };
  g_autofree char *in_figures = write_numbers (self->name);

  if (take_count (self, &after, self->name))
    return false;
  if (!take_count (self, &before, in_figures))
    self->doubtful = take_count (self, &inside, in_figures);
  return true;
}

PvName
pv_name_from_heading (const char *text)
{
  static PvPattern edges = {
    "^[]\\s#.,;:)-]*(?:(?-i:and|et) )?(?=\\pL)|^[]\\s#.,;:)-]+|^\\d+[a-z]?[.)] |[\\s.,;:(\\[\\p{So}-]+$"
  };
  static PvPattern tail = { " \\([^)]*$| \\(?(?-i:CR|FP) ?\\d[\\d/]*\\)?$" };
  static PvPattern lead_in = { SENTENCE ARTICLE SMALL
                               "|^(?:\\S+ )+(?-i:is|are|have|est|sont) " ARTICLE };
  static PvPattern article = { "^" ARTICLE "(?!of )" SMALL };
  static PvPattern sentence = {
    " (is|are|has|have|with|est|sont|a|ont|avec)$|^(\\S+ ){8}|\\pL \\d+\\w\\w[- ]level "
  };
  PvName self = { g_strdup (text) };
  bool counted_first;

  if (strlen (text) > PV_PATTERN_MAX_SUBJECT)
    return self;
  replace (&self.name, &edges, "");
  replace (&self.name, &tail, "");
  counted_first = find_count (&self);
  if (pv_pattern_test (&lead_in, self.name))
    {
      /* In "3 orcs led by an ogre", the count is not the ogre's. */
      if (counted_first)
        g_clear_pointer (&self.appearing, g_free);
      replace (&self.name, &lead_in, "");
      self.doubtful = true;
    }
  replace (&self.name, &article, "");
  self.doubtful = self.doubtful || pv_pattern_test (&sentence, self.name);
  return self;
}

PvName
pv_name_from_cell (const char *text)
{
  static PvPattern dice = { "(?|^(" DICE ") (?=\\pL)|(?<=\\pL) \\((" DICE ")\\)$)" };
  PvName self = { g_strdup (text) };

  if (strpbrk (text, "123456789") != NULL && strlen (text) < PV_PATTERN_MAX_SUBJECT)
    take_count (&self, &dice, text);
  return self;
}

void
pv_name_clear (PvName *self)
{
  g_clear_pointer (&self->name, g_free);
  g_clear_pointer (&self->appearing, g_free);
}
