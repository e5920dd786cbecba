/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pv-bytes.h"
#include "base/pv-error.h"
#include "base/pv-limits.h"

#include <glib/gstdio.h>
#include <unistd.h>

static GFile *
scratch (const char *name)
{
  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  return g_file_new_build_filename (g_get_user_data_dir (), name, NULL);
}

static void
test_a_write_keeps_links_and_modes (void)
{
  g_autoptr (GFile) real = scratch ("real");
  g_autoptr (GFile) alias = scratch ("alias");
  g_autoptr (GBytes) bytes = g_bytes_new_static ("new", 3);
  g_autoptr (GBytes) found = NULL;
  GStatBuf status;

  g_assert_true (g_file_set_contents (g_file_peek_path (real), "old", -1, NULL));
  umask (022);
  g_chmod (g_file_peek_path (real), 0664);
  g_assert_true (g_file_make_symbolic_link (alias, "real", NULL, NULL));
  g_assert_true (pv_bytes_write_file (bytes, alias, NULL));

  found = pv_bytes_read_file (real, NULL);
  g_assert_true (g_bytes_equal (found, bytes));
  g_stat (g_file_peek_path (real), &status);
  g_assert_cmpint (status.st_mode & 0777, ==, 0664);

  g_chmod (g_file_peek_path (real), 0400);
  g_assert_false (pv_bytes_write_file (bytes, real, NULL));
}

static void
test_a_huge_file_is_refused (void)
{
  g_autoptr (GFile) file = scratch ("huge");
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents (g_file_peek_path (file), "", -1, NULL));
  g_assert_cmpint (truncate (g_file_peek_path (file), PV_MAX_FILE_BYTES + 1), ==, 0);
  g_assert_null (pv_bytes_read_file (file, &error));
  g_assert_error (error, PV_ERROR, PV_ERROR_LIMIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/bytes/a-write-keeps-links-and-modes", test_a_write_keeps_links_and_modes);
  g_test_add_func ("/bytes/a-huge-file-is-refused", test_a_huge_file_is_refused);
  return g_test_run ();
}
