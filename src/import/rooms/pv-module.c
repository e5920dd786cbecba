/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/rooms/pv-module.h"

#include "base/pv-error.h"
#include "base/pv-text.h"
#include "bestiary/pv-kinship.h"
#include "document/pv-read.h"
#include "fight/pv-campaign.h"
#include "import/doubts/pv-answers.h"
#include "import/pv-import.h"
#include "import/pv-tidy.h"
#include "import/rooms/pv-module-search.h"
#include "import/rooms/pv-module-tables.h"
#include "import/rooms/pv-outline.h"
#include "import/rooms/pv-told-powers.h"

#include <glib/gi18n.h>

#define TITLE_WITHIN 6 /* pieces */
#define MOST_GAPS_NAMED 8

void
pv_module_part_free (gpointer data)
{
  PvModulePart *part = data;

  g_free (part->key);
  g_free (part->title);
  g_free (part->head);
  g_free (part->text);
  g_free (part->trap);
  g_clear_pointer (&part->finds, g_array_unref);
  g_free (part);
}

/* The cells of a row that is a room are its paragraphs. */
static void
append_piece (GString *text, const char *markdown, bool is_tight, bool as_paragraphs)
{
  static PvPattern cells = { " \\| |<br>" };
  static PvPattern last_bar = { " ?(?<!\\\\)\\|$" };
  g_autofree char *open = as_paragraphs ? pv_pattern_replace (&last_bar, markdown, "") : NULL;
  g_autofree char *parted = as_paragraphs ? pv_pattern_replace (&cells, open, "\n\n") : NULL;

  if (*markdown != '\0')
    g_string_append (g_string_append (text, text->len == 0 ? ""
                                            : is_tight     ? "\n"
                                                           : "\n\n"),
                     parted != NULL ? parted : markdown);
}

/* "Bugbears (×6, hp 9 each)" is a title, and also the first line of its room's text. */
static void
move_figures (char *title, GString *text)
{
  static PvPattern figures = {
    "(?<=\\pL)(?: ?\\([^)]*\\b(?:hp|pv|(?-i:AC|CA|HD|DV)):? ?-?\\d|(?<=[sx]) ?\\([x×]?\\d+(?:d\\d+)?[ ,;)]| ?\\([x×]\\d| \\(\\d*d\\d+\\))"
  };
  PvSpan groups[PV_PATTERN_GROUPS];

  if (!pv_pattern_find (&figures, title, (PvSpan){ 0, strlen (title) }, 0, groups))
    return;
  g_string_append (text, title);
  title[groups[0].start] = '\0';
}

/* Makes a part of the places from @first up to @end. */
static PvModulePart *
make_part (const PvPlace *first, const PvPlace *end)
{
  static PvPattern runs_on = { "\\pL\\*+ $" };
  static PvPattern aside = {
    "^\\((?:[^()]*\\d ?(?-i:HD|DV)\\b|(?:[^()]|\\([^()]*\\))*+\\)(?:[,;]| (?-i)\\p{Ll}))"
  };
  g_autofree char *opening = NULL;
  const PvRoomHead *head = &first->head;
  const char *line = first->piece->text;
  bool is_room = first->opens == PV_OPENS_ROOM;
  gsize rest = is_room
                       || (first->opens == PV_OPENS_SECTION
                           && (head->key != NULL || first->piece->level > 0))
                   ? head->rest
                   : 0;
  GString *text = g_string_new (NULL);
  PvModulePart part = { is_room, rest > 0 ? g_strdup (head->key) : NULL,
                        g_strdup (rest > 0 ? head->title : ""), g_strndup (line, rest),
                        .page = first->piece->page };

  /* "**Rumours:** ..." */
  if (first->opens == PV_OPENS_SECTION && rest == 0 && head->title_kind == PV_TITLE_STRONG
      && !pv_piece_has_figures (line))
    {
      g_free (part.title);
      part.title = g_strdup (head->title);
    }
  /* A short line may be all that there is to say. */
  if (is_room && first + 1 == end && line[rest] == '\0' && head->title_kind == PV_TITLE_ALONE)
    g_string_append (text, head->title);
  /* "**4. The well** is dry", "**4. Two imps** (in rags) play" */
  else if (is_room && head->title_kind == PV_TITLE_STRONG && pv_pattern_test (&runs_on, part.head)
           && (pv_tidy_starts_small (line + rest) || pv_pattern_test (&aside, line + rest)))
    opening = g_strdup_printf ("**%s** %s", head->title, line + rest);
  else if (is_room && head->title_kind != PV_TITLE_NONE)
    move_figures (part.title, text);
  if (!is_room && first->piece->level > 0 && (line[rest] != '\0' || g_ascii_isdigit (*part.title)))
    {
      g_free (part.title);
      part.title = pv_room_head_unmark (line, -1);
      g_free (part.head);
      part.head = g_strdup (line);
      g_clear_pointer (&part.key, g_free);
    }
  else
    append_piece (text, opening != NULL ? opening : line + rest, false,
                  is_room && first->piece->is_row);
  for (const PvPlace *place = first + 1; place < end; place++)
    append_piece (text,
                  place->piece->text
                      + (first->piece->depth > 0 ? MIN (strspn (place->piece->text, " "), 4) : 0),
                  place->piece->is_tight && (place > first + 1 || first->piece->depth == 0), false);
  part.text = g_string_free (text, FALSE);
  return g_memdup2 (&part, sizeof part);
}

static void
cut_parts (PvModule *self, const GArray *places)
{
  const PvPlace *first = &g_array_index (places, PvPlace, 0), *end = first + places->len;

  for (const PvPlace *place = first + 1; place <= end; place++)
    if (place == end || place->opens != PV_OPENS_NOTHING)
      {
        g_ptr_array_add (self->parts, make_part (first, place));
        first = place;
      }
}

/* Returns: (transfer full) (nullable): the title in a note's front matter */
static char *
find_stated_title (const PvTree *tree)
{
  const char *title = tree->nodes->len > 0 ? pv_node_get_title (pv_tree_node (tree, 0)) : NULL;

  return title != NULL && pv_text_check_name (title, NULL) ? g_strdup (title) : NULL;
}

/* The highest heading among the first pieces. Returns: (transfer full) */
static char *
find_title (const GArray *places, const char *name)
{
  const char *dot = strrchr (name, '.');
  const PvPlace *best = NULL;
  g_autofree char *title = NULL;

  for (guint i = 0; i < MIN (places->len, TITLE_WITHIN)
                    && g_array_index (places, PvPlace, i).opens != PV_OPENS_ROOM;
       i++)
    {
      const PvPlace *place = &g_array_index (places, PvPlace, i);

      if (place->piece->level > 0
          && (best == NULL
              || (place->piece->level < best->piece->level
                  && best->piece->level < PV_LEVEL_BOLD_LINE)))
        best = place;
    }
  title = best != NULL ? pv_room_head_unmark (best->piece->text, -1)
                       : pv_text_to_line (name, dot != NULL ? dot - name : -1);
  return pv_text_check_name (title, NULL) ? g_steal_pointer (&title) : g_strdup (_ ("Adventure"));
}

static void
warn_of_gaps (PvModule *self, const GArray *places)
{
  const PvPlace *before = NULL;
  guint gaps = 0;

  for (guint i = 0; i < places->len; i++)
    {
      const PvPlace *place = &g_array_index (places, PvPlace, i);

      if (place->opens != PV_OPENS_ROOM || place->head.key == NULL)
        continue;
      if (before == NULL && !place->head.is_hex && !place->head.is_letter
          && place->head.number == 2)
        g_ptr_array_add (
            self->warnings,
            g_strdup_printf (
                _ ("No room was found before %s. If there is one, its text is in a section."),
                place->head.key));
      if (before != NULL && !before->ends_run && !place->head.is_hex
          && g_str_equal (before->head.series, place->head.series)
          && place->head.number > before->head.last + 1 && ++gaps <= MOST_GAPS_NAMED)
        g_ptr_array_add (
            self->warnings,
            g_strdup_printf (
                _ ("No room was found between %s and %s. If there is one, its text is in the first of them."),
                before->head.key, place->head.key));
      before = place;
    }
  if (before == NULL && pv_module_count_rooms (self) > 0)
    g_ptr_array_add (self->warnings,
                     g_strdup (_ ("The rooms have no keys: they were told by their titles.")));
}

static void
enrol (PvModule *self, const PvCreature *creature, bool is_defined)
{
  self->ascending += (creature->ac_descending == PV_UNSET && creature->ac_ascending != PV_UNSET)
                     - (creature->ac_ascending == PV_UNSET && creature->ac_descending != PV_UNSET);
  if (!(creature->nature->doubts & PV_DOUBT_NAME))
    pv_cast_add (self->cast, creature, is_defined);
}

/* "Save F2" has no figure to keep. Returns: whether @find, in @text, has such words, of which it
 * warns */
static bool
warn_of_saves (PvModule *self, const char *text, const PvFind *find)
{
  static PvPattern saves = {
    "\\b(?:sv|saves?(?: as)?|j[sp])[:.* ]+(\\+?\\d+\\b|(?!o[ru] |d[cd]\\b)\\pL+[: ]*\\d\\d?\\b|nm|normal \\pL+)|(?<= )((?-i)[FCM]\\d\\d?)(?= \\p{Lu}{2})"
  };
  PvSpan groups[PV_PATTERN_GROUPS];
  g_autofree char *words = NULL;

  if (find->group != PV_GROUP_STATED || find->creature->nature->saves[0] != PV_UNSET
      || !pv_pattern_find (&saves, text, find->figures, find->figures.start, groups))
    return false;
  words = pv_span_dup (groups[pv_span_is_empty (groups[1]) ? 2 : 1], text);
  g_ptr_array_add (
      self->warnings,
      g_strdup_printf (
          _ ("Saving throws such as “%s” are not used: those creatures have the game’s own."),
          words));
  return true;
}

/* A section's heading may be the name of its block. */
static bool
gather_cast (PvModule *self, const PvTree *tree, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) listed = pv_import_read_lists (pv_nodes_of (tree, 0, tree->nodes->len));
  guint stating = 0, naming = 0;
  bool has_warned = false;

  /* A list that gives only how many there are, and their hit points, defines nobody. */
  for (guint i = 0; i < listed->len; i++)
    {
      const PvCreature *row = listed->pdata[i];

      if (row->attacks->len > 0 || row->hit_points->len == 0 || row->hit_dice != NULL)
        enrol (self, row, true);
    }
  for (guint i = 0; i < self->parts->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const PvModulePart *part = pv_module_part (self, i);
      g_autofree char *text =
          g_strdup_printf ("# %s\n%s", part->is_room ? "" : part->title, part->text);
      g_autoptr (GArray) finds = pv_finds_read_groups (text, pv_find_in_bestiary, self->bestiary);
      bool states = false, names = false;

      for (guint j = 0; j < finds->len; j++)
        {
          const PvFind *find = pv_finds_get (finds, j);

          pv_told_powers_doubt_asterisk (text, find);
          states |= find->group == PV_GROUP_STATED;
          names |= find->is_sure;
          has_warned = has_warned || warn_of_saves (self, text, find);
          if (find->group == PV_GROUP_STATED && find->is_whole
              && (find->creature->hit_dice != NULL
                  || !(find->creature->nature->doubts & PV_DOUBT_AC)))
            enrol (self, find->creature, !part->is_room);
        }
      stating += part->is_room && states;
      naming += part->is_room && names && !states;
    }
  self->states_all = stating >= 4 && stating >= 3 * naming;
  return !g_cancellable_is_cancelled (cancellable);
}

static void
list_creatures (PvModule *self)
{
  const GPtrArray *cast = pv_cast_list (self->cast);

  for (guint i = 0; i < MIN (cast->len, PV_MAX_IMPORTED / 2); i++)
    {
      pv_module_settle_armour (self, cast->pdata[i]);
      pv_kinship_lend (cast->pdata[i], self->bestiary);
      pv_contents_add_creature (self->contents, cast->pdata[i]);
    }
}

/* A spreadsheet with more rows than an adventure has rooms is a list, which is not read here. */
static bool
is_long_list (const PvTree *tree)
{
  guint rows = 0;

  for (guint i = 0; i < tree->nodes->len; i++)
    if (pv_tree_node (tree, i)->kind == PV_NODE_TABLE)
      rows += pv_tree_node (tree, i)->rows->len;
    else
      return false;
  return rows > PV_MAX_ROOMS;
}

static bool
read_tree (PvModule *self, const PvTree *tree, const char *name, GCancellable *cancellable,
           GError **error)
{
  g_autoptr (PvTree) nothing = pv_tree_new ();
  g_autoptr (GArray) pieces = pv_pieces_cut (is_long_list (tree) ? nothing : tree);
  g_autoptr (GArray) places = pv_outline_find (pieces);
  g_autofree char *title = find_stated_title (tree);

  title = title != NULL ? title : find_title (places, name);
  self->contents = pv_contents_new (title);
  for (guint i = 0; i < pieces->len; i++)
    self->n_pages = self->last_page = MAX (self->n_pages, pv_pieces_get (pieces, i)->page);
  cut_parts (self, places);
  if (pv_module_count_rooms (self) > PV_MAX_ROOMS)
    {
      g_set_error (error, PV_ERROR, PV_ERROR_LIMIT, _ ("An adventure holds %d rooms at most."),
                   PV_MAX_ROOMS);
      return false;
    }
  warn_of_gaps (self, places);
  if (pieces->len > 0 && gather_cast (self, tree, cancellable))
    {
      list_creatures (self);
      pv_module_read_tables (self, places);
    }
  for (guint i = 0; i < self->parts->len && !g_cancellable_is_cancelled (cancellable); i++)
    pv_module_search (self, pv_module_part (self, i));
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return false;
  pv_module_place_the_unplaced (self);
  pv_module_doubt_the_overrun (self);
  return true;
}

PvModule *
pv_module_read (GBytes *source, const char *name, PvBestiary *bestiary, PvProgress *progress,
                GError **error)
{
  g_autoptr (PvModule) self = g_new (PvModule, 1);
  g_autoptr (PvTree) tree = pv_tree_read_watched (source, PV_READ_TEXT_AND_BOXES, progress, error);

  *self = (PvModule){ g_bytes_ref (source),
                      g_ptr_array_new_with_free_func (pv_module_part_free),
                      .warnings = g_ptr_array_new_with_free_func (g_free),
                      .pictures = g_ptr_array_new_with_free_func ((GDestroyNotify)g_bytes_unref),
                      .links = tree != NULL ? g_ptr_array_ref (tree->pictures) : g_ptr_array_new (),
                      .first_page = 1,
                      .bestiary = bestiary,
                      .cast = pv_cast_new (bestiary) };
  return tree != NULL
                 && read_tree (self, tree, name, progress != NULL ? progress->cancellable : NULL,
                               error)
             ? g_steal_pointer (&self)
             : NULL;
}

void
pv_module_free (PvModule *self)
{
  g_bytes_unref (self->source);
  g_ptr_array_unref (self->parts);
  g_clear_pointer (&self->contents, pv_contents_free);
  g_ptr_array_unref (self->warnings);
  g_ptr_array_unref (self->pictures);
  g_ptr_array_unref (self->links);
  g_clear_pointer (&self->undos, g_ptr_array_unref);
  g_clear_pointer (&self->redos, g_ptr_array_unref);
  pv_cast_free (self->cast);
  pv_bestiary_free (self->bestiary);
  g_free (self);
}

guint
pv_module_count_rooms (const PvModule *self)
{
  guint count = 0;

  for (guint i = 0; i < self->parts->len; i++)
    count += pv_module_part (self, i)->is_room && pv_module_keeps (self, pv_module_part (self, i));
  return count;
}

GPtrArray *
pv_module_part_list_groups (const PvModulePart *part)
{
  GPtrArray *groups = g_ptr_array_new ();

  for (guint i = 0; i < part->finds->len; i++)
    if (pv_finds_get (part->finds, i)->creature != NULL && pv_finds_get (part->finds, i)->is_sure)
      g_ptr_array_add (groups, pv_finds_get (part->finds, i)->creature);
  return groups;
}

char *
pv_module_part_dup_heading (const PvModulePart *part)
{
  return part->key != NULL || *part->title != '\0'
             ? pv_room_dup_heading (part->key, *part->title != '\0' ? part->title : NULL)
             : g_strdup ("");
}

char *
pv_module_part_summarise (const PvModulePart *part)
{
  GString *text = g_string_new (NULL);

  for (PvFindKind kind = PV_FIND_GROUP; kind <= PV_FIND_LOT; kind++)
    for (guint i = 0; i < part->finds->len; i++)
      {
        const PvFind *find = pv_finds_get (part->finds, i);
        g_autofree char *words =
            find->kind == kind && find->is_sure ? pv_find_describe (find) : NULL;

        if (words != NULL)
          g_string_append_printf (
              text, "%s%s%s", text->len > 0 ? ", " : "", words,
              find->creature != NULL && find->creature->nature->doubts != 0 ? " (?)" : "");
      }
  if (part->trap != NULL)
    g_string_append_printf (text, "%s%s (?)", text->len > 0 ? ", " : "", _ ("Trap"));
  return g_string_free (text, FALSE);
}

void
pv_module_share_answer (PvModule *self, const PvCreature *group, PvDoubts question,
                        const char *before)
{
  g_autofree char *answer = pv_question_suggest (question, group);

  for (guint i = 0;
       i < self->parts->len && !(question & (PV_DOUBT_NAME | PV_DOUBT_COUNT | PV_DOUBT_HP)); i++)
    for (guint j = 0; j < pv_module_part (self, i)->finds->len; j++)
      {
        PvCreature *other = pv_finds_get (pv_module_part (self, i)->finds, j)->creature;
        bool is_alike = other != NULL && other->nature->doubts & question
                        && g_str_equal (other->name, group->name);
        g_autofree char *own = is_alike ? pv_question_suggest (question, other) : NULL;

        if (is_alike && g_strcmp0 (own, before) == 0)
          pv_question_answer (question, other, answer != NULL ? answer : "", NULL);
      }
}

int
pv_module_part_count_doubts (const PvModulePart *part)
{
  g_autoptr (GPtrArray) groups = pv_module_part_list_groups (part);
  int count = part->is_room && part->trap != NULL;

  for (guint i = 0; i < groups->len && part->is_room; i++)
    for (PvDoubts left = ((const PvCreature *)groups->pdata[i])->nature->doubts; left != 0;
         left &= ~pv_question_first (left))
      count++;
  return count;
}
