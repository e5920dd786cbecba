/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/combat/pv-dice-fields.h"

#include "base/pv-limits.h"
#include "base/pv-text.h"
#include "encounter/pv-roll-words.h"
#include "ui/combat/pv-result-rows.h"
#include "ui/combat/pv-selection.h"
#include "ui/widgets/pv-form.h"

#include <glib/gi18n.h>

#define MAX_FIELDS 40
#define SEPARATORS " ,;"
/* Of the saving throws that the program rolls, no more are worth a field each. */
#define MAX_ROLLED_SAVES 4
/* Nothing can be asked after one of these until it is thrown. */
#define DECISIVE_ROLLS                                                                             \
  (PV_ROLL_BIT (PV_ROLL_ATTACK) | PV_ROLL_BIT (PV_ROLL_CONFIRM) | PV_ROLL_BIT (PV_ROLL_TABLE))
/* The sum of an empty field: one that no dice can show. */
#define EMPTY (-2 * PV_MAX_NUMBER)

typedef struct
{
  PvDiceFields *owner;
  GtkWidget *heading; /* over the first of several saving throws of one kind */
  GtkWidget *row;
  GtkWidget *label;
  GtkWidget *dice;
  GtkWidget *entry;
  GtkWidget *outcome, *change; /* what becomes of the one who saves */
  guint pin;                   /* its index */
  bool is_spare;               /* an earlier die has made it needless */
} Field;

/* A die that is yet to be typed, or typed in full. */
typedef struct
{
  guint place; /* in the record */
  int sum;     /* as its field has it */
} Awaited;

/* A saving throw that an earlier die has made needless keeps its field, or those that are typed in
 * a row would go to the wrong hero. */
typedef struct
{
  guint place; /* among the fields */
  guint pin;
} Spare;

struct _PvDiceFields
{
  GtkBox parent_instance;
  PvEncounter *encounter;
  PvRandom *random;
  guint shown;
  bool by_hand;
  char *stake;  /* (nullable): what an area's damage die comes to */
  GArray *pins; /* PvRoll, those in use first; an empty field holds EMPTY */
  GArray *record;
  GArray *awaited; /* Awaited */
  GArray *spares;  /* Spare, in order */
  Field fields[MAX_FIELDS];
  int n_fields;
  const Field *typed_in;    /* (nullable): its text is left as it is */
  const Field *lacking;     /* (nullable) */
  const Field *last_typed;  /* (nullable) */
  const Field *passed_over; /* (nullable): a spare one, which goes */
  int n_fields_before;      /* as the typing began in that one */
  bool updating;
  bool die_has_changed; /* and nothing else has, since the last survey */
  bool was_typed_in;
};

G_DEFINE_FINAL_TYPE (PvDiceFields, pv_dice_fields, GTK_TYPE_BOX)

static guint changed_signal;
static guint entered_signal;

static PvRoll *
pin_of (const Field *field)
{
  return &g_array_index (field->owner->pins, PvRoll, field->pin);
}

/* A saving throw, or what stands for one. */
static bool
is_defensive (const PvRoll *roll)
{
  return (PV_ROLL_BIT (roll->name) & PV_DEFENSIVE_ROLLS) != 0 && roll->subject != NULL
         && (roll->name != PV_ROLL_CHECK || roll->against > 0);
}

static void
tell_change (PvDiceFields *self)
{
  self->die_has_changed = true;
  g_signal_emit (self, changed_signal, 0);
  self->die_has_changed = false;
}

/* 00 on percentile dice is 100. */
static void
take_die (Field *field)
{
  PvDiceFields *self = field->owner;
  const char *text = pv_form_get_text (field->entry);

  if (self->last_typed != field)
    self->n_fields_before = self->n_fields;
  self->last_typed = field;
  self->was_typed_in = true;
  pin_of (field)->sum = EMPTY;
  pv_text_to_int (g_str_equal (text, "00") ? "100" : text, &pin_of (field)->sum);
  self->typed_in = field;
  tell_change (self);
  self->typed_in = NULL;
}

static void
write_quietly (Field *field, const char *text)
{
  field->owner->updating = true;
  gtk_editable_set_text (GTK_EDITABLE (field->entry), text);
  field->owner->updating = false;
  gtk_editable_set_position (GTK_EDITABLE (field->entry), -1);
}

/* Keeps the die that is before the separator at @end, and gives the rest to the next field. The
 * last field keeps all, so that a save too many is refused, and the damage of a miss goes nowhere.
 */
static void
pass_on (Field *field, const char *text, gsize end)
{
  PvDiceFields *self = field->owner;
  g_autofree char *all = g_strdup (text), *first = g_strndup (text, end);
  const char *rest = all + end + strspn (all + end, SEPARATORS);

  write_quietly (field, first);
  take_die (field);
  if (self->lacking == field)
    return;
  if (self->lacking == NULL && field + 1 >= self->fields + self->n_fields)
    {
      write_quietly (field, all);
      if (*rest != '\0' && is_defensive (pin_of (field)))
        take_die (field);
      return;
    }
  field = self->lacking != NULL ? &self->fields[self->lacking - self->fields] : field + 1;
  gtk_widget_grab_focus (field->entry);
  if (*rest == '\0')
    return;
  gtk_editable_set_text (GTK_EDITABLE (field->entry), rest);
  gtk_editable_set_position (GTK_EDITABLE (field->entry), -1);
}

static void
on_typed (Field *field)
{
  const char *text = pv_form_get_text (field->entry);

  if (field->owner->updating)
    return;
  if (strpbrk (text, SEPARATORS) != NULL)
    pass_on (field, text, strcspn (text, SEPARATORS));
  else
    take_die (field);
}

static void
roll (Field *field)
{
  pin_of (field)->sum = pv_dice_roll_sum (&pin_of (field)->dice, field->owner->random);
  tell_change (field->owner);
}

static void
on_entered (Field *field)
{
  PvDiceFields *self = field->owner;
  bool was_typed = *pv_form_get_text (field->entry) != '\0';
  bool took_a_field_away = self->last_typed == field && self->n_fields < self->n_fields_before;

  if (!was_typed && field->is_spare)
    {
      self->passed_over = field;
      tell_change (self);
      self->passed_over = NULL;
      was_typed = true;
    }
  else if (!was_typed)
    roll (field);
  self->last_typed = NULL;
  g_signal_emit (self, entered_signal, 0, was_typed, took_a_field_away);
}

/* A click selects the die, so that the next figure replaces it and does not make 16 of a 6. A
 * gesture would lose the click to the text's own. */
static gboolean
on_pointer (Field *field, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) == GDK_BUTTON_RELEASE)
    gtk_editable_select_region (GTK_EDITABLE (field->entry), 0, -1);
  return GDK_EVENT_PROPAGATE;
}

static void
build_field (PvDiceFields *self, Field *field)
{
  GtkWidget *button = pv_form_button ("pv-dice-symbolic", NULL, "flat pv-roll");
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, NULL);
  GtkEventController *pointer = gtk_event_controller_legacy_new ();

  field->owner = self;
  field->outcome = pv_form_paragraph (NULL, "caption");
  field->change = g_object_new (GTK_TYPE_LABEL, "width-chars", 3, "xalign", 1.0, "css-classes",
                                (const char *[]){ "heading", "numeric", NULL }, NULL);
  field->heading = pv_form_paragraph (NULL, "caption-heading");
  field->row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  field->label = pv_form_label (NULL, NULL);
  field->dice = pv_form_label (NULL, "dim-label numeric");
  field->entry = pv_form_number (NULL);
  g_object_set (field->label, "hexpand", TRUE, NULL);
  g_object_set (field->entry, "hexpand", FALSE, "width-chars", 3, "max-width-chars", 3, "valign",
                GTK_ALIGN_CENTER, "xalign", 0.5, NULL);
  gtk_widget_add_css_class (field->entry, "pv-die");
  gtk_widget_set_focusable (button, FALSE);
  pv_form_explain (button, _ ("Roll this die"));
  /* Its text changes while it is typed, which an entry's own undo does not allow. */
  gtk_editable_set_enable_undo (GTK_EDITABLE (field->entry), FALSE);
  g_signal_connect_swapped (field->entry, "changed", G_CALLBACK (on_typed), field);
  g_signal_connect_swapped (field->entry, "activate", G_CALLBACK (on_entered), field);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (roll), field);
  g_signal_connect_swapped (pointer, "event", G_CALLBACK (on_pointer), field);
  gtk_event_controller_set_propagation_phase (pointer, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (field->entry, pointer);
  gtk_box_append (GTK_BOX (words), field->label);
  gtk_box_append (GTK_BOX (words), field->outcome);
  gtk_box_append (GTK_BOX (field->row), words);
  gtk_box_append (GTK_BOX (field->row), field->change);
  gtk_box_append (GTK_BOX (field->row), field->dice);
  gtk_box_append (GTK_BOX (field->row), field->entry);
  gtk_box_append (GTK_BOX (field->row), button);
  gtk_box_append (GTK_BOX (self), field->heading);
  gtk_box_append (GTK_BOX (self), field->row);
}

static void
show_field (PvDiceFields *self, guint pin, bool is_spare, bool at_fault)
{
  Field *field = &self->fields[self->n_fields++];
  const PvRoll *asked = &g_array_index (self->pins, PvRoll, pin);
  g_auto (PvRollWords) words = pv_roll_words (asked);
  const char *sum = asked->sum != EMPTY ? words.sum : "";

  if (field->row == NULL)
    build_field (self, field);
  field->pin = pin;
  field->is_spare = is_spare;
  pv_form_take_text (field->heading,
                     pv_roll_dup_heading (asked, field > self->fields ? pin_of (field - 1) : NULL));
  pv_form_set_text (field->label, words.label);
  pv_form_set_class (field->label, "dim-label", is_spare);
  pv_form_name (field->entry, words.label);
  pv_form_set_text (field->dice, is_spare ? _ ("not needed") : words.dice);
  if (field != self->typed_in && !g_str_equal (pv_form_get_text (field->entry), sum))
    gtk_editable_set_text (GTK_EDITABLE (field->entry), sum);
  pv_form_set_class (field->entry, "error", at_fault && *pv_form_get_text (field->entry) != '\0');
  if (at_fault && self->lacking == NULL)
    self->lacking = field;
}

static void
drop_empty_pins (PvDiceFields *self)
{
  for (guint i = self->pins->len; i-- > 0;)
    if (g_array_index (self->pins, PvRoll, i).sum == EMPTY)
      g_array_remove_index (self->pins, i);
}

void
pv_dice_fields_set_up (PvDiceFields *self, PvEncounter *encounter, guint shown, bool by_hand)
{
  if (by_hand != self->by_hand)
    pv_dice_fields_forget (self);
  self->encounter = encounter;
  self->random = pv_encounter_get_random (encounter);
  self->shown = shown;
  self->by_hand = by_hand;
}

bool
pv_dice_fields_were_typed_in (PvDiceFields *self)
{
  return self->was_typed_in;
}

bool
pv_dice_fields_is_full (PvDiceFields *self, GtkText *text)
{
  const Field *field = self->last_typed;

  return field != NULL && gtk_widget_is_ancestor (GTK_WIDGET (text), field->entry)
         && self->lacking != NULL && self->lacking != field
         && pin_of (field)->sum * 10 > pv_dice_highest_sum (&pin_of (field)->dice);
}

void
pv_dice_fields_forget (PvDiceFields *self)
{
  g_array_set_size (self->pins, 0);
  self->die_has_changed = false;
}

void
pv_dice_fields_pin (PvDiceFields *self, PvRollName name, int sum)
{
  g_array_append_vals (self->pins, &(PvRoll){ .name = name, .sum = sum }, 1);
}

PvDiceSource
pv_dice_fields_begin (PvDiceFields *self, bool roll_the_rest)
{
  if (roll_the_rest)
    drop_empty_pins (self);
  for (guint i = 0; i < self->pins->len; i++)
    g_array_index (self->pins, PvRoll, i).used = false;
  return (PvDiceSource){ self->random, 0, (PvRoll *)(gpointer)self->pins->data,
                         (int)self->pins->len };
}

/* A saving throw is its subject's die, whoever calls for it. */
static bool
is_by_hand (PvDiceFields *self, const PvRoll *roll)
{
  const PvFighter *subject;

  if (!(self->shown & PV_ROLL_BIT (roll->name)) || !is_defensive (roll))
    return (self->shown & PV_ROLL_BIT (roll->name)) && self->by_hand;
  subject = pv_fight_find_fighter (pv_encounter_get_fight (self->encounter), roll->subject);
  return subject != NULL && pv_side_rolls_real_dice (subject->figures->side);
}

/* The rules go on as if a save were made and any other die fell low, to ask for the rest.
 * So they do for a sum that the dice cannot show, or the 1 of 18 would take the other fields away.
 */
static bool
stand_in (PvRoll *roll, bool is_given, gpointer data)
{
  PvDiceFields *self = data;

  if (is_given ? pv_dice_can_sum_to (&roll->dice, roll->sum) : !is_by_hand (self, roll))
    return false;
  g_array_append_vals (self->awaited, &(Awaited){ self->record->len, is_given ? roll->sum : EMPTY },
                       1);
  roll->sum = roll->name == PV_ROLL_SAVE ? 20 : pv_dice_lowest_sum (&roll->dice);

  return true;
}

/* Moves to @pins those of the fields' that are now needless. */
static void
keep_spares (PvDiceFields *self, GArray *pins)
{
  guint place = 0;

  g_array_set_size (self->spares, 0);
  for (int i = 0; i < self->n_fields && self->die_has_changed; i++)
    {
      PvRoll *roll = pin_of (&self->fields[i]);

      if (!roll->used && &self->fields[i] != self->passed_over && is_defensive (roll)
          && is_by_hand (self, roll))
        {
          g_array_append_val (self->spares, ((Spare){ place, pins->len }));
          g_array_append_vals (pins, roll, 1);
          roll->used = true;
        }
      place += roll->used;
    }
}

/* Returns: how many of the pins were asked for */
static guint
keep_record (PvDiceFields *self, const PvDiceSource *source)
{
  GArray *pins = g_array_copy (self->record);
  guint n_asked;

  if (source->status != PV_DICE_FINE)
    g_array_append_val (pins, source->fault);
  n_asked = pins->len;
  for (guint i = 0; i < self->awaited->len; i++)
    {
      guint place = g_array_index (self->awaited, Awaited, i).place;
      PvRoll *roll = &g_array_index (pins, PvRoll, place);

      roll->sum = g_array_index (self->awaited, Awaited, i).sum;
      if (DECISIVE_ROLLS & PV_ROLL_BIT (roll->name))
        n_asked = MIN (n_asked, place + 1);
    }
  keep_spares (self, pins);
  for (int i = 0; i < source->n_given; i++)
    if (!source->given[i].used && source->given[i].sum != EMPTY)
      g_array_append_val (pins, source->given[i]);
  g_array_unref (self->pins);
  self->pins = pins;
  return n_asked;
}

/* A breath's damage is rolled after its first save, and shown after its last: so the saves stay
 * together, and no field moves as one of them is typed.
 * Returns: (transfer full): the places of the first @n_asked pins, in the order of their fields */
static GArray *
order_pins (PvDiceFields *self, guint n_asked)
{
  GArray *order = g_array_new (FALSE, FALSE, sizeof (guint));
  guint end_of_saves = 0; /* in @order, or 0 */

  for (guint i = 0; i < n_asked; i++)
    {
      const PvRoll *roll = &g_array_index (self->pins, PvRoll, i);
      guint place = is_defensive (roll) && end_of_saves > 0 ? end_of_saves : order->len;

      g_array_insert_val (order, place, i);
      if (is_defensive (roll))
        end_of_saves = place + 1;
      else if (DECISIVE_ROLLS & PV_ROLL_BIT (roll->name))
        end_of_saves = 0;
    }
  return order;
}

/* Returns: (transfer full): the pins that have a field, in order */
static GArray *
choose_pins (PvDiceFields *self, guint n_asked)
{
  GArray *order = order_pins (self, n_asked);
  guint n_shown = 0;
  int n_saves = 0;

  for (guint i = 0; i < n_asked; i++)
    n_saves += is_defensive (&g_array_index (self->pins, PvRoll, i));
  for (guint i = 0; i < n_asked; i++)
    {
      guint pin = g_array_index (order, guint, i);
      const PvRoll *roll = &g_array_index (self->pins, PvRoll, pin);

      if ((self->shown & PV_ROLL_BIT (roll->name))
          && (n_saves <= MAX_ROLLED_SAVES || !is_defensive (roll) || is_by_hand (self, roll)))
        g_array_index (order, guint, n_shown++) = pin;
    }
  g_array_set_size (order, n_shown);
  for (guint i = 0; i < self->spares->len; i++)
    {
      Spare spare = g_array_index (self->spares, Spare, i);

      g_array_insert_val (order, MIN (spare.place, order->len), spare.pin);
    }
  return order;
}

static void
show_fields (PvDiceFields *self, guint n_asked)
{
  g_autoptr (GArray) order = choose_pins (self, n_asked);

  self->updating = true;
  self->n_fields = 0;
  self->lacking = NULL;
  for (guint i = 0; i < order->len && self->n_fields < MAX_FIELDS; i++)
    {
      guint pin = g_array_index (order, guint, i);
      const PvRoll *roll = &g_array_index (self->pins, PvRoll, pin);
      bool is_spare = pin >= n_asked;

      show_field (self, pin, is_spare,
                  !pv_dice_can_sum_to (&roll->dice, roll->sum)
                      || (!is_spare && pin == self->record->len));
    }
  for (int i = 0; i < MAX_FIELDS && self->fields[i].row != NULL; i++)
    {
      gtk_widget_set_visible (self->fields[i].row, i < self->n_fields);
      if (i >= self->n_fields)
        gtk_widget_set_visible (self->fields[i].heading, FALSE);
    }
  gtk_widget_set_visible (GTK_WIDGET (self), self->n_fields > 0);
  self->updating = false;
}

/* Returns: (transfer full) (nullable): NULL if a die that is no saving throw was made up */
static PvResults *
read_results (PvDiceFields *self, const PvPreview *preview)
{
  g_autoptr (GHashTable) pending = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) saving = g_hash_table_new (g_str_hash, g_str_equal);

  /* Whoever has a field has a row beside it. */
  for (guint i = 0; i < self->record->len; i++)
    if (is_defensive (&g_array_index (self->record, PvRoll, i)))
      g_hash_table_add (saving, (gpointer)g_array_index (self->record, PvRoll, i).subject);
  for (guint i = 0; i < self->awaited->len; i++)
    {
      const PvRoll *roll =
          &g_array_index (self->record, PvRoll, g_array_index (self->awaited, Awaited, i).place);

      if (!is_defensive (roll))
        return NULL;
      g_hash_table_add (pending, (gpointer)roll->subject);
    }
  return pv_results_new (preview, pending,
                         g_hash_table_size (saving) <= MAX_ROLLED_SAVES ? saving : NULL);
}

PvResults *
pv_dice_fields_survey (PvDiceFields *self, const PvCommand *commands, int count)
{
  PvDiceSource source = pv_dice_fields_begin (self, false);
  PvPreview preview = { 0 };
  PvResults *results;

  g_array_set_size (self->record, 0);
  g_array_set_size (self->awaited, 0);
  source.record = self->record;
  source.stand_in = stand_in;
  source.data = self;
  if (count > 0)
    preview = pv_encounter_preview (self->encounter, commands, count, &source);
  results = preview.applies ? read_results (self, &preview) : NULL;
  g_clear_pointer (&self->stake, g_free);
  for (guint i = 0;
       results != NULL && commands->type == PV_COMMAND_AREA && commands->area.damage != NULL
       && i < self->record->len && self->stake == NULL;
       i++)
    if (g_array_index (self->record, PvRoll, i).name == PV_ROLL_DAMAGE)
      self->stake =
          pv_results_describe_stake (&commands->area, g_array_index (self->record, PvRoll, i).sum);
  show_fields (self, keep_record (self, &source));
  return results;
}

/* Returns: (nullable) */
static const PvResultRow *
find_row (const PvResults *results, const PvRoll *roll)
{
  for (guint i = 0;
       results != NULL && !results->is_volley && is_defensive (roll) && i < results->rows->len; i++)
    {
      const PvResultRow *row = &g_array_index (results->rows, PvResultRow, i);

      if (g_str_equal (row->who, roll->subject))
        return row;
    }
  return NULL;
}

/* Of one target's dice, the last has its row. */
GHashTable *
pv_dice_fields_show_results (PvDiceFields *self, const PvResults *results)
{
  GHashTable *shown = g_hash_table_new (NULL, NULL);

  for (int i = self->n_fields - 1; i >= 0; i--)
    {
      const Field *field = &self->fields[i];
      const PvResultRow *row = field->is_spare ? NULL : find_row (results, pin_of (field));

      if (row != NULL && !g_hash_table_add (shown, (gpointer)row))
        row = NULL;
      pv_form_set_text (field->outcome, row != NULL                              ? row->words
                                        : pin_of (field)->name == PV_ROLL_DAMAGE ? self->stake
                                                                                 : NULL);
      pv_result_rows_show_change (field->change, row != NULL ? row->change : 0);
      gtk_widget_set_visible (field->change, row != NULL);
    }
  return shown;
}

bool
pv_dice_fields_awaits (const PvDiceSource *source)
{
  return source->status == PV_DICE_IMPOSSIBLE && source->fault.sum == EMPTY;
}

bool
pv_dice_fields_lacks_one (PvDiceFields *self)
{
  return self->lacking != NULL;
}

bool
pv_dice_fields_focus_empty (PvDiceFields *self)
{
  if (self->lacking != NULL)
    gtk_widget_grab_focus (self->lacking->entry);
  return self->lacking != NULL;
}

static void
pv_dice_fields_finalize (GObject *object)
{
  g_array_unref (PV_DICE_FIELDS (object)->pins);
  g_array_unref (PV_DICE_FIELDS (object)->record);
  g_array_unref (PV_DICE_FIELDS (object)->awaited);
  g_array_unref (PV_DICE_FIELDS (object)->spares);
  g_free (PV_DICE_FIELDS (object)->stake);
  G_OBJECT_CLASS (pv_dice_fields_parent_class)->finalize (object);
}

static void
pv_dice_fields_class_init (PvDiceFieldsClass *class)
{
  G_OBJECT_CLASS (class)->finalize = pv_dice_fields_finalize;
  changed_signal = g_signal_new ("changed", PV_TYPE_DICE_FIELDS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  entered_signal = g_signal_new ("entered", PV_TYPE_DICE_FIELDS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_BOOLEAN, G_TYPE_BOOLEAN);
}

static void
pv_dice_fields_init (PvDiceFields *self)
{
  self->pins = g_array_sized_new (FALSE, FALSE, sizeof (PvRoll), 1);
  self->record = g_array_sized_new (FALSE, FALSE, sizeof (PvRoll), 1);
  self->awaited = g_array_new (FALSE, FALSE, sizeof (Awaited));
  self->spares = g_array_new (FALSE, FALSE, sizeof (Spare));
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
}
