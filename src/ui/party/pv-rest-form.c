/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/party/pv-rest-form.h"

#include "party/pv-party-time.h"
#include "rules/pv-slots.h"
#include "ui/pv-notices.h"
#include "ui/widgets/pv-dialog.h"
#include "ui/widgets/pv-power-list.h"

#include <glib/gi18n.h>

#define MOST_DAYS 365

typedef struct
{
  char *id;
  GtkWidget *result;
  GtkWidget *spells; /* (nullable) */
} Sleeper;

struct _PvRestForm
{
  GtkBox parent_instance;
  PvWorkspace *workspace;
  PvDialog *dialog;
  GArray *sleepers;
  GtkWidget *some_days, *full, *days, *bed, *brief, *end;
};

G_DEFINE_FINAL_TYPE (PvRestForm, pv_rest_form, GTK_TYPE_BOX)

static PvOldRest
read_rest (const PvRestForm *self)
{
  bool lasts_days = gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->some_days));

  return (PvOldRest){ lasts_days ? gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->days))
                                 : 0,
                      pv_form_is_checked (self->bed),
                      gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->full)),
                      pv_form_is_checked (self->brief) };
}

/* With @keeps, each member takes the spells that were chosen. */
static bool
read_sleepers (const PvRestForm *self, bool keeps, GError **error)
{
  for (guint i = 0; i < self->sleepers->len; i++)
    {
      const Sleeper *sleeper = &g_array_index (self->sleepers, Sleeper, i);
      PvMember *member =
          pv_parties_find_member (pv_workspace_get_parties (self->workspace), sleeper->id, NULL);
      g_autoptr (PvSheet) sheet = member != NULL ? pv_sheet_copy (member->sheet) : NULL;

      if (member == NULL)
        continue;
      pv_form_take_text (sleeper->result, pv_member_describe_rest (member, read_rest (self)));
      if (sleeper->spells == NULL)
        continue;
      if (!pv_power_list_read (PV_POWER_LIST (sleeper->spells), sheet, error)
          || !pv_sheet_check (sheet, pv_workspace_get_game (self->workspace), error))
        return false;
      if (keeps)
        pv_member_set_sheet (member, sheet);
    }
  return true;
}

static void
refresh (PvRestForm *self)
{
  const PvParty *party = pv_parties_get_current (pv_workspace_get_parties (self->workspace));
  bool has_clock = party != NULL && party->clock.in_use;
  PvOldRest rest = read_rest (self);
  PvOldClock then = {
    .turns = has_clock ? pv_add_total (party->clock.turns, pv_party_count_rest (party, rest)) : 0
  };
  g_autofree char *time = pv_clock_format_time (&then);

  gtk_widget_set_visible (self->brief, has_clock && rest.days == 0 && !rest.full);
  pv_form_take_text (self->end,
                     has_clock ? g_strdup_printf (_ ("The rest ends: %s."), time) : NULL);
  read_sleepers (self, false, NULL);
}

static void
confirm (PvRestForm *self)
{
  PvParty *party = pv_parties_get_current (pv_workspace_get_parties (self->workspace));
  g_autoptr (GError) error = NULL;
  g_autofree char *what = NULL;
  PvOldRest rest;

  gtk_spin_button_update (GTK_SPIN_BUTTON (self->days));
  rest = read_rest (self);
  what =
      rest.full ? g_strdup (_ ("The party has rested: hit points are back, and wounds are healed."))
      : rest.days == 0 ? g_strdup (_ ("The party has slept: every use is back."))
                       : g_strdup_printf (ngettext ("The party has rested for %d day.",
                                                    "The party has rested for %d days.", rest.days),
                                          rest.days);
  if (party != NULL && read_sleepers (self, false, &error) && read_sleepers (self, true, &error))
    {
      pv_party_rest (party, rest);
      pv_workspace_save_parties (self->workspace, what, NULL, 0);
      pv_notice_offer_undo (pv_workspace_get_window (self->workspace), what);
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
  self->days = gtk_spin_button_new_with_range (1, MOST_DAYS, 1);
  self->bed = pv_form_check (_ ("In bed"), false);
  self->brief = pv_form_check (_ ("Eight hours only, without waiting for dawn"), false);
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
  gtk_box_append (GTK_BOX (self), self->end);
  pv_form_watch (self->brief, G_CALLBACK (refresh), self);
  pv_form_watch (self->some_days, G_CALLBACK (refresh), self);
  pv_form_watch (self->full, G_CALLBACK (refresh), self);
  pv_form_watch (self->days, G_CALLBACK (refresh), self);
  pv_form_watch (self->bed, G_CALLBACK (refresh), self);
}

static void
add_sleeper (PvRestForm *self, const PvMember *member)
{
  PvEditing editing = { pv_workspace_get_game (self->workspace),
                        pv_workspace_get_rules (self->workspace), G_CALLBACK (refresh), self };
  GtkWidget *card = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  Sleeper sleeper = { g_strdup (member->sheet->member), pv_form_paragraph (NULL, "numeric") };
  GtkWidget *expander;

  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "pv-form-group");
  gtk_box_append (GTK_BOX (card), pv_form_label (member->sheet->name, "heading"));
  gtk_box_append (GTK_BOX (card), sleeper.result);
  if (pv_slots_has_any (member->sheet) || member->sheet->powers.count > 0)
    {
      sleeper.spells = pv_power_list_new (member->sheet, &editing);
      expander = g_object_new (GTK_TYPE_EXPANDER, "label", _ ("The next day’s spells"), "child",
                               sleeper.spells, NULL);
      pv_form_name (expander, _ ("The next day’s spells"));
      gtk_box_append (GTK_BOX (card), expander);
    }
  g_array_append_val (self->sleepers, sleeper);
  gtk_box_append (GTK_BOX (self), card);
}

static void
clear_sleeper (gpointer sleeper)
{
  g_free (((Sleeper *)sleeper)->id);
}

void
pv_rest_form_present (PvWorkspace *workspace)
{
  PvRestForm *self =
      g_object_new (PV_TYPE_REST_FORM, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  const GPtrArray *members = pv_parties_get_current (pv_workspace_get_parties (workspace))->members;

  self->workspace = g_object_ref (workspace);
  add_lengths (self);
  for (guint i = 0; i < members->len; i++)
    if (!((const PvMember *)members->pdata[i])->dead)
      add_sleeper (self, members->pdata[i]);
  refresh (self);
  self->dialog = pv_dialog_new (pv_workspace_get_window (workspace), _ ("Rest"), self,
                                C_ ("verb", "Rest"), G_CALLBACK (confirm));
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
  g_array_set_clear_func (self->sleepers, clear_sleeper);
}
