/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Phrases that add combatants, and their figures: "6 gob", "8 drunks ac10 hp4 1d2". */

#include "base/pv-error.h"
#include "base/pv-text.h"
#include "bestiary/pv-search.h"
#include "command-bar/pv-phrase-words.h"
#include "rules/pv-doubts.h"
#include "rules/pv-labels.h"

#include <glib/gi18n.h>

#define MAX_MODEL_WORDS 4
#define MAX_NAMESAKES 24

typedef enum
{
  ARMOUR_CLASS,
  HIT_POINTS,
  HIT_DICE,
  THAC0,
  BONUS,
  MORALE,
  LEVEL,
  DAMAGE,
  NOT_A_FIGURE
} Figure;

static const char *const labels[] = {
  [ARMOUR_CLASS] = "ac ca",          [HIT_POINTS] = "hp pv",      [HIT_DICE] = "hd dv",
  [THAC0] = "thac0 tac0 thaco taco", [BONUS] = "bab bba",         [MORALE] = "ml morale moral",
  [LEVEL] = "level lvl niveau niv",  [DAMAGE] = "dmg deg degats",
};

/* Reads "ac10", "ac 10" or bare dice. Returns: how many words that took, or 0 */
static int
read_figure (char *const *words, Figure *figure, const char **value)
{
  PvDice dice;

  for (*figure = 0; *figure < NOT_A_FIGURE; (*figure)++)
    {
      g_auto (GStrv) names = g_strsplit (labels[*figure], " ", -1);
      bool apart = pv_word_is (words[0], labels[*figure]);

      for (char **name = names; *name != NULL; name++)
        {
          if (!apart && g_ascii_strncasecmp (words[0], *name, strlen (*name)) != 0)
            continue;
          *value = apart ? words[1] : words[0] + strlen (*name);
          if (*value != NULL && **value != '\0' && strchr ("0123456789+-?", **value) != NULL)
            return 1 + apart;
        }
    }
  *figure = DAMAGE;
  *value = words[0];
  return pv_dice_parse_damage (&dice, *value, NULL) && dice.n_terms > 0;
}

static bool
set_damage (PvSheet *sheet, const char *value, GError **error)
{
  PvWeapon weapon = pv_weapon_default ();

  weapon.name = _ ("Weapon");
  g_clear_pointer (&sheet->routine, g_strfreev);
  pv_sheet_clear_weapons (sheet);
  return pv_dice_parse_damage (&weapon.damage, value, error)
         && pv_sheet_add_weapon (sheet, &weapon);
}

static bool
set_figure (PvSheet *sheet, const PvRuleset *ruleset, Figure figure, const char *value,
            GError **error)
{
  int number;

  if (figure == DAMAGE)
    return set_damage (sheet, value, error);
  if (figure == HIT_DICE)
    return pv_hit_dice_parse (&sheet->hit_dice, value, error);
  if (figure == HIT_POINTS)
    {
      sheet->hp = (PvHitPoints){ *value == '?' ? PV_HP_UNKNOWN : PV_HP_GIVEN };
      return *value == '?' || pv_dice_parse_damage (&sheet->hp.dice, value, error);
    }
  if (!pv_text_to_int (value, &number))
    {
      g_set_error (error, PV_ERROR, PV_ERROR_INVALID, _ ("“%s” is not a whole number."), value);
      return false;
    }
  if (figure == ARMOUR_CLASS)
    sheet->armour_class = pv_ruleset_convert (ruleset, number);
  else if (figure == MORALE)
    sheet->morale = number;
  else if (figure == LEVEL && sheet->class == PV_CLASS_MONSTER)
    return pv_hit_dice_parse (&sheet->hit_dice, value, error);
  else if (figure == LEVEL)
    sheet->level = number;
  else
    sheet->base_attack = figure == THAC0 ? pv_mirror (number) : number;
  return true;
}

bool
pv_words_is_figure (char *const *words)
{
  const char *value;
  Figure figure;

  return *words != NULL && read_figure (words, &figure, &value) > 0 && value != words[0];
}

/* The words after its dice, up to the next figure. Returns: how many */
static int
name_weapon (PvWeapon *weapon, char *const *words)
{
  g_autofree char *name = NULL;
  const PvWeapon *known;
  int count = 0;

  while (words[count] != NULL && g_unichar_isalpha (g_utf8_get_char (words[count]))
         && !pv_words_is_figure (words + count))
    count++;
  name = pv_words_join (words, count);
  if (!pv_text_check_name (name, NULL))
    return 0;
  known = pv_armoury_recognise (name);
  pv_sheet_set_text (&weapon->name, name);
  if (known != NULL)
    {
      weapon->kind = known->kind;
      weapon->tags = known->tags;
    }
  return count;
}

bool
pv_words_read_figures (char *const *words, const PvRuleset *ruleset, PvSheet *sheet,
                       PvFields *fields, GError **error)
{
  static const PvFields changes[] = {
    [ARMOUR_CLASS] = PV_FIELD_BIT (PV_FIELD_ARMOUR_CLASS),
    [HIT_POINTS] = PV_FIELD_BIT (PV_FIELD_HP),
    [HIT_DICE] = PV_FIELD_BIT (PV_FIELD_HIT_DICE),
    [THAC0] = PV_FIELD_BIT (PV_FIELD_BASE_ATTACK),
    [BONUS] = PV_FIELD_BIT (PV_FIELD_BASE_ATTACK),
    [MORALE] = PV_FIELD_BIT (PV_FIELD_MORALE),
    [LEVEL] = PV_FIELD_BIT (PV_FIELD_LEVEL) | PV_FIELD_BIT (PV_FIELD_HIT_DICE),
    [DAMAGE] = PV_FIELD_BIT (PV_FIELD_WEAPONS) | PV_FIELD_BIT (PV_FIELD_ROUTINE),
  };

  for (int length; *words != NULL; words += length)
    {
      const char *value;
      Figure figure;

      length = read_figure (words, &figure, &value);
      if (length == 0)
        g_set_error (error, PV_ERROR, PV_ERROR_INVALID,
                     _ ("“%s” is not a figure such as ac6, hp4, hd2 or 1d6."), *words);
      if (length == 0 || !set_figure (sheet, ruleset, figure, value, error))
        return false;
      if (figure == DAMAGE)
        length += name_weapon (&sheet->weapons.items[0], words + length);
      if (fields != NULL)
        *fields |= changes[figure];
    }
  return true;
}

/* The best first. Returns: (transfer container) (element-type PvCreature) */
static GPtrArray *
search (const char *typed, guint most, const PvLexicon *lexicon)
{
  return lexicon->bestiary != NULL ? pv_bestiary_search (lexicon->bestiary, typed, most)
                                   : g_ptr_array_new ();
}

/* Whether @typed is its whole name, and not only a start. */
static bool
is_spelt_out (const char *typed, const char *name)
{
  g_auto (PvSearch) wanted = pv_search (typed);
  g_auto (PvSearch) known = pv_search (name);

  return g_str_equal (wanted.singular, known.singular);
}

/* Returns: (transfer none) (nullable): the first of @found, if @typed spells it out */
static const PvCreature *
get_spelt_out (const GPtrArray *found, const char *typed)
{
  const PvCreature *creature = found->len > 0 ? found->pdata[0] : NULL;

  return creature != NULL && is_spelt_out (typed, creature->name) ? creature : NULL;
}

/* A module's own creature is in no bestiary. Returns: (transfer full) (nullable) */
static PvSheet *
copy_from_board (const char *typed, const PvFight *fight)
{
  PV_FOR_EACH_ENTRY (entry, fight)
    {
      const PvFighter *lead = pv_fight_get_lead (fight, entry);

      if (!lead->is_hero && is_spelt_out (typed, lead->sheet->name))
        return pv_sheet_copy (lead->sheet);
    }
  return NULL;
}

/* Returns: (transfer none) (nullable) */
static const PvCreature *
find_in_adventure (const char *typed, const PvLexicon *lexicon)
{
  g_autofree char *singular = NULL;
  const PvCreature *own;

  if (lexicon->find_own == NULL)
    return NULL;
  own = lexicon->find_own (typed, lexicon->adventure);
  if (own != NULL)
    return own;
  singular = pv_words_to_name (typed, true);
  return lexicon->find_own (singular, lexicon->adventure);
}

static PvSheet *
take_from_adventure (const PvCreature *own, const PvRuleset *ruleset, PvPhrase *phrase,
                     GError **error)
{
  PvDoubts doubts = pv_sheet_get_doubted_figures (own->nature);

  if (doubts != 0)
    phrase->novelty = pv_labels_list_doubts (doubts);
  return pv_creature_to_sheet (own, ruleset, error);
}

static void
list_namesakes (const GPtrArray *found, PvPhrase *phrase)
{
  for (guint i = 1; i < found->len; i++)
    g_ptr_array_add (phrase->namesakes, g_strdup (((const PvCreature *)found->pdata[i])->name));
}

static bool
shoots (const PvCreature *creature)
{
  return creature->attacks->len > 0 && pv_creature_attack (creature, 0)->kind == PV_WEAPON_MISSILE;
}

/* In "goblin archers", the goblin gives its figures, and the archer its weapons. */
typedef struct
{
  const PvCreature *body; /* (nullable), as is the next */
  const PvCreature *shooter;
} Models;

static Models
find_models (char *const *words, int count, const PvLexicon *lexicon)
{
  Models models = { NULL };

  for (int length = MIN (count - 1, MAX_MODEL_WORDS); length > 0; length--)
    for (int start = 0; start + length <= MIN (count, MAX_MODEL_WORDS + 1); start++)
      {
        g_autofree char *part = pv_words_join (words + start, length);
        g_autoptr (GPtrArray) found = search (part, 1, lexicon);
        const PvCreature *creature = get_spelt_out (found, part);

        if (creature != NULL && shoots (creature) && models.shooter == NULL)
          models.shooter = creature;
        else if (creature != NULL && models.body == NULL)
          models.body = creature;
      }
  return models.body != NULL ? models : (Models){ .body = models.shooter };
}

static PvSheet *
new_variant (const char *name, Models models, const PvRuleset *ruleset, GError **error)
{
  g_autoptr (PvSheet) sheet = pv_creature_to_sheet (models.body, ruleset, error);
  g_autoptr (PvSheet) armed =
      models.shooter != NULL ? pv_creature_to_sheet (models.shooter, ruleset, NULL) : NULL;

  if (sheet == NULL)
    return NULL;
  pv_sheet_set_text (&sheet->name, name);
  return armed != NULL ? pv_sheet_merge (
             sheet, armed, PV_FIELD_BIT (PV_FIELD_WEAPONS) | PV_FIELD_BIT (PV_FIELD_ROUTINE))
                       : g_steal_pointer (&sheet);
}

/* A new creature's plural is as it was @typed (nullable), and never its model's.
 * Returns: @sheet (nullable) */
static PvSheet *
with_plural (PvSheet *sheet, const char *typed)
{
  g_autofree char *plural = typed != NULL ? pv_words_to_name (typed, false) : NULL;

  if (sheet != NULL)
    pv_sheet_set_text (&sheet->plural,
                       plural != NULL && pv_text_check_name (plural, NULL) ? plural : NULL);
  return sheet;
}

/* The first @count of @words are a name. With figures of its own after it, it is taken from the
 * bestiary only if it is spelt out. */
static PvSheet *
find_sheet (char *const *words, int count, bool several, const PvLexicon *lexicon, PvPhrase *phrase,
            GError **error)
{
  g_autofree char *typed = pv_words_join (words, count);
  g_autofree char *name = pv_words_to_name (typed, several);
  g_autoptr (GPtrArray) found =
      search (typed, words[count] == NULL ? 1 + MAX_NAMESAKES : 1, lexicon);
  const PvCreature *exact = get_spelt_out (found, typed);
  const PvCreature *creature = words[count] == NULL && found->len > 0 ? found->pdata[0] : exact;
  const PvCreature *own = find_in_adventure (typed, lexicon);
  PvSheet *copy = exact == NULL || own != NULL ? copy_from_board (typed, lexicon->fight) : NULL;
  const char *completed = NULL;
  Models models;

  if (copy != NULL)
    {
      copy->arrives = 0;
      return copy;
    }
  /* The start of a name goes to the bestiary first, and the adventure's own is then offered. */
  if (own == NULL && exact == NULL && words[count] == NULL && lexicon->find_own != NULL)
    completed = lexicon->complete_own (typed, lexicon->adventure);
  if (completed != NULL && creature == NULL)
    own = find_in_adventure (completed, lexicon);
  else if (completed != NULL)
    g_ptr_array_add (phrase->namesakes, g_strdup (completed));
  if (own != NULL)
    return take_from_adventure (own, lexicon->fight->ruleset, phrase, error);
  list_namesakes (found, phrase);
  if (creature != NULL)
    return pv_creature_to_sheet (creature, lexicon->fight->ruleset, error);
  if (!pv_text_check_name (name, error))
    return NULL;

  models = find_models (words, count, lexicon);
  if (models.body == NULL)
    {
      phrase->novelty = g_strdup_printf (
          words[count] != NULL
              ? _ ("“%s” is a new creature.")
              : _ (
                  "“%s” is a new creature, not in the bestiary. Type its figures after its name: ac6 hp4 1d6."),
          name);
      return with_plural (pv_sheet_new (name), several ? typed : NULL);
    }
  phrase->novelty = g_strdup_printf (_ ("“%s” is a new creature, with the figures of “%s”."), name,
                                     models.body->name);
  return with_plural (new_variant (name, models, lexicon->fight->ruleset, error),
                      several ? typed : NULL);
}

static void
settle_armour (PvSheet *sheet, const PvRuleset *ruleset, PvPhrase *phrase)
{
  char *sentence = pv_ruleset_settle_armour (ruleset, sheet);
  GString *text;

  if (sentence == NULL)
    return;
  text = g_string_new (phrase->novelty);
  pv_text_take_sentence (text, sentence);
  g_free (phrase->novelty);
  phrase->novelty = g_string_free (text, FALSE);
}

bool
pv_words_read_addition (char *const *words, const PvLexicon *lexicon, PvPhrase *phrase,
                        GError **error)
{
  PvCommand add = { PV_COMMAND_ADD, .add.count = pv_words_roll (words[0], lexicon) };
  const char *value;
  PvSheet *sheet;
  Figure figure;
  PvFields typed = 0;
  int length = 0;

  words += add.add.count != PV_UNSET;
  if (add.add.count == PV_UNSET)
    add.add.count = 1;
  while (words[length] != NULL
         && (length == 0 || read_figure (words + length, &figure, &value) == 0))
    length++;
  if (length == 0 || add.add.count < 1)
    {
      g_set_error_literal (error, PV_ERROR, PV_ERROR_INVALID,
                           _ ("To add creatures, type how many and a name: 6 goblins."));
      return false;
    }
  sheet = find_sheet (words, length, add.add.count > 1, lexicon, phrase, error);
  if (sheet == NULL)
    return false;
  add.add.sheet = pv_pool_keep (phrase->held, sheet, (GDestroyNotify)pv_sheet_free);

  if (!pv_words_read_figures (words + length, lexicon->fight->ruleset, sheet, &typed, error))
    return false;
  if (typed & PV_FIELD_BIT (PV_FIELD_ARMOUR_CLASS))
    settle_armour (sheet, lexicon->fight->ruleset, phrase);
  g_array_append_val (phrase->commands, add);
  return true;
}
