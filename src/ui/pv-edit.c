/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/pv-edit.h"

const PvFighter *
pv_edit_get_face (const PvFight *fight, const PvEntry *entry)
{
  PV_FOR_EACH_MEMBER (member, fight, entry)
    if (pv_fighter_is_able (member))
      return member;
  return pv_fight_get_lead (fight, entry);
}

PvSheet *
pv_edit_dup_sheet (const PvFight *fight, const PvEntry *entry, const PvFighter *one)
{
  const PvFighter *face = one != NULL ? one : pv_edit_get_face (fight, entry);
  PvSheet *sheet = pv_fighter_dup_sheet (face);

  pv_sheet_set_text (&sheet->name, one != NULL ? one->name : entry->name);
  sheet->band = pv_fighter_get_band (face);
  if ((one != NULL || !entry->is_horde) && pv_fighter_knows_hp (face))
    {
      pv_sheet_set_hp (sheet, face->hp);
      sheet->max_hp = face->max_hp;
    }
  return sheet;
}

/* Only what was changed is sent, so that the members of a horde keep what sets them apart. */
PvCommand
pv_edit_compose (const PvSheet *before, const PvSheet *after)
{
  PvCommand command = { PV_COMMAND_EDIT, .force = true,
                        .edit = { after, pv_sheet_compare (before, after) } };

  if (command.edit.fields & PV_FIELD_BIT (PV_FIELD_HP))
    command.edit.fields |= PV_FIELD_BIT (PV_FIELD_MAX_HP);
  return command;
}
