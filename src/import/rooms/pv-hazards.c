/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/rooms/pv-hazards.h"

#include "base/pv-text.h"
#include "import/powers/pv-clauses.h"
#include "import/powers/pv-save-or.h"
#include "import/rooms/pv-called-save.h"
#include "rules/pv-labels.h"
#include "rules/pv-rounds.h"
#include "rules/pv-rules-enums.h"

#include <glib/gi18n.h>

#define TITLE_WITHIN 300 /* bytes */
#define DICE "(?<![\\pL\\d]|\\(\\+)(\\d*d\\d+(?: ?[-+] ?\\d+(?![\\dd]))?|\\d+-\\d+)"
#define HARM                                                                                       \
  "(?:(?:hit\\s)?points?\\s|pts?\\.?\\s|hp\\s)?(?:of\\s|de\\s)?(?:(?!" PV_ABILITY_PATTERN          \
  ")\\pL+\\s)?(?:damage|dmg|dégâts?|dommages?|hp\\sloss)\\b"

#define OR_ELSE "\\)?(?:\\sagain)?,?\\s(?:or|ou|sinon|sous\\speine\\sd[e'])"
#define THE_SAVE                                                                                   \
  "(?:\\s(?:an?|their|the)\\ssave\\s(?:vs\\.?|versus|against)\\s\\pL+|\\s(?:a\\ssecond|another)\\ssav(?:e|ing\\sthrow))?"
#define ON_FAILURE "(?<!\\pL)(?:fail(?:s|ed|ing|ure)?|otherwh?ise|échec|échouen?t?|raté)(?!\\pL)"

static void
widen (PvSpan *span, PvSpan more)
{
  *span = pv_span_is_empty (*span)
              ? more
              : (PvSpan){ MIN (span->start, more.start), MAX (span->end, more.end) };
}

static bool
read_dice (const PvRoomText *room, PvSpan span, PvDice *dice)
{
  g_autofree char *text = pv_span_dup (span, room->text);

  return pv_dice_parse_damage (dice, text, NULL);
}

/* "for 1d6 hours", just after @words, which take it in. */
static void
read_duration (PvEffect *effect, const PvRoomText *room, gsize limit, PvSpan *words)
{
  static PvPattern lasts = {
    "^\\s(?:for|pendant|durant|pour)\\s(\\d*d\\d+(?:\\+\\d+)?|\\d+(?:-\\d+)?)\\s(" PV_TIME_UNITS ")"
  };
  PvSpan groups[PV_PATTERN_GROUPS];
  g_autofree char *dice = NULL;

  if (!pv_pattern_find (&lasts, room->text, (PvSpan){ words->end, limit }, words->end, groups))
    return;
  dice = pv_span_dup (groups[1], room->text);
  if (pv_rounds_parse (&effect->amount, dice, room->text + groups[2].start))
    widen (words, groups[0]);
}

/* "or fall asleep for 1d6 hours". Returns: whether @part starts with such words */
static bool
read_fate (PvPower *hazard, const PvRoomText *room, PvSpan part, PvSpan *words)
{
  static struct
  {
    const char *condition;
    PvPattern words;
  } fates[] = {
#define FATE(id, words)                                                                            \
  { id,                                                                                            \
    { "(?:^" OR_ELSE "|" ON_FAILURE THE_SAVE "[,:]?)\\s?(?:[\\pL']+\\s){0,3}?(?:" words            \
      ")\\pL*" } },
    FATE (NULL, "dies?\\b|death|kills\\b|killed|slain|mour|meur|mort") PV_FATES (FATE)
#undef FATE
  };
  PvSpan groups[PV_PATTERN_GROUPS];

  for (gsize i = 0; i < G_N_ELEMENTS (fates); i++)
    if (pv_pattern_find (&fates[i].words, room->text, part, part.start, groups))
      {
        PvEffect effect = { fates[i].condition != NULL ? PV_EFFECT_CONDITION : PV_EFFECT_KILL };

        widen (words, groups[0]);
        effect.condition =
            fates[i].condition != NULL ? pv_condition_kind_find (fates[i].condition, NULL) : NULL;
        if (effect.condition != NULL)
          read_duration (&effect, room, part.end, words);
        pv_items_append (&hazard->effects, &pv_effect_record, &effect);
        return true;
      }
  return false;
}

/* In "Pit (27-30)", they are rooms. */
static bool
is_range_of_keys (const PvRoomText *room, const PvSpan *groups)
{
  char *dash;
  gint64 low = g_ascii_strtoll (room->text + groups[1].start, &dash, 10);

  return groups[0].start == groups[1].start && groups[0].end == groups[1].end && *dash == '-'
         && (low * 3 > g_ascii_strtoll (dash + 1, NULL, 10) * 2
             || pv_room_text_has (room, groups[1], PV_BYTE_HEADING));
}

static bool
read_damage (PvPower *hazard, const PvRoomText *room, PvSpan sentence, PvSpan *words)
{
  static PvPattern damage = {
    "(?|" DICE "\\s" HARM "|(?<=take\\s|takes\\s|subit\\s|for\\s)(\\d+)\\s?" HARM
    "|(?:damage|dmg|dégâts)\\s?:?\\s(?:of\\s|de\\s)?" DICE "|(?<=\\()" DICE
    "(?=[),;])|(?<=\\sor\\s|\\sou\\s|take\\s|takes\\s|subir\\s|suffer\\s)" DICE
    "(?=\\s?(?:[.,;)]|$))|(?<=take\\s|further\\s|another\\s|additional\\s)" DICE
    "(?=\\sfrom\\s|\\s?[.,;])|\\bfall[^.;]{1,25}?\\sfor\\s" DICE
    "(?=\\s?(?:[.,;)]|$))|(?<=lose\\s|loses\\s|take\\s|takes\\s|perd\\s|perdre\\s|perdent\\s)" DICE
    "\\s?(?:hp|hit\\spoints|pv|points\\sde\\svie)\\b)"
  };
  static PvPattern more = {
    "^(?:\\sfrom\\sthe\\s\\pL+)?,?\\s(?:plus|and|\\+|et)\\s(?:another\\s|a\\sfurther\\s|an\\sadditional\\s)?(\\d+d\\d+)\\s(?:from\\b|" HARM
    ")(?![^.]*\\b(?:if|per|each|si|par)\\b)"
  };
  PvEffect effect = { PV_EFFECT_DAMAGE };
  PvSpan groups[PV_PATTERN_GROUPS];

  if (!pv_pattern_find (&damage, room->text, sentence, sentence.start, groups)
      || is_range_of_keys (room, groups) || !read_dice (room, groups[1], &effect.amount.dice)
      || pv_dice_is_zero (&effect.amount.dice))
    return false;
  widen (words, groups[0]);
  if (pv_pattern_find (&more, room->text, (PvSpan){ groups[0].end, sentence.end }, groups[0].end,
                       groups))
    {
      g_autofree char *first = pv_dice_to_string (&effect.amount.dice);
      g_autofree char *second = pv_span_dup (groups[1], room->text);
      g_autofree char *sum = g_strjoin ("+", first, second, NULL);
      PvDice both;

      if (pv_dice_parse (&both, sum, NULL))
        {
          effect.amount.dice = both;
          widen (words, groups[0]);
        }
    }
  pv_items_append (&hazard->effects, &pv_effect_record, &effect);
  return true;
}

/* "1d6 Constitution damage" takes no hit points: the victim bears a condition, with a charge for
 * each point. */
static bool
read_loss (PvPower *hazard, const PvRoomText *room, PvSpan sentence, PvSpan *words)
{
  static PvPattern loss = {
    "\\b(?:takes?|taking|los(?:es?|ing)|suffers?|or|perd\\pL*)\\s\\K(\\d*d\\d+|\\d)\\s(?:(?:points?|temporary|permanent|of|de)\\s|d'){0,3}(" PV_ABILITY_PATTERN
    ")"
  };
  PvSpan groups[PV_PATTERN_GROUPS];
  PvEffect effect = { PV_EFFECT_CONDITION };
  g_autoptr (PvConditionKind) kind = NULL;
  g_autofree char *amount = NULL, *name = NULL, *id = NULL;
  PvSaveCheck lowered;

  if (!pv_pattern_find (&loss, room->text, sentence, sentence.start, groups))
    return false;
  amount = pv_span_dup (groups[1], room->text);
  lowered = pv_called_save_find_ability (room, groups[2]);
  /* Translators: an ability. */
  name = g_strdup_printf (_ ("%s lost"), pv_label_of (PV_TYPE_SAVE_CHECK, (int)lowered));
  if (!pv_formula_parse_times (&effect.charges, amount, 1))
    return false;
  effect.condition = kind = pv_condition_kind_new (id = pv_power_make_id (name), name);
  kind->traits = PV_TRAIT_ADDS_UP;
  if (lowered == PV_SAVE_CHECK_STR)
    kind->strength = -1;
  else
    kind->lowers = lowered;
  widen (words, groups[0]);
  read_duration (&effect, room, sentence.end, words);
  pv_items_append (&hazard->effects, &pv_effect_record, &effect);
  return true;
}

/* The last thing in @part that may be a trap. Returns: (transfer full) (nullable) */
static char *
find_name (const PvRoomText *room, PvSpan part)
{
  static PvPattern trap = {
    "\\b(?:(?:(?:poison(?:ed|ous)?|spiked|falling|sleep(?:ing)?|scything|swinging)\\s)?(?:pits?|needles?|darts?|blades?|spikes|gas|spores|acid|"
    "lightning|thunderbolt|fireball|flames|boulder|deadfall|cave-in|collapse|rockfall|mallet|glyph|trapdoor|chute|pendulum|scythe|contact\\spoison|portcullis|mou?ld)"
    "|swinging\\s(?:ball|log|axe|hammer)s?|falling\\s(?:blocks?|stones?|rocks?|debris|ceiling|logs?)"
    "|(?:fosses?|aiguilles?|fléchettes?|dards?|lames?|pieux|gaz|acide|éclair|boule\\sde\\sfeu|flammes|éboulement|herse|glyphe|trappe)(?:\\sempoisonnée?s?)?"
    "|(trap(?:ped|s)?|hazard(?=:)|triggers(?!\\s(?:when|if|on)\\b)|déclenche|pi[èé]g(?:es?|ée?s?)))(?!\\pL)"
  };
  PvSpan groups[PV_PATTERN_GROUPS] = { { part.start, part.start } }, name = { 0 };
  bool is_trap = false;

  while (pv_pattern_find (&trap, room->text, part, groups[0].end, groups))
    {
      if (pv_room_text_has (room, groups[0], PV_BYTE_FIGURES))
        continue;
      is_trap = true;
      name = pv_span_is_empty (groups[1]) ? groups[0] : name;
    }
  if (!pv_span_is_empty (name))
    {
      g_autofree char *small =
          g_utf8_strdown (room->text + name.start, (gssize)(name.end - name.start));

      return g_strdelimit (pv_text_capitalise (small), "\n\t", ' ');
    }
  return is_trap ? g_strdup (_ ("Trap")) : NULL;
}

/* "1d6 from the fall", at the start of @part. Returns: (transfer full) (nullable) */
static char *
find_cause (const PvRoomText *room, PvSpan part)
{
  static PvPattern cause = { "^\\sfrom\\sthe\\s(?:(fall)\\b|\\pL+)" };
  PvSpan groups[PV_PATTERN_GROUPS];

  if (!pv_pattern_find (&cause, room->text, part, part.start, groups))
    return NULL;
  return pv_span_is_empty (groups[1]) ? find_name (room, groups[0]) : g_strdup ("Fall");
}

/* "Trap: Flame jet" on a line of its own, above a list of what it does.
 * Returns: (transfer full) (nullable) */
static char *
find_title (const PvRoomText *room, gsize offset)
{
  static PvPattern title = { "(?m)^(?:trap|piège) ?: ?(\\pL[\\pL' -]{2,40})$" };
  PvSpan groups[PV_PATTERN_GROUPS] = { { 0 } },
         part = { offset - MIN (offset, TITLE_WITHIN), offset }, name = { 0 };

  while (part.start > 0 && part.start < offset && room->text[part.start - 1] != '\n')
    part.start++;
  for (gsize from = part.start; pv_pattern_find (&title, room->text, part, from, groups);
       from = groups[0].end)
    name = groups[1];
  return pv_span_is_empty (name) ? NULL : pv_span_dup (name, room->text);
}

/* What sets it apart from another of its name. Returns: (transfer none) (nullable) */
static const char *
get_fate (const PvPower *hazard)
{
  const PvEffect *first = &hazard->effects.items[0];

  if (first->type == PV_EFFECT_KILL)
    return pv_label_of (PV_TYPE_SAVE, PV_SAVE_DEATH);
  return first->condition != NULL ? pv_condition_kind_get_label (first->condition) : NULL;
}

static void
name_hazard (PvPower *hazard, GHashTable *names, const char *kind)
{
  g_autofree char *name = g_hash_table_contains (names, kind) && get_fate (hazard) != NULL
                              ? g_strdup_printf ("%s (%s)", kind, get_fate (hazard))
                              : g_strdup (kind);
  guint others = GPOINTER_TO_UINT (g_hash_table_lookup (names, name));

  g_hash_table_insert (names, g_strdup (name), GUINT_TO_POINTER (others + 1));
  hazard->name = others > 0 ? g_strdup_printf ("%s %u", name, others + 1) : g_strdup (name);
  g_free (hazard->id);
  hazard->id = pv_power_make_id (hazard->name);
}

/* The sentence that follows @sentence, or nothing if that is only a clause. */
static PvSpan
get_next (const PvRoomText *room, PvSpan sentence)
{
  PvSpan next = pv_room_text_get_sentence (room, sentence.end);

  return next.start == sentence.end ? next : (PvSpan){ sentence.end, sentence.end };
}

/* "Save vs. poison. Failure means 1d8 damage", and "It does 2d6. A save avoids it". */
static bool
find_save_nearby (const PvRoomText *room, PvSpan sentence, PvCalledSave *save)
{
  static PvPattern failed = { ON_FAILURE };
  static PvPattern spares = {
    "^(?!.*\\dd\\d).*(?:\\b(?:hal[fv]|avoid|negat|dodge|moitié|demi)|évit)"
  };
  PvSpan before = pv_room_text_get_sentence (room, sentence.start - MIN (sentence.start, 1));
  PvSpan next = get_next (room, sentence);

  if (before.end == sentence.start
      && pv_pattern_is_in (&failed, room->text, sentence.start, sentence.end)
      && !pv_room_text_has (room, before, PV_BYTE_FIGURES))
    return pv_called_save_find (room, before, save);
  return pv_pattern_is_in (&spares, room->text, next.start, next.end)
         && !pv_room_text_has (room, next, PV_BYTE_FIGURES)
         && pv_called_save_find (room, next, save);
}

static bool
is_halved (const PvRoomText *room, PvSpan sentence, PvSpan words)
{
  static PvPattern halves = { "\\bhalf|\\bhalve|1/2|moitié|demi" };
  static PvPattern saved = { "^(?!.*\\dd\\d).*\\b(?:sav|succe|check|test|réussi)" };
  PvSpan next = get_next (room, sentence);

  return pv_pattern_is_in (
      &halves, room->text, words.start,
      pv_pattern_is_in (&saved, room->text, next.start, next.end) ? next.end : sentence.end);
}

static bool
tells_of_blows (const PvRoomText *room, PvSpan sentence)
{
  static PvPattern blow = {
    "\\b(?:bit(?:es?|ing)|claws?|atta(?:ck|qu)\\pL*|weapons?|swords?|wield\\pL*|hits?(?! points)|heal\\pL*|cures?|armes?|mord\\pL*)\\b"
  };

  return pv_pattern_is_in (&blow, room->text, sentence.start, sentence.end);
}

/* It comes of handling something, and no creature has a part in it. */
static bool
is_set_off (const PvRoomText *room, PvSpan sentence)
{
  static PvPattern deed = {
    "\\b(?:(?:touch|open|stepp|drink|pull|disturb|mov|remov|lift)ing|(?:who|that) (?:touch|open|step|drink|pull|disturb|move|remove|lift)\\pL*|is (?:touch|open|pull|disturb|mov|remov|lift)ed"
    "|(?:if|when) (?:an?|any) (?:character|PC|player) (?:enter|search|touch|open|drink|step)\\pL*|si un (?:personnage|PJ) (?:entre|fouille|touche|ouvre|boit)|quiconque (?:touche|ouvre|boit|marche|tire|déplace))\\b"
  };

  return pv_pattern_is_in (&deed, room->text, sentence.start, sentence.end)
         && !pv_room_text_has (room, sentence, PV_BYTE_NAMED) && !tells_of_blows (room, sentence);
}

/* With no save and no word for a trap, damage must be said to befall whoever comes. */
static bool
befalls_anyone (const PvRoomText *room, PvSpan sentence)
{
  static PvPattern victim = {
    "\\b(?:any(?:one|body)|everyone|someone|whoever|characters?|(?-i:P[CJ]s?)|victims?|(?:those|all) who|fall(?:s|ing)?(?! off)|quiconque|personnages?|ceux qui)\\b"
  };

  return pv_pattern_is_in (&victim, room->text, sentence.start, sentence.end)
         && !tells_of_blows (room, sentence);
}

/* "It attacks as a 3 HD monster", "THAC0 17". */
static void
read_blow (PvPower *hazard, const PvRoomText *room, PvSpan paragraph)
{
  static PvPattern strikes = {
    "(?|(?:attack|strike|attaque|frappe)\\pL*\\s(?:[\\pL ]{1,40}\\()?(?:as|like|by|comme)\\s[^.]{0,20}?(\\d\\d?)\\s?(?:HD|DV)|attacks\\s(?:at|with)\\s\\+(\\d\\d?)|(?<=\\()\\+(\\d\\d?)\\sto\\shit)|\\bTH?AC[0O]:?\\s(\\d\\d?)"
  };
  PvSpan groups[PV_PATTERN_GROUPS];

  if (!pv_pattern_find (&strikes, room->text, paragraph, paragraph.start, groups)
      || pv_room_text_has (room, groups[0], PV_BYTE_FIGURES))
    return;
  hazard->touch = true;
  hazard->to_hit.dice.bonus = pv_span_is_empty (groups[2])
                                  ? pv_span_to_int (groups[1], room->text)
                                  : pv_mirror (pv_span_to_int (groups[2], room->text));
}

/* "1d6 damage and retch for a turn", just after @words. */
static void
read_aftermath (PvPower *hazard, const PvRoomText *room, gsize limit, PvSpan *words)
{
  static PvPattern lasts = {
    "^,?\\s(?:and|et)\\s(?:(?:be|is|are|becomes?|être|est)\\s)?(\\pL{3,20})(?=\\s(?:for|pendant)\\s\\d[-+d\\d]*\\s" PV_TIME_UNITS
    ")"
  };
  PvSpan groups[PV_PATTERN_GROUPS];
  PvEffect effect = { 0 };
  g_autoptr (PvConditionKind) own = NULL;
  g_autofree char *name = NULL;

  if (!pv_pattern_find (&lasts, room->text, (PvSpan){ words->end, limit }, words->end, groups))
    return;
  own = pv_save_or_name_condition (&effect, name = pv_span_dup (groups[1], room->text));
  widen (words, groups[0]);
  read_duration (&effect, room, limit, words);
  pv_items_append (&hazard->effects, &pv_effect_record, &effect);
}

/* "1d4 darts hit for 1d3 each" is so many rolls. Returns: false if that is in doubt */
static bool
read_volley (PvPower *hazard, const PvRoomText *room, PvSpan sentence, PvSpan words)
{
  static PvPattern volley = {
    "(?<![\\pL\\d])(\\d+d\\d+(?:\\+\\d)?|\\d-\\d+|[2-9]|1\\d) (?:\\pL+ )?(?:darts|arrows|spears|spikes|bolts|blades|rocks|fléchettes|flèches|dards|pieux)\\b(?! (?:damage|dmg))"
  };
  static PvPattern each = {
    "\\b(?:each(?! (?:round|turn|time|character|person|PC|victim))|apiece|chacune?|(?:per|par) (?:dart|arrow|spear|spike|bolt|hit|fléchette|flèche|dard))\\b"
  };
  PvSpan groups[PV_PATTERN_GROUPS];
  PvDice count;

  if (hazard->effects.items[0].type != PV_EFFECT_DAMAGE
      || !pv_pattern_find (&volley, room->text, (PvSpan){ sentence.start, words.end },
                           sentence.start, groups)
      || !read_dice (room, groups[1], &count))
    return true;
  if (!pv_pattern_is_in (&each, room->text, groups[0].end, sentence.end)
      || pv_dice_highest_sum (&count) + count.bonus > PV_MAX_REPEAT)
    return count.n_terms == 0;
  hazard->repeat.dice = count;
  return true;
}

/* After a stat line, a saving throw or a blow is that creature's. */
static void
read_sentence (PvRoomText *room, PvSpan sentence, GHashTable *names)
{
  static PvPattern figures = { "\\d|sav|J[SP]|jet|sauveg|check|test|roll|" ON_FAILURE };
  static PvPattern worn = { "\\b(?:wearer|wielder|worn|porteur|porteuse)\\b" };
  static PvPattern harm = { "damage|dmg|hp|points|pv|dégât|dommage|fall" };
  static PvPattern falls = { "\\bfall(?:s|ing)?\\b(?! off| from the (?:ceiling|roof))" };
  g_autoptr (PvPower) hazard = NULL;
  g_autofree char *name = NULL;
  g_autofree char *text = NULL;
  g_autofree char *folded = NULL;
  PvSpan words = { 0 }, paragraph = sentence;
  PvCalledSave save = { 0 };
  bool is_after_figures, is_deed, is_sure;

  if (!pv_pattern_is_in (&figures, room->text, sentence.start, sentence.end)
      || pv_room_text_has (room, sentence, PV_BYTE_FIGURES))
    return;
  paragraph.start = MIN (
      sentence.start, pv_room_text_find_paragraph (room, MIN (sentence.start + 1, sentence.end)));
  hazard = pv_power_new ("trap");
  if (pv_called_save_find (room, sentence, &save))
    words = save.span;
  else
    find_save_nearby (room, sentence, &save);
  pv_called_save_take_category (room, paragraph.start, &save);
  if (!(save.call.allowed
        && (read_fate (hazard, room, (PvSpan){ MAX (words.end, sentence.start), sentence.end },
                       &words)
            || read_fate (hazard, room, sentence, &words)
            || read_loss (hazard, room, sentence, &words)))
      && !read_damage (hazard, room, sentence, &words))
    return;
  if (hazard->effects.items[0].type == PV_EFFECT_DAMAGE)
    read_aftermath (hazard, room, sentence.end, &words);
  name = find_cause (room, (PvSpan){ words.end, sentence.end });
  name = name != NULL ? name : find_name (room, (PvSpan){ paragraph.start, words.end });
  name = name != NULL ? name : find_name (room, sentence);
  name = name != NULL ? name : find_title (room, sentence.start);
  /* Bare dice in brackets may be anything. */
  if (name == NULL && !save.call.allowed
      && !pv_pattern_is_in (&harm, room->text, words.start, words.end))
    return;
  is_after_figures = pv_room_text_has (room, paragraph, PV_BYTE_FIGURES);
  is_deed = is_set_off (room, pv_room_text_get_sentence (room, sentence.start));
  if (!save.call.allowed)
    read_blow (hazard, room, is_after_figures ? sentence : paragraph);
  if (name == NULL && !is_deed
      && (is_after_figures
          || !(save.call.allowed || hazard->touch || befalls_anyone (room, sentence))))
    return;
  if (name == NULL && pv_pattern_is_in (&falls, room->text, sentence.start, sentence.end)
      && hazard->effects.items[0].type == PV_EFFECT_DAMAGE)
    name = g_strdup ("Fall");
  is_sure = name != NULL
            || !((!is_deed && pv_room_text_has (room, paragraph, PV_BYTE_NAMED))
                 || pv_pattern_is_in (&worn, room->text, paragraph.start, paragraph.end));

  is_sure &= read_volley (hazard, room, sentence, words);
  save.call.halves = save.call.allowed && hazard->effects.items[0].type == PV_EFFECT_DAMAGE
                     && is_halved (room, sentence, words);
  hazard->save.call = save.call;
  hazard->save.modifiers = (PvSaveModifiers){ { save.modifier }, save.modifier != 0 };
  hazard->count.any = true;
  text = pv_span_dup (sentence, room->text);
  folded = pv_clause_fold (text);
  hazard->tags = pv_clause_find_harms (folded);
  hazard->tags.known &= PV_TAG_BIT (PV_TAG_FIRE) | PV_TAG_BIT (PV_TAG_COLD)
                        | PV_TAG_BIT (PV_TAG_LIGHTNING) | PV_TAG_BIT (PV_TAG_ACID)
                        | PV_TAG_BIT (PV_TAG_GAS) | PV_TAG_BIT (PV_TAG_POISON);
  name_hazard (hazard, names, name != NULL ? name : _ ("Hazard"));
  if (pv_room_text_has (room, words, PV_BYTE_TAKEN) && save.call.allowed)
    words = save.span;
  pv_room_text_add (
      room, words,
      (PvFind){ PV_FIND_HAZARD, .is_sure = is_sure, .hazard = g_steal_pointer (&hazard) });
}

/* "Save or take 1d6, and save again or take 1d4" are two hazards, as are "1d4 damage, and save or
 * die". */
static void
read_clauses (PvRoomText *room, PvSpan sentence, GHashTable *names)
{
  static PvPattern joint = { "\\d.*\\b(?:and|then|after|et|puis|après)\\s(?:\\w+\\s){0,3}$" };
  static PvPattern harm = { DICE "\\s" HARM };
  static PvPattern or_else = { "^" OR_ELSE };
  PvCalledSave first, second;
  gsize cut = sentence.start;

  if (pv_called_save_find (room, sentence, &first))
    {
      if (pv_called_save_find (room, (PvSpan){ first.span.end, sentence.end }, &second)
          && pv_pattern_is_in (&joint, room->text, first.span.end, second.span.start))
        cut = second.span.start;
      else if (pv_pattern_is_in (&harm, room->text, sentence.start, first.span.start)
               && pv_pattern_is_in (&or_else, room->text, first.span.end, sentence.end))
        cut = first.span.start;
    }
  if (cut > sentence.start)
    read_sentence (room, (PvSpan){ sentence.start, cut }, names);
  read_sentence (room, (PvSpan){ cut, sentence.end }, names);
}

void
pv_hazards_find (PvRoomText *room)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  PvCalledSave save = { 0 };

  for (guint i = 0; i < room->sentences->len; i++)
    read_clauses (room, g_array_index (room->sentences, PvSpan, i), names);
  while (pv_called_save_find (room, (PvSpan){ save.span.end, room->length }, &save))
    pv_room_text_add (room, save.span,
                      (PvFind){ PV_FIND_SAVE, .is_sure = true, .save = save.call,
                                .save_modifier = save.modifier });
}
