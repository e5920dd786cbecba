/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A phrase is someone, then what happens to them. The longest name is tried first, then shorter
 * ones: that is how "gob 21 spell half" is 21 points on the horde, even when there is a Goblin 21.
 */

#include "base/pv-error.h"
#include "base/pv-text.h"
#include "command-bar/pv-phrase-words.h"
#include "engine/pv-aim.h"
#include "rules/pv-hero-line.h"

#include <glib/gi18n.h>

#define SHORTEST_NAME 3 /* letters, within other words */

typedef struct
{
  const PvLexicon *lexicon;
  PvPhrase *phrase;
  PvWho who;
  GError **error; /* set when the words are of a known kind, and wrong */
} Reading;

static const char *const save_words[PV_N_SAVES] = {
  [PV_SAVE_POISON] = "poison paralysis paralyzation death paralysie mort",
  [PV_SAVE_WAND] = "wand wands rod staff baguette baguettes baton",
  [PV_SAVE_PETRIFICATION] = "petrification petri polymorph metamorphose",
  [PV_SAVE_BREATH] = "breath souffle",
  [PV_SAVE_SPELL] = "spell spells sort sorts",
};

static PvId
fighter_at (const PvWho *who, guint index)
{
  return g_array_index (who->fighters, PvId, index);
}

/* One command for a whole entry, or else one for each fighter. */
static bool
add_for_each (const Reading *reading, PvCommand command)
{
  command.entry = reading->who.entry;
  for (guint i = 0; i < (command.entry != 0 ? 1 : reading->who.fighters->len); i++)
    {
      command.who = command.entry != 0 ? 0 : fighter_at (&reading->who, i);
      g_array_append_val (reading->phrase->commands, command);
    }
  return true;
}

static bool
add_for_all (const Reading *reading, PvCommand command, GArray *targets)
{
  pv_pool_keep (reading->phrase->held, g_array_ref (targets), (GDestroyNotify)g_array_unref);
  command.targets = (const PvId *)(gpointer)targets->data;
  command.n_targets = (int)targets->len;
  g_array_append_val (reading->phrase->commands, command);
  return true;
}

bool
pv_phrase_find_save (const char *text, PvSave *save)
{
  g_autofree char *query = pv_text_fold (text);
  int found = 0;

  query[strcspn (g_strstrip (query), " ,")] = '\0';
  for (PvSave other = 0; other < PV_N_SAVES && *query != '\0'; other++)
    if (pv_words_score (save_words[other], query) > 0)
      {
        *save = other;
        found++;
      }
  return found == 1;
}

/* Takes "save vs spell half", or any part of it, off the end of @words.
 * @is_named: (out): whether they say against what. Returns: how many are left */
static int
read_save (char *const *words, int count, PvSaveCall *call, bool *is_named)
{
  int all = count;

  call->halves = count > 0 && pv_word_is (words[count - 1], "half demi moitie 1/2");
  call->against = PV_SAVE_SPELL;
  count -= call->halves;
  *is_named = false;
  for (PvSave save = 0; save < PV_N_SAVES && count > 0; save++)
    if (pv_word_is (words[count - 1], save_words[save]))
      {
        call->against = save;
        *is_named = true;
      }
  count -= *is_named;
  while (count > 0 && pv_word_is (words[count - 1], "save saves vs against sauvegarde js contre"))
    count--;
  call->allowed = count < all;
  return count;
}

/* The numbers after the target are the d20, then the damage dice. */
static bool
read_rolls (char *const *words, GArray *rolls)
{
  static const PvRollName names[] = { PV_ROLL_ATTACK, PV_ROLL_DAMAGE };

  g_array_set_size (rolls, 0);
  for (; *words != NULL; words++)
    {
      PvRoll roll = { 0 };

      if (rolls->len == G_N_ELEMENTS (names) || !pv_text_to_int (*words, &roll.sum))
        return false;
      roll.name = names[rolls->len];
      g_array_append_val (rolls, roll);
    }
  return true;
}

/* @weapon: (nullable) */
static bool
add_attack (const Reading *reading, const PvWho *aim, const PvWeapon *weapon)
{
  const PvFight *fight = reading->lexicon->fight;
  const PvFighter *attacker = pv_fight_get_fighter (fight, fighter_at (&reading->who, 0));
  const PvFighter *target = pv_fight_get_fighter (fight, fighter_at (aim, 0));
  PvCommand command = { PV_COMMAND_VOLLEY, .entry = reading->who.entry,
                        .weapon = weapon != NULL ? weapon->name : NULL,
                        .volley.rearm = weapon == NULL };

  if (reading->who.fighters->len > 1)
    {
      for (guint i = 0; i < (command.entry != 0 ? 1 : reading->who.fighters->len); i++)
        {
          command.who = command.entry != 0 ? 0 : fighter_at (&reading->who, i);
          add_for_all (reading, command, aim->fighters);
        }
      return true;
    }
  for (guint i = 1; i < aim->fighters->len && !pv_fighter_is_standing (target); i++)
    target = pv_fight_get_fighter (fight, fighter_at (aim, i));
  if (weapon == NULL)
    weapon = pv_sheet_get_weapon (attacker->sheet, pv_aim_suggest_weapon (fight, attacker, target));
  command = (PvCommand){ PV_COMMAND_ATTACK, .who = attacker->id, .target = target->id,
                         .weapon = weapon->name };
  g_array_append_val (reading->phrase->commands, command);
  return true;
}

/* Returns: how many of @words may be a weapon's name, with its magic */
static int
count_weapon_words (char *const *words)
{
  int count = 0;

  while (words[count] != NULL
         && (count > 0 ? !g_ascii_isdigit (*words[count])
                       : g_unichar_isalpha (g_utf8_get_char (*words))))
    count++;
  return count;
}

/* "with his sling". Returns: (transfer none) (nullable) */
static const PvWeapon *
read_weapon (const Reading *reading, char *const *words, int count)
{
  const PvFighter *attacker =
      pv_fight_get_fighter (reading->lexicon->fight, fighter_at (&reading->who, 0));
  g_autofree char *name = NULL;
  g_autofree char *excerpt = NULL;
  const PvWeapon *weapon;

  for (; count > 1 && pv_word_is (*words, "with avec au " PV_WORDS_OF_ARTICLES); count--)
    words++;
  name = pv_words_join (words, count);
  weapon = pv_words_find_weapon (name, attacker->sheet);
  excerpt = pv_text_excerpt (name);
  if (weapon == NULL)
    g_set_error (reading->error, PV_ERROR, PV_ERROR_INVALID, _ ("%s has no weapon named “%s”."),
                 attacker->name, excerpt);
  return weapon;
}

/* A target, perhaps a weapon, then the dice. */
static bool
read_attack (const Reading *reading, char *const *words)
{
  for (int count = MIN ((int)g_strv_length ((char **)words), PV_MAX_NAME_WORDS); count > 0; count--)
    {
      int length = count_weapon_words (words + count);
      PvWho aim;

      if (read_rolls (words + count + length, reading->phrase->rolls)
          && pv_words_find_who (words, count, reading->lexicon->fight, &aim))
        {
          g_autoptr (GArray) fighters = aim.fighters;
          const PvWeapon *weapon = length > 0 ? read_weapon (reading, words + count, length) : NULL;

          return fighters != NULL && (length == 0 || weapon != NULL)
                 && add_attack (reading, &aim, weapon);
        }
    }
  g_array_set_size (reading->phrase->rolls, 0);
  return false;
}

static bool
read_harm (const Reading *reading, char *const *words, int count, PvSaveCall save)
{
  const char *word = words[0];
  const char *amount = g_ascii_isalnum (*word) ? word : g_utf8_next_char (word);
  bool heals = *word == '+';
  bool is_temporary = heals && count == 2 && pv_word_is_temporary (words[1]);
  PvTags tags = { 0 };
  PvDice dice;

  if (!pv_dice_parse (&dice, amount, NULL)
      || (heals
              ? save.allowed || count > 1 + is_temporary
              : pv_words_read_tags (words + 1, count - 1, reading->lexicon->fight, &tags) != NULL))
    return false;
  if (heals || (dice.n_terms == 0 && !save.allowed && reading->who.fighters->len == 1))
    return add_for_each (reading,
                         (PvCommand){ heals ? PV_COMMAND_HEAL : PV_COMMAND_DAMAGE,
                                      .temporary = is_temporary, .tags = tags,
                                      .amount = pv_words_roll (amount, reading->lexicon) });
  return add_for_all (
      reading,
      (PvCommand){ PV_COMMAND_AREA, .tags = tags,
                   .area = { save, pv_pool_keep (reading->phrase->held,
                                                 g_memdup2 (&dice, sizeof dice), g_free) } },
      reading->who.fighters);
}

/* Returns: (transfer none) (nullable): the first combatant that a word of @name stands for */
static const char *
find_name_within (const char *name, const PvFight *fight)
{
  g_auto (GStrv) words = pv_words_split (name);

  for (char **word = words; *word != NULL; word++)
    {
      PvWho who = { 0 };
      bool is_found = g_utf8_strlen (*word, -1) >= SHORTEST_NAME
                      && !pv_word_is (*word, "and des aux all tous " PV_WORDS_OF_ARTICLES)
                      && pv_words_find_who (word, 1, fight, &who);
      g_autoptr (GArray) fighters = who.fighters;

      if (is_found && (who.entry != 0 || fighters->len == 1))
        return pv_fight_get_entry_of (fight, pv_fight_get_fighter (fight, fighter_at (&who, 0)))
            ->name;
    }
  return NULL;
}

/* Words that are no known condition, and hold a name, are a mistyped attack or spell. */
static bool
check_new_condition (const Reading *reading, const PvConditionKind *kind, bool clears)
{
  const char *other = find_name_within (kind->name, reading->lexicon->fight);

  if (clears)
    g_set_error (reading->error, PV_ERROR, PV_ERROR_INVALID, _ ("No condition is called “%s”."),
                 kind->name);
  else if (other != NULL)
    g_set_error (
        reading->error, PV_ERROR, PV_ERROR_INVALID,
        _ ("“%s” is not understood. To attack, type “> %s”. For a new condition of that name, close this and press C."),
        kind->name, other);
  return !clears && other == NULL;
}

/* The engine does so for a whole entry. If all are lost, they were meant. */
static void
pass_over_the_lost (const Reading *reading)
{
  GArray *ids = reading->who.fighters;
  guint kept = 0;

  for (guint i = 0; i < ids->len && reading->who.entry == 0; i++)
    if (!pv_fighter_is_lost (
            pv_fight_get_fighter (reading->lexicon->fight, fighter_at (&reading->who, i))))
      g_array_index (ids, PvId, kept++) = fighter_at (&reading->who, i);
  if (kept > 0)
    g_array_set_size (ids, kept);
}

/* A module's condition is known only by those who bear it. Returns: (nullable) */
static const PvConditionKind *
find_borne (const Reading *reading, const char *text)
{
  g_autofree char *query = pv_text_fold (text);

  for (guint i = 0; i < reading->who.fighters->len; i++)
    {
      const PvFighter *bearer =
          pv_fight_get_fighter (reading->lexicon->fight, fighter_at (&reading->who, i));

      for (int j = 0; j < bearer->n_conditions; j++)
        if (!bearer->conditions[j].kind->built_in
            && pv_words_score (bearer->conditions[j].kind->name, query) > 0)
          return bearer->conditions[j].kind;
    }
  return NULL;
}

static bool
read_condition (const Reading *reading, char *const *words, int count, PvSaveCall save)
{
  bool clears = count > 1 && pv_word_is (words[0], "not no clear plus pas non");
  g_autofree char *text = pv_words_join (words + clears, count - clears);
  const PvConditionKind *borne = clears ? find_borne (reading, text) : NULL;
  PvCondition condition;

  if (borne != NULL)
    return add_for_each (reading, (PvCommand){ PV_COMMAND_CLEAR, .condition.kind = borne });
  condition = pv_phrase_read_condition (text, reading->lexicon, reading->error);
  if (condition.kind == NULL)
    return false;
  pv_pool_keep (reading->phrase->held, condition.kind, (GDestroyNotify)pv_condition_kind_unref);
  reading->phrase->novelty = pv_phrase_describe_if_new (condition.kind, reading->lexicon);
  if (reading->phrase->novelty != NULL && !check_new_condition (reading, condition.kind, clears))
    return false;
  if (!clears)
    pass_over_the_lost (reading);
  if (save.allowed)
    return add_for_all (reading,
                        (PvCommand){ PV_COMMAND_AREA, .area = { save, .condition = condition } },
                        reading->who.fighters);
  return add_for_each (reading, (PvCommand){ clears ? PV_COMMAND_CLEAR : PV_COMMAND_CONDITION,
                                             .condition = condition });
}

static bool
read_status (const Reading *reading, const char *word)
{
  static const char *const status_words[] = {
    [PV_STATUS_UP] = "up alive debout vivant vivante",
    [PV_STATUS_DOWN] = "down falls unconscious tombe tombee inconscient inconsciente",
    [PV_STATUS_DEAD] = "dead dies killed slain mort morte morts mortes meurt tue tuee",
  };

  for (PvStatus status = 0; status < G_N_ELEMENTS (status_words); status++)
    if (pv_word_is (word, status_words[status]))
      return add_for_each (reading, (PvCommand){ PV_COMMAND_STATUS, .status = status });
  return false;
}

/* "orc hp 12" is what it has now: it keeps a greater maximum. */
static bool
read_edit (const Reading *reading, char *const *words)
{
  const PvFight *fight = reading->lexicon->fight;
  const PvFighter *first = pv_fight_get_fighter (fight, fighter_at (&reading->who, 0));
  PvSheet *sheet = pv_sheet_copy (first->sheet);
  PvCommand edit = { PV_COMMAND_EDIT,
                     .edit.changes = pv_pool_keep (reading->phrase->held, sheet,
                                                   (GDestroyNotify)pv_sheet_free) };

  if (!pv_words_read_figures (words, fight->ruleset, sheet, &edit.edit.fields, reading->error))
    return false;
  if (edit.edit.fields & PV_FIELD_BIT (PV_FIELD_HP))
    {
      bool is_wound = reading->who.fighters->len == 1 && sheet->hp.kind == PV_HP_GIVEN
                      && sheet->hp.dice.n_terms == 0 && sheet->hp.dice.bonus < first->max_hp;

      sheet->max_hp = is_wound ? first->max_hp : PV_UNSET;
      edit.edit.fields |= PV_FIELD_BIT (PV_FIELD_MAX_HP);
    }
  return add_for_each (reading, edit);
}

/* "dragon breath" is its breath, and "dragon save breath" its saving throw. */
static bool
names_own_breath (const PvFighter *fighter, char *const *words)
{
  if (words[1] != NULL || !pv_word_is (words[0], save_words[PV_SAVE_BREATH]))
    return false;
  for (int i = 0; i < fighter->figures->n_powers; i++)
    if (pv_tags_has (&fighter->figures->powers[i]->tags, PV_TAG_BREATH))
      return true;
  return false;
}

static bool
read_power (const Reading *reading, char *const *words, bool is_only_a_save)
{
  const PvFighter *user =
      pv_fight_get_fighter (reading->lexicon->fight, fighter_at (&reading->who, 0));

  return (!is_only_a_save || names_own_breath (user, words))
         && pv_words_read_power (words, user, reading->lexicon, reading->phrase, reading->error);
}

static bool
read_what_happens (const Reading *reading, char *const *words)
{
  PvSaveCall save = { 0 };
  bool is_named;
  int count = read_save (words, (int)g_strv_length ((char **)words), &save, &is_named);

  if (words[0] == NULL || (words[1] == NULL && read_status (reading, words[0])))
    return true;
  if (g_str_equal (words[0], ">"))
    return read_attack (reading, words + 1);
  if (pv_words_is_figure (words))
    return read_edit (reading, words);
  if (pv_word_is (words[0], "attacks attaque attaquent") && read_attack (reading, words + 1))
    return true;
  if (pv_words_read_deed (words, reading->who.fighters, reading->lexicon, reading->phrase,
                          reading->error))
    return true;
  if (*reading->error == NULL && reading->who.fighters->len == 1
      && g_unichar_isalpha (g_utf8_get_char (words[0])) && read_power (reading, words, count == 0))
    return true;
  if (*reading->error != NULL)
    return false;
  if (save.allowed && !is_named && reading->lexicon->fight->ruleset->saves_by_category)
    {
      g_set_error_literal (
          reading->error, PV_ERROR, PV_ERROR_INVALID,
          _ ("Say which saving throw: poison, wand, petrification, breath or spell."));
      return false;
    }
  if (count == 0)
    return !save.halves
           && add_for_each (reading, (PvCommand){ PV_COMMAND_SAVE, .area.save = save });
  if (read_harm (reading, words, count, save))
    return true;
  if (count == 1 && pv_word_is (words[0], "morale moral"))
    return add_for_each (reading, (PvCommand){ PV_COMMAND_MORALE });
  return g_unichar_isalpha (g_utf8_get_char (words[0])) && !save.halves
         && read_condition (reading, words, count, save);
}

/* @others: those listed before @words. Returns: whether @words start with somebody. Then @error
 * says what is wrong with the rest, if anything is. */
static bool
read_about_someone (char *const *words, const PvWho *others, const PvLexicon *lexicon,
                    PvPhrase *phrase, GError **error)
{
  bool found = false;

  for (int count = MIN ((int)g_strv_length ((char **)words), PV_MAX_NAME_WORDS);
       count > 0 && *error == NULL; count--)
    {
      g_autoptr (GArray) all = g_array_copy (others->fighters);
      Reading reading = { lexicon, phrase, { .fighters = all }, error };
      PvWho named;

      if (!pv_words_find_who (words, count, lexicon->fight, &named))
        continue;
      found = true;
      pv_who_add (&reading.who, &named, lexicon->fight);
      g_array_unref (named.fighters);
      phrase->fighter = all->len == 1 ? fighter_at (&reading.who, 0) : 0;
      phrase->entry = phrase->fighter != 0
                          ? pv_fight_get_fighter (lexicon->fight, phrase->fighter)->entry
                          : reading.who.entry;
      if (read_what_happens (&reading, words + count))
        return true;
    }
  if (found && *error == NULL)
    g_set_error_literal (
        error, PV_ERROR, PV_ERROR_INVALID,
        _ ("After a name, type damage, +healing, a condition, a saving throw, or > and a target."));
  return found;
}

static bool
starts_with_someone (const char *text, const PvFight *fight)
{
  g_auto (GStrv) words = pv_words_split (text);
  PvWho who = { 0 };

  for (int count = 1;
       count <= PV_MAX_NAME_WORDS && words[count - 1] != NULL && who.fighters == NULL; count++)
    pv_words_find_who (words, count, fight, &who);
  if (who.fighters == NULL)
    return false;
  g_array_unref (who.fighters);
  return true;
}

/* Takes "troll, ogre and " off "troll, ogre and gob 2-7 17". Returns: the rest of @text */
static const char *
read_list (const char *text, const PvFight *fight, PvWho *listed)
{
  g_autoptr (GRegex) separator = g_regex_new ("[,;]| (and|et) ", G_REGEX_CASELESS, 0, NULL);

  for (;;)
    {
      g_autoptr (GMatchInfo) match = NULL;
      g_autofree char *head = NULL;
      g_auto (GStrv) words = NULL;
      PvWho who;
      int start;
      int end;

      if (!g_regex_match (separator, text, 0, &match))
        return text;
      g_match_info_fetch_pos (match, 0, &start, &end);
      head = g_strndup (text, (gsize)start);
      words = pv_words_split (head);
      if (!starts_with_someone (text + end, fight)
          || !pv_words_find_who (words, (int)g_strv_length (words), fight, &who))
        return text;
      pv_who_add (listed, &who, fight);
      g_array_unref (who.fighters);
      text += end;
    }
}

/* "10 minutes", "torch 6 turns": a name, if any, then a duration with its unit. */
static bool
read_timer (char *const *words, const PvLexicon *lexicon, PvPhrase *phrase)
{
  int count = (int)g_strv_length ((char **)words);
  g_autofree char *typed = pv_words_join (words, count > 2 ? count - 2 : count);
  int rounds;

  return count >= 2 && pv_words_count_rounds (words[count - 1]) > 0
         && pv_words_read_duration (words + count - 2, lexicon, &rounds)
         && pv_words_add_timer (phrase, typed, rounds, lexicon->fight);
}

static bool
has_figure (char *const *words)
{
  while (*words != NULL && !pv_words_is_figure (words))
    words++;
  return *words != NULL;
}

static bool
is_creature (const char *text, const PvLexicon *lexicon)
{
  g_autoptr (GPtrArray) found =
      lexicon->bestiary != NULL ? pv_bestiary_search (lexicon->bestiary, text, 1) : NULL;

  return found != NULL && found->len > 0;
}

static bool
read_text (const char *text, const PvLexicon *lexicon, PvPhrase *phrase, GError **error)
{
  g_autoptr (GArray) others = g_array_new (FALSE, FALSE, sizeof (PvId));
  g_autoptr (GError) fault = NULL;
  g_autofree char *excerpt = NULL;
  PvWho listed = { .fighters = others };
  g_auto (GStrv) words = pv_words_split (read_list (text, lexicon->fight, &listed));
  bool is_counted;

  if (words[0] == NULL || (pv_dice_parse (&phrase->dice, text, NULL) && phrase->dice.n_terms > 0))
    return true;

  if (pv_words_read_purse (text, &lexicon->fight->purse, phrase)
      || pv_words_read_declarations (text, lexicon, phrase, &fault))
    return true;
  if (fault != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&fault));
      return false;
    }
  /* "mage level 7" changes the level of a mage who is there. */
  if (others->len == 0 && pv_hero_line_is_one (text)
      && (strpbrk (text, ",;") != NULL || !starts_with_someone (text, lexicon->fight)))
    return pv_words_read_hero (text, lexicon, phrase, error);
  is_counted = others->len == 0 && pv_words_roll (words[0], lexicon) != PV_UNSET;
  if (!is_counted && read_about_someone (words, &listed, lexicon, phrase, &fault))
    {
      if (fault == NULL)
        return true;
      g_propagate_error (error, g_steal_pointer (&fault));
      return false;
    }
  if (pv_words_read_listed_timer (text, lexicon->fight, phrase)
      || (strchr (text, ',') == NULL && read_timer (words, lexicon, phrase)))
    return true;
  if (is_counted || has_figure (words + 1) || is_creature (text, lexicon))
    return pv_words_read_addition (words, lexicon, phrase, error);

  excerpt = pv_text_excerpt (words[0]);
  g_set_error (error, PV_ERROR, PV_ERROR_INVALID, _ ("Nobody here is called “%s”."), excerpt);
  return false;
}

PvPhrase *
pv_phrase_read (const char *text, const PvLexicon *lexicon, GError **error)
{
  g_autoptr (PvPhrase) phrase = pv_phrase_new (text, error);
  g_autoptr (GString) spaced = g_string_new (text);

  if (phrase == NULL)
    return NULL;
  if (pv_words_read_clock (text, lexicon->fight, phrase))
    return g_steal_pointer (&phrase);
  g_string_replace (spaced, "->", ">", 0);
  g_string_replace (spaced, ">", " > ", 0);
  return read_text (spaced->str, lexicon, phrase, error) ? g_steal_pointer (&phrase) : NULL;
}
