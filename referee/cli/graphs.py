"""A networkx graph as Mermaid, DOT or JSON. Its names come from the seeds, never from users."""

import re
from collections.abc import Iterator
from typing import Any

import networkx as nx

_ARROWS = {"requires": "-->", "overrides": "==>", "triggers": "-.->"}
_STYLES = {"requires": "solid", "overrides": "bold", "triggers": "dashed"}
_FILLS = {"island": "khaki", "landing": "lightcyan", "sea": "lightblue"}


def _edges(graph: nx.Graph[str]) -> Iterator[tuple[str, str, str]]:
    if isinstance(graph, nx.MultiDiGraph):
        return iter(graph.edges(keys=True))
    return ((one, other, "") for one, other in graph.edges)


def mermaid(graph: nx.Graph[str]) -> Iterator[str]:
    ids = {node: re.sub(r"\W", "_", node) for node in graph}
    yield "flowchart LR"
    yield from (f'  {ids[node]}["{node}"]' for node in graph)
    for one, other, link in _edges(graph):
        yield f"  {ids[one]} {f'{_ARROWS[link]}|{link}|' if link else '---'} {ids[other]}"


def dot(graph: nx.Graph[str]) -> Iterator[str]:
    if graph.is_directed():
        yield "digraph rules {\n  rankdir=LR;\n  node [shape=box];"
        yield from (f'  "{node}";' for node in graph)
        yield from (f'  "{a}" -> "{b}" [label="{link}", style={_STYLES[link]}];' for a, b, link in _edges(graph))
    else:
        yield "graph board {\n  layout=neato;\n  node [shape=circle, style=filled, fixedsize=true, width=0.6];"
        for node, data in graph.nodes(data=True):
            x, y = data["column"] / 2, -data["row"] * 0.87
            yield f'  "{node}" [pos="{x},{y:.2f}!", fillcolor={_FILLS[data["kind"]]}];'
        yield from (f'  "{one}" -- "{other}";' for one, other, _ in _edges(graph))
    yield "}"


def as_json(graph: nx.Graph[str]) -> dict[str, Any]:
    return {
        "nodes": [{"id": node, **data} for node, data in graph.nodes(data=True)],
        "edges": [{"from": one, "to": other} | ({"link": link} if link else {}) for one, other, link in _edges(graph)],
    }
