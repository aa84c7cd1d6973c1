"""The rules of the main game. Portable.

Private: the public API is `lasttile.__all__`.
"""
