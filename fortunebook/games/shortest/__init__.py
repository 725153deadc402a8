"""The A* search for a shortest win, in games that hide nothing. See docs/maintaining/solvers.md.

These ideas gain too little to be worth their code. Each was measured on 12 to 25 deals, FreeCell's
in a C++ model that is not in the repository.

In both games:
- Parking only within the move that needs it: 0.8 of the states, and no less time.
- A known win as an upper bound: no fewer expansions.

In FreeCell:
- Storing a child only once its total is reached: 0.8 of the states, in more time.
- Leaving cards that lie on higher ones out of the deadlocks: a third more states, in the same time.
- A lower bound, or a look at all children first, within the search for deadlocks: up to a third
  fewer positions, in the same time.

In Foundation, where the states are spread over some 30 totals, so that one more move in the
estimate removes few of them:
- Making a shift within a run wait for the move that needs it: as many states, once parking that
  awaits such a shift is allowed. Without that, a shortest win is lost.
- Moving a run as one when no place is free: 0.93 of the states, in the same time.
- One state for both ways to fill the center and the cell, until a minor is banked: 0.87 of the
  states, for 90 more lines.
- Dropping positions in which no place can be freed again: they are only 15%.
"""
