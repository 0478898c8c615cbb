"""The rule graph: what each rule requires, overrides and triggers."""

from functools import cache
from typing import NamedTuple

import networkx as nx

from referee.core.catalogue import catalogue


class Link(NamedTuple):
    rule: str
    link: str
    other: str
    depth: int = 0


@cache
def rule_graph(game: str) -> nx.MultiDiGraph[str]:
    """An edge's key is its kind of link."""
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    for rule in catalogue(game):
        graph.add_node(rule.id, source=rule.main.source)
    for rule in catalogue(game):
        for link, others in rule.links.items():
            for other in others:
                graph.add_edge(rule.id, other, key=link)
    return graph


@cache
def linked_by(game: str, link: str) -> nx.DiGraph[str]:
    graph: nx.DiGraph[str] = nx.DiGraph()
    graph.add_nodes_from(rule_graph(game))
    graph.add_edges_from((rule, other) for rule, other, kind in rule_graph(game).edges(keys=True) if kind == link)
    return graph


def chain(game: str, rules: list[str]) -> list[Link]:
    """What stands behind some rules: those that they are exceptions to, and all that they require, each once."""
    links: list[Link] = []
    seen = set(rules)
    for rule in dict.fromkeys(rules):
        links += [Link(rule, "overrides", other, 1) for other in linked_by(game, "overrides")[rule]]
        depths = {rule: 0}
        for parent, other in nx.dfs_edges(linked_by(game, "requires"), rule):
            if parent in depths and other not in seen:
                seen.add(other)
                depths[other] = depths[parent] + 1
                links.append(Link(parent, "requires", other, depths[other]))
    return links


def around(game: str, rule: str) -> nx.MultiDiGraph[str]:
    """One rule with all that it requires, and every rule that it is linked with."""
    graph = rule_graph(game)
    near = {rule, *nx.all_neighbors(graph, rule), *nx.descendants(linked_by(game, "requires"), rule)}
    return nx.MultiDiGraph(graph.subgraph(near))


def affected(game: str, rules: list[str]) -> list[Link]:
    """The other rules that a change in these reaches: what they set off, their exceptions, and what requires them."""
    links = [Link(other, "triggers", rule, 1) for rule in rules for other in linked_by(game, "triggers")[rule]]
    for rule in rules:
        links += [Link(other, "overrides", rule, 1) for other in linked_by(game, "overrides").predecessors(rule)]
        depths = nx.single_source_shortest_path_length(linked_by(game, "requires").reverse(copy=False), rule)
        links += [Link(other, "requires", rule, depth) for other, depth in depths.items()]
    return [link for link in links if link.rule not in rules]
