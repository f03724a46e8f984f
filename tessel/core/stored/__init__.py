"""Each stored or exported document, with its versions."""
