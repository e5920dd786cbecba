/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pv-built-in.h"

#include "base/pv-built-in-resources.h"

#include <glib/gi18n.h>

static gpointer
register_resource (gpointer unused)
{
  pv_built_in_register_resource ();
  return NULL;
}

PvJsonDocument *
pv_built_in_open (const char *name)
{
  static GOnce once = G_ONCE_INIT;
  g_autofree char *path = g_strconcat ("/org/paravent/Paravent/built-in/", name, NULL);

  g_once (&once, register_resource, NULL);
  return pv_json_parse_resource (path);
}

void
pv_built_in_close (PvJsonDocument *document)
{
  g_autoptr (GError) error = NULL;

  if (!pv_json_finish (document, &error))
    g_error ("Built-in data: %s", error->message);
  pv_json_document_free (document);
}

const char *
pv_built_in_get_language (void)
{
  /* Translators: the code of your language, as po/LINGUAS has it. */
  return C_ ("language of the bestiary", "en");
}

static gpointer
load_translations (gpointer unused)
{
  g_autoptr (PvJsonDocument) document = pv_built_in_open ("translations.json");

  return json_node_dup_object (pv_json_root (document).node);
}

static JsonObject *
get_translations (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load_translations, NULL);
}

static gpointer
list_languages (gpointer unused)
{
  g_autoptr (GList) translated = json_object_get_members (get_translations ());
  g_autoptr (GStrvBuilder) languages = g_strv_builder_new ();

  g_strv_builder_add (languages, "en");
  for (const GList *language = translated; language != NULL; language = language->next)
    g_strv_builder_add (languages, language->data);
  return g_strv_builder_end (languages);
}

const char *const *
pv_built_in_list_languages (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, list_languages, NULL);
}

static JsonObject *
find_object (JsonObject *parent, const char *key)
{
  JsonNode *node = parent != NULL ? json_object_get_member (parent, key) : NULL;

  return node != NULL ? json_node_get_object (node) : NULL;
}

const char *
pv_built_in_translate (const char *context, const char *text, const char *language)
{
  JsonObject *texts = find_object (find_object (get_translations (), language), context);

  return texts != NULL ? json_object_get_string_member_with_default (texts, text, text) : text;
}
