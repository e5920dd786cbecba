/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/rooms/pv-called-save.h"

#include "import/powers/pv-clauses.h"
#include "rules/pv-checks.h"

PvSaveCheck
pv_called_save_find_ability (const PvRoomText *room, PvSpan words)
{
  static PvPattern ability = { "\\b" PV_ABILITY_PATTERN };
  PvSpan groups[PV_PATTERN_GROUPS];
  g_autofree char *word = pv_pattern_find (&ability, room->text, words, words.start, groups)
                              ? pv_span_dup (groups[0], room->text)
                              : NULL;
  int found = word != NULL ? pv_ability_find_typed (word) : -1;

  return found >= 0 ? pv_ability_get_check (found) : PV_SAVE_CHECK_NONE;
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
  static PvPattern is_a_save = { "\\b(?:sav|sauveg|protection|J[SP]\\b|JdS)" };
  static PvPattern modifier = { "^,?\\s(?:(?:at|with|à|avec)\\s(?:an?\\s)?|\\()?([-+]\\d)\\b" };
  PvSpan groups[PV_PATTERN_GROUPS], category;

  if (!pv_pattern_find (&called, room->text, part, part.start, groups))
    return false;
  category = groups[pv_span_is_empty (groups[2]) ? 3 : 2];
  *save = (PvCalledSave){
    groups[0], pv_clause_read_save (room->text + category.start, category.end - category.start),
    pv_span_to_int (groups[1], room->text)
  };
  if (!pv_pattern_is_in (&is_a_save, room->text, groups[0].start, groups[0].end))
    save->call.check = pv_called_save_find_ability (room, groups[0]);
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
