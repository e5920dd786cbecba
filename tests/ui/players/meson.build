ui_tests += [
  ['players', 'monitors', '--two-monitors'],
  ['players', 'secrets'],
  ['players', 'stage'],
  ['players', 'wayland', '--wayland'],
]
