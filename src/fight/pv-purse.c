/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fight/pv-purse.h"

#include "base/pv-text.h"
#include "fight/pv-fight.h"
#include "rules/pv-typed.h"

#include <glib/gi18n.h>

#define COPPERS_A_GOLD 100

static const struct
{
  int coppers;
  const char *label;
  const char *ways;
} coins[PV_N_COINS] = {
  { 500, NC_ ("coin", "pp"), NC_ ("typed", "pp|platinum") },
  { 100, NC_ ("coin", "gp"), NC_ ("typed", "gp|gold") },
  { 50, NC_ ("coin", "ep"), NC_ ("typed", "ep|electrum") },
  { 10, NC_ ("coin", "sp"), NC_ ("typed", "sp|silver") },
  { 1, NC_ ("coin", "cp"), NC_ ("typed", "cp|copper") },
};

#define COIN(key, coin)                                                                            \
  {                                                                                                \
    PV_FIELD (PvPurse, key, coins[coin], pv_field_number), -PV_MAX_TOTAL, PV_MAX_TOTAL             \
  }

static const PvField fields[] = {
  COIN ("pp", PV_COIN_PLATINUM), COIN ("gp", PV_COIN_GOLD),   COIN ("ep", PV_COIN_ELECTRUM),
  COIN ("sp", PV_COIN_SILVER),   COIN ("cp", PV_COIN_COPPER), { NULL },
};

const PvRecord pv_purse_record = { "purse", sizeof (PvPurse), fields };

const char *
pv_coin_get_label (PvCoin coin)
{
  return g_dpgettext2 (NULL, "coin", coins[coin].label);
}

int
pv_purse_get_worth (const PvPurse *purse)
{
  gint64 coppers = 0;

  for (PvCoin coin = 0; coin < PV_N_COINS; coin++)
    coppers += (gint64)purse->coins[coin] * coins[coin].coppers;
  return (int)CLAMP (coppers / COPPERS_A_GOLD, -PV_MAX_TOTAL, PV_MAX_TOTAL);
}

bool
pv_purse_make_change (const PvPurse *held, PvPurse *payment)
{
  PvPurse paid = { 0 };
  gint64 owed = 0; /* in copper */

  for (PvCoin coin = 0; coin < PV_N_COINS; coin++)
    {
      if (payment->coins[coin] > 0)
        return false;
      paid.coins[coin] = MAX (payment->coins[coin], -MAX (held->coins[coin], 0));
      owed += (gint64)(paid.coins[coin] - payment->coins[coin]) * coins[coin].coppers;
    }
  if (owed == 0)
    return false;
  for (int coin = PV_N_COINS - 1; coin >= 0 && owed > 0; coin--)
    {
      gint64 count = MIN ((owed + coins[coin].coppers - 1) / coins[coin].coppers,
                          MAX (held->coins[coin], 0) + paid.coins[coin]);

      paid.coins[coin] -= (int)count;
      owed -= count * coins[coin].coppers;
    }
  if (owed > 0)
    return false;
  for (PvCoin coin = PV_COIN_GOLD; coin < PV_N_COINS; coin++)
    if (coin != PV_COIN_ELECTRUM)
      {
        paid.coins[coin] += (int)(-owed / coins[coin].coppers);
        owed %= coins[coin].coppers;
      }
  *payment = paid;
  return true;
}

char *
pv_purse_describe (const PvPurse *purse)
{
  GString *text = g_string_new (NULL);

  for (PvCoin coin = 0; coin < PV_N_COINS; coin++)
    if (purse->coins[coin] != 0)
      {
        g_autofree char *count = pv_text_number (purse->coins[coin]);

        g_string_append_printf (text, "%s%s\u00a0%s", text->len > 0 ? ", " : "", count,
                                pv_coin_get_label (coin));
      }
  return g_string_free (text, FALSE);
}

bool
pv_purse_parse (PvPurse *purse, const char *text)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("\\G[\\s,]*([-+−]?)\\s*(\\d[\\d\\s,]*?)\\s*(\\pL+)\\s*", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  PvPurse read = { 0 };
  int sign = 1, end = 0;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_auto (GStrv) parts = g_match_info_fetch_all (match);
      g_autofree char *digits = pv_text_ungroup (parts[2]);
      PvCoin coin = 0;
      int count;

      while (coin < PV_N_COINS && !pv_typed_is (parts[3], coins[coin].ways))
        coin++;
      if (coin == PV_N_COINS || !pv_text_to_int (digits, &count))
        return false;
      sign = *parts[1] == '\0' ? sign : *parts[1] == '+' ? 1 : -1;
      read.coins[coin] = pv_add_total (read.coins[coin], sign * count);
      g_match_info_fetch_pos (match, 0, NULL, &end);
    }
  if (end == 0 || text[end] != '\0')
    return false;
  *purse = read;
  return true;
}
