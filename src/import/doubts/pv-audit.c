/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/doubts/pv-audit.h"

#include "base/pv-text.h"
#include "document/pv-pattern.h"
#include "import/doubts/pv-arms.h"
#include "import/doubts/pv-neighbours.h"
#include "import/powers/pv-save-or.h"
#include "import/pv-tidy.h"
#include "import/stat-block/pv-values.h"
#include "rules/pv-special-line.h"

#include <glib/gi18n.h>

#define BLOWS (PV_DOUBT_ATTACKS | PV_DOUBT_DAMAGE)

/* The entries that give what is in doubt, as they are written. Returns: (transfer full) */
static char *
quote (const PvBlock *block, PvDoubts about)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < block->entries->len; i++)
    if ((pv_topic_get_doubts (pv_block_entry (block, i)->topic) & about) != 0)
      g_string_append_printf (text, "%s%s %s", text->len > 0 ? "; " : "",
                              pv_block_entry (block, i)->label, pv_block_entry (block, i)->value);
  return g_string_free (text, FALSE);
}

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
  static PvPattern any = { "(?<![\\d-])(?!1\\d-20)" PV_DAMAGE_PATTERN
                           "(?!\\d| ?(?:['\"%]|ft|m\\b|(?:hour|heure|day|jour)s?\\b))" };
  g_autofree char *plain = pv_tidy_figures (value);
  PvSpan all = { 0, strlen (plain) }, found[PV_PATTERN_GROUPS] = { 0 };

  while (pv_pattern_find (&any, plain, all, found->end, found))
    {
      g_autofree char *text = g_strstrip (pv_span_dup (*found, plain));
      char *unused;
      PvDice dice;

      if (!pv_dice_parse_damage (&dice, text, NULL) || is_used (creature, &dice))
        continue;
      /* "1d8 + 2d8" may be two blows. */
      unused = strchr (text, '+') != NULL && strchr (strchr (text, '+'), 'd') != NULL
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
  const char *written = entry->tail_is_read ? entry->tail : entry->value;

  if (!(entry->tail_is_read || pv_topic_is_attack (entry->topic))
      || (creature->nature->doubts & BLOWS) == BLOWS || entry->superseded
      || (entry->doubtful && entry->topic == PV_TOPIC_ATTACKS)
      || strlen (written) > PV_PATTERN_MAX_SUBJECT)
    return;
  dice = find_unused_dice (creature, written);
  if (dice != NULL)
    pv_block_entry_doubt (entry, creature, BLOWS, _ ("Some of its dice were not used."));
}

/* Figures that stand between two labels, and belong to neither. */
static void
audit_tail (PvCreature *creature, PvBlockEntry *entry)
{
  static PvPattern blow = { "^\\D{0,30}(\\d+/)?\\d*d\\d" };

  if (entry->tail == NULL || entry->tail_is_read || creature->unread == NULL
      || !pv_topic_is_figure (entry->topic) || strlen (entry->tail) > PV_PATTERN_MAX_SUBJECT
      || strstr (creature->unread, entry->tail) == NULL)
    return;
  /* After the blows and the morale, dice are how many appear, or treasure. */
  if (pv_pattern_test (&blow, entry->tail)
          ? creature->attacks->len == 0 || entry->topic <= PV_TOPIC_HIT_POINTS
                || pv_topic_is_attack (entry->topic)
          : g_ascii_isdigit (*entry->tail))
    pv_block_entry_doubt (entry, creature,
                          pv_pattern_test (&blow, entry->tail) ? BLOWS
                                                               : pv_topic_get_doubts (entry->topic),
                          _ ("Figures follow it that were not read."));
}

void
pv_audit_add_special (PvCreature *creature, const char *words)
{
  g_autofree char *before = creature->special;

  creature->special = before != NULL ? g_strjoin ("; ", before, words, NULL) : g_strdup (words);
}

/* In "AC 4 save or faint for a turn", the words are no remark on the figure, as "AC 4 in the dark"
 * is. */
static void
audit_remark (PvCreature *creature, const PvBlockEntry *entry)
{
  static PvPattern remark = {
    "^[-+\\d ]*\\d(?: ?\\[\\d+\\])?['\"]? (?!(?:o[ru]|with|without|in|on|when|while|if|for|from|due|by|vs|versus|against|to|as|"
    "avec|sans|en|dans|si|pour|contre|de|à)\\b)(\\pL{2}[^()]*)$"
  };
  static PvPattern saved = { "\\b(?:saves?|saving throw|jet de sauvegarde|js|jp)\\b.* o[ru] " };
  static PvPattern clause = { "(?:\\pL{2,} ){3}\\pL" };
  g_autofree char *plain = pv_tidy_figures (entry->value);
  g_autofree char *value = pv_text_to_line (plain, -1);
  g_autofree char *words = pv_pattern_fetch (&remark, value, 1);

  if (words == NULL || creature->notes == NULL || strstr (creature->notes, words) == NULL
      || pv_topic_is_attack (entry->topic) || entry->topic == PV_TOPIC_NOTES
      || (pv_special_line_find_topics (words) == 0 && !pv_pattern_test (&saved, words)
          && !(entry->topic <= PV_TOPIC_HIT_POINTS && pv_pattern_test (&clause, words))))
    return;
  pv_audit_add_special (creature, words);
}

/* "Bite 1d6, save or be sick": what is no power of the book also stays on the special line. */
static void
audit_rider (PvCreature *creature, const PvBlockEntry *entry)
{
  g_autofree char *whole =
      pv_topic_is_attack (entry->topic) ? pv_save_or_extend (entry->value, creature->unread) : NULL;
  g_autofree char *value = whole != NULL ? pv_text_to_line (whole, -1) : NULL;
  g_autofree char *words = value != NULL ? pv_save_or_find (value) : NULL;

  if (words == NULL || creature->nature->powers.count > 0)
    return;
  for (guint i = 0; i < creature->attacks->len; i++)
    if (pv_creature_attack (creature, i)->on_hit != NULL)
      return;
  pv_save_or_give (creature, value);
  pv_audit_add_special (creature, words);
}

/* A block that gives no dice at all may name a weapon. */
static void
take_weapons (PvCreature *creature, const char *written)
{
  static PvPattern dice = { "\\d-\\d|(?<!\\pL)d\\d" };

  if (pv_pattern_test (&dice, written))
    return;
  if (creature->attacks->len == 0)
    pv_arms_take_unread (creature);
  else
    pv_arms_complete (creature);
}

/* Whether dice that may be damage stand elsewhere than among its attacks. Where it has a field for
 * these (@has_field), only a row of a table is taken for one more. */
static bool
has_stray_dice (const PvCreature *creature, bool has_field)
{
  static PvPattern dice = { "\\b\\d*d\\d+\\b(?! ?[cegps]p\\b)|\\d-\\d+ (dam|points)|damage \\d" };
  static PvPattern row = { "(?m)^\\pL[\\pL ]+ ([-+]?\\d+ )?\\d*d\\d[-+\\d]*$" };
  static PvPattern in_figure = { "(?m)^(AC|CA|MV|ML|Move\\pL*|Morale) ?:[^\\n]*\\dd\\d" };
  g_autofree char *others = g_strconcat (creature->special != NULL ? creature->special : "", "\n",
                                         creature->unread, NULL);

  if (has_field)
    return pv_pattern_test (&row, others);
  return pv_pattern_test (&dice, others)
         || (creature->notes != NULL && pv_pattern_test (&in_figure, creature->notes));
}

/* A creature may well have no blow, or strike "by weapon". One that has dice somewhere was misread.
 */
static void
audit_attacks (PvCreature *creature, PvBlock *block, bool is_row)
{
  static PvPattern sentence = {
    "(\\S+ ){4}|\\b(and|with(?! shield)|can|will|if|in|on|per|is|ft|feet|range)\\b"
  };
  g_autofree char *written = quote (block, BLOWS);
  bool armed = false;

  if (!is_row && !has_stray_dice (creature, false) && !(creature->nature->doubts & BLOWS))
    take_weapons (creature, written);
  for (guint i = 0; i < creature->attacks->len; i++)
    armed |= pv_attack_strikes (pv_creature_attack (creature, i));
  for (guint i = 0; armed && i < creature->attacks->len; i++)
    if (!pv_attack_strikes (pv_creature_attack (creature, i)))
      pv_creature_remark (creature,
                          _ ("Its attack “%s” has no dice of damage, and goes to its notes."),
                          pv_creature_attack (creature, i)->name);
    else if (pv_pattern_test (&sentence, pv_creature_attack (creature, i)->name))
      pv_creature_doubt (creature, BLOWS, written,
                         _ ("The name of its attack “%s” reads like a sentence."),
                         pv_creature_attack (creature, i)->name);
  if (!armed && (*written != '\0' || !is_row))
    pv_creature_doubt (creature, has_stray_dice (creature, *written != '\0') ? BLOWS : 0, NULL,
                       _ ("No attack with dice of damage was found."));
}

/* Whether a round's blows are beyond dispute: no limb among them lacks its dice, and two weapons
 * are said to strike together. */
static bool
is_routine_plain (const PvCreature *creature, const char *written)
{
  static PvPattern limb = { "^" PV_LIMBS_PATTERN "$" };
  static PvPattern together = {
    "\\b(and|et)\\b|[&+]|\\d/\\d|\\pL/\\pL|(?<![-+\\dd])\\d+ ?(?![-+\\dd])"
  };
  static PvPattern figure = { "\\d[-d]\\d|\\bd\\d|\\d ?(hp|p[tv]|point|dam)" };
  int weapons = 0;

  for (guint i = 0; i < creature->attacks->len; i++)
    {
      const PvAttack *attack = pv_creature_attack (creature, i);
      g_autofree char *explained = g_strconcat (attack->name, " (", NULL),
                      *several = g_strconcat (attack->name, "s (", NULL);

      weapons += attack->blows > 0 && attack->has_damage && attack->kind == PV_WEAPON_MELEE;
      if (attack->blows > 0 && !pv_attack_strikes (attack) && pv_pattern_test (&limb, attack->name)
          && strstr (written, explained) == NULL && strstr (written, several) == NULL
          && pv_pattern_test (&figure, written))
        return false;
    }
  return weapons < 2 || pv_pattern_test (&together, written);
}

/* Whether each "x2" or "3 attacks" before the first "or" is some attack's blows, or the round's. */
static bool
are_counts_used (const PvCreature *creature, const char *written)
{
  static PvPattern count = {
    "\\bo[ru]\\b.*(*SKIP)(*F)|(?|(?<![/\\pL])x ?([2-9])\\b(?![-d/])|(?<![-+\\dd/])([2-9]) ?(?:x\\b|attacks?\\b|times\\b(?! ?(?:/|per|a )))|\\(([2-9])\\) ?\\pL|()\\btwice\\b(?! (?:per|a) ))"
  };
  PvSpan all = { 0, strlen (written) }, found[PV_PATTERN_GROUPS] = { 0 };

  while (pv_pattern_find (&count, written, all, found->end, found))
    {
      int said = MAX (pv_span_to_int (found[1], written), 2), total = 0;
      bool is_used = creature->rate != PV_UNSET;

      for (guint i = 0; i < creature->attacks->len; i++)
        {
          total += pv_creature_attack (creature, i)->blows;
          is_used |= pv_creature_attack (creature, i)->blows >= said
                     || pv_creature_attack (creature, i)->blows == 0;
        }
      if (!is_used && total != said)
        return false;
    }
  return true;
}

/* "1d6 x 10" may be ten blows, and in "bite (1d8) or gore (2d8), 2 claws (1d4)" the claws may go
 * with either. */
static void
audit_routine (PvCreature *creature, const PvBlock *block)
{
  static PvPattern ambiguous = {
    "\\dd\\d+ ?x ?10\\b|\\bweapon ?\\+ ?\\d*d\\d|\\b(choose|pick) (one|1)|^d\\pL* [2-9] ?/\\s*\\d+d\\d+$|\\d per (HD|hit die|level)(?!.*breath)|^(?!.* and )[^,;&]*\\) o[ru] [^,;]*\\), \\d"
  };
  g_autofree char *quoted = quote (block, BLOWS), *written = pv_tidy_figures (quoted);

  if ((creature->nature->doubts & BLOWS) != BLOWS && !block->is_export
      && strlen (written) < PV_PATTERN_MAX_SUBJECT
      && (pv_pattern_test (&ambiguous, written) || !is_routine_plain (creature, written)
          || (creature->attacks->len > 0 && !are_counts_used (creature, written))))
    pv_creature_doubt (creature, BLOWS, quoted, _ ("Check which blows it strikes in a round."));
}

/* A line under the figures that starts as a blow does, "Tail: +1, 1d4", with dice of its own. */
static void
audit_blow_lines (PvCreature *creature)
{
  static PvPattern blow = { "(?m)^(?:\\d ?x? )?" PV_LIMBS_PATTERN
                            "[^\\pL\\n]{1,12}?" PV_DAMAGE_PATTERN "\\)?\\.?$" };
  const char *const texts[] = { creature->unread, creature->special };

  for (gsize i = 0; i < G_N_ELEMENTS (texts) && !(creature->nature->doubts & BLOWS); i++)
    {
      g_autofree char *line = texts[i] != NULL ? pv_pattern_fetch (&blow, texts[i], 0) : NULL;
      g_autofree char *dice = line != NULL ? find_unused_dice (creature, line) : NULL;

      if (dice != NULL)
        pv_creature_doubt (creature, BLOWS, line, _ ("Check which blows it strikes in a round."));
    }
}

/* "HD 3 (THAC0 17)", "bite (THAC0 17, 1d8)". */
static void
take_stray_thac0 (PvCreature *creature, const PvBlockEntry *entry)
{
  static PvPattern stray = { "\\bTH?AC[0O] ?:? ?(\\d\\d?)\\b" };
  g_autofree char *figure = creature->thac0 == PV_UNSET && pv_topic_is_figure (entry->topic)
                                ? pv_pattern_fetch (&stray, entry->value, 1)
                                : NULL;

  if (figure != NULL)
    pv_values_read (creature, PV_TOPIC_THAC0, figure, NULL);
}

/* One that "casts spells as a 3rd level mage" is no mage, and a class must not take the place of
 * more hit dice than it gives. */
static void
audit_class (PvCreature *creature)
{
  static PvPattern likened = { "\\b(?:as|like|comme) ([^;,\\n]*\\d[^;,\\n]*)" };
  static PvPattern casts = { "\\b(?:casts?|spells|sorts)\\b[^;,\\n]*\\b(?:as|like|comme) " };
  g_autofree char *words = NULL;
  g_autoptr (PvCreature) like = NULL;

  if (creature->character_class == PV_UNSET || creature->level == PV_UNSET)
    return;
  if (creature->unread != NULL
      && (creature->hit_dice != NULL || pv_pattern_test (&casts, creature->unread)))
    words = pv_pattern_fetch (&likened, creature->unread, 1);
  like = pv_creature_new (NULL);
  if (words != NULL && pv_values_find_class (like, words) && like->level == creature->level
      && like->character_class == creature->character_class)
    creature->character_class = creature->level = PV_UNSET;
  else if (creature->hit_dice != NULL && creature->hit_points->len == 0
           && g_ascii_strtoll (creature->hit_dice, NULL, 10) > creature->level + 1)
    pv_creature_doubt (creature, PV_DOUBT_LEVEL, NULL, "%s",
                       _ ("It has more hit dice than levels, and its level gives its hit points."));
}

static void
give_passages (PvCreature *creature, const PvBlock *block)
{
  for (guint i = 0; i < creature->findings->len; i++)
    {
      PvFinding *finding = &g_array_index (creature->findings, PvFinding, i);

      if (finding->passage == NULL && finding->about != 0)
        finding->passage = quote (block, finding->about);
    }
}

void
pv_audit (PvCreature *creature, PvBlock *block, bool is_row)
{
  for (guint i = 0; i < block->entries->len; i++)
    {
      if (!is_row)
        audit_rider (creature, pv_block_entry (block, i));
      audit_dice (creature, pv_block_entry (block, i));
      audit_tail (creature, pv_block_entry (block, i));
      if (is_row)
        continue;
      audit_remark (creature, pv_block_entry (block, i));
      take_stray_thac0 (creature, pv_block_entry (block, i));
    }
  audit_class (creature);
  audit_attacks (creature, block, is_row);
  audit_routine (creature, block);
  if (!is_row)
    audit_blow_lines (creature);
  if (!block->is_export)
    pv_neighbours_check (creature, block, is_row);
  give_passages (creature, block);
}
