/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All the attacks of a horde, or a monster's whole routine, rolled at once. */

#include "base/pv-error.h"
#include "encounter/pv-card-model.h"
#include "engine/pv-aim.h"
#include "engine/pv-targets.h"
#include "fight/pv-defences.h"
#include "ui/combat/panels/pv-panels.h"

#include <glib/gi18n.h>

#define MAX_TARGETS 30
/* Its share is how many the game master let attack, or 0 when nobody was held back. */
#define ALL_TARGETS 0

typedef struct
{
  PvCommand volley;
  bool is_horde;
  int members; /* who can act and do not flee; at least 1 */
  GtkWidget *modifier;
  int n_offered;
  PvId offered[MAX_TARGETS];
  GtkWidget *controls[MAX_TARGETS]; /* spin buttons for a horde, else check buttons */
  PvId targets[MAX_TARGETS];
  int shares[MAX_TARGETS];
  int were[MAX_TARGETS]; /* the shares of those offered, as they were last composed */
} Volley;

static int
get_share (const Volley *form, int index)
{
  return form->is_horde ? gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (form->controls[index]))
                        : pv_form_is_checked (form->controls[index]);
}

static void
set_share (const Volley *form, int index, int share)
{
  if (form->is_horde)
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (form->controls[index]), share);
  else
    gtk_check_button_set_active (GTK_CHECK_BUTTON (form->controls[index]), share > 0);
}

/* One more against a target, when all have theirs, leaves the target that has most. */
static void
keep_to_the_horde (Volley *form)
{
  for (;;)
    {
      int total = 0, most = -1;

      for (int i = 0; i < form->n_offered; i++)
        {
          int share = get_share (form, i);

          total += share;
          if (share > 0 && share <= form->were[i] && (most < 0 || share > get_share (form, most)))
            most = i;
        }
      if (total <= form->members || most < 0)
        break;
      set_share (form, most, get_share (form, most) - 1);
    }
  for (int i = 0; i < form->n_offered; i++)
    form->were[i] = get_share (form, i);
}

static void
compose (PvPanel *panel, gpointer state, GError **error)
{
  Volley *form = state;
  PvCommand volley = form->volley;

  if (form->is_horde)
    keep_to_the_horde (form);

  for (int i = 0; i < form->n_offered; i++)
    if (get_share (form, i) > 0)
      {
        form->targets[volley.n_targets] = form->offered[i];
        form->shares[volley.n_targets++] = get_share (form, i);
      }
  volley.targets = form->targets;
  volley.volley.shares = form->is_horde ? form->shares : NULL;
  volley.volley.rearm = true;
  if (volley.n_targets == 0)
    g_set_error_literal (error, PV_ERROR, PV_ERROR_INVALID,
                         form->n_offered > 0 ? _ ("Choose at least one target.")
                                             : _ ("No foe is left standing."));
  else if (pv_form_read_number (form->modifier, &volley.modifier, error))
    pv_panel_add (panel, volley);
}

/* A click on a card sends one more against it. */
static bool
pick (PvPanel *panel, gpointer state, const PvEntry *entry, const PvFighter *fighter)
{
  const Volley *form = state;

  for (int i = 0; i < form->n_offered; i++)
    if (fighter != NULL ? form->offered[i] == fighter->id
                        : pv_fight_get_fighter (pv_panel_get_fight (panel), form->offered[i])->entry
                              == entry->id)
      {
        set_share (form, i, form->is_horde ? get_share (form, i) + 1 : !get_share (form, i));
        return true;
      }
  return false;
}

static void
remember (PvPanel *panel, gpointer state)
{
  const Volley *form = state;
  PvSelection *selection = pv_panel_get_selection (panel);
  int total = 0;

  for (int i = 0; i < form->n_offered; i++)
    {
      pv_selection_remember_share (selection, form->volley.entry, form->offered[i],
                                   get_share (form, i));
      total += get_share (form, i);
    }
  pv_selection_remember_share (selection, form->volley.entry, ALL_TARGETS,
                               total < form->members ? total : 0);
}

/* As last time, less the horde's losses. */
static void
suggest_shares (PvSelection *selection, const Volley *form)
{
  int limit = pv_selection_get_share (selection, form->volley.entry, ALL_TARGETS);
  int shares[MAX_TARGETS] = { 0 };

  for (int i = 0; i < form->n_offered; i++)
    shares[i] = MAX (0, pv_selection_get_share (selection, form->volley.entry, form->offered[i]));
  pv_targets_share (pv_selection_get_fight (selection), pv_selection_get_face (selection),
                    form->offered, shares, form->n_offered,
                    limit > 0 ? MIN (limit, form->members) : form->members);
  for (int i = 0; i < form->n_offered; i++)
    set_share (form, i, shares[i]);
}

/* A monster goes for those of last time who still fight, or else for one. */
static void
suggest_prey (PvSelection *selection, const Volley *form)
{
  PvId prey = pv_selection_suggest_target (selection, pv_selection_get_face (selection));
  bool remembered = false;

  for (int i = 0; i < form->n_offered; i++)
    {
      const PvFighter *target =
          pv_fight_get_fighter (pv_selection_get_fight (selection), form->offered[i]);

      if (!pv_fighter_is_defeated (target) && !pv_fighter_is_helpless (target))
        set_share (form, i,
                   pv_selection_get_share (selection, form->volley.entry, form->offered[i]));
      remembered = remembered || get_share (form, i) > 0;
    }
  for (int i = 0; i < form->n_offered && !remembered; i++)
    set_share (form, i, form->offered[i] == prey);
}

static void
offer_target (PvPanel *panel, Volley *form, const PvFighter *target)
{
  const PvFight *fight = pv_panel_get_fight (panel);
  const PvFighter *face = pv_selection_get_face (pv_panel_get_selection (panel));
  int weapon = form->volley.weapon != NULL ? pv_sheet_find_weapon (face->sheet, form->volley.weapon)
                                           : pv_aim_suggest_weapon (fight, face, target);
  PvAim aim = pv_aim (fight, face, target, weapon, 0, PV_MANOEUVRE_NONE);
  bool is_sure = aim.automatic != PV_RESULT_MISS && pv_fighter_is_helpless (target);
  PvTags tags = pv_fighter_get_weapon_figures (face, weapon).tags;
  g_autofree char *label =
      pv_fighter_answer (target, &tags).stop != NULL
          ? g_strdup_printf (_ ("%s · no effect"), target->name)
      : is_sure ? g_strdup_printf (_ ("%s · no roll"), target->name)
                : g_strdup_printf ("%s · %d+", target->name, CLAMP (aim.needed, 2, 20));

  form->offered[form->n_offered] = target->id;
  form->controls[form->n_offered++] =
      form->is_horde ? pv_panel_add_row (panel, label, pv_form_counter (0, form->members))
                     : pv_panel_add_row (panel, NULL, pv_form_check (label, false));
}

/* Each weapon of its routine, or else the one that it would strike its likeliest target with. */
static char *
describe_weapons (PvSelection *selection, const char *chosen)
{
  const PvFight *fight = pv_selection_get_fight (selection);
  const PvFighter *face = pv_selection_get_face (selection);
  GString *text;

  if (chosen != NULL || face->figures->n_routine == 0)
    return pv_chips_label_weapon (
        fight, face,
        chosen != NULL
            ? MAX (pv_sheet_find_weapon (face->sheet, chosen), 0)
            : pv_aim_suggest_weapon (
                fight, face,
                pv_fight_get_fighter (fight, pv_selection_suggest_target (selection, face))));
  text = g_string_new (NULL);
  for (int i = 0; i < face->figures->n_routine; i++)
    {
      g_autofree char *label = pv_chips_label_weapon (fight, face, face->figures->routine[i]);

      if (strstr (text->str, label) == NULL)
        g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", label);
    }
  return g_string_free (text, FALSE);
}

void
pv_open_volley (PvSelection *selection, const char *weapon)
{
  static const PvPanelKind kind = { sizeof (Volley), compose, .pick = pick, .confirm = remember };
  const PvFight *fight = pv_selection_get_fight (selection);
  g_autofree char *title =
      g_strdup_printf (_ ("%s: all attacks"), pv_selection_get_name (selection));
  PvPanel *panel = pv_panel_new (selection, &kind, title);
  g_autofree char *weapons = describe_weapons (selection, weapon);
  Volley *form = pv_panel_get_state (panel);

  form->volley = pv_selection_command (selection, PV_COMMAND_VOLLEY);
  form->volley.weapon = weapon != NULL ? g_intern_string (weapon) : NULL;
  form->is_horde = pv_selection_get_fighter (selection) == NULL;
  form->members = MAX (pv_fight_count_willing (fight, pv_selection_get_entry (selection)), 1);
  pv_panel_add_row (panel, NULL, pv_form_paragraph (weapons, "caption-heading needs"));
  gtk_widget_add_css_class (GTK_WIDGET (panel), "volley");
  if (form->is_horde)
    pv_panel_add_row (panel, NULL,
                      pv_form_label (_ ("How many go for each target?"), "caption dim-label"));
  PV_FOR_EACH_FIGHTER (target, fight)
    if (form->n_offered < MAX_TARGETS && pv_fighter_is_standing (target)
        && !pv_fighter_is_ally (target, pv_selection_get_face (selection)))
      offer_target (panel, form, target);
  if (form->is_horde)
    suggest_shares (selection, form);
  else
    suggest_prey (selection, form);
  form->modifier = pv_panel_add_row (panel, _ ("Modifier"), pv_form_number ("0"));
  pv_panel_show_dice (panel, PV_DEFENSIVE_ROLLS, NULL);
  pv_panel_present (panel, NULL);
}
