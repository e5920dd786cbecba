/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/party/pv-member-editor.h"

#include "engine/pv-doubt.h"
#include "ui/pv-edit.h"
#include "ui/pv-settings.h"
#include "ui/widgets/pv-dialog.h"
#include "ui/widgets/pv-sheet-form.h"

#include <glib/gi18n.h>

#define NOT_OF_A_MEMBER                                                                            \
  (PV_FIELD_BIT (PV_FIELD_SIDE) | PV_FIELD_BIT (PV_FIELD_ARRIVES)                                  \
   | PV_FIELD_BIT (PV_FIELD_TURN_AS) | PV_FIELD_BIT (PV_FIELD_XP)                                  \
   | PV_FIELD_BIT (PV_FIELD_PLURAL))

struct _PvMemberEditor
{
  AdwBin parent_instance;
  PvDialog *dialog;
  PvSheetForm *form;
  PvParties *parties;
  PvId entry; /* 0 for a new one */
  PvSheet *before;
};

G_DEFINE_FINAL_TYPE (PvMemberEditor, pv_member_editor, ADW_TYPE_BIN)

static const PvRuleset *
get_game (PvParties *parties)
{
  return pv_parties_get_fight (parties) != NULL ? pv_parties_get_fight (parties)->ruleset
                                                : pv_settings_get_default_game ();
}

/* The first hero makes the party. */
static bool
keep (PvMemberEditor *self, const PvSheet *sheet, GError **error)
{
  PvEncounter *party = pv_parties_get_encounter (self->parties);
  g_autoptr (PvEncounter) first = party == NULL ? pv_settings_new_encounter (NULL) : NULL;
  PvCommand command = self->entry != 0 ? pv_edit_compose (self->before, sheet)
                                       : (PvCommand){ PV_COMMAND_ADD, .add = { sheet } };

  command.entry = self->entry;
  if (first != NULL)
    pv_parties_add (self->parties, first);
  return pv_encounter_apply (pv_parties_get_encounter (self->parties), &command, 1, NULL, NULL,
                             error);
}

static PvSheet *
new_sheet (const PvRuleset *ruleset, bool henchman)
{
  PvSheet *sheet = pv_sheet_new (henchman ? _ ("Henchman") : _ ("Hero"));

  pv_sheet_set_text (&sheet->side, PV_SIDE_PARTY);
  sheet->class = PV_CLASS_FIGHTER;
  sheet->level = 1;
  sheet->morale = henchman ? ruleset->default_morale : PV_UNSET;
  return sheet;
}

static void
confirm (PvMemberEditor *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PvSheet) sheet = pv_sheet_form_read (self->form, &error);

  if (sheet != NULL
      && pv_dialog_ask (self->dialog,
                        pv_doubt_sheet (sheet, self->before, get_game (self->parties))))
    return;
  if (sheet != NULL)
    keep (self, sheet, &error);
  pv_dialog_conclude (self->dialog, error);
}

void
pv_member_editor_present (GtkWidget *owner, PvParties *parties, PvUserRules *rules, PvId entry,
                          bool henchman)
{
  const PvRuleset *ruleset = get_game (parties);
  const PvFight *party = pv_parties_get_fight (parties);
  g_autoptr (PvSheet) sheet =
      entry != 0 ? pv_edit_dup_sheet (party, pv_fight_get_entry (party, entry), NULL)
                 : new_sheet (ruleset, henchman);
  PvMemberEditor *self =
      g_object_new (PV_TYPE_MEMBER_EDITOR, "child",
                    pv_sheet_form_new (sheet, ruleset, rules, NOT_OF_A_MEMBER, 0), NULL);

  self->form = PV_SHEET_FORM (adw_bin_get_child (ADW_BIN (self)));
  self->entry = entry;
  self->parties = g_object_ref (parties);
  self->before = pv_sheet_copy (sheet);
  self->dialog = pv_dialog_new (GTK_WINDOW (gtk_widget_get_root (owner)), sheet->name, self,
                                _ ("Keep in the Party"), G_CALLBACK (confirm));
  /* A fight would make the hit points in the form out of date. */
  g_signal_connect_object (owner, "unmap", G_CALLBACK (pv_dialog_keep), self->dialog,
                           G_CONNECT_SWAPPED);
  pv_dialog_present (self->dialog, true);
  gtk_widget_grab_focus (pv_sheet_form_get_name_entry (self->form));
}

static void
pv_member_editor_finalize (GObject *object)
{
  PvMemberEditor *self = PV_MEMBER_EDITOR (object);

  g_object_unref (self->parties);
  pv_sheet_free (self->before);
  G_OBJECT_CLASS (pv_member_editor_parent_class)->finalize (object);
}

static void
pv_member_editor_class_init (PvMemberEditorClass *class)
{
  G_OBJECT_CLASS (class)->finalize = pv_member_editor_finalize;
}

static void
pv_member_editor_init (PvMemberEditor *self)
{
}
