/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The spotlight, in the players' names and words. */

#include "players/pv-seen-spotlight.h"

#include "base/pv-text.h"
#include "fight/pv-condition-words.h"

#include <glib/gi18n.h>

/* @part: (transfer full) */
static void
take_part (GString *text, char *part)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", part);
  g_free (part);
}

static char *
describe_fate (const PvLitChange *change, const PvFighter *first, bool feminine, bool is_horde)
{
  const char *dead = pv_death_get_agreeing_label (feminine, change->fallen);
  bool is_a_dead_hero = first->figures->in_party && first->status == PV_STATUS_DEAD;
  GString *text = g_string_new (NULL);

  if (change->condition != NULL && change->fallen < change->count)
    {
      int bearers = MIN (change->afflicted, change->count - change->fallen);
      const char *label = pv_condition_get_agreeing_label (change->condition, feminine, bearers);
      g_autofree char *name = bearers < change->count - change->fallen
                                  ? g_strdup_printf ("%d × %s", bearers, label)
                                  : g_strdup (label);
      g_autofree char *length = pv_rounds_describe (change->rounds);

      /* Translators: a condition, and a length of time. */
      take_part (text, change->rounds == 0 ? g_strdup (name)
                                           : g_strdup_printf (_ ("%s for %s"), name, length));
    }
  if (change->drained > 0)
    take_part (text,
               g_strdup_printf (ngettext ("Loses %d level", "Loses %d levels", change->drained),
                                change->drained));
  if (change->lost_spell)
    take_part (text, g_strdup (_ ("Spell lost")));
  if (change->fallen > 0)
    take_part (text, is_horde && change->count > 1
                         ? g_strdup_printf (ngettext ("%d down", "%d down", change->fallen),
                                            change->fallen)
                         : g_strdup (is_a_dead_hero ? dead : C_ ("health", "Down")));
  if (change->risen > 0)
    take_part (text, g_strdup (_ ("Up again")));
  return g_string_free (text, text->len == 0);
}

static void
clear_change (gpointer data)
{
  PvSeenChange *change = data;

  g_free (change->name);
  g_free (change->words);
  g_free (change->figure);
}

/* A sum over several members of a horde would tell nobody anything. */
static void
add_change (GArray *changes, const PvFight *fight, const PvLitChange *change, PvPublicName name)
{
  const PvFighter *first = pv_fight_get_fighter (fight, change->who);
  PvSeenChange seen = {
    change->count > 1 ? g_strdup_printf ("%s ×%d", name.plural, change->count)
                      : g_strdup (name.name),
    describe_fate (change, first, name.feminine, pv_fight_get_entry_of (fight, first)->is_horde),
    change->count == 1 && change->healed != change->damage
        ? pv_text_signed (change->healed - change->damage)
        : NULL,
    first->figures->in_party,
  };

  if (seen.words == NULL && seen.figure == NULL && change->damage + change->healed > 0)
    seen.words = g_strdup (change->damage > 0 ? C_ ("several", "Hurt") : C_ ("several", "Healed"));
  if (seen.words != NULL || seen.figure != NULL)
    g_array_append_val (changes, seen);
  else
    clear_change (&seen);
}

/* @result's table says @row, unless that would tell a secret. */
static void
see_row (PvSeenSpotlight *seen, const PvLitBlow *blow, bool is_from_a_foe)
{
  bool has_dice = false;

  for (int i = 0; i < blow->row->n_effects; i++)
    {
      const PvEffect *effect = &blow->row->effects[i];

      if (effect->condition != NULL
          && (effect->condition->secret
              || (is_from_a_foe && (effect->condition->traits & PV_TRAIT_SUBTLE))))
        return;
      has_dice = has_dice || (effect->condition != NULL && pv_formula_has_dice (&effect->amount));
    }
  seen->blow.roll = blow->roll;
  seen->effect = pv_row_describe (blow->row, pv_result_get_role (blow->result));
  /* They are told "stunned for 2 rounds" below, and not "1d2". */
  seen->detail = has_dice ? NULL : g_strdup_printf ("%d · %s", blow->roll, seen->effect);
}

static void
see_blow (PvSeenSpotlight *seen, const PvFight *fight, PvPublicName attacker)
{
  static const char *const results[] = { NC_ ("blow", "Miss"), NC_ ("blow", "Hit"),
                                         NC_ ("blow", "Critical hit"), NC_ ("blow", "Fumble") };
  const PvLitBlow *blow = &fight->spotlight.blow;
  const PvFighter *striker = pv_fight_get_fighter (fight, blow->attacker);
  const char *name = attacker.name == NULL ? _ ("Something")
                     : blow->attacks > 1   ? attacker.plural
                                           : attacker.name;

  seen->blow.result = blow->result;
  seen->blow.attacks = blow->attacks;
  seen->blow.damage = blow->damage;
  seen->damage = 0;
  seen->parties = seen->target == NULL && blow->attacks > 1
                      ? g_strdup (name)
                      : g_strdup_printf ("%s → %s", name,
                                         seen->target != NULL ? seen->target : _ ("Something"));
  seen->result =
      blow->attacks > 1 ? g_strdup_printf (
          ngettext ("%d hit out of %d", "%d hits out of %d", blow->hits), blow->hits, blow->attacks)
                        : g_strdup (g_dpgettext2 (NULL, "blow", results[blow->result]));
  if (blow->row != NULL)
    see_row (seen, blow, striker == NULL || !striker->figures->in_party);
}

static void
see_power (PvSeenSpotlight *seen, const PvSpotlight *lit)
{
  seen->power = g_strdup (pv_power_translate_name (lit->power));
  seen->targets = lit->targets;
  seen->changed = lit->targets > 0 ? MIN (seen->changed, lit->targets) : seen->changed;
  seen->parties = lit->targets == 1 && seen->target != NULL && lit->target != lit->actor
                      ? g_strdup_printf ("%s → %s", seen->actor, seen->target)
                      : g_strdup (seen->actor);
  if (lit->targets > 0 && seen->changed == 0)
    seen->result = g_strdup (_ ("No effect"));
}

static bool
is_still_seen (const PvFight *fight, PvNameLookup *look_up, gconstpointer data)
{
  const PvSpotlight *lit = &fight->spotlight;

  if (lit->serial == 0 || lit->round != fight->round)
    return false;
  for (int i = 0; i < lit->n_changes; i++)
    if (look_up (lit->changes[i].who, data).name == NULL)
      return false;
  if (lit->kind == PV_SPOTLIGHT_BLOW)
    return look_up (lit->blow.attacker, data).name != NULL
           || look_up (lit->blow.target, data).name != NULL || lit->n_changes > 0;
  return lit->kind == PV_SPOTLIGHT_CHANGE
         || (look_up (lit->actor, data).name != NULL
             && pv_fight_get_fighter (fight, lit->actor)->sheet->alias == NULL);
}

PvSeenSpotlight
pv_seen_spotlight_make (const PvFight *fight, PvNameLookup *look_up, gconstpointer data)
{
  const PvSpotlight *lit = &fight->spotlight;
  bool is_blow = lit->kind == PV_SPOTLIGHT_BLOW;
  PvPublicName actor = look_up (is_blow ? lit->blow.attacker : lit->actor, data);
  PvSeenSpotlight seen = { 0 };

  if (!is_still_seen (fight, look_up, data))
    return seen;
  seen = (PvSeenSpotlight){
    lit->serial,
    lit->kind,
    g_strdup (actor.name),
    .target = g_strdup (look_up (is_blow ? lit->blow.target : lit->target, data).name),
    .condition = lit->total.condition != NULL ? g_strdup (lit->total.condition->id) : NULL,
    .changed = lit->total.count,
    .damage = lit->total.damage,
    .healed = lit->total.healed,
    .fallen = lit->total.fallen,
    .risen = lit->total.risen,
    .rounds = lit->total.rounds,
    .changes = g_array_new (FALSE, FALSE, sizeof (PvSeenChange)),
  };
  g_array_set_clear_func (seen.changes, clear_change);
  for (int i = 0; i < lit->n_changes; i++)
    add_change (seen.changes, fight, &lit->changes[i], look_up (lit->changes[i].who, data));
  if (is_blow)
    see_blow (&seen, fight, actor);
  else if (lit->kind == PV_SPOTLIGHT_POWER)
    see_power (&seen, lit);
  if (lit->full_damage > 0 && seen.result == NULL)
    seen.result = g_strdup_printf (ngettext ("%d point of damage, or %d on a save",
                                             "%d damage, or %d on a save", lit->full_damage),
                                   lit->full_damage, lit->full_damage / 2);
  return seen;
}

void
pv_seen_spotlight_clear (PvSeenSpotlight *spotlight)
{
  char *texts[] = {
    spotlight->actor,     spotlight->power,   spotlight->target, spotlight->effect,
    spotlight->condition, spotlight->parties, spotlight->result, spotlight->detail
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
  g_clear_pointer (&spotlight->changes, g_array_unref);
  *spotlight = (PvSeenSpotlight){ 0 };
}
