/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/stat-block/pv-attack-text.h"

#include "base/pv-enum.h"
#include "base/pv-limits.h"
#include "base/pv-text.h"
#include "document/pv-pattern.h"
#include "import/stat-block/pv-wordings.h"
#include "rules/pv-rules-enums.h"

#define LONGEST_NAME 60

typedef struct
{
  GArray *pieces;
  bool is_damage;
  bool has_dice; /* somewhere, so that "bite 1" is damage too */
  bool instead;  /* after an "or" */
  PvReading reading;
  GError **error;
} Parser;

static PvPattern any_dice = { PV_DAMAGE_PATTERN };

static void
clear_piece (gpointer piece)
{
  g_free (((PvAttackPiece *)piece)->attack.name);
  g_free (((PvAttackPiece *)piece)->words);
}

GArray *
pv_attack_pieces_new (void)
{
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (PvAttackPiece));

  g_array_set_clear_func (pieces, clear_piece);
  return pieces;
}

PvWeaponKind
pv_attack_kind_of (const char *name)
{
  static PvPattern missile = {
    "bows?\\b|\\b(sling|arrow|bolt|gun|pistol|arc|arbalete|fronde|fleche|fusil)s?\\b"
  };
  static PvPattern thrown = {
    "\\b(javelin|dart|rock|boulder|javelot|javeline|flechette|rocher)s?\\b"
  };
  static PvPattern melee = {
    "sword|axe|hammer|staff|\\b(weapon|blade|lame|dagger|knife|spear|mace|club|flail|morning ?star|"
    "scimitar|falchion|rapier|sabre|halberd|pole ?arm|pike|lance|trident|whip|pick|cudgel|"
    "arme|epee|hache|hachette|dague|couteau|epieu|masse|massue|gourdin|fleau|marteau|baton|"
    "cimeterre|rapiere|hallebarde|pique|fouet|glaive|morgenstern)s?\\b"
  };
  g_autofree char *folded = name != NULL ? pv_text_fold (name) : NULL;

  if (folded == NULL)
    return PV_WEAPON_NATURAL;
  if (pv_pattern_test (&missile, folded))
    return PV_WEAPON_MISSILE;
  if (pv_pattern_test (&thrown, folded))
    return PV_WEAPON_THROWN;
  return pv_pattern_test (&melee, folded) ? PV_WEAPON_MELEE : PV_WEAPON_NATURAL;
}

static void
note (Parser *parser, PvReading reading)
{
  parser->reading = MAX (parser->reading, reading);
}

/* Takes the first match of @pattern out of @text, and returns one of its groups. */
static char *
take (PvPattern *pattern, char **text, int group)
{
  PvSpan groups[PV_PATTERN_GROUPS];
  g_autofree char *before = NULL;

  if (!pv_pattern_find (pattern, *text, (PvSpan){ 0, strlen (*text) }, 0, groups))
    return NULL;
  before = *text;
  *text = g_strdup_printf ("%.*s %s", (int)groups->start, before, before + groups->end);
  return pv_span_dup (groups[group], before);
}

static bool
take_number (PvPattern *pattern, char **text, int min, int max, int *number)
{
  g_autofree char *digits = take (pattern, text, 1);
  int value;

  if (digits == NULL || !pv_text_to_int (digits, &value) || value < min || value > max)
    return false;
  *number = value;
  return true;
}

static void
take_damage (Parser *parser, PvAttack *attack, char **text)
{
  static PvPattern points = {
    "^\\s*([1-9]\\d*)(?:\\.0)?(?![\\d.%]| ?(?:[-d] ?\\d|levels?|niveaux?|x ?\\d|[cegps]p|\\pL+ attacks)\\b)"
    "(?: ?(?:points?|pts?|hp|pv)\\b)?"
  };
  static PvPattern bracketed = {
    "\\((0(?=\\))|[1-9]\\d*)(?: ?(?:points?|pts?|hp|pv))?(?:(?: of)? (?:damage|dmg))?(?: each)?(?= ?[)+,]| plus)"
  };
  static PvPattern after_name = { "(?<=\\pL\\pL) ([1-9])$" };
  g_autofree char *dice = NULL;
  PvReading reading = PV_READ_ALL;

  pv_reword (PV_PASSAGE_BLOW, text);
  dice = take (&any_dice, text, 0);
  if (dice == NULL)
    dice = take (parser->is_damage ? &points : &bracketed, text, 1);
  if (dice == NULL && parser->has_dice && !parser->is_damage)
    dice = take (&after_name, text, 1);
  if (dice != NULL && parser->reading != PV_READ_PAST_LIMIT)
    reading = pv_values_read_dice (&attack->damage, dice, parser->error);
  attack->has_damage = dice != NULL && reading == PV_READ_ALL;
  note (parser, pv_pattern_test (&any_dice, *text) ? MAX (reading, PV_READ_FIRST) : reading);
}

static void
take_kind (PvAttackPiece *piece, char **text)
{
  static PvPattern written = { ", (melee|natural|missile|thrown)(?=\\))" };
  static PvPattern reach = { "\\b(melee|ranged|corps à corps|à distance)(?: touch)?\\b" };
  g_autofree char *nick = take (&written, text, 1);
  g_autofree char *word = take (&reach, text, 1);
  int kind = PV_WEAPON_MISSILE;

  if (nick != NULL)
    piece->has_kind = pv_enum_from_nick (PV_TYPE_WEAPON_KIND, nick, &kind);
  else if (word != NULL && strchr ("mMcC", *word) == NULL)
    piece->has_kind = pv_attack_kind_of (*text) != PV_WEAPON_THROWN;
  piece->attack.kind = kind;
}

/* The words outside brackets or, with none, those inside: "1-8 (long sword)". */
static char *
find_name (Parser *parser, const char *text, bool several)
{
  static PvPattern brackets = { "\\([^)]*\\)?|\\[[^]]*\\]?" };
  static PvPattern rider = { "(?:\\+|\\bplus |\\bsave\\b).*|^.*:" };
  static PvPattern noise = {
    "[-+]?\\d+\\S*|^[\\s(]*(?:o[ru] )?(?:x|by|per|as|par|selon|with|avec)\\b"
    "(?: l')?|[][()\",/@=]|\\.\\s*$|\\b(?:each|ea|hp|(?<=^| )an?(?= )|points? of|doing|all$|all(?= )|chacune?|type|for|damage|dmg|dégâts|to hit|at|armed with|and do(?:es)?)\\b"
  };
  static PvPattern plural = { "^(\\pL{2,}[^s\\s])s\\b" };
  static PvPattern words = { "\\pL\\pL" }, clause = { "(\\S+ ){3}" };
  static PvPattern figure = { "\\pL\\pL +\\d+ +(?!ft|feet|m\\b|levels?|niveau|points?|hp|pv)\\pL" };
  g_autofree char *outside = pv_pattern_replace (&brackets, text, " ");
  bool inside = !pv_pattern_test (&words, outside);
  g_autofree char *bare = pv_pattern_replace (&rider, inside ? text : outside, " ");
  g_autofree char *clean = pv_pattern_replace (&noise, bare, " ");
  g_autofree char *name = pv_text_to_line (clean, -1);
  const char *bracket = strchr (text, '(');

  /* A figure that is left among its words has meant something. */
  if (!inside && pv_pattern_test (&figure, bare))
    note (parser, PV_READ_FIRST);
  if ((!inside && bracket != NULL && pv_pattern_test (&words, bracket)) || strchr (text, '+'))
    note (parser, PV_READ_WITH_REMARK);
  if (!pv_pattern_test (&words, name) || g_utf8_strlen (name, -1) > LONGEST_NAME
      || pv_values_is_nothing (name) || (inside && pv_pattern_test (&clause, name)))
    return NULL;
  if (several && g_ascii_strcasecmp (name, "hooves") == 0)
    return g_strdup ("hoof");
  return several ? pv_pattern_replace (&plural, name, "\\1") : g_steal_pointer (&name);
}

static void
read_piece (Parser *parser, const char *start, gsize length, bool extra)
{
  static PvPattern blows = { "^(?:[\\pL ]+: )?(\\d+)(?: ?x ?| (?=[\\pL\"(]))(?!d\\d)" };
  static PvPattern times = {
    "^(\\d+)(?: ?x ?(?=d?\\d)| (?=(?:weapon|arme)s?$|\\pL+ ?\\(\\d*d\\d))"
  };
  static PvPattern repeated = { "(?<![/\\pL])\\(?x ?(\\d+)\\)?" };
  static PvPattern bonus = { "(?<=\\pL |\\) |^| )(?<!\\d )([-+]\\d+)(?:/[-+]\\d+)*"
                             "(?= ?(?:\\((?!\\+)|melee|ranged|corps|à dist|to hit|$))" };
  static PvPattern early_bonus = { "^\\s*\\(([-+]\\d+)\\)" };
  static PvPattern added = {
    "(?:,? plus|(?<=\\d|\\d \\pL{4}|\\d \\pL{5}|\\d \\pL{8}) ?\\+(?= ?\\d*d\\d)) ?(" PV_DICE_PATTERN
    " (?!r(?:oun)?ds?\\b|turns?\\b|tours?\\b|levels?\\b|per |damage|dmg|points?\\b|str|dex|con\\b)\\pL+)"
  };
  static PvPattern numbered = { "\\b(?:attack|attaque) \\d\\d?(?= \\(| [-+]\\d|$)" };
  static PvPattern unnamed = {
    "^(?:special|spécial|(?:str(?:ength)?(?: bonus)?|class|better|more)$|see |voir |below|o[ru]$|round|(?:rd|[cegps]p)\\b)"
  };
  g_autofree char *text = pv_text_to_line (start, (gssize)length);
  g_autofree char *title = take (&numbered, &text, 0);
  g_autofree char *further = take (&added, &text, 1);
  PvAttackPiece piece = { .attack = { .attack_bonus = PV_UNSET, .blows = 1 } };
  PvAttack *attack = &piece.attack, *last;

  piece.counted =
      take_number (parser->is_damage ? &times : &blows, &text, 1, PV_MAX_ROUTINE, &attack->blows);
  if (!parser->is_damage
      && !take_number (&early_bonus, &text, -PV_MAX_ROUTINE, PV_MAX_ROUTINE, &attack->attack_bonus))
    take_number (&bonus, &text, -PV_MAX_ROUTINE, PV_MAX_ROUTINE, &attack->attack_bonus);
  take_damage (parser, attack, &text);
  piece.counted |= take_number (&repeated, &text, 1, PV_MAX_ROUTINE, &attack->blows);
  take_kind (&piece, &text);
  attack->name =
      title != NULL ? g_steal_pointer (&title) : find_name (parser, text, attack->blows > 1);
  if (attack->name != NULL && pv_pattern_test (&unnamed, attack->name))
    {
      g_clear_pointer (&attack->name, g_free);
      note (parser, PV_READ_WITH_REMARK);
    }
  piece.counted *= attack->blows;
  if (parser->instead || extra)
    attack->blows = 0;
  /* "2 punches +4, 2d4" */
  if (!parser->is_damage && attack->name == NULL && attack->has_damage && parser->pieces->len == 1
      && !(last = &g_array_index (parser->pieces, PvAttackPiece, 0).attack)->has_damage
      && !parser->instead)
    {
      last->damage = attack->damage;
      last->has_damage = true;
    }
  else if (attack->name != NULL || attack->has_damage)
    {
      piece.words = pv_text_to_line (start, (gssize)length);
      g_array_append_val (parser->pieces, piece);
    }
  if (further != NULL)
    read_piece (parser, further, strlen (further), true);
}

/* The length of the separator at @p, or 0. A plus sign parts "1 bite + hug", but neither
 * "1d6 + 1" nor "1d4 + poison". */
static gsize
separator_length (const Parser *parser, const char *start, const char *p)
{
  static PvPattern named_dice = { "^ \\+ (?:\\d+d\\d+ \\pL|\\d+-\\d+ \\(?\\pL|\\pL+ \\d+[-d]\\d)" };
  static PvPattern next_attack = {
    "^ (?!plus )(?:\\d (?:x )?)?\\pL[\\pL ]{2,30}(?:[-+]\\d+ )?\\(\\d*d\\d"
  };
  static PvPattern same_attack = { "^(?: ?[-+]\\d|x\\d)" };
  static PvPattern saved = { "\\b(?:save|js|jp)\\b(?:(?! o[ru] )[^()])*$" };
  static const char *const words[] = { " or ", " ou ", " and ", " et ", " & " };

  if (strchr (",;/", *p) != NULL)
    return pv_pattern_test (&same_attack, p + 1) ? 0 : 1;
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    if (g_ascii_strncasecmp (p, words[i], strlen (words[i])) == 0
        && !(i < 2 && pv_pattern_is_in (&saved, start, 0, p - start)))
      return strlen (words[i]);
  /* A list that has lost its line breaks: "claw (1d4) bite (1d6)". */
  if (*p == ' ' && p - start > 2 && p[-1] == ')' && g_ascii_isdigit (p[-2])
      && pv_pattern_test (&next_attack, p))
    return 1;
  if (strncmp (p, " + ", 3) == 0 && parser->is_damage && pv_pattern_test (&named_dice, p))
    return 3;
  if (strncmp (p, " + ", 3) == 0 && p > start && !parser->is_damage && !g_ascii_isdigit (p[-1])
      && p[3 + strspn (p + 3, "0123456789")] != '\0')
    return 3;
  return 0;
}

PvReading
pv_attack_text_read (GArray *pieces, const char *value, bool is_damage, GError **error)
{
  static PvPattern limb = { "^(?:\\d|" PV_LIMBS_PATTERN ")" };
  g_autofree char *text = g_strdup (value);
  PvReading reading = pv_reword (PV_PASSAGE_BLOWS, &text);
  Parser parser = { pieces, is_damage, pv_pattern_test (&any_dice, text), false, reading, error };
  const char *start = text;
  bool extra = false;
  int depth = 0;

  for (const char *p = text;; p++)
    {
      gsize length = *p != '\0' && depth == 0 ? separator_length (&parser, start, p) : 0;

      depth = MAX (depth + (*p == '(' || *p == '[') - (*p == ')' || *p == ']'), 0);
      if (length == 0 && *p != '\0')
        continue;
      read_piece (&parser, start, p - start, extra);
      if (*p == '\0')
        return parser.reading;
      parser.instead |= length == 4 && g_ascii_tolower (p[1]) == 'o';
      extra = length == 3 && p[1] == '+' && (is_damage || !pv_pattern_test (&limb, p + 3));
      start = p + length;
      p = start - 1;
    }
}

static void
append_attack (GString *text, const PvAttack *attack)
{
  g_autofree char *damage = attack->has_damage ? pv_dice_to_string (&attack->damage) : NULL;
  bool is_usual = attack->kind == pv_attack_kind_of (attack->name);

  if (text->len > 0)
    g_string_append (text, attack->blows > 0 ? ", " : " or ");
  if (attack->blows > 1)
    g_string_append_printf (text, "%d x ", attack->blows);
  g_string_append (text, attack->name);
  if (attack->attack_bonus != PV_UNSET)
    g_string_append_printf (text, " %+d", attack->attack_bonus);
  if (damage != NULL)
    g_string_append_printf (text, " (%s%s%s%s)", damage, attack->magic != 0 ? ", magic" : "",
                            is_usual ? "" : ", ",
                            is_usual ? "" : pv_enum_to_nick (PV_TYPE_WEAPON_KIND, attack->kind));
}

char *
pv_attack_text_write (const PvCreature *creature)
{
  GString *text = g_string_new (NULL);

  for (int instead = 0; instead <= 1; instead++)
    for (guint i = 0; i < creature->attacks->len; i++)
      if ((pv_creature_attack (creature, i)->blows == 0) == instead)
        append_attack (text, pv_creature_attack (creature, i));
  return g_string_free (text, FALSE);
}
