/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "map/pv-mask.h"
#include "map/pv-scan.h"

/* A part of a scan's level, with what may be read of it. Every place is in its pixels. */
typedef struct
{
  PvPixels pixels;
  const PvMask *bare; /* those that are revealed, and that no patch touches */
  void (*put) (gconstpointer data, int x, int y, const guchar *colour);
  gconstpointer data;
} PvMending;

/* Calls `put` for the pixels of @patch, with colours of bare ones. @wall is in millionths of the
 * patch, and may be empty. */
void pv_mending_cover (const PvMending *mending, PvBox patch, const PvShape *wall);
