/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A party goes through 2,000 different rooms, and fights and is awarded in each. */

#include "home.h"

#include <glib/gstdio.h>

#define ROOMS 2000
#define EARLY_ROOM 20
#define WOUNDS 201
#define PAUSE_US 15000
#define MEDIAN 100
#define MOST_BYTES_A_ROOM 1024

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *)a > *(const gint64 *)b) - (*(const gint64 *)a < *(const gint64 *)b);
}

/* The median microseconds that a wound takes to answer, while its file is written behind it. */
static double
time_wound (const Launch *self, double *writing)
{
  gint64 answers[WOUNDS], writes[WOUNDS];

  for (int i = 0; i < WOUNDS; i++)
    {
      gint64 since;

      /* A processor that has been idle answers three times as slowly. Without a pause in both
       * rooms, only the longer write would leave it so. */
      g_usleep (PAUSE_US);
      since = g_get_monotonic_time ();
      apply (self, (PvCommand){ PV_COMMAND_DAMAGE, .who = 1, .entry = 1, .amount = 1 });
      answers[i] = g_get_monotonic_time () - since;
      pv_document_flush (pv_parties_get_document (self->parties));
      writes[i] = g_get_monotonic_time () - since;
      pv_encounter_undo (pv_parties_get_encounter (self->parties));
      pv_document_flush (pv_parties_get_document (self->parties));
    }
  qsort (answers, WOUNDS, sizeof *answers, compare_times);
  qsort (writes, WOUNDS, sizeof *writes, compare_times);
  *writing = (double)writes[MEDIAN];
  return (double)answers[MEDIAN];
}

static void
enter (const Launch *self, int number)
{
  g_autoptr (PvPlay) room = talk_new ();
  g_autofree char *id = g_uuid_string_random ();

  talk (room,
        "describe title:\"%d. A room of the keep\" id:\"%s\"\n"
        "add name:\"Guard %dx\" count:%d hp:6 xp:15\n"
        "add name:Captain hp:14 xp:65",
        number, id, number, 2 + number % 7);
  apply (self, (PvCommand){ PV_COMMAND_LEAVE });
  apply (self, (PvCommand){ PV_COMMAND_MEET, .meet = { talk_get_fight (room) } });
  apply (self, (PvCommand){ PV_COMMAND_START });
}

/* In one room out of four, the captain is left wounded. */
static void
fight (const Launch *self, int number)
{
  const PvFight *party = pv_parties_get_fight (self->parties);

  for (PvId id = 1; id <= party->n_fighters; id++)
    if (!party->fighters[id - 1].is_hero)
      apply (self,
             (PvCommand){ PV_COMMAND_DAMAGE, .who = id, .entry = party->fighters[id - 1].entry,
                          .amount = number % 4 == 0 ? 8 : 30 });
  apply (self, (PvCommand){ PV_COMMAND_AWARD });
}

static void
measure_campaign (void)
{
  g_auto (Launch) self = launch (g_get_home_dir ());
  g_autoptr (PvPlay) heroes = talk_new ();
  double early = 0, last = 0, early_write = 0, last_write = 0;
  GStatBuf status;

  for (int i = 1; i <= 6; i++)
    talk (heroes, "add name:\"Hero %dx\" side:party class:fighter level:4 hp:30", i);
  pv_parties_add (self.parties, heroes->encounter);
  for (int number = 1; number <= ROOMS; number++)
    {
      enter (&self, number);
      if (number == EARLY_ROOM)
        early = time_wound (&self, &early_write);
      if (number == ROOMS)
        last = time_wound (&self, &last_write);
      fight (&self, number);
    }
  pv_library_flush (self.library);
  g_assert_no_errno (g_stat (
      g_file_peek_path (pv_document_get_file (pv_parties_get_document (self.parties))), &status));
  g_test_message (
      "%ld bytes a room; a wound answers in %.0f µs in room %d and %.0f µs in room %d, and is on disk after %.1f and %.1f ms",
      (long)status.st_size / ROOMS, early, EARLY_ROOM, last, ROOMS, early_write / 1000,
      last_write / 1000);
  g_assert_cmpint (status.st_size / ROOMS, <=, MOST_BYTES_A_ROOM);
  g_assert_cmpfloat (last, <=, 2 * early);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/campaign/rooms", measure_campaign);
  return g_test_run ();
}
