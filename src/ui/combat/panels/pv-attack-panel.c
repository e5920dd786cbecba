/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One blow: with dice, or as the totals that a player announces. */

#include "base/pv-error.h"
#include "base/pv-text.h"
#include "encounter/pv-card-model.h"
#include "encounter/pv-outlook.h"
#include "engine/pv-aim.h"
#include "engine/pv-calls.h"
#include "forecast/pv-odds.h"
#include "ui/combat/panels/pv-melee-fields.h"
#include "ui/combat/panels/pv-panels.h"
#include "ui/combat/pv-fighter-choice.h"
#include "ui/widgets/pv-form.h"

#include <glib/gi18n.h>

#define ATTACK_ROLLS                                                                               \
  (PV_ROLL_BIT (PV_ROLL_ATTACK) | PV_ROLL_BIT (PV_ROLL_CONFIRM) | PV_ROLL_BIT (PV_ROLL_TABLE)      \
   | PV_ROLL_BIT (PV_ROLL_DAMAGE) | PV_ROLL_BIT (PV_ROLL_DURATION)                                 \
   | PV_ROLL_BIT (PV_ROLL_DISTANCE) | PV_DEFENSIVE_ROLLS)

typedef struct
{
  const PvFighter *attacker;
  GtkWidget *target, *warning, *defence, *takes, *weapon, *modifier, *needed, *odds, *kill;
  GtkWidget *melee, *ally_slot;
  GtkWidget *manoeuvre; /* (nullable), as are the rest */
  GtkWidget *ally, *totals, *natural, *critical_thac0, *damage;
  PvManoeuvre manoeuvres[PV_MANOEUVRE_BACKSTAB + 1]; /* those on offer */
  bool ally_shown;
  PvAnnounced announced;
  PvSheet *learnt;  /* what a combatant with no sheet has just told of its weapon */
  PvCommand attack; /* its target is 0 until the form is whole */
} Attack;

static void
clear_attack (gpointer state)
{
  g_clear_pointer (&((Attack *)state)->learnt, pv_sheet_free);
}

static const PvFighter *
get_target (PvPanel *panel, const Attack *form)
{
  return pv_fight_get_fighter (pv_panel_get_fight (panel), pv_fighter_choice_get (form->target));
}

static PvAim
get_aim (PvPanel *panel, const Attack *form)
{
  return pv_aim (pv_panel_get_fight (panel), form->attacker, get_target (panel, form),
                 pv_form_get_choice (form->weapon), form->attack.modifier,
                 form->attack.attack.manoeuvre);
}

/* "3 9", with or without "n20" or "n1". Returns: whether anything was said */
static bool
read_totals (PvPanel *panel, Attack *form, GError **error)
{
  static const int naturals[] = { 0, 20, 1 };
  g_auto (GStrv) words = g_strsplit_set (pv_form_get_text (form->totals), " ,;/", -1);
  int numbers[2] = { PV_UNSET, PV_UNSET };
  PvAim aim = get_aim (panel, form);
  int count = 0;

  form->announced.natural = naturals[pv_form_get_choice (form->natural)];
  for (char **word = words; *word != NULL; word++)
    {
      if (g_ascii_strcasecmp (*word, "n20") == 0 || g_ascii_strcasecmp (*word, "n1") == 0)
        form->announced.natural = (*word)[1] == '2' ? 20 : 1;
      else if (**word != '\0'
               && (count == 2 || !pv_text_to_int (*word, &numbers[count++])
                   || (count == 2 && numbers[1] < 0)))
        {
          g_set_error_literal (error, PV_ERROR, PV_ERROR_INVALID,
                               _ ("Type the armour class that was hit, then the damage: 3 9."));
          return false;
        }
    }
  form->announced = pv_calls_make_announced (pv_panel_get_fight (panel), &aim,
                                             form->announced.natural, numbers[0], numbers[1]);
  return count > 0 || form->announced.natural != 0;
}

static bool
needs_weapon_figures (PvPanel *panel, const Attack *form)
{
  PvCommand attack = form->attack;
  PvDiceSource no_dice = { 0 };
  PvPreview preview;

  if (form->attacker->sheet->weapons.count > 0)
    return false;
  attack.force = true;
  preview = pv_encounter_preview (pv_selection_get_encounter (pv_panel_get_selection (panel)),
                                  &attack, 1, &no_dice);
  return preview.outcome.result == PV_RESULT_CRITICAL
         || (no_dice.status == PV_DICE_MISSING && no_dice.fault.name == PV_ROLL_CONFIRM);
}

/* Asked once: the answers become a weapon on the sheet.  */
static bool
learn_weapon (PvPanel *panel, Attack *form, GError **error)
{
  const char *typed = pv_form_get_text (form->damage);
  bool needs_thac0 = pv_panel_get_fight (panel)->rules.criticals == PV_CRITICALS_TABLES;
  int critical_thac0 = PV_UNSET;
  PvWeapon weapon;
  PvDice damage;

  if (*typed == '\0' || (needs_thac0 && *pv_form_get_text (form->critical_thac0) == '\0'))
    {
      g_set_error_literal (error, PV_ERROR, PV_ERROR_INVALID,
                           _ ("Ask the player for these figures. They are asked only once."));
      return false;
    }
  if (!pv_form_read_number (form->critical_thac0, &critical_thac0, error)
      || !pv_dice_parse_damage (&damage, typed, error))
    return false;
  weapon = pv_calls_make_weapon (form->attacker, damage, critical_thac0);
  form->learnt = pv_sheet_copy (form->attacker->sheet);
  pv_sheet_add_weapon (form->learnt, &weapon);
  pv_panel_add (panel, (PvCommand){ PV_COMMAND_EDIT, .who = form->attacker->id,
                                    .edit = { form->learnt, PV_FIELD_BIT (PV_FIELD_WEAPONS) } });
  return true;
}

static void
compose (PvPanel *panel, gpointer state, GError **error)
{
  Attack *form = state;
  PvCommand attack = {
    PV_COMMAND_ATTACK, .force = true, .who = form->attacker->id,
    .target = pv_fighter_choice_get (form->target),
    .weapon = pv_sheet_get_weapon (form->attacker->sheet, pv_form_get_choice (form->weapon))->name
  };
  bool asks;

  clear_attack (form);
  form->attack.target = 0;
  if (attack.target == 0)
    g_set_error_literal (error, PV_ERROR, PV_ERROR_INVALID, _ ("There is nobody else to attack."));
  if (attack.target == 0 || !pv_form_read_number (form->modifier, &attack.modifier, error))
    return;
  attack.attack.manoeuvre =
      form->manoeuvres[form->manoeuvre != NULL ? pv_form_get_choice (form->manoeuvre) : 0];
  attack.attack.takes = pv_form_get_choice (form->takes);
  attack.attack.ally = form->ally_shown && pv_fighter_choice_get (form->ally) != attack.target
                           ? pv_fighter_choice_get (form->ally)
                           : 0;
  attack.attack.announced = form->totals != NULL ? &form->announced : NULL;
  form->attack = attack;
  if (form->totals != NULL)
    {
      bool said = read_totals (panel, form, error);

      asks = said && needs_weapon_figures (panel, form);
      pv_panel_show_row (form->critical_thac0,
                         asks
                             && pv_panel_get_fight (panel)->rules.criticals == PV_CRITICALS_TABLES);
      pv_panel_show_row (form->damage, asks);
      if (!said || (asks && !learn_weapon (panel, form, error)))
        return;
      attack.weapon = asks ? NULL : attack.weapon;
    }
  pv_panel_add (panel, attack);
}

static void
append_need (GtkWidget *box, const char *title, int needed, int least, const char *impossible)
{
  g_autofree char *figure = needed > 20    ? g_strdup (impossible)
                            : needed == 20 ? g_strdup ("20")
                                           : g_strdup_printf ("%d+", MAX (needed, least));
  GtkWidget *cell =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);

  gtk_box_append (GTK_BOX (cell), pv_form_label (title, "caption dim-label"));
  gtk_box_append (GTK_BOX (cell), pv_form_label (figure, "title-3 numeric"));
  gtk_box_append (GTK_BOX (box), cell);
}

static void
show_needs (PvPanel *panel, const Attack *form)
{
  const PvFight *fight = pv_panel_get_fight (panel);
  PvAim aim = get_aim (panel, form);
  g_autofree char *armour = pv_text_number (
      pv_ruleset_convert (fight->ruleset, aim.armour_class - form->attack.modifier));
  g_autofree char *sentence = g_strdup_printf (_ ("Armour class to hit: %s"), armour);
  bool is_stunt = form->attack.attack.manoeuvre == PV_MANOEUVRE_DISARM
                  || form->attack.attack.manoeuvre == PV_MANOEUVRE_TRIP;

  if (aim.automatic != PV_RESULT_MISS)
    gtk_box_append (GTK_BOX (form->needed),
                    pv_form_label (aim.automatic == PV_RESULT_HIT || is_stunt
                                           || fight->rules.criticals == PV_CRITICALS_NONE
                                       ? _ ("It hits with no roll.")
                                       : _ ("It is a critical, with no roll."),
                                   "heading"));
  else if (form->totals != NULL)
    gtk_box_append (GTK_BOX (form->needed), pv_form_label (sentence, "heading"));
  else
    {
      append_need (form->needed, _ ("Hits"), aim.needed, 2, "20");
      if (is_stunt)
        return;
      if (fight->rules.criticals == PV_CRITICALS_MAX_PLUS_DICE)
        append_need (form->needed, _ ("Critical"), 20, 2, "20");
      if (fight->rules.criticals != PV_CRITICALS_TABLES)
        return;
      append_need (form->needed, _ ("Threatens"), aim.needed + PV_THREAT_MARGIN, 2, "20");
      append_need (form->needed, _ ("Confirms"), aim.critical_thac0, 1, _ ("Never"));
    }
}

/* Returns: (transfer full) (nullable): NULL when the weapon's label gives its dice */
static char *
describe_size (const PvFight *fight, const PvFighter *attacker, int weapon, const PvFighter *target)
{
  PvDice usual = pv_fighter_get_damage (attacker, fight, weapon, NULL);
  PvDice dice = pv_fighter_get_damage (attacker, fight, weapon, target);
  g_autofree char *label = pv_dice_to_string (&usual);
  g_autofree char *text = pv_dice_to_string (&dice);

  return g_str_equal (label, text)
             ? NULL
             : g_strdup_printf (_ ("Against so large a foe, it does %s."), text);
}

static char *
describe_odds (PvPanel *panel, const Attack *form)
{
  PvCommand attack = form->attack;
  PvOdds odds;

  attack.attack.ally = 0;
  if (form->totals != NULL || !pv_odds_of_attack (pv_panel_get_fight (panel), &attack, &odds))
    return NULL;
  return g_strdup_printf (
      _ ("Miss %.0f%% · hit %.0f%% · critical %.1f%% · fumble %.1f%%\nMean damage %.1f · drops the target %.0f%%"),
      100 * odds.miss, 100 * odds.hit, 100 * odds.critical, 100 * odds.fumble, odds.mean_damage,
      100 * odds.down);
}

static void
show (PvPanel *panel, gpointer state, const PvPreview *preview)
{
  Attack *form = state;
  const PvFighter *target = form->attack.target != 0 ? get_target (panel, form) : NULL;
  g_autofree char *title =
      g_strdup_printf ("%s → %s", form->attacker->name, target != NULL ? target->name : "…");
  int weapon = pv_form_get_choice (form->weapon);
  g_autofree char *caveat = NULL;

  pv_panel_set_title (panel, title);
  pv_panel_show_row (form->warning, target != NULL && pv_fighter_is_ally (target, form->attacker));
  if (target != NULL && (caveat = pv_outlook_of_blow (form->attacker, weapon, target)) == NULL)
    caveat = describe_size (pv_panel_get_fight (panel), form->attacker, weapon, target);
  pv_form_set_text (form->defence, caveat);
  pv_panel_show_row (form->defence, gtk_widget_get_visible (form->defence));
  pv_form_take_text (form->melee,
                     target != NULL
                             && pv_weapon_is_ranged (pv_sheet_get_weapon (
                                 form->attacker->sheet, pv_form_get_choice (form->weapon)))
                         ? pv_melee_describe (pv_panel_get_fight (panel), &target->id, 1)
                         : NULL);
  pv_panel_show_row (form->melee, gtk_widget_get_visible (form->melee));
  pv_form_clear_box (form->needed);
  if (target != NULL)
    show_needs (panel, form);
  pv_form_take_text (form->odds, target != NULL ? describe_odds (panel, form) : NULL);
  pv_panel_show_row (form->odds, gtk_widget_get_visible (form->odds));
  /* No blade finishes off what only fire or acid can kill. */
  pv_panel_show_row (form->kill, target != NULL && target->status != PV_STATUS_DEAD
                                     && pv_fighter_is_helpless (target)
                                     && pv_tags_is_empty (&target->sheet->regenerates.except));
  form->ally_shown = preview != NULL && preview->outcome.ally != 0;
  pv_panel_show_row (form->ally_slot, form->ally_shown);
  if (form->ally_shown && form->ally == NULL)
    {
      form->ally = pv_panel_watch (
          panel, pv_fighter_choice_new (pv_panel_get_fight (panel), form->attacker, 0));
      pv_form_name (form->ally, _ ("Ally caught"));
      adw_bin_set_child (ADW_BIN (form->ally_slot), form->ally);
    }
  if (form->ally_shown)
    pv_fighter_choice_set (form->ally, preview->outcome.ally);
}

static bool
pick (PvPanel *panel, gpointer state, const PvEntry *entry, const PvFighter *fighter)
{
  pv_fighter_choice_pick (((Attack *)state)->target, pv_panel_get_fight (panel), entry, fighter);
  return true;
}

static void
step (PvPanel *panel, gpointer state, int direction)
{
  pv_fighter_choice_step (((Attack *)state)->target, direction);
}

static void
remember (PvPanel *panel, gpointer state)
{
  const Attack *form = state;

  pv_selection_remember_target (pv_panel_get_selection (panel), form->attacker->entry,
                                pv_fighter_choice_get (form->target));
  pv_selection_remember_weapon (pv_panel_get_selection (panel), form->attacker,
                                pv_form_get_choice (form->weapon));
}

static void
declare_weapon (PvPanel *panel)
{
  const Attack *form = pv_panel_get_state (panel);

  pv_selection_run (pv_panel_get_selection (panel),
                    &(PvCommand){ PV_COMMAND_DECLARE, .force = true, .who = form->attacker->id,
                                  .weapon = pv_sheet_get_weapon (form->attacker->sheet,
                                                                 pv_form_get_choice (form->weapon))
                                                ->name },
                    1);
}

static void
kill_outright (PvPanel *panel)
{
  const Attack *form = pv_panel_get_state (panel);

  pv_selection_run (pv_panel_get_selection (panel),
                    &(PvCommand){ PV_COMMAND_KILL, .who = pv_fighter_choice_get (form->target) },
                    1);
}

static GtkWidget *
new_weapon_choice (const PvFight *fight, const PvFighter *attacker, int selected)
{
  g_auto (GStrv) labels = g_new0 (char *, (gsize)attacker->sheet->weapons.count + 2);

  for (int i = 0; i <= attacker->sheet->weapons.count; i++)
    labels[i] = pv_chips_label_weapon (fight, attacker, i);
  return pv_form_choice ((const char *const *)labels, selected);
}

static void
offer_manoeuvres (PvPanel *panel, Attack *form)
{
  const PvHouseRules *rules = &pv_panel_get_fight (panel)->rules;
  g_autofree char *backstab =
      g_strdup_printf (_ ("Backstab ×%d"), pv_sheet_get_backstab_factor (form->attacker->sheet,
                                                                         form->attacker->drained));
  const struct
  {
    const char *label;
    bool is_offered;
  } all[] = {
    [PV_MANOEUVRE_NONE] = { _ ("Plain attack"), true },
    [PV_MANOEUVRE_CHARGE] = { _ ("Charge"),
                              rules->manoeuvres || rules->actions == PV_ACTIONS_ONE_ACTION },
    [PV_MANOEUVRE_DISARM] = { _ ("Disarm"), rules->manoeuvres },
    [PV_MANOEUVRE_TRIP] = { _ ("Trip"), rules->manoeuvres },
    [PV_MANOEUVRE_BACKSTAB] = { backstab,
                                pv_sheet_get_level_in (form->attacker->sheet, PV_CLASS_THIEF,
                                                       form->attacker->drained)
                                    > 0 },
  };
  const char *labels[G_N_ELEMENTS (all) + 1] = { NULL };
  int count = 0;

  for (PvManoeuvre manoeuvre = 0; manoeuvre < G_N_ELEMENTS (all); manoeuvre++)
    if (all[manoeuvre].is_offered)
      {
        form->manoeuvres[count] = manoeuvre;
        labels[count++] = all[manoeuvre].label;
      }
  if (count > 1)
    form->manoeuvre = pv_panel_add_row (panel, _ ("Manoeuvre"), pv_form_choice (labels, 0));
}

/* Both are rare, so they share a line. */
static void
add_adjustments (PvPanel *panel, Attack *form)
{
  const char *const shares[] = { [PV_TAKES_ALL] = _ ("Full damage"),
                                 [PV_TAKES_NONE] = _ ("No effect"),
                                 [PV_TAKES_HALF] = _ ("Half damage"),
                                 [PV_TAKES_DOUBLE] = _ ("Double damage"),
                                 NULL };

  form->modifier = pv_panel_add_row (panel, _ ("Modifier"), pv_form_number ("0"));
  pv_form_set_tooltip (form->modifier, _ ("+2 from behind, −4 for cover"));
  form->takes = pv_panel_watch (panel, pv_form_choice (shares, PV_TAKES_ALL));
  gtk_widget_set_hexpand (form->modifier, FALSE);
  pv_form_explain (form->takes, _ ("For a defence that is not on the sheet"));
  gtk_box_append (GTK_BOX (gtk_widget_get_parent (form->modifier)), form->takes);
}

static PvPanel *
begin_form (PvSelection *selection, const char *weapon, PvId target)
{
  static const PvPanelKind kind = { sizeof (Attack), compose,     show, pick, step,
                                    remember,        clear_attack };
  const PvFight *fight = pv_selection_get_fight (selection);

  PvPanel *panel = pv_panel_new (selection, &kind, "");
  Attack *form = pv_panel_get_state (panel);
  const PvFighter *attacker = pv_selection_get_face (selection);

  form->attacker = attacker;
  if (target == 0)
    target = pv_selection_suggest_target (selection, attacker);
  form->target =
      pv_panel_add_row (panel, _ ("Target"), pv_fighter_choice_new (fight, attacker, target));
  pv_form_set_tooltip (form->target, _ ("Click a card, or press Up or Down, to change the target"));
  form->warning = pv_panel_add_row (
      panel, NULL,
      pv_form_paragraph (_ ("This target is on the attacker’s own side."), "objection"));
  form->weapon = pv_panel_add_row (
      panel, _ ("Weapon"),
      new_weapon_choice (fight, attacker,
                         weapon != NULL
                             ? pv_sheet_find_weapon (attacker->sheet, weapon)
                             : pv_selection_suggest_weapon (selection, attacker,
                                                            pv_fight_get_fighter (fight, target))));
  form->melee = pv_panel_add_row (panel, NULL, pv_form_paragraph (NULL, "caption warning"));
  form->defence = pv_panel_add_row (panel, NULL, pv_form_paragraph (NULL, "objection"));
  offer_manoeuvres (panel, form);
  add_adjustments (panel, form);
  form->needed = pv_panel_add_row (
      panel, NULL,
      g_object_new (GTK_TYPE_BOX, "css-classes", (const char *[]){ "needs", NULL }, NULL));
  form->odds =
      pv_panel_add_row (panel, NULL, pv_form_paragraph (NULL, "caption dim-label numeric"));
  return panel;
}

static void
end_form (PvPanel *panel)
{
  Attack *form = pv_panel_get_state (panel);

  form->kill = pv_panel_add_row (panel, NULL,
                                 pv_form_button ("pv-dead-symbolic", _ ("Kill Outright"), NULL));
  g_signal_connect_swapped (form->kill, "clicked", G_CALLBACK (kill_outright), panel);
  if (pv_panel_get_fight (panel)->rules.weapon_speed)
    g_signal_connect_swapped (
        pv_panel_add_row (panel, NULL,
                          pv_form_button ("pv-timer-symbolic",
                                          _ ("Only declare it, for this round"), "pv-weapon")),
        "clicked", G_CALLBACK (declare_weapon), panel);
  form->ally_slot = pv_panel_add_row (panel, _ ("Ally caught"), adw_bin_new ());
  pv_panel_show_dice (panel, ATTACK_ROLLS, form->attacker->figures->side);
  pv_panel_present (panel, form->totals);
}

void
pv_open_attack (PvSelection *selection, const char *weapon, PvId target)
{
  end_form (begin_form (selection, weapon, target));
}

void
pv_open_backstab (PvSelection *selection)
{
  PvPanel *panel = begin_form (selection, NULL, 0);
  const Attack *form = pv_panel_get_state (panel);

  end_form (panel);
  for (guint i = 0; i < G_N_ELEMENTS (form->manoeuvres); i++)
    if (form->manoeuvres[i] == PV_MANOEUVRE_BACKSTAB)
      gtk_drop_down_set_selected (GTK_DROP_DOWN (form->manoeuvre), i);
}

void
pv_open_announced (PvSelection *selection)
{
  const char *const naturals[] = { _ ("Neither 20 nor 1"), _ ("Natural 20 (type n20)"),
                                   _ ("Natural 1 (type n1)"), NULL };
  PvPanel *panel = begin_form (selection, NULL, 0);
  Attack *form = pv_panel_get_state (panel);

  pv_panel_show_row (form->weapon, form->attacker->sheet->weapons.count > 0);
  form->totals =
      pv_panel_add_row (panel, _ ("The player says"), pv_form_number (_ ("AC hit, then damage")));
  form->natural = pv_panel_add_row (panel, _ ("The d20"), pv_form_choice (naturals, 0));
  form->critical_thac0 = pv_panel_add_row (panel, _ ("Critical THAC0"), pv_form_number (NULL));
  form->damage = pv_panel_add_row (panel, _ ("Usual damage"), pv_form_number ("1d8+3"));
  pv_panel_show_row (form->critical_thac0, false);
  pv_panel_show_row (form->damage, false);
  end_form (panel);
}
