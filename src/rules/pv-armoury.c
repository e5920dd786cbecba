/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pv-armoury.h"

#include "base/pv-built-in.h"
#include "base/pv-text.h"
#include "rules/pv-rules-enums.h"

static char *
translate (const char *english)
{
  return g_strdup (pv_built_in_translate ("bestiary", english, pv_built_in_get_language ()));
}

static gpointer
load (gpointer unused)
{
  PvJsonDocument *document = pv_built_in_open ("bestiary/armoury.json");
  PvJson root = pv_json_root (document), item;
  PvJson weapons = pv_json_member (&root, "weapons"), armours = pv_json_member (&root, "armour");
  PvArmoury *self = g_new0 (PvArmoury, 1);

  self->weapons = g_new0 (PvWeapon, pv_json_length (&weapons, PV_MAX_ROWS));
  self->english = g_new0 (char *, pv_json_length (&weapons, PV_MAX_ROWS) + 1);
  PV_JSON_FOR_EACH (item, &weapons, PV_MAX_ROWS)
    {
      PvWeapon *weapon = &self->weapons[self->n_weapons++];

      *weapon = pv_weapon_default ();
      pv_record_read (&pv_weapon_record, weapon, &item, &(PvDialect){ 0 });
      self->english[item.index] = weapon->name;
      weapon->name = translate (weapon->name);
    }
  self->armours = g_new0 (PvArmour, pv_json_length (&armours, PV_MAX_ROWS));
  PV_JSON_FOR_EACH (item, &armours, PV_MAX_ROWS)
    self->armours[self->n_armours++] = (PvArmour){
      translate (pv_json_name (&item, "name")),
      pv_json_number (&item, "protection", 0),
      pv_json_enum (&item, "encumbrance", PV_TYPE_ENCUMBRANCE, PV_ENCUMBRANCE_LIGHT),
      pv_json_bool (&item, "shield", false),
    };
  pv_built_in_close (document);
  return self;
}

const PvArmoury *
pv_armoury_get (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load, NULL);
}

void
pv_armour_put_on (const PvArmour *armour, PvSheet *sheet)
{
  sheet->armour = armour->protection + (armour->is_shield ? sheet->armour : 0);
  sheet->armour_class = PV_UNSET;
  if (!armour->is_shield)
    sheet->encumbrance = armour->encumbrance;
}

const PvWeapon *
pv_armoury_recognise (const char *name)
{
  const PvArmoury *armoury = pv_armoury_get ();
  g_autofree char *folded = pv_text_fold (name);
  const PvWeapon *best = NULL;
  gsize longest = 0;

  for (const char *const *language = pv_built_in_list_languages (); *language != NULL; language++)
    for (int i = 0; i < armoury->n_weapons; i++)
      {
        g_autofree char *known =
            pv_text_fold (pv_built_in_translate ("bestiary", armoury->english[i], *language));

        if (strlen (known) > longest && pv_text_match (folded, known) >= 2)
          {
            longest = strlen (known);
            best = &armoury->weapons[i];
          }
      }
  return best;
}
