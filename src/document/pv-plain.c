/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "document/pv-plain.h"

void
pv_plain_read (PvBuilder *builder, const char *text)
{
  gsize base = builder->next.offset;

  pv_builder_begin (builder, PV_NODE_PARAGRAPH, 0);
  for (const char *line = text; *line != '\0' && !pv_builder_is_full (builder);)
    {
      gsize length = strcspn (line, "\n"), marks = strspn (line, "=");
      gsize title = strspn (line, "= ");
      bool is_empty = strspn (line, " \t") >= length;
      bool is_heading = marks > 1 && title < length && line[length - 1] == '=';

      if (is_empty || is_heading)
        pv_builder_begin (builder, PV_NODE_HEADING, (int)MIN (marks, 7) - 1);
      if (builder->text->len == 0)
        builder->next.offset = base + (line - text);
      if (is_heading)
        pv_builder_flow (builder, line + title, (gssize)strcspn (line + title, "=\n"));
      if (is_empty || is_heading)
        pv_builder_begin (builder, PV_NODE_PARAGRAPH, 0);
      else
        {
          pv_builder_break_line (builder);
          pv_builder_append (builder, line, (gssize)length);
        }
      builder->next.after_gap |= is_empty;
      line += length + (line[length] != '\0');
    }
  pv_builder_begin (builder, PV_NODE_PARAGRAPH, 0);
}
