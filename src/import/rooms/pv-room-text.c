/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/rooms/pv-room-text.h"

#include "import/pv-tidy.h"

#define LONGEST_SENTENCE 1000
#define LONGEST_PARAGRAPH 1500
#define LONGEST_LINK 300
#define LONGEST_BOLD 60

typedef struct
{
  const char *source;
  GString *text;
  GArray *origins;
  GByteArray *marks;
  PvByteMarks style;
} Stripper;

/* Gives the bytes that were just added their @origin. */
static void
catch_up (Stripper *self, const char *origin)
{
  guint offset = (guint)(origin - self->source), from = self->marks->len;

  g_array_set_size (self->origins, (guint)self->text->len);
  g_byte_array_set_size (self->marks, (guint)self->text->len);
  for (guint i = from; i < self->text->len; i++)
    {
      g_array_index (self->origins, guint, i) = offset;
      self->marks->data[i] = self->style;
    }
}

static void
break_lines (Stripper *self, const char *origin, gsize count)
{
  while (self->text->len > 0 && strchr (" \t", self->text->str[self->text->len - 1]) != NULL)
    g_string_truncate (self->text, self->text->len - 1);
  catch_up (self, origin);
  while (self->text->len > 0
         && !g_str_has_suffix (self->text->str + self->text->len - MIN (self->text->len, 2),
                               count > 1 ? "\n\n" : "\n"))
    g_string_append_c (self->text, '\n');
  catch_up (self, origin);
}

/* Returns: past the mark at @p, or @p if it is none. The stars of "HD 2**" open nothing. */
static const char *
skip_mark (Stripper *self, const char *p, const char *end)
{
  static PvPattern link = {
    "^\\[(?=[^]]*\\]\\()|^\\]\\([^)\\s]*(?: \"[^\"]*\")?\\)|^\\[\\[|^\\]\\]"
  };
  bool after_word = p > self->source && g_ascii_isalnum (p[-1]);
  PvSpan groups[PV_PATTERN_GROUPS];

  if ((*p == '*' || *p == '_') && p[1] == *p)
    {
      if (self->style & PV_BYTE_BOLD || (!after_word && strchr (" ,;", p[2]) == NULL))
        self->style ^= self->style & PV_BYTE_HEADING ? 0 : PV_BYTE_BOLD;
      return p + 2;
    }
  if (*p == '`' || ((*p == '*' || *p == '_') && !(after_word && g_ascii_isalnum (p[1]))))
    return p + 1;
  if ((*p == '[' || *p == ']')
      && pv_pattern_find (&link, p, (PvSpan){ 0, MIN (end - p, LONGEST_LINK) }, 0, groups))
    return p + groups[0].end;
  return p;
}

static void
strip_words (Stripper *self, const char *p, const char *end)
{
  while (p < end)
    {
      const char *past = strchr ("*_`[]", *p) != NULL ? skip_mark (self, p, end) : p;
      char last = self->text->len > 0 ? self->text->str[self->text->len - 1] : '\n';
      gunichar c;

      if (past > p)
        {
          p = past;
          continue;
        }
      if (*p == '|' && last != '\n')
        g_string_append_c (self->text, '\t');
      else if (*p == '<' && g_str_has_prefix (p, "<br>"))
        {
          break_lines (self, p, 1);
          p += strlen ("<br");
        }
      else if (*p != '|')
        {
          p += *p == '\\' && g_ascii_ispunct (p[1]);
          c = g_utf8_get_char (p);
          if (c == U'—' && !g_ascii_isdigit (last))
            g_string_append (self->text, last == ' ' ? "- " : " - ");
          /* "Four 2-HD guards" */
          else if (c == '-' && g_ascii_isdigit (last) && g_str_has_prefix (p + 1, "HD"))
            g_string_append_c (self->text, ' ');
          else if (c != '*' && c != '\r' && !(c == ' ' && strchr (" \t\n", last) != NULL))
            pv_tidy_append (self->text, c);
        }
      catch_up (self, p);
      p = g_utf8_next_char (p);
    }
}

static void
strip_line (Stripper *self, const char *line, const char *end)
{
  static PvPattern opening = { "^[ >]*(?:(#{1,6} )|([-+*] (?!\\d))|([-:| ]*\\r?$))?" };
  PvSpan groups[PV_PATTERN_GROUPS];
  bool is_heading;

  pv_pattern_find (&opening, line, (PvSpan){ 0, end - line }, 0, groups);
  is_heading = !pv_span_is_empty (groups[1]);
  if (is_heading || !pv_span_is_empty (groups[2])
      || (line + groups[0].end == end && memchr (line, '|', end - line) == NULL))
    {
      self->style = 0;
      break_lines (self, line, 2);
    }
  self->style |= is_heading ? PV_BYTE_HEADING | PV_BYTE_BOLD : 0;
  strip_words (self, line + groups[0].end, end);
  self->style = is_heading ? 0 : self->style;
  break_lines (self, end, 1 + is_heading);
}

bool
pv_room_text_is_stop (const PvRoomText *self, gsize offset)
{
  static PvPattern shortened = {
    "(?:^|[^\\pL\\d])(?:vs?|no|(?<![cegps]\\.)pg?|cf|st|mr|lvl|niv|att?|dam|dmg|dég|mv|e\\.g|approx|env|[acdhp]\\.[acdpv](?<!c\\.p|p\\.p))$"
  };
  const char *p = self->text + offset, *next;

  if (*p == '\n' || (*p != '.' && *p != '!' && *p != '?'))
    return *p == '\n' && p[1] == '\n';
  next = p + 1 + strspn (p + 1, "\")");
  if (*next != ' ' && *next != '\n' && *next != '\0')
    return false;
  return !pv_tidy_starts_small (next + (*next != '\0'))
         && !(*p == '.'
              && pv_pattern_is_in (&shortened, self->text, offset - MIN (offset, 8), offset));
}

static GArray *
split_sentences (const PvRoomText *self)
{
  GArray *sentences = g_array_new (FALSE, FALSE, sizeof (PvSpan));
  PvSpan sentence = { 0, 0 };

  while (sentence.end < self->length)
    {
      gsize at = sentence.end++;

      if (sentence.end == self->length || pv_room_text_is_stop (self, at)
          || (at - sentence.start > LONGEST_SENTENCE && (guchar)self->text[at] < 0x80))
        {
          g_array_append_val (sentences, sentence);
          sentence.start = sentence.end;
        }
    }
  return sentences;
}

static void
clear_find (gpointer data)
{
  PvFind *self = data;

  g_clear_pointer (&self->creature, pv_creature_free);
  g_clear_pointer (&self->hazard, pv_power_free);
  if (self->lot != NULL)
    pv_record_free (&pv_lot_record, self->lot);
  g_free (self->found_as);
  g_free (self->key);
}

/* A whole sentence in bold sets off none of its words. */
static void
drop_long_bold (PvRoomText *self)
{
  for (gsize start = 0, end; start < self->length; start = end + 1)
    {
      for (end = start; self->marks[end] == PV_BYTE_BOLD;)
        end++;
      if (end - start > LONGEST_BOLD)
        memset (self->marks + start, 0, end - start);
    }
}

PvRoomText
pv_room_text (const char *source, PvFindCreature *find, gpointer data)
{
  Stripper stripper = { source, g_string_new (NULL), g_array_new (FALSE, FALSE, sizeof (guint)),
                        g_byte_array_new () };
  PvRoomText self = { source, .finds = g_array_new (FALSE, FALSE, sizeof (PvFind)), .find = find,
                      .data = data };

  for (const char *line = source, *end; *line != '\0'; line = end + (*end != '\0'))
    strip_line (&stripper, line, end = line + strcspn (line, "\n"));
  self.length = stripper.text->len;
  self.text = g_string_free (stripper.text, FALSE);
  self.origins = (guint *)(gpointer)g_array_free (stripper.origins, FALSE);
  self.marks =
      g_byte_array_free (g_byte_array_append (stripper.marks, (const guint8 *)"", 1), FALSE);
  drop_long_bold (&self);
  self.words = pv_tokens_split (self.text);
  self.sentences = split_sentences (&self);
  g_array_set_clear_func (self.finds, clear_find);
  return self;
}

void
pv_room_text_clear (PvRoomText *self)
{
  g_free (self->text);
  g_free (self->origins);
  g_free (self->marks);
  pv_tokens_clear (&self->words);
  g_array_unref (self->sentences);
  g_array_unref (self->finds);
}

PvSpan
pv_room_text_get_sentence (const PvRoomText *self, gsize offset)
{
  guint low = 0, high = self->sentences->len - 1;

  while (low < high)
    if (g_array_index (self->sentences, PvSpan, (low + high) / 2).end <= offset)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  return g_array_index (self->sentences, PvSpan, low);
}

gsize
pv_room_text_find_paragraph (const PvRoomText *self, gsize offset)
{
  gsize start = offset;

  while (start > 1 && offset - start < LONGEST_PARAGRAPH
         && !(self->text[start - 1] == '\n' && self->text[start - 2] == '\n'))
    start--;
  return start > 1 ? start : 0;
}

bool
pv_room_text_has (const PvRoomText *self, PvSpan span, PvByteMarks marks)
{
  for (gsize i = span.start; i < span.end; i++)
    if (self->marks[i] & marks)
      return true;
  return false;
}

void
pv_room_text_mark (PvRoomText *self, PvSpan span, PvByteMarks marks)
{
  for (gsize i = span.start; i < span.end; i++)
    self->marks[i] |= marks;
}

PvSpan
pv_room_text_to_source (const PvRoomText *self, PvSpan span)
{
  const char *last = self->source + self->origins[span.end - 1];

  return (PvSpan){ self->origins[span.start],
                   (*last != '\0' ? g_utf8_next_char (last) : last) - self->source };
}

void
pv_room_text_add (PvRoomText *self, PvSpan span, PvFind find)
{
  PvSpan source;

  if (pv_span_is_empty (span) || pv_room_text_has (self, span, PV_BYTE_TAKEN))
    {
      clear_find (&find);
      return;
    }
  /* One character of the source may have given several. */
  while (span.start > 0 && self->origins[span.start - 1] == self->origins[span.start])
    span.start--;
  while (span.end < self->length && self->origins[span.end] == self->origins[span.end - 1])
    span.end++;
  pv_room_text_mark (self, span, PV_BYTE_TAKEN | (find.creature != NULL ? PV_BYTE_NAMED : 0));
  source = pv_room_text_to_source (self, span);
  find.start = source.start;
  find.end = source.end;
  g_array_append_val (self->finds, find);
}

void
pv_room_text_add_lot (PvRoomText *room, PvSpan span, const PvLot *lot, bool is_sure)
{
  pv_room_text_add (
      room, span,
      (PvFind){ PV_FIND_LOT, .is_sure = is_sure, .lot = pv_record_copy (&pv_lot_record, lot) });
  pv_room_text_mark (room, span, is_sure ? PV_BYTE_TREASURE : 0);
}
