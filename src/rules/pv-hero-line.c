/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pv-hero-line.h"

#include "base/pv-enum.h"
#include "base/pv-error.h"
#include "base/pv-text.h"
#include "rules/pv-checks.h"
#include "rules/pv-labels.h"
#include "rules/pv-levels.h"
#include "rules/pv-rules-enums.h"
#include "rules/pv-slots.h"
#include "rules/pv-typed.h"

#include <glib/gi18n.h>

#define MOST_PARTS 200
#define LONGEST_LINE 10000

static const char *const classes[] = {
  [PV_CLASS_FIGHTER] = NC_ ("typed", "fighter|warrior"),
  [PV_CLASS_PALADIN] = NC_ ("typed", "paladin"),
  [PV_CLASS_RANGER] = NC_ ("typed", "ranger"),
  [PV_CLASS_BARBARIAN] = NC_ ("typed", "barbarian"),
  [PV_CLASS_CLERIC] = NC_ ("typed", "cleric|priest|priestess"),
  [PV_CLASS_DRUID] = NC_ ("typed", "druid|druidess"),
  [PV_CLASS_THIEF] = NC_ ("typed", "thief|rogue"),
  [PV_CLASS_BARD] = NC_ ("typed", "bard"),
  [PV_CLASS_MAGE] = NC_ ("typed", "mage|wizard|magic-user|illusionist"),
};

static const char *const peoples[] = {
  [PV_PEOPLE_HUMAN] = NC_ ("typed", "human"),
  [PV_PEOPLE_ELF] = NC_ ("typed", "elf|elven"),
  [PV_PEOPLE_HALF_ELF] = NC_ ("typed", "half-elf|half-elven"),
  [PV_PEOPLE_DWARF] = NC_ ("typed", "dwarf|dwarven"),
  [PV_PEOPLE_GNOME] = NC_ ("typed", "gnome"),
  [PV_PEOPLE_HALFLING] = NC_ ("typed", "halfling|hobbit"),
};

/* The members of a sheet that a label gives, besides the abilities. */
static const struct
{
  const char *key;
  const char *ways;
} labels[] = {
  { "ac", NC_ ("typed", "ac") },
  { "hp", NC_ ("typed", "hp|hit points") },
  { "thac0", NC_ ("typed", "thac0|thaco") },
  { "bab", NC_ ("typed", "bab") },
  { "attacks", NC_ ("typed", "attacks|at") },
  { "experience", NC_ ("typed", "xp|experience") },
  { "xp_bonus", NC_ ("typed", "xp bonus|experience bonus") },
  { "morale", NC_ ("typed", "morale|ml") },
};

static int
find_among (const char *word, const char *const *ways, gsize count)
{
  for (gsize i = 0; i < count; i++)
    if (ways[i] != NULL && pv_typed_is (word, ways[i]))
      return (int)i;
  return -1;
}

static GStrv
split (const char *text, const char *pattern)
{
  /* g_regex_split () loses what follows a last match that is empty. */
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *parted = g_regex_replace_literal (regex, valid, -1, 0, "\n", 0, NULL);
  g_auto (GStrv) pieces = g_strsplit (parted, "\n", -1);
  g_autoptr (GStrvBuilder) kept = g_strv_builder_new ();

  for (char **piece = pieces; *piece != NULL; piece++)
    {
      g_autofree char *line = pv_text_to_line (*piece, -1);

      if (*line != '\0')
        g_strv_builder_add (kept, line);
    }
  return g_strv_builder_end (kept);
}

typedef struct
{
  PvClassLevel classes[PV_MAX_CLASSES];
  int n_classes;
  int n_levels;
  int people; /* or -1 */
  bool feminine;
} Calling;

static bool
read_calling_word (const char *word, Calling *calling)
{
  int class = find_among (word, classes, G_N_ELEMENTS (classes));
  int people = find_among (word, peoples, G_N_ELEMENTS (peoples));
  int level;

  /* Translators: those of the words for classes and peoples that are feminine. */
  calling->feminine |= pv_typed_is (word, NC_ ("typed", "priestess|druidess"));
  if (class >= 0 && calling->n_classes < PV_MAX_CLASSES)
    calling->classes[calling->n_classes++].class = class;
  else if (people >= 0)
    calling->people = people;
  else if (pv_text_to_int (word, &level) && calling->n_levels < PV_MAX_CLASSES)
    calling->classes[calling->n_levels++].level = level;
  else
    return pv_typed_is (word, NC_ ("typed", "level|lvl|lv|th|st|nd|rd|of"));
  return true;
}

/* "half elf" and "magic user" are two words. */
static bool
read_calling (const char *text, Calling *calling)
{
  g_auto (GStrv) words = split (text, "[\\s/().-]+|(?<=\\d)(?=\\D)|(?<=\\D)(?=\\d)");

  *calling = (Calling){ .people = -1 };
  for (char **word = words; *word != NULL; word++)
    {
      g_autofree char *pair = word[1] != NULL ? g_strjoin ("-", word[0], word[1], NULL) : NULL;
      bool is_one = pair != NULL
                    && (find_among (pair, classes, G_N_ELEMENTS (classes)) >= 0
                        || find_among (pair, peoples, G_N_ELEMENTS (peoples)) >= 0);

      if (!read_calling_word (is_one ? pair : *word, calling))
        return false;
      word += is_one;
    }
  return calling->n_classes > 0 ? calling->n_levels <= calling->n_classes
         : calling->people >= 0 ? calling->n_levels == 0
                                : calling->n_levels == 1 && words[1] != NULL;
}

static void
follow_calling (const Calling *calling, PvSheet *sheet)
{
  sheet->people = calling->people >= 0 ? (PvPeople)calling->people : sheet->people;
  sheet->feminine |= calling->feminine;
  if (calling->n_classes == 0)
    {
      sheet->level = calling->n_levels > 0 ? calling->classes[0].level : sheet->level;
      return;
    }
  pv_items_clear (&sheet->classes, &pv_class_level_record);
  for (int i = 0, given = sheet->level; i < calling->n_classes; i++)
    {
      PvClassLevel one = { calling->classes[i].class,
                           calling->n_levels > 0
                               ? calling->classes[MIN (i, calling->n_levels - 1)].level
                               : given };

      if (calling->n_classes > 1)
        pv_items_append (&sheet->classes, &pv_class_level_record, &one);
      if (i == 0 || one.level > sheet->level)
        {
          sheet->class = one.class;
          sheet->level = one.level;
        }
    }
}

bool
pv_hero_line_read_calling (const char *text, PvSheet *sheet)
{
  Calling calling;

  if (!read_calling (text, &calling))
    return false;
  follow_calling (&calling, sheet);
  return true;
}

/* A comma between the digits of 12,500 or inside brackets parts nothing. */
#define PARTING "[;\\n]|,(?!\\d{3}\\b)(?![^(]*\\))"

/* "Gontran dwarf fighter 6" has its calling at the end. Returns: where that begins, or NULL */
static const char *
find_calling_in_name (const char *first)
{
  Calling calling;

  for (const char *place = first; place != NULL; place = strpbrk (place + 1, " ("))
    if (read_calling (place, &calling) && calling.n_classes > 0 && calling.n_levels > 0)
      return place;
  return NULL;
}

bool
pv_hero_line_is_one (const char *line)
{
  g_auto (GStrv) parts = strlen (line) <= LONGEST_LINE ? split (line, PARTING) : NULL;
  Calling calling;

  if (parts == NULL || parts[0] == NULL || !pv_text_check_name (parts[0], NULL))
    return false;
  for (int i = 1; i < 4 && parts[i] != NULL; i++)
    if (read_calling (parts[i], &calling) && calling.n_classes > 0)
      return true;
  return find_calling_in_name (parts[0]) == parts[0]
         || (parts[1] != NULL && find_calling_in_name (parts[0]) != NULL);
}

/* Returns: (transfer none) (nullable): the member of a sheet that @label stands for */
static const char *
find_key (const char *label)
{
  int ability = pv_ability_find_typed (label);

  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    if (pv_typed_is (label, labels[i].ways))
      return labels[i].key;
  return ability >= 0 ? pv_enum_to_nick (PV_TYPE_ABILITY, ability) : NULL;
}

static bool
is_figure (const char *word)
{
  return g_regex_match_simple ("^([-+−]?\\d[\\d,]*(/\\d+)?|\\?)$", word, 0, 0);
}

static void
put_figure (PvJsonWriter *writer, const char *key, const char *figure)
{
  g_autofree char *digits = pv_text_ungroup (figure);
  const char *stroke = strchr (digits, '/');
  gint64 number;
  int small;

  if (g_str_equal (key, "hp") && stroke != NULL)
    {
      g_autofree char *present = g_strndup (digits, stroke - digits);

      put_figure (writer, "hp", present);
      put_figure (writer, "max_hp", stroke + 1);
    }
  else if (g_str_equal (digits, "?"))
    pv_json_put_null (writer, key);
  else if (pv_text_to_int (digits, &small))
    pv_json_put_int (writer, key, small);
  else if (g_ascii_string_to_signed (digits, 10, 0, G_MAXINT, &number, NULL))
    pv_json_put_int (writer, key, number);
  else
    pv_json_put_string (writer, key, digits);
}

/* "Str 18/65 Dex 16" or "52 hp": labels and figures by turns, either first.
 * Returns: whether @part is only that. Its members are then in @writer */
static bool
write_figures (const char *part, PvJsonWriter *writer)
{
  g_autoptr (GRegex) groups = g_regex_new ("(?<=\\d)[ \u00a0\u202f](?=\\d{3}\\b)", 0, 0, NULL);
  g_autofree char *joined = g_regex_replace_literal (groups, part, -1, 0, "", 0, NULL);
  g_auto (GStrv) words = split (
      joined,
      "(?i)[:=%]|(?<![a-z]ac|tac)(?:(?<=\\pL)\\s*(?=[-+−]?\\d|\\?))|(?<=\\d|\\?)\\s*(?=\\pL|[-+−])|(?<=\\d)\\s+(?=\\d)");
  guint count = g_strv_length (words);
  int figure = count > 0 && !is_figure (words[0]);

  pv_json_begin_object (writer, NULL);
  for (guint i = 0; i + 1 < count; i += 2)
    {
      const char *key = find_key (words[i + !figure]);
      const char *talent = count == 2 ? pv_talent_find_typed (words[!figure]) : NULL;

      if (!is_figure (words[i + figure]) || (key == NULL && talent == NULL))
        return false;
      /* "+10% XP" */
      if (count == 2 && g_strcmp0 (key, "experience") == 0 && strchr (part, '%') != NULL)
        key = "xp_bonus";
      if (key == NULL)
        pv_json_begin_object (writer, "skills");
      put_figure (writer, key != NULL ? key : talent, words[i + figure]);
      if (key == NULL)
        pv_json_end_object (writer);
    }
  pv_json_end_object (writer);
  return count > 0 && count % 2 == 0;
}

typedef struct
{
  PvSheet *sheet;
  const PvRuleset *ruleset;
  const PvOwnBook *own;
  GPtrArray *novelties;
  PvThingKind last; /* the kind of the last thing that was known */
} Reading;

/* Through the reader of files, with its checks. Skills add to those already read. */
static bool
take_figures (Reading *reading, const PvJsonWriter *writer, GError **error)
{
  g_autoptr (PvJsonDocument) document = pv_json_parse (writer->text->str, writer->text->len, error);
  g_autoptr (PvSheet) before = pv_sheet_copy (reading->sheet);
  PvJson root;

  if (document == NULL)
    return false;
  root = pv_json_root (document);
  pv_record_update (&pv_sheet_record, reading->sheet, &root,
                    &(PvDialect){ reading->ruleset->descending });
  for (int i = 0; i < before->talents.count; i++)
    if (pv_talents_get (&reading->sheet->talents, before->talents.items[i].id) == PV_UNSET)
      pv_talents_set (&reading->sheet->talents, before->talents.items[i].id,
                      before->talents.items[i].percent);
  return pv_json_finish (document, error);
}

/* Among spells, a name is a spell before it is anything else, and so is a new one. */
static bool
take_thing (Reading *reading, const char *part, GError **error)
{
  g_autoptr (PvThing) thing =
      pv_thing_read (part, PV_THING_ANY, reading->sheet, reading->own, error);
  g_autoptr (PvThing) spell =
      reading->last == PV_THING_POWER
          ? pv_thing_read (part, PV_THING_POWER, reading->sheet, reading->own, NULL)
          : NULL;
  const PvThing *meant = thing;

  if (thing == NULL)
    return false;
  if (spell != NULL && thing->weapon == NULL && (!spell->is_new || thing->is_new))
    meant = spell;
  if ((meant->is_new || meant->charges != NULL || meant->drops_charges)
      && reading->novelties != NULL)
    g_ptr_array_add (reading->novelties, pv_thing_describe_novelty (meant));
  if (!meant->is_new)
    reading->last = meant->kind;
  return pv_thing_give (meant, reading->sheet, error);
}

/* "spells: sleep" is "sleep". */
static bool
take_listed_thing (Reading *reading, const char *part, GError **error)
{
  g_autoptr (GRegex) label =
      g_regex_new ("^(?:spells|sorts|items|objets|weapons|armes|gear|équipement)\\s?:\\s?(?=\\S)",
                   G_REGEX_CASELESS, 0, NULL);
  g_autofree char *unlabelled = g_regex_replace_literal (label, part, -1, 0, "", 0, NULL);

  return take_thing (reading, unlabelled, error);
}

static bool
read_part (Reading *reading, const char *part, GError **error)
{
  g_auto (PvJsonWriter) writer = pv_json_writer (0);
  Calling calling;

  if (read_calling (part, &calling))
    return true;
  if (write_figures (part, &writer))
    return take_figures (reading, &writer, error);
  if (strpbrk (part, "0123456789") != NULL && !g_regex_match_simple ("\\pL\\pL", part, 0, 0))
    {
      g_set_error (error, PV_ERROR, PV_ERROR_INVALID,
                   _ ("“%s” needs a label, as in AC 5 or 12 hp."), part);
      return false;
    }
  return take_listed_thing (reading, part, error);
}

/* The calling comes first wherever it stands, since it tells which spell a name is. */
static PvSheet *
start_sheet (char *const *parts)
{
  const char *calling = find_calling_in_name (parts[0]);
  g_autofree char *name = pv_text_to_line (parts[0], calling != NULL ? calling - parts[0] : -1);
  PvSheet *sheet = pv_sheet_new (name);

  if (calling != NULL)
    pv_hero_line_read_calling (calling, sheet);
  for (int i = 1; parts[i] != NULL; i++)
    pv_hero_line_read_calling (parts[i], sheet);
  if (*name == '\0')
    pv_sheet_set_text (&sheet->name, pv_label_of (PV_TYPE_CLASS, (int)sheet->class));
  pv_sheet_set_text (&sheet->side, PV_SIDE_PARTY);
  sheet->rank =
      sheet->class == PV_CLASS_MAGE && sheet->classes.count == 0 ? PV_RANK_BACK : PV_RANK_FRONT;
  return sheet;
}

static void
fill_the_rest (PvSheet *sheet)
{
  bool has_spells = false;

  for (int i = 0; i < sheet->powers.count; i++)
    has_spells |= pv_power_is_spell (&sheet->powers.items[i]);
  if (!has_spells)
    pv_slots_fill (sheet, &sheet->powers);
  if (sheet->experience == 0)
    sheet->experience = pv_sheet_get_least_experience (sheet);
}

static void
suggest_bonus (const PvSheet *sheet, GPtrArray *novelties)
{
  int bonus = pv_sheet_suggest_xp_bonus (sheet);

  if (novelties != NULL && bonus > 0 && sheet->xp_bonus == 0)
    g_ptr_array_add (
        novelties,
        g_strdup_printf (_ ("Such scores earn an XP bonus: add “XP bonus %d” to give it."), bonus));
}

PvSheet *
pv_hero_line_read (const char *line, const PvRuleset *ruleset, const PvOwnBook *own,
                   GPtrArray *novelties, GError **error)
{
  g_auto (GStrv) parts = strlen (line) <= LONGEST_LINE ? split (line, PARTING) : NULL;
  g_autoptr (PvSheet) sheet = NULL;
  g_autofree char *turned = NULL;
  Reading reading = { NULL, ruleset, own, novelties };

  if (parts == NULL || g_strv_length (parts) > MOST_PARTS)
    {
      g_set_error (error, PV_ERROR, PV_ERROR_LIMIT,
                   _ ("A hero’s line holds %d parts and %d characters at most."), MOST_PARTS,
                   LONGEST_LINE);
      return NULL;
    }
  if (!pv_text_check_name (parts[0] != NULL ? parts[0] : "", error))
    return NULL;
  reading.sheet = sheet = start_sheet (parts);
  if (!pv_sheet_check (sheet, ruleset, error))
    return NULL;
  for (int i = 1; parts[i] != NULL; i++)
    if (!pv_text_check_name (parts[i], error) || !read_part (&reading, parts[i], error))
      return NULL;
  fill_the_rest (sheet);
  if ((turned = pv_ruleset_settle_armour (ruleset, sheet)) != NULL && novelties != NULL)
    g_ptr_array_add (novelties, g_steal_pointer (&turned));

  if (find_calling_in_name (parts[0]) != parts[0])
    suggest_bonus (sheet, novelties);
  return pv_sheet_check (sheet, ruleset, error) ? g_steal_pointer (&sheet) : NULL;
}
