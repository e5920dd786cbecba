unit_tests += [['encounter', 'properties', table_talk_dep], ['encounter', 'words', table_talk_dep]]
