/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/pv-play-show.h"

#include "fight/pv-fight-enums.h"
#include "fight/pv-melee.h"
#include "fight/pv-powers.h"
#include "fight/pv-summary.h"
#include "rules/pv-levels.h"
#include "rules/pv-rules-enums.h"

static void
show_weapon (const PvFight *fight, const PvFighter *fighter, int weapon, PvJsonWriter *reply)
{
  PvWeaponFigures figures = pv_fighter_get_weapon_figures (fighter, weapon);
  PvDice dice = pv_fighter_get_plain_damage (fighter, fight, weapon);
  g_autofree char *damage = pv_dice_to_string (&dice);

  pv_json_begin_object (reply, pv_sheet_get_weapon (fighter->sheet, weapon)->name);
  pv_json_put_int (reply, "thac0", pv_mirror (figures.attack_bonus));
  pv_json_put_int (reply, "critical_thac0", figures.critical_thac0);
  pv_json_put_int (reply, "attack_bonus", figures.attack_bonus);
  pv_json_put_string (reply, "damage", damage);
  pv_field_rate.write (&(PvField){ "attacks" }, &(int){ pv_fighter_get_rate (fighter, weapon) },
                       reply, NULL);
  pv_json_put_enum (reply, "state", PV_TYPE_GEAR, fighter->gear[weapon]);
  pv_json_put_int_if_set (reply, "metres_away", fighter->metres_away[weapon]);
  pv_json_end_object (reply);
}

/* An opening that serves two opponents is shown once. */
static void
show_conditions (const PvFighter *fighter, PvJsonWriter *reply)
{
  pv_json_begin_object (reply, "conditions");
  for (int i = 0; i < fighter->n_conditions; i++)
    {
      const PvCondition *condition = &fighter->conditions[i];
      int first = 0;

      if (!pv_fighter_is_in_force (fighter, condition))
        continue;
      while (!g_str_equal (fighter->conditions[first].kind->id, condition->kind->id)
             || !pv_fighter_is_in_force (fighter, &fighter->conditions[first]))
        first++;
      if (first == i)
        pv_json_put_int_or_null (reply, condition->kind->id, condition->rounds > 0,
                                 condition->rounds);
    }
  pv_json_end_object (reply);
}

/* @melee: (nullable) */
static void
show_the_rest (const PvFight *fight, const PvFighter *fighter, const GArray *melee,
               PvJsonWriter *reply)
{
  int next = pv_sheet_get_next_level (fighter->sheet, fighter->drained);

  pv_json_put_int_or_null (reply, "next_level", next != PV_UNSET, next);
  pv_json_begin_object (reply, "items");
  for (int i = 0; i < fighter->sheet->items.count; i++)
    pv_json_put_int (reply, fighter->sheet->items.items[i].id, pv_fighter_count_item (fighter, i));
  pv_json_end_object (reply);
  pv_json_begin_list (reply, "melee");
  for (guint i = 0; melee != NULL && i < melee->len; i++)
    pv_json_put_string (reply, NULL,
                        pv_fight_get_fighter (fight, g_array_index (melee, PvId, i))->name);
  pv_json_end_list (reply);
}

static void
show_fighter (const PvFight *fight, const PvFighter *fighter, const GArray *melee,
              PvJsonWriter *reply)
{
  const PvEntry *entry = pv_fight_get_entry_of (fight, fighter);
  bool known = pv_fighter_knows_hp (fighter);

  pv_json_begin_object (reply, fighter->name);
  pv_json_put_string (reply, "side", fighter->figures->side);
  pv_json_put_int_or_null (reply, "hp", known, fighter->hp);
  pv_json_put_int_or_null (reply, "max_hp", known, fighter->max_hp);
  pv_json_put_int (reply, "damage_taken", fighter->max_hp - fighter->hp);
  pv_json_put_enum (reply, "status", PV_TYPE_STATUS, fighter->status);
  pv_json_put_int (reply, "ac",
                   pv_ruleset_convert (fight->ruleset, pv_fighter_get_armour_class (fighter)));
  pv_json_put_int (reply, "speed", pv_fighter_get_metres_a_move (fighter));
  pv_json_put_enum (reply, "band", PV_TYPE_BAND, pv_fighter_get_band (fighter));
  pv_json_put_int (reply, "position", fighter->position);
  pv_json_put_int_or_null (reply, "initiative", entry->has_score, entry->score);
  pv_json_put_int (reply, "level", pv_fighter_get_hit_dice (fighter).count);
  if (fighter->is_hero)
    {
      pv_json_put_int (reply, "experience", fighter->sheet->experience);
      pv_json_put_bool (reply, "absent", fighter->away);
    }
  pv_json_put_int (reply, "temp_hp", fighter->temp_hp);
  pv_json_begin_object (reply, "powers");
  for (int i = 0; i < fighter->figures->n_powers && !fighter->figures->powers[i]->of_item; i++)
    pv_json_put_int_or_null (reply, fighter->figures->powers[i]->id,
                             pv_fighter_count_uses (fighter, i) != PV_NO_LIMIT,
                             pv_fighter_count_uses (fighter, i));
  pv_json_end_object (reply);
  show_conditions (fighter, reply);
  show_the_rest (fight, fighter, melee, reply);
  pv_json_begin_object (reply, "weapons");
  for (int i = 0; i < MAX (fighter->sheet->weapons.count, 1); i++)
    show_weapon (fight, fighter, i, reply);
  pv_json_end_object (reply);
  pv_json_end_object (reply);
}

void
pv_play_show (const PvFight *fight, PvJsonWriter *reply)
{
  g_autoptr (GPtrArray) melees = pv_melee_list_all (fight);

  pv_json_put_int_or_null (reply, "round", fight->started, fight->round);
  pv_json_put_int_or_null (reply, "tick", fight->started && pv_fight_counts_ticks (fight),
                           fight->tick);
  pv_json_put_int (reply, "elapsed", fight->clock.elapsed);
  pv_json_put_string (reply, "turn",
                      fight->turn != 0 ? pv_fight_get_entry (fight, fight->turn)->name : NULL);
  pv_json_begin_list (reply, "order");
  PV_FOR_EACH_ENTRY (entry, fight)
    pv_json_put_string (reply, NULL, entry->name);
  pv_json_end_list (reply);
  pv_json_begin_object (reply, "combatants");
  PV_FOR_EACH_FIGHTER (fighter, fight)
    show_fighter (fight, fighter, melees->pdata[fighter->id - 1], reply);
  pv_json_end_object (reply);
  pv_json_begin_object (reply, "timers");
  for (int i = 0; i < fight->n_timers; i++)
    pv_json_put_int (reply, fight->timers[i].name, fight->timers[i].rounds);
  pv_json_end_object (reply);
  pv_json_begin_list (reply, "morale_due");
  PV_FOR_EACH_ENTRY (entry, fight)
    if (entry->morale_due)
      pv_json_put_string (reply, NULL, entry->name);
  pv_json_end_list (reply);
  pv_record_write (&pv_purse_record, &fight->purse, reply, "purse", NULL);
  pv_json_put_string (reply, "rules", fight->ruleset->id);
  pv_house_rules_write (&fight->rules, reply, "options");
}

void
pv_play_show_summary (const PvFight *fight, PvJsonWriter *reply)
{
  PvSummary summary = pv_fight_summarise (fight);

  pv_json_put_bool (reply, "over", summary.over);
  pv_json_put_string (reply, "winner", summary.winner);
  pv_json_put_int (reply, "defeated", summary.foes_defeated);
  pv_json_put_int (reply, "xp", summary.experience);
  pv_json_put_int (reply, "owed", summary.owed);
  pv_json_put_int (reply, "survivors", summary.survivors);
  pv_json_begin_object (reply, "shares");
  PV_FOR_EACH_FIGHTER (fighter, fight)
    {
      int share = pv_summary_get_share (&summary, fighter, summary.experience);

      if (share >= 0)
        pv_json_put_int (reply, fighter->name, pv_fighter_add_xp_bonus (fighter, share));
    }
  pv_json_end_object (reply);
}
