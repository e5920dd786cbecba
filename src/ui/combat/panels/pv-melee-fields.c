/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/combat/panels/pv-melee-fields.h"

#include "fight/pv-melee.h"
#include "ui/widgets/pv-form.h"

#include <glib/gi18n.h>

#define MOST_NAMES 8

bool
pv_melee_concerns (const PvPhrase *phrase)
{
  return phrase != NULL && phrase->power != NULL && phrase->power->count.any
         && phrase->power->aim == PV_MEANT_FOR_FOE && !pv_power_turns (phrase->power);
}

char *
pv_melee_describe (const PvFight *fight, const PvId *ids, int count)
{
  g_autoptr (GArray) engaged = pv_melee_list (fight, ids, count);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < MIN (engaged->len, MOST_NAMES); i++)
    g_string_append_printf (names, i > 0 ? ", %s" : "%s",
                            pv_fight_get_fighter (fight, g_array_index (engaged, PvId, i))->name);
  if (engaged->len > MOST_NAMES)
    g_string_append (names, "…");
  return engaged->len > 0 ? g_strdup_printf (_ ("In melee there: %s"), names->str) : NULL;
}

void
pv_melee_fields_add (PvMeleeFields *self, PvPanel *panel)
{
  self->names = pv_panel_add_row (panel, NULL, pv_form_paragraph (NULL, "caption warning"));
  self->caught = pv_panel_add_row (
      panel, NULL, gtk_check_button_new_with_mnemonic (_ ("Catch the _melee too (Alt+M)")));
  /* Its key leaves the focus where the dice are typed. */
  gtk_widget_set_focusable (self->caught, FALSE);
}

void
pv_melee_fields_clear (PvMeleeFields *self)
{
  g_clear_pointer (&self->targets, g_array_unref);
}

void
pv_melee_fields_read (PvMeleeFields *self, const PvFight *fight, PvCommand *command)
{
  char *names =
      command != NULL ? pv_melee_describe (fight, command->targets, command->n_targets) : NULL;
  bool has_any = names != NULL;

  pv_melee_fields_clear (self);
  pv_form_take_text (self->names, names);
  pv_panel_show_row (self->names, has_any);
  pv_panel_show_row (self->caught, has_any);
  if (!has_any || !pv_form_is_checked (self->caught))
    return;
  self->targets = pv_melee_list (fight, command->targets, command->n_targets);
  g_array_prepend_vals (self->targets, command->targets, (guint)command->n_targets);
  command->targets = (const PvId *)(gpointer)self->targets->data;
  command->n_targets = (int)self->targets->len;
}
