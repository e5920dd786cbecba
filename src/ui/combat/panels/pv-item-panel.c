/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An item to spend, give or identify; what the defeated carried; the party's purse. */

#include "base/pv-error.h"
#include "base/pv-text.h"
#include "fight/pv-summary.h"
#include "ui/combat/panels/pv-panels.h"
#include "ui/combat/pv-fighter-choice.h"
#include "ui/widgets/pv-form.h"
#include "ui/widgets/pv-wrap-box.h"

#include <glib/gi18n.h>

#define MOST_LOOT_SHOWN 40

typedef enum
{
  DEED_GIVE,
  DEED_SPEND,
  DEED_IDENTIFY,
} Deed;

typedef struct
{
  const PvFighter *bearer;
  int place;
  GtkWidget *deed, *taker, *count;
  Deed deeds[DEED_IDENTIFY + 1]; /* those on offer */
  PvSheet *identified;           /* (nullable) */
} Handling;

static void
clear_handling (gpointer state)
{
  g_clear_pointer (&((Handling *)state)->identified, pv_sheet_free);
}

static void
compose_item (PvPanel *panel, gpointer state, GError **error)
{
  Handling *form = state;
  const PvItem *item = &form->bearer->sheet->items.items[form->place];
  Deed deed = form->deeds[pv_form_get_choice (form->deed)];
  PvCommand give = { PV_COMMAND_GIVE, .who = pv_fighter_choice_get (form->taker),
                     .target = form->bearer->id, .gift.id = item->id };

  clear_handling (form);
  pv_panel_show_row (form->taker, deed == DEED_GIVE);
  pv_panel_show_row (form->count, deed == DEED_GIVE && item->count > 1);
  if (deed == DEED_SPEND)
    pv_panel_add (panel, (PvCommand){ PV_COMMAND_USE, .who = form->bearer->id,
                                      .use = { .id = item->id, .is_item = true } });
  else if (deed == DEED_IDENTIFY)
    {
      form->identified = pv_fighter_dup_sheet (form->bearer);
      g_clear_pointer (&form->identified->items.items[form->place].alias, g_free);
      pv_panel_add (panel,
                    (PvCommand){ PV_COMMAND_EDIT, .who = form->bearer->id,
                                 .edit = { form->identified, PV_FIELD_BIT (PV_FIELD_ITEMS) } });
    }
  else if (give.who != 0 && pv_form_read_number (form->count, &give.gift.count, error))
    pv_panel_add (panel, give);
}

static bool
pick_taker (PvPanel *panel, gpointer state, const PvEntry *entry, const PvFighter *fighter)
{
  pv_fighter_choice_pick (((Handling *)state)->taker, pv_panel_get_fight (panel), entry, fighter);
  return true;
}

void
pv_open_item (PvSelection *selection, const char *id)
{
  static const PvPanelKind kind = { sizeof (Handling), compose_item, .pick = pick_taker,
                                    .clear_state = clear_handling };
  const PvFight *fight = pv_selection_get_fight (selection);
  const PvFighter *bearer = pv_selection_get_face (selection);
  int place = pv_belongings_find (&bearer->sheet->items, id);
  const PvItem *item = place >= 0 ? &bearer->sheet->items.items[place] : NULL;
  g_autofree char *title = item != NULL ? pv_item_dup_label (item) : NULL;
  g_autofree char *effect = item != NULL ? pv_item_describe (item) : NULL;
  const char *labels[] = {
    [DEED_GIVE] = _ ("Give it"), [DEED_SPEND] = _ ("Spend one"), [DEED_IDENTIFY] = _ ("Identify it")
  };
  const char *offered[G_N_ELEMENTS (labels) + 1] = { NULL };
  int count = 0;
  PvPanel *panel;
  Handling *form;

  if (item == NULL)
    return;
  panel = pv_panel_new (selection, &kind, title);
  form = pv_panel_get_state (panel);
  form->bearer = bearer;
  form->place = place;
  if (item->power == NULL && !pv_item_is_worn (item))
    form->deeds[count++] = DEED_SPEND;
  form->deeds[count++] = DEED_GIVE;
  if (item->alias != NULL)
    form->deeds[count++] = DEED_IDENTIFY;
  for (int i = 0; i < count; i++)
    offered[i] = labels[form->deeds[i]];
  if (*effect != '\0')
    pv_panel_add_row (panel, NULL, pv_form_paragraph (effect, "caption"));
  form->deed = pv_panel_add_row (panel, _ ("Item"), pv_form_choice (offered, 0));
  pv_panel_show_row (form->deed, count > 1);
  form->taker = pv_panel_add_row (
      panel, _ ("Give to"),
      pv_fighter_choice_new (fight, bearer, pv_fight_find_other_hero (fight, bearer)));
  form->count = pv_panel_add_row (panel, _ ("How many"), pv_form_number ("1"));
  pv_panel_present (panel, NULL);
}

typedef struct
{
  PvSelection *selection;
  GtkWidget *taker;
  PvId giver;
  int place;
} Loot;

static void
take_loot (const Loot *clicked)
{
  Loot loot = *clicked;
  const PvFighter *giver =
      pv_fight_get_fighter (pv_selection_get_fight (loot.selection), loot.giver);
  const PvItem *item = &giver->sheet->items.items[loot.place];
  PvCommand give = {
    PV_COMMAND_GIVE, .who = pv_fighter_choice_get (loot.taker), .target = giver->id,
    .gift = { item->id,
              .count = item->charges >= 0 ? 1 : pv_fighter_count_item (giver, loot.place) }
  };

  /* It comes back with what is left, and with the same taker. */
  g_object_set_data (G_OBJECT (loot.selection), "loot-taker", GINT_TO_POINTER (give.who));
  if (pv_selection_run (loot.selection, &give, 1))
    pv_selection_ask_window (loot.selection, "combat.summary");
}

static GtkWidget *
new_loot_button (const Loot *loot, const PvFighter *giver)
{
  const PvItem *item = &giver->sheet->items.items[loot->place];
  int left = pv_fighter_count_item (giver, loot->place);
  g_autofree char *name = pv_item_dup_label (item);
  g_autofree char *label = item->charges >= 0 ? g_strdup_printf ("%s (%d)", name, left)
                           : left > 1         ? g_strdup_printf ("%s ×%d", name, left)
                                              : g_strdup (name);
  GtkWidget *button = pv_form_button (NULL, label, "pv-power");
  Loot *kept = g_memdup2 (loot, sizeof *loot);

  pv_form_set_tooltip (button, giver->name);
  g_object_set_data_full (G_OBJECT (button), "loot", kept, g_free);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (take_loot), kept);
  return button;
}

void
pv_panel_offer_loot (PvPanel *panel)
{
  const PvFight *fight = pv_panel_get_fight (panel);
  Loot loot = { pv_panel_get_selection (panel) };
  const PvFighter *last = pv_fight_get_fighter (
      fight, GPOINTER_TO_INT (g_object_get_data (G_OBJECT (loot.selection), "loot-taker")));
  PvId taker = last != NULL && last->is_hero ? last->id : pv_fight_find_other_hero (fight, NULL);
  GtkWidget *box = NULL;
  int shown = 0;

  PV_FOR_EACH_FIGHTER (foe, fight)
    for (int i = 0; taker != 0 && i < foe->sheet->items.count; i++)
      if (pv_fighter_has_loot (foe, i) && shown++ < MOST_LOOT_SHOWN)
        {
          if (box == NULL)
            {
              pv_panel_add_row (panel, NULL, pv_form_paragraph (_ ("They carried:"), "heading"));
              box = pv_panel_add_row (panel, NULL, pv_wrap_box_new ());
              loot.taker = pv_panel_add_row (panel, _ ("Give to"),
                                             pv_fighter_choice_new (fight, NULL, taker));
            }
          loot.giver = foe->id;
          loot.place = i;
          pv_wrap_box_append (PV_WRAP_BOX (box), new_loot_button (&loot, foe));
        }
}

typedef struct
{
  GtkWidget *coins, *trade;
} Paying;

static void
compose_purse (PvPanel *panel, gpointer state, GError **error)
{
  const Paying *form = state;
  PvCommand command = { PV_COMMAND_PURSE, .purse.is_trade = pv_form_is_checked (form->trade) };

  /* A number alone is gold. */
  if (pv_text_to_int (pv_form_get_text (form->coins), &command.purse.change.coins[PV_COIN_GOLD])
      || pv_purse_parse (&command.purse.change, pv_form_get_text (form->coins)))
    {
      command.purse.is_trade |=
          pv_purse_make_change (&pv_panel_get_fight (panel)->purse, &command.purse.change);
      pv_panel_add (panel, command);
    }
  else if (*pv_form_get_text (form->coins) != '\0')
    g_set_error_literal (error, PV_ERROR, PV_ERROR_INVALID,
                         _ ("Type a number, then its coin: pp, gp, ep, sp or cp."));
}

/* The gems and the like that were last taken, which the purse counts as gold.
 * Returns: (transfer full) (nullable) */
static char *
describe_valuables (PvEncounter *encounter)
{
  g_autoptr (GString) names = g_string_new (NULL);
  int count, shown = 0;
  const PvEvent *log = pv_encounter_get_log (encounter, &count);

  while (--count >= 0 && shown < MOST_LOOT_SHOWN)
    if (log[count].type == PV_EVENT_TAKEN)
      {
        g_autofree char *name = pv_lot_describe (
            &(PvLot){ .name = (char *)log[count].what, .value = log[count].number });

        g_string_append_printf (names, "%s%s", shown++ > 0 ? ", " : "", name);
      }
  return shown > 0 ? g_strdup_printf (_ ("Taken lately, and counted as gold: %s."), names->str)
                   : NULL;
}

static void
type_coin (GtkButton *button, GtkEditable *coins)
{
  g_autofree char *text =
      g_strdup_printf ("%s %s ", gtk_editable_get_text (coins), gtk_button_get_label (button));

  gtk_editable_set_text (coins, text);
  gtk_editable_set_position (coins, -1);
}

static GtkWidget *
new_coin_buttons (GtkWidget *coins)
{
  GtkWidget *line = g_object_new (GTK_TYPE_BOX, "spacing", 4, "homogeneous", TRUE, NULL);

  for (PvCoin coin = 0; coin < PV_N_COINS; coin++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", pv_coin_get_label (coin),
                                        "focusable", FALSE, NULL);

      g_signal_connect (button, "clicked", G_CALLBACK (type_coin), coins);
      gtk_box_append (GTK_BOX (line), button);
    }
  return line;
}

void
pv_open_purse (PvSelection *selection)
{
  static const PvPanelKind kind = { sizeof (Paying), compose_purse };
  const PvFight *fight = pv_selection_get_fight (selection);
  g_autofree char *sum = pv_purse_describe (&fight->purse);
  g_autofree char *valuables = describe_valuables (pv_selection_get_encounter (selection));
  PvPanel *panel = pv_panel_new (selection, &kind, _ ("Purse"));
  Paying *form = pv_panel_get_state (panel);

  pv_panel_add_row (panel, NULL,
                    pv_form_paragraph (*sum != '\0' ? sum : _ ("It is empty."), "title-3 numeric"));
  if (valuables != NULL)
    pv_panel_add_row (panel, NULL, pv_form_paragraph (valuables, "caption"));
  form->coins =
      pv_panel_add_row (panel, _ ("Coins"), pv_form_phrase (_ ("120 gp 4 sp, or −15 gp")));
  pv_panel_add_row (panel, NULL, new_coin_buttons (form->coins));
  form->trade = pv_panel_add_row (panel, NULL,
                                  pv_form_check (_ ("It is no treasure, and earns no XP"), false));
  pv_panel_show_row (form->trade, fight->rules.treasure_xp);
  pv_panel_present (panel, form->coins);
}
