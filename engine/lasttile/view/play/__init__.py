"""The Play page's screen, panels and remarks."""
