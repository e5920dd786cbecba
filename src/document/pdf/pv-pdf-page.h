/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/pdf/pv-pdf-words.h"

#include <glib.h>
#include <stdbool.h>

/* A PDF's words and where they stand, in tenths of a point. */

typedef struct
{
  int left, right, bottom, size;
  PvWordMarks marks;
  guint font;
  const char *text; /* in the listing, and not ended by a zero */
  int length;
  int row;        /* across the whole page, from the top */
  bool in_prose;  /* among several words that are close together */
  bool is_marker; /* a bullet or an item's number, hung to the left of its text */
} PvPdfWord;

/* Some of a page's words, from left to right. */
typedef struct
{
  const PvPdfWord *words;
  guint n_words;
  int column;                    /* the same for lines that follow each other down a column */
  int column_left, column_right; /* where its text starts and ends */
} PvPdfLine;

typedef struct
{
  int height;
  bool has_picture;
  GArray *words;   /* of PvPdfWord */
  GArray *lines;   /* of PvPdfLine, in reading order */
  GString *labels; /* the keys that are printed on a map */
} PvPdfPage;

/* What paravent-pdf wrote, which must outlive them. Returns: (transfer full): of PvPdfPage */
GArray *pv_pdf_pages_parse (const char *listing);

/* Takes out running heads and the numbers of pages, finds the columns, and gives each page its
 * lines. */
void pv_pdf_pages_order (GArray *pages);

/* Whether a word is a bullet, or a number with a stop or a bracket after it.
 * @number: (out): the number, or -1 */
bool pv_pdf_word_is_marker (const PvPdfWord *word, int *number);
