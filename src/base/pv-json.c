/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "base/pv-json.h"

#include "base/pv-enum.h"
#include "base/pv-error.h"
#include "base/pv-json-scan.h"
#include "base/pv-limits.h"
#include "base/pv-text.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

struct PvJsonDocument
{
  JsonParser *parser;
  GHashTable *seen; /* the members that were read */
  GError *error;
};

PvJsonDocument *
pv_json_parse (const char *text, gsize length, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  gsize mark = strlen (BYTE_ORDER_MARK);
  PvJsonDocument *document;

  if (length >= mark && memcmp (text, BYTE_ORDER_MARK, mark) == 0)
    {
      text += mark;
      length -= mark;
    }
  if (length == 0)
    {
      g_set_error_literal (error, PV_ERROR, PV_ERROR_INVALID, _ ("The file is empty."));
      return NULL;
    }
  if (!pv_json_scan (text, length, error)
      || !json_parser_load_from_data (parser, text, (gssize)length, error))
    return NULL;

  document = g_new0 (PvJsonDocument, 1);
  document->parser = g_steal_pointer (&parser);
  document->seen = g_hash_table_new (NULL, NULL);
  return document;
}

PvJsonDocument *
pv_json_parse_bytes (GBytes *bytes, GError **error)
{
  return pv_json_parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
}

PvJsonDocument *
pv_json_parse_resource (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  PvJsonDocument *document = bytes != NULL ? pv_json_parse_bytes (bytes, &error) : NULL;

  if (document == NULL)
    g_error ("%s: %s", path, error->message);
  return document;
}

void
pv_json_document_free (PvJsonDocument *document)
{
  g_object_unref (document->parser);
  g_hash_table_unref (document->seen);
  g_clear_error (&document->error);
  g_free (document);
}

PvJson
pv_json_root (PvJsonDocument *document)
{
  return (PvJson){ .document = document, .node = json_parser_get_root (document->parser) };
}

bool
pv_json_ok (const PvJson *json)
{
  return json->document->error == NULL;
}

static void
append_key (GString *path, const char *key)
{
  g_autofree char *excerpt = pv_text_excerpt (key);

  g_string_append_printf (path, "%s%s", path->len > 0 ? "." : "", excerpt);
}

static void
append_path (GString *path, const PvJson *json)
{
  if (json->parent == NULL)
    return;
  append_path (path, json->parent);
  if (json->key != NULL)
    append_key (path, json->key);
  else
    g_string_append_printf (path, "[%d]", json->index);
}

void
pv_json_take_error (const PvJson *json, const char *key, GError *error)
{
  g_autoptr (GString) path = NULL;

  if (error == NULL || !pv_json_ok (json))
    {
      g_clear_error (&error);
      return;
    }
  path = g_string_new (NULL);
  append_path (path, json);
  if (key != NULL)
    append_key (path, key);
  if (path->len > 0)
    pv_error_locate (&error, path->str);
  json->document->error = error;
}

void
pv_json_fail (const PvJson *json, const char *key, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  pv_json_take_error (json, key,
                      g_error_new_valist (PV_ERROR, PV_ERROR_INVALID, format, arguments));
  va_end (arguments);
}

static char *
quote (JsonNode *node)
{
  g_autofree char *text = NULL;

  if (node == NULL)
    return g_strdup ("null");
  text = json_to_string (node, FALSE);
  return pv_text_excerpt (text);
}

/* @format has one %s, for what was found. */
#define FAIL_FOUND(json, format)                                                                   \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *found = quote ((json)->node);                                                 \
    pv_json_fail (json, NULL, format, found);                                                      \
  }                                                                                                \
  G_STMT_END

static bool
is_there (const PvJson *json)
{
  return pv_json_ok (json) && json->node != NULL && !JSON_NODE_HOLDS_NULL (json->node);
}

static bool
holds (const PvJson *json, GType type)
{
  return is_there (json) && json_node_get_value_type (json->node) == type;
}

static JsonObject *
object_of (const PvJson *json)
{
  if (holds (json, JSON_TYPE_OBJECT))
    return json_node_get_object (json->node);
  if (is_there (json))
    FAIL_FOUND (json, _ ("expected an object, found %s"));
  return NULL;
}

PvJson
pv_json_member (const PvJson *json, const char *key)
{
  PvJson member = { .document = json->document, .parent = json, .key = key };
  JsonObject *object;

  if (key == NULL)
    return *json;
  object = object_of (json);
  member.node = object != NULL ? json_object_get_member (object, key) : NULL;
  if (member.node != NULL)
    g_hash_table_add (json->document->seen, member.node);
  return member;
}

PvJson
pv_json_item (const PvJson *list, int index)
{
  PvJson item = { .document = list->document, .parent = list, .index = index };

  if (index < pv_json_length (list, G_MAXINT))
    item.node = json_array_get_element (json_node_get_array (list->node), (guint)index);
  return item;
}

int
pv_json_length (const PvJson *list, int limit)
{
  int length;

  if (!holds (list, JSON_TYPE_ARRAY))
    {
      if (is_there (list))
        FAIL_FOUND (list, _ ("expected a list, found %s"));
      return 0;
    }
  length = (int)json_array_get_length (json_node_get_array (list->node));
  if (length <= limit)
    return length;
  pv_json_take_error (
      list, NULL,
      g_error_new (PV_ERROR, PV_ERROR_LIMIT, _ ("this list is too long: the limit is %d"), limit));
  return 0;
}

GList *
pv_json_keys (const PvJson *object)
{
  JsonObject *members = object_of (object);

  return members != NULL ? json_object_get_members (members) : NULL;
}

bool
pv_json_has (const PvJson *json, const char *key)
{
  PvJson value = pv_json_member (json, key);

  return is_there (&value);
}

bool
pv_json_is_null (const PvJson *json, const char *key)
{
  PvJson value = pv_json_member (json, key);

  return value.node != NULL && JSON_NODE_HOLDS_NULL (value.node);
}

static bool
member_holds (const PvJson *json, const char *key, GType type)
{
  PvJson value = pv_json_member (json, key);

  return holds (&value, type);
}

bool
pv_json_is_string (const PvJson *json, const char *key)
{
  return member_holds (json, key, G_TYPE_STRING);
}

bool
pv_json_is_list (const PvJson *json, const char *key)
{
  return member_holds (json, key, JSON_TYPE_ARRAY);
}

bool
pv_json_is_object (const PvJson *json, const char *key)
{
  return member_holds (json, key, JSON_TYPE_OBJECT);
}

bool
pv_json_require (const PvJson *json, const char *key)
{
  if (!pv_json_has (json, key))
    pv_json_fail (json, key, _ ("a value is needed here"));
  return pv_json_ok (json);
}

int
pv_json_int (const PvJson *json, const char *key, int min, int max, int fallback)
{
  PvJson value = pv_json_member (json, key);
  bool numeric = holds (&value, G_TYPE_INT64) || holds (&value, G_TYPE_DOUBLE);
  double number = numeric ? json_node_get_double (value.node) : 0;

  if (!is_there (&value))
    return fallback;
  if (numeric && (number < min || number > max))
    {
      g_autofree char *text = quote (value.node);

      pv_json_fail (json, key, _ ("expected a number from %d to %d, found %s"), min, max, text);
      return fallback;
    }
  if (numeric && number == (int)number)
    return (int)number;
  FAIL_FOUND (&value, _ ("expected a whole number, found %s"));
  return fallback;
}

int
pv_json_number (const PvJson *json, const char *key, int fallback)
{
  return pv_json_int (json, key, -PV_MAX_NUMBER, PV_MAX_NUMBER, fallback);
}

bool
pv_json_bool (const PvJson *json, const char *key, bool fallback)
{
  PvJson value = pv_json_member (json, key);

  if (holds (&value, G_TYPE_BOOLEAN))
    return json_node_get_boolean (value.node);
  if (is_there (&value))
    FAIL_FOUND (&value, _ ("expected true or false, found %s"));
  return fallback;
}

const char *
pv_json_string (const PvJson *json, const char *key)
{
  PvJson value = pv_json_member (json, key);

  if (holds (&value, G_TYPE_STRING))
    return json_node_get_string (value.node);
  if (is_there (&value))
    FAIL_FOUND (&value, _ ("expected text, found %s"));
  return NULL;
}

const char *
pv_json_name (const PvJson *json, const char *key)
{
  const char *name = pv_json_string (json, key);
  GError *error = NULL;

  if (name == NULL || pv_text_check_name (name, &error))
    return name;
  pv_json_take_error (json, key, error);
  return NULL;
}

char *
pv_json_dup_text (const PvJson *json, const char *key)
{
  if (member_holds (json, key, G_TYPE_INT64) || member_holds (json, key, G_TYPE_DOUBLE))
    return g_strdup_printf ("%d", pv_json_number (json, key, 0));
  return g_strdup (pv_json_string (json, key));
}

int
pv_json_enum (const PvJson *json, const char *key, GType type, int fallback)
{
  const char *nick = pv_json_string (json, key);
  int value = fallback;

  if (nick != NULL && !pv_enum_from_nick (type, nick, &value))
    {
      g_autofree char *choices = pv_enum_list_nicks (type);
      g_autofree char *excerpt = pv_text_excerpt (nick);

      pv_json_fail (json, key, _ ("“%s” is not one of %s"), excerpt, choices);
    }
  return value;
}

int
pv_json_check_format (const PvJson *root, const char *format, int latest, const char *what_else,
                      GError **error)
{
  int version;

  if (!pv_json_is_object (root, NULL) || !pv_json_is_string (root, "format")
      || !g_str_equal (pv_json_string (root, "format"), format))
    {
      g_set_error_literal (error, PV_ERROR, PV_ERROR_FOREIGN, what_else);
      return 0;
    }
  pv_json_require (root, "version");
  version = pv_json_int (root, "version", 1, PV_MAX_NUMBER, 0);
  if (version == 0)
    pv_json_finish (root->document, error);
  if (version <= latest)
    return version;
  g_set_error (
      error, PV_ERROR, PV_ERROR_NEWER,
      _ ("The file comes from a newer Paravent (format version %d; this one reads up to %d)."),
      version, latest);
  return 0;
}

static void
refuse_unread (const PvJson *json)
{
  if (holds (json, JSON_TYPE_ARRAY))
    {
      PvJson item;

      PV_JSON_FOR_EACH (item, json, G_MAXINT)
        refuse_unread (&item);
    }
  else if (holds (json, JSON_TYPE_OBJECT))
    {
      PvJson member = { .document = json->document, .parent = json };
      JsonObjectIter iter;

      json_object_iter_init (&iter, json_node_get_object (json->node));
      while (json_object_iter_next (&iter, &member.key, &member.node))
        if (g_hash_table_contains (json->document->seen, member.node))
          refuse_unread (&member);
        else
          pv_json_fail (&member, NULL, _ ("this member is not known here"));
    }
}

bool
pv_json_finish (PvJsonDocument *document, GError **error)
{
  PvJson root = pv_json_root (document);

  refuse_unread (&root);
  if (document->error != NULL)
    g_propagate_error (error, g_error_copy (document->error));
  return document->error == NULL;
}
