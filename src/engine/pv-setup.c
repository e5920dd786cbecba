/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What an encounter is, apart from its combatants: its words, rules and tables; and its reset. */

#include "engine/pv-run.h"

static void
set_text (PvFight *fight, const char **member, const char *text)
{
  if (text != NULL)
    *member = *text != '\0' ? pv_pool_keep_text (fight->pool, text) : NULL;
}

static void
keep_cues (PvFight *fight, const PvCues *cues)
{
  PvCues *kept = g_memdup2 (cues, sizeof *cues);

  for (PvCue *cue = kept->items; cue < kept->items + kept->count; cue++)
    *cue = (PvCue){ pv_pool_keep_text (fight->pool, cue->text),
                    pv_pool_keep_text (fight->pool, cue->picture) };
  fight->cues = pv_pool_keep (fight->pool, kept, g_free);
}

void
pv_do_describe (PvRun *run)
{
  set_text (run->fight, &run->fight->title, run->command->describe.title);
  set_text (run->fight, &run->fight->adventure, run->command->describe.adventure);
  set_text (run->fight, &run->fight->notes, run->command->describe.notes);
  set_text (run->fight, &run->fight->award, run->command->describe.award);
  if (run->command->describe.awarded || run->command->describe.award != NULL)
    run->fight->awarded = run->command->describe.awarded;
  if (run->command->describe.cues != NULL)
    keep_cues (run->fight, run->command->describe.cues);
}

/* Returns: (transfer none): the id of the one rule in which they differ, or NULL */
static const char *
find_changed_rule (const PvHouseRules *before, const PvHouseRules *after)
{
  const char *changed = NULL;

  for (const PvHouseRule *rule = pv_house_rule_list (); rule->id != NULL; rule++)
    if (pv_house_rule_get (rule, before) != pv_house_rule_get (rule, after))
      {
        if (changed != NULL)
          return NULL;
        changed = rule->id;
      }
  return changed;
}

void
pv_do_options (PvRun *run)
{
  PvFight *fight = run->fight;
  PvOrder old_order = fight->rules.order;

  if (fight->started)
    PV_TELL (run, PV_EVENT_RULES, .what = find_changed_rule (&fight->rules, run->command->rules));
  fight->rules = *run->command->rules;
  PV_FOR_EACH_FIGHTER (fighter, fight)
    pv_harm_settle (run, fighter);
  if (fight->started && fight->rules.order != old_order)
    pv_turns_change_order (run);
}

void
pv_do_use_table (PvRun *run)
{
  const PvTable *table = run->command->table.table;
  PvRole role = run->command->table.role;

  /* A file tells a built-in table by its role, so the other one is kept as a copy. */
  if (table == NULL || table == pv_table_get_built_in (role))
    run->fight->tables[role] = pv_table_get_built_in (role);
  else
    run->fight->tables[role] = pv_fight_keep_table (
        run->fight, table->built_in ? pv_table_copy (table) : pv_table_ref (table));
}

/* What describes the encounter is kept as it is now. */
void
pv_do_reset (PvRun *run)
{
  PvFight now = *run->fight;

  if (now.preparation == NULL)
    {
      pv_run_refuse (run, PV_REFUSAL_NO_PREPARATION, NULL);
      return;
    }
  pv_fight_assign (run->fight, now.preparation);
  run->fight->title = now.title;
  run->fight->adventure = now.adventure;
  run->fight->notes = now.notes;
  run->fight->cues = now.cues;
}
