/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A power, its targets, then the dice that its user threw: "cure mouk 6". */

#include "base/pv-error.h"
#include "base/pv-text.h"
#include "command-bar/pv-phrase-words.h"
#include "engine/pv-targets.h"
#include "fight/pv-powers.h"
#include "rules/pv-thing.h"

#include <glib/gi18n.h>

#define MAX_ROLLS (PV_MAX_EFFECTS + 5)

typedef struct
{
  const PvLexicon *lexicon;
  const PvFighter *user;
  PvId likely;
  bool ends_with_name; /* a comma closes it, so its last number is no die */

  const PvPower *power;
  int score;
  int lacking; /* how many words name what its user does not have, or 0 */
  PvVariables variables;
  PvRollName rolls[MAX_ROLLS]; /* its user's, in the order of asking */
  int n_rolls;
} Using;

static bool
is_own (const Using *using)
{
  return pv_fighter_find_power (using->user, using->power->id) >= 0;
}

/* Of names that fit as well, one that can be used wins, and then the first. */
static void
consider (Using *using, const PvPower *power, const char *query, bool is_usable)
{
  int by_label = pv_words_score (pv_power_get_label (power), query);
  int by_name = pv_words_score (pv_power_get_name (power), query);
  int by_id = strchr (query, '-') != NULL ? pv_words_score (power->id, query) : 0;
  int fit = MAX (by_label, MAX (by_name, by_id));

  if (fit > 0 && 4 * fit + (is_usable ? 10 : 0) > using->score)
    {
      using->score = 4 * fit + (is_usable ? 10 : 0);
      using->power = power;
    }
}

/* The sheet comes before the book, and a power of its own goes by its kind too: "fear". */
static bool
find_power (Using *using, const char *query)
{
  const PvFighter *user = using->user;
  const PvPowers *written = using->lexicon->powers;
  const PvPowers *book = pv_book_get ();
  PvTag kind = pv_tag_find_typed (query);
  PvSpellList list = pv_sheet_get_group (user->sheet) == PV_GROUP_PRIEST ? PV_SPELL_LIST_PRIEST
                                                                         : PV_SPELL_LIST_WIZARD;

  for (int i = 0; i < user->figures->n_powers; i++)
    consider (using, user->figures->powers[i], query, pv_fighter_has_ready (user, i));
  for (int i = 0; i < user->figures->n_powers && using->power == NULL && kind != PV_N_TAGS; i++)
    if (pv_tags_has (&user->figures->powers[i]->tags, kind))
      using->power = user->figures->powers[i];
  if (using->power != NULL)
    return true;
  for (int i = 0; written != NULL && i < written->count; i++)
    consider (using, &written->items[i], query, true);
  for (int i = 0; i < book->count; i++)
    if (user->sheet->class == PV_CLASS_MONSTER || pv_power_is_spell (&book->items[i]))
      consider (using, &book->items[i], query, book->items[i].list == list);
  for (int i = 0; i < book->count && using->power == NULL; i++)
    consider (using, &book->items[i], query, true);
  return using->power != NULL;
}

static void
expect_roll (Using *using, PvRollName name, const PvFormula *formula)
{
  if (formula == NULL || pv_formula_has_dice (formula))
    using->rolls[using->n_rolls++] = name;
}

static void
list_rolls (Using *using)
{
  const PvPower *power = using->power;

  if (pv_power_turns (power))
    {
      expect_roll (using, PV_ROLL_TURN, NULL);
      expect_roll (using, PV_ROLL_COUNT, NULL);
      expect_roll (using, PV_ROLL_EXTRA, NULL);
      return;
    }
  expect_roll (using, PV_ROLL_DURATION, &power->lasts);
  expect_roll (using, PV_ROLL_COUNT, &power->hd_budget);
  expect_roll (using, PV_ROLL_COUNT, &power->reaches);
  expect_roll (using, PV_ROLL_COUNT, &power->repeat);
  if (power->touch && power->aim == PV_MEANT_FOR_FOE)
    expect_roll (using, PV_ROLL_ATTACK, NULL);
  for (int i = 0; i < power->effects.count; i++)
    {
      const PvEffect *effect = &power->effects.items[i];

      expect_roll (using,
                   effect->type == PV_EFFECT_CONDITION ? PV_ROLL_DURATION
                   : effect->type == PV_EFFECT_HEAL || effect->type == PV_EFFECT_TEMPORARY
                       ? PV_ROLL_HEAL
                   : effect->type == PV_EFFECT_CREATURES ? PV_ROLL_COUNT
                                                         : PV_ROLL_DAMAGE,
                   &effect->amount);
    }
}

/* An item's whole name is never the start of another's: "potion of healing" is not "potion". */
static bool
find_item (Using *using, const char *typed, char *const *words, int count)
{
  int place;

  if (count == 1 || !g_unichar_isalpha (g_utf8_get_char (words[count - 1]))
      || !pv_words_find_item (typed, using->user, using->lexicon, &place))
    return false;
  if (place < 0)
    using->lacking = count;
  else
    using->power = using->user->sheet->items.items[place].power;
  return using->power != NULL;
}

/* A spell goes by the other names that a sheet takes, such as "CLW". */
static bool
find_other_name (Using *using, const char *typed, char *const *words, int count)
{
  g_autoptr (PvThing) thing =
      g_unichar_isalpha (g_utf8_get_char (words[count - 1]))
          ? pv_thing_read (typed, PV_THING_POWER, using->user->sheet, NULL, NULL)
          : NULL;
  g_autofree char *query =
      thing != NULL && !thing->is_new ? pv_text_fold (pv_power_get_name (thing->power)) : NULL;

  return query != NULL && find_power (using, query);
}

/* The longest name that fits. Returns: how many words it took, or 0 */
static int
read_name (Using *using, char *const *words)
{
  for (int count = MIN ((int)g_strv_length ((char **)words), PV_MAX_NAME_WORDS);
       count > 0 && using->lacking == 0; count--)
    {
      g_autofree char *typed = pv_words_join (words, count);
      g_autofree char *query = pv_text_fold (typed);

      if (find_power (using, query) || find_item (using, typed, words, count)
          || (using->lacking == 0 && find_other_name (using, typed, words, count)))
        {
          using->variables = pv_fighter_get_variables (using->user, using->power, 0);
          list_rolls (using);
          return count;
        }
    }
  return 0;
}

/* Returns: how many times its effects happen, when that is known before any die */
static int
count_repeats (const Using *using)
{
  PvDice times = pv_formula_work_out (&using->power->repeat, using->variables);

  return times.n_terms > 0 ? PV_MAX_REPEAT : MAX (times.bonus, 1);
}

static int
count_room (const Using *using)
{
  int most = pv_power_count_targets (using->power, using->variables);

  return using->power->repeat.text != NULL ? MIN (most, count_repeats (using)) : most;
}

/* A horde or a side gives as many as there is room for. A harm that cannot take them all goes to
 * the helpless last. */
static void
add_targets (const Using *using, const GArray *named, GArray *targets)
{
  guint before = targets->len;
  guint room = (guint)count_room (using);
  bool must_choose = using->power->aim == PV_MEANT_FOR_FOE && room != G_MAXINT;

  for (int pass = 0; pass < 2; pass++)
    for (guint i = 0; i < named->len && (targets->len == before || targets->len < room); i++)
      {
        const PvFighter *target =
            pv_fight_get_fighter (using->lexicon->fight, g_array_index (named, PvId, i));

        if (pass == (must_choose && pv_fighter_is_helpless (target))
            && (named->len == 1
                || (pv_fighter_is_there (target)
                    && (target->status == PV_STATUS_UP || !must_choose))))
          g_array_append_val (targets, target->id);
      }
}

/* In "fireball gob 12", the number is the dice, though there is a Goblin 12. */
static bool
ends_with_die (const Using *using, char *const *words, int count)
{
  PvWho horde;
  bool is_horde;

  if (!using->power->count.any || using->n_rolls == 0 || using->ends_with_name
      || words[count] != NULL || count == 1
      || strspn (words[count - 1], "0123456789") != strlen (words[count - 1])
      || !pv_words_find_who (words, count - 1, using->lexicon->fight, &horde))
    return false;
  is_horde = horde.fighters->len > 1;
  g_array_unref (horde.fighters);
  return is_horde;
}

/* Returns: how many words name the first target, or 0 */
static int
read_target (const Using *using, char *const *words, GArray *targets)
{
  if (pv_word_is (words[0], "self me himself herself soi moi"))
    {
      g_array_append_val (targets, using->user->id);
      return 1;
    }
  for (int count = MIN ((int)g_strv_length ((char **)words), PV_MAX_NAME_WORDS); count > 0; count--)
    {
      PvWho who;

      if (!ends_with_die (using, words, count)
          && pv_words_find_who (words, count, using->lexicon->fight, &who))
        {
          add_targets (using, who.fighters, targets);
          g_array_unref (who.fighters);
          return count;
        }
    }
  return 0;
}

/* Returns: the dice of a power whose only roll is several of one kind, as in 2d4, or else none */
static PvDiceTerm
get_only_dice (const Using *using)
{
  const PvEffects *effects = &using->power->effects;
  PvDice dice = { 0 };

  if (using->n_rolls == 1 && effects->count > 0 && count_repeats (using) == 1)
    dice = pv_formula_work_out (&effects->items[0].amount, using->variables);
  return dice.n_terms == 1 && dice.terms[0].keep == 0 && dice.terms[0].factor == 1
             ? dice.terms[0]
             : (PvDiceTerm){ 0 };
}

/* Adds up the @words if they begin with each of the power's dice. Returns: how many those are, or 0
 */
static int
read_each_die (const Using *using, char *const *words, GArray *rolls)
{
  PvDiceTerm dice = get_only_dice (using);
  int sum = 0;

  if (dice.count < 2 || rolls->len > 0)
    return 0;
  for (int i = 0; i < dice.count; i++)
    {
      int die;

      if (words[i] == NULL || !g_ascii_isdigit (*words[i]) || !pv_text_to_int (words[i], &die)
          || die < 1 || die > dice.sides)
        return 0;
      sum += die;
    }
  g_array_append_vals (rolls, &(PvRoll){ using->rolls[0], .sum = sum }, 1);
  return dice.count;
}

/* Returns: the first word that means nothing there, or NULL. @is_aimed: (out): somebody is named */
static const char *
read_rest (const Using *using, char *const *words, GArray *targets, GArray *rolls, bool *is_aimed)
{
  for (int length; *words != NULL; words += length)
    {
      PvRoll roll = { 0 };

      length = read_each_die (using, words, rolls);
      if (length > 0)
        continue;
      length = 1;
      if (g_ascii_isdigit (**words) && pv_text_to_int (*words, &roll.sum)
          && (int)rolls->len < using->n_rolls * count_repeats (using))
        {
          roll.name = using->rolls[(int)rolls->len % using->n_rolls];
          g_array_append_val (rolls, roll);
        }
      else if (!pv_word_is (*words, "on at and sur et >"))
        {
          length = g_ascii_isdigit (**words) ? 0 : read_target (using, words, targets);
          if (length == 0)
            return *words;
          *is_aimed = true;
        }
    }
  return NULL;
}

/* For one target, a number that a single missile cannot show is the sum of them all. */
static void
spread_total (const Using *using, GArray *rolls)
{
  PvRoll total = g_array_index (rolls, PvRoll, 0);
  PvDice each = pv_formula_work_out (&using->power->effects.items[0].amount, using->variables);
  int times = count_repeats (using);

  if (times == PV_MAX_REPEAT || pv_dice_can_sum_to (&each, total.sum)
      || total.sum < times * pv_dice_lowest_sum (&each)
      || total.sum > times * pv_dice_highest_sum (&each))
    return;
  g_array_set_size (rolls, 0);
  for (int i = 0; i < times; i++)
    g_array_append_vals (rolls, &(PvRoll){ total.name, .sum = (total.sum + i) / times }, 1);
}

static bool
heals (const PvPower *power)
{
  return power->effects.count > 0 && power->effects.items[0].type == PV_EFFECT_HEAL;
}

/* A cure goes to whom it relieves, or to the worst wound; a potion, or another boon, to its user.
 */
static bool
is_likelier (const PvPower *power, PvId wanted, const PvFighter *other, const PvFighter *best)
{
  if (power->aim == PV_MEANT_FOR_FOE)
    return pv_fighter_is_defeated (best) || other->id == wanted;
  if (!power->of_item && pv_power_relieves (power, other) != pv_power_relieves (power, best))
    return pv_power_relieves (power, other);
  return heals (power) && !power->of_item ? other->max_hp - other->hp > best->max_hp - best->hp
                                          : other->id == wanted;
}

static void
suggest_targets (const Using *using, GArray *targets)
{
  const PvFight *fight = using->lexicon->fight;
  const PvPower *power = using->power;
  g_autoptr (GArray) candidates = pv_power_list_candidates (power, fight, using->user);
  PvId wanted = power->aim == PV_MEANT_FOR_FOE ? using->likely : using->user->id;
  const PvFighter *best = NULL;

  for (guint i = 0; i < candidates->len; i++)
    {
      const PvFighter *other = pv_fight_get_fighter (fight, g_array_index (candidates, PvId, i));

      if (power->count.any)
        {
          if (other->status == PV_STATUS_UP || heals (power))
            g_array_append_val (targets, other->id);
        }
      else if (best == NULL || is_likelier (power, wanted, other, best))
        best = other;
    }
  /* A fallen troll is in the blast too. */
  PV_FOR_EACH_FIGHTER (foe, fight)
    if (power->count.any && power->aim == PV_MEANT_FOR_FOE && pv_fighter_will_rise (foe)
        && !pv_fighter_is_ally (using->user, foe) && pv_power_has_effect (power, PV_EFFECT_DAMAGE)
        && pv_power_can_touch (power, foe))
      g_array_append_val (targets, foe->id);
  if (best != NULL && power->effects.count > 0)
    g_array_append_val (targets, best->id);
}

/* @targets: (transfer full) */
static void
add_command (const Using *using, PvCommandType type, GArray *targets, PvPhrase *phrase)
{
  const PvPower *power = using->power;
  PvCommand command = { type, .who = using->user->id, .use.id = power->id };

  pv_pool_keep (phrase->held, targets, (GDestroyNotify)g_array_unref);
  /* One who is named twice gets two of its missiles. */
  if (!pv_power_repeats (power))
    pv_fight_drop_repeats (using->lexicon->fight, targets);
  command.use.power = is_own (using) || pv_book_find (power->id) == power ? NULL : power;
  command.targets = (const PvId *)(gpointer)targets->data;
  command.n_targets = type == PV_COMMAND_USE ? (int)targets->len : 0;
  g_array_append_val (phrase->commands, command);
  phrase->power = power;
}

static void
say_lacking (const Using *using, char *const *words, int count, GError **error)
{
  g_autofree char *name = pv_words_join (words, count);
  g_autofree char *excerpt = pv_text_excerpt (name);

  g_set_error (error, PV_ERROR, PV_ERROR_INVALID, _ ("%s has no spell, power or item named “%s”."),
               using->user->name, excerpt);
}

/* In "potion of youth", the name goes on after the @length words that fit another's.
 * Returns: its words, or else 0 */
static int
count_longer_name (char *const *words, int length)
{
  static const char *const links = "of de du des";

  if (!pv_word_is (words[length - 1], links) && !pv_word_is (words[length], links)
      && !g_str_has_prefix (words[length], "d'") && !g_str_has_prefix (words[length], "d’"))
    return 0;
  while (words[length] != NULL && !g_ascii_isdigit (*words[length]))
    length++;
  return length;
}

/* @is_sure: the words are known to be about a power */
static bool
read_use (Using *using, char *const *words, bool is_sure, PvCommandType type, PvPhrase *phrase,
          GError **error)
{
  g_autoptr (GArray) targets = g_array_sized_new (FALSE, FALSE, sizeof (PvId), 1);
  int length = read_name (using, words);
  bool is_aimed = false;
  const char *stray;

  if (using->lacking > 0)
    say_lacking (using, words, using->lacking, error);
  if (length == 0)
    return false;
  stray = read_rest (using, words + length, targets, phrase->rolls, &is_aimed);
  if (stray == NULL && (is_sure || is_aimed || is_own (using)))
    {
      if (!is_aimed)
        suggest_targets (using, targets);
      if (targets->len == 1 && phrase->rolls->len == 1 && using->n_rolls == 1
          && using->power->effects.count == 1)
        spread_total (using, phrase->rolls);
      add_command (using, type, g_steal_pointer (&targets), phrase);
      return true;
    }
  g_array_set_size (phrase->rolls, 0);
  if (is_sure && stray != NULL && stray == words[length]
      && count_longer_name (words, length) > length)
    say_lacking (using, words, count_longer_name (words, length), error);
  else if (stray != NULL
           && (is_sure
               || ((is_own (using) || length > 1) && g_unichar_isalpha (g_utf8_get_char (stray))
                   && stray == words[length] && !pv_word_is (stray, "for pendant secret"))))
    {
      g_autofree char *excerpt = pv_text_excerpt (stray);

      g_set_error (error, PV_ERROR, PV_ERROR_INVALID,
                   _ ("“%s” is neither a target nor a die of “%s”."), excerpt,
                   pv_power_get_label (using->power));
    }
  return false;
}

/* One that has no power is only spent. */
static bool
spend_item (char *const *words, const PvFighter *user, const PvLexicon *lexicon, PvPhrase *phrase)
{
  int skipped = words[0] != NULL && pv_word_is (words[0], PV_WORDS_OF_ARTICLES);
  g_autofree char *name =
      pv_words_join (words + skipped, (int)g_strv_length ((char **)words) - skipped);
  int place = *name != '\0' ? pv_words_find_carried (name, user, lexicon) : -1;
  const PvItem *item = place >= 0 ? &user->sheet->items.items[place] : NULL;

  if (item == NULL || item->power != NULL || pv_item_is_worn (item))
    return false;
  g_array_append_vals (
      phrase->commands,
      &(PvCommand){ PV_COMMAND_USE, .who = user->id, .use = { .id = item->id, .is_item = true } },
      1);
  return true;
}

bool
pv_words_read_power (char *const *words, const PvFighter *user, const PvLexicon *lexicon,
                     PvPhrase *phrase, GError **error)
{
  Using using = { lexicon, user, pv_targets_suggest (lexicon->fight, user, NULL) };
  bool declares = pv_word_is (words[0], PV_WORDS_OF_DECLARING);
  bool has_verb =
      declares || pv_word_is (words[0], "cast casts use uses drinks lance utilise boit");
  g_autoptr (GError) fault = NULL;

  if (read_use (&using, words + has_verb, has_verb, declares ? PV_COMMAND_DECLARE : PV_COMMAND_USE,
                phrase, &fault)
      || (pv_word_is (words[0], "use uses drinks utilise boit")
          && spend_item (words + 1, user, lexicon, phrase)))
    return true;
  if (fault != NULL)
    g_propagate_error (error, g_steal_pointer (&fault));
  if (!has_verb || using.power != NULL || using.lacking > 0)
    return false;
  if (words[1] != NULL)
    say_lacking (&using, words + 1, 1, error);
  else
    g_set_error_literal (error, PV_ERROR, PV_ERROR_INVALID,
                         _ ("Type the start of the name of a spell or a power."));
  return false;
}

PvPhrase *
pv_phrase_read_power (const char *text, const PvFighter *user, PvId likely,
                      const PvLexicon *lexicon, GError **error)
{
  g_autoptr (PvPhrase) phrase = pv_phrase_new (text, error);
  g_autofree char *bare = g_strchomp (g_strdup (text));
  Using using = { lexicon, user, likely, g_str_has_suffix (bare, ",") };
  g_auto (GStrv) words = pv_words_split (text);

  if (phrase == NULL
      || (!read_use (&using, words, true, PV_COMMAND_USE, phrase, error)
          && (using.power != NULL || using.lacking > 0)))
    return NULL;
  return g_steal_pointer (&phrase);
}
