/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/combat/pv-inspector.h"

#include "encounter/pv-shelves.h"
#include "rules/pv-labels.h"
#include "rules/pv-rules-enums.h"
#include "ui/combat/pv-chip-box.h"
#include "ui/combat/pv-combat-actions.h"
#include "ui/pv-settings.h"
#include "ui/widgets/pv-form.h"
#include "ui/widgets/pv-sheet-words.h"
#include "ui/widgets/pv-snug-scroll.h"

#include <glib/gi18n.h>

#define COLUMNS 5
/* These keep their places when they cannot be used. The others come with a house rule. */
#define N_USUAL 10

static const struct
{
  const char *action;
  const char *icon;
  const char *label;
  const char *key; /* (nullable): when it is not in the list of keys */
} deeds[] = {
  { "attack", "pv-attack-symbolic", NC_ ("deed", "Attack") },
  { "announce", "pv-critical-symbolic", NC_ ("deed", "Called hit") },
  { "cast", "pv-cast-symbolic", NC_ ("deed", "Spell") },
  { "damage", "pv-damage-symbolic", NC_ ("deed", "Damage"), "7" },
  { "heal", "pv-heal-symbolic", NC_ ("deed", "Heal"), "+7" },
  { "condition", "pv-condition-symbolic", NC_ ("deed", "Condition") },
  { "save", "pv-save-symbolic", NC_ ("deed", "Save") },
  { "area", "pv-area-symbolic", NC_ ("deed", "Area") },
  { "move", "pv-move-symbolic", NC_ ("deed", "Move") },
  { "act", "pv-next-symbolic", NC_ ("deed", "Other") },
  { "aid", "pv-aid-symbolic", NC_ ("deed", "Aid") },
  { "hold", "pv-timer-symbolic", NC_ ("deed", "Lie in wait") },
  { "fall", "pv-down-symbolic", NC_ ("deed", "Goes down") },
  { "stand", "pv-rest-symbolic", NC_ ("deed", "Gets up") },
};

struct _PvInspector
{
  GtkBox parent_instance;
  GtkWidget *name, *hide, *budget, *figures, *defences, *special, *notes, *saves;
  GtkGrid *buttons, *shelves;
  PvSelection *selection;
  GActionGroup *actions;
  GtkWidget *deeds[G_N_ELEMENTS (deeds)];
};

G_DEFINE_FINAL_TYPE (PvInspector, pv_inspector, GTK_TYPE_BOX)

static GtkWidget *
new_deed (gsize index)
{
  g_autofree char *action = g_strconcat ("combat.", deeds[index].action, NULL);
  g_autofree char *key = g_strdup (deeds[index].key);
  const char *label = g_dpgettext2 (NULL, "deed", deeds[index].label);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *top = g_object_new (GTK_TYPE_BOX, "spacing", 5, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE, NULL);

  for (const PvCombatKey *known = pv_combat_keys_list (); known->accelerator != NULL && key == NULL;
       known++)
    if (g_str_equal (known->action, action))
      {
        key = g_ascii_strup (known->accelerator, -1);
        pv_form_set_tooltip (button, _ (known->title));
      }
  gtk_widget_add_css_class (button, "pv-deed");
  pv_form_name (button, label);
  gtk_box_append (GTK_BOX (box), top);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", label, "ellipsize",
                                               PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (GTK_BOX (top),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", deeds[index].icon, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  if (key != NULL)
    gtk_box_append (GTK_BOX (top), g_object_new (GTK_TYPE_LABEL, "label", key, "css-classes",
                                                 (const char *[]){ "key", NULL }, NULL));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_widget_set_name (button, deeds[index].action);
  return button;
}

/* What the rules or the selection leave out takes no room. */
static void
lay_out_deeds (PvInspector *self)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->buttons));
  int place = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (deeds); i++)
    {
      bool shown =
          g_action_group_get_action_enabled (self->actions, deeds[i].action) || i < N_USUAL;

      gtk_widget_set_visible (self->deeds[i], shown);
      g_object_set (gtk_layout_manager_get_layout_child (layout, self->deeds[i]), "column",
                    place % COLUMNS, "row", place / COLUMNS, NULL);
      place += shown;
    }
}

static void
add_shelf_row (PvInspector *self, int row)
{
  GtkWidget *head =
      g_object_new (GTK_TYPE_BOX, "valign", GTK_ALIGN_START, "homogeneous", TRUE, NULL);

  gtk_widget_add_css_class (head, "shelf");
  gtk_box_append (GTK_BOX (head), g_object_new (GTK_TYPE_IMAGE, "accessible-role",
                                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (head), gtk_label_new (NULL));
  gtk_grid_attach (self->shelves, head, 0, row, 1, 1);
  gtk_grid_attach (self->shelves, g_object_new (PV_TYPE_CHIP_BOX, "hexpand", TRUE, NULL), 1, row, 1,
                   1);
}

/* The rows that are there already are used again. */
static void
show_shelves (PvInspector *self, const PvFight *fight, const PvFighter *face)
{
  g_autoptr (GArray) shelves =
      pv_shelves_list (fight, face, pv_selection_get_fighter (self->selection) == NULL);

  for (int row = 0; row < (int)shelves->len; row++)
    {
      const PvShelf *shelf = &g_array_index (shelves, PvShelf, row);
      GtkWidget *head;

      if (gtk_grid_get_child_at (self->shelves, 0, row) == NULL)
        add_shelf_row (self, row);
      head = gtk_grid_get_child_at (self->shelves, 0, row);
      pv_form_set_tooltip (head, shelf->name);
      pv_form_set_icon (gtk_widget_get_first_child (head), shelf->icon);
      gtk_widget_set_visible (gtk_widget_get_first_child (head), shelf->icon != NULL);
      pv_form_set_text (gtk_widget_get_last_child (head), shelf->title);
      pv_chip_box_set_chips (PV_CHIP_BOX (gtk_grid_get_child_at (self->shelves, 1, row)),
                             G_LIST_MODEL (shelf->chips));
    }
  while (gtk_grid_get_child_at (self->shelves, 0, (int)shelves->len) != NULL)
    gtk_grid_remove_row (self->shelves, (int)shelves->len);
}

static void
show_saves (PvInspector *self, const PvFight *fight, const PvFighter *face)
{
  GtkWidget *cell = gtk_widget_get_first_child (self->saves);
  bool has_five = pv_sheet_words_has_five_saves (face->sheet, fight->ruleset);

  for (PvSave save = 0; save < PV_N_SAVES; save++, cell = gtk_widget_get_next_sibling (cell))
    {
      gtk_widget_set_visible (cell, has_five || save == 0);
      pv_form_set_text (gtk_widget_get_first_child (cell),
                        has_five ? pv_label_of (PV_TYPE_SAVE, save) : _ ("Saving throw"));
      pv_form_take_text (gtk_widget_get_last_child (cell),
                         g_strdup_printf ("%d", pv_card_model_get_save (fight, face, save)));
    }
}

/* The line of the budget stays, so that the chips under it do. */
static void
show_figures (PvInspector *self, const PvFight *fight, const PvFighter *face)
{
  g_autofree char *budget = pv_card_model_describe_budget (
      fight, face, pv_selection_suggest_weapon (self->selection, face, NULL));

  pv_form_take_text (self->figures, pv_card_model_describe_figures (fight, face));
  pv_form_set_text (self->budget, budget != NULL ? budget : " ");
  pv_form_take_text (self->defences, pv_card_model_describe_defences (face));
  pv_form_set_text (self->special, face->sheet->special);
  pv_form_set_text (self->notes, face->sheet->notes);
  show_saves (self, fight, face);
}

static void
refresh (PvInspector *self)
{
  const PvFighter *face = pv_selection_get_face (self->selection);

  gtk_widget_set_visible (GTK_WIDGET (self), face != NULL);
  if (face == NULL)
    return;
  pv_form_take_text (self->name,
                     pv_selection_get_fighter (self->selection) != NULL
                         ? pv_chips_label_fighter (face)
                         : pv_fight_name_entry (pv_selection_get_fight (self->selection),
                                                pv_selection_get_entry (self->selection)));
  gtk_button_set_icon_name (GTK_BUTTON (self->hide),
                            face->sheet->hidden ? "pv-hidden-symbolic" : "pv-visible-symbolic");
  pv_form_explain (self->hide, face->sheet->hidden ? _ ("Hidden from the players. Click to reveal.")
                                                   : _ ("Hide from the players"));
  show_shelves (self, pv_selection_get_fight (self->selection), face);
  show_figures (self, pv_selection_get_fight (self->selection), face);
  lay_out_deeds (self);
}

static void
pv_inspector_dispose (GObject *object)
{
  g_clear_object (&PV_INSPECTOR (object)->selection);
  g_clear_object (&PV_INSPECTOR (object)->actions);
  G_OBJECT_CLASS (pv_inspector_parent_class)->dispose (object);
}

static void
pv_inspector_class_init (PvInspectorClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = pv_inspector_dispose;
  g_type_ensure (PV_TYPE_SNUG_SCROLL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/paravent/Paravent/combat/pv-inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, PvInspector, name);
  gtk_widget_class_bind_template_child (widget_class, PvInspector, hide);
  gtk_widget_class_bind_template_child (widget_class, PvInspector, shelves);
  gtk_widget_class_bind_template_child (widget_class, PvInspector, saves);
  gtk_widget_class_bind_template_child (widget_class, PvInspector, special);
  gtk_widget_class_bind_template_child (widget_class, PvInspector, notes);
  gtk_widget_class_bind_template_child (widget_class, PvInspector, budget);
  gtk_widget_class_bind_template_child (widget_class, PvInspector, figures);
  gtk_widget_class_bind_template_child (widget_class, PvInspector, defences);
  gtk_widget_class_bind_template_child (widget_class, PvInspector, buttons);
}

static void
pv_inspector_init (PvInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (PvSave save = 0; save < PV_N_SAVES; save++)
    {
      GtkWidget *cell = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

      gtk_box_append (GTK_BOX (cell),
                      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
      gtk_box_append (GTK_BOX (cell), gtk_label_new (NULL));
      gtk_box_append (GTK_BOX (self->saves), cell);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (deeds); i++)
    {
      self->deeds[i] = new_deed (i);
      gtk_grid_attach (self->buttons, self->deeds[i], (int)i % COLUMNS, (int)i / COLUMNS, 1, 1);
    }
}

GtkWidget *
pv_inspector_new (PvSelection *selection, GActionGroup *actions)
{
  PvInspector *self = g_object_new (PV_TYPE_INSPECTOR, NULL);

  self->selection = g_object_ref (selection);
  self->actions = g_object_ref (actions);
  g_signal_connect_object (selection, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pv_settings_get (), "changed::feet", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  refresh (self);
  return GTK_WIDGET (self);
}
