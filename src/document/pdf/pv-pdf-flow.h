/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/pdf/pv-pdf-page.h"
#include "document/pv-builder.h"

/* Joins the lines of @pages (of PvPdfPage, in order) into headings, paragraphs and tables. */
void pv_pdf_flow (PvBuilder *builder, GArray *pages);
