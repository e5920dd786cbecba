/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The command bar. */

#include "encounter/pv-card-model.h"

#include "encounter/pv-shelves.h"
#include "rules/pv-labels.h"
#include "rules/pv-rules-enums.h"
#include "ui/combat/panels/pv-melee-fields.h"
#include "ui/combat/panels/pv-outlook-view.h"
#include "ui/combat/panels/pv-panels.h"
#include "ui/widgets/pv-sheet-words.h"
#include "ui/widgets/pv-wrap-box.h"

#include <glib/gi18n.h>

#define BAR_ROLLS                                                                                  \
  (PV_ROLL_BIT (PV_ROLL_ATTACK) | PV_ROLL_BIT (PV_ROLL_CONFIRM) | PV_ROLL_BIT (PV_ROLL_TABLE)      \
   | PV_ROLL_BIT (PV_ROLL_DAMAGE))

typedef struct
{
  GtkWidget *text, *examples, *outlook, *namesakes;
  PvLexicon lexicon;
  char *read_text;
  PvPhrase *phrase; /* (nullable) */
} Bar;

static void
clear_state (gpointer state)
{
  Bar *form = state;

  g_clear_pointer (&form->phrase, pv_phrase_free);

  g_free (form->read_text);
}

/* Returns: (transfer none): its one command, or NULL if it has several or one of another type */
static const PvCommand *
get_single (const PvPhrase *phrase, PvCommandType type)
{
  const PvCommand *first = (const PvCommand *)(gpointer)phrase->commands->data;

  return phrase->commands->len == 1 && first->type == type ? first : NULL;
}

static void
show_phrase_dice (PvPanel *panel, const PvPhrase *phrase)
{
  const PvCommand *use = get_single (phrase, PV_COMMAND_USE);
  const PvCommand *deed = use != NULL ? use : get_single (phrase, PV_COMMAND_ATTACK);
  const PvFighter *actor =
      deed != NULL ? pv_fight_get_fighter (pv_panel_get_fight (panel), deed->who) : NULL;
  guint rolls = PV_DEFENSIVE_ROLLS;

  if (get_single (phrase, PV_COMMAND_CHECK) != NULL
      || get_single (phrase, PV_COMMAND_LEVEL_UP) != NULL)
    rolls = PV_ROLL_BIT (PV_ROLL_CHECK) | PV_ROLL_BIT (PV_ROLL_HP);
  else if (use != NULL)
    rolls = PV_POWER_ROLLS;
  else if (deed != NULL)
    rolls |= BAR_ROLLS;
  else if (get_single (phrase, PV_COMMAND_AREA) != NULL)
    rolls |= PV_ROLL_BIT (PV_ROLL_DAMAGE);
  pv_panel_show_phrase_dice (panel, phrase, rolls,
                             actor != NULL && pv_side_rolls_real_dice (actor->figures->side));
}

static void
choose_namesake (GtkWidget *button, const Bar *form)
{
  g_autofree char *text = g_strdup_printf (
      "%d %s", get_single (form->phrase, PV_COMMAND_ADD)->add.count, pv_form_get_label (button));

  gtk_editable_set_text (GTK_EDITABLE (form->text), text);
  gtk_editable_set_position (GTK_EDITABLE (form->text), -1);
}

static void
offer_namesakes (Bar *form)
{
  guint count = form->phrase != NULL ? form->phrase->namesakes->len : 0;

  pv_wrap_box_clear (PV_WRAP_BOX (form->namesakes));
  for (guint i = 0; i < count; i++)
    {
      GtkWidget *button = pv_form_button (NULL, form->phrase->namesakes->pdata[i], "pv-weapon");

      gtk_widget_set_focusable (button, FALSE);
      g_signal_connect (button, "clicked", G_CALLBACK (choose_namesake), form);
      pv_wrap_box_append (PV_WRAP_BOX (form->namesakes), button);
    }
  pv_panel_show_row (form->namesakes, count > 0);
}

static void
compose (PvPanel *panel, gpointer state, GError **error)
{
  Bar *form = state;
  const char *text = pv_form_get_text (form->text);
  bool is_new = g_strcmp0 (text, form->read_text) != 0;
  g_autofree char *melee = NULL;
  const PvCommand *area;

  clear_state (form);
  form->read_text = g_strdup (text);

  form->phrase = pv_phrase_read (text, &form->lexicon, error);
  pv_panel_show_row (form->examples, *text == '\0' || form->phrase == NULL);
  pv_panel_set_verb (panel, form->phrase == NULL || form->phrase->commands->len > 0 || *text == '\0'
                                ? NULL
                            : form->phrase->dice.n_terms > 0 ? _ ("Roll")
                                                             : _ ("Select"));
  if (form->phrase == NULL)
    return;
  if (pv_melee_concerns (form->phrase)
      && (area = get_single (form->phrase, PV_COMMAND_USE)) != NULL)
    melee = pv_melee_describe (pv_panel_get_fight (panel), area->targets, area->n_targets);
  pv_panel_set_novelty (panel, form->phrase->novelty != NULL ? form->phrase->novelty : melee);

  if (is_new)
    show_phrase_dice (panel, form->phrase);
  for (guint i = 0; i < form->phrase->commands->len; i++)
    pv_panel_add (panel, g_array_index (form->phrase->commands, PvCommand, i));
}

static char *
describe_newcomer (const PvPreview *preview)
{
  const PvFight *fight = preview->fight;
  const PvEntry *entry = pv_fight_get_entry (fight, preview->outcome.added);
  g_autoptr (PvCardModel) facts = pv_card_model_new (fight, entry, false, NULL);
  PvDice dice = pv_sheet_get_hp_dice (pv_fight_get_lead (fight, entry)->sheet);
  g_autofree char *hp = pv_dice_to_string (&dice);
  g_autofree char *weapon = pv_chips_label_weapon (fight, pv_fight_get_lead (fight, entry), 0);

  return g_strdup_printf (_ ("Add %d × %s: AC %s, hit points %s, %s %s, %s."),
                          pv_fight_count_members (fight, entry), entry->name, facts->armour_class,
                          hp, pv_ruleset_get_attack_label (fight->ruleset), facts->attack, weapon);
}

/* A line for its calling, its figures, its weapons, its powers and its items. */
static char *
describe_sheet (const PvFight *fight, const PvFighter *hero)
{
  static const int figures[] = { PV_SHEET_ARMOUR_CLASS, PV_SHEET_HIT_POINTS, PV_SHEET_ATTACK };
  g_autoptr (PvSheetWords) words = pv_sheet_words_new (hero->sheet, fight->ruleset);
  g_autofree char *classes = pv_labels_name_classes (hero->sheet, 0);
  g_autoptr (GArray) shelves = pv_shelves_list (fight, hero, false);
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%s · %s · %s · %s\n", hero->name, pv_label_of_people (hero->sheet),
                   classes, pv_label_of_side (hero->sheet->side));
  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    g_string_append_printf (text, "%s\u00a0%s · ", words->labels[figures[i]],
                            words->values[figures[i]]);
  g_string_append_printf (text, _ ("%d XP"), hero->sheet->experience);
  for (guint i = 0; i < shelves->len; i++)
    {
      GListModel *chips = G_LIST_MODEL (g_array_index (shelves, PvShelf, i).chips);

      for (guint j = 0; j < g_list_model_get_n_items (chips); j++)
        {
          g_autoptr (PvChip) chip = g_list_model_get_item (chips, j);
          const PvChipFacts *facts = pv_chip_get_facts (chip);

          if (facts->kind == PV_CHIP_POWER && facts->uses != NULL)
            g_string_append_printf (text, "%s%s %s", j > 0 ? " · " : "\n", facts->label,
                                    facts->uses);
          else if (facts->kind != PV_CHIP_ACTION)
            g_string_append_printf (text, "%s%s", j > 0 ? " · " : "\n", facts->name);
        }
    }
  return g_string_free (text, FALSE);
}

static char *
describe_edited (const PvFight *fight, const PvPhrase *phrase)
{
  const PvFighter *fighter = pv_fight_get_fighter (
      fight, phrase->fighter != 0 ? phrase->fighter
                                  : pv_fight_get_entry (fight, phrase->entry)->first_member);
  g_autoptr (PvSheetWords) words = pv_sheet_words_new (fighter->sheet, fight->ruleset);

  return fighter->is_hero ? describe_sheet (fight, fighter)
                          : g_strdup_printf (_ ("The sheet becomes: %s"), words->line);
}

static void
show (PvPanel *panel, gpointer state, const PvPreview *preview)
{
  const PvPhrase *phrase = ((Bar *)state)->phrase;
  const PvFight *fight = pv_panel_get_fight (panel);
  g_autofree char *text = NULL;

  pv_panel_set_title (panel, phrase == NULL || phrase->entry == 0 ? _ ("Command")
                             : phrase->fighter != 0
                                 ? pv_fight_get_fighter (fight, phrase->fighter)->name
                                 : pv_fight_get_entry (fight, phrase->entry)->name);

  pv_outlook_view_show (((Bar *)state)->outlook, fight, phrase);
  offer_namesakes (state);
  if (phrase == NULL)
    return;
  if (preview != NULL && preview->applies && preview->outcome.added != 0)
    text = phrase->is_sheet ? describe_sheet (
               preview->fight,
               pv_fight_get_lead (preview->fight,
                                  pv_fight_get_entry (preview->fight, preview->outcome.added)))
                            : describe_newcomer (preview);
  else if (preview != NULL && preview->applies && get_single (phrase, PV_COMMAND_EDIT) != NULL
           && phrase->entry != 0)
    text = describe_edited (preview->fight, phrase);
  else if (phrase->dice.n_terms > 0)
    text = pv_dice_to_string (&phrase->dice);
  else if (phrase->commands->len == 0 && phrase->entry != 0)
    text = phrase->fighter != 0
               ? pv_chips_label_fighter (pv_fight_get_fighter (fight, phrase->fighter))
               : g_strdup (pv_fight_get_entry (fight, phrase->entry)->name);
  if (text != NULL)
    pv_panel_set_result (panel, text);
}

static void
remember_attack (PvSelection *selection, PvId entry, const PvCommand *attack)
{
  const PvFighter *attacker =
      pv_fight_get_fighter (pv_selection_get_fight (selection), attack->who);
  int weapon = attacker != NULL && attack->weapon != NULL
                   ? pv_sheet_find_weapon (attacker->sheet, attack->weapon)
                   : -1;

  pv_selection_remember_target (selection, entry, attack->target);
  if (weapon >= 0)
    pv_selection_remember_weapon (selection, attacker, weapon);
}

static void
confirm (PvPanel *panel, gpointer state)
{
  const PvPhrase *phrase = ((Bar *)state)->phrase;
  const PvCommand *attack = phrase != NULL ? get_single (phrase, PV_COMMAND_ATTACK) : NULL;
  PvSelection *selection = pv_panel_get_selection (panel);

  if (phrase == NULL)
    return;
  if (attack != NULL)
    remember_attack (selection, phrase->entry, attack);
  else if (phrase->dice.n_terms > 0)
    pv_panel_show_roll (panel, &phrase->dice);
  else if (phrase->commands->len == 0)
    {
      if (phrase->entry != 0)
        pv_selection_select (selection, phrase->entry, phrase->fighter);
      pv_selection_open (selection, NULL);
    }
}

static GtkWidget *
new_examples (void)
{
  const char *const examples[][2] = {
    { _ ("6 gob"), _ ("Add from the bestiary") },
    { _ ("8 drunks ac10 hp4 1d2"), _ ("Add anyone") },
    { _ ("orc 2 -7"), _ ("Damage") },
    { _ ("mouk +5"), _ ("Heal") },
    { _ ("ogre stunned 2"), _ ("Condition") },
    { _ ("mouk > orc 18"), _ ("Attack, with its d20") },
    { _ ("ysolde fireball gob"), _ ("A spell or a power") },
    { _ ("troll 4 fire"), _ ("A kind of harm") },
    { _ ("gob 21 spell half"), _ ("Area Effect") },
    { _ ("Pic, thief 4, AC 7"), _ ("A whole sheet") },
    { _ ("party dex"), C_ ("roll", "Check") },
    { _ ("mouk gets 2 torches"), _ ("Item") },
    { _ ("120 gp"), _ ("Purse") },
    { _ ("3 turns"), _ ("The clock") },
    { "3d6+2", _ ("Roll dice") },
  };
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 10, NULL);

  for (int i = 0; i < (int)G_N_ELEMENTS (examples); i++)
    {
      gtk_grid_attach (GTK_GRID (grid), pv_form_label (examples[i][0], "caption-heading"), 0, i, 1,
                       1);
      gtk_grid_attach (GTK_GRID (grid), pv_form_label (examples[i][1], "caption dim-label"), 1, i,
                       1, 1);
    }
  return grid;
}

void
pv_open_command_bar (PvSelection *selection)
{
  static const PvPanelKind kind = {
    sizeof (Bar),        compose, show, .confirm = confirm, .clear_state = clear_state,
    .rolls_unseen = true
  };
  PvPanel *panel = pv_panel_new (selection, &kind, _ ("Command"));
  Bar *form = pv_panel_get_state (panel);

  form->lexicon = pv_panel_get_lexicon (panel);
  form->lexicon.bestiary = pv_selection_get_bestiary (pv_panel_get_selection (panel));

  form->text = pv_panel_add_row (panel, NULL, pv_form_phrase (_ ("Say what happens")));
  pv_form_name (form->text, _ ("Command"));
  form->examples = pv_panel_add_row (panel, NULL, new_examples ());
  form->namesakes = pv_panel_add_row (panel, NULL, pv_wrap_box_new ());
  form->outlook = pv_panel_add_row (panel, NULL, pv_outlook_view_new ());
  pv_panel_present (panel, form->text);
}
