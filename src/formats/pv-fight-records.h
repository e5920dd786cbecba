/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Private to this room: the parts of a .paravent file. */

#include "fight/pv-event.h"

#define PV_LOG_FORMAT "paravent-log"
#define PV_LOG_VERSION 1

/* The context of their records. A file refers to combatants by name. */
typedef struct
{
  PvDialect dialect;
  const PvFight *fight;

  /* For reading. */
  PvFight *growing;    /* the same fight */
  GHashTable *entries; /* name → PvId, as is the next */
  GHashTable *fighters;
  GArray *models; /* fighters that have only a sheet */

  /* For writing. */
  GHashTable *sheets;  /* PvSheet → its place */
  GHashTable *numbers; /* (nullable): the bytes of a PvCondition → its place in the next */

  GArray *borne; /* PvCondition: those that combatants share, in a crowded file */
} PvFileContext;

extern const PvRecord pv_entry_record, pv_combatant_record, pv_borne_record, pv_timer_record,
    pv_event_record;

/* Returns: 0 when the member is absent */
PvId pv_file_read_reference (GHashTable *ids, const PvJson *json, const char *key);
PvCondition pv_file_read_borne (const PvJson *json, const PvFileContext *file);
void pv_file_write_borne (const PvCondition *condition, PvJsonWriter *writer,
                          const PvFileContext *file);

/* Types that several of the records have: a name and a condition that the pool keeps; a PvId. */
extern const PvFieldType pv_field_kept_name, pv_field_kept_condition, pv_field_fighter;
