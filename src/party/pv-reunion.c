/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "party/pv-reunion.h"

#include "base/pv-text.h"
#include "encounter/pv-encounter-steps.h"
#include "engine/pv-resume.h"
#include "fight/pv-condition-words.h"
#include "fight/pv-powers.h"

#include <glib/gi18n.h>

static void
add_part (GString *text, const char *part)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? ", " : "", part);
}

static GString *
describe_health (const PvFighter *hero)
{
  g_autofree char *hp = pv_text_number (hero->hp);
  g_autofree char *drained = g_strdup_printf (
      ngettext ("%d level drained", "%d levels drained", hero->drained), hero->drained);
  GString *text = g_string_new (NULL);

  if (pv_fighter_knows_hp (hero))
    g_string_printf (text, "%s\u00a0/\u00a0%d", hp, hero->max_hp);
  if (hero->status == PV_STATUS_DEAD)
    add_part (text, _ ("Has died"));
  if (hero->drained > 0)
    add_part (text, drained);
  for (int i = 0; i < hero->n_conditions; i++)
    if (pv_fighter_is_in_force (hero, &hero->conditions[i]))
      add_part (text, pv_condition_get_agreeing_label (hero->conditions[i].kind,
                                                       hero->sheet->feminine, 1));
  return text;
}

/* Adds a line for the uses that @hero has spent, less those that @later (nullable) still has.
 * Returns: (transfer full): @text */
static char *
finish_with_uses (GString *text, const PvFighter *hero, const PvFighter *later)
{
  g_autoptr (GString) uses = g_string_new (NULL);

  for (int i = 0; i < hero->figures->n_powers; i++)
    {
      int count = hero->used[i] - (later != NULL ? later->used[i] : 0);

      if (count <= 0 || pv_fighter_count_uses (hero, i) == PV_NO_LIMIT)
        continue;
      add_part (uses, pv_power_get_label (hero->figures->powers[i]));
      if (count > 1)
        g_string_append_printf (uses, "\u00a0×%d", count);
    }
  if (uses->len > 0)
    {
      g_string_append (text, text->len > 0 ? "\n" : "");
      g_string_append_printf (text, later != NULL ? _ ("Regains: %s") : _ ("Spent: %s"), uses->str);
    }
  return g_string_free (text, FALSE);
}

char *
pv_hero_describe_state (const PvFighter *hero)
{
  return finish_with_uses (describe_health (hero), hero, NULL);
}

char *
pv_hero_describe_rest (const PvFighter *hero, const PvFighter *rested)
{
  GString *text = describe_health (hero);
  g_autoptr (GString) then = describe_health (rested);

  if (!g_string_equal (text, then))
    g_string_append_printf (text, " → %s", then->str);
  return finish_with_uses (text, hero, rested);
}

static void
clear_difference (gpointer data)
{
  g_free (((PvDifference *)data)->own_state);
  g_free (((PvDifference *)data)->member_state);
}

GArray *
pv_reunion_compare (const PvFight *party, const PvFight *begun, bool is_newer)
{
  GArray *differences = g_array_new (FALSE, FALSE, sizeof (PvDifference));

  g_array_set_clear_func (differences, clear_difference);
  PV_FOR_EACH_ENTRY (entry, begun)
    {
      PvDifference one = { pv_fight_get_lead (begun, entry) };

      if (!one.own->is_hero || !one.own->figures->in_party)
        continue;
      one.member = pv_resume_find_hero (party, one.own);
      one.own_state = pv_hero_describe_state (one.own);
      one.member_state = one.member != NULL ? pv_hero_describe_state (one.member) : NULL;
      one.takes_own =
          one.member != NULL
          && (is_newer || (one.member->hp == one.own->hp && one.member->max_hp == one.own->max_hp));
      if (g_strcmp0 (one.own_state, one.member_state) == 0
          || (entry->is_horde && one.member != NULL))
        clear_difference (&one);
      else
        g_array_append_val (differences, one);
    }
  return differences;
}

/* Returns: (transfer full) (element-type PvCommand): they borrow from both fights */
static GArray *
compose (const GArray *differences, const PvFight *begun, const char *path, const PvFight *defaults)
{
  GArray *commands = g_array_new (FALSE, FALSE, sizeof (PvCommand));
  PvCommand leave = { PV_COMMAND_LEAVE };
  PvCommand meet = { PV_COMMAND_MEET,
                     .meet = { begun, path, .as_it_stands = true, .defaults = defaults } };

  g_array_append_val (commands, leave);
  for (guint i = 0; i < differences->len; i++)
    {
      const PvDifference *one = &g_array_index (differences, PvDifference, i);
      PvCommand adopt = { PV_COMMAND_ADOPT, .who = one->member != NULL ? one->member->id : 0,
                          .adopt = { begun, pv_fight_get_entry_of (begun, one->own)->name } };

      if (one->takes_own)
        g_array_append_val (commands, adopt);
    }
  g_array_append_val (commands, meet);
  return commands;
}

bool
pv_reunion_go_on (PvEncounter *party, PvEncounter *begun, const GArray *differences,
                  const char *path, const PvFight *defaults, GError **error)
{
  const PvFight *fight = pv_encounter_get_fight (party);
  g_autoptr (GArray) commands =
      compose (differences, pv_encounter_get_fight (begun), path, defaults);
  g_autofree char *key = pv_fight_dup_key (pv_encounter_get_fight (begun), path);
  bool is_known =
      key != NULL
      && (pv_fight_find_room (fight, key) != NULL || pv_fight_find_visit (fight, key) != NULL);

  return pv_encounter_apply_with_log (party, (const PvCommand *)(gpointer)commands->data,
                                      (int)commands->len, is_known ? NULL : begun, error);
}

void
pv_reunion_close (const PvFight *party, PvEncounter *begun, const char *path)
{
  const PvFight *fight = pv_encounter_get_fight (begun);
  g_autofree char *key = pv_fight_dup_key (fight, path);

  if (party != NULL && key != NULL && !fight->is_party && fight->preparation != NULL
      && pv_fight_has_copies (fight, party) && pv_fight_has_been_to (party, key))
    pv_encounter_apply (begun, &(PvCommand){ PV_COMMAND_RESET }, 1, NULL, NULL, NULL);
}
