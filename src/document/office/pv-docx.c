/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "document/office/pv-docx.h"

#include "base/pv-limits.h"
#include "document/office/pv-looks.h"
#include "document/office/pv-xml.h"

#define LEVELS 9

/* For each level of a list, its first number and its next, or PV_NO_NUMBER for bullets. */
typedef struct
{
  int first[LEVELS], next[LEVELS];
} Numbering;

typedef struct
{
  PvBuilder *builder;
  PvXml *xml;
  GHashTable *looks;
  GHashTable *lists; /* an id to its Numbering */
  int level;         /* in its list, of the paragraph being read, from 0 */
} Reader;

/* Word in a browser saves the second. Returns: (nullable) */
static GBytes *
find_body (GHashTable *files)
{
  GBytes *body = g_hash_table_lookup (files, "word/document.xml");

  return body != NULL ? body : g_hash_table_lookup (files, "word/document2.xml");
}

bool
pv_docx_is_among (GHashTable *files)
{
  return find_body (files) != NULL;
}

static PvSaid
say (PvXml *xml, const char *attribute)
{
  static const char *const denials[] = { "0",      "false",  "off",      "none",      "nil", "auto",
                                         "FFFFFF", "ffffff", "baseline", "subscript", NULL };
  g_autofree char *value = pv_xml_dup_attribute (xml, attribute);

  return value != NULL && g_strv_contains (denials, value) ? PV_NO : PV_YES;
}

/* The properties of a style, a paragraph or a run. Those of a paragraph's own mark do not count. */
static void
read_properties (Reader *self, PvXml *xml, PvLook *look)
{
  bool of_run = pv_xml_is (xml, "rPr"), of_paragraph = pv_xml_is (xml, "pPr");

  for (int scope = pv_xml_enter (xml); pv_xml_next (xml, scope);)
    {
      g_autofree char *value = pv_xml_dup_attribute (xml, "val");
      g_autofree char *fill = pv_xml_dup_attribute (xml, "fill");

      if (pv_xml_is (xml, "pPrChange") || pv_xml_is (xml, "rPrChange")
          || (of_paragraph && pv_xml_is (xml, "rPr")))
        pv_xml_skip (xml);
      else if (pv_xml_is (xml, "pStyle") || pv_xml_is (xml, "rStyle"))
        *look = pv_looks_apply (self->looks, value, *look);
      else if (pv_xml_is (xml, "b"))
        look->bold = say (xml, "val");
      else if (pv_xml_is (xml, "i"))
        look->italic = say (xml, "val");
      else if (pv_xml_is (xml, "vanish") || pv_xml_is (xml, "strike") || pv_xml_is (xml, "dstrike"))
        look->hidden = say (xml, "val");
      else if (pv_xml_is (xml, "vertAlign"))
        look->raised = say (xml, "val");
      else if (!of_run && pv_xml_is (xml, "shd") && fill != NULL && say (xml, "fill") == PV_YES)
        look->boxed = PV_YES;
      else if (pv_xml_is (xml, "left") && value != NULL)
        look->boxed = say (xml, "val");
      else if (pv_xml_is (xml, "outlineLvl") && pv_xml_get_count (xml, "val", LEVELS) < LEVELS)
        look->heading = pv_xml_get_count (xml, "val", 0) + 1;
      else if (pv_xml_is (xml, "numId"))
        look->list = pv_xml_get_count (xml, "val", 0);
      else if (pv_xml_is (xml, "ilvl"))
        self->level = MIN (pv_xml_get_count (xml, "val", 0), LEVELS - 1);
    }
}

static void
read_styles (Reader *self, GBytes *bytes)
{
  g_autoptr (PvXml) xml = pv_xml_open (bytes);
  g_autofree char *id = NULL;
  PvLook *look = NULL;

  while (pv_xml_next (xml, PV_XML_DOCUMENT))
    {
      g_autofree char *value = pv_xml_dup_attribute (xml, "val");

      if (pv_xml_is (xml, "style"))
        {
          g_free (id);
          id = pv_xml_dup_attribute (xml, "styleId");
          look = NULL;
        }
      else if (pv_xml_is (xml, "name") && id != NULL)
        look = pv_looks_add (self->looks, id, value);
      else if (look != NULL && pv_xml_is (xml, "basedOn") && look->parent == NULL)
        look->parent = g_steal_pointer (&value);
      else if (look != NULL && (pv_xml_is (xml, "pPr") || pv_xml_is (xml, "rPr")))
        {
          char *parent = look->parent;

          read_properties (self, xml, look);
          look->parent = parent;
        }
    }
}

static void
read_levels (PvXml *xml, Numbering *numbering, GHashTable *shared)
{
  int level = 0;

  for (int scope = pv_xml_enter (xml); pv_xml_next (xml, scope);)
    {
      g_autofree char *value = pv_xml_dup_attribute (xml, "val");
      int number = MIN (pv_xml_get_count (xml, "val", 1), PV_MAX_NUMBER);
      const Numbering *model = g_hash_table_lookup (shared, GINT_TO_POINTER (number));

      if (pv_xml_is (xml, "abstractNumId") && model != NULL)
        *numbering = *model;
      else if (pv_xml_is (xml, "lvl") || pv_xml_is (xml, "lvlOverride"))
        level = MIN (pv_xml_get_count (xml, "ilvl", 0), LEVELS - 1);
      else if (pv_xml_is (xml, "start") || pv_xml_is (xml, "startOverride"))
        numbering->first[level] = number;
      else if (pv_xml_is (xml, "numFmt") && (value == NULL || !g_str_has_prefix (value, "decimal")))
        numbering->first[level] = PV_NO_NUMBER;
    }
  memcpy (numbering->next, numbering->first, sizeof numbering->next);
}

static void
read_lists (Reader *self, GBytes *bytes)
{
  g_autoptr (PvXml) xml = pv_xml_open (bytes);
  g_autoptr (GHashTable) shared = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  while (pv_xml_next (xml, PV_XML_DOCUMENT))
    if (pv_xml_is (xml, "abstractNum") || pv_xml_is (xml, "num"))
      {
        bool is_shared = pv_xml_is (xml, "abstractNum");
        int id = pv_xml_get_count (xml, is_shared ? "abstractNumId" : "numId", 0);
        Numbering *numbering = g_new0 (Numbering, 1);

        read_levels (xml, numbering, shared);
        g_hash_table_replace (is_shared ? shared : self->lists, GINT_TO_POINTER (id), numbering);
      }
}

static void
begin_paragraph (Reader *self, const PvLook *look)
{
  Numbering *list =
      look->list != 0 ? g_hash_table_lookup (self->lists, GINT_TO_POINTER (look->list)) : NULL;
  int number = list != NULL ? list->next[self->level] : PV_NO_NUMBER;
  g_autofree char *key = g_strdup_printf ("%d. ", number);

  if (list != NULL && look->heading == 0)
    pv_builder_begin_item (self->builder, self->level + 1, number);
  else
    pv_look_begin (look, self->builder);
  if (number != PV_NO_NUMBER && look->heading > 0)
    pv_look_append (look, self->builder, key);
  if (number != PV_NO_NUMBER)
    list->next[self->level] += number < PV_MAX_NUMBER;
  for (int i = self->level + 1; list != NULL && i < LEVELS; i++)
    list->next[i] = list->first[i];
}

/* A cell that is merged with the one above says so itself, and comes before its own text. */
static void
read_cell_properties (Reader *self)
{
  PvBuilder *builder = self->builder;
  const PvNode *table = builder->table;

  for (int scope = pv_xml_enter (self->xml); pv_xml_next (self->xml, scope);)
    {
      g_autofree char *value = pv_xml_dup_attribute (self->xml, "val");

      if (builder->across > 0 && pv_xml_is (self->xml, "gridSpan"))
        builder->across = CLAMP (pv_xml_get_count (self->xml, "val", 1), 1, PV_WIDEST_MERGE);
      else if (builder->across > 0 && pv_xml_is (self->xml, "vMerge")
               && g_strcmp0 (value, "restart") != 0 && table->rows->len > 0)
        pv_builder_append (
            builder,
            pv_cell_row_get (pv_node_row (table, table->rows->len - 1), builder->cells->len), -1);
    }
}

/* libxml2 refuses what is nested deeply enough to matter to this recursion. */
static void
read_content (Reader *self, PvLook look)
{
  static const char *const unshown[] = { "del",   "moveFrom", "Fallback", "instrText", "sectPr",
                                         "tblPr", "trPr",     "sdtPr",    NULL };
  PvXml *xml = self->xml;
  PvBuilder *builder = self->builder;
  bool is_text = pv_xml_is (xml, "t");

  for (int scope = pv_xml_enter (xml); pv_xml_next (xml, scope);)
    if (pv_xml_get_text (xml) != NULL)
      pv_look_append (&look, builder, is_text ? pv_xml_get_text (xml) : "");
    else if (pv_xml_is_among (xml, unshown))
      pv_xml_skip (xml);
    else if (pv_xml_is (xml, "rPr"))
      read_properties (self, xml, &look);
    else if (pv_xml_is (xml, "pPr"))
      {
        self->level = 0;
        read_properties (self, xml, &look);
        begin_paragraph (self, &look);
      }
    else if (pv_xml_is (xml, "p"))
      {
        pv_look_begin (&look, builder);
        read_content (self, look);
        pv_look_end (builder);
      }
    else if (pv_xml_is (xml, "tab") || pv_xml_is (xml, "noBreakHyphen"))
      pv_look_append (&look, builder, pv_xml_is (xml, "tab") ? "\t" : "-");
    else if (pv_xml_is (xml, "br") || pv_xml_is (xml, "cr"))
      pv_builder_break_line (builder);
    else if (pv_xml_is (xml, "lastRenderedPageBreak"))
      builder->next.page += builder->next.page < PV_MAX_NUMBER;
    else if (pv_xml_is (xml, "blip"))
      pv_builder_add_picture (builder, NULL);
    else if (pv_xml_is (xml, "txbxContent"))
      read_content (self, (PvLook){ .boxed = PV_YES });
    else if (pv_xml_is (xml, "tcPr"))
      read_cell_properties (self);
    else if (pv_xml_is (xml, "tbl"))
      {
        pv_builder_end_table (builder);
        read_content (self, look);
        pv_builder_end_table (builder);
      }
    else
      {
        if (pv_xml_is (xml, "tr"))
          pv_builder_begin_row (builder, 0);
        else if (pv_xml_is (xml, "tc"))
          pv_builder_begin_cell (builder, 1, 1);
        read_content (self, look);
      }
}

bool
pv_docx_read (PvBuilder *builder, GHashTable *files, GError **error)
{
  g_autoptr (PvXml) xml = pv_xml_open (find_body (files));
  g_autoptr (GHashTable) looks = pv_looks_new ();
  g_autoptr (GHashTable) lists = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  Reader self = { builder, xml, looks, lists };

  builder->next.page = 1;
  read_styles (&self, g_hash_table_lookup (files, "word/styles.xml"));
  read_lists (&self, g_hash_table_lookup (files, "word/numbering.xml"));
  if (pv_xml_next (xml, PV_XML_DOCUMENT))
    read_content (&self, (PvLook){ 0 });
  return pv_xml_check (xml, error);
}
