/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "party/pv-party.h"

#include "base/pv-error.h"

#include <glib/gi18n.h>

#define MOST_FORMER_NAMES 8
#define PASSING_TRAITS                                                                             \
  (PV_TRAIT_OUT | PV_TRAIT_FLEEING | PV_TRAIT_RAGING | PV_TRAIT_ANIMAL_FORM                        \
   | PV_TRAIT_ENDS_ON_DAMAGE | PV_TRAIT_ENDS_ON_RISING | PV_TRAITS_OF_OPENINGS)

/* A sheet is the same in both games; the file writes it with ascending figures. */
#define NOTATION (&pv_ruleset_osr)

static const PvField spent_fields[] = {
  { PV_FIELD (PvSpentUses, "power", id, pv_field_name), .required = true },
  { PV_FIELD (PvSpentUses, "uses", count, pv_field_number), 1, PV_MAX_USES, .required = true },
  { NULL },
};
const PvRecord pv_spent_record = { "spent", sizeof (PvSpentUses), spent_fields };

static const PvField state_fields[] = {
  { PV_FIELD (PvMember, "drained", drained, pv_field_number), 0, PV_MAX_NUMBER },
  { PV_FIELD (PvMember, "spent", spent, pv_field_list), .max = PV_MAX_OWNED_POWERS,
    .record = &pv_spent_record },
  { NULL },
};
static const PvRecord state_record = { "member", sizeof (PvMember), state_fields };

static const PvField campaign_fields[] = {
  { PV_FIELD (PvParty, "clock", clock, pv_field_object), .record = &pv_old_clock_record },
  { PV_FIELD (PvParty, "ledger", ledger, pv_field_list), .max = PV_MAX_NUMBER,
    .record = &pv_award_record },
  { NULL },
};
static const PvRecord campaign_record = { "party", sizeof (PvParty), campaign_fields };

static void
clear_wound (gpointer wound)
{
  pv_condition_kind_unref (((PvCondition *)wound)->kind);
}

PvMember *
pv_member_new (const PvSheet *sheet)
{
  PvMember *member = g_new0 (PvMember, 1);

  member->wounds = g_array_new (FALSE, FALSE, sizeof (PvCondition));
  g_array_set_clear_func (member->wounds, clear_wound);
  member->former_names = g_ptr_array_new_with_free_func (g_free);
  pv_member_set_sheet (member, sheet);
  return member;
}

PvSheet *
pv_member_new_sheet (const PvRuleset *ruleset, bool henchman)
{
  PvSheet *sheet = pv_sheet_new (henchman ? _ ("Henchman") : _ ("Hero"));

  pv_sheet_set_text (&sheet->side, PV_SIDE_PARTY);
  sheet->class = PV_CLASS_FIGHTER;
  sheet->level = 1;
  sheet->morale = henchman ? ruleset->default_morale : PV_UNSET;
  return sheet;
}

/* A lasting wound, a timed condition, or a harm with no duration that a night does not end. Of the
 * user's own conditions, that is any whose figures do not say otherwise. */
static bool
outlasts_fight (const PvCondition *condition)
{
  static const char *const lingering[] = { "poisoned", "blinded", "bleeding", NULL };
  const PvConditionKind *kind = condition->kind;

  if (kind->traits & PV_TRAIT_LASTING)
    return true;
  if (kind->ladder > 0 || (kind->traits & PASSING_TRAITS))
    return false;
  if (condition->rounds > 0)
    return true;
  if (pv_condition_kind_find (kind->id, NULL) != NULL)
    return g_strv_contains (lingering, kind->id);
  return !pv_condition_kind_only_helps (kind);
}

PvMember *
pv_member_new_from_fighter (const PvFighter *fighter)
{
  PvMember *member = pv_member_new (fighter->sheet);

  pv_sheet_set_text (&member->sheet->name, fighter->name);
  member->sheet->arrives = 0;
  member->dead = fighter->status == PV_STATUS_DEAD;
  if (pv_fighter_knows_hp (fighter))
    pv_member_set_hp (member, fighter->hp, fighter->max_hp + fighter->drained_hp);
  member->drained = fighter->drained;
  for (int i = 0; i < fighter->figures->n_powers; i++)
    if (fighter->used[i] > 0 && fighter->figures->powers[i]->per == PV_PER_DAY
        && pv_power_get_uses (fighter->figures->powers[i]) != PV_NO_LIMIT)
      pv_items_append (&member->spent, &pv_spent_record,
                       &(PvSpentUses){ fighter->figures->powers[i]->id, fighter->used[i] });
  for (int i = 0; i < fighter->n_conditions; i++)
    if (outlasts_fight (&fighter->conditions[i]))
      pv_member_put_wound (member, &fighter->conditions[i]);
  return member;
}

void
pv_member_free (PvMember *member)
{
  pv_sheet_free (member->sheet);
  pv_record_clear (&state_record, member);
  g_array_unref (member->wounds);
  g_ptr_array_unref (member->former_names);
  g_free (member);
}

int
pv_member_get_hp (const PvMember *member)
{
  const PvHitPoints *hp = &member->sheet->hp;

  return hp->kind == PV_HP_GIVEN && hp->dice.n_terms == 0 ? hp->dice.bonus : PV_UNSET;
}

void
pv_member_set_hp (PvMember *member, int hp, int max_hp)
{
  member->sheet->max_hp = MAX (max_hp, 1);
  pv_sheet_set_hp (member->sheet, CLAMP (hp, -PV_MAX_NUMBER, member->sheet->max_hp));
  member->dead = member->dead && hp <= 0;
}

void
pv_member_rename (PvMember *member, const char *name)
{
  GPtrArray *former = member->former_names;
  guint index;

  if (g_str_equal (member->sheet->name, name))
    return;
  if (g_ptr_array_find_with_equal_func (former, name, g_str_equal, &index))
    g_ptr_array_remove_index (former, index);
  g_ptr_array_insert (former, 0, g_strdup (member->sheet->name));
  g_ptr_array_set_size (former, (int)MIN (former->len, MOST_FORMER_NAMES));
  pv_sheet_set_text (&member->sheet->name, name);
}

/* Uses of a power that is gone, or past those that it now has, are no longer spent. */
static void
trim_spent (PvMember *member)
{
  PvFigures figures = pv_ruleset_derive (NOTATION, member->sheet);

  for (int i = member->spent.count - 1; i >= 0; i--)
    {
      PvSpentUses *spent = &member->spent.items[i];
      int uses = 0;

      for (int power = 0; power < figures.n_powers; power++)
        if (g_str_equal (figures.powers[power]->id, spent->id)
            && figures.powers[power]->per == PV_PER_DAY)
          uses = pv_power_get_uses (figures.powers[power]);
      spent->count = MIN (spent->count, uses);
      if (spent->count <= 0)
        pv_items_remove (&member->spent, &pv_spent_record, i);
    }
}

void
pv_member_set_sheet (PvMember *member, const PvSheet *sheet)
{
  g_autoptr (PvSheet) before = member->sheet;
  int hp;

  if (before != NULL)
    pv_member_rename (member, sheet->name);
  member->sheet = pv_sheet_copy (sheet);
  pv_sheet_set_text (&member->sheet->side, PV_SIDE_PARTY);
  if (before != NULL)
    pv_sheet_set_text (&member->sheet->member, before->member);
  hp = pv_member_get_hp (member);
  if (hp != PV_UNSET)
    pv_member_set_hp (member, hp, sheet->max_hp != PV_UNSET ? sheet->max_hp : hp);
  else if (sheet->hp.kind == PV_HP_ROLLED && sheet->max_hp != PV_UNSET)
    pv_member_set_hp (member, sheet->max_hp, sheet->max_hp);
  if (member->spent.count > 0)
    trim_spent (member);
}

const PvCondition *
pv_member_find_wound (const PvMember *member, const char *id)
{
  for (guint i = 0; i < member->wounds->len; i++)
    if (g_str_equal (pv_member_wound (member, i)->kind->id, id))
      return pv_member_wound (member, i);
  return NULL;
}

void
pv_member_remove_wound (PvMember *member, const char *id)
{
  const PvCondition *wound = pv_member_find_wound (member, id);

  if (wound != NULL)
    g_array_remove_index (member->wounds, (guint)(wound - pv_member_wound (member, 0)));
}

void
pv_member_put_wound (PvMember *member, const PvCondition *wound)
{
  PvCondition kept = { wound->kind, wound->rounds, .charges = wound->charges,
                       .secret = wound->secret };

  pv_member_remove_wound (member, kept.kind->id);
  if (member->wounds->len == PV_MAX_CONDITIONS)
    return;
  pv_condition_kind_ref (kept.kind);
  g_array_append_val (member->wounds, kept);
}

bool
pv_member_bears (const PvMember *member, const PvCondition *wound)
{
  return wound->rounds == 0 || (wound->kind->traits & PV_TRAIT_LASTING)
         || (member->clock != NULL && member->clock->in_use);
}

int
pv_member_get_max_hp (const PvMember *member)
{
  int most = member->sheet->max_hp;

  for (int lost = 0; lost < member->drained && most > 0; lost++)
    {
      int level = pv_sheet_get_drained_hit_dice (member->sheet, lost).count;

      if (level == 0)
        break;
      most -= pv_drain_get_share (most, level);
    }
  return most;
}

void
pv_member_set_drained (PvMember *member, int drained)
{
  member->drained = drained;
  if (pv_member_get_hp (member) != PV_UNSET)
    pv_sheet_set_hp (member->sheet, MIN (pv_member_get_hp (member), pv_member_get_max_hp (member)));
}

int
pv_member_get_spent (const PvMember *member, const char *id)
{
  for (int i = 0; i < member->spent.count; i++)
    if (g_str_equal (member->spent.items[i].id, id))
      return member->spent.items[i].count;
  return 0;
}

int
pv_member_count_spent (const PvMember *member)
{
  int count = 0;

  for (int i = 0; i < member->spent.count; i++)
    count += member->spent.items[i].count;
  return count;
}

char *
pv_member_describe_spent (const PvMember *member)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (int i = 0; i < member->spent.count; i++)
    {
      const PvSpentUses *spent = &member->spent.items[i];
      const PvPower *power = pv_powers_find (&member->sheet->powers, spent->id);

      /* A class's gift is on no sheet. */
      power = power != NULL ? power : pv_book_find (spent->id);
      g_string_append (names, i > 0 ? ", " : "");
      g_string_append (names, power != NULL ? pv_power_get_label (power) : spent->id);
      if (spent->count > 1)
        g_string_append_printf (names, "\u00a0×%d", spent->count);
    }
  return names->len > 0 ? g_strdup_printf (_ ("Spent: %s"), names->str) : NULL;
}

bool
pv_member_has_same_wear (const PvMember *a, const PvMember *b)
{
  for (int i = 0; i < a->spent.count; i++)
    if (pv_member_get_spent (b, a->spent.items[i].id) != a->spent.items[i].count)
      return false;
  return a->drained == b->drained && a->spent.count == b->spent.count;
}

void
pv_member_copy_wear (PvMember *member, const PvMember *from)
{
  pv_record_clear (&state_record, member);
  pv_record_assign (&state_record, member, from, ~(PvFields)0);
  pv_record_own (&state_record, member);
}

PvParty *
pv_party_new (const char *name)
{
  PvParty *party = g_new (PvParty, 1);

  *party =
      (PvParty){ g_strdup (name), g_ptr_array_new_with_free_func ((GDestroyNotify)pv_member_free) };
  return party;
}

void
pv_party_free (PvParty *party)
{
  pv_record_clear (&campaign_record, party);
  g_free (party->name);
  g_ptr_array_unref (party->members);
  g_free (party);
}

PvMember *
pv_party_find (const PvParty *party, const char *name)
{
  for (guint i = 0; i < party->members->len; i++)
    if (g_strcmp0 (((PvMember *)party->members->pdata[i])->sheet->name, name) == 0)
      return party->members->pdata[i];
  return NULL;
}

bool
pv_party_could_hold (const PvFight *fight, const PvFighter *fighter)
{
  return fighter->figures->in_party && !pv_fight_get_entry_of (fight, fighter)->is_horde;
}

void
pv_party_add (PvParty *party, PvMember *member)
{
  g_free (member->sheet->member);
  member->sheet->member = g_uuid_string_random ();
  member->clock = &party->clock;
  g_ptr_array_add (party->members, member);
}

bool
pv_party_put_sheet (PvParty *party, const char *name, const PvSheet *sheet, GError **error)
{
  PvMember *member = pv_party_find (party, name);
  const PvMember *namesake = pv_party_find (party, sheet->name);

  if (namesake != NULL && namesake != member)
    {
      g_set_error (error, PV_ERROR, PV_ERROR_INVALID,
                   _ ("The party already has someone named “%s”."), sheet->name);
      return false;
    }
  if (member != NULL)
    pv_member_set_sheet (member, sheet);
  else
    pv_party_add (party, pv_member_new (sheet));
  return true;
}

static PvMember *
read_member (const PvJson *json)
{
  PvJson written = pv_json_member (json, "sheet");
  PvJson wounds = pv_json_member (json, "wounds");
  PvJson former = pv_json_member (json, "former_names");
  g_autoptr (PvSheet) sheet = pv_sheet_new_from_json (&written, NOTATION);
  PvMember *member = pv_member_new (sheet);
  PvJson item;

  pv_record_update (&state_record, member, json, NULL);
  member->absent = pv_json_bool (json, "absent", false);
  member->dead = pv_json_bool (json, "dead", false);
  PV_JSON_FOR_EACH (item, &former, MOST_FORMER_NAMES)
    if (pv_json_name (&item, NULL) != NULL)
      g_ptr_array_add (member->former_names, g_strdup (pv_json_name (&item, NULL)));
  PV_JSON_FOR_EACH (item, &wounds, PV_MAX_CONDITIONS)
    {
      PvCondition wound = { pv_condition_kind_read (&item, "condition", NULL),
                            pv_json_int (&item, "rounds", 0, PV_MAX_NUMBER, 0),
                            .charges = pv_json_int (&item, "charges", 0, PV_MAX_CHARGES, 0),
                            .secret = pv_json_bool (&item, "secret", false) };

      if (!pv_json_require (&item, "condition") || wound.kind == NULL)
        break;
      pv_member_put_wound (member, &wound);
      clear_wound (&wound);
    }
  return member;
}

/* A member of a version 1 file has the same id at each launch, until a write records it. */
static char *
derive_id (int index, const PvParty *party, const PvMember *member)
{
  g_autofree char *place = g_strdup_printf ("%d\n%s\n%s", index, party->name, member->sheet->name);

  return g_compute_checksum_for_string (G_CHECKSUM_MD5, place, -1);
}

PvParty *
pv_party_read (const PvJson *json, int index)
{
  PvParty *party = pv_party_new (pv_json_name (json, "name"));
  PvJson members = pv_json_member (json, "members");
  PvJson item;

  pv_json_require (json, "name");
  pv_record_update (&campaign_record, party, json, NULL);
  PV_JSON_FOR_EACH (item, &members, PV_MAX_COMBATANTS)
    {
      PvMember *member = read_member (&item);

      if (pv_party_find (party, member->sheet->name) != NULL)
        pv_json_fail (&item, "sheet", _ ("another creature has this name"));
      if (member->sheet->member == NULL && pv_json_ok (&item))
        member->sheet->member = derive_id (index, party, member);
      member->clock = &party->clock;
      g_ptr_array_add (party->members, member);
    }
  return party;
}

static void
write_member (const PvMember *member, PvJsonWriter *writer)
{
  pv_json_begin_object (writer, NULL);
  pv_json_begin_object (writer, "sheet");
  pv_sheet_write_members (member->sheet, NOTATION, writer);
  pv_json_end_object (writer);
  pv_json_put_bool_if_set (writer, "absent", member->absent);
  pv_json_put_bool_if_set (writer, "dead", member->dead);
  pv_record_write_members (&state_record, member, NULL, writer, NULL);
  if (member->former_names->len > 0)
    {
      pv_json_begin_list (writer, "former_names");
      for (guint i = 0; i < member->former_names->len; i++)
        pv_json_put_string (writer, NULL, member->former_names->pdata[i]);
      pv_json_end_list (writer);
    }
  pv_json_begin_list (writer, "wounds");
  for (guint i = 0; i < member->wounds->len; i++)
    {
      const PvCondition *wound = pv_member_wound (member, i);

      pv_json_begin_object (writer, NULL);
      pv_condition_kind_write (wound->kind, writer, "condition", NULL);
      pv_json_put_int_if_set (writer, "rounds", wound->rounds);
      pv_json_put_int_if_set (writer, "charges", wound->charges);
      pv_json_put_bool_if_set (writer, "secret", wound->secret);
      pv_json_end_object (writer);
    }
  pv_json_end_list (writer);
  pv_json_end_object (writer);
}

void
pv_party_write (const PvParty *party, PvJsonWriter *writer)
{
  pv_json_begin_object (writer, NULL);
  pv_json_put_string (writer, "name", party->name);
  pv_record_write_members (&campaign_record, party, NULL, writer, NULL);
  pv_json_begin_list (writer, "members");
  for (guint i = 0; i < party->members->len; i++)
    write_member (party->members->pdata[i], writer);
  pv_json_end_list (writer);
  pv_json_end_object (writer);
}
