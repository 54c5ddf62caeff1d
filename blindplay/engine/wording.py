"""Tidying the sentences that rules put together."""


def tidy(text: str) -> str:
    """A name that ends in a full stop, such as "Karelia S.S.R.", also serves to end its sentence."""
    return text.replace("..", ".")
