/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* For the files that make up PvPanel. */

#include "ui/combat/pv-panel.h"

struct _PvPanel
{
  GtkBox parent_instance;
  GtkWidget *title, *form, *novelty, *result, *objection, *apply, *dismiss;
  GtkWidget *column, *rows, *pad, *pad_switch, *buttons;
  GtkSizeGroup *labels;
  PvDiceFields *dice;

  PvSelection *selection;
  const PvPanelKind *kind;
  gpointer state;
  GArray *commands;
  const char *verb; /* (nullable) */
  const char *side; /* (nullable): whose dice they are */
  guint rolls;

  GtkWidget *first;    /* (nullable): where the focus starts */
  GtkWidget *number;   /* (nullable): where typing goes when no die wants it */
  GtkWidget *typed_in; /* (nullable) (weak): the last of its fields to have the focus */
  const char *doubt;   /* (nullable) */
  PvRandom random;
  bool is_seeded;
  bool is_edited;
  bool is_in_doubt;
  bool looks_done; /* it has something to apply, and has not said so */
  bool shows_targets;
  bool presented;
  bool refreshing;
  bool is_stale; /* its form changed while it was refreshing */
  bool ready;
};

void pv_panel_apply (PvPanel *self);
