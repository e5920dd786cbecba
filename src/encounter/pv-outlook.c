/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "encounter/pv-outlook.h"

#include "encounter/pv-chips.h"
#include "fight/pv-defences.h"
#include "fight/pv-powers.h"

#include <glib/gi18n.h>

static int
count_chance_in_100 (int needed)
{
  return 5 * CLAMP (21 - needed, 0, 20);
}

static PvOutlook
face_turning (int level, const PvFighter *undead)
{
  PvTurning turning = pv_turning_find (level, undead);
  PvOutlook outlook = { .chance = count_chance_in_100 (turning.needed) };

  if (turning.needed == PV_TURN_NEVER)
    outlook.hurdle = g_strdup (_ ("no effect"));
  else if (turning.needed == PV_TURN_ALWAYS)
    outlook.hurdle = g_strdup (turning.destroys ? _ ("destruction") : _ ("no roll"));
  else
    outlook.hurdle = g_strdup_printf ("%d+", turning.needed);
  return outlook;
}

static PvOutlook
face (const PvFight *fight, const PvCommand *use, const PvPower *power, const PvFighter *target)
{
  const PvFighter *user = pv_fight_get_fighter (fight, use->who);
  int level = pv_fighter_get_variables (user, power, use->use.caster_level).level;
  PvProspect prospect =
      pv_power_face (power, fight, user, target, level,
                     use->modifier + pv_power_get_save_modifier (power, use->n_targets));
  double passes = prospect.passes;
  GString *hurdle;

  if (prospect.is_useless)
    return (PvOutlook){ .hurdle = g_strdup (_ ("no effect")) };
  if (pv_power_turns (power))
    return face_turning (level, target);
  hurdle = g_string_new (NULL);
  if (passes < 1)
    g_string_printf (hurdle, _ ("resists %.0f%%"), 100 * (1 - passes));
  if (prospect.needed != PV_UNSET)
    {
      g_string_append (hurdle, hurdle->len > 0 ? " · " : "");
      g_string_append_printf (
          hurdle, power->save.call.check != PV_SAVE_CHECK_NONE ? _ ("%d or less") : _ ("save %d+"),
          prospect.needed);
      passes *= 1 - prospect.saves;
    }
  if (hurdle->len == 0 && power->aim == PV_MEANT_FOR_FOE)
    g_string_append (hurdle, _ ("no save"));
  return (PvOutlook){ .hurdle = g_string_free (hurdle, FALSE),
                      .chance = power->aim == PV_MEANT_FOR_FOE && !power->touch
                                        && pv_formula_is_zero (&power->hd_budget)
                                    ? (int)(100 * passes + 0.5)
                                    : -1 };
}

static void
clear_outlook (gpointer data)
{
  g_free (((PvOutlook *)data)->who);
  g_free (((PvOutlook *)data)->hurdle);
}

GArray *
pv_outlook_of_power (const PvFight *fight, const PvCommand *use, const PvPower *power)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (PvOutlook));
  PvId entry = 0;
  int alike = 0;

  g_array_set_clear_func (lines, clear_outlook);
  for (int i = 0; i < use->n_targets; i++)
    {
      const PvFighter *target = pv_fight_get_fighter (fight, use->targets[i]);
      PvOutlook outlook = face (fight, use, power, target);
      PvOutlook *last =
          target->entry == entry ? &g_array_index (lines, PvOutlook, lines->len - 1) : NULL;

      if (last != NULL && g_str_equal (last->hurdle, outlook.hurdle))
        {
          g_autofree char *horde =
              pv_fight_name_entry (fight, pv_fight_get_entry_of (fight, target));

          clear_outlook (last);
          *last = outlook;
          last->who = g_strdup_printf ("%s ×%d", horde, ++alike);
          continue;
        }
      outlook.who = pv_chips_label_fighter (target);
      g_array_append_val (lines, outlook);
      entry = target->entry;
      alike = 1;
    }
  return lines;
}

char *
pv_outlook_of_blow (const PvFighter *attacker, int weapon, const PvFighter *target)
{
  PvTags tags = pv_fighter_get_weapon_figures (attacker, weapon).tags;
  PvAnswer answer = pv_fighter_answer (target, &tags);
  g_autofree char *reason = NULL;

  if (answer.stop == NULL)
    return answer.scaling != NULL ? pv_defence_describe (answer.scaling)
           : answer.n_chances > 0 ? pv_defence_describe (answer.chances[0])
                                  : NULL;
  reason = pv_defence_describe (answer.stop);
  return g_strdup_printf (_ ("This weapon cannot hurt %s. %s"), target->name, reason);
}
