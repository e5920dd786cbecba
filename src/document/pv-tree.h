/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <stdbool.h>

/* A document of any format, as what a reader sees in it. Its text is UTF-8, with no control
 * character but line breaks and tabs. */

typedef enum
{
  PV_NODE_PARAGRAPH,
  PV_NODE_HEADING,
  PV_NODE_BOX, /* a quotation, a callout, a shaded or framed passage */
  PV_NODE_ITEM,
  PV_NODE_TABLE,
  PV_NODE_FIELDS,  /* each row is a label, its value and maybe the list that it belongs to */
  PV_NODE_PICTURE, /* its text is its caption, or the words that are printed on it */
} PvNodeKind;

typedef enum
{
  PV_STYLE_BOLD = 1 << 0,
  PV_STYLE_ITALIC = 1 << 1,
  PV_STYLE_CODE = 1 << 2,
} PvStyle;

/* Bytes of a node's text that are not plain. */
typedef struct
{
  guint start, end;
  PvStyle style;
} PvStyledRun;

/* Why a cell may not hold what was typed in it. */
typedef enum
{
  PV_CELL_SOUND,
  PV_CELL_DATE,    /* the spreadsheet took it for a date, which its text gives as 2026-01-08 */
  PV_CELL_FORMULA, /* it was never worked out, and has no text */
  PV_CELL_PERCENT, /* a 9 in a column of percentages shows as 900% */
  PV_N_CELL_FLAWS,
} PvCellFlaw;

/* Merged cells all have the text of the first. */
typedef enum
{
  PV_MERGED_NOT,
  PV_MERGED_LEFT,
  PV_MERGED_UP,
} PvMerged;

typedef struct
{
  const char *text;
  PvCellFlaw flaw;
  PvMerged merged;
  GArray *runs; /* (nullable): of PvStyledRun */
} PvCell;

/* It has at least one cell, and its last is not empty. */
typedef struct
{
  PvCell *cells;
  guint n_cells;
  int number;    /* from 1, as a spreadsheet counts: empty rows leave a gap */
  bool unclosed; /* it opens a quotation mark that is never closed */
} PvCellRow;

#define PV_NO_NUMBER (-1)

typedef struct
{
  PvNodeKind kind;
  int level;      /* of a heading or an item, from 1 */
  int number;     /* of an item, or PV_NO_NUMBER */
  bool after_gap; /* an empty line or a space sets it off from the node before */

  /* A table has text only if it was cut out of plain lines: they may be no table at all. */
  const char *text;
  GArray *runs; /* (nullable): of PvStyledRun, in order */
  GArray *rows; /* of PvCellRow; NULL unless it is a table or fields */

  int page;          /* from 1, or 0 in a format that has none */
  const char *sheet; /* (nullable) */
  gsize offset;      /* in the text that it was read from, where there is one */
} PvNode;

typedef struct
{
  GPtrArray *nodes; /* of PvNode, in reading order. A workbook has a table for each sheet */
  GStringChunk *strings;
  GPtrArray *runs;     /* owns those of its nodes and cells */
  GPtrArray *pictures; /* the addresses of those that it links, as they are written */
} PvTree;

/* Returns: (transfer full) */
PvTree *pv_tree_new (void);
void pv_tree_free (PvTree *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PvTree, pv_tree_free)

static inline const PvNode *
pv_tree_node (const PvTree *self, guint index)
{
  return self->nodes->pdata[index];
}

static inline const PvCellRow *
pv_node_row (const PvNode *node, guint index)
{
  return &g_array_index (node->rows, PvCellRow, index);
}

/* The text of a cell, which is empty past the end of its row. */
static inline const char *
pv_cell_row_get (const PvCellRow *row, guint column)
{
  return column < row->n_cells ? row->cells[column].text : "";
}

/* Returns: (nullable): the title in @node, if it is a note's front matter and has one */
const char *pv_node_get_title (const PvNode *node);

/* Appends @node to @out as Markdown, with no line break at its end. Its text stays text. */
void pv_node_write_markdown (const PvNode *node, GString *out);
