/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Amounts, and their kind of harm: "4 fire". */

#include "base/pv-error.h"
#include "base/pv-text.h"
#include "command-bar/pv-phrase-words.h"

#include <glib/gi18n.h>

/* By the start of its name, if only one starts so. Returns: the tag, or PV_N_TAGS */
static PvTag
find_harm (const char *word)
{
  g_autofree char *query = pv_text_fold (word);
  PvTag found = pv_tag_find_typed (word);

  if (found != PV_N_TAGS || !g_unichar_isalpha (g_utf8_get_char (word)))
    return found;
  for (PvTag tag = PV_FIRST_HARM_TAG; tag < PV_N_TAGS; tag++)
    if (pv_words_score (pv_tag_get_label (tag), query) > 0
        || pv_words_score (pv_tag_get_id (tag), query) > 0)
      {
        if (found != PV_N_TAGS)
          return PV_N_TAGS;
        found = tag;
      }
  return found;
}

/* A word of the user's own is a tag only where it means something to somebody. */
static bool
matters (const char *word, const PvFight *fight)
{
  PvTags tag = { 0 };

  if (!pv_tags_parse (&tag, word, NULL))
    return false;
  PV_FOR_EACH_FIGHTER (fighter, fight)
    {
      const PvDefences *defences = &fighter->sheet->defences;

      if (pv_tags_meet (&fighter->sheet->regenerates.except, &tag))
        return true;
      for (int i = 0; i < defences->count; i++)
        if (pv_tags_meet (&defences->items[i].against, &tag)
            || pv_tags_meet (&defences->items[i].unless, &tag))
          return true;
    }
  return false;
}

const char *
pv_words_read_tags (char *const *words, int count, const PvFight *fight, PvTags *tags)
{
  for (int i = 0; i < count; i++)
    {
      PvTag tag = find_harm (words[i]);

      if (pv_word_is (words[i], "of de du"))
        continue;
      if (tag != PV_N_TAGS)
        tags->known |= PV_TAG_BIT (tag);
      else if (!matters (words[i], fight) || !pv_tags_add (tags, words[i], NULL))
        return words[i];
    }
  return NULL;
}

bool
pv_word_is_temporary (const char *word)
{
  return pv_word_is (word, "t temp temporary temporaire temporaires");
}

bool
pv_phrase_read_amount (const char *text, const PvFight *fight, PvCommand *command, GError **error)
{
  g_auto (GStrv) words = pv_words_split (text);
  int count = (int)g_strv_length (words);
  g_autofree char *excerpt = NULL;
  const char *stray;

  command->type = *text == '+' ? PV_COMMAND_HEAL : PV_COMMAND_DAMAGE;
  if (strspn (text, "+- ") == strlen (text) || count == 0)
    return false;
  if (!pv_text_to_int (words[0], &command->amount))
    {
      excerpt = pv_text_excerpt (words[0]);
      g_set_error (error, PV_ERROR, PV_ERROR_INVALID, _ ("“%s” is not a whole number."), excerpt);
      return false;
    }
  command->amount = ABS (command->amount);
  command->temporary = command->type == PV_COMMAND_HEAL && pv_word_is_temporary (words[1]);
  stray = command->type == PV_COMMAND_HEAL
              ? words[1 + command->temporary]
              : pv_words_read_tags (words + 1, count - 1, fight, &command->tags);
  if (stray == NULL)
    return true;
  excerpt = pv_text_excerpt (stray);
  g_set_error (error, PV_ERROR, PV_ERROR_INVALID,
               _ ("“%s” is not understood. Type a kind of harm, as in “4 fire”, or “+5 temp”."),
               excerpt);
  return false;
}
