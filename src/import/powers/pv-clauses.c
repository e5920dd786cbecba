/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/powers/pv-clauses.h"

#include "base/pv-text.h"
#include "import/pv-tidy.h"
#include "import/stat-block/pv-values.h"
#include "rules/pv-rounds.h"

/* Past these, a block's specials stay as words. */
#define MOST_CLAUSES 60

static void
clear_clause (gpointer clause)
{
  g_free (((PvClause *)clause)->text);
}

char *
pv_clause_fold (const char *text)
{
  static PvPattern example = { "\\b(e\\.g\\.|p\\. ?ex\\.|(?<=vs)\\.),?" };
  g_autofree char *plain = pv_tidy_figures (text);
  g_autofree char *line = pv_text_to_line (plain, -1);
  g_autofree char *folded = pv_text_fold (line);

  return pv_pattern_replace (&example, folded, "");
}

/* A label that says more than "special" is part of what is said. */
static void
add_entry (GArray *clauses, PvBlockEntry *entry)
{
  static PvPattern resistance = { "^(mr|rm|magic resistance|resistance (a la )?magi\\w+)$" };
  static PvPattern spells = { "^(spells|sorts)$" };
  static PvPattern zero = { "^0 ?%?$" };
  static PvPattern defence = { "^(sd|ds)$|defen[cs]" };
  static PvPattern between = { "; (?!\\d\\w* ?[:-]|\\d(st|nd|rd|th|er|e)\\b|(level|niveau) \\d)" };
  g_autofree char *label = pv_clause_fold (entry->label);
  const char *prefix = pv_pattern_test (&resistance, label) ? "magic resistance: "
                       : pv_pattern_test (&spells, label)   ? "spells: "
                                                            : "";
  g_autofree char *value = NULL;
  g_autofree char *parted = NULL;
  g_autoptr (GPtrArray) pieces = NULL;

  if (entry->topic != PV_TOPIC_SPECIAL && *prefix == '\0')
    return;
  value = pv_clause_fold (entry->value);
  parted = *prefix == '\0' ? pv_pattern_replace (&between, value, "\n") : g_strdup (value);
  pieces = pv_tidy_split (parted, '\n');
  for (guint i = 0; i < pieces->len && clauses->len < MOST_CLAUSES; i++)
    if (!pv_values_is_nothing (pieces->pdata[i]) && !pv_pattern_test (&zero, pieces->pdata[i]))
      {
        PvClause clause = { entry, g_strconcat (prefix, pieces->pdata[i], NULL),
                            pv_pattern_test (&defence, label) || *prefix == 'm' };

        g_array_append_val (clauses, clause);
      }
}

GArray *
pv_clauses_new (PvBlock *block)
{
  GArray *clauses = g_array_new (FALSE, FALSE, sizeof (PvClause));

  g_array_set_clear_func (clauses, clear_clause);
  for (guint i = 0; i < block->entries->len; i++)
    {
      PvBlockEntry *entry = pv_block_entry (block, i);

      if ((entry->topic == PV_TOPIC_SPECIAL || entry->topic == PV_TOPIC_OTHER)
          && strlen (entry->value) < PV_PATTERN_MAX_SUBJECT)
        add_entry (clauses, entry);
    }
  return clauses;
}

char *
pv_clauses_gather (GArray *clauses, PvPattern *wanted, PvPattern *unwanted, PvClause **first)
{
  GString *text = g_string_new (NULL);

  *first = NULL;
  for (guint i = 0; i < clauses->len && text->len < PV_PATTERN_MAX_SUBJECT; i++)
    {
      PvClause *clause = pv_clauses_get (clauses, i);

      if (!pv_pattern_test (wanted, clause->text)
          || (unwanted != NULL && (clause->defends || pv_pattern_test (unwanted, clause->text))))
        continue;
      *first = *first != NULL ? *first : clause;
      g_string_append_printf (text, "%s; ", clause->text);
    }
  return g_string_free (text, FALSE);
}

bool
pv_clauses_say (GArray *clauses, PvPattern *wanted, PvPattern *unwanted)
{
  PvClause *first;

  g_free (pv_clauses_gather (clauses, wanted, unwanted, &first));
  return first != NULL;
}

PvTags
pv_clause_find_harms (const char *words)
{
  static struct
  {
    PvTag tag;
    PvPattern words;
  } harms[] = {
    { PV_TAG_FIRE, { "\\b(fire|fiery|flames?|flaming|heat|feu|flammes?|enflamme)\\b" } },
    { PV_TAG_COLD, { "\\b(cold(?![- ]iron)|frost|ice|icy|froid|glace|givre|glacial)\\b" } },
    { PV_TAG_LIGHTNING, { "\\b(lightning|electri\\w+|foudre|eclairs?)\\b" } },
    { PV_TAG_ACID, { "\\bacide?s?\\b" } },
    { PV_TAG_GAS, { "\\b(gas(es)?|gaz|chlor(ine|e))\\b" } },
    { PV_TAG_POISON, { "\\b(poisons?|venins?)\\b" } },
    { PV_TAG_PARALYSIS, { "\\bparal[yi][sz]" } },
    { PV_TAG_PETRIFICATION, { "\\bpetrif" } },
    { PV_TAG_DEATH, { "\\b(death (magic|spells?|rays?)|mort magique)" } },
    { PV_TAG_SLEEP, { "\\b(sleep|sommeil)\\b" } },
    { PV_TAG_CHARM, { "\\bcharme?s?\\b" } },
    { PV_TAG_HOLD, { "\\b(hold|immobilisations?)\\b" } },
    { PV_TAG_FEAR, { "\\b(fear|peur|effroi|terreur)\\b" } },
    { PV_TAG_DISEASE, { "\\b(diseases?|maladies?)\\b" } },
    { PV_TAG_SLASHING, { "\\b(edged|slashing|cutting|sharp|tranchante?s?)\\b" } },
    { PV_TAG_PIERCING, { "\\b(piercing|pointed|sharp|per(c|for)ante?s?)\\b" } },
    { PV_TAG_BLUDGEONING, { "\\b(blunt|bludgeoning|contondante?s?)\\b" } },
    { PV_TAG_SILVER, { "\\b(silver|argent)\\b" } },
    { PV_TAG_SPELL, { "^ *(all |tous les |toute |la )?(spells|magic|sorts|magie) *$" } },
  };
  PvTags tags = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (harms); i++)
    if (pv_pattern_test (&harms[i].words, words))
      tags.known |= PV_TAG_BIT (harms[i].tag);
  return tags;
}

PvSaveCall
pv_clause_read_save (const char *words, gsize length)
{
  static struct
  {
    PvSave against;
    PvPattern words;
  } categories[] = {
    { PV_SAVE_POISON, { "poison|venom|venin" } },
    { PV_SAVE_WAND, { "wand|rod|sta[fv]|device|baguette|bâton" } },
    { PV_SAVE_PETRIFICATION, { "p[ée]trif|stone|polymorph" } },
    { PV_SAVE_BREATH, { "breath|dragon|souffle|blast" } },
    { PV_SAVE_PARALYSIS, { "paral" } },
    { PV_SAVE_DEATH, { "death|doom|mort|rayon" } },
    { PV_SAVE_SPELL, { "spell|magi|sort" } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (categories); i++)
    if (pv_pattern_is_in (&categories[i].words, words, 0, length))
      return (PvSaveCall){ true, categories[i].against };
  return (PvSaveCall){ true, PV_SAVE_SPELL, .unnamed = true };
}

bool
pv_clause_read_time (PvFormula *rounds, const GMatchInfo *match)
{
  g_autofree char *dice = g_match_info_fetch (match, 1);
  g_autofree char *unit = g_match_info_fetch (match, 2);

  return pv_rounds_parse (rounds, dice, unit);
}
