command_bar_lib = static_library(
  'command-bar',
  'pv-phrase-add.c',
  'pv-phrase-clock.c',
  'pv-phrase-condition.c',
  'pv-phrase-hero.c',
  'pv-phrase-power.c',
  'pv-phrase-tags.c',
  'pv-phrase-words.c',
  'pv-phrase.c',
  dependencies: bestiary_dep,
)

command_bar_dep = declare_dependency(link_with: command_bar_lib, dependencies: bestiary_dep)
