/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pv-meeting.h"

#include "base/pv-text.h"

#include <glib/gi18n.h>

#define MOST_TRIES 20 /* to roll two rows that do not roll again */

static const PvField met_fields[] = {
  { PV_FIELD (PvMet, "creature", name, pv_field_name), .required = true },
  { PV_FIELD (PvMet, "count", count, pv_field_number), 1, PV_MAX_NUMBER, .required = true },
  { NULL },
};
static const PvRecord met_record = { "met", sizeof (PvMet), met_fields };
static const PvField fields[] = {
  { PV_FIELD (PvMeeting, "text", text, pv_field_text) },
  { PV_FIELD (PvMeeting, "creatures", creatures, pv_field_list), .max = PV_MAX_EFFECTS,
    .record = &met_record },
  { NULL },
};
const PvRecord pv_meeting_record = { "meeting", sizeof (PvMeeting), fields };

void
pv_meeting_free (PvMeeting *self)
{
  pv_record_free (&pv_meeting_record, self);
}

void
pv_meeting_clear (PvMeeting *self)
{
  pv_record_clear (&pv_meeting_record, self);
  *self = (PvMeeting){ 0 };
}

typedef struct
{
  PvDiceSource *dice;
  const PvMeeting *meeting;
  const PvDice *counted[PV_MAX_EFFECTS]; /* of each creature, until the words have told its count */
} Rolling;

/* Dice that counted a creature are not rolled a second time. Returns: its count, or 0 */
static int
take_count (Rolling *rolling, const PvDice *dice)
{
  for (int i = 0; i < rolling->meeting->creatures.count; i++)
    if (rolling->counted[i] != NULL && pv_dice_equal (dice, rolling->counted[i]))
      {
        rolling->counted[i] = NULL;
        return rolling->meeting->creatures.items[i].count;
      }
  return 0;
}

/* Dice of damage are rolled for each blow, and hit dice for each creature. In brackets, dice are
 * a count only after a plural: "wolves (1d4)", but "spear (d6)". */
#define FIGURE "(?:damage|dmg|dam|d[ée]g[âa]ts?|hd|dv|hp|pv)"
#define KEPT_AFTER "(?<kept>\\b" FIGURE "\\b\\.? ?:? ?|(?<![sx]|men)(?<! )\\s*\\()?"
#define DICE "\\b(?<dice>\\d{0,4}d\\d{1,4}(?:(?:[-+x]| \\+ )\\d{1,6})?|\\d{1,4}[-–]\\d{1,4})\\b"
#define KEPT_BEFORE "(?<unit>(?: (?:points?|pts?|of|de|\\w+(?= damage)))* " FIGURE "\\b(?!'|’))?"

static gboolean
roll_in_words (const GMatchInfo *match, GString *text, gpointer data)
{
  Rolling *rolling = data;
  g_autofree char *before = g_match_info_fetch_named (match, "kept");
  g_autofree char *written = g_match_info_fetch_named (match, "dice");
  g_autofree char *unit = g_match_info_fetch_named (match, "unit");
  bool has_unit = unit != NULL && *unit != '\0';
  PvDice dice;
  bool is_dice = !has_unit && pv_dice_parse_damage (&dice, written, NULL);
  int total = is_dice && (*before == '\0' || g_str_has_suffix (before, "("))
                  ? take_count (rolling, &dice)
                  : 0;

  g_string_append (text, before);
  if (total > 0)
    g_string_append_printf (text, "%d", total);
  else if (is_dice && *before == '\0' && strpbrk (written, "dD") != NULL)
    g_string_append_printf (
        text, "%d", pv_dice_source_roll (rolling->dice, PV_ROLL_COUNT, NULL, &dice) + dice.bonus);
  else
    g_string_append_printf (text, "%s%s", written, has_unit ? unit : "");
  return FALSE;
}

static void
add_words (GString *text, const char *words, Rolling *rolling)
{
  g_autoptr (GRegex) regex = g_regex_new (KEPT_AFTER DICE KEPT_BEFORE, G_REGEX_CASELESS, 0, NULL);
  g_autofree char *rolled =
      g_regex_replace_eval (regex, words, -1, 0, 0, roll_in_words, rolling, NULL);

  g_string_assign (text, rolled);
}

static PvMeeting
roll_row (const PvRow *row, PvDiceSource *dice)
{
  PvMeeting self = { 0 };
  Rolling rolling = { dice, &self };
  GString *text = g_string_new (NULL);

  for (int i = 0; i < row->n_effects; i++)
    if (row->effects[i].type == PV_EFFECT_CREATURES)
      {
        const PvDice *count = &row->effects[i].amount.dice;
        PvMet met = { row->effects[i].creature,
                      pv_dice_source_roll (dice, PV_ROLL_COUNT, NULL, count) + count->bonus };

        met.count = CLAMP (met.count, 1, PV_MAX_NUMBER);
        rolling.counted[self.creatures.count] = count;
        g_string_append_printf (text, "%s%s × %d", text->len > 0 ? ", " : "", met.name, met.count);
        pv_items_append (&self.creatures, &met_record, &met);
      }
  if (row->text != NULL)
    add_words (text, row->text, &rolling);
  self.text = g_string_free (text, FALSE);
  if (*self.text == '\0')
    {
      g_free (self.text);
      self.text = row->n_effects > 0 ? pv_row_describe (row, PV_ROLE_CRITICALS)
                                     : g_strdup (_ ("An empty row"));
    }
  return self;
}

static bool
rolls_twice (const PvRow *row)
{
  if (row->n_effects > 0)
    return row->effects[0].type == PV_EFFECT_ROLL_TWICE;
  return row->text != NULL
         && g_regex_match_simple (
             "^\\W*(?:(?:re-?)?roll (?:again )?twice|(?:re)?(?:lance|tire|jete)[rz]? deux fois)\\b",
             row->text, G_REGEX_CASELESS, 0);
}

PvMeeting
pv_meeting_roll (const PvTable *table, const PvRow *row, PvDiceSource *dice)
{
  PvMeeting self = { 0 };
  int count = 0;

  for (int tries = 0; tries < MOST_TRIES && count < 2 && rolls_twice (row); tries++)
    {
      const PvRow *other = pv_table_find_row (
          table, pv_dice_source_roll (dice, PV_ROLL_TABLE, NULL, &table->die) + table->die.bonus);
      g_auto (PvMeeting) one =
          other != NULL && !rolls_twice (other) ? roll_row (other, dice) : (PvMeeting){ 0 };
      g_autofree char *both = count > 0 ? g_strjoin (" + ", self.text, one.text, NULL) : NULL;

      if (one.text == NULL)
        continue;
      g_free (self.text);
      self.text = count++ > 0 ? g_steal_pointer (&both) : g_steal_pointer (&one.text);
      for (int i = 0; i < one.creatures.count && self.creatures.count < PV_MAX_EFFECTS; i++)
        pv_items_append (&self.creatures, &met_record, &one.creatures.items[i]);
    }
  return count > 0 ? self : roll_row (row, dice);
}
