/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Experience: what is owed, how it is shared, and the ledger. */

#include "engine/pv-run.h"

#include "fight/pv-summary.h"
#include "rules/pv-levels.h"

/* The titles of the rooms that it is owed for, for as long as they fit in a name. */
static const char *
add_title (PvFight *fight, const char *titles, const char *title)
{
  g_autofree char *longer = NULL;

  if (titles == NULL || title == NULL || strstr (titles, title) != NULL)
    return titles != NULL ? titles : title;
  longer = g_strjoin (", ", titles, title, NULL);
  return g_utf8_strlen (longer, -1) <= PV_MAX_NAME ? pv_pool_keep_text (fight->pool, longer)
                                                   : titles;
}

/* Each foe gives its experience once. */
void
pv_award_owe_for (PvFight *fight, PvFighter *foe)
{
  const PvRoom *room = foe->room != NULL ? pv_fight_find_room (fight, foe->room) : NULL;

  if (foe->awarded || !pv_fighter_gives_experience (foe))
    return;
  foe->awarded = true;
  fight->xp_owed = pv_add_total (fight->xp_owed, pv_sheet_get_experience (foe->sheet));
  fight->owed_for = add_title (
      fight, fight->owed_for, room != NULL && room->title != NULL ? room->title : foe->sheet->name);
}

void
pv_award_owe (PvFight *fight)
{
  PV_FOR_EACH_FIGHTER (foe, fight)
    pv_award_owe_for (fight, foe);
}

static void
add_experience (PvRun *run, PvFighter *hero, int more)
{
  PvSheet *sheet = pv_sheet_copy (hero->sheet);

  sheet->experience = MAX (pv_add_total (sheet->experience, more), 0);
  pv_fight_give_sheet (run->fight, hero, sheet);
  PV_TELL (run, PV_EVENT_EDITED, .who = hero->name, .edited = PV_EDITED_EXPERIENCE, .number = more);
}

static const PvAward *
keep_award (PvFight *fight, PvAward award)
{
  award.shares = pv_pool_keep (
      fight->pool, g_memdup2 (award.shares, (gsize)award.n_shares * sizeof (PvShare)), g_free);
  return pv_pool_keep (fight->pool, g_memdup2 (&award, sizeof award), g_free);
}

/* Points that do not divide are dropped. With nobody to take it, it stays owed. */
void
pv_do_award (PvRun *run)
{
  PvFight *fight = run->fight;
  PvSummary summary = pv_fight_summarise (fight);
  int total = MAX (pv_add_total (summary.owed, run->command->amount), 0);
  g_autoptr (GArray) shares = g_array_new (FALSE, FALSE, sizeof (PvShare));
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *date = g_date_time_format (now, "%F");
  guint first = run->events != NULL ? run->events->len : 0;
  int dropped = total;

  if (summary.survivors == 0 || (total == 0 && summary.owed == 0))
    return;
  pv_award_owe (fight);

  PV_FOR_EACH_FIGHTER (hero, fight)
    {
      PvShare share = { hero->name, pv_summary_get_share (&summary, hero, total) };

      if (share.experience < 0)
        continue;
      dropped -= share.experience;
      share.experience = pv_fighter_add_xp_bonus (hero, share.experience);
      add_experience (run, hero, share.experience);
      g_array_append_val (shares, share);
    }

  fight->ledger =
      keep_award (fight, (PvAward){ fight->ledger, pv_pool_keep_text (fight->pool, date),
                                    fight->owed_for, fight->xp_owed,
                                    (const PvShare *)(gpointer)shares->data, (int)shares->len });
  fight->xp_owed = 0;
  fight->owed_for = NULL;
  run->outcome->award = fight->ledger;
  run->outcome->dropped = dropped;
  pv_run_tell_first (run, first,
                     (PvEvent){ PV_EVENT_AWARDED, .award = { (int)shares->len, total, dropped } });
  PV_FOR_EACH_FIGHTER (hero, fight)
    if (pv_summary_get_share (&summary, hero, total) >= 0
        && pv_sheet_can_rise (hero->sheet, hero->drained))
      PV_TELL (run, PV_EVENT_MAY_RISE, .who = hero->name);
}

/* Puts @rest in the place of @old and all that is older, under copies of the later lines. */
static void
replace_from (PvFight *fight, const PvAward *old, const PvAward *rest)
{
  const PvAward **link = &fight->ledger;

  while (*link != old)
    {
      PvAward *copy = g_memdup2 (*link, sizeof *copy);

      *link = pv_pool_keep (fight->pool, copy, g_free);
      link = &copy->next;
    }
  *link = rest;
}

static int
find_share (const PvAward *award, const char *name)
{
  for (int i = 0; i < award->n_shares; i++)
    if (g_str_equal (award->shares[i].name, name))
      return i;
  return -1;
}

/* A share of someone who has left the party changes in the ledger alone. */
static void
change_share (PvRun *run, const PvShare *share, int experience)
{
  PvFighter *hero = pv_fight_find_fighter (run->fight, share->name);

  if (hero != NULL && hero->is_hero && experience != share->experience)
    add_experience (run, hero, experience - share->experience);
}

static const PvAward *
find_award (PvRun *run)
{
  const PvAward *award = pv_fight_get_award (run->fight, run->command->ledger.line);

  if (award == NULL)
    pv_run_refuse (run, PV_REFUSAL_NO_SUCH_AWARD, NULL);
  return award;
}

void
pv_do_correct_award (PvRun *run)
{
  const PvAward *award = find_award (run);
  int place = award != NULL ? find_share (award, run->command->ledger.name) : -1;
  const PvAward *corrected;

  if (place < 0)
    {
      pv_run_refuse (run, PV_REFUSAL_NO_SUCH_AWARD, NULL);
      return;
    }
  PV_TELL (run, PV_EVENT_LEDGER, .what = award->title);
  change_share (run, &award->shares[place], run->command->ledger.experience);
  corrected = keep_award (run->fight, *award);
  ((PvShare *)corrected->shares)[place].experience = run->command->ledger.experience;
  replace_from (run->fight, award, corrected);
}

/* What its foes gave is owed again. */
void
pv_do_cancel_award (PvRun *run)
{
  PvFight *fight = run->fight;
  const PvAward *award = find_award (run);

  if (award == NULL)
    return;
  PV_TELL (run, PV_EVENT_LEDGER, .what = award->title, .is_cancelled = true);
  for (int i = 0; i < award->n_shares; i++)
    change_share (run, &award->shares[i], 0);
  fight->xp_owed = pv_add_total (fight->xp_owed, award->for_foes);
  if (award->for_foes > 0)
    fight->owed_for = add_title (fight, fight->owed_for, award->title);
  replace_from (fight, award, award->next);
}

void
pv_award_rename (PvFight *fight, const char *old, const char *name)
{
  for (const PvAward **link = &fight->ledger; *link != NULL;)
    {
      PvAward *copy = (PvAward *)keep_award (fight, **link);
      int place = find_share (copy, old);

      if (place >= 0)
        ((PvShare *)copy->shares)[place].name = name;
      *link = copy;
      link = &copy->next;
    }
}
