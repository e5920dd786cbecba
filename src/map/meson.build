map_lib = static_library(
  'map',
  'pv-fill.c',
  'pv-floor.c',
  'pv-fog.c',
  'pv-image.c',
  'pv-map.c',
  'pv-mask.c',
  'pv-scan.c',
  'pv-scans.c',
  'pv-shape.c',
  'pv-tile.c',
  'pv-wall.c',
  dependencies: [base_dep, pixbuf_dep],
)

map_dep = declare_dependency(link_with: map_lib, dependencies: [base_dep, pixbuf_dep])
