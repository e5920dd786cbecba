/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/stat-block/pv-audit.h"

#include "base/pv-text.h"
#include "document/pv-pattern.h"
#include "import/pv-tidy.h"
#include "import/stat-block/pv-values.h"

#include <glib/gi18n.h>

#define MOST_ON_ONE_DIE 10

/* "2-8" and "2d4" are the same figure. */
static bool
spans_alike (const PvDice *a, const PvDice *b)
{
  return pv_dice_highest_sum (a) + a->bonus == pv_dice_highest_sum (b) + b->bonus;
}

static bool
power_rolls (const PvPower *power, const PvDice *dice)
{
  return power != NULL && power->effects.count > 0
         && spans_alike (&power->effects.items[0].amount.dice, dice);
}

static bool
is_used (const PvCreature *creature, const PvDice *dice)
{
  for (guint i = 0; i < creature->attacks->len; i++)
    {
      const PvAttack *attack = pv_creature_attack (creature, i);

      if ((attack->has_damage && spans_alike (&attack->damage, dice))
          || power_rolls (attack->on_hit, dice))
        return true;
    }
  for (int i = 0; i < creature->nature->powers.count; i++)
    if (power_rolls (&creature->nature->powers.items[i], dice))
      return true;
  return false;
}

/* A threat's 19-20 and a range's 10-30' are no dice. Returns: (transfer full) (nullable) */
static char *
find_unused_dice (const PvCreature *creature, const char *value)
{
  static PvPattern any = { "(?<![\\d-])(?!1\\d-20)" PV_DICE_PATTERN
                           "(?!\\d| ?(?:['\"%]|ft|m\\b))" };
  g_autofree char *plain = pv_tidy_figures (value);
  g_autoptr (GMatchInfo) match = pv_pattern_match (&any, plain);

  for (; match != NULL && g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *text = g_strstrip (g_match_info_fetch (match, 0));
      char *unused;
      PvDice dice;

      if (!pv_dice_parse_damage (&dice, text, NULL) || is_used (creature, &dice))
        continue;
      /* "1d8 + 2d8" may be two blows. */
      unused = dice.n_terms > 1 && strchr (text, '+') != NULL
                   ? find_unused_dice (creature, g_strdelimit (text, "+", ','))
                   : g_steal_pointer (&text);
      if (unused != NULL)
        return unused;
    }
  return NULL;
}

static void
audit_dice (PvCreature *creature, PvBlockEntry *entry)
{
  g_autofree char *dice = NULL;

  if (!pv_topic_is_attack (entry->topic) || entry->doubtful || entry->superseded
      || strlen (entry->value) > PV_PATTERN_MAX_SUBJECT)
    return;
  dice = find_unused_dice (creature, entry->value);
  if (dice != NULL)
    pv_block_entry_doubt (entry, creature, _ ("%s: the dice “%s” were not used."), dice);
}

/* Figures that stand between two labels, and belong to neither. */
static void
audit_tail (PvCreature *creature, PvBlockEntry *entry)
{
  if (entry->tail != NULL && creature->unread != NULL && pv_topic_is_figure (entry->topic)
      && strpbrk (entry->tail, "123456789") != NULL
      && strstr (creature->unread, entry->tail) != NULL)
    pv_block_entry_doubt (entry, creature, _ ("%s: “%s” follows it, and was not read."),
                          entry->tail);
}

static void
audit_attacks (PvCreature *creature, PvBlock *block, bool is_row)
{
  bool armed = false, labelled = false;
  guint before = creature->warnings->len;

  for (guint i = 0; i < block->entries->len; i++)
    labelled |= pv_topic_is_attack (pv_block_entry (block, i)->topic);
  for (guint i = 0; i < creature->attacks->len; i++)
    armed |= pv_attack_strikes (pv_creature_attack (creature, i));
  for (guint i = 0; armed && i < creature->attacks->len; i++)
    if (!pv_attack_strikes (pv_creature_attack (creature, i)))
      pv_creature_warn (creature,
                        _ ("Its attack “%s” has no dice of damage, and goes to its notes."),
                        pv_creature_attack (creature, i)->name);
  if (!armed && creature->attacks->len > 0)
    pv_creature_warn (creature, _ ("No dice of damage are given for its attacks."));
  else if (!armed && (labelled || !is_row))
    pv_creature_warn (creature, _ ("No attack with dice of damage was found."));
  if (creature->warnings->len > before)
    pv_block_doubt_attacks (block);
}

/* Without them it saves, and falls asleep, as a creature of one die. */
static void
audit_hit_dice (PvCreature *creature)
{
  if (creature->hit_dice == NULL && creature->level == PV_UNSET && creature->hit_points->len > 0
      && g_array_index (creature->hit_points, int, 0) > MOST_ON_ONE_DIE)
    pv_creature_warn (creature, _ ("No hit dice or level were found: it counts as of one die."));
}

static void
list_passages (PvCreature *creature, const PvBlock *block)
{
  if (block->name != NULL)
    pv_creature_add_passage (creature, block->name, block->name_doubtful);
  for (guint i = 0; i < block->entries->len; i++)
    {
      const PvBlockEntry *entry = pv_block_entry (block, i);
      g_autofree char *text = NULL;

      if (entry->topic == PV_TOPIC_POWER_DATA)
        continue;
      text = g_strjoin (" ", g_str_has_prefix (entry->value, entry->label) ? "" : entry->label,
                        entry->value, entry->tail, NULL);
      pv_creature_add_passage (creature, text, entry->doubtful);
    }
}

void
pv_audit (PvCreature *creature, PvBlock *block, bool is_row)
{
  for (guint i = 0; i < block->entries->len; i++)
    {
      audit_dice (creature, pv_block_entry (block, i));
      audit_tail (creature, pv_block_entry (block, i));
    }
  audit_attacks (creature, block, is_row);
  if (!is_row)
    audit_hit_dice (creature);
  if (creature->warnings->len > 0)
    list_passages (creature, block);
}
