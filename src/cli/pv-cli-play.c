/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pv-bytes.h"
#include "base/pv-error.h"
#include "cli/pv-cli.h"
#include "cli/pv-play.h"
#include "storage/pv-log-archive.h"
#include "storage/pv-overwrite.h"

#include <glib/gi18n.h>
#include <stdio.h>

/* Keeps one byte past the limit at most, which is how the caller knows. Returns: false at the end.
 */
static bool
read_line (GString *line)
{
  int c;

  g_string_truncate (line, 0);
  while ((c = getchar_unlocked ()) != EOF && c != '\n')
    if (line->len <= PV_MAX_FILE_BYTES)
      g_string_append_c (line, (char)c);
  return c != EOF || line->len > 0;
}

static GBytes *
answer (PvPlay *play, const GString *line)
{
  g_autoptr (GError) error = NULL;

  if (line->len <= PV_MAX_FILE_BYTES)
    return pv_play_answer (play, line->str, line->len);
  play->changed = false;
  error = g_error_new (PV_ERROR, PV_ERROR_LIMIT, _ ("The line is too long: the limit is %d MiB."),
                       PV_MAX_FILE_MIB);
  return pv_play_refuse (error);
}

/* The file of --save. */
typedef struct
{
  GFile *file;    /* NULL without that option */
  GBytes *known;  /* (nullable): what it held when it was last read or written */
  GBytes *source; /* (nullable): what the fight was read from */
  bool written;
  PvLogArchive *archive; /* of the next */
  PvEncounter *archived;
} Target;

static void
target_clear (Target *target)
{
  g_clear_object (&target->file);
  g_clear_pointer (&target->archive, pv_log_archive_unref);
  g_clear_object (&target->archived);
  g_bytes_unref (target->known);
  g_bytes_unref (target->source);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Target, target_clear)

static PvEncounter *
open_encounter (const char *operand, Target *target, GError **error)
{
  if (operand == NULL)
    return pv_encounter_new (pv_ruleset_list ()[0]);
  target->source = pv_cli_read (operand, error);
  return target->source != NULL ? pv_encounter_new_from_bytes (target->source, error) : NULL;
}

/* A file that cannot be read as an encounter is never overwritten. */
static bool
aim_at (Target *target, const char *path, GError **error)
{
  g_autoptr (PvEncounter) old = NULL;

  target->file = g_file_new_for_path (path);
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return true;
  target->known = pv_bytes_read_file (target->file, error);
  if (target->known == NULL || g_bytes_get_size (target->known) == 0)
    return target->known != NULL;
  old = pv_encounter_new_from_bytes (target->known, error);
  return old != NULL;
}

/* A file that has gone meanwhile is made again. Another fight that was there from the start is
 * first copied beside it. */
static bool
make_way (const Target *target, GBytes *bytes, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (!pv_overwrite_check (target->file, target->known, &cause) && !pv_overwrite_is_gone (cause))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return false;
    }
  return target->written || target->known == NULL || g_bytes_equal (target->known, bytes)
         || pv_overwrite_keep_copy (target->file, target->source, NULL, NULL, error);
}

static bool
save (PvEncounter *encounter, Target *target, GError **error)
{
  g_autoptr (PvFileContent) content = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (g_set_object (&target->archived, encounter))
    {
      g_clear_pointer (&target->archive, pv_log_archive_unref);
      target->archive = pv_log_archive_new (target->file);
    }
  content = pv_log_archive_take (target->archive, encounter);
  bytes = pv_file_content_to_bytes (content);

  if (!make_way (target, bytes, error) || !pv_overwrite_write (bytes, target->file, error))
    return false;
  g_bytes_unref (target->known);
  target->known = g_steal_pointer (&bytes);
  target->written = true;
  return true;
}

/* A change is on disk before its reply is printed. */
static bool
converse (PvPlay *play, Target *target, GError **error)
{
  g_autoptr (GString) line = g_string_new (NULL);

  while (read_line (line))
    {
      g_autoptr (GBytes) reply = NULL;

      if (strspn (line->str, " \t\r") == line->len)
        continue;
      reply = answer (play, line);
      if (play->changed && target->file != NULL && !save (play->encounter, target, error))
        {
          if (pv_overwrite_is_conflict (*error))
            pv_cli_print_bytes (pv_play_refuse (*error));
          return false;
        }
      pv_cli_print_bytes (g_steal_pointer (&reply));
    }
  return target->written || target->file == NULL || save (play->encounter, target, error);
}

static bool
copy_log (const PvPlay *play, const char *source, const Target *target, GError **error)
{
  g_autoptr (GFile) from = source != NULL ? g_file_new_for_path (source) : NULL;

  return from == NULL || target->file == NULL
         || pv_log_copy_parts (pv_encounter_get_fight (play->encounter), from, target->file, error);
}

PvExit
pv_cli_play (char **arguments)
{
  g_autofree char *seed = NULL;
  g_autofree char *save_path = NULL;
  const GOptionEntry options[] = {
    PV_CLI_SEED_OPTION (seed),
    { "save", 0, 0, G_OPTION_ARG_FILENAME, &save_path, N_ ("Write the encounter after each change"),
      N_ ("FILE") },
    { NULL },
  };
  g_auto (GStrv) operands = pv_cli_parse (arguments, _ ("[FILE]"), options, 0, 1);
  g_autoptr (GError) error = NULL;
  g_auto (Target) target = { NULL };
  PvRandom random;
  PvPlay play;
  bool done;

  if (operands == NULL || !pv_cli_parse_seed (seed, &random))
    return PV_EXIT_BAD_USAGE;
  if (save_path != NULL && !aim_at (&target, save_path, &error))
    return pv_cli_fail (save_path, error);
  play.encounter = open_encounter (operands[0], &target, &error);
  if (play.encounter == NULL)
    return pv_cli_fail (operands[0], error);

  *pv_encounter_get_random (play.encounter) = random;
  done = copy_log (&play, operands[0], &target, &error) && converse (&play, &target, &error);
  g_object_unref (play.encounter);
  return done ? PV_EXIT_DONE : pv_cli_fail (save_path, error);
}
