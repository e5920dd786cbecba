/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Heroes and what they carry: a whole sheet as one line, "party dex", "pic locks 45", "borin
 * rises", "borin gets 2 torches", "120 gp". */

#include "base/pv-error.h"
#include "base/pv-text.h"
#include "command-bar/pv-phrase-words.h"
#include "rules/pv-hero-line.h"
#include "rules/pv-typed.h"

#include <glib/gi18n.h>

static bool
add (PvPhrase *phrase, PvCommand command)
{
  g_array_append_val (phrase->commands, command);
  return true;
}

static void
add_roll (PvPhrase *phrase, PvRollName name, int sum)
{
  PvRoll roll = { name, .sum = sum };

  g_array_append_val (phrase->rolls, roll);
}

static PvOwnBook
get_book (const PvLexicon *lexicon)
{
  return (PvOwnBook){ lexicon->powers, lexicon->items };
}

/* A class with no name is a foe. */
bool
pv_words_read_hero (const char *text, const PvLexicon *lexicon, PvPhrase *phrase, GError **error)
{
  g_autoptr (GPtrArray) novelties = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (PvSheet) nameless = pv_sheet_new ("");
  g_autofree char *first = g_strndup (text, strcspn (text, ",;"));
  PvOwnBook own = get_book (lexicon);
  PvSheet *sheet = pv_hero_line_read (text, lexicon->fight->ruleset, &own, novelties, error);

  if (sheet == NULL)
    return false;
  if (pv_hero_line_read_calling (first, nameless))
    pv_sheet_set_text (&sheet->side, PV_SIDE_FOES);
  if (novelties->len > 0)
    {
      g_ptr_array_add (novelties, NULL);
      phrase->novelty = g_strjoinv ("\n", (char **)novelties->pdata);
    }
  phrase->is_sheet = true;
  return add (phrase,
              (PvCommand){ PV_COMMAND_ADD, .add = { pv_pool_keep (phrase->held, sheet,
                                                                  (GDestroyNotify)pv_sheet_free),
                                                    1 } });
}

bool
pv_words_read_purse (const char *text, const PvPurse *held, PvPhrase *phrase)
{
  PvCommand command = { PV_COMMAND_PURSE };

  if (!pv_purse_parse (&command.purse.change, text))
    return false;
  command.purse.is_trade = pv_purse_make_change (held, &command.purse.change);
  return add (phrase, command);
}

/* Returns: how many of @words name one fighter, or 0 */
static int
find_one (char *const *words, const PvFight *fight, const PvFighter **one)
{
  for (int count = MIN ((int)g_strv_length ((char **)words), PV_MAX_NAME_WORDS); count > 0; count--)
    {
      PvWho who;

      if (pv_words_find_who (words, count, fight, &who))
        {
          g_autoptr (GArray) fighters = who.fighters;

          *one = pv_fight_get_fighter (fight, g_array_index (fighters, PvId, 0));
          return fighters->len == 1 ? count : 0;
        }
    }
  return 0;
}

static bool
is_declaring (const char *word)
{
  return word != NULL && pv_word_is (word, PV_WORDS_OF_DECLARING);
}

bool
pv_words_read_declarations (const char *text, const PvLexicon *lexicon, PvPhrase *phrase,
                            GError **error)
{
  g_auto (GStrv) parts = g_strsplit_set (text, ",;", -1);

  for (char **part = parts; parts[0] != NULL && parts[1] != NULL && *part != NULL; part++)
    {
      g_auto (GStrv) words = pv_words_split (*part);
      const PvFighter *user = NULL;
      int count = find_one (words, lexicon->fight, &user);
      g_autofree char *excerpt = pv_text_excerpt (g_strstrip (*part));

      if (part == parts && (count == 0 || !is_declaring (words[count])))
        return false;
      if (words[0] == NULL)
        continue;
      if (count > 0 && !is_declaring (words[count]))
        {
          g_free (words[--count]);
          words[count] = g_strdup ("declares");
        }
      else if (count == 0)
        user = NULL;
      if (user == NULL || !pv_words_read_power (words + count, user, lexicon, phrase, NULL))
        {
          g_set_error (error, PV_ERROR, PV_ERROR_INVALID, _ ("“%s” needs a caster, then a spell."),
                       excerpt);
          return false;
        }
    }
  phrase->power = NULL;
  return phrase->commands->len > 0;
}

/* One of the book's, or one that any of @who has. Returns: (transfer none) (nullable) */
static const char *
find_skill (const char *typed, const GArray *who, const PvFight *fight)
{
  g_autofree char *key = pv_typed_make_key (typed, false);
  const char *known = pv_talent_find_typed (typed);

  for (guint i = 0; i < who->len; i++)
    {
      const PvSheet *sheet = pv_fight_get_fighter (fight, g_array_index (who, PvId, i))->sheet;

      if (known != NULL && pv_sheet_get_talent (sheet, known, 0) != PV_UNSET)
        return known;
      for (int j = 0; j < sheet->talents.count; j++)
        {
          g_autofree char *own = pv_typed_make_key (sheet->talents.items[j].id, false);

          if (g_str_equal (own, key))
            return sheet->talents.items[j].id;
        }
    }
  return NULL;
}

static bool
is_a_check (const char *word)
{
  return pv_typed_is (word, NC_ ("typed", "check|checks|rolls"));
}

/* A signed number is the modifier, and the others are the dice, in the order of @who. */
static bool
read_check (char *const *words, GArray *who, const PvFight *fight, PvPhrase *phrase)
{
  PvCommand command = { PV_COMMAND_CHECK };
  g_autoptr (GString) name = g_string_new (NULL);
  int ability, number;

  for (; *words != NULL && !pv_text_to_int (*words, &number); words++)
    if (!is_a_check (*words))
      g_string_append_printf (name, "%s ", *words);
  ability = pv_ability_find_typed (name->str);
  command.check.ability = (PvAbility)MAX (ability, 0);
  command.check.skill = ability < 0 && name->len > 0 ? find_skill (name->str, who, fight) : NULL;
  if (ability < 0 && command.check.skill == NULL)
    return false;
  for (; *words != NULL && pv_text_to_int (*words, &number); words++)
    if (g_ascii_isdigit (**words))
      add_roll (phrase, PV_ROLL_CHECK, number);
    else
      command.modifier = number;
  if (*words != NULL)
    {
      g_array_set_size (phrase->rolls, 0);
      return false;
    }
  pv_pool_keep (phrase->held, g_array_ref (who), (GDestroyNotify)g_array_unref);
  command.targets = (const PvId *)(gpointer)who->data;
  command.n_targets = (int)who->len;
  return add (phrase, command);
}

PvPhrase *
pv_phrase_read_check (const char *text, GArray *who, const PvFight *fight, GError **error)
{
  g_autoptr (PvPhrase) phrase = pv_phrase_new (text, error);
  g_auto (GStrv) words = pv_words_split (text);

  if (phrase == NULL || words[0] == NULL || read_check (words, who, fight, phrase))
    return g_steal_pointer (&phrase);
  g_set_error_literal (
      error, PV_ERROR, PV_ERROR_INVALID,
      _ ("Type an ability or a skill, then any modifier, such as −2, then the dice."));
  return NULL;
}

/* "rises", "levels up", then perhaps a class, and the die. */
static bool
read_rise (char *const *words, const PvFighter *hero, PvPhrase *phrase)
{
  g_autoptr (PvSheet) calling = pv_sheet_new ("");
  int count = (int)g_strv_length ((char **)words);
  int die = 0;
  bool has_die = count > 1 && pv_text_to_int (words[count - 1], &die);
  bool has_class =
      count - has_die > 1 && pv_hero_line_read_calling (words[count - has_die - 1], calling);
  g_autofree char *verb = pv_words_join (words, count - has_die - has_class);

  if (!pv_typed_is (verb, NC_ ("typed", "rises|rises a level|level up")))
    return false;
  if (has_die)
    add_roll (phrase, PV_ROLL_HP, die);
  return add (phrase, (PvCommand){ PV_COMMAND_LEVEL_UP, .who = hero->id, .class = calling->class });
}

static bool
take_from (const char *typed, const PvFighter *giver, const PvFighter *taker,
           const PvLexicon *lexicon, PvPhrase *phrase, GError **error)
{
  g_auto (GStrv) words = pv_words_split (typed);
  PvCommand command = { PV_COMMAND_GIVE, .who = taker->id, .target = giver->id };
  int skipped = words[0] != NULL && words[1] != NULL
                && (pv_text_to_int (words[0], &command.gift.count)
                    || pv_word_is (words[0], PV_WORDS_OF_ARTICLES));
  g_autofree char *name = pv_words_join (words + skipped, (int)g_strv_length (words) - skipped);
  int place = pv_words_find_carried (name, giver, lexicon);
  const PvWeapon *weapon;

  if (place >= 0)
    {
      command.gift.id = giver->sheet->items.items[place].id;
      return add (phrase, command);
    }
  weapon = pv_words_find_weapon (name, giver->sheet);
  if (weapon != NULL && giver != taker)
    return add (phrase, (PvCommand){ PV_COMMAND_GIVE, .who = taker->id, .target = giver->id,
                                     .weapon = weapon->name });
  g_set_error (error, PV_ERROR, PV_ERROR_INVALID, _ ("%s carries no such thing."), giver->name);
  return false;
}

/* "potion to pic", "to pic a potion" or "pic a potion". */
static bool
hand_over (char *const *words, const PvFighter *giver, const PvLexicon *lexicon, PvPhrase *phrase,
           GError **error)
{
  static const char *const to = "to a au";
  int count = (int)g_strv_length ((char **)words);
  int start = pv_word_is (words[0], to), length;
  const PvFighter *taker = NULL;
  g_autofree char *typed = NULL;

  for (int i = count - 2; i > 0 && typed == NULL; i--)
    {
      int name = i + 1 + (i + 2 < count && pv_word_is (words[i + 1], PV_WORDS_OF_ARTICLES));

      if (pv_word_is (words[i], to)
          && find_one (words + name, lexicon->fight, &taker) == count - name)
        typed = pv_words_join (words, i);
    }
  length = typed == NULL ? find_one (words + start, lexicon->fight, &taker) : 0;
  if (length > 0 && start + length < count)
    typed = pv_words_join (words + start + length, count - start - length);
  if (typed != NULL && taker != giver)
    return take_from (typed, giver, taker, lexicon, phrase, error);
  g_set_error_literal (error, PV_ERROR, PV_ERROR_INVALID,
                       _ ("Type what is given, then “to” and who gets it."));
  return false;
}

/* Whether @thing is an armour that cannot simply add to what @sheet wears. */
static bool
is_armour_to_carry (const PvThing *thing, const PvSheet *sheet)
{
  return thing->armour != NULL
         && (thing->magic != 0 || sheet->armour_class != PV_UNSET
             || (!thing->armour->is_shield && sheet->armour > 0));
}

/* A weapon, an armour or a spell goes on the sheet. */
static bool
give_new (const char *typed, const PvFighter *taker, const PvLexicon *lexicon, PvPhrase *phrase,
          GError **error)
{
  PvOwnBook own = get_book (lexicon);
  PvThing *thing = pv_thing_read (typed, PV_THING_ANY, taker->sheet, &own, error);
  PvSheet *sheet;

  if (thing == NULL)
    return false;
  pv_pool_keep (phrase->held, thing, (GDestroyNotify)pv_thing_free);
  phrase->novelty = pv_thing_describe_novelty (thing);
  if (is_armour_to_carry (thing, taker->sheet))
    {
      g_autofree char *name = pv_text_capitalise (thing->armour->name);

      thing->item = pv_item_new (name);
      thing->item->magic = thing->magic;
    }
  if (thing->item != NULL)
    return add (phrase, (PvCommand){ PV_COMMAND_GIVE, .who = taker->id, .gift.item = thing->item });
  sheet = pv_sheet_copy (taker->sheet);
  pv_pool_keep (phrase->held, sheet, (GDestroyNotify)pv_sheet_free);
  return pv_thing_give (thing, sheet, error)
         && add (phrase, (PvCommand){ PV_COMMAND_EDIT, .who = taker->id,
                                      .edit = { sheet, pv_sheet_compare (taker->sheet, sheet) } });
}

static bool
read_gift (char *const *words, const PvFighter *taker, const PvLexicon *lexicon, PvPhrase *phrase,
           GError **error)
{
  int count = (int)g_strv_length ((char **)words);
  g_autofree char *whole = pv_words_join (words, count);

  for (int i = count - 2; i > 0; i--)
    {
      const PvFighter *giver = NULL;

      if (pv_typed_is (words[i], NC_ ("typed", "from"))
          && find_one (words + i + 1, lexicon->fight, &giver) == count - i - 1
          && giver->sheet->items.count + giver->sheet->weapons.count > 0)
        {
          g_autofree char *typed = pv_words_join (words, i);

          return take_from (typed, giver, taker, lexicon, phrase, error);
        }
    }
  return give_new (whole, taker, lexicon, phrase, error);
}

bool
pv_words_read_deed (char *const *words, GArray *who, const PvLexicon *lexicon, PvPhrase *phrase,
                    GError **error)
{
  const PvFighter *first = pv_fight_get_fighter (lexicon->fight, g_array_index (who, PvId, 0));

  if (who->len == 1 && words[1] != NULL
      && pv_typed_is (words[0], NC_ ("typed", "gets|receives|finds")))
    return read_gift (words + 1, first, lexicon, phrase, error);
  if (who->len == 1 && pv_typed_is (words[0], NC_ ("typed", "gives")))
    return hand_over (words + 1, first, lexicon, phrase, error);
  return (who->len == 1 && read_rise (words, first, phrase))
         || read_check (words, who, lexicon->fight, phrase);
}
