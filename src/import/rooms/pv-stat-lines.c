/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/rooms/pv-stat-lines.h"

#include "import/doubts/pv-audit.h"
#include "import/powers/pv-save-or.h"
#include "import/pv-tidy.h"
#include "import/stat-block/pv-layout.h"
#include "import/stat-block/pv-splitter.h"
#include "import/stat-block/pv-to-creature.h"
#include "import/stat-block/pv-trait-lines.h"
#include "rules/pv-special-line.h"

#define LONGEST_STAT_LINE 2500
#define LONGEST_LEAD 200 /* before the first of the three figures */
#define NEIGHBOURS_WITHIN 120

/* One of the three figures that a creature has once. */
typedef struct
{
  PvSpan span;
  PvDoubts figure;
} Anchor;

#define anchor_at(anchors, index) (&g_array_index (anchors, Anchor, index))
#define THEN_NUMBER "\\.?\\s?[:=]?\\s{0,2}(?=[-+(\\[<]?\\s?\\d)"

static GArray *
find_anchors (const PvRoomText *room)
{
  static PvPattern figure = {
    "(?<![\\pL\\d])(?:((?:(?-i:A?AC|CA|Ac|[AC]\\.[CA])|armou?r\\sclass|classe\\sd'armure)" THEN_NUMBER
    "|(?:(?-i:AC)|armou?r):?\\s(?=(?:as\\s|like\\s)?(?:plate|chain|leather|unarmou?red)[,;.)+ ])|\\d+ ?(?-i:AC|CA)(?=/))"
    "|((?:HD|DV|H\\.D|D\\.V|hit\\sdi[c]?e|dés?\\sde\\svie)" THEN_NUMBER
    "|\\d+(?:[-+]\\d+)?\\s?(?:HD|DV)(?=(?:\\stotal|\\seach)?[,;)./]|[-+]\\d+/))"
    "|((?:hps?|pv|pdv|h\\.\\s?p|p\\.v|hit\\spoints|points\\sde\\svie)" THEN_NUMBER
    "|(?:(?<=\\()(?:\\d+(?:,|\\set|\\sand)\\s){1,20})?\\d+\\s?(?:hp|pv)(?=(?:\\seach|\\schacun)?[,;)/]| ?\\([\\d/]+ ?(?:HD|DV)\\))"
    "|(?<=\\sde\\s|\\savec\\s|\\swith\\s)\\d+\\s?(?:hp|pv)\\b)"
    "|(?<=\\()(?:CR|FP)\\s?(?=\\d[\\d/]*\\))|(\\d+(?:[-+]\\d)?\\s?(?-i:HD|DV)(?=\\s\\pL)))"
  };
  static PvPattern likeness = {
    "\\b(?:as|by|like|than|under|over|up to|comme|moins de|plus de)\\s(?:an?\\s|une?\\s)?$"
  };
  GArray *anchors = g_array_new (FALSE, FALSE, sizeof (Anchor));

  PV_FOR_EACH_MATCH (room, &figure, groups)
    {
      Anchor anchor = { groups[0], !pv_span_is_empty (groups[1]) ? PV_DOUBT_AC
                                   : !pv_span_is_empty (groups[2]) || !pv_span_is_empty (groups[4])
                                       ? PV_DOUBT_HD
                                   : !pv_span_is_empty (groups[3]) ? PV_DOUBT_HP
                                                                   : 0 };

      /* "It attacks as a 2 HD monster" */
      if (anchor.figure != PV_DOUBT_HD
          || !pv_pattern_is_in (&likeness, room->text, groups[0].start - MIN (groups[0].start, 16),
                                groups[0].start))
        g_array_append_val (anchors, anchor);
    }
  return anchors;
}

/* Whether a label starts at @p, with its value. */
static bool
is_label (const char *p)
{
  const char *end;
  const PvLabel *label = pv_topic_match_label (p, &end);
  bool is_brief;

  if (label == NULL || label->follows == PV_FOLLOWS_NOTHING || label->topic == PV_TOPIC_NOTES)
    return false;
  is_brief = end - p <= 4 && !pv_tidy_starts_small (p) && label->follows != PV_FOLLOWS_COLON;
  end += strspn (end, ". ");
  /* What a room says of its treasure is no part of a block. */
  if (label->topic == PV_TOPIC_OTHER && label->follows == PV_FOLLOWS_COLON
      && strcspn (end, "\n") > 24)
    return false;
  return (*end != '\0' && strchr (":\t+", *end) != NULL) || g_ascii_isdigit (end[*end == '\n'])
         || (is_brief && !pv_tidy_starts_small (end) && g_ascii_isupper (p[1]))
         || (label->follows == PV_FOLLOWS_WORDS && !pv_tidy_starts_small (p) && end - p > 4
             && g_ascii_isupper (*end));
}

/* The bracket that is open at @offset, within its sentence. Returns: @offset if none is */
static gsize
find_opening (const PvRoomText *room, gsize floor, gsize offset)
{
  int depth = 0;

  for (gsize at = offset;
       at-- > floor && offset - at < LONGEST_LEAD && !pv_room_text_is_stop (room, at);)
    {
      char c = room->text[at];

      depth += (c == ')' || c == ']') - (c == '(' || c == '[');
      if (depth < 0)
        return at;
    }
  return offset;
}

/* Labels may come before the first of the three: "Init +1; Atk bite; AC 12". */
static gsize
find_start (const PvRoomText *room, gsize floor, gsize offset)
{
  const char *text = room->text;
  gsize start = offset;

  for (gsize at = offset; at > floor && start - at < LONGEST_LEAD;)
    {
      bool starts_line = --at == 0 || text[at - 1] == '\n';

      if (text[at] != '\n'
          && (starts_line
              || (at > 1 && text[at - 1] == ' ' && strchr (":;,)", text[at - 2]) != NULL)))
        {
          if (is_label (text + at) && !g_str_has_prefix (text + at, "Level ")
              && !g_str_has_prefix (text + at, "Niveau "))
            start = at;
          else if (starts_line)
            break;
        }
      if (text[at] != '\n' && text[at + 1] != '\n' && pv_room_text_is_stop (room, at))
        break;
    }
  return start;
}

/* Whether the line at @line is more of a stat line, which has not ended a sentence. */
static bool
runs_on (const char *line)
{
  static PvPattern key = { "^\\d+[a-z]?[.):]\\s+(?-i)\\p{Lu}|^\\d+ (?-i)\\p{Lu}\\p{Ll}{2}" };
  gsize length = strcspn (line, "\n");

  if (line[-2] == '\n' || pv_pattern_is_in (&key, line, 0, length))
    return false;
  if (!g_unichar_isupper (g_utf8_get_char (line)) || strchr (",;:/+(", line[-2]) != NULL)
    return true;
  for (const char *p = line; (p = memchr (p, ',', line + length - p)) != NULL; p++)
    if (is_label (p + 1 + (p[1] == ' ')))
      return true;
  return false;
}

/* Where figures end that start at @start, at @limit at the latest. */
static gsize
find_end (const PvRoomText *room, gsize start, gsize limit)
{
  const char *text = room->text;
  int depth = 0;

  for (gsize at = start; at < limit; at++)
    {
      const char *next = text + at + 1 + strspn (text + at + 1, " \n"), *point;

      depth += (text[at] == '(' || text[at] == '[') - (text[at] == ')' || text[at] == ']');
      if (depth < 0)
        return at;
      if ((text[at] != '\n' && !pv_room_text_is_stop (room, at)) || is_label (next))
        continue;
      if (next[-1] == '\n' && is_label (text + start) && (start == 0 || text[start - 1] == '\n')
          && (point = pv_trait_line_find_end (next)) != NULL && point <= text + limit)
        at = point - text - 1;
      else if (text[at] == '\n' ? !runs_on (next) : depth == 0)
        return at;
    }
  return limit;
}

/* What stands just before the figures of the next creature is its name. */
static gsize
leave_name (const PvRoomText *room, gsize floor, gsize limit)
{
  static const char *const separators[] = { "\n", ". ", ";", " and ", " et ", "," };

  while (limit > floor && strchr (" \n(:,-", room->text[limit - 1]) != NULL)
    limit--;
  for (gsize i = 0; i < G_N_ELEMENTS (separators); i++)
    {
      const char *found =
          g_strrstr_len (room->text + floor, (gssize)(limit - floor), separators[i]);

      if (found != NULL)
        return found - room->text;
    }
  return limit;
}

/* "AC 5, or AC 4 with a shield" is one creature. */
static bool
starts_another (GArray *anchors, guint index, PvDoubts stated)
{
  const Anchor *anchor = anchor_at (anchors, index);

  return anchor->figure & stated && index + 1 < anchors->len && anchor[1].figure != anchor->figure
         && anchor[1].span.start - anchor->span.end <= NEIGHBOURS_WITHIN;
}

/* Or as many figures as only a stat line has, in a form that is not known. */
static bool
has_other_label (const PvRoomText *room, PvSpan span)
{
  static PvPattern other = {
    "(?<!\\pL)(?:#?att?a?c?k?s?|attaques?|d[ma]{0,2}g?e?|dég\\pL*|th?ac[0o]|mv|ml|xp|px|niveau|level)\\.?:?\\s?\\d|(?<!\\pL)d\\d|(?:\\d\\D++){3}\\d"
  };

  return pv_pattern_is_in (&other, room->text, span.start, span.end);
}

/* "(Trogs: AC 6" and "a shape is seen (iron golem, 8 HD", by what opens the brackets. */
static bool
names_itself (const PvRoomText *room, PvSpan opening)
{
  static PvPattern named = { "^\\((?-i:\\p{Lu})[\\pL ]+:\\s$" };
  const PvToken *outer = pv_tokens_find (&room->words, opening.start) - 1,
                *mark = pv_tokens_find (&room->words, opening.end) - 1;

  return pv_pattern_is_in (&named, room->text, opening.start, opening.end)
         || (mark > outer + 2 && pv_token_is_mark (mark, ",")
             && pv_token_is (mark - 1, PV_SENSE_BEAST) && !pv_token_is_capital (outer)
             && !pv_token_is (outer, PV_SENSE_BEAST | PV_SENSE_ROLE));
}

/* Reads the line of the anchor at *@index, and moves past its anchors. */
static PvStatLine
read_line (const PvRoomText *room, GArray *anchors, guint *index, gsize floor)
{
  const Anchor *first = anchor_at (anchors, *index), *last = first;
  PvStatLine line = { .opening = find_opening (room, floor, first->span.start) };
  bool in_brackets = line.opening < first->span.start;
  gsize limit = MIN (first->span.start + LONGEST_STAT_LINE, room->length);

  if (in_brackets && names_itself (room, (PvSpan){ line.opening, first->span.start }))
    {
      line.opening = first->span.start;
      in_brackets = false;
    }
  line.span.start = in_brackets ? line.opening + 1 : find_start (room, floor, first->span.start);
  line.opening = MIN (line.opening, line.span.start);
  line.span.end = find_end (room, in_brackets ? first->span.start : line.span.start, limit);
  if (line.span.end < first->span.end)
    line.span.end = find_end (room, line.opening = line.span.start = first->span.start, limit);
  line.span.end = MAX (line.span.end, first->span.end);
  for (; *index < anchors->len && anchor_at (anchors, *index)->span.start < line.span.end; ++*index)
    {
      const Anchor *anchor = anchor_at (anchors, *index);

      if (starts_another (anchors, *index, line.stated)
          && (anchor->figure != PV_DOUBT_HP || first->figure == PV_DOUBT_HP))
        {
          line.span.end = leave_name (room, last->span.end, anchor->span.start);
          break;
        }
      line.stated |= anchor->figure;
      last = anchor;
    }
  while (((guchar)room->text[line.span.end] & 0xC0) == 0x80)
    line.span.end++;
  return line;
}

/* Hit dice between a count and a name, and what brackets add after it. Moves past their anchors. */
static bool
read_prefix (const PvRoomText *room, GArray *anchors, guint *index, PvStatLine *line)
{
  static PvPattern prefix = {
    "^(?:(?:HD|DV)\\s?\\d+(?:[-+]\\d)?|\\d+(?:[-+]\\d)?\\s?(?:HD|DV))(?=\\s(?!monster|creature|créature|monstre|each|total|sword)\\pL{3})"
  };
  const Anchor *anchor = anchor_at (anchors, *index);
  const PvToken *word = pv_tokens_find (&room->words, anchor->span.start);
  bool goes_on = *index + 1 < anchors->len && anchor[1].figure != anchor->figure
                 && anchor[1].span.start < pv_room_text_get_sentence (room, anchor->span.start).end;
  PvSpan groups[PV_PATTERN_GROUPS];

  if (!(pv_token_is (word - 1, PV_SENSE_COUNT | PV_SENSE_INDEFINITE))
      || (goes_on && strchr ("([", room->text[anchor[1].span.start - 1]) == NULL)
      || !pv_pattern_find (&prefix, room->text, (PvSpan){ anchor->span.start, room->length },
                           anchor->span.start, groups))
    return false;
  *line = (PvStatLine){ groups[0], groups[0].start, PV_DOUBT_HD, .comes_first = true };
  ++*index;
  if (goes_on)
    {
      PvStatLine more = read_line (room, anchors, index, groups[0].end);

      line->rest = more.span;
      line->stated |= more.stated;
    }
  return true;
}

/* "un troll de 40 pv" */
static bool
read_suffix (const PvRoomText *room, GArray *anchors, guint index, PvStatLine *line)
{
  const Anchor *anchor = anchor_at (anchors, index);
  const PvToken *link = pv_tokens_find (&room->words, anchor->span.start) - 1;

  if (anchor->figure != PV_DOUBT_HP || !g_ascii_isdigit (room->text[anchor->span.start])
      || !pv_token_is (link, PV_SENSE_GOVERNS) || !pv_token_is_plain (link - 1)
      || (index + 1 < anchors->len && anchor[1].figure != anchor->figure
          && anchor[1].span.start < pv_room_text_get_sentence (room, anchor->span.start).end)
      || room->find (link[-1].text, room->data) == NULL)
    return false;
  *line = (PvStatLine){ anchor->span, link->start, PV_DOUBT_HP };
  return true;
}

/* "(iron golem, 8 HD)", "Rats (3), hp 2, 2, 1", "(2nd level fighter, hp 9)" */
static bool
follows_name (const PvRoomText *room, PvDoubts figure, gsize offset)
{
  static PvPattern described = { "\\(\\pL[\\pL -]+, $" };
  static PvPattern counted = {
    "\\pL \\((?:[x×]?\\d+(?:\\)[,:]?|[,;])|[^().;]{0,30}\\b(?:level|lvl|niveau)\\b[^().;]{0,30}[,;]) $"
  };
  gsize floor = offset - MIN (offset, NEIGHBOURS_WITHIN);

  return figure != PV_DOUBT_AC
         && (pv_pattern_is_in (&described, room->text, floor, offset)
             || (figure != PV_DOUBT_HD && pv_pattern_is_in (&counted, room->text, floor, offset)));
}

GArray *
pv_stat_lines_find (const PvRoomText *room)
{

  static PvPattern amends = {
    "^\\((?:(?:same |stats )?(?:as )?above|same(?: stats| statistics| figures)?,? (?:but|except|with)|idem|comme ci-dessus|mêmes (?:caractéristiques|stats))\\b"
  };
  g_autoptr (GArray) anchors = find_anchors (room);
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (PvStatLine));
  gsize floor = 0;

  for (guint i = 0; i < anchors->len;)
    {
      gsize first = anchor_at (anchors, i)->span.start;
      PvStatLine line;
      bool is_suffix = read_suffix (room, anchors, i, &line);
      bool is_lone;

      if (is_suffix)
        i++;
      else if (!read_prefix (room, anchors, &i, &line))
        line = read_line (room, anchors, &i, floor);
      is_lone = (line.stated & (line.stated - 1)) == 0 && !line.comes_first && !is_suffix;

      line.has_more = has_other_label (room, line.span);
      /* One figure alone is a word of a sentence, unless it opens a bracket, follows a name,
       * or amends figures above. */
      line.amends = pv_pattern_is_in (&amends, room->text, line.opening, first);
      if (line.amends)
        line.span.start = first;
      else if (is_lone && first != line.opening + 1 && !follows_name (room, line.stated, first)
               && !(line.stated != PV_DOUBT_HP && line.has_more))
        continue;
      g_array_append_val (lines, line);
      floor = MAX (line.span.end, line.rest.end);
    }
  return lines;
}

static bool
was_read_as_blows (const PvBlock *block, const char *words)
{
  for (guint i = 0; i < block->entries->len; i++)
    if (pv_block_entry (block, i)->tail_is_read
        && g_str_has_prefix (words, pv_block_entry (block, i)->tail))
      return true;
  return false;
}

/* A stat line is short, and what it says in words may decide the fight. On the special line they
 * stay in sight, and withhold the forecast's verdict. Armour and treasure decide nothing. */
static void
keep_words (PvCreature *creature, const PvBlock *block)
{
  static PvPattern worded = { "(?-i)\\p{Ll}{3}" };
  static PvPattern gear = {
    "^(?:(?:AC|CA|leather|chain|mail|plate|shield|armou?r|cuir|mailles|bouclier|and|et)\\W*)+$|\\d ?(?:[cegps]p|p[oa])\\b"
  };
  static PvPattern last_mark = { "(?:;[^;]*\\d ?(?:[cegps]p|p[oa])\\b[^;]*)?[ ,;]*$" };
  g_autoptr (GPtrArray) lines =
      pv_tidy_split (creature->unread != NULL ? creature->unread : "", '\n');

  for (guint i = 0; i < lines->len; i++)
    {
      g_autofree char *words = pv_pattern_replace (&last_mark, lines->pdata[i], "");

      if (pv_pattern_test (&worded, words)
          && (creature->special == NULL || strstr (creature->special, words) == NULL)
          && (pv_special_line_find_topics (words) != 0
              || !(was_read_as_blows (block, lines->pdata[i]) || pv_pattern_test (&gear, words))))
        pv_audit_add_special (creature, words);
    }
}

PvCreature *
pv_stat_line_read (const PvStatLine *line, const PvRoomText *room, const char *title)
{
  static PvPattern dotted = {
    "(?<![\\pL.])(?|(A)\\.(C)|(C)\\.(A)|(D)\\.(V)|(P)\\.(V)|(H)\\.([DP]))\\b\\.?"
  };
  static PvPattern number_first = { "^((?:\\d+(?:,|\\set|\\sand)\\s)*\\d+)\\s?(hp|pv)\\b" };
  g_autofree char *own = pv_span_dup (line->span, room->text);
  g_autofree char *next = pv_span_dup (
      pv_room_text_get_sentence (room, pv_room_text_get_sentence (room, line->span.end - 1).end),
      room->text);
  g_autofree char *written = pv_save_or_extend (own, next);
  g_autofree char *plain = pv_pattern_replace (&dotted, written, "\\1\\2");
  g_autofree char *figures = pv_pattern_replace (&number_first, plain, "\\2 \\1");
  g_autofree char *text = g_strdup_printf (
      "X: %s%s%.*s", figures, line->stated == PV_DOUBT_HD || line->comes_first ? "; " : "",
      (int)(line->rest.end - line->rest.start), room->text + line->rest.start);
  g_autofree char *straight = pv_layout_straighten (text);
  g_autoptr (GPtrArray) blocks = pv_split_blocks (straight, 1);
  PvBlock *block = blocks->len > 0 ? blocks->pdata[0] : NULL;
  PvCreature *creature;

  if (block == NULL)
    return NULL;
  g_free (block->name);
  block->name = g_strdup (title);
  block->name_doubtful = false;
  if ((creature = pv_block_to_creature (block, false, NULL)) != NULL)
    keep_words (creature, block);
  return creature;
}
