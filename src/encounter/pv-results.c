/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "encounter/pv-results.h"

#include "fight/pv-condition-words.h"
#include "fight/pv-powers.h"

#include <glib/gi18n.h>

/* What the events say of one fighter. */
typedef struct
{
  const PvFighter *fighter;
  GString *dice;
  GString *words;
  GString *of_several; /* the same words, for a row that stands for more than one */
  int needed;          /* by the last of @dice, or 0 */
  bool is_check;       /* they are rolled at or under that */
  int change;
  int alike; /* how many of its horde the row stands for */
} Tally;

typedef struct
{
  GHashTable *by_name; /* Tally */
  GPtrArray *tallies;  /* those that were spoken of, in that order */
  GHashTable *pending, *apart;
  bool is_volley;
} Reading;

static void
free_tally (gpointer data)
{
  Tally *tally = data;

  if (tally->dice != NULL)
    {
      g_string_free (tally->dice, TRUE);
      g_string_free (tally->words, TRUE);
      g_string_free (tally->of_several, TRUE);
    }
  g_free (tally);
}

/* Returns: (nullable): NULL for a whole horde's name */
static Tally *
find_tally (Reading *reading, const char *name)
{
  Tally *tally = name != NULL ? g_hash_table_lookup (reading->by_name, name) : NULL;

  if (tally != NULL && tally->dice == NULL)
    {
      tally->dice = g_string_new (NULL);
      tally->words = g_string_new (NULL);
      tally->of_several = g_string_new (NULL);
      g_ptr_array_add (reading->tallies, tally);
    }
  return tally;
}

static void
add_agreeing_word (Tally *tally, const char *word, const char *of_several)
{
  const char *separator = tally->words->len > 0 ? " · " : "";

  if (strstr (tally->words->str, word) != NULL)
    return;
  g_string_append_printf (tally->words, "%s%s", separator, word);
  g_string_append_printf (tally->of_several, "%s%s", separator, of_several);
}

static void
add_word (Tally *tally, const char *word)
{
  add_agreeing_word (tally, word, word);
}

/* @word: (transfer full) */
static void
take_word (Tally *tally, char *word)
{
  add_word (tally, word);
  g_free (word);
}

static void
add_die (Tally *tally, int roll, int needed, bool succeeds)
{
  if (roll == 0)
    return;
  g_string_append_printf (tally->dice, succeeds ? "%s<b>%d</b>" : "%s%d",
                          tally->dice->len > 0 ? " " : "", roll);
  tally->needed = needed;
}

static void
read_attack (const Reading *reading, Tally *tally, const PvEvent *event)
{
  add_die (tally, event->roll, CLAMP (event->needed, 2, 20),
           event->result == PV_RESULT_HIT || event->result == PV_RESULT_CRITICAL);
  if (event->result == PV_RESULT_CRITICAL)
    add_word (tally, C_ ("blow", "Critical hit"));
  else if (!reading->is_volley)
    add_word (tally, event->result == PV_RESULT_HIT ? C_ ("blow", "Hit") : C_ ("blow", "Miss"));
}

static char *
name_condition (const Tally *tally, const PvEvent *event, int count)
{
  g_autofree char *countdown = pv_rounds_describe_countdown (event->number);
  const char *label =
      pv_condition_get_agreeing_label (event->condition, tally->fighter->sheet->feminine, count);

  return event->number > 0 ? g_strdup_printf ("%s\u00a0%s", label, countdown) : g_strdup (label);
}

static void
read_condition (Tally *tally, const PvEvent *event)
{
  g_autofree char *one = name_condition (tally, event, 1);
  g_autofree char *several = name_condition (tally, event, 2);

  add_agreeing_word (tally, one, several);
}

static void
read_status (Tally *tally, PvStatus status)
{
  bool feminine = tally->fighter->sheet->feminine;

  if (status == PV_STATUS_DEAD)
    add_agreeing_word (tally, pv_death_get_agreeing_label (feminine, 1),
                       pv_death_get_agreeing_label (feminine, 2));
  else
    add_word (tally, status == PV_STATUS_DOWN ? C_ ("health", "Down") : _ ("Up again"));
}

static void
read_sparing (Tally *tally, PvSparing why)
{
  static const char *const reasons[] = {
    [PV_SPARED_UNSAID] = N_ ("No effect"),
    [PV_SPARED_BY_KIND] = N_ ("No effect on its kind"),
    [PV_SPARED_BY_HIT_DICE] = N_ ("No effect: too many hit dice"),
    [PV_SPARED_BY_SENSES] = N_ ("No effect: cannot see or hear it"),
    [PV_SPARED_BY_EARLIER_SAVE] = N_ ("No effect: saved before"),
    [PV_SPARED_BY_NUMBER] = N_ ("No effect: spent on others"),
    [PV_SPARED_BY_TURNING] = N_ ("Holds its ground"),
  };

  add_word (tally, _ (reasons[why]));
}

static void
read_defence (Tally *tally, const PvEvent *event)
{
  if (event->takes != PV_TAKES_NONE)
    add_word (tally, event->takes == PV_TAKES_HALF ? _ ("Half damage") : _ ("Double damage"));
  else if (event->roll > 0 || event->defence == NULL)
    add_word (tally, event->roll > 0 ? _ ("Resists") : _ ("No effect"));
  else
    take_word (tally, pv_defence_describe (event->defence));
}

static void
read_save (const Reading *reading, Tally *tally, const PvEvent *event)
{
  bool is_check = event->type == PV_EVENT_CHECK;
  bool is_made = is_check ? event->roll <= event->needed : event->roll >= event->needed;

  if (!reading->is_volley)
    {
      add_die (tally, event->roll, event->needed, is_made);
      tally->is_check = is_check;
    }
  add_word (tally, is_made ? C_ ("save", "Saves") : C_ ("save", "Fails"));
}

/* Returns: whether it is one of those that a row tells */
static bool
read_fate (const Reading *reading, Tally *tally, const PvEvent *event)
{
  PvEventType type = event->type;

  if (type == PV_EVENT_SAVE || type == PV_EVENT_CHECK)
    read_save (reading, tally, event);
  else if (type == PV_EVENT_DAMAGE || type == PV_EVENT_HEALED || type == PV_EVENT_TEMPORARY)
    tally->change =
        pv_add_total (tally->change, type == PV_EVENT_DAMAGE ? -event->number : event->number);
  else if (type == PV_EVENT_CONDITION)
    read_condition (tally, event);
  else if (type == PV_EVENT_STATUS)
    read_status (tally, event->fall.status);
  else if (type == PV_EVENT_DRAINED)
    take_word (tally,
               g_strdup_printf (ngettext ("Loses %d level", "Loses %d levels", event->drain.levels),
                                event->drain.levels));
  else if (type == PV_EVENT_SPELL_LOST)
    add_word (tally, _ ("Spell lost"));
  else if (type == PV_EVENT_DEFENCE && event->takes != PV_TAKES_ALL)
    read_defence (tally, event);
  else if (type == PV_EVENT_FATE && event->fate == PV_FATE_SPARED)
    read_sparing (tally, event->number);
  else
    return type == PV_EVENT_DEFENCE || type == PV_EVENT_FATE;
  return true;
}

/* Returns: whether the rows tell it */
static bool
read_event (Reading *reading, const PvEvent *event)
{
  bool is_blow = event->type == PV_EVENT_ATTACK || event->type == PV_EVENT_VOLLEY;
  const char *name = is_blow ? event->whom : event->who;
  bool is_pending = name != NULL && g_hash_table_contains (reading->pending, name);
  Tally *tally;

  if (event->type == PV_EVENT_USED || event->type == PV_EVENT_SPRUNG
      || event->type == PV_EVENT_SAVES || event->type == PV_EVENT_AREA
      || event->type == PV_EVENT_FATES)
    return true;
  tally = find_tally (reading, name);
  if (tally == NULL)
    return false;
  if (event->type == PV_EVENT_ATTACK)
    read_attack (reading, tally, event);
  else if (event->type == PV_EVENT_VOLLEY)
    {
      g_autofree char *hits =
          event->volley.hits > 0 ? g_strdup_printf (
              ngettext ("%d hit", "%d hits", event->volley.hits), event->volley.hits)
                                 : g_strdup (_ ("No hit"));

      g_string_prepend (tally->words, tally->words->len > 0 ? " · " : "");
      g_string_prepend (tally->words, hits);
      g_string_prepend (tally->of_several, tally->of_several->len > 0 ? " · " : "");
      g_string_prepend (tally->of_several, hits);
      tally->change = is_pending ? -event->volley.damage : tally->change;
    }
  else
    return is_pending || read_fate (reading, tally, event);
  return event->result != PV_RESULT_FUMBLE || event->type == PV_EVENT_VOLLEY;
}

/* Members of a horde who fare alike share the row of the first, without their dice. */
static void
merge_hordes (Reading *reading)
{
  g_autoptr (GHashTable) firsts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < reading->tallies->len; i++)
    {
      Tally *tally = reading->tallies->pdata[i];
      bool stays_apart = tally->fighter->figures->in_party
                         || g_hash_table_contains (reading->pending, tally->fighter->name)
                         || (reading->apart != NULL
                             && g_hash_table_contains (reading->apart, tally->fighter->name));
      char *key =
          g_strdup_printf ("%d %d %d %d %s", stays_apart ? tally->fighter->id : 0,
                           tally->fighter->entry, tally->needed, tally->change, tally->words->str);
      Tally *first = g_hash_table_lookup (firsts, key);

      if (first == NULL)
        first = tally;
      first->alike++;
      g_hash_table_insert (firsts, key, first);
    }
}

static void
clear_row (gpointer data)
{
  PvResultRow *row = data;

  g_free (row->who);
  g_free (row->dice);
  g_free (row->words);
}

static PvResultRow
make_row (const Tally *tally, const PvFight *fight)
{
  g_autofree char *horde =
      pv_fight_name_entry (fight, pv_fight_get_entry_of (fight, tally->fighter));
  PvResultRow row = { tally->alike > 1 ? g_strdup_printf ("%s ×%d", horde, tally->alike)
                                       : g_strdup (tally->fighter->name),
                      .words =
                          g_strdup ((tally->alike > 1 ? tally->of_several : tally->words)->str),
                      .change = tally->change };

  if (tally->needed != 0)
    row.dice = tally->alike > 1
                   ? g_strdup_printf (tally->is_check ? "≤%d" : "%d+", tally->needed)
                   : g_strdup_printf (tally->is_check ? "%s /\u00a0≤%d" : "%s /\u00a0%d+",
                                      tally->dice->str, tally->needed);
  return row;
}

PvResults *
pv_results_new (const PvPreview *preview, GHashTable *pending, GHashTable *apart)
{
  g_autoptr (GHashTable) by_name =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_tally);
  g_autoptr (GPtrArray) tallies = g_ptr_array_new ();
  Reading reading = { by_name, tallies, pending, apart };
  PvResults *results = g_new0 (PvResults, 1);
  GString *notes = g_string_new (NULL);

  PV_FOR_EACH_FIGHTER (fighter, preview->fight)
    g_hash_table_insert (by_name, (gpointer)fighter->name,
                         g_memdup2 (&(Tally){ fighter }, sizeof (Tally)));
  for (int i = 0; i < preview->n_events; i++)
    reading.is_volley = reading.is_volley || preview->events[i].type == PV_EVENT_VOLLEY;
  for (const PvEvent *event = preview->events; event < preview->events + preview->n_events; event++)
    if (!read_event (&reading, event) && !event->minor
        && (g_hash_table_size (pending) == 0 || event->type == PV_EVENT_ROW
            || event->type == PV_EVENT_ATTACK))
      {
        g_autofree char *sentence = pv_event_describe (event);

        g_string_append_printf (notes, "%s%s", notes->len > 0 ? "\n" : "", sentence);
      }
  merge_hordes (&reading);
  *results = (PvResults){ g_array_new (FALSE, FALSE, sizeof (PvResultRow)),
                          g_string_free (notes, FALSE), reading.is_volley };
  g_array_set_clear_func (results->rows, clear_row);
  for (guint i = 0; i < tallies->len; i++)
    {
      const Tally *tally = tallies->pdata[i];

      if (tally->alike > 0
          && (tally->words->len > 0 || tally->change != 0
              || g_hash_table_contains (pending, tally->fighter->name)))
        {
          PvResultRow row = make_row (tally, preview->fight);

          g_array_append_val (results->rows, row);
        }
    }
  return results;
}

char *
pv_results_describe_stake (const PvArea *area, int sum)
{
  int damage = MAX (sum + area->damage->bonus, 0);

  return area->save.halves
             ? g_strdup_printf (ngettext ("%d point of damage, or %d on a save",
                                          "%d damage, or %d on a save", damage),
                                damage, damage / 2)
             : g_strdup_printf (ngettext ("%d damage in all", "%d damage in all", damage), damage);
}

void
pv_results_free (PvResults *results)
{
  g_array_unref (results->rows);
  g_free (results->notes);
  g_free (results);
}
