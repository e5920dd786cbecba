/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "encounter/pv-preview-text.h"

char *
pv_preview_describe_fault (const PvPreview *preview, const PvDiceSource *source)
{
  g_autoptr (GError) error = NULL;

  if (preview->applies)
    return NULL;
  if (source->status == PV_DICE_FINE)
    return pv_refusal_describe (preview->outcome.refusal);
  pv_dice_source_explain (source, &error);
  return g_strdup (error->message);
}

char *
pv_preview_describe_events (const PvPreview *preview)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < preview->n_events; i++)
    if (!preview->events[i].minor)
      {
        g_autofree char *sentence = pv_event_describe (&preview->events[i]);
        g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", sentence);
      }
  return g_string_free (text, FALSE);
}
