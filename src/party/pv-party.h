/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "engine/pv-command.h"
#include "fight/pv-tie.h"
#include "party/pv-clock.h"
#include "party/pv-ledger.h"

/* One of a party, between fights. A henchman is one whose sheet has a morale score. */
typedef struct
{
  PvSheet *sheet;          /* its hit points are those left, out of max_hp; "member" is its id */
  GArray *wounds;          /* of PvCondition, each holding a reference: what outlasts a fight */
  GPtrArray *former_names; /* the latest first: older encounters still know it by them */
  bool absent;
  bool dead;
  int drained; /* levels; the sheet's level and max_hp are those from before */
  struct
  {
    PvSpentUses *items;
    int count;
  } spent;                 /* of the powers whose uses are for a day */
  const PvOldClock *clock; /* (nullable): its party's */
} PvMember;

typedef struct
{
  char *name;
  GPtrArray *members; /* of PvMember; their names differ */
  PvOldClock clock;
  PvLedger ledger;
} PvParty;

extern const PvRecord pv_spent_record;

/* A fighter of the first level. Returns: (transfer full), as do the next two */
PvSheet *pv_member_new_sheet (const PvRuleset *ruleset, bool henchman);
PvMember *pv_member_new (const PvSheet *sheet);
PvMember *pv_member_new_from_fighter (const PvFighter *fighter);
void pv_member_free (PvMember *member);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PvMember, pv_member_free)

/* Copies @sheet, less its id, on the party's side. Hit points above 0 raise the dead. */
void pv_member_set_sheet (PvMember *member, const PvSheet *sheet);
void pv_member_rename (PvMember *member, const char *name);
/* Returns: PV_UNSET when they are unknown, or yet to be rolled */
int pv_member_get_hp (const PvMember *member);
void pv_member_set_hp (PvMember *member, int hp, int max_hp);
/* Returns: (transfer none) (nullable) */
const PvCondition *pv_member_find_wound (const PvMember *member, const char *id);
void pv_member_put_wound (PvMember *member, const PvCondition *wound);
void pv_member_remove_wound (PvMember *member, const char *id);
/* Whether @wound goes with it to the next fight. A timed one does only while its party's clock is
 * in use, since nothing else would end it. */
bool pv_member_bears (const PvMember *member, const PvCondition *wound);

/* What is left of it after any drain. */
int pv_member_get_max_hp (const PvMember *member);
/* Cuts its hit points to what is left. */
void pv_member_set_drained (PvMember *member, int drained);
int pv_member_get_spent (const PvMember *member, const char *id);
int pv_member_count_spent (const PvMember *member);
/* "Spent: Sleep, Magic missile ×2". Returns: (transfer full): NULL if nothing is */
char *pv_member_describe_spent (const PvMember *member);
bool pv_member_has_same_wear (const PvMember *a, const PvMember *b);
void pv_member_copy_wear (PvMember *member, const PvMember *from);

static inline const PvCondition *
pv_member_wound (const PvMember *member, guint index)
{
  return &g_array_index (member->wounds, PvCondition, index);
}

/* Returns: (transfer full) */
PvParty *pv_party_new (const char *name);
void pv_party_free (PvParty *party);
/* Returns: (transfer none) (nullable) */
PvMember *pv_party_find (const PvParty *party, const char *name);
/* Gives @sheet to the member named @name, or to a new one if there is none or @name is NULL. */
bool pv_party_put_sheet (PvParty *party, const char *name, const PvSheet *sheet, GError **error);
/* Gives @member (transfer full) an id of its own. */
void pv_party_add (PvParty *party, PvMember *member);

/* Whether @fighter could be one of a party: on its side, and not in a horde. */
bool pv_party_could_hold (const PvFight *fight, const PvFighter *fighter);

/* @index is its place in the file. A fault sticks to the document. Returns: (transfer full) */
PvParty *pv_party_read (const PvJson *json, int index);
void pv_party_write (const PvParty *party, PvJsonWriter *writer);
