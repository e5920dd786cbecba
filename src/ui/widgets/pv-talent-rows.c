/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/pv-talent-rows.h"

#include "base/pv-error.h"
#include "base/pv-text.h"
#include "rules/pv-checks.h"
#include "ui/widgets/pv-form.h"

#include <glib/gi18n.h>

struct _PvTalentRows
{
  GtkGrid parent_instance;
  GtkWidget *known[PV_N_TALENTS], *others;
};

G_DEFINE_FINAL_TYPE (PvTalentRows, pv_talent_rows, GTK_TYPE_GRID)

GtkWidget *
pv_talent_rows_new (const PvSheet *sheet, const PvEditing *editing)
{
  PvTalentRows *self = g_object_new (PV_TYPE_TALENT_ROWS, "column-homogeneous", TRUE,
                                     "column-spacing", 6, "row-spacing", 6, NULL);
  g_autoptr (GString) others = g_string_new (NULL);

  for (int i = 0; i < PV_N_TALENTS; i++)
    {
      const char *id = pv_talent_get_id (i);
      g_autofree char *text = pv_talents_get (&sheet->talents, id) != PV_UNSET
                                  ? pv_text_number (pv_talents_get (&sheet->talents, id))
                                  : NULL;

      self->known[i] = pv_form_number (NULL);
      g_object_set (self->known[i], "name", id, "text", text != NULL ? text : "", NULL);
      pv_editing_watch (editing, self->known[i]);
      gtk_grid_attach (GTK_GRID (self),
                       pv_form_captioned (pv_talent_get_label (id), self->known[i]), i % 2, i / 2,
                       1, 1);
    }
  for (const PvTalent *talent = sheet->talents.items;
       talent != NULL && talent < sheet->talents.items + sheet->talents.count; talent++)
    if (pv_talent_get_label (talent->id) == talent->id)
      g_string_append_printf (others, "%s%s %d", others->len > 0 ? ", " : "", talent->id,
                              talent->percent);
  self->others = pv_form_phrase (_ ("riding 60, swimming 40"));
  g_object_set (self->others, "name", "skills", "text", others->str, NULL);
  pv_editing_watch (editing, self->others);
  gtk_grid_attach (GTK_GRID (self), pv_form_captioned (_ ("Other skills"), self->others), 0,
                   PV_N_TALENTS / 2, 2, 1);
  return GTK_WIDGET (self);
}

static bool
take (GtkWidget *entry, const char *id, const char *figure, PvSheet *sheet, GError **error)
{
  g_autofree char *digits = g_strstrip (g_strdelimit (g_strdup (figure), "%", ' '));
  int percent;
  bool is_right =
      *id != '\0' && pv_text_to_int (digits, &percent) && percent >= 0 && percent <= PV_MAX_PERCENT;

  pv_form_set_class (entry, "error", !is_right);
  if (is_right)
    pv_talents_set (&sheet->talents, id, percent);
  else
    g_set_error (error, PV_ERROR, PV_ERROR_INVALID,
                 _ ("The skill “%s” needs a percentage from 0 to %d."), pv_talent_get_label (id),
                 PV_MAX_PERCENT);
  return is_right;
}

static bool
read_others (PvTalentRows *self, PvSheet *sheet, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (pv_form_get_text (self->others), ",", -1);

  pv_form_set_class (self->others, "error", false);
  for (char **part = parts; *part != NULL; part++)
    {
      gsize length = strlen (g_strstrip (*part));
      g_autofree char *name = NULL;

      while (length > 0 && strchr ("0123456789% ", (*part)[length - 1]) != NULL)
        length--;
      name = g_strndup (*part, length);
      if (**part != '\0'
          && !take (self->others,
                    pv_talent_find_typed (name) != NULL ? pv_talent_find_typed (name) : name,
                    *part + length, sheet, error))
        return false;
    }
  return true;
}

/* Those that stay keep their order, so that a form left alone changes nothing. */
bool
pv_talent_rows_read (PvTalentRows *self, PvSheet *sheet, GError **error)
{
  for (int i = 0; i < sheet->talents.count; i++)
    sheet->talents.items[i].percent = PV_UNSET;
  for (int i = 0; i < PV_N_TALENTS; i++)
    {
      int start = pv_sheet_derive_talent (sheet, pv_talent_get_id (i), 0);
      g_autofree char *hint = start != PV_UNSET ? pv_text_number (start) : NULL;
      const char *text = pv_form_get_text (self->known[i]);

      gtk_entry_set_placeholder_text (GTK_ENTRY (self->known[i]), hint);
      pv_form_set_class (self->known[i], "error", false);
      if (*text != '\0' && !take (self->known[i], pv_talent_get_id (i), text, sheet, error))
        return false;
    }
  if (!read_others (self, sheet, error))
    return false;
  for (int i = sheet->talents.count - 1; i >= 0; i--)
    if (sheet->talents.items[i].percent == PV_UNSET)
      pv_items_remove (&sheet->talents, &pv_talent_record, i);
  return true;
}

static void
pv_talent_rows_class_init (PvTalentRowsClass *class)
{
}

static void
pv_talent_rows_init (PvTalentRows *self)
{
}
