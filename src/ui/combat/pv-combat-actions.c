/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/combat/pv-combat-actions.h"

#include "engine/pv-aim.h"
#include "engine/pv-calls.h"
#include "fight/pv-summary.h"
#include "ui/combat/panels/pv-panels.h"

#include <glib/gi18n.h>

typedef enum
{
  ALWAYS,
  WITH_SELECTION,
  WITH_ONE,
  WITH_HORDE,
  WITH_AID,
  WITH_ONE_ACTION,
  WITH_SCORES,
  WITH_OFFER,
  WITH_UNKNOWN_HP,
  WITH_LIVING,
  WITH_DEAD,
  WITH_A_TURN,
  ONCE_STARTED,
  BEFORE_START,
  IN_A_PARTY,
  WITH_HERO,
  WITH_STRANGER,
} When;

typedef struct Action Action;
typedef void Activate (PvSelection *selection, const Action *action, GVariant *parameter);

struct Action
{
  const char *name;
  When when;
  void (*open) (PvSelection *selection); /* or else the next */
  Activate *activate;
  int value; /* for @activate */
  const char *parameter_type;
};

static void
run (PvSelection *selection, const Action *action, GVariant *parameter)
{
  PvCommand command = pv_selection_command (selection, action->value);

  pv_selection_run (selection, &command, 1);
}

/* Whether a new round would roll the initiative of a side that has real dice. */
static bool
needs_calls (const PvFight *fight)
{
  const char *asked = NULL;

  PV_FOR_EACH_FIGHTER (fighter, fight)
    if (fighter->figures->side != asked && pv_fighter_is_standing (fighter)
        && !pv_fight_get_entry_of (fight, fighter)->pinned)
      {
        asked = fighter->figures->side;
        if (pv_side_rolls_real_dice (asked))
          return true;
      }
  return false;
}

static const char *
explain_peace (PvSelection *selection)
{
  PvTour *tour = pv_selection_get_tour (selection);
  const PvLibraryItem *room = pv_tour_get_listing (tour, pv_tour_get_leaf (tour));

  if (room != NULL && *room->foes != '\0' && !room->is_entered && room->visit != PV_VISIT_CLEARED)
    return _ ("The party is not in this room yet. P takes it there.");
  return _ ("There is nobody to fight. F7 passes a turn, and Ctrl+N starts a brawl.");
}

static void
next (PvSelection *selection)
{
  const PvFight *fight = pv_selection_get_fight (selection);

  if (!pv_selection_may_move_on (selection))
    return;
  if (pv_encounter_get_party (pv_selection_get_encounter (selection)) != NULL)
    pv_selection_ask_window (selection, "win.play-with-party");
  else if (pv_selection_get_entry (selection) == NULL)
    return;
  else if (pv_fight_is_at_peace (fight))
    pv_selection_notify (selection, explain_peace (selection));
  else if (pv_calls_are_for_next_round (fight) && needs_calls (fight))
    pv_open_initiative (selection);
  else
    pv_pass_turn (selection, fight->started ? PV_COMMAND_NEXT : PV_COMMAND_START);
}

static void
end_round (PvSelection *selection)
{
  const PvFight *fight = pv_selection_get_fight (selection);

  if (!pv_selection_may_move_on (selection))
    return;
  if (fight->round > 0 && pv_calls_come_each_round (fight) && needs_calls (fight))
    pv_open_end_of_round (selection);
  else
    pv_pass_turn (selection, PV_COMMAND_END_ROUND);
}

/* A horde attacks together, and so does a routine that is rolled for the game master. */
static void
attack (PvSelection *selection)
{
  const PvFighter *fighter = pv_selection_get_fighter (selection);

  if (fighter == NULL
      || (fighter->figures->n_routine > 1 && !pv_side_rolls_real_dice (fighter->figures->side)))
    pv_open_volley (selection, NULL);
  else
    pv_open_attack (selection, NULL, 0);
}

static void
volley (PvSelection *selection)
{
  pv_open_volley (selection, NULL);
}

static void
damage (PvSelection *selection)
{
  pv_open_amount (selection, "");
}

static void
heal (PvSelection *selection)
{
  pv_open_amount (selection, "+");
}

static void
morale (PvSelection *selection)
{
  pv_open_morale (selection, false);
}

static void
due_morale (PvSelection *selection)
{
  pv_open_morale (selection, true);
}

static void
skip_morale (PvSelection *selection)
{
  pv_selection_run (selection, &(PvCommand){ PV_COMMAND_MORALE, .morale.skip = true }, 1);
}

static void
new_timer (PvSelection *selection)
{
  pv_open_timer (selection, NULL);
}

static void
edit_timer (PvSelection *selection, const Action *action, GVariant *name)
{
  pv_open_timer (selection, g_variant_get_string (name, NULL));
}

static void
move (PvSelection *selection)
{
  PvCommand command = pv_selection_command (selection, PV_COMMAND_MOVE);

  if (pv_selection_get_fight (selection)->rules.range_bands)
    pv_open_move (selection);
  else
    pv_selection_run (selection, &command, 1);
}

static void
set_status (PvSelection *selection, const Action *action, GVariant *parameter)
{
  PvCommand command = pv_selection_command (selection, PV_COMMAND_STATUS);

  command.status = action->value;
  pv_selection_run (selection, &command, 1);
}

static void
pin (PvSelection *selection)
{
  PvCommand command = pv_selection_command (selection, PV_COMMAND_PIN);

  command.pinned = !pv_selection_get_entry (selection)->pinned;
  pv_selection_run (selection, &command, 1);
}

static void
shift_in_order (PvSelection *selection, const Action *action, GVariant *parameter)
{
  const PvFight *fight = pv_selection_get_fight (selection);
  const PvEntry *entry = pv_selection_get_entry (selection);
  PvCommand command = { PV_COMMAND_REORDER, .entry = entry->id, .before = -1 };

  PV_FOR_EACH_ENTRY (other, fight)
    if (action->value < 0 ? other->next == entry->id : other->id == entry->next)
      command.before = action->value < 0 ? other->id : other->next;
  if (command.before >= 0)
    pv_selection_run (selection, &command, 1);
}

static void
step (PvSelection *selection, const Action *action, GVariant *parameter)
{
  pv_selection_step (selection, action->value < 0 ? -1 : 1, ABS (action->value) == 1);
}

static void
edit_secret (PvSelection *selection, PvCommand command, PvSheetField field, bool hidden)
{
  g_autoptr (PvSheet) changes = pv_sheet_new (NULL);

  changes->hidden = hidden;
  command.edit.changes = changes;
  command.edit.fields = PV_FIELD_BIT (field);
  pv_selection_run (selection, &command, 1);
}

static void
toggle_hidden (PvSelection *selection)
{
  edit_secret (selection, pv_selection_command (selection, PV_COMMAND_EDIT), PV_FIELD_HIDDEN,
               !pv_selection_get_face (selection)->sheet->hidden);
}

static void
toggle_armour (PvSelection *selection)
{
  const PvEntry *entry = pv_selection_get_entry (selection);
  bool shows = !entry->shows_armour;

  if (pv_selection_run (selection,
                        &(PvCommand){ PV_COMMAND_EDIT, .entry = entry->id,
                                      .edit = { .has_shows_armour = true, .shows_armour = shows } },
                        1))
    pv_selection_notify (selection, shows ? _ ("The players now see its armour class.")
                                          : _ ("The players no longer see its armour class."));
}

static void
reveal (PvSelection *selection, const Action *action, GVariant *entry)
{
  edit_secret (selection, (PvCommand){ PV_COMMAND_EDIT, .entry = g_variant_get_int32 (entry) },
               action->value, false);
}

static void
send_off (PvSelection *selection, const Action *action, GVariant *entry)
{
  pv_selection_run (selection,
                    &(PvCommand){ PV_COMMAND_REMOVE, .entry = g_variant_get_int32 (entry) }, 1);
}

static void
secrets_of (PvSelection *selection, const Action *action, GVariant *entry)
{
  pv_selection_select (selection, g_variant_get_int32 (entry), 0);
  pv_open_secrets (selection);
}

static void
pick (PvSelection *selection, const Action *action, GVariant *id)
{
  const PvFighter *fighter =
      pv_fight_get_fighter (pv_selection_get_fight (selection), g_variant_get_int32 (id));

  if (fighter != NULL)
    pv_selection_pick (selection, fighter->entry, fighter->id);
}

static void
pick_entry (PvSelection *selection, const Action *action, GVariant *id)
{
  if (pv_fight_get_entry (pv_selection_get_fight (selection), g_variant_get_int32 (id)) != NULL)
    pv_selection_pick (selection, g_variant_get_int32 (id), 0);
}

/* Selects whom a badge or a weapon belongs to. Returns: (nullable): its bearer. @name: (out) */
static const PvFighter *
select_bearer (PvSelection *selection, GVariant *parameter, const char **name)
{
  const PvFighter *bearer;
  gboolean whole;
  PvId id;

  g_variant_get (parameter, "(ib&s)", &id, &whole, name);
  bearer = pv_fight_get_fighter (pv_selection_get_fight (selection), id);
  if (bearer != NULL)
    pv_selection_select (selection, bearer->entry, whole ? 0 : id);
  return bearer;
}

static void
open_badge (PvSelection *selection, const Action *action, GVariant *parameter)
{
  const char *id;
  const PvFighter *bearer = select_bearer (selection, parameter, &id);

  if (bearer != NULL)
    pv_open_badge (selection, bearer, id, action->value);
}

static void
use_weapon (PvSelection *selection, const Action *action, GVariant *parameter)
{
  const char *name;
  const PvFighter *bearer = select_bearer (selection, parameter, &name);
  int weapon = bearer != NULL ? pv_sheet_find_weapon (bearer->sheet, name) : -1;

  if (weapon < 0)
    return;
  if (pv_selection_get_fighter (selection) == NULL)
    pv_open_volley (selection, bearer->figures->n_routine > 0 ? NULL : name);
  else if (bearer->gear[weapon] == PV_GEAR_READY)
    pv_open_attack (selection, name, 0);
  else
    pv_selection_run (
        selection,
        &(PvCommand){ bearer->gear[weapon] == PV_GEAR_DROPPED ? PV_COMMAND_ACT : PV_COMMAND_GEAR,
                      .force = true, .who = bearer->id, .weapon = name },
        1);
}

static void
cast (PvSelection *selection)
{
  pv_open_power (selection, NULL);
}

static void
use_power (PvSelection *selection, const Action *action, GVariant *parameter)
{
  const char *id;

  if (select_bearer (selection, parameter, &id) != NULL)
    pv_open_power (selection, id);
}

static void
handle_item (PvSelection *selection, const Action *action, GVariant *parameter)
{
  const char *id;

  if (select_bearer (selection, parameter, &id) != NULL)
    pv_open_item (selection, id);
}

static void
take_offer (PvSelection *selection)
{
  const PvFighter *target;
  const PvFighter *attacker = pv_aim_find_offer (pv_selection_get_fight (selection), &target);

  pv_selection_select (selection, attacker->entry, attacker->id);
  pv_open_attack (selection, NULL, target->id);
}

static void
set_absent (PvSelection *selection, const Action *action, GVariant *entry)
{
  pv_selection_run (selection,
                    &(PvCommand){ PV_COMMAND_ABSENT, .force = true, .away = entry == NULL,
                                  .entry = entry != NULL ? g_variant_get_int32 (entry)
                                                         : pv_selection_get_entry (selection)->id },
                    1);
}

static void
leave (PvSelection *selection)
{
  const PvFight *fight = pv_selection_get_fight (selection);
  g_autofree char *notice = pv_leaving_dup_notice (fight);

  if ((fight->started || fight->rooms != NULL || pv_fight_has_strangers (fight))
      && pv_selection_run (selection, &(PvCommand){ PV_COMMAND_LEAVE }, 1) && notice != NULL)
    pv_selection_notify (selection, notice);
}

static void
let_escape (PvSelection *selection)
{
  pv_selection_end (selection, PV_ENDING_FLEEING_ESCAPE);
}

static const Action actions[] = {
  { "next", ALWAYS, next },
  { "leave", IN_A_PARTY, leave },
  { "clock", IN_A_PARTY, pv_open_clock },
  { "join", WITH_STRANGER, NULL, run, PV_COMMAND_JOIN },
  { "absent", WITH_HERO, NULL, set_absent },
  { "bring-back", ALWAYS, NULL, set_absent, 0, "i" },
  { "surprise", BEFORE_START, pv_open_surprise },
  { "meeting", BEFORE_START, pv_open_meeting },
  { "initiative", WITH_SCORES, pv_open_initiative },
  { "pin", WITH_SCORES, pin },
  { "delay", WITH_A_TURN, NULL, run, PV_COMMAND_DELAY },
  { "hand-turn", ONCE_STARTED, NULL, run, PV_COMMAND_HAND_TURN },
  { "end-round", ONCE_STARTED, end_round },
  { "earlier", WITH_SELECTION, NULL, shift_in_order, -1 },
  { "later", WITH_SELECTION, NULL, shift_in_order, 1 },
  { "previous-member", WITH_SELECTION, NULL, step, -1 },
  { "next-member", WITH_SELECTION, NULL, step, 1 },
  { "previous-card", WITH_SELECTION, NULL, step, -2 },
  { "next-card", WITH_SELECTION, NULL, step, 2 },
  { "attack", WITH_SELECTION, attack },
  { "volley", WITH_SELECTION, volley },
  { "announce", WITH_ONE, pv_open_announced },
  { "offer", WITH_OFFER, take_offer },
  { "damage", WITH_SELECTION, damage },
  { "heal", WITH_SELECTION, heal },
  { "condition", WITH_SELECTION, pv_open_condition },
  { "save", WITH_SELECTION, pv_open_save },
  { "area", WITH_SELECTION, pv_open_area },
  { "morale", WITH_SELECTION, morale },
  { "due-morale", WITH_SELECTION, due_morale },
  { "skip-morale", WITH_SELECTION, skip_morale },
  { "escape", WITH_A_TURN, let_escape },
  { "move", WITH_SELECTION, move },
  { "cast", WITH_SELECTION, cast },
  { "wear", WITH_SELECTION, pv_open_wear },
  { "check", WITH_SELECTION, pv_open_check },
  { "backstab", WITH_ONE, pv_open_backstab },
  { "level-up", WITH_ONE, pv_open_level_up },
  { "purse", ALWAYS, pv_open_purse },
  { "hand-over", WITH_ONE, pv_open_hand_over },
  { "item", ALWAYS, NULL, handle_item, 0, "(ibs)" },
  { "act", WITH_ONE, NULL, run, PV_COMMAND_ACT },
  { "aid", WITH_AID, pv_open_aid },
  { "hold", WITH_ONE_ACTION, NULL, run, PV_COMMAND_HOLD },
  { "fall", WITH_UNKNOWN_HP, NULL, set_status, PV_STATUS_DOWN },
  { "stand", WITH_UNKNOWN_HP, NULL, set_status, PV_STATUS_UP },
  { "kill", WITH_LIVING, NULL, set_status, PV_STATUS_DEAD },
  { "raise", WITH_DEAD, NULL, set_status, PV_STATUS_UP },
  { "add", ALWAYS, pv_open_add },
  { "edit", WITH_SELECTION, pv_open_edit },
  { "split", WITH_HORDE, pv_open_split },
  { "remove", WITH_SELECTION, NULL, run, PV_COMMAND_REMOVE },
  { "hide", WITH_SELECTION, toggle_hidden },
  { "show-armour", WITH_SELECTION, toggle_armour },
  { "add-line", ALWAYS, pv_open_line },
  { "secrets", WITH_SELECTION, pv_open_secrets },
  { "timer", ALWAYS, new_timer },
  { "dice", ALWAYS, pv_open_dice },
  { "command", ALWAYS, pv_open_command_bar },
  { "summary", WITH_SELECTION, pv_open_summary },
  { "send-off", ALWAYS, NULL, send_off, 0, "i" },
  { "reveal", ALWAYS, NULL, reveal, PV_FIELD_HIDDEN, "i" },
  { "unmask", ALWAYS, NULL, reveal, PV_FIELD_ALIAS, "i" },
  { "secrets-of", ALWAYS, NULL, secrets_of, 0, "i" },
  { "pick", ALWAYS, NULL, pick, 0, "i" },
  { "pick-entry", ALWAYS, NULL, pick_entry, 0, "i" },
  { "edit-timer", ALWAYS, NULL, edit_timer, 0, "s" },
  { "badge", ALWAYS, NULL, open_badge, false, "(ibs)" },
  { "secret-badge", ALWAYS, NULL, open_badge, true, "(ibs)" },
  { "power", ALWAYS, NULL, use_power, 0, "(ibs)" },
  { "weapon", ALWAYS, NULL, use_weapon, 0, "(ibs)" },
};

static bool
is_possible (PvSelection *selection, When when)
{
  const PvFight *fight = pv_selection_get_fight (selection);
  const PvFighter *fighter = pv_selection_get_fighter (selection);

  if (when == ALWAYS || pv_selection_get_entry (selection) == NULL)
    return when == ALWAYS;
  switch (when)
    {
    case WITH_ONE:
      return fighter != NULL;
    case WITH_HORDE:
      return pv_fight_count_members (fight, pv_selection_get_entry (selection)) > 1;
    case WITH_AID:
      return fighter != NULL && fight->rules.aid;
    case WITH_ONE_ACTION:
      return fight->rules.actions == PV_ACTIONS_ONE_ACTION;
    case WITH_SCORES:
      return fight->rules.order != PV_ORDER_ROUND_THE_TABLE && !pv_fight_counts_ticks (fight);
    case WITH_OFFER:
      return pv_aim_find_offer (fight, &fighter) != NULL;
    case WITH_UNKNOWN_HP:
      return fighter != NULL && !pv_fighter_knows_hp (fighter);
    case WITH_LIVING:
    case WITH_DEAD:
      return (fighter != NULL && fighter->status == PV_STATUS_DEAD) == (when == WITH_DEAD);
    case WITH_A_TURN:
      return fight->turn != 0;
    case ONCE_STARTED:
      return fight->started;
    case BEFORE_START:
      return !fight->started
             && pv_encounter_get_party (pv_selection_get_encounter (selection)) == NULL;
    case IN_A_PARTY:
      return fight->is_party;
    case WITH_HERO:
    case WITH_STRANGER:
      return fight->is_party && pv_selection_get_face (selection)->is_hero == (when == WITH_HERO);
    case ALWAYS:
    case WITH_SELECTION:
      return true;
    }
  g_assert_not_reached ();
}

static void
enable_actions (GActionMap *group, PvSelection *selection)
{
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (group, actions[i].name)),
        is_possible (selection, actions[i].when));
}

static void
on_activate (GAction *simple, GVariant *parameter, PvSelection *selection)
{
  const Action *action = actions;

  while (!g_str_equal (action->name, g_action_get_name (simple)))
    action++;

  if (action->open != NULL)
    action->open (selection);
  else
    action->activate (selection, action, parameter);
}

GActionGroup *
pv_combat_actions_new (PvSelection *selection)
{
  GSimpleActionGroup *group = g_simple_action_group_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autoptr (GSimpleAction) simple = g_simple_action_new (
          actions[i].name,
          actions[i].parameter_type != NULL ? G_VARIANT_TYPE (actions[i].parameter_type) : NULL);

      g_signal_connect_object (simple, "activate", G_CALLBACK (on_activate), selection, 0);
      g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (simple));
    }
  g_signal_connect_object (selection, "changed", G_CALLBACK (enable_actions), group,
                           G_CONNECT_SWAPPED);
  enable_actions (G_ACTION_MAP (group), selection);
  return G_ACTION_GROUP (group);
}

const PvCombatKey *
pv_combat_keys_list (void)
{
  static const PvCombatKey keys[] = {
    { "n", "combat.next", N_ ("Start, or next turn"), PV_KEYS_TURNS },
    { "i", "combat.initiative", N_ ("Initiative, as the players call it"), PV_KEYS_TURNS },
    { "w", "combat.delay", N_ ("Wait until later in the round"), PV_KEYS_TURNS },
    { "t", "combat.hand-turn", N_ ("Hand the turn to the selection"), PV_KEYS_TURNS },
    { "a", "combat.attack", N_ ("Attack"), PV_KEYS_DEEDS },
    { "h", "combat.announce", N_ ("Announced attack"), PV_KEYS_DEEDS },
    { "f", "combat.offer", N_ ("Take the free attack"), PV_KEYS_DEEDS },
    { "c", "combat.condition", N_ ("Condition"), PV_KEYS_DEEDS },
    { "s", "combat.save", N_ ("Saving throw"), PV_KEYS_DEEDS },
    { "z", "combat.area", N_ ("Area effect"), PV_KEYS_DEEDS },
    { "m", "combat.move", N_ ("Move, or get up"), PV_KEYS_DEEDS },
    { "l", "combat.cast", N_ ("A spell or a power"), PV_KEYS_DEEDS },
    { "u", "combat.wear", N_ ("Uses and lost levels"), PV_KEYS_DEEDS },
    { "o", "combat.act", N_ ("Another action"), PV_KEYS_DEEDS },
    { "r", "combat.due-morale", N_ ("Morale: the check that is due, or the selection’s"),
      PV_KEYS_TURNS },
    { "v", "combat.hide", N_ ("Hide or reveal"), PV_KEYS_SELECTION },
    { "e", "combat.edit", N_ ("Edit the sheet"), PV_KEYS_SELECTION },
    { "d", "combat.dice", N_ ("Roll dice"), PV_KEYS_TOOLS },
    { "p", "room.enter", N_ ("Enter this room with the party"), PV_KEYS_ROOMS },
    { "g", "room.go", N_ ("Go to a room"), PV_KEYS_ROOMS },
    { "k", "win.map", N_ ("The map"), PV_KEYS_ROOMS },
    { "b", "room.toggle", N_ ("The room’s text, or the cards"), PV_KEYS_ROOMS },
    { "j", "room.spring", N_ ("Spring a trap"), PV_KEYS_ROOMS },
    { "y", "room.take", N_ ("Take the treasure"), PV_KEYS_ROOMS },
    { "<Control>l", "room.show", N_ ("Show the next passage to the players"), PV_KEYS_ROOMS },
    { "<Control>e", "room.write", N_ ("Edit the text"), PV_KEYS_ROOMS },
    { "Page_Down", "room.forward", N_ ("Read on, then the next room"), PV_KEYS_ROOMS },
    { "Page_Up", "room.back", N_ ("Read back, then the room before"), PV_KEYS_ROOMS },
    { "q", "combat.leave", N_ ("Leave the room or the fight"), PV_KEYS_TURNS },
    { "x", "combat.summary", N_ ("Sum up, and award experience"), PV_KEYS_TURNS },
    { "<Control>k", "combat.command", N_ ("Command bar"), PV_KEYS_TOOLS },
    { "Insert", "combat.add", N_ ("Add a combatant"), PV_KEYS_SELECTION },
    { "Delete", "combat.remove", N_ ("Remove the selection"), PV_KEYS_SELECTION },
    { "Up", "combat.previous-card", N_ ("Previous card"), PV_KEYS_SELECTION },
    { "Down", "combat.next-card", N_ ("Next card"), PV_KEYS_SELECTION },
    { "Left", "combat.previous-member", N_ ("Previous card or member"), PV_KEYS_SELECTION },
    { "Right", "combat.next-member", N_ ("Next card or member"), PV_KEYS_SELECTION },
    { "<Alt>Up", "combat.earlier", N_ ("Earlier in the order"), PV_KEYS_TURNS },
    { "<Alt>Down", "combat.later", N_ ("Later in the order"), PV_KEYS_TURNS },
    { NULL },
  };

  return keys;
}
