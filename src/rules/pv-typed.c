/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pv-typed.h"

#include "base/pv-built-in.h"
#include "base/pv-text.h"

#include <glib/gi18n.h>

static gpointer
list_little_words (gpointer unused)
{
  GString *words = g_string_new ("|");

  for (const char *const *language = pv_built_in_list_languages (); *language != NULL; language++)
    /* Translators: words that a typed name may do without, with no accents. */
    g_string_append_printf (
        words, "%s|",
        pv_built_in_translate ("typed", NC_ ("typed", "of|the|a|an|from|s"), *language));
  return g_string_free (words, FALSE);
}

static bool
is_little (const char *word)
{
  static GOnce once = G_ONCE_INIT;
  g_autofree char *barred = g_strconcat ("|", word, "|", NULL);

  return strstr (g_once (&once, list_little_words, NULL), barred) != NULL;
}

static char *
make_stem (const char *word)
{
  static const char *const spellings[][2] = { { "our", "or" },       { "ize", "ise" },
                                              { "yze", "yse" },      { "ense", "ence" },
                                              { "yzation", "ysis" }, { "ysation", "ysis" } };
  GString *stem = g_string_new (word);

  if (stem->len > 3 && strchr ("sx", stem->str[stem->len - 1]) != NULL)
    g_string_truncate (stem, stem->len - 1);
  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    g_string_replace (stem, spellings[i][0], spellings[i][1], 0);
  while (stem->len > 3 && (g_str_has_suffix (stem->str, "che") || stem->str[stem->len - 1] == 's'))
    g_string_truncate (stem, stem->len - 1);
  return g_string_free (stem, FALSE);
}

static int
compare_words (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *)a, *(char *const *)b);
}

char *
pv_typed_make_key (const char *name, bool any_order)
{
  g_autofree char *folded = pv_text_fold (name);
  g_auto (GStrv) words = g_str_tokenize_and_fold (folded, NULL, NULL);
  g_autoptr (GPtrArray) stems = g_ptr_array_new_with_free_func (g_free);

  for (char **word = words; *word != NULL; word++)
    if (!is_little (*word) || words[1] == NULL)
      g_ptr_array_add (stems, make_stem (*word));
  if (any_order)
    g_ptr_array_sort (stems, compare_words);
  g_ptr_array_add (stems, NULL);
  return g_strjoinv ("", (char **)stems->pdata);
}

/* The keys of @ways in every language, between bars. They are kept for good. */
static const char *
get_keys (const char *ways)
{
  static GHashTable *made;
  static GMutex mutex;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);
  GString *keys;

  if (made == NULL)
    made = g_hash_table_new (g_str_hash, g_str_equal);
  if (g_hash_table_contains (made, ways))
    return g_hash_table_lookup (made, ways);

  keys = g_string_new ("|");
  for (const char *const *language = pv_built_in_list_languages (); *language != NULL; language++)
    {
      g_auto (GStrv) names = g_strsplit (pv_built_in_translate ("typed", ways, *language), "|", -1);

      for (char **name = names; *name != NULL; name++)
        {
          g_autofree char *key = pv_typed_make_key (*name, false);

          g_string_append_printf (keys, "%s|", key);
        }
    }
  g_hash_table_insert (made, g_strdup (ways), keys->str);
  return g_string_free (keys, FALSE);
}

bool
pv_typed_is (const char *text, const char *ways)
{
  g_autofree char *key = pv_typed_make_key (text, false);
  g_autofree char *barred = g_strconcat ("|", key, "|", NULL);

  return strstr (get_keys (ways), barred) != NULL;
}
