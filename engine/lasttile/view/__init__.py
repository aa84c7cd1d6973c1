"""State in, markup out, at build time and in the page. Portable.

Private: the public API is `lasttile.__all__`.
"""
