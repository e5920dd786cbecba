/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "storage/pv-library-item.h"

#include "base/pv-bytes.h"
#include "base/pv-text.h"
#include "encounter/pv-chips.h"
#include "fight/pv-summary.h"

#include "formats/pv-fight-file.h"
#include "rules/pv-doubts.h"
#include "storage/pv-file-names.h"

#define MOST_FOES 8

char *
pv_library_describe_foes (const PvFight *fight)
{
  GString *text = g_string_new (NULL);
  int named = 0;

  for (PvId id = 1; id <= fight->n_entries && named <= MOST_FOES; id++)
    {
      const PvEntry *entry = pv_fight_get_entry (fight, id);
      g_autofree char *name = NULL;

      if (entry == NULL || pv_fight_get_lead (fight, entry)->figures->in_party)
        continue;
      name = pv_fight_name_entry (fight, entry);
      g_string_append (text, named > 0 ? ", " : "");
      g_string_append (text, ++named > MOST_FOES ? "…" : name);
      if (entry->is_horde && named <= MOST_FOES)
        g_string_append_printf (text, " ×%d", pv_fight_count_members (fight, entry));
    }
  return g_string_free (text, FALSE);
}

static GStrv
list_kinds (const PvFight *fight)
{
  g_autoptr (GStrvBuilder) kinds = g_strv_builder_new ();

  PV_FOR_EACH_ENTRY (entry, fight)
    {
      const PvFighter *lead = pv_fight_get_lead (fight, entry);

      if (!lead->is_hero && pv_sheet_get_doubted_figures (lead->sheet) == 0)
        g_strv_builder_add (kinds, lead->sheet->name);
    }
  return g_strv_builder_end (kinds);
}

static char *
fold_words (const PvLibraryItem *listing, const PvFight *fight)
{
  g_autoptr (GString) words = g_string_new (listing->title);

  pv_text_take_sentence (words, g_strdup (listing->number));
  pv_text_take_sentence (words, g_strdup (listing->adventure));
  pv_text_take_sentence (words, g_strdup (listing->notes));
  if (fight != NULL)
    PV_FOR_EACH_ENTRY (entry, fight)
      pv_text_take_sentence (words, g_strdup (entry->name));
  return pv_text_fold (words->str);
}

static char *
dup_older_hero (const PvFight *fight)
{
  PV_FOR_EACH_FIGHTER (hero, fight)
    if (fight->guesses_own_rules && hero->is_hero && hero->sheet->member == NULL)
      return g_strdup (hero->name);
  return NULL;
}

PvLibraryItem *
pv_library_item_new (GFile *file, const PvFight *fight)
{
  PvLibraryItem *listing = g_rc_box_new0 (PvLibraryItem);
  PvSummary summary = fight->preparation != NULL ? pv_fight_summarise (fight) : (PvSummary){ 0 };

  g_set_object (&listing->file, file);
  listing->state = fight->preparation == NULL ? PV_LIBRARY_ITEM_PREPARED
                   : summary.over             ? PV_LIBRARY_ITEM_OVER
                                              : PV_LIBRARY_ITEM_IN_PROGRESS;
  listing->is_ours = pv_fight_has_copies (fight, NULL);
  listing->hero = listing->is_ours ? NULL : dup_older_hero (fight);
  listing->owed = summary.over ? summary.owed : 0;
  listing->key = pv_fight_dup_key (fight, file != NULL ? g_file_peek_path (file) : NULL);
  listing->number = g_strdup (fight->number);
  listing->title = fight->title != NULL || fight->number != NULL
                       ? g_strdup (fight->title != NULL ? fight->title : "")
                       : pv_file_dup_stem (file);
  listing->adventure = g_strdup (fight->adventure);
  listing->notes = g_strdup (fight->notes);
  listing->foes = pv_library_describe_foes (fight);
  listing->kinds = list_kinds (fight);
  listing->ruleset = fight->ruleset;
  listing->round = fight->started ? fight->round : -1;
  listing->words = fold_words (listing, fight);
  return listing;
}

PvLibraryItem *
pv_library_item_read (GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = pv_bytes_read_file (file, &error);
  g_autoptr (PvPool) pool = pv_pool_new ();
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (PvEvent));
  g_autoptr (PvFight) fight = bytes != NULL ? pv_fight_read (bytes, pool, events, &error) : NULL;
  PvLibraryItem *listing;

  if (fight != NULL)
    return pv_library_item_new (file, fight);
  listing = g_rc_box_new0 (PvLibraryItem);
  listing->file = g_object_ref (file);
  listing->state = PV_LIBRARY_ITEM_UNREADABLE;
  listing->title = pv_file_dup_stem (file);
  listing->notes = g_utf8_make_valid (error->message, -1);
  listing->foes = g_strdup ("");
  listing->round = -1;
  listing->words = fold_words (listing, NULL);
  return listing;
}

PvLibraryItem *
pv_library_item_ref (PvLibraryItem *listing)
{
  return g_rc_box_acquire (listing);
}

static void
clear (gpointer data)
{
  PvLibraryItem *listing = data;

  g_clear_object (&listing->file);
  g_free (listing->title);
  g_free (listing->number);
  g_free (listing->adventure);
  g_free (listing->notes);
  g_free (listing->foes);
  g_strfreev (listing->kinds);
  g_free (listing->words);
  g_free (listing->key);
  g_free (listing->hero);
}

void
pv_library_item_unref (PvLibraryItem *listing)
{
  g_rc_box_release_full (listing, clear);
}

char *
pv_library_item_dup_heading (const PvLibraryItem *listing)
{
  return pv_room_dup_heading (listing->number, *listing->title != '\0' ? listing->title : NULL);
}

bool
pv_library_item_mark (PvLibraryItem *listing, const PvFight *party, guint state)
{
  bool is_known = party != NULL && listing->key != NULL;
  const PvVisit *visit;

  if (listing->party_state == state)
    return false;
  listing->party_state = state;
  visit = is_known ? pv_fight_find_visit (party, listing->key) : NULL;
  listing->visit = visit != NULL ? visit->mark : PV_VISIT_NONE;
  listing->was_entered = is_known && pv_fight_has_been_to (party, listing->key);
  listing->is_entered = is_known && pv_fight_find_room (party, listing->key) != NULL;

  if (listing->hero != NULL)
    listing->is_ours = party != NULL && pv_fight_find_fighter (party, listing->hero) != NULL;
  return true;
}

bool
pv_library_item_is_pending (const PvLibraryItem *listing)
{
  return listing->state < PV_LIBRARY_ITEM_IN_PROGRESS
         || (listing->state == PV_LIBRARY_ITEM_IN_PROGRESS && !listing->is_entered
             && !listing->was_entered);
}

static int
rank (const PvLibraryItem *listing)
{
  if (pv_library_item_is_pending (listing))
    return 0;
  return listing->state == PV_LIBRARY_ITEM_UNREADABLE ? 3 : listing->adventure == NULL ? 2 : 1;
}

/* "Room 2" comes before "Room 10". */
static int
compare_naturally (const char *a, const char *b)
{
  g_autofree char *folded_a = pv_text_fold (a);
  g_autofree char *folded_b = pv_text_fold (b);
  int order = strverscmp (folded_a, folded_b);

  return order != 0 ? order : strcmp (a, b);
}

int
pv_library_item_compare (const PvLibraryItem *a, const PvLibraryItem *b)
{
  if (rank (a) != rank (b))
    return rank (a) - rank (b);
  if (pv_library_item_is_pending (a)
      || (g_strcmp0 (a->adventure, b->adventure) == 0 && g_strcmp0 (a->number, b->number) == 0
          && g_str_equal (a->title, b->title)))
    return (a->modified < b->modified) - (a->modified > b->modified);
  if (g_strcmp0 (a->adventure, b->adventure) != 0)
    return compare_naturally (a->adventure, b->adventure);
  if (a->number != NULL && b->number != NULL && !g_str_equal (a->number, b->number))
    return compare_naturally (a->number, b->number);
  return (a->number == NULL) != (b->number == NULL) ? (a->number == NULL) - (b->number == NULL)
                                                    : compare_naturally (a->title, b->title);
}

bool
pv_library_item_matches (const PvLibraryItem *listing, const char *query)
{
  g_autofree char *folded = pv_text_fold (query);
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);

  for (char **word = words; *word != NULL; word++)
    if (strstr (listing->words, *word) == NULL)
      return false;
  return true;
}
