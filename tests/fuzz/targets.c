/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "targets.h"

#include "base/pv-text.h"
#include "cli/pv-play.h"
#include "command-bar/pv-phrase.h"
#include "dice/pv-distribution.h"
#include "document/pdf/pv-pdf.h"
#include "document/pv-html.h"
#include "document/pv-markdown.h"
#include "document/pv-read.h"
#include "forecast/pv-rehearsal.h"
#include "import/pv-import.h"
#include "import/pv-table-import.h"
#include "import/spreadsheet/pv-export.h"

#include "document/pv-tracker.h"
#include "import/pv-heroes.h"
#include "import/pv-table-creatures.h"
#include "import/rooms/pv-module-cuts.h"
#include "import/rooms/pv-module-save.h"
#include "rules/pv-hero-line.h"
#include "rules/pv-meeting.h"

/* Past these, work is slow by right and would starve the search. */
#define QUICK_TOTALS 300
#define QUICK_FIGHTERS 40

static char *
dup_text (GBytes *input)
{
  gsize size;
  const char *data = g_bytes_get_data (input, &size);

  return size > 0 ? g_strndup (data, size) : g_strdup ("");
}

static void
check_text (const char *text)
{
  g_assert_true (text == NULL || g_utf8_validate (text, -1, NULL));
}

/* A reader gives a result or a readable error, and never both. Returns: @worked */
static bool
check_outcome (bool worked, const GError *error)
{
  g_assert_true (worked == (error == NULL));
  if (!worked)
    check_text (error->message);
  return worked;
}

/* Every reply is JSON. */
static void
say (PvPlay *play, const char *line)
{
  g_autoptr (GBytes) reply = pv_play_answer (play, line, strlen (line));
  g_autoptr (GError) error = NULL;
  g_autoptr (PvJsonDocument) document = pv_json_parse_bytes (reply, &error);

  g_assert_no_error (error);
  g_assert_nonnull (document);
}

/* What is saved opens again, and saves the same. */
static void
check_saving (PvEncounter *encounter)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) saved = pv_encounter_to_bytes (encounter);
  g_autoptr (PvEncounter) opened = pv_encounter_new_from_bytes (saved, &error);
  g_autoptr (GBytes) again = NULL;

  g_assert_no_error (error);
  again = pv_encounter_to_bytes (opened);
  g_assert_true (g_bytes_equal (saved, again));
}

static void
rehearse (const PvFight *fight)
{
  PvTerms plan = { .fights = 1, .threads = 1, .from_start = fight->round % 2 == 0 };
  g_autoptr (PvRehearsal) rehearsal = pv_rehearsal_new (fight, &plan, NULL);

  g_assert_true (rehearsal == NULL || pv_rehearsal_run (rehearsal, NULL));
}

static void
trade_blows (PvEncounter *encounter)
{
  const PvFight *fight = pv_encounter_get_fight (encounter);

  for (int i = 0; i < MIN (fight->n_fighters, 4); i++)
    {
      PvCommand attack = { .type = PV_COMMAND_ATTACK,
                           .force = true,
                           .who = fight->fighters[i].id,
                           .target = fight->fighters[fight->n_fighters - 1 - i].id };

      pv_encounter_apply (encounter, &attack, 1, NULL, NULL, NULL);
    }
}

/* Whatever a reader let in can be told, fought, saved and reset. */
static void
play_on (PvPlay *play)
{
  static const char *const lines[] = {
    "{\"do\":\"show\"}",      "{\"do\":\"players\"}", "{\"do\":\"start\"}", "{\"do\":\"next\"}",
    "{\"do\":\"end-round\"}", "{\"do\":\"morale\"}",  "{\"do\":\"undo\"}",  "{\"do\":\"summary\"}",
  };
  const PvFight *fight = pv_encounter_get_fight (play->encounter);
  int count;
  const PvEvent *log = pv_encounter_get_log (play->encounter, &count);
  g_autofree char *story = pv_events_describe (log, count);

  check_text (story);
  if (fight->n_fighters > QUICK_FIGHTERS)
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    say (play, lines[i]);
  trade_blows (play->encounter);
  check_saving (play->encounter);
  say (play, "{\"do\":\"reset\"}");
}

static PvPlay
new_play (void)
{
  PvPlay play = { pv_encounter_new (&pv_ruleset_adnd2e) };

  *pv_encounter_get_random (play.encounter) = pv_random_from_seed (1);
  say (&play, "{\"do\":\"add\",\"name\":\"Ada\",\"side\":\"party\",\"class\":\"fighter\",\"hp\":30,"
              "\"weapons\":[{\"name\":\"Axe\",\"damage\":\"1d8\"}]}");
  say (&play, "{\"do\":\"add\",\"name\":\"Orc\",\"count\":3}");
  return play;
}

static void
clear_play (PvPlay *play)
{
  g_object_unref (play->encounter);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PvPlay, clear_play)

static void
read_dice (GBytes *input)
{
  g_autofree char *text = dup_text (input);
  g_autofree char *written = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (PvDistribution) odds = NULL;
  PvRandom random = { 0 };
  PvDice dice;
  PvDice again;
  bool parsed = pv_dice_parse_damage (&dice, text, &error);
  int sum;

  if (!check_outcome (parsed, error))
    return;
  written = pv_dice_to_string (&dice);
  g_assert_true (pv_dice_parse_damage (&again, written, NULL));
  g_assert_true (pv_dice_equal (&dice, &again));
  sum = pv_dice_roll_sum (&dice, &random);
  g_assert_cmpint (sum, >=, pv_dice_lowest_sum (&dice));
  g_assert_cmpint (sum, <=, pv_dice_highest_sum (&dice));
  if (pv_dice_highest_sum (&dice) - pv_dice_lowest_sum (&dice) > QUICK_TOTALS)
    return;
  g_assert_true (pv_dice_can_sum_to (&dice, sum));
  odds = pv_distribution_new (&dice, NULL);
  g_assert_true (odds == NULL || pv_distribution_get_chance (odds, sum + dice.bonus) > 0);
}

static void
read_formula (GBytes *input)
{
  g_autofree char *text = dup_text (input);
  g_autofree char *written = NULL;
  g_autoptr (GError) error = NULL;
  PvFormula formula;
  PvFormula again;
  bool parsed = pv_formula_parse (&formula, text, &error);

  if (!check_outcome (parsed, error))
    return;
  written = pv_formula_to_string (&formula);
  g_assert_true (pv_formula_parse (&again, written, NULL));
  for (int level = 0; level <= PV_MAX_DICE; level = 3 * level + 1)
    {
      PvVariables variables = { level, level * level - 10 };
      PvDice dice = pv_formula_work_out (&formula, variables);
      PvDice same = pv_formula_work_out (&again, variables);

      g_assert_true (pv_dice_equal (&dice, &same));
      g_assert_cmpint (ABS (pv_dice_roll_sum (&dice, &(PvRandom){ 0 })), <=, PV_MAX_NUMBER);
    }
}

static void
read_encounter (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PvEncounter) encounter = pv_encounter_new_from_bytes (input, &error);

  if (!check_outcome (encounter != NULL, error))
    return;
  *pv_encounter_get_random (encounter) = pv_random_from_seed (1);
  rehearse (pv_encounter_get_fight (encounter));
  play_on (&(PvPlay){ encounter });
}

static void
read_lines (GBytes *input, void (*read_line) (PvPlay *, const char *))
{
  g_autofree char *text = dup_text (input);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_auto (PvPlay) play = new_play ();

  for (char **line = lines; *line != NULL; line++)
    if (pv_encounter_get_fight (play.encounter)->n_fighters <= QUICK_FIGHTERS)
      read_line (&play, *line);
  play_on (&play);
}

static void
read_commands (GBytes *input)
{
  read_lines (input, say);
}

static void
type_phrase (PvPlay *play, const char *text)
{
  static PvBestiary *bestiary;
  PvLexicon lexicon = { pv_encounter_get_fight (play->encounter) };
  PvDiceSource dice = { pv_encounter_get_random (play->encounter) };
  g_autoptr (GError) error = NULL;
  g_autoptr (PvPhrase) phrase = NULL;
  g_autoptr (GArray) chosen = NULL;
  PvCondition condition;

  /* An entry holds nothing else. */
  if (!g_utf8_validate (text, -1, NULL))
    return;
  if (bestiary == NULL)
    bestiary = pv_bestiary_new ("fr");
  lexicon.bestiary = bestiary;
  chosen = pv_phrase_read_targets (text, lexicon.fight, NULL);
  condition = pv_phrase_read_condition (text, &lexicon, NULL);
  g_clear_pointer (&condition.kind, pv_condition_kind_unref);

  phrase = pv_phrase_read (text, &lexicon, &error);
  if (!check_outcome (phrase != NULL, error) || phrase->commands->len == 0)
    return;
  dice.given = (PvRoll *)(gpointer)phrase->rolls->data;
  dice.n_given = (int)phrase->rolls->len;
  pv_encounter_apply (play->encounter, (PvCommand *)(gpointer)phrase->commands->data,
                      (int)phrase->commands->len, &dice, NULL, NULL);
}

static void
read_phrases (GBytes *input)
{
  read_lines (input, type_phrase);
}

/* Stat blocks and lists come in by one function, which tells them apart. */
static void
read_creatures (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PvImport) import = pv_import_read (input, &error);
  g_auto (PvPlay) play = { pv_encounter_new (&pv_ruleset_osr) };
  g_auto (GStrv) warnings = NULL;
  g_autoptr (GBytes) exported = NULL;

  if (!check_outcome (import != NULL, error))
    return;
  warnings = pv_import_list_warnings (import);
  for (char **warning = warnings; *warning != NULL; warning++)
    check_text (*warning);
  pv_import_settle_armour (import, true);
  exported = pv_export_csv (import->creatures);
  *pv_encounter_get_random (play.encounter) = pv_random_from_seed (1);
  for (guint i = 0; i < MIN (import->creatures->len, QUICK_FIGHTERS); i++)
    {
      const PvCreature *creature = import->creatures->pdata[i];
      g_autoptr (PvSheet) sheet = pv_creature_to_sheet (creature, &pv_ruleset_osr, NULL);
      PvCommand add = { .type = PV_COMMAND_ADD, .add = { sheet, 1 } };

      check_text (creature->unread);
      g_assert_true (pv_text_check_name (creature->name, NULL));
      if (sheet != NULL)
        pv_encounter_apply (play.encounter, &add, 1, NULL, NULL, NULL);
    }
  trade_blows (play.encounter);
  check_saving (play.encounter);
}

/* As heroes, and as a row that names creatures. */
static void
read_names (GBytes *input)
{
  static PvBestiary *bestiary;
  g_autoptr (GArray) heroes = pv_heroes_find (input, true);
  g_autofree char *bytes =
      g_strndup (g_bytes_get_data (input, NULL), MIN (g_bytes_get_size (input), 300));
  g_autofree char *valid = g_utf8_make_valid (bytes != NULL ? bytes : "", -1);
  g_autofree char *line = pv_text_to_line (valid, -1);
  g_autoptr (PvTable) table = pv_table_new ("Table", &(PvDice)PV_DICE (1, 6));
  g_auto (GStrv) warnings = NULL;
  g_auto (PvMeeting) meeting = { 0 };
  PvRandom random = pv_random_from_seed (1);

  for (guint i = 0; i < MIN (heroes->len, QUICK_FIGHTERS); i++)
    {
      const PvPastedHero *hero = &g_array_index (heroes, PvPastedHero, i);
      g_autoptr (GError) error = NULL;
      g_autoptr (PvSheet) sheet =
          pv_hero_line_read (hero->line, &pv_ruleset_adnd2e, NULL, NULL, &error);

      check_text (hero->notes);
      check_outcome (sheet != NULL, error);
    }
  bestiary = bestiary != NULL ? bestiary : pv_bestiary_new ("en");
  pv_table_add_row (table, &(PvRow){ 1, 6, line });
  g_array_unref (pv_table_link_creatures (table, bestiary, &warnings));
  meeting = pv_meeting_roll (table, table->rows, &(PvDiceSource){ &random });
  check_text (meeting.text);
}

static void
read_table (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) warnings = NULL;
  g_autoptr (PvTable) table = pv_table_import (input, "Table", &warnings, &error);
  g_auto (PvPlay) play = new_play ();
  const PvFight *fight = pv_encounter_get_fight (play.encounter);
  PvCommand use = { .type = PV_COMMAND_USE_TABLE, .table = { PV_ROLE_FUMBLES, table } };
  PvCommand roll = { .type = PV_COMMAND_ROW,
                     .who = fight->fighters[0].id,
                     .target = fight->fighters[1].id,
                     .table = { PV_ROLE_FUMBLES } };

  if (!check_outcome (table != NULL, error))
    return;
  for (int i = 0; i < table->n_rows; i++)
    {
      g_autofree char *range = pv_row_format_range (&table->rows[i], table);
      g_autofree char *sentence = pv_row_describe (&table->rows[i], PV_ROLE_FUMBLES);

      check_text (range);
      check_text (sentence);
    }
  pv_encounter_apply (play.encounter, &use, 1, NULL, NULL, NULL);
  pv_encounter_apply (play.encounter, &roll, 1, NULL, NULL, NULL);
  check_saving (play.encounter);
}

static void
check_runs (const char *text, GArray *runs)
{
  guint done = 0;

  check_text (text);
  for (guint i = 0; runs != NULL && i < runs->len; i++)
    {
      const PvStyledRun *run = &g_array_index (runs, PvStyledRun, i);

      g_assert_true (done <= run->start && run->start <= run->end && run->end <= strlen (text));
      g_assert_true (g_utf8_validate (text + run->start, run->end - run->start, NULL));
      done = run->end;
    }
}

/* Its text is valid, and its runs are in order inside it. @tree: (transfer full) (nullable) */
static void
check_tree (PvTree *tree, const GError *error)
{
  g_autoptr (PvTree) owned = tree;
  g_autoptr (GString) markdown = g_string_new (NULL);

  if (!check_outcome (tree != NULL, error))
    return;
  for (guint i = 0; i < tree->nodes->len; i++)
    {
      const PvNode *node = pv_tree_node (tree, i);

      check_runs (node->text, node->runs);
      check_text (node->sheet);
      for (guint j = 0; node->rows != NULL && j < node->rows->len; j++)
        for (guint k = 0; k < pv_node_row (node, j)->n_cells; k++)
          check_runs (pv_node_row (node, j)->cells[k].text, pv_node_row (node, j)->cells[k].runs);
      pv_node_write_markdown (node, markdown);
    }
}

/* A change to an archive only breaks its checksum, so any other input is taken as its files,
 * unpacked: each is a path, a line break and the contents, and ends with a form feed. */
static void
read_archive (GBytes *input)
{
  g_autoptr (GHashTable) files =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
  g_autofree char *text = dup_text (input);
  g_auto (GStrv) parts = g_strsplit (text, "\f", -1);
  g_autoptr (GError) error = NULL;
  PvTree *tree;

  for (char **part = parts; *part != NULL; part++)
    {
      const char *contents = strchr (*part, '\n');

      if (contents != NULL)
        g_hash_table_replace (files, g_strndup (*part, contents - *part),
                              g_bytes_new (contents + 1, strlen (contents + 1)));
    }
  tree = g_str_has_prefix (text, "PK") ? pv_tree_read (input, PV_READ_TEXT, &error)
                                       : pv_tree_read_files (files, &error);
  check_tree (tree, error);
}

static void
read_with (GBytes *input, bool (*read) (PvBuilder *, const char *, GError **))
{
  g_autofree char *raw = dup_text (input);
  g_autofree char *text = g_utf8_make_valid (raw, -1);
  g_auto (PvBuilder) builder = pv_builder ();
  g_autoptr (GError) error = NULL;
  PvTree *tree = read (&builder, text, &error) ? pv_builder_finish (&builder, &error) : NULL;

  check_tree (tree, error);
}

static void
read_html (GBytes *input)
{
  read_with (input, pv_html_read);
}

/* Its fences reach the readers of YAML, CSV and plain text too. */
static void
read_markdown (GBytes *input)
{
  read_with (input, pv_markdown_read);
}

static void
read_tracker (GBytes *input)
{
  read_with (input, pv_tracker_read);
}

/* What paravent-pdf writes: poppler itself runs in that other process. */
static void
read_pdf (GBytes *input)
{
  read_with (input, pv_pdf_read_words);
}

static PvEncounter *
new_room (gconstpointer unused)
{
  return pv_encounter_new (&pv_ruleset_adnd2e);
}

static void
check_finds (const PvModulePart *part)
{
  gsize end = 0;

  check_text (part->title);
  check_text (part->text);
  for (guint i = 0; i < part->finds->len; i++)
    {
      const PvFind *find = pv_finds_get (part->finds, i);

      g_assert_true (find->start >= end && find->end > find->start
                     && find->end <= strlen (part->text));
      g_assert_true (
          g_utf8_validate (part->text + find->start, (gssize)(find->end - find->start), NULL));
      end = find->end;
    }
}

/* Its rooms can be split and joined, and all that is saved opens again. */
static void
read_module (GBytes *input)
{
  static PvBestiary *bestiary;
  g_autoptr (GError) error = NULL;
  g_autoptr (PvModule) module = NULL;
  g_autoptr (PvBuiltModule) built = NULL;
  g_autoptr (GBytes) written = NULL;
  g_autoptr (PvContents) contents = NULL;

  bestiary = bestiary != NULL ? bestiary : pv_bestiary_new (NULL);
  if (pv_pdf_is_pdf (input))
    return;
  module = pv_module_read (input, "name", pv_bestiary_copy (bestiary), NULL, &error);
  if (!check_outcome (module != NULL, error) || module->parts->len == 0)
    return;
  if (pv_module_split (module, 0, strlen (pv_module_part (module, 0)->text) / 2)
      && module->parts->len > 2)
    pv_module_join (module, 2);
  for (guint i = 0; i < module->parts->len; i++)
    check_finds (pv_module_part (module, i));
  built = pv_module_build (module, "name", new_room, NULL);
  for (guint i = 0; i < built->rooms->len; i++)
    if (pv_fight_count_fighters (pv_encounter_get_fight (built->rooms->pdata[i])) <= QUICK_FIGHTERS)
      check_saving (built->rooms->pdata[i]);
  written = pv_contents_write (built->contents);
  contents = pv_contents_read (written, &error);
  g_assert_no_error (error);
}

/* What opens is written the same way twice. */
static void
read_adventure (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PvContents) contents = pv_contents_read (input, &error);
  g_autoptr (GBytes) written = NULL;
  g_autoptr (PvContents) again = NULL;
  g_autoptr (GBytes) rewritten = NULL;

  if (!check_outcome (contents != NULL, error))
    return;
  written = pv_contents_write (contents);
  again = pv_contents_read (written, &error);
  g_assert_no_error (error);
  rewritten = pv_contents_write (again);
  g_assert_true (g_bytes_equal (written, rewritten));
}

const Target targets[] = {
  { "workbook", read_archive },    { "word-processor", read_archive },
  { "html", read_html },           { "markdown", read_markdown },
  { "tracker", read_tracker },     { "pdf", read_pdf },
  { "dice", read_dice },           { "encounter", read_encounter },
  { "commands", read_commands },   { "phrase", read_phrases },
  { "blocks", read_creatures },    { "list", read_creatures },
  { "names", read_names },         { "table", read_table },
  { "formula", read_formula },     { "module", read_module },
  { "adventure", read_adventure }, { NULL },
};

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new_static (data, size);
  const Target *target = targets;

  while (g_strcmp0 (target->name, g_getenv ("PARAVENT_FUZZ")) != 0)
    g_assert_nonnull ((++target)->name);
  g_assert_nonnull (target->read);
  target->read (input);
  return 0;
}
