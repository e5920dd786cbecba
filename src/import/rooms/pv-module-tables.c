/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/rooms/pv-module-tables.h"

#include "base/pv-text.h"
#include "import/pv-table-creatures.h"
#include "import/pv-table-import.h"
#include "import/rooms/pv-group.h"
#include "import/rooms/pv-runs.h"

#include <glib/gi18n.h>

#define USUAL_COUNT "1d4"
#define FEWEST_ROWS 3
#define MOST_TABLES 200
#define MOST_NAMESAKES 20
#define MINUTES_OF_A_TURN 10
#define TURNS_OF_AN_HOUR 6
#define RULED_WITHIN 8     /* pieces */
#define ANNOUNCED_WITHIN 4 /* pieces */

/* Returns: where its words start, or 0 if @place is no row. @roll: (out) */
static gsize
read_roll (const PvPlace *place, PvSpan *roll)
{
  static PvPattern row = {
    "^[-|* ]*(\\d{1,3}(?: ?[-–] ?\\d{1,3}|\\+)?)(?:[.):*]+ *(?:\\| )?| \\| | \\\\?[-–—] (?=\\D)| +(?=\\D|\\d+[-d ]))"
  };
  const char *text = place->piece->text;
  PvSpan groups[PV_PATTERN_GROUPS];

  if (place->opens != PV_OPENS_NOTHING
      || !pv_pattern_find (&row, text, (PvSpan){ 0, strlen (text) }, 0, groups))
    return 0;
  *roll = groups[1];
  return groups[0].end;
}

static bool
has_same_figures (const PvCreature *a, const PvCreature *b)
{
  return a->ac_descending == b->ac_descending && a->ac_ascending == b->ac_ascending
         && g_strcmp0 (a->hit_dice, b->hit_dice) == 0;
}

/* A row names its creatures, so each needs a name under which the adventure finds it.
 * Returns: (nullable) */
static const char *
enlist (PvModule *module, const PvFind *find)
{
  PvCreature *creature = find->creature;
  g_autofree char *name = g_strdup (creature->name);

  for (int number = 2; number < MOST_NAMESAKES && creature->ac_unsettled == PV_UNSET; number++)
    {
      const PvCreature *own = pv_cast_find_own (module->cast, creature->name);
      const PvCreature *known = own != NULL || find->group == PV_GROUP_STATED
                                    ? own
                                    : pv_find_in_bestiary (creature->name, module->bestiary);

      if (known != NULL && has_same_figures (known, creature))
        return known->name;
      if (known == NULL)
        {
          pv_cast_add (module->cast, creature, true);
          known = pv_cast_find_own (module->cast, creature->name);
          pv_contents_add_creature (module->contents, known);
          return known->name;
        }
      g_free (creature->name);
      creature->name = g_strdup_printf ("%.*s %d", PV_MAX_NAME - 4, name, number);
      g_clear_pointer (&creature->plural, g_free);
      if (!g_utf8_validate (creature->name, -1, NULL))
        break;
    }
  return NULL;
}

/* "Fungus goblins" with no figures anywhere keep their name, and have a goblin's.
 * Returns: whether it has figures now */
static bool
lend_figures (PvModule *module, PvFind *find, const char *words)
{
  PvCreature *own = find->creature;
  const char *space = strrchr (own->name, ' '), *noun = space != NULL ? space + 1 : own->name;
  const char *lender = find->found_as;

  if (find->group != PV_GROUP_FOUND || own->level != PV_UNSET)
    return false;
  if (pv_cast_find_own (module->cast, own->name) != NULL && own->hit_dice != NULL)
    return true;
  if (own->hit_dice == NULL)
    {
      const PvCreature *kin = pv_cast_find (noun, module->cast);

      kin = kin != NULL ? kin : pv_table_find_kin (module->bestiary, noun);
      if (kin == NULL || own->attacks->len > 0)
        return false;
      find->creature = space != NULL ? pv_group_new_like (kin, own) : pv_creature_copy (kin);
      pv_creature_edit_nature (find->creature)->doubts |= own->nature->doubts;
      lender = kin->name;
      pv_creature_free (own);
    }
  g_ptr_array_add (
      module->warnings,
      g_strdup_printf (_ ("“%s” has no figures: those of “%s” were taken."), words, lender));
  return true;
}

/* Whether @find, in a later sentence of @text, speaks of some of the group called @name. */
static bool
is_one_of (const PvFind *find, const char *name, const char *text)
{
  static PvPattern later = { "\\. " };
  g_autofree char *group = pv_tokens_make_key (name),
                  *own = pv_tokens_make_key (find->creature->name);

  return pv_group_has_words (group, own) && pv_pattern_is_in (&later, text, 0, find->start);
}

/* "2 orcs or a troll", and "1-3: orcs; 4-6: gnolls", are not met together. */
static bool
has_choice (const GArray *finds, const char *text)
{
  static PvPattern choice = { "(?:\\b(?:or|ou)(?: an?| une?)?|\\d[:=]|\\d-\\d+) $" };

  for (guint i = 0; i < finds->len; i++)
    if (pv_finds_get (finds, i)->creature != NULL
        && pv_finds_get (finds, i)->group != PV_GROUP_REPEATED
        && pv_pattern_is_in (&choice, text, 0, pv_finds_get (finds, i)->start))
      return true;
  return false;
}

/* Returns: whether it took the usual number for a creature that has none */
static bool
link_row (PvModule *module, PvRow *row)
{
  /* Columns of figures follow the name and the number, or a comma parts them. */
  static PvPattern columns = {
    "^(\\pL[\\pL ,'-]*?)(?| +(\\d+(?:[-–d]\\d+)?) +[-−]?\\d+ +\\d.*|, (\\d+(?:[-–d]\\d+)?)\\.?$)"
  };
  g_autofree char *text =
      pv_pattern_replace (&columns, row->text != NULL ? row->text : "", "\\1 (\\2)");
  g_autoptr (GArray) finds = pv_finds_read (text, pv_cast_find, module->cast);
  bool has_guessed = false;

  if (has_choice (finds, text))
    return false;
  for (guint i = 0; i < finds->len && row->n_effects < PV_MAX_EFFECTS; i++)
    {
      PvFind *find = pv_finds_get (finds, i);
      PvEffect effect = { PV_EFFECT_CREATURES, .amount.dice.bonus = 1 };
      g_autofree char *words = pv_span_dup ((PvSpan){ find->start, find->end }, text);
      g_autofree char *singular = pv_tokens_make_singular (words);
      const char *count;
      bool lacks_count;

      /* "6 cave goblins. 1 goblin has a horn" */
      if (find->creature == NULL || !find->is_sure
          || (row->n_effects > 0 && find->group == PV_GROUP_FOUND
              && is_one_of (find, row->effects[0].creature, text)))
        continue;
      lacks_count = find->creature->appearing == NULL
                    && find->creature->nature->doubts & PV_DOUBT_COUNT && find->start == 0
                    && !g_str_equal (singular, words)
                    && (find->group == PV_GROUP_STATED || strpbrk (text, "123456789") == NULL);
      count = lacks_count ? USUAL_COUNT : find->creature->appearing;
      if (find->creature->nature->doubts & (PV_DOUBT_NAME | (lacks_count ? 0 : PV_DOUBT_COUNT))
          || (count != NULL && !pv_dice_parse (&effect.amount.dice, count, NULL))
          || (find->creature->nature->doubts & PV_DOUBT_HD
              && (count == NULL || row->n_effects > 0 || !lend_figures (module, find, words)))
          || (effect.creature = (char *)enlist (module, find)) == NULL)
        continue;
      pv_items_append (&row->effects, &pv_effect_record, &effect);
      has_guessed |= lacks_count;
    }
  return has_guessed;
}

/* The words above @first, back to their heading. Returns: (transfer full) (nullable): NULL if they
 * announce no table. @title: (out) (transfer full) */
static char *
read_announcement (const PvPlace *top, const PvPlace *first, char **title)
{
  static PvPattern edges = { "^[-\\s]+|[:\\s]+$" };
  g_autoptr (GString) words = g_string_new (NULL);
  bool is_announced = false;

  for (const PvPlace *above = first - 1;
       above >= top && above >= first - ANNOUNCED_WITHIN && *title == NULL; above--)
    {
      g_autofree char *line = pv_room_head_unmark (above->piece->text, -1);
      bool announces = pv_runs_announces_table (line);

      is_announced |= announces;
      if (announces || above->piece->level > 0)
        g_string_append_printf (words, "%s ", g_strdelimit (line, "|", ' '));
      if (above->piece->level > 0
          || (announces && above == first - 1 - 2 * first->piece->is_row && above->piece->level == 0
              && !above->piece->is_row && (above == top || above[-1].piece->level == 0)))
        *title = pv_pattern_replace (&edges, line, "");
    }
  return is_announced ? g_string_free (g_steal_pointer (&words), FALSE) : NULL;
}

/* "| d8 | Wandering monsters |", above the rule over @first. Returns: (transfer full) (nullable) */
static char *
read_header (const PvPlace *top, const PvPlace *first)
{
  static PvPattern cells = { "^[| ]*\\d*d(?:\\d+|%) *\\| *(\\pL[^|]*?)[| ]*$" };
  static PvPattern marks = { "[*_]" };
  g_autofree char *bare = first - top >= 2 && first[-2].piece->is_row
                              ? pv_pattern_replace (&marks, first[-2].piece->text, "")
                              : NULL;
  PvSpan groups[PV_PATTERN_GROUPS];

  return bare != NULL && pv_pattern_find (&cells, bare, (PvSpan){ 0, strlen (bare) }, 0, groups)
             ? pv_span_dup (groups[1], bare)
             : NULL;
}

/* A table of "this level" that stands between two levels is that of the rooms under it.
 * Returns: (transfer full) (nullable): the key of the first, unless an earlier room has it too */
static char *
find_first_room (const PvPlace *top, const PvPlace *table, const PvPlace *end)
{
  const PvPlace *room = table;
  bool has_earlier = false;

  while (room < end && room->opens == PV_OPENS_NOTHING)
    room++;
  if (room == end || room->opens != PV_OPENS_ROOM || room->head.key == NULL
      || !pv_text_check_name (room->head.key, NULL))
    return NULL;
  for (const PvPlace *place = top; place < table; place++)
    if (place->opens == PV_OPENS_ROOM)
      {
        if (g_strcmp0 (place->head.key, room->head.key) == 0)
          return NULL;
        has_earlier = true;
      }
  return has_earlier ? g_strdup (room->head.key) : NULL;
}

/* "Check every 30 minutes: 1 in 8", between @first and its heading. */
static void
read_checks (PvWandering *wandering, const PvPlace *top, const PvPlace *first, const PvPlace *end)
{
  static PvPattern every = {
    "\\b(?:every|each|once per|chaque|tou(?:te)?s les) (?:(\\d{1,3}|other|two|three|deux|trois) )?(?:(minutes)|(hours?|heures?)|turns?|tours?)\\b"
  };
  static PvPattern level = {
    "\\b(?:this (?:level|floor)|on (?:level|floor) [*_]*\\d|ce niveau|cet étage|au niveau [*_]*\\d)"
  };
  static PvPattern chance = { "\\b([1-9])(?: chances?)?[ -](?:in|sur)[ -](\\d\\d?)\\b" };
  PvSpan groups[PV_PATTERN_GROUPS];

  for (const PvPlace *above = first - 1; above >= top && above >= first - RULED_WITHIN; above--)
    {
      const char *text = above->piece->text;
      PvSpan all = { 0, strlen (text) };

      if (wandering->every == 0 && pv_pattern_find (&every, text, all, 0, groups))
        {
          const char *number = text + groups[1].start;
          int count = pv_span_is_empty (groups[1]) ? 1
                      : g_ascii_isdigit (*number)  ? pv_span_to_int (groups[1], text)
                      : groups[1].end - groups[1].start == 5 && g_ascii_tolower (*number) == 't'
                          ? 3
                          : 2;

          wandering->every = !pv_span_is_empty (groups[2])   ? MAX (count / MINUTES_OF_A_TURN, 1)
                             : !pv_span_is_empty (groups[3]) ? count * TURNS_OF_AN_HOUR
                                                             : count;
        }
      if (wandering->die == 0 && pv_pattern_find (&chance, text, all, 0, groups)
          && pv_span_to_int (groups[1], text) < pv_span_to_int (groups[2], text))
        {
          wandering->on = pv_span_to_int (groups[1], text);
          wandering->die = pv_span_to_int (groups[2], text);
        }
      if (wandering->from == NULL && pv_pattern_test (&level, text))
        wandering->from = find_first_room (top, first, end);
      if (above->piece->level > 0 || above->opens != PV_OPENS_NOTHING)
        break;
    }
}

/* Returns: (transfer full) (nullable) */
static PvTable *
import_rows (const PvPlace *first, const PvPlace *end, const char *name)
{
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (PvTable) table = NULL;
  g_auto (GStrv) warnings = NULL;

  for (const PvPlace *place = first; place < end; place++)
    {
      PvSpan roll;
      gsize rest = read_roll (place, &roll);
      g_autofree char *words =
          rest > 0 ? pv_room_head_unmark (place->piece->text + rest, -1) : NULL;

      if (rest > 0)
        g_string_append_printf (lines, "%.*s\t%s\n", (int)(roll.end - roll.start),
                                place->piece->text + roll.start,
                                g_strstrip (g_strdelimit (words, "|", ' ')));
    }
  bytes = g_bytes_new_static (lines->str, lines->len);
  table = pv_table_import (bytes, name, &warnings, NULL);
  return table != NULL && warnings[0] == NULL ? g_steal_pointer (&table) : NULL;
}

static void
warn_of_rolls (PvModule *module, const char *name)
{
  g_ptr_array_add (
      module->warnings,
      g_strdup_printf (_ ("The rolls of “%s” do not fit a die: it stays as text."), name));
}

static void
read_table (PvModule *module, const GArray *places, const PvPlace *first, const PvPlace *end)
{
  static PvPattern meets = {
    "wander|happening|errant|encounter|rencontre|patrol|patrouille|monst"
  };
  const PvPlace *top = &g_array_index (places, PvPlace, 0);
  g_autofree char *title = NULL;
  g_autofree char *words = read_announcement (top, first, &title);
  g_autofree char *name = NULL;
  g_autoptr (PvTable) table = NULL;
  PvContents *contents = module->contents;
  bool has_guessed = false;

  if (words == NULL)
    return;
  if (title == NULL)
    title = read_header (top, first);
  name = title != NULL && pv_text_check_name (title, NULL) && strlen (title) < PV_MAX_NAME / 2
             ? g_strdup (title)
             : g_strdup (_ ("Table"));
  if (pv_contents_find_table (contents, name) != NULL)
    {
      g_autofree char *taken = name;

      name = g_strdup_printf ("%s (%d)", taken, contents->tables.count + 1);
    }
  if ((table = import_rows (first, end, name)) == NULL)
    {
      warn_of_rolls (module, name);
      return;
    }
  for (int i = 0; i < table->n_rows && pv_pattern_test (&meets, words); i++)
    {
      has_guessed |= link_row (module, &table->rows[i]);
      if (table->rows[i].n_effects > 0 && contents->wandering.table == NULL)
        {
          contents->wandering.table = g_strdup (table->name);
          read_checks (&contents->wandering, top, first, top + places->len);
        }
    }
  if (has_guessed)
    g_ptr_array_add (
        module->warnings,
        g_strdup_printf (_ ("Where a row of “%s” gives no number, %s come."), name, USUAL_COUNT));
  pv_items_append (&contents->tables, &pv_table_record, table);
}

/* "Wandering monsters (every 2 turns): 1-2: rats; 3: a ghoul; 4: bats" is read as if its title, its
 * rule and each of its rows had a line. */
static void
read_run_in_table (PvModule *module, const char *markdown)
{
  static PvPattern whole = {
    "^[-+* ]*(\\pL[^:(]{2,60}?) ?(?:\\(([^)]*)\\))? ?[:.] (?=\\d{1,3}(?: ?[-–] ?\\d{1,3})? ?[:.)=] )"
  };
  static PvPattern row = {
    "(\\d{1,3}(?: ?[-–] ?\\d{1,3})?) ?[:.)=] (.+?)(?:[;,.] (?=\\d{1,3}(?: ?[-–] ?\\d{1,3})? ?[:.)=] )|\\.?$)"
  };
  static PvPattern several_dice = { "\\b[2-9]d\\d" };
  g_autofree char *line = pv_room_head_unmark (markdown, -1);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) places = NULL;
  g_autofree PvPiece *pieces = NULL;
  PvSpan all = { 0, strlen (line) }, groups[PV_PATTERN_GROUPS];
  const PvPlace *top;

  if (!pv_pattern_find (&whole, line, all, 0, groups))
    return;
  g_ptr_array_add (texts, pv_span_dup (groups[1], line));
  g_ptr_array_add (texts, pv_span_dup (groups[2], line));
  while (pv_pattern_find (&row, line, all, groups[0].end, groups))
    g_ptr_array_add (texts, g_strdup_printf ("%.*s. %.*s", (int)(groups[1].end - groups[1].start),
                                             line + groups[1].start,
                                             (int)(groups[2].end - groups[2].start),
                                             line + groups[2].start));
  if (texts->len < 2 + FEWEST_ROWS)
    return;
  if (pv_pattern_test (&several_dice, texts->pdata[1])
      && g_ascii_strtoll (texts->pdata[2], NULL, 10) == 1)
    {
      warn_of_rolls (module, texts->pdata[0]);
      return;
    }
  pieces = g_new0 (PvPiece, texts->len);
  places = g_array_new (FALSE, FALSE, sizeof (PvPlace));
  for (guint i = 0; i < texts->len; i++)
    {
      pieces[i] = (PvPiece){ texts->pdata[i], .level = i == 0 ? PV_LEVEL_BOLD_LINE : 0 };
      g_array_append_vals (places, &(PvPlace){ &pieces[i] }, 1);
    }
  top = &g_array_index (places, PvPlace, 0);
  read_table (module, places, top + 2, top + places->len);
}

void
pv_module_read_tables (PvModule *module, const GArray *places)
{
  const PvPlace *top = &g_array_index (places, PvPlace, 0), *end = top + places->len;

  for (const PvPlace *first = top, *past;
       first < end && module->contents->tables.count < MOST_TABLES; first = MAX (past, first + 1))
    {
      int rows = 0, last = 0;
      PvSpan roll;

      for (past = first; past < end; past++)
        if (read_roll (past, &roll) > 0
            && g_ascii_strtoll (past->piece->text + roll.start, NULL, 10) >= last)
          {
            last = (int)g_ascii_strtoll (past->piece->text + roll.start, NULL, 10);
            rows++;
          }
        else if (rows == 0 || !g_str_has_prefix (past->piece->text, "| ---"))
          break;
      if (rows >= FEWEST_ROWS)
        read_table (module, places, first, past);
      else if (first->opens != PV_OPENS_ROOM && strpbrk (first->piece->text, "12") != NULL
               && strlen (first->piece->text) < PV_PATTERN_MAX_SUBJECT)
        read_run_in_table (module, first->piece->text);
    }
}
