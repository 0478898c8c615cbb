from collections import Counter

import networkx as nx

import referee
from referee.games.survive import board
from referee.games.survive.pieces import BACKS_UNDER


def test_the_board_has_its_known_counts():
    graph, island = board.graph(), set(board.ISLAND)
    assert (len(graph), graph.number_of_edges(), len(island)) == (133, 356, 40)
    assert len(nx.node_boundary(graph, set(graph) - island)) == 28
    assert len(nx.node_boundary(graph, island)) == 29


def test_the_board_is_the_same_after_a_half_turn():
    turned = dict(zip(board.HEXES, reversed(board.HEXES), strict=True))
    assert nx.utils.edges_equal(nx.relabel_nodes(board.graph(), turned).edges, board.graph().edges)
    for places in (board.ISLAND, board.SERPENT_HEXES, board.LANDINGS):
        assert {turned[place] for place in places} == set(places)


def test_no_route_is_shorter_than_the_distance():
    for origin, lengths in nx.all_pairs_shortest_path_length(board.graph()):
        assert all(board.distance(origin, target) <= length for target, length in lengths.items())


def test_the_backs_fit_the_box():
    assert {terrain: len(backs) for terrain, backs in BACKS_UNDER.items()} == {"beach": 16, "forest": 16, "mountain": 8}
    backs = Counter(back for backs in BACKS_UNDER.values() for back in backs)
    assert (len(backs), backs["shark"], backs["whale"], backs["boat"], backs["volcano"]) == (12, 6, 5, 4, 1)


def test_the_move_counts_of_a_set_up():
    position = referee.new("survive", players=4, seed=3)
    counts = []
    for _ in range(48):
        counts.append(len(position.moves()))
        position = position.play(position.moves()[0])
    # 40 tiles, and then the 29 coastal hexes less the lagoon.
    assert counts == [*range(40, 0, -1), *range(28, 20, -1)]
    assert (position.fields()["turn"], position.fields()["step"]) == ("red", "tile")
