/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "players/pv-player-view.h"

#include "base/pv-text.h"
#include "fight/pv-condition-words.h"
#include "fight/pv-names.h"
#include "players/pv-seen-spotlight.h"

#include <glib/gi18n.h>

/* Those of an entry whom the players see under one name. */
typedef struct
{
  char *name;
  char *title; /* the same, in the plural for several */
  bool is_horde;
  GPtrArray *members;
} Group;

typedef struct
{
  const PvFight *fight;
  PvPlayerView *view;
  GPtrArray *groups; /* the groups of each entry, by its id; NULL for one that is not seen */

  const Group **group_of; /* by a fighter's id */
  int foes;
  int foes_left;
  int heroes_left;
} Projection;

static void
free_group (gpointer data)
{
  Group *group = data;

  g_free (group->name);
  g_free (group->title);
  g_ptr_array_unref (group->members);
  g_free (group);
}

static void
free_groups (gpointer groups)
{
  if (groups != NULL)
    g_ptr_array_unref (groups);
}

static const PvFighter *
get_face (const Group *group)
{
  return group->members->pdata[0];
}

/* An alias has no gender. */
static bool
is_feminine (const PvFighter *fighter)
{
  return fighter->sheet->feminine && fighter->sheet->alias == NULL;
}

static int
compare_groups (gconstpointer first, gconstpointer second)
{
  const Group *a = *(const Group *const *)first;
  const Group *b = *(const Group *const *)second;

  if ((get_face (a)->sheet->alias == NULL) != (get_face (b)->sheet->alias == NULL))
    return get_face (a)->sheet->alias == NULL ? -1 : 1;
  return (int)b->members->len - (int)a->members->len;
}

/* A member with an alias of its own leaves the horde, and is shown after it.
 * Returns: (transfer full) (nullable) */
static GPtrArray *
group_members (Projection *projection, const PvEntry *entry)
{
  g_autoptr (GHashTable) by_alias = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) groups = g_ptr_array_new_with_free_func (free_group);

  PV_FOR_EACH_MEMBER (member, projection->fight, entry)
    if (pv_fight_shows (projection->fight, member))
      {
        const char *alias = member->sheet->alias != NULL ? member->sheet->alias : "";
        Group *group = g_hash_table_lookup (by_alias, alias);

        if (group == NULL)
          {
            group = g_new0 (Group, 1);
            group->members = g_ptr_array_new ();
            g_hash_table_insert (by_alias, (gpointer)alias, group);
            g_ptr_array_add (groups, group);
          }
        g_ptr_array_add (group->members, (gpointer)member);
        projection->group_of[member->id] = group;
      }
  g_ptr_array_sort (groups, compare_groups);
  return groups->len > 0 ? g_steal_pointer (&groups) : NULL;
}

/* A number in a name would give away those who are not seen, unless it is a hero's own. */
static char *
dup_public_stem (const PvEntry *entry, const PvFighter *face)
{
  if (face->sheet->alias != NULL)
    return g_strdup (face->sheet->alias);
  if (face->figures->in_party && g_str_equal (entry->name, face->sheet->name))
    return g_strdup (entry->name);
  return pv_name_dup_stem (entry->name);
}

static char *
dup_title (const Group *group)
{
  const PvSheet *sheet = get_face (group)->sheet;

  if (group->members->len == 1 || sheet->alias != NULL)
    return g_strdup (group->name);
  return pv_text_drop_overrides (pv_sheet_make_plural (sheet, group->name));
}

/* Numbers are given out again, among those who are seen. */
static void
name_entries (Projection *projection)
{
  const PvFight *fight = projection->fight;
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_ptr_array_set_size (projection->groups, fight->n_entries + 1);
  for (PvId id = 1; id <= fight->n_entries; id++)
    {
      const PvEntry *entry = pv_fight_get_entry (fight, id);
      GPtrArray *groups = entry != NULL ? group_members (projection, entry) : NULL;

      projection->groups->pdata[id] = groups;
      for (guint i = 0; groups != NULL && i < groups->len; i++)
        {
          Group *group = groups->pdata[i];
          char *stem = pv_text_drop_overrides (dup_public_stem (entry, get_face (group)));
          int number = GPOINTER_TO_INT (g_hash_table_lookup (counts, stem)) + 1;

          group->is_horde = entry->is_horde
                            && (group->members->len > 1 || get_face (group)->sheet->alias == NULL);
          group->name = number == 1
                            ? g_strdup (stem)
                            : g_strdup_printf (group->is_horde ? "%s (%d)" : "%s %d", stem, number);
          group->title = dup_title (group);
          g_hash_table_replace (counts, stem, GINT_TO_POINTER (number));
        }
    }
}

static PvHealth
health_of (const PvFighter *fighter)
{
  if (fighter->status != PV_STATUS_UP)
    return fighter->status == PV_STATUS_DEAD && fighter->figures->in_party ? PV_HEALTH_DEAD
                                                                           : PV_HEALTH_DOWN;
  if (fighter->hp == fighter->max_hp)
    return PV_HEALTH_UNHURT;
  return pv_fighter_knows_hp (fighter) && 2 * fighter->hp <= fighter->max_hp ? PV_HEALTH_BADLY_HURT
                                                                             : PV_HEALTH_HURT;
}

/* The fighter as it would be without its secret conditions. */
static PvFighter
without_secrets (const PvFight *fight, const PvFighter *fighter)
{
  PvFighter known = *fighter;

  known.n_conditions = 0;
  for (int i = 0; i < fighter->n_conditions; i++)
    if (!fighter->conditions[i].secret)
      known.conditions[known.n_conditions++] = fighter->conditions[i];
  pv_fighter_refresh (&known, fight);
  return known;
}

/* Decoys are there for all to count. Other charges are not. */
static PvSeenCondition
copy_condition (const PvCondition *condition, int rounds, bool feminine)
{
  const PvConditionKind *kind = condition->kind;
  const char *name = pv_condition_get_agreeing_label (kind, feminine, 1);

  return (PvSeenCondition){ g_strdup (kind->id),
                            kind->traits & PV_TRAIT_DECOYS
                                ? g_strdup_printf ("%s ×%d", name, (int)condition->charges)
                                : g_strdup (name),
                            pv_condition_kind_dup_icon_name (kind),
                            rounds,
                            pv_condition_get_look (kind),
                            1 };
}

static void
see_condition (GArray *conditions, const PvCondition *condition, bool feminine)
{
  int rounds =
      condition->untimed || (condition->kind->traits & PV_TRAIT_DECOYS) ? 0 : condition->rounds;
  PvSeenCondition seen;

  for (guint i = 0; i < conditions->len; i++)
    {
      PvSeenCondition *known = &g_array_index (conditions, PvSeenCondition, i);

      if (g_str_equal (known->id, condition->kind->id))
        {
          known->bearers++;
          if (!(condition->kind->traits & PV_TRAIT_DECOYS))
            pv_sheet_set_text (&known->name, pv_condition_get_agreeing_label (
                                                 condition->kind, feminine, known->bearers));

          known->rounds = known->rounds == rounds ? known->rounds : 0;
          return;
        }
    }
  seen = copy_condition (condition, rounds, feminine);
  g_array_append_val (conditions, seen);
}

static void
clear_condition (gpointer data)
{
  PvSeenCondition *condition = data;

  g_free (condition->id);
  g_free (condition->name);
  g_free (condition->icon_name);
}

static void
see_member (const PvFight *fight, PvSeenEntry *seen, const PvFighter *member)
{
  seen->members++;
  seen->standing += pv_fighter_is_standing (member) && !pv_fighter_is_helpless (member);
  seen->health = MIN (seen->health, health_of (member));
  if (fight->rules.range_bands && pv_fighter_is_standing (member))
    seen->at_position[member->position + PV_BAND_OUT_OF_RANGE]++;
  for (int i = 0; i < member->n_conditions; i++)
    if (pv_fighter_is_in_force (member, &member->conditions[i])
        && (member->status == PV_STATUS_UP || (seen->in_party && member->status == PV_STATUS_DOWN)))
      see_condition (seen->conditions, &member->conditions[i], seen->feminine);
}

/* An alias hides a creature's numbers with its name, unless it is one of the party's own members.
 */
static bool
shows_hit_points (const PvFighter *fighter)
{
  return fighter->figures->in_party && pv_fighter_knows_hp (fighter)
         && (fighter->sheet->alias == NULL || fighter->sheet->member != NULL);
}

static char *
describe_state (const PvSeenEntry *entry)
{
  static const char *const labels[] = { NC_ ("health", "Unhurt"), NC_ ("health", "Hurt"),
                                        NC_ ("health", "Badly hurt"), NC_ ("health", "Down") };

  if (entry->is_horde && entry->standing > 0)
    return g_strdup_printf (ngettext ("%d standing", "%d standing", entry->standing),
                            entry->standing);
  if (entry->is_horde && entry->health < PV_HEALTH_DOWN)
    return g_strdup (_ ("Out of the fight"));
  if (entry->health == PV_HEALTH_DEAD)
    return g_strdup (pv_death_get_agreeing_label (entry->feminine, entry->members));
  if (entry->health == PV_HEALTH_HURT && entry->feminine)
    return g_strdup (C_ ("feminine", "Hurt"));
  if (entry->health == PV_HEALTH_BADLY_HURT && entry->feminine)
    return g_strdup (C_ ("feminine", "Badly hurt"));
  return g_strdup (g_dpgettext2 (NULL, "health", labels[entry->health]));
}

static void
count_forces (Projection *projection, const PvFighter *known)
{
  if (known->sheet->bystander)
    return;
  projection->foes += !known->figures->in_party;
  *(known->figures->in_party ? &projection->heroes_left : &projection->foes_left) +=
      !pv_fighter_is_defeated (known);
}

/* Returns: whether, for all that players know, it can act */
static bool
see_group (Projection *projection, const Group *group)
{
  const PvFight *fight = projection->fight;
  const PvFighter *face = get_face (group);
  PvSeenEntry seen = {
    .name = g_strdup (group->name),
    .title = g_strdup (group->title),
    .feminine = is_feminine (face),
    .portrait = face->sheet->alias == NULL ? g_strdup (face->sheet->portrait) : NULL,
    .in_party = face->figures->in_party,
    .is_horde = group->is_horde,
    .health = PV_HEALTH_DEAD,
    .conditions = g_array_new (FALSE, FALSE, sizeof (PvSeenCondition)),
  };
  bool able = false;

  g_array_set_clear_func (seen.conditions, clear_condition);
  for (guint i = 0; i < group->members->len; i++)
    {
      PvFighter known = without_secrets (fight, group->members->pdata[i]);

      see_member (fight, &seen, &known);
      count_forces (projection, &known);
      if (i == 0 && pv_fight_get_entry_of (fight, face)->shows_armour)
        {
          g_autofree char *armour = pv_text_number (
              pv_ruleset_convert (fight->ruleset, pv_fighter_get_armour_class (&known)));

          seen.armour_class = g_strdup_printf ("%s %s", _ ("AC"), armour);
        }
      able = able || pv_fighter_is_able (&known);
    }
  seen.state = describe_state (&seen);
  if (!group->is_horde && shows_hit_points (face))
    {
      seen.hp = face->hp;
      seen.max_hp = face->max_hp;
      seen.temp_hp = face->temp_hp;
    }
  g_array_append_val (projection->view->entries, seen);
  return able;
}

/* Returns: the place of the first of its groups that can act, or -1 */
static int
see_entry (Projection *projection, const PvEntry *entry, const GPtrArray *groups)
{
  int first_able = -1;

  for (guint i = 0; groups != NULL && i < groups->len; i++)
    if (see_group (projection, groups->pdata[i]) && first_able < 0 && !entry->surprised)
      first_able = (int)projection->view->entries->len - 1;
  return first_able;
}

/* On the turn of one who is not seen, the mark rests on the nearest entry before it that can act,
 * or else after it. */
static void
see_order (Projection *projection)
{
  const PvFight *fight = projection->fight;
  PvPlayerView *view = projection->view;
  bool past_turn = false;
  int last_able = -1;

  PV_FOR_EACH_ENTRY (entry, fight)
    {
      bool seen = projection->groups->pdata[entry->id] != NULL;
      int first = (int)view->entries->len;
      int first_able = see_entry (projection, entry, projection->groups->pdata[entry->id]);
      bool able = first_able >= 0;
      int index = able ? first_able : first;

      if (entry->id == fight->turn)
        view->turn = seen ? index : last_able;
      else if (able && past_turn && view->turn < 0)
        view->turn = index;
      else if (able && view->next < 0 && fight->turn != 0
               && (entry->turn == PV_TURN_TO_COME || pv_fight_counts_ticks (fight)))
        view->next = index;
      past_turn = past_turn || entry->id == fight->turn;
      last_able = able ? index : last_able;
    }
  if (view->next == view->turn)
    view->next = -1;
}

/* A member of a horde goes by the horde's name. */
static PvPublicName
look_up_name (PvId id, gconstpointer data)
{
  const Projection *projection = data;
  const Group *group = projection->group_of[id];

  return group != NULL ? (PvPublicName){ group->name, group->title, is_feminine (get_face (group)) }
                       : (PvPublicName){ NULL };
}

/* Before the start, nothing hints at an ambush. @fight: (nullable) */
static char *
describe_round (const PvFight *fight)
{
  if (fight == NULL || !fight->started)
    return g_strdup (_ ("The party"));
  return fight->round == 0 ? g_strdup (_ ("Surprise!"))
                           : g_strdup_printf (_ ("Round %d"), fight->round);
}

/* @fight: (nullable) */
static GStrv
see_timers (const PvFight *fight)
{
  g_autoptr (GStrvBuilder) timers = g_strv_builder_new ();

  for (int i = 0; fight != NULL && i < fight->n_timers; i++)
    if (fight->timers[i].shown)
      {
        g_autofree char *left = pv_fight_describe_time_left (fight, &fight->timers[i]);
        g_autofree char *text = g_strdup_printf ("%s · %s", fight->timers[i].name, left);

        g_strv_builder_add (timers, pv_text_drop_overrides (text));
      }
  return g_strv_builder_end (timers);
}

static void
clear_entry (gpointer data)
{
  PvSeenEntry *entry = data;

  g_free (entry->name);
  g_free (entry->title);
  g_free (entry->state);
  g_free (entry->armour_class);
  g_free (entry->portrait);
  g_array_unref (entry->conditions);
}

PvPlayerView *
pv_player_view_new (const PvFight *fight)
{
  g_autoptr (GPtrArray) groups = g_ptr_array_new_with_free_func (free_groups);
  g_autofree const Group **group_of =
      g_new0 (const Group *, fight != NULL ? fight->n_fighters + 1 : 1);
  PvPlayerView *view = g_new0 (PvPlayerView, 1);
  Projection projection = { fight, view, groups, group_of };

  view->entries = g_array_new (FALSE, FALSE, sizeof (PvSeenEntry));
  g_array_set_clear_func (view->entries, clear_entry);
  view->timers = see_timers (fight);
  view->heading = describe_round (fight);
  view->turn = -1;
  view->next = -1;
  if (fight == NULL)
    return view;

  view->started = fight->started;
  view->round = fight->round;
  view->range_bands = fight->rules.range_bands;
  name_entries (&projection);
  see_order (&projection);
  view->spotlight = pv_seen_spotlight_make (fight, look_up_name, &projection);
  if (view->next >= 0)
    view->up_next = g_strdup_printf (_ ("Next: %s"),
                                     g_array_index (view->entries, PvSeenEntry, view->next).title);
  if (projection.foes > 0 && projection.foes_left == 0 && projection.heroes_left > 0)
    view->victory = _ ("Victory");
  return view;
}

void
pv_player_view_free (PvPlayerView *view)
{
  g_array_unref (view->entries);
  g_strfreev (view->timers);
  g_free (view->heading);
  g_free (view->up_next);
  pv_seen_spotlight_clear (&view->spotlight);
  g_free (view);
}

char *
pv_player_view_describe_gap (int count)
{
  return g_strdup_printf (ngettext ("%d more", "%d more", count), count);
}
