/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "tour/pv-room-writing.h"

#include "base/pv-text.h"
#include "bestiary/pv-add-creatures.h"
#include "import/rooms/pv-room-head.h"
#include "tour/pv-links.h"
#include "tour/pv-live-text.h"

#define LONGEST_TITLE 80 /* characters: a longer first line is text */

struct PvRoomWriting
{
  PvEncounter *room;
  PvTour *tour;
  gulong watching;

  /* As things were before this step. */
  PvFight *base; /* (nullable): until the first change, and after another's */
  GArray *base_finds;
  bool has_step;
  bool has_other_foes; /* than when it began */
};

static GArray *
read_finds (const PvRoomWriting *self, const char *markdown)
{
  g_autoptr (PvLiveText) live = pv_live_text_new (markdown);

  return pv_tour_read_finds (self->tour, live->text);
}

static void
forget_base (PvRoomWriting *self)
{
  g_clear_pointer (&self->base, pv_fight_free);
  g_clear_pointer (&self->base_finds, g_array_unref);
  self->has_step = false;
}

PvRoomWriting *
pv_room_writing_new (PvEncounter *room, PvTour *tour)
{
  PvRoomWriting *self =
      g_memdup2 (&(PvRoomWriting){ g_object_ref (room), g_object_ref (tour) }, sizeof *self);

  self->watching = g_signal_connect_swapped (room, "changed", G_CALLBACK (forget_base), self);
  return self;
}

void
pv_room_writing_free (PvRoomWriting *self)
{
  g_signal_handler_disconnect (self->room, self->watching);
  forget_base (self);
  g_object_unref (self->tour);
  g_object_unref (self->room);
  g_free (self);
}

static bool
is_blank (const PvFight *room)
{
  return room->title == NULL && room->notes == NULL;
}

static char *
dup_first_line (const PvFight *room)
{
  if (room->title == NULL && room->number != NULL)
    return g_strconcat (room->number, ".", NULL);
  return room->title != NULL ? pv_room_dup_heading (room->number, room->title) : g_strdup ("");
}

char *
pv_room_dup_draft (const PvFight *room)
{
  g_autofree char *line = dup_first_line (room);

  return is_blank (room) ? g_strdup ("") : g_strconcat (line, "\n\n", room->notes, NULL);
}

typedef struct
{
  char *number, *title, *notes; /* each "" for none */
} Draft;

static void
clear_draft (Draft *draft)
{
  g_free (draft->number);
  g_free (draft->title);
  g_free (draft->notes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Draft, clear_draft)

static char *
dup_or_empty (const char *text)
{
  return g_strdup (text != NULL ? text : "");
}

/* "2 Crypt" has a key. "3 Goblins" has none, unless that is the one which @draft is to get. */
static bool
read_bare_key (const char *line, Draft *draft)
{
  static PvPattern keyed = { "^(\\d{1,3}[a-z]?) ((?-i:\\p{Lu})\\pL*?([sx])?(?!\\pL).*)$" };
  PvSpan groups[PV_PATTERN_GROUPS];
  g_autofree char *key = NULL;

  if (!pv_pattern_find (&keyed, line, (PvSpan){ 0, strlen (line) }, 0, groups))
    return false;
  key = pv_span_dup (groups[1], line);
  if (!pv_span_is_empty (groups[3]) && !g_str_equal (key, draft->number))
    return false;
  g_free (draft->number);
  draft->number = g_steal_pointer (&key);
  draft->title = pv_room_head_unmark (line + groups[2].start, -1);
  return true;
}

/* A first line that was not touched is not read again: "3 goblins" may be a title. */
static Draft
read_draft (const char *text, const PvFight *base)
{
  gsize length = strcspn (text, "\n");
  g_autofree char *line = pv_text_to_line (text, (gssize)length);
  g_autofree char *old = dup_first_line (base);
  g_auto (PvRoomHead) head = { 0 };
  Draft draft = { dup_or_empty (is_blank (base) ? base->number : NULL) };

  if (g_str_equal (line, old))
    {
      g_free (draft.number);
      draft = (Draft){ dup_or_empty (base->number), dup_or_empty (base->title) };
    }
  else if (pv_room_head_read (&head, text) && g_utf8_strlen (head.title, -1) <= PV_MAX_NAME)
    {
      g_free (draft.number);
      draft = (Draft){ g_strdup (head.key), g_strdup (head.title) };
      length = head.rest;
    }
  else if (g_utf8_strlen (line, -1) <= LONGEST_TITLE && *line != '>'
           && !g_str_has_suffix (line, "."))
    {
      if (!read_bare_key (line, &draft))
        draft.title = pv_room_head_unmark (line, -1);
    }
  else
    {
      draft.title = g_strdup ("");
      length = 0;
    }
  draft.notes = g_strstrip (g_strdup (text + length));
  return draft;
}

/* An id that is taken gives way to one that is free. */
static void
add_hazard (PvStock *stock, const PvPower *hazard)
{
  g_autoptr (PvPower) copy = pv_power_copy (hazard);

  for (int number = 2; pv_powers_find (&stock->hazards, copy->id) != NULL; number++)
    {
      g_free (copy->id);
      copy->id = g_strdup_printf ("%s-%d", hazard->id, number);
    }
  if (stock->hazards.count < PV_MAX_HAZARDS)
    pv_items_append (&stock->hazards, &pv_power_record, copy);
}

static void
add_lot (PvStock *stock, const PvLot *lot)
{
  if (stock->treasure.count < PV_MAX_LOTS)
    pv_items_append (&stock->treasure, &pv_lot_record, lot);
}

/* Takes one like @item out of @list. Returns: whether it had one */
static bool
take_out (gpointer list, const PvRecord *record, gconstpointer item)
{
  const PvItems *items = list;

  for (int i = 0; i < items->count; i++)
    if (pv_record_compare (record, (const char *)items->items + (gsize)i * record->size, item) == 0)
      {
        pv_items_remove (list, record, i);
        return true;
      }
  return false;
}

static PvStock *
follow_stock (const PvRoomWriting *self, const GArray *finds)
{
  g_autoptr (PvStock) gone = pv_finds_dup_stock (self->base_finds);
  g_autoptr (PvStock) now = pv_finds_dup_stock (finds);
  g_autoptr (PvStock) come = pv_stock_copy (now);
  PvStock *stock = pv_stock_copy (self->base->stock);

  for (int i = 0; i < now->hazards.count; i++)
    if (take_out (&gone->hazards, &pv_power_record, &now->hazards.items[i]))
      take_out (&come->hazards, &pv_power_record, &now->hazards.items[i]);
  for (int i = 0; i < now->treasure.count; i++)
    if (take_out (&gone->treasure, &pv_lot_record, &now->treasure.items[i]))
      take_out (&come->treasure, &pv_lot_record, &now->treasure.items[i]);
  for (int i = 0; i < gone->hazards.count; i++)
    take_out (&stock->hazards, &pv_power_record, &gone->hazards.items[i]);
  for (int i = 0; i < gone->treasure.count; i++)
    take_out (&stock->treasure, &pv_lot_record, &gone->treasure.items[i]);
  for (int i = 0; i < come->hazards.count; i++)
    add_hazard (stock, &come->hazards.items[i]);
  for (int i = 0; i < come->treasure.count; i++)
    add_lot (stock, &come->treasure.items[i]);
  return stock;
}

static GPtrArray *
list_groups (const GArray *finds)
{
  GPtrArray *groups = g_ptr_array_new ();

  for (guint i = 0; i < finds->len; i++)
    if (pv_finds_get (finds, i)->kind == PV_FIND_GROUP && pv_finds_get (finds, i)->is_sure)
      g_ptr_array_add (groups, pv_finds_get (finds, i)->creature);
  return groups;
}

static char *
dup_figures (const PvCreature *creature)
{
  g_auto (PvJsonWriter) writer = pv_json_writer (0);
  PvCreature one = *creature;

  one.appearing = NULL;
  pv_json_begin_object (&writer, NULL);
  pv_creature_write (&one, &writer);
  return g_strdup (writer.text->str);
}

static gboolean
is_same_kind (gconstpointer a, gconstpointer b)
{
  g_autofree char *first = dup_figures (a);
  g_autofree char *second = dup_figures (b);

  return g_str_equal (first, second);
}

static gboolean
is_same_group (gconstpointer a, gconstpointer b)
{
  return g_strcmp0 (((const PvCreature *)a)->appearing, ((const PvCreature *)b)->appearing) == 0
         && is_same_kind (a, b);
}

typedef struct
{
  GArray *commands;
  GPtrArray *sheets; /* that they point at */
} Step;

static Step
begin_step (void)
{
  return (Step){ g_array_new (FALSE, FALSE, sizeof (PvCommand)),
                 g_ptr_array_new_with_free_func ((GDestroyNotify)pv_sheet_free) };
}

static void
clear_step (Step *step)
{
  g_array_unref (step->commands);
  g_ptr_array_unref (step->sheets);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Step, clear_step)

static bool
add_group (Step *step, PvEncounter *room, const PvCreature *creature, GError **error)
{
  return pv_recruit_compose (
      &(PvRecruit){ creature, creature->appearing != NULL ? creature->appearing : "" }, room,
      step->commands, step->sheets, error);
}

static bool
is_removed (const Step *step, PvId entry)
{
  for (guint i = 0; i < step->commands->len; i++)
    if (g_array_index (step->commands, PvCommand, i).entry == entry)
      return true;
  return false;
}

/* A group whose count alone has changed keeps its sheet. */
static bool
follow_groups (const PvRoomWriting *self, const GArray *finds, Step *step, GError **error)
{
  g_autoptr (GPtrArray) gone = list_groups (self->base_finds);
  g_autoptr (GPtrArray) come = list_groups (finds);
  guint place;

  for (guint i = gone->len; i-- > 0;)
    if (g_ptr_array_find_with_equal_func (come, gone->pdata[i], is_same_group, &place))
      {
        g_ptr_array_remove_index (come, place);
        g_ptr_array_remove_index (gone, i);
      }
  for (guint i = 0; i < gone->len; i++)
    {
      const PvEntry *entry = pv_links_find_entry (self->base, gone->pdata[i]);
      const char *count =
          g_ptr_array_find_with_equal_func (come, gone->pdata[i], is_same_kind, &place)
              ? ((PvCreature *)come->pdata[place])->appearing
              : NULL;
      PvCommand command = { PV_COMMAND_REMOVE, .force = true,
                            .entry = entry != NULL ? entry->id : 0 };

      if (entry == NULL || is_removed (step, entry->id))
        continue;
      if (count != NULL && pv_text_to_int (count, &command.amount) && command.amount > 0)
        {
          command.type = PV_COMMAND_RESIZE;
          g_ptr_array_remove_index (come, place);
        }
      g_array_append_val (step->commands, command);
    }
  for (guint i = 0; i < come->len; i++)
    if (!add_group (step, self->room, come->pdata[i], error))
      return false;
  return true;
}

static bool
take_step (PvRoomWriting *self, const Step *step, guint count, GError **error)
{
  const PvCommand *commands = (const PvCommand *)(gpointer)step->commands->data;
  bool is_done;

  g_signal_handler_block (self->room, self->watching);
  is_done = self->has_step
                ? pv_encounter_amend (self->room, commands, (int)count, error)
                : pv_encounter_apply (self->room, commands, (int)count, NULL, NULL, error);
  g_signal_handler_unblock (self->room, self->watching);
  self->has_step = self->has_step || is_done;
  return is_done;
}

bool
pv_room_writing_update (PvRoomWriting *self, const char *text, GError **error)
{
  g_auto (Step) step = begin_step ();
  g_auto (Draft) draft = { 0 };
  g_autoptr (GArray) finds = NULL;
  g_autoptr (PvStock) stock = NULL;

  if (self->base == NULL)
    {
      self->base = pv_fight_copy (pv_encounter_get_fight (self->room));
      self->base_finds = read_finds (self, self->base->notes);
    }
  draft = read_draft (text, self->base);
  finds = read_finds (self, draft.notes);
  stock = follow_stock (self, finds);
  g_array_append_vals (
      step.commands,
      &(PvCommand){ PV_COMMAND_DESCRIBE, .describe = { draft.title, .notes = draft.notes,
                                                       .number = draft.number, .stock = stock } },
      1);
  if (follow_groups (self, finds, &step, error)
      && take_step (self, &step, step.commands->len, error))
    {
      self->has_other_foes |= step.commands->len > 1;
      return true;
    }
  take_step (self, &step, 1, NULL);
  return false;
}

/* Leaving would end its fight, or send away those who came from elsewhere. */
static bool
can_meet_again (const PvFight *party, const PvFight *room)
{
  g_autofree char *key = party->rooms != NULL ? pv_fight_dup_key (room, party->rooms->path) : NULL;

  if (key == NULL || party->started || party->rooms->next != NULL
      || !g_str_equal (key, party->rooms->key))
    return false;
  PV_FOR_EACH_FIGHTER (fighter, party)
    if (!fighter->is_hero && fighter->room == NULL)
      return false;
  return true;
}

void
pv_room_writing_finish (PvRoomWriting *self, const PvFight *defaults)
{
  PvEncounter *party = pv_parties_get_players (pv_tour_get_parties (self->tour));
  const PvFight *room = pv_encounter_get_fight (self->room);
  g_autofree char *path = NULL;

  if (!self->has_other_foes || party == NULL
      || !can_meet_again (pv_encounter_get_fight (party), room))
    return;
  path = g_strdup (pv_encounter_get_fight (party)->rooms->path);
  pv_encounter_apply (party,
                      (PvCommand[]){ { PV_COMMAND_LEAVE, .stays = true },
                                     { PV_COMMAND_MEET, .stays = true,
                                       .meet = { room, path, .defaults = defaults } } },
                      2, NULL, NULL, NULL);
}

bool
pv_room_is_one (const char *text)
{
  g_auto (PvRoomHead) head = { 0 };

  text += strspn (text, " \t\r\n");
  if (!pv_room_head_read (&head, text) || head.title_kind == PV_TITLE_NONE
      || text[head.rest + strspn (text + head.rest, " \t\r\n")] == '\0')
    return false;
  for (const char *line = strchr (text, '\n'); line != NULL; line = strchr (line, '\n'))
    {
      g_auto (PvRoomHead) other = { 0 };

      if (pv_room_head_read (&other, ++line) && other.number == head.last + 1)
        return false;
    }
  return true;
}

bool
pv_room_take_offer (PvEncounter *room, const PvFind *find, GError **error)
{
  g_auto (Step) step = begin_step ();
  g_autoptr (PvStock) stock = pv_stock_copy (pv_encounter_get_fight (room)->stock);

  if (find->kind == PV_FIND_HAZARD)
    add_hazard (stock, find->hazard);
  else if (find->kind == PV_FIND_LOT)
    add_lot (stock, find->lot);
  g_array_append_vals (step.commands, &(PvCommand){ PV_COMMAND_DESCRIBE, .describe.stock = stock },
                       1);
  return (find->kind != PV_FIND_GROUP || add_group (&step, room, find->creature, error))
         && pv_encounter_apply (room, (const PvCommand *)(gpointer)step.commands->data,
                                (int)step.commands->len, NULL, NULL, error);
}
