/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/pv-dialog.h"

#include <glib/gi18n.h>

struct _PvDialog
{
  AdwWindow parent_instance;
  AdwBin *slot;
  GtkWidget *problem, *discard, *button;
  GtkBox *footer;
  bool closing;   /* there is no time for a question */
  char *at_first; /* what the form held when it was presented */
};

G_DEFINE_FINAL_TYPE (PvDialog, pv_dialog, ADW_TYPE_WINDOW)

static void
append_contents (GString *text, gpointer widget)
{
  g_autofree char *notes = NULL;

  if (GTK_IS_TEXT_VIEW (widget))
    g_object_get (gtk_text_view_get_buffer (widget), "text", &notes, NULL);
  if (notes != NULL || GTK_IS_TEXT (widget))
    g_string_append_printf (text, "%s\n", notes != NULL ? notes : gtk_editable_get_text (widget));
  else if (GTK_IS_CHECK_BUTTON (widget))
    g_string_append_printf (text, "%d\n", gtk_check_button_get_active (widget));
  else if (GTK_IS_EXPANDER (widget))
    append_contents (text, gtk_expander_get_child (widget));
  else if (GTK_IS_DROP_DOWN (widget))
    g_string_append_printf (text, "%u\n", gtk_drop_down_get_selected (widget));
  else if (ADW_IS_AVATAR (widget))
    g_string_append_printf (text, "%p\n", (gpointer)adw_avatar_get_custom_image (widget));
  else
    for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      append_contents (text, child);
}

static char *
dup_contents (PvDialog *self)
{
  GString *text = g_string_new (NULL);

  append_contents (text, self->slot);
  return g_string_free (text, FALSE);
}

static bool
has_changes (PvDialog *self)
{
  g_autofree char *now = dup_contents (self);

  return g_strcmp0 (now, self->at_first) != 0;
}

static void
confirm (PvDialog *self)
{
  g_signal_emit_by_name (self, "confirm");
}

/* Fields come and go, so the window takes Enter for them all. */
static gboolean
confirm_from_field (PvDialog *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if ((!GTK_IS_TEXT (focus) && !GTK_IS_CHECK_BUTTON (focus) && focus != self->button)
      || gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL
      || gtk_widget_has_css_class (gtk_widget_get_parent (focus), PV_DIALOG_OWN_ENTER)
      || !gtk_widget_is_sensitive (self->button))
    return FALSE;
  confirm (self);
  return TRUE;
}

static gboolean
pv_dialog_close_request (GtkWindow *window)
{
  PvDialog *self = PV_DIALOG (window);

  if (!has_changes (self))
    return GTK_WINDOW_CLASS (pv_dialog_parent_class)->close_request (window);
  pv_form_set_text (self->problem, _ ("What you typed is not kept yet."));
  gtk_widget_set_visible (self->discard, TRUE);
  return TRUE;
}

PvDialog *
pv_dialog_new (GtkWindow *parent, const char *title, gpointer content, const char *verb,
               GCallback on_confirm)
{
  PvDialog *self = g_object_new (PV_TYPE_DIALOG, "title", title, "transient-for", parent, NULL);

  adw_bin_set_child (self->slot, content);
  gtk_button_set_label (GTK_BUTTON (self->button), verb);
  g_signal_connect_object (self, "confirm", on_confirm, content, G_CONNECT_SWAPPED);
  return self;
}

GtkWidget *
pv_dialog_get_button (PvDialog *self)
{
  return self->button;
}

GtkBox *
pv_dialog_get_footer (PvDialog *self)
{
  return self->footer;
}

void
pv_dialog_present (PvDialog *self, bool modal)
{
  self->at_first = dup_contents (self);
  gtk_window_set_modal (GTK_WINDOW (self), modal);
  gtk_window_present (GTK_WINDOW (self));
}

bool
pv_dialog_ask (PvDialog *self, char *question)
{
  bool is_new = question != NULL && !self->closing
                && !g_str_equal (question, gtk_label_get_text (GTK_LABEL (self->problem)));

  if (is_new)
    pv_form_set_text (self->problem, question);
  g_free (question);
  return is_new;
}

void
pv_dialog_forget_problem (PvDialog *self)
{
  pv_form_set_text (self->problem, NULL);
}

void
pv_dialog_conclude (PvDialog *self, const GError *error)
{
  if (error != NULL)
    pv_form_set_text (self->problem, error->message);
  else
    gtk_window_destroy (GTK_WINDOW (self));
}

void
pv_dialog_keep (PvDialog *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  self->closing = true;
  if (has_changes (self))
    confirm (self);
  else
    gtk_window_destroy (GTK_WINDOW (self));
}

void
pv_dialog_keep_all (GtkWindow *parent)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (PV_IS_DIALOG (link->data) && gtk_window_get_modal (link->data)
        && gtk_window_get_transient_for (link->data) == parent)
      pv_dialog_keep (link->data);
}

static void
pv_dialog_finalize (GObject *object)
{
  PvDialog *self = PV_DIALOG (object);

  g_free (self->at_first);
  G_OBJECT_CLASS (pv_dialog_parent_class)->finalize (object);
}

static void
pv_dialog_class_init (PvDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = pv_dialog_finalize;
  GTK_WINDOW_CLASS (class)->close_request = pv_dialog_close_request;
  g_signal_new ("confirm", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new_class_handler ("enter-pressed", PV_TYPE_DIALOG, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION,
                              G_CALLBACK (confirm_from_field), NULL, NULL, NULL, G_TYPE_BOOLEAN, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/paravent/Paravent/widgets/pv-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, PvDialog, slot);
  gtk_widget_class_bind_template_child (widget_class, PvDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, PvDialog, discard);
  gtk_widget_class_bind_template_child (widget_class, PvDialog, button);
  gtk_widget_class_bind_template_child (widget_class, PvDialog, footer);
  gtk_widget_class_bind_template_callback (widget_class, confirm);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_destroy);
}

static void
pv_dialog_init (PvDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_viewport_set_scroll_to_focus (GTK_VIEWPORT (gtk_widget_get_parent (GTK_WIDGET (self->slot))),
                                    TRUE);
}
