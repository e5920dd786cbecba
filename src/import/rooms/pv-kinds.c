/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/rooms/pv-kinds.h"

#include <glib/gi18n.h>

#define MOST_DICE_OF_A_PERSON 4
#define SENTENCES_ABOUT_IT 3

/* What opens the words that say what it is: after its figures, or after a pronoun. */
#define IT_IS                                                                                                                              \
  "(?:^\\)?[,:]|\\b(?:they|it|s?he|these|which|who)(?:'s|'re| is| are)|(?<!\\pL)(?:c'est|(?:ce|ils|elles|qui) sont|(?:il|elle|qui) est)) " \
  "(?:(?:an?|all|une?|des|tous) )?(?:(?!(?:not|no|never|pas|of|by|to|with|from|de|par|like|comme|and|et)\\b)[\\pL-]+,? ){0,3}?"
#define UNDEAD "(?:undeads?|morte?s?-vivante?s?)(?![\\pL-]| (?:hunter|slayer|killer))"
#define CONSTRUCT "(?:constructs?|automat(?:ons?|a|es?)|golems?|statues?|robots?)\\b"

/* Spells that hold or charm a person need the tag. A class gives it, and a bestiary's kin lend
 * theirs. */
static bool
is_person (const PvCreature *creature, const PvSubject *subject, const PvRoomText *room,
           const PvStatLine *line)
{
  static PvPattern human = {
    "(?<![\\pL-])(?:humans?|humaine?s?|(?:wo)?m[ae]n|people|hommes?|femmes?|gens|villagers?|villageois)(?![\\pL-])"
  };
  const PvToken *end = pv_tokens_find (&room->words, line->opening), *past;
  bool is_armed = false;

  if (!pv_tags_is_empty (&creature->nature->tags) || creature->character_class != PV_UNSET
      || (creature->size != PV_UNSET && creature->size > PV_SIZE_MEDIUM)
      || (creature->hit_dice != NULL
          && g_ascii_strtoll (creature->hit_dice, NULL, 10) > MOST_DICE_OF_A_PERSON))
    return false;
  /* "Grull, an ogre" */
  for (const PvToken *word = subject->first; word < MAX (end, subject->end); word++)
    {
      const PvCreature *kin = pv_token_is_plain (word)
                                  ? pv_mention_find_name (word, &past, room->find, room->data)
                                  : NULL;

      if (pv_token_is (word, PV_SENSE_BEAST | PV_SENSE_UNLIKE)
          || (kin != NULL && kin->nature->tags.known != PV_TAG_BIT (PV_TAG_PERSON)))
        return false;
    }
  for (guint i = 0; i < creature->attacks->len; i++)
    is_armed |= pv_creature_attack (creature, i)->kind != PV_WEAPON_NATURAL;
  return pv_pattern_is_in (&human, room->text, subject->first->start, subject->end[-1].end)
         || (is_armed
             && (pv_subject_is_proper (subject)
                 || pv_token_is (subject->name_end - 1, PV_SENSE_ROLE)));
}

/* From the end of its figures, until another creature is named in bold. */
static PvSpan
find_description (const PvRoomText *room, const PvStatLine *line)
{
  static PvPattern other = { "\\n\\n|\\([^)]*\\b(?-i:AC|CA|HD|DV)|\\d(?-i:AC|HD)" };
  PvSpan words = { line->span.end, line->span.end }, groups[PV_PATTERN_GROUPS];

  for (int i = 0; i < SENTENCES_ABOUT_IT && words.end < room->length; i++)
    words.end = MAX (words.end, pv_room_text_get_sentence (room, words.end).end);
  if (pv_pattern_find (&other, room->text, words, words.start, groups))
    words.end = groups[0].start;
  for (gsize at = words.start; at < words.end; at++)
    if (room->marks[at] & PV_BYTE_BOLD)
      words.end = at;
  return words;
}

void
pv_kinds_give (PvCreature *creature, const PvSubject *subject, const PvRoomText *room,
               const PvStatLine *line)
{
  static PvPattern undead = { IT_IS UNDEAD }, named_undead = { "(?<!\\pL)" UNDEAD };
  static PvPattern construct = {
    IT_IS
    "(?:" CONSTRUCT
    "|(?:made (?:out |entirely )?(?:of|from)|faite?s? (?:de |d'|en )) ?(?:metal|iron|steel|bronze|brass|stone|clay|wood|métal|fer|acier|pierre|argile|bois)\\b)"
  };
  static PvPattern named_construct = { "(?<!\\pL)" CONSTRUCT };
  static PvPattern towers = {
    IT_IS "(?:(?:[89]|[1-9]\\d)[ -]?(?:ft\\.?|feet|foot|') (?:tall|high)|haute?s? de [3-9] ?m)"
  };
  PvSpan said = find_description (room, line);
  bool is_bare = pv_tags_is_empty (&creature->nature->tags);
  PvTags kin_tags = subject->kin != NULL ? subject->kin->nature->tags : (PvTags){ 0 };

  if (pv_pattern_is_in (&undead, room->text, said.start, said.end)
      || pv_pattern_is_in (&named_undead, room->text, subject->first->start, subject->end[-1].end))
    {
      PvSheet *nature = pv_creature_edit_nature (creature);

      if (is_bare && pv_tags_has (&kin_tags, PV_TAG_UNDEAD))
        {
          nature->tags = kin_tags;
          if (g_strcmp0 (creature->hit_dice, subject->kin->hit_dice) == 0)
            nature->turn_as = subject->kin->nature->turn_as;
        }
      nature->tags.known =
          (nature->tags.known & ~PV_TAG_BIT (PV_TAG_PERSON)) | PV_TAG_BIT (PV_TAG_UNDEAD);
    }
  else if (is_bare
           && (pv_pattern_is_in (&construct, room->text, said.start, said.end)
               || ((kin_tags.known & ~PV_TAG_BIT (PV_TAG_CONSTRUCT)) == 0
                   && pv_pattern_test (&named_construct, creature->name))))
    pv_creature_edit_nature (creature)->tags = PV_TAGS (PV_TAG_CONSTRUCT);
  else if (!pv_pattern_is_in (&towers, room->text, said.start, said.end)
           && is_person (creature, subject, room, line))
    {
      pv_creature_edit_nature (creature)->tags = PV_TAGS (PV_TAG_PERSON);
      pv_creature_remark (creature, _ ("Its kind is not given: it was taken for a person."));
    }
}
