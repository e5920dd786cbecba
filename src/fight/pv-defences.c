/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fight/pv-defences.h"

#include "base/pv-text.h"

#include <glib/gi18n.h>

typedef struct
{
  PvAnswer answer;
  const PvDefence *half;
  const PvDefence *twice;
} Weighing;

static PV_INLINED void
weigh (Weighing *weighing, const PvDefences *defences, const PvTags *harm)
{
  PvAnswer *answer = &weighing->answer;

  for (int i = 0; i < defences->count; i++)
    {
      const PvDefence *defence = &defences->items[i];

      if (!pv_defence_answers (defence, harm))
        continue;
      answer->save += defence->save;
      answer->armour += defence->armour;
      if (defence->takes == PV_TAKES_HALF)
        weighing->half = defence;
      else if (defence->takes == PV_TAKES_DOUBLE)
        weighing->twice = defence;
      else if (defence->takes == PV_TAKES_NONE && defence->chance == 0)
        answer->stop = defence;
      else if (defence->takes == PV_TAKES_NONE && answer->n_chances < PV_MAX_CHANCES)
        answer->chances[answer->n_chances++] = defence;
    }
}

/* Several halvings count once, as do several doublings, and one of each cancel. */
PV_INLINED PvAnswer
pv_fighter_answer (const PvFighter *fighter, const PvTags *harm)
{
  Weighing weighing = { 0 };

  if (!fighter->defended)
    return weighing.answer;
  weigh (&weighing, &fighter->sheet->defences, harm);
  weigh (&weighing,
         &(PvDefences){ (PvDefence *)fighter->figures->gained, fighter->figures->n_gained }, harm);
  for (int i = 0; i < fighter->sheet->items.count; i++)
    if (fighter->sheet->items.items[i].count > 0)
      weigh (&weighing, &fighter->sheet->items.items[i].defences, harm);
  for (int i = 0; i < fighter->n_conditions; i++)
    if (pv_fighter_is_in_force (fighter, &fighter->conditions[i]))
      weigh (&weighing, &fighter->conditions[i].kind->defences, harm);
  if (weighing.half == NULL || weighing.twice == NULL)
    weighing.answer.scaling = weighing.half != NULL ? weighing.half : weighing.twice;
  return weighing.answer;
}

double
pv_answer_get_chance_to_pass (const PvAnswer *answer, bool may_resist)
{
  double chance = answer->stop == NULL;

  for (int i = 0; may_resist && i < answer->n_chances; i++)
    chance *= 1 - answer->chances[i]->chance / 100.0;
  return chance;
}

int
pv_fighter_get_ability (const PvFighter *fighter, PvAbility ability)
{
  int score = ability == PV_ABILITY_STR ? pv_fighter_get_strength (fighter).score
                                        : pv_sheet_get_ability (fighter->sheet, ability);

  for (int i = 0; i < fighter->n_conditions; i++)
    if (fighter->conditions[i].kind->lowers == pv_ability_get_check (ability))
      score -= MAX ((int)fighter->conditions[i].charges, 1);
  return MAX (score, 0);
}

/* A sheet's own figure worsens with drain by as much as the derived one. */
int
pv_fighter_get_save_needed (const PvFighter *fighter, const PvFight *fight, const PvSaveCall *call,
                            const PvTags *harm, int modifier)
{
  const PvRuleset *ruleset = fight->ruleset;
  int difficulty = call->difficulty != 0 ? call->difficulty : PV_DEFAULT_DIFFICULTY;
  int needed = pv_ruleset_get_save_needed (ruleset, fighter->sheet, call->against, difficulty);
  PvTags tags = harm != NULL ? *harm : (PvTags){ 0 };

  if (call->check != PV_SAVE_CHECK_NONE)
    return pv_fighter_get_ability (fighter, pv_save_call_get_ability (call)) + modifier;
  if (fighter->drained > 0)
    needed += pv_ruleset_derive_save (ruleset, fighter->sheet, call->against, difficulty,
                                      fighter->drained)
              - pv_ruleset_derive_save (ruleset, fighter->sheet, call->against, difficulty, 0);
  if (!call->unnamed)
    tags.known |= PV_TAG_BIT (pv_save_get_tag (call->against));
  return needed - modifier - pv_fighter_answer (fighter, &tags).save;
}

char *
pv_sheet_describe_defences (const PvSheet *sheet)
{
  GString *text = g_string_new (NULL);
  g_autofree char *splits = pv_tags_describe_any (&sheet->splits);
  PvDefence immunity = { .takes = PV_TAKES_NONE };

  /* Plain immunities make one sentence. */
  for (int i = 0; i < sheet->defences.count; i++)
    {
      const PvDefence *defence = &sheet->defences.items[i];

      if (defence->takes == PV_TAKES_NONE && defence->chance == 0 && defence->save == 0
          && defence->armour == 0 && pv_tags_is_empty (&defence->unless)
          && defence->against.own[0] == 0)
        immunity.against.known |= defence->against.known;
      else
        pv_text_take_sentence (text, pv_defence_describe (defence));
    }
  if (immunity.against.known != 0)
    pv_text_take_sentence (text, pv_defence_describe (&immunity));
  if (sheet->regenerates.hp > 0)
    pv_text_take_sentence (text, pv_regeneration_describe (&sheet->regenerates));
  if (sheet->hp_per_blow > 0)
    pv_text_take_sentence (
        text, g_strdup_printf (_ ("Loses a blow with every %d hp."), sheet->hp_per_blow));
  if (*splits != '\0')
    pv_text_take_sentence (text, g_strdup_printf (_ ("Split in two by %s."), splits));
  return g_string_free (text, FALSE);
}
