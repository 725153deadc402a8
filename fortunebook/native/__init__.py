"""Running Numba kernels.

kernel   a compiled function
record   data that both Python and kernels can read and write
entry    a kernel that Python calls, with the records for its arguments, scratch and results

Importing Numba costs more than deciding a hundred deals. So it is used only to compile: the
machine code is cached, and later runs load that alone. `library`, `cache`, `memory`, `records` and
`workers` serve the Python side and never import Numba; the other modules are for kernels.
"""
