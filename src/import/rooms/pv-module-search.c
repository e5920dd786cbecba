/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/rooms/pv-module-search.h"

#include "base/pv-text.h"
#include "bestiary/pv-kinship.h"
#include "import/rooms/pv-group.h"
#include "import/rooms/pv-module-stock.h"
#include "import/rooms/pv-runs.h"
#include "import/rooms/pv-told-powers.h"

#include <glib/gi18n.h>

#define FEWEST_ROOMS_COMPARED 4
#define OVERRUN 3 /* times the usual length of a room */

void
pv_module_settle_armour (const PvModule *self, PvCreature *creature)
{
  int armour = creature->ac_unsettled;

  pv_creature_settle_armour (creature, self->ascending > 0);
  if (armour != PV_UNSET && self->ascending == 0)
    pv_creature_doubt (creature, PV_DOUBT_AC, NULL,
                       _ ("Armour class %d may be ascending or descending."), armour);
}

static void
explain_doubts (PvCreature *creature)
{
  PvDoubts unexplained = creature->nature->doubts;
  PvDoubts missing =
      (creature->attacks->len == 0 ? PV_DOUBT_ATTACKS | PV_DOUBT_DAMAGE : 0)
      | (creature->ac_ascending == PV_UNSET && creature->ac_descending == PV_UNSET ? PV_DOUBT_AC
                                                                                   : 0);

  for (guint i = 0; i < creature->findings->len; i++)
    unexplained &= ~pv_creature_finding (creature, i)->about;
  if (unexplained & missing)
    pv_creature_doubt (creature, unexplained & missing, NULL,
                       _ ("The document does not give this figure."));
  unexplained &= ~missing;
  if (unexplained != 0)
    pv_creature_doubt (
        creature, unexplained, NULL,
        _ ("Its figures come from elsewhere in the document, which leaves this one in doubt."));
}

/* In a book that gives figures wherever there is a fight, it takes more to be in a room without.
 * @states: the room has other stat lines */
static bool
lacks_its_line (const PvModule *self, const PvFind *find, bool states)
{
  bool is_own = find->found_as != NULL && pv_cast_find_own (self->cast, find->found_as) != NULL;
  bool is_counted = find->creature->appearing != NULL;

  return find->evidence != PV_EVIDENCE_FOR && !is_counted && (states || !is_own);
}

static void
name_after_room (PvCreature *creature, const char *title)
{
  g_autofree char *singular = pv_tokens_make_singular (title);

  pv_sheet_set_text (&creature->name, title);
  if (creature->appearing == NULL && !g_str_equal (singular, title))
    pv_creature_doubt (creature, PV_DOUBT_COUNT, title,
                       _ ("The text does not say how many there are."));
}

static bool
is_role (const char *name)
{
  return pv_token_has_sense (name, PV_SENSE_ROLE);
}

/* "The ogre's den" has the ogre that its text speaks of, if it has nobody else but guards. */
static void
place_namesake (PvModulePart *part)
{

  g_autofree char *title = pv_tokens_make_key (part->title);

  for (guint i = 0; i < part->finds->len; i++)
    if (pv_finds_get (part->finds, i)->creature != NULL && pv_finds_get (part->finds, i)->is_sure
        && !is_role (pv_finds_get (part->finds, i)->creature->name))
      return;
  for (guint i = 0; part->is_room && i < part->finds->len; i++)
    {
      PvFind *find = pv_finds_get (part->finds, i);
      bool may_be = find->creature != NULL && !find->is_sure && find->group == PV_GROUP_FOUND
                    && find->evidence <= PV_EVIDENCE_FOR;
      g_autofree char *words =
          may_be ? pv_room_head_unmark (part->text + find->start, (gssize)(find->end - find->start))
                 : NULL;
      g_autofree char *key = may_be ? pv_tokens_make_key (words) : NULL;

      if (may_be && pv_group_has_words (title, key))
        {
          find->is_sure = true;
          pv_creature_doubt (find->creature, PV_DOUBT_COUNT & ~find->creature->nature->doubts,
                             part->title, _ ("The room is named after it, so it was put here."));
          return;
        }
    }
}

/* Returns: (transfer none) (nullable): the first creature of the bestiary or the document in @text
 * that bears arms and has no class */
static const PvCreature *
find_people (const PvModule *self, const char *text)
{
  g_auto (PvTokens) words = pv_tokens_split (text);

  for (const PvToken *word = words.first, *end; !pv_token_is (word, PV_SENSE_END); word++)
    {
      const PvCreature *known = pv_token_is_plain (word) && !is_role (word->text)
                                    ? pv_mention_find_name (word, &end, pv_cast_find, self->cast)
                                    : NULL;

      if (known != NULL && known->level == PV_UNSET && known->attacks->len > 0
          && pv_creature_attack (known, 0)->kind != PV_WEAPON_NATURAL)
        return known;
    }
  return NULL;
}

/* Those that its section is named after, or else those of another group in the room. */
static const PvCreature *
find_people_of (const PvModule *self, const PvModulePart *part)
{
  const PvCreature *people = NULL;
  guint index = 0;

  if (g_ptr_array_find (self->parts, part, &index))
    {
      while (index > 0 && pv_module_part (self, index)->is_room)
        index--;
      people = find_people (self, pv_module_part (self, index)->title);
    }
  for (guint i = 0; i < part->finds->len && people == NULL; i++)
    if (pv_finds_get (part->finds, i)->creature != NULL && pv_finds_get (part->finds, i)->is_sure)
      people = find_people (self, pv_finds_get (part->finds, i)->creature->name);
  return people;
}

/* "4 guards" and "9 females" in the goblins' lair are goblins. */
static void
lend_people (const PvModule *self, const PvModulePart *part, PvFind *find)
{
  PvCreature *own = find->creature;
  const PvCreature *people = NULL;

  if (find->group != PV_GROUP_FOUND || !find->is_sure || own->level != PV_UNSET
      || pv_cast_find_own (self->cast, own->name) != NULL)
    return;
  if (is_role (own->name))
    people = find_people_of (self, part);
  else if (own->hit_dice == NULL && own->attacks->len == 0)
    people = find_people (self, own->name);

  if (people == NULL)
    return;
  find->creature = pv_group_new_like (people, own);
  for (guint i = 0; i < own->findings->len; i++)
    if (pv_creature_finding (own, i)->about & PV_DOUBT_COUNT)
      pv_creature_doubt (find->creature, PV_DOUBT_COUNT, pv_creature_finding (own, i)->passage,
                         "%s", pv_creature_finding (own, i)->sentence);
  pv_creature_doubt (find->creature, PV_DOUBT_AC | PV_DOUBT_HD, NULL,
                     _ ("Its figures are those of “%s”."), people->name);
  for (int i = 0; i < own->nature->items.count; i++)
    pv_belongings_add (&pv_creature_edit_nature (find->creature)->items,
                       &own->nature->items.items[i]);
  pv_creature_free (own);
}

/* "Stats:" in a room that is named after someone are theirs. */
static bool
is_under_title (const PvModulePart *part, const PvFind *find)
{
  static PvPattern stats = { "\\b(?:stat(?:istic)?s|caractéristiques)[*: ]+$" };

  return find->group == PV_GROUP_STATED && find->creature->nature->doubts & PV_DOUBT_NAME
         && pv_pattern_is_in (&stats, part->text, 0, find->figures.start)
         && !pv_runs_names_place (part->title);
}

/* A second stat line for the same creature need not say again what the first did. */
static void
lend_own_namesake (const PvModule *self, PvCreature *creature)
{
  const PvCreature *first = pv_cast_find_own (self->cast, creature->name);

  if (first == NULL || first->hit_dice == NULL
      || g_strcmp0 (first->hit_dice, creature->hit_dice) != 0)
    return;
  if (creature->morale_2d6 == PV_UNSET && creature->morale_2d10 == PV_UNSET)
    {
      creature->morale_2d6 = first->morale_2d6;
      creature->morale_2d10 = first->morale_2d10;
    }
  creature->xp = creature->xp != PV_UNSET ? creature->xp : first->xp;
  if (pv_tags_is_empty (&creature->nature->tags) && !pv_tags_is_empty (&first->nature->tags))
    pv_creature_edit_nature (creature)->tags = first->nature->tags;
}

static bool
has_stat_line (const PvModulePart *part)
{
  for (guint i = 0; i < part->finds->len; i++)
    if (pv_finds_get (part->finds, i)->creature != NULL
        && pv_finds_get (part->finds, i)->group == PV_GROUP_STATED)
      return true;
  return false;
}

void
pv_module_search (const PvModule *self, PvModulePart *part)
{
  bool states;

  part->finds = pv_finds_read (part->text, pv_cast_find, self->cast);
  states = has_stat_line (part);
  for (guint i = 0; i < part->finds->len; i++)
    {
      PvFind *find = pv_finds_get (part->finds, i);

      if (find->creature == NULL)
        continue;
      if (self->states_all && find->group == PV_GROUP_FOUND && lacks_its_line (self, find, states))
        find->is_sure = false;
      if ((g_str_equal (find->creature->name, _ ("Creature")) || is_under_title (part, find))
          && pv_text_check_name (part->title, NULL))
        name_after_room (find->creature, part->title);
      lend_people (self, part, find);
      pv_module_settle_armour (self, find->creature);
      explain_doubts (find->creature);
      if (find->is_alone && find->creature->nature->doubts & PV_DOUBT_COUNT)
        pv_group_set_count (find->creature, &(PvDice){ .bonus = 1 });
      if (find->is_sure && (find->is_whole || pv_tags_is_empty (&find->creature->nature->tags)))
        pv_kinship_lend (find->creature, self->bestiary);
      if (find->is_whole)
        lend_own_namesake (self, find->creature);
      pv_told_powers_doubt_asterisk (part->text, find);
    }
  place_namesake (part);
  pv_module_complete_stock (self, part);
}

static void
forget_wanderers (const PvModule *self, const PvTable *table, GHashTable *models)
{
  for (const PvRow *row = table->rows; row < table->rows + table->n_rows; row++)
    for (int i = 0; i < row->n_effects; i++)
      if (row->effects[i].creature != NULL)
        g_hash_table_remove (models, pv_cast_find_own (self->cast, row->effects[i].creature));
}

void
pv_module_place_the_unplaced (const PvModule *self)
{
  g_autoptr (GHashTable) only = g_hash_table_new (NULL, NULL); /* a model to its find, or NULL */
  g_autoptr (GList) finds = NULL;

  for (guint i = 0; i < self->parts->len; i++)
    for (guint j = 0; pv_module_part (self, i)->is_room && j < pv_module_part (self, i)->finds->len;
         j++)
      {
        PvFind *find = pv_finds_get (pv_module_part (self, i)->finds, j);
        const PvCreature *model = find->creature != NULL && find->group != PV_GROUP_REPEATED
                                          && (find->is_sure || find->evidence != PV_EVIDENCE_UNLIKE)
                                      ? pv_cast_find_own (self->cast, find->creature->name)
                                      : NULL;

        /* A book that gives figures wherever there is a fight would have given its own too. */
        if (model != NULL)
          g_hash_table_insert (
              only, (gpointer)model,
              find->is_sure || (self->states_all && has_stat_line (pv_module_part (self, i)))
                      || g_hash_table_contains (only, model)
                  ? NULL
                  : find);
      }
  /* One that wanders has its place. */
  for (int i = 0; i < self->contents->tables.count; i++)
    forget_wanderers (self, &self->contents->tables.items[i], only);
  for (GList *link = finds = g_hash_table_get_values (only); link != NULL; link = link->next)
    if (link->data != NULL)
      {
        PvFind *find = link->data;

        find->is_sure = true;
        pv_creature_doubt (find->creature, PV_DOUBT_COUNT, NULL,
                           _ ("No other room names it, so it was put in this one."));
      }
}

void
pv_module_doubt_the_overrun (const PvModule *self)
{
  static PvPattern title = { "\\n\\n(?:\\*\\*|#)" };
  gsize length = 0, rooms = 0;

  for (guint i = 0; i < self->parts->len; i++)
    {
      const PvModulePart *part = pv_module_part (self, i);
      gsize own = strlen (part->text);
      PvSpan groups[PV_PATTERN_GROUPS];

      if (!part->is_room)
        continue;
      if (rooms >= FEWEST_ROOMS_COMPARED
          && (i + 1 == self->parts->len || !pv_module_part (self, i + 1)->is_room)
          && own > OVERRUN * length / rooms
          && pv_pattern_find (&title, part->text, (PvSpan){ 0, own }, 0, groups))
        for (guint j = 0; j < part->finds->len; j++)
          {
            const PvFind *find = pv_finds_get (part->finds, j);

            if (find->creature != NULL && find->start > MAX (groups[0].start, length / rooms))
              pv_creature_doubt (
                  find->creature, PV_DOUBT_COUNT & ~find->creature->nature->doubts, NULL,
                  _ ("This is the last room, and its text may run on into something else."));
          }
      length += own;
      rooms++;
    }
}
