/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/rooms/pv-cast.h"

#include "bestiary/pv-wandering.h"
#include "document/pv-pattern.h"
#include "import/pv-tokens.h"

#define SHORTEST_PART 3 /* of a compound word */

struct PvCast
{
  const PvBestiary *bestiary;
  GPtrArray *creatures;
  GHashTable *places;  /* a name's key to its place in them, from 1 */
  GHashTable *nouns;   /* the same for what a longer name is shortened to; 0 if several have it */
  GHashTable *defined; /* the set of those places that are */
};

PvCast *
pv_cast_new (const PvBestiary *bestiary)
{
  PvCast self = { bestiary, g_ptr_array_new_with_free_func ((GDestroyNotify)pv_creature_free),
                  g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                  g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                  g_hash_table_new (NULL, NULL) };

  return g_memdup2 (&self, sizeof self);
}

void
pv_cast_free (PvCast *self)
{
  g_ptr_array_unref (self->creatures);
  g_hash_table_unref (self->places);
  g_hash_table_unref (self->nouns);
  g_hash_table_unref (self->defined);
  g_free (self);
}

static PvCreature *
look_up (const PvCast *self, GHashTable *table, const char *key)
{
  guint place = GPOINTER_TO_UINT (g_hash_table_lookup (table, key));

  return place > 0 ? self->creatures->pdata[place - 1] : NULL;
}

/* Hit points that one room gives are not those of all its kind, unless it has less than a die. */
static PvCreature *
make_model (const PvCreature *creature, bool is_defined)
{
  PvCreature *model = pv_creature_copy (creature);
  PvHitDice dice;
  bool is_slight = model->hit_dice != NULL && pv_hit_dice_parse (&dice, model->hit_dice, NULL)
                   && dice.fraction > 0;

  if (creature->plural == NULL)
    {
      g_autofree char *singular = pv_tokens_make_singular (creature->name);

      pv_sheet_set_text (&model->plural,
                         g_str_equal (singular, creature->name) ? NULL : creature->name);
      pv_sheet_set_text (&model->name, singular);
    }
  g_clear_pointer (&model->appearing, g_free);
  g_clear_pointer (&model->unread, g_free);
  if (model->hit_points->len > 1 || (!is_defined && !is_slight && model->hit_dice != NULL))
    g_array_set_size (model->hit_points, model->hit_dice == NULL && model->level == PV_UNSET);
  pv_creature_edit_nature (model)->doubts &=
      ~(PV_DOUBT_COUNT | (model->hit_points->len == 0 ? PV_DOUBT_HP : 0));
  return model;
}

static void
doubt_differences (PvCreature *model, const PvCreature *other)
{
  if (model->ac_ascending != other->ac_ascending || model->ac_descending != other->ac_descending
      || model->ac_unsettled != other->ac_unsettled)
    pv_creature_edit_nature (model)->doubts |= PV_DOUBT_AC;
  if (g_strcmp0 (model->hit_dice, other->hit_dice) != 0)
    pv_creature_edit_nature (model)->doubts |= PV_DOUBT_HD;
}

/* @alias: (transfer full) */
static void
add_alias (PvCast *self, char *alias, gpointer place)
{
  g_hash_table_insert (self->nouns, alias,
                       g_hash_table_contains (self->nouns, alias) ? NULL : place);
}

/* A "giant bloodmoth" is also a "bloodmoth" and a "giant moth". */
static void
add_aliases (PvCast *self, const char *key, gpointer place)
{
  const char *noun = strrchr (key, ' ');

  if (strstr (key, " de") != NULL || strstr (key, " of ") != NULL)
    return;
  if (noun != NULL
      && !pv_token_has_sense (noun + 1, PV_SENSE_MEEK | PV_SENSE_UNLIKE | PV_SENSE_THING
                                            | PV_SENSE_PLACE | PV_SENSE_VALUABLE))
    add_alias (self, g_strdup (noun + 1), place);
  for (const char *word = key, *end; noun != NULL && *word != '\0'; word = end + (*end != '\0'))
    {
      end = word + strcspn (word, " ");
      for (const char *kind = word + SHORTEST_PART; kind + SHORTEST_PART < end; kind++)
        if (g_ascii_isalpha (*kind)
            && pv_lexicon_look_up (kind, end - kind).senses & PV_SENSE_BEAST)
          add_alias (self, g_strdup_printf ("%.*s%s", (int)(word - key), key, kind), place);
    }
}

void
pv_cast_add (PvCast *self, const PvCreature *creature, bool is_defined)
{
  g_autofree char *key = pv_tokens_make_key (creature->name);
  gpointer place = g_hash_table_lookup (self->places, key);

  if (place == NULL)
    {
      g_ptr_array_add (self->creatures, make_model (creature, is_defined));
      place = GUINT_TO_POINTER (self->creatures->len);
      add_aliases (self, key, place);
      /* "Mudling (small humanoid)" */
      if (strstr (creature->name, " (") != NULL)
        {
          g_autofree char *bare =
              g_strndup (creature->name, strstr (creature->name, " (") - creature->name);

          add_alias (self, pv_tokens_make_key (bare), place);
        }

      g_hash_table_insert (self->places, g_steal_pointer (&key), place);
    }
  else if (is_defined == (bool)g_hash_table_contains (self->defined, place))
    doubt_differences (look_up (self, self->places, key), creature);
  else if (is_defined)
    {
      pv_creature_free (look_up (self, self->places, key));
      self->creatures->pdata[GPOINTER_TO_UINT (place) - 1] = make_model (creature, true);
    }
  if (is_defined)
    g_hash_table_add (self->defined, place);
}

const PvCreature *
pv_cast_find_own (const PvCast *self, const char *name)
{
  g_autofree char *key = pv_tokens_make_key (name);

  return look_up (self, self->places, key);
}

const PvCreature *
pv_cast_find (const char *name, gpointer cast)
{
  static PvPattern grown = { "^(?:huge|big|large|old|gros(?:se)?|vieux|vieille) \\S+$" };
  const PvCast *self = cast;
  g_autofree char *key = self->creatures->len > 0 ? pv_tokens_make_key (name) : NULL;
  const PvCreature *found = key != NULL ? look_up (self, self->places, key) : NULL;

  const PvCreature *near = found == NULL && key != NULL ? look_up (self, self->nouns, key) : NULL;

  /* The document's "huge ogre" is more likely meant than the bestiary's ogre. */
  if (near != NULL && pv_pattern_test (&grown, near->name))
    return near;
  found = found != NULL ? found : pv_wandering_find_creature (self->bestiary, name);
  return found != NULL ? found : near;
}

const GPtrArray *
pv_cast_list (const PvCast *self)
{
  return self->creatures;
}
