"""Interactive figures. Python works out each scene once, and the browser draws it."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
