/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/pv-effect-row.h"

#include "base/pv-error.h"
#include "ui/widgets/pv-form.h"

#include <glib/gi18n.h>

struct _PvEffectRow
{
  GtkBox parent_instance;
  PvEffect effect; /* as it was */
  PvEffectPlace place;
  GPtrArray *kinds; /* the conditions to choose from */
  char *cleared[2]; /* the id of the one that is chosen, as a list */
  AdwBin *type_slot, *condition_slot;
  GtkWidget *type, *condition, *creature, *dice, *ally;
};

G_DEFINE_FINAL_TYPE (PvEffectRow, pv_effect_row, GTK_TYPE_BOX)

/* In a table, the weapon's four blows come first. Then comes each type that can stand there. */
typedef struct
{
  const char *label;
  PvEffectType type;
  PvBlow blow;
  const char *amount; /* (nullable): what it counts */
} Choice;

static const Choice blows[] = {
  { N_ ("Normal damage"), PV_EFFECT_DAMAGE, PV_BLOW_NORMAL },
  { N_ ("Maximum damage"), PV_EFFECT_DAMAGE, PV_BLOW_MAXIMUM },
  { N_ ("Double damage"), PV_EFFECT_DAMAGE, PV_BLOW_DOUBLE },
  { N_ ("Triple damage"), PV_EFFECT_DAMAGE, PV_BLOW_TRIPLE },
};

/* Its label is NULL past the last. */
static Choice
get_choice (const PvEffectRow *self, int index)
{
  int n_blows = self->place == PV_IN_TABLES ? G_N_ELEMENTS (blows) : 0;
  const PvEffectTypeInfo *info;

  if (index < n_blows)
    return blows[index];
  index -= n_blows;
  for (PvEffectType type = 0; (info = pv_effect_type_get_info (type)) != NULL; type++)
    if ((info->places & self->place) && index-- == 0)
      return (Choice){ info->label, type, .amount = info->amount_label };
  return (Choice){ NULL };
}

static bool
has_condition (PvEffectType type)
{
  return type == PV_EFFECT_CONDITION || type == PV_EFFECT_CLEAR;
}

static void
show_fields (PvEffectRow *self)
{
  Choice choice = get_choice (self, pv_form_get_choice (self->type));

  gtk_widget_set_visible (GTK_WIDGET (self->condition_slot), has_condition (choice.type));
  gtk_widget_set_visible (self->creature, choice.type == PV_EFFECT_CREATURES);
  gtk_widget_set_visible (self->dice, choice.amount != NULL);
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->dice),
                                  choice.amount != NULL ? _ (choice.amount) : NULL);
}

static void
on_chosen (PvEffectRow *self)
{
  show_fields (self);
  g_signal_emit_by_name (self, "chosen");
}

static void
on_remove (PvEffectRow *self)
{
  g_signal_emit_by_name (self, "remove");
}

static GtkWidget *
add_choice (PvEffectRow *self, AdwBin *slot, const char *name, const char *const *labels,
            int selected)
{
  GtkWidget *choice = pv_form_choice (labels, selected);

  pv_form_name (choice, name);
  adw_bin_set_child (slot, choice);
  g_signal_connect_swapped (choice, "notify::selected", G_CALLBACK (on_chosen), self);
  return choice;
}

static void
offer_types (PvEffectRow *self)
{
  const PvEffect *effect = &self->effect;
  bool is_blow = effect->type == PV_EFFECT_DAMAGE && pv_formula_is_zero (&effect->amount);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  int selected = effect->blow;

  for (int i = 0; get_choice (self, i).label != NULL; i++)
    {
      g_ptr_array_add (labels, _ (get_choice (self, i).label));
      if (!is_blow && get_choice (self, i).type == effect->type)
        selected = i;
    }
  self->type = add_choice (self, self->type_slot, _ ("Effect"), (const char *const *)labels->pdata,
                           selected);
}

static gpointer
hold_kind (gconstpointer kind, gpointer unused)
{
  return (gpointer)pv_condition_kind_ref (kind);
}

static void
offer_conditions (PvEffectRow *self, const GPtrArray *own)
{
  const PvConditionKind *present = self->effect.conditions != NULL
                                       ? pv_condition_kind_find (self->effect.conditions[0], own)
                                       : self->effect.condition;
  g_autofree const char **labels = NULL;
  guint selected = 0;

  g_ptr_array_extend (self->kinds, (GPtrArray *)pv_condition_kind_list_built_in (), hold_kind,
                      NULL);
  g_ptr_array_extend (self->kinds, (GPtrArray *)own, hold_kind, NULL);
  if (present != NULL && !g_ptr_array_find (self->kinds, present, &selected))
    {
      selected = self->kinds->len;
      g_ptr_array_add (self->kinds, hold_kind (present, NULL));
    }
  labels = g_new0 (const char *, self->kinds->len + 1);
  for (guint i = 0; i < self->kinds->len; i++)
    labels[i] = pv_condition_kind_get_label (self->kinds->pdata[i]);
  self->condition = add_choice (self, self->condition_slot, _ ("Condition"), labels, (int)selected);
}

PvEffectRow *
pv_effect_row_new (const PvEffect *effect, PvEffectPlace place, const GPtrArray *own)
{
  PvEffectRow *self = g_object_new (PV_TYPE_EFFECT_ROW, NULL);
  g_autofree char *dice =
      pv_formula_is_zero (&effect->amount) ? g_strdup ("") : pv_formula_to_string (&effect->amount);

  self->place = place;
  self->effect = *effect;
  pv_record_own (&pv_effect_record, &self->effect);
  offer_types (self);
  offer_conditions (self, own);
  gtk_editable_set_text (GTK_EDITABLE (self->dice), dice);
  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->ally), effect->on_ally);
  gtk_widget_set_visible (self->ally, place == PV_IN_TABLES);
  gtk_editable_set_text (GTK_EDITABLE (self->creature),
                         effect->creature != NULL ? effect->creature : "");
  g_signal_connect_swapped (self->ally, "toggled", G_CALLBACK (on_chosen), self);
  show_fields (self);
  return self;
}

GtkWidget *
pv_effect_row_get_dice_entry (PvEffectRow *self)
{
  return self->dice;
}

GtkWidget *
pv_effect_row_get_creature_entry (PvEffectRow *self)
{
  return self->creature;
}

bool
pv_effect_row_read (PvEffectRow *self, PvEffect *effect, GError **error)
{
  Choice choice = get_choice (self, pv_form_get_choice (self->type));
  const PvConditionKind *kind = self->kinds->pdata[pv_form_get_choice (self->condition)];
  const char *dice = choice.amount != NULL ? pv_form_get_text (self->dice) : "";

  *effect = choice.type == self->effect.type ? self->effect : (PvEffect){ choice.type };
  effect->on_ally = pv_form_is_checked (self->ally);
  effect->blow = choice.blow;
  effect->amount = (PvFormula){ 0 };
  self->cleared[0] = kind->id;
  if (effect->type == PV_EFFECT_CREATURES && *pv_form_get_text (self->creature) == '\0')
    {
      g_set_error_literal (error, PV_ERROR, PV_ERROR_INVALID, _ ("Type the name of a creature."));
      return false;
    }
  if (effect->type == PV_EFFECT_CREATURES)
    effect->creature = (char *)pv_form_get_text (self->creature);
  else if (effect->type == PV_EFFECT_CONDITION)
    effect->condition = kind;
  else if (effect->type == PV_EFFECT_CLEAR
           && (effect->conditions == NULL || !g_str_equal (effect->conditions[0], kind->id)))
    effect->conditions = self->cleared;
  if (*dice == '\0' && pv_effect_type_get_info (effect->type)->needs_amount)
    dice = "1";
  return *dice == '\0'
         || (self->place == PV_IN_POWERS
                 ? pv_formula_parse (&effect->amount, dice, error)
                 : pv_dice_parse_damage (&effect->amount.dice, dice, error));
}

static void
pv_effect_row_finalize (GObject *object)
{
  PvEffectRow *self = PV_EFFECT_ROW (object);

  g_ptr_array_unref (self->kinds);
  pv_record_clear (&pv_effect_record, &self->effect);
  G_OBJECT_CLASS (pv_effect_row_parent_class)->finalize (object);
}

static void
pv_effect_row_class_init (PvEffectRowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->finalize = pv_effect_row_finalize;
  g_signal_new ("chosen", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("remove", G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/paravent/Paravent/widgets/pv-effect-row.ui");
  gtk_widget_class_bind_template_child (widget_class, PvEffectRow, type_slot);
  gtk_widget_class_bind_template_child (widget_class, PvEffectRow, condition_slot);
  gtk_widget_class_bind_template_child (widget_class, PvEffectRow, creature);
  gtk_widget_class_bind_template_child (widget_class, PvEffectRow, dice);
  gtk_widget_class_bind_template_child (widget_class, PvEffectRow, ally);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
}

static void
pv_effect_row_init (PvEffectRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->kinds = g_ptr_array_new_with_free_func ((GDestroyNotify)pv_condition_kind_unref);
}
