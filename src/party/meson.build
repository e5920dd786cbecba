party_lib = static_library(
  'party',
  'pv-migration.c',
  'pv-parties.c',
  'pv-reunion.c',
  dependencies: bestiary_dep,
)

party_dep = declare_dependency(link_with: party_lib, dependencies: bestiary_dep)
