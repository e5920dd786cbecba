/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "party/pv-ledger.h"

#include "rules/pv-sheet.h"

static const PvField share_fields[] = {
  { PV_FIELD (PvOldShare, "member", member, pv_field_name), .required = true },
  { PV_FIELD (PvOldShare, "name", name, pv_field_name), .required = true },
  { PV_FIELD (PvOldShare, "experience", experience, pv_field_number), 0, PV_MAX_EXPERIENCE },
  { NULL },
};
const PvRecord pv_share_record = { "share", sizeof (PvOldShare), share_fields };

static const PvField award_fields[] = {
  { PV_FIELD (PvOldAward, "date", date, pv_field_name), .required = true },
  { PV_FIELD (PvOldAward, "encounter", encounter, pv_field_name), .required = true },
  { PV_FIELD (PvOldAward, "shares", shares, pv_field_list), .max = PV_MAX_COMBATANTS,
    .record = &pv_share_record },
  { PV_FIELD (PvOldAward, "id", id, pv_field_name) },
  { NULL },
};
const PvRecord pv_award_record = { "award", sizeof (PvOldAward), award_fields };
