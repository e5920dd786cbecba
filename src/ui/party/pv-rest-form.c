/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/party/pv-rest-form.h"

#include "party/pv-reunion.h"
#include "rules/pv-slots.h"
#include "ui/pv-edit.h"
#include "ui/pv-notices.h"
#include "ui/widgets/pv-dialog.h"
#include "ui/widgets/pv-power-list.h"

#include <glib/gi18n.h>

#define MOST_DAYS 365
#define LINE_HEIGHT 34 /* of a button */
#define LONGEST_NAME 22

typedef struct
{
  PvId entry;
  GtkWidget *result;
  GtkWidget *spells; /* (nullable) */
} Sleeper;

struct _PvRestForm
{
  GtkBox parent_instance;
  PvWorkspace *workspace;
  PvDialog *dialog;
  GArray *sleepers;
  GtkWidget *some_days, *full, *days, *bed, *brief, *safe, *end;
};

G_DEFINE_FINAL_TYPE (PvRestForm, pv_rest_form, GTK_TYPE_BOX)

static PvEncounter *
get_party (const PvRestForm *self)
{
  return pv_parties_get_encounter (pv_workspace_get_parties (self->workspace));
}

static bool
is_on (GtkWidget *toggle)
{
  return gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (toggle));
}

static PvRest
read_rest (const PvRestForm *self)
{
  return (PvRest){ is_on (self->some_days)
                       ? gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->days))
                       : 0,
                   is_on (self->some_days) && pv_form_is_checked (self->bed), is_on (self->full),
                   pv_form_is_checked (self->brief), pv_form_is_checked (self->safe) };
}

/* A fight that is over is left first. Returns: (transfer full) (element-type PvCommand) */
static GArray *
compose_rest (const PvRestForm *self, PvRest rest)
{
  GArray *commands = g_array_new (FALSE, FALSE, sizeof (PvCommand));

  if (pv_encounter_get_fight (get_party (self))->started)
    g_array_append_vals (commands, &(PvCommand){ PV_COMMAND_LEAVE }, 1);
  return g_array_append_vals (commands, &(PvCommand){ PV_COMMAND_REST, .rest = rest }, 1);
}

static PvPreview
preview (const PvRestForm *self, const GArray *commands, PvRandom random)
{
  return pv_encounter_preview (get_party (self), (const PvCommand *)(gpointer)commands->data,
                               (int)commands->len, &(PvDiceSource){ &random });
}

/* As it would end if nothing came. */
static void
refresh (PvRestForm *self)
{
  const PvFight *party = pv_encounter_get_fight (get_party (self));
  PvRest rest = read_rest (self);
  bool is_night = rest.days == 0 && !rest.full;
  g_autoptr (GArray) commands = NULL;
  g_autofree char *time = NULL;
  PvPreview after;

  gtk_widget_set_visible (self->brief, is_night);
  gtk_widget_set_visible (self->safe, is_night && party->clock.checks.table != NULL);
  rest.safe = true;
  commands = compose_rest (self, rest);
  after = preview (self, commands, *pv_encounter_get_random (get_party (self)));
  time = pv_minute_format (pv_clock_get_minute (&after.fight->clock));
  pv_form_take_text (self->end, g_strdup_printf (after.outcome.was_stopped
                                                     ? _ ("The rest would be cut short: %s.")
                                                     : _ ("The rest ends: %s."),
                                                 time));
  for (guint i = 0; i < self->sleepers->len; i++)
    {
      const Sleeper *sleeper = &g_array_index (self->sleepers, Sleeper, i);
      const PvEntry *entry = pv_fight_get_entry (party, sleeper->entry);
      const PvEntry *rested = pv_fight_find_entry (after.fight, entry->name);

      pv_form_take_text (sleeper->result,
                         pv_hero_describe_rest (pv_fight_get_lead (party, entry),
                                                pv_fight_get_lead (after.fight, rested)));
    }
}

/* @sheets gains what the commands borrow. They go first, while the heroes have their ids. */
static bool
choose_spells (const PvRestForm *self, GArray *commands, GPtrArray *sheets, GError **error)
{
  const PvFight *party = pv_encounter_get_fight (get_party (self));

  for (guint i = 0; i < self->sleepers->len; i++)
    {
      const Sleeper *sleeper = &g_array_index (self->sleepers, Sleeper, i);
      const PvSheet *before =
          pv_fight_get_lead (party, pv_fight_get_entry (party, sleeper->entry))->sheet;
      PvSheet *sheet = pv_sheet_copy (before);
      PvCommand edit;

      g_ptr_array_add (sheets, sheet);
      if (sleeper->spells != NULL
          && !pv_power_list_read (PV_POWER_LIST (sleeper->spells), sheet, error))
        return false;
      edit = pv_edit_compose (before, sheet);
      edit.entry = sleeper->entry;
      if (edit.edit.fields != 0)
        g_array_prepend_val (commands, edit);
    }
  return true;
}

/* Nobody learns a spell in a night that is cut short. */
static void
confirm (PvRestForm *self)
{
  g_autoptr (GPtrArray) sheets = g_ptr_array_new_with_free_func ((GDestroyNotify)pv_sheet_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) commands = NULL;
  guint resting;
  guint skipped;
  bool is_stopped;

  gtk_spin_button_update (GTK_SPIN_BUTTON (self->days));
  commands = compose_rest (self, read_rest (self));
  resting = commands->len;
  is_stopped =
      preview (self, commands, *pv_encounter_get_random (get_party (self))).outcome.was_stopped;
  if (choose_spells (self, commands, sheets, &error))
    {
      skipped = is_stopped ? commands->len - resting : 0;
      if (pv_encounter_apply (get_party (self), &g_array_index (commands, PvCommand, skipped),
                              (int)(commands->len - skipped), NULL, NULL, &error)
          && skipped > 0)
        pv_notice_tell (pv_workspace_get_window (self->workspace),
                        _ ("The rest is cut short. Choose the spells when it goes on."));
    }
  pv_dialog_conclude (self->dialog, error);
}

static void
add_lengths (PvRestForm *self)
{
  GtkWidget *lengths = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  GtkWidget *night =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ("A Night"), "active", TRUE, NULL);
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

  self->some_days =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ("Some Days"), "group", night, NULL);
  self->full =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ("Full Recovery"), "group", night, NULL);
  self->days = pv_form_counter (1, MOST_DAYS);
  self->bed = pv_form_check (_ ("In bed"), false);
  self->brief = pv_form_check (_ ("Eight hours only, without waiting for dawn"), false);
  self->safe = pv_form_check (_ ("In a safe place, with no wandering monster"), false);
  self->end = pv_form_paragraph (NULL, "heading numeric");
  pv_form_name (self->days, _ ("Days"));
  gtk_widget_add_css_class (lengths, "linked");
  gtk_box_append (GTK_BOX (lengths), night);
  gtk_box_append (GTK_BOX (lengths), self->some_days);
  gtk_box_append (GTK_BOX (lengths), self->full);
  gtk_box_append (GTK_BOX (line), gtk_label_new (_ ("Days")));
  gtk_box_append (GTK_BOX (line), self->days);
  gtk_box_append (GTK_BOX (line), self->bed);
  g_object_bind_property (self->some_days, "active", line, "visible", G_BINDING_SYNC_CREATE);
  gtk_box_append (GTK_BOX (self), lengths);
  gtk_box_append (GTK_BOX (self), line);
  gtk_box_append (GTK_BOX (self), self->brief);
  gtk_box_append (GTK_BOX (self), self->safe);
  gtk_box_append (GTK_BOX (self), self->end);
  gtk_box_append (
      GTK_BOX (self),
      pv_form_paragraph (_ ("Spells and daily powers come back. A whole day also heals."),
                         "dim-label"));
  pv_form_watch (self->brief, G_CALLBACK (refresh), self);
  pv_form_watch (self->some_days, G_CALLBACK (refresh), self);
  pv_form_watch (self->full, G_CALLBACK (refresh), self);
  pv_form_watch (self->days, G_CALLBACK (refresh), self);
  pv_form_watch (self->bed, G_CALLBACK (refresh), self);
}

/* One line each, so that a whole party shows at once. @names: keeps the lines in columns */
static GtkWidget *
new_sleeper (PvRestForm *self, const PvFighter *member, GtkSizeGroup *names)
{
  PvEditing editing = { pv_workspace_get_game (self->workspace),
                        pv_workspace_get_rules (self->workspace), G_CALLBACK (refresh), self };
  GtkWidget *block = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *line = g_object_new (GTK_TYPE_BOX, "spacing", 12, "height-request", LINE_HEIGHT, NULL);
  GtkWidget *name = pv_form_label (member->name, "heading");
  Sleeper sleeper = { member->entry, pv_form_paragraph (NULL, "numeric") };
  GtkWidget *toggle;

  g_object_set (name, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars",
                (int)MIN (g_utf8_strlen (member->name, -1), LONGEST_NAME), "max-width-chars",
                LONGEST_NAME, NULL);
  gtk_size_group_add_widget (names, name);
  gtk_widget_set_hexpand (sleeper.result, TRUE);
  gtk_box_append (GTK_BOX (line), name);
  gtk_box_append (GTK_BOX (line), sleeper.result);
  gtk_box_append (GTK_BOX (block), line);
  if (pv_slots_has_any (member->sheet) || member->sheet->powers.count > 0)
    {
      sleeper.spells = pv_power_list_new (member->sheet, &editing);
      toggle = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ("The next day’s spells"), "valign",
                             GTK_ALIGN_CENTER, NULL);
      gtk_widget_set_margin_start (sleeper.spells, 24);
      g_object_bind_property (toggle, "active", sleeper.spells, "visible", G_BINDING_SYNC_CREATE);
      gtk_box_append (GTK_BOX (line), toggle);
      gtk_box_append (GTK_BOX (block), sleeper.spells);
    }
  g_array_append_val (self->sleepers, sleeper);
  return block;
}

static void
add_sleepers (PvRestForm *self, const PvFight *party)
{
  g_autoptr (GtkSizeGroup) names = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  GtkWidget *card =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);

  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "pv-form-group");
  PV_FOR_EACH_FIGHTER (hero, party)
    if (hero->is_hero && hero->status != PV_STATUS_DEAD
        && !pv_fight_get_entry_of (party, hero)->is_horde)
      {
        if (self->sleepers->len > 0)
          gtk_box_append (GTK_BOX (card), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
        gtk_box_append (GTK_BOX (card), new_sleeper (self, hero, names));
      }
  gtk_widget_set_visible (card, self->sleepers->len > 0);
  gtk_box_append (GTK_BOX (self), card);
}

void
pv_rest_form_present (PvWorkspace *workspace)
{
  PvRestForm *self =
      g_object_new (PV_TYPE_REST_FORM, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  const PvFight *party = pv_parties_get_fight (pv_workspace_get_parties (workspace));

  self->workspace = g_object_ref (workspace);
  add_lengths (self);
  gtk_check_button_set_active (
      GTK_CHECK_BUTTON (self->brief),
      party->clock.rest.brief && pv_clock_get_rest_left (&party->clock, &party->clock.rest) > 0);
  add_sleepers (self, party);
  refresh (self);
  self->dialog = pv_dialog_new (pv_workspace_get_window (workspace), _ ("Rest"), self,
                                C_ ("verb", "Rest"), G_CALLBACK (confirm));
  g_object_set (self->dialog, "default-width", PV_DIALOG_WIDE, NULL);
  pv_dialog_present (self->dialog, true);
  gtk_widget_grab_focus (pv_dialog_get_button (self->dialog));
}

static void
pv_rest_form_finalize (GObject *object)
{
  PvRestForm *self = PV_REST_FORM (object);

  g_object_unref (self->workspace);
  g_array_unref (self->sleepers);
  G_OBJECT_CLASS (pv_rest_form_parent_class)->finalize (object);
}

static void
pv_rest_form_class_init (PvRestFormClass *class)
{
  G_OBJECT_CLASS (class)->finalize = pv_rest_form_finalize;
}

static void
pv_rest_form_init (PvRestForm *self)
{
  self->sleepers = g_array_new (FALSE, FALSE, sizeof (Sleeper));
}
