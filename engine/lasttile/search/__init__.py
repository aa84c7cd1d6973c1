"""The exact solver. Runs on CPython and Pyodide.

Private: the public API is `lasttile.__all__`.
"""
