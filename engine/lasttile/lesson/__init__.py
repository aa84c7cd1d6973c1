"""Reads lesson files and proves their claims. CPython only.

Private: the public API is `lasttile.__all__`.
"""
