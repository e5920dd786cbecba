/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "base/pv-record.h"

typedef enum /*< skip >*/
{
  PV_COIN_PLATINUM,
  PV_COIN_GOLD,
  PV_COIN_ELECTRUM,
  PV_COIN_SILVER,
  PV_COIN_COPPER,
  PV_N_COINS,
} PvCoin;

/* The party's coins, or a change to them. */
typedef struct
{
  int coins[PV_N_COINS];
} PvPurse;

extern const PvRecord pv_purse_record;

/* "gp", in the user's language. */
const char *pv_coin_get_label (PvCoin coin);

/* In gold pieces, rounded toward 0. */
int pv_purse_get_worth (const PvPurse *purse);

/* Where @held lacks the coins of a payment but not its worth, puts others in their place: the
 * smallest first, with what is overpaid coming back. Returns: whether it has changed @payment */
bool pv_purse_make_change (const PvPurse *held, PvPurse *payment);

/* "120 gp, 4 sp", or "" for none. Returns: (transfer full) */
char *pv_purse_describe (const PvPurse *purse);

/* Reads "120 gp 4 sp" or "-15 po", in any language. A sign holds for all that follows it. */
bool pv_purse_parse (PvPurse *purse, const char *text);
