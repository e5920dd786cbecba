/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/pv-defence-list.h"

#include "rules/pv-rules-enums.h"
#include "ui/widgets/pv-picker.h"

#include <glib/gi18n.h>

#define TAG(name) PV_TAG_BIT (PV_TAG_##name)

struct _PvDefenceList
{
  GtkBox parent_instance;

  GtkWidget *tags, *rows, *regeneration;
};

G_DEFINE_FINAL_TYPE (PvDefenceList, pv_defence_list, GTK_TYPE_BOX)

/* The first is the start of one's own. */
static const PvDefence usual[] = {
  { { TAG (FIRE) }, .takes = PV_TAKES_HALF },
  { { TAG (WEAPON) }, { TAG (SILVER) | TAG (PLUS_1) }, PV_TAKES_NONE },
  { { TAG (WEAPON) }, { TAG (PLUS_1) }, PV_TAKES_NONE },
  { { TAG (WEAPON) }, { TAG (PLUS_2) }, PV_TAKES_NONE },
  { { TAG (SLASHING) | TAG (PIERCING) }, .takes = PV_TAKES_HALF },
  { { TAG (SPELL) }, .takes = PV_TAKES_NONE, 25 },
  { { TAG (SPELL) }, .takes = PV_TAKES_NONE, 50 },
  { { TAG (SLEEP) | TAG (CHARM) | TAG (HOLD) }, .takes = PV_TAKES_NONE },
  { { TAG (FIRE) }, .takes = PV_TAKES_NONE },
  { { TAG (COLD) }, .takes = PV_TAKES_NONE },
  { { TAG (LIGHTNING) }, .takes = PV_TAKES_NONE },
  { { TAG (ACID) }, .takes = PV_TAKES_NONE },
  { { TAG (POISON) }, .takes = PV_TAKES_NONE },
  { { TAG (BLUDGEONING) }, .takes = PV_TAKES_NONE },
  { { TAG (BLUDGEONING) }, .takes = PV_TAKES_HALF },
  { { TAG (WEAPON) }, { TAG (BLUDGEONING) }, PV_TAKES_HALF },
  { { TAG (COLD) }, .takes = PV_TAKES_HALF },
  { { TAG (LIGHTNING) }, .takes = PV_TAKES_HALF },
  { { TAG (MISSILE) }, .takes = PV_TAKES_NONE },
  { { TAG (GAS) }, .takes = PV_TAKES_NONE },
  { { TAG (PARALYSIS) }, .takes = PV_TAKES_NONE },
  { { TAG (PETRIFICATION) }, .takes = PV_TAKES_NONE },
  { { TAG (DEATH) | TAG (DRAIN) }, .takes = PV_TAKES_NONE },
  { { TAG (FEAR) }, .takes = PV_TAKES_NONE },
  { { TAG (DISEASE) }, .takes = PV_TAKES_NONE },
  { { TAG (GAZE) }, .takes = PV_TAKES_NONE },
  { { TAG (MIND) }, .takes = PV_TAKES_NONE },
  { { TAG (FIRE) }, .takes = PV_TAKES_DOUBLE },
  { .save = 1 },
  { .save = 2 },
};

static GtkWidget *
new_body (gconstpointer defence, const PvEditing *editing)
{
  return pv_record_rows_new (&pv_defence_record, 1, 0, defence, editing);
}

static bool
read_defence (GtkWidget *head, GtkWidget *body, gpointer defence, GError **error)
{
  return body == NULL || pv_record_rows_read (body, defence, error);
}

static char *
describe_defence (gconstpointer defence, const PvSheet *sheet, const PvRuleset *ruleset)
{
  return pv_defence_describe (defence);
}

static const PvItemKind kind = {
  &pv_defence_record, N_ ("Vary this defence"), N_ ("Remove this defence"), NULL, new_body,
  read_defence,       describe_defence
};

void
pv_picker_offer_defences (PvPicker *picker)
{
  for (gsize i = 1; i < G_N_ELEMENTS (usual); i++)
    {
      g_autofree char *text = pv_defence_describe (&usual[i]);

      pv_picker_offer (picker, text, NULL, &usual[i]);
    }
}

static void
offer_defences (GtkWidget *box, PvPicker *picker)
{
  pv_picker_offer (picker, _ ("Another defence"), NULL, usual);
  pv_picker_offer_defences (picker);
}

static void
add_defence (GtkWidget *box, const PvDefence *defence)
{
  const PvEditing *editing = g_object_get_data (G_OBJECT (box), "editing");

  pv_item_rows_add (gtk_widget_get_first_child (box), &kind, defence, defence == usual, editing);
  pv_item_rows_describe (gtk_widget_get_first_child (box), NULL);
  pv_editing_tell (editing);
}

GtkWidget *
pv_defence_rows_new (const PvDefences *defences, const PvEditing *editing)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget *rows = pv_item_rows_new (&kind, defences, editing);
  GtkWidget *picker = pv_picker_new (_ ("Add a Defence"), TRUE, G_CALLBACK (offer_defences),
                                     G_CALLBACK (add_defence), box);

  g_object_set_data_full (G_OBJECT (box), "editing", g_memdup2 (editing, sizeof *editing), g_free);
  gtk_widget_set_halign (picker, GTK_ALIGN_START);
  pv_item_rows_describe (rows, NULL);
  gtk_box_append (GTK_BOX (box), rows);
  gtk_box_append (GTK_BOX (box), picker);
  return box;
}

bool
pv_defence_rows_read (GtkWidget *rows, PvDefences *defences, GError **error)
{
  bool is_whole;

  pv_items_clear (defences, &pv_defence_record);
  is_whole = pv_item_rows_read (gtk_widget_get_first_child (rows), defences, error);
  pv_item_rows_describe (gtk_widget_get_first_child (rows), NULL);
  return is_whole;
}

static bool
read_regeneration (const PvDefenceList *self, PvRegeneration *regeneration, GError **error)
{
  GtkWidget *hp = pv_record_rows_find (self->regeneration, 0);

  memset (regeneration, 0, sizeof *regeneration);
  pv_form_set_class (hp, "error", false);
  return (*pv_form_get_text (hp) == '\0'
          && *pv_form_get_text (pv_record_rows_find (self->regeneration, 1)) == '\0')
         || pv_record_rows_read (self->regeneration, regeneration, error);
}

bool
pv_defence_list_read (PvDefenceList *self, PvSheet *sheet, GError **error)
{
  return pv_record_rows_read (self->tags, sheet, error)
         && pv_defence_rows_read (self->rows, &sheet->defences, error)
         && read_regeneration (self, &sheet->regenerates, error);
}

GtkWidget *
pv_defence_list_new (const PvSheet *sheet, const PvEditing *editing)
{
  PvDefenceList *self = g_object_new (PV_TYPE_DEFENCE_LIST, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "spacing", 6, NULL);

  self->tags = pv_record_rows_new (&pv_sheet_record, PV_SHEET_ROWS_KIND, 0, sheet, editing);
  self->rows = pv_defence_rows_new (&sheet->defences, editing);
  self->regeneration = pv_record_rows_new (pv_sheet_record.fields[PV_FIELD_REGENERATES].record, 1,
                                           0, &sheet->regenerates, editing);
  gtk_widget_set_name (pv_record_rows_find (self->regeneration, 0), "regenerates");

  gtk_box_append (GTK_BOX (self), self->rows);

  gtk_box_append (GTK_BOX (self), self->tags);
  gtk_box_append (GTK_BOX (self), self->regeneration);
  return GTK_WIDGET (self);
}

static void
pv_defence_list_class_init (PvDefenceListClass *class)
{
}

static void
pv_defence_list_init (PvDefenceList *self)
{
}
