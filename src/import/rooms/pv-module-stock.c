/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/rooms/pv-module-stock.h"

#include "base/pv-error.h"
#include "base/pv-text.h"
#include "import/rooms/pv-room-head.h"

#include <glib/gi18n.h>

#define SHORTEST_NOUN 3 /* bytes */

/* Returns: (transfer none) (nullable): the nearest room before @part that it is said to be like.
 * @is_same: (out): in everything */
static const PvModulePart *
find_model (const PvModule *self, const PvModulePart *part, bool *is_same)
{
  static PvPattern like = {
    "\\b(?:(identical to|same as|identique à)|similar to|same [^.]{1,40}? as(?: in)?|semblable à|similaire à|mêmes? [^.]{1,40}? qu(?:e dans|'en|’en|e)) "
    "[*_\\[]*(?:(?:room|area|(?:la )?(?:salle|pièce)) #?|#|(?=\\w+[:\\]]))((?-i)\\p{Lu}?\\d{1,3}[a-z]?)\\b"
    "|\\b(?:similar to|(?:similaire|semblable)s? (?:à|aux?)) [^.()]{1,40}\\((\\d{1,3}[a-z]?)\\)"
  };
  PvSpan groups[PV_PATTERN_GROUPS];
  g_autofree char *key = NULL;
  guint index = self->parts->len;

  if (!pv_pattern_find (&like, part->text, (PvSpan){ 0, strlen (part->text) }, 0, groups))
    return NULL;
  key = pv_span_dup (groups[pv_span_is_empty (groups[2]) ? 3 : 2], part->text);
  *is_same = !pv_span_is_empty (groups[1]);
  g_ptr_array_find (self->parts, part, &index);
  while (index-- > 0)
    if (pv_module_part (self, index)->is_room
        && g_strcmp0 (pv_module_part (self, index)->key, key) == 0)
      return pv_module_part (self, index);
  return NULL;
}

static bool
holds (const PvModulePart *part, PvFindKind kind)
{
  for (guint i = 0; i < part->finds->len; i++)
    if (pv_finds_get (part->finds, i)->kind == kind && pv_finds_get (part->finds, i)->is_sure)
      return true;
  return false;
}

/* Whether a word of the name of @find is among @words. */
static bool
is_named (const PvFind *find, const char *const *words)
{
  static PvPattern metal = { "^(?:gold|silver|copper|argent|cuivre|the|des)$" };
  g_autofree char *name = pv_find_describe (find);
  g_auto (GStrv) own = g_str_tokenize_and_fold (name, NULL, NULL);

  for (char **word = own; *word != NULL; word++)
    if (strlen (*word) >= SHORTEST_NOUN && !g_ascii_isdigit (**word)
        && !pv_pattern_test (&metal, *word) && g_strv_contains (words, *word))
      return true;
  return false;
}

static bool
has_alike (const PvModulePart *part, const PvFind *find)
{
  g_autofree char *name = pv_find_describe (find);
  g_auto (GStrv) words = g_str_tokenize_and_fold (name, NULL, NULL);

  for (guint i = 0; i < part->finds->len; i++)
    {
      const PvFind *own = pv_finds_get (part->finds, i);

      if (own->kind == find->kind && own->end > 0
          && (is_named (own, (const char *const *)words)
              || (own->hazard != NULL && g_str_equal (own->hazard->id, find->hazard->id))))
        return true;
    }
  return false;
}

/* What it does not name again is only offered. */
static void
borrow (PvModulePart *part, const PvModulePart *model, bool is_same)
{
#define SAME "\\b(?:same|mêmes?|pour ce qui est)\\b(?:(?! but| mais| no | sans)[^.,]){0,30}\\b"
  static PvPattern same_treasure = { SAME "(?:treasure|trésor)" };
  static PvPattern same_hazard = { SAME "(?:trap|hazard|danger|piège)" };
#undef SAME
  g_auto (GStrv) words = g_str_tokenize_and_fold (part->text, NULL, NULL);
  guint count = 0;

  for (guint i = 0; i < model->finds->len && count < PV_MAX_HAZARDS + PV_MAX_LOTS; i++)
    {
      const PvFind *find = pv_finds_get (model->finds, i);
      PvFind copy;

      if ((find->hazard == NULL && find->lot == NULL) || !find->is_sure || find->bearer_end > 0
          || has_alike (part, find))
        continue;
      copy = pv_find_copy (find);
      copy.start = copy.end = 0;
      copy.is_sure =
          is_same || pv_pattern_test (find->lot != NULL ? &same_treasure : &same_hazard, part->text)
          || is_named (find, (const char *const *)words);
      g_array_insert_val (part->finds, count++, copy);
    }
}

/* Returns: (transfer full) (nullable): the words of its first find of that @kind from @offset on,
 * but for the dice of a time */
static char *
quote (const PvModulePart *part, PvFindKind kind, gsize offset)
{
  static PvPattern time = {
    "^[*_]* ?(?:round|turn|minute|hour|day|week|month|tour|heure|jour|semaine|mois)"
  };
  gsize length = strlen (part->text);

  for (guint i = 0; i < part->finds->len; i++)
    {
      const PvFind *find = pv_finds_get (part->finds, i);

      if (find->creature != NULL)
        offset = find->figures.start >= offset ? MAX (offset, find->figures.end) : offset;
      else if (find->kind == kind && find->start >= offset
               && !pv_pattern_is_in (&time, part->text, find->end, length))
        return pv_room_head_unmark (part->text + find->start, (gssize)(find->end - find->start));
    }
  return NULL;
}

/* @model: (nullable). Returns: (transfer full) (nullable): see PvModulePart's trap */
static char *
guess_trap (const PvModulePart *part, const PvModulePart *model)
{
  static PvPattern titled = { "\\b(?:trap(?:ped)?\\b(?![ -]?door)|pi[èé]g(?:e|ée?)s?(?!\\pL))" };
  static PvPattern said = {
    "\\b(?:(?:armed|rigged|protected) (?:with|by) [^.,]{0,30}traps|(?<!to |will |can )trap\\b(?![\\s*-]*door| (?:at (?-i:\\p{Lu})?\\d|\\((?:area|room))|\\** (?:the|them|him|her|an?|any\\pL*|in)\\b)|un (?:autre )?\\**piège|piège[* ]*:|(?:covered|concealed|hidden|spiked) \\**pit\\b"
    "|(?:(?:door|chest|lid|lock|box|floor|coffer|area|room|it|all|both)s? (?:is|are) (?:also )?|locked(?: and |, |/)|booby-)\\**trapped\\b(?! (?:in|inside|within|under|here|behind))"
    "|(?:everyone|anyone)(?: \\pL+){0,3} (?:will die|dies|suffocates)\\b|tout le monde meurt|trapped(?:\\**:| with| (?:chest|door|box))|(?:est|sont) \\**piégée?s?)"
  };
  static PvPattern pit = { "\\bpit\\b" };
  static PvPattern deep = {
    "\\b([1-9])0 ?(?:['’′]|ft\\.?|feet|foot)[ -]?(?:deep|below|down|drop)"
  };
  static PvPattern denied = {
    "(?:\\b(?:no|not|never|like|suspect|expect|fear|pas|aucun|sans|comme)|n['’]t)\\b[^.,;]*$"
  };
  bool is_titled = pv_pattern_test (&titled, part->title);
  PvSpan groups[PV_PATTERN_GROUPS] = { { 0 } };
  const char *name = is_titled ? part->title : _ ("Trap");
  g_autofree char *save = NULL;
  g_autofree char *dice = NULL;

  if (holds (part, PV_FIND_HAZARD)
      || (!is_titled
          && (!pv_pattern_find (&said, part->text, (PvSpan){ 0, strlen (part->text) }, 0, groups)
              || pv_pattern_is_in (&denied, part->text, 0, groups[0].start))))
    return NULL;
  save = quote (part, PV_FIND_SAVE, groups[0].start);
  dice = quote (part, PV_FIND_DICE, groups[0].start);
  /* A fall does 1d6 for each ten feet. */
  if (dice == NULL && pv_pattern_test (&pit, part->text)
      && pv_pattern_find (&deep, part->text, (PvSpan){ 0, strlen (part->text) }, 0, groups))
    dice = g_strdup_printf ("%cd6", part->text[groups[1].start]);
  if (dice == NULL)
    return g_strdup (model != NULL && model->trap != NULL ? model->trap : "");
  /* Translators: a trap's name, the words of its saving throw, and its damage. */
  return save != NULL ? g_strdup_printf (_ ("%s: %s or %s"), name, save, dice)
                      : g_strdup_printf (_ ("%s: %s damage"), name, dice);
}

void
pv_module_complete_stock (const PvModule *self, PvModulePart *part)
{
  bool is_same = false;
  const PvModulePart *model = find_model (self, part, &is_same);

  if (model != NULL)
    borrow (part, model, is_same);
  g_free (part->trap);
  part->trap = guess_trap (part, model);
}

static const PvCreature *
find_nobody (const char *name, gpointer unused)
{
  return NULL;
}

/* Bare dice are damage. Returns: (transfer full) (nullable) */
static PvPower *
read_hazard (const char *words)
{
  g_autofree char *text = g_strdup_printf ("A trap, %s damage.", words);
  g_autoptr (GArray) finds = pv_finds_read (text, find_nobody, NULL);

  for (guint i = 0; i < finds->len; i++)
    if (pv_finds_get (finds, i)->hazard != NULL)
      return g_steal_pointer (&pv_finds_get (finds, i)->hazard);
  return NULL;
}

bool
pv_module_part_answer_trap (PvModulePart *part, const char *text, GError **error)
{
  const char *colon = strrchr (text, ':');
  g_autofree char *name = pv_text_to_line (text, colon != NULL ? colon - text : 0);
  g_autofree char *words = pv_text_to_line (colon != NULL ? colon + 1 : text, -1);
  PvFind find = { PV_FIND_HAZARD, .is_sure = true };

  if (*name != '\0' && !pv_text_check_name (name, error))
    return false;
  if (*name != '\0' || *words != '\0')
    {
      if ((find.hazard = read_hazard (words)) == NULL)
        {
          g_set_error_literal (error, PV_ERROR, PV_ERROR_INVALID,
                               _ ("Say what it does, as in “Pit: save or 2d6”."));
          return false;
        }
      if (*name != '\0')
        {
          pv_sheet_set_text (&find.hazard->name, name);
          g_free (find.hazard->id);
          find.hazard->id = pv_power_make_id (name);
        }
      g_array_prepend_val (part->finds, find);
    }
  g_clear_pointer (&part->trap, g_free);
  return true;
}
