ui_sources += files(
  'pv-clock-panel.c',
  'pv-exploring.c',
  'pv-ledger-form.c',
  'pv-member-editor.c',
  'pv-party-actions.c',
  'pv-party-button.c',
  'pv-party-view.c',
  'pv-rest-form.c',
  'pv-reunion-form.c',
  'pv-time-actions.c',
)
ui_resources += gnome.compile_resources('party-resources', 'party.gresource.xml', c_name: 'pv_party')
