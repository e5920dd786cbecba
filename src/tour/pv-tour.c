/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tour/pv-tour.h"

#include "base/pv-text.h"
#include "bestiary/pv-kinship.h"
#include "bestiary/pv-search.h"
#include "rules/pv-doubts.h"
#include "tour/pv-residents.h"

#define INSIDE_A_WORD 1 /* for pv_text_match () */

struct _PvTour
{
  GObject parent_instance;

  PvLibrary *library;
  PvAdventures *adventures;
  PvParties *parties;
  PvUserBestiary *bestiary;

  PvAdventure *adventure; /* (nullable), as are all that follow */
  PvLeaf leaf;
  PvDocument *document;
  char *key;
  char *trouble;
  char *party_room; /* the key of the one that the party was last seen in */
  bool party_fights;
  PvResidents *residents;
  bool knows_residents; /* no room has changed since they were listed */
};

G_DEFINE_FINAL_TYPE (PvTour, pv_tour, G_TYPE_OBJECT)

PvAdventure *
pv_tour_get_adventure (PvTour *self)
{
  return self->adventure;
}

const PvContents *
pv_tour_get_contents (PvTour *self)
{
  return self->adventure != NULL ? pv_adventure_get_contents (self->adventure) : NULL;
}

PvParties *
pv_tour_get_parties (PvTour *self)
{
  return self->parties;
}

PvLeaf
pv_tour_get_leaf (PvTour *self)
{
  return self->leaf;
}

PvDocument *
pv_tour_get_document (PvTour *self)
{
  return self->document;
}

PvEncounter *
pv_tour_get_room (PvTour *self)
{
  return self->document != NULL ? pv_document_get_encounter (self->document) : NULL;
}

const char *
pv_tour_get_key (PvTour *self)
{
  return self->key;
}

const char *
pv_tour_get_trouble (PvTour *self)
{
  return self->trouble;
}

const PvBestiary *
pv_tour_get_bestiary (PvTour *self)
{
  return pv_user_bestiary_get (self->bestiary);
}

/* As the adventure was read, or else from the bestiary. */
static const PvCreature *
find_written (const char *name, gpointer self)
{
  const PvContents *contents = pv_tour_get_contents (self);
  const PvCreature *own = contents != NULL ? pv_contents_find_creature (contents, name) : NULL;

  return own != NULL ? own : pv_find_in_bestiary (name, (gpointer)pv_tour_get_bestiary (self));
}

static const PvCreature *
find_resident (PvTour *self, const char *name)
{
  const PvCreature *found;

  if (!self->knows_residents)
    {
      g_clear_pointer (&self->residents, pv_residents_free);
      self->residents = pv_residents_new (self->adventure);
    }
  found = pv_residents_find (self->residents, name);
  /* To open a room changes none. */
  self->knows_residents = true;
  return found;
}

const PvCreature *
pv_tour_find_own_creature (const char *name, gpointer self)
{
  const PvContents *contents = pv_tour_get_contents (self);
  const PvCreature *own = contents != NULL ? pv_contents_find_creature (contents, name) : NULL;
  const PvCreature *resident;

  if (contents == NULL || (own != NULL && pv_sheet_get_doubted_figures (own->nature) == 0))
    return own;
  resident = find_resident (self, name);
  /* One room's goblin is not every goblin. */
  if (own == NULL && resident != NULL && find_written (resident->name, self) != NULL
      && pv_contents_find_creature (contents, resident->name) == NULL)
    return NULL;
  return resident != NULL ? resident : own;
}

typedef struct
{
  PvTour *tour;
  PvSearch wanted;
  const char *name; /* (nullable): the best so far */
  int match;
} Completion;

static void
try_name (Completion *self, const char *name)
{
  g_autofree char *folded = pv_text_fold (name);
  int match = pv_text_match (folded, self->wanted.singular);

  if (match > self->match && pv_tour_find_own_creature (name, self->tour) != NULL)
    {
      self->name = name;
      self->match = match;
    }
}

const char *
pv_tour_complete_own_creature (const char *start, gpointer self)
{
  const PvContents *contents = pv_tour_get_contents (self);
  const GPtrArray *rooms =
      contents != NULL ? pv_adventure_get_rooms (PV_TOUR (self)->adventure) : NULL;
  g_auto (PvSearch) wanted = pv_search (start);
  Completion best = { self, wanted, .match = INSIDE_A_WORD };

  for (guint i = 0; rooms != NULL && i < rooms->len; i++)
    for (char **kind = ((const PvLibraryItem *)rooms->pdata[i])->kinds;
         kind != NULL && *kind != NULL; kind++)
      try_name (&best, *kind);
  for (guint i = 0; contents != NULL && contents->creatures != NULL && i < contents->creatures->len;
       i++)
    try_name (&best, ((const PvCreature *)contents->creatures->pdata[i])->name);
  return best.name;
}

const PvCreature *
pv_tour_find_creature (const char *name, gpointer self)
{
  const PvCreature *own = pv_tour_find_own_creature (name, self);

  return own != NULL ? own : find_written (name, self);
}

GArray *
pv_tour_read_finds (PvTour *self, const char *text)
{
  /* A room's foes follow its text, which cannot follow them in turn. */
  GArray *finds =
      pv_finds_read (text, self->document != NULL ? find_written : pv_tour_find_creature, self);

  for (guint i = 0; i < finds->len; i++)
    if (pv_finds_get (finds, i)->kind == PV_FIND_GROUP
        && pv_finds_get (finds, i)->group == PV_GROUP_STATED)
      pv_kinship_lend (pv_finds_get (finds, i)->creature, pv_tour_get_bestiary (self));
  return finds;
}

static int
count_leaves (PvTour *self, PvLeafKind kind)
{
  const PvContents *contents = pv_tour_get_contents (self);

  if (contents == NULL || kind == PV_LEAF_NONE)
    return 0;
  return kind == PV_LEAF_ROOM      ? (int)pv_adventure_get_rooms (self->adventure)->len
         : kind == PV_LEAF_SECTION ? contents->sections.count
                                   : contents->tables.count;
}

static PvLibraryItem *
room_at (PvTour *self, int place)
{
  return pv_adventure_get_rooms (self->adventure)->pdata[place];
}

bool
pv_tour_has_leaf (PvTour *self, PvLeaf leaf)
{
  return leaf.place >= 0 && leaf.place < count_leaves (self, leaf.kind);
}

PvLibraryItem *
pv_tour_get_listing (PvTour *self, PvLeaf leaf)
{
  if (leaf.kind != PV_LEAF_ROOM || !pv_tour_has_leaf (self, leaf))
    return NULL;
  pv_library_item_mark (room_at (self, leaf.place), pv_parties_get_fight (self->parties),
                        pv_parties_get_state (self->parties));
  return room_at (self, leaf.place);
}

static void
revise (PvTour *self)
{
  g_signal_emit_by_name (self, "revised");
}

/* @document: (nullable) */
static void
turn (PvTour *self, PvLeaf leaf, PvDocument *document, const GError *trouble)
{
  GFile *file = document != NULL ? pv_document_get_file (document) : NULL;

  if (self->document != NULL)
    g_signal_handlers_disconnect_by_data (pv_tour_get_room (self), self);
  g_set_object (&self->document, document);
  self->leaf = leaf;
  g_free (self->trouble);
  self->trouble = trouble != NULL ? g_utf8_make_valid (trouble->message, -1) : NULL;
  g_clear_pointer (&self->key, g_free);
  if (document != NULL)
    {
      self->key = pv_fight_dup_key (pv_encounter_get_fight (pv_tour_get_room (self)),
                                    file != NULL ? g_file_peek_path (file) : NULL);
      g_signal_connect_object (pv_tour_get_room (self), "changed", G_CALLBACK (revise), self,
                               G_CONNECT_SWAPPED);
    }
  g_signal_emit_by_name (self, "turned");
}

void
pv_tour_read (PvTour *self, PvLeaf leaf)
{
  g_autoptr (GError) trouble = NULL;
  PvDocument *document = NULL;

  leaf.place = MIN (leaf.place, count_leaves (self, leaf.kind) - 1);
  if (leaf.place < 0)
    leaf = (PvLeaf){ PV_LEAF_NONE };
  if (leaf.kind == PV_LEAF_ROOM)
    document = pv_adventure_open_room (self->adventure, (guint)leaf.place, &trouble);
  turn (self, leaf, document, trouble);
}

static int
find_document (PvTour *self, PvDocument *document)
{
  GFile *file = pv_document_get_file (document);

  for (int i = 0; file != NULL && i < count_leaves (self, PV_LEAF_ROOM); i++)
    if (g_file_equal (room_at (self, i)->file, file))
      return i;
  return -1;
}

/* The room that is read may have moved in the list, or left it. */
static void
follow_adventure (PvTour *self)
{
  int place = self->document != NULL ? find_document (self, self->document) : -1;
  bool is_gone = self->document != NULL
                     ? self->leaf.place >= 0 && place < 0
                     : self->leaf.kind == PV_LEAF_ROOM
                           || (self->leaf.kind != PV_LEAF_NONE
                               && self->leaf.place >= count_leaves (self, self->leaf.kind));

  self->knows_residents = false;
  if (place >= 0)
    self->leaf.place = place;
  if (is_gone)
    pv_tour_read (self, self->leaf);
  g_signal_emit_by_name (self, "changed");
  revise (self);
}

static void
open_adventure (PvTour *self, PvAdventure *adventure)
{
  if (adventure == self->adventure)
    return;
  turn (self, (PvLeaf){ PV_LEAF_NONE }, NULL, NULL);
  if (self->adventure != NULL)
    g_signal_handlers_disconnect_by_data (self->adventure, self);
  self->knows_residents = false;
  g_set_object (&self->adventure, adventure);
  if (adventure != NULL)
    {
      pv_adventure_refresh (adventure);
      g_signal_connect_object (adventure, "changed", G_CALLBACK (follow_adventure), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (adventure, "rooms-changed", G_CALLBACK (follow_adventure), self,
                               G_CONNECT_SWAPPED);
    }
  g_signal_emit_by_name (self, "changed");
}

void
pv_tour_read_document (PvTour *self, PvDocument *document)
{
  PvAdventure *adventure = pv_adventures_find (self->adventures, pv_document_get_file (document));
  int place;

  if (adventure != NULL)
    open_adventure (self, adventure);
  if (adventure != NULL && find_document (self, document) < 0)
    pv_adventure_refresh (adventure);
  place = find_document (self, document);
  if (place >= 0)
    pv_tour_read (self, (PvLeaf){ PV_LEAF_ROOM, place });
  else
    turn (self, (PvLeaf){ PV_LEAF_ROOM, -1 }, document, NULL);
}

/* The first that it met. Returns: (transfer none) (nullable) */
static PvDocument *
find_party_room (PvTour *self)
{
  PvEncounter *party = pv_parties_get_encounter (self->parties);
  const GPtrArray *rooms = party != NULL ? pv_encounter_get_rooms (party) : NULL;

  return rooms != NULL && rooms->len > 0 ? pv_library_find_document (self->library, rooms->pdata[0])
                                         : NULL;
}

static PvLeaf
find_first_leaf (PvTour *self)
{
  const PvFight *party = pv_parties_get_fight (self->parties);
  PvDocument *room = find_party_room (self);
  int place = room != NULL ? find_document (self, room) : -1;

  for (const PvVisit *visit = party != NULL && self->adventure != NULL ? party->visits : NULL;
       visit != NULL && place < 0; visit = visit->next)
    place = pv_adventure_find_room (self->adventure, visit->key);
  return count_leaves (self, PV_LEAF_ROOM) > 0 ? (PvLeaf){ PV_LEAF_ROOM, MAX (place, 0) }
                                               : (PvLeaf){ PV_LEAF_SECTION };
}

void
pv_tour_set_adventure (PvTour *self, PvAdventure *adventure)
{
  open_adventure (self, adventure);
  pv_tour_read (self, find_first_leaf (self));
}

void
pv_tour_return (PvTour *self)
{
  PvDocument *room = find_party_room (self);

  if (self->leaf.kind != PV_LEAF_NONE && self->leaf.place >= 0)
    return;
  if (room != NULL
      && (self->adventure == NULL
          || pv_adventures_find (self->adventures, pv_document_get_file (room)) == NULL))
    turn (self, (PvLeaf){ PV_LEAF_ROOM, -1 }, room, NULL);
  else
    pv_tour_read (self, find_first_leaf (self));
}

static void
follow_party (PvTour *self)
{
  const PvFight *party = pv_parties_get_fight (self->parties);
  PvDocument *room = find_party_room (self);
  const PvRoom *first = party != NULL ? pv_fight_get_first_room (party) : NULL;
  const char *key = first != NULL ? first->key : NULL;
  bool has_fought = self->party_fights && party != NULL && !party->started;
  bool has_left_it;

  self->party_fights = party != NULL && party->started;

  /* What was looked up during a fight is put away as it ends. */
  if (g_strcmp0 (key, self->party_room) == 0
      && !(has_fought && key != NULL && g_strcmp0 (key, self->key) != 0))
    {
      revise (self);
      return;
    }
  has_left_it = self->leaf.place < 0 && g_strcmp0 (self->key, self->party_room) == 0;
  g_free (self->party_room);
  self->party_room = g_strdup (key);
  if (room != NULL)
    pv_tour_read_document (self, room);
  else if (has_left_it)
    pv_tour_read (self, find_first_leaf (self));
  else
    revise (self);
}

/* "12a" gives 12, and "B" none. */
static gint64
get_figure (const char *number)
{
  return number != NULL ? g_ascii_strtoll (number + strcspn (number, G_CSET_DIGITS), NULL, 10) : 0;
}

/* The first room of the run of keys that @place is in. */
static int
find_level (PvTour *self, int place)
{
  gint64 next = G_MAXINT64;

  for (; place >= 0; place--)
    {
      gint64 figure = get_figure (room_at (self, place)->number);

      if (figure > next)
        break;
      next = figure > 0 ? figure : next;
    }
  return place + 1;
}

/* That of the room that is read, or of the one that a section leads to. */
static int
find_own_level (PvTour *self)
{
  int place = self->leaf.kind == PV_LEAF_ROOM ? self->leaf.place
              : self->leaf.kind == PV_LEAF_SECTION
                  ? pv_tour_get_contents (self)->sections.items[self->leaf.place].after
                  : 0;

  return find_level (self, MIN (place, count_leaves (self, PV_LEAF_ROOM) - 1));
}

int
pv_tour_find_number (PvTour *self, const char *number)
{
  int count = count_leaves (self, PV_LEAF_ROOM);
  int first = find_own_level (self);

  for (int i = 0; i < count; i++)
    {
      const char *own = room_at (self, (first + i) % count)->number;

      if (own != NULL && g_ascii_strcasecmp (own, number) == 0)
        return (first + i) % count;
    }
  return -1;
}

char *
pv_tour_suggest_number (PvTour *self)
{
  int count = count_leaves (self, PV_LEAF_ROOM);
  int first = find_own_level (self);
  gint64 last = 0;

  for (int i = first; i < count; i++)
    {
      gint64 figure = get_figure (room_at (self, i)->number);

      if (figure > 0 && figure < last)
        break;
      last = MAX (last, figure);
    }
  return g_strdup_printf ("%d", (int)MIN (last, PV_MAX_NUMBER) + 1);
}

static void
on_deleted (PvTour *self, GFile *deleted, GFile *place)
{
  if (self->adventure != NULL && g_file_equal (place, pv_adventure_get_folder (self->adventure)))
    open_adventure (self, NULL);
}

PvTour *
pv_tour_new (PvLibrary *library, PvAdventures *adventures, PvParties *parties,
             PvUserBestiary *bestiary)
{
  PvTour *self = g_object_new (PV_TYPE_TOUR, NULL);

  self->library = g_object_ref (library);
  self->adventures = g_object_ref (adventures);
  self->parties = g_object_ref (parties);
  self->bestiary = g_object_ref (bestiary);
  g_signal_connect_object (parties, "changed", G_CALLBACK (follow_party), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "deleted", G_CALLBACK (on_deleted), self, G_CONNECT_SWAPPED);
  return self;
}

static void
pv_tour_finalize (GObject *object)
{
  PvTour *self = PV_TOUR (object);

  g_clear_pointer (&self->residents, pv_residents_free);
  g_clear_object (&self->document);
  g_clear_object (&self->adventure);
  g_free (self->key);
  g_free (self->trouble);
  g_free (self->party_room);
  g_object_unref (self->bestiary);
  g_object_unref (self->parties);
  g_object_unref (self->adventures);
  g_object_unref (self->library);
  G_OBJECT_CLASS (pv_tour_parent_class)->finalize (object);
}

static void
pv_tour_class_init (PvTourClass *class)
{
  static const char *const signals[] = { "changed", "turned", "revised" };

  G_OBJECT_CLASS (class)->finalize = pv_tour_finalize;
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], PV_TYPE_TOUR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
pv_tour_init (PvTour *self)
{
}
