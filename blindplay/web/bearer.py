"""Reading an `Authorization` header."""


def token_in(authorization: str) -> str:
    """Empty for any other scheme, and an empty token opens nothing."""
    scheme, _, token = authorization.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""
