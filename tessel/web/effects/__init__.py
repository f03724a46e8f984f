"""An effect brings about what the session asks for, and answers with intents.

Each is handed the parts of the platform that it uses, so all of them also run on CPython.
"""
