/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "keyboard.h"

#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>
#include <X11/keysym.h>
#include <gdk/gdk.h>

typedef struct
{
  KeyCode code;
  unsigned modifiers;
} Stroke;

static Display *
get_display (void)
{
  static Display *display;

  if (display == NULL)
    display = XOpenDisplay (NULL);
  g_assert_nonnull (display);
  return display;
}

static bool
find_stroke (XkbDescPtr layout, KeySym wanted, Stroke *stroke)
{
  static const unsigned levels[] = { 0, ShiftMask, Mod2Mask, Mod5Mask };

  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    for (int code = layout->min_key_code; code <= layout->max_key_code; code++)
      {
        unsigned consumed;
        KeySym found;

        if (XkbTranslateKeyCode (layout, code, levels[i], &consumed, &found) && found == wanted)
          {
            *stroke = (Stroke){ code, levels[i] };
            return true;
          }
      }
  return false;
}

static void
hold_modifiers (unsigned modifiers, bool down)
{
  static const struct
  {
    unsigned mask;
    KeySym key;
  } held[] = { { ControlMask, XK_Control_L }, { Mod1Mask, XK_Alt_L }, { ShiftMask, XK_Shift_L } };
  unsigned locked = modifiers & (Mod2Mask | Mod5Mask);

  for (gsize i = 0; i < G_N_ELEMENTS (held); i++)
    if (modifiers & held[i].mask)
      XTestFakeKeyEvent (get_display (), XKeysymToKeycode (get_display (), held[i].key), down, 0);
  if (locked != 0)
    XkbLockModifiers (get_display (), XkbUseCoreKbd, locked, down ? locked : 0);
}

static bool
strike (const KeySym *keys, gsize count, unsigned modifiers)
{
  XkbDescPtr layout = XkbGetMap (get_display (), XkbAllClientInfoMask, XkbUseCoreKbd);
  g_autofree Stroke *strokes = g_new (Stroke, count);
  bool found = true;

  for (gsize i = 0; i < count && found; i++)
    found = find_stroke (layout, keys[i], &strokes[i]);
  XkbFreeKeyboard (layout, 0, True);
  for (gsize i = 0; i < count && found; i++)
    {
      hold_modifiers (strokes[i].modifiers | modifiers, true);
      XTestFakeKeyEvent (get_display (), strokes[i].code, True, 0);
      XTestFakeKeyEvent (get_display (), strokes[i].code, False, 0);
      hold_modifiers (strokes[i].modifiers | modifiers, false);
    }
  XSync (get_display (), False);
  return found;
}

bool
keyboard_press (const char *chord)
{
  const char *last = strrchr (chord, '+');
  KeySym key = XStringToKeysym (last != NULL ? last + 1 : chord);

  return strike (&key, 1,
                 (strstr (chord, "ctrl+") != NULL ? ControlMask : 0)
                     | (strstr (chord, "shift+") != NULL ? ShiftMask : 0)
                     | (strstr (chord, "alt+") != NULL ? Mod1Mask : 0));
}

bool
keyboard_type (const char *text)
{
  g_autofree KeySym *keys = g_new (KeySym, strlen (text));
  gsize count = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    keys[count++] = gdk_unicode_to_keyval (g_utf8_get_char (text));
  return strike (keys, count, 0);
}
