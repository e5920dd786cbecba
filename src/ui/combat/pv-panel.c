/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/combat/pv-panel.h"

#include "ui/combat/pv-number-pad.h"
#include "ui/combat/pv-panel-private.h"
#include "ui/pv-settings.h"
#include "ui/widgets/pv-snug-scroll.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (PvPanel, pv_panel, GTK_TYPE_BOX)

gpointer
pv_panel_get_state (PvPanel *self)
{
  return self->state;
}

PvSelection *
pv_panel_get_selection (PvPanel *self)
{
  return self->selection;
}

PvLexicon
pv_panel_get_lexicon (PvPanel *self)
{
  PvLexicon lexicon = pv_selection_get_lexicon (self->selection);

  if (!self->is_seeded)
    self->random = pv_random_from_seed (
        pv_random_next (pv_encounter_get_random (pv_selection_get_encounter (self->selection))));
  self->is_seeded = true;
  lexicon.random = self->random;
  return lexicon;
}

PvCondition
pv_panel_read_condition (PvPanel *self, GtkWidget *entry, GError **error)
{
  PvLexicon lexicon = pv_panel_get_lexicon (self);
  PvCondition condition = pv_phrase_read_condition (pv_form_get_text (entry), &lexicon, error);
  g_autofree char *novelty = pv_phrase_describe_if_new (condition.kind, &lexicon);

  if (novelty != NULL)
    pv_panel_set_novelty (self, novelty);
  return condition;
}

void
pv_panel_set_result (PvPanel *self, const char *text)
{
  pv_form_set_text (self->result, text);
}

void
pv_panel_set_title (PvPanel *self, const char *title)
{
  pv_form_set_text (self->title, title);
  pv_form_name (self, title);
}

void
pv_panel_show_roll (PvPanel *self, const PvDice *dice)
{
  g_autofree char *notation = pv_dice_to_string (dice);
  int total = pv_encounter_roll (pv_selection_get_encounter (self->selection), dice);
  g_autofree char *text = g_strdup_printf ("%s = %d", notation, total);

  pv_panel_set_result (self, text);
}

static void
cancel (PvPanel *self)
{
  self->is_edited = false;
  pv_selection_open (self->selection, NULL);
}

/* Enter goes on to the next die to type, and applies when there is none. A question takes a second
 * Enter, on the button. */
static void
go_on (PvPanel *self)
{
  if (pv_dice_fields_focus_empty (self->dice))
    return;
  if (self->is_in_doubt)
    gtk_widget_grab_focus (self->apply);
  else
    pv_panel_apply (self);
}

/* A die that the program rolled is seen before it is applied. So is one that made another needless:
 * the game master may be about to type that one too. */
static void
on_die_entered (PvPanel *self, gboolean was_typed, gboolean took_a_field_away)
{
  if ((was_typed || self->kind->rolls_unseen) && !took_a_field_away)
    go_on (self);
  else if (!pv_dice_fields_focus_empty (self->dice))
    gtk_widget_grab_focus (self->apply);
}

GtkWidget *
pv_panel_watch (PvPanel *self, GtkWidget *control)
{
  pv_form_watch (control, G_CALLBACK (pv_panel_refresh), self);
  return control;
}

GtkWidget *
pv_panel_add_row (PvPanel *self, const char *label, GtkWidget *control)
{
  /* A horizontal box lays a paragraph out at dozens of widths. */
  GtkWidget *row =
      gtk_box_new (label != NULL ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, 8);

  if (label != NULL)
    {
      GtkWidget *caption = pv_form_label (label, "dim-label");

      gtk_label_set_ellipsize (GTK_LABEL (caption), PANGO_ELLIPSIZE_MIDDLE);
      gtk_label_set_max_width_chars (GTK_LABEL (caption), 20);
      gtk_label_set_width_chars (GTK_LABEL (caption), MIN ((int)g_utf8_strlen (label, -1), 16));
      gtk_size_group_add_widget (self->labels, caption);
      gtk_box_append (GTK_BOX (row), caption);
      pv_form_name (control, label);
    }
  gtk_widget_set_hexpand (control, TRUE);
  gtk_box_append (GTK_BOX (row), control);
  gtk_box_append (GTK_BOX (self->form), row);
  return pv_panel_watch (self, control);
}

void
pv_panel_show_row (GtkWidget *control, bool visible)
{
  gtk_widget_set_visible (gtk_widget_get_parent (control), visible);
}

static void
set_up_dice (PvPanel *self, bool by_hand)
{
  pv_dice_fields_set_up (self->dice, pv_selection_get_encounter (self->selection), self->rolls,
                         by_hand);
}

static void
on_real_dice_toggled (PvPanel *self, GtkCheckButton *check)
{
  pv_side_set_real_dice (self->side, pv_form_is_checked (check));
  set_up_dice (self, pv_form_is_checked (check));
  pv_panel_refresh (self);
}

void
pv_panel_show_dice (PvPanel *self, guint rolls, const char *side)
{
  bool real = side != NULL && pv_side_rolls_real_dice (side);
  GtkWidget *check;

  self->rolls = rolls;
  self->side = side;
  /* Fields and results come and go with the dice, so the buttons keep to the foot of the pane. */
  gtk_widget_set_vexpand (self->buttons, TRUE);
  set_up_dice (self, real);
  if (side == NULL)
    return;
  check = pv_form_check (_ ("This side rolls real dice"), real);
  gtk_widget_add_css_class (check, "caption");
  g_signal_connect_object (check, "toggled", G_CALLBACK (on_real_dice_toggled), self,
                           G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (self->form), check);
}

void
pv_panel_show_phrase_dice (PvPanel *self, const PvPhrase *phrase, guint rolls, bool by_hand)
{
  self->rolls = rolls;
  set_up_dice (self, by_hand);
  pv_dice_fields_forget (self->dice);
  for (guint i = 0; i < phrase->rolls->len; i++)
    pv_dice_fields_pin (self->dice, g_array_index (phrase->rolls, PvRoll, i).name,
                        g_array_index (phrase->rolls, PvRoll, i).sum);
}

void
pv_panel_send_figures_to (PvPanel *self, GtkWidget *entry)
{
  self->number = entry;
}

void
pv_panel_present (PvPanel *self, GtkWidget *focus)
{
  self->first = focus;
  pv_selection_open (self->selection, GTK_WIDGET (self));
}

static void
follow_focus (PvPanel *self, GParamSpec *property, GtkRoot *root)
{
  GtkWidget *focus = gtk_root_get_focus (root);

  if ((GTK_IS_TEXT (focus) || GTK_IS_TEXT_VIEW (focus))
      && gtk_widget_is_ancestor (focus, GTK_WIDGET (self)))
    g_set_weak_pointer (&self->typed_in, focus);
  else if (focus == self->apply)
    g_clear_weak_pointer (&self->typed_in);
}

void
pv_panel_resume (PvPanel *self)
{
  if (self->typed_in != NULL && gtk_widget_is_visible (self->typed_in))
    gtk_root_set_focus (gtk_widget_get_root (self->typed_in), self->typed_in);
  else if (!pv_dice_fields_focus_empty (self->dice))
    gtk_widget_grab_focus (self->number != NULL ? self->number : self->apply);
}

static GtkText *
find_field (gpointer panel)
{
  GtkRoot *root = gtk_widget_get_root (panel);

  if (!GTK_IS_TEXT (gtk_root_get_focus (root))
      || !gtk_widget_is_ancestor (gtk_root_get_focus (root), panel))
    pv_panel_resume (panel);
  /* A figure does not belong after a name. */
  if (GTK_IS_TEXT (gtk_root_get_focus (root))
      && g_unichar_isalpha (g_utf8_get_char (pv_form_get_text (gtk_root_get_focus (root)))))
    pv_dice_fields_focus_empty (PV_PANEL (panel)->dice);
  return GTK_IS_TEXT (gtk_root_get_focus (root)) ? GTK_TEXT (gtk_root_get_focus (root)) : NULL;
}

static bool
is_full (GtkText *field, gpointer panel)
{
  return pv_dice_fields_is_full (PV_PANEL (panel)->dice, field);
}

static bool
has_field (GtkWidget *widget)
{
  bool has_one = GTK_IS_TEXT (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && !has_one;
       child = gtk_widget_get_next_sibling (child))
    has_one = !GTK_IS_DROP_DOWN (child) && has_field (child);
  return has_one;
}

/* A panel with nothing to type has no pad. */
static void
show_pad (PvPanel *self)
{
  bool is_shown = gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->pad_switch))
                  && (self->rolls != 0 || has_field (self->form));

  if (is_shown && adw_bin_get_child (ADW_BIN (self->pad)) == NULL)
    adw_bin_set_child (ADW_BIN (self->pad), pv_number_pad_new (find_field, is_full, self));
  gtk_widget_set_visible (self->pad, is_shown);
}

void
pv_panel_keep_pad (PvPanel *self)
{
  g_settings_unbind (self->pad_switch, "active");
  g_object_set (self->pad_switch, "active", TRUE, "visible", FALSE, NULL);
}

void
pv_panel_begin (PvPanel *self)
{
  bool is_draft = self->is_edited;

  g_signal_connect_object (gtk_widget_get_root (GTK_WIDGET (self)), "notify::focus-widget",
                           G_CALLBACK (follow_focus), self, G_CONNECT_SWAPPED);

  if (is_draft)
    pv_dice_fields_forget (self->dice);
  self->presented = true;
  pv_panel_refresh (self);
  show_pad (self);
  if (self->rolls == 0 && !has_field (self->form))
    gtk_widget_set_visible (self->pad_switch, FALSE);
  self->is_edited = is_draft;
  if (GTK_IS_ENTRY (self->first) && is_draft)
    gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->first));
  else if (self->first != NULL)
    gtk_widget_grab_focus (self->first);
  else if (!pv_dice_fields_focus_empty (self->dice) && !gtk_widget_grab_focus (self->apply))
    gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
}

const char *
pv_panel_get_title (PvPanel *self)
{
  return gtk_label_get_text (GTK_LABEL (self->title));
}

bool
pv_panel_outlasts_changes (PvPanel *self)
{
  return self->kind->outlasts_changes;
}

bool
pv_panel_has_unapplied_dice (PvPanel *self)
{
  return self->is_edited && pv_dice_fields_were_typed_in (self->dice);
}

bool
pv_panel_is_draft (PvPanel *self)
{
  return self->kind->keeps_draft && self->is_edited;
}

/* A stray click does not close a panel that waits for a die, which would then be a wound. */
static gboolean
on_picked (PvPanel *self, PvId entry, PvId fighter)
{
  const PvFight *fight = pv_panel_get_fight (self);

  if (!self->presented)
    return FALSE;
  return (self->kind->pick != NULL
          && self->kind->pick (self, self->state, pv_fight_get_entry (fight, entry),
                               pv_fight_get_fighter (fight, fighter)))
         || pv_dice_fields_lacks_one (self->dice);
}

/* Returns: (transfer none) (nullable): NULL while a list is dropped down, which has its own keys */
static GtkWidget *
get_focus (GtkWidget *panel)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (panel));

  return focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) == NULL ? focus : NULL;
}

/* In a text field of the form, Enter belongs to the panel. */
static gboolean
on_enter (GtkWidget *panel, GVariant *modifier, gpointer data)
{
  PvPanel *self = PV_PANEL (panel);
  GtkWidget *focus = get_focus (panel);

  if (focus == NULL)
    return FALSE;
  if (GTK_IS_SPIN_BUTTON (gtk_widget_get_parent (focus)))
    gtk_spin_button_update (GTK_SPIN_BUTTON (gtk_widget_get_parent (focus)));
  if (g_variant_get_int32 (modifier) == GDK_CONTROL_MASK || focus == self->apply
      || (self->kind->is_one_text && GTK_IS_TEXT_VIEW (focus)
          && g_variant_get_int32 (modifier) == 0))
    pv_panel_apply (self);
  else if ((GTK_IS_TEXT (focus) && gtk_widget_is_ancestor (focus, self->form))
           || GTK_IS_CHECK_BUTTON (focus))
    go_on (self);
  else
    return FALSE;
  return TRUE;
}

static gboolean
on_arrow (GtkWidget *panel, GVariant *direction, gpointer data)
{
  PvPanel *self = PV_PANEL (panel);

  if (get_focus (panel) == NULL || self->kind->step == NULL)
    return FALSE;
  self->kind->step (self, self->state, g_variant_get_int32 (direction));
  return TRUE;
}

static gboolean
on_escape (GtkWidget *panel, GVariant *unused, gpointer data)
{
  if (get_focus (panel) == NULL)
    return FALSE;
  pv_selection_open (PV_PANEL (panel)->selection, NULL);
  return TRUE;
}

void
pv_panel_retire (PvPanel *self)
{
  self->presented = false;
}

static void
pv_panel_dispose (GObject *object)
{
  pv_panel_retire (PV_PANEL (object));
  g_clear_weak_pointer (&PV_PANEL (object)->typed_in);
  G_OBJECT_CLASS (pv_panel_parent_class)->dispose (object);
}

static void
pv_panel_finalize (GObject *object)
{
  PvPanel *self = PV_PANEL (object);

  if (self->kind->clear_state != NULL)
    self->kind->clear_state (self->state);
  g_free (self->state);
  g_array_unref (self->commands);

  g_object_unref (self->selection);
  G_OBJECT_CLASS (pv_panel_parent_class)->finalize (object);
}

static void
pv_panel_class_init (PvPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = pv_panel_dispose;
  G_OBJECT_CLASS (class)->finalize = pv_panel_finalize;
  g_type_ensure (PV_TYPE_DICE_FIELDS);
  g_type_ensure (PV_TYPE_SNUG_SCROLL);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/paravent/Paravent/combat/pv-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, PvPanel, title);
  gtk_widget_class_bind_template_child (widget_class, PvPanel, form);
  gtk_widget_class_bind_template_child (widget_class, PvPanel, dice);
  gtk_widget_class_bind_template_child (widget_class, PvPanel, column);
  gtk_widget_class_bind_template_child (widget_class, PvPanel, rows);
  gtk_widget_class_bind_template_child (widget_class, PvPanel, pad);
  gtk_widget_class_bind_template_child (widget_class, PvPanel, pad_switch);
  gtk_widget_class_bind_template_callback (widget_class, show_pad);
  gtk_widget_class_bind_template_child (widget_class, PvPanel, novelty);
  gtk_widget_class_bind_template_child (widget_class, PvPanel, result);
  gtk_widget_class_bind_template_child (widget_class, PvPanel, objection);
  gtk_widget_class_bind_template_child (widget_class, PvPanel, buttons);
  gtk_widget_class_bind_template_child (widget_class, PvPanel, apply);
  gtk_widget_class_bind_template_child (widget_class, PvPanel, dismiss);
  gtk_widget_class_bind_template_child (widget_class, PvPanel, labels);

  gtk_widget_class_bind_template_callback (widget_class, pv_panel_refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_die_entered);
  gtk_widget_class_bind_template_callback (widget_class, pv_panel_apply);
  gtk_widget_class_bind_template_callback (widget_class, cancel);
}

static void
pv_panel_init (PvPanel *self)
{
  static const struct
  {
    const char *trigger;
    GtkShortcutFunc activate;
    int argument;
  } keys[] = {
    { "Return|KP_Enter", on_enter, 0 },
    { "<Shift>Return", on_enter, GDK_SHIFT_MASK },
    { "<Control>Return|<Control>KP_Enter", on_enter, GDK_CONTROL_MASK },
    { "Up", on_arrow, -1 },
    { "Down", on_arrow, 1 },
    { "Escape", on_escape },
  };
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  self->commands = g_array_new (FALSE, FALSE, sizeof (PvCommand));

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (keys[i].trigger),
                                         gtk_callback_action_new (keys[i].activate, NULL, NULL),
                                         "i", keys[i].argument));
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

PvPanel *
pv_panel_new (PvSelection *selection, const PvPanelKind *kind, const char *title)
{
  PvPanel *self = g_object_new (PV_TYPE_PANEL, NULL);

  self->selection = g_object_ref (selection);
  self->kind = kind;
  self->state = g_malloc0 (kind->state_size);
  pv_panel_set_title (self, title);
  gtk_widget_set_visible (self->dismiss, kind->compose != NULL);
  pv_form_explain (self->pad_switch, _ ("Number Pad"));
  g_settings_bind (pv_settings_get (), "number-pad", self->pad_switch, "active",
                   G_SETTINGS_BIND_DEFAULT);
  set_up_dice (self, false);
  g_signal_connect_object (selection, "picked", G_CALLBACK (on_picked), self, G_CONNECT_SWAPPED);
  return self;
}
