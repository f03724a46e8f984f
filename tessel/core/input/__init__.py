"""What keys, buttons and fingers mean. Events come in as plain values, and intents go out."""
