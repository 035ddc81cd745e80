from .core.errors import InputError as InputError
from .core.errors import SignloomError as SignloomError

__version__: str
