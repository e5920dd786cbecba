ui_tests += [['combat', 'fight'], ['combat', 'pace'], ['combat', 'house-rules'], ['combat', 'hordes'], ['combat', 'hero-steps']]
ui_tests += [['combat', 'typing'], ['combat', 'powers'], ['combat', 'board'], ['combat', 'full-table']]
