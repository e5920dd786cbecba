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

static PvArm
read_arm (const PvJson *json, char *english)
{
  g_autoptr (GStrvBuilder) folded = g_strv_builder_new ();
  g_autoptr (GString) joined = g_string_new (english);
  PvJson rate = pv_json_member (json, "rate_of_fire");
  PvJson tiers = pv_json_member (json, "specialist"), tier;
  PvArm arm = { english };

  for (const char *const *language = pv_built_in_list_languages (); *language != NULL; language++)
    {
      g_autofree char *name = pv_text_fold (pv_built_in_translate ("bestiary", english, *language));

      g_strv_builder_add (folded, name);
    }
  /* "Longsword" is as usual as "long sword". */
  if (g_string_replace (joined, " ", "", 0) > 0)
    g_strv_builder_add (folded, joined->str);
  arm.folded = g_strv_builder_end (folded);
  pv_field_rate.read (NULL, &arm.rate_of_fire, &rate, NULL);
  PV_JSON_FOR_EACH (tier, &tiers, PV_N_TIERS)
    pv_field_rate.read (NULL, &arm.specialist[tier.index], &tier, NULL);
  return arm;
}

static gpointer
load (gpointer unused)
{
  PvJsonDocument *document = pv_built_in_open ("bestiary/armoury.json");
  PvJson root = pv_json_root (document), item;
  PvJson weapons = pv_json_member (&root, "weapons"), armours = pv_json_member (&root, "armour");
  PvArmoury *self = g_new0 (PvArmoury, 1);

  self->weapons = g_new0 (PvWeapon, pv_json_length (&weapons, PV_MAX_ROWS));
  self->arms = g_new0 (PvArm, pv_json_length (&weapons, PV_MAX_ROWS));
  PV_JSON_FOR_EACH (item, &weapons, PV_MAX_ROWS)
    {
      PvWeapon *weapon = &self->weapons[self->n_weapons++];

      *weapon = pv_weapon_default ();
      pv_record_read (&pv_weapon_record, weapon, &item, &(PvDialect){ 0 });
      self->arms[item.index] = read_arm (&item, weapon->name);
      weapon->name = translate (weapon->name);
    }
  self->armours = g_new0 (PvArmour, pv_json_length (&armours, PV_MAX_ROWS));
  PV_JSON_FOR_EACH (item, &armours, PV_MAX_ROWS)
    self->armours[self->n_armours++] = (PvArmour){
      translate (pv_json_name (&item, "name")),
      g_strdup (pv_json_name (&item, "name")),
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

const PvArm *
pv_armoury_recognise_arm (const char *name)
{
  const PvArmoury *armoury = pv_armoury_get ();
  g_autofree char *folded = pv_text_fold (name);
  const PvArm *best = NULL;
  gsize longest = 0;

  for (const PvArm *arm = armoury->arms; arm < armoury->arms + armoury->n_weapons; arm++)
    for (char **known = arm->folded; *known != NULL; known++)
      if (strlen (*known) > longest && pv_text_match (folded, *known) >= 2)
        {
          longest = strlen (*known);
          best = arm;
        }
  return best;
}

const PvWeapon *
pv_armoury_recognise (const char *name)
{
  const PvArm *arm = pv_armoury_recognise_arm (name);

  return arm != NULL ? &pv_armoury_get ()->weapons[arm - pv_armoury_get ()->arms] : NULL;
}
