/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/doubts/pv-answers.h"

#include "base/pv-error.h"
#include "base/pv-text.h"
#include "document/pv-pattern.h"
#include "import/doubts/pv-arms.h"
#include "import/powers/pv-save-or.h"
#include "import/pv-tidy.h"
#include "import/stat-block/pv-attack-text.h"
#include "import/stat-block/pv-routine.h"
#include "rules/pv-labels.h"
#include "rules/pv-rules-enums.h"

#include <glib/gi18n.h>

#define BLOWS (PV_DOUBT_ATTACKS | PV_DOUBT_DAMAGE)

static const struct
{
  PvDoubts question;
  PvTopic topic;
} questions[] = {
  { PV_DOUBT_NAME, PV_TOPIC_NAME },     { PV_DOUBT_COUNT, PV_TOPIC_APPEARING },
  { PV_DOUBT_AC, PV_TOPIC_ARMOUR },     { PV_DOUBT_HD, PV_TOPIC_HIT_DICE },
  { PV_DOUBT_HP, PV_TOPIC_HIT_POINTS }, { PV_DOUBT_THAC0, PV_TOPIC_THAC0 },
  { BLOWS, PV_TOPIC_ATTACKS },          { PV_DOUBT_MORALE, PV_TOPIC_MORALE },
  { PV_DOUBT_XP, PV_TOPIC_XP },         { PV_DOUBT_SIZE, PV_TOPIC_SIZE },
  { PV_DOUBT_LEVEL, PV_TOPIC_LEVEL },   { PV_DOUBT_POWERS, PV_TOPIC_SPECIAL },
};

static gsize
find_question (PvDoubts doubts)
{
  gsize i = 0;

  while (i + 1 < G_N_ELEMENTS (questions) && (questions[i].question & doubts) == 0)
    i++;
  return i;
}

PvDoubts
pv_question_first (PvDoubts doubts)
{
  return doubts != 0 ? questions[find_question (doubts)].question : 0;
}

/* "7 [12]", "7" or "[12]". */
static void
append_pair (GString *text, int plain, int bracketed, bool is_signed)
{
  if (plain != PV_UNSET)
    g_string_append_printf (text, bracketed != PV_UNSET ? "%d " : "%d", plain);
  if (bracketed != PV_UNSET)
    g_string_append_printf (text, is_signed ? "[%+d]" : "[%d]", bracketed);
}

static void
make_harmless (PvCreature *creature)
{
  for (guint i = 0; i < creature->attacks->len; i++)
    {
      pv_creature_attack (creature, i)->has_damage = true;
      pv_creature_attack (creature, i)->damage = (PvDice){ 0 };
    }
}

/* Where none has dice, they are offered as blows that do no damage. Returns: (transfer full) */
static char *
write_attacks (const PvCreature *creature)
{
  g_autoptr (PvCreature) offer = pv_creature_copy (creature);

  if (!pv_creature_can_fight (offer))
    make_harmless (offer);
  return pv_attack_text_write (offer);
}

char *
pv_question_suggest (PvDoubts question, const PvCreature *creature)
{
  PvTopic topic = questions[find_question (question)].topic;
  const char *words = topic == PV_TOPIC_NAME        ? creature->name
                      : topic == PV_TOPIC_APPEARING ? creature->appearing
                      : topic == PV_TOPIC_HIT_DICE  ? creature->hit_dice
                                                    : NULL;
  GString *text;

  if (topic == PV_TOPIC_SPECIAL)
    return NULL;
  text = g_string_new (words);
  if (topic == PV_TOPIC_ATTACKS)
    {
      g_autofree char *attacks = write_attacks (creature);
      g_autofree char *rate =
          creature->rate != PV_UNSET ? pv_rate_to_string (creature->rate) : NULL;

      g_string_append_printf (text, "%s%s%s", rate != NULL ? rate : "", rate != NULL ? " : " : "",
                              attacks);
    }
  if (topic == PV_TOPIC_ARMOUR)
    append_pair (text, MAX (creature->ac_descending, creature->ac_unsettled),
                 creature->ac_ascending, false);
  if (topic == PV_TOPIC_THAC0)
    append_pair (text, creature->thac0, creature->attack_bonus, true);
  if (topic == PV_TOPIC_MORALE)
    append_pair (text, MAX (creature->morale_2d6, creature->morale_2d10), PV_UNSET, false);
  if (topic == PV_TOPIC_XP || topic == PV_TOPIC_LEVEL)
    append_pair (text, topic == PV_TOPIC_XP ? creature->xp : creature->level, PV_UNSET, false);
  if (topic == PV_TOPIC_SIZE && creature->size != PV_UNSET)
    g_string_append (text, pv_label_of (PV_TYPE_SIZE, creature->size));
  for (guint i = 0; topic == PV_TOPIC_HIT_POINTS && i < creature->hit_points->len; i++)
    g_string_append_printf (text, i > 0 ? ", %d" : "%d", pv_creature_get_hit_points (creature, i));
  if (topic == PV_TOPIC_HIT_POINTS && text->len == 0 && creature->hit_point_dice != NULL)
    g_string_append (text, creature->hit_point_dice);
  return g_string_free (text, FALSE);
}

/* "3/2 : sword (1d8)". An attack keeps what it carried under that name. */
static bool
read_attacks (PvCreature *read, const PvCreature *creature, const char *text)
{
  static PvPattern rated = { "^(\\d+(?:/[12])?) ?: ?" };
  g_autoptr (GMatchInfo) match = pv_pattern_match (&rated, text);
  g_autofree char *rate = match != NULL ? g_match_info_fetch (match, 1) : NULL;
  g_auto (PvRoutine) routine = pv_routine (false, true);

  if ((rate != NULL
       && pv_routine_read (&routine, PV_TOPIC_ATTACKS, rate, NULL) > PV_READ_WITH_REMARK)
      || pv_routine_read (&routine, PV_TOPIC_WEAPONS, match != NULL ? pv_match_rest (match) : text,
                          NULL)
             > PV_READ_WITH_REMARK
      || !pv_routine_finish (&routine, read, NULL) || read->attacks->len == 0)
    return false;
  pv_save_or_give (read, text);
  for (guint i = 0; i < read->attacks->len; i++)
    for (guint j = 0; j < creature->attacks->len; j++)
      {
        PvAttack *attack = pv_creature_attack (read, i);
        const PvAttack *before = pv_creature_attack (creature, j);

        if (g_ascii_strcasecmp (attack->name, before->name) == 0 && before->on_hit != NULL
            && attack->on_hit == NULL)
          attack->on_hit = pv_power_copy (before->on_hit);
      }
  return true;
}

#define EXCHANGE(type, member)                                                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    type held = creature->member;                                                                  \
    creature->member = read->member;                                                               \
    read->member = held;                                                                           \
  }                                                                                                \
  G_STMT_END

/* A lone armour class keeps the direction that it had, and a morale its dice. */
static void
take_figure (PvCreature *creature, PvCreature *read, PvTopic topic)
{
  switch ((int)topic)
    {
    case PV_TOPIC_APPEARING:
      EXCHANGE (char *, appearing);
      break;
    case PV_TOPIC_ARMOUR:
      pv_creature_settle_armour (
          read, read->ac_unsettled > 10
                    || (creature->ac_ascending != PV_UNSET && creature->ac_descending == PV_UNSET));
      creature->ac_descending = read->ac_descending;
      creature->ac_ascending = read->ac_ascending;
      creature->ac_unsettled = PV_UNSET;
      break;
    case PV_TOPIC_HIT_DICE:
      EXCHANGE (char *, hit_dice);
      EXCHANGE (char *, hit_point_dice);
      if (read->hit_points->len > 0)
        EXCHANGE (GArray *, hit_points);
      break;
    case PV_TOPIC_HIT_POINTS:
      EXCHANGE (char *, hit_point_dice);
      EXCHANGE (GArray *, hit_points);
      break;
    case PV_TOPIC_THAC0:
      creature->thac0 = read->thac0;
      creature->attack_bonus = read->attack_bonus;
      break;
    case PV_TOPIC_ATTACKS:
      EXCHANGE (GPtrArray *, attacks);
      creature->rate = read->rate;
      break;
    case PV_TOPIC_MORALE:
      read->morale_2d6 =
          read->morale_2d6 > 12
                  || (creature->morale_2d6 == PV_UNSET && creature->morale_2d10 != PV_UNSET)
              ? PV_UNSET
              : read->morale_2d6;
      creature->morale_2d10 = read->morale_2d6 != PV_UNSET && creature->morale_2d10 == PV_UNSET
                                      && creature->morale_2d6 != PV_UNSET
                                  ? PV_UNSET
                                  : read->morale_2d10;
      creature->morale_2d6 = read->morale_2d6;
      break;
    case PV_TOPIC_XP:
      creature->xp = read->xp;
      break;
    case PV_TOPIC_SIZE:
      creature->size = read->size;
      break;
    default:
      creature->level = read->level;
    }
}

static bool
read_answer (PvCreature *read, const PvCreature *creature, PvTopic topic, const char *text)
{
  if (*text == '\0')
    return topic != PV_TOPIC_ARMOUR
           && (topic != PV_TOPIC_HIT_DICE || creature->hit_points->len > 0
               || creature->level != PV_UNSET);
  if (topic == PV_TOPIC_ATTACKS)
    return read_attacks (read, creature, text);
  if (topic == PV_TOPIC_THAC0 && (*text == '+' || *text == '['))
    return pv_values_read (read, PV_TOPIC_ATTACK_BONUS, text + (*text == '['), NULL)
           <= PV_READ_WITH_REMARK;
  return strlen (text) < PV_PATTERN_MAX_SUBJECT
         && pv_values_read (read, topic, text, NULL) == PV_READ_ALL;
}

bool
pv_question_answer (PvDoubts question, PvCreature *creature, const char *text, GError **error)
{
  PvTopic topic = questions[find_question (question)].topic;
  g_autofree char *suggestion = pv_question_suggest (question, creature);
  g_autofree char *plain = topic != PV_TOPIC_NAME ? pv_tidy_figures (text) : g_strdup (text);
  g_autofree char *line = pv_text_to_line (plain, -1);
  g_autoptr (PvCreature) read = pv_creature_new (NULL);
  bool is_suggested = g_strcmp0 (line, suggestion) == 0 || g_strcmp0 (text, suggestion) == 0;

  if (topic == PV_TOPIC_NAME && !pv_text_check_name (line, error))
    return false;
  if (suggestion == NULL
      || (*line != '\0' && is_suggested
          && (topic != PV_TOPIC_ATTACKS || pv_creature_can_fight (creature))))
    topic = PV_TOPIC_NONE;
  if (topic == PV_TOPIC_NAME)
    {
      pv_sheet_set_text (&creature->name, line);
      g_clear_pointer (&creature->plural, g_free);
    }
  else if (topic == PV_TOPIC_ATTACKS && *line != '\0' && is_suggested)
    make_harmless (creature);
  else if (topic != PV_TOPIC_NONE && read_answer (read, creature, topic, line))
    {
      if (topic == PV_TOPIC_ATTACKS && *line != '\0' && !pv_arms_complete (read))
        {
          g_autofree char *excerpt = pv_text_excerpt (line);

          g_set_error (error, PV_ERROR, PV_ERROR_INVALID,
                       _ ("“%s” is no weapon of the armoury: give its dice, as in “bite (1d6)”."),
                       excerpt);
          return false;
        }
      take_figure (creature, read, topic);
    }
  else if (topic != PV_TOPIC_NONE)
    {
      g_autofree char *excerpt = pv_text_excerpt (line);

      if (*line == '\0')
        g_set_error (error, PV_ERROR, PV_ERROR_INVALID, _ ("%s: a figure is needed."),
                     pv_label_of_doubt (question));
      else
        g_set_error (error, PV_ERROR, PV_ERROR_INVALID, _ ("%s: “%s” was not understood."),
                     pv_label_of_doubt (question), excerpt);
      return false;
    }
  pv_creature_edit_nature (creature)->doubts &= ~question;
  return true;
}
