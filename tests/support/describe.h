/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "import/pv-import.h"

/* A creature on one line, with each of its doubts after a "?":
 * Orc | n=2 desc=6 hd=1 hp=5,3 | axe (1d8). Returns: (transfer full) */
char *describe_creature (const PvCreature *creature);

/* Imports @text and describes each creature on a line. Returns: (transfer full) */
char *describe_import (const char *text);

/* The cases of a @file in tests/import, each its title, its text and its expected lines.
 * Returns: (transfer full): of GStrv */
GPtrArray *read_import_cases (const char *file);

/* As Markdown with ¶ between nodes, but that a row is [a|b]. Returns: (transfer full) */
char *describe_nodes (PvNodes nodes);

/* The same, or the error's message. @document: (transfer full) */
char *describe_tree (GBytes *document);
