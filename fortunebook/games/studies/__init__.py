"""Studies: small positions with one key move. One search serves all the games that have them.

study   a position on a narrow table, in which several cards can move first, and only one can win
key     that card
try     any other card that can move first
lure    the most tempting opening move of any try
line    a win in par, the fewest moves that are not banking, turning or a fill
point   the move of the line that a study was composed for: no win does without it
motif   a kind of move that looks like going backwards. A point has one
merit   a further feature that makes a study better, such as a tempting try that gets far
twin    a study with two cards swapped, which is a study with another key
"""
