/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "document/office/pv-xml.h"

#include "base/pv-error.h"

#include <glib/gi18n.h>
#include <libxml/parser.h>
#include <libxml/xmlreader.h>

struct PvXml
{
  xmlTextReader *reader;
  bool damaged;
};

PvXml *
pv_xml_open (GBytes *bytes)
{
  PvXml *self = g_new0 (PvXml, 1);

  xmlInitParser ();
  if (bytes != NULL && g_bytes_get_size (bytes) > 0)
    self->reader =
        xmlReaderForMemory (g_bytes_get_data (bytes, NULL), (int)g_bytes_get_size (bytes), NULL,
                            NULL, XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
  self->damaged = self->reader == NULL;
  return self;
}

void
pv_xml_free (PvXml *self)
{
  g_clear_pointer (&self->reader, xmlFreeTextReader);
  g_free (self);
}

int
pv_xml_enter (PvXml *self)
{
  return xmlTextReaderIsEmptyElement (self->reader) ? PV_XML_EMPTY
                                                    : xmlTextReaderDepth (self->reader);
}

bool
pv_xml_next (PvXml *self, int scope)
{
  while (scope != PV_XML_EMPTY && !self->damaged)
    {
      int status = xmlTextReaderRead (self->reader);
      int type = status == 1 ? xmlTextReaderNodeType (self->reader) : XML_READER_TYPE_NONE;

      self->damaged = status < 0 || type == XML_READER_TYPE_DOCUMENT_TYPE;
      if (status != 1 || xmlTextReaderDepth (self->reader) <= scope)
        break;
      if (type == XML_READER_TYPE_ELEMENT || pv_xml_get_text (self) != NULL)
        return true;
    }
  return false;
}

void
pv_xml_skip (PvXml *self)
{
  for (int scope = pv_xml_enter (self); pv_xml_next (self, scope);)
    continue;
}

bool
pv_xml_check (const PvXml *self, GError **error)
{
  if (self->damaged)
    g_set_error_literal (error, PV_ERROR, PV_ERROR_FOREIGN,
                         _ ("The file is damaged, or is locked by a password."));
  return !self->damaged;
}

bool
pv_xml_is (PvXml *self, const char *name)
{
  return g_strcmp0 ((const char *)xmlTextReaderConstLocalName (self->reader), name) == 0;
}

bool
pv_xml_is_among (PvXml *self, const char *const *names)
{
  const char *name = (const char *)xmlTextReaderConstLocalName (self->reader);

  return name != NULL && g_strv_contains (names, name);
}

const char *
pv_xml_get_text (PvXml *self)
{
  int type = xmlTextReaderNodeType (self->reader);

  return type == XML_READER_TYPE_TEXT || type == XML_READER_TYPE_CDATA
                 || type == XML_READER_TYPE_WHITESPACE
                 || type == XML_READER_TYPE_SIGNIFICANT_WHITESPACE
             ? (const char *)xmlTextReaderConstValue (self->reader)
             : NULL;
}

char *
pv_xml_dup_attribute (PvXml *self, const char *name)
{
  char *value = NULL;

  while (value == NULL && xmlTextReaderMoveToNextAttribute (self->reader) == 1)
    if (pv_xml_is (self, name) && !xmlTextReaderIsNamespaceDecl (self->reader))
      value = g_strdup ((const char *)xmlTextReaderConstValue (self->reader));
  xmlTextReaderMoveToElement (self->reader);
  return value;
}

int
pv_xml_get_count (PvXml *self, const char *name, int fallback)
{
  g_autofree char *text = pv_xml_dup_attribute (self, name);
  gint64 count = text != NULL ? g_ascii_strtoll (text, NULL, 10) : fallback;

  return text != NULL ? (int)CLAMP (count, 0, G_MAXINT) : fallback;
}
