/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "import/rooms/pv-presence.h"

#define MOST_WORDS_OF_A_NAME 3
#define MOST_WORDS_OF_AN_ASIDE 12
#define MOST_AUXILIARIES 3
#define TABLE_WITHIN 3000 /* bytes */
#define LEAD_WITHIN 60    /* bytes */
#define SENSES_OF_OBJECTS (PV_SENSE_PLACE | PV_SENSE_THING | PV_SENSE_VALUABLE | PV_SENSE_CONTAINER)

bool
pv_presence_is_state (const PvToken *word)
{
  static PvPattern participle = { "(?:ing|ed|sized?|[^f]ly)$" };

  return pv_token_is (word, PV_SENSE_MOOD) || pv_pattern_test (&participle, word->text);
}

/* "A huge wolf" is there, though its figures are in doubt; "a dead wolf" is not. */
static bool
is_only_resized (const PvMention *self)
{
  for (const PvToken *word = self->first; word <= self->name_end; word++)
    if ((word < self->name || word == self->name_end) && pv_token_is (word, PV_SENSE_UNLIKE)
        && !pv_token_is (word, PV_SENSE_SIZE))
      return false;
  return true;
}

static bool
is_in_bold (const PvMention *self, const PvRoomText *room)
{
  return pv_room_text_is_bold (room, self->name) || pv_room_text_is_bold (room, self->end - 1);
}

bool
pv_presence_is_rolled_for (const PvToken *word, const PvRoomText *room)
{
  static PvPattern row = { "^\\d{1,3}(?: ?- ?\\d{1,3})? ?\\t" };
  static PvPattern header = { "(?m)^\\d?d(?:\\d+|%) ?\\t" };
  gsize floor = word->start - MIN (word->start, TABLE_WITHIN), line = word->start;

  while (line > floor && room->text[line - 1] != '\n')
    line--;
  return g_ascii_isdigit (room->text[line])
         && pv_pattern_is_in (&row, room->text, line, MIN (line + LEAD_WITHIN, room->length))
         && pv_pattern_is_in (&header, room->text, floor, line);
}

bool
pv_presence_is_denied (const PvMention *self, const PvRoomText *room)
{
  static PvPattern absent = {
    "\\b(?:if|unless|when|should|no(?!\\.)|not|never|once|former\\pL*|used to|rumou?r\\pL*|chance|may|might|could|would|like|resembl\\pL+|as an?|against|vs|"
    "si|aucune?|jamais|autrefois|jadis|comme|contre|"
    "(?:(?:statue|statuette|sculpture|effigy|effigie|idole?|gravure|buste?|figurine)s? (?:\\pL+ ){1,3}|(?:statue|sculpture|effigy|engraving|bust|figurine|portrait|icon|icône|emblem|emblème|likeness|face|mouth|maw|jaw|skin|hide|tail|egg|gravure|effigie|buste|mosaïque|peinture|gueule|visage|peau|queue|œuf|oeuf|carving|painting|mural|mosaic|relief|idol|tapestry|statuette|fresco|image|picture|remain|corpse|bodie|body|bone|skull|head|track|shape|size|form|illusion|taille|"
    "cadavre|corps|reste|ossement|crâne|tête|dépouille|trace|fresque|forme)e?s? (?:\\([^)]*\\) )?)(?:of|de|d'|du|des)|depict\\pL*|(?:mural|fresco|tapestr|painting|mosaic|carving|relief|picture|drawing)\\pL* (?:show|portray|illustrat)\\pL*|représent\\pL*)(?:(?<=')|(?!\\pL))[^,;]*$|\\b(?:(?:littered|strewn) with|jonchée?s? d).*$|\\b(?:is of|(?:(?:has|have|had) been|was|were|(?:a|ont) été) (?!attacked|joined|guarded|occupied|inhabited|taken|claimed|invaded|overrun|infested|envahi)\\pL+ (?:by|par)|(?:before|since|until) the|was|were|étai(?:en)?t) $|^\\W*(?:corpses|bodies|remains) of|^(?:\" )?+[^\"]*\"[^\"]*$"
  };
  static PvPattern supposed = { "^\\W*(?:if|should|si|s'il|on a \\d)\\b" };
  /* "; if they stay, 4 orcs come", and "(1=wolf, 2=2d6 rats)" */
  static PvPattern chanced = { ";\\s(?:if|should|si|s'ils?)\\b[^;]*$|\\d ?= ?$" };
  static PvPattern elsewhere = {
    "^(?:(?!stat|same|return|arriv|reven|\\bas |comme)[^,;.]){0,40}\\b(?:in|from|at|of|de la|dans la|en) (?:#|(?:rooms?|areas?|salles?|pièces?|zones?) #?)\\p{Lu}?\\d"
  };
  /* "A thief can pick it" */
  static PvPattern anyone = {
    "^(?:or|ou|peut(?! être)|pourra\\pL*|(?:can|could|may|might)(?! be))\\b"
  };
  static PvPattern unreal = {
    "\\b(?:as|for|about|into|resembl\\pL+|becom\\pL+|devien\\pL+|ressembl\\pL+ à|(?:transform|chang)\\pL+ en) $|\\([^)]*: (?:it's )?$"
  };
  /* "A kobold named Snik (AC 7" is Snik. */
  static PvPattern named = { "^(?:named|called|nommée?|appelée?)$" };
  static PvPattern past = {
    "^(?:had|died|built|(?!portrait|extrait|parfait)\\pL{2,}(?:ait|aient))$"
  };
  PvSpan sentence = pv_room_text_get_sentence (room, self->first->start);

  return pv_pattern_is_in (&absent, room->text, sentence.start, self->first->start)
         || (!pv_token_is (self->first - 1, PV_SENSE_DEFINITE) && !is_in_bold (self, room)
             && pv_pattern_is_in (&supposed, room->text, sentence.start, sentence.end))
         || (!is_in_bold (self, room)
             && pv_pattern_is_in (&chanced, room->text, sentence.start, self->first->start))
         || pv_pattern_is_in (&elsewhere, room->text, self->end[-1].end, sentence.end)
         || pv_pattern_test (&past, self->end->text)
         || (pv_pattern_test (&named, self->end->text)
             && room->marks[self->end[1].start] & PV_BYTE_TAKEN)
         || pv_presence_is_rolled_for (self->first, room)
         || (pv_token_is (self->first, PV_SENSE_INDEFINITE)
             && (pv_pattern_is_in (&anyone, room->text, self->end->start, sentence.end)
                 || pv_pattern_is_in (&unreal, room->text, sentence.start, self->first->start)));
}

/* Returns: past the few words in brackets or between commas that start at @word */
static const PvToken *
skip_aside (const PvToken *word)
{
  const char *closing = pv_token_is_mark (word, "([") ? ")]" : ",";

  for (const PvToken *last = word + 1;
       pv_token_is_mark (word, "([,") && last < word + MOST_WORDS_OF_AN_ASIDE
       && !pv_token_is (last, PV_SENSE_END) && !pv_token_is_mark (last, "|!?");
       last++)
    if (pv_token_is_mark (last, closing))
      return last + 1;
  return word;
}

/* Whether the words from @end on say that the name before them, which opens at @first, does what a
 * creature does. "An orc patrol" and "2 claw attacks" have no verb. */
static bool
acts (const PvToken *first, const PvToken *end, const PvRoomText *room)
{
  static PvPattern settled = {
    "^(?:ha(?:s|ve) )?(?:(?:ma[dk]es?) (?:its|their|his|her|a) (?:home|lair|nest|den)|taken? (?:up residence|refuge))|^(?:a|ont|avai(?:en)?t) (?:\\pL+ )?(?:trouvé refuge|élu domicile|fait (?:son|leur) (?:nid|repaire))"
  };
  static PvPattern auxiliary = {
    "^(?:will|is|are|who|that|which|also|currently|usually|lies?|qui|se|s'|y|est|sont|les)$"
  };
  static PvPattern participle = { "(?:ing|ed|asleep|[éi]e?s?)$" };
  static PvPattern french = { "^(?:une?|l[ea']|cet?|cette)$" };
  static PvPattern object = {
    "^(?:here|ici|in|behind|beneath|under|among|within|anyone|on|quiconque|dès)$"
  };
  const PvToken *verb = skip_aside (end), *start = verb;
  bool is_many = pv_token_is_plural (end - 1) || (end - first > 1 && pv_token_is_plural (end - 2));

  /* "A spider, lurking above" */
  verb += pv_token_is_mark (verb, ",") && g_str_has_suffix (verb[1].text, "ing");
  while (verb < start + MOST_AUXILIARIES && pv_pattern_test (&auxiliary, verb->text))
    verb++;
  if (pv_pattern_is_in (&settled, room->text, verb->start, room->length))
    return true;
  if (!pv_token_is (verb, PV_SENSE_ACT))
    return false;
  /* "A small sleeping chamber" */
  if (verb > start || pv_pattern_test (&participle, verb->text))
    return verb > start || !pv_token_is (verb + 1, PV_SENSE_PLACE);
  if (pv_token_is (verb, PV_SENSE_PLACE | PV_SENSE_ROLE | PV_SENSE_BAND)
      && !pv_token_is_role_as_verb (verb)
      && !pv_token_is (verb + 1, PV_SENSE_DEFINITE | PV_SENSE_INDEFINITE)
      && !pv_pattern_test (&object, verb[1].text))
    return false;
  if (g_str_has_suffix (verb->text, "s"))
    return !is_many && !pv_token_is (first, PV_SENSE_COUNT);
  return is_many || pv_pattern_test (&french, first->text)
         || pv_pattern_test (&french, first[-1].text);
}

/* "Guarded by", "the lair of". */
static bool
is_announced (const PvToken *first, const PvRoomText *room)
{
  static PvPattern lead = {
    "\\b(?:(?:guarded|haunted|inhabited|occupied|infested|patrolled|defended|accompanied|attended|attacked|ambushed) (?:by|with)|(?:monsters?|monstres?|creatures?|créatures?) ?:|home (?:to|of)|(?:lair|den) of|"
    "(?:gardée?s?|hantée?s?|habitée?s?|occupée?s?|défendue?s?|attaquée?s?) par|(?:accompagnée?s?|infestée?s?|repaire|antre|tanière) d(?:e|u|es|')|vi(?:t|vent)|se (?:trouv|cach)e(?:nt)?|se tien(?:nen)?t) ?(?:the |l[ea]s? |l'|(?:an?|une?) (?:group|pack|band|groupe|bande|meute) (?:of|de) )?$"
  };

  return pv_pattern_is_in (&lead, room->text, first->start - MIN (first->start, LEAD_WITHIN),
                           first->start);
}

/* "The chief is here with his guards" */
static bool
is_said_to_be_here (const PvMention *self, const PvRoomText *room)
{
  static PvPattern here = {
    "^ ?(?!(?:a|ont|has|have|was|were) )(?:\\pL+ ){1,3}(?:here|ici|in this (?:room|chamber|cave)|dans cette (?:pièce|salle|grotte))\\b"
  };

  return (pv_token_is (self->first - 1, PV_SENSE_DEFINITE)
          || pv_token_is_plural (self->name_end - 1) || pv_token_is_capital (self->first))
         && pv_pattern_is_in (&here, room->text, skip_aside (self->end)->start, room->length);
}

static bool
opens_clause (const PvToken *word, const PvRoomText *room)
{
  return word->start <= pv_room_text_get_sentence (room, word->start).start + 1
         || pv_token_is_mark (word - 1, ":");
}

static bool
is_noun (const PvMention *self, const PvRoomText *room)
{
  /* "Six zombis" has no ending that is sure to be a plural's. */
  return !pv_token_is_plain (self->end)
         || (self->is_counted && g_str_has_suffix (self->end[-1].text, "is"))
         || pv_token_is_plural (self->end - 1) || pv_token_is_plural (self->end)
         || pv_presence_is_state (self->end) || is_in_bold (self, room)
         || (pv_token_is (self->first, PV_SENSE_INDEFINITE)
             && (g_ascii_tolower (*self->first->text) == 'u'
                 || pv_token_is (self->first - 1, PV_SENSE_JOIN)));
}

/* "Tiger stripes: ..." */
static bool
is_label_of_thing (const PvMention *self)
{
  return !self->is_counted && self->end > self->name_end && pv_token_is_mark (self->end, ":")
         && pv_token_is_plain (self->end - 1)
         && !pv_token_is (self->end - 1, PV_SENSE_ROLE | PV_SENSE_BEAST);
}

/* Returns: the word before "hungry grey" in "a pack of hungry grey wolves" */
static const PvToken *
skip_adjectives (const PvToken *first)
{
  const PvToken *word = first - 1;

  while (pv_token_is_plain (first) && word > first - MOST_WORDS_OF_A_NAME
         && pv_token_is_plain (word)
         && !pv_token_is (word, PV_SENSE_UNLIKE | PV_SENSE_ACT | SENSES_OF_OBJECTS))
    word--;
  return pv_token_is (word, PV_SENSE_SOME | PV_SENSE_OF | PV_SENSE_DEFINITE) ? word : first - 1;
}

/* With no verb to give them life, "un serpent en pierre" and "two mules" are no foes. */
static bool
is_scenery (const PvMention *self, const PvRoomText *room)
{
#define MATTER                                                                                     \
  "(?:stone|marble|clay|wood|gold|silver|bronze|brass|jade|ivory|wax|pierre|marbre|argile|bois|or|argent|ivoire|cire)\\b"
  static PvPattern made = {
    "^ (?:en |(?:made|carved|cast) (?:of|from|in) )" MATTER
    "|^ (?:\\pL+ ){0,2}(?:desséché|sculpté|gravé|peint|empaillé|taillé|pétrifié|inanimé)e?s?(?!\\pL)"
    "|^,? (?:(?:is|are) )?(?:carved|painted|engraved|embroidered|sculpted)\\b"
  };
#undef MATTER
  static PvPattern tame = {
    "^(?:horses?|mules?|pon(?:y|ies)|camels?|merchants?|cheva(?:l|ux)|mulets?|poneys?|chameaux?|marchands?)$"
  };
  static PvPattern remains = {
    "\\b(?:dried|dry|mundane|ordinary|inanimate|bleached|broken|charred|crushed|lifeless|harmless) (?:[\\pL-]+ ){0,2}skeletons?$"
  };
  gsize end = self->end[-1].end;

  return !is_in_bold (self, room)
         && (pv_pattern_test (&tame, self->name_end[-1].text)
             || pv_pattern_is_in (&remains, room->text, end - MIN (end, LEAD_WITHIN), end)
             || pv_pattern_is_in (&made, room->text, self->name_end[-1].end,
                                  pv_room_text_get_sentence (room, self->first->start).end));
}

static bool
is_harmless (const PvMention *self, const PvRoomText *room)
{
  static PvPattern before = { "(?<!seemingly |apparently )\\bharmless,? (?:[\\pL-]+ ){0,2}$" };
  static PvPattern after = {
    "^ (?:\\pL+ )?(?:(?:is|are) harmless|inoffensi(?:f|ve)s?)(?=[.,;]| (?!unless|until|if|sauf|si|tant))"
    "|^ \\(dead\\)|^,? (?:(?:lies?|lying|is|are|all|both|long|now|gi[ts]\\pL*|est|sont|tous) ){0,3}(?:dead|slain|morte?s?)(?![\\pL-])(?! drunk| asleep| to)"
  };
  gsize start = self->name->start;

  return pv_pattern_is_in (&before, room->text, start - MIN (start, LEAD_WITHIN), start)
         || pv_pattern_is_in (&after, room->text, self->name_end[-1].end, room->length);
}

bool
pv_presence_is_captive (const PvMention *self, const PvRoomText *room)
{
#define HELD                                                                                       \
  "(?:captives?|caged|chained|shackled|manacled|gagged|imprisoned|prisoners?|tied|(?:ligoté|enchaîné|bâillonné)e?s?|capti(?:f|ve)s?|prisonni(?:er|ère)s?)\\b"
  static PvPattern before = { "\\b(?:bound|" HELD ")" };
  static PvPattern after = { "^,? (?:(?:is|are|lies?|est|sont) )?(?:bound (?:and|to|in)\\b|" HELD
                             ")" };
#undef HELD

  return pv_pattern_is_in (&before, room->text, self->first->start, self->end[-1].end)
         || pv_pattern_is_in (&after, room->text, self->end[-1].end, room->length);
}

PvPresence
pv_presence_weigh (const PvMention *self, const PvRoomText *room)
{
  static PvPattern stays = {
    "^(?:covers?|clings?|coats?|drifts?|floats?|hovers?|swims?|scuttles?|scurry|perch(?:es)?|sits?)$"
  };
  const PvToken *before = skip_adjectives (self->first);
  const PvToken *link = before - pv_token_is (before, PV_SENSE_DEFINITE);
  bool is_subject = !pv_token_is (link, PV_SENSE_GOVERNS | PV_SENSE_OF);
  bool has_verb = acts (before + 1, self->end, room);
  bool is_introduced =
      pv_token_is (self->first, PV_SENSE_INDEFINITE)
      || (opens_clause (self->first, room)
          && (!pv_token_is_plain (self->end) || pv_pattern_test (&stays, self->end->text)))
      /* "Locked. Starving ogre." */
      || (pv_token_is_plain (before) && !pv_token_is (before, PV_SENSE_UNLIKE | SENSES_OF_OBJECTS)
          && opens_clause (before, room) && pv_token_is_mark (self->end, ".;"))
      || (pv_token_is (before, PV_SENSE_SOME) && !pv_token_is (before, PV_SENSE_OF))
      || (pv_token_is (before, PV_SENSE_OF) && pv_token_is (before - 1, PV_SENSE_BAND)
          && !pv_token_is (before - 2, PV_SENSE_DEFINITE));

  if ((self->kind == PV_MENTION_UNLIKELY && !is_only_resized (self))
      || (!has_verb
          && (!is_noun (self, room) || is_scenery (self, room)

              || (pv_token_is (self->end, SENSES_OF_OBJECTS)
                  && !pv_token_is_plural (self->end - 1))))
      || pv_presence_is_denied (self, room) || is_label_of_thing (self) || is_harmless (self, room))
    return 0;
  return self->is_counted * PV_PRESENCE_COUNTED | is_in_bold (self, room) * PV_PRESENCE_BOLD
         | is_introduced * PV_PRESENCE_INTRODUCED
         | ((is_subject && (has_verb || is_said_to_be_here (self, room)))
            || is_announced (self->first, room)
            || (is_introduced && pv_presence_is_captive (self, room)))
               * PV_PRESENCE_ACTS;
}

/* "There is", "la pièce contient" */
static bool
is_presented (const PvToken *first, const PvRoomText *room)
{
  static PvPattern lead = {
    "(?:\\b(?:is|are|contains?|containing|holds?|houses|hides?|lives?|lurks?|stands?|sits?|waits?|sleeps?|finds?|sees?|with|and|plus|"
    "y a|est|sont|contien(?:nen)?t|abriten?t?|renfermen?t?|trouven?t?|cachen?t?|avec|et)|(?<!\\pL)(?:here|inside|ici),?|[,(–—-])"
    " ?(?:also |aussi |également )?$"
  };

  return opens_clause (first, room)
         || pv_pattern_is_in (&lead, room->text, first->start - MIN (first->start, LEAD_WITHIN),
                              first->start);
}

/* "A note warns of six wights", "two orcs are away" */
static bool
is_hearsay (const PvMention *self, const PvRoomText *room)
{
  static PvPattern telling = {
    "\\b(?:shows?|showing|scenes?|signs|evidence|stor(?:y|ies)|legends?|visions?|dreams?|illusory|tells?|says?|said|reads|warn\\pL*|beware|knows?|mentions?|describes?|speaks?|ago|"
    "montre\\pL*|scènes?|légendes?|racont\\pL+|parle\\pL*|mentionne\\pL*)\\b"
  };

  static PvPattern gone = {
    "^(?: (?!who|that|which|and|with|qui|et|avec)\\pL+){0,5} (?:roasting|on patrol|(?:is|are) (?:away|out|absent|gone|elsewhere)|have (?:left|fled|gone)|sont (?:partis|absents)|est (?:parti|absent))\\b"
  };
  PvSpan sentence = pv_room_text_get_sentence (room, self->first->start);

  return pv_pattern_is_in (&telling, room->text, sentence.start, self->first->start)
         || pv_pattern_is_in (&gone, room->text, self->end[-1].end,
                              MAX (sentence.end, self->end[-1].end));
}

/* "6 skeletons and a wight wait", or "a mummy and 8 skeletons": its list has another creature. */
static bool
is_in_company (const PvMention *self, const PvRoomText *room)
{
  const PvToken *before = self->first - 1, *after = self->end;

  if (!self->is_counted)
    return false;
  if ((pv_token_is (before, PV_SENSE_JOIN) || pv_token_is_mark (before, ","))
      && before[-1].end > before[-1].start && room->find (before[-1].text, room->data) != NULL)
    return true;
  return (pv_token_is (after, PV_SENSE_JOIN) || pv_token_is_mark (after, ","))
         && pv_token_is (after + 1, PV_SENSE_COUNT | PV_SENSE_INDEFINITE)
         && pv_token_is_plain (after + 2) && room->find (after[2].text, room->data) != NULL;
}

bool
pv_presence_is_certain (const PvMention *self, PvPresence weight, const PvRoomText *room)
{
  static PvPattern homonym = {
    "^(?:skeletons?|shadows?|squelettes?|ombres?|mumm(?:y|ies)|momies?)$"
  };
  static PvPattern animated = { "\\banim(?:ated|é)" };
  bool is_homonym = pv_pattern_test (&homonym, self->name_end[-1].text);

  if (!(weight & PV_PRESENCE_BOLD) && is_hearsay (self, room))
    return false;
  if (weight & (PV_PRESENCE_ACTS | PV_PRESENCE_BOLD)
      || pv_pattern_is_in (&animated, room->text, self->first->start, self->end->end))

    return true;
  if (is_homonym)
    return self->count.n_terms > 0 || is_in_company (self, room)
           || (opens_clause (self->first, room)
               && pv_token_is (self->end, PV_SENSE_END | PV_SENSE_MARK | PV_SENSE_JOIN));
  return weight & PV_PRESENCE_COUNTED || is_presented (self->first, room);
}

/* "(stats above)", "(voir annexe B)" */
static bool
has_figures_elsewhere (const PvToken *end, const PvRoomText *room)
{
  static PvPattern elsewhere = {
    "^[(\\[](?:(?:see |use |same |voir )?(?:stat(?:istic)?s|caractéristiques|(?:the |le )?bestia)|(?-i:MM|FF)\\b)"
  };

  return pv_token_is_mark (end, "([")
         && pv_pattern_is_in (&elsewhere, room->text, end->start, room->length);
}

/* "Two glimmers are in the trees. They attack at once." */
static bool
goes_on_to_attack (const PvToken *first, const PvRoomText *room)
{
  static PvPattern attack = { "^\\s*(?:they|it|ils?|elles?) (?:will )?(?:\\pL+ly )?atta(?:ck|qu)" };

  return opens_clause (first, room)
         && pv_pattern_is_in (&attack, room->text,
                              pv_room_text_get_sentence (room, first->start).end, room->length);
}

bool
pv_presence_read_actor (PvMention *self, const PvToken *word, const PvRoomText *room)
{
  static PvPattern by = { "^(?:by|par)$" };
  static PvPattern animated = { "^animée?s?$" };
  const PvToken *end = word + 1;

  *self = (PvMention){ PV_MENTION_SURE, word, .name = end, .count.bonus = 1 };
  self->is_counted = pv_token_read_count (word, &self->count);
  if (!self->is_counted && !pv_token_is (word, PV_SENSE_INDEFINITE))
    return false;
  while (end <= word + MOST_WORDS_OF_A_NAME && pv_token_is_plain (end)
         && (end == word + 1 || !pv_token_is (end, PV_SENSE_ACT)))
    end++;
  self->end = self->name_end = end;
  if (end > word + 2
      && (g_ascii_strcasecmp (word[1].text, "animated") == 0
          || (*word->text != 'a' && pv_pattern_test (&animated, end[-1].text))))
    return true;
  /* In bold and with a capital, it is a name whatever its word. */
  if (end == word + 1
      || (!(pv_token_is_capital (end - 1) && pv_room_text_is_bold (room, end - 1))
          && (pv_presence_is_state (end - 1)
              || pv_token_is (end - 1, SENSES_OF_OBJECTS | PV_SENSE_UNIT | PV_SENSE_UNLIKE
                                           | PV_SENSE_BAND | PV_SENSE_MEEK | PV_SENSE_ACT)))
      || (pv_token_is (word, PV_SENSE_INDEFINITE) && g_str_has_prefix (end->text, "attaque")))
    return false;
  while (self->name + 1 < end && pv_presence_is_state (self->name))
    self->name++;
  return has_figures_elsewhere (end, room) || goes_on_to_attack (word, room)
         || ((!pv_token_is (word - 1, PV_SENSE_GOVERNS)
              || (pv_token_is (word - 1, PV_SENSE_OF) && pv_token_is (word - 2, PV_SENSE_BAND)))
             && !pv_token_is_mark (end, ",") && acts (word, end, room))
         || (is_announced (word, room)
             && (pv_pattern_test (&by, word[-1].text)
                 || (self->is_counted && pv_token_is_plural (end - 1)
                     && g_ascii_strcasecmp (word[-2].text, "se") != 0)));
}
