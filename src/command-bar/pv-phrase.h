/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "bestiary/pv-bestiary.h"
#include "engine/pv-command.h"

/* What a game master types in the command bar, in French or English, whatever the case and accents:
 * "8 drunks ac10 hp4 1d2", "orc 2 -7", "ogre sonné 2", "mouk > orc 18", "gob 21 spell half". */

/* What words can refer to. */
typedef struct
{
  const PvFight *fight;
  const GPtrArray *conditions; /* (nullable): the user's own, besides the fight's */
  const PvBestiary *bestiary;  /* (nullable) */
  PvRandom random; /* for "2d4 wolves": a copy, so that the same phrase gives the same number */
  const PvPowers *powers;    /* (nullable): the user's own */
  const PvBelongings *items; /* (nullable): the user's own */
  /* (nullable): finds a creature of the open adventure by its whole name */
  const PvCreature *(*find_own) (const char *name, gpointer adventure);
  /* With it: the first such name that starts so. Returns: (transfer none) (nullable) */
  const char *(*complete_own) (const char *start, gpointer adventure);
  gpointer adventure;
} PvLexicon;

/* Commands, or dice to roll, or someone to select. */
typedef struct
{
  GArray *commands; /* PvCommand */
  GArray *rolls;    /* PvRoll that the phrase gave */
  PvDice dice;      /* to roll, if it has terms */
  PvId entry;       /* whom it is about, as is the next; 0 for several */
  PvId fighter;
  char *novelty;        /* (nullable): a sentence, when it makes up a condition or a creature */
  GPtrArray *namesakes; /* the names of the other creatures that its words could add */
  const PvPower *power; /* (nullable): the one that it uses or declares */
  PvPool *held;         /* what the commands point at */
  bool is_sheet;        /* it adds someone from a whole line */
} PvPhrase;

/* Returns: (transfer full) (nullable) */
PvPhrase *pv_phrase_read (const char *text, const PvLexicon *lexicon, GError **error);
void pv_phrase_free (PvPhrase *phrase);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PvPhrase, pv_phrase_free)

/* What @user does: "fire gob", "cure mouk 6", "turn 14 7". With nobody named, an area takes all
 * whom it is meant for, and a power for one takes @likely if it can. Words that name no power give
 * a phrase with no command. Returns: (transfer full) (nullable) */
PvPhrase *pv_phrase_read_power (const char *text, const PvFighter *user, PvId likely,
                                const PvLexicon *lexicon, GError **error);
/* "dex -2 14" or "locks 45", for @who (element-type PvId). With no word, it has no command.
 * Returns: (transfer full) (nullable) */
PvPhrase *pv_phrase_read_check (const char *text, GArray *who, const PvFight *fight,
                                GError **error);

/* Makes @command, which is about someone, of "7", "4 fire", "+7" or "+5 temporary".
 * Returns: false with no error while there is no figure yet */
bool pv_phrase_read_amount (const char *text, const PvFight *fight, PvCommand *command,
                            GError **error);

/* "3" rounds, "6 turns" or "1 h 30"; with a sign, so much more or less than @rounds (inout). */
bool pv_phrase_read_length (const char *text, int *rounds);

/* "gob 1-12, troll", or a side. Returns: (transfer full) (nullable): of PvId, each once */
GArray *pv_phrase_read_targets (const char *text, const PvFight *fight, GError **error);

/* "stun 2", "prayer +1 5", "bleeding -2". A name that nobody knows makes a new kind, which the
 * caller may still change. Returns: its kind is (transfer full), and NULL when @text names nothing,
 * or with @error.
 */
PvCondition pv_phrase_read_condition (const char *text, const PvLexicon *lexicon, GError **error);
/* A sentence that says that nobody knows @kind (nullable). Returns: (transfer full) (nullable) */
char *pv_phrase_describe_if_new (const PvConditionKind *kind, const PvLexicon *lexicon);
/* A saving throw, by the start of a word for it. Returns: whether exactly one was meant */
bool pv_phrase_find_save (const char *text, PvSave *save);
/* By the start of its name. Returns: (transfer none) (nullable) */
const PvConditionKind *pv_phrase_find_condition (const char *name, const PvLexicon *lexicon);
