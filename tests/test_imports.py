"""The import rules compare siblings, so they miss a module that imports its own package."""

from graphlib import TopologicalSorter

import grimp


def test_no_module_imports_itself_by_any_path():
    graph = grimp.build_graph("playbook_legal", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports) > 100
