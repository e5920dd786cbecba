bestiary_lib = static_library(
  'bestiary',
  'pv-add-creatures.c',
  'pv-bestiary.c',
  'pv-creature-edit.c',
  'pv-creature-powers.c',
  'pv-creature.c',
  'pv-search.c',
  'pv-kinship.c',
  
  'pv-user-bestiary.c',
  'pv-wandering.c',
  dependencies: storage_dep,
)

bestiary_dep = declare_dependency(link_with: bestiary_lib, dependencies: storage_dep)
