"""The commands. CPython only.

Private: the public API is `lasttile.__all__`.
"""
