cairo_dep = dependency('cairo-pdf', include_type: 'system')

unit_tests += [['document', 'formats', [describe_dep, workbooks_dep]]]
unit_tests += [['document', 'pdf', [describe_dep, cairo_dep]]]
