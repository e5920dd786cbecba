/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pv-rounds.h"

#include <glib/gi18n.h>

bool
pv_rounds_parse (PvFormula *rounds, const char *dice, const char *unit)
{
  switch (g_ascii_tolower (*unit))
    {
    case 't':
      return pv_formula_parse_times (rounds, dice, PV_ROUNDS_A_TURN);
    case 'h':
      return pv_formula_parse_times (rounds, dice, PV_ROUNDS_AN_HOUR);
    case 'd':
    case 'j':
      return pv_formula_parse_times (rounds, dice, PV_ROUNDS_A_DAY);
    default:
      return pv_formula_parse_times (rounds, dice, 1);
    }
}

char *
pv_rounds_describe (int rounds)
{
  int days = rounds / PV_ROUNDS_A_DAY;
  int hours = rounds / PV_ROUNDS_AN_HOUR;
  int turns = rounds / PV_ROUNDS_A_TURN;

  if (days > 0 && rounds % PV_ROUNDS_A_DAY == 0)
    return g_strdup_printf (ngettext ("%d day", "%d days", days), days);
  if (days > 1 && hours % 24 == 0)
    return g_strdup_printf (_ ("%d days, %d min"), days, rounds % PV_ROUNDS_AN_HOUR);
  if (days > 1)
    return g_strdup_printf (_ ("%d days, %d h"), days, hours % 24);
  if (hours > 0 && rounds % PV_ROUNDS_AN_HOUR == 0)
    return g_strdup_printf (ngettext ("%d hour", "%d hours", hours), hours);
  if (hours > 1 || (hours > 0 && rounds % PV_ROUNDS_A_TURN != 0))
    /* Translators: a length of time, in hours and minutes. */
    return g_strdup_printf (_ ("%d h %02d"), hours, rounds % PV_ROUNDS_AN_HOUR);
  if (turns > 0 && rounds % PV_ROUNDS_A_TURN == 0)
    return g_strdup_printf (ngettext ("%d turn", "%d turns", turns), turns);
  return g_strdup_printf (ngettext ("%d round", "%d rounds", rounds), rounds);
}

char *
pv_rounds_describe_countdown (int rounds)
{
  return rounds > PV_MOST_BARE_ROUNDS ? pv_rounds_describe (rounds)
                                      : g_strdup_printf ("%d", rounds);
}

char *
pv_rounds_describe_briefly (int rounds)
{
  int hours = (rounds + PV_ROUNDS_AN_HOUR / 2) / PV_ROUNDS_AN_HOUR;

  if (rounds < PV_ROUNDS_AN_HOUR)
    return g_strdup_printf ("%d", rounds);
  /* Translators: so many hours; so many days. */
  return hours < 48 ? g_strdup_printf (_ ("%dh"), hours)
                    : g_strdup_printf (_ ("%dd"), (hours + 12) / 24);
}
