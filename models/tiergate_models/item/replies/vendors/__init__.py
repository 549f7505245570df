"""One file for each vendor's shapes. Each has up to three functions, whose arguments come without null keys:

- `response(value)` gives the entries of a whole response, or None if the value is not one of this vendor's.
- `part(value)` gives what one content part holds, or None likewise.
- `beside(message)` gives what a message holds outside its content.
"""
