/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/rooms/pv-called-save.h"

#include "base/pv-text.h"
#include "import/powers/pv-clauses.h"

/* "A Dexterity save" is a saving throw. */
static PvSaveCheck
read_check (const PvRoomText *room, PvSpan words)
{
  static PvPattern check = {
    "^(?!.*\\b(?:sav|sauveg)).*\\b(?:(str|force)|(dex)|(con)|(int)|(wis|sag)|(cha))\\pL*+(?<!contre)"
  };
  static PvPattern ability = { "\\b" PV_ABILITY_PATTERN };
  g_autofree char *text =
      pv_text_to_line (room->text + words.start, (gssize)(words.end - words.start));
  g_autoptr (GMatchInfo) match =
      pv_pattern_test (&ability, text) ? pv_pattern_match (&check, text) : NULL;

  return match != NULL ? (PvSaveCheck)(g_match_info_get_match_count (match) - 1)
                       : PV_SAVE_CHECK_NONE;
}

bool
pv_called_save_find (const PvRoomText *room, PvSpan part, PvCalledSave *save)
{
  static PvPattern called = {
    "\\b(?:sav(?:es?|ing\\s(?:throws?|rolls?))|jets?\\sde\\s(?:sauvegarde|protection)|sauvegardes?|J[SP]|JdS)\\s(?:(?:at|à)\\s([-+]\\d)\\s)?"
    "(?:(?:réussie?|ratée?)\\s)?(?:versus|vs?\\b\\.?|against|contre)\\s?(?:l[ea]s?\\s|the\\s)?(\\pL+(?:\\s(?:ray|breath|weapon|to\\sstone|magique)s?)?)"
    "|\\b((?:poison|death|breath|spells?|wands?|paraly\\pL+|petrif\\pL+))\\ssav(?:e|ing\\sthrow)\\b"
    "|\\b(?:sav(?:e|ing\\sthrow)|sauvegarde|J[SP])(?=(?:\\s(?:each|every)\\s\\pL+|\\sat\\s[-+]\\d|\\s\\(\\pL+\\))?\\s(?:or|ou|again|à\\snouveau|for\\s(?:half|1/2)|negates|halves|avoids|réussie?(?!\\scontre)|pour\\s(?:moitié|demi|(?:l'|les\\s)?éviter)|to\\s(?:avoid|resist|dodge|negate|halve|take\\shalf))\\b)"
    "|\\b(?:second|another|deuxième|nouveau)\\s(?:sav(?:e|ing\\sthrow)|jet\\sde\\ssauvegarde|J[SP])\\b(?!\\s(?:vs?|versus|against|contre|at)\\b)"
    "|(?<=successful\\s|\\son\\sa\\s|\\swith\\sa\\s)sav(?:e|ing\\sthrow)\\b"
    "|\\b(?:jets?\\sde\\s)?sauvegarde\\sd(?:e\\s|')(?:force|dextérité|constitution|intelligence|sagesse|charisme|réflexes|vigueur|volonté)(?:\\sDD\\s?\\d+)?"
    "|\\b(?:DC\\s?\\d+\\s)?(?:strength|dexterity|constitution|intelligence|wisdom|charisma|str|dex|con|wis|reflex|fortitude)\\ssav(?:e|ing\\sthrow)\\b"
    "|\\b(?:" PV_ABILITY_PATTERN
    "\\s(?:check|test|roll)|(?:roll|test|check|jet)\\s(?:(?:under|against|vs\\.?|de|sous)\\s)?(?:(?:their|his|her|la|sa)\\s)?" PV_ABILITY_PATTERN
    ")"
    "(?=(?:\\s\\(?D[CD]\\s?\\d+\\)?)?,?\\s(?:or|ou|sinon|to\\s(?:avoid|dodge|halve)|for\\shalf)\\b)"
  };
  static PvPattern modifier = { "^,?\\s(?:(?:at|with|à|avec)\\s(?:an?\\s)?|\\()?([-+]\\d)\\b" };
  PvSpan groups[PV_PATTERN_GROUPS], category;

  if (!pv_pattern_find (&called, room->text, part, part.start, groups))
    return false;
  category = groups[pv_span_is_empty (groups[2]) ? 3 : 2];
  *save = (PvCalledSave){
    groups[0], pv_clause_read_save (room->text + category.start, category.end - category.start),
    pv_span_to_int (groups[1], room->text)
  };
  if (save->call.unnamed && pv_span_is_empty (category))
    save->call.check = read_check (room, groups[0]);
  if (pv_pattern_find (&modifier, room->text, (PvSpan){ save->span.end, part.end }, save->span.end,
                       groups))
    {
      save->modifier = pv_span_to_int (groups[1], room->text);
      save->span.end = groups[0].end;
    }
  return true;
}

void
pv_called_save_take_category (const PvRoomText *room, gsize floor, PvCalledSave *save)
{
  static PvPattern again = { "^(?:second|another|deuxième|nouveau)" };
  PvCalledSave before = { { floor, floor } };

  if (save->call.unnamed && pv_pattern_is_in (&again, room->text, save->span.start, save->span.end))
    while (before.span.end < save->span.start
           && pv_called_save_find (room, (PvSpan){ before.span.end, save->span.start }, &before))
      save->call = before.call;
}
