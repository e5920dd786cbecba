/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/import/pv-review.h"

#include "base/pv-error.h"
#include "base/pv-text.h"
#include "document/pdf/pv-pdf.h"
#include "document/pv-plate.h"
#include "import/rooms/pv-module-update.h"
#include "storage/pv-file-names.h"
#include "ui/import/pv-review-part.h"
#include "ui/pv-compat.h"
#include "ui/pv-notices.h"
#include "ui/pv-settings.h"
#include "ui/widgets/pv-form.h"

#include <glib/gi18n.h>

#define PAGE_PIXELS 1100
#define MARGIN 40 /* of the window, inside its parent's size */
#define WIDEST 1400
#define NARROWEST_WITH_PAGE 960

struct _PvReview
{
  AdwWindow parent_instance;

  GtkWidget *title, *pages, *list, *page, *problem, *discard, *status, *warnings, *warning_text,
      *update, *button, *checks, *every, *from;
  GtkSpinButton *first_page, *last_page;
  GtkSingleSelection *selection;
  GtkStringList *rows; /* what each row says */
  PvReviewPart *part;

  PvWorkspace *workspace;
  PvModule *module;
  char *file_name;
  GArray *indices; /* of the part in each row */
  GFile *older;    /* (nullable): the adventure that has this title already */
  int wanted_page, drawn_page;
  bool is_drawing, is_listing, is_corrected, is_saving;
};

G_DEFINE_FINAL_TYPE (PvReview, pv_review, ADW_TYPE_WINDOW)

static const PvModulePart *
part_in_row (const PvReview *self, guint row)
{
  return pv_module_part (self->module, g_array_index (self->indices, guint, row));
}

static void
set_up_row (PvReview *self, GtkListItem *item)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  gtk_widget_add_css_class (box, "pv-review-row");
  gtk_box_append (GTK_BOX (box), pv_form_label ("", NULL));
  gtk_box_append (GTK_BOX (box), pv_form_label ("", "caption"));
  gtk_list_item_set_child (item, box);
}

static void
bind_row (PvReview *self, GtkListItem *item)
{
  GtkWidget *heading = gtk_widget_get_first_child (gtk_list_item_get_child (item)),
            *summary = gtk_widget_get_next_sibling (heading);
  g_auto (GStrv) lines =
      g_strsplit (gtk_string_object_get_string (gtk_list_item_get_item (item)), "\n", 4);
  bool is_doubted = *lines[3] == '1';

  pv_form_set_text (heading, lines[0]);
  pv_form_set_text (summary, lines[1]);
  pv_form_set_class (heading, "dim-label", *lines[2] == '0');
  pv_form_set_class (summary, "warning", is_doubted);
  pv_form_set_class (summary, "dim-label", !is_doubted);
}

/* Its heading, what it holds, whether it is a room, and whether it has a doubt. Returns: (transfer
 * full) */
static char *
word_row (const PvModulePart *part)
{
  g_autofree char *heading = pv_module_part_dup_heading (part);
  g_autofree char *summary = part->is_room ? pv_module_part_summarise (part) : g_strdup ("");

  return g_strdup_printf ("%s\n%s\n%d\n%d", *heading != '\0' ? heading : _ ("Text"), summary,
                          part->is_room, pv_module_part_count_doubts (part) > 0);
}

/* Only the rows that differ are replaced, so the list stays where it is. */
static void
word_rows (PvReview *self)
{
  guint selected = gtk_single_selection_get_selected (self->selection),
        rooms = pv_module_count_rooms (self->module);
  g_autofree char *count = g_strdup_printf (ngettext ("%u room", "%u rooms", rooms), rooms);
  int doubts = 0;

  self->is_listing = true;
  for (guint row = 0; row < self->indices->len; row++)
    {
      g_autofree char *words = word_row (part_in_row (self, row));
      const char *before = gtk_string_list_get_string (self->rows, row);

      if (g_strcmp0 (before, words) != 0)
        gtk_string_list_splice (self->rows, row, before != NULL, (const char *[]){ words, NULL });
      doubts += pv_module_part_count_doubts (part_in_row (self, row));
    }
  if (selected < self->indices->len)
    gtk_single_selection_set_selected (self->selection, selected);
  self->is_listing = false;
  pv_form_take_text (self->status,
                     doubts > 0 ? g_strdup_printf (
                         ngettext ("%s, %d doubt", "%s, %d doubts", doubts), count, doubts)
                                : g_steal_pointer (&count));
  gtk_widget_set_sensitive (self->button, rooms > 0);
}

static void draw_page (PvReview *self);

typedef struct
{
  GBytes *source;
  int page;
} Drawing;

static void
draw (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  const Drawing *drawing = data;
  g_autoptr (PvPlate) plate = pv_plate_read (drawing->source, drawing->page, PAGE_PIXELS, NULL);

  g_task_return_pointer (task,
                         plate != NULL ? gdk_texture_new_from_bytes (plate->picture, NULL) : NULL,
                         g_object_unref);
}

static void
on_drawn (GObject *source, GAsyncResult *result, gpointer unused)
{
  PvReview *self = PV_REVIEW (source);
  g_autoptr (GdkPaintable) picture = g_task_propagate_pointer (G_TASK (result), NULL);

  self->is_drawing = false;
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  gtk_picture_set_paintable (GTK_PICTURE (self->page), picture);
  draw_page (self);
}

/* One at a time: the pages that were passed meanwhile are not drawn. */
static void
draw_page (PvReview *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->is_drawing || self->wanted_page == self->drawn_page
      || !gtk_widget_get_visible (self->page))
    return;
  self->is_drawing = true;
  self->drawn_page = self->wanted_page;
  task = g_task_new (self, NULL, on_drawn, NULL);
  g_task_set_task_data (
      task, g_memdup2 (&(Drawing){ self->module->source, self->wanted_page }, sizeof (Drawing)),
      g_free);
  g_task_run_in_thread (task, draw);
}

static void
show_selected (PvReview *self)
{
  guint row = gtk_single_selection_get_selected (self->selection);

  if (self->is_listing || self->module == NULL || row >= self->indices->len)
    return;
  pv_review_part_take_typed (self->part, NULL);
  pv_review_part_show (self->part, self->module, g_array_index (self->indices, guint, row));
  self->wanted_page = part_in_row (self, row)->page;
  draw_page (self);
}

static void
select_row (PvReview *self, guint row)
{
  self->is_listing = true;
  gtk_single_selection_set_selected (self->selection, row);
  self->is_listing = false;
  if (gtk_widget_get_height (self->list) > 0)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", row);
  show_selected (self);
}

static bool
is_worded (PvReview *self, guint row, guint listed)
{
  g_autofree char *words = word_row (part_in_row (self, row));

  return g_str_equal (words, gtk_string_list_get_string (self->rows, listed));
}

/* Adds or removes rows above the last ones that have not changed, so the list does not scroll. */
static void
fit_rows (PvReview *self)
{
  guint before = g_list_model_get_n_items (G_LIST_MODEL (self->rows)), now = self->indices->len;
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_free);

  while (before > 0 && now > 0 && is_worded (self, now - 1, before - 1))
    {
      before--;
      now--;
    }
  for (guint row = before; row < now; row++)
    g_ptr_array_add (added, word_row (part_in_row (self, row)));
  g_ptr_array_add (added, NULL);
  self->is_listing = true;
  gtk_string_list_splice (self->rows, MIN (before, now), before - MIN (before, now),
                          (const char *const *)added->pdata);
}

/* Lists the parts that are kept, and shows the first from @index on. */
static void
list_parts (PvReview *self, guint index)
{
  guint row = 0;

  g_array_set_size (self->indices, 0);
  for (guint i = 0; i < self->module->parts->len; i++)
    if (pv_module_keeps (self->module, pv_module_part (self->module, i)))
      {
        g_array_append_val (self->indices, i);
        row += i < index;
      }
  fit_rows (self);
  word_rows (self);
  gtk_widget_set_sensitive (GTK_WIDGET (self->part), self->indices->len > 0);
  if (self->indices->len > 0)
    select_row (self, MIN (row, self->indices->len - 1));
}

static void
on_part_changed (PvReview *self)
{
  self->is_corrected = true;
  pv_form_set_text (self->problem, NULL);
  word_rows (self);
}

static void
on_recut (PvReview *self, guint index)
{
  self->is_corrected = true;
  list_parts (self, index);
}

static void
choose_pages (PvReview *self, GtkSpinButton *changed)
{
  int page = gtk_spin_button_get_value_as_int (changed);

  if (self->module == NULL)
    return;
  *(changed == self->first_page ? &self->module->first_page : &self->module->last_page) = page;
  list_parts (self, changed == self->first_page ? 0 : G_MAXUINT);
  self->wanted_page = page;
  draw_page (self);
}

/* Each Enter settles a doubt, and the last opens the adventure. */
static void
ask_next (PvReview *self)
{
  guint selected = gtk_single_selection_get_selected (self->selection);

  if (pv_review_part_ask (self->part))
    return;
  for (guint step = 1; step <= self->indices->len; step++)
    if (pv_module_part_count_doubts (part_in_row (self, (selected + step) % self->indices->len))
        > 0)
      {
        select_row (self, (selected + step) % self->indices->len);
        if (pv_review_part_ask (self->part))
          return;
      }
  gtk_window_set_focus (GTK_WINDOW (self), self->button);
}

static void
look_for_older (PvReview *self)
{
  g_autofree char *name = pv_file_name_for_title (pv_form_get_text (self->title), 1);

  if (self->workspace == NULL)
    return;
  name[strlen (name) - strlen (PV_FILE_SUFFIX)] = '\0';
  g_clear_object (&self->older);
  self->older =
      g_file_get_child (pv_library_get_folder (pv_workspace_get_library (self->workspace)), name);
  gtk_widget_set_visible (self->update, pv_adventure_folder_exists (self->older));
}

/* @adventure: (nullable), with @error. @warned: how many warnings were seen before */
static void
conclude (PvReview *self, PvAdventure *adventure, guint warned, const GError *error)
{
  g_autoptr (PvWorkspace) workspace = g_object_ref (self->workspace);
  g_autoptr (GString) warnings = g_string_new (NULL);

  for (guint i = warned; i < self->module->warnings->len; i++)
    g_string_append_printf (warnings, i > warned ? "\n%s" : "%s",
                            (const char *)self->module->warnings->pdata[i]);
  g_ptr_array_set_size (self->module->warnings, (int)warned);
  if (adventure == NULL)
    {
      pv_form_set_text (self->problem, error->message);
      return;
    }
  gtk_window_destroy (GTK_WINDOW (self));
  pv_workspace_open_adventure (workspace, adventure);
  if (warnings->len > 0)
    pv_compat_show_message (pv_workspace_get_window (workspace), _ ("Check These Rooms"),
                            warnings->str);
}

static void
update (GTask *task, gpointer source, gpointer built, GCancellable *cancellable)
{
  const PvReview *self = source;
  GError *error = NULL;
  int count =
      pv_module_update (self->older, built, self->module->bestiary, self->module->warnings, &error);

  if (count < 0)
    g_task_return_error (task, error);
  else
    g_task_return_int (task, count);
}

static void
on_updated (GObject *source, GAsyncResult *result, gpointer warned)
{
  PvReview *self = PV_REVIEW (source);
  GtkWindow *window = pv_workspace_get_window (self->workspace);
  g_autoptr (GError) error = NULL;
  int count = (int)g_task_propagate_int (G_TASK (result), &error);
  g_autofree char *news =
      g_strdup_printf (ngettext ("%d room was updated.", "%d rooms were updated.", count), count);
  PvAdventure *adventure;

  self->is_saving = false;
  if (window == NULL)
    return;
  gtk_widget_set_sensitive (adw_window_get_content (ADW_WINDOW (self)), TRUE);
  adventure = count >= 0 ? pv_adventures_open (pv_workspace_get_adventures (self->workspace),
                                               self->older, &error)
                         : NULL;
  if (adventure != NULL)
    {
      pv_adventure_refresh (adventure);
      pv_notice_tell (window, news);
    }
  conclude (self, adventure, GPOINTER_TO_UINT (warned), error);
}

static PvEncounter *
new_room (gconstpointer ruleset)
{
  return pv_settings_new_encounter (ruleset);
}

/* An empty field is the game's own rate, or every room. */
static bool
read_checks (PvReview *self, GError **error)
{
  PvWandering *wandering = &self->module->contents->wandering;
  g_autofree char *from = pv_text_to_line (pv_form_get_text (self->from), -1);
  g_autofree char *turns = pv_text_to_line (pv_form_get_text (self->every), -1);
  bool is_room = *from == '\0';
  guint64 every = 0;

  for (guint row = 0; row < self->indices->len; row++)
    is_room |=
        part_in_row (self, row)->is_room && g_strcmp0 (part_in_row (self, row)->key, from) == 0;
  if (!is_room)
    {
      g_set_error (error, PV_ERROR, PV_ERROR_INVALID,
                   _ ("Wandering checks cannot begin at “%s”: no room has that key."), from);
      gtk_widget_grab_focus (self->from);
      return false;
    }
  if (*turns != '\0' && !g_ascii_string_to_unsigned (turns, 10, 1, PV_MAX_NUMBER, &every, NULL))
    {
      g_set_error (error, PV_ERROR, PV_ERROR_INVALID, _ ("“%s” is not a number of turns."), turns);
      gtk_widget_grab_focus (self->every);
      return false;
    }
  wandering->every = (int)every;
  pv_sheet_set_text (&wandering->from, from);
  return true;
}

static void
confirm (PvReview *self)
{
  g_autofree char *title = pv_text_to_line (pv_form_get_text (self->title), -1);
  guint warned = self->module->warnings->len;
  g_autoptr (PvBuiltModule) built = NULL;
  g_autoptr (GTask) task = NULL;
  g_autoptr (GError) error = NULL;
  PvAdventure *adventure;

  if (!pv_text_check_name (title, &error) || !pv_review_part_take_typed (self->part, &error)
      || !read_checks (self, &error))
    {
      pv_form_set_text (self->problem, error->message);
      return;
    }
  pv_sheet_set_text (&self->module->contents->title, title);
  built = pv_module_build (self->module, self->file_name, new_room,
                           pv_workspace_get_game (self->workspace));
  if (!gtk_widget_get_visible (self->update) || !pv_form_is_checked (self->update))
    {
      adventure = pv_adventures_add (pv_workspace_get_adventures (self->workspace), built->contents,
                                     built->rooms, built->attachments, &error);
      conclude (self, adventure, warned, error);
      return;
    }
  /* The older copy is read again, which takes as long as this one did. */
  pv_workspace_flush (self->workspace);
  self->is_saving = true;
  gtk_widget_set_sensitive (adw_window_get_content (ADW_WINDOW (self)), FALSE);
  task = g_task_new (self, NULL, on_updated, GUINT_TO_POINTER (warned));
  g_task_set_task_data (task, g_steal_pointer (&built), (GDestroyNotify)pv_built_module_free);
  g_task_run_in_thread (task, update);
}

static gboolean
scroll_when_laid_out (GtkWidget *list, GdkFrameClock *clock, gpointer self)
{
  if (gtk_widget_get_height (list) == 0)
    return G_SOURCE_CONTINUE;
  gtk_widget_activate_action (list, "list.scroll-to-item", "u",
                              gtk_single_selection_get_selected (PV_REVIEW (self)->selection));
  gtk_editable_select_region (GTK_EDITABLE (PV_REVIEW (self)->title), 0, 0);
  return G_SOURCE_REMOVE;
}

static void
show_warnings (PvReview *self)
{
  const GPtrArray *warnings = self->module->warnings;
  g_autofree char *label =
      g_strdup_printf (ngettext ("%u Warning", "%u Warnings", warnings->len), warnings->len);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < warnings->len; i++)
    g_string_append_printf (text, i > 0 ? "\n\n%s" : "%s", (const char *)warnings->pdata[i]);
  pv_form_set_text (self->warning_text, text->str);
  g_object_set (self->warnings, "label", label, "visible", warnings->len > 0, NULL);
}

static void
show_checks (PvReview *self)
{
  const PvWandering *wandering = &self->module->contents->wandering;
  g_autofree char *every = g_strdup_printf ("%d", wandering->every);

  gtk_widget_set_visible (self->checks, wandering->table != NULL);
  gtk_editable_set_text (GTK_EDITABLE (self->every), wandering->every > 0 ? every : "");
  gtk_editable_set_text (GTK_EDITABLE (self->from), wandering->from != NULL ? wandering->from : "");
}

/* A module that is named at launch can be read before the window has a size. */
static int
get_size (GtkWindow *window, GtkOrientation orientation)
{
  int size = gtk_widget_get_size (GTK_WIDGET (window), orientation);
  int width, height;

  gtk_window_get_default_size (window, &width, &height);
  return size > 0 ? size : orientation == GTK_ORIENTATION_HORIZONTAL ? width : height;
}

void
pv_review_present (PvWorkspace *workspace, PvModule *module, const char *file_name)
{
  GtkWidget *parent = GTK_WIDGET (pv_workspace_get_window (workspace));
  int width = MIN (get_size (GTK_WINDOW (parent), GTK_ORIENTATION_HORIZONTAL) - MARGIN, WIDEST);
  bool has_page = pv_pdf_is_pdf (module->source) && width >= NARROWEST_WITH_PAGE;
  PvReview *self = g_object_new (
      PV_TYPE_REVIEW, "transient-for", parent, "default-width",
      has_page ? width : MIN (width, NARROWEST_WITH_PAGE), "default-height",
      MAX (get_size (GTK_WINDOW (parent), GTK_ORIENTATION_VERTICAL) - MARGIN, 0), NULL);
  guint first_room = 0;

  for (GtkSpinButton *const *spin = (GtkSpinButton *[]){ self->first_page, self->last_page, NULL };
       *spin != NULL; spin++)
    gtk_spin_button_configure (*spin,
                               gtk_adjustment_new (*spin == self->last_page ? module->n_pages : 1,
                                                   1, MAX (module->n_pages, 1), 1, 10, 0),
                               1, 0);
  self->workspace = g_object_ref (workspace);
  self->module = module;
  self->file_name = g_strdup (file_name);
  gtk_widget_set_visible (self->pages, module->n_pages > 1);
  gtk_widget_set_visible (self->page, has_page);
  gtk_editable_set_text (GTK_EDITABLE (self->title), module->contents->title);
  show_warnings (self);
  show_checks (self);
  while (first_room + 1 < module->parts->len && pv_module_count_rooms (module) > 0
         && !pv_module_part (module, first_room)->is_room)
    first_room++;
  list_parts (self, first_room);
  gtk_window_present (GTK_WINDOW (self));
  ask_next (self);
  gtk_widget_add_tick_callback (self->list, scroll_when_laid_out, self, NULL);
}

static gboolean
pv_review_close_request (GtkWindow *window)
{
  PvReview *self = PV_REVIEW (window);

  if (!self->is_corrected && !self->is_saving)
    return GTK_WINDOW_CLASS (pv_review_parent_class)->close_request (window);
  pv_form_set_text (self->problem, _ ("What you typed is not kept yet."));
  gtk_widget_set_visible (self->discard, TRUE);
  return TRUE;
}

static void
pv_review_dispose (GObject *object)
{
  PV_REVIEW (object)->is_listing = true;
  G_OBJECT_CLASS (pv_review_parent_class)->dispose (object);
}

static void
pv_review_finalize (GObject *object)
{
  PvReview *self = PV_REVIEW (object);

  pv_module_free (self->module);
  g_object_unref (self->workspace);
  g_free (self->file_name);
  g_array_unref (self->indices);
  g_clear_object (&self->older);
  G_OBJECT_CLASS (pv_review_parent_class)->finalize (object);
}

static void
pv_review_class_init (PvReviewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = pv_review_dispose;
  G_OBJECT_CLASS (class)->finalize = pv_review_finalize;
  GTK_WINDOW_CLASS (class)->close_request = pv_review_close_request;
  g_type_ensure (PV_TYPE_REVIEW_PART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/paravent/Paravent/import/pv-review.ui");
  gtk_widget_class_bind_template_child (widget_class, PvReview, title);
  gtk_widget_class_bind_template_child (widget_class, PvReview, pages);
  gtk_widget_class_bind_template_child (widget_class, PvReview, list);
  gtk_widget_class_bind_template_child (widget_class, PvReview, page);
  gtk_widget_class_bind_template_child (widget_class, PvReview, problem);
  gtk_widget_class_bind_template_child (widget_class, PvReview, discard);
  gtk_widget_class_bind_template_child (widget_class, PvReview, status);
  gtk_widget_class_bind_template_child (widget_class, PvReview, warnings);
  gtk_widget_class_bind_template_child (widget_class, PvReview, warning_text);
  gtk_widget_class_bind_template_child (widget_class, PvReview, update);
  gtk_widget_class_bind_template_child (widget_class, PvReview, button);
  gtk_widget_class_bind_template_child (widget_class, PvReview, first_page);
  gtk_widget_class_bind_template_child (widget_class, PvReview, last_page);
  gtk_widget_class_bind_template_child (widget_class, PvReview, selection);
  gtk_widget_class_bind_template_child (widget_class, PvReview, rows);
  gtk_widget_class_bind_template_child (widget_class, PvReview, part);
  gtk_widget_class_bind_template_child (widget_class, PvReview, checks);
  gtk_widget_class_bind_template_child (widget_class, PvReview, every);
  gtk_widget_class_bind_template_child (widget_class, PvReview, from);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, show_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_part_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_recut);
  gtk_widget_class_bind_template_callback (widget_class, choose_pages);
  gtk_widget_class_bind_template_callback (widget_class, ask_next);
  gtk_widget_class_bind_template_callback (widget_class, look_for_older);
  gtk_widget_class_bind_template_callback (widget_class, confirm);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_destroy);
}

static void
pv_review_init (PvReview *self)
{
  self->indices = g_array_new (FALSE, FALSE, sizeof (guint));
  gtk_widget_init_template (GTK_WIDGET (self));
  pv_review_part_add_keys (self->part, GTK_WIDGET (self));
}
