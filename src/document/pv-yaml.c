/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "document/pv-yaml.h"

#include "base/pv-limits.h"
#include "document/pv-pattern.h"

#include <yaml.h>

typedef struct
{
  yaml_parser_t parser;
  yaml_event_t event;
  GPtrArray *fields; /* of strings, by threes: a label, a value and a list. NULLs part mappings */
  int depth;
  bool failed;
} Reader;

/* Returns: the type of the next event, which is the end of the stream after a fault */
static yaml_event_type_t
advance (Reader *self)
{
  yaml_event_delete (&self->event);
  self->failed |= self->depth > PV_MAX_NESTING || self->fields->len > PV_MAX_VALUES;
  if (self->failed || !yaml_parser_parse (&self->parser, &self->event))
    self->failed = true;
  return self->failed || self->event.type == YAML_NO_EVENT ? YAML_STREAM_END_EVENT
                                                           : self->event.type;
}

/* Goes to the next item or key of the list or mapping that is open. */
static bool
has_more (Reader *self)
{
  yaml_event_type_t type = advance (self);

  return type != YAML_SEQUENCE_END_EVENT && type != YAML_MAPPING_END_EVENT
         && type != YAML_STREAM_END_EVENT;
}

static void
add_field (Reader *self, const char *label, const char *value, const char *list)
{
  g_ptr_array_add (self->fields, g_strdup (label));
  g_ptr_array_add (self->fields, g_strdup (value));
  g_ptr_array_add (self->fields, g_strdup (list));
}

static void
join (GString *text, const char *separator, const char *piece)
{
  if (*piece != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", piece);
}

static char *read_value (Reader *self, const char *key);

/* { name: Bite, desc: … } becomes a field of the list @key; any other mapping is its words. */
static void
read_inner_mapping (Reader *self, const char *key, GString *words)
{
  g_autofree char *name = NULL;

  while (has_more (self))
    {
      g_autofree char *label = read_value (self, "");
      g_autofree char *value = has_more (self) ? read_value (self, label) : g_strdup ("");
      g_autofree char *pair = g_strjoin (" ", label, value, NULL);
      bool is_bare = g_str_has_prefix (label, "desc") || g_str_equal (label, "value");

      if (g_str_equal (label, "name") && name == NULL)
        name = g_steal_pointer (&value);
      else if (*value != '\0')
        join (words, ", ", is_bare ? value : pair);
    }
  if (name != NULL)
    {
      add_field (self, name, words->str, key);
      g_string_truncate (words, 0);
    }
}

/* The value that starts at the current event, as words. Returns: (transfer full) */
static char *
read_value (Reader *self, const char *key)
{
  GString *words = g_string_new (NULL);

  self->depth++;
  if (self->event.type == YAML_SCALAR_EVENT)
    g_string_append (words, (const char *)self->event.data.scalar.value);
  else if (self->event.type == YAML_MAPPING_START_EVENT)
    read_inner_mapping (self, key, words);
  else if (self->event.type == YAML_SEQUENCE_START_EVENT)
    while (has_more (self))
      {
        g_autofree char *item = read_value (self, key);

        join (words, ", ", item);
      }
  self->depth--;
  return g_string_free (words, FALSE);
}

static void
read_mapping (Reader *self)
{
  add_field (self, NULL, NULL, NULL);
  while (has_more (self))
    {
      g_autofree char *label = read_value (self, "");
      g_autofree char *value = has_more (self) ? read_value (self, label) : g_strdup ("");

      add_field (self, label, value, NULL);
    }
}

bool
pv_yaml_read (PvBuilder *builder, const char *text)
{
  static PvPattern link = {
    "\\[\\[(?:[^]|]*\\|)?([^]|]*)\\]\\]|\\[([^]]*)\\]\\([^\\s\\d)][^\\s)]*\\)"
  };
  g_autoptr (GPtrArray) fields = g_ptr_array_new_with_free_func (g_free);
  Reader self = { .fields = fields };
  yaml_event_type_t type;

  yaml_parser_initialize (&self.parser);
  yaml_parser_set_input_string (&self.parser, (const guchar *)text, strlen (text));
  while ((type = advance (&self)) != YAML_STREAM_END_EVENT)
    if (type == YAML_MAPPING_START_EVENT)
      read_mapping (&self);
    else if (type == YAML_SEQUENCE_START_EVENT)
      self.depth++;
  yaml_event_delete (&self.event);
  yaml_parser_delete (&self.parser);
  if (self.failed || fields->len == 0)
    return false;
  for (char **field = (char **)fields->pdata; field < (char **)fields->pdata + fields->len;
       field += 3)
    if (field[0] == NULL)
      pv_builder_begin_table (builder, PV_NODE_FIELDS);
    else
      {
        g_autofree char *valid = g_utf8_make_valid (field[1], -1);
        g_autofree char *value = strlen (valid) < PV_PATTERN_MAX_SUBJECT
                                     ? pv_pattern_replace (&link, valid, "\\1\\2")
                                     : g_steal_pointer (&valid);

        pv_builder_put_field (builder, field[0], value, field[2]);
      }
  pv_builder_end_table (builder);
  return true;
}

bool
pv_yaml_is_whole_of (const char *text)
{
  static PvPattern keys = {
    "(?-i)\\A\\s*(- )?[a-z_]+: [^\\n]*\\n *[a-z_0-9]+:[^\\n]*\\n *[a-z_0-9]+:"
  };

  return pv_pattern_test (&keys, text);
}
