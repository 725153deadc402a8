"""Studies: small positions with one key move. One search serves all the games that have them.

study   a position on a narrow table, in which several cards can move first, and only one can win
key     that card
try     any other card that can move first
lure    the most tempting opening move of any try
line    a win in par, the fewest moves that are not banking, turning or a fill
shape   how many piles, cards and suits the dealer gives a position
"""
