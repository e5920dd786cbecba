/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/rooms/pv-groups.h"

#include "base/pv-text.h"
#include "bestiary/pv-kinship.h"
#include "import/rooms/pv-callings.h"
#include "import/rooms/pv-group.h"
#include "import/rooms/pv-kinds.h"
#include "import/rooms/pv-named-groups.h"
#include "import/rooms/pv-stat-lines.h"
#include "import/rooms/pv-subject.h"

#include <glib/gi18n.h>

#define COUNT_WITHIN 2000 /* bytes before the stat line */

#define MOST_FELLOWS 8

/* "Six goblins hunker here", far from "Goblins: AC 6". Returns: how many different counts it found
 */
static int
find_count (const PvRoomText *room, const PvSubject *subject, gsize end, PvDice *count)
{
  g_autofree char *noun = pv_tokens_make_key (subject->name_end[-1].text);
  int found = 0;

  for (const PvToken *word = pv_tokens_find (
           &room->words, subject->first->start - MIN (subject->first->start, COUNT_WITHIN));
       word->start < end && !pv_token_is (word, PV_SENSE_END); word++)
    {
      PvDice dice;

      if (room->marks[word->start] & (PV_BYTE_FIGURES | PV_BYTE_TAKEN)
          || !pv_token_read_count (word, &dice))
        continue;
      for (const PvToken *next = word + 1; next <= word + 3 && pv_token_is_plain (next); next++)
        {
          g_autofree char *key = pv_tokens_make_key (next->text);

          if (g_str_equal (key, noun) && (pv_token_is_plural (next) || dice.n_terms > 0)
              && (found == 0 || !pv_dice_equal (count, &dice)) && found++ == 0)
            *count = dice;
        }
    }
  return found;
}

static void
count_stated (PvCreature *creature, const PvRoomText *room, const PvSubject *subject,
              const PvStatLine *line)
{
  static PvPattern titled = { "\\d" };
  bool is_plural = pv_token_is_plural (subject->name_end - 1) || pv_token_is_plural (subject->name);
  g_autofree char *title = pv_tokens_join (subject->first, subject->end);
  PvDice count;
  int found;

  if (pv_group_is_in_each (room, subject->first))
    pv_group_doubt_count (creature, room, subject->name->start,
                          _ ("The text does not say how many there are."));
  if (subject->is_counted
      || (creature->appearing != NULL
          && (pv_pattern_test (&titled, title) || creature->hit_points->len > 1)))
    return;
  found = find_count (room, subject, MIN (line->span.end + COUNT_WITHIN, room->length), &count);
  /* In "a war between rats", the article is not theirs. */
  if ((pv_token_is (subject->first, PV_SENSE_INDEFINITE)
       && !(subject->name > subject->first + 2 && pv_token_is_plural (subject->name_end - 1)))
      || (!is_plural
          && (!subject->is_label
              || (creature->hit_points->len > 0
                  && (found == 0 || subject->name_end < subject->end)))))
    {
      pv_group_set_count (creature, NULL);
      if (found > 0 && subject->is_doubtful)
        pv_group_doubt_count (creature, room, subject->name->start,
                              _ ("The text gives several numbers of them."));
      return;
    }
  else if (found > 0)
    pv_group_set_count (creature, &count);
  if (found > 1)
    pv_group_doubt_count (creature, room, subject->name->start,
                          _ ("The text gives several numbers of them."));
  else if (found > 0 && !is_plural && count.n_terms == 0)
    pv_group_doubt_count (creature, room, subject->name->start,
                          _ ("The figures are for one, and the text counts several."));
  else if (found == 0 && (is_plural || creature->appearing != NULL))
    pv_group_doubt_count (creature, room, subject->name->start,
                          _ ("The text does not say how many there are."));
}

/* A hydra has a head for each hit die. */
static bool
strikes_by_the_die (const PvCreature *kin)
{
  return kin->hit_dice != NULL && kin->attacks->len == 1 && pv_creature_attack (kin, 0)->blows > 2
         && pv_creature_attack (kin, 0)->blows == g_ascii_strtoll (kin->hit_dice, NULL, 10);
}

/* A figure of attack counts the creature's size, so one that had a figure gets that of its new hit
 * dice in each game. */
static void
fit_to_dice (PvCreature *creature, const PvCreature *kin)
{
  g_autoptr (PvSheet) sheet = pv_sheet_new (NULL);
  int hp;

  if (creature->hit_dice == NULL || !pv_hit_dice_parse (&sheet->hit_dice, creature->hit_dice, NULL))
    return;
  if ((kin->thac0 != PV_UNSET || kin->attack_bonus != PV_UNSET) && kin->size != PV_UNSET
      && kin->size != PV_SIZE_MEDIUM)
    {
      creature->thac0 = pv_mirror (pv_ruleset_adnd2e.base_attack (sheet));
      creature->attack_bonus = pv_ruleset_osr.base_attack (sheet);
    }
  if (!strikes_by_the_die (kin) || kin->nature->hp_per_blow == 0)
    return;
  pv_creature_attack (creature, 0)->blows = CLAMP (sheet->hit_dice.count, 1, PV_MAX_ROUTINE);
  hp = pv_creature_attack (creature, 0)->blows * kin->nature->hp_per_blow;
  if (creature->hit_points->len == 0)
    g_array_append_val (creature->hit_points, hp);
}

/* "3 orcs (hp 5, 4, 2)" have their other figures elsewhere. Returns: (transfer full) */
static PvCreature *
complete (PvCreature *stated, const PvCreature *kin, PvDoubts given, bool is_near)
{
  PvCreature *whole = pv_creature_copy (kin);
  bool differs = given & PV_DOUBT_HD && g_strcmp0 (stated->hit_dice, kin->hit_dice) != 0;

  pv_sheet_set_text (&whole->name, stated->name);
  pv_sheet_set_text (&whole->appearing, stated->appearing);
  g_array_set_size (whole->hit_points, 0);
  g_array_append_vals (whole->hit_points, stated->hit_points->data, stated->hit_points->len);
  pv_creature_edit_nature (whole)->doubts &= ~(PV_DOUBT_COUNT | PV_DOUBT_NAME | PV_DOUBT_HP);
  if (differs)
    {
      pv_sheet_set_text (&whole->hit_dice, stated->hit_dice);
      pv_sheet_set_text (&whole->hit_point_dice, stated->hit_point_dice);
      whole->thac0 = whole->attack_bonus = whole->xp = PV_UNSET;
      fit_to_dice (whole, kin);
    }
  if (stated->thac0 != PV_UNSET || stated->attack_bonus != PV_UNSET)
    {
      whole->thac0 = stated->thac0;
      whole->attack_bonus = stated->attack_bonus;
    }
  if (stated->morale_2d6 != PV_UNSET || stated->morale_2d10 != PV_UNSET)
    {
      whole->morale_2d6 = stated->morale_2d6;
      whole->morale_2d10 = stated->morale_2d10;
    }
  whole->xp = stated->xp != PV_UNSET ? stated->xp : whole->xp;
  if (differs || stated->nature->saves[0] != PV_UNSET)
    memcpy (pv_creature_edit_nature (whole)->saves, stated->nature->saves,
            sizeof whole->nature->saves);
  for (guint i = 0; i < stated->findings->len; i++)
    if (pv_creature_finding (stated, i)->about & (PV_DOUBT_COUNT | PV_DOUBT_HP))
      pv_creature_doubt (whole, pv_creature_finding (stated, i)->about,
                         pv_creature_finding (stated, i)->passage, "%s",
                         pv_creature_finding (stated, i)->sentence);
  /* A point more or less makes no other creature. */
  differs = differs
            && (stated->hit_dice == NULL || kin->hit_dice == NULL
                || g_ascii_strtoll (stated->hit_dice, NULL, 10)
                       != g_ascii_strtoll (kin->hit_dice, NULL, 10));
  pv_creature_doubt (
      whole,
      differs ? PV_DOUBT_AC | (strikes_by_the_die (kin) ? PV_DOUBT_ATTACKS | PV_DOUBT_DAMAGE : 0)
      : given == 0 && is_near ? PV_DOUBT_AC | PV_DOUBT_HD
                              : 0,
      NULL, _ ("Its other figures are those of “%s”."), kin->name);
  pv_creature_free (stated);
  return whole;
}

/* In "5 mire worms feed here. Stat as giant centipede (AC 9", the figures are the worms'. */
static void
take_the_likened (PvSubject *subject, const PvRoomText *room, gsize floor)
{
  static PvPattern as = {
    "\\b(?:(?:use )?stat(?:s|ted|istics)? (?:as|of|for)|treat(?:ed)?(?: them| it)? as|fights? as|(?:mêmes )?caractéristiques (?:qu|d)[eu']s?) ?(?:an? |une? )?$"
  };
  PvSpan groups[PV_PATTERN_GROUPS];
  gsize start = MAX (floor, pv_room_text_get_sentence (room, subject->name->start).start);
  PvSubject real;

  if (!pv_pattern_find (&as, room->text, (PvSpan){ start, subject->name->start }, start, groups))
    return;
  real = pv_subject_find (room, (PvSpan){ floor, groups[0].start });
  subject->is_doubtful = true;
  if (real.first == NULL)
    return;
  real.kin = subject->kin;
  real.is_likened = real.kin != NULL;
  *subject = real;
}

static PvSubject
find_subject (const PvRoomText *room, const PvStatLine *line, gsize floor)
{
  PvSubject subject = line->comes_first ? pv_subject_find_after (room, line->span)
                                        : pv_subject_find (room, (PvSpan){ floor, line->opening });
  const PvToken *inside = pv_tokens_find (&room->words, line->span.start);
  PvSubject outer = { NULL };

  if (subject.first != NULL && !line->comes_first)
    take_the_likened (&subject, room, floor);
  if (subject.first == NULL || subject.is_counted)
    return subject;
  /* "Two hunchbacks (Trogres: AC 6" */
  if (subject.is_label && pv_token_is_mark (subject.first - 1, "("))
    outer = pv_subject_find (room, (PvSpan){ floor, subject.first[-1].start });
  if (outer.is_counted && !outer.is_doubtful)
    subject.count = outer.count;
  /* "Orcs (4; AC 6" */
  else if (!pv_token_is_mark (inside + 1, ",;:|)") || !pv_token_read_count (inside, &subject.count))
    return subject;
  subject.is_counted = true;
  subject.is_label = false;
  return subject;
}

/* "(CR 2)" tells only that it is a creature. Returns: (transfer full) (nullable) */
static PvCreature *
make_rated (const PvSubject *subject)
{
  g_autofree char *name =
      subject->first != NULL ? pv_tokens_join (subject->name, subject->name_end) : NULL;
  PvCreature *creature;

  if (name == NULL || !pv_text_check_name (name, NULL))
    return NULL;
  creature = pv_creature_new (name);
  if (subject->is_counted || pv_token_read_count (subject->first, &(PvDice){ 0 }))
    creature->appearing =
        subject->is_counted ? pv_dice_to_string (&subject->count) : g_strdup (subject->first->text);
  if (subject->kin == NULL)
    pv_group_doubt_figures (creature, name);
  return creature;
}

/* Returns: the index of the calling that opens the brackets of @line or stands just before them, or
 * -1 */
static int
find_calling (const GArray *callings, const PvStatLine *line, gsize floor)
{
  for (guint i = 0; i < callings->len; i++)
    {
      const PvSubject *it = &g_array_index (callings, PvCalling, i).subject;

      if (it->first->start >= floor
          && ((it->end->start == line->opening && pv_token_is_mark (it->end, "("))
              || (it->first[-1].start == line->opening && pv_token_is_mark (it->first - 1, "("))))
        return (int)i;
    }
  return -1;
}

/* Doors and ropes have hit points too, but no count and no name. */
static bool
is_someone (const PvSubject *subject, const PvRoomText *room)
{
  const PvToken *head = subject->first != NULL ? subject->name_end - 1 : NULL;

  return head != NULL
         && (subject->is_counted
             || (!pv_token_is (head, PV_SENSE_THING | PV_SENSE_PLACE | PV_SENSE_CONTAINER
                                         | PV_SENSE_VALUABLE)
                 && (pv_token_is (head, PV_SENSE_BEAST | PV_SENSE_ROLE)
                     || pv_token_is_capital (subject->name) || pv_room_text_is_bold (room, head))));
}

/* With no attack it would fight with its fists, and be judged harmless. */
static void
settle_attacks (PvCreature *creature, const PvCreature *kin, const char *passage)
{
  const PvDoubts blows = PV_DOUBT_ATTACKS | PV_DOUBT_DAMAGE;

  if (pv_creature_can_fight (creature) || creature->nature->doubts & blows)
    return;
  if (kin != NULL && creature->attacks->len == 0 && creature->special == NULL
      && pv_creature_can_fight (kin))
    {
      g_autoptr (PvCreature) lender = pv_creature_copy (kin);
      g_autofree char *key = pv_tokens_make_key (creature->name),
                      *other = pv_tokens_make_key (kin->name);

      g_ptr_array_unref (creature->attacks);
      creature->attacks = g_ptr_array_ref (lender->attacks);
      creature->rate = kin->rate;
      pv_creature_doubt (creature, g_str_equal (key, other) ? kin->nature->doubts & blows : blows,
                         passage, _ ("Its attacks are not given: those of “%s” were taken."),
                         kin->name);
    }
  if (!pv_creature_can_fight (creature))
    pv_creature_doubt (creature, blows, passage,
                       _ ("No attack with dice was found: as it is, it fights unarmed."));
}

/* Hit points in a list go to the names in their order. @place: from the last, which is 0 */
static void
keep_hit_points (PvCreature *creature, guint place, guint count)
{
  if (count < 2 || creature->hit_points->len != count)
    return;
  g_array_remove_range (creature->hit_points, 0, count - 1 - place);
  g_array_set_size (creature->hit_points, 1);
  pv_group_set_count (creature, NULL);
}

/* "Orsk and Grull (AC 5, HD 3)" are two, with the figures of @find, which is Grull's. */
static void
add_fellows (PvRoomText *room, const PvSubject *subject, const PvFind *find, gsize floor)
{
  PvSubject all[MOST_FELLOWS] = { *subject };
  guint count = 1;

  while (count < MOST_FELLOWS
         && (all[count] = pv_subject_find_fellow (&all[count - 1], room, floor, count == 1)).first
                != NULL)
    count++;
  for (guint i = 1; i < count; i++)
    {
      g_autofree char *name = pv_subject_write (&all[i]);
      g_autofree char *sentence =
          pv_span_dup (pv_room_text_get_sentence (room, all[i].first->start), room->text);
      PvFind fellow = *find;

      if (!pv_text_check_name (name, NULL))
        continue;
      fellow.creature = pv_creature_copy (find->creature);
      for (guint j = 0; j < find->creature->findings->len; j++)
        {
          const PvFinding *finding = pv_creature_finding (find->creature, j);

          pv_creature_doubt (fellow.creature, finding->about, finding->passage, "%s",
                             finding->sentence);
        }
      keep_hit_points (fellow.creature, i, count);
      pv_group_name_in_singular (fellow.creature, name);
      if (all[i].is_doubtful && !(fellow.creature->nature->doubts & PV_DOUBT_NAME))
        pv_creature_doubt (fellow.creature, PV_DOUBT_NAME, sentence, _ ("Its name is a guess."));
      pv_room_text_add (room, (PvSpan){ all[i].first->start, all[i].end[-1].end }, fellow);
    }
  keep_hit_points (find->creature, 0, count);
}

/* Figures do not put it in the room: "is here 50% of the time", "then becomes a 5 HD lion". */
static bool
is_uncertain (const PvRoomText *room, const PvStatLine *line)
{
  static PvPattern chance = { "\\d(?: ?%)? (?:chances? (?:that|of finding)|de chances? qu)[^;]*$" };
  static PvPattern at_times = {
    "^[^(;]*\\d ?% (?:of (?:the )?time|du temps)|^[^(.]*\\d ?% chance (?:that )?(?:they|it|s?he)(?:'re|'s| are| is) (?:away|out|absent|here|present)"
  };
  static PvPattern changes = {
    "\\b(?:if|becomes?|reappears?|(?:turns?|changes?|transforms?) into)\\b"
  };
  gsize start = pv_room_text_get_sentence (room, line->opening).start;

  return pv_pattern_is_in (&chance, room->text, start, line->opening)
         || (line->comes_first && pv_pattern_is_in (&changes, room->text, start, line->opening))
         || pv_pattern_is_in (&at_times, room->text, line->span.end,
                              pv_room_text_get_sentence (room, line->span.end).end);
}

static bool
add_stated (PvRoomText *room, const PvStatLine *line, const GArray *callings, gsize floor)
{
  PvSubject subject = find_subject (room, line, floor);
  const PvToken *inside = pv_tokens_find (&room->words, line->span.start);
  g_autofree char *title = NULL;
  int called = find_calling (callings, line, floor);
  const PvCalling *calling = called >= 0 ? &g_array_index (callings, PvCalling, called) : NULL;
  PvCreature *creature;
  bool is_whole;
  PvSpan words = { line->span.start, MIN (inside->end, line->span.end) };
  g_autofree char *figures = pv_span_dup (line->span, room->text);
  PvFind find = { PV_FIND_GROUP, .is_sure = true, .group = PV_GROUP_STATED };

  if (calling != NULL && calling->subject.first->start < line->opening
      && (calling->is_introduced || subject.first == NULL))
    subject = calling->subject;
  if (line->amends && room->finds->len > 0)
    subject.kin = pv_finds_get (room->finds, room->finds->len - 1)->creature;
  title = pv_subject_write (&subject);
  if ((subject.kin == NULL && calling == NULL
       && (line->stated == PV_DOUBT_HP
               ? !is_someone (&subject, room)
               : line->stated == PV_DOUBT_AC && line->opening < line->span.start
                     && !line->has_more))
      || (creature =
              line->stated != 0 ? pv_stat_line_read (line, room, title) : make_rated (&subject))
             == NULL)
    return false;
  if (calling != NULL)
    pv_callings_give (callings, (guint)called, room, creature);
  is_whole = line->stated & PV_DOUBT_AC || subject.kin == NULL || creature->attacks->len > 0
             || creature->level != PV_UNSET;
  if (!is_whole)
    creature = complete (creature, subject.kin, line->stated,
                         room->find (creature->name, room->data) == NULL);
  /* "Above" may be in another room. */
  if (!is_whole && line->amends && !(creature->nature->doubts & PV_DOUBT_AC))
    pv_creature_doubt (creature, PV_DOUBT_AC, figures, _ ("Its figures are those of “%s”."),
                       subject.kin->name);
  if (subject.first != NULL)
    {
      words = (PvSpan){ subject.is_counted || subject.is_label ? subject.first->start
                                                               : subject.name->start,
                        subject.end[-1].end };
      count_stated (creature, room, &subject, line);
      pv_group_name_in_singular (creature, creature->name);
    }
  if (is_whole && subject.is_likened)
    pv_kinship_liken (creature, subject.kin);
  if (subject.first != NULL)
    pv_kinds_give (creature, &subject, room, line);
  if (is_whole && line->stated != 0)
    settle_attacks (creature, subject.kin, figures);
  if (subject.is_doubtful && subject.first != NULL)
    {
      g_autofree char *sentence =
          pv_span_dup (pv_room_text_get_sentence (room, words.start), room->text);

      pv_creature_doubt (creature, PV_DOUBT_NAME, sentence, _ ("Its name is a guess."));
    }
  find.is_alone = creature->appearing == NULL && !(creature->nature->doubts & PV_DOUBT_COUNT);
  if (!(creature->nature->doubts & PV_DOUBT_COUNT) && is_uncertain (room, line))
    pv_group_doubt_count (creature, room, line->opening,
                          _ ("The text may only speak of it, and not put it in the room."));
  pv_room_text_mark (room, line->span, PV_BYTE_FIGURES);
  pv_room_text_mark (room, line->rest, PV_BYTE_FIGURES);
  find.creature = creature;
  find.is_whole = is_whole;
  find.figures = pv_room_text_to_source (room, line->span);
  add_fellows (room, &subject, &find, floor);
  pv_room_text_add (room, words, find);
  return true;
}

void
pv_groups_find (PvRoomText *room)
{
  g_autoptr (GArray) lines = pv_stat_lines_find (room);
  g_autoptr (GArray) callings = pv_callings_find (room);
  gsize floor = 0;

  for (guint i = 0; i < lines->len; i++)
    if (add_stated (room, &g_array_index (lines, PvStatLine, i), callings, floor))
      floor = g_array_index (lines, PvStatLine, i).span.end;
  pv_named_groups_find (room, callings);
}
