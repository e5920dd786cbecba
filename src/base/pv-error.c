/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pv-error.h"

#include <glib/gi18n.h>

typedef struct
{
  char *path; /* (nullable), as is the next */
  char *cause;
} PvErrorPrivate;

static void
pv_error_private_init (PvErrorPrivate *self)
{
  *self = (PvErrorPrivate){ NULL };
}

static void
pv_error_private_copy (const PvErrorPrivate *self, PvErrorPrivate *copy)
{
  *copy = (PvErrorPrivate){ g_strdup (self->path), g_strdup (self->cause) };
}

static void
pv_error_private_clear (PvErrorPrivate *self)
{
  g_free (self->path);
  g_free (self->cause);
}

G_DEFINE_EXTENDED_ERROR (PvError, pv_error)

void
pv_error_locate (GError **error, const char *path)
{
  if ((*error)->domain == PV_ERROR)
    {
      PvErrorPrivate *self = pv_error_get_private (*error);

      pv_error_private_clear (self);
      *self = (PvErrorPrivate){ g_strdup (path), g_strdup ((*error)->message) };
    }
  /* Translators: a place in a file, before what is wrong there. */
  g_prefix_error (error, _ ("%s: "), path);
}

const char *
pv_error_get_cause_in (const GError *error, const char *key)
{
  const PvErrorPrivate *self = error->domain == PV_ERROR ? pv_error_get_private (error) : NULL;

  if (self == NULL || self->path == NULL || !g_str_has_prefix (self->path, key))
    return NULL;
  return strchr (".[", self->path[strlen (key)]) != NULL ? self->cause : NULL;
}
