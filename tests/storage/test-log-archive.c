/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "storage/pv-document.h"
#include "storage/pv-file-names.h"
#include "storage/pv-log-archive.h"
#include "table-talk.h"

static GFile *
place (const char *path)
{
  return g_file_new_build_filename (g_get_home_dir (), path, NULL);
}

static PvDocument *
new_party (PvPlay *play)
{
  g_autoptr (GFile) file = place ("party.paravent");
  g_autoptr (GFile) rescued = place ("rescued");
  PvDocument *document = pv_document_new (play->encounter, rescued);

  talk (play, "describe party:true\n+ Moukmouk hp:1000000");
  pv_document_settle (document, file);
  return document;
}

/* Each is one event, told apart by its number. */
static void
wound (PvPlay *play, int first, int end)
{
  for (int i = first; i < end; i++)
    talk (play, "damage who:Moukmouk amount:%d", 1 + i % 97);
}

/* Returns: how many events the file itself holds */
static int
assert_log (const char *path, int wounds)
{
  g_autoptr (GFile) file = place (path);
  g_autoptr (GError) error = NULL;
  g_autoptr (PvDocument) document = pv_document_open (file, file, &error);
  g_autoptr (PvPool) pool = pv_pool_new ();
  g_autoptr (GArray) log =
      pv_log_read_whole (pv_document_get_encounter (document), file, pool, &error);
  int held;

  g_assert_no_error (error);
  g_assert_cmpint (log->len, ==, 1 + wounds);
  for (int i = 0; i < wounds; i++)
    g_assert_cmpint (g_array_index (log, PvEvent, 1 + i).number, ==, 1 + i % 97);
  pv_encounter_get_log (pv_document_get_encounter (document), &held);
  return held;
}

static void
test_a_long_log_is_whole_through_undo_and_a_copy (void)
{
  g_autoptr (PvPlay) play = talk_new ();
  g_autoptr (PvDocument) document = new_party (play);
  g_autoptr (GFile) copy = place ("elsewhere/copy.paravent");
  g_autoptr (GFile) file = place ("party.paravent");
  g_autoptr (PvDocument) again = NULL;

  wound (play, 0, 1600);
  talk (play, "heal who:Moukmouk amount:5");
  wound (play, 0, 1100);
  pv_document_flush (document);
  for (int i = 0; i < 1101; i++)
    talk (play, "undo");
  wound (play, 1600, 2800);
  pv_document_flush (document);
  g_assert_cmpint (assert_log ("party.paravent", 2800), <=, 1000);

  again = pv_document_open (file, file, NULL);
  wound (&(PvPlay){ pv_document_get_encounter (again) }, 2800, 3900);
  g_assert_true (pv_file_make_parent (copy, NULL));
  g_assert_true (pv_document_save_as (again, copy, NULL, NULL));
  assert_log ("elsewhere/copy.paravent", 3900);
}

static void
test_what_no_part_can_take_stays_in_the_file (void)
{
  g_autoptr (PvPlay) play = talk_new ();
  g_autoptr (PvDocument) document = new_party (play);
  g_autoptr (GFile) obstacle = place (".logs");

  pv_document_flush (document);
  g_assert_true (g_file_set_contents (g_file_peek_path (obstacle), "", 0, NULL));
  wound (play, 0, 1200);
  pv_document_flush (document);
  g_assert_cmpint (assert_log ("party.paravent", 1200), ==, 1201);
}

static void
test_an_encounter_keeps_its_log_until_the_limit (void)
{
  g_autoptr (PvPlay) play = talk_new ();
  g_autoptr (GFile) file = place ("battle.paravent");
  g_autoptr (PvDocument) document = pv_document_new (play->encounter, file);
  g_autoptr (PvDocument) opened = NULL;
  g_autoptr (PvPool) pool = pv_pool_new ();
  g_autoptr (GArray) log = NULL;
  int count, held;

  talk (play, "+ Ogre count:1000 hp:500");
  for (int i = 0; i < 101; i++)
    talk (play, "damage who:Ogre amount:1");
  pv_document_settle (document, file);
  pv_document_flush (document);
  opened = pv_document_open (file, file, NULL);
  log = pv_log_read_whole (pv_document_get_encounter (opened), file, pool, NULL);
  pv_encounter_get_log (play->encounter, &count);
  pv_encounter_get_log (pv_document_get_encounter (opened), &held);
  g_assert_cmpint (count, >, PV_MAX_SAVED_EVENTS);
  g_assert_cmpint (held, <=, PV_MAX_SAVED_EVENTS);
  g_assert_cmpint (log->len, ==, count);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/log-archive/a-long-log-is-whole-through-undo-and-a-copy",
                   test_a_long_log_is_whole_through_undo_and_a_copy);
  g_test_add_func ("/log-archive/what-no-part-can-take-stays-in-the-file",
                   test_what_no_part_can_take_stays_in_the_file);
  g_test_add_func ("/log-archive/an-encounter-keeps-its-log-until-the-limit",
                   test_an_encounter_keeps_its_log_until_the_limit);
  return g_test_run ();
}
