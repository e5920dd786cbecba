/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/players/pv-stage-parts.h"

#include "rules/pv-rounds.h"
#include "ui/pv-picture.h"

#define MOST_BADGES 4
#define LEAST_TYPE 20
/* Icons are drawn larger than their size in units, to stay sharp on a 4K screen. */
#define ICON_SCALE 2

static GtkWidget *
styled (gpointer widget, const char *style)
{
  if (style != NULL)
    gtk_widget_add_css_class (widget, style);
  return widget;
}

GtkWidget *
pv_stage_new_box (GtkOrientation orientation, int spacing, const char *style)
{
  return styled (gtk_box_new (orientation, spacing), style);
}

GtkWidget *
pv_stage_add (GtkWidget *box, GtkWidget *child)
{
  gtk_box_append (GTK_BOX (box), child);
  return child;
}

GtkWidget *
pv_stage_centre (GtkWidget *child, const char *style)
{
  GtkWidget *box = pv_stage_new_box (GTK_ORIENTATION_HORIZONTAL, 0, style);

  gtk_box_set_homogeneous (GTK_BOX (box), TRUE);
  pv_stage_add (box, child);
  return box;
}

GtkWidget *
pv_stage_new_text (const char *text, const char *style)
{
  return styled (gtk_label_new (text), style);
}

GtkWidget *
pv_stage_new_name (const char *text, const char *style)
{
  return styled (g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END,
                               "xalign", 0.0, NULL),
                 style);
}

GtkWidget *
pv_stage_new_paragraph (const char *text, const char *style, int lines)
{
  return styled (g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                               PANGO_WRAP_WORD_CHAR, "ellipsize", PANGO_ELLIPSIZE_END, "lines",
                               lines, "justify", GTK_JUSTIFY_CENTER, NULL),
                 style);
}

GtkWidget *
pv_stage_new_passage (const char *text, int width, int height, int most)
{
  GtkWidget *label =
      styled (g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                            PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL),
              "caption-line");
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (label, text);
  g_autoptr (PangoFontDescription) font =
      pango_font_description_from_string ("Noto Serif, DejaVu Serif, serif Italic");
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int taken = G_MAXINT;

  pango_layout_set_width (layout, width * PANGO_SCALE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  for (int size = most; size >= LEAST_TYPE && taken > height; size = size * 14 / 15)
    {
      pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
      pango_layout_set_font_description (layout, font);
      pango_layout_get_pixel_size (layout, NULL, &taken);
    }
  pango_attr_list_insert (attributes, pango_attr_font_desc_new (font));
  gtk_label_set_attributes (GTK_LABEL (label), attributes);
  return label;
}

static GtkWidget *
new_image (gpointer paintable, int size)
{
  return g_object_new (GTK_TYPE_IMAGE, "paintable", paintable, "pixel-size", size, "halign",
                       GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

GtkWidget *
pv_stage_new_icon (const char *name, int size)
{
  g_autoptr (GtkIconPaintable) icon =
      gtk_icon_theme_lookup_icon (gtk_icon_theme_get_for_display (gdk_display_get_default ()), name,
                                  NULL, size, ICON_SCALE, GTK_TEXT_DIR_NONE, 0);

  return new_image (icon, size);
}

static GtkWidget *
new_initial (const char *name, int size)
{
  g_autofree char *first = g_utf8_substring (name, 0, 1);
  g_autofree char *initial = g_utf8_strup (first, -1);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_size_new_absolute (size * PANGO_SCALE / 2));
  return g_object_new (GTK_TYPE_LABEL, "label", initial, "attributes", attributes,
                       "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

GtkWidget *
pv_stage_new_portrait (const PvSeenEntry *entry, int size)
{
  g_autoptr (GdkTexture) picture = pv_picture_from_portrait (entry->portrait);
  GtkWidget *face;
  GtkWidget *frame;

  if (picture != NULL)
    face = new_image (picture, size);
  else if (entry->health >= PV_HEALTH_DOWN)
    face = pv_stage_new_icon (
        entry->health == PV_HEALTH_DEAD ? "pv-dead-symbolic" : "pv-down-symbolic", size * 5 / 9);
  else if (entry->is_horde)
    face = pv_stage_new_icon ("pv-horde-symbolic", size * 5 / 9);
  else
    face = new_initial (entry->name, size);
  frame = styled (pv_stage_centre (face, "portrait"), entry->in_party ? "party" : "foe");
  gtk_widget_set_size_request (frame, size, size);
  g_object_set (frame, "overflow", GTK_OVERFLOW_HIDDEN, "halign", GTK_ALIGN_CENTER, "valign",
                GTK_ALIGN_CENTER, NULL);
  return frame;
}

static GtkWidget *
new_badge (const PvSeenCondition *condition, bool of_horde, bool named)
{

  GtkWidget *badge =
      styled (pv_stage_new_box (GTK_ORIENTATION_HORIZONTAL, 8, "seen-badge"), condition->look);
  g_autofree char *bearers = g_strdup_printf ("%d", condition->bearers);
  g_autofree char *rounds = pv_rounds_describe_briefly (condition->rounds);

  if (of_horde)
    pv_stage_add (badge, pv_stage_new_text (bearers, NULL));
  pv_stage_add (badge, pv_stage_new_icon (condition->icon_name, 28));
  if (named)
    pv_stage_add (badge, pv_stage_new_name (condition->name, NULL));
  if (condition->rounds > 0)
    {
      GtkWidget *countdown =
          pv_stage_add (badge, pv_stage_new_box (GTK_ORIENTATION_HORIZONTAL, 2, "countdown"));

      pv_stage_add (countdown, pv_stage_new_icon ("pv-timer-symbolic", 22));
      pv_stage_add (countdown, pv_stage_new_text (rounds, NULL));
    }
  gtk_widget_set_valign (badge, GTK_ALIGN_CENTER);
  return badge;
}

GtkWidget *
pv_stage_new_badges (const PvSeenEntry *entry, guint named)
{
  GtkWidget *box = pv_stage_new_box (GTK_ORIENTATION_HORIZONTAL, 8, NULL);
  guint count = entry->conditions->len;
  guint shown = count > MOST_BADGES ? MOST_BADGES - 1 : count;
  g_autofree char *others = g_strdup_printf ("+%u", count - shown);

  for (guint i = 0; i < shown; i++)
    pv_stage_add (box, new_badge (&g_array_index (entry->conditions, PvSeenCondition, i),
                                  entry->is_horde, i < named));
  if (shown < count)
    pv_stage_add (box, pv_stage_new_text (others, "seen-badge"));
  gtk_widget_set_visible (box, count > 0);
  return box;
}
