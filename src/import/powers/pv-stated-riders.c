/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/powers/pv-stated-riders.h"

#include "base/pv-text.h"
#include "bestiary/pv-creature-powers.h"
#include "import/powers/pv-clauses.h"
#include "import/stat-block/pv-values.h"
#include "rules/pv-rounds.h"

#include <glib/gi18n.h>

/* @text is all that the block says of it. Returns: (transfer full) (nullable) */
typedef PvPower *Maker (PvCreature *creature, const char *text);

static PvPower *
copy (const char *id)
{
  return pv_power_copy (pv_book_find (id));
}

/* Sets the amount of @power's effect to the dice of @match's first group. */
static bool
set_amount (PvPower *power, const GMatchInfo *match)
{
  g_autofree char *text = g_match_info_fetch (match, 1);

  return pv_formula_parse_times (&power->effects.items[0].amount, text, 1);
}

static bool
read_duration (PvPower *power, const char *text)
{
  static PvPattern lasts = { "(?<!after |in |apres |en )\\b(" PV_DICE_PATTERN
                             "|\\d+) ?(" PV_TIME_UNITS ")\\b" };
  g_autoptr (GMatchInfo) match = pv_pattern_match (&lasts, text);

  return match != NULL && pv_clause_read_time (&power->effects.items[0].amount, match);
}

static PvPower *
make_poison (PvCreature *creature, const char *text)
{
  static PvPattern type = { "\\b(?:type|class|classe) ([a-f])\\b|poison \\(?([b-f])\\b(?!')" };
  static PvPattern kills = { "\\b(deadly|death|die|dies|fatal|lethal|kill|mort|meur)" };
  static PvPattern later = { "\\b(in|within|after|en|apres) [-\\dd+]+ " PV_TIME_UNITS "\\b" };
  static PvPattern otherwise = { "\\b(sav\\w+|js|jp)\\b[^;.]* o[ru] " };
  static PvPattern hurts = {
    "(?:poison|venom|venin)[^;]*?(" PV_DICE_PATTERN
    "|\\d+) (?:\\pL+ )?(?:damage|dmg|degats|points|hp|pv)(?! ?(?:/|per |each |par )(?:round|rd|turn|tour))"
  };
  static PvPattern other = {
    "\\b(?:type|class|classe) [g-p]\\b|non-?(fatal|lethal)|non mortel|\\b(sick|ill|sleep|sommeil|malad)|\\b(str|dex|con)\\b"
  };
  g_autoptr (GMatchInfo) match = pv_pattern_match (&type, text);
  g_autoptr (PvPower) power = NULL;

  if (match != NULL)
    {
      g_autofree char *letter = g_match_info_fetch (match, pv_match_has (match, 1) ? 1 : 2);
      g_autofree char *id = g_strconcat ("poison-", letter, NULL);

      return copy (*letter == 'f' ? "deadly-poison" : id);
    }
  if (strstr (text, "paraly") != NULL && !pv_pattern_test (&kills, text))
    {
      power = copy ("paralysing-poison");
      read_duration (power, text);
      return g_steal_pointer (&power);
    }
  if (pv_pattern_test (&other, text))
    return NULL;
  if (pv_pattern_test (&kills, text) && pv_pattern_test (&later, text))
    pv_creature_remark (creature, _ ("The delay of its poison is not counted: it kills at once."));
  if (pv_pattern_test (&kills, text))
    return copy ("deadly-poison");
  power = copy ("poison-a");
  if ((match = pv_pattern_match (&hurts, text)) != NULL && set_amount (power, match))
    {
      pv_sheet_set_text (&power->name, _ ("Poison"));
      pv_sheet_set_text (&power->text, NULL);
      return g_steal_pointer (&power);
    }
  if (pv_pattern_test (&otherwise, text))
    return NULL;

  /* The games' poisons kill unless they are said not to, but a small creature's is often weak. */
  pv_creature_doubt (creature,
                     (creature->hit_dice != NULL ? g_ascii_strtoll (creature->hit_dice, NULL, 10)
                                                 : creature->level)
                             < 2
                         ? PV_DOUBT_POWERS
                         : 0,
                     NULL, _ ("What its poison does is not given: it was taken to kill."));
  return copy ("deadly-poison");
}

#define MORE_HARM                                                                                  \
  "(?:plus|\\+) ?(\\d*d\\d+) (?:de |d')?(?:fire|feu|cold|froid|acid|electric|lightning|foudre)"

/* "1d6 + 1d4 cold". Blows that differ in it keep it as words. */
static PvPower *
make_more_harm (PvCreature *creature, const char *text)
{
  static PvPattern more = { MORE_HARM };
  static PvPattern unlike = {
    "\\d(?: plus| ?\\+) ?(\\d*d\\d+ \\pL+).*\\d(?: plus| ?\\+) ?(?!\\1)\\d*d\\d"
  };
  g_autoptr (GMatchInfo) match = pv_pattern_match (&more, text);
  g_autofree char *words = match != NULL ? g_match_info_fetch (match, 0) : NULL;
  g_autoptr (PvPower) power = copy ("poison-a");

  if (match == NULL || pv_pattern_test (&unlike, text) || !set_amount (power, match))
    return NULL;
  pv_sheet_set_text (&power->id, "extra-damage");
  pv_sheet_set_text (&power->name, _ ("Extra damage"));
  pv_sheet_set_text (&power->text, NULL);
  power->tags = pv_clause_find_harms (words);
  power->except = (PvTags){ 0 };
  power->save.call.allowed = false;
  return g_steal_pointer (&power);
}

static PvPower *
make_paralysis (PvCreature *creature, const char *text)
{
  static PvPattern ghoulish = { "\\b(ghouls?|goules?|elves|elfes?)\\b" };
  g_autofree char *name = pv_text_fold (creature->name);
  bool spares_elves = pv_pattern_test (&ghoulish, name) || pv_pattern_test (&ghoulish, text);
  PvPower *power = copy (spares_elves ? "ghoul-paralysis" : "numbing-touch");

  if (!read_duration (power, text) && !spares_elves)
    pv_creature_remark (creature,
                        _ ("How long its paralysis lasts is not given: 5d4 rounds were taken."));
  return power;
}

static PvPower *
make_drain (PvCreature *creature, const char *text)
{
  static PvPattern twice = {
    "\\b(2|two|deux) (\\pL+ ){0,2}(levels|niveaux)|double (energy|level|drain|abs)"
  };

  return copy (pv_pattern_test (&twice, text) ? "double-drain" : "energy-drain");
}

static PvPower *
make_petrification (PvCreature *creature, const char *text)
{
  return copy ("petrifying-touch");
}

static struct
{
  Maker *make;
  PvPattern words;
} riders[] = {
  { make_poison, { "poison|venom|venin|venim" } },
  { make_paralysis, { "paral[yi][sz]" } },
  { make_drain,
    { "(energy|level|life)[- ]drain|drain\\w* (\\S+ ){0,3}\\(?(levels?|energy|niveaux?)|(\\+|plus) drain(?! \\pL)"
      "|(drain|absor[bp]|perte|aspir)\\w* (\\S+ ){0,2}(d'|l')?(\\w+ )?(niveau|energie)" } },
  { make_petrification, { "petrif|to stone|en pierre" } },
  { make_more_harm, { "\\d(?: \\pL+)?,? ?" MORE_HARM } },
};

/* What comes from afar is carried by no blow. */
static PvPattern afar = {
  "\\b(breath|souffle|gas|gaz|cloud|nuage|gaze|regard|spit|crach|spray|aura|rays?\\b|spores?|spells?:|sorts? ?:|casts?\\b|fear|stench|resist|immun)"
};

bool
pv_stated_riders_are_named (const char *words)
{
  for (gsize i = 0; i < G_N_ELEMENTS (riders); i++)
    if (pv_pattern_test (&riders[i].words, words))
      return true;
  return false;
}

static void
read_modifier (PvPower *power, const char *text)
{
  static PvPattern modifier = {
    "(?|(?:sav\\w+|\\bj[sp]|sauvegarde)\\b[^;+-]{0,24}([-+][1-9])\\b"
    "|(?<![\\w)])([-+][1-9]) (?:bonus |penalty )?(?:to |on |au )?(?:the )?(?:sav|j[sp]\\b|jet))"
  };
  g_autoptr (GMatchInfo) match = pv_pattern_match (&modifier, text);

  if (match != NULL && power->save.call.allowed)
    power->save.modifiers = (PvSaveModifiers){ { pv_match_int (match, 1) }, 1 };
}

/* The attacks that @text names: "poisonous bite". */
static PvAttackSet
find_named (const PvCreature *creature, const char *text)
{
  PvAttackSet named = 0;

  for (guint i = 0; i < creature->attacks->len; i++)
    {
      g_autofree char *name = pv_text_fold (pv_creature_attack (creature, i)->name);

      if (strstr (text, name) != NULL && !g_str_has_prefix (name, "atta"))
        named |= PV_ATTACK_BIT (i);
    }
  return named;
}

static void
read_rider (PvCreature *creature, GArray *clauses, const GPtrArray *words, gsize rider)
{
  PvClause *first;
  g_autofree char *said = pv_clauses_gather (clauses, &riders[rider].words, &afar, &first);
  g_autoptr (GString) text = g_string_new (said);
  g_autoptr (PvPower) power = NULL;
  PvAttackSet bearers = 0, free = 0;
  guint before = creature->findings->len;

  for (guint i = 0; i < creature->attacks->len; i++)
    {
      free |= pv_creature_attack (creature, i)->on_hit == NULL ? PV_ATTACK_BIT (i) : 0;
      if (pv_pattern_test (&riders[rider].words, words->pdata[i])
          && !pv_pattern_test (&afar, words->pdata[i]))
        {
          bearers |= PV_ATTACK_BIT (i);
          g_string_append_printf (text, "%s; ", (char *)words->pdata[i]);
        }
    }
  /* A poison that paralyses has been read whole. */
  if (text->len == 0 || free == 0
      || (riders[rider].make == make_paralysis && pv_pattern_test (&riders[0].words, text->str)))
    return;
  if ((power = riders[rider].make (creature, text->str)) == NULL)
    return;
  read_modifier (power, text->str);
  if (bearers == 0)
    bearers = find_named (creature, said);
  if (bearers == 0)
    {
      bearers = pv_creature_guess_bearers (creature, power);
      if (creature->attacks->len > 1 && pv_tags_has (&power->tags, PV_TAG_POISON))
        pv_creature_remark (creature, _ ("Which attack is poisonous is not given: “%s” was taken."),
                            pv_creature_attack (creature, g_bit_nth_lsf (bearers, -1))->name);
    }
  pv_creature_set_on_hit (creature, bearers & free, power);
  if (first != NULL && creature->findings->len > before)
    first->entry->doubtful = true;
}

void
pv_stated_riders_read (PvCreature *creature, GArray *clauses, const GPtrArray *words)
{
  for (gsize i = 0; i < G_N_ELEMENTS (riders); i++)
    read_rider (creature, clauses, words, i);
}
