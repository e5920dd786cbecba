players_enums = gnome.mkenums_simple('pv-players-enums', sources: ['pv-player-view.h'])

players_lib = static_library(
  'players',
  'pv-mapper.c',
  'pv-mending.c',
  'pv-passage.c',
  'pv-player-view-json.c',
  'pv-player-view.c',
  'pv-scene.c',
  'pv-seen-map.c',
  'pv-seen-spotlight.c',
  players_enums,
  dependencies: engine_dep,
)

players_dep = declare_dependency(link_with: players_lib, sources: players_enums[1], dependencies: engine_dep)
