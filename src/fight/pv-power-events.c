/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fight/pv-power-events.h"

#include "base/pv-text.h"

#include <glib/gi18n.h>

char *
pv_event_describe_use (const PvEvent *event)
{
  const char *power = pv_power_translate_name (event->what);

  if (*event->whom == '\0')
    return g_strdup_printf (event->is_spell ? _ ("%s casts “%s”.") : _ ("%s uses “%s”."),
                            event->who, power);
  return g_strdup_printf (event->is_spell ? _ ("%s casts “%s” on %s.") : _ ("%s uses “%s” on %s."),
                          event->who, power, event->whom);
}

static char *
describe_fates (const PvEvent *event)
{
  GString *text = g_string_new (NULL);

  if (event->fates.spared > 0)
    pv_text_take_sentence (
        text, g_strdup_printf (ngettext ("No effect on %d target.", "No effect on %d targets.",
                                         event->fates.spared),
                               event->fates.spared));
  if (event->fates.resisted > 0)
    pv_text_take_sentence (text,
                           g_strdup_printf (ngettext ("%d target resists.", "%d targets resist.",
                                                      event->fates.resisted),
                                            event->fates.resisted));
  return g_string_free (text, FALSE);
}

char *
pv_event_describe_fate (const PvEvent *event)
{
  const char *power = pv_power_translate_name (event->what);

  if (event->type == PV_EVENT_FATES)
    return describe_fates (event);
  if (event->fate == PV_FATE_MISSED)
    return g_strdup_printf (_ ("“%s” misses %s."), power, event->who);
  return g_strdup_printf (event->fate == PV_FATE_AFFECTED ? _ ("“%s” takes hold of %s.")
                                                          : _ ("“%s” has no effect on %s."),
                          power, event->who);
}

char *
pv_event_describe_defence (const PvEvent *event)
{
  GString *text = g_string_new (NULL);

  if (event->roll > 0)
    g_string_printf (text,
                     event->takes == PV_TAKES_NONE ? _ ("%s resists (%d).")
                                                   : _ ("%s fails to resist (%d)."),
                     event->who, event->roll);
  else if (event->takes == PV_TAKES_NONE)
    g_string_printf (text, _ ("No effect on %s."), event->who);
  else if (event->defence == NULL)
    g_string_printf (text,
                     event->takes == PV_TAKES_HALF ? _ ("%s takes half.") : _ ("%s takes double."),
                     event->who);
  if (event->defence != NULL)
    pv_text_take_sentence (text, pv_defence_describe (event->defence));
  return g_string_free (text, FALSE);
}

char *
pv_event_describe_save (const PvEvent *event)
{
  bool is_named = event->against > 0 && event->against <= PV_SAVE_DEATH + 1;
  const char *object = is_named ? pv_save_get_object (event->against - 1) : NULL;
  bool saved = event->roll >= event->needed;

  if (event->type == PV_EVENT_SAVES)
    return is_named ? g_strdup_printf (_ ("Saving throws made against %s: %d out of %d."), object,
                                       event->saves.made, event->saves.tried)
                    : g_strdup_printf (_ ("Saving throws made: %d out of %d."), event->saves.made,
                                       event->saves.tried);
  if (is_named)
    return g_strdup_printf (saved ? _ ("%s saves against %s (%d, needing %d).")
                                  : _ ("%s fails to save against %s (%d, needing %d)."),
                            event->who, object, event->roll, event->needed);
  return g_strdup_printf (saved ? _ ("%s saves (%d, needing %d).")
                                : _ ("%s fails to save (%d, needing %d)."),
                          event->who, event->roll, event->needed);
}

static char *
describe_drain (const PvEvent *event)
{
  GString *text = g_string_new (NULL);
  g_autofree char *level = g_strdup_printf ("%d", event->drain.level_left);

  g_string_printf (text,
                   ngettext ("%s is drained of %d level, down to level %s.",
                             "%s is drained of %d levels, down to level %s.", event->drain.levels),
                   event->who, event->drain.levels, *event->what != '\0' ? event->what : level);
  if (event->drain.hp_lost > 0)
    pv_text_take_sentence (text, g_strdup_printf (_ ("Maximum hit points fall by %d, to %d."),
                                                  event->drain.hp_lost, event->drain.hp_left));
  return g_string_free (text, FALSE);
}

static char *
describe_turning (const PvEvent *event)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("The d20 shows %d, for up to %d undead."), event->turning.roll,
                   event->turning.most);
  if (event->turning.beyond_most > 0)
    pv_text_take_sentence (
        text, g_strdup_printf (ngettext ("%d more is beyond that number, and holds its ground.",
                                         "%d more are beyond that number, and hold their ground.",
                                         event->turning.beyond_most),
                               event->turning.beyond_most));
  return g_string_free (text, FALSE);
}

char *
pv_event_describe_magic (const PvEvent *event, const char *condition)
{
  const char *who = event->who;
  int number = event->number;

  if (event->type == PV_EVENT_BLOCKED)
    return g_strdup_printf (_ ("“%s” shields %s from the blow (%d left)."), condition, who, number);
  if (event->type == PV_EVENT_TEMPORARY)
    return g_strdup_printf (
        ngettext ("%s has %d temporary hit point.", "%s has %d temporary hit points.", number), who,
        number);
  if (event->type == PV_EVENT_DRAINED)
    return describe_drain (event);
  if (event->type == PV_EVENT_TURNING)
    return describe_turning (event);
  if (event->type == PV_EVENT_DECLARED)
    return g_strdup_printf (_ ("%s declares “%s”."), who,
                            event->is_power ? pv_power_translate_name (event->what) : event->what);
  return g_strdup_printf (_ ("%s loses the spell “%s”."), who,
                          pv_power_translate_name (event->what));
}
