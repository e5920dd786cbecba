/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Private to the readers of phrases. */

#include "command-bar/pv-phrase.h"

/* Who a few words stand for. */
typedef struct
{
  PvId entry;       /* when they are a whole entry */
  GArray *fighters; /* PvId */
} PvWho;

/* Splits at spaces and commas. Returns: (transfer full) */
GStrv pv_words_split (const char *text);
/* Returns: (transfer full) */
char *pv_words_join (char *const *words, int count);
/* Whether @word, once folded, is one of the space-separated @choices. */
bool pv_word_is (const char *word, const char *choices);
/* Returns: (transfer full): with a capital, and if @singular, without a plural's ending */
char *pv_words_to_name (const char *words, bool singular);

/* How well @query, which is folded and may be a plural, names @name: 0 for not at all. */
int pv_words_score (const char *name, const char *query);
/* The weapon of @sheet that @name starts, or is in another language. Returns: (transfer none)
 * (nullable) */
const PvWeapon *pv_words_find_weapon (const char *name, const PvSheet *sheet);

/* A number, or what dice show. Returns: PV_UNSET for any other word */
int pv_words_roll (const char *word, const PvLexicon *lexicon);
/* The rounds in one @unit (nullable), such as "turns", or 0 if it is not a unit of time. */
int pv_words_count_rounds (const char *unit);
/* Reads "3", "1d6+2" or "2 turns" at the start of @words. */
bool pv_words_read_duration (char *const *words, const PvLexicon *lexicon, int *rounds);

/* Adds those of @more that @who lacks. */
void pv_who_add (PvWho *who, const PvWho *more, const PvFight *fight);
/* Returns: whether @words are somebody. Then @who's array is (transfer full). */
bool pv_words_find_who (char *const *words, int count, const PvFight *fight, PvWho *who);

/* Reads "8 drunks ac10 hp4 1d2" or "2d4 wolves" into @phrase. */
bool pv_words_read_addition (char *const *words, const PvLexicon *lexicon, PvPhrase *phrase,
                             GError **error);
/* Whether @words start with a figure that has a label: "ac9", "level 4". */
bool pv_words_is_figure (char *const *words);
/* Sets on @sheet the figures that @words are. @fields: (out) (optional): those that they name */
bool pv_words_read_figures (char *const *words, const PvRuleset *ruleset, PvSheet *sheet,
                            PvFields *fields, GError **error);

#define PV_MAX_NAME_WORDS 8

/* Returns: (transfer full) (nullable): an empty phrase, unless @text is too long */
PvPhrase *pv_phrase_new (const char *text, GError **error);
/* Reads "fireball gob 17" or "declares sleep" into @phrase. Returns: false with no error when the
 * words are more likely about something else, such as a condition */
bool pv_words_read_power (char *const *words, const PvFighter *user, const PvLexicon *lexicon,
                          PvPhrase *phrase, GError **error);
/* Adds @count words, such as "fire", to @tags. Returns: the first that is no kind of harm, or NULL
 */
const char *pv_words_read_tags (char *const *words, int count, const PvFight *fight, PvTags *tags);
bool pv_word_is_temporary (const char *word);

/* Those that may stand before the name of a thing. */
#define PV_WORDS_OF_ARTICLES "a an the his her its un une le la les son sa ses"

/* The book's item or the user's that @name is, in any language. @place: (out): where @owner has it,
 * or -1. Returns: whether there is one */
bool pv_words_find_item (const char *name, const PvFighter *owner, const PvLexicon *lexicon,
                         int *place);

/* Returns: the place of the item of @owner that @name is or starts, or -1 */
int pv_words_find_carried (const char *name, const PvFighter *owner, const PvLexicon *lexicon);

#define PV_WORDS_OF_DECLARING "declare declares annonce"

/* Each returns false with no error when the words are about something else. */

/* A line that pv_hero_line_is_one () takes. */
bool pv_words_read_hero (const char *text, const PvLexicon *lexicon, PvPhrase *phrase,
                         GError **error);
/* "120 gp", "-4 sp". */
bool pv_words_read_purse (const char *text, const PvPurse *held, PvPhrase *phrase);
/* "ysolde declares sleep, aude bless". */
bool pv_words_read_declarations (const char *text, const PvLexicon *lexicon, PvPhrase *phrase,
                                 GError **error);
/* A check, a level or a gift, after the names of @who (element-type PvId). */
bool pv_words_read_deed (char *const *words, GArray *who, const PvLexicon *lexicon,
                         PvPhrase *phrase, GError **error);

/* Each adds its one command to @phrase. */
bool pv_words_read_clock (const char *text, const PvFight *fight, PvPhrase *phrase);
bool pv_words_read_listed_timer (const char *text, const PvFight *fight, PvPhrase *phrase);
bool pv_words_add_timer (PvPhrase *phrase, const char *typed, int rounds, const PvFight *fight);
