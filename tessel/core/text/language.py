"""The way from an English message to the player's words.

Every message is a literal given to one of these functions, with its values named in braces.
"""


def phrase(message: str) -> str:
    """Marks a message that is kept in a table, and given to `say` later."""
    return message


def say(message: str, /, **values: object) -> str:
    return message.format_map(values)


def say_count(singular: str, plural: str, count: int, /, **values: object) -> str:
    return (singular if count == 1 else plural).format(count=count, **values)
