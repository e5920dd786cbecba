/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/pv-builder.h"

/* The names of tags, for patterns. */
#define PV_HTML_BLOCKS                                                                             \
  "table|tbody|thead|tr|td|th|p|div|h[1-6]|[uod]l|li|dt|dd|pre|section|article|blockquote|center"
#define PV_HTML_PHRASES "a|b|i|u|s|em|strong|span|font|small|big|su[bp]|code|abbr|del|strike|mark"

/* Adds what a browser would show of @html: nothing that is hidden or struck out, and no mark of a
 * footnote. Fails with PV_ERROR_LIMIT if it is nested too deeply. */
bool pv_html_read (PvBuilder *builder, const char *html, GError **error);

/* @text without the tags that it closes; any other angle bracket is text.
 * Returns: (transfer full) (nullable): NULL if it has none */
char *pv_html_strip (const char *text);

/* Whether an element hides its text, by the value of its "style" attribute. */
bool pv_html_style_hides (const char *style);

/* What "&eacute;" or "&#233;" stands for, or 0. */
gunichar pv_html_find_entity (const char *entity);
