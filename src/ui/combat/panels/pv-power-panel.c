/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Using or declaring a spell or a power: "fire gob", or a click on it and then on its targets. */

#include "base/pv-text.h"
#include "fight/pv-powers.h"
#include "ui/combat/panels/pv-melee-fields.h"
#include "ui/combat/panels/pv-outlook-view.h"
#include "ui/combat/panels/pv-panels.h"
#include "ui/widgets/pv-wrap-box.h"

#include <glib/gi18n.h>

typedef struct
{
  const PvFighter *user;
  GtkWidget *text, *choices, *outlook, *modifier, *level, *declare;
  GtkWidget *give;
  PvMeleeFields melee;
  char *read_text;
  PvPhrase *phrase; /* (nullable) */
} Casting;

static void
clear_state (gpointer state)
{
  g_clear_pointer (&((Casting *)state)->phrase, pv_phrase_free);
  g_clear_pointer (&((Casting *)state)->read_text, g_free);
  pv_melee_fields_clear (&((Casting *)state)->melee);
}

static void
spend_turn (PvPanel *panel, const Casting *form, GError **error)
{
  const char *name = *form->read_text != '\0' ? form->read_text : NULL;
  g_autofree char *novelty = NULL;

  if (name != NULL && !pv_text_check_name (name, error))
    return;
  if (name != NULL)
    novelty = g_strdup_printf (
        _ ("“%s” is not in the book. This spends the turn: give its effects with Area (Z) or Condition (C)."),
        name);
  pv_panel_set_novelty (panel, novelty);
  pv_panel_add (panel, (PvCommand){ PV_COMMAND_CAST, .who = form->user->id, .spell = name });
}

static void
show_rows (const Casting *form, const PvFight *fight, const PvPower *power)
{
  pv_panel_show_row (form->choices, power == NULL);
  pv_panel_show_row (form->give, power != NULL && power->of_item);
  pv_panel_show_row (form->modifier, power != NULL && power->save.call.allowed);
  pv_panel_show_row (form->level,
                     power != NULL && pv_fighter_find_power (form->user, power->id) < 0);
  pv_panel_show_row (form->declare,
                     power != NULL && pv_power_is_spell (power)
                         && (fight->rules.weapon_speed || fight->ruleset->pain_spoils_spells));
}

static const PvPower *
get_declared (const PvFighter *user)
{
  return user->declared > 0 ? user->figures->powers[user->declared - 1] : NULL;
}

/* With no other power named, the words are the targets of the one that it has declared. */
static PvPhrase *
read_phrase (PvPanel *panel, const Casting *form, GError **error)
{
  PvLexicon lexicon = pv_panel_get_lexicon (panel);
  PvId likely = pv_selection_suggest_target (pv_panel_get_selection (panel), form->user);
  g_autoptr (PvPhrase) phrase =
      pv_phrase_read_power (form->read_text, form->user, likely, &lexicon, error);
  g_autofree char *text = NULL;
  PvPhrase *declared;

  if (phrase == NULL || phrase->power != NULL || get_declared (form->user) == NULL)
    return g_steal_pointer (&phrase);
  text = g_strjoin (" ", pv_power_get_label (get_declared (form->user)), form->read_text, NULL);
  declared = pv_phrase_read_power (text, form->user, likely, &lexicon, NULL);
  return declared != NULL ? declared : g_steal_pointer (&phrase);
}

static void
give_away (PvPanel *panel)
{
  g_autofree char *id = g_strdup (((const Casting *)pv_panel_get_state (panel))->phrase->power->id);

  pv_open_item (pv_panel_get_selection (panel), id);
}

static void
compose (PvPanel *panel, gpointer state, GError **error)
{
  Casting *form = state;
  const char *text = pv_form_get_text (form->text);
  bool is_new = g_strcmp0 (text, form->read_text) != 0;
  PvCommand *use;

  clear_state (form);
  form->read_text = g_strdup (text);
  form->phrase = read_phrase (panel, form, error);
  show_rows (form, pv_panel_get_fight (panel), form->phrase != NULL ? form->phrase->power : NULL);
  pv_melee_fields_read (&form->melee, pv_panel_get_fight (panel),
                        pv_melee_concerns (form->phrase)
                            ? &g_array_index (form->phrase->commands, PvCommand, 0)
                            : NULL);
  if (form->phrase == NULL)
    return;
  if (is_new)
    pv_panel_show_phrase_dice (panel, form->phrase, PV_POWER_ROLLS,
                               pv_side_rolls_real_dice (form->user->figures->side));
  if (form->phrase->power == NULL)
    {
      spend_turn (panel, form, error);
      return;
    }
  use = &g_array_index (form->phrase->commands, PvCommand, 0);
  if (gtk_widget_is_visible (form->declare) && pv_form_is_checked (form->declare))
    *use = (PvCommand){ PV_COMMAND_DECLARE, .who = use->who, .use = use->use };
  if (pv_form_read_number (form->modifier, &use->modifier, error)
      && pv_form_read_number (form->level, &use->use.caster_level, error))
    {
      use->use.caster_level = CLAMP (use->use.caster_level, 0, PV_MAX_LEVEL);
      pv_panel_add (panel, *use);
    }
}

static void
show (PvPanel *panel, gpointer state, const PvPreview *preview)
{
  const Casting *form = state;

  pv_outlook_view_show (form->outlook, pv_panel_get_fight (panel), form->phrase);
}

static void
write_text (const Casting *form, const char *start, const char *word, const char *end)
{
  g_autofree char *text = g_strconcat (
      start, *start == '\0' || g_str_has_suffix (start, " ") ? "" : " ", word, end, NULL);

  gtk_editable_set_text (GTK_EDITABLE (form->text), text);
  gtk_editable_set_position (GTK_EDITABLE (form->text), -1);
}

static bool
pick (PvPanel *panel, gpointer state, const PvEntry *entry, const PvFighter *fighter)
{
  const Casting *form = state;
  const char *name = fighter != NULL ? fighter->name : entry->name;

  if (form->phrase == NULL || form->phrase->power == NULL)
    return false;
  /* A second click takes a target off, unless it can have a second missile. */
  if (pv_formula_work_out (&form->phrase->power->repeat,
                           pv_fighter_get_variables (form->user, form->phrase->power, 0))
              .bonus
          > 1
      || !pv_form_drop_name (form->text, name))
    write_text (form, pv_form_get_text (form->text), name, ", ");
  return true;
}

static void
on_choice_clicked (GtkWidget *button, const Casting *form)
{
  write_text (form, "", pv_form_get_label (button), " ");
}

static void
offer (Casting *form, const PvPower *power, bool is_ready)
{
  g_autofree char *effect = pv_fighter_describe_power (form->user, power, 0);
  GtkWidget *button =
      pv_form_button (NULL, pv_power_get_label (power), is_ready ? "pv-power" : "pv-power spent");

  pv_form_set_tooltip (button, effect);
  gtk_widget_set_focusable (button, FALSE);
  g_signal_connect (button, "clicked", G_CALLBACK (on_choice_clicked), form);
  pv_wrap_box_append (PV_WRAP_BOX (form->choices), button);
}

/* Its own; and for a caster with no spell listed, the book's, up to the level that it could cast.
 */
static void
offer_powers (Casting *form)
{
  const PvFighter *user = form->user;
  const PvPowers *book = pv_book_get ();
  PvGroup group = pv_sheet_get_group (user->sheet);
  PvSpellList list = group == PV_GROUP_PRIEST ? PV_SPELL_LIST_PRIEST : PV_SPELL_LIST_WIZARD;
  bool from_book = user->sheet->class != PV_CLASS_MONSTER
                   && (group == PV_GROUP_PRIEST || group == PV_GROUP_WIZARD);

  for (int i = 0; i < user->figures->n_powers; i++)
    {
      offer (form, user->figures->powers[i], pv_fighter_has_ready (user, i));
      from_book = from_book && !pv_power_is_spell (user->figures->powers[i]);
    }
  for (int i = 0; i < book->count && from_book; i++)
    if (book->items[i].list == list
        && 2 * book->items[i].level - 1 <= pv_fighter_get_hit_dice (user).count)
      offer (form, &book->items[i], true);
}

void
pv_open_power (PvSelection *selection, const char *id)
{
  static const PvPanelKind kind = {
    sizeof (Casting), compose, show, pick, .clear_state = clear_state, .rolls_unseen = true
  };
  const PvFighter *user = pv_selection_get_face (selection);
  g_autofree char *title = g_strdup_printf (_ ("%s: spell or power"), user->name);
  g_autofree char *level = g_strdup_printf ("%d", pv_fighter_get_hit_dice (user).count);
  PvPanel *panel = pv_panel_new (selection, &kind, title);
  Casting *form = pv_panel_get_state (panel);
  int place = id != NULL ? pv_fighter_find_power (user, id) : -1;

  form->user = user;
  form->text =
      pv_panel_add_row (panel, NULL, pv_form_phrase (_ ("A power, its targets, then its dice")));
  pv_form_name (form->text, _ ("A power, its targets, then its dice"));
  if (get_declared (user) != NULL)
    gtk_entry_set_placeholder_text (GTK_ENTRY (form->text),
                                    pv_power_get_label (get_declared (user)));
  form->choices = pv_panel_add_row (panel, NULL, pv_wrap_box_new ());
  offer_powers (form);
  form->outlook = pv_panel_add_row (panel, NULL, pv_outlook_view_new ());
  pv_melee_fields_add (&form->melee, panel);
  form->give = pv_panel_add_row (panel, NULL, pv_form_button (NULL, _ ("Give or Identify…"), NULL));
  gtk_widget_set_focusable (form->give, FALSE);
  g_signal_connect_swapped (form->give, "clicked", G_CALLBACK (give_away), panel);
  form->modifier = pv_panel_add_row (panel, _ ("To the saves"), pv_form_number ("0"));
  form->level = pv_panel_add_row (panel, _ ("Caster level"), pv_form_number (level));
  form->declare =
      pv_panel_add_row (panel, NULL, pv_form_check (_ ("Only declare it, for this round"), false));
  gtk_widget_add_css_class (form->declare, "caption");
  pv_panel_show_dice (panel, PV_POWER_ROLLS, user->figures->side);
  if (place >= 0)
    write_text (form, "", pv_power_get_label (user->figures->powers[place]), " ");
  pv_panel_present (panel, form->text);
  gtk_editable_set_position (GTK_EDITABLE (form->text), -1);
}
