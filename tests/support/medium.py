"""Local storage, for tests that need no browser."""


class Medium:
    def __init__(self, texts=None, writable=True):
        self.texts = texts or {}
        self.writable = writable
        self.time = 1_800_000_000_000

    def names(self):
        return list(self.texts)

    def read(self, name):
        return self.texts.get(name)

    def write(self, name, text):
        if self.writable:
            self.texts[name] = text
        return self.writable

    def remove(self, name):
        self.texts.pop(name, None)

    def now(self):
        self.time += 1
        return self.time
