/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/rooms/pv-lot-items.h"

#include "base/pv-text.h"
#include "import/rooms/pv-amounts.h"
#include "import/rooms/pv-bearers.h"
#include "rules/pv-thing.h"

/* "(8 charges)", after the name that ends at @offset. */
static void
read_charges (PvItem *item, const PvRoomText *room, gsize offset)
{
  static PvPattern charges = {
    "^,?\\s?\\(?(?:(?:with|has|holds|holding|only|avec|de|à|qui|a|contient|contenant|il|reste|encore)\\s){0,3}\\(?(\\d{1,3})\\)?\\scharges?\\b"
  };
  PvSpan groups[PV_PATTERN_GROUPS];

  if (pv_pattern_find (&charges, room->text, (PvSpan){ offset, room->length }, offset, groups))
    item->charges = MIN (pv_span_to_int (groups[1], room->text), PV_MAX_STOCK);
}

static void
add_item (PvRoomText *room, PvSpan span, PvItem *item, bool is_sure)
{
  guint place = room->finds->len;

  pv_room_text_add_lot (room, span, &(PvLot){ .item = item }, is_sure);
  if (place < room->finds->len)
    pv_bearers_give (room, span, pv_finds_get (room->finds, place));
}

/* "A recipe for a potion of speed", "it acts as a ring of warmth" */
static bool
is_only_named (const PvRoomText *room, const PvToken *first)
{
  static PvPattern named = {
    "\\b(?:(?:recipe|formula|recette) (?:for|of|de|d'|pour)|only (?:\\pL+ or|by|with)|requires?|(?:acts?|functions?|works?) (?:as|like)|as per|cured by|empty) ?(?:an? (?:[\\pL-]+ )?|une? )?$"
  };

  return pv_pattern_is_in (&named, room->text, pv_room_text_get_sentence (room, first->start).start,
                           first->start);
}

/* "The chest holds the Amulet of Dawn" */
static bool
is_held (const PvToken *article)
{
  static PvPattern holds = { "^(?:holds?|contains?|hides?|contient|contiennent|renferme|cache)$" };

  return pv_pattern_test (&holds, article[-1].text);
}

static void
find_items (PvRoomText *room)
{
#define NAME_WORD                                                                                  \
  "(?!(?:and|or|in|is|are|that|which|with|on|avec|et|ou|dans|qui|est|sont|sur)\\b)[\\pL'-]+"
  static PvPattern item = {
    "(?<![\\pL'])(?:(?:potion|scroll|wand|ring|staff|rod|cloak|boots|amulet|bracers|gauntlets|girdle|elixir|parchemin|baguette|anneau|bâton|cape|bottes|amulette|élixir)[sx]?"
    "\\s(?:of\\s|de\\s|d')(?!keys|clés|stones?\\b(?!\\sto\\s)|mushrooms|iron|steel|brass|bronze|gold|silver|acier|cuivre|fer|or\\b|argent|the\\b|an?\\b)" NAME_WORD
    "(?:\\s" NAME_WORD "){0,2}(?:\\s\\+\\d)?"
    "|(?:bag|helm|glove|rope|horn|necklace|gem|cube|bracer|belt|robe|medallion|brooch|scarab|oil|arrow|sword|hammer|axe|mace|dagger|spear|bow|shield)s?\\sof\\s(?=(?-i:\\p{Lu})|holding|climbing|devouring)" NAME_WORD
    "(?:\\s(?=(?-i:\\p{Lu}))" NAME_WORD ")?"
    "|\\+[1-5]\\s(?:ring|cloak)\\sof\\sprotection|elven\\s(?:cloak|boots)|crystal\\sball|(?:cape|bottes)\\selfiques?|vials?\\sof\\sholy\\swater|fioles?\\sd'eau\\sbénite"
    "|(?:healing\\s)potions?|((?:magic(?:al)?\\s)?(?:(?:silver|long|short|battle|hand|war|two-handed|chain|plate|leather)[ -]?)?"
    "(?:sword|pick|staff|javelin|morning\\s?star|pole\\s?arm|scimitar|rapier|rapière|cutlass|trident|halberd|crossbow|sling|club|bolts?|axe|dagger|mace|hammer|spear|bow|flail|arrows?|shield|mail|plate|armou?r|épée(?:\\s(?:longue|courte|large|bâtarde|à\\sdeux\\smains))?|flèches?|arbalète|fléau|cimeterre|hache|dague|masse|marteau|lance|arc|bouclier|armure|cotte\\sde\\smailles))"
    "(?:\\smagique)?(?:\\s(?:of|de)\\s\\pL+)?(?:,?\\s?\\+[1-5](?![\\dd]|\\s(?:to|au|à)\\b)|\\s\\(\\+[1-5]\\))|\\+[1-5]\\s(?:(?:holy|heavy|light|flaming|cursed|great|bastard|broad|elven|dwarven|\\pL+'s)\\s)?(?1)s?)(?!\\pL)"
  };

  static PvPattern priced = {
    "^(?:cloak|cape|boots|ring|rod|staff)s? (?-i:\\p{Ll}+ ){2,5}\\(?(?:worth |valued at )?[\\d,]+ ?gp"
  };
  static PvPattern needless = { "\\bmagic(?:al)? | magique|[()]|(?<!arrow|bolt|flèche|s)s$" };

  PV_FOR_EACH_MATCH (room, &item, groups)
    {
      const PvToken *first = pv_tokens_find (&room->words, groups[0].start),
                    *end = pv_tokens_find (&room->words, groups[0].end);
      bool has_bonus =
          memchr (room->text + groups[0].start, '+', groups[0].end - groups[0].start) != NULL;
      bool is_listed =
          pv_token_is_mark (end, ",;)")
          || (pv_token_is (end, PV_SENSE_JOIN) && pv_token_is (end + 1, PV_SENSE_COUNT))
          || (pv_token_is_mark (end, ".")
              && pv_token_is (first - 1 - pv_token_is (first - 1, PV_SENSE_INDEFINITE),
                              PV_SENSE_JOIN));
      bool is_stated = pv_room_text_has (room, groups[0], PV_BYTE_FIGURES);
      g_autoptr (PvThing) thing = NULL;
      PvSpan span;

      /* In a stat line, "sword +1" may only be its bonus to hit. */
      if (end <= first || (is_stated && has_bonus && room->text[groups[0].start] != '+'))
        continue;
      /* The book tells where a name ends; failing that, the list that it is in, or its capitals. */
      for (const PvToken *last = end;
           last > first + 1 && (thing == NULL || thing->is_new) && (last == end || !has_bonus);
           last--)
        {
          g_autofree char *written = pv_tokens_join (first, last);
          g_autofree char *name =
              has_bonus ? pv_pattern_replace (&needless, written, "") : g_strdup (written);
          g_autoptr (PvThing) shorter = pv_thing_read (name, PV_THING_ITEM, NULL, NULL, NULL);

          if (shorter != NULL
              && (thing == NULL || !shorter->is_new
                  || (!is_listed && last >= first + 3 && !pv_token_is_capital (last)
                      && !pv_room_text_is_bold (room, last))))
            {
              g_clear_pointer (&thing, pv_thing_free);
              thing = g_steal_pointer (&shorter);
              end = last;
            }
        }
      /* "A cloak of wolf fur (worth 90 gp)" has only its price. */
      if (thing == NULL
          || (thing->is_new && !has_bonus
              && pv_pattern_is_in (&priced, room->text, first->start, room->length)))
        continue;
      read_charges (thing->item, room, end[-1].end);
      /* "3 cloudy potions of speed" */
      first -= pv_token_is_plural (first) && pv_token_is_plain (first - 1)
               && pv_amount_count_before (first - 1) > 1;
      if (thing->item->charges < 0)
        thing->item->count = CLAMP (pv_amount_count_before (first), 1, PV_MAX_STOCK);
      span = (PvSpan){ first[-(thing->item->count > 1)].start, end[-1].end };
      if (is_stated)
        pv_room_text_add_lot (room, span, &(PvLot){ .item = thing->item }, false);
      else
        add_item (room, span, thing->item,
                  (!pv_token_is (first - 1, PV_SENSE_DEFINITE) || has_bonus || is_held (first - 1))
                      && !is_only_named (room, first));
    }
#undef NAME_WORD
}

/* "scrolls (light, web)". Those that the book lacks are offered, beside one that it has. */
static void
find_listed_items (PvRoomText *room)
{
  static PvPattern list = {
    "\\b(scroll|potion|parchemin)s?(?:\\s\\(|\\s?:\\s|\\s(?:with|containing)\\s(?:the\\sspells?\\s)?)(\\pL[\\pL' ,-]{2,200})(?=[).;]|$)"
  };
  static PvPattern entry = {
    "(?:^|,\\s|\\s(?=and |et ))(?:(?:and|et)\\s)?(\\pL[\\pL' -]*?)(?=,|\\s(?:and|et)\\s|$)"
  };

  PV_FOR_EACH_MATCH (room, &list, groups)
    {
      g_autofree char *kind = pv_span_dup (groups[1], room->text);
      bool has_known = false;

      for (int pass = 0; pass < 2 && !pv_room_text_has (room, groups[0], PV_BYTE_FIGURES); pass++)
        for (PvSpan it[PV_PATTERN_GROUPS] = { { groups[2].start, groups[2].start } };
             pv_pattern_find (&entry, room->text, groups[2], it[0].end, it);)
          {
            g_autofree char *words = pv_span_dup (it[1], room->text);
            g_autofree char *name = g_strjoin (
                g_ascii_strcasecmp (kind, "parchemin") == 0 ? " de " : " of ", kind, words, NULL);
            g_autoptr (PvThing) thing = pv_thing_read (name, PV_THING_ITEM, NULL, NULL, NULL);

            if (thing != NULL && (pass == 0 ? !thing->is_new : thing->is_new && has_known))
              {
                add_item (room, it[1], thing->item, !thing->is_new);
                has_known = true;
              }
          }
    }
}

/* Plain armour is treasure when it is listed with some: "Chainmail, a potion, 40 gp." */
static void
find_armour (PvRoomText *room)
{
  static PvPattern armour = {
    "(?:^|(?<=[.,;:]\\s|\\n|\\sand\\s|\\set\\s))(?:(?:an?|une?)\\s)?((?:chain|plate|scale|ring|splint|banded)\\s?mail|(?:plate|leather)\\sarmou?r|shield|"
    "cotte\\sde\\smailles|armure\\sde\\s(?:cuir|plates)|bouclier)(?=[,;.]|\\s(?:and|et)\\s)"
  };
  static PvPattern worn = {
    "\\b(?:spell|wear|wield|armed|equipped|clad|port[ea]|armée?s?\\b|vêtu)"
  };

  PV_FOR_EACH_MATCH (room, &armour, groups)
    {
      PvSpan sentence = pv_room_text_get_sentence (room, groups[1].start);
      g_autofree char *name = g_strdelimit (pv_span_dup (groups[1], room->text), "\n\t", ' ');
      g_autoptr (PvThing) thing = NULL;

      if (pv_room_text_has (room, sentence, PV_BYTE_TREASURE)
          && !pv_room_text_has (room, sentence, PV_BYTE_FIGURES)
          && !pv_pattern_is_in (&worn, room->text, sentence.start, sentence.end)
          && (thing = pv_thing_read (name, PV_THING_ITEM, NULL, NULL, NULL)) != NULL)
        add_item (room, groups[1], thing->item, true);
    }
}

/* "The ring is cursed", of one that has no other name. */
static void
find_enchanted (PvRoomText *room)
{
  static PvPattern said = {
    "\\b(?:the\\s|l'|l[ea]\\s)((?:\\pL+\\s)?(ring|amulet|wand|rod|cloak|necklace|crown|mask|anneau|amulette|baguette|cape|collier|couronne|masque))"
    "\\s(?:is|est)\\s(?:an?\\s(?=\\pL+,))?(?:magic(?:al)?|enchanted|cursed|magique|enchantée?|maudite?)(?!\\pL)"
  };

  PV_FOR_EACH_MATCH (room, &said, groups)
    {
      g_autofree char *name = g_strdelimit (pv_span_dup (groups[1], room->text), "\n\t", ' ');
      g_autofree char *noun = pv_span_dup (groups[2], room->text);
      g_autoptr (PvThing) thing = pv_thing_read (name, PV_THING_ITEM, NULL, NULL, NULL);
      bool is_known = false;

      for (guint i = 0; i < room->finds->len && !is_known; i++)
        if (pv_finds_get (room->finds, i)->lot != NULL)
          {
            g_autofree char *words = pv_lot_describe (pv_finds_get (room->finds, i)->lot);

            is_known = g_str_match_string (noun, words, FALSE);
          }
      if (thing != NULL && !is_known)
        add_item (room, groups[1], thing->item, true);
    }
}

/* A key is surely there if it is in bold, or among other treasure. */
static void
find_door_keys (PvRoomText *room)
{
  static PvPattern key = {
    "\\b(?|an?\\s((?:(?!(?:with|and|of|for|the|an?)\\b)[\\pL-]+\\s){0,2}key)(?=[.,;)]|$|\\s(?:\\(|(?:to|that|which|for|is|hangs|lies|on|in|and|around|under|with)\\b))"
    "|une\\s((?:\\pL+\\s)?cl(?:é|ef)(?:\\s(?:en\\s|de\\s(?!voûte|l[ae]\\b)|d')\\pL+)?)(?!\\pL|\\sde\\svoûte))"
  };
  static PvPattern needed = {
    "\\b(?:needs?|needed|requires?|without|with|by|using|like|as|of|sans|avec|par|faut|nécessite|comme|d')\\s?$"
  };

  PV_FOR_EACH_MATCH (room, &key, groups)
    {
      PvSpan sentence = pv_room_text_get_sentence (room, groups[1].start);
      g_autofree char *words = g_strdelimit (pv_span_dup (groups[1], room->text), "\n\t", ' ');
      g_autofree char *name = pv_text_capitalise (words);

      if (pv_text_check_name (name, NULL) && !pv_room_text_has (room, groups[1], PV_BYTE_FIGURES)
          && !pv_pattern_is_in (&needed, room->text, sentence.start, groups[0].start))
        pv_room_text_add_lot (room, groups[1], &(PvLot){ .name = name },
                              pv_room_text_has (room, groups[1], PV_BYTE_BOLD)
                                  || pv_room_text_has (room, sentence, PV_BYTE_TREASURE));
    }
}

void
pv_lot_items_find_named (PvRoomText *room)
{
  find_items (room);
  find_listed_items (room);
}

void
pv_lot_items_find_others (PvRoomText *room)
{
  find_armour (room);
  find_enchanted (room);
  find_door_keys (room);
}
