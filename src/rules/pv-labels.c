/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/pv-labels.h"

#include "rules/pv-rules-enums.h"
#include "rules/pv-sheet.h"

#include <glib/gi18n.h>

#define MAX_VALUES 10

static const struct
{
  GType (*get_type) (void);
  const char *context;
  const char *labels[MAX_VALUES + 1];
} enums[] = {
  { pv_class_get_type,
    "class",
    { NC_ ("class", "Monster"), NC_ ("class", "Fighter"), NC_ ("class", "Paladin"),
      NC_ ("class", "Ranger"), NC_ ("class", "Barbarian"), NC_ ("class", "Cleric"),
      NC_ ("class", "Druid"), NC_ ("class", "Thief"), NC_ ("class", "Bard"),
      NC_ ("class", "Mage") } },
  { pv_size_get_type,
    "size",
    { NC_ ("size", "Fine"), NC_ ("size", "Diminutive"), NC_ ("size", "Tiny"), NC_ ("size", "Small"),
      NC_ ("size", "Medium"), NC_ ("size", "Large"), NC_ ("size", "Huge"),
      NC_ ("size", "Gargantuan"), NC_ ("size", "Colossal") } },
  { pv_encumbrance_get_type,
    "load",
    { NC_ ("load", "Light"), NC_ ("load", "Medium"), NC_ ("load", "Heavy") } },
  { pv_band_get_type,
    "range",
    { NC_ ("range", "Contact"), NC_ ("range", "Point-blank"), NC_ ("range", "Short"),
      NC_ ("range", "Medium"), NC_ ("range", "Long"), NC_ ("range", "Out of range") } },
  { pv_save_get_type,
    "save",
    { NC_ ("save", "Poison"), NC_ ("save", "Wand"), NC_ ("save", "Petrification"),
      NC_ ("save", "Breath"), NC_ ("save", "Spell"), NC_ ("save", "Paralysis"),
      NC_ ("save", "Death") } },
  { pv_ability_get_type,
    "ability",
    { NC_ ("ability", "Strength"), NC_ ("ability", "Dexterity"), NC_ ("ability", "Constitution"),
      NC_ ("ability", "Intelligence"), NC_ ("ability", "Wisdom"), NC_ ("ability", "Charisma") } },
  { pv_save_check_get_type,
    "check",
    { NC_ ("check", "None"), NC_ ("check", "Strength"), NC_ ("check", "Dexterity"),
      NC_ ("check", "Constitution"), NC_ ("check", "Intelligence"), NC_ ("check", "Wisdom"),
      NC_ ("check", "Charisma") } },
  { pv_rank_get_type, "rank", { NC_ ("rank", "Front"), NC_ ("rank", "Back") } },
  { pv_people_get_type,
    "people",
    { NC_ ("people", "Human"), NC_ ("people", "Elf"), NC_ ("people", "Half-elf"),
      NC_ ("people", "Dwarf"), NC_ ("people", "Gnome"), NC_ ("people", "Halfling") } },
  { pv_takes_get_type,
    "takes",
    { NC_ ("takes", "All"), NC_ ("takes", "None"), NC_ ("takes", "Half"),
      NC_ ("takes", "Double") } },
  { pv_spell_list_get_type,
    "list",
    { NC_ ("list", "No spell"), NC_ ("list", "Wizard"), NC_ ("list", "Priest") } },
  { pv_meant_for_get_type,
    "aim",
    { NC_ ("aim", "Foes"), NC_ ("aim", "Friends"), NC_ ("aim", "Self") } },
  { pv_per_get_type, "per", { NC_ ("per", "A day"), NC_ ("per", "A fight") } },
  { pv_target_fate_get_type,
    "fate",
    { NC_ ("fate", "Spared"), NC_ ("fate", "Missed"), NC_ ("fate", "Resisted"),
      NC_ ("fate", "Saved"), NC_ ("fate", "Affected") } },
  { pv_stance_get_type,
    "stance",
    { NC_ ("stance", "Indifferent"), NC_ ("stance", "Friendly"), NC_ ("stance", "Threatening"),
      NC_ ("stance", "Hostile") } },
  { pv_reaction_get_type,
    "reaction",
    { NC_ ("reaction", "Flight"), NC_ ("reaction", "Friendly"), NC_ ("reaction", "Indifferent"),
      NC_ ("reaction", "Cautious"), NC_ ("reaction", "Threatening"),
      NC_ ("reaction", "Hostile") } },

  { pv_weapon_kind_get_type,
    "weapon",
    { NC_ ("weapon", "Melee"), NC_ ("weapon", "Thrown"), NC_ ("weapon", "Missile"),
      NC_ ("weapon", "Natural") } },
  { pv_skill_get_type,
    "skill",
    { NC_ ("skill", "Untrained"), NC_ ("skill", "Proficient"), NC_ ("skill", "Specialised"),
      NC_ ("skill", "Master") } },
  { pv_grip_get_type,
    "grip",
    { NC_ ("grip", "Light"), NC_ ("grip", "One-handed"), NC_ ("grip", "Two-handed") } },
  { pv_blow_get_type,
    "blow",
    { NC_ ("blow", "Normal"), NC_ ("blow", "Maximum"), NC_ ("blow", "Double"),
      NC_ ("blow", "Triple") } },
  { pv_criticals_get_type,
    "rule",
    { NC_ ("rule", "Confirmed, with tables"), NC_ ("rule", "Maximum plus dice"),
      NC_ ("rule", "None") } },
  { pv_order_get_type,
    "rule",
    { NC_ ("rule", "d20, once"), NC_ ("rule", "d10, each round"), NC_ ("rule", "By sides"),
      NC_ ("rule", "Round the table"), NC_ ("rule", "Speed factors") } },
  { pv_death_get_type,
    "rule",
    { NC_ ("rule", "At 0"), NC_ ("rule", "At −10"), NC_ ("rule", "At −Constitution"),
      NC_ ("rule", "At −10 − modifier"), NC_ ("rule", "Never") } },
  { pv_ties_get_type,
    "rule",
    { NC_ ("rule", "By Dexterity"), NC_ ("rule", "Party first"), NC_ ("rule", "Foes first") } },
  { pv_countdown_get_type, "rule", { NC_ ("rule", "By round"), NC_ ("rule", "By turn") } },
  { pv_actions_get_type, "rule", { NC_ ("rule", "Move and attack"), NC_ ("rule", "One action") } },
};

const char *
pv_label_of (GType type, int value)
{
  for (gsize i = 0; i < G_N_ELEMENTS (enums); i++)
    if (enums[i].get_type () == type && enums[i].labels[value] != NULL)
      return g_dpgettext2 (NULL, enums[i].context, enums[i].labels[value]);
  return NULL;
}

static const char *
agree (GType type, int value, const PvSheet *sheet)
{
  static const char *const classes[] = { NC_ ("feminine", "Monster"),   NC_ ("feminine", "Fighter"),
                                         NC_ ("feminine", "Paladin"),   NC_ ("feminine", "Ranger"),
                                         NC_ ("feminine", "Barbarian"), NC_ ("feminine", "Cleric"),
                                         NC_ ("feminine", "Druid"),     NC_ ("feminine", "Thief"),
                                         NC_ ("feminine", "Bard"),      NC_ ("feminine", "Mage") };
  static const char *const peoples[] = {
    NC_ ("feminine", "Human"), NC_ ("feminine", "Elf"),   NC_ ("feminine", "Half-elf"),
    NC_ ("feminine", "Dwarf"), NC_ ("feminine", "Gnome"), NC_ ("feminine", "Halfling")
  };

  if (!sheet->feminine)
    return pv_label_of (type, value);
  return g_dpgettext2 (NULL, "feminine", type == PV_TYPE_CLASS ? classes[value] : peoples[value]);
}

const char *
pv_label_of_people (const PvSheet *sheet)
{
  return agree (PV_TYPE_PEOPLE, (int)sheet->people, sheet);
}

char *
pv_labels_name_classes (const PvSheet *sheet, int drained)
{
  g_autofree char *levels = pv_sheet_describe_levels (sheet, drained);
  GString *text = g_string_new (NULL);

  for (int i = 0; i < pv_sheet_count_classes (sheet); i++)
    g_string_append_printf (text, i > 0 ? "/%s" : "%s",
                            agree (PV_TYPE_CLASS, (int)pv_sheet_get_class (sheet, i).class, sheet));
  if (sheet->class != PV_CLASS_MONSTER)
    g_string_append_printf (text, " %s", levels);
  return g_string_free (text, FALSE);
}

GStrv
pv_labels_of (GType type)
{
  GStrv labels = g_new0 (char *, MAX_VALUES + 1);

  for (int value = 0; value < MAX_VALUES; value++)
    labels[value] = g_strdup (pv_label_of (type, value));
  return labels;
}

const char *
pv_label_of_side (const char *side)
{
  if (g_str_equal (side, PV_SIDE_PARTY))
    return _ ("Party");
  return g_str_equal (side, PV_SIDE_FOES) ? _ ("Foes") : side;
}

static const struct
{
  PvDoubts doubts;
  const char *label;
} figures[] = {
  { PV_DOUBT_NAME, NC_ ("figure", "Name") },
  { PV_DOUBT_COUNT, NC_ ("figure", "Number") },
  { PV_DOUBT_AC, NC_ ("figure", "AC") },
  { PV_DOUBT_HD, NC_ ("figure", "Hit dice") },
  { PV_DOUBT_HP, NC_ ("figure", "Hit points") },
  { PV_DOUBT_THAC0, NC_ ("figure", "THAC0") },
  { PV_DOUBT_ATTACKS | PV_DOUBT_DAMAGE, NC_ ("figure", "Attacks") },
  { PV_DOUBT_MORALE, NC_ ("figure", "Morale") },
  { PV_DOUBT_XP, NC_ ("figure", "Experience") },
  { PV_DOUBT_SIZE, NC_ ("figure", "Size") },
  { PV_DOUBT_LEVEL, NC_ ("figure", "Level") },
  { PV_DOUBT_POWERS, NC_ ("figure", "Powers") },
};

const char *
pv_label_of_doubt (PvDoubts doubts)
{
  gsize i = 0;

  while (i + 1 < G_N_ELEMENTS (figures) && (figures[i].doubts & doubts) == 0)
    i++;
  return g_dpgettext2 (NULL, "figure", figures[i].label);
}

char *
pv_labels_list_doubts (PvDoubts doubts)
{
  g_autoptr (GString) list = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    if (figures[i].doubts & doubts)
      g_string_append_printf (list, list->len > 0 ? ", %s" : "%s",
                              pv_label_of_doubt (figures[i].doubts));
  return g_strdup_printf (_ ("In doubt: %s"), list->str);
}
