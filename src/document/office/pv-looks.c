/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "document/office/pv-looks.h"

#include "document/pv-pattern.h"

#define LONGEST_LINEAGE 16

static void
look_free (gpointer look)
{
  g_free (((PvLook *)look)->parent);
  g_free (look);
}

GHashTable *
pv_looks_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, look_free);
}

PvLook *
pv_looks_add (GHashTable *looks, const char *name, const char *title)
{
  static PvPattern heading = { "^(?:(?:heading|titre)(?: |_20_)?([1-9])|title|titre)$" };
  static PvPattern boxed = { "quot|citation|box|aloud|encadr|callout" };
  g_autoptr (GMatchInfo) match = title != NULL ? pv_pattern_match (&heading, title) : NULL;
  PvLook *look = g_new0 (PvLook, 1);

  look->heading = match != NULL ? MAX (pv_match_int (match, 1), 1) : 0;
  look->boxed = title != NULL && pv_pattern_test (&boxed, title) ? PV_YES : PV_UNSAID;
  g_hash_table_replace (looks, g_strdup (name), look);
  return look;
}

static PvLook
overrule (PvLook under, const PvLook *over)
{
  return (PvLook){ over->bold != PV_UNSAID ? over->bold : under.bold,
                   over->italic != PV_UNSAID ? over->italic : under.italic,
                   over->hidden != PV_UNSAID ? over->hidden : under.hidden,
                   over->raised != PV_UNSAID ? over->raised : under.raised,
                   over->boxed != PV_UNSAID ? over->boxed : under.boxed,
                   over->heading != 0 ? over->heading : under.heading,
                   over->list != 0 ? over->list : under.list };
}

PvLook
pv_looks_apply (GHashTable *looks, const char *name, PvLook outer)
{
  PvLook own = { 0 };
  const PvLook *look;

  for (int i = 0; i < LONGEST_LINEAGE && name != NULL; i++, name = look->parent)
    {
      if ((look = g_hash_table_lookup (looks, name)) == NULL)
        break;
      own = overrule (*look, &own);
    }
  return overrule (outer, &own);
}

void
pv_look_begin (const PvLook *self, PvBuilder *builder)
{
  if (self->heading > 0)
    pv_builder_begin (builder, PV_NODE_HEADING, MIN (self->heading, 6));
  else
    pv_builder_begin (builder, self->boxed == PV_YES ? PV_NODE_BOX : PV_NODE_PARAGRAPH, 0);
}

void
pv_look_end (PvBuilder *builder)
{
  bool is_empty = builder->text->len == 0;

  pv_builder_begin (builder, PV_NODE_PARAGRAPH, 0);
  builder->next.after_gap |= is_empty;
}

void
pv_look_append (const PvLook *self, PvBuilder *builder, const char *text)
{
  builder->style =
      (self->bold == PV_YES ? PV_STYLE_BOLD : 0) | (self->italic == PV_YES ? PV_STYLE_ITALIC : 0);
  builder->raised = self->raised == PV_YES;
  if (self->hidden != PV_YES)
    pv_builder_append (builder, text, -1);
}
