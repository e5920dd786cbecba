/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/combat/pv-chip-box.h"

#include "ui/combat/pv-chip-view.h"
#include "ui/widgets/pv-form.h"
#include "ui/widgets/pv-wrap-box.h"

struct _PvChipBox
{
  AdwBin parent_instance;

  PvWrapBox *box;
  GListModel *chips; /* (nullable) */

  PvId selected;
};

G_DEFINE_FINAL_TYPE (PvChipBox, pv_chip_box, ADW_TYPE_BIN)

#define PROP_CHIPS 1

static PvChipView *
get_view (GtkWidget *child)
{
  return PV_CHIP_VIEW (gtk_button_get_child (GTK_BUTTON (child)));
}

/* These buttons come by the hundred, and GTK tells every GtkActionable of an action when one more
 * joins it. */
static void
on_clicked (GtkWidget *button)
{
  g_autoptr (PvChip) held = g_object_ref (pv_chip_view_get_chip (get_view (button)));
  const PvChipFacts *chip = pv_chip_get_facts (held);

  switch (chip->kind)
    {
    case PV_CHIP_MEMBER:
      gtk_widget_activate_action (button, "combat.pick", "i", chip->fighter);
      break;
    case PV_CHIP_WEAPON:
      gtk_widget_activate_action (button, "combat.weapon", "(ibs)", chip->fighter, chip->whole,
                                  chip->key);
      break;
    case PV_CHIP_POWER:
      gtk_widget_activate_action (button, "combat.power", "(ibs)", chip->fighter, chip->whole,
                                  chip->key);
      break;
    case PV_CHIP_ITEM:
      gtk_widget_activate_action (button, "combat.item", "(ibs)", chip->fighter, chip->whole,
                                  chip->key);
      break;
    case PV_CHIP_ACTION:
      gtk_widget_activate_action (button, chip->key, NULL);
      break;
    case PV_CHIP_CONDITION:
      gtk_widget_activate_action (button, chip->secret ? "combat.secret-badge" : "combat.badge",
                                  "(ibs)", chip->fighter, chip->whole, chip->key);
      break;
    case PV_CHIP_TIMER:
      gtk_widget_activate_action (button, "combat.edit-timer", "s", chip->key);
      break;
    }
}

static const char *
get_style (PvChipKind kind)
{
  switch (kind)
    {
    case PV_CHIP_MEMBER:
      return "pv-chip";
    case PV_CHIP_ACTION:
    case PV_CHIP_WEAPON:
      return "pv-weapon";
    case PV_CHIP_ITEM:
    case PV_CHIP_POWER:
      return "pv-power";
    case PV_CHIP_CONDITION:
    case PV_CHIP_TIMER:
      return "pv-badge";
    }
  g_assert_not_reached ();
}

static GtkWidget *
add_child (PvChipBox *self)
{
  GtkWidget *child = g_object_new (GTK_TYPE_BUTTON, "child", g_object_new (PV_TYPE_CHIP_VIEW, NULL),
                                   "focus-on-click", FALSE, NULL);

  g_signal_connect (child, "clicked", G_CALLBACK (on_clicked), NULL);
  pv_wrap_box_append (self->box, child);
  return child;
}

static void
show_chip (GtkWidget *child, PvChip *chip)
{
  const PvChipFacts *facts = pv_chip_get_facts (chip);
  PvChip *old = pv_chip_view_get_chip (get_view (child));

  if (old != NULL && pv_chip_equal (old, chip))
    return;
  /* Setting the classes, even to what they are, has every part of the chip styled again. */
  if (old == NULL || pv_chip_get_facts (old)->kind != facts->kind
      || g_strcmp0 (pv_chip_get_facts (old)->look, facts->look) != 0)
    gtk_widget_set_css_classes (child,
                                (const char *[]){ get_style (facts->kind), facts->look, NULL });
  pv_chip_view_set_chip (get_view (child), chip);

  pv_form_set_class (child, "secret", facts->secret);
  pv_form_name (child, facts->name);
  pv_form_set_tooltip (child, facts->explanation);
}

void
pv_chip_box_select (PvChipBox *self, PvId member)
{
  self->selected = member;
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->box)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      const PvChipFacts *chip = pv_chip_get_facts (pv_chip_view_get_chip (get_view (child)));

      pv_form_set_class (child, "selected",
                         chip->kind == PV_CHIP_MEMBER && chip->fighter == member);
    }
}

/* The widgets that are there already are used again. */
static void
show_chips (PvChipBox *self)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self->box));
  guint count = g_list_model_get_n_items (self->chips);

  for (guint i = 0; i < count; i++)
    {
      g_autoptr (PvChip) chip = g_list_model_get_item (self->chips, i);

      if (child == NULL)
        child = add_child (self);
      show_chip (child, chip);
      child = gtk_widget_get_next_sibling (child);
    }
  pv_wrap_box_clear_from (self->box, child);
  pv_chip_box_select (self, self->selected);
  gtk_widget_set_visible (GTK_WIDGET (self), count > 0);
}

void
pv_chip_box_set_chips (PvChipBox *self, GListModel *chips)
{
  if (chips == self->chips)
    return;
  if (self->chips != NULL)
    g_signal_handlers_disconnect_by_data (self->chips, self);
  g_set_object (&self->chips, chips);
  if (chips == NULL)
    return;
  g_signal_connect_swapped (chips, "items-changed", G_CALLBACK (show_chips), self);
  show_chips (self);
}

static void
pv_chip_box_set_property (GObject *object, guint id, const GValue *value, GParamSpec *property)
{
  pv_chip_box_set_chips (PV_CHIP_BOX (object), g_value_get_object (value));
}

static void
pv_chip_box_dispose (GObject *object)
{
  pv_chip_box_set_chips (PV_CHIP_BOX (object), NULL);
  G_OBJECT_CLASS (pv_chip_box_parent_class)->dispose (object);
}

static void
pv_chip_box_class_init (PvChipBoxClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->set_property = pv_chip_box_set_property;
  object_class->dispose = pv_chip_box_dispose;
  g_object_class_install_property (
      object_class, PROP_CHIPS,
      g_param_spec_object ("chips", NULL, NULL, G_TYPE_LIST_MODEL, G_PARAM_WRITABLE));
}

static void
pv_chip_box_init (PvChipBox *self)
{

  self->box = PV_WRAP_BOX (pv_wrap_box_new ());
  g_object_set (self, "child", self->box, "visible", FALSE, "hexpand", FALSE, NULL);
  g_object_bind_property (self, "halign", self->box, "halign", G_BINDING_DEFAULT);
}
