/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fight/pv-condition-events.h"

#include <glib/gi18n.h>

/* What somebody who bears a built-in condition is said to be. */
static const struct
{
  const char *id;
  const char *words;
} states[] = {
  /* Translators: each of these follows "is" or "are". Where words agree, give the masculine, the
   * feminine, the masculine plural and the feminine plural, with | between them. */
  { "dazed", NC_ ("state", "dazed") },
  { "stunned", NC_ ("state", "stunned") },
  { "knocked-out", NC_ ("state", "knocked out") },
  { "arm-wound", NC_ ("state", "wounded in the arm") },
  { "leg-wound", NC_ ("state", "wounded in the leg") },
  { "arm-useless", NC_ ("state", "crippled in one arm") },
  { "leg-useless", NC_ ("state", "crippled in one leg") },
  { "prone", NC_ ("state", "on the ground") },
  { "open", NC_ ("state", "off guard") },
  { "exposed", NC_ ("state", "exposed") },
  { "blessed", NC_ ("state", "blessed") },
  { "blinded", NC_ ("state", "blinded") },
  { "slowed", NC_ ("state", "slowed") },
  { "invisible", NC_ ("state", "invisible") },
  { "unseen", NC_ ("state", "invisible") },
  { "vanished", NC_ ("state", "invisible") },
  { "hasted", NC_ ("state", "hasted") },
  { "held", NC_ ("state", "held") },
  { "asleep", NC_ ("state", "asleep") },
  { "bleeding", NC_ ("state", "bleeding") },
  { "regenerating", NC_ ("state", "regenerating") },
  { "at-peace", NC_ ("state", "at peace") },
  { "enlarged", NC_ ("state", "enlarged") },
  { "reduced", NC_ ("state", "reduced") },
  { "poisoned", NC_ ("state", "poisoned") },
  { "fleeing", NC_ ("state", "fleeing") },
  { "raging", NC_ ("state", "raging") },
  { "animal-form", NC_ ("state", "in animal form") },
  { "paralysed", NC_ ("state", "paralysed") },
  { "petrified", NC_ ("state", "turned to stone") },
  { "silenced", NC_ ("state", "silenced") },
  { "turned", NC_ ("state", "turned") },
  { "charmed", NC_ ("state", "charmed") },
  { "accursed", NC_ ("state", "cursed") },
  { "under-curse", NC_ ("state", "cursed") },
  { "commanded", NC_ ("state", "bound to obey") },
  { "warded-from-evil", NC_ ("state", "warded from evil") },
  { "entangled", NC_ ("state", "entangled") },
  { "outlined", NC_ ("state", "outlined in light") },
  { "aided", NC_ ("state", "aided") },
  { "acid-burn", NC_ ("state", "burning with acid") },
  { "blurred", NC_ ("state", "blurred") },
  { "enfeebled", NC_ ("state", "enfeebled") },
  { "nauseated", NC_ ("state", "nauseated") },
  { "webbed", NC_ ("state", "caught in the web") },
  { "confused", NC_ ("state", "confused") },
  { "shaken", NC_ ("state", "shaken") },
  { "sickened", NC_ ("state", "sickened") },
  { "weakened", NC_ ("state", "weakened") },
  { "diseased", NC_ ("state", "diseased") },
  { "rotting", NC_ ("state", "rotting") },
  { "squeezed", NC_ ("state", "being crushed") },
  { "hugged", NC_ ("state", "being crushed") },
  { "swallowed", NC_ ("state", "swallowed") },
  { "scared", NC_ ("state", "scared") },
  { "deafened", NC_ ("state", "deafened") },
  { "entranced", NC_ ("state", "entranced") },
  { "burning", NC_ ("state", "on fire") },
  { "polymorphed", NC_ ("state", "polymorphed") },
};

/* Those that have a verb of their own: for one bearer, and for several. */
static const struct
{
  const char *id;
  PvEventType type;
  const char *sentences[2];
} verbs[] = {
  { "fleeing", PV_EVENT_CONDITION, { N_ ("%s flees."), N_ ("%s flee.") } },
  { "escaped", PV_EVENT_CONDITION, { N_ ("%s gets away."), N_ ("%s get away.") } },
  { "escaped",
    PV_EVENT_RECOVERED,
    { N_ ("%s is back in the fight."), N_ ("%s are back in the fight.") } },
  { "surrendered", PV_EVENT_CONDITION, { N_ ("%s surrenders."), N_ ("%s surrender.") } },
  { "surrendered",
    PV_EVENT_RECOVERED,
    { N_ ("%s is back in the fight."), N_ ("%s are back in the fight.") } },
  { "asleep", PV_EVENT_CONDITION, { N_ ("%s falls asleep."), N_ ("%s fall asleep.") } },
  { "asleep", PV_EVENT_RECOVERED, { N_ ("%s wakes up."), N_ ("%s wake up.") } },
  { "prone", PV_EVENT_RECOVERED, { N_ ("%s gets up."), N_ ("%s get up.") } },
  { "knocked-out", PV_EVENT_RECOVERED, { N_ ("%s comes round."), N_ ("%s come round.") } },
};

/* Returns: (transfer full) (nullable) */
static char *
dup_state (const PvEvent *event)
{
  for (gsize i = 0; i < G_N_ELEMENTS (states) && event->condition->built_in; i++)
    if (g_str_equal (states[i].id, event->condition->id))
      {
        g_auto (GStrv) forms = g_strsplit (g_dpgettext2 (NULL, "state", states[i].words), "|", -1);
        guint form = (guint)event->feminine
                     + 2 * (event->noun == PV_NOUN_PLURAL || event->noun == PV_NOUN_LIST);

        return g_strdup (forms[form < g_strv_length (forms) ? form : 0]);
      }
  return NULL;
}

/* A user's own condition can be a noun or an adjective, as can a spell's. */
static char *
describe_by_name (const PvEvent *event, const char *length)
{
  const char *label = pv_condition_kind_get_label (event->condition);

  if (event->type == PV_EVENT_RECOVERED)
    return g_strdup_printf (_ ("“%s” no longer affects %s."), label, event->who);
  if (event->type == PV_EVENT_PASSED_OVER)
    return g_strdup_printf (_ ("“%s” keeps %s from acting."), label, event->who);
  if (event->number == 0)
    return g_strdup_printf (_ ("“%s” affects %s."), label, event->who);
  return g_strdup_printf (_ ("“%s” affects %s for %s."), label, event->who, length);
}

char *
pv_condition_event_describe (const PvEvent *event)
{
  bool several = event->noun == PV_NOUN_PLURAL || event->noun == PV_NOUN_LIST;
  g_autofree char *length = NULL;
  g_autofree char *state = NULL;

  if (event->condition == NULL)
    return g_strdup (event->who);
  for (gsize i = 0; i < G_N_ELEMENTS (verbs) && event->condition->built_in && event->number == 0;
       i++)
    if (verbs[i].type == event->type && g_str_equal (verbs[i].id, event->condition->id))
      {
        GString *sentence = g_string_new (_ (verbs[i].sentences[several]));

        g_string_replace (sentence, "%s", event->who, 1);
        return g_string_free (sentence, FALSE);
      }
  length = pv_rounds_describe (event->number);
  state = dup_state (event);
  if (state == NULL)
    return describe_by_name (event, length);
  if (event->type == PV_EVENT_RECOVERED)
    return g_strdup_printf (several ? _ ("%s are no longer %s.") : _ ("%s is no longer %s."),
                            event->who, state);
  if (event->type == PV_EVENT_PASSED_OVER)
    return g_strdup_printf (_ ("%s is %s, and loses the turn."), event->who, state);
  if (event->number == 0)
    return g_strdup_printf (several ? _ ("%s are %s.") : _ ("%s is %s."), event->who, state);
  return g_strdup_printf (several ? _ ("%s are %s for %s.") : _ ("%s is %s for %s."), event->who,
                          state, length);
}
