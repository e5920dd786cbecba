encounter_lib = static_library(
  'encounter',
  'pv-card-model.c',
  'pv-chip.c',
  'pv-chips.c',
  'pv-combatant.c',
  'pv-encounter-steps.c',
  'pv-encounter.c',
  'pv-facts.c',
  'pv-log-rows.c',
  'pv-outlook.c',
  'pv-preview-text.c',
  'pv-results.c',
  'pv-roll-words.c',
  'pv-shelves.c',
  'pv-undo-step.c',
  dependencies: [formats_dep, players_dep],
)

encounter_dep = declare_dependency(link_with: encounter_lib, dependencies: [formats_dep, players_dep])
