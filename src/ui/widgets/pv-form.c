/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/pv-form.h"

#include "base/pv-error.h"
#include "base/pv-limits.h"
#include "base/pv-text.h"
#include "rules/pv-labels.h"

#include <glib/gi18n.h>

#define TOOLTIP "pv-tooltip"

static GtkWidget *
with_classes (GtkWidget *widget, const char *classes)
{
  g_auto (GStrv) names = g_strsplit (classes != NULL ? classes : "", " ", -1);

  for (char **name = names; *name != NULL; name++)
    gtk_widget_add_css_class (widget, *name);
  return widget;
}

GtkWidget *
pv_form_label (const char *text, const char *classes)
{
  return with_classes (g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                     PANGO_ELLIPSIZE_END, NULL),
                       classes);
}

/* With no least width, GTK would find one by laying it out a letter to a line. */
GtkWidget *
pv_form_paragraph (const char *text, const char *classes)
{
  return with_classes (g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                     "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", 8,
                                     "max-width-chars", 36, NULL),
                       classes);
}

GtkWidget *
pv_form_remark (void)
{
  GtkWidget *remark = pv_form_paragraph (NULL, "caption warning");

  gtk_widget_set_visible (remark, FALSE);
  return remark;
}

void
pv_form_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
pv_form_explain (gpointer widget, const char *name)
{
  pv_form_name (widget, name);
  pv_form_set_tooltip (widget, name);
}

GtkWidget *
pv_form_button (const char *icon, const char *label, const char *classes)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 5, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", box, "valign", GTK_ALIGN_CENTER, NULL);

  if (icon != NULL)
    gtk_box_append (GTK_BOX (box), gtk_image_new_from_icon_name (icon));
  if (label != NULL)
    {
      gtk_box_append (GTK_BOX (box), pv_form_label (label, NULL));
      pv_form_name (button, label);
    }
  return with_classes (button, classes);
}

static GtkLabel *
find_label (gpointer button)
{
  GtkWidget *first = gtk_widget_get_first_child (gtk_button_get_child (button));

  return GTK_LABEL (GTK_IS_LABEL (first) ? first : gtk_widget_get_next_sibling (first));
}

const char *
pv_form_get_label (gpointer button)
{
  return gtk_label_get_text (find_label (button));
}

void
pv_form_set_label (gpointer button, const char *label)
{
  pv_form_set_text (find_label (button), label);
  pv_form_name (button, label);
}

GtkWidget *
pv_form_check (const char *label, bool active)
{
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", pv_form_label (label, NULL),
                                   "active", active, NULL);

  pv_form_name (check, label);
  return check;
}

GtkWidget *
pv_form_entry (const char *placeholder)
{
  return g_object_new (GTK_TYPE_ENTRY, "placeholder-text", placeholder, "width-chars", 3,
                       "max-width-chars", 3, "hexpand", TRUE, "truncate-multiline", TRUE, NULL);
}

GtkWidget *
pv_form_number (const char *placeholder)
{
  GtkWidget *entry = pv_form_entry (placeholder);

  gtk_entry_set_input_purpose (GTK_ENTRY (entry), GTK_INPUT_PURPOSE_NUMBER);
  return with_classes (entry, "numeric");
}

GtkWidget *
pv_form_phrase (const char *placeholder)
{
  GtkWidget *entry = pv_form_entry (placeholder);

  gtk_entry_set_input_purpose (GTK_ENTRY (entry), GTK_INPUT_PURPOSE_TERMINAL);
  return entry;
}

/* A stray letter empties the field, which GTK would read as 0. */
static int
keep_unless_typed (GtkSpinButton *spin, double *value)
{
  int typed;

  *value = gtk_spin_button_get_value (spin);
  return !pv_text_to_int (gtk_editable_get_text (GTK_EDITABLE (spin)), &typed);
}

GtkWidget *
pv_form_counter (int least, int most)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (least, most, 1);

  g_signal_connect (spin, "input", G_CALLBACK (keep_unless_typed), NULL);
  return spin;
}

GtkWidget *
pv_form_rounds (int rounds, int least)
{
  GtkWidget *spin = pv_form_counter (least, PV_MAX_NUMBER);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), rounds);
  gtk_editable_set_width_chars (GTK_EDITABLE (spin), 3);
  if (least == 0)
    pv_form_set_tooltip (spin, _ ("0 lasts until it is cleared"));
  return spin;
}

static void
set_up_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, pv_form_label (NULL, NULL));
}

/* A row is bound again as the pointer passes over it, so its label must stay. */
static void
bind_choice (GtkListItemFactory *factory, GtkListItem *item, gpointer cut_short)
{
  const char *text = gtk_string_object_get_string (gtk_list_item_get_item (item));
  bool whole = cut_short == NULL && g_utf8_strlen (text, -1) < 50;

  g_object_set (gtk_list_item_get_child (item), "label", text, "ellipsize",
                whole ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END, NULL);
}

static GtkListItemFactory *
new_choice_factory (bool cut_short)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_choice), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_choice), GINT_TO_POINTER (cut_short));
  return factory;
}

/* A list that may never drop down has no labels until it does. */
static void
fill_list (GtkDropDown *choice)
{
  g_autoptr (GtkListItemFactory) in_list = new_choice_factory (false);

  g_signal_handlers_disconnect_by_func (gtk_widget_get_last_child (GTK_WIDGET (choice)), fill_list,
                                        choice);
  gtk_drop_down_set_list_factory (choice, in_list);
}

/* A long name must not widen the form. */
GtkWidget *
pv_form_choice (const char *const *labels, int selected)
{
  g_autoptr (GtkListItemFactory) in_button = new_choice_factory (true);
  g_autoptr (GtkListItemFactory) blank = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkStringList) model = gtk_string_list_new (labels);
  GtkWidget *choice =
      g_object_new (GTK_TYPE_DROP_DOWN, "list-factory", blank, "factory", in_button, "model", model,
                    "selected", (guint)MAX (selected, 0), "hexpand", TRUE, NULL);

  g_signal_connect_swapped (gtk_widget_get_last_child (choice), "realize", G_CALLBACK (fill_list),
                            choice);
  return choice;
}

GtkWidget *
pv_form_enum_choice (GType type, int selected)
{
  g_auto (GStrv) labels = pv_labels_of (type);

  return pv_form_choice ((const char *const *)labels, selected);
}

GtkWidget *
pv_form_notes (const char *text)
{
  GtkWidget *notes = g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                   "accepts-tab", FALSE, "height-request", 70, NULL);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (notes)),
                            text != NULL ? text : "", -1);
  pv_form_name (notes, _ ("Notes"));
  return with_classes (notes, "card pv-notes");
}

void
pv_form_fill_row (AdwActionRow *row, const char *title, GtkWidget *control)
{
  g_object_set (row, "title", title, "activatable-widget", control, NULL);
  g_object_set (control, "valign", GTK_ALIGN_CENTER, "hexpand", FALSE, "width-request",
                GTK_IS_SWITCH (control) ? -1 : 230, NULL);
  pv_form_name (control, title);
  adw_action_row_add_suffix (row, control);
}

GtkWindow *
pv_form_window (GtkWindow *parent, const char *title, GtkWidget *content, int width, int height)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWindow *window = g_object_new (ADW_TYPE_WINDOW, "title", title, "content", box,
                                    "transient-for", parent, "destroy-with-parent", TRUE,
                                    "default-width", width, "default-height", height, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  g_object_set (content, "margin-start", 18, "margin-end", 18, "margin-top", 12, "margin-bottom",
                18, NULL);
  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", content, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "vexpand", TRUE, NULL));
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
  return window;
}

const char *
pv_form_get_tooltip (gpointer widget)
{
  return g_object_get_data (widget, TOOLTIP);
}

static gboolean
show_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, pv_form_get_tooltip (widget));
  return TRUE;
}

/* GTK's own setter asks the display where the pointer is: a frame's time for sixty chips. */
void
pv_form_set_tooltip (gpointer widget, const char *text)
{
  const char *old = pv_form_get_tooltip (widget);

  text = text != NULL && *text != '\0' ? text : NULL;
  if (g_strcmp0 (old, text) == 0)
    return;
  if (old == NULL)
    g_signal_connect (widget, "query-tooltip", G_CALLBACK (show_tooltip), NULL);
  if (text == NULL)
    g_signal_handlers_disconnect_by_func (widget, show_tooltip, NULL);
  g_object_set_data_full (widget, TOOLTIP, g_strdup (text), g_free);
  gtk_widget_set_has_tooltip (widget, text != NULL);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text != NULL ? text : "", -1);
  if (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_PRELIGHT)
    gtk_widget_trigger_tooltip_query (widget);
}

void
pv_form_set_icon (gpointer image, const char *name)
{
  if (g_strcmp0 (gtk_image_get_icon_name (image), name) != 0)
    gtk_image_set_from_icon_name (image, name);
}

bool
pv_form_drop_name (gpointer entry, const char *name)
{
  g_autofree char *escaped = g_regex_escape_string (name, -1);
  g_autofree char *pattern = g_strdup_printf ("(?<![^ ])%s, ?|(?:^|, )%s$", escaped, escaped);
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autofree char *rest =
      g_regex_replace_literal (regex, pv_form_get_text (entry), -1, 0, "", 0, NULL);

  if (g_str_equal (rest, pv_form_get_text (entry)))
    return false;
  gtk_editable_set_text (entry, rest);
  gtk_editable_set_position (entry, -1);
  return true;
}

void
pv_form_set_class (gpointer widget, const char *class, bool set)
{
  if (set)
    gtk_widget_add_css_class (widget, class);
  else
    gtk_widget_remove_css_class (widget, class);
}

void
pv_form_set_text (gpointer label, const char *text)
{
  if (g_strcmp0 (gtk_label_get_text (label), text != NULL ? text : "") != 0)
    gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (label, text != NULL && *text != '\0');
}

void
pv_form_take_text (gpointer label, char *text)
{
  pv_form_set_text (label, text);
  g_free (text);
}

void
pv_form_clear_box (gpointer box)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (box)) != NULL)
    gtk_box_remove (box, child);
}

void
pv_form_watch (gpointer control, GCallback callback, gpointer data)
{
  const char *signal = NULL;

  if (GTK_IS_SPIN_BUTTON (control))
    signal = "value-changed";
  else if (GTK_IS_EDITABLE (control) || GTK_IS_TEXT_BUFFER (control))
    signal = "changed";
  else if (GTK_IS_DROP_DOWN (control))
    signal = "notify::selected";
  else if (GTK_IS_CHECK_BUTTON (control) || GTK_IS_TOGGLE_BUTTON (control))
    signal = "toggled";
  if (signal != NULL)
    g_signal_connect_object (control, signal, callback, data, G_CONNECT_SWAPPED);
}

const char *
pv_form_get_text (gpointer entry)
{
  return gtk_editable_get_text (entry);
}

int
pv_form_get_choice (gpointer choice)
{
  return (int)gtk_drop_down_get_selected (choice);
}

bool
pv_form_is_checked (gpointer check)
{
  return gtk_check_button_get_active (check);
}

bool
pv_form_read_number (gpointer entry, int *number, GError **error)
{
  const char *text = pv_form_get_text (entry);
  g_autofree char *digits = pv_text_ungroup (text);
  bool valid = *text == '\0' || pv_text_to_int (digits, number);
  g_autofree char *excerpt = pv_text_excerpt (text);

  pv_form_set_class (entry, "error", !valid);
  if (!valid)
    g_set_error (error, PV_ERROR, PV_ERROR_INVALID, _ ("“%s” is not a whole number."), excerpt);
  return valid;
}
