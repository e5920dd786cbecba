/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "document/office/pv-ods.h"

#include "document/office/pv-sheets.h"
#include "document/office/pv-xml.h"

/* Of a run of spaces, which is stored as its length. */
#define MOST_SPACES 8

static void
append_paragraph (GString *text, PvXml *xml)
{
  for (int paragraph = pv_xml_enter (xml); pv_xml_next (xml, paragraph);)
    if (pv_xml_get_text (xml) != NULL)
      g_string_append (text, pv_xml_get_text (xml));
    else if (pv_xml_is (xml, "s"))
      g_string_append_printf (text, "%*s", MIN (pv_xml_get_count (xml, "c", 1), MOST_SPACES), "");
    else if (pv_xml_is (xml, "tab"))
      g_string_append_c (text, ' ');
    else if (pv_xml_is (xml, "line-break"))
      g_string_append_c (text, '\n');
    else if (pv_xml_is (xml, "annotation"))
      pv_xml_skip (xml);
}

/* What a cell shows is its own paragraphs, and not those of a comment or a drawing. */
static char *
read_shown (PvXml *xml)
{
  GString *text = g_string_new (NULL);

  for (int cell = pv_xml_enter (xml); pv_xml_next (xml, cell);)
    if (pv_xml_is (xml, "p") || pv_xml_is (xml, "h"))
      append_paragraph (g_string_append (text, text->len > 0 ? "\n" : ""), xml);
    else if (pv_xml_get_text (xml) == NULL)
      pv_xml_skip (xml);
  return g_string_free (text, FALSE);
}

typedef struct
{
  int top, bottom;
  gint64 left, right;
} Range;

/* An accountant's (2) is -2. Returns: how many columns it takes */
static int
read_cell (PvBuilder *builder, PvXml *xml, gint64 column, GArray *merges)
{
  int count = pv_xml_get_count (xml, "number-columns-repeated", 1), row = builder->row.number;
  int across = pv_xml_get_count (xml, "number-columns-spanned", 1);
  int down = pv_xml_get_count (xml, "number-rows-spanned", 1);
  g_autofree char *date = pv_xml_dup_attribute (xml, "date-value");
  g_autofree char *formula = pv_xml_dup_attribute (xml, "formula");
  g_autofree char *value = pv_xml_dup_attribute (xml, "value");
  g_autofree char *string = pv_xml_dup_attribute (xml, "string-value");
  bool is_bare = pv_xml_enter (xml) == PV_XML_EMPTY;
  g_autofree char *shown = read_shown (xml);
  const char *text = *shown != '\0' ? shown : value != NULL ? value : string;
  PvCellFlaw flaw = PV_CELL_SOUND;

  if (date != NULL)
    {
      date[strcspn (date, "T")] = '\0';
      text = date;
      flaw = PV_CELL_DATE;
    }
  else if (formula != NULL && text == NULL && is_bare)
    flaw = PV_CELL_FORMULA;
  else if (value != NULL && *value == '-' && strpbrk (shown, "-\xE2") == NULL)
    text = value;
  else if (value != NULL && strchr (shown, '%') != NULL && g_ascii_strtod (value, NULL) > 1)
    flaw = PV_CELL_PERCENT;
  if (across > 1 || down > 1)
    g_array_append_val (merges, ((Range){ row, (int)MIN ((gint64)row + down - 1, G_MAXINT), column,
                                          column + across - 1 }));
  if ((text != NULL || flaw != PV_CELL_SOUND) && column + count > PV_MOST_CELLS)
    builder->pieces += count;
  for (int i = 0;
       i < count && (text != NULL || flaw != PV_CELL_SOUND) && !pv_builder_is_full (builder); i++)
    pv_builder_put_cell (builder, column + i, text != NULL ? text : "", flaw);
  return count;
}

static void
read_row (PvBuilder *builder, PvXml *xml, GArray *merges)
{
  int count = pv_xml_get_count (xml, "number-rows-repeated", 1);
  gint64 column = 0;

  pv_builder_begin_row (builder, 0);
  for (int row = pv_xml_enter (xml); pv_xml_next (xml, row);)
    if (pv_xml_is (xml, "table-cell") || pv_xml_is (xml, "covered-table-cell"))
      column += read_cell (builder, xml, column, merges);
  pv_builder_repeat_row (builder, MAX (count - 1, 0));
}

static bool
read_sheet (PvBuilder *builder, PvXml *xml, GError **error)
{
  g_autofree char *name = pv_xml_dup_attribute (xml, "name");
  g_autoptr (GArray) merges = g_array_new (FALSE, FALSE, sizeof (Range));

  if (!pv_sheets_begin (builder, name != NULL ? name : "", error))
    return false;
  for (int table = pv_xml_enter (xml); pv_xml_next (xml, table);)
    if (pv_xml_is (xml, "table-row"))
      read_row (builder, xml, merges);
    else if (pv_xml_is (xml, "shapes"))
      pv_xml_skip (xml);
  for (guint i = 0; i < merges->len; i++)
    {
      const Range *range = &g_array_index (merges, Range, i);

      pv_builder_merge (builder, range->top, range->left, range->bottom, range->right);
    }
  return true;
}

/* Returns: (transfer full) (nullable) */
static char *
find_sheet_in_view (GBytes *settings)
{
  g_autoptr (PvXml) xml = pv_xml_open (settings);

  while (pv_xml_next (xml, PV_XML_DOCUMENT))
    {
      g_autofree char *name = pv_xml_dup_attribute (xml, "name");

      if (g_strcmp0 (name, "ActiveTable") == 0 && pv_xml_next (xml, pv_xml_enter (xml)))
        return g_strdup (pv_xml_get_text (xml));
    }
  return NULL;
}

bool
pv_ods_read (PvBuilder *builder, GHashTable *files, GError **error)
{
  g_autoptr (PvXml) xml = pv_xml_open (g_hash_table_lookup (files, "content.xml"));
  g_autofree char *in_view = find_sheet_in_view (g_hash_table_lookup (files, "settings.xml"));
  bool is_spreadsheet = false;

  while (pv_xml_next (xml, PV_XML_DOCUMENT) && (is_spreadsheet || !pv_xml_is (xml, "text")))
    if (pv_xml_is (xml, "spreadsheet"))
      is_spreadsheet = true;
    else if (is_spreadsheet && pv_xml_is (xml, "table") && !read_sheet (builder, xml, error))
      return false;
  pv_sheets_finish (builder, in_view);
  return pv_xml_check (xml, error);
}
