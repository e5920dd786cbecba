/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/pv-builder.h"

/* What a word processor's style does to text. Each member is 0 where the style does not say. */
typedef enum
{
  PV_UNSAID,
  PV_YES,
  PV_NO,
} PvSaid;

typedef struct
{
  PvSaid bold, italic, hidden, raised, boxed;
  int heading;  /* its level */
  int list;     /* the id of its numbering */
  char *parent; /* (nullable) (owned): the style that it is based on */
} PvLook;

/* The styles of a document: each name to its PvLook. Returns: (transfer full) */
GHashTable *pv_looks_new (void);

/* Adds a style. Its @title (nullable), such as "Heading 2" or "Quote", may tell what it is for.
 * Returns: (transfer none) */
PvLook *pv_looks_add (GHashTable *looks, const char *name, const char *title);

/* @outer, overruled by what the style @name (nullable) and those that it is based on say. */
PvLook pv_looks_apply (GHashTable *looks, const char *name, PvLook outer);

/* Starts a heading, a box or a paragraph. */
void pv_look_begin (const PvLook *self, PvBuilder *builder);

/* Ends it. An empty one leaves a gap. */
void pv_look_end (PvBuilder *builder);

void pv_look_append (const PvLook *self, PvBuilder *builder, const char *text);
