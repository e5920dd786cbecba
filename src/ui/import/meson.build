ui_sources += files(
  'pv-heroes-preview.c',
  'pv-import-actions.c',
  'pv-import-files.c',
  'pv-import-card.c',
  'pv-import-preview.c',
  'pv-near-names.c',
  'pv-question-row.c',
  'pv-worksheet-row.c',
)
