/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/pv-own-book.h"
#include "rules/pv-power.h"
#include "rules/pv-table.h"
#include "storage/pv-user-file.h"

#define PV_TYPE_USER_RULES (pv_user_rules_get_type ())

/* The user's own tables, conditions, powers and items. Signals: "table-edited" (the old PvTable,
 * the new one), which an undo gives too, and then "changed". */
G_DECLARE_FINAL_TYPE (PvUserRules, pv_user_rules, PV, USER_RULES, GObject)

/* Returns: (transfer full) */
PvUserRules *pv_user_rules_new (const char *path);
/* Returns: (transfer none) */
PvUserFile *pv_user_rules_get_file (PvUserRules *self);

/* Returns: (transfer none): of PvTable, and of PvConditionKind */
const GPtrArray *pv_user_rules_get_tables (PvUserRules *self);
const GPtrArray *pv_user_rules_get_conditions (PvUserRules *self);
/* Their ids differ from those of the book. Returns: (transfer none): until the next change */
const PvPowers *pv_user_rules_get_powers (PvUserRules *self);

const PvBelongings *pv_user_rules_get_items (PvUserRules *self);
PvOwnBook pv_user_rules_get_book (PvUserRules *self);

/* Brings the unvaried powers and items of @sheet up to date. Returns: the members that changed */
PvFields pv_user_rules_update_sheet (PvUserRules *self, PvSheet *sheet);

/* The user's tables are known by name, so that a file's copy of one stands for it. */
bool pv_user_rules_is_same_table (const PvTable *a, const PvTable *b);
/* Returns: (transfer none) (nullable): the user's table that @table stands for */
const PvTable *pv_user_rules_find_table (PvUserRules *self, const PvTable *table);

/* Each puts the new one in place of the old, and saves. Either may be NULL, to add or to remove.
 * On failure nothing changes. @table is given a name that no other has. @what: (nullable): a
 * sentence for undo, where there is more to say than that the table was edited */
bool pv_user_rules_replace_table (PvUserRules *self, const PvTable *old, PvTable *table,
                                  const char *what, GError **error);
bool pv_user_rules_replace_condition (PvUserRules *self, const PvConditionKind *old,
                                      const PvConditionKind *kind, GError **error);
/* @old: (nullable): an id. A new @power is given an id that no other has. */
bool pv_user_rules_replace_power (PvUserRules *self, const char *old, PvPower *power,
                                  GError **error);

/* The same. */
bool pv_user_rules_replace_item (PvUserRules *self, const char *old, PvItem *item, GError **error);
