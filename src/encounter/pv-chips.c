/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "encounter/pv-chips.h"

#include "base/pv-distance.h"
#include "base/pv-text.h"
#include "fight/pv-condition-words.h"
#include "fight/pv-names.h"
#include "fight/pv-powers.h"

#include <glib/gi18n.h>

#define MAX_MEMBERS 60
#define MAX_PIPS 5

static void
add_badge (GArray *badges, const PvFighter *bearer, const PvCondition *condition)
{
  PvBadge badge = { *condition, bearer->id, 1 };

  for (guint i = 0; i < badges->len; i++)
    {
      PvBadge *known = &g_array_index (badges, PvBadge, i);

      if (known->condition.kind == condition->kind && known->condition.secret == condition->secret
          && known->bearer != bearer->id)
        {
          known->bearers++;
          return;
        }
    }
  g_array_append_val (badges, badge);
}

GArray *
pv_chips_list_badges (const PvFight *fight, const PvEntry *entry, const PvFighter *only)
{
  GArray *badges = g_array_new (FALSE, FALSE, sizeof (PvBadge));

  PV_FOR_EACH_MEMBER (member, fight, entry)
    {
      bool counts = only != NULL ? member == only
                                 : member->status == PV_STATUS_UP
                                       || (!entry->is_horde && member->status == PV_STATUS_DOWN);

      for (int i = 0; counts && i < member->n_conditions; i++)
        if (pv_fighter_is_in_force (member, &member->conditions[i]))
          add_badge (badges, member, &member->conditions[i]);
    }
  return badges;
}

static void
append_condition (GString *text, const PvCondition *condition, const PvFighter *bearer, int bearers)
{
  const char *label =
      pv_condition_get_agreeing_label (condition->kind, bearer->sheet->feminine, bearers);
  g_autofree char *countdown = pv_rounds_describe_countdown (condition->rounds);
  /* Two figures do not run together. */
  bool has_figure = condition->charges > 0 || strpbrk (label, "0123456789") != NULL;

  g_string_append (text, label);
  if (condition->charges > 0)
    g_string_append_printf (text, " ×%d", condition->charges);
  if (condition->rounds > 0)
    g_string_append_printf (text, has_figure ? " · %s" : " %s", countdown);
}

char *
pv_chips_label_badge (const PvFight *fight, const PvBadge *badge)
{
  const PvFighter *bearer = pv_fight_get_fighter (fight, badge->bearer);
  PvCondition sequel = pv_fighter_get_sequel (bearer, &badge->condition);
  GString *text = g_string_new (NULL);
  int number = pv_name_get_number (bearer->name, NULL);

  if (badge->bearers > 1)
    g_string_append_printf (text, "%d × ", badge->bearers);
  else if (number > 0 && pv_fight_get_entry_of (fight, bearer)->is_horde)
    /* Translators: the number of a horde's member, before its condition. */
    g_string_append_printf (text, _ ("No. %d: "), number);
  append_condition (text, &badge->condition, bearer, badge->bearers);
  if (sequel.kind != NULL && badge->bearers == 1)
    {
      g_string_append (text, " → ");
      append_condition (text, &sequel, bearer, badge->bearers);
    }
  return g_string_free (text, FALSE);
}

char *
pv_chips_explain_badge (const PvFight *fight, const PvBadge *badge)
{
  g_autofree char *effect = pv_condition_kind_describe (badge->condition.kind);
  const PvFighter *opponent = pv_fight_get_fighter (fight, badge->condition.opponent);
  int rounds =
      pv_fighter_get_recovery (pv_fight_get_fighter (fight, badge->bearer), &badge->condition);
  g_autofree char *length = pv_rounds_describe (rounds);
  GString *text = g_string_new (effect);

  if (opponent != NULL)
    pv_text_take_sentence (text, g_strdup_printf (_ ("The opponent is %s."), opponent->name));
  else if (rounds == 0)
    pv_text_take_sentence (text, g_strdup (_ ("It lasts until it is cleared.")));
  else if (rounds > PV_MOST_BARE_ROUNDS)
    /* Translators: a length of time. */
    pv_text_take_sentence (text, g_strdup_printf (_ ("Fully recovered after %s."), length));
  else if (fight->rules.countdown == PV_COUNTDOWN_TURN)
    pv_text_take_sentence (text,
                           g_strdup_printf (ngettext ("Fully recovered after %d turn.",
                                                      "Fully recovered after %d turns.", rounds),
                                            rounds));
  else
    pv_text_take_sentence (text, g_strdup_printf (_ ("Fully recovered in round %d."),
                                                  (fight->started ? fight->round : 1) + rounds));
  if (badge->condition.secret)
    pv_text_take_sentence (text, g_strdup (_ ("The players do not see it.")));
  return g_string_free (text, FALSE);
}

char *
pv_chips_label_weapon (const PvFight *fight, const PvFighter *fighter, int weapon)
{
  const PvWeapon *held = pv_sheet_get_weapon (fighter->sheet, weapon);
  PvDice dice = pv_fighter_get_damage (fighter, fight, weapon, NULL);
  g_autofree char *damage = pv_dice_to_string (&dice);
  g_autofree char *magic = pv_text_signed (held->magic);
  g_autofree char *distance = pv_distance_describe (fighter->metres_away[weapon]);
  bool shows_magic = held->magic != 0 && strstr (held->name, magic) == NULL;
  g_autofree char *name =
      g_strjoin (" ", pv_weapon_get_label (held), shows_magic ? magic : NULL, NULL);
  g_autofree char *blows = NULL;
  int count = 0;

  if (fighter->gear[weapon] == PV_GEAR_BROKEN)
    return g_strdup_printf (_ ("%s: broken"), name);
  if (fighter->metres_away[weapon] > 0)
    return g_strdup_printf (_ ("%s: %s away"), name, distance);
  if (fighter->gear[weapon] == PV_GEAR_DROPPED)
    return g_strdup_printf (_ ("%s: dropped"), name);
  for (int i = 0; i < fighter->figures->n_routine; i++)
    count += fighter->figures->routine[i] == weapon;
  if (fighter->figures->n_routine == 0 && fighter->sheet->class == PV_CLASS_MONSTER)
    count = pv_fighter_get_rate (fighter, weapon) / PV_RATE_ONE;
  blows = count > 1 ? g_strdup_printf ("%s\u00a0×%d", name, count) : g_strdup (name);
  if (held->on_hit != NULL)
    return g_strdup_printf ("%s · %s + %s", blows, damage, pv_power_get_label (held->on_hit));
  return g_strdup_printf ("%s · %s", blows, damage);
}

char *
pv_chips_label_fighter (const PvFighter *fighter)
{
  if (fighter->status == PV_STATUS_DEAD && fighter->sheet->feminine)
    return g_strdup_printf (C_ ("feminine", "%s (dead)"), fighter->name);
  if (fighter->status != PV_STATUS_UP)
    return g_strdup_printf (fighter->status == PV_STATUS_DEAD ? _ ("%s (dead)") : _ ("%s (down)"),
                            fighter->name);
  if (!pv_fighter_knows_hp (fighter))
    return g_strdup (fighter->name);
  return g_strdup_printf ("%s (%d/%d)", fighter->name, fighter->hp, fighter->max_hp);
}

static void
add_condition (GListStore *chips, const PvFight *fight, const PvBadge *badge, bool whole)
{
  const PvConditionKind *kind = badge->condition.kind;
  g_autofree char *icon = pv_condition_kind_dup_icon_name (kind);
  g_autofree char *name = pv_chips_label_badge (fight, badge);

  g_autofree char *effect = pv_chips_explain_badge (fight, badge);
  g_autofree char *explanation =
      g_strdup_printf ("%s\n%s", pv_condition_kind_get_label (kind), effect);

  pv_chip_append (chips, (PvChipFacts){ PV_CHIP_CONDITION, badge->bearer, whole, kind->id, name,
                                        name, icon, pv_condition_get_look (kind), explanation,
                                        .secret = badge->condition.secret });
}

void
pv_chips_add_conditions (GListStore *chips, const PvFight *fight, const PvEntry *entry,
                         const PvFighter *only)
{
  g_autoptr (GArray) badges = pv_chips_list_badges (fight, entry, only);

  for (guint i = 0; i < badges->len; i++)
    add_condition (chips, fight, &g_array_index (badges, PvBadge, i),
                   entry->is_horde && only == NULL);
}

static const char *
choose_weapon_icon (const PvWeapon *weapon, PvGear gear)
{
  if (gear != PV_GEAR_READY)
    return "pv-fumble-symbolic";
  if (pv_weapon_is_ranged (weapon))
    return "pv-missile-symbolic";
  return weapon->kind == PV_WEAPON_NATURAL ? "pv-natural-symbolic" : "pv-attack-symbolic";
}

static const char *
explain_weapon (PvGear gear, bool whole)
{
  if (gear == PV_GEAR_READY)
    return whole ? _ ("All attack with this weapon") : _ ("Attack with this weapon");
  return gear == PV_GEAR_DROPPED ? _ ("Pick it up, which is an action") : _ ("Mend it");
}

void
pv_chips_add_weapons (GListStore *chips, const PvFight *fight, const PvFighter *fighter, bool whole)
{
  PvFighter armed = *fighter;

  /* What one member has lost, the horde has not. */
  if (whole)
    {
      memset (armed.gear, PV_GEAR_READY, sizeof armed.gear);
      memset (armed.metres_away, 0, sizeof armed.metres_away);
    }
  for (int i = 0; i < MAX (fighter->sheet->weapons.count, 1); i++)
    {
      const PvWeapon *weapon = pv_sheet_get_weapon (fighter->sheet, i);
      g_autofree char *label = pv_chips_label_weapon (fight, &armed, i);
      g_autofree char *power =
          weapon->on_hit != NULL ? pv_power_describe (weapon->on_hit, NULL) : NULL;
      g_autofree char *explanation =
          g_strjoin ("\n", explain_weapon (armed.gear[i], whole), power, NULL);

      pv_chip_append (chips,
                      (PvChipFacts){ PV_CHIP_WEAPON, fighter->id, whole, weapon->name, label, label,
                                     choose_weapon_icon (weapon, armed.gear[i]),
                                     armed.gear[i] != PV_GEAR_READY ? "lost" : NULL, explanation });
    }
}

/* Returns: (transfer full) (nullable): "●●○" */
static char *
draw_uses (int left, int all)
{
  GString *pips;

  if (all == PV_NO_LIMIT)
    return NULL;
  if (all > MAX_PIPS)
    return g_strdup_printf ("%d/%d", left, all);
  pips = g_string_new (NULL);
  for (int i = 0; i < all; i++)
    g_string_append (pips, i < left ? "●" : "○");
  return g_string_free (pips, FALSE);
}

char *
pv_chips_label_stock (const PvFighter *fighter, int item)
{
  return g_strdup_printf (fighter->sheet->items.items[item].charges >= 0 ? "(%d)" : "×%d",
                          pv_fighter_count_item (fighter, item));
}

static char *
name_power (const PvFighter *fighter, int place)
{
  const char *label = pv_power_get_label (fighter->figures->powers[place]);
  int left = pv_fighter_count_uses (fighter, place);
  int wait = fighter->waits[place];

  if (wait > 0 && left != 0)
    return g_strdup_printf (ngettext ("%s, ready in %d round", "%s, ready in %d rounds", wait),
                            label, wait);
  if (left == PV_NO_LIMIT)
    return g_strdup (label);
  if (left == 0)
    return g_strdup_printf (_ ("%s, no use left"), label);
  return g_strdup_printf (ngettext ("%s, %d use left", "%s, %d uses left", left), label, left);
}

void
pv_chips_add_power (GListStore *chips, const PvFighter *fighter, int place)
{
  const PvPower *power = fighter->figures->powers[place];
  int left = pv_fighter_count_uses (fighter, place);
  g_autofree char *name = name_power (fighter, place);
  g_autofree char *effect = pv_fighter_describe_power (fighter, power, 0);
  g_autofree char *explanation = g_strdup_printf ("%s\n%s", name, effect);
  g_autofree char *uses = power->of_item
                              ? pv_chips_label_stock (fighter, fighter->figures->item_of[place])
                              : draw_uses (left, pv_power_get_uses (power));
  bool waits = fighter->waits[place] > 0 && left != 0;
  const char *look = fighter->declared == place + 1 ? "declared" : NULL;

  pv_chip_append (chips, (PvChipFacts){ PV_CHIP_POWER, fighter->id, false, power->id, name,
                                        waits ? name : pv_power_get_label (power),
                                        waits ? "pv-timer-symbolic" : NULL,
                                        pv_fighter_has_ready (fighter, place) ? look : "spent",
                                        explanation, uses });
}

/* @all_hidden: the card says so, and its chips need not */
static void
add_member (GListStore *chips, const PvFighter *member, int rank, bool all_hidden)
{
  int number = pv_name_get_number (member->name, NULL);
  bool standing = pv_fighter_is_standing (member) || member->absent;
  bool will_rise = pv_fighter_will_rise (member);
  g_autofree char *hp = standing || will_rise ? pv_text_number (member->hp) : g_strdup ("✕");
  g_autofree char *name = pv_chips_label_fighter (member);
  g_autoptr (GString) explanation = g_string_new (name);
  g_autofree char *icon = NULL;
  const char *look = member->hp < member->max_hp ? "wounded" : NULL;

  if (will_rise)
    g_string_append_printf (explanation, "\n%s", _ ("Down, and regenerating"));
  for (int i = member->n_conditions - 1; i >= 0; i--)
    if (pv_fighter_is_in_force (member, &member->conditions[i]))
      {
        const PvConditionKind *kind = member->conditions[i].kind;

        g_string_append_printf (explanation, "\n%s",
                                pv_condition_get_agreeing_label (kind, member->sheet->feminine, 1));
        if (standing && icon == NULL)
          {
            icon = pv_condition_kind_dup_icon_name (kind);
            look = pv_condition_get_look (kind);
          }
      }
  if (standing && icon == NULL && member->gear[0] != PV_GEAR_READY)
    icon = g_strdup ("pv-fumble-symbolic");
  pv_chip_append (
      chips, (PvChipFacts){ PV_CHIP_MEMBER, member->id, .name = explanation->str, .label = hp,
                            .icon = icon,
                            .look = standing    ? look
                                    : will_rise ? "dazed"
                                                : "out",
                            .explanation = explanation->str, .number = number > 0 ? number : rank,
                            .secret = standing && member->sheet->hidden && !all_hidden });
}

void
pv_chips_add_members (GListStore *chips, const PvFight *fight, const PvEntry *entry)
{
  int fallen_to_skip = pv_fight_count_members (fight, entry) - MAX_MEMBERS;
  int shown = 0;
  bool all_hidden = true;

  PV_FOR_EACH_MEMBER (member, fight, entry)
    all_hidden = all_hidden && member->sheet->hidden;

  PV_FOR_EACH_MEMBER (member, fight, entry)
    if (shown < MAX_MEMBERS && (member->status == PV_STATUS_UP || fallen_to_skip-- <= 0))
      add_member (chips, member, ++shown, all_hidden);
}

void
pv_chips_add_timers (GListStore *chips, const PvFight *fight)
{
  for (const PvTimer *timer = fight->timers; timer < fight->timers + fight->n_timers; timer++)
    {
      g_autoptr (GString) label = g_string_new (timer->name);
      g_autofree char *left = pv_fight_describe_time_left (fight, timer);

      /* "Torch 2" and 9 are not 29. */
      if (label->len > 0 && g_ascii_isdigit (label->str[label->len - 1]))
        g_string_append (label, " ·");
      g_string_append_printf (label, " %s", left);

      pv_chip_append (
          chips,
          (PvChipFacts){ PV_CHIP_TIMER, .key = timer->name, .name = label->str, .label = label->str,
                         .icon = timer->shown ? "pv-visible-symbolic" : "pv-timer-symbolic",
                         .look = "plain" });
    }
}
