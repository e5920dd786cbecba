/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "document/office/pv-odt.h"

#include "base/pv-limits.h"
#include "document/office/pv-looks.h"
#include "document/office/pv-xml.h"

#define DEEPEST_LIST 10

typedef struct
{
  PvBuilder *builder;
  PvXml *xml;
  GHashTable *looks;
  GHashTable *numbered; /* the name of a list's style to a bit for each level that has numbers */
  guint levels;         /* those bits, for the open list */
  int depth;
  int numbers[DEEPEST_LIST + 1]; /* of the last item, by depth */
  bool opens_item;
} Reader;

/* PV_YES unless the attribute is absent, or starts as one of @denials does. */
static PvSaid
say (PvXml *xml, const char *attribute, const char *const *denials, PvSaid otherwise)
{
  g_autofree char *value = pv_xml_dup_attribute (xml, attribute);

  for (const char *const *denial = denials; value != NULL && *denial != NULL; denial++)
    if (g_str_has_prefix (value, *denial))
      return PV_NO;
  return value != NULL ? PV_YES : otherwise;
}

static void
read_style (Reader *self, PvXml *xml, const char *name)
{
  static const char *const no[] = { "no", "400", "transparent", "#ffffff", "0%", "sub", "-", NULL };
  PvLook *look = pv_looks_add (self->looks, name, name);

  look->parent = pv_xml_dup_attribute (xml, "parent-style-name");
  for (int style = pv_xml_enter (xml); pv_xml_next (xml, style);)
    if (pv_xml_is (xml, "text-properties"))
      {
        look->bold = say (xml, "font-weight", no, PV_UNSAID);
        look->italic = say (xml, "font-style", no, PV_UNSAID);
        look->raised = say (xml, "text-position", no, PV_UNSAID);
        look->hidden = say (xml, "display", no, PV_UNSAID) == PV_NO
                           ? PV_YES
                           : say (xml, "text-line-through-style", no, PV_UNSAID);
      }
    else if (pv_xml_is (xml, "paragraph-properties")
             && (say (xml, "border", no, PV_NO) == PV_YES
                 || say (xml, "background-color", no, PV_NO) == PV_YES))
      look->boxed = PV_YES;
}

static void
read_list_style (Reader *self, PvXml *xml, const char *name)
{
  guint levels = 0;

  for (int style = pv_xml_enter (xml); pv_xml_next (xml, style);)
    if (pv_xml_is (xml, "list-level-style-number"))
      levels |= 1U << MIN (pv_xml_get_count (xml, "level", 1), DEEPEST_LIST);
  g_hash_table_replace (self->numbered, g_strdup (name), GUINT_TO_POINTER (levels));
}

/* Reads up to the body. */
static void
read_styles (Reader *self, PvXml *xml)
{
  while (pv_xml_next (xml, PV_XML_DOCUMENT) && !pv_xml_is (xml, "body"))
    {
      g_autofree char *name = pv_xml_dup_attribute (xml, "name");

      if (name != NULL && pv_xml_is (xml, "style"))
        read_style (self, xml, name);
      else if (name != NULL && pv_xml_is (xml, "list-style"))
        read_list_style (self, xml, name);
    }
}

static void read_content (Reader *self, PvLook look, bool has_text);

static void
read_paragraph (Reader *self, PvLook look)
{
  if (pv_xml_is (self->xml, "h"))
    look.heading = MAX (pv_xml_get_count (self->xml, "outline-level", 1), 1);
  if (self->opens_item && look.heading == 0)
    pv_builder_begin_item (self->builder, self->depth,
                           self->levels & 1U << self->depth ? self->numbers[self->depth]
                                                            : PV_NO_NUMBER);
  else
    pv_look_begin (&look, self->builder);
  self->opens_item = false;
  read_content (self, look, true);
  pv_look_end (self->builder);
}

static void
read_list (Reader *self, PvLook look, const char *style)
{
  g_autofree char *goes_on = pv_xml_dup_attribute (self->xml, "continue-numbering");
  g_autofree char *follows = pv_xml_dup_attribute (self->xml, "continue-list");
  int outer = self->depth;

  if (style != NULL)
    self->levels = GPOINTER_TO_UINT (g_hash_table_lookup (self->numbered, style));
  self->depth = MIN (outer + 1, DEEPEST_LIST);
  if (g_strcmp0 (goes_on, "true") != 0 && follows == NULL)
    self->numbers[self->depth] = 0;
  read_content (self, look, false);
  self->depth = outer;
}

static void
read_element (Reader *self, PvLook outer, bool has_text)
{
  static const char *const unshown[] = { "note",  "annotation",         "tracked-changes",  "desc",
                                         "title", "covered-table-cell", "table-of-content", NULL };
  PvXml *xml = self->xml;
  g_autofree char *style = pv_xml_dup_attribute (xml, "style-name");
  PvLook look = pv_looks_apply (self->looks, style, outer);
  int *number = &self->numbers[self->depth];

  if (pv_xml_is_among (xml, unshown))
    pv_xml_skip (xml);
  else if (pv_xml_is (xml, "p") || pv_xml_is (xml, "h"))
    read_paragraph (self, look);
  else if (pv_xml_is (xml, "list"))
    read_list (self, outer, style);
  else if (pv_xml_is (xml, "s") || pv_xml_is (xml, "tab"))
    pv_look_append (&look, self->builder, pv_xml_is (xml, "s") ? " " : "\t");
  else if (pv_xml_is (xml, "line-break"))
    pv_builder_break_line (self->builder);
  else if (pv_xml_is (xml, "soft-page-break"))
    self->builder->next.page += self->builder->next.page < PV_MAX_NUMBER;
  else if (pv_xml_is (xml, "image"))
    pv_builder_add_picture (self->builder, NULL);
  else if (pv_xml_is (xml, "frame"))
    read_content (self, (PvLook){ .boxed = PV_YES }, false);
  else if (pv_xml_is (xml, "table"))
    {
      pv_builder_end_table (self->builder);
      read_content (self, outer, false);
      pv_builder_end_table (self->builder);
    }
  else
    {
      if (pv_xml_is (xml, "list-item"))
        {
          *number = MIN (pv_xml_get_count (xml, "start-value", *number + 1), PV_MAX_NUMBER);
          self->opens_item = true;
        }
      else if (pv_xml_is (xml, "table-row"))
        pv_builder_begin_row (self->builder, 0);
      else if (pv_xml_is (xml, "table-cell"))
        pv_builder_begin_cell (self->builder, pv_xml_get_count (xml, "number-columns-spanned", 1),
                               pv_xml_get_count (xml, "number-rows-spanned", 1));
      read_content (self, look, has_text);
    }
}

/* libxml2 refuses what is nested deeply enough to matter to this recursion. */
static void
read_content (Reader *self, PvLook look, bool has_text)
{
  for (int scope = pv_xml_enter (self->xml); pv_xml_next (self->xml, scope);)
    if (pv_xml_get_text (self->xml) == NULL)
      read_element (self, look, has_text);
    else if (has_text)
      pv_look_append (&look, self->builder, pv_xml_get_text (self->xml));
}

bool
pv_odt_read (PvBuilder *builder, GHashTable *files, GError **error)
{
  g_autoptr (PvXml) styles = pv_xml_open (g_hash_table_lookup (files, "styles.xml"));
  g_autoptr (PvXml) xml = pv_xml_open (g_hash_table_lookup (files, "content.xml"));
  g_autoptr (GHashTable) looks = pv_looks_new ();
  g_autoptr (GHashTable) numbered = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Reader self = { builder, xml, looks, numbered };

  builder->next.page = 1;
  read_styles (&self, styles);
  read_styles (&self, xml);
  if (pv_xml_check (xml, NULL) && pv_xml_is (xml, "body"))
    read_content (&self, (PvLook){ 0 }, false);
  return pv_xml_check (xml, error);
}
