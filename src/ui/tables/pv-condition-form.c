/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/tables/pv-condition-form.h"

#include "base/pv-text.h"
#include "command-bar/pv-phrase.h"
#include "ui/pv-notices.h"
#include "ui/widgets/pv-form.h"
#include "ui/widgets/pv-record-rows.h"

#include <glib/gi18n.h>

struct _PvConditionForm
{
  GtkBox parent_instance;
  PvEncounter *encounter;
  PvUserRules *rules;
  const PvConditionKind
      *shown; /* (nullable) (owned): what the form was last filled with or saved as */
  bool is_draft;
  AdwBin *icon_slot, *figures_slot, *then_slot;
  GtkExpander *details_slot;
  GtkWidget *rows[2]; /* the main figures, and the details */
  GtkWidget *name, *icon, *then, *no_action, *fault, *reach;
};

G_DEFINE_FINAL_TYPE (PvConditionForm, pv_condition_form, GTK_TYPE_BOX)

static char *
describe_sequel (const PvConditionKind *kind)
{
  if (kind->then == NULL)
    return g_strdup ("");
  return g_strdup_printf ("%s %d", pv_condition_kind_get_label (kind->then), kind->then_rounds);
}

static void
hold (PvConditionForm *self, const PvConditionKind *kind)
{
  pv_condition_kind_ref (kind);
  g_clear_pointer (&self->shown, pv_condition_kind_unref);
  self->shown = kind;
  gtk_widget_set_visible (self->reach, FALSE);
}

void
pv_condition_form_edit (PvConditionForm *self, const PvConditionKind *kind)
{
  g_autofree char *then = describe_sequel (kind);

  guint icon = 0;
  bool has_icon = kind->icon != NULL
                  && g_ptr_array_find ((GPtrArray *)pv_condition_kind_list_built_in (),
                                       pv_condition_kind_find (kind->icon, NULL), &icon);

  hold (self, kind);
  gtk_editable_set_text (GTK_EDITABLE (self->name), kind->name);
  gtk_editable_set_text (GTK_EDITABLE (self->then), then);
  for (gsize i = 0; i < G_N_ELEMENTS (self->rows); i++)
    pv_record_rows_fill (self->rows[i], kind, ~(PvFields)0);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->no_action),
                               (kind->traits & PV_TRAIT_NO_ACTION) != 0);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->icon), has_icon ? icon + 1 : 0);
  self->is_draft = false;
}

/* Under the name of a condition that the user has, it is that one. Under another name, it is a new
 * one after the model of the one shown. */
static PvConditionKind *
start_kind (const PvConditionForm *self, const char *name)
{
  g_autofree char *folded = g_strdelimit (pv_text_fold (name), " ", '-');
  g_autofree char *id =
      g_strconcat (pv_condition_kind_find (folded, NULL) != NULL ? "own-" : "", folded, NULL);
  const PvConditionKind *namesake =
      pv_condition_kind_find (id, pv_user_rules_get_conditions (self->rules));
  const PvConditionKind *model = namesake != NULL ? namesake : self->shown;
  PvConditionKind *kind;

  if (self->shown != NULL && g_str_equal (self->shown->name, name))
    return pv_condition_kind_copy (self->shown);
  kind = model != NULL ? pv_condition_kind_copy (model) : pv_condition_kind_new (id, name);
  pv_sheet_set_text (&kind->id, id);
  pv_sheet_set_text (&kind->name, name);
  return kind;
}

static bool
read_sequel (const PvConditionForm *self, PvConditionKind *kind, GError **error)
{
  PvLexicon lexicon = { pv_encounter_get_fight (self->encounter),
                        pv_user_rules_get_conditions (self->rules) };
  g_autofree char *before = describe_sequel (kind);
  GError *cause = NULL;
  PvCondition sequel;

  if (g_str_equal (before, pv_form_get_text (self->then)))
    return true;
  sequel = pv_phrase_read_condition (pv_form_get_text (self->then), &lexicon, &cause);
  if (cause != NULL)
    {
      g_propagate_error (error, cause);
      return false;
    }
  g_clear_pointer (&kind->then, pv_condition_kind_unref);
  kind->then = sequel.kind;
  kind->then_rounds = sequel.rounds;
  return true;
}

static PvConditionKind *
read_kind (const PvConditionForm *self, GError **error)
{
  const GPtrArray *built_in = pv_condition_kind_list_built_in ();
  g_autoptr (PvConditionKind) kind = start_kind (self, pv_form_get_text (self->name));
  int icon = pv_form_get_choice (self->icon);

  kind->traits = (kind->traits & ~PV_TRAIT_NO_ACTION)
                 | (pv_form_is_checked (self->no_action) ? PV_TRAIT_NO_ACTION : 0);
  pv_sheet_set_text (&kind->icon,
                     icon > 0 ? ((const PvConditionKind *)built_in->pdata[icon - 1])->id : NULL);
  /* An empty entry would keep the figure, as a null does in a file. */
  for (const PvField *field = pv_condition_kind_record.fields; field->key != NULL; field++)
    if (field->row.group != 0)
      memset (G_STRUCT_MEMBER_P (kind, field->offset), 0, field->size);
  if (!pv_text_check_name (pv_form_get_text (self->name), error)
      || !pv_record_rows_read (self->rows[0], kind, error)
      || !pv_record_rows_read (self->rows[1], kind, error) || !read_sequel (self, kind, error))
    return NULL;
  return g_steal_pointer (&kind);
}

/* Each bearer loses the old condition and gains the new, for the rounds that were left. */
static GArray *
list_updates (const PvConditionForm *self)
{
  GArray *commands = g_array_new (FALSE, FALSE, sizeof (PvCommand));

  PV_FOR_EACH_FIGHTER (fighter, pv_encounter_get_fight (self->encounter))
    for (int i = 0; i < fighter->n_conditions; i++)
      if (g_str_equal (fighter->conditions[i].kind->id, self->shown->id))
        {
          PvCommand both[] = {
            { PV_COMMAND_CLEAR, true, .who = fighter->id, .condition = fighter->conditions[i] },
            { PV_COMMAND_CONDITION, true, true, .who = fighter->id,
              .condition = fighter->conditions[i] },
          };

          both[1].condition.kind = self->shown;
          g_array_append_vals (commands, both, G_N_ELEMENTS (both));
        }
  return commands;
}

static void
reach_fight (PvConditionForm *self)
{
  g_autoptr (GArray) commands = list_updates (self);
  g_autoptr (GError) error = NULL;

  gtk_widget_grab_focus (self->name);
  gtk_widget_set_visible (self->reach, FALSE);
  if (commands->len == 0)
    return;
  if (pv_encounter_apply (self->encounter, &g_array_index (commands, PvCommand, 0),
                          (int)commands->len, NULL, NULL, &error))
    pv_notice_offer_undo (self, _ ("Those who bear it have its new figures."));
  else
    pv_notice_tell (self, error->message);
}

static void
save (PvConditionForm *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PvConditionKind) kind = read_kind (self, &error);
  g_autoptr (GArray) updates = NULL;

  if (kind != NULL
      && pv_user_rules_replace_condition (
          self->rules,
          pv_condition_kind_find (kind->id, pv_user_rules_get_conditions (self->rules)), kind,
          &error))
    {
      self->is_draft = false;
      hold (self, kind);
      updates = list_updates (self);
      gtk_widget_set_visible (self->reach, updates->len > 0);
    }
  pv_form_set_text (self->fault, error != NULL ? error->message : NULL);
}

void
pv_condition_form_keep_draft (PvConditionForm *self)
{

  if (!self->is_draft)
    return;
  if (!pv_text_check_name (pv_form_get_text (self->name), NULL))
    gtk_editable_set_text (GTK_EDITABLE (self->name), _ ("Unnamed condition"));
  for (gsize i = 0; i < G_N_ELEMENTS (self->rows); i++)
    pv_record_rows_rub_out_faults (self->rows[i]);
  save (self);
  if (!self->is_draft)
    return;
  gtk_editable_set_text (GTK_EDITABLE (self->then), "");
  save (self);
}

static void
note_typing (PvConditionForm *self)
{
  self->is_draft = true;
}

static void
watch_fields (PvConditionForm *self)
{
  GtkWidget *const fields[] = { self->name, self->icon, self->then, self->no_action };

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    pv_form_watch (fields[i], G_CALLBACK (note_typing), self);
}

static GtkWidget *
fill_slot (AdwBin *slot, const char *name, GtkWidget *control)
{
  pv_form_name (control, name);
  adw_bin_set_child (slot, control);
  return control;
}

static void
set_up_icon (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_box_append (GTK_BOX (line), gtk_image_new ());
  gtk_box_append (GTK_BOX (line), pv_form_label (NULL, NULL));
  gtk_list_item_set_child (item, line);
}

static void
bind_icon (GtkListItemFactory *factory, GtkListItem *item)
{
  const GPtrArray *built_in = pv_condition_kind_list_built_in ();
  const char *label = gtk_string_object_get_string (gtk_list_item_get_item (item));
  GtkWidget *line = gtk_list_item_get_child (item);
  g_autofree char *icon = NULL;

  for (guint i = 0; i < built_in->len && icon == NULL; i++)
    if (g_str_equal (pv_condition_kind_get_label (built_in->pdata[i]), label))
      icon = pv_condition_kind_dup_icon_name (built_in->pdata[i]);
  pv_form_set_icon (gtk_widget_get_first_child (line),
                    icon != NULL ? icon : "pv-condition-symbolic");
  pv_form_set_text (gtk_widget_get_last_child (line), label);
}

static GtkWidget *
new_icon_choice (void)
{
  const GPtrArray *built_in = pv_condition_kind_list_built_in ();
  g_autofree const char **icons = g_new0 (const char *, built_in->len + 2);
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  GtkWidget *choice;

  icons[0] = _ ("Plain");
  for (guint i = 0; i < built_in->len; i++)
    icons[i + 1] = pv_condition_kind_get_label (built_in->pdata[i]);
  choice = pv_form_choice (icons, 0);
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_icon), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_icon), NULL);
  g_object_set (choice, "factory", factory, "list-factory", factory, NULL);
  return choice;
}

void
pv_condition_form_set_models (PvConditionForm *self, PvEncounter *encounter, PvUserRules *rules)
{
  self->encounter = g_object_ref (encounter);
  self->rules = g_object_ref (rules);
  for (int i = 0; i < (int)G_N_ELEMENTS (self->rows); i++)
    self->rows[i] = pv_record_rows_new (
        &pv_condition_kind_record, PV_CONDITION_ROWS_MAIN + i, 0, &(PvConditionKind){ 0 },
        &(PvEditing){ pv_ruleset_list ()[0], rules, G_CALLBACK (note_typing), self });
  adw_bin_set_child (self->figures_slot, self->rows[0]);
  gtk_expander_set_child (self->details_slot, self->rows[1]);
}

static void
pv_condition_form_finalize (GObject *object)
{
  PvConditionForm *self = PV_CONDITION_FORM (object);

  g_clear_object (&self->encounter);
  g_clear_object (&self->rules);
  g_clear_pointer (&self->shown, pv_condition_kind_unref);
  G_OBJECT_CLASS (pv_condition_form_parent_class)->finalize (object);
}

static void
pv_condition_form_class_init (PvConditionFormClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = pv_condition_form_finalize;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/paravent/Paravent/tables/pv-condition-form.ui");
  gtk_widget_class_bind_template_child (widget_class, PvConditionForm, name);
  gtk_widget_class_bind_template_child (widget_class, PvConditionForm, icon_slot);
  gtk_widget_class_bind_template_child (widget_class, PvConditionForm, figures_slot);
  gtk_widget_class_bind_template_child (widget_class, PvConditionForm, details_slot);
  gtk_widget_class_bind_template_child (widget_class, PvConditionForm, then_slot);
  gtk_widget_class_bind_template_child (widget_class, PvConditionForm, no_action);

  gtk_widget_class_bind_template_child (widget_class, PvConditionForm, fault);
  gtk_widget_class_bind_template_child (widget_class, PvConditionForm, reach);
  gtk_widget_class_bind_template_callback (widget_class, save);
  gtk_widget_class_bind_template_callback (widget_class, reach_fight);
}

static void
pv_condition_form_init (PvConditionForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->icon = fill_slot (self->icon_slot, _ ("Icon"), new_icon_choice ());

  self->then = fill_slot (self->then_slot, _ ("Then"), pv_form_phrase (_ ("dazed 1")));

  watch_fields (self);
}
