/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/combat/pv-selection.h"

#include "engine/pv-targets.h"
#include "ui/pv-edit.h"
#include "ui/pv-settings.h"

#include <glib/gi18n.h>

#define REAL_DICE_KEY "real-dice-sides"

struct _PvSelection
{
  GObject parent_instance;
  PvEncounter *encounter;
  PvUserRules *rules;
  PvTour *tour;
  PvId entry;
  PvId fighter;
  bool is_new_turn;
  const PvRoom *rooms; /* as last seen */
  PvFreshBlow blow;
  GHashTable *targets; /* entry → fighter */

  GHashTable *shares; /* (entry, fighter) → how many + 1 */
};

G_DEFINE_FINAL_TYPE (PvSelection, pv_selection, G_TYPE_OBJECT)

enum
{
  CHANGED,
  PICKED,
  MOVING_ON,
  PANEL,
  NOTICE,
  ASK,

  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
pv_selection_finalize (GObject *object)
{
  PvSelection *self = PV_SELECTION (object);

  g_object_unref (self->encounter);
  g_object_unref (self->rules);
  g_object_unref (self->tour);
  g_hash_table_unref (self->targets);

  g_hash_table_unref (self->shares);
  G_OBJECT_CLASS (pv_selection_parent_class)->finalize (object);
}

static void
pv_selection_class_init (PvSelectionClass *class)
{
  G_OBJECT_CLASS (class)->finalize = pv_selection_finalize;
  signals[CHANGED] = g_signal_new ("changed", PV_TYPE_SELECTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[PICKED] = g_signal_new ("picked", PV_TYPE_SELECTION, G_SIGNAL_RUN_LAST, 0,
                                  g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 2,
                                  G_TYPE_INT, G_TYPE_INT);
  signals[MOVING_ON] =
      g_signal_new ("moving-on", PV_TYPE_SELECTION, G_SIGNAL_RUN_LAST, 0,
                    g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 0);
  signals[PANEL] = g_signal_new ("panel", PV_TYPE_SELECTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, GTK_TYPE_WIDGET);
  signals[ASK] = g_signal_new ("ask", PV_TYPE_SELECTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[NOTICE] = g_signal_new ("notice", PV_TYPE_SELECTION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
pv_selection_init (PvSelection *self)
{
  self->targets = g_hash_table_new (NULL, NULL);

  self->shares = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
}

static PvId
id_at (GListModel *combatants, guint position)
{
  g_autoptr (PvCombatant) combatant = g_list_model_get_item (combatants, position);

  return combatant != NULL ? pv_combatant_get_id (combatant) : 0;
}

static void
note_new_turn (PvSelection *self)
{
  self->is_new_turn = true;
}

static void
follow_fight (PvSelection *self)
{
  const PvFight *fight = pv_selection_get_fight (self);
  const PvFighter *fighter = pv_fight_get_fighter (fight, self->fighter);
  bool new_turn = fight->turn != 0 && self->is_new_turn;

  self->is_new_turn = false;
  /* Once the party has left, the ids of those who stayed behind are given again. */
  if (fight->rooms != self->rooms)
    {
      g_hash_table_remove_all (self->targets);
      g_hash_table_remove_all (self->shares);
    }
  self->rooms = fight->rooms;

  if (new_turn)
    pv_selection_select (self, fight->turn, 0);
  else if (fighter != NULL
           && pv_encounter_shows (self->encounter, pv_fight_get_entry_of (fight, fighter)))
    pv_selection_select (self, fighter->entry, fighter->id);
  else if (pv_selection_get_entry (self) != NULL
           && pv_encounter_shows (self->encounter, pv_selection_get_entry (self)))
    pv_selection_select (self, self->entry, 0);
  else
    pv_selection_select (
        self, fight->turn != 0 ? fight->turn : id_at (pv_encounter_get_roster (self->encounter), 0),
        0);
}

PvSelection *
pv_selection_new (PvEncounter *encounter, PvUserRules *rules, PvTour *tour)
{
  PvSelection *self = g_object_new (PV_TYPE_SELECTION, NULL);

  self->encounter = g_object_ref (encounter);
  self->rules = g_object_ref (rules);
  self->tour = g_object_ref (tour);
  g_signal_connect_object (encounter, "notify::turn", G_CALLBACK (note_new_turn), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (encounter, "notify::round", G_CALLBACK (note_new_turn), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (encounter, "changed", G_CALLBACK (follow_fight), self,
                           G_CONNECT_SWAPPED);
  follow_fight (self);
  return self;
}

PvEncounter *
pv_selection_get_encounter (PvSelection *self)
{
  return self->encounter;
}

const PvFight *
pv_selection_get_fight (PvSelection *self)
{
  return pv_encounter_get_fight (self->encounter);
}

PvUserRules *
pv_selection_get_rules (PvSelection *self)
{
  return self->rules;
}

PvLexicon
pv_selection_get_lexicon (PvSelection *self)
{
  return (PvLexicon){ pv_selection_get_fight (self),
                      pv_user_rules_get_conditions (self->rules),
                      .powers = pv_user_rules_get_powers (self->rules),
                      .items = pv_user_rules_get_items (self->rules),
                      .find_own =
                          pv_selection_get_tour (self) != NULL ? pv_tour_find_own_creature : NULL,
                      .complete_own = pv_tour_complete_own_creature,
                      .adventure = pv_selection_get_tour (self) };
}

const PvBestiary *
pv_selection_get_bestiary (PvSelection *self)
{
  return pv_tour_get_bestiary (self->tour);
}

PvTour *
pv_selection_get_tour (PvSelection *self)
{
  return self->tour;
}

const PvEntry *
pv_selection_get_entry (PvSelection *self)
{
  return pv_fight_get_entry (pv_selection_get_fight (self), self->entry);
}

const PvFighter *
pv_selection_get_fighter (PvSelection *self)
{
  return pv_fight_get_fighter (pv_selection_get_fight (self), self->fighter);
}

const PvFighter *
pv_selection_get_face (PvSelection *self)
{
  const PvFight *fight = pv_selection_get_fight (self);
  const PvEntry *entry = pv_selection_get_entry (self);

  if (self->fighter != 0 || entry == NULL)
    return pv_selection_get_fighter (self);
  return pv_edit_get_face (fight, entry);
}

const char *
pv_selection_get_name (PvSelection *self)
{
  return self->fighter != 0 ? pv_selection_get_fighter (self)->name
                            : pv_selection_get_entry (self)->name;
}

void
pv_selection_select (PvSelection *self, PvId entry, PvId fighter)
{
  const PvEntry *chosen = pv_fight_get_entry (pv_selection_get_fight (self), entry);

  self->blow = (PvFreshBlow){ 0 };
  self->entry = entry;
  self->fighter = chosen != NULL && !chosen->is_horde ? chosen->first_member : fighter;
  g_signal_emit (self, signals[CHANGED], 0);
}

void
pv_selection_pick (PvSelection *self, PvId entry, PvId fighter)
{
  gboolean taken = FALSE;

  g_signal_emit (self, signals[PICKED], 0, entry, fighter, &taken);
  if (taken)
    return;
  pv_selection_open (self, NULL);
  pv_selection_select (self, entry, fighter);
}

/* The whole horde comes before its first member. Returns: -1 past either end. */
static PvId
step_member (PvSelection *self, int direction)
{
  PvId previous = 0;

  PV_FOR_EACH_MEMBER (member, pv_selection_get_fight (self), pv_selection_get_entry (self))
    {
      if (direction > 0 ? previous == self->fighter : member->id == self->fighter)
        return direction > 0 ? member->id : previous;
      previous = member->id;
    }
  return -1;
}

void
pv_selection_step (PvSelection *self, int direction, bool by_member)
{
  GListModel *roster = pv_encounter_get_roster (self->encounter);
  guint count = g_list_model_get_n_items (roster);
  PvId member = count > 0 && by_member && pv_selection_get_entry (self)->is_horde
                    ? step_member (self, direction)
                    : -1;
  guint position = 0;

  if (member >= 0)
    pv_selection_select (self, self->entry, member);
  else if (count > 0)
    {
      while (id_at (roster, position) != self->entry)
        position++;
      pv_selection_select (self, id_at (roster, (position + count + (guint)direction) % count), 0);
    }
}

PvCommand
pv_selection_command (PvSelection *self, PvCommandType type)
{
  return (PvCommand){ type, .force = true, .who = self->fighter, .entry = self->entry };
}

PvSheet *
pv_selection_dup_sheet (PvSelection *self)
{
  return pv_edit_dup_sheet (pv_selection_get_fight (self), pv_selection_get_entry (self),
                            pv_selection_get_fighter (self));
}

PvCommand
pv_selection_edit (PvSelection *self, const PvSheet *before, const PvSheet *after)
{
  PvCommand command = pv_edit_compose (before, after);

  command.who = self->fighter;
  command.entry = self->entry;
  return command;
}

void
pv_selection_ask_window (PvSelection *self, const char *action)
{
  g_signal_emit (self, signals[ASK], 0, action);
}

void
pv_selection_notify (PvSelection *self, const char *text)
{
  g_signal_emit (self, signals[NOTICE], 0, text);
}

bool
pv_selection_run (PvSelection *self, const PvCommand *commands, int count)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *objection = NULL;
  PvOutcome outcome;

  if (!pv_encounter_apply (self->encounter, commands, count, NULL, &outcome, &error))
    pv_selection_notify (self, error->message);
  else if (outcome.objection.code != PV_REFUSAL_NONE)
    {
      objection = pv_refusal_describe (outcome.objection);
      pv_selection_notify (self, objection);
    }
  return error == NULL;
}

bool
pv_selection_end (PvSelection *self, PvEnding ending)
{
  g_autoptr (GArray) leavers = g_array_new (FALSE, FALSE, sizeof (PvId));
  PvCommand command = pv_ending_compose (ending, pv_selection_get_fight (self), leavers);

  return pv_selection_run (self, &command, 1);
}

PvCues
pv_selection_get_cues (PvSelection *self)
{
  const PvCues *cues = pv_encounter_get_cues (self->encounter);

  return cues != NULL ? *cues : (PvCues){ 0 };
}

void
pv_selection_add_cue (PvSelection *self, PvCue cue)
{
  PvCues cues = pv_selection_get_cues (self);
  g_autofree char *refusal =
      g_strdup_printf (_ ("An encounter holds %d lines and pictures at most."), PV_MAX_CUES);

  if (cues.count == PV_MAX_CUES)
    {
      pv_selection_notify (self, refusal);
      return;
    }
  cues.items[cues.count++] = cue;
  pv_selection_run (self, &(PvCommand){ PV_COMMAND_DESCRIBE, .describe.cues = &cues }, 1);
}

bool
pv_selection_may_move_on (PvSelection *self)
{
  gboolean held_back = FALSE;

  g_signal_emit (self, signals[MOVING_ON], 0, &held_back);
  return !held_back;
}

void
pv_selection_open (PvSelection *self, GtkWidget *panel)
{
  g_autoptr (GtkWidget) held = panel != NULL ? g_object_ref_sink (panel) : NULL;

  g_signal_emit (self, signals[PANEL], 0, held);
}

void
pv_selection_note_blow (PvSelection *self, const PvCommand *command, const PvOutcome *outcome)
{
  const PvFighter *attacker = pv_fight_get_fighter (pv_selection_get_fight (self), command->who);

  if ((attacker != NULL ? attacker->entry : command->entry) == self->entry)
    self->blow = (PvFreshBlow){ command->n_targets > 0 ? command->targets[0] : command->target,
                                outcome->damage == 0 };
}

PvFreshBlow
pv_selection_get_fresh_blow (PvSelection *self)
{
  return self->blow;
}

PvId
pv_selection_suggest_target (PvSelection *self, const PvFighter *attacker)
{
  const PvFight *fight = pv_selection_get_fight (self);
  PvId last =
      GPOINTER_TO_INT (g_hash_table_lookup (self->targets, GINT_TO_POINTER (attacker->entry)));

  return pv_targets_suggest (fight, attacker, pv_fight_get_fighter (fight, last));
}

void
pv_selection_remember_target (PvSelection *self, PvId entry, PvId target)
{
  g_hash_table_insert (self->targets, GINT_TO_POINTER (entry), GINT_TO_POINTER (target));
}

int
pv_selection_suggest_weapon (PvSelection *self, const PvFighter *attacker, const PvFighter *target)
{
  return pv_card_model_find_weapon (
      pv_selection_get_fight (self), attacker,
      pv_combatant_get_weapon (pv_encounter_get_combatant (self->encounter, attacker->entry)),
      target);
}

void
pv_selection_remember_weapon (PvSelection *self, const PvFighter *attacker, int weapon)
{
  pv_combatant_set_weapon (pv_encounter_get_combatant (self->encounter, attacker->entry),
                           pv_sheet_get_weapon (attacker->sheet, weapon)->name);
}

static gint64
pair (PvId entry, PvId target)
{
  return (gint64)entry << 32 | target;
}

int
pv_selection_get_share (PvSelection *self, PvId entry, PvId target)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (self->shares, &(gint64){ pair (entry, target) }))
         - 1;
}

void
pv_selection_remember_share (PvSelection *self, PvId entry, PvId target, int share)
{
  g_hash_table_insert (self->shares, g_memdup2 (&(gint64){ pair (entry, target) }, sizeof (gint64)),
                       GINT_TO_POINTER (share + 1));
}

bool
pv_side_rolls_real_dice (const char *side)
{
  g_auto (GStrv) sides = g_settings_get_strv (pv_settings_get (), REAL_DICE_KEY);

  return g_strv_contains ((const char *const *)sides, side);
}

void
pv_side_set_real_dice (const char *side, bool real)
{
  g_auto (GStrv) old = g_settings_get_strv (pv_settings_get (), REAL_DICE_KEY);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) sides = NULL;

  for (char **other = old; *other != NULL; other++)
    if (!g_str_equal (*other, side))
      g_strv_builder_add (builder, *other);
  if (real)
    g_strv_builder_add (builder, side);
  sides = g_strv_builder_end (builder);
  g_settings_set_strv (pv_settings_get (), REAL_DICE_KEY, (const char *const *)sides);
}
