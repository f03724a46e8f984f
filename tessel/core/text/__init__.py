"""Every word that Python shows or speaks, as whole sentences with named values."""
