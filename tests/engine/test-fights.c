/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays fights/NAME.txt, where each "# title" starts a fight in the words of table-talk.h. */

#include "table-talk.h"

#include <glib/gstdio.h>

/* After each line, the fight is what its file would bring back. */
static void
test_fight (gconstpointer text)
{
  g_autoptr (PvPlay) play = talk_new ();
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (GBytes) again = NULL;
      g_autoptr (PvEncounter) opened = NULL;

      talk (play, "%s", *line);
      bytes = pv_encounter_to_bytes (play->encounter);
      opened = pv_encounter_new_from_bytes (bytes, &error);
      g_assert_no_error (error);
      again = pv_encounter_to_bytes (opened);
      g_assert_true (g_bytes_equal (bytes, again));
    }
}

/* Returns: (transfer full): each begins with its title; the first is empty */
static GStrv
read_fights (const char *name)
{
  g_autofree char *file = g_strconcat (name, ".txt", NULL);
  g_autofree char *source = g_test_build_filename (G_TEST_DIST, "engine", "fights", file, NULL);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (source, &text, NULL, NULL));
  return g_strsplit (text, "# ", -1);
}

static void
add_fights (const char *name)
{
  g_auto (GStrv) fights = read_fights (name);

  for (char **fight = fights + 1; *fight != NULL; fight++)
    {
      int length = (int)strcspn (*fight, "\n");
      g_autofree char *path = g_strdup_printf ("/%s/%.*s", name, length, *fight);

      g_test_add_data_func_full (g_strdelimit (path, " ", '-'), g_strdup (*fight + length),
                                 test_fight, g_free);
    }
}

/* Each of rooms.txt is a file of the working folder, named by its title, while the tests run. */
static int
run_among_rooms (void)
{
  g_auto (GStrv) rooms = read_fights ("rooms");
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  int status;

  g_assert_cmpint (g_chdir (folder), ==, 0);
  for (char **room = rooms + 1; *room != NULL; room++)
    {
      g_autoptr (PvPlay) play = talk_new ();
      char *lines = strchr (*room, '\n');
      g_autoptr (GBytes) bytes = NULL;

      *lines = '\0';
      talk (play, "%s", lines + 1);
      bytes = pv_encounter_to_bytes (play->encounter);
      g_assert_true (g_file_set_contents (*room, g_bytes_get_data (bytes, NULL),
                                          (gssize)g_bytes_get_size (bytes), NULL));
    }
  status = g_test_run ();
  for (char **room = rooms + 1; *room != NULL; room++)
    g_remove (*room);
  g_rmdir (folder);
  return status;
}

int
main (int argc, char **argv)
{
  static const char *const names[] = { "attacks",  "conditions", "turns",  "actions",
                                       "roster",   "secrets",    "powers", "defences",
                                       "campaign", "party",      "heroes" };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    add_fights (names[i]);
  return run_among_rooms ();
}
