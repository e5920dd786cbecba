/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "document/office/pv-xlsx.h"

#include "document/office/pv-number-format.h"
#include "document/office/pv-sheets.h"
#include "document/office/pv-xml.h"

#include <math.h>

typedef struct
{
  GHashTable *files;
  GHashTable *paths;  /* the id of each sheet, and the kind of any other part, to its path */
  GPtrArray *strings; /* those that cells share */
  GPtrArray *formats; /* of their codes, by a cell's style */
  PvBuilder *builder;
  bool from_1904;
  bool never_run; /* it asks to be worked out when it is opened, and no formula has given but 0 */
} Book;

static void
book_clear (Book *self)
{
  g_hash_table_unref (self->paths);
  g_ptr_array_unref (self->strings);
  g_ptr_array_unref (self->formats);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Book, book_clear)

static PvXml *
open_part (const Book *self, const char *key)
{
  const char *path = key != NULL ? g_hash_table_lookup (self->paths, key) : NULL;

  return pv_xml_open (path != NULL ? g_hash_table_lookup (self->files, path) : NULL);
}

/* Learns where the parts are that @owner names. It is a path, or "" for the archive itself. */
static bool
read_relations (Book *self, const char *owner, GError **error)
{
  const char *name = strrchr (owner, '/') != NULL ? strrchr (owner, '/') + 1 : owner;
  g_autofree char *folder = g_strdup_printf ("/%.*s", (int)(name - owner), owner);
  g_autofree char *list = g_strdup_printf ("%s_rels/%s.rels", folder + 1, name);
  g_autoptr (PvXml) xml = pv_xml_open (g_hash_table_lookup (self->files, list));

  while (pv_xml_next (xml, PV_XML_DOCUMENT))
    {
      g_autofree char *id = pv_xml_dup_attribute (xml, "Id");
      g_autofree char *type = pv_xml_dup_attribute (xml, "Type");
      g_autofree char *target = pv_xml_dup_attribute (xml, "Target");
      const char *kind = type != NULL ? strrchr (type, '/') : NULL;
      g_autofree char *path = NULL;

      if (id == NULL || kind == NULL || target == NULL)
        continue;
      path = g_canonicalize_filename (target, folder);
      g_hash_table_replace (self->paths, g_strdup (g_str_equal (kind, "/worksheet") ? id : kind),
                            g_ascii_strdown (path + 1, -1));
    }
  return pv_xml_check (xml, error);
}

/* A character that XML cannot hold is written as _x000D_. */
static void
append_unescaped (GString *out, const char *text)
{
  for (const char *p = text; *p != '\0'; p++)
    {
      char *end = NULL;
      guint64 code = p[0] == '_' && p[1] == 'x' && g_ascii_isxdigit (p[2])
                         ? g_ascii_strtoull (p + 2, &end, 16)
                         : 0;
      bool is_escape = code > 0 && code < 0x80 && end - p == 6 && *end == '_';

      g_string_append_c (out, is_escape ? (char)code : *p);
      p = is_escape ? end : p;
    }
}

/* The runs of a string or a cell's value, less their phonetic guides. A cell that has both is its
 * string. @has_formula: (out) (optional) */
static char *
read_text (PvXml *xml, bool *has_formula)
{
  GString *text = g_string_new (NULL);
  bool has_string = false;

  for (int scope = pv_xml_enter (xml); pv_xml_next (xml, scope);)
    if (pv_xml_is (xml, "t") || (pv_xml_is (xml, "v") && !has_string))
      for (int run = pv_xml_enter (xml); pv_xml_next (xml, run);)
        append_unescaped (text, pv_xml_get_text (xml) != NULL ? pv_xml_get_text (xml) : "");
    else if (pv_xml_is (xml, "is"))
      has_string = g_string_truncate (text, 0) != NULL;
    else if (pv_xml_is (xml, "rPh"))
      pv_xml_skip (xml);
    else if (pv_xml_is (xml, "f") && has_formula != NULL)
      *has_formula = true;
  return g_string_free (text, FALSE);
}

static bool
read_strings (Book *self, GError **error)
{
  g_autoptr (PvXml) xml = open_part (self, "/sharedStrings");

  while (pv_xml_next (xml, PV_XML_DOCUMENT))
    if (pv_xml_is (xml, "si"))
      g_ptr_array_add (self->strings, read_text (xml, NULL));
  return !g_hash_table_contains (self->paths, "/sharedStrings") || pv_xml_check (xml, error);
}

static void
read_cell_styles (Book *self, PvXml *xml, GHashTable *codes)
{
  for (int styles = pv_xml_enter (xml); pv_xml_next (xml, styles);)
    if (pv_xml_is (xml, "xf"))
      {
        int id = pv_xml_get_count (xml, "numFmtId", 0);
        const char *own = g_hash_table_lookup (codes, &id);

        g_ptr_array_add (self->formats, g_ref_string_new_intern (
                                            own != NULL ? own : pv_number_format_from_id (id)));
      }
}

static bool
read_styles (Book *self, GError **error)
{
  g_autoptr (PvXml) xml = open_part (self, "/styles");
  g_autoptr (GHashTable) codes = g_hash_table_new_full (g_int_hash, g_int_equal, g_free, g_free);

  while (pv_xml_next (xml, PV_XML_DOCUMENT))
    if (pv_xml_is (xml, "numFmt"))
      {
        int id = pv_xml_get_count (xml, "numFmtId", 0);

        g_hash_table_replace (codes, g_memdup2 (&id, sizeof id),
                              pv_xml_dup_attribute (xml, "formatCode"));
      }
    else if (pv_xml_is (xml, "cellXfs"))
      read_cell_styles (self, xml, codes);
  return !g_hash_table_contains (self->paths, "/styles") || pv_xml_check (xml, error);
}

/* Of "AB12", from 1; 0 for no place. */
static gint64
column_of (const char *place)
{
  gint64 column = 0;

  for (const char *p = place; p != NULL && g_ascii_isupper (*p) && column < G_MAXINT; p++)
    column = column * 26 + *p - 'A' + 1;
  return column;
}

static int
row_of (const char *place)
{
  return (int)MIN (g_ascii_strtoull (place + strcspn (place, "0123456789"), NULL, 10), G_MAXINT);
}

/* Returns: (transfer full): what a cell shows of its @value, which is not empty */
static char *
show_value (const Book *self, const char *type, const char *value, guint style, PvCellFlaw *flaw)
{
  char *end;
  double number = g_ascii_strtod (value, &end);

  if (g_str_equal (type, "s"))
    return g_strdup (
        number >= 0 && number < self->strings->len ? self->strings->pdata[(guint)number] : "#REF!");
  if (g_str_equal (type, "b"))
    return g_strdup (number != 0 ? "TRUE" : "FALSE");
  if (g_str_equal (type, "d"))
    {
      *flaw = PV_CELL_DATE;
      return g_strndup (value, strcspn (value, "T"));
    }
  if (g_str_equal (type, "n") && *end == '\0' && isfinite (number))
    return pv_number_format_apply (style < self->formats->len ? self->formats->pdata[style] : "",
                                   number, self->from_1904, flaw);
  return g_strdup (value);
}

/* Returns: its column, from 0 */
static gint64
read_cell (Book *self, PvXml *xml, gint64 column)
{
  g_autofree char *place = pv_xml_dup_attribute (xml, "r");
  g_autofree char *type = pv_xml_dup_attribute (xml, "t");
  guint style = pv_xml_get_count (xml, "s", 0);
  bool has_formula = false;
  g_autofree char *value = read_text (xml, &has_formula);
  PvCellFlaw flaw = PV_CELL_SOUND;
  g_autofree char *text =
      *value != '\0' ? show_value (self, type != NULL ? type : "n", value, style, &flaw) : NULL;

  column = MAX (column, column_of (place) - 1);
  if (has_formula && text != NULL && !g_str_equal (value, "0"))
    self->never_run = false;
  else if (has_formula && (text != NULL || g_strcmp0 (type, "str") != 0))
    flaw = PV_CELL_FORMULA;
  pv_builder_put_cell (self->builder, column, text != NULL ? text : "", flaw);
  return column;
}

static void
read_merge (const Book *self, PvXml *xml)
{
  g_autofree char *range = pv_xml_dup_attribute (xml, "ref");
  const char *colon = range != NULL ? strchr (range, ':') : NULL;

  if (colon != NULL)
    pv_builder_merge (self->builder, row_of (range), column_of (range) - 1, row_of (colon),
                      column_of (colon + 1) - 1);
}

static bool
read_sheet (Book *self, const char *id, GError **error)
{
  g_autoptr (PvXml) xml = open_part (self, id);
  bool is_whole;

  while (!pv_builder_is_full (self->builder) && pv_xml_next (xml, PV_XML_DOCUMENT))
    if (pv_xml_is (xml, "row"))
      {
        gint64 column = 0;

        pv_builder_begin_row (self->builder, pv_xml_get_count (xml, "r", 0));
        for (int row = pv_xml_enter (xml); pv_xml_next (xml, row);)
          if (pv_xml_is (xml, "c"))
            column = read_cell (self, xml, column) + 1;
      }
    else if (pv_xml_is (xml, "mergeCell"))
      read_merge (self, xml);
  is_whole = pv_xml_check (xml, error);

  /* Or a small file could have one large part read for each of its sheets. */
  g_clear_pointer (&xml, pv_xml_free);
  g_hash_table_remove (self->files, g_hash_table_lookup (self->paths, id));
  return is_whole;
}

/* A program that writes workbooks and cannot work them out gives each formula the result 0. */
static void
settle_zeros (const PvTree *tree, bool never_run)
{
  for (guint i = 0; i < tree->nodes->len; i++)
    for (guint j = 0; j < pv_tree_node (tree, i)->rows->len; j++)
      {
        const PvCellRow *row = pv_node_row (pv_tree_node (tree, i), j);

        for (PvCell *cell = row->cells; cell < row->cells + row->n_cells; cell++)
          if (cell->flaw == PV_CELL_FORMULA && never_run)
            cell->text = "";
          else if (cell->flaw == PV_CELL_FORMULA && *cell->text != '\0')
            cell->flaw = PV_CELL_SOUND;
      }
}

static bool
is_true (PvXml *xml, const char *attribute)
{
  g_autofree char *value = pv_xml_dup_attribute (xml, attribute);

  return g_strcmp0 (value, "1") == 0 || g_strcmp0 (value, "true") == 0;
}

static bool
read_sheets (Book *self, GBytes *index, GError **error)
{
  g_autoptr (PvXml) xml = pv_xml_open (index);
  const char *in_view = NULL;
  bool asks_to_run = false;
  int active = 0, tab = 0;

  while (pv_xml_next (xml, PV_XML_DOCUMENT))
    {
      g_autofree char *name = pv_xml_dup_attribute (xml, "name");
      g_autofree char *id = pv_xml_dup_attribute (xml, "id");

      self->from_1904 |= is_true (xml, "date1904");
      asks_to_run |= is_true (xml, "fullCalcOnLoad");
      active = pv_xml_get_count (xml, "activeTab", active);
      tab += pv_xml_is (xml, "sheet");

      /* A chart has a tab, and no cells. */
      if (!pv_xml_is (xml, "sheet") || name == NULL || id == NULL
          || !g_hash_table_contains (self->paths, id))
        continue;
      if (!pv_sheets_begin (self->builder, name, error) || !read_sheet (self, id, error))
        return false;
      in_view = tab - 1 == active ? self->builder->next.sheet : in_view;
    }
  pv_sheets_finish (self->builder, in_view);
  settle_zeros (self->builder->tree, asks_to_run && self->never_run);
  return pv_xml_check (xml, error);
}

bool
pv_xlsx_read (PvBuilder *builder, GHashTable *files, GError **error)
{
  g_auto (Book) book = { files,
                         g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free),
                         g_ptr_array_new_with_free_func (g_free),
                         g_ptr_array_new_with_free_func ((GDestroyNotify)g_ref_string_release),
                         builder,
                         .never_run = true };
  g_autofree char *path = NULL;
  g_autoptr (GBytes) index = NULL;

  if (!g_hash_table_contains (files, "_rels/.rels"))
    return true;
  if (!read_relations (&book, "", error))
    return false;
  path = g_strdup (g_hash_table_lookup (book.paths, "/officeDocument"));
  if (path == NULL || !g_hash_table_contains (files, path))
    return true;
  index = g_bytes_ref (g_hash_table_lookup (files, path));
  return read_relations (&book, path, error) && read_strings (&book, error)
         && read_styles (&book, error) && read_sheets (&book, index, error);
}
