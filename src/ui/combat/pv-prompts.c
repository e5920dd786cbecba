/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/combat/pv-prompts.h"

#include "engine/pv-aim.h"
#include "fight/pv-summary.h"
#include "rules/pv-labels.h"

#include "ui/widgets/pv-form.h"

#include <glib/gi18n.h>

/* @text: (transfer full). Returns: (transfer none) */
static GtkWidget *
add_prompt (GtkWidget *box, const char *icon, char *text)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 8, "css-classes",
                                 (const char *[]){ "pv-prompt", NULL }, NULL);
  GtkWidget *label = pv_form_paragraph (text, "heading");

  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (row), gtk_image_new_from_icon_name (icon));
  gtk_box_append (GTK_BOX (row), label);
  gtk_box_append (GTK_BOX (box), row);
  g_free (text);
  return row;
}

static void
add_button (GtkWidget *row, const char *label, const char *action)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  g_object_set (button, "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append (GTK_BOX (row), button);
}

static void
dismiss (GtkWidget *row)
{
  gtk_widget_set_visible (row, FALSE);
}

static void
offer_attack (GtkWidget *box, const PvFight *fight)
{
  const PvFighter *target;
  const PvFighter *attacker = pv_aim_find_offer (fight, &target);

  if (attacker != NULL)
    add_button (add_prompt (box, "pv-attack-symbolic",
                            g_strdup_printf (attacker->held_for == target->id
                                                 ? _ ("%s was waiting, and can strike %s.")
                                                 : _ ("%s has a free attack on %s."),
                                             attacker->name, target->name)),
                _ ("Attack (F)"), "combat.offer");
}

static void
offer_morale (GtkWidget *box, const PvFight *fight)
{
  const PvEntry *entry = pv_fight_find_morale_due (fight);
  GtkWidget *row;

  if (entry == NULL)
    return;
  row = add_prompt (
      box, "pv-morale-symbolic",
      g_strdup_printf (_ ("Time for a morale check: %s."),
                       pv_label_of_side (pv_fight_get_lead (fight, entry)->figures->side)));
  add_button (row, _ ("Check (R)"), "combat.due-morale");
  add_button (row, _ ("Skip"), "combat.skip-morale");
}

static void
offer_escape (GtkWidget *box, const PvFight *fight)
{
  const PvEntry *playing = pv_fight_get_entry (fight, fight->turn);
  g_autofree char *name = playing != NULL ? pv_fight_name_entry (fight, playing) : NULL;
  const PvFighter *last = NULL;
  int count = 0;

  if (playing == NULL)
    return;
  PV_FOR_EACH_MEMBER (member, fight, playing)
    if (pv_fighter_is_fleeing (member))
      {
        last = member;
        count++;
      }
  if (last != NULL)
    add_button (add_prompt (box, "pv-move-symbolic",
                            count == 1
                                ? g_strdup_printf (_ ("%s is running away."), last->name)
                                : g_strdup_printf (ngettext ("%s: %d is running away.",
                                                             "%s: %d are running away.", count),
                                                   name, count)),
                _ ("Let Escape"), "combat.escape");
}

/* Returns: (nullable): one of @entry who can use the power at @place, unless one already has */
static const PvFighter *
find_first_user (const PvFight *fight, const PvEntry *entry, int place)
{
  const PvFigures *figures = pv_fight_get_lead (fight, entry)->figures;
  const PvFighter *user = NULL;

  PV_FOR_EACH_MEMBER (member, fight, entry)
    if (member->figures == figures && member->used[place] > 0)
      return NULL;
    else if (member->figures == figures && user == NULL && pv_fighter_is_able (member))
      user = member;
  return user;
}

/* A mummy's despair or a ghast's stench costs it nothing, and is easily forgotten. */
static void
offer_free_powers (GtkWidget *box, const PvFight *fight)
{
  const PvEntry *playing = pv_fight_get_entry (fight, fight->turn);
  const PvFigures *figures = playing != NULL ? pv_fight_get_lead (fight, playing)->figures : NULL;

  for (int i = 0; figures != NULL && !figures->in_party && i < figures->n_powers; i++)
    {
      const PvPower *power = figures->powers[i];
      const PvFighter *user =
          power->free && power->per == PV_PER_FIGHT && power->aim == PV_MEANT_FOR_FOE
              ? find_first_user (fight, playing, i)
              : NULL;
      g_autoptr (GVariant) target = NULL;
      g_autofree char *action = NULL;

      if (user == NULL)
        continue;
      target = g_variant_ref_sink (g_variant_new ("(ibs)", user->id, FALSE, power->id));
      action = g_action_print_detailed_name ("combat.power", target);
      add_button (add_prompt (box, "pv-area-symbolic",
                              g_strdup_printf (_ ("%s can use “%s”, and still act."), user->name,
                                               pv_power_get_label (power))),
                  _ ("Use It"), action);
    }
}

static bool
is_action (const PvEvent *event)
{
  return event->type == PV_EVENT_ATTACK || event->type == PV_EVENT_USED
         || event->type == PV_EVENT_CAST || event->type == PV_EVENT_ACTED
         || event->type == PV_EVENT_CHARGED;
}

static void
offer_reveal (GtkWidget *box, PvEncounter *encounter)
{
  const PvFight *fight = pv_encounter_get_fight (encounter);
  g_autofree char *action = NULL;
  const PvFighter *actor = NULL;
  int count;
  const PvEvent *news = pv_encounter_get_news (encounter, &count);

  for (int i = 0; i < count && actor == NULL; i++)
    actor = is_action (&news[i]) ? pv_fight_find_fighter (fight, news[i].who) : NULL;
  if (actor == NULL || !actor->sheet->hidden)
    return;
  action = g_strdup_printf ("combat.reveal(%d)", actor->entry);
  add_button (add_prompt (box, "pv-hidden-symbolic",
                          g_strdup_printf (_ ("%s acted, and is still hidden from the players."),
                                           pv_fight_get_entry_of (fight, actor)->name)),
              _ ("Reveal"), action);
}

static void
offer_naming (GtkWidget *box, PvEncounter *encounter)
{
  const PvFight *fight = pv_encounter_get_fight (encounter);
  int count;
  const PvEvent *news = pv_encounter_get_news (encounter, &count);

  for (int i = 0; i < count; i++)
    if (news[i].type == PV_EVENT_USED && g_strcmp0 (news[i].what, fight->spotlight.power) != 0)
      {
        const char *name = pv_power_translate_name (news[i].what);
        g_autoptr (GVariant) target = g_variant_ref_sink (g_variant_new_string (name));
        g_autofree char *action = g_action_print_detailed_name ("win.name-power", target);
        GtkWidget *row =
            add_prompt (box, "pv-hidden-symbolic",
                        g_strdup_printf (_ ("The players are not told that it is %s."), name));

        add_button (row, _ ("Tell Them"), action);
        /* With no player screen, there is nobody to tell. */
        g_object_bind_property (gtk_widget_get_last_child (row), "sensitive", row, "visible",
                                G_BINDING_SYNC_CREATE);
        g_signal_connect_swapped (gtk_widget_get_last_child (row), "clicked", G_CALLBACK (dismiss),
                                  row);
      }
}

static void
tell_timers (GtkWidget *box, PvEncounter *encounter)
{
  int count;
  const PvEvent *news = pv_encounter_get_news (encounter, &count);

  for (int i = 0; i < count; i++)
    if (news[i].type == PV_EVENT_TIMER && news[i].number == 0)
      add_prompt (box, "pv-timer-symbolic", pv_event_describe (&news[i]));
}

static void
offer_removal (GtkWidget *box, const PvFighter *foe, const PvEvent *fall)
{
  g_autofree char *action = g_strdup_printf ("combat.send-off(%d)", foe->entry);

  add_button (add_prompt (box, "pv-dead-symbolic", pv_event_describe (fall)),
              _ ("Remove from This Room"), action);
}

/* Until the fight starts; or as they join it. */
static void
offer_removals (GtkWidget *box, PvEncounter *encounter)
{
  const PvFight *fight = pv_encounter_get_fight (encounter);
  int count;
  const PvEvent *news = pv_encounter_get_news (encounter, &count);

  for (int i = 0; i < count && fight->started; i++)
    if (news[i].type == PV_EVENT_FELL_BEFORE && pv_fight_find_fighter (fight, news[i].who) != NULL)
      offer_removal (box, pv_fight_find_fighter (fight, news[i].who), &news[i]);
  if (fight->started || fight->preparation != NULL)
    return;
  PV_FOR_EACH_FIGHTER (foe, fight)
    {
      const PvRoom *room = foe->room != NULL ? pv_fight_find_room (fight, foe->room) : NULL;
      const PvFallen *fall =
          room != NULL ? pv_fight_find_fall (fight, fight, foe, room->key, room->path) : NULL;

      if (fall != NULL)
        offer_removal (box, foe,
                       &(PvEvent){ PV_EVENT_FELL_BEFORE, .who = foe->name, .what = fall->room });
    }
}

/* Those who flee are defeated already, but not those who sleep or are held. */
static void
offer_summary (GtkWidget *box, const PvFight *fight)
{
  bool any = false;

  PV_FOR_EACH_FIGHTER (foe, fight)
    if (!foe->figures->in_party && !foe->sheet->bystander
        && (!pv_fighter_is_defeated (foe) || pv_fighter_will_rise (foe)))
      {
        if (pv_fighter_will_rise (foe) || !pv_fighter_is_helpless (foe))
          return;
        any = true;
      }
  if (any && fight->preparation != NULL)
    add_button (
        add_prompt (box, "pv-morale-symbolic", g_strdup (_ ("No foe is left who can fight."))),
        _ ("Summary (X)"), "combat.summary");
}

/* Returns: (transfer full) */
static char *
describe_end (const PvSummary *summary)
{
  if (summary->owed == 0 && summary->experience > 0)
    return g_strdup (_ ("The fight is over, and its experience is awarded."));
  if (summary->owed > summary->experience)
    return g_strdup_printf (_ ("The fight is over: %d XP, or %d with treasure and earlier foes."),
                            summary->experience, summary->owed);
  return g_strdup_printf (_ ("The fight is over: %d XP."), summary->owed);
}

static void
tell_end (GtkWidget *box, const PvFight *fight, const PvSummary *summary)
{
  g_autofree char *loot = pv_fight_name_loot (fight);
  GtkWidget *row;

  if (loot != NULL)
    add_prompt (box, "pv-notes-symbolic", g_strdup_printf (_ ("Still on the fallen: %s."), loot));
  row = add_prompt (box, "pv-morale-symbolic", describe_end (summary));

  if (fight->is_party)
    add_button (row, _ ("Leave (Q)"), "combat.leave");
  add_button (row, _ ("Summary (X)"), "combat.summary");
}

/* Out of a fight, ten rounds go by at a key's press. */
static void
warn_of_harms (GtkWidget *box, const PvFight *fight)
{
  PV_FOR_EACH_FIGHTER (hero, fight)
    for (int i = 0; hero->is_hero && hero->status == PV_STATUS_UP && i < hero->n_conditions; i++)
      if (!pv_dice_is_zero (&hero->conditions[i].kind->harm_each_round))
        add_prompt (box, "pv-timer-symbolic",
                    g_strdup_printf (_ ("%s is still harmed each round: %s."), hero->name,
                                     pv_condition_kind_get_label (hero->conditions[i].kind)));
}

static void
offer_meeting (GtkWidget *box, const PvFight *fight)
{
  GtkWidget *row;

  if (fight->clock.meeting == NULL)
    return;
  row = add_prompt (box, "pv-foes-symbolic",
                    g_strdup_printf (_ ("A meeting: %s"), fight->clock.meeting->text));
  add_button (row,
              fight->clock.meeting->creatures.count > 0 ? _ ("Meet Them (F9)")
                                                        : _ ("Add Creatures (F9)"),
              "win.meet");
  add_button (row, _ ("Dismiss"), "win.dismiss-meeting");
}

static void
refresh (GtkWidget *box, PvEncounter *encounter)
{
  const PvFight *fight = pv_encounter_get_fight (encounter);
  PvSummary summary = pv_fight_summarise (fight);

  pv_form_clear_box (box);
  if (summary.over)
    tell_end (box, fight, &summary);
  else
    {
      offer_attack (box, fight);
      offer_reveal (box, encounter);
      offer_naming (box, encounter);
      offer_morale (box, fight);
      offer_escape (box, fight);
      offer_free_powers (box, fight);
      offer_summary (box, fight);
    }
  if (fight->is_party && (summary.over || !fight->started))
    warn_of_harms (box, fight);
  offer_removals (box, encounter);
  tell_timers (box, encounter);
  offer_meeting (box, fight);
  gtk_widget_set_visible (box, gtk_widget_get_first_child (box) != NULL);
}

GtkWidget *
pv_prompts_new (PvSelection *selection)
{
  GtkWidget *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, "valign",
                    GTK_ALIGN_END, "css-classes", (const char *[]){ "pv-prompts", NULL }, NULL);

  g_signal_connect_object (pv_selection_get_encounter (selection), "changed", G_CALLBACK (refresh),
                           box, G_CONNECT_SWAPPED);
  refresh (box, pv_selection_get_encounter (selection));
  return box;
}
