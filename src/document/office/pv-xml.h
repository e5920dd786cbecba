/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <stdbool.h>

/* Goes through XML one element or text at a time. Names are compared without their namespace:
 *
 *   for (int row = pv_xml_enter (xml); pv_xml_next (xml, row);)
 *     if (pv_xml_is (xml, "c"))
 */
typedef struct PvXml PvXml;

/* The scopes of the whole document, and of an element such as <c/>. */
#define PV_XML_DOCUMENT (-1)
#define PV_XML_EMPTY G_MAXINT

/* @bytes (nullable) must outlive it; none is read as damaged. Returns: (transfer full) */
PvXml *pv_xml_open (GBytes *bytes);
void pv_xml_free (PvXml *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PvXml, pv_xml_free)

/* Returns: the scope of the current element */
int pv_xml_enter (PvXml *self);
/* Goes to the next element or text in @scope, at any depth. Returns: false at its end or a fault */
bool pv_xml_next (PvXml *self, int scope);
/* Passes over all that the current element holds. */
void pv_xml_skip (PvXml *self);
/* Fails with PV_ERROR_FOREIGN if a fault was met. A document type is one: it could bring entities.
 */
bool pv_xml_check (const PvXml *self, GError **error);

bool pv_xml_is (PvXml *self, const char *name);
bool pv_xml_is_among (PvXml *self, const char *const *names);
/* Returns: (transfer none) (nullable): NULL on an element */
const char *pv_xml_get_text (PvXml *self);
/* Returns: (transfer full) (nullable) */
char *pv_xml_dup_attribute (PvXml *self, const char *name);
/* An attribute as a number from 0 to G_MAXINT, or @fallback when it is absent. */
int pv_xml_get_count (PvXml *self, const char *name, int fallback);
