/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/stat-block/pv-values.h"

#include "base/pv-error.h"
#include "base/pv-limits.h"
#include "base/pv-text.h"
#include "document/pv-pattern.h"

#include <glib/gi18n.h>

#define BEST_ARMOUR (-30)
#define MOST_ARMOUR 99

/* A whole number, which a spreadsheet may have written 7.0. */
#define WHOLE "([-+]? ?\\d+)(?:[.,]0+)?(?!\\.?\\d|,\\d\\b(?![,/])|d\\d|e[-+]?\\d|-$)"
#define THOUSANDS "(\\d, \\d{3}$|\\d{1,3}(?:[,.' ]\\d{3})+(?!\\d)|\\d+)(?:[.,]0{1,2})?(?![.,]?\\d)"
#define POINTS "(?:hps?|hit ?points?|pv|pdv|points? de vie)\\b"
#define CLASSES "(\\pL[\\pL-]+(?: user)?)"

typedef PvReading Reader (PvCreature *creature, const char *value, GError **error);

/* What is left after a figure: nothing, a remark, or other figures. */
static PvReading
judge_rest (const char *rest)
{
  static PvPattern remark = { "\\([^)]*\\)?|\\[[^]]*\\]?|\\b(touch|flat-footed|contact)\\b.*" };
  static PvPattern other = { "^ ?\\(-?\\d+(?![\\d.,']| ?(?:d\\d|hp|pv|hit|HD|DV|%))" };
  g_autofree char *outside = NULL;

  if (rest[strspn (rest, " .,;")] == '\0')
    return PV_READ_ALL;
  if (pv_pattern_test (&other, rest))
    return PV_READ_FIRST;
  outside = pv_pattern_replace (&remark, rest, "");
  return strpbrk (outside, "0123456789") != NULL ? PV_READ_FIRST : PV_READ_WITH_REMARK;
}

static PvReading
past_limit (GError **error)
{
  g_set_error (error, PV_ERROR, PV_ERROR_LIMIT, _ ("A number is too large: the limit is %d."),
               PV_MAX_NUMBER);
  return PV_READ_PAST_LIMIT;
}

/* Takes the first group of @pattern, if it is within bounds. */
static PvReading
read_with (PvPattern *pattern, const char *value, int min, int max, int *figure, GError **error)
{
  g_autoptr (GMatchInfo) match = pv_pattern_match (pattern, value);
  int number = match != NULL ? pv_match_int (match, 1) : 0;

  if (ABS (number) > PV_MAX_NUMBER)
    return past_limit (error);
  if (match == NULL || number < min || number > max)
    return PV_READ_NOTHING;
  *figure = number;
  return judge_rest (pv_match_rest (match));
}

static PvPattern whole_number = { "^\\[?" WHOLE "\\]?" };

static PvReading
parse_dice (const GMatchInfo *match, int group, char **notation, GError **error)
{
  g_autofree char *text = g_match_info_fetch (match, group);
  g_autoptr (GError) fault = NULL;
  PvDice dice;

  if (pv_dice_parse_damage (&dice, text, &fault))
    {
      g_free (*notation);
      *notation = pv_dice_to_string (&dice);
      return PV_READ_ALL;
    }
  if (fault->code != PV_ERROR_LIMIT)
    return PV_READ_NOTHING;
  g_propagate_error (error, g_steal_pointer (&fault));
  return PV_READ_PAST_LIMIT;
}

/* "7 [12]" is both systems, whose sum is 19 or 20 by game; "6 (10)" is with and without armour. */
static PvReading
read_armour (PvCreature *creature, const char *value, GError **error)
{
  static PvPattern pair = { "^(-? ?\\d+) ?(?:(\\[)|[(/]) ?(?:AAC |CAA )?(-?\\d+) ?(?:[])]|$)" };
  static PvPattern single = { "^(?:AC |CA )?" WHOLE };
  static PvPattern ascending = { "^\\[(\\d+)\\]" };
  static PvPattern part = { "^\\pL[\\pL ]+:? (?=-?\\d+(?:$|[,;/ ]))" };
  g_autoptr (GMatchInfo) match = pv_pattern_match (&pair, value);

  if (match != NULL)
    {
      int low = MIN (pv_match_int (match, 1), pv_match_int (match, 3));
      int high = MAX (pv_match_int (match, 1), pv_match_int (match, 3));
      int slack = pv_match_has (match, 2) ? 2 : 0;

      if (low + high >= 19 - slack && low + high <= 20 + slack && high > 10 - slack
          && high <= MOST_ARMOUR)
        {
          creature->ac_descending = low;
          creature->ac_ascending = high;
          return judge_rest (pv_match_rest (match));
        }
    }
  /* "Back 3, belly 7" */
  if (match == NULL && !pv_pattern_test (&single, value)
      && (match = pv_pattern_match (&part, value)) != NULL)
    {
      PvReading reading = read_armour (creature, pv_match_rest (match), error);

      return MAX (reading, PV_READ_FIRST);
    }
  if (*value == '[')
    return read_with (&ascending, value, 0, MOST_ARMOUR, &creature->ac_ascending, error);
  return read_with (&single, value, BEST_ARMOUR, MOST_ARMOUR, &creature->ac_unsettled, error);
}

static PvReading
read_one_hit_points (PvCreature *creature, PvPattern *pattern, const char *value, GError **error)
{
  int points = PV_UNSET;
  PvReading reading = read_with (pattern, value, 1, PV_MAX_NUMBER, &points, error);

  if (points != PV_UNSET && creature->hit_points->len == 0)
    g_array_append_val (creature->hit_points, points);
  return reading;
}

/* "7, 5, 4", "3 each", "2x6, 4", "6 (x3)", "1d4", "9 (2d8)", "2d8 (9)". */
static PvReading
read_hit_points (PvCreature *creature, const char *value, GError **error)
{
  static PvPattern dice = { "^(" PV_DICE_PATTERN ")(?: ?" POINTS ")?" };
  static PvPattern dice_after = { "^ ?\\((\\d+d\\d[-+d \\d]*)\\)$" };
  static PvPattern average = { "^ ?\\((\\d+)\\)" };
  static PvPattern large = { "^(\\d{1,2}(?:[, ]000)+)$" };
  static PvPattern item = {
    "^(?:[,/&]| |and |et )*(?:(\\d+) ?[x@] ?)?(\\d+)(?:\\.0+)?(?!\\.?\\d|d\\d)"
    "(?: ?\\(x ?(\\d+)\\))?(?: ?" POINTS ")?(?: (?:each|ea|chacun|chacune|chaque)\\b)?"
  };
  g_autoptr (GMatchInfo) rolled = pv_pattern_match (&dice, value);
  const char *rest = value;

  if (rolled != NULL)
    {
      PvReading reading = parse_dice (rolled, 1, &creature->hit_point_dice, error);

      rest = pv_match_rest (rolled);
      if (reading == PV_READ_ALL && pv_pattern_test (&average, rest))
        return read_one_hit_points (creature, &average, rest, error);
      return MAX (reading, judge_rest (rest));
    }
  g_array_set_size (creature->hit_points, 0);
  if (pv_pattern_test (&large, value))
    return read_one_hit_points (creature, &large, value, error);
  for (;;)
    {
      g_autoptr (GMatchInfo) match = pv_pattern_match (&item, rest);
      int points = match != NULL ? pv_match_int (match, 2) : 0;
      int times = match != NULL ? MAX (pv_match_int (match, 1), pv_match_int (match, 3)) : 0;

      if (points > PV_MAX_NUMBER)
        return past_limit (error);
      if (points == 0 || creature->hit_points->len + times > PV_MAX_COMBATANTS)
        break;
      /* "22/30" is more likely what is left of the maximum than two members. */
      if (creature->hit_points->len == 1 && *rest == '/' && !strchr (rest + 1, '/'))
        break;
      for (int i = 0; i < MAX (times, 1); i++)
        g_array_append_val (creature->hit_points, points);
      rest = pv_match_rest (match);
    }
  if (rest == value)
    return PV_READ_NOTHING;
  rolled = pv_pattern_match (&dice_after, rest);
  return rolled != NULL ? parse_dice (rolled, 1, &creature->hit_point_dice, error)
                        : judge_rest (rest);
}

/* What may follow hit dice: "(9hp)", "(+9)", "(1d4 hit points)", "(L)". */
static PvReading
read_after_hit_dice (PvCreature *creature, const char *rest, GError **error)
{
  static PvPattern points = { "^ ?[(,]? ?(?:" POINTS " ?(\\d[^)]*)|(\\d[-+d\\d,/ ]*?) ?" POINTS
                              "(?: each)?(?=\\)|$))\\)?" };
  static PvPattern bonus = { "^ ?\\((\\+\\d+)\\)" };
  static PvPattern sizes = { "^(?: ?(?:/|to|à|o[ru]) ?\\d+(?:[-+]\\d+)?)+" };
  static PvPattern others = { " ?/[\\d/ ]+" };
  g_autoptr (GMatchInfo) match = pv_pattern_match (&points, rest);

  /* "6 / 9 (27 / 40hp)" is read as its first size. */
  if (match == NULL && (match = pv_pattern_match (&sizes, rest)) != NULL)
    {
      g_autofree char *first = pv_pattern_replace (&others, pv_match_rest (match), "");
      PvReading reading = read_after_hit_dice (creature, first, error);

      return MAX (reading, PV_READ_FIRST);
    }
  if (g_str_equal (rest, " HD") || g_str_equal (rest, " DV"))
    return PV_READ_ALL;
  if (match != NULL && creature->hit_points->len == 0)
    {
      g_autofree char *inner = g_match_info_fetch (match, pv_match_has (match, 1) ? 1 : 2);
      PvReading reading = read_hit_points (creature, inner, error);

      return MAX (reading == PV_READ_NOTHING ? PV_READ_FIRST : reading,
                  judge_rest (pv_match_rest (match)));
    }
  if (pv_pattern_test (&bonus, rest))
    return read_with (&bonus, rest, 0, MOST_ARMOUR, &creature->attack_bonus, error);
  return judge_rest (rest);
}

static char *
format_hit_dice (int count, int bonus)
{
  return bonus != 0 ? g_strdup_printf ("%d%+d", count, bonus) : g_strdup_printf ("%d", count);
}

/* "2d8+2" is 2+2 hit dice. Other dice than d8s are kept for rolling hit points. */
static PvReading
read_rolled_hit_dice (PvCreature *creature, const GMatchInfo *match, GError **error)
{
  g_autofree char *notation = NULL;
  PvReading reading = parse_dice (match, 1, &notation, error);
  PvDice dice;
  int count = 0;

  if (reading != PV_READ_ALL || !pv_dice_parse (&dice, notation, NULL) || dice.n_terms == 0)
    return MAX (reading, PV_READ_NOTHING);
  for (int i = 0; i < dice.n_terms; i++)
    count += dice.terms[i].count;
  if (!pv_match_has (match, 2))
    creature->hit_dice = format_hit_dice (count, dice.bonus);
  if (pv_match_has (match, 2) || dice.n_terms > 1 || dice.terms[0].sides != 8)
    parse_dice (match, 1, &creature->hit_point_dice, NULL);
  return read_after_hit_dice (creature, pv_match_rest (match), error);
}

static PvReading
read_hit_dice (PvCreature *creature, const char *value, GError **error)
{
  static PvPattern points = { "^(\\d+) ?" POINTS };
  static PvPattern points_first = { "^(\\d[-\\d]* ?" POINTS
                                    ") ?\\((?:as )?(\\d[-+\\d]*) ?(?:HD|DV|hit dice)\\)(.*)" };
  static PvPattern rolled = { "^(\\d*d\\d+(?: ?\\+ ?\\d+d\\d+)*(?: ?[-+] ?\\d+(?!\\d*d))?|"
                              "\\d+-\\d+(?= ?" POINTS "))( ?" POINTS ")?" };
  static PvPattern fraction = { "^(?:1 ?/ ?([2-8])(?!\\d)(?: ?d8)?|0?[.,](5|25)0*(?!\\d))" };
  static PvPattern plain = { "^(\\d+)(?:[.,]0+)?(?![.,]?\\d)(?: ?([-+] ?\\d+)(?!\\d|-\\d|d\\d))?" };
  g_autoptr (GMatchInfo) match = NULL;
  PvReading reading;
  int count, bonus;

  if ((match = pv_pattern_match (&points_first, value)) != NULL)
    {
      g_autofree char *turned = g_match_info_expand_references (match, "\\2 (\\1)\\3", NULL);

      return read_hit_dice (creature, turned, error);
    }
  if (pv_pattern_test (&points, value))
    return read_one_hit_points (creature, &points, value, error);
  if ((match = pv_pattern_match (&rolled, value)) != NULL)
    return read_rolled_hit_dice (creature, match, error);
  if ((match = pv_pattern_match (&fraction, value)) != NULL)
    {
      int part = pv_match_has (match, 1) ? pv_match_int (match, 1) : 2;

      creature->hit_dice = g_strdup_printf ("1/%d", pv_match_int (match, 2) == 25 ? 4 : part);
      return read_after_hit_dice (creature, pv_match_rest (match), error);
    }
  if ((match = pv_pattern_match (&plain, value)) == NULL)
    return pv_values_find_class (creature, value) ? PV_READ_ALL : PV_READ_NOTHING;

  count = pv_match_int (match, 1);
  bonus = pv_match_int (match, 2);
  if (count > PV_MAX_DICE || bonus > PV_MAX_NUMBER)
    {
      g_set_error (error, PV_ERROR, PV_ERROR_LIMIT, _ ("Too many hit dice: the limit is %d."),
                   PV_MAX_DICE);
      return PV_READ_PAST_LIMIT;
    }
  if (count == 0)
    return PV_READ_NOTHING;

  /* 1-1 is a die less a point, but 4-7 is a range of dice. */
  creature->hit_dice = format_hit_dice (count, -bonus > count ? 0 : bonus);
  reading = read_after_hit_dice (creature, pv_match_rest (match), error);
  return -bonus > count ? MAX (reading, PV_READ_FIRST) : reading;
}

static PvReading
read_thac0 (PvCreature *creature, const char *value, GError **error)
{
  static PvPattern both = { "^(-?\\d{1,2}) ?(?:\\[ ?([-+]?\\d{1,2}) ?\\]|\\((\\+\\d{1,2})\\))" };
  g_autoptr (GMatchInfo) match = pv_pattern_match (&both, value);

  if (match == NULL)
    return read_with (&whole_number, value, BEST_ARMOUR, 40, &creature->thac0, error);
  creature->thac0 = pv_match_int (match, 1);
  creature->attack_bonus = pv_match_int (match, pv_match_has (match, 2) ? 2 : 3);
  return judge_rest (pv_match_rest (match));
}

/* After the slash of "+1/+3" comes a grapple, or a further attack. */
static PvReading
read_attack_bonus (PvCreature *creature, const char *value, GError **error)
{
  static PvPattern bonus = { "^" WHOLE "(?: ?/ ?[-+]\\d*)*" };

  return read_with (&bonus, value, BEST_ARMOUR, MOST_ARMOUR, &creature->attack_bonus, error);
}

/* "9", "Steady (11-12)": a band's word is read as its lowest score. */
static PvReading
read_morale (PvCreature *creature, const char *value, GError **error)
{
  static PvPattern score = {
    "^(?:\\pL[\\pL -]*\\(?)?(\\d+)(?:[.,]0+)?(?![.,]?\\d| ?%)(?: ?- ?\\d+)?\\)?"
  };
  PvReading reading = read_with (&score, value, 1, 20, &creature->morale_2d10, error);

  creature->morale_2d6 = creature->morale_2d10;
  return reading == PV_READ_ALL && strchr (value, '-') != NULL ? PV_READ_WITH_REMARK : reading;
}

/* "1,400", "1 200", and "135 + 4/hp", which needs the hit points to be read first. */
static PvReading
read_xp (PvCreature *creature, const char *value, GError **error)
{
  static PvPattern points = { "^(?:(?:[IVX]+|\\d\\d?(?= ?/ ?[\\d,]+ ?\\+)) ?/ ?)?" THOUSANDS
                              "(?: ?(?:xp|px))?(?: each| ea\\b| chacun)?" };
  static PvPattern per_point = { "^[^(+]*\\+ ?(\\d+) ?(?:/|per |par ) ?" POINTS };
  g_autoptr (GMatchInfo) match = pv_pattern_match (&per_point, value);
  PvReading reading = read_with (&points, value, 0, PV_MAX_NUMBER, &creature->xp, error);

  if (match == NULL || reading > PV_READ_FIRST)
    return reading;
  if (creature->hit_points->len == 1)
    {
      gint64 more = (gint64)pv_match_int (match, 1) * pv_creature_get_hit_points (creature, 0);

      creature->xp = (int)MIN (creature->xp + more, PV_MAX_NUMBER);
    }
  return PV_READ_WITH_REMARK;
}

static PvReading
read_level_and_xp (PvCreature *creature, const char *value, GError **error)
{
  static PvPattern level = { "^(?:[^/]{0,12}/ ?|[IVX]+ )(?=\\d)" };
  g_autoptr (GMatchInfo) match = pv_pattern_match (&level, value);

  return match != NULL ? read_xp (creature, pv_match_rest (match), error) : PV_READ_NOTHING;
}

static PvReading
read_appearing (PvCreature *creature, const char *value, GError **error)
{
  static PvPattern dice = { "^(?:0 ?\\()?(" PV_DICE_PATTERN "(?: ?[x*] ?\\d+)?|[1-9]\\d*)" };
  g_autoptr (GMatchInfo) match = pv_pattern_match (&dice, value);

  if (match == NULL || parse_dice (match, 1, &creature->appearing, NULL) != PV_READ_ALL)
    return PV_READ_WITH_REMARK;
  return MIN (judge_rest (pv_match_rest (match)), PV_READ_WITH_REMARK);
}

typedef struct
{
  int meaning;
  PvPattern words;
} Vocabulary;

static int
look_up (Vocabulary *vocabulary, gsize length, const char *text)
{
  g_autofree char *folded = pv_text_fold (text);

  for (gsize i = 0; i < length; i++)
    if (pv_pattern_test (&vocabulary[i].words, folded))
      return vocabulary[i].meaning;
  return PV_UNSET;
}

/* G alone is "gargantuan" in English and "grand" in French, so it takes a height to tell. */
static PvReading
read_size (PvCreature *creature, const char *value, GError **error)
{
  static Vocabulary sizes[] = {
    { PV_SIZE_FINE, { "^(fine|infime)\\b" } },
    { PV_SIZE_DIMINUTIVE, { "^(diminutive|minuscule)\\b" } },
    { PV_SIZE_TINY, { "^(t|tp|tiny|tres petite?)\\b" } },
    { PV_SIZE_SMALL, { "^(s|p|small|petite?)\\b" } },
    { PV_SIZE_MEDIUM, { "^(m|medium|man|moyen(ne)?|humaine)\\b" } },
    { PV_SIZE_LARGE, { "^(l|large|grande?|g(?=.*\\d ?m\\b))\\b" } },
    { PV_SIZE_HUGE, { "^(h|e|tg|huge|enorme|tres grande?)\\b" } },
    { PV_SIZE_GARGANTUAN, { "^(gargantuan|gigantesque|gig|g(?=.*\\d ?('|ft)))\\b" } },
    { PV_SIZE_COLOSSAL, { "^(c|colossale?)\\b" } },
  };

  creature->size = look_up (sizes, G_N_ELEMENTS (sizes), value);
  return creature->size != PV_UNSET && strpbrk (value, " -") == NULL ? PV_READ_ALL
                                                                     : PV_READ_WITH_REMARK;
}

/* A lone P is a paladin in one edition and a priest in the next: only @text around it can tell. */
static int
class_named (const char *word, const char *text)
{
  static Vocabulary classes_in_p[] = {
    { PV_CLASS_PALADIN, { "paladin" } },
    { PV_CLASS_CLERIC, { "priest|pretre|cleric|clerc" } },
  };
  static Vocabulary classes[] = {
    { PV_CLASS_FIGHTER, { "^(f|g|ftr|fighters?|warriors?|guerriere?s?)$" } },
    { PV_CLASS_PALADIN, { "^(pal|paladine?s?)$" } },
    { PV_CLASS_RANGER, { "^(r|rgr|rangers?|rodeu(r|se)s?)$" } },
    { PV_CLASS_BARBARIAN, { "^(bbn|barbarians?|barbares?)$" } },
    { PV_CLASS_CLERIC, { "^(c|pr|clr|clerics?|priest(ess)?s?|clercs?|pretre(sse)?s?)$" } },
    { PV_CLASS_DRUID, { "^(dr|drd|druide?s?|druidesse)$" } },
    { PV_CLASS_THIEF, { "^(t|th|rog|thief|thieves|rogues?|voleu(r|se)s?)$" } },
    { PV_CLASS_BARD, { "^(brd|barde?s?)$" } },
    { PV_CLASS_MAGE,
      { "^(m|mu|m-u|wiz|mages?|wizards?|magic[- ]users?|illusioniste?|magicien(ne)?s?)$" } },
  };

  return g_str_equal (word, "P") ? look_up (classes_in_p, G_N_ELEMENTS (classes_in_p), text)
                                 : look_up (classes, G_N_ELEMENTS (classes), word);
}

bool
pv_values_find_class (PvCreature *creature, const char *text)
{
  static struct
  {
    int word, level;
    PvPattern pattern;
  } forms[] = {
    { 2, 1, { "\\b(\\d+)(?:st|nd|rd|th|d)[- ](?:level|lvl) (?:\\pL+ )??" CLASSES "(?=[,.;)]|$)" } },
    { 2, 1, { "\\b(?:level|lvl) (\\d+) " CLASSES } },
    { 1, 2, { CLASSES ",? (?:de |of )?(?:niveau |niv\\.? ?|level |lvl |N)(\\d+)\\b" } },
    { 1,
      2,
      { "(?:^|[(,;] ?|\\b(?:[hdeg][mf]|humai?ne?|elfe?|dwarf|halfling|gnome|naine?) )(?-i)(\\p{Lu}[\\pL-]*) ?(\\d+)(?=[,.;:)]|$)" } },
  };

  if (strpbrk (text, "0123456789") == NULL || strlen (text) > PV_PATTERN_MAX_SUBJECT)
    return false;
  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (GMatchInfo) match = pv_pattern_match (&forms[i].pattern, text);
      g_autofree char *word = match != NULL ? g_match_info_fetch (match, forms[i].word) : NULL;
      int found = word != NULL ? class_named (word, text) : PV_UNSET;

      if (found != PV_UNSET && pv_match_int (match, forms[i].level) <= PV_MAX_LEVEL)
        {
          creature->character_class = found;
          creature->level = pv_match_int (match, forms[i].level);
          return true;
        }
    }
  return false;
}

static PvReading
read_class (PvCreature *creature, const char *value, GError **error)
{
  if (!pv_values_find_class (creature, value))
    creature->character_class = class_named (value, value);
  return creature->character_class != PV_UNSET ? PV_READ_ALL : PV_READ_WITH_REMARK;
}

bool
pv_values_is_date (const char *value)
{
  static PvPattern date = { "^\\d{1,4}[-/.]\\d{1,2}[-/.](19|20)\\d\\d\\b|^(19|20)\\d\\d-\\d\\d-\\d|"
                            "^\\d{1,2}[- ](jan|f[eé][bv]|mar|a[pv]r|ma[iy]|ju[nli]|aug|ao[uû]|"
                            "sep|oct|nov|d[eé]c)\\pL*\\.?(-\\d+)?$" };

  return strlen (value) > 4 && pv_pattern_test (&date, value);
}

PvReading
pv_values_read (PvCreature *creature, PvTopic topic, const char *value, GError **error)
{
  static Reader *const readers[PV_N_TOPICS] = {
    [PV_TOPIC_ARMOUR] = read_armour,
    [PV_TOPIC_HIT_DICE] = read_hit_dice,
    [PV_TOPIC_HIT_POINTS] = read_hit_points,
    [PV_TOPIC_THAC0] = read_thac0,
    [PV_TOPIC_ATTACK_BONUS] = read_attack_bonus,
    [PV_TOPIC_MORALE] = read_morale,
    [PV_TOPIC_XP] = read_xp,
    [PV_TOPIC_LEVEL_AND_XP] = read_level_and_xp,
    [PV_TOPIC_APPEARING] = read_appearing,
    [PV_TOPIC_SIZE] = read_size,
    [PV_TOPIC_CLASS] = read_class,
  };
  static const struct
  {
    gsize offset;
    int min, max;
  } numbers[PV_N_TOPICS] = {
    [PV_TOPIC_ARMOUR_DESCENDING] = { offsetof (PvCreature, ac_descending), BEST_ARMOUR, 30 },
    [PV_TOPIC_ARMOUR_ASCENDING] = { offsetof (PvCreature, ac_ascending), -10, MOST_ARMOUR },
    [PV_TOPIC_MORALE_2D6] = { offsetof (PvCreature, morale_2d6), 1, 12 },
    [PV_TOPIC_MORALE_2D10] = { offsetof (PvCreature, morale_2d10), 1, 20 },
    [PV_TOPIC_LEVEL] = { offsetof (PvCreature, level), 0, PV_MAX_LEVEL },
  };
  static PvPattern by_hit_dice = { "^\\d[-+\\d ]*(?:HD|DV|hit dice) ?[:=] ?" };
  g_autoptr (GMatchInfo) match = NULL;

  if (pv_values_is_date (value))
    return PV_READ_NOTHING;
  if (topic != PV_TOPIC_HIT_DICE && (match = pv_pattern_match (&by_hit_dice, value)) != NULL)
    value = pv_match_rest (match);
  if (readers[topic] != NULL)
    return readers[topic](creature, value, error);
  if (numbers[topic].max == 0)
    return PV_READ_WITH_REMARK;
  return read_with (&whole_number, value, numbers[topic].min, numbers[topic].max,
                    G_STRUCT_MEMBER_P (creature, numbers[topic].offset), error);
}

bool
pv_values_is_nothing (const char *value)
{
  static PvPattern nothing = {
    "^(-*|\\?|nil|none|no|null|nan|#?n/?a|aucune?s?|n[ée]ant|non|nulle|standard)\\.?$"
  };

  return !g_ascii_isdigit (*value) && pv_pattern_test (&nothing, value);
}
