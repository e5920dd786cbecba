/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "party/pv-party-to-fight.h"

#include "base/pv-text.h"
#include "party/pv-party-ties.h"

#include <glib/gi18n.h>

#define HIT_POINTS (PV_FIELD_BIT (PV_FIELD_HP) | PV_FIELD_BIT (PV_FIELD_MAX_HP))
#define EXPERIENCE PV_FIELD_BIT (PV_FIELD_EXPERIENCE)
#define TIE PV_FIELD_BIT (PV_FIELD_MEMBER)

/* Each owns the one list that it may point at. */
static void
clear_command (gpointer data)
{
  PvCommand *command = data;

  if (command->type == PV_COMMAND_WEAR)
    g_free ((gpointer)command->wear.spent);
  else if (command->type == PV_COMMAND_ADD)
    g_free ((gpointer)command->add.conditions);
}

static GArray *
new_commands (void)
{
  GArray *commands = g_array_new (FALSE, FALSE, sizeof (PvCommand));

  g_array_set_clear_func (commands, clear_command);
  return commands;
}

static void
append (GArray *commands, PvCommand command)
{
  command.force = true;
  g_array_append_val (commands, command);
}

static bool
apply (PvEncounter *encounter, const GArray *commands, GError **error)
{
  return commands->len > 0
         && pv_encounter_apply (encounter, &g_array_index (commands, PvCommand, 0),
                                (int)commands->len, NULL, NULL, error);
}

/* Writes on a fighter's sheet the id that is on @sheet. */
static void
tie (GArray *commands, const PvFighter *fighter, const PvSheet *sheet)
{
  if (g_strcmp0 (fighter->sheet->member, sheet->member) != 0)
    append (commands, (PvCommand){ PV_COMMAND_EDIT, .who = fighter->id, .edit = { sheet, TIE } });
}

static const PvFighter *
find_hero (const PvParty *party, const PvMember *member, const PvFight *fight)
{
  PV_FOR_EACH_FIGHTER (fighter, fight)
    if (g_strcmp0 (fighter->sheet->member, member->sheet->member) == 0)
      return fighter;
  PV_FOR_EACH_FIGHTER (fighter, fight)
    if (pv_party_recognise (party, fight, fighter) == member)
      return fighter;
  return NULL;
}

static PvCommand
add_member (const PvMember *member)
{
  PvCondition *borne = g_new (PvCondition, member->wounds->len);
  PvCommand command = { PV_COMMAND_ADD,
                        .add = { member->sheet, 1, .conditions = borne,
                                 .wear = { member->drained > 0, member->drained,
                                           member->spent.items, member->spent.count } } };

  for (guint i = 0; i < member->wounds->len; i++)
    if (pv_member_bears (member, pv_member_wound (member, i)))
      borne[command.add.n_conditions++] = *pv_member_wound (member, i);
  return command;
}

int
pv_party_join_fight (const PvParty *party, PvEncounter *encounter, GError **error)
{
  const PvFight *fight = pv_encounter_get_fight (encounter);
  g_autoptr (GArray) commands = new_commands ();

  for (guint i = 0; i < party->members->len; i++)
    {
      const PvMember *member = party->members->pdata[i];
      const PvFighter *hero = find_hero (party, member, fight);

      if (hero != NULL)
        tie (commands, hero, member->sheet);
      else if (!member->absent && !member->dead
               && pv_fight_find_fighter (fight, member->sheet->name) == NULL)
        append (commands, add_member (member));
    }
  return commands->len == 0 || apply (encounter, commands, error) ? (int)commands->len : -1;
}

/* A name that was ever given out would come back with a number, by which nobody is known. */
static bool
is_free (const PvFight *fight, const char *name)
{
  g_autofree char *wanted = pv_text_fold (name);

  for (int i = 0; i < fight->n_fighters + fight->n_entries; i++)
    {
      const char *other = i < fight->n_fighters ? fight->fighters[i].name
                                                : fight->entries[i - fight->n_fighters].name;
      g_autofree char *folded = other != NULL ? pv_text_fold (other) : NULL;

      if (g_strcmp0 (folded, wanted) == 0)
        return false;
    }
  return true;
}

static PvFields
find_changed_fields (const PvFight *fight, const PvMember *then, const PvMember *member)
{
  PvFields fields = pv_sheet_compare (then->sheet, member->sheet) & ~PV_FIELDS_OF_ONE_FIGHT;
  int hp = pv_member_get_hp (member);

  if (hp != PV_UNSET
      && (hp != pv_member_get_hp (then) || member->sheet->max_hp != then->sheet->max_hp))
    fields |= HIT_POINTS;
  if (!g_str_equal (then->sheet->name, member->sheet->name) && is_free (fight, member->sheet->name))
    fields |= PV_FIELD_BIT (PV_FIELD_NAME);
  return fields;
}

static void
update_wounds (GArray *commands, const PvFighter *fighter, const PvMember *then,
               const PvMember *member)
{
  for (guint i = 0; i < then->wounds->len; i++)
    if (pv_member_bears (member, pv_member_wound (then, i))
        && pv_member_find_wound (member, pv_member_wound (then, i)->kind->id) == NULL)
      append (commands, (PvCommand){ PV_COMMAND_CLEAR, .who = fighter->id,
                                     .condition = *pv_member_wound (then, i) });
  for (guint i = 0; i < member->wounds->len; i++)
    {
      const PvCondition *wound = pv_member_wound (member, i);
      const PvCondition *old = pv_member_find_wound (then, wound->kind->id);

      if (pv_member_bears (member, wound) && (old == NULL || old->rounds != wound->rounds))
        append (commands, (PvCommand){ PV_COMMAND_CONDITION, .exactly = true, .who = fighter->id,
                                       .condition = *wound });
    }
}

/* A member's sheet is that from before any drain, so the levels are given back for an edit, and
 * taken again. The commands that only serve that are flagged. */
static void
update_sheet (GArray *commands, const PvFighter *fighter, PvFields fields, const PvMember *then,
              const PvMember *member)
{
  bool is_same = pv_member_has_same_wear (then, member);
  bool undrains =
      fighter->drained > 0
      && (fields & (HIT_POINTS | PV_FIELD_BIT (PV_FIELD_LEVEL) | PV_FIELD_BIT (PV_FIELD_HIT_DICE)));
  PvWear wear = { true, member->drained, .n_spent = then->spent.count + member->spent.count };
  PvSpentUses *spent;

  if (undrains)
    append (commands,
            (PvCommand){ PV_COMMAND_WEAR, .exactly = true, .who = fighter->id, .wear = { true } });
  if (fields != 0)
    append (commands,
            (PvCommand){ PV_COMMAND_EDIT, .who = fighter->id, .edit = { member->sheet, fields } });
  if (is_same && !undrains)
    return;
  spent = g_new0 (PvSpentUses, wear.n_spent);
  for (int i = 0; i < wear.n_spent; i++)
    spent[i] = i < then->spent.count ? (PvSpentUses){ g_intern_string (then->spent.items[i].id) }
                                     : member->spent.items[i - then->spent.count];
  wear.spent = spent;
  append (commands,
          (PvCommand){ PV_COMMAND_WEAR, .exactly = is_same, .who = fighter->id, .wear = wear });
}

/* The absent and the dead leave a fight that has not begun. One that has keeps them. */
static void
update_fighter (GArray *commands, const PvFight *fight, const PvFighter *fighter,
                const PvMember *member)
{
  g_autoptr (PvMember) then = pv_member_new_from_fighter (fighter);
  PvFields fields = find_changed_fields (fight, then, member);

  if (!pv_party_has_begun (fight) && (member->absent || member->dead))
    {
      append (commands, (PvCommand){ PV_COMMAND_REMOVE, .who = fighter->id });
      return;
    }
  update_sheet (commands, fighter, fields, then, member);
  if (member->dead != then->dead)
    append (commands, (PvCommand){ PV_COMMAND_STATUS, .who = fighter->id,
                                   .status = member->dead ? PV_STATUS_DEAD : PV_STATUS_UP });
  update_wounds (commands, fighter, then, member);
}

static void
update_fighters (GArray *commands, GHashTable *ties, const PvFight *fight)
{
  PV_FOR_EACH_FIGHTER (fighter, fight)
    if (pv_party_get_tie (ties, fighter) != NULL)
      {
        tie (commands, fighter, pv_party_get_tie (ties, fighter)->sheet);
        update_fighter (commands, fight, fighter, pv_party_get_tie (ties, fighter));
      }
}

static char *
describe_edit (const PvFighter *fighter, const PvSheet *sheet, PvFields fields)
{
  GString *text = g_string_new (NULL);

  if ((fields & HIT_POINTS) && pv_fighter_knows_hp (fighter))
    g_string_printf (text, _ ("%s has %d/%d hit points here, and %d/%d in the party."),
                     fighter->name, fighter->hp, fighter->max_hp + fighter->drained_hp,
                     sheet->hp.dice.bonus, sheet->max_hp);
  if (fields & PV_FIELD_BIT (PV_FIELD_NAME))
    pv_text_take_sentence (text,
                           g_strdup_printf (_ ("%s is now named %s."), fighter->name, sheet->name));
  if (fields & EXPERIENCE)
    pv_text_take_sentence (text, g_strdup_printf (_ ("%s has %d XP here, and %d in the party."),
                                                  fighter->name, fighter->sheet->experience,
                                                  sheet->experience));
  if (text->len == 0 || (fields & ~(HIT_POINTS | EXPERIENCE | PV_FIELD_BIT (PV_FIELD_NAME))))
    pv_text_take_sentence (text, g_strdup_printf (_ ("%s has another sheet."), fighter->name));
  return g_string_free (text, FALSE);
}

static char *
describe_wear (const PvFighter *fighter, const PvMember *member)
{
  g_autoptr (PvMember) then = pv_member_new_from_fighter (fighter);
  GString *text = g_string_new (NULL);

  if (then->drained != member->drained)
    g_string_printf (text,
                     member->drained > then->drained ? _ ("%s has lost levels since.")
                                                     : _ ("%s has regained levels since."),
                     fighter->name);
  then->drained = member->drained;
  if (!pv_member_has_same_wear (then, member))
    pv_text_take_sentence (
        text, g_strdup_printf (pv_member_count_spent (member) < pv_member_count_spent (then)
                                   ? _ ("%s has regained spells or powers since.")
                                   : _ ("%s has used other spells or powers since."),
                               fighter->name));
  return g_string_free (text, FALSE);
}

static char *
describe_update (const PvFighter *fighter, const PvMember *member, const PvCommand *command)
{
  if (command->type == PV_COMMAND_EDIT)
    return describe_edit (fighter, command->edit.changes, command->edit.fields);
  if (command->type == PV_COMMAND_WEAR)
    return command->exactly ? NULL : describe_wear (fighter, member);
  if (command->type == PV_COMMAND_REMOVE)
    return g_strdup_printf (_ ("%s does not play tonight."), fighter->name);
  if (command->type == PV_COMMAND_STATUS)
    return g_strdup_printf (command->status == PV_STATUS_DEAD ? _ ("%s has died since.")
                                                              : _ ("%s is alive again."),
                            fighter->name);
  return g_strdup_printf (command->type == PV_COMMAND_CLEAR ? _ ("%s is rid of “%s”.")
                                                            : _ ("%s now bears “%s”."),
                          fighter->name, pv_condition_kind_get_label (command->condition.kind));
}

char *
pv_party_describe_differences (GHashTable *ties, const PvFight *fight)
{
  g_autoptr (GArray) commands = new_commands ();
  GString *text = g_string_new (NULL);

  PV_FOR_EACH_FIGHTER (fighter, fight)
    if (pv_party_get_tie (ties, fighter) != NULL)
      update_fighter (commands, fight, fighter, pv_party_get_tie (ties, fighter));
  for (guint i = 0; i < commands->len; i++)
    {
      const PvCommand *command = &g_array_index (commands, PvCommand, i);
      const PvFighter *fighter = pv_fight_get_fighter (fight, command->who);

      pv_text_take_sentence (text,
                             describe_update (fighter, pv_party_get_tie (ties, fighter), command));
    }
  return g_string_free (text, text->len == 0);
}

bool
pv_party_update_fight (GHashTable *ties, PvEncounter *encounter, GError **error)
{
  g_autoptr (GArray) commands = new_commands ();

  update_fighters (commands, ties, pv_encounter_get_fight (encounter));
  return commands->len == 0 || apply (encounter, commands, error);
}

void
pv_party_keep_apart (GHashTable *ties, PvEncounter *encounter)
{
  g_autoptr (GArray) commands = new_commands ();
  g_autoptr (PvSheet) apart = pv_sheet_new (PV_MEMBER_APART);

  pv_sheet_set_text (&apart->member, PV_MEMBER_APART);
  PV_FOR_EACH_FIGHTER (fighter, pv_encounter_get_fight (encounter))
    if (pv_party_get_tie (ties, fighter) != NULL)
      tie (commands, fighter, apart);
  apply (encounter, commands, NULL);
}

/* The preparation may be older than the ties, or than their undoing. */
bool
pv_party_reset_fight (PvParties *parties, PvEncounter *encounter)
{
  const PvFight *fight = pv_encounter_get_fight (encounter);
  g_autoptr (GArray) commands = new_commands ();
  g_autoptr (GHashTable) now = pv_party_find_ties (parties, fight);
  g_autoptr (GHashTable) ties = NULL;

  if (fight->preparation == NULL)
    return false;
  ties = pv_party_find_ties (parties, fight->preparation);
  append (commands, (PvCommand){ PV_COMMAND_RESET });
  PV_FOR_EACH_FIGHTER (prepared, fight->preparation)
    {
      const PvFighter *fighter = pv_fight_get_fighter (fight, prepared->id);

      if (pv_party_get_tie (now, prepared) != NULL)
        g_hash_table_insert (ties, GINT_TO_POINTER (prepared->id),
                             pv_party_get_tie (now, prepared));
      else if (fighter != NULL && g_strcmp0 (fighter->sheet->member, PV_MEMBER_APART) == 0)
        {
          g_hash_table_remove (ties, GINT_TO_POINTER (prepared->id));
          tie (commands, prepared, fighter->sheet);
        }
    }
  update_fighters (commands, ties, fight->preparation);
  return apply (encounter, commands, NULL);
}

static PvParty *
find_party (PvParties *parties, GHashTable *ties, const PvFight *fight)
{
  PvParty *party = NULL;

  PV_FOR_EACH_FIGHTER (fighter, fight)
    if (party == NULL && pv_party_get_tie (ties, fighter) != NULL)
      pv_parties_find_member (parties, pv_party_get_tie (ties, fighter)->sheet->member, &party);
  return party;
}

PvParty *
pv_party_keep_heroes (PvParties *parties, PvEncounter *encounter)
{
  const PvFight *fight = pv_encounter_get_fight (encounter);
  g_autoptr (GHashTable) ties = pv_party_find_ties (parties, fight);
  g_autoptr (GArray) commands = new_commands ();
  PvParty *party = find_party (parties, ties, fight);

  PV_FOR_EACH_FIGHTER (fighter, fight)
    if (pv_party_could_hold (fight, fighter))
      {
        PvMember *member = pv_party_get_tie (ties, fighter);

        party = party != NULL ? party : pv_parties_add (parties);
        member = member != NULL ? member : pv_party_find (party, fighter->name);
        if (member == NULL)
          {
            member = pv_member_new_from_fighter (fighter);
            pv_party_add (party, member);
          }
        tie (commands, fighter, member->sheet);
      }
  if (party == NULL)
    return NULL;
  pv_parties_set_current (parties, party);
  pv_parties_save (parties, NULL);
  apply (encounter, commands, NULL);
  return party;
}
