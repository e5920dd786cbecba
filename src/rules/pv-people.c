/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pv-people.h"

#include "base/pv-built-in.h"
#include "rules/pv-rules-enums.h"

#define FIELD(key, type) PV_FIELD (PvPeopleGifts, #key, key, type)

static const PvField fields[] = {
  { FIELD (people, pv_field_enum), .get_type = pv_people_get_type, .required = true },
  { FIELD (tags, pv_field_tags) },
  { FIELD (defences, pv_field_list), .max = PV_MAX_PEOPLE_DEFENCES, .record = &pv_defence_record },
  { FIELD (hardy, pv_field_tags) },
  { FIELD (foes, pv_field_tags) },
  { FIELD (weapons, pv_field_names), .max = PV_MAX_WEAPONS },
  { PV_FIELD (PvPeopleGifts, "skills", talents, pv_field_talents), .min = -PV_MAX_PERCENT },
  { NULL },
};

static const PvRecord record = { "people", sizeof (PvPeopleGifts), fields };

static gpointer
load (gpointer unused)
{
  static PvPeopleGifts all[PV_PEOPLE_HALFLING + 1];
  PvJsonDocument *document = pv_built_in_open ("rules/peoples.json");
  PvJson list = pv_json_root (document), item;

  PV_JSON_FOR_EACH (item, &list, G_N_ELEMENTS (all))
    {
      PvPeopleGifts gifts = { 0 };

      pv_record_read (&record, &gifts, &item, &(PvDialect){ 0 });
      all[gifts.people] = gifts;
    }
  pv_built_in_close (document);
  return all;
}

const PvPeopleGifts *
pv_people_get_gifts (PvPeople people)
{
  static GOnce once = G_ONCE_INIT;

  return (const PvPeopleGifts *)g_once (&once, load, NULL) + people;
}

PvPeople
pv_people_of (const PvSheet *sheet)
{
  for (PvPeople other = PV_PEOPLE_ELF;
       sheet->people == PV_PEOPLE_HUMAN && other <= PV_PEOPLE_HALFLING; other++)
    if (pv_tags_meet (&pv_people_get_gifts (other)->tags, &sheet->tags))
      return other;
  return sheet->people;
}
