/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>
#include <stdbool.h>

/* The small parts that forms are made of. Each constructor returns a floating widget, and shows its
 * text as plain text. */

/* @classes: (nullable): CSS classes, separated by spaces */
GtkWidget *pv_form_label (const char *text, const char *classes);
/* The same, wrapping where the other would be cut short. */
GtkWidget *pv_form_paragraph (const char *text, const char *classes);
/* A paragraph for a passing warning, hidden until it has text. */
GtkWidget *pv_form_remark (void);

/* @icon and @label: (nullable), though not both */
GtkWidget *pv_form_button (const char *icon, const char *label, const char *classes);
/* Of such a button, with a label. Returns: (transfer none) */
const char *pv_form_get_label (gpointer button);
void pv_form_set_label (gpointer button, const char *label);
GtkWidget *pv_form_check (const char *label, bool active);
GtkWidget *pv_form_entry (const char *placeholder);
/* An entry for figures, and one for words and figures: see pv-top-row.h. */
GtkWidget *pv_form_number (const char *placeholder);
GtkWidget *pv_form_phrase (const char *placeholder);
/* A spin button for a duration. */
GtkWidget *pv_form_rounds (int rounds, int least);
/* A spin button, which keeps its value when what is typed is no number. */
GtkWidget *pv_form_counter (int least, int most);
GtkWidget *pv_form_choice (const char *const *labels, int selected);
/* The values of an enum that pv_labels_of () knows. */
GtkWidget *pv_form_enum_choice (GType type, int selected);

/* Several lines of the user's own text. @text: (nullable) */
GtkWidget *pv_form_notes (const char *text);
/* Gives @row, which must not use markup, its title and its @control (transfer floating). */
void pv_form_fill_row (AdwActionRow *row, const char *title, GtkWidget *control);

/* A window over @parent that scrolls @content (transfer floating), and closes on Escape. It is not
 * modal. Returns: (transfer none) */
GtkWindow *pv_form_window (GtkWindow *parent, const char *title, GtkWidget *content, int width,
                           int height);

/* The name that a screen reader gives a control. */
void pv_form_name (gpointer widget, const char *name);
/* The same, and its tooltip. */
void pv_form_explain (gpointer widget, const char *name);
/* Far quicker than the property `tooltip-text`, which it hides. @text: (nullable) */
void pv_form_set_tooltip (gpointer widget, const char *text);
/* Returns: (nullable): what that set */
const char *pv_form_get_tooltip (gpointer widget);
/* Takes @name out of the list in @entry. Returns: whether it was there */
bool pv_form_drop_name (gpointer entry, const char *name);
/* Only if it differs, which spares a new layout. */
void pv_form_set_icon (gpointer image, const char *name);
void pv_form_set_class (gpointer widget, const char *class, bool set);
/* Shows @label with @text, or hides it when there is none. */
void pv_form_set_text (gpointer label, const char *text);
/* The same for @text (transfer full). */
void pv_form_take_text (gpointer label, char *text);
void pv_form_clear_box (gpointer box);
/* Calls @callback (@data) when the user changes any kind of @control, for as long as @data lives.
 */
void pv_form_watch (gpointer control, GCallback callback, gpointer data);

/* Returns: (transfer none) */
const char *pv_form_get_text (gpointer entry);
int pv_form_get_choice (gpointer choice);
bool pv_form_is_checked (gpointer check);
/* Leaves @number alone when @entry is empty. Marks @entry when it is not a number. */
bool pv_form_read_number (gpointer entry, int *number, GError **error);
