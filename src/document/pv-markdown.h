/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/pv-builder.h"

/* Markdown with tables, HTML, and what Obsidian adds: links, callouts, and YAML in the front matter
 * or a `statblock` fence. A paragraph keeps its lines. Fails as pv_html_read () does. */
bool pv_markdown_read (PvBuilder *builder, const char *text, GError **error);
