/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "storage/pv-merge.h"

#include "base/pv-json.h"

/* The entries of one list. Namesakes are told apart by their order. */
typedef struct
{
  GPtrArray *keys;
  GHashTable *nodes;
} Entries;

static const char *
get_text (JsonNode *entry, const char *key)
{
  JsonNode *member = JSON_NODE_HOLDS_OBJECT (entry)
                         ? json_object_get_member (json_node_get_object (entry), key)
                         : NULL;

  return member != NULL && JSON_NODE_HOLDS_VALUE (member) ? json_node_get_string (member) : NULL;
}

static const char *
get_name (JsonNode *entry, const char *first, const char *second)
{
  const char *name =
      get_text (entry, first) != NULL ? get_text (entry, first) : get_text (entry, second);

  return name != NULL ? name : "";
}

static Entries
list_entries (JsonObject *root, const char *key)
{
  JsonNode *list = root != NULL ? json_object_get_member (root, key) : NULL;
  JsonArray *items =
      list != NULL && JSON_NODE_HOLDS_ARRAY (list) ? json_node_get_array (list) : NULL;
  Entries self = { g_ptr_array_new_with_free_func (g_free),
                   g_hash_table_new (g_str_hash, g_str_equal) };
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; items != NULL && i < json_array_get_length (items); i++)
    {
      JsonNode *entry = json_array_get_element (items, i);
      const char *name = get_name (entry, "id", "name");
      int count = GPOINTER_TO_INT (g_hash_table_lookup (counts, name)) + 1;

      g_hash_table_insert (counts, (gpointer)name, GINT_TO_POINTER (count));
      g_ptr_array_add (self.keys, g_strdup_printf ("%d %s", count, name));
      g_hash_table_insert (self.nodes, self.keys->pdata[i], entry);
    }
  return self;
}

static void
clear_entries (Entries *self)
{
  g_hash_table_unref (self->nodes);
  g_ptr_array_unref (self->keys);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Entries, clear_entries)

static bool
is_same (JsonNode *a, JsonNode *b)
{
  return a == NULL || b == NULL ? a == b : json_node_equal (a, b);
}

typedef struct
{
  JsonObject *base; /* (nullable) */
  JsonObject *mine;
  JsonObject *theirs;
  bool prefers_theirs;
  GPtrArray *conflicts;
} Merge;

/* Returns: (nullable): NULL for one that is removed */
static JsonNode *
choose (const Merge *merge, JsonNode *base, JsonNode *mine, JsonNode *theirs)
{
  if (is_same (base, mine))
    return theirs;
  if (is_same (base, theirs) || is_same (mine, theirs))
    return mine;
  if (merge->conflicts != NULL)
    g_ptr_array_add (merge->conflicts,
                     g_strdup (get_name (mine != NULL ? mine : theirs, "name", "id")));
  return merge->prefers_theirs ? theirs : mine;
}

/* Mine keep their order, and their new ones follow. */
static JsonArray *
merge_list (const Merge *merge, const char *key)
{
  g_auto (Entries) base = list_entries (merge->base, key);
  g_auto (Entries) mine = list_entries (merge->mine, key);
  g_auto (Entries) theirs = list_entries (merge->theirs, key);
  JsonArray *merged = json_array_new ();

  for (guint i = 0; i < mine.keys->len + theirs.keys->len; i++)
    {
      const char *name =
          i < mine.keys->len ? mine.keys->pdata[i] : theirs.keys->pdata[i - mine.keys->len];
      JsonNode *chosen;

      if (i >= mine.keys->len && g_hash_table_contains (mine.nodes, name))
        continue;
      chosen =
          choose (merge, g_hash_table_lookup (base.nodes, name),
                  g_hash_table_lookup (mine.nodes, name), g_hash_table_lookup (theirs.nodes, name));
      if (chosen != NULL)
        json_array_add_element (merged, json_node_copy (chosen));
    }
  return merged;
}

static JsonObject *
get_root (PvJsonDocument *document)
{
  JsonNode *root = document != NULL ? pv_json_root (document).node : NULL;

  return root != NULL && JSON_NODE_HOLDS_OBJECT (root) ? json_node_get_object (root) : NULL;
}

static void
add_members (const Merge *merge, JsonObject *from, JsonObject *merged)
{
  g_autoptr (GList) keys = from != NULL ? json_object_get_members (from) : NULL;

  for (const GList *key = keys; key != NULL; key = key->next)
    if (json_object_has_member (merged, key->data))
      continue;
    else if (JSON_NODE_HOLDS_ARRAY (json_object_get_member (from, key->data)))
      json_object_set_array_member (merged, key->data, merge_list (merge, key->data));
    else
      json_object_set_member (merged, key->data, json_object_dup_member (from, key->data));
}

GBytes *
pv_merge (GBytes *base, GBytes *mine, GBytes *theirs, bool prefers_theirs, GPtrArray *conflicts,
          GError **error)
{
  g_autoptr (PvJsonDocument) first = base != NULL ? pv_json_parse_bytes (base, NULL) : NULL;
  g_autoptr (PvJsonDocument) own = pv_json_parse_bytes (mine, error);
  g_autoptr (PvJsonDocument) other = own != NULL ? pv_json_parse_bytes (theirs, error) : NULL;
  Merge merge = { get_root (first), get_root (own), get_root (other), prefers_theirs, conflicts };
  g_autoptr (JsonNode) merged = json_node_new (JSON_NODE_OBJECT);
  char *text;

  if (other == NULL)
    return NULL;
  json_node_take_object (merged, json_object_new ());
  add_members (&merge, merge.mine, json_node_get_object (merged));
  add_members (&merge, merge.theirs, json_node_get_object (merged));
  text = json_to_string (merged, FALSE);
  return g_bytes_new_take (text, strlen (text));
}
