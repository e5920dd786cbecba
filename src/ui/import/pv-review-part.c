/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/import/pv-review-part.h"

#include "base/pv-text.h"
#include "bestiary/pv-creature-powers.h"
#include "import/doubts/pv-answers.h"
#include "import/rooms/pv-module-cuts.h"
#include "ui/adventure/pv-live-view.h"
#include "ui/import/pv-question-row.h"
#include "ui/import/pv-trap-row.h"
#include "ui/widgets/pv-form.h"
#include "ui/widgets/pv-snug-scroll.h"
#include "ui/widgets/pv-wrap-box.h"

#include <glib/gi18n.h>

#define MOST_FINDS 60

struct _PvReviewPart
{
  GtkBox parent_instance;

  GtkWidget *key, *title, *is_room, *findings, *questions, *finds, *join, *split, *undo, *redo;
  PvLiveView *text;

  PvModule *module;
  guint index;
  GHashTable *passed; /* the PvDoubts of each group that were left for later */
  bool is_filling;
};

G_DEFINE_FINAL_TYPE (PvReviewPart, pv_review_part, GTK_TYPE_BOX)

/* What a question's row is about. */
typedef struct
{
  PvCreature *group;
  char *suggestion; /* (nullable) */
} Asked;

static void
free_asked (gpointer asked)
{
  g_free (((Asked *)asked)->suggestion);
  g_free (asked);
}

static PvModulePart *
get_part (const PvReviewPart *self)
{
  return pv_module_part (self->module, self->index);
}

static void fill_finds (PvReviewPart *self);
static void fill_text (PvReviewPart *self);

/* Both stay in place, so that a second click does the same again. */
static void
show_history (PvReviewPart *self)
{
  bool can_undo = pv_module_can_undo (self->module), can_redo = pv_module_can_redo (self->module);

  g_object_set (self->undo, "visible", can_undo || can_redo, "sensitive", can_undo, NULL);
  g_object_set (self->redo, "visible", can_undo || can_redo, "sensitive", can_redo, NULL);
}

static void
on_answered (PvReviewPart *self, PvQuestionRow *row)
{
  const Asked *asked = g_object_get_data (G_OBJECT (row), "asked");

  if (gtk_widget_get_visible (GTK_WIDGET (row)))
    pv_module_share_answer (self->module, asked->group, pv_question_row_get_question (row),
                            asked->suggestion);
  fill_finds (self);
  g_signal_emit_by_name (self, "changed");
  g_signal_emit_by_name (self, "answered");
}

static PvDoubts
get_passed (const PvReviewPart *self, const PvCreature *group)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->passed, group));
}

/* Where the document gives no figure, Enter leaves the doubt in the room. */
static gboolean
pass (PvReviewPart *self, guint key)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWidget *row =
      GTK_IS_TEXT (focus) ? gtk_widget_get_ancestor (focus, PV_TYPE_QUESTION_ROW) : NULL;
  const Asked *asked = row != NULL ? g_object_get_data (G_OBJECT (row), "asked") : NULL;

  if (asked == NULL || (key != GDK_KEY_Return && key != GDK_KEY_KP_Enter)
      || *pv_form_get_text (focus) != '\0'
      || (asked->suggestion != NULL && *asked->suggestion != '\0'))
    return FALSE;
  g_hash_table_insert (self->passed, asked->group,
                       GUINT_TO_POINTER (get_passed (self, asked->group)
                                         | pv_question_row_get_question (PV_QUESTION_ROW (row))));
  g_signal_emit_by_name (self, "answered");
  return TRUE;
}

/* Its rows are hidden and not removed, for one of them may be at work. */
static gboolean
drop_group (PvReviewPart *self, GtkWidget *widget)
{
  const PvCreature *group = g_object_get_data (G_OBJECT (widget), "group");

  pv_module_drop_group (self->module, self->index, group);
  for (GtkWidget *row = gtk_widget_get_first_child (self->questions); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (g_object_get_data (G_OBJECT (row), "group") == group)
      gtk_widget_set_visible (row, FALSE);
  show_history (self);
  fill_finds (self);
  fill_text (self);
  g_signal_emit_by_name (self, "changed");
  return TRUE;
}

static void
on_no_foe (PvReviewPart *self, GtkWidget *button)
{
  drop_group (self, gtk_widget_get_parent (button));
  g_signal_emit_by_name (self, "answered");
}

/* Of several such buttons, the key is for that of the doubt that is being asked. */
static gboolean
on_no_foe_key (PvReviewPart *self)
{
  GtkWidget *row = gtk_widget_get_focus_child (self->questions);

  if (row == NULL || !gtk_widget_get_visible (row)
      || g_object_get_data (G_OBJECT (row), "group") == NULL)
    return FALSE;
  drop_group (self, row);
  g_signal_emit_by_name (self, "answered");
  return TRUE;
}

static void
on_trap_answered (PvReviewPart *self)
{
  fill_finds (self);
  g_signal_emit_by_name (self, "changed");
  g_signal_emit_by_name (self, "answered");
}

static void
add_heading (PvReviewPart *self, PvCreature *group)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *name = pv_form_label (group->name, "heading");
  GtkWidget *button = gtk_button_new_with_mnemonic (_ ("_Not a Foe"));

  gtk_widget_set_hexpand (name, TRUE);
  gtk_widget_set_tooltip_text (button, _ ("Leave it out of the room, as a number of 0 does"));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_no_foe), self);
  g_signal_connect_swapped (button, "mnemonic-activate", G_CALLBACK (on_no_foe_key), self);
  g_object_set_data (G_OBJECT (line), "group", group);
  gtk_box_append (GTK_BOX (line), name);
  gtk_box_append (GTK_BOX (line), button);
  gtk_box_append (GTK_BOX (self->questions), line);
}

/* What a group has that its text does not say: "Banshee: It has the defences of…". */
static void
add_remarks (PvReviewPart *self, PvCreature *group)
{
  g_autofree char *powers = pv_creature_describe_powers (group);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *line = NULL;
  GtkWidget *label;

  for (guint i = 0; i < group->findings->len; i++)
    if (pv_creature_finding (group, i)->about == 0)
      pv_text_take_sentence (text, g_strdup (pv_creature_finding (group, i)->sentence));
  if (*powers == '\0' || (text->len == 0 && !(group->nature->doubts & PV_DOUBT_POWERS)))
    return;
  pv_text_take_sentence (text, g_steal_pointer (&powers));
  line = g_strdup_printf (_ ("%s: %s"), group->name, text->str);
  label = pv_form_paragraph (line, "dim-label");
  g_object_set_data (G_OBJECT (label), "group", group);
  gtk_box_append (GTK_BOX (self->questions), label);
}

static void
fill_questions (PvReviewPart *self)
{
  g_autoptr (GPtrArray) groups = pv_module_part_list_groups (get_part (self));

  pv_form_clear_box (self->questions);
  for (guint i = 0; i < groups->len; i++)
    {
      PvCreature *group = groups->pdata[i];

      if (group->nature->doubts != 0)
        add_heading (self, group);
      for (PvDoubts left = group->nature->doubts; left != 0; left &= ~pv_question_first (left))
        {
          PvQuestionRow *row = pv_question_row_new (pv_question_first (left), group);
          Asked asked = { group, pv_question_suggest (pv_question_first (left), group) };

          g_object_set_data_full (G_OBJECT (row), "asked", g_memdup2 (&asked, sizeof asked),
                                  free_asked);
          g_object_set_data (G_OBJECT (row), "group", group);
          g_signal_connect_swapped (row, "none", G_CALLBACK (drop_group), self);
          g_signal_connect_swapped (row, "answered", G_CALLBACK (on_answered), self);
          gtk_box_append (GTK_BOX (self->questions), GTK_WIDGET (row));
        }
    }
  for (guint i = 0; i < MIN (groups->len, MOST_FINDS); i++)
    add_remarks (self, groups->pdata[i]);
  if (get_part (self)->trap != NULL)
    {
      GtkWidget *row = pv_trap_row_new (get_part (self));

      g_signal_connect_swapped (row, "answered", G_CALLBACK (on_trap_answered), self);
      gtk_box_append (GTK_BOX (self->questions), row);
    }
  gtk_widget_set_visible (self->questions, gtk_widget_get_first_child (self->questions) != NULL);
}

static void
on_ticked (PvReviewPart *self, GtkWidget *check)
{
  PvFind *find = g_object_get_data (G_OBJECT (check), "find");

  find->is_sure = pv_form_is_checked (check);
  pv_review_part_take_typed (self, NULL);

  fill_questions (self);
  fill_text (self);
  g_signal_emit_by_name (self, "changed");
}

/* What was taken comes before what is only offered. */
static void
fill_finds (PvReviewPart *self)
{
  const PvModulePart *part = get_part (self);
  guint count = 0;

  pv_wrap_box_clear (PV_WRAP_BOX (self->finds));
  for (int is_sure = 1; is_sure >= 0; is_sure--)
    for (guint i = 0; i < part->finds->len && count < MOST_FINDS; i++)
      {
        PvFind *find = pv_finds_get (part->finds, i);
        g_autofree char *words = NULL;
        g_autofree char *excerpt = NULL;
        GtkWidget *check;

        if (find->kind > PV_FIND_LOT || find->is_sure != is_sure || find->group == PV_GROUP_REPEATED
            || find->bearer_end > 0)
          continue;
        words = pv_find_describe (find);
        check = pv_form_check (excerpt = pv_text_excerpt (words), is_sure);
        g_object_set_data (G_OBJECT (check), "find", find);
        g_signal_connect_swapped (check, "toggled", G_CALLBACK (on_ticked), self);
        pv_wrap_box_append (PV_WRAP_BOX (self->finds), check);
        count++;
      }
  gtk_widget_set_visible (self->findings, part->is_room && (count > 0 || part->trap != NULL));
  gtk_widget_set_visible (self->finds, count > 0);
}

/* The text is shown as it will be stored, less the marks of its Markdown. */
static void
fill_text (PvReviewPart *self)
{
  static PvPattern marks = {
    "\\\\(?=[[:punct:]])|(?<!\\\\)\\*{1,3}(?=\\S)|(?<=[^\\s\\\\])\\*{1,3}|(?m)^#{1,6} "
  };
  const char *text = get_part (self)->text;
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->text));
  PvSpan groups[PV_PATTERN_GROUPS] = { { 0 } }, all = { 0, strlen (text) };
  GtkTextIter start, end;

  gtk_text_buffer_set_text (buffer, text, -1);
  g_object_set (self->text, "editable", FALSE, NULL);
  pv_live_view_mark (self->text, text, get_part (self)->finds, NULL);
  gtk_text_buffer_get_start_iter (buffer, &end);
  gtk_text_buffer_place_cursor (buffer, &end);
  for (gsize done = 0; pv_pattern_find (&marks, text, all, done, groups); done = groups[0].end)
    {
      gtk_text_iter_forward_chars (
          &end, (int)g_utf8_strlen (text + done, (gssize)(groups[0].start - done)));
      start = end;
      gtk_text_iter_forward_chars (&end, (int)(groups[0].end - groups[0].start));
      gtk_text_buffer_apply_tag_by_name (buffer, "mark", &start, &end);
    }
}

void
pv_review_part_show (PvReviewPart *self, PvModule *module, guint index)
{
  const PvModulePart *part = pv_module_part (module, index);

  self->module = module;
  self->index = index;
  self->is_filling = true;
  gtk_editable_set_text (GTK_EDITABLE (self->key), part->key != NULL ? part->key : "");
  gtk_editable_set_text (GTK_EDITABLE (self->title), part->title);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->is_room), part->is_room);
  gtk_widget_set_sensitive (self->join, index > 0);
  show_history (self);
  gtk_widget_set_sensitive (self->split, *part->text != '\0');
  self->is_filling = false;
  fill_questions (self);
  fill_finds (self);
  fill_text (self);
}

bool
pv_review_part_ask (PvReviewPart *self)
{
  for (GtkWidget *row = gtk_widget_get_first_child (self->questions);
       row != NULL && get_part (self)->is_room; row = gtk_widget_get_next_sibling (row))
    {
      const Asked *asked = g_object_get_data (G_OBJECT (row), "asked");

      if (!gtk_widget_get_visible (row))
        continue;
      if (PV_IS_TRAP_ROW (row))
        {
          pv_trap_row_ask (PV_TRAP_ROW (row));
          return true;
        }
      if (asked != NULL
          && asked->group->nature->doubts & ~get_passed (self, asked->group)
                 & pv_question_row_get_question (PV_QUESTION_ROW (row))
          && pv_question_row_ask (PV_QUESTION_ROW (row)))
        return true;
    }
  return false;
}

bool
pv_review_part_take_typed (PvReviewPart *self, GError **error)
{
  for (GtkWidget *row = gtk_widget_get_first_child (self->questions); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    if (gtk_widget_get_visible (row) && PV_IS_QUESTION_ROW (row)
        && !pv_question_row_take_typed (PV_QUESTION_ROW (row), error))
      return false;
    else if (gtk_widget_get_visible (row) && PV_IS_TRAP_ROW (row))
      {
        bool taken = pv_trap_row_take_typed (PV_TRAP_ROW (row), error);

        /* Its hazard moves the finds at which the ticks point. */
        if (!gtk_widget_get_visible (row))
          fill_finds (self);
        return taken;
      }
  return true;
}

static void
rename_part (PvReviewPart *self)
{
  g_autofree char *key = pv_text_to_line (pv_form_get_text (self->key), -1);

  if (self->is_filling)
    return;
  pv_sheet_set_text (&get_part (self)->key, key);
  g_free (get_part (self)->title);
  get_part (self)->title = pv_text_to_line (pv_form_get_text (self->title), -1);
  g_signal_emit_by_name (self, "changed");
}

/* The rows hold creatures that are about to go. */
static void
leave (PvReviewPart *self)
{
  pv_review_part_take_typed (self, NULL);
  pv_form_clear_box (self->questions);
}

static void
change_kind (PvReviewPart *self)
{
  if (self->is_filling)
    return;
  leave (self);
  g_signal_emit_by_name (
      self, "recut",
      pv_module_set_is_room (self->module, self->index, pv_form_is_checked (self->is_room)));
}

static void
travel (PvReviewPart *self, bool (*can) (const PvModule *), guint (*go) (PvModule *))
{
  if (self->module == NULL || !can (self->module))
    return;
  pv_form_clear_box (self->questions);
  g_signal_emit_by_name (self, "recut", go (self->module));
  pv_review_part_ask (self);
}

static void
undo (PvReviewPart *self)
{
  travel (self, pv_module_can_undo, pv_module_undo);
}

static void
redo (PvReviewPart *self)
{
  travel (self, pv_module_can_redo, pv_module_redo);
}

/* Whether @field is an answer in which nothing was typed. */
static bool
only_suggests (const PvReviewPart *self, GtkWidget *field)
{
  GtkWidget *row = gtk_widget_get_ancestor (field, PV_TYPE_QUESTION_ROW);
  const Asked *asked = row != NULL ? g_object_get_data (G_OBJECT (row), "asked") : NULL;
  const char *suggestion = asked != NULL          ? asked->suggestion
                           : self->module != NULL ? get_part (self)->trap
                                                  : NULL;

  return gtk_widget_is_ancestor (field, self->questions)
         && g_str_equal (pv_form_get_text (field), suggestion != NULL ? suggestion : "");
}

/* A field in which something was typed has its own history. */
static gboolean
on_history_key (GtkWidget *window, GVariant *is_forward, gpointer self)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (window));

  if (GTK_IS_TEXT (focus) && gtk_widget_get_mapped (focus) && !only_suggests (self, focus))
    return FALSE;
  if (g_variant_get_boolean (is_forward))
    redo (self);
  else
    undo (self);
  return TRUE;
}

void
pv_review_part_add_keys (PvReviewPart *self, GtkWidget *window)
{
  static const char *const keys[] = { "<Control>z", "<Control><Shift>z|<Control>y" };
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (keys[i]),
                                         gtk_callback_action_new (on_history_key, self, NULL), "b",
                                         i > 0));
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (window, controller);
}

static void
join (PvReviewPart *self)
{
  leave (self);
  pv_module_join (self->module, self->index);
  g_signal_emit_by_name (self, "recut", self->index - 1);
}

static void
split (PvReviewPart *self)
{
  const char *text = get_part (self)->text;
  int cursor;

  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->text)), "cursor-position", &cursor,
                NULL);
  leave (self);
  if (pv_module_split (self->module, self->index,
                       g_utf8_offset_to_pointer (text, MIN (cursor, g_utf8_strlen (text, -1)))
                           - text))
    g_signal_emit_by_name (self, "recut", self->index + 1);
  else
    {
      fill_questions (self);
      gtk_widget_error_bell (self->split);
    }
}

static void
pv_review_part_dispose (GObject *object)
{
  PV_REVIEW_PART (object)->is_filling = true;
  G_OBJECT_CLASS (pv_review_part_parent_class)->dispose (object);
}

static void
pv_review_part_finalize (GObject *object)
{
  g_hash_table_unref (PV_REVIEW_PART (object)->passed);
  G_OBJECT_CLASS (pv_review_part_parent_class)->finalize (object);
}

static void
pv_review_part_class_init (PvReviewPartClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = pv_review_part_dispose;
  g_signal_new ("changed", PV_TYPE_REVIEW_PART, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("answered", PV_TYPE_REVIEW_PART, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("recut", PV_TYPE_REVIEW_PART, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_UINT);
  g_type_ensure (PV_TYPE_LIVE_VIEW);
  g_type_ensure (PV_TYPE_SNUG_SCROLL);
  g_type_ensure (PV_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/paravent/Paravent/import/pv-review-part.ui");
  gtk_widget_class_bind_template_child (widget_class, PvReviewPart, key);
  gtk_widget_class_bind_template_child (widget_class, PvReviewPart, title);
  gtk_widget_class_bind_template_child (widget_class, PvReviewPart, is_room);
  gtk_widget_class_bind_template_child (widget_class, PvReviewPart, findings);
  gtk_widget_class_bind_template_child (widget_class, PvReviewPart, questions);
  gtk_widget_class_bind_template_child (widget_class, PvReviewPart, finds);
  gtk_widget_class_bind_template_child (widget_class, PvReviewPart, join);
  gtk_widget_class_bind_template_child (widget_class, PvReviewPart, split);
  gtk_widget_class_bind_template_child (widget_class, PvReviewPart, undo);
  gtk_widget_class_bind_template_child (widget_class, PvReviewPart, redo);
  gtk_widget_class_bind_template_child (widget_class, PvReviewPart, text);
  gtk_widget_class_bind_template_callback (widget_class, rename_part);
  gtk_widget_class_bind_template_callback (widget_class, change_kind);
  gtk_widget_class_bind_template_callback (widget_class, join);
  gtk_widget_class_bind_template_callback (widget_class, pass);
  gtk_widget_class_bind_template_callback (widget_class, undo);
  gtk_widget_class_bind_template_callback (widget_class, redo);
  G_OBJECT_CLASS (class)->finalize = pv_review_part_finalize;
  gtk_widget_class_bind_template_callback (widget_class, split);
}

static void
pv_review_part_init (PvReviewPart *self)
{
  self->passed = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_text_buffer_create_tag (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->text)), "mark",
                              "scale", 0.01, "foreground-rgba", &(GdkRGBA){ 0 }, NULL);
}
