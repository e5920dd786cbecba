ui_sources += files(
  'pv-import-actions.c',
  'pv-import-files.c',
  'pv-import-card.c',
  'pv-import-preview.c',
  'pv-question-row.c',
  'pv-worksheet-row.c',
)
