"""The Markdown extension, the MkDocs plugin and the files they serve. CPython only.

Private: the public API is `lasttile.__all__`.
"""
