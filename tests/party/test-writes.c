/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each write of a migration and of an evening fails, or is the program's last, in turn. */

#include "home.h"

#include "fight/pv-summary.h"
#include "storage/pv-log-archive.h"

#include <fcntl.h>
#include <stdio.h>

#define N_STEPS 9
#define LONG_STORY 1100

typedef enum
{
  MISHAP_FAILS,
  MISHAP_DIES_BEFORE,
  MISHAP_DIES_AFTER,
} Mishap;

static Mishap mishap;
static int doomed; /* the write that has it, from 1 */
static int writes;

/* Every file is written under another name, then renamed. This takes the C library's place. */
__attribute__ ((visibility ("default"))) int
rename (const char *old, const char *new)
{
  bool is_doomed = g_atomic_int_add (&writes, 1) + 1 == doomed;
  int result =
      is_doomed && mishap != MISHAP_DIES_AFTER ? -1 : renameat (AT_FDCWD, old, AT_FDCWD, new);

  if (is_doomed && mishap != MISHAP_FAILS)
    kill (getpid (), SIGKILL);
  if (is_doomed)
    errno = ENOSPC;
  return result;
}

static void
tell_a_long_story (const Launch *self)
{
  g_autofree PvCommand *commands = g_new (PvCommand, LONG_STORY);

  for (int i = 0; i < LONG_STORY; i++)
    commands[i] = (PvCommand){ PV_COMMAND_TIMER, .timer = { "Candle", 2000 + i } };
  g_assert_true (pv_encounter_apply (pv_parties_get_encounter (self->parties), commands, LONG_STORY,
                                     NULL, NULL, NULL));
}

static void
take_step (const Launch *self, int step)
{
  const PvFighter *rat = find (self, "Rat 2");
  const PvCommand commands[N_STEPS] = {
    [1] = { PV_COMMAND_AWARD },
    [3] = { PV_COMMAND_DAMAGE, .who = 1, .entry = 1, .amount = 5 },
    [5] = { PV_COMMAND_DAMAGE, .amount = 30, .who = rat != NULL ? rat->id : 0,
            .entry = rat != NULL ? rat->entry : 0 },
    [6] = { PV_COMMAND_LEAVE },
    [7] = { PV_COMMAND_REST, .rest.days = 1 },
    [8] = { PV_COMMAND_AWARD, .amount = 100 },
  };

  *pv_encounter_get_random (pv_parties_get_encounter (self->parties)) =
      pv_random_from_seed ((guint64)step);
  if (step == 0 || step == 2)
    go_on (self, step == 0 ? "gate.paravent" : "cellar.paravent");
  else if (step == 4)
    tell_a_long_story (self);
  else
    apply (self, commands[step]);
  pv_document_flush (pv_parties_get_document (self->parties));
}

/* Returns: (transfer full) */
static char *
describe (const Launch *self)
{
  const PvFight *party = pv_parties_get_fight (self->parties);
  g_autoptr (PvPool) pool = pv_pool_new ();
  g_autoptr (GArray) log = pv_log_read_whole (
      pv_parties_get_encounter (self->parties),
      pv_document_get_file (pv_parties_get_document (self->parties)), pool, NULL);

  return g_strdup_printf ("%d hp, %d XP, %d owed, %d awards, %d there, %d rounds, %u events",
                          find (self, "Aldric")->hp, find (self, "Aldric")->sheet->experience,
                          pv_fight_summarise (party).owed, pv_fight_count_awards (party),
                          pv_fight_count_fighters (party), party->clock.elapsed, log->len);
}

/* The child says each step that the user has seen through, and quits abruptly after a failure. */
static int
play_an_evening (const char *home)
{
  Launch self = launch (home);

  for (int step = 0; step < N_STEPS && writes < doomed; step++)
    {
      take_step (&self, step);
      g_print (".");
    }
  _exit (0);
}

/* Returns: how many steps it saw through */
static int
spawn (const char *home, Mishap what, int write)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *plan = g_strdup_printf ("%d", 3 * write + (int)what);
  g_autoptr (GSubprocess) child =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, "--play", home, plan, NULL);
  g_autofree char *said = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (child, NULL, NULL, &said, NULL, NULL));
  g_assert_true (what == MISHAP_FAILS ? g_subprocess_get_successful (child)
                                      : g_subprocess_get_term_sig (child) == SIGKILL);
  return (int)strlen (said);
}

static void
recover (const Launch *self)
{
  g_autoptr (GPtrArray) listings = pv_library_list (self->library);
  g_autoptr (GPtrArray) files = pv_parties_list (self->parties);
  const PvLibraryItem *first = listings->pdata[0];

  g_assert_no_error (self->error);
  g_assert_cmpuint (files->len, ==, 1);
  if (first->state == PV_LIBRARY_ITEM_RECOVERED)
    g_assert_true (pv_parties_choose (self->parties, first->file, NULL));
}

/* Returns: (transfer full): the state before each step, and after the last */
static GPtrArray *
list_states (void)
{
  g_auto (Launch) self = (make_home (g_get_home_dir (), 2), launch (g_get_home_dir ()));
  GPtrArray *states = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (states, describe (&self));
  for (int step = 0; step < N_STEPS; step++)
    {
      take_step (&self, step);
      g_ptr_array_add (states, describe (&self));
    }
  return states;
}

/* The next launch has every step that was seen through, and the evening ends as it would have. */
static void
check (const GPtrArray *states, Mishap what, int write)
{
  g_autofree char *home = g_strdup_printf ("%s/%d-%d", g_get_home_dir (), write, what);
  int seen = (make_home (home, 2), spawn (home, what, write));
  g_auto (Launch) self = launch (home);
  g_autofree char *found = (recover (&self), describe (&self));
  g_autofree char *end = NULL;
  int done = seen + !g_str_equal (found, states->pdata[seen]);

  g_test_message ("write %d, mishap %d: %s", write, what, found);
  g_assert_cmpstr (found, ==, states->pdata[MIN (done, N_STEPS)]);
  for (int step = done; step < N_STEPS; step++)
    take_step (&self, step);
  end = describe (&self);
  g_assert_cmpstr (end, ==, states->pdata[N_STEPS]);
}

static void
test_nothing_is_lost_or_given_twice (void)
{
  g_autoptr (GPtrArray) states = list_states ();
  int count = writes;

  /* The party, the marker, each step, and a part of the log. */
  g_assert_cmpint (count, >=, 2 + N_STEPS + 1);
  for (int write = 1; write <= count; write++)
    for (Mishap what = 0; what <= MISHAP_DIES_AFTER; what++)
      check (states, what, write);
}

int
main (int argc, char **argv)
{
  if (argc == 4 && g_str_equal (argv[1], "--play"))
    {
      int plan = (int)g_ascii_strtoll (argv[3], NULL, 10);

      doomed = plan / 3;
      mishap = plan % 3;
      return play_an_evening (argv[2]);
    }
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/writes/nothing-is-lost-or-given-twice", test_nothing_is_lost_or_given_twice);
  return g_test_run ();
}
