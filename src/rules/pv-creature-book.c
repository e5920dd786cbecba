/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The built-in creatures. They are written in English, and translated as any other text is. */

#include "rules/pv-creature-book.h"
#include "base/pv-built-in.h"
#include "base/pv-limits.h"

static gpointer
load (gpointer unused)
{
  static const char *const files[] = { "bestiary/animals.json",   "bestiary/dragons.json",
                                       "bestiary/humanoids.json", "bestiary/humans.json",
                                       "bestiary/monsters.json",  "bestiary/undead.json" };
  GPtrArray *creatures = g_ptr_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      PvJsonDocument *document = pv_built_in_open (files[i]);
      PvJson list = pv_json_root (document), item;

      PV_JSON_FOR_EACH (item, &list, PV_MAX_IMPORTED)
        g_ptr_array_add (creatures, pv_creature_read (&item));
      pv_built_in_close (document);
    }
  return creatures;
}

const GPtrArray *
pv_creature_list_built_in (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load, NULL);
}

static bool
has_id (const PvCreature *creature, const char *id)
{
  const char *name = creature->name;

  for (; *name != '\0' && *id == (*name == ' ' ? '-' : g_ascii_tolower (*name)); name++)
    id++;
  return *name == '\0' && *id == '\0';
}

const PvCreature *
pv_creature_find_built_in (const char *id)
{
  const GPtrArray *creatures = pv_creature_list_built_in ();

  for (guint i = 0; i < creatures->len; i++)
    if (has_id (creatures->pdata[i], id))
      return creatures->pdata[i];
  return NULL;
}

static void
translate (char **text, const char *context, const char *language)
{
  if (*text != NULL)
    pv_sheet_set_text (text, pv_built_in_translate (context, *text, language));
}

PvCreature *
pv_creature_translate (const PvCreature *self, const char *language)
{
  PvCreature *copy = pv_creature_copy (self);

  translate (&copy->name, "bestiary", language);
  translate (&copy->plural, "plural", language);
  translate (&copy->special, "bestiary", language);
  translate (&copy->notes, "bestiary", language);
  for (guint i = 0; i < copy->attacks->len; i++)
    translate (&pv_creature_attack (copy, i)->name, "bestiary", language);
  return copy;
}

PvSheet *
pv_creature_to_local_sheet (const PvCreature *self, const PvRuleset *ruleset)
{
  g_autoptr (PvCreature) local = pv_creature_translate (self, pv_built_in_get_language ());

  return pv_creature_to_sheet (local, ruleset, NULL);
}
