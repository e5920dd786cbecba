/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/rooms/pv-named-groups.h"

#include "base/pv-text.h"
#include "import/rooms/pv-callings.h"
#include "import/rooms/pv-group.h"
#include "import/rooms/pv-names.h"

#include <glib/gi18n.h>

#define STEM_LENGTH 4 /* bytes that a singular and its plural share */

/* A "giant spore" is no "giant statue". */
static const char *
get_stem (const PvMention *self)
{
  return self->name[pv_token_is (self->name, PV_SENSE_SIZE) && self->name + 1 < self->name_end]
      .text;
}

static bool
is_same_creature (const PvMention *a, const PvMention *b)
{
  bool has_stranger =
      a->creature == pv_names_get_stranger () || b->creature == pv_names_get_stranger ();
  const char *one = get_stem (a), *other = get_stem (b);

  return has_stranger
             ? g_ascii_strncasecmp (one, other,
                                    MIN (MIN (strlen (one), strlen (other)), STEM_LENGTH))
                       == 0
                   && (a->creature == b->creature || a->name_end - a->name == b->name_end - b->name)
             : a->creature == b->creature;
}

/* In "4 goblin huts", the creature's name is only an adjective. */
static bool
only_qualifies (const PvMention *self)
{
  return !pv_token_is_plural (self->name_end - 1) && pv_token_is_plural (self->name_end)
         && !pv_token_is (self->name_end, PV_SENSE_ROLE);
}

/* Its whole name runs from @first up to @end. */
static bool
lacks_count (const PvMention *self, const PvRoomText *room, const PvToken *first,
             const PvToken *end)
{
  if (pv_group_is_in_each (room, self->first))
    return true;
  if (!self->is_counted)
    return pv_token_is_plural (self->name)
           || (pv_token_is_plural (end - 1)
               && !pv_token_is (end - 2, end - 2 > first ? PV_SENSE_OF : 0));
  /* "(2) orc" may be the second of a list. */
  return room->text[self->first->start] == '(' && self->count.bonus > 1
         && !pv_token_is_plural (self->name_end - 1) && !pv_token_is_plural (end - 1);
}

/* Returns: (transfer full) */
static PvCreature *
make_found (const PvMention *self, const PvRoomText *room)
{
  PvCreature *creature = pv_creature_copy (self->creature);
  const PvToken *first = self->name,
                *end = self->name_end
                       + (self->end > self->name_end && pv_token_is_plain (self->name_end));
  g_autofree char *noun = pv_tokens_join (self->name, self->name_end);
  g_autofree char *key = pv_tokens_make_key (noun), *own = pv_tokens_make_key (creature->name);
  g_autofree char *name = NULL;

  while (first > self->first && pv_token_is_plain (first - 1) && !pv_presence_is_state (first - 1)
         && !pv_mention_is_more (first - 1))
    first--;
  /* "gardes du corps hobgobelins" */
  if (first > self->first && pv_token_is (first - 1, PV_SENSE_OF))
    first = self->name;
  name = pv_tokens_join (first, end);
  pv_creature_edit_nature (creature)->doubts &= ~(PV_DOUBT_COUNT | PV_DOUBT_NAME);
  pv_group_set_count (creature, self->is_counted ? &self->count : NULL);
  if (creature->hit_points->len > 1)
    g_array_set_size (creature->hit_points, 0);
  if (self->creature == pv_names_get_stranger ())
    {
      pv_group_doubt_figures (creature, name);
      pv_group_name_in_singular (creature, pv_text_check_name (name, NULL) ? name : noun);
    }
  else if (first < self->name || end > self->name_end
           || (pv_group_has_words (own, key) && !g_str_equal (own, key)))
    {
      g_autofree char *words =
          pv_span_dup (pv_room_text_get_sentence (room, first->start), room->text);
      bool is_near = !g_str_equal (own, key) && pv_group_has_words (own, key);
      /* A shaman, a chief or a giant is seldom one of the rank and file. */
      bool is_ranked = (end > self->name_end
                        && (pv_token_is (self->name_end, PV_SENSE_RANK)
                            || pv_names_is_kind (self->name_end, room) || only_qualifies (self)))
                       || self->kind == PV_MENTION_UNLIKELY;

      pv_creature_doubt (creature, is_near || is_ranked ? PV_DOUBT_AC | PV_DOUBT_HD : 0, words,
                         _ ("Its figures are those of “%s”."), self->creature->name);
      if ((!is_near || is_ranked) && pv_text_check_name (name, NULL))
        pv_group_name_in_singular (creature, name);
    }
  if (lacks_count (self, room, first, end))
    pv_group_doubt_count (creature, room, first->start,
                          _ ("The text does not say how many there are."));
  return creature;
}

/* Returns: (transfer none) (nullable): the stated group of which @mention speaks */
static PvCreature *
find_stated (const PvRoomText *room, guint n_stated, const PvMention *mention)
{
  g_autofree char *noun = pv_tokens_join (mention->name, mention->name_end);
  g_autofree char *key = pv_tokens_make_key (noun);
  PvCreature *found = NULL;

  for (guint i = 0; i < n_stated; i++)
    {
      PvCreature *creature = pv_finds_get (room->finds, i)->creature;
      g_autofree char *name = pv_tokens_make_key (creature->name);

      if (g_str_equal (name, key))
        return creature;
      found = found == NULL && pv_group_has_words (name, key) ? creature : found;
    }
  return found;
}

/* The mention that best tells of the same creature as @named. */
static const PvNamed *
find_chief (GArray *all, const PvNamed *named)
{
  const PvNamed *chief = NULL;

  for (const PvNamed *other = &g_array_index (all, PvNamed, 0);
       other < &g_array_index (all, PvNamed, all->len); other++)
    if (is_same_creature (&other->mention, &named->mention)
        && (chief == NULL || other->weight > chief->weight))
      chief = other;
  return chief;
}

/* "Ten thieves drink here. 10 Guards: AC 7" are the same people. */
static bool
has_stated_count (const PvRoomText *room, guint n_stated, const PvDice *count)
{
  g_autofree char *number = pv_dice_to_string (count);

  for (guint i = 0; i < n_stated; i++)
    if (g_strcmp0 (pv_finds_get (room->finds, i)->creature->appearing, number) == 0)
      return true;
  return false;
}

static bool
has_stated_rank (const PvRoomText *room, guint n_stated, const PvToken *rank)
{
  return find_stated (room, n_stated, &(PvMention){ .name = rank, .name_end = rank + 1 }) != NULL;
}

/* Whether @other, which is of the same creature, gives them another number than @chief does. */
static bool
disagrees (const PvNamed *chief, const PvNamed *other, const PvRoomText *room)
{
  const PvMention *it = &other->mention;

  if (other == chief
      || it->end > it->name_end + (it->is_counted && !pv_token_is_plain (it->name_end)) * 3)
    return false;
  if (pv_mention_is_more (it->first) || pv_mention_is_more (it->first + 1)
      || pv_mention_is_more (it->first - 1))
    return !pv_presence_is_denied (it, room);
  if (other->weight & PV_PRESENCE_COUNTED)
    return !pv_dice_equal (&it->count, &chief->mention.count)
           || pv_mention_is_more (chief->mention.first + 1);
  return other->weight > 0
         && (chief->mention.is_counted
                 ? other < chief && pv_token_is (it->first, PV_SENSE_INDEFINITE)
                 : pv_token_is_plural (it->name_end - 1));
}

static void
doubt_other_counts (PvCreature *creature, GArray *all, const PvNamed *chief, const PvRoomText *room)
{
  for (guint i = 0; i < all->len && !(creature->nature->doubts & PV_DOUBT_COUNT); i++)
    {
      const PvNamed *other = &g_array_index (all, PvNamed, i);

      if (is_same_creature (&other->mention, &chief->mention) && disagrees (chief, other, room))
        pv_group_doubt_count (creature, room, other->mention.first->start,
                              _ ("The text gives several numbers of them."));
    }
}

/* One mention that puts it in the room is enough. */
static void
doubt_presence (PvCreature *creature, GArray *all, const PvNamed *named, const PvRoomText *room)
{
  if (pv_tags_has (&creature->nature->tags, PV_TAG_PERSON)
      && pv_presence_is_captive (&named->mention, room))
    {
      pv_group_doubt_count (creature, room, named->mention.first->start,
                            _ ("It is held captive, and may be no foe."));
      return;
    }
  for (guint i = 0; i < all->len; i++)
    {
      const PvNamed *other = &g_array_index (all, PvNamed, i);

      if (other->weight > 0 && is_same_creature (&other->mention, &named->mention)
          && pv_presence_is_certain (&other->mention, other->weight, room))
        return;
    }
  pv_group_doubt_count (creature, room, named->mention.first->start,
                        _ ("The text may only speak of it, and not put it in the room."));
}

/* Under a label, a stat line may be of anyone whom the text has named. */
static bool
are_all_in_brackets (const PvRoomText *room, guint n_stated)
{
  for (guint i = 0; i < n_stated; i++)
    {
      gsize start = pv_finds_get (room->finds, i)->figures.start;

      if (start == 0 || room->source[start - 1] != '(')
        return false;
    }
  return true;
}

static bool
are_all_single (const PvRoomText *room, guint n_stated)
{
  for (guint i = 0; i < n_stated; i++)
    if (pv_finds_get (room->finds, i)->creature->appearing != NULL
        || pv_finds_get (room->finds, i)->creature->nature->doubts & PV_DOUBT_COUNT)
      return false;
  return true;
}

/* "Orsk sleeps here", where the document gives his figures. */
static bool
is_someone_who_acts (const PvNamed *named)
{
  const PvMention *it = &named->mention;

  return named->weight & PV_PRESENCE_ACTS && it->creature != pv_names_get_stranger ()
         && it->first == it->name && it->end == it->name_end && it->name->sense == 0
         && pv_token_is_capital (it->name) && !pv_token_is_plural (it->name_end - 1)
         && !pv_token_is (it->first - 1, PV_SENSES_OF_DETERMINERS)
         && !pv_token_is_plain (it->first - 1);
}

/* "A **mire wisp** lurks here" */
static bool
is_bold_actor (const PvNamed *named)
{
  const guint all = PV_PRESENCE_BOLD | PV_PRESENCE_INTRODUCED | PV_PRESENCE_ACTS;

  return (named->weight & all) == all && pv_token_is (named->mention.first, PV_SENSE_INDEFINITE);
}

/* Beside stat lines, it takes more to be a group of its own. */
static bool
stands_beside (const PvNamed *named, const PvRoomText *room, guint n_stated)
{
  const PvMention *it = &named->mention;
  bool is_stranger = it->creature == pv_names_get_stranger ();

  if (named->is_likened || is_someone_who_acts (named) || is_bold_actor (named))
    return true;

  if (is_stranger && !pv_token_is (it->name_end - 1, PV_SENSE_BEAST)
      && !pv_token_is_mark (it->end, "("))
    return it->is_counted && pv_token_is_plural (it->name_end - 1)
           && are_all_single (room, n_stated);
  if (it->is_counted)
    return !has_stated_count (room, n_stated, &it->count);
  return !is_stranger && pv_token_is (it->first, PV_SENSE_INDEFINITE)
         && !pv_token_is (it->name, PV_SENSE_ROLE) && are_all_in_brackets (room, n_stated);
}

static PvEvidence
judge (const PvNamed *named, const PvRoomText *room)
{
  if ((named->weight > PV_PRESENCE_ACTS && named->weight & PV_PRESENCE_ACTS)
      || is_someone_who_acts (named)
      || (named->weight & PV_PRESENCE_BOLD && named->weight & PV_PRESENCE_INTRODUCED
          && named->mention.creature != pv_names_get_stranger ()
          && !pv_token_is_plain (named->mention.name_end)))
    return PV_EVIDENCE_FOR;
  if (named->mention.kind == PV_MENTION_UNLIKELY)
    return PV_EVIDENCE_UNLIKE;
  return pv_token_is (named->mention.name, PV_SENSE_ROLE)
                 || pv_presence_is_denied (&named->mention, room)
             ? PV_EVIDENCE_AGAINST
             : PV_EVIDENCE_NONE;
}

/* "Mummy Rot" is not the "mummy claws". */
static bool
names_another_thing (const PvMention *mention, const PvCreature *stated)
{
  const PvToken *next = mention->name_end;
  g_autofree char *name = pv_tokens_make_key (stated->name);
  g_autofree char *key = pv_tokens_make_key (next->text);

  return !mention->is_counted && pv_token_is_plain (next) && pv_token_is_capital (next)
         && !pv_token_is (next, PV_SENSE_ROLE | PV_SENSE_RANK) && !pv_group_has_words (name, key);
}

/* "The gnoll queen (HD 4) and 3 gnolls": several are not the one who is named after them. */
static bool
outnumbers (const PvMention *mention, const PvCreature *stated)
{
  g_autofree char *noun = pv_tokens_join (mention->name, mention->name_end);
  g_autofree char *key = pv_tokens_make_key (noun), *name = pv_tokens_make_key (stated->name);

  return mention->is_counted && (mention->count.n_terms > 0 || mention->count.bonus > 1)
         && stated->appearing == NULL && !(stated->nature->doubts & PV_DOUBT_COUNT)
         && !g_str_equal (key, name);
}

static void
add_named (PvRoomText *room, guint n_stated)
{
  g_autoptr (GArray) all = pv_names_find (room);

  for (guint i = 0; i < all->len; i++)
    {
      const PvNamed *named = &g_array_index (all, PvNamed, i), *chief = find_chief (all, named);
      const PvMention *it = &named->mention;
      PvCreature *stated = find_stated (room, n_stated, it);
      PvFind find = { PV_FIND_GROUP, .group = PV_GROUP_REPEATED };

      if (stated != NULL && outnumbers (it, stated))
        stated = NULL;
      if (stated != NULL && names_another_thing (it, stated))
        continue;
      /* "Orcs lounge here. Orc: HD 1" */
      if (stated != NULL && stated->appearing == NULL && stated->hit_points->len == 0
          && !(stated->nature->doubts & PV_DOUBT_COUNT) && pv_token_is_plural (it->name_end - 1)
          && !pv_token_is (it->first - 1, PV_SENSE_GOVERNS)
          && room->origins[it->first->start] < pv_finds_get (room->finds, 0)->start)
        pv_group_doubt_count (stated, room, it->first->start,
                              _ ("The text does not say how many there are."));
      /* "21 orc warriors" are not the "12 orc females". */
      if (stated != NULL
          && !(it->is_counted && it->end > it->name_end && pv_token_is (it->name_end, PV_SENSE_ROLE)
               && !has_stated_count (room, n_stated, &it->count)
               && !has_stated_rank (room, n_stated, it->name_end)))
        find.creature = pv_creature_copy (stated);
      else
        {
          /* "3 orcs and an orc chief" are two groups. */
          bool is_own = chief == named || named->is_likened
                        || (named->weight > PV_PRESENCE_ACTS && it->end > it->name_end
                            && pv_token_is_plain (it->name_end));

          find.creature = make_found (is_own ? it : &chief->mention, room);
          if (named->is_likened)
            {
              g_autofree char *name = pv_tokens_join (it->name, it->name_end);

              if (pv_text_check_name (name, NULL))
                pv_group_name_in_singular (find.creature, name);
            }
          find.group = is_own ? PV_GROUP_FOUND : PV_GROUP_REPEATED;
          find.found_as = g_strdup (it->creature->name);
          find.is_sure = is_own && named->weight > 0
                         && (n_stated == 0 || stands_beside (named, room, n_stated));
          find.evidence = judge (named, room);
          if (chief == named)
            doubt_other_counts (find.creature, all, chief, room);
          find.is_alone =
              find.creature->appearing == NULL && !(find.creature->nature->doubts & PV_DOUBT_COUNT);
          if (find.is_sure)
            doubt_presence (find.creature, all, named, room);
        }
      pv_room_text_add (room,
                        (PvSpan){ it->first[pv_token_is (it->first, PV_SENSE_INDEFINITE)].start,
                                  it->end[-1].end },
                        find);
    }
}

/* Its people lend their armour and their weapons. Returns: (transfer full) */
static PvCreature *
make_called (const PvSubject *it, const char *name)
{
  PvCreature *creature = it->kin != NULL ? pv_creature_copy (it->kin) : pv_creature_new (name);

  g_clear_pointer (&creature->hit_dice, g_free);
  g_clear_pointer (&creature->hit_point_dice, g_free);
  g_array_set_size (creature->hit_points, 0);
  creature->thac0 = creature->attack_bonus = creature->xp = PV_UNSET;
  pv_creature_edit_nature (creature)->doubts = 0;
  for (int i = 0; i < PV_N_SAVES; i++)
    pv_creature_edit_nature (creature)->saves[i] = PV_UNSET;
  pv_group_set_count (creature, it->is_counted ? &it->count : NULL);
  pv_group_name_in_singular (creature, name);
  pv_creature_doubt (creature, it->kin == NULL ? PV_DOUBT_AC : 0, name, "%s",
                     _ ("The text gives only its class and its level."));
  return creature;
}

/* Beside stat lines, one who has none is only offered. */
static void
add_called (PvRoomText *room, const GArray *callings, guint index, guint n_stated)
{
  const PvCalling *calling = &g_array_index (callings, PvCalling, index);
  const PvSubject *it = &calling->subject;
  PvMention mention = { PV_MENTION_SURE, it->first,    it->end,
                        it->name,        it->name_end, .is_counted = true };
  PvSpan words = { it->first[pv_token_is (it->first, PV_SENSE_INDEFINITE)].start, it->end[-1].end };
  g_autofree char *name = pv_tokens_join (it->name, it->name_end);
  PvFind find = { PV_FIND_GROUP, .group = PV_GROUP_FOUND };

  if (!calling->is_introduced || !pv_text_check_name (name, NULL)
      || pv_room_text_has (room, words, PV_BYTE_FIGURES | PV_BYTE_TAKEN))
    return;
  find.is_sure = n_stated == 0 && !pv_presence_is_denied (&mention, room);
  find.creature = make_called (it, name);
  pv_callings_give (callings, index, room, find.creature);
  pv_room_text_add (room, words, find);
}

/* "The priest is here. He is a 9th-level cleric": the bestiary's priest is not. */
static void
doubt_level (const PvRoomText *room, guint from, const PvCalling *calling)
{
  static PvPattern pronoun = { "\\b(?:s?he is|they are|c'est|ce sont|il est|elle est) $" };
  gsize start = calling->subject.first->start;
  PvSpan sentence = pv_room_text_get_sentence (room, start);
  PvCreature *last = NULL;

  if (!pv_pattern_is_in (&pronoun, room->text, sentence.start, start))
    return;
  for (guint i = from; i < room->finds->len; i++)
    if (pv_finds_get (room->finds, i)->is_sure
        && pv_finds_get (room->finds, i)->start < room->origins[start])
      last = pv_finds_get (room->finds, i)->creature;
  if (last != NULL && last->level != calling->level)
    {
      g_autofree char *words = pv_span_dup (sentence, room->text);

      pv_creature_doubt (last, (PV_DOUBT_AC | PV_DOUBT_HD) & ~last->nature->doubts, words,
                         _ ("Its figures are those of “%s”."), last->name);
    }
}

void
pv_named_groups_find (PvRoomText *room, const GArray *callings)
{
  guint n_stated = room->finds->len, n_called;

  for (guint i = 0; i < callings->len; i++)
    add_called (room, callings, i, n_stated);
  n_called = room->finds->len;
  if (room->finds->len < PV_MOST_NAMES)
    add_named (room, n_stated);
  for (guint i = 0; i < callings->len; i++)
    doubt_level (room, n_called, &g_array_index (callings, PvCalling, i));
}
