/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/rooms/pv-told-powers.h"

#include "import/rooms/pv-called-save.h"

#include <glib/gi18n.h>

#define MOST_TOLD 100 /* sentences of a room, each of which looks at all its finds */

static bool
tells_of_a_power (const PvRoomText *room, PvSpan words)
{
  static PvPattern deed = {
    "\\b(?:(?:each|every|an?|successful)\\shit|(?:is|are|gets?|when|if)\\s(?:hit|struck|bitten|stung)|bites?|biting|stings?|gazes?|touch|breath(?:es)?|spits?|scream|shriek|wail|howl|song|stench"
    "|morsures?|mordu|piqûres?|regard|souffle|crache|cri|hurlement|chant|puanteur|chaque\\scoup)(?!\\pL)"
  };
  static PvPattern harm = {
    "\\d\\s?%\\s(?:chance|de\\schance|of\\s\\pL+ing)|\\b(?:paraly[sz]|petrif|pétrif|deafen|blind(?:s|ed)|stun(?:s|ned)|incapacitat|drains?\\b|assourdi|aveugl[eé]|étourdi)"
  };
  PvCalledSave save;

  return pv_pattern_is_in (&deed, room->text, words.start, words.end)
         && (pv_pattern_is_in (&harm, room->text, words.start, words.end)
             || pv_called_save_find (room, words, &save));
}

static bool
has_a_power (const PvCreature *creature)
{
  bool has_one = creature->nature->powers.count > 0 || creature->special != NULL
                 || (creature->nature->doubts & PV_DOUBT_POWERS);

  for (guint i = 0; i < creature->attacks->len; i++)
    has_one = has_one || pv_creature_attack (creature, i)->on_hit != NULL;
  return has_one;
}

/* Returns: (nullable): the last sure group that is named in @part, unless a hazard is read from its
 * last @sentence */
static PvCreature *
find_teller (const PvRoomText *room, PvSpan part, PvSpan sentence)
{
  const PvFind *last = NULL;

  part = pv_room_text_to_source (room, part);
  sentence = pv_room_text_to_source (room, sentence);
  for (guint i = 0; i < room->finds->len; i++)
    {
      const PvFind *find = pv_finds_get (room->finds, i);

      if (find->hazard != NULL && find->is_sure && find->end > sentence.start
          && find->start < sentence.end)
        return NULL;
      if (find->creature != NULL && find->is_sure && find->start >= part.start
          && find->end <= part.end && (last == NULL || find->start > last->start))
        last = find;
    }
  return last != NULL ? last->creature : NULL;
}

void
pv_told_powers_doubt (PvRoomText *room)
{
  int left = MOST_TOLD;

  for (guint i = 0; i < room->sentences->len && left > 0; i++)
    {
      PvSpan sentence = g_array_index (room->sentences, PvSpan, i), words = sentence;
      g_autofree char *passage = NULL;
      PvCreature *creature;

      for (gsize at = sentence.start; at < sentence.end; at++)
        words.start = room->marks[at] & PV_BYTE_FIGURES ? at + 1 : words.start;
      if (!tells_of_a_power (room, words))
        continue;
      left--;
      creature = find_teller (
          room,
          (PvSpan){ pv_room_text_find_paragraph (room, MIN (sentence.start + 1, sentence.end)),
                    sentence.end },
          sentence);
      if (creature != NULL && !has_a_power (creature))
        pv_creature_doubt (creature, PV_DOUBT_POWERS, passage = pv_span_dup (words, room->text),
                           _ ("The text seems to give it a power, which was not read."));
    }
}

void
pv_told_powers_doubt_asterisk (const char *text, const PvFind *find)
{
  static PvPattern starred = { "(?:\\dx\\K)?(?:\\pL{3,} \\d*d\\d+|\\pL{4,})(?=\\\\\\*)" };
  PvCreature *creature = find->creature;
  PvSpan groups[PV_PATTERN_GROUPS], line = find->figures;
  g_autofree char *words = NULL;

  line.end += strspn (text + line.end, "\\*");
  for (guint i = 0; i < creature->attacks->len; i++)
    if (pv_creature_attack (creature, i)->on_hit != NULL)
      return;
  if (find->group != PV_GROUP_STATED || creature->special != NULL
      || creature->nature->powers.count > 0
      || !pv_pattern_find (&starred, text, line, line.start, groups))
    return;
  words = pv_span_dup (groups[0], text);
  creature->special = g_strconcat (words, "*", NULL);
  pv_creature_doubt (
      creature, PV_DOUBT_POWERS, creature->special,
      _ ("An asterisk marks a power that the text does not give. Add it on the sheet."));
}
