import networkx as nx

import homolib as hl
from homolib.exercises import exercise, expect, expect_number, expect_result


@exercise
def most_edges(guess):
    expect_number(guess, 0, 10**9)
    expect(guess == 4, "Only the younger colour's seed can make them, at its birth.")
    return "All d edges of one seed. The two colours can grow for ever, and gain no more."


@exercise
def width(function):
    graph = nx.Graph(["AB", "AC", "AD", "AE", "BC", "DE", "CF"])
    for members in "ABCDEF", "ABCF", "ABC", "DE":
        rest = [{v} for v in graph if v not in members]
        expected = hl.community_properties(graph, [set(members), *rest]).border_nodes[0]
        case = f"the members {members} and the edges AB, AC, AD, AE, BC, DE, CF"
        expect_result(function, (graph, set(members)), expected, case)
    return "homolib calls it `border_nodes`, since Paper II has another meaning for width."


@exercise
def overthrown(colour, g):
    expect_number(colour, 0, len(g.colours) - 1)
    leadership = hl.community_properties(g, g.colours).leadership[int(colour)]
    expect(g.colours.sizes[int(colour)] > 1, "That colour is a lone seed, with no rival.")
    advice = f"That colour's leadership is {leadership:.2f}. Look for one of 1 / 1.5 or less."
    expect(leadership <= 1 / 1.5, advice)
    return f"Its leadership is {leadership:.2f}. A statement about averages allows for that."
