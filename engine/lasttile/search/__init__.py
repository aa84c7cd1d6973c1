"""The solver and the player. They run on CPython and Pyodide.

Private: the public API is `lasttile.__all__`.
"""
