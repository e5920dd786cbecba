unit_tests += [['rules', 'numbers', rules_dep]]
unit_tests += [['rules', 'typed-heroes', rules_dep]]
